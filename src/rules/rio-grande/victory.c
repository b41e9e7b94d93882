/* The things that decide the game, and the GM's word on what becomes of them. */
#include "rio.h"

#define MOST_MULES 100

static void add_prize(GdRun *run, GPtrArray *prizes, const char *label, RioFate fate,
                      const char *detail)
{
    RioPrize *prize = gd_keep(run, g_new0(RioPrize, 1), g_free);

    *prize = (RioPrize){label, detail, fate};
    g_ptr_array_add(prizes, prize);
}

static RioFate fate_with(const GdThing *unit)
{
    return gd_has(unit, RIO_FACT_SAFE) ? RIO_SAFE : RIO_IN_PLAY;
}

static gboolean is_prize(const GdThing *figure)
{
    return gd_has(figure, RIO_FACT_PRIZE) && rio_counts(figure);
}

static void add_character(GdRun *run, GPtrArray *prizes, const GdThing *figure)
{
    const char *name = rio_name(run, figure);

    if (gd_figure_is_able(figure))
        add_prize(run, prizes, name, fate_with(figure->parent), NULL);
    else if (gd_is(figure, FACT_STATUS, "dead"))
        add_prize(run, prizes, name, RIO_LOST, gd_phrase(run, "killed"));
    else if (gd_is(figure, FACT_STATUS, "captured") || gd_has(figure, RIO_FACT_ABANDONED))
        add_prize(run, prizes, name, RIO_LOST, gd_phrase(run, "taken"));
    else
        add_prize(run, prizes, name, gd_has(figure, RIO_FACT_CARRIED) ? RIO_SAFE : RIO_IN_PLAY,
                  gd_phrase(run, "wounded"));
}

static void add_mules(GdRun *run, GPtrArray *prizes, const GdThing *unit)
{
    int brought = MIN(gd_get_int(unit, RIO_FACT_BROUGHT_MULES), MOST_MULES);
    int left = gd_get_int(unit, RIO_FACT_MULES);

    if (gd_setting_on(run, "each-mule")) {
        for (int i = 1; i <= brought; i++)
            add_prize(run, prizes, gd_phrase(run, "Mule %d", i),
                      i <= left ? fate_with(unit) : RIO_LOST, NULL);
    } else if (brought > 0) {
        add_prize(run, prizes, gd_phrase(run, "The mules"), left > 0 ? fate_with(unit) : RIO_LOST,
                  left > 0 && left < brought ? gd_phrase(run, "%d of %d", left, brought) : NULL);
    }
}

static GdThing *flag_bearer(GdRun *run)
{
    GD_EACH (GdThing, figure, gd_state_all(gd_run_state(run), GD_KIND_FIGURE))
        if (gd_has(figure, RIO_FACT_FLAG) && figure->parent && gd_unit_in_battle(figure->parent))
            return figure;
    return NULL;
}

static void add_flag(GdRun *run, GPtrArray *prizes)
{
    const GdThing *bearer = flag_bearer(run);
    const char *label = gd_phrase(run, "The flag");

    if (bearer)
        add_prize(run, prizes, label, rio_is_french(bearer) ? RIO_LOST : fate_with(bearer->parent),
                  NULL);
    else if (gd_has(gd_run_game(run), RIO_FACT_FLAG_DOWN))
        add_prize(run, prizes, label, RIO_IN_PLAY, gd_phrase(run, "dropped"));
}

static gboolean any_american_left(GdRun *run)
{
    GD_EACH (GdThing, unit, rio_units(run, FALSE))
        if (gd_unit_figures(unit) > 0 && !gd_has(unit, RIO_FACT_SAFE))
            return TRUE;
    return FALSE;
}

GPtrArray *rio_prizes(GdRun *run)
{
    const GPtrArray *units = rio_units(run, FALSE);
    GPtrArray *prizes = gd_list(run);

    GD_EACH (GdThing, unit, units)
        GD_EACH (GdThing, figure, gd_thing_children(unit))
            if (is_prize(figure))
                add_character(run, prizes, figure);
    GD_EACH (GdThing, unit, units)
        if (gd_has(unit, RIO_FACT_BROUGHT_HOWITZER))
            add_prize(run, prizes, gd_phrase(run, "The howitzer"),
                      gd_has(unit, RIO_FACT_HOWITZER) ? fate_with(unit) : RIO_LOST, NULL);
    add_flag(run, prizes);
    GD_EACH (GdThing, unit, units)
        add_mules(run, prizes, unit);
    /* What is left on the table with no American to bring it away falls to the French. */
    if (any_american_left(run))
        return prizes;
    GD_EACH (RioPrize, prize, prizes)
        if (prize->fate == RIO_IN_PLAY)
            prize->fate = RIO_LOST;
    return prizes;
}

static int count_fate(const GPtrArray *prizes, RioFate fate)
{
    int count = 0;
    GD_EACH (RioPrize, prize, prizes)
        count += prize->fate == fate;
    return count;
}

/* How many of them the French must kill or take. */
static int majority(const GPtrArray *prizes)
{
    return (int)prizes->len / 2 + 1;
}

/* A scenario with none of the things that count is won by whoever has the Americans at the end. */
static void check_plain_victory(GdRun *run, GdThing *americans, GdThing *french)
{
    gboolean fought = FALSE;
    gboolean escaped = FALSE;

    GD_EACH (GdThing, unit, rio_units(run, FALSE)) {
        fought |= gd_unit_strength(unit) > 0;
        escaped |= gd_has(unit, RIO_FACT_SAFE);
    }
    if (fought && !any_american_left(run))
        gd_end_battle(run, escaped ? americans : french,
                      gd_phrase(run, "No American is left on the table."));
}

void rio_check_victory(GdRun *run)
{
    const GPtrArray *prizes = rio_prizes(run);
    GdThing *americans = gd_state_find(gd_run_state(run), RIO_AMERICANS);
    GdThing *french = gd_state_find(gd_run_state(run), RIO_FRENCH);
    int total = (int)prizes->len;
    int lost = count_fate(prizes, RIO_LOST);
    int safe = count_fate(prizes, RIO_SAFE);

    if (total == 0)
        check_plain_victory(run, americans, french);
    else if (lost >= majority(prizes))
        gd_end_battle(run, french,
                      gd_phrase(run,
                                "The French have killed or taken %d of the %d things that count.",
                                lost, total));
    else if (total - safe < majority(prizes))
        gd_end_battle(
            run, americans,
            gd_phrase(run, "The Americans have brought %d of the %d things that count to safety.",
                      safe, total));
}

/* The wounded. */

static gboolean is_wounded_prize(GdRun *run, const GdInput *input, const GdThing *figure)
{
    return is_prize(figure) && gd_is(figure, FACT_STATUS, "wounded") &&
           !gd_has(figure, RIO_FACT_CARRIED) && !gd_has(figure, RIO_FACT_ABANDONED);
}

GPtrArray *rio_lying_wounded(GdRun *run)
{
    GPtrArray *wounded = gd_list(run);
    GD_EACH (GdThing, unit, rio_units(run, FALSE))
        GD_EACH (GdThing, figure, gd_thing_children(unit))
            if (is_wounded_prize(run, NULL, figure))
                g_ptr_array_add(wounded, figure);
    return wounded;
}

static void decide_wounded(GdRun *run, GdThing *figure, gboolean carried)
{
    gd_set_flag(run, figure, RIO_FACT_CARRIED, carried);
    gd_set_flag(run, figure, RIO_FACT_ABANDONED, !carried);
    if (carried)
        gd_say(run, GD_LINE_EVENT, "%s is carried off to safety.", rio_name(run, figure));
    else
        gd_say(run, GD_LINE_EVENT, "%s is left to the French.", rio_name(run, figure));
}

static void run_wounded(GdRun *run)
{
    GdThing *figure = gd_in_thing(run, "figure");

    gd_say(run, GD_LINE_HEAD, "The fate of %s.", rio_name(run, figure));
    gd_blame(run, "figure");
    if (rio_is_french(figure) || !gd_is(figure, FACT_STATUS, "wounded"))
        gd_refuse(run, "%s is not a wounded American.", rio_name(run, figure));
    decide_wounded(run, figure, g_str_equal(gd_in_text(run, "fate"), "carried"));
}

static gboolean offers_wounded(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return rio_lying_wounded(run)->len > 0;
}

/* Leaving the table. */

/* Those who cross without the rest become a group of their own. */
static GdThing *detach(GdRun *run, GdThing *unit, const GPtrArray *figures)
{
    GdThing *party = rio_new_group(run, unit, "escaped", N_("Escaped"));

    gd_blame(run, "only");
    GD_EACH (GdThing, figure, figures) {
        if (figure->parent != party && (figure->parent != unit || !gd_figure_is_able(figure)))
            gd_refuse(run, "%s is not with %s.", rio_name(run, figure), gd_title(run, unit));
        rio_transfer(run, figure, party);
        gd_say(run, GD_LINE_EVENT, "%s is safe in Texas.", rio_name(run, figure));
    }
    return party;
}

static const char *names_of(GdRun *run, const GPtrArray *figures)
{
    const char *names = NULL;
    GD_EACH (GdThing, figure, figures)
        names = gd_join(run, names, rio_short_name(run, figure));
    return names;
}

static void run_leave(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const GPtrArray *only = gd_in_things(run, "only");

    gd_say(run, GD_LINE_HEAD, "%s reaches the north bank.", gd_title(run, unit));
    gd_blame(run, "unit");
    if (rio_is_french(unit))
        gd_refuse(run, "The French may not climb the north bank into Texas.");
    gd_require_in_play(run, "unit");
    if (!gd_in_phase(run, "movement"))
        rio_require_phase(run, "movement");
    if (only->len > 0)
        unit = detach(run, unit, only);
    else
        gd_say(run, GD_LINE_EVENT, "%s is safe in Texas.", gd_title(run, unit));
    if (!gd_is_running(run))
        return;
    gd_set_flag(run, unit, RIO_FACT_SAFE, TRUE);
    GD_EACH (GdThing, figure, rio_lying_wounded(run))
        if (figure->parent == unit || !any_american_left(run))
            decide_wounded(run, figure,
                           gd_ask_yes(run,
                                      gd_phrase(run, "%s lies wounded. Is he carried off?",
                                                rio_name(run, figure)),
                                      figure->parent == unit));
    gd_say(run, GD_LINE_TABLE, "Take %s off the table.",
           only->len > 0 ? names_of(run, only) : gd_title(run, unit));
}

static gboolean offers_leave(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit && gd_turn(run) > 0 && gd_in_phase(run, "movement") && !rio_is_french(unit) &&
           gd_unit_in_play(unit) && gd_has(unit, RIO_FACT_MOVED);
}

static gboolean is_with_unit(GdRun *run, const GdInput *input, const GdThing *figure)
{
    return figure->parent == gd_in_thing(run, "unit") && gd_figure_is_able(figure);
}

/* The flag. */

void rio_drop_flag(GdRun *run)
{
    gd_unset(run, flag_bearer(run), RIO_FACT_FLAG);
    gd_set_flag(run, gd_run_game(run), RIO_FACT_FLAG_DOWN, TRUE);
    gd_say(run, GD_LINE_TABLE, "Lay the flag on the ground, until a leader takes it up.");
}

void rio_give_flag(GdRun *run, GdThing *figure)
{
    GdThing *bearer = flag_bearer(run);

    if (bearer)
        gd_unset(run, bearer, RIO_FACT_FLAG);
    gd_set_flag(run, figure, RIO_FACT_FLAG, TRUE);
    gd_unset(run, gd_run_game(run), RIO_FACT_FLAG_DOWN);
    gd_say(run, GD_LINE_TABLE, "Give the flag to %s.", rio_name(run, figure));
}

static void run_flag(GdRun *run)
{
    GdThing *figure = gd_in_thing(run, "figure");

    gd_say(run, GD_LINE_HEAD, "%s takes up the flag.", rio_name(run, figure));
    gd_blame(run, "figure");
    if (!gd_figure_is_able(figure) || !gd_unit_in_battle(figure->parent))
        gd_refuse(run, "%s is out of the fight.", rio_name(run, figure));
    else if (!gd_unit_in_play(figure->parent))
        gd_warn(run, "%s is not on the table.", rio_name(run, figure));
    if (!rio_is_notable(figure))
        gd_warn(run, "Only a named character or a French officer carries the flag.");
    if (rio_is_french(figure))
        gd_say(run, GD_LINE_EVENT, "%s captures the flag.", rio_name(run, figure));
    rio_give_flag(run, figure);
}

static gboolean offers_flag(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    const GdThing *bearer = flag_bearer(run);
    return bearer ? !rio_is_notable(bearer) : gd_has(gd_run_game(run), RIO_FACT_FLAG_DOWN);
}

static gboolean can_bear_flag(GdRun *run, const GdInput *input, const GdThing *figure)
{
    return rio_is_notable(figure) && gd_figure_is_able(figure) && gd_unit_in_play(figure->parent);
}

static const GdChoice fates[] = {
    {"carried", N_("Carried off")}, {"left", N_("Left behind")}, {NULL}};

const GdProcedure rio_victory_procedures[] = {
    {.id = "leave",
     .label = N_("Leave by the north bank"),
     .help = N_("Record that Americans have left the table for Texas, with all that they carry."),
     .key = "l",
     .inputs =
         (const GdInput[]){
             {.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE},
             {.id = "only",
              .label = N_("Only these figures"),
              .help = N_("Leave empty for the whole unit."),
              .type = GD_INPUT_THINGS,
              .kinds = GD_KIND_BIT(GD_KIND_FIGURE),
              .accepts = is_with_unit},
             {NULL}},
     .weight = 3,
     .run = run_leave,
     .offered = offers_leave},
    {.id = "flag",
     .label = N_("Take up the flag"),
     .help = N_("Say who picks the flag up, or is handed it."),
     .key = "p",
     .inputs = (const GdInput[]){{.id = "figure",
                                  .label = N_("Figure"),
                                  .type = GD_INPUT_THING,
                                  .required = TRUE,
                                  .kinds = GD_KIND_BIT(GD_KIND_FIGURE),
                                  .accepts = can_bear_flag},
                                 {NULL}},
     .weight = 4,
     .run = run_flag,
     .offered = offers_flag},
    {.id = "wounded",
     .label = N_("Wounded character"),
     .help = N_("Say whether a character who is wounded out of the fight is carried off to safety "
                "or left to the French."),
     .inputs = (const GdInput[]){{.id = "figure",
                                  .label = N_("Figure"),
                                  .type = GD_INPUT_THING,
                                  .required = TRUE,
                                  .kinds = GD_KIND_BIT(GD_KIND_FIGURE),
                                  .accepts = is_wounded_prize},
                                 {.id = "fate",
                                  .label = N_("Fate"),
                                  .type = GD_INPUT_CHOICE,
                                  .required = TRUE,
                                  .choices = fates},
                                 {NULL}},
     .weight = 1,
     .run = run_wounded,
     .offered = offers_wounded},
    {NULL},
};
