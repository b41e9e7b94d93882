#include "autoplay.h"

#include "tool.h"

#define ATTEMPTS 40
#define MAX_QUESTIONS 200

typedef struct {
    GdGame *game;
    GdRandom *random;
    GdContext context;
} Player;

static int below(Player *player, int bound)
{
    return gd_random_below(player->random, bound);
}

/* The active unit mostly; otherwise the first that is offered, from a random place on. */
static const GdThing *pick_unit(Player *player, GdRun *probe, const GdProcedure *procedure)
{
    const GdThing *active = gd_active(probe);
    if (active && below(player, 8) > 0 && gd_probe_offers(probe, procedure, active))
        return active;
    const GPtrArray *units = gd_state_all(player->context.state, GD_KIND_UNIT);
    guint start = below(player, (int)units->len);
    for (guint i = 0; i < units->len; i++) {
        const GdThing *unit = units->pdata[(start + i) % units->len];
        if (gd_probe_offers(probe, procedure, unit))
            return unit;
    }
    return NULL;
}

/* From `min` to `likely_max` of them, as far as they go. */
static const char *some_of(Player *player, GdRun *probe, const GdInput *input,
                           const GPtrArray *things)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_copy((GPtrArray *)things, NULL, NULL);
    int count = input->min + below(player, MAX(input->likely_max - input->min, 0) + 1);
    while ((int)chosen->len > count)
        g_ptr_array_remove_index_fast(chosen, below(player, (int)chosen->len));
    return gd_keep(probe, gd_things_ids(chosen), g_free);
}

static const char *pick_value(Player *player, GdRun *probe, const GdInput *input)
{
    const GPtrArray *things;
    const GdChoice *choices;
    int count = 0;
    switch (input->type) {
    case GD_INPUT_THING:
    case GD_INPUT_THINGS:
        things = gd_probe_things(probe, input);
        if (things->len > 0 && input->type == GD_INPUT_THINGS && input->likely_max > 0)
            return some_of(player, probe, input, things);
        return things->len ? ((GdThing *)things->pdata[below(player, (int)things->len)])->id : NULL;
    case GD_INPUT_NUMBER:
        count = input->likely_max ? input->likely_max
                                  : CLAMP(input->max, input->min + 1, input->min + 12);
        return gd_format(probe, "%d", input->min + below(player, count - input->min + 1));
    case GD_INPUT_DISTANCE:
        count = 1 + below(player, input->likely_max ? input->likely_max : 24);
        return gd_keep(probe,
                       gd_distance_spell(GD_DISTANCE(count), gd_rules_scale(player->context.rules,
                                                                            player->context.state)),
                       g_free);
    case GD_INPUT_SWITCH:
        return below(player, 2) ? "yes" : "no";
    case GD_INPUT_CHOICE:
        choices = gd_probe_choices(probe, input);
        while (choices[count].id)
            count++;
        return choices[below(player, count)].id;
    default:
        return NULL;
    }
}

/* NULL if the rules do not offer it now. */
static GdCall *compose(Player *player, const GdProcedure *procedure)
{
    g_autoptr(GdCall) call = gd_call_new(procedure->id);
    g_autoptr(GdRun) first = gd_probe_new(&player->context, NULL);
    const GdInput *subject = gd_procedure_subject(procedure);
    const GdThing *unit = subject ? pick_unit(player, first, procedure) : NULL;
    if (!gd_probe_offers(first, procedure, unit))
        return NULL;
    gd_call_set(call, "unit", unit ? unit->id : NULL);

    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        if (input == subject || (!input->required && below(player, 4) > 0))
            continue;
        g_autoptr(GdRun) probe = gd_probe_new(&player->context, call);
        if (gd_probe_applies(probe, input))
            gd_call_set(call, input->id, pick_value(player, probe, input));
    }
    return g_steal_pointer(&call);
}

/* Answers each question as it comes. It never makes up a number: that would go in the GM's book. */
static gboolean rehearse(Player *player, GdCall *call)
{
    call->ask_answers = TRUE;
    for (int asked = 0; asked < MAX_QUESTIONS; asked++) {
        g_autoptr(GdOutcome) outcome = gd_game_try(player->game, call);
        if (outcome->verdict != GD_NEEDS) {
            call->ask_answers = FALSE;
            return outcome->verdict == GD_DONE;
        }
        const GdQuestion *question = &outcome->need->question;
        gboolean chooses = question->kind == GD_ASK_CHOICE && question->n_items > 0 &&
                           (!question->fallback || below(player, 3) == 0);
        gd_call_add_answer(call,
                           chooses ? question->items[below(player, question->n_items)].id : "-");
    }
    return FALSE;
}

static const GdProcedure *pick_procedure(Player *player, const GPtrArray *procedures)
{
    int total = 0;
    GD_EACH (GdProcedure, procedure, procedures)
        total += procedure->weight;
    int pick = below(player, total);
    GD_EACH (GdProcedure, procedure, procedures) {
        if ((pick -= procedure->weight) < 0)
            return procedure;
    }
    return NULL;
}

static GdCall *choose(Player *player)
{
    g_autoptr(GPtrArray) procedures =
        g_ptr_array_copy(player->context.rules->procedures, NULL, NULL);
    const GdProcedure *procedure;
    for (int i = 0; i < ATTEMPTS && (procedure = pick_procedure(player, procedures)); i++) {
        g_autoptr(GdCall) call = compose(player, procedure);
        if (!call)
            g_ptr_array_remove(procedures, (gpointer)procedure);
        else if (rehearse(player, call))
            return g_steal_pointer(&call);
    }
    /* Like a GM, it may move on though some have not acted. */
    GdCall *next = gd_call_new("next");
    next->force = !rehearse(player, next);
    next->ask_answers = FALSE;
    return next;
}

/* One step in three, something that a tool proposes and the game accepts. Otherwise NULL. */
static GdCall *improvise(Player *player)
{
    g_autoptr(GPtrArray) tools = g_ptr_array_new();
    GD_EACH (GdGmTool, tool, player->context.rules->tools) {
        if (tool->improvise)
            g_ptr_array_add(tools, tool);
    }
    if (tools->len == 0 || below(player, 3) > 0)
        return NULL;
    for (int i = 0; i < ATTEMPTS; i++) {
        const GdGmTool *tool = tools->pdata[below(player, (int)tools->len)];
        g_autoptr(GdRun) probe = gd_probe_new(&player->context, NULL);
        g_autoptr(GdCall) call = tool->improvise(probe, player->random);
        if (call && rehearse(player, call))
            return g_steal_pointer(&call);
    }
    return NULL;
}

static gboolean step(GdGame *game, GdRandom *random, gboolean improvises, GError **error)
{
    if (gd_state_is_over(gd_game_state(game)))
        return gd_fail(error, _("The battle is over."));
    Player player = {game, random, gd_game_context(game)};
    g_autoptr(GdCall) call = improvises ? improvise(&player) : NULL;
    if (!call)
        call = choose(&player);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    g_autofree char *cause = gd_text_render(outcome->message);
    return outcome->verdict == GD_DONE || gd_fail(error, "%s", cause);
}

gboolean gd_autoplay_step(GdGame *game, GdRandom *random, GError **error)
{
    return step(game, random, FALSE, error);
}

gboolean gd_autoplay_improvise(GdGame *game, GdRandom *random, GError **error)
{
    return step(game, random, TRUE, error);
}
