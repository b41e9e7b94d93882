#include "call-time.h"

#include "clock.h"
#include "objectives.h"
#include "score.h"

/* For the GM alone, since the totals hold secret objectives. Others have the victory panel's. */
static void say_scores(GdRun *run)
{
    g_autoptr(GArray) scores = gd_scores(gd_run_state(run));
    const char *before = gd_audience(run, GD_AUDIENCE_GM);
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        g_autofree char *total = gd_points_text(score->total);
        g_autofree char *parts = gd_score_describe(score);
        if (*parts)
            gd_say(run, GD_LINE_RESULT, "%s has %s: %s.", gd_title(run, score->side), total, parts);
        else
            gd_say(run, GD_LINE_RESULT, "%s has %s.", gd_title(run, score->side), total);
    }
    gd_audience(run, before);
}

static void end(GdRun *run)
{
    const GdState *state = gd_run_state(run);
    if (gd_state_is_draft(state))
        gd_refuse(run, "This scenario is still being prepared. Start a game from it first.");
    if (gd_in_last_turn(state))
        gd_objectives_pay(run, gd_turn(run));
    gd_end_battle(run, gd_in_int(run, "draw") ? NULL : gd_in_thing(run, "winner"),
                  gd_state_is_over(state) ? gd_phrase(run, "The GM decides the result.")
                                          : gd_phrase(run, "The GM calls time."));
    if (gd_score_is_kept(state))
        say_scores(run);
}

static const char *suggest_leader(GdRun *run, const GdInput *input)
{
    const GdThing *leader = gd_score_leader(gd_run_state(run));
    return leader ? leader->id : NULL;
}

static gboolean has_leader(GdRun *run, const GdInput *input)
{
    return suggest_leader(run, input) != NULL;
}

const GdProcedure gd_call_time_procedures[] = {
    {
        .id = "end",
        .label = N_("Call time"),
        .help = N_("End the battle now, and name the winner if there is one."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"winner", N_("Winner"), .type = GD_INPUT_THING, .kinds = GD_KIND_BIT(GD_KIND_SIDE),
                 .suggest = suggest_leader},
                {"draw", N_("A draw, whatever the score"), .type = GD_INPUT_SWITCH,
                 .applies = has_leader},
                {NULL},
            },
        .run = end,
    },
    {NULL},
};
