/* What can be done in a game, straight from the declarations. */
#include "command.h"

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
    gd_cli_print("%s %s", gd_probe_offers_any(probe) ? "*" : " ", procedure->id);
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        print_input(probe, input);
    gd_cli_print("%s\n      %s\n", procedure->open_inputs ? " NAME=VALUE..." : "",
                 gd_label(procedure->help ? procedure->help : procedure->label));
}

void gd_cli_list_procedures(const GdView *view)
{
    if (gd_cli_wants_json()) {
        g_autoptr(JsonBuilder) json = gd_json_new();
        gd_json_procedures(json, view);
        gd_cli_print_json(json);
        return;
    }
    GdContext context = gd_view_context(view);
    GD_EACH (GdProcedure, procedure, view->rules->procedures) {
        g_autoptr(GdCall) call = gd_call_new(procedure->id);
        g_autoptr(GdRun) probe = gd_probe_new(&context, call);
        print_procedure(probe, procedure);
    }
    gd_cli_print("\n%s\n", _("* The rules allow it now."));
}
