#include "objectives.h"

static int compare_secrecy(gconstpointer a, gconstpointer b)
{
    return gd_has(*(GdThing *const *)a, FACT_AUDIENCE) -
           gd_has(*(GdThing *const *)b, FACT_AUDIENCE);
}

GPtrArray *gd_objectives(const GdState *state)
{
    GPtrArray *objectives = gd_records(state, GD_OBJECTIVE);
    g_ptr_array_sort(objectives, compare_secrecy);
    return objectives;
}

static GdThing *side_in(const GdThing *objective, const char *key)
{
    GdThing *side = gd_state_find(objective->state, gd_get_text(objective, key));
    return side && side->kind == GD_KIND_SIDE ? side : NULL;
}

GdThing *gd_objective_holder(const GdThing *objective)
{
    return side_in(objective, FACT_OBJECTIVE_HOLDER);
}

GdThing *gd_objective_owner(const GdThing *objective)
{
    return side_in(objective, FACT_OBJECTIVE_OWNER);
}

int gd_objective_worth(const GdThing *objective, const GdThing *side)
{
    gboolean may_score =
        !gd_has(objective, FACT_OBJECTIVE_OWNER) || gd_objective_owner(objective) == side;
    if (!side || !may_score || gd_objective_holder(objective) != side)
        return 0;
    return gd_get_int(objective, FACT_OBJECTIVE_POINTS);
}

gboolean gd_objective_owes(const GdThing *objective, int turn)
{
    return gd_has(objective, FACT_OBJECTIVE_EACH_TURN) && gd_get_int(objective, FACT_CAME) != turn;
}

static char *earned_key(const GdThing *side)
{
    return g_strconcat(FACT_OBJECTIVE_EARNED_PREFIX, side->id, NULL);
}

int gd_objective_earned(const GdThing *objective, const GdThing *side)
{
    g_autofree char *key = earned_key(side);
    return gd_get_int(objective, key);
}

char *gd_points_text(int points)
{
    if (points < 0)
        return gd_msg("%d points", points);
    return gd_msg_count("%d point", "%d points", points);
}

char *gd_objective_terms(const GdThing *objective)
{
    g_autofree char *points = gd_points_text(gd_get_int(objective, FACT_OBJECTIVE_POINTS));
    g_autofree char *terms = gd_has(objective, FACT_OBJECTIVE_EACH_TURN)
                                 ? gd_msg("%s each turn", points)
                                 : gd_msg("%s at the end", points);
    if (!gd_objective_owner(objective))
        return g_steal_pointer(&terms);
    g_autofree char *owner = gd_thing_title(gd_objective_owner(objective));
    if (gd_has(objective, FACT_AUDIENCE))
        return gd_msg("%s, a secret of %s", terms, owner);
    return gd_msg("%s, for %s only", terms, owner);
}

static const char *id_of(const GdThing *side)
{
    return side ? side->id : NULL;
}

/* The lines from here on are for those who know of it. Returns the audience until now. */
static const char *tell_those_who_know(GdRun *run, const GdThing *objective)
{
    return gd_audience(run, gd_get_text(objective, FACT_AUDIENCE));
}

GdThing *gd_objective_add(GdRun *run, const GdObjective *objective, GError **error)
{
    if (objective->points < 1 || objective->points > GD_MAX_POINTS) {
        gd_fail(error, _("An objective is worth 1 to %d points."), GD_MAX_POINTS);
        return NULL;
    }
    const char *audience = objective->secret ? id_of(objective->owner) : NULL;
    GdThing *record = gd_record_add_named(run, GD_OBJECTIVE, objective->name, audience, error);
    gd_set_int(run, record, FACT_OBJECTIVE_POINTS, objective->points);
    gd_set_flag(run, record, FACT_OBJECTIVE_EACH_TURN, objective->each_turn);
    gd_set_text(run, record, FACT_OBJECTIVE_OWNER, id_of(objective->owner));
    gd_set_flag(run, record, FACT_OBJECTIVE_SECRET, audience != NULL);
    gd_set_text(run, record, FACT_OBJECTIVE_HOLDER, id_of(objective->holder));
    gd_set_text(run, record, FACT_OBJECTIVE_FIRST_HOLDER, id_of(objective->holder));
    return record;
}

void gd_objectives_pay(GdRun *run, int turn)
{
    GD_EACH (GdThing, objective, gd_run_records(run, GD_OBJECTIVE)) {
        const GdThing *holder = gd_objective_holder(objective);
        int points = gd_objective_worth(objective, holder);
        if (points == 0 || !gd_objective_owes(objective, turn))
            continue;
        gd_set_int(run, objective, FACT_CAME, turn);
        g_autofree char *key = earned_key(holder);
        gd_tally(run, objective, key, MIN(points, GD_MAX_FACT - gd_get_int(objective, key)));
        const char *audience = tell_those_who_know(run, objective);
        gd_say(run, GD_LINE_RESULT, "%s scores %s: %s.", gd_title(run, holder),
               gd_plural(run, "%d point", "%d points", points),
               gd_record_text(run, objective, FACT_NAME));
        gd_audience(run, audience);
    }
}

static void say_terms(GdRun *run, const GdThing *objective)
{
    tell_those_who_know(run, objective);
    gd_say(run, GD_LINE_HEAD, "Objective: %s, worth %s.", gd_record_text(run, objective, FACT_NAME),
           (char *)gd_keep(run, gd_objective_terms(objective), g_free));
}

static void add_objective(GdRun *run)
{
    GdObjective objective = {
        .name = gd_in_text(run, "name"),
        .points = gd_in_int(run, "points"),
        .each_turn = g_str_equal(gd_in_text(run, "scored"), "turn"),
        .owner = gd_in_thing(run, "for"),
        .secret = gd_in_int(run, "secret"),
    };
    GError *error = NULL;
    gd_blame(run, "name");
    const GdThing *record = gd_objective_add(run, &objective, &error);
    if (gd_passes(run, error))
        say_terms(run, record);
}

static void claim(GdRun *run)
{
    GdThing *objective = gd_in_record(run, GD_OBJECTIVE);
    const GdThing *side = gd_in_thing(run, "side");
    const GdThing *before = gd_objective_holder(objective);
    const char *name = gd_record_text(run, objective, FACT_NAME);
    gd_set_text(run, objective, FACT_OBJECTIVE_HOLDER, id_of(side));
    if (gd_is_preparing(gd_run_state(run)))
        gd_set_text(run, objective, FACT_OBJECTIVE_FIRST_HOLDER, id_of(side));

    tell_those_who_know(run, objective);
    if (!side)
        gd_say(run, GD_LINE_EVENT, "Nobody holds %s.", name);
    else if (side == before)
        gd_say(run, GD_LINE_RESULT, "%s still holds %s.", gd_title(run, side), name);
    else if (before)
        gd_say(run, GD_LINE_EVENT, "%s takes %s from %s.", gd_title(run, side), name,
               gd_title(run, before));
    else
        gd_say(run, GD_LINE_EVENT, "%s takes %s.", gd_title(run, side), name);
}

static void change_objective(GdRun *run)
{
    GdThing *objective = gd_in_record(run, GD_OBJECTIVE);
    gd_set_int(run, objective, FACT_OBJECTIVE_POINTS, gd_in_int(run, "points"));
    gd_set_flag(run, objective, FACT_OBJECTIVE_EACH_TURN,
                g_str_equal(gd_in_text(run, "scored"), "turn"));
    if (gd_in_int(run, "reveal"))
        gd_unset(run, objective, FACT_AUDIENCE);
    if (gd_in_int(run, "reveal") && gd_is_preparing(gd_run_state(run)))
        gd_unset(run, objective, FACT_OBJECTIVE_SECRET);
    say_terms(run, objective);
}

static void remove_objective(GdRun *run)
{
    GdThing *objective = gd_in_record(run, GD_OBJECTIVE);
    tell_those_who_know(run, objective);
    gd_say(run, GD_LINE_HEAD, "%s is no longer an objective.",
           gd_record_text(run, objective, FACT_NAME));
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE)) {
        int earned = gd_objective_earned(objective, side);
        if (earned > 0)
            gd_say(run, GD_LINE_RESULT, "%s loses what it had scored there: %s.",
                   gd_title(run, side), gd_plural(run, "%d point", "%d points", earned));
    }
    gd_record_remove(run, objective);
}

static const char *present_points(GdRun *run, const GdInput *input)
{
    const GdThing *objective = gd_in_record(run, GD_OBJECTIVE);
    return objective ? gd_format(run, "%d", gd_get_int(objective, FACT_OBJECTIVE_POINTS)) : NULL;
}

static const char *present_scoring(GdRun *run, const GdInput *input)
{
    return gd_has(gd_in_record(run, GD_OBJECTIVE), FACT_OBJECTIVE_EACH_TURN) ? "turn" : "end";
}

static gboolean has_owner(GdRun *run, const GdInput *input)
{
    return gd_in_given(run, "for");
}

static gboolean is_secret(GdRun *run, const GdInput *input)
{
    return gd_has(gd_in_record(run, GD_OBJECTIVE), FACT_AUDIENCE);
}

static const GdChoice scorings[] = {{"end", N_("At the end")}, {"turn", N_("Each turn")}, {NULL}};

#define OBJECTIVE_INPUT GD_RECORD_INPUT(GD_OBJECTIVE, N_("Objective"), TRUE)
#define POINTS_INPUT                                                                               \
    "points", N_("Points"), .type = GD_INPUT_NUMBER, .required = TRUE, .min = 1,                   \
                            .max = GD_MAX_POINTS
#define SCORED_INPUT "scored", N_("Scored"), .type = GD_INPUT_CHOICE, .choices = scorings

const GdProcedure gd_objective_procedures[] = {
    {
        .id = "add-objective",
        .label = N_("Add an objective"),
        .help = N_("A place or a task that is worth points to the side that holds it."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"name", N_("Name"), .type = GD_INPUT_TEXT, .required = TRUE},
                {POINTS_INPUT},
                {SCORED_INPUT, .fallback = "end"},
                {"for", N_("Only for"), N_("The only side that can score it"), GD_INPUT_THING,
                 .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
                {"secret", N_("Secret from the other sides"), .type = GD_INPUT_SWITCH,
                 .fallback = "yes", .applies = has_owner},
                {NULL},
            },
        .run = add_objective,
    },
    {
        .id = "claim",
        .label = N_("Claim an objective"),
        .help = N_("Say which side holds an objective now. With no side, nobody does."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                OBJECTIVE_INPUT,
                {"side", N_("Side"), .type = GD_INPUT_THING, .kinds = GD_KIND_BIT(GD_KIND_SIDE)},
                {NULL},
            },
        .run = claim,
        .offered = gd_record_offered,
    },
    {
        .id = "change-objective",
        .label = N_("Change an objective"),
        .help = N_("Change what an objective is worth from now on, or make a secret one known."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                OBJECTIVE_INPUT,
                {POINTS_INPUT, .suggest = present_points},
                {SCORED_INPUT, .suggest = present_scoring},
                {"reveal", N_("Make it known to all"), .type = GD_INPUT_SWITCH, .fallback = "no",
                 .applies = is_secret},
                {NULL},
            },
        .run = change_objective,
        .offered = gd_record_offered,
    },
    {
        .id = "remove-objective",
        .label = N_("Remove an objective"),
        .help = N_("Remove an objective, and the points that have been scored for it."),
        .group = GD_GROUP_GM,
        .inputs = (const GdInput[]){OBJECTIVE_INPUT, {NULL}},
        .run = remove_objective,
        .offered = gd_record_offered,
    },
    {NULL},
};
