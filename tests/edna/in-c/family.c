/* What the EDNA family needs of its XML, and how its procedures are declared. */
#include "edna.h"

static const char *suggest_cover(GdRun *run, const GdInput *input)
{
    return gd_has(gd_in_thing(run, input->data), EDNA_FACT_COVER) ? "yes" : "no";
}

static const char *suggest_opponent(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    return unit && edna_opponent(unit) ? edna_opponent(unit)->id : NULL;
}

static gboolean accepts_second_stand(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_accepts_friend(run, input, thing) && edna_is_stand(run, thing) &&
           !gd_has(thing, EDNA_FACT_ACTED);
}

static gboolean with_second_stand(GdRun *run, const GdInput *input)
{
    return gd_in_given(run, "with");
}

static gboolean counts_rounds(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    return !unit || edna_troops(run, unit) != EDNA_WARRIORS;
}

static gboolean accepts_stand(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return edna_is_stand(run, thing);
}

/* A stand for an action that it should not take while it is in melee. */
#define FREE_STAND                                                                                 \
    {                                                                                              \
        "unit", N_("Stand"), .required = TRUE, .accepts = accepts_stand,                           \
                             .suggest = edna_suggest_active, .remark = edna_remark_on_melee        \
    }
#define STAND                                                                                      \
    {                                                                                              \
        "unit", N_("Stand"), .required = TRUE, .accepts = accepts_stand,                           \
                             .suggest = edna_suggest_active                                        \
    }
#define TARGET                                                                                     \
    {                                                                                              \
        "target", N_("Target"), .required = TRUE, .remembered = TRUE,                              \
                                .accepts = edna_accepts_target, .remark = edna_remark_on_target    \
    }
#define LEADER(id, label, of)                                                                      \
    {                                                                                              \
        id, label, .accepts = edna_accepts_leader, .applies = edna_leader_applies, .data = of      \
    }
#define OWN_LEADER LEADER("leader", N_("Leader"), "unit")
#define TARGET_LEADER LEADER("target-leader", N_("Target's leader"), "target")

static const GdInput stand_only[] = {STAND, {NULL}};

static const GdInput fire_inputs[] = {
    FREE_STAND,
    TARGET,
    {"range", N_("Range"), NULL, GD_INPUT_DISTANCE, TRUE, .likely_max = 110, .remembered = TRUE,
     .data = "unit", .bands = edna_list_bands},
    {"rounds", N_("Rounds each"), N_("Soldiers fire 1 or 2"), GD_INPUT_NUMBER, .fallback = "1",
     .min = 1, .max = 2, .applies = counts_rounds},
    {"cover", N_("Target in cover"), N_("Also a rider who dodges"), GD_INPUT_SWITCH,
     .suggest = suggest_cover, .data = "target"},
    OWN_LEADER,
    {"with", N_("Together with"), N_("A second stand, which spends its action too"),
     .accepts = accepts_second_stand, .remark = edna_remark_on_melee},
    {"with-range", N_("Its range"), N_("If the second stand is farther off"), GD_INPUT_DISTANCE,
     .likely_max = 110, .applies = with_second_stand, .data = "with", .bands = edna_list_bands},
    {NULL},
};

static const GdInput move_inputs[] = {
    FREE_STAND,
    {"from-cover", N_("Leaves cover"), .type = GD_INPUT_SWITCH, .suggest = suggest_cover,
     .data = "unit"},
    {"to-cover", N_("Ends in cover"), .type = GD_INPUT_SWITCH, .fallback = "no"},
    OWN_LEADER,
    {NULL},
};

static const GdInput rush_inputs[] = {
    FREE_STAND,
    TARGET,
    {"range", N_("Range"), N_("Leave it out if the rush is sure to arrive"), GD_INPUT_DISTANCE,
     .likely_max = 20},
    OWN_LEADER,
    TARGET_LEADER,
    {NULL},
};

static const GdInput melee_inputs[] = {
    STAND,
    {"target", N_("Target"), .required = TRUE, .accepts = edna_accepts_target,
     .suggest = suggest_opponent},
    OWN_LEADER,
    TARGET_LEADER,
    {"range", N_("Range"), N_("Only if it is in doubt"), GD_INPUT_DISTANCE, .likely_max = 5},
    {NULL},
};

static const GdInput lead_inputs[] = {
    STAND,
    {"leader", N_("Leader"), .required = TRUE, .accepts = edna_accepts_leader, .data = "unit"},
    {NULL},
};

static const GdInput test_inputs[] = {
    STAND,
    {"modifier", N_("Add to the dice"), .type = GD_INPUT_NUMBER, .fallback = "0", .min = -12,
     .max = 12},
    OWN_LEADER,
    {NULL},
};

static const GdChoice result[] = {{"result", N_("Result")}, {NULL}};
static const GdChoice distance[] = {{"distance", N_("Distance in yards")}, {NULL}};
static const GdChoice rush_measures[] = {
    {"result", N_("Result")}, {"distance", N_("Distance in yards")}, {NULL}};
static const GdChoice melee_measures[] = {
    {"result", N_("Harm done")}, {"reply", N_("Harm taken")}, {NULL}};

static const GdProcedure procedures[] = {
    {"next", N_("Next card"), N_("Draw a card. After the last one, a new turn begins."), .key = "n",
     .weight = 4, .run = edna_next},
    {"fire", N_("Fire"), N_("Shoot at an enemy stand, alone or together with a second."),
     .key = "f", .inputs = fire_inputs, .measures = result, .weight = 12, .run = edna_fire,
     .offered = edna_offered_fire},
    {"move", N_("Move"), N_("Move EDNA and a die in yards. Leaving cover takes a test."),
     .key = "m", .inputs = move_inputs, .measures = distance, .weight = 2, .run = edna_move,
     .offered = edna_offered_move},
    {"rush", N_("Rush"), N_("Test, then run at an enemy, who must test to stand."), .key = "r",
     .inputs = rush_inputs, .measures = rush_measures, .weight = 2, .run = edna_rush,
     .offered = edna_offered_on_card},
    {"melee", N_("Melee"), N_("Fight one round hand to hand."), .key = "h", .inputs = melee_inputs,
     .measures = melee_measures, .weight = 4, .run = edna_melee, .offered = edna_offered_on_card},
    {"mount", N_("Mount"), N_("Get into the saddle."), .key = "o", .inputs = stand_only,
     .weight = 1, .run = edna_mount, .offered = edna_offered_mount},
    {"dismount", N_("Dismount"), N_("Get out of the saddle."), .key = "d", .inputs = stand_only,
     .weight = 1, .run = edna_mount, .offered = edna_offered_mount},
    {"strip", N_("Strip the dead"),
     N_("Share out the rounds of the stand's dead. It costs no action."), .key = "s",
     .inputs = stand_only, .weight = 3, .run = edna_strip, .offered = edna_offered_strip},
    {"lead", N_("Lead"), N_("An officer or NCO joins a stand of his company for this turn."),
     .key = "l", .inputs = lead_inputs, .weight = 1, .run = edna_lead,
     .offered = edna_offered_lead},
    {"test", N_("Test"), N_("An EDNA test for anything else. It costs no action."), .key = "t",
     .inputs = test_inputs, .measures = result, .weight = 1, .run = edna_take_test,
     .offered = edna_offered_to_stand},
    {NULL},
};

static void load(GdRules *rules)
{
    static const char *const numbers[] = {
        "soldier-dice", "irregular-dice", "close-dice",     "leader-dice", "cover-dice",
        "move-dice",    "suppression",    "killing-double", "out-at",      "fury-until",
        "fury-most",    "mounted-draws",  "melee-range",    "strip-at",    "band-1",
        "band-2",       "band-3",         "band-4",         "band-5",      NULL,
    };
    static const char *const stats[] = {EDNA_FACT_EDNA, EDNA_FACT_AMMO, EDNA_FACT_TROOPS, NULL};
    gd_rules_add_procedures(rules, procedures);
    gd_rules_require(rules, "number", numbers);
    gd_rules_require(rules, "stat", stats);
}

static void start(GdRun *run)
{
    gd_begin_turn(run);
    gd_begin_phase(run, "cards");
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (gd_unit_in_battle(unit))
            edna_enlist(run, unit);
    }
}

/* Each card is in one place: in the deck, among those drawn, or out with its stand. */
static void audit(GdRun *run)
{
    if (gd_state_is_over(gd_run_state(run)))
        return;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (edna_is_stand(run, unit) && !gd_has(unit, FACT_CARD))
            gd_refuse(run, "%s has no card.", gd_title(run, unit));
        if (!gd_has(unit, FACT_PLACE) && gd_unit_figures(unit) == 0 &&
            !gd_has(unit, EDNA_FACT_BROKEN))
            gd_refuse(run, "%s has no figures left.", gd_title(run, unit));
    }
}

static const GdFactType facts[] = {
    {EDNA_FACT_BROKEN, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL},
    {EDNA_FACT_DEAD_COUNTED, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL,
     GD_FACT_CLAMPED},
    {EDNA_FACT_ENGAGED_PREFIX, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL},
    {EDNA_FACT_HIT, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_TURN},
    {EDNA_FACT_NEWLY_SUPPRESSED, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_TURN},
    {EDNA_FACT_LEADER, GD_VALUE_TEXT, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL,
     GD_FACT_NAMES_THING, .lasts = GD_LASTS_TURN},
    {EDNA_FACT_LEADS, GD_VALUE_TEXT, GD_KIND_BIT(GD_KIND_UNIT), GD_SEEN_BY_ALL, GD_FACT_NAMES_THING,
     .lasts = GD_LASTS_TURN},
    {EDNA_FACT_DRAWS, GD_VALUE_NUMBER, GD_KIND_BIT(GD_KIND_GAME), GD_SEEN_BY_ALL,
     .lasts = GD_LASTS_TURN},
    {NULL},
};

const GdFamily gd_family_edna = {
    .id = "edna-in-c",
    .load = load,
    .start = start,
    .settle = edna_settle,
    .status = edna_status,
    .reference = edna_reference,
    .how_to = edna_how_to,
    .audit = audit,
    .facts = facts,
};
