/* Small arms, and what any fire does to its target. */
#include "rio.h"

GPtrArray *rio_present(GdRun *run, const GdThing *unit)
{
    GPtrArray *figures = gd_list(run);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        if (gd_figure_is_able(figure) || gd_has(figure, RIO_FACT_SHOT))
            g_ptr_array_add(figures, figure);
    return figures;
}

GPtrArray *rio_idle(GdRun *run, const GdThing *unit)
{
    GPtrArray *figures = gd_list(run);
    GD_EACH (GdThing, figure, rio_present(run, unit))
        if (!gd_has(figure, RIO_FACT_FIRED) && !gd_has(figure, RIO_FACT_CREW))
            g_ptr_array_add(figures, figure);
    return figures;
}

/* The target. */

static GdThing *pick_notable(GdRun *run, GPtrArray *notables)
{
    GdItem *items = gd_keep(run, g_new0(GdItem, notables->len), g_free);
    guint pick = 0;

    if (notables->len == 1)
        return g_ptr_array_steal_index(notables, 0);
    for (guint i = 0; i < notables->len; i++) {
        const GdThing *figure = notables->pdata[i];
        items[i] = (GdItem){.id = figure->id, .label = rio_short_name(run, figure)};
    }
    const char *id = gd_ask(
        run, &(GdQuestion){
                 .kind = GD_ASK_CHOICE,
                 .prompt = gd_phrase(run, "Who is hit?"),
                 .help = gd_phrase(
                     run, "The lot fell on the one proposed. Pick another if the table says so."),
                 .fallback = items[gd_lot(run, (int)notables->len)].id,
                 .items = items,
                 .n_items = (int)notables->len});
    while (pick + 1 < notables->len && !g_str_equal(items[pick].id, id))
        pick++;
    return g_ptr_array_steal_index(notables, pick);
}

static gboolean is_ranker(const GdThing *figure)
{
    return !rio_is_notable(figure);
}

/* No figure takes two hits of one volley. */
static GPtrArray *spread_hits(GdRun *run, const GdThing *target, int count)
{
    GPtrArray *hits = gd_list(run);
    GPtrArray *notables = rio_able(run, target, rio_is_notable);
    GPtrArray *rankers = rio_able(run, target, is_ranker);
    int ones =
        gd_roll(run, &(GdDice){.label = gd_phrase(run, "Officer check: each 1 hits a leader"),
                               .count = count / gd_number(run, "hits-per-officer-die"),
                               .reading = GD_READ_COUNT,
                               .low = 1,
                               .high = 1})
            .value;

    for (; ones > 0 && notables->len > 0; ones--) {
        GdThing *figure = pick_notable(run, notables);
        gd_say(run, GD_LINE_WORKING, "One hit falls on %s.", rio_name(run, figure));
        rio_add_hit(run, hits, figure, NULL);
    }
    while ((int)hits->len < count && rankers->len > 0)
        rio_add_hit(run, hits, g_ptr_array_steal_index(rankers, rankers->len - 1), NULL);
    if ((int)hits->len < count)
        gd_say(run, GD_LINE_WORKING, "Lost, with nobody left to fall on: %s.",
               gd_plural(run, "%d hit", "%d hits", count - (int)hits->len));
    return hits;
}

void rio_land_fire(GdRun *run, GdThing *target, int hits)
{
    gd_measure(run, "hits", GD_NUMBER(hits));
    if (!gd_is_running(run))
        return;
    gd_say(run, GD_LINE_RESULT, "%s on %s.", gd_plural(run, "%d hit", "%d hits", hits),
           gd_title(run, target));
    const GPtrArray *landed = spread_hits(run, target, hits);
    rio_ask_film_lines(run, landed, RIO_BY_FIRE);
    rio_turn_cards(run, landed, RIO_BY_FIRE);
}

/* The firer. */

static gboolean charge_forbids_fire(GdRun *run, const GdThing *unit)
{
    return rio_has_order(unit, "charge") && !gd_setting_on(run, "charging-fire");
}

gboolean rio_is_time_to_fire(GdRun *run, const GdThing *unit)
{
    return gd_in_phase(run, "fire") && !gd_has(unit, FACT_PLACE) && !gd_has(unit, FACT_OUT) &&
           !charge_forbids_fire(run, unit);
}

/* A unit that this phase's fire has destroyed still fires back, and still draws fire. */
static void require_present(GdRun *run, const char *input)
{
    const GdThing *unit = gd_in_thing(run, input);

    if (gd_unit_figures(unit) > 0 || rio_present(run, unit)->len == 0)
        gd_require_in_play(run, input);
}

void rio_begin_fire(GdRun *run, GdThing *unit, const GdThing *target)
{
    rio_require_phase(run, "fire");
    require_present(run, "unit");
    require_present(run, "target");
    gd_blame(run, "target");
    if (target == unit)
        gd_refuse(run, "A unit cannot fire at itself.");
    else if (rio_is_french(target) == rio_is_french(unit))
        gd_warn(run, "%s is on the same side.", gd_title(run, target));
    gd_blame(run, "unit");
    if (charge_forbids_fire(run, unit))
        gd_warn(run, "%s is under a charge order and may not fire.", gd_title(run, unit));
    rio_change_saddle(run, unit);
}

gboolean rio_is_long_range(GdRun *run, const char *weapon, int range)
{
    int reach = GD_DISTANCE(gd_number(run, gd_format(run, "%s-long", weapon)));

    gd_blame(run, "range");
    if (range > reach)
        gd_warn(run, "Out of range: %s is beyond %s.", gd_length(run, range),
                gd_length(run, reach));
    return range > GD_DISTANCE(gd_number(run, gd_format(run, "%s-short", weapon)));
}

int rio_fire_need(GdRun *run, gboolean mounted, gboolean long_range)
{
    int penalties =
        gd_setting_on(run, "one-penalty") ? (mounted || long_range) : mounted + long_range;
    return gd_number(run, "fire-need") + penalties * gd_number(run, "fire-penalty");
}

const char *rio_weapon_of(const GdThing *unit)
{
    if (gd_is(unit, RIO_FACT_WEAPON, "musket"))
        return "musket";
    if (gd_is(unit, RIO_FACT_WEAPON, "henry") ||
        (!gd_has(unit, RIO_FACT_WEAPON) && !rio_is_french(unit)))
        return "henry";
    return NULL;
}

/* In a mixed group each figure keeps the arms of his first unit. */
static const char *weapon_of(const GdThing *figure)
{
    return rio_weapon_of(rio_home(figure));
}

static GPtrArray *armed(GdRun *run, const GPtrArray *figures, gboolean with_crew)
{
    GPtrArray *firers = gd_list(run);
    GD_EACH (GdThing, figure, figures)
        if (weapon_of(figure) && (with_crew || !gd_has(figure, RIO_FACT_CREW)))
            g_ptr_array_add(firers, figure);
    return firers;
}

static int full_dice(GdRun *run, const char *weapon, int men)
{
    return men / gd_number(run, gd_format(run, "%s-men", weapon)) *
           gd_number(run, gd_format(run, "%s-dice", weapon));
}

gboolean rio_may_fire(GdRun *run, const GdThing *unit)
{
    if (!rio_is_time_to_fire(run, unit))
        return FALSE;
    const GPtrArray *firers = armed(run, rio_idle(run, unit), FALSE);
    return firers->len > 0 && full_dice(run, weapon_of(firers->pdata[0]), (int)firers->len) > 0;
}

static GPtrArray *choose_firers(GdRun *run, const GdThing *unit)
{
    const char *title = gd_title(run, unit);
    const GPtrArray *present = rio_present(run, unit);
    GPtrArray *firers = armed(run, rio_idle(run, unit), FALSE);

    gd_blame(run, "unit");
    if (armed(run, present, TRUE)->len == 0) {
        gd_refuse(run, "%s has no small arms.", title);
    } else if (armed(run, present, FALSE)->len == 0) {
        gd_warn(run, "The men of %s are serving the howitzer and fire no rifles.", title);
        firers = armed(run, present, TRUE);
    } else if (firers->len == 0) {
        gd_warn_order(run, "%s has fired already in this turn.", title);
        firers = armed(run, present, FALSE);
    }
    gd_blame(run, "men");
    if (gd_in_int(run, "men") > (int)firers->len)
        gd_refuse(run, "%s has only %s free to fire.", title, rio_figures(run, (int)firers->len));
    else if (gd_in_given(run, "men"))
        g_ptr_array_set_size(firers, gd_in_int(run, "men"));
    return firers;
}

gboolean rio_fires_at_half(GdRun *run, const GdThing *unit)
{
    if (rio_has_order(unit, "charge"))
        return gd_setting_on(run, "charging-fire");
    return rio_has_order(unit, "move") || rio_has_order(unit, "rally") || rio_changes_saddle(unit);
}

static int roll_to_hit(GdRun *run, int dice, gboolean mounted, gboolean long_range)
{
    static const char *const conditions[2][2] = {
        {N_("on foot, short range"), N_("on foot, long range")},
        {N_("mounted, short range"), N_("mounted, long range")},
    };
    int need = rio_fire_need(run, mounted, long_range);
    const char *label = gd_phrase(run, "Fire on %d+ (%s)", need,
                                  gd_label_phrase(run, conditions[mounted][long_range]));

    return gd_roll(run,
                   &(GdDice){.label = label, .count = dice, .reading = GD_READ_COUNT, .low = need})
        .value;
}

/* Riders roll first, then any men on foot, who may need another number. */
static int roll_volley(GdRun *run, const GdThing *unit, const GPtrArray *firers, int range)
{
    const char *weapon = weapon_of(firers->pdata[0]);
    gboolean long_range = rio_is_long_range(run, weapon, range);
    int walkers = 0;

    GD_EACH (GdThing, figure, firers)
        walkers += !rio_is_mounted(figure);
    int dice = full_dice(run, weapon, (int)firers->len);
    int foot_dice = full_dice(run, weapon, walkers);
    if (dice == 0)
        gd_refuse(run, "%s has too few men to roll a die.", gd_title(run, unit));
    gd_say(run, GD_LINE_WORKING, "%s with %s: %s.", rio_figures(run, (int)firers->len),
           g_str_equal(weapon, "henry") ? gd_phrase(run, "Henry rifles")
                                        : gd_phrase(run, "Rifle muskets"),
           gd_plural(run, "%d die", "%d dice", dice));
    if (rio_fires_at_half(run, unit)) {
        dice = (dice + 1) / 2;
        foot_dice = (foot_dice + 1) / 2;
        gd_say(run, GD_LINE_WORKING, "Halved by its order: %s.",
               gd_plural(run, "%d die", "%d dice", dice));
    }
    int hits = roll_to_hit(run, dice - foot_dice, TRUE, long_range);
    return hits + roll_to_hit(run, foot_dice, FALSE, long_range);
}

static void run_fire(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    GdThing *target = gd_in_thing(run, "target");
    int range = gd_in_int(run, "range");

    gd_say(run, GD_LINE_HEAD, "%s fires at %s, range %s.", gd_title(run, unit),
           gd_title(run, target), gd_length(run, range));
    rio_begin_fire(run, unit, target);
    const GPtrArray *firers = choose_firers(run, unit);
    if (!gd_is_running(run))
        return;
    rio_land_fire(run, target, roll_volley(run, unit, firers, range));
    GD_EACH (GdThing, figure, firers)
        gd_set_flag(run, figure, RIO_FACT_FIRED, TRUE);
}

static gboolean offers_fire(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit && rio_may_fire(run, unit);
}

static gboolean can_shoot(GdRun *run, const GdInput *input, const GdThing *unit)
{
    return armed(run, rio_present(run, unit), TRUE)->len > 0;
}

static void list_bands(GdRun *run, const GdInput *input, GArray *bands)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    const GPtrArray *firers = unit ? armed(run, rio_present(run, unit), TRUE) : gd_list(run);

    if (firers->len == 0)
        return;
    const char *weapon = weapon_of(firers->pdata[0]);
    gd_band_add(run, bands, GD_DISTANCE(gd_number(run, gd_format(run, "%s-short", weapon))),
                gd_phrase(run, "short range"));
    gd_band_add(run, bands, GD_DISTANCE(gd_number(run, gd_format(run, "%s-long", weapon))),
                gd_phrase(run, "long range"));
}

const GdProcedure rio_fire_procedures[] = {
    {.id = "fire",
     .label = N_("Fire"),
     .help =
         N_("Fire rifles or muskets. A unit rolls with the strength it had when the phase began."),
     .key = "f",
     .inputs = (const GdInput[]){{.id = "unit",
                                  .label = N_("Unit"),
                                  .type = GD_INPUT_THING,
                                  .required = TRUE,
                                  .accepts = can_shoot},
                                 {.id = "target",
                                  .label = N_("Target"),
                                  .type = GD_INPUT_THING,
                                  .required = TRUE,
                                  .remembered = TRUE,
                                  .accepts = gd_accepts_enemy},
                                 {.id = "range",
                                  .label = N_("Range"),
                                  .type = GD_INPUT_DISTANCE,
                                  .required = TRUE,
                                  .remembered = TRUE,
                                  .likely_max = 30,
                                  .bands = list_bands},
                                 {.id = "men",
                                  .label = N_("Men firing"),
                                  .help = N_("Leave empty for all. The others can fire at another "
                                             "target or serve the howitzer."),
                                  .type = GD_INPUT_NUMBER,
                                  .min = 1,
                                  .max = GD_MAX_DICE,
                                  .likely_max = 4},
                                 {NULL}},
     .measures = (const GdChoice[]){{"hits", N_("Hits")}, {NULL}},
     .batches = TRUE,
     .weight = 30,
     .run = run_fire,
     .offered = offers_fire},
    {NULL},
};
