/* Rolling for movement, and falling back. */
#include "rio.h"

RioRate rio_rate(GdRun *run, const char *row, gboolean charging)
{
    RioRate rate = {gd_number(run, gd_format(run, "%s-%s", row, charging ? "charge" : "move")), 0};

    if (!charging && g_str_equal(row, "foot"))
        rate.bonus = gd_number(run, "foot-move-bonus");
    return rate;
}

/* A unit that dismounts rides its half move first. */
static const char *row_for(GdRun *run, const GdThing *unit, gboolean on_foot)
{
    if (on_foot || (rio_count(unit, rio_is_mounted) == 0 && !rio_has_order(unit, "dismount")))
        return "foot";
    if (rio_is_french(unit))
        return "french";
    if (gd_get_int(unit, RIO_FACT_MULES) > 0 || gd_has(unit, RIO_FACT_HOWITZER))
        return "train";
    return gd_setting_on(run, "plain-row") ? "american" : "mounted";
}

static gboolean is_ordered_to_move(const GdThing *unit)
{
    return rio_has_order(unit, "move") || rio_has_order(unit, "charge") || rio_changes_saddle(unit);
}

gboolean rio_awaits_move(GdRun *run, const GdThing *unit)
{
    return gd_in_phase(run, "movement") && gd_unit_in_play(unit) && !gd_has(unit, RIO_FACT_MOVED) &&
           (gd_turn(run) == 0 ? !rio_is_french(unit) : is_ordered_to_move(unit));
}

static void tell_of_stragglers(GdRun *run, const GdThing *unit)
{
    int walkers = gd_unit_figures(unit) - rio_count(unit, rio_is_mounted);

    if (walkers > 0 && walkers < gd_unit_figures(unit))
        gd_say(run, GD_LINE_TABLE, "On foot in %s and unable to keep up: %s.", gd_title(run, unit),
               rio_figures(run, walkers));
}

static void keep_move(GdRun *run, GdThing *unit, int land)
{
    gd_keep_move(run, unit,
                 gd_phrase(run, "%s, river %s", gd_length(run, land),
                           gd_length(run, land / gd_number(run, "river-cost"))));
}

/* Returns the roll. */
static int roll_move(GdRun *run, GdThing *unit, gboolean on_foot)
{
    gboolean charging = gd_has(unit, FACT_ORDER) ? rio_has_order(unit, "charge")
                                                 : gd_turn(run) == 0 && !rio_is_french(unit);
    const char *title = gd_title(run, unit);

    rio_change_saddle(run, unit);
    RioRate rate = rio_rate(run, row_for(run, unit, on_foot), charging);
    const char *label = charging ? gd_phrase(run, "%s charges", title) : title;
    int roll = gd_roll(run, &(GdDice){label, rate.dice, .whose = unit}).value + rate.bonus;
    int land = GD_DISTANCE(roll);

    if (rate.bonus)
        gd_say(run, GD_LINE_WORKING, "On foot: %d%+d = %d.", roll - rate.bonus, rate.bonus, roll);
    if (rio_changes_saddle(unit)) {
        gd_say(run, GD_LINE_WORKING, "%s, halved for mounting or dismounting.",
               gd_length(run, land));
        land /= 2;
    }
    gd_say(run, GD_LINE_TABLE, "Move %s up to %s on land, %s in the river.", title,
           gd_length(run, land), gd_length(run, land / gd_number(run, "river-cost")));
    keep_move(run, unit, land);
    if (!on_foot)
        tell_of_stragglers(run, unit);
    gd_set_flag(run, unit, RIO_FACT_MOVED, TRUE);
    return roll;
}

static void remind_of_texas(GdRun *run)
{
    gd_say(run, GD_LINE_TABLE, "The French may not climb the north bank into Texas.");
}

static void run_move(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const char *title = gd_title(run, unit);

    gd_say(run, GD_LINE_HEAD, "%s moves.", title);
    if (gd_turn(run) > 0 || rio_is_french(unit))
        rio_require_phase(run, "movement");
    gd_require_in_play(run, "unit");
    if (gd_has(unit, RIO_FACT_MOVED))
        gd_warn_order(run, "%s has moved already in this turn.", title);
    if (gd_turn(run) > 0 && !is_ordered_to_move(unit))
        gd_warn(run, "%s has no order to move.", title);
    gd_measure(run, "roll", GD_NUMBER(roll_move(run, unit, gd_in_int(run, "on-foot"))));
    if (rio_is_french(unit))
        remind_of_texas(run);
}

static GPtrArray *units_to_move(GdRun *run)
{
    return gd_in_phase(run, "movement") ? rio_waiting(run) : gd_list(run);
}

static void run_move_all(GdRun *run)
{
    const GPtrArray *units = units_to_move(run);
    gboolean french = FALSE;

    if (units->len == 0)
        gd_refuse(run, "No unit is waiting to move.");
    gd_say(run, GD_LINE_HEAD, "Movement for %s.",
           gd_plural(run, "%d unit", "%d units", (int)units->len));
    GD_EACH (GdThing, unit, units) {
        const char *before = gd_audience(run, gd_thing_audience(unit));
        roll_move(run, unit, FALSE);
        gd_audience(run, before);
        french |= rio_is_french(unit);
    }
    if (french)
        remind_of_texas(run);
}

void rio_fall_back(GdRun *run, GdThing *unit)
{
    const char *title = gd_title(run, unit);
    GdDice dice = {gd_phrase(run, "%s falls back", title), gd_number(run, "fall-back"),
                   .whose = unit};
    int land = GD_DISTANCE(gd_roll(run, &dice).value);

    keep_move(run, unit, land);
    gd_set_flag(run, unit, RIO_FACT_FALLEN_BACK, TRUE);
    gd_say(run, GD_LINE_RESULT, "%s is shaken and falls back.", title);
    gd_say(run, GD_LINE_TABLE,
           "%s falls back %s on land, %s in the river, straight away from the enemy.", title,
           gd_length(run, land), gd_length(run, land / gd_number(run, "river-cost")));
}

static gboolean offers_move(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit ? rio_awaits_move(run, unit) : units_to_move(run)->len > 0;
}

static gboolean has_stragglers(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    int riders = unit ? rio_count(unit, rio_is_mounted) : 0;
    return unit &&
           (rio_has_order(unit, "dismount") || (riders > 0 && riders < gd_unit_figures(unit)));
}

const GdProcedure rio_movement_procedures[] = {
    {.id = "move-all",
     .label = N_("Move all"),
     .help = N_("Roll movement for every unit that has yet to move."),
     .key = "a",
     .inputs = (const GdInput[]){{NULL}},
     .weight = 12,
     .run = run_move_all,
     .offered = offers_move},
    {.id = "move",
     .label = N_("Move"),
     .help = N_("Roll one unit’s movement."),
     .key = "m",
     .inputs =
         (const GdInput[]){
             {.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE},
             {.id = "on-foot",
              .label = N_("At the pace of those on foot"),
              .type = GD_INPUT_SWITCH,
              .fallback = "no",
              .applies = has_stragglers},
             {NULL}},
     .measures = (const GdChoice[]){{"roll", N_("Roll")}, {NULL}},
     .batches = TRUE,
     .weight = 12,
     .run = run_move,
     .offered = offers_move},
    {NULL},
};
