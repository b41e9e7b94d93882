/* The Rio Grande, 1865: Greg Novak's Major Dundee game. */
#include "families.h"
#include "rio.h"

#define LARGEST_NUMBER 1000

/* The code divides by these, or loops on them. */
static const char *const positive_numbers[] = {
    "henry-men",     "musket-men", "river-cost", "hits-per-officer-die",
    "group-figures", "full-crew",  NULL,
};

static const char *const counting_numbers[] = {
    "reinforcement-dice", "reinforcement-bonus", "case-rounds-dice", "case-rounds-bonus",
    "shell-rounds-dice",  "shell-rounds-bonus",  "french-move",      "french-charge",
    "american-move",      "american-charge",     "mounted-move",     "mounted-charge",
    "train-move",         "train-charge",        "foot-move",        "foot-move-bonus",
    "foot-charge",        "fall-back",           "henry-dice",       "henry-short",
    "henry-long",         "musket-dice",         "musket-short",     "musket-long",
    "fire-need",          "fire-penalty",        "case-dice",        "case-short",
    "case-long",          "shell-dice",          "shell-least",      "shell-short",
    "shell-long",         "gun-need-short",      "gun-need-long",    "two-shot-crew",
    "remount-need",       "remount-need-named",  "last-shot-need",   NULL,
};

static const char *const modifiers[] = {
    "melee-officer",  "melee-lance",    "melee-belgian",
    "melee-charging", "melee-revolver", "melee-mounted",
    "melee-hussar",   "melee-named",    NULL,
};

static const char *const options[] = {
    "lancer-groups", "hussar-groups", "infantry-groups", "group-size", "french-dismount",
    "plain-row",     "one-penalty",   "spades-only",     "each-mule",  NULL,
};

static const char *const stats[] = {
    FACT_ORDER,     RIO_FACT_WEAPON,          RIO_FACT_CASE, RIO_FACT_SHELL,
    RIO_FACT_MULES, RIO_FACT_REINFORCE_AFTER, NULL};
static const char *const states[] = {RIO_FACT_MOUNTED,  RIO_FACT_UNHORSED, RIO_FACT_SHAKEN,
                                     RIO_FACT_HOWITZER, RIO_FACT_FLAG,     NULL};
static const char *const orders[] = {"move", "hold", "charge", "rally", "mount", "dismount", NULL};

static void require_numbers(GdRules *rules, const char *const *ids, int least)
{
    gd_rules_require(rules, "number", ids);
    for (; *ids; ids++) {
        const GdNode *node = gd_node_child(rules->document, "number", *ids);
        int value = gd_rules_number(rules, *ids);
        if (node && (value < least || value > LARGEST_NUMBER))
            gd_diagnose(rules->diagnostics, node, _("The number “%s” must be from %d to %d."), *ids,
                        least, LARGEST_NUMBER);
    }
}

static void load(GdRules *rules)
{
    const GdProcedure *tables[] = {
        rio_phase_procedures,  rio_order_procedures,    rio_movement_procedures,
        rio_fire_procedures,   rio_howitzer_procedures, rio_melee_procedures,
        rio_rally_procedures,  rio_victory_procedures,  rio_baggage_procedures,
        rio_muster_procedures,
    };

    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        gd_rules_add_procedures(rules, tables[i]);
    require_numbers(rules, positive_numbers, 1);
    require_numbers(rules, counting_numbers, 0);
    require_numbers(rules, modifiers, -LARGEST_NUMBER);
    gd_rules_require(rules, "option", options);
    gd_rules_require(rules, "stat", stats);
    gd_rules_require(rules, "state", states);
    gd_rules_require(rules, "phase", gd_rio_grande_phases);
    gd_rules_require(rules, "order", orders);
}

#define GAME GD_KIND_BIT(GD_KIND_GAME)
#define UNIT GD_KIND_BIT(GD_KIND_UNIT)
/* One who is absent from a battle of a campaign is kept as a record. */
#define FIGURE (GD_KIND_BIT(GD_KIND_FIGURE) | GD_KIND_BIT(GD_KIND_RECORD))

static const GdFactType facts[] = {
    {RIO_FACT_MUSTERED, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL},
    {RIO_FACT_LEADERLESS, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL},
    {RIO_FACT_BROUGHT_HOWITZER, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL},
    {RIO_FACT_BROUGHT_MULES, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL},
    {RIO_FACT_MOVED, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {RIO_FACT_SADDLE, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {RIO_FACT_RALLIED, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_TURN},
    {RIO_FACT_GUN, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_FOE, GD_VALUE_TEXT, UNIT, GD_SEEN_BY_ALL, GD_FACT_NAMES_THING,
     .lasts = GD_LASTS_PHASE},
    {RIO_FACT_MELEE, GD_VALUE_TEXT, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_ROUNDS, GD_VALUE_NUMBER, UNIT, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_LOST_EARLIER, GD_VALUE_NUMBER, FIGURE, GD_SEEN_BY_ALL},
    {RIO_FACT_RETURNED, GD_VALUE_TEXT, FIGURE, GD_SEEN_BY_ALL},
    {RIO_FACT_FIRED, GD_VALUE_NUMBER, FIGURE, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_CREW, GD_VALUE_NUMBER, FIGURE, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_SHOT, GD_VALUE_NUMBER, FIGURE, GD_SEEN_BY_ALL, .lasts = GD_LASTS_PHASE},
    {RIO_FACT_FRENCH_FIGURES, GD_VALUE_NUMBER, GAME, GD_SEEN_BY_ALL},
    {RIO_FACT_FLAG_DOWN, GD_VALUE_NUMBER, GAME, GD_SEEN_BY_ALL},
    {RIO_FACT_REINFORCING, GD_VALUE_NUMBER, GAME, GD_SEEN_BY_ALL},
    {NULL},
};

const GdFamily gd_family_rio_grande = {
    .id = "rio-grande",
    .load = load,
    .start = rio_start,
    .settle = rio_settle,
    .status = rio_status,
    .reference = rio_reference,
    .how_to = rio_how_to,
    .audit = rio_audit,
    .may_order = rio_may_order,
    .facts = facts,
};
