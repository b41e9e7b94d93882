#include "form.h"

#include "cues.h"
#include "form-field.h"
#include "picker.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdForm {
    GtkBox parent;
    GdDesk *desk;
    GtkWidget *inputs, *problem, *remarks;
    const GdProcedure *procedure;
    GdValuesForm *values; /* which hold the procedure, unless it is the rules' */
    GdCall *unchanged;    /* what the form read before the GM changed those values */
    GdCall *given;
    GArray *fields; /* GdFormField */
    GdFormField *culprit;
    gboolean setting;
};

G_DEFINE_FINAL_TYPE(GdForm, gd_form, GTK_TYPE_BOX)

enum { CHANGED, ACTIVATE, N_SIGNALS };
static guint signals[N_SIGNALS];

static GdFormField *field_at(GdForm *self, guint index)
{
    return &g_array_index(self->fields, GdFormField, index);
}

static GdFormField *focused_field(GdForm *self)
{
    for (guint i = 0; i < self->fields->len; i++)
        if (gd_has_focus_within(field_at(self, i)->box))
            return field_at(self, i);
    return NULL;
}

static GdRun *new_probe(GdForm *self, const GdCall *call)
{
    GdContext context = gd_view_context(gd_desk_view(self->desk));
    context.procedure = self->procedure;
    return gd_probe_new(&context, call);
}

/* A switch that is off only because nobody ticked it is left to the rules. */
static void add_value(GdCall *call, const GdFormField *field)
{
    g_autofree char *value = gd_form_field_value(field);
    gboolean idle = field->input->type == GD_INPUT_SWITCH && !field->touched &&
                    !field->input->required && !field->input->remembered &&
                    g_str_equal(value, "no");
    gboolean counts = *value && !idle && gtk_widget_get_visible(field->box);
    gd_call_set(call, field->input->id, counts ? value : NULL);
}

GdCall *gd_form_call(GdForm *self)
{
    if (!self->procedure)
        return NULL;
    GdCall *call = gd_call_copy(self->given);
    for (guint i = 0; i < self->fields->len; i++)
        add_value(call, field_at(self, i));
    return call;
}

static void show_remarks(GdForm *self, const GdCall *call)
{
    g_autoptr(GdRun) probe = new_probe(self, call);
    g_autoptr(GString) remarks = g_string_new(NULL);
    for (guint i = 0; i < self->fields->len; i++) {
        const char *remark = gd_probe_remark(probe, field_at(self, i)->input);
        if (remark)
            g_string_append_printf(remarks, "%s%s", remarks->len ? "\n" : "", remark);
    }
    gd_label_show_text(self->remarks, remarks->str);
}

/* Each input's likely value, and whether it applies, can depend on those before it. */
static void follow_rules(GdForm *self, const GdCall *given)
{
    g_autoptr(GdCall) so_far = gd_call_new(self->procedure->id);
    self->setting = TRUE;
    for (guint i = 0; i < self->fields->len; i++) {
        GdFormField *field = field_at(self, i);
        g_autoptr(GdRun) probe = new_probe(self, so_far);
        const char *value = given ? gd_call_get(given, field->input->id) : NULL;
        if (given)
            field->touched = value != NULL;
        if (given || !field->touched)
            gd_form_field_set(field, probe, value ? value : gd_probe_likely(probe, field->input));
        gtk_widget_set_visible(field->box, gd_probe_applies(probe, field->input));
        gd_form_field_follow(field, probe);
        add_value(so_far, field);
    }
    show_remarks(self, so_far);
    self->setting = FALSE;
}

char *gd_form_refusal(const char *input, const char *message)
{
    g_autofree char *words = gd_text_render(message);
    g_autofree char *prefix = input ? gd_msg("%s: %s", input, "") : NULL;
    g_autofree char *id = gd_text_render(prefix);
    return g_strdup(g_str_has_prefix(words, id) ? words + strlen(id) : words);
}

void gd_form_blame(GdForm *self, const char *input, const char *message)
{
    if (self->culprit)
        gtk_widget_remove_css_class(self->culprit->box, "culprit");
    self->culprit = NULL;
    for (guint i = 0; input && i < self->fields->len; i++)
        if (g_str_equal(field_at(self, i)->input->id, input))
            self->culprit = field_at(self, i);
    if (self->culprit)
        gtk_widget_add_css_class(self->culprit->box, "culprit");
    g_autofree char *words = gd_form_refusal(self->culprit ? input : NULL, message);
    gd_label_show(self->problem, words);
}

static void on_edited(GdForm *self, GtkWidget *control)
{
    if (self->setting || !self->procedure)
        return;
    for (guint i = 0; i < self->fields->len; i++)
        field_at(self, i)->touched |= field_at(self, i)->control == control;
    gd_form_blame(self, NULL, NULL);
    follow_rules(self, NULL);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void on_picker_entered(GdForm *self, GtkEventController *focus)
{
    g_autoptr(GdCall) call = gd_form_call(self);
    for (guint i = 0; call && i < self->fields->len; i++) {
        if (field_at(self, i)->control == gtk_event_controller_get_widget(focus)) {
            g_autoptr(GdRun) probe = new_probe(self, call);
            gd_form_field_offer(field_at(self, i), probe);
        }
    }
}

/* With `doubting`, a value that was only remembered counts: a new target has a new range. */
static GdFormField *first_lacking(GdForm *self, guint from, gboolean doubting)
{
    for (guint i = from; i < self->fields->len; i++) {
        GdFormField *field = field_at(self, i);
        g_autofree char *value = gd_form_field_value(field);
        gboolean doubted = doubting && field->input->remembered && !field->touched;
        if (field->input->required && (!*value || doubted) && gtk_widget_get_visible(field->box))
            return field;
    }
    return NULL;
}

/* Enter goes on to an input that is still needed, so it serves as Tab too. */
static void on_enter(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GdForm *self = GD_FORM(widget);
    GdFormField *focused = focused_field(self);
    GdFormField *lacking =
        focused ? first_lacking(self, focused - field_at(self, 0) + 1, focused->touched) : NULL;
    if (lacking)
        gtk_widget_grab_focus(lacking->control);
    else
        g_signal_emit(self, signals[ACTIVATE], 0);
}

gboolean gd_form_focus(GdForm *self)
{
    GdFormField *field = self->culprit ? self->culprit : first_lacking(self, 0, FALSE);
    for (guint i = 0; !field && i < self->fields->len; i++)
        if (gtk_widget_get_visible(field_at(self, i)->box) &&
            field_at(self, i)->input != gd_procedure_subject(self->procedure))
            field = field_at(self, i);
    return field && gtk_widget_grab_focus(field->control);
}

static gboolean takes_units(const GdFormField *field)
{
    const GdInput *input = field->input;
    return (input->type == GD_INPUT_THING || input->type == GD_INPUT_THINGS) &&
           (!input->kinds || (input->kinds & GD_KIND_BIT(GD_KIND_UNIT))) &&
           gtk_widget_get_visible(field->box);
}

/* The input that has the focus, or else the first that offers the unit, or else the one who acts.
 */
static GdFormField *field_for(GdForm *self, GdRun *probe, const GdThing *unit)
{
    GdFormField *focused = focused_field(self), *offering = NULL, *subject = NULL;
    for (guint i = 0; i < self->fields->len; i++) {
        GdFormField *field = field_at(self, i);
        if (!takes_units(field))
            continue;
        if (field->input == gd_procedure_subject(self->procedure))
            subject = field;
        else if ((!offering || field == focused) &&
                 g_ptr_array_find((GPtrArray *)gd_probe_things(probe, field->input), unit, NULL))
            offering = field;
    }
    return offering && (!subject || subject != focused) ? offering : subject;
}

const GdInput *gd_form_pick(GdForm *self, const GdThing *unit)
{
    g_autoptr(GdCall) call = gd_form_call(self);
    g_autoptr(GdRun) probe = call ? new_probe(self, call) : NULL;
    GdFormField *field = probe ? field_for(self, probe, unit) : NULL;
    if (!field)
        return NULL;
    gd_form_field_pick(field, probe, unit);
    on_edited(self, field->control);
    GdFormField *lacking = first_lacking(self, field - field_at(self, 0) + 1, TRUE);
    if (lacking)
        gtk_widget_grab_focus(lacking->control);
    return field->input;
}

gboolean gd_form_focus_first(GdForm *self)
{
    for (guint i = 0; i < self->fields->len; i++)
        if (gtk_widget_get_visible(field_at(self, i)->box))
            return gtk_widget_grab_focus(field_at(self, i)->control);
    return FALSE;
}

static void build_fields(GdForm *self, const GdProcedure *procedure)
{
    gd_form_blame(self, NULL, NULL);
    self->procedure = NULL;
    g_array_set_size(self->fields, 0);
    gd_unparent_children(self->inputs);
    const GdView *view = gd_desk_view(self->desk);
    for (const GdInput *input = procedure ? procedure->inputs : NULL; input && input->id; input++) {
        GdFormField field = {input, g_intern_string(input->id)};
        gd_form_field_build(&field, gd_rules_scale(view->rules, view->state), G_CALLBACK(on_edited),
                            self);
        if (GD_IS_PICKER(field.control)) {
            GtkEventController *focus = gtk_event_controller_focus_new();
            g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_picker_entered), self);
            gtk_widget_add_controller(field.control, focus);
        }
        gtk_widget_set_parent(field.box, self->inputs);
        g_array_append_val(self->fields, field);
    }
    gtk_widget_set_visible(self->inputs, self->fields->len > 0);
    self->procedure = procedure;
}

static void show(GdForm *self, const GdProcedure *procedure, const GdCall *call)
{
    G_GNUC_UNUSED g_autoptr(GdCall) before = self->given;
    self->given = procedure ? gd_call_copy(call) : NULL;
    if (procedure != self->procedure)
        build_fields(self, procedure);
    gd_form_blame(self, NULL, NULL);
    if (procedure)
        follow_rules(self, self->given);
}

/* What the form gives back untouched is the measure of change, however it spells a value. */
void gd_form_settle(GdForm *self)
{
    g_clear_pointer(&self->unchanged, gd_call_free);
    self->unchanged = gd_form_call(self);
}

void gd_form_set_values(GdForm *self, GdValuesForm *values)
{
    g_return_if_fail(values != NULL);
    gd_form_set_call(self, NULL);
    show(self, &values->procedure, values->values);
    self->values = values;
    gd_form_settle(self);
}

GdCall *gd_form_changes(GdForm *self)
{
    g_autoptr(GdCall) now = self->values ? gd_form_call(self) : NULL;
    return now ? gd_values_form_changes(self->values, self->unchanged, now) : NULL;
}

void gd_form_set_call(GdForm *self, const GdCall *call)
{
    const GdView *view = gd_desk_view(self->desk);
    show(self, call && view ? gd_rules_procedure(view->rules, call->procedure) : NULL, call);
    g_clear_pointer(&self->values, gd_values_form_free);
}

/* The rules may have been replaced, and the declarations with them. */
static void rebuild(GdForm *self)
{
    g_autoptr(GdCall) call = gd_call_copy(self->given);
    for (guint i = 0; i < self->fields->len; i++) {
        GdFormField *field = field_at(self, i);
        g_autofree char *value = gd_form_field_value(field);
        if (field->touched)
            gd_call_set(call, field->id, value);
    }
    gboolean focused = focused_field(self) != NULL;
    build_fields(self, NULL);
    gd_form_set_call(self, call);
    if (focused)
        gd_form_focus(self);
}

static void on_game_changed(GdForm *self, GHashTable *things)
{
    if (!self->procedure || self->values)
        return;
    if (things)
        follow_rules(self, NULL);
    else
        rebuild(self);
}

static void on_closing(GdForm *self)
{
    gd_form_set_call(self, NULL);
}

GtkWidget *gd_form_new(GdDesk *desk)
{
    GdForm *self = g_object_new(GD_TYPE_FORM, NULL);
    self->desk = g_object_ref(desk);
    GD_FOLLOW(desk, "changed", on_game_changed, self);
    GD_FOLLOW(desk, "closing", on_closing, self);
    return GTK_WIDGET(self);
}

static void gd_form_dispose(GObject *object)
{
    GD_FORM(object)->procedure = NULL;
    G_OBJECT_CLASS(gd_form_parent_class)->dispose(object);
}

static void gd_form_finalize(GObject *object)
{
    GdForm *self = GD_FORM(object);
    g_clear_pointer(&self->given, gd_call_free);
    g_clear_pointer(&self->unchanged, gd_call_free);
    gd_values_form_free(self->values);
    g_array_unref(self->fields);
    g_clear_object(&self->desk);
    G_OBJECT_CLASS(gd_form_parent_class)->finalize(object);
}

static void gd_form_class_init(GdFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_form_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_form_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "form");
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "form.enter", NULL, on_enter);
    signals[CHANGED] = gd_plain_signal(class, "changed");
    signals[ACTIVATE] = gd_plain_signal(class, "activate");
}

static void gd_form_init(GdForm *self)
{
    self->fields = g_array_new(FALSE, FALSE, sizeof(GdFormField));
    self->inputs = gd_wrap_box_new(8);
    self->problem = gd_wrapped_label(NULL, "problem");
    gtk_widget_hide(self->problem);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 8);
    gtk_box_append(GTK_BOX(self), self->problem); /* where no list of matches can cover it */
    gtk_box_append(GTK_BOX(self), self->inputs);
    self->remarks = gd_sentence_label("notice");
    gtk_widget_hide(self->remarks);
    gtk_box_append(GTK_BOX(self), self->remarks);
}
