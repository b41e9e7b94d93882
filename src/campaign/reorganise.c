/* Between battles: disbanding units, and finding new leaders. */
#include "campaign-procedures.h"

#define UNIT_INPUT(name, words)                                                                    \
    {                                                                                              \
        .id = (name), .label = (words), .type = GD_INPUT_THING, .required = TRUE,                  \
        .accepts = gd_accepts_enrolled                                                             \
    }

gboolean gd_require_comrades(GdRun *run, const GdThing *unit, const GdThing *other,
                             const char *input)
{
    gd_blame(run, input);
    if (unit == other)
        return gd_refuse(run, "Name two different units.");
    if (gd_thing_side(unit) != gd_thing_side(other))
        return gd_refuse(run, "%s and %s are on different sides.", gd_title(run, unit),
                         gd_title(run, other));
    return TRUE;
}

const GdInput gd_disband_inputs[] = {
    UNIT_INPUT("unit", N_("Unit")),
    {NULL},
};

/* A named figure keeps his service record. */
static void discharge(GdRun *run, GdThing *figure)
{
    if (!gd_has(figure, FACT_NAME)) {
        gd_remove(run, figure);
        return;
    }
    if (figure->kind == GD_KIND_FIGURE)
        gd_figure_leave(run, figure, GD_LOSS_FLED, FALSE);
    gd_unset(run, figure, FACT_STATUS);
    gd_unset(run, figure, FACT_CAMPAIGN_RESTING);
}

void gd_disband_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit");
    if (!unit)
        return;
    gd_say(run, GD_LINE_HEAD, "Disbanding %s", gd_title(run, unit));
    if (!gd_require_between(run))
        return;
    int count = gd_unit_figures(unit) + gd_get_int(unit, FACT_CAMPAIGN_RESTING);
    GD_EACH (GdThing, record, gd_snapshot(run, gd_state_all(unit->state, GD_KIND_RECORD))) {
        if (gd_has(record, FACT_CAMPAIGN_RESTING) &&
            gd_unit_successor(gd_thing_home(record)) == unit) {
            discharge(run, record);
            count++;
        }
    }
    GD_EACH (GdThing, figure, gd_snapshot(run, gd_thing_children(unit)))
        discharge(run, figure);
    gd_set_int(run, unit, FACT_MEN, 0);
    gd_tally(run, unit, FACT_CAMPAIGN_DISCHARGED, count);
    gd_strike_off(run, unit);
    gd_announce(run, unit,
                gd_phrase(run, "%s is disbanded, with %s.", gd_title(run, unit),
                          gd_figures_text(run, count)));
}

static gboolean accepts_empty_post(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_unit_is_enrolled(thing) && gd_unit_is_leader(gd_run_rules(run), thing) &&
           gd_unit_figures(thing) == 0;
}

static gboolean accepts_own_figure(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return thing->parent == gd_in_thing(run, "unit") && gd_has(thing, FACT_NAME);
}

/* The role that the unit has lost, or else the first that its type has. */
static const char *suggest_role(GdRun *run, const GdInput *input)
{
    const GdThing *unit = gd_in_thing(run, "unit");
    const char *vacant = gd_get_text(unit, FACT_CAMPAIGN_VACANT);
    return vacant ? vacant : gd_node_get(gd_type_figure(run, unit, NULL), "role");
}

const GdInput gd_promote_inputs[] = {
    UNIT_INPUT("unit", N_("From unit")),
    {.id = "leader",
     .label = N_("In place of"),
     .help = N_("A fallen leader with a line of his own on the roster. Leave it empty to lead the "
                "same unit."),
     .type = GD_INPUT_THING,
     .accepts = accepts_empty_post},
    {.id = "name", .label = N_("His name"), .type = GD_INPUT_TEXT},
    {.id = "figure",
     .label = N_("Named figure"),
     .help = N_("Leave it empty for one of the rank and file."),
     .type = GD_INPUT_THING,
     .kinds = GD_KIND_BIT(GD_KIND_FIGURE),
     .accepts = accepts_own_figure},
    {.id = "role", .label = N_("Role"), .type = GD_INPUT_TEXT, .suggest = suggest_role},
    {NULL},
};

static GdThing *choose_candidate(GdRun *run, GdThing *unit)
{
    GdThing *named = gd_in_thing(run, "figure");
    if (named && named->parent != unit) {
        gd_blame(run, "figure");
        gd_refuse(run, "%s is not in %s.", gd_title(run, named), gd_title(run, unit));
        return NULL;
    }
    if (named)
        return named;
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        if (!gd_has(figure, FACT_NAME) && !gd_has(figure, FACT_ROLE))
            return figure;
    }
    if (gd_get_int(unit, FACT_MEN) > 0)
        return gd_single_out(run, unit, gd_format(run, "%s-leader", unit->id));
    gd_blame(run, "unit");
    gd_refuse(run, "%s has nobody to promote.", gd_title(run, unit));
    return NULL;
}

static void give_name(GdRun *run, GdThing *thing)
{
    const char *name = gd_in_text(run, "name");
    if (name && *name) {
        gd_set_text(run, thing, FACT_NAME, name);
        gd_unset(run, thing, FACT_SHIPPED);
    }
}

static void promote_to_post(GdRun *run, GdThing *unit, GdThing *figure, GdThing *post)
{
    const char *who = gd_title(run, figure), *fallen = gd_title(run, post);
    if (!gd_require_comrades(run, unit, post, "leader"))
        return;
    if (gd_unit_figures(post) > 0)
        gd_warn(run, "%s has not fallen.", fallen);
    if (gd_has(figure, FACT_NAME) || gd_has(figure, FACT_ROLE)) {
        gd_move(run, figure, post);
    } else {
        gd_remove(run, figure);
        gd_add_men(run, post, 1);
    }
    give_name(run, post);
    gd_unset(run, post, FACT_CAMPAIGN_EXPERIENCE);
    const char *text = gd_phrase(run, "%s is promoted in place of %s.", who, fallen);
    gd_announce(run, post, text);
    gd_ledger_deed(run, unit, text);
}

static void promote_in_unit(GdRun *run, GdThing *unit, GdThing *figure)
{
    const char *role = gd_in_text(run, "role");
    if (!role || !*role) {
        gd_blame(run, "leader");
        gd_refuse(run, "Say which leader he replaces, or give him a role.");
        return;
    }
    gboolean vacant = gd_is(unit, FACT_CAMPAIGN_VACANT, role);
    GD_EACH (GdThing, other, gd_thing_children(unit)) {
        if (!vacant && gd_is(other, FACT_ROLE, role)) {
            gd_warn(run, "%s has a figure in that role already.", gd_title(run, unit));
            break;
        }
    }
    give_name(run, figure);
    const char *text =
        gd_phrase(run, "%s is promoted to lead %s.", gd_title(run, figure), gd_title(run, unit));
    gd_give_role(run, figure, role);
    gd_announce(run, unit, text);
    if (gd_has(figure, FACT_NAME))
        gd_ledger_deed(run, figure, text);
}

void gd_promote_run(GdRun *run)
{
    GdThing *unit = gd_in_enrolled(run, "unit"), *post = gd_in_enrolled(run, "leader");
    if (!gd_is_running(run))
        return;
    gd_say(run, GD_LINE_HEAD, "Promotion in %s", gd_title(run, unit));
    GdThing *figure = gd_require_between(run) ? choose_candidate(run, unit) : NULL;
    if (figure && post)
        promote_to_post(run, unit, figure, post);
    else if (figure)
        promote_in_unit(run, unit, figure);
}
