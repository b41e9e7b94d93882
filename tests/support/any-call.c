#include "any-call.h"

#include "support.h"

#define PICTURE "data/icons/48x48/apps/org.guidon.Guidon.png"

char *test_any_value(GdGame *game, const GdCall *call, const GdInput *input, GdRandom *random)
{
    GdContext context = gd_game_context(game);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    if (input->type == GD_INPUT_THING || input->type == GD_INPUT_THINGS) {
        const GPtrArray *things = gd_probe_things(probe, input);
        if (things->len == 0)
            things = gd_state_all(context.state, GD_KIND_UNIT);
        if (things->len == 0)
            return NULL;
        return g_strdup(((GdThing *)things->pdata[gd_random_below(random, (int)things->len)])->id);
    }
    if (input->type == GD_INPUT_CHOICE) {
        const GdChoice *choices = gd_probe_choices(probe, input);
        int count = 0;
        while (choices[count].id)
            count++;
        return count ? g_strdup(choices[gd_random_below(random, count)].id) : NULL;
    }
    if (input->type == GD_INPUT_SWITCH)
        return g_strdup(gd_random_below(random, 2) ? "yes" : "no");
    return g_strdup_printf("%d", input->min + gd_random_below(random, 4));
}

GdCall *test_any_call(GdGame *game, const GdProcedure *procedure, GdRandom *random)
{
    GdCall *call = gd_call_new(procedure->id);
    call->force = call->overrule = TRUE;
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        if (!input->required && gd_random_below(random, 3) > 0)
            continue;
        g_autofree char *value = test_any_value(game, call, input, random);
        gd_call_set(call, input->id, value);
    }
    return call;
}

GStrv test_tour_lines(void)
{
    g_autofree char *text = NULL;
    g_assert_true(
        g_file_get_contents(test_source("tests/support/tools-tour.txt"), &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GStrvBuilder) calls = g_strv_builder_new();
    for (char **line = lines; *line; line++)
        if (**line && **line != '#')
            g_strv_builder_add(calls, *line);
    return g_strv_builder_end(calls);
}

GdCall *test_tour_call(GdGame *game, const char *line)
{
    g_autoptr(GError) error = NULL;
    GdCall *call = gd_call_parse(line, &error);
    g_assert_no_error(error);
    call->force = call->overrule = TRUE;
    const GdProcedure *procedure = gd_rules_procedure(gd_game_rules(game), call->procedure);
    GdContext context = gd_game_context(game);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    for (const GdInput *input = procedure ? procedure->inputs : NULL; input && input->id; input++) {
        const char *value = gd_call_get(call, input->id);
        if (g_strcmp0(value, "LAST") == 0)
            gd_call_set_int(call, input->id, (int)gd_game_undo_entry(game));
        else if (g_strcmp0(value, "FIRST") == 0)
            gd_call_set(call, input->id, gd_probe_choices(probe, input)->id);
        else if (g_strcmp0(value, "PICTURE") == 0)
            gd_call_set(call, input->id, test_source(PICTURE));
    }
    return call;
}
