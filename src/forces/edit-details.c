/* What a scenario says about itself, and its options. */
#include "edits.h"
#include "setup.h"

/* An input given as nothing clears its fact. */
static gboolean set_if_given(GdRun *run, const char *input, GdThing *thing, const char *key)
{
    if (!gd_call_get(gd_run_call(run), input))
        return FALSE;
    gd_set_text(run, thing, key, gd_edit_words(run, input));
    return TRUE;
}

void gd_edit_describe(GdRun *run)
{
    const char *changed = NULL;
    for (const GdInput *input = gd_run_procedure(run)->inputs; input->id; input++)
        if (set_if_given(run, input->id, gd_run_game(run), input->data))
            changed = gd_join(run, changed, gd_label_phrase(run, input->label));
    gd_blame(run, "title");
    if (!gd_has(gd_run_game(run), FACT_NAME))
        gd_refuse(run, "A title is needed.");
    if (!changed)
        gd_refuse(run, "Nothing to change was given.");
    else
        gd_say(run, GD_LINE_HEAD, "Changed in the scenario: %s.", changed);
}

void gd_edit_brief(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    gd_set_text(run, side, FACT_BRIEFING, gd_edit_words(run, "text"));
    gd_audience(run, side->id);
    gd_say(run, GD_LINE_HEAD, "A new secret briefing for %s.", gd_title(run, side));
}

static const char *describe_setting(GdRun *run, const GdOption *option, const char *value)
{
    const GdChoice *choice =
        option->type == GD_OPTION_CHOICE ? gd_choice_find(option->choices, value) : NULL;
    if (option->type == GD_OPTION_SWITCH)
        return gd_label_phrase(run, g_str_equal(value, "yes") ? N_("yes") : N_("no"));
    return choice ? gd_label_phrase(run, choice->label) : value;
}

void gd_edit_options(GdRun *run)
{
    const GdCall *call = gd_run_call(run);
    if (call->names->len == 0)
        gd_refuse(run, "Nothing to change was given.");
    for (guint i = 0; i < call->names->len && gd_is_running(run); i++) {
        const char *id = call->names->pdata[i];
        const GdOption *option = gd_rules_option(gd_run_rules(run), id);
        gd_blame(run, id);
        gd_setup_option(run, NULL, id, call->values->pdata[i]);
        if (option)
            gd_say(run, GD_LINE_HEAD, "Option “%s”: %s.", gd_label_phrase(run, option->label),
                   describe_setting(run, option, gd_setting(run, option->id)));
    }
}
