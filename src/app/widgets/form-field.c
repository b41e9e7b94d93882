#include "form-field.h"

#include "amount.h"
#include "picker.h"
#include "widgets.h"

static gboolean takes_things(const GdInput *input)
{
    return input->type == GD_INPUT_THING || input->type == GD_INPUT_THINGS;
}

static GtkWidget *make_entry(const GdInput *input, const char *label)
{
    gboolean text = input->type == GD_INPUT_TEXT;
    GtkWidget *entry = g_object_new(
        GTK_TYPE_ENTRY, "width-chars", text ? 10 : 4, "max-width-chars", text ? 36 : 4,
        "input-purpose", text ? GTK_INPUT_PURPOSE_FREE_FORM : GTK_INPUT_PURPOSE_NUMBER, NULL);
    gd_name_widget(entry, label);
    return entry;
}

static char *heading_for(const GdInput *input, GdScale scale)
{
    const char *label = input->label ? gd_label(input->label) : input->id;
    if (input->type == GD_INPUT_DISTANCE)
        return g_strdup_printf("%s (%s)", label, gd_distance_unit(scale));
    if (input->type == GD_INPUT_NUMBER && input->max > input->min && input->max < 100)
        return g_strdup_printf("%s (%d–%d)", label, input->min, input->max);
    return g_strdup(label);
}

/* Space ticks it and Enter does the form, as in the entries. */
static gboolean on_switch_key(GtkCheckButton *check, guint keyval)
{
    if (keyval == GDK_KEY_space)
        gtk_check_button_set_active(check, !gtk_check_button_get_active(check));
    else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        gtk_widget_activate_action(GTK_WIDGET(check), "form.enter", NULL);
    else
        return FALSE;
    return TRUE;
}

static void on_enter(GtkWidget *control)
{
    gtk_widget_activate_action(control, "form.enter", NULL);
}

static void build_switch(GdFormField *field, const char *label)
{
    field->box = field->control = gtk_check_button_new();
    gtk_check_button_set_child(GTK_CHECK_BUTTON(field->control), gd_wrapped_label(label, NULL));
    gd_name_widget(field->control, label);
    gtk_widget_set_valign(field->box, GTK_ALIGN_END);
    gd_capture_keys(field->control, G_CALLBACK(on_switch_key), field->control);
}

void gd_form_field_build(GdFormField *field, GdScale scale, GCallback changed, gpointer data)
{
    const GdInput *input = field->input;
    const char *label = input->label ? gd_label(input->label) : input->id;
    if (input->type == GD_INPUT_SWITCH) {
        build_switch(field, label);
        g_signal_connect_swapped(field->control, "toggled", changed, data);
    } else {
        g_autofree char *heading = heading_for(input, scale);
        field->control = takes_things(input) || input->type == GD_INPUT_CHOICE
                             ? gd_picker_new(label, input->type == GD_INPUT_THINGS)
                             : make_entry(input, label);
        field->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        gtk_widget_set_hexpand(field->box, input->type == GD_INPUT_TEXT);
        gtk_box_append(GTK_BOX(field->box), gd_short_label(heading, "field-label"));
        if (input->type == GD_INPUT_NUMBER || input->type == GD_INPUT_DISTANCE)
            field->amount = gd_amount_new(field->control, input, label);
        gtk_box_append(GTK_BOX(field->box), field->amount ? field->amount : field->control);
        g_signal_connect_swapped(field->control, "changed", changed, data);
        g_signal_connect(field->control, "activate", G_CALLBACK(on_enter), NULL);
    }
    if (input->help)
        gtk_widget_set_tooltip_text(field->box, gd_label(input->help));
}

char *gd_form_field_value(const GdFormField *field)
{
    if (GD_IS_PICKER(field->control))
        return gd_picker_value(GD_PICKER(field->control));
    if (GTK_IS_CHECK_BUTTON(field->control))
        return g_strdup(gtk_check_button_get_active(GTK_CHECK_BUTTON(field->control)) ? "yes"
                                                                                      : "no");
    return g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->control))));
}

/* Adds the things that a value names, even those that the rules would not offer. */
static void add_named(GPtrArray *things, GdRun *probe, const char *value)
{
    g_auto(GStrv) ids = g_strsplit(value, ",", -1);
    for (char **id = ids; *id; id++) {
        GdThing *thing = gd_state_find(gd_run_state(probe), *id);
        if (thing && !g_ptr_array_find(things, thing, NULL))
            g_ptr_array_add(things, thing);
    }
}

static void set_picker(GdFormField *field, GdRun *probe, const char *value)
{
    GdPicker *picker = GD_PICKER(field->control);
    if (!takes_things(field->input)) {
        gd_picker_set_choices(picker, gd_probe_choices(probe, field->input));
    } else if (!gd_has_focus_within(picker)) {
        g_autoptr(GPtrArray) things = g_ptr_array_new();
        add_named(things, probe, value);
        gd_picker_set_things(picker, things);
    }
    gd_picker_set_value(picker, value);
}

void gd_form_field_set(GdFormField *field, GdRun *probe, const char *value)
{
    value = value ? value : "";
    if (GD_IS_PICKER(field->control)) {
        set_picker(field, probe, value);
    } else if (GTK_IS_CHECK_BUTTON(field->control)) {
        gboolean on = FALSE;
        gd_parse_switch(value, &on);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(field->control), on);
    } else {
        GdScale scale = gd_rules_scale(gd_run_rules(probe), gd_run_state(probe));
        g_autofree char *shown = field->input->type == GD_INPUT_DISTANCE
                                     ? gd_bare_distance(value, scale)
                                     : g_strdup(value);
        if (!g_str_equal(shown, gtk_editable_get_text(GTK_EDITABLE(field->control))))
            gtk_editable_set_text(GTK_EDITABLE(field->control), shown);
    }
}

static void offer_things(GdFormField *field, GdRun *probe, const char *value)
{
    g_autoptr(GPtrArray) things = g_ptr_array_new();
    g_ptr_array_extend(things, (GPtrArray *)gd_probe_things(probe, field->input), NULL, NULL);
    add_named(things, probe, value);
    gd_picker_set_things(GD_PICKER(field->control), things);
}

void gd_form_field_offer(GdFormField *field, GdRun *probe)
{
    g_autofree char *value = gd_form_field_value(field);
    if (takes_things(field->input))
        offer_things(field, probe, value);
    else
        gd_picker_set_choices(GD_PICKER(field->control), gd_probe_choices(probe, field->input));
}

void gd_form_field_follow(GdFormField *field, GdRun *probe)
{
    if (field->amount)
        gd_amount_follow(GD_AMOUNT(field->amount), probe);
}

/* The ids with `id` among them, or without it if it was there. */
static char *toggle_id(const char *ids, const char *id)
{
    g_auto(GStrv) all = g_strsplit(ids, ",", -1);
    GString *kept = g_string_new(NULL);
    for (char **each = all; *each; each++)
        if (!g_str_equal(*each, id))
            g_string_append_printf(kept, "%s%s", kept->len ? "," : "", *each);
    if (!g_strv_contains((const char *const *)all, id))
        g_string_append_printf(kept, "%s%s", kept->len ? "," : "", id);
    return g_string_free(kept, FALSE);
}

void gd_form_field_pick(GdFormField *field, GdRun *probe, const GdThing *thing)
{
    g_return_if_fail(takes_things(field->input));
    g_autofree char *before = gd_form_field_value(field);
    g_autofree char *value =
        toggle_id(field->input->type == GD_INPUT_THINGS ? before : "", thing->id);
    offer_things(field, probe, value);
    gd_picker_set_value(GD_PICKER(field->control), value);
    gd_picker_close(GD_PICKER(field->control));
}
