/* What can be done in a game, in JSON, straight from the declarations. */
#include "describe.h"

static const char *const group_names[] = {"play", "gm", "roster", "campaign"};

static GPtrArray *units_offered(GdRun *probe, const GdProcedure *procedure)
{
    GPtrArray *units = gd_list(probe);
    if (!gd_procedure_subject(procedure))
        return units;
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(probe), GD_KIND_UNIT)) {
        if (gd_probe_offers(probe, procedure, unit))
            g_ptr_array_add(units, unit);
    }
    return units;
}

gboolean gd_probe_offers_any(GdRun *probe)
{
    const GdProcedure *procedure = gd_run_procedure(probe);
    return gd_probe_offers(probe, procedure, NULL) || units_offered(probe, procedure)->len > 0;
}

static void add_input(JsonBuilder *json, GdRun *probe, const GdInput *input)
{
    gd_json_string(json_builder_begin_object(json), "name", input->id);
    gd_json_string(json, "label", gd_label(input->label));
    gd_json_string(json, "help", input->help ? gd_label(input->help) : NULL);
    gd_json_string(json, "type", gd_input_type_name(input));
    gd_json_bool(json, "required", input->required);
    gd_json_string(json, "default", input->fallback);
    if (input->type == GD_INPUT_NUMBER) {
        gd_json_int(json, "min", input->min);
        gd_json_int(json, "max",
                    input->max >= input->min && (input->min || input->max) ? input->max
                                                                           : GD_MAX_NUMBER);
    } else if (input->type == GD_INPUT_CHOICE) {
        gd_json_begin_array(json, "choices");
        for (const GdChoice *choice = gd_probe_choices(probe, input); choice->id; choice++)
            json_builder_add_string_value(json, choice->id);
        json_builder_end_array(json);
    }
    json_builder_end_object(json);
}

static void add_procedure(JsonBuilder *json, GdRun *probe, const GdProcedure *procedure)
{
    gd_json_string(json_builder_begin_object(json), "id", procedure->id);
    gd_json_string(json, "label", gd_label(procedure->label));
    gd_json_string(json, "help", gd_label(procedure->help));
    gd_json_string(json, "group", group_names[procedure->group]);
    gd_json_string(json, "key", procedure->key);
    gd_json_bool(json, "offered", gd_probe_offers_any(probe));
    gd_json_begin_array(json, "offered_to");
    if (procedure->group == GD_GROUP_PLAY) {
        GD_EACH (GdThing, unit, units_offered(probe, procedure))
            json_builder_add_string_value(json, unit->id);
    }
    gd_json_begin_array(json_builder_end_array(json), "inputs");
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        add_input(json, probe, input);
    gd_json_begin_array(json_builder_end_array(json), "measures");
    for (const GdChoice *measure = procedure->measures; measure && measure->id; measure++)
        json_builder_add_string_value(json, measure->id);
    json_builder_end_object(json_builder_end_array(json));
}

void gd_json_procedures(JsonBuilder *json, const GdView *view)
{
    GdContext context = gd_view_context(view);
    gd_json_begin_array(json, "procedures");
    GD_EACH (GdProcedure, procedure, view->rules->procedures) {
        g_autoptr(GdCall) call = gd_call_new(procedure->id);
        g_autoptr(GdRun) probe = gd_probe_new(&context, call);
        add_procedure(json, probe, procedure);
    }
    json_builder_end_array(json);
}
