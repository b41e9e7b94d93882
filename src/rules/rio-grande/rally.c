/* Figures coming back: rallying the fled, reinforcements from the pool, and catching horses. */
#include "rio.h"

static GPtrArray *french_with_status(GdRun *run, const char *status, const char *other)
{
    GPtrArray *figures = gd_list(run);
    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        GD_EACH (GdThing, figure, gd_thing_children(unit))
            if (rio_counts(figure) &&
                (gd_is(figure, FACT_STATUS, status) || gd_is(figure, FACT_STATUS, other)))
                g_ptr_array_add(figures, figure);
    return figures;
}

GPtrArray *rio_fled(GdRun *run)
{
    return french_with_status(run, "fled", "fled");
}

GPtrArray *rio_pool(GdRun *run)
{
    return french_with_status(run, "dead", "wounded");
}

/* Takes the first officer out of a list, or returns NULL. */
static GdThing *take_officer(GPtrArray *figures)
{
    for (guint i = 0; i < figures->len; i++)
        if (rio_is_officer(figures->pdata[i]))
            return g_ptr_array_steal_index(figures, i);
    return NULL;
}

/* Moves men from a list into a unit until it has `size`; spare officers only once the men are in.
 */
static void fill(GdRun *run, GdThing *unit, GPtrArray *figures, int size,
                 void (*enlist)(GdRun *, GdThing *, GdThing *))
{
    for (int officers = 0; officers <= 1; officers++)
        for (guint i = 0; i < figures->len && gd_is_running(run) && gd_unit_figures(unit) < size;) {
            if (rio_is_officer(figures->pdata[i]) == officers)
                enlist(run, g_ptr_array_steal_index(figures, i), unit);
            else
                i++;
        }
}

/* Reinforcements. */

static void leave_pool(GdRun *run, GdThing *figure, GdThing *unit)
{
    gd_set_text(run, figure, RIO_FACT_RETURNED,
                gd_is(figure, FACT_STATUS, "dead") ? "dead" : "wounded");
    gd_set_flag(run, figure, RIO_FACT_MOUNTED, TRUE);
    rio_transfer(run, figure, unit);
}

static void bring_on_group(GdRun *run, GPtrArray *pool)
{
    GdThing *officer = take_officer(pool);
    const GdThing *first = officer ? officer : pool->pdata[0];
    GdThing *unit = rio_new_group(run, rio_home(first), "reinforcements", N_("Reinforcements"));

    if (!unit)
        return;
    if (officer)
        leave_pool(run, officer, unit);
    fill(run, unit, pool, gd_number(run, "group-figures"), leave_pool);
    gd_set_flag(run, unit, RIO_FACT_ARRIVING, TRUE);
    gd_say(run, GD_LINE_RESULT, "%s arrives.", gd_title(run, unit));
    gd_say(run, GD_LINE_TABLE, "Place %s at the south edge: %s.", gd_title(run, unit),
           rio_figures(run, gd_unit_figures(unit)));
    rio_check_morale(run, unit);
}

static int count_officers(const GPtrArray *figures)
{
    int officers = 0;
    GD_EACH (GdThing, figure, figures)
        officers += rio_is_officer(figure);
    return officers;
}

static int count_leaderless(GdRun *run)
{
    int units = 0;
    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        units += gd_unit_in_play(unit) && rio_count(unit, rio_is_officer) == 0;
    return units;
}

/* The Colonel, while he can still bring an officer back. */
static const GdThing *able_colonel(GdRun *run)
{
    const GdThing *colonel = rio_commander(run, TRUE);
    return colonel && !gd_has(colonel, RIO_FACT_RETURNED) ? colonel : NULL;
}

/* The pool empties as the turn begins, and the Colonel rallies as it ends. */
static void keep_officer_back(GdRun *run, GPtrArray *pool)
{
    const GPtrArray *fled = rio_fled(run);
    gboolean unit_in_need = count_leaderless(run) > count_officers(fled);
    gboolean fled_in_need = fled->len > 0 && count_officers(fled) == 0;

    if (!able_colonel(run) || count_officers(pool) == 0 || !(unit_in_need || fled_in_need))
        return;
    if (!gd_ask_yes(
            run,
            gd_phrase(run,
                      "Do the French keep an officer back, for the Colonel to use in a rally?"),
            unit_in_need))
        return;
    take_officer(pool);
    gd_say(run, GD_LINE_RESULT, "One officer stays among the dead, for the Colonel to bring back.");
}

void rio_reinforce(GdRun *run)
{
    GdThing *game = gd_run_game(run);
    GPtrArray *pool = rio_pool(run);

    if (gd_turn(run) <= gd_get_int(game, RIO_FACT_REINFORCE_AFTER))
        return;
    if (!gd_has(game, RIO_FACT_REINFORCING))
        gd_say(run, GD_LINE_EVENT,
               "From this turn on, the French dead and wounded return as reinforcements.");
    gd_set_flag(run, game, RIO_FACT_REINFORCING, TRUE);
    keep_officer_back(run, pool);
    while (pool->len > 0 && gd_is_running(run))
        bring_on_group(run, pool);
}

/* Rallying. */

/* A rally takes a whole turn, so those who fled in this one have not begun. */
static GPtrArray *ready_to_rally(GdRun *run)
{
    GPtrArray *ready = gd_list(run);
    GD_EACH (GdThing, figure, rio_fled(run))
        if (gd_get_int(figure, FACT_FELL) < gd_turn(run))
            g_ptr_array_add(ready, figure);
    return ready;
}

/* Why the Colonel cannot replace an officer now, as a label; NULL if he can. */
static const char *colonel_objection(GdRun *run)
{
    const GdThing *colonel = able_colonel(run);

    if (!colonel)
        return N_("There is no officer to rally them, and the Colonel can no longer replace one.");
    if (!rio_has_order(colonel->parent, "rally"))
        return N_("There is no officer to rally them. The Colonel can replace one only under a "
                  "rally order.");
    if (gd_has(colonel->parent, RIO_FACT_RALLIED))
        return N_("There is no officer to rally them, and the Colonel has spent his turn on "
                  "another rally.");
    return NULL;
}

static gboolean can_find_officer(GdRun *run)
{
    return take_officer(ready_to_rally(run)) ||
           (!colonel_objection(run) && take_officer(rio_pool(run)));
}

/* The man whose place he takes goes to the pool, so that the figures on the table stay as many. */
static void replace_officer(GdRun *run, GdThing *unit)
{
    GdThing *officer = take_officer(rio_pool(run));
    const GdThing *colonel = rio_commander(run, TRUE);
    const char *objection = colonel_objection(run);
    const GPtrArray *men = rio_able(run, unit, NULL);

    if (!officer || men->len == 0) {
        gd_refuse(run, "There is no officer to rally them, and none among the dead to bring back.");
        return;
    }
    if (objection)
        gd_warn(run, "%s", gd_label_phrase(run, objection));
    GdThing *man = men->pdata[men->len - 1];
    gd_set_text(run, man, FACT_STATUS, gd_is(officer, FACT_STATUS, "dead") ? "dead" : "wounded");
    gd_set_int(run, man, FACT_FELL, gd_turn(run));
    leave_pool(run, officer, unit);
    if (colonel)
        gd_set_flag(run, colonel->parent, RIO_FACT_RALLIED, TRUE);
    gd_say(run, GD_LINE_EVENT, "The Colonel brings back an officer for %s.", gd_title(run, unit));
    gd_say(run, GD_LINE_TABLE, "Swap one of its men for an officer from the dead.");
}

/* The figures that the GM named, or else all who are ready, those of `unit` first. */
static GPtrArray *choose_fled(GdRun *run, const GdThing *unit)
{
    const GPtrArray *named = gd_in_things(run, "figures");
    const GPtrArray *from = named->len ? named : ready_to_rally(run);
    GPtrArray *chosen = gd_list(run);
    gboolean too_soon = FALSE;
    int own = 0;

    if (from->len == 0 && (!unit || !gd_has(unit, RIO_FACT_SHAKEN) || gd_turn(run) == 0))
        from = rio_fled(run);
    gd_blame(run, "figures");
    GD_EACH (GdThing, figure, from) {
        if (!rio_is_french(figure) || !gd_is(figure, FACT_STATUS, "fled"))
            gd_refuse(run, "%s has not fled.", rio_name(run, figure));
        too_soon |= gd_get_int(figure, FACT_FELL) >= gd_turn(run);
        if (!g_ptr_array_find(chosen, figure, NULL))
            g_ptr_array_insert(chosen, rio_home(figure) == unit ? own++ : -1, figure);
    }
    if (too_soon)
        gd_warn_order(run, "A rally takes a whole turn, and these figures fled only in this one.");
    return chosen;
}

static void rally_on(GdRun *run, GdThing *unit, GPtrArray *fled)
{
    int most = gd_number(run, "group-figures");
    int size = gd_in_given(run, "size") ? gd_in_int(run, "size") : most;
    int before = gd_unit_figures(unit);
    GdThing *officer =
        rio_count(unit, rio_is_officer) == 0 && before < size ? take_officer(fled) : NULL;

    gd_blame(run, "size");
    if (size > most)
        gd_warn(run, "A rallied group has at most %s.", rio_figures(run, most));
    if (officer)
        rio_transfer(run, officer, unit);
    /* A spare officer is of more use at the head of another group. */
    while (!gd_in_given(run, "figures") && take_officer(fled))
        continue;
    fill(run, unit, fled, size, rio_transfer);
    gd_blame(run, "figures");
    if (gd_in_given(run, "figures") && fled->len > 0)
        gd_refuse(run, "A rallied group has at most %s.", rio_figures(run, size));
    if (gd_unit_figures(unit) == before && !gd_has(unit, RIO_FACT_SHAKEN))
        gd_refuse(run, "No fled figure can join %s.", gd_title(run, unit));
    if (rio_count(unit, rio_is_officer) == 0)
        replace_officer(run, unit);
    gd_set_flag(run, unit, RIO_FACT_RALLIED, TRUE);
    gd_unset(run, unit, RIO_FACT_SHAKEN);
    gd_say(run, GD_LINE_RESULT, "%s is in good order, with %s.", gd_title(run, unit),
           rio_figures(run, gd_unit_figures(unit)));
    if (gd_unit_figures(unit) > before)
        gd_say(run, GD_LINE_TABLE, "Bring %s from the rear to %s.",
               rio_figures(run, gd_unit_figures(unit) - before), gd_title(run, unit));
}

static void form_group(GdRun *run)
{
    GPtrArray *fled = choose_fled(run, NULL);

    if (fled->len == 0) {
        gd_refuse(run, "No French figure has fled.");
        return;
    }
    GdThing *unit = rio_new_group(run, rio_home(fled->pdata[0]), "rallied", N_("Rallied group"));
    if (unit)
        rally_on(run, unit, fled);
}

static void run_reform(GdRun *run)
{
    gd_say(run, GD_LINE_HEAD, "Fled figures rally into a new group.");
    rio_require_phase(run, "rally");
    form_group(run);
}

/* The Colonel's own group stays as it is: his rally forms a new one. */
static gboolean is_colonels(GdRun *run, const GdThing *unit)
{
    const GdThing *colonel = rio_commander(run, TRUE);
    return colonel && colonel->parent == unit && !gd_has(unit, FACT_TEMPORARY);
}

static void run_rally(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const char *title = gd_title(run, unit);

    gd_say(run, GD_LINE_HEAD, "%s rallies.", title);
    gd_blame(run, "unit");
    if (!rio_is_french(unit))
        gd_refuse(run, "Only the French rally.");
    rio_require_phase(run, "rally");
    gd_require_in_play(run, "unit");
    if (gd_has(unit, RIO_FACT_RALLIED))
        gd_warn_order(run, "%s has rallied already in this turn.", title);
    if (!rio_has_order(unit, "rally"))
        gd_warn(run, "%s has no rally order.", title);
    if (is_colonels(run, unit))
        form_group(run);
    else
        rally_on(run, unit, choose_fled(run, unit));
    gd_set_flag(run, unit, RIO_FACT_RALLIED, TRUE);
}

gboolean rio_may_reform(GdRun *run)
{
    return gd_in_phase(run, "rally") && ready_to_rally(run)->len > 0 && can_find_officer(run);
}

gboolean rio_awaits_rally(GdRun *run, const GdThing *unit)
{
    if (!gd_in_phase(run, "rally") || !rio_has_order(unit, "rally") || !rio_is_french(unit) ||
        !gd_unit_in_play(unit) || gd_has(unit, RIO_FACT_RALLIED))
        return FALSE;
    if (is_colonels(run, unit))
        return rio_may_reform(run);
    if (gd_has(unit, RIO_FACT_SHAKEN))
        return rio_count(unit, rio_is_officer) > 0 || can_find_officer(run);
    GPtrArray *men = ready_to_rally(run);
    while (take_officer(men))
        continue;
    return men->len > 0 && gd_unit_figures(unit) < gd_number(run, "group-figures");
}

/* Horses. */

static gboolean is_unhorsed(const GdThing *figure)
{
    return gd_has(figure, RIO_FACT_UNHORSED);
}

static void catch_horse(GdRun *run, GdThing *figure, gboolean rides)
{
    const char *name = rio_name(run, figure);
    int need = gd_number(run, rio_is_character(figure) ? "remount-need-named" : "remount-need");
    const char *label = gd_phrase(run, "%s tries for a horse on %d+", name, need);

    if (gd_roll(
            run,
            &(GdDice){
                .label = label, .count = 1, .reading = GD_READ_COUNT, .low = need, .whose = figure})
            .value == 0) {
        gd_say(run, GD_LINE_RESULT, "%s stays on foot.", name);
        return;
    }
    gd_unset(run, figure, RIO_FACT_UNHORSED);
    gd_set_flag(run, figure, RIO_FACT_MOUNTED, rides);
    gd_say(run, GD_LINE_RESULT, "%s catches a horse.", name);
    gd_say(run, GD_LINE_TABLE, "Give %s his horse back.", name);
}

void rio_catch_horses(GdRun *run)
{
    GD_EACH (GdThing, unit, rio_units(run, FALSE)) {
        gboolean rides = !rio_is_dismounted(unit);
        if (!gd_unit_in_play(unit))
            continue;
        GD_EACH (GdThing, figure, rio_able(run, unit, is_unhorsed))
            catch_horse(run, figure, rides);
    }
}

static gboolean offers_rally(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit ? rio_awaits_rally(run, unit) : rio_may_reform(run);
}

static gboolean has_fled(GdRun *run, const GdInput *input, const GdThing *figure)
{
    return rio_is_french(figure) && gd_is(figure, FACT_STATUS, "fled") && rio_counts(figure);
}

static gboolean is_french_in_play(GdRun *run, const GdInput *input, const GdThing *unit)
{
    return rio_is_french(unit) && gd_unit_in_play(unit);
}

static const GdInput rally_inputs[] = {
    {.id = "unit",
     .label = N_("Unit"),
     .type = GD_INPUT_THING,
     .required = TRUE,
     .accepts = is_french_in_play},
    {.id = "size",
     .label = N_("Up to"),
     .help = N_("The figures it is to have. Leave empty for as many as the rules allow."),
     .type = GD_INPUT_NUMBER,
     .min = 1,
     .max = 100,
     .likely_max = 12},
    {.id = "figures",
     .label = N_("Figures"),
     .help = N_("Leave empty to take the fled in roster order."),
     .type = GD_INPUT_THINGS,
     .kinds = GD_KIND_BIT(GD_KIND_FIGURE),
     .accepts = has_fled},
    {NULL},
};

const GdProcedure rio_rally_procedures[] = {
    {.id = "rally",
     .label = N_("Rally"),
     .help = N_("A unit under a rally order takes in fled figures, and an officer if it has none."),
     .key = "r",
     .inputs = rally_inputs,
     .weight = 30,
     .run = run_rally,
     .offered = offers_rally},
    {.id = "reform",
     .label = N_("Rally a new group"),
     .help = N_("Fled figures of any units form a new group under a fled officer, or one whom the "
                "Colonel brings back."),
     .key = "w",
     .inputs = rally_inputs + 1,
     .weight = 20,
     .run = run_reform,
     .offered = offers_rally},
    {NULL},
};
