/* A form made from the rules' stats and states, which ends in one `set` of those that changed. */
#include "form.h"
#include "panels.h"
#include "procedure-dialog.h"
#include "scroll-box.h"
#include "widgets.h"

#define MOST_FIGURES 60

struct _GdCorrection {
    GtkBox parent;
    GtkWidget *title, *form_box, *form, *figures, *apply;
    GdDesk *desk;
    GdProcedure procedure;
    GArray *inputs;
    GArray *choices; /* a figure's conditions, or the phases */
    char *id;
    GdCall *before; /* the values that the form started with */
};

G_DEFINE_FINAL_TYPE(GdCorrection, gd_correction, GTK_TYPE_BOX)

/* Takes the value. */
static void add_input(GdCorrection *self, GdInput input, char *value)
{
    g_array_append_val(self->inputs, input);
    gd_call_set(self->before, input.id, value);
    g_free(value);
}

static void add_field(GdCorrection *self, const GdField *field, const GdThing *thing)
{
    GdInput input = {field->id,       field->label,      field->help,
                     GD_INPUT_NUMBER, .min = field->min, .max = field->max};
    if (field->is_state) {
        input.type = GD_INPUT_SWITCH;
        add_input(
            self, input,
            g_strdup(gd_field_count(field, thing) || gd_has(thing, field->key) ? "yes" : "no"));
        return;
    }
    if (field->choices && field->choices->id) {
        input.type = GD_INPUT_CHOICE;
        input.choices = field->choices;
    }
    add_input(self, input, gd_value_to_string(gd_get(thing, field->key)));
}

typedef enum { MAIN_STATS, STATES, OTHER_STATS } Section;

static void add_fields(GdCorrection *self, const GdView *view, const GdThing *thing, Section wanted)
{
    GD_EACH (const GdField, field, view->rules->fields) {
        gboolean its = field->of == thing->kind ||
                       (field->is_state && !field->quiet && field->of == GD_KIND_FIGURE &&
                        thing->kind == GD_KIND_UNIT);
        Section section = field->is_state                              ? STATES
                          : gd_has(thing, field->key) && !field->quiet ? MAIN_STATS
                                                                       : OTHER_STATS;
        if (its && section == wanted &&
            gd_view_hears(view, gd_field_audience(view->rules, field, thing)))
            add_field(self, field, thing);
    }
}

/* One that every rule set has, unless these rules declare it as their own. */
static void add_shared(GdCorrection *self, const GdThing *thing, const char *id, const char *label,
                       GdInputType type)
{
    if (gd_rules_field(gd_desk_view(self->desk)->rules, id))
        return;
    GdInput input = {id, label, .type = type};
    add_input(self, input,
              type == GD_INPUT_SWITCH ? g_strdup(gd_has(thing, id) ? "yes" : "no")
                                      : gd_value_to_string(gd_get(thing, id)));
}

static void add_choice(GdCorrection *self, const char *id, const char *label, const char *value)
{
    GdInput input = {id, label, .type = GD_INPUT_CHOICE,
                     .choices = (const GdChoice *)self->choices->data};
    add_input(self, input, g_strdup(value));
}

static void add_counts(GdCorrection *self, const GdThing *unit)
{
    add_input(self, (GdInput){"figures", N_("Figures"), .type = GD_INPUT_NUMBER},
              g_strdup_printf("%d", gd_unit_figures(unit)));
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        GdInput input = {gd_loss_kinds[loss].id, gd_loss_kinds[loss].label,
                         .type = GD_INPUT_NUMBER};
        if (gd_unit_away(unit, loss) > 0)
            add_input(self, input, g_strdup_printf("%d", gd_unit_away(unit, loss)));
    }
}

static void add_condition(GdCorrection *self, const GdThing *figure)
{
    g_array_append_vals(self->choices, &(GdChoice){"able", N_("Able")}, 1);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        g_array_append_vals(self->choices,
                            &(GdChoice){gd_loss_kinds[loss].id, gd_loss_kinds[loss].label}, 1);
    add_choice(self, "status", N_("Condition"),
               gd_figure_is_able(figure) ? "able" : gd_get_text(figure, FACT_STATUS));
}

static void add_time(GdCorrection *self, const GdRules *rules, const GdThing *game)
{
    add_shared(self, game, "turn", N_("Turn"), GD_INPUT_NUMBER);
    GD_EACH (const GdPhase, phase, rules->phases)
        g_array_append_vals(self->choices, &(GdChoice){phase->id, phase->label}, 1);
    if (rules->phases->len > 1)
        add_choice(self, "phase", N_("Phase"), gd_get_text(game, FACT_PHASE));
}

static void declare_inputs(GdCorrection *self, const GdView *view, const GdThing *thing)
{
    g_array_set_size(self->inputs, 0);
    g_array_set_size(self->choices, 0);
    g_clear_pointer(&self->before, gd_call_free);
    self->before = gd_call_new(GD_BUILT_IN "set");
    if (thing->kind == GD_KIND_UNIT)
        add_counts(self, thing);
    else if (thing->kind == GD_KIND_FIGURE)
        add_condition(self, thing);
    else if (thing->kind == GD_KIND_GAME)
        add_time(self, view->rules, thing);
    add_fields(self, view, thing, MAIN_STATS);
    add_fields(self, view, thing, STATES);
    if (thing->kind == GD_KIND_UNIT)
        add_shared(self, thing, "out", N_("Out"), GD_INPUT_SWITCH);
    if (thing->kind == GD_KIND_UNIT && gd_has(thing, FACT_CARD))
        add_shared(self, thing, "drawn", N_("Card drawn"), GD_INPUT_SWITCH);
    add_input(self, (GdInput){"name", N_("Name"), .type = GD_INPUT_TEXT}, gd_thing_name(thing));
    add_fields(self, view, thing, OTHER_STATS);
    self->procedure = (GdProcedure){"set", .inputs = (const GdInput *)self->inputs->data};
}

static void on_figure_chosen(GtkWidget *widget, const char *name, GVariant *id)
{
    gd_correction_open(GD_CORRECTION(widget), g_variant_get_string(id, NULL));
}

static void list_figures(GtkMenuButton *button, gpointer data)
{
    GdCorrection *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    GdThing *unit = gd_state_find(gd_desk_view(self->desk)->state, self->id);
    GD_EACH (const GdThing, figure, gd_thing_children(unit)) {
        g_autofree char *name = gd_thing_name(figure);
        if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_FIGURES)
            gd_menu_add(menu, name, "correction.figure", figure->id);
    }
    gd_menu_button_set_menu(button, menu);
}

static void close_form(GdCorrection *self)
{
    if (!self->id)
        return;
    if (gd_has_focus_within(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "play.focus", NULL);
    gtk_widget_hide(GTK_WIDGET(self));
    gd_form_set_procedure(GD_FORM(self->form), NULL, NULL);
    g_clear_pointer(&self->id, g_free);
}

static GdCall *changes(GdCorrection *self)
{
    g_autoptr(GdCall) after = gd_form_call(GD_FORM(self->form));
    GdCall *call = gd_call_new(GD_BUILT_IN "set");
    gd_call_set(call, "unit", self->id);
    for (const GdInput *input = self->procedure.inputs; input->id; input++) {
        const char *was = gd_call_get(self->before, input->id), *is = gd_call_get(after, input->id);
        if (g_strcmp0(was ? was : "", is ? is : "") != 0)
            gd_call_set(call, input->id, is ? is : "");
    }
    return call;
}

static void on_apply(GdCorrection *self)
{
    g_autoptr(GdCall) call = changes(self);
    g_autoptr(GdOutcome) trial =
        call->names->len > 1 ? gd_game_try(gd_desk_game(self->desk), call) : NULL;
    if (trial && trial->verdict == GD_REFUSED) {
        gd_form_blame(GD_FORM(self->form), trial->culprit, trial->message);
        gd_form_focus(GD_FORM(self->form));
        return;
    }
    close_form(self);
    if (trial)
        gd_procedure_dialog_run(self->desk, call, NULL, NULL);
}

void gd_correction_open(GdCorrection *self, const char *id)
{
    const GdView *view = gd_desk_view(self->desk);
    GdThing *thing = gd_state_find(view->state, id);
    if (!thing || thing->kind == GD_KIND_NONE)
        return;
    if (!self->form) {
        self->form = gd_form_new(self->desk);
        gtk_box_prepend(GTK_BOX(self->form_box), self->form);
        g_signal_connect_swapped(self->form, "activate", G_CALLBACK(on_apply), self);
    }
    close_form(self);
    self->id = g_strdup(thing->id);
    g_autofree char *title = gd_thing_title(thing);
    gd_label_show_text(self->title, title);
    declare_inputs(self, view, thing);
    gd_form_set_procedure(GD_FORM(self->form), &self->procedure, self->before);
    gtk_widget_set_visible(self->figures,
                           thing->kind == GD_KIND_UNIT && gd_thing_children(thing)->len > 0);
    gtk_widget_show(GTK_WIDGET(self));
    gd_form_focus(GD_FORM(self->form));
}

/* Its values would be stale, and its declarations may be gone. */
static void on_changed(GdCorrection *self, GHashTable *things)
{
    if (self->id && (!things || g_hash_table_contains(things, self->id)))
        close_form(self);
}

void gd_correction_start(GdCorrection *self, GdDesk *desk)
{
    self->desk = desk;
    GD_FOLLOW(desk, "changed", on_changed, self);
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    close_form(GD_CORRECTION(widget));
    return TRUE;
}

static void gd_correction_finalize(GObject *object)
{
    GdCorrection *self = GD_CORRECTION(object);
    g_array_unref(self->inputs);
    g_array_unref(self->choices);
    g_clear_pointer(&self->before, gd_call_free);
    g_free(self->id);
    G_OBJECT_CLASS(gd_correction_parent_class)->finalize(object);
}

static void gd_correction_class_init(GdCorrectionClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_correction_finalize;
    gtk_widget_class_install_action(widget_class, "correction.figure", "s", on_figure_chosen);
    g_type_ensure(GD_TYPE_SCROLL_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("play/correction.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, title);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, form_box);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, figures);
    gtk_widget_class_bind_template_child(widget_class, GdCorrection, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, close_form);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void gd_correction_init(GdCorrection *self)
{
    self->inputs = g_array_new(TRUE, TRUE, sizeof(GdInput));
    self->choices = g_array_new(TRUE, TRUE, sizeof(GdChoice));
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->apply);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->figures), list_figures, self, NULL);
}
