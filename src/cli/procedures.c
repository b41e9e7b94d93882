/* What can be done in a game, straight from the declarations. */
#include "command.h"

static const char *const group_names[] = {"play", "gm", "roster", "campaign"};

static GPtrArray *units_offered(GdRun *probe, const GdProcedure *procedure)
{
    GPtrArray *units = gd_list(probe);
    GD_EACH (GdThing, unit,
             gd_procedure_subject(procedure) ? gd_state_all(gd_run_state(probe), GD_KIND_UNIT)
                                             : NULL) {
        if (gd_probe_offers(probe, procedure, unit))
            g_ptr_array_add(units, unit);
    }
    return units;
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
    const GPtrArray *units = units_offered(probe, procedure);
    gd_json_string(json_builder_begin_object(json), "id", procedure->id);
    gd_json_string(json, "label", gd_label(procedure->label));
    gd_json_string(json, "help", gd_label(procedure->help));
    gd_json_string(json, "group", group_names[procedure->group]);
    gd_json_string(json, "key", procedure->key);
    gd_json_bool(json, "offered", units->len > 0 || gd_probe_offers(probe, procedure, NULL));
    gd_json_begin_array(json, "offered_to");
    GD_EACH (GdThing, unit, procedure->group == GD_GROUP_PLAY ? units : NULL)
        json_builder_add_string_value(json, unit->id);
    gd_json_begin_array(json_builder_end_array(json), "inputs");
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        add_input(json, probe, input);
    gd_json_begin_array(json_builder_end_array(json), "measures");
    for (const GdChoice *measure = procedure->measures; measure && measure->id; measure++)
        json_builder_add_string_value(json, measure->id);
    json_builder_end_object(json_builder_end_array(json));
}

static void print_input(GdRun *probe, const GdInput *input)
{
    g_autofree char *type = g_ascii_strup(gd_input_type_name(input), -1);
    gd_cli_print(" %s%s=", input->required ? "" : "[", input->id);
    const GdChoice *choices =
        input->type == GD_INPUT_CHOICE ? gd_probe_choices(probe, input) : NULL;
    for (const GdChoice *choice = choices; choice && choice->id; choice++)
        gd_cli_print("%s%s", choice == choices ? "" : "|", choice->id);
    if (!choices || !choices->id)
        gd_cli_print("%s", input->type == GD_INPUT_SWITCH ? "yes|no" : type);
    gd_cli_print("%s", input->required ? "" : "]");
}

static void print_procedure(GdRun *probe, const GdProcedure *procedure)
{
    gboolean offered =
        units_offered(probe, procedure)->len > 0 || gd_probe_offers(probe, procedure, NULL);
    gd_cli_print("%s %s", offered ? "*" : " ", procedure->id);
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        print_input(probe, input);
    gd_cli_print("%s\n      %s\n", procedure->open_inputs ? " NAME=VALUE..." : "",
                 gd_label(procedure->help ? procedure->help : procedure->label));
}

void gd_cli_list_procedures(GdGame *game)
{
    GdContext context = gd_game_context(game);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    gd_json_begin_array(json, "procedures");
    GD_EACH (GdProcedure, procedure, context.rules->procedures) {
        g_autoptr(GdCall) call = gd_call_new(procedure->id);
        g_autoptr(GdRun) probe = gd_probe_new(&context, call);
        if (gd_cli_wants_json())
            add_procedure(json, probe, procedure);
        else
            print_procedure(probe, procedure);
    }
    if (gd_cli_wants_json())
        gd_json_print(json_builder_end_object(json_builder_end_array(json)));
    else
        gd_cli_print("\n%s\n", _("* The rules allow it now."));
}
