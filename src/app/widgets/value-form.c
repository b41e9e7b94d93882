#include "value-form.h"
#include "forces.h"

struct GdValueForm {
    GdForm *form;
    GdProcedure procedure;
    GArray *inputs;
    GArray *types; /* GdChoice */
    GdCall *shown;
    char *subjects; /* or NULL */
};

char *gd_join_ids(const GPtrArray *things)
{
    GString *ids = g_string_new(NULL);
    GD_EACH (GdThing, thing, things)
        g_string_append_printf(ids, "%s%s", ids->len ? "," : "", thing->id);
    return g_string_free(ids, FALSE);
}

static GdValueForm *begin(GdForm *form, const char *procedure)
{
    GdValueForm *self = g_new(GdValueForm, 1);
    *self = (GdValueForm){form,
                          {procedure, "", .group = GD_GROUP_GM},
                          g_array_new(TRUE, TRUE, sizeof(GdInput)),
                          g_array_new(TRUE, TRUE, sizeof(GdChoice)),
                          gd_call_new(procedure)};
    return self;
}

/* What the form gives back untouched is the measure of change, however it spells a value. */
static GdValueForm *finish(GdValueForm *self)
{
    self->procedure.inputs = (const GdInput *)(gpointer)self->inputs->data;
    gd_form_set_procedure(self->form, &self->procedure, self->shown);
    gd_value_form_settle(self);
    return self;
}

void gd_value_form_free(GdValueForm *self)
{
    g_array_unref(self->inputs);
    g_array_unref(self->types);
    gd_call_free(self->shown);
    g_free(self->subjects);
    g_free(self);
}

static char *spell(const GdThing *thing, const GdInput *input)
{
    if (input->type == GD_INPUT_SWITCH)
        return g_strdup(gd_has(thing, input->id) ? "yes" : "no");
    if (g_str_equal(input->id, "figures"))
        return g_strdup_printf("%d", gd_unit_figures(thing));
    if (g_str_equal(input->id, "name"))
        return gd_thing_name(thing);
    return gd_value_to_string(gd_get(thing, input->id));
}

static void add_shared(GdValueForm *self, const GPtrArray *things, GdInput input)
{
    static const GdChoice yes_or_no[] = {{"yes", N_("yes")}, {"no", N_("no")}, {NULL}};
    g_autofree char *first = spell(things->pdata[0], &input);
    gboolean same = TRUE;
    for (guint i = 1; same && i < things->len; i++) {
        g_autofree char *other = spell(things->pdata[i], &input);
        same = g_str_equal(first, other);
    }
    if (!same && input.type == GD_INPUT_SWITCH) {
        input.type = GD_INPUT_CHOICE;
        input.choices = yes_or_no;
    }
    g_array_append_val(self->inputs, input);
    gd_call_set(self->shown, input.id, same && *first ? first : NULL);
}

static void add_fields(GdValueForm *self, const GdRules *rules, const GPtrArray *things)
{
    const GdThing *first = things->pdata[0];
    GD_EACH (GdField, field, rules->fields) {
        GdInputType type = field->is_state                        ? GD_INPUT_SWITCH
                           : field->choices && field->choices->id ? GD_INPUT_CHOICE
                                                                  : GD_INPUT_NUMBER;
        if (gd_field_fits(field, first) &&
            (field->lasts == GD_LASTS_BATTLE || !gd_state_is_draft(first->state)))
            add_shared(self, things,
                       (GdInput){field->id, field->label, .type = type, .min = field->min,
                                 .max = field->max, .choices = field->choices});
    }
}

static void add_unit_inputs(GdValueForm *self, const GdRules *rules, const GPtrArray *things)
{
    GD_EACH (GdUnitType, type, rules->types) {
        GdChoice choice = {type->id, type->label};
        g_array_append_val(self->types, choice);
    }
    add_shared(self, things, (GdInput){"figures", N_("Figures"), .type = GD_INPUT_NUMBER});
    add_shared(self, things,
               (GdInput){"type", N_("Type"), .type = GD_INPUT_CHOICE,
                         .choices = (const GdChoice *)(gpointer)self->types->data});
    if (things->len == 1)
        add_shared(self, things, (GdInput){"number", N_("Number"), .type = GD_INPUT_NUMBER});
    if (things->len == 1 && gd_has(things->pdata[0], FACT_CARD))
        add_shared(self, things, (GdInput){"card", N_("Card"), .type = GD_INPUT_TEXT});
}

GdValueForm *gd_value_form_of_things(GdForm *form, const GdRules *rules, const GPtrArray *things)
{
    GdValueForm *self = begin(form, "set");
    GdKind kind = ((GdThing *)things->pdata[0])->kind;
    self->subjects = gd_join_ids(things);
    if (things->len == 1)
        add_shared(self, things, (GdInput){"name", N_("Name"), .type = GD_INPUT_TEXT});
    if (kind == GD_KIND_UNIT)
        add_unit_inputs(self, rules, things);
    if (kind == GD_KIND_FIGURE)
        add_shared(self, things, (GdInput){"role", N_("Role"), .type = GD_INPUT_TEXT});
    if (kind != GD_KIND_SIDE)
        add_shared(self, things, (GdInput){"notes", N_("Notes"), .type = GD_INPUT_TEXT});
    add_fields(self, rules, things);
    return finish(self);
}

GdValueForm *gd_value_form_of_options(GdForm *form, const GdView *view)
{
    static const GdInputType types[] = {[GD_OPTION_SWITCH] = GD_INPUT_SWITCH,
                                        [GD_OPTION_CHOICE] = GD_INPUT_CHOICE,
                                        [GD_OPTION_NUMBER] = GD_INPUT_NUMBER};
    GdValueForm *self = begin(form, "options");
    GD_EACH (GdOption, option, view->rules->options) {
        GdInput input = {option->id,
                         option->label,
                         option->help,
                         types[option->type],
                         .min = option->min,
                         .max = option->max,
                         .choices = option->choices};
        g_array_append_val(self->inputs, input);
        gd_call_set(self->shown, option->id,
                    gd_rules_setting(view->rules, view->state, option->id));
    }
    return finish(self);
}

GdCall *gd_value_form_changes(GdValueForm *self)
{
    g_autoptr(GdCall) now = gd_form_call(self->form);
    g_autoptr(GdCall) changes = gd_call_new(self->procedure.id);
    gd_call_set(changes, "unit", self->subjects);
    guint fixed = changes->names->len;
    for (const GdInput *input = self->procedure.inputs; now && input->id; input++) {
        const char *value = gd_call_get(now, input->id);
        if (g_strcmp0(value, gd_call_get(self->shown, input->id)) != 0)
            gd_call_set(changes, input->id, value ? value : "");
    }
    return changes->names->len > fixed ? g_steal_pointer(&changes) : NULL;
}

void gd_value_form_settle(GdValueForm *self)
{
    gd_call_free(self->shown);
    self->shown = gd_form_call(self->form);
}
