/* An action's form on the page, and a request in words. Both come from its declaration. */
#include "cues.h"
#include "page.h"
#include "players.h"

static void add_choice(JsonBuilder *json, const char *id, char *label)
{
    gd_json_string(json_builder_begin_object(json), "id", id);
    gd_page_take_text(json, "label", label);
    json_builder_end_object(json);
}

static void add_choices(JsonBuilder *json, GdRun *probe, const GdInput *input)
{
    gd_json_begin_array(json, "choices");
    if (input->type == GD_INPUT_THING || input->type == GD_INPUT_THINGS) {
        GD_EACH (GdThing, thing, gd_probe_things(probe, input))
            add_choice(json, thing->id, gd_thing_title(thing));
    } else if (input->type == GD_INPUT_CHOICE) {
        for (const GdChoice *choice = gd_probe_choices(probe, input); choice->id; choice++)
            add_choice(json, choice->id, gd_msg_label(choice->label));
    } else if (input->type == GD_INPUT_DISTANCE) {
        const GArray *bands = gd_probe_bands(probe, input);
        for (guint i = 0; i < bands->len; i++) {
            const GdBand *band = &g_array_index(bands, GdBand, i);
            add_choice(json, band->typed, g_strdup(band->label));
        }
    }
    json_builder_end_array(json);
}

static void add_field(JsonBuilder *json, GdRun *probe, const GdInput *input, const char *value)
{
    static const char *const controls[] = {
        [GD_INPUT_THING] = "one",     [GD_INPUT_THINGS] = "several",
        [GD_INPUT_NUMBER] = "number", [GD_INPUT_DISTANCE] = "distance",
        [GD_INPUT_SWITCH] = "switch", [GD_INPUT_CHOICE] = "one",
        [GD_INPUT_TEXT] = "text",
    };
    gd_json_string(json_builder_begin_object(json), "id", input->id);
    gd_json_string(json, "label", gd_label(input->label));
    gd_json_string(json, "help", gd_label(input->help));
    gd_json_string(json, "control", controls[input->type]);
    gd_json_bool(json, "required", input->required);
    gboolean on = FALSE;
    if (input->type == GD_INPUT_SWITCH && gd_parse_switch(value, &on))
        value = on ? "yes" : "no";
    gd_json_string(json, "value", value ? value : "");
    if (input->type == GD_INPUT_DISTANCE) {
        GdScale scale = gd_rules_scale(gd_run_rules(probe), gd_run_state(probe));
        gd_json_string(json, "measure", gd_distance_unit(scale));
    }
    add_choices(json, probe, input);
    json_builder_end_object(json);
}

/* The first roll, as far as he knows the game, so that he can pick up the right number of dice. */
static void add_roll(JsonBuilder *json, const GdContext *context, GdCall *call)
{
    gd_call_set_asking(call, TRUE);
    g_autoptr(GdOutcome) outcome = gd_engine_run(context, call);
    if (outcome->verdict != GD_NEEDS || outcome->need->kind != GD_NEED_DICE)
        return;
    g_autofree char *words = gd_need_describe(outcome->need);
    gd_json_string(json, "roll", words);
}

gboolean gd_page_form(JsonBuilder *json, const GdView *view, const GdCall *given)
{
    const GdProcedure *procedure = gd_rules_procedure(view->rules, given->procedure);
    if (!gd_player_may_ask(view->rules, procedure))
        return FALSE;
    GdContext context = gd_view_context(view);
    g_autoptr(GdCall) so_far = gd_call_new(procedure->id);
    gd_json_begin_array(json, "fields");
    /* Each input's choices, and whether it applies, can depend on those before it. */
    for (const GdInput *input = procedure->inputs; input->id; input++) {
        g_autoptr(GdRun) probe = gd_probe_new(&context, so_far);
        if (!gd_probe_applies(probe, input))
            continue;
        const char *value = gd_call_get(given, input->id);
        if (!value)
            value = gd_probe_likely(probe, input);
        if (input != gd_procedure_subject(procedure))
            add_field(json, probe, input, value);
        gd_call_set(so_far, input->id, value && *value ? value : NULL);
    }
    add_roll(json_builder_end_array(json), &context, so_far);
    return TRUE;
}

static char *describe_message(const GdView *view, const GdCall *call)
{
    const char *to = gd_call_get(call, "to");
    const GdThing *reader = to ? gd_state_find(view->state, to) : NULL;
    g_autofree char *name = reader ? gd_thing_name(reader) : g_strdup(to);
    if (!to)
        return g_strdup_printf(_("To the game master: %s"), gd_call_get(call, "text"));
    return g_strdup_printf(_("By courier to %s: %s"), name, gd_call_get(call, "text"));
}

static void append_input(GString *words, GdRun *probe, const GdInput *input, const char *typed)
{
    gboolean on = FALSE;
    if (input->type == GD_INPUT_SWITCH && gd_parse_switch(typed, &on) && on) {
        g_string_append_printf(words, " · %s", gd_label(input->label));
        return;
    }
    g_autofree char *spelt = gd_probe_spell(probe, input, typed, NULL);
    if (input == gd_procedure_subject(gd_run_procedure(probe)))
        g_string_append_printf(words, " · %s", spelt ? spelt : typed);
    else
        g_string_append_printf(words, " · %s %s", gd_label(input->label), spelt ? spelt : typed);
}

char *gd_request_describe(const GdView *view, const GdRequest *request)
{
    const GdCall *call = request->call;
    const GdProcedure *procedure = gd_rules_procedure(view->rules, call->procedure);
    if (gd_request_is_message(view->rules, request))
        return describe_message(view, call);
    if (!procedure)
        return g_strdup(call->procedure);

    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    GString *words = g_string_new(gd_label(procedure->label));
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        if (gd_call_get(call, input->id))
            append_input(words, probe, input, gd_call_get(call, input->id));
    }
    if (call->dice->len > 0)
        g_string_append_printf(words, " · %s", _("Dice"));
    GD_EACH (char, die, call->dice)
        g_string_append_printf(words, " %s", die);
    return g_string_free(words, FALSE);
}
