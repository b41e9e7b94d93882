#include "values-form.h"

#include "correct.h"
#include "own-rules.h"

typedef struct {
    GdValuesForm *form;
    const GdView *view;
    const GPtrArray *things;
    const GdThing *first;
} Builder;

static GdValuesForm *form_new(const GdRules *rules, const char *procedure)
{
    GdValuesForm *form = g_new(GdValuesForm, 1);
    const char *id = gd_rules_builtin(rules, procedure);
    *form = (GdValuesForm){
        .procedure = {id, "", .group = GD_GROUP_GM},
        .values = gd_call_new(id),
        .inputs = g_array_new(TRUE, TRUE, sizeof(GdInput)),
        .choices = g_array_new(TRUE, TRUE, sizeof(GdChoice)),
    };
    return form;
}

static GdValuesForm *finish(GdValuesForm *form)
{
    form->procedure.inputs = (const GdInput *)(gpointer)form->inputs->data;
    return form;
}

void gd_values_form_free(GdValuesForm *form)
{
    if (!form)
        return;
    gd_call_free(form->values);
    g_array_unref(form->inputs);
    g_array_unref(form->choices);
    g_free(form->subjects);
    g_free(form);
}

/* As it would be typed. The input's `data` is its GdField, if it is one. */
static char *spell(const GdThing *thing, const GdInput *input)
{
    const GdField *field = input->data;
    const char *key = field ? field->key : input->id;
    if (input->type == GD_INPUT_SWITCH) {
        gboolean on = gd_has(thing, key) || (field && gd_field_count(field, thing) > 0);
        return g_strdup(on ? "yes" : "no");
    }
    if (field && field->items && gd_has(thing, key)) {
        g_autofree char *text = gd_field_describe(field, gd_get(thing, key));
        return gd_text_render(text);
    }
    if (field)
        return gd_value_to_string(gd_get(thing, key));
    if (g_str_equal(key, GD_SET_FIGURES))
        return g_strdup_printf("%d", gd_unit_figures(thing));
    if (g_str_equal(key, GD_SET_BASE))
        return gd_value_to_string(gd_get(thing, FACT_BASE));
    if (g_str_equal(key, GD_SET_GENERAL))
        return gd_value_to_string(gd_get(thing, FACT_GENERAL));
    if (g_str_equal(key, GD_SET_BREAK_POINT))
        return gd_value_to_string(gd_get(thing, FACT_BREAK_POINT));
    if (gd_loss_find(key) >= 0)
        return g_strdup_printf("%d", gd_unit_away(thing, gd_loss_find(key)));
    if (g_str_equal(key, FACT_NAME))
        return gd_thing_name(thing);
    if (g_str_equal(key, FACT_STATUS) && gd_figure_is_able(thing))
        return g_strdup(gd_figure_conditions[0].id);
    return gd_value_to_string(gd_get(thing, key));
}

static void add_input(const Builder *builder, GdInput input)
{
    static const GdChoice yes_or_no[] = {{"yes", N_("yes")}, {"no", N_("no")}, {NULL}};
    g_autofree char *value = spell(builder->first, &input);
    gboolean same = TRUE;
    for (guint i = 1; same && i < builder->things->len; i++) {
        g_autofree char *other = spell(builder->things->pdata[i], &input);
        same = g_str_equal(value, other);
    }
    /* A tick box could not show that they differ. */
    if (!same && input.type == GD_INPUT_SWITCH) {
        input.type = GD_INPUT_CHOICE;
        input.choices = yes_or_no;
    }
    g_array_append_val(builder->form->inputs, input);
    if (same && *value)
        gd_call_set(builder->form->values, input.id, value);
}

/* A thing has one value at most with choices: a unit's type, a figure's condition or the phase. */
static const GdChoice *list_choices(const Builder *builder)
{
    GArray *choices = builder->form->choices;
    if (builder->first->kind == GD_KIND_FIGURE)
        return gd_figure_conditions;
    if (builder->first->kind == GD_KIND_UNIT) {
        GD_EACH (GdUnitType, type, builder->view->rules->types)
            g_array_append_vals(choices, &(GdChoice){type->id, type->label}, 1);
    } else {
        GD_EACH (GdPhase, phase, builder->view->rules->phases)
            g_array_append_vals(choices, &(GdChoice){phase->id, phase->label}, 1);
    }
    return (const GdChoice *)(gpointer)choices->data;
}

/* Adds nothing if these things have no such value. */
static void add_property(const Builder *builder, const char *id)
{
    GdInput input;
    if (!gd_correct_describe(builder->view->rules, builder->first, id, &input))
        return;
    if (input.type == GD_INPUT_CHOICE)
        input.choices = list_choices(builder);
    if (g_str_equal(id, GD_SET_BREAK_POINT))
        input.help = N_("Leave it empty for the one that the rules give");
    add_input(builder, input);
}

static void add_field(const Builder *builder, const GdField *field)
{
    const GdView *view = builder->view;
    if (!gd_field_fits(field, builder->first) ||
        !gd_view_hears(view, gd_field_audience(view->rules, field, builder->first)))
        return;
    GdInput input = {field->id,
                     field->label,
                     field->help,
                     GD_INPUT_NUMBER,
                     .min = field->min,
                     .max = field->max,
                     .choices = field->choices,
                     .data = field};
    if (field->is_state)
        input.type = GD_INPUT_SWITCH;
    else if (field->choices)
        input.type = GD_INPUT_CHOICE;
    else if (field->form != GD_FIELD_PLAIN)
        input.type = GD_INPUT_TEXT;
    if (field->items && !input.help)
        input.help = N_("Their names, with commas between. A number says how many.");
    add_input(builder, input);
}

typedef enum { MAIN_STATS, STATES, OTHER_STATS, LEFT_OUT } Section;

static Section section_of(const GdField *field, const GdThing *thing)
{
    if (field->of != thing->kind && (!field->is_state || field->quiet))
        return LEFT_OUT; /* corrected figure by figure */
    if (field->is_state)
        return STATES;
    return gd_has(thing, field->key) && !field->quiet ? MAIN_STATS : OTHER_STATS;
}

static void add_section(const Builder *builder, Section section)
{
    GD_EACH (GdField, field, builder->view->rules->fields) {
        if (section_of(field, builder->first) == section)
            add_field(builder, field);
    }
}

/* Other rules base their units by type. */
static void add_base(const Builder *builder)
{
    if (gd_rules_are_any(builder->view->rules) || gd_has(builder->first, FACT_BASE))
        add_property(builder, GD_SET_BASE);
}

static void add_for_play(const Builder *builder)
{
    add_property(builder, GD_SET_FIGURES);
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        if (gd_unit_away(builder->first, loss) > 0)
            add_property(builder, gd_loss_kinds[loss].id);
    }
    add_property(builder, FACT_STATUS);
    add_property(builder, FACT_TURN);
    if (builder->view->rules->phases->len > 1)
        add_property(builder, FACT_PHASE);
    add_section(builder, MAIN_STATS);
    add_section(builder, STATES);
    add_property(builder, GD_SET_BREAK_POINT);
    add_property(builder, GD_SET_GENERAL);
    add_property(builder, FACT_OUT);
    if (gd_has(builder->first, FACT_CARD))
        add_property(builder, FACT_DRAWN);
    add_property(builder, FACT_NAME);
    add_property(builder, FACT_NOTES);
    add_base(builder);
    add_section(builder, OTHER_STATS);
}

static void add_for_preparing(const Builder *builder)
{
    gboolean alone = builder->things->len == 1;
    if (alone)
        add_property(builder, FACT_NAME);
    add_property(builder, GD_SET_FIGURES);
    add_base(builder);
    if (builder->view->rules->types->len > 0)
        add_property(builder, FACT_TYPE);
    if (alone)
        add_property(builder, FACT_NUMBER);
    if (alone && gd_has(builder->first, FACT_CARD))
        add_property(builder, FACT_CARD);
    add_property(builder, FACT_ROLE);
    add_property(builder, FACT_NOTES);
    add_property(builder, GD_SET_BREAK_POINT);
    GD_EACH (GdField, field, builder->view->rules->fields) {
        if (field->track && !gd_has(builder->first, field->key))
            continue; /* it is whole until the battle begins */
        if (field->lasts == GD_LASTS_BATTLE || !gd_state_is_draft(builder->view->state))
            add_field(builder, field);
    }
}

GdValuesForm *gd_values_form_of_things(const GdView *view, const GPtrArray *things, GdValuesUse use)
{
    g_return_val_if_fail(things->len > 0, NULL);
    Builder builder = {form_new(view->rules, "set"), view, things, things->pdata[0]};
    builder.form->subjects = gd_things_ids(things);
    if (use == GD_VALUES_IN_PLAY)
        add_for_play(&builder);
    else
        add_for_preparing(&builder);
    return finish(builder.form);
}

GdValuesForm *gd_values_form_of_options(const GdView *view)
{
    static const GdInputType types[] = {[GD_OPTION_SWITCH] = GD_INPUT_SWITCH,
                                        [GD_OPTION_CHOICE] = GD_INPUT_CHOICE,
                                        [GD_OPTION_NUMBER] = GD_INPUT_NUMBER};
    GdValuesForm *form = form_new(view->rules, "options");
    GD_EACH (GdOption, option, view->rules->options) {
        GdInput input = {option->id,
                         option->label,
                         option->help,
                         types[option->type],
                         .min = option->min,
                         .max = option->max,
                         .choices = option->choices};
        g_array_append_val(form->inputs, input);
        gd_call_set(form->values, option->id,
                    gd_rules_setting(view->rules, view->state, option->id));
    }
    return finish(form);
}

static const char *value_in(const GdCall *call, const GdInput *input)
{
    const char *value = gd_call_get(call, input->id);
    return value ? value : "";
}

GdCall *gd_values_form_changes(const GdValuesForm *form, const GdCall *before, const GdCall *after)
{
    g_autoptr(GdCall) changes = gd_call_new(form->procedure.id);
    gd_call_set(changes, "unit", form->subjects);
    guint unchanged = changes->names->len;
    for (const GdInput *input = form->procedure.inputs; input->id; input++) {
        if (!g_str_equal(value_in(before, input), value_in(after, input)))
            gd_call_set(changes, input->id, value_in(after, input));
    }
    return changes->names->len > unchanged ? g_steal_pointer(&changes) : NULL;
}
