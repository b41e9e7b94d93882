/* Splitting and merging units and moving figures among them, in a battle or between two. Nobody
 * who moves is counted as a loss. */
#include "campaign-procedures.h"

#define UNIT_INPUT(name, words, test)                                                              \
    {                                                                                              \
        .id = (name), .label = (words), .type = GD_INPUT_THING, .required = TRUE,                  \
        .accepts = (test)                                                                          \
    }
#define NAMED_FIGURES_INPUT                                                                        \
    {                                                                                              \
        .id = "who", .label = N_("Named figures among them"), .type = GD_INPUT_THINGS,             \
        .kinds = GD_KIND_BIT(GD_KIND_FIGURE), .accepts = accepts_notable                           \
    }

static gboolean in_battle(const GdRun *run)
{
    return !gd_state_is_over(gd_run_state(run)) && !gd_state_is_draft(gd_run_state(run));
}

gboolean gd_regroup_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    if (!in_battle(run))
        return gd_campaign_is_between(gd_run_state(run));
    return !unit || (gd_unit_in_battle(unit) && gd_unit_figures(unit) > 0);
}

static gboolean accepts_unit(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return in_battle(run) ? gd_regroup_offered(run, NULL, thing) : gd_unit_is_enrolled(thing);
}

static gboolean accepts_comrade(GdRun *run, const GdInput *input, const GdThing *thing)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    return accepts_unit(run, input, thing) && thing != unit &&
           (!unit || gd_thing_side(unit) == gd_thing_side(thing));
}

static gboolean accepts_notable(GdRun *run, const GdInput *input, const GdThing *figure)
{
    return figure->parent == gd_in_thing(run, "unit") && gd_figure_is_able(figure) &&
           (gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE));
}

static gboolean require_moment(GdRun *run)
{
    return in_battle(run) || gd_require_between(run);
}

/* In a battle it is an event; between battles it goes into both service records. */
static void tell(GdRun *run, GdThing *first, GdThing *second, const char *text)
{
    if (in_battle(run)) {
        gd_say(run, GD_LINE_EVENT, "%s", text);
        return;
    }
    gd_announce(run, first, text);
    gd_ledger_deed(run, second, text);
}

static gboolean prepare_pair(GdRun *run, GdThing *unit, GdThing *other)
{
    if (!require_moment(run))
        return FALSE;
    if (!gd_value_equal(gd_get(unit, FACT_TYPE), gd_get(other, FACT_TYPE)))
        gd_warn(run, "%s and %s are of different types.", gd_title(run, unit),
                gd_title(run, other));
    if (in_battle(run) && !gd_value_equal(gd_get(unit, FACT_PLACE), gd_get(other, FACT_PLACE)))
        gd_warn(run, "%s is not on the table.",
                gd_title(run, gd_has(unit, FACT_PLACE) ? unit : other));
    gd_prepare_exchange(run, unit, other);
    return gd_is_running(run);
}

const GdInput gd_merge_inputs[] = {
    UNIT_INPUT("unit", N_("Unit"), accepts_unit),
    UNIT_INPUT("into", N_("Into"), accepts_comrade),
    {NULL},
};

void gd_merge_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit"), *into = gd_in_enrolled(run, "into");
    if (!unit || !into || !gd_require_comrades(run, unit, into, "into"))
        return;
    gd_say(run, GD_LINE_HEAD, "Merging %s into %s", gd_title(run, unit), gd_title(run, into));
    if (!prepare_pair(run, unit, into))
        return;
    tell(run, into, unit, gd_merge_units(run, unit, into));
}

static gboolean names_figures(const GdRun *run)
{
    const char *who = gd_call_get(gd_run_call(run), "who");
    return who && *who;
}

static const char *suggest_half(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    if (!unit || names_figures(run))
        return NULL;
    return gd_format(run, "%d", MAX(gd_unit_figures(unit) / 2, 1));
}

#define FIGURES_INPUT                                                                              \
    {                                                                                              \
        .id = "figures", .label = N_("Figures to detach"), .type = GD_INPUT_NUMBER, .min = 1,      \
        .max = GD_MAX_NUMBER, .suggest = suggest_half                                              \
    }

static int move_named(GdRun *run, const GdThing *from, GdThing *to)
{
    const GPtrArray *named = gd_in_things(run, "who");
    gd_blame(run, "who");
    GD_EACH (GdThing, figure, named) {
        if (figure->parent != from)
            gd_refuse(run, "%s is not in %s.", gd_title(run, figure), gd_title(run, from));
        else if (!gd_figure_is_able(figure))
            gd_refuse(run, "%s is out of the fight.", gd_title(run, figure));
        gd_move(run, figure, to);
        gd_unset(run, figure, FACT_HOME);
    }
    return (int)named->len;
}

/* Moves the figures that the inputs ask for, and leaves one at least. Returns how many. */
static int detach(GdRun *run, GdThing *from, GdThing *to)
{
    int had = gd_unit_figures(from), strength = gd_unit_strength(from);
    int named = move_named(run, from, to);
    int count = MAX(gd_in_int(run, "figures"), named);
    int moved = named + gd_move_rank_and_file(run, from, to, MIN(count, had - 1) - named);
    gd_blame(run, "figures");
    if (moved < count || count >= had)
        gd_refuse(run, "%s can spare %s at most.", gd_title(run, from),
                  gd_figures_text(run, CLAMP(moved, 0, MAX(had - 1, 0))));
    gd_follow_detachment(run, from, to, count, strength);
    return count;
}

const GdInput gd_split_inputs[] = {
    UNIT_INPUT("unit", N_("Unit"), accepts_unit),
    FIGURES_INPUT,
    {.id = "name", .label = N_("Name of the new unit"), .type = GD_INPUT_TEXT},
    NAMED_FIGURES_INPUT,
    {NULL},
};

void gd_split_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit");
    if (!unit)
        return;
    gd_say(run, GD_LINE_HEAD, "Splitting %s", gd_title(run, unit));
    GdThing *twin =
        require_moment(run) ? gd_add_detachment(run, unit, gd_in_text(run, "name")) : NULL;
    if (!twin)
        return;
    detach(run, unit, twin);
    tell(run, twin, unit, gd_detachment_text(run, twin, unit));
}

const GdInput gd_detach_inputs[] = {
    UNIT_INPUT("unit", N_("Unit"), accepts_unit),
    UNIT_INPUT("to", N_("Into"), accepts_comrade),
    FIGURES_INPUT,
    NAMED_FIGURES_INPUT,
    {NULL},
};

void gd_detach_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit"), *to = gd_in_enrolled(run, "to");
    if (!unit || !to || !gd_require_comrades(run, unit, to, "to"))
        return;
    gd_say(run, GD_LINE_HEAD, "Detaching figures from %s", gd_title(run, unit));
    if (!prepare_pair(run, unit, to))
        return;
    int count = detach(run, unit, to);
    tell(run, to, unit,
         gd_phrase(run, "%s is joined by %s from %s.", gd_title(run, to),
                   gd_figures_text(run, count), gd_title(run, unit)));
}

static gboolean accepts_other_side(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_thing_side(thing) != gd_thing_side(gd_in_thing(run, "unit"));
}

static const char *suggest_enemy(GdRun *run, const GdInput *input)
{
    const GPtrArray *sides = gd_state_all(gd_run_state(run), GD_KIND_SIDE);
    const GdThing *own = gd_thing_side(gd_in_thing(run, "unit"));
    if (!own || sides->len != 2)
        return NULL;
    return ((GdThing *)sides->pdata[sides->pdata[0] == own])->id;
}

const GdInput gd_change_sides_inputs[] = {
    {.id = "unit",
     .label = N_("Unit"),
     .type = GD_INPUT_THING,
     .required = TRUE,
     .kinds = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_COMMAND)},
    {.id = "to",
     .label = N_("Goes over to"),
     .type = GD_INPUT_THING,
     .required = TRUE,
     .kinds = GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_COMMAND),
     .accepts = accepts_other_side,
     .suggest = suggest_enemy},
    {NULL},
};

void gd_change_sides_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit"), *to = gd_in_thing(run, "to");
    if (!unit)
        return;
    gd_blame(run, "to");
    if (gd_thing_side(unit) == gd_thing_side(to))
        gd_refuse(run, "%s is on that side already.", gd_title(run, unit));
    gd_say(run, GD_LINE_EVENT, "%s goes over to %s.", gd_title(run, unit),
           gd_title(run, gd_thing_side(to)));
    g_autoptr(GdCall) move = gd_call_new(gd_rules_builtin(gd_run_rules(run), "move-to"));
    gd_call_set(move, "unit", unit->id);
    gd_call_set(move, "to", to->id);
    gd_run_nested(run, move);
}
