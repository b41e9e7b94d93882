#include "option-row.h"

#include "campaign.h"
#include "text.h"
#include "widgets.h"

static GtkWidget *row_with(GtkWidget *control, const char *title, const char *help)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, title, help);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), control);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), control);
    return row;
}

GtkWidget *gd_switch_row_new(const char *title, const char *help)
{
    return row_with(gtk_switch_new(), title, help);
}

/* The row's own labels cut a choice short at twenty letters. */
static void bind_choice(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *label =
        gd_wrapped_label(gtk_string_object_get_string(gtk_list_item_get_item(item)), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 40);
    gtk_list_item_set_child(item, label);
}

static GtkWidget *choice_row(const GdOption *option, const char *value)
{
    GtkWidget *row =
        gd_titled_row(ADW_TYPE_COMBO_ROW, gd_label(option->label), gd_label(option->help));
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (const GdChoice *choice = option->choices; choice->id; choice++)
        gtk_string_list_append(labels, choice->label ? gd_label(choice->label) : choice->id);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_choice), NULL);
    adw_combo_row_set_factory(ADW_COMBO_ROW(row), factory);
    adw_combo_row_set_model(ADW_COMBO_ROW(row), G_LIST_MODEL(labels));
    const GdChoice *chosen = gd_choice_find(option->choices, value);
    adw_combo_row_set_selected(ADW_COMBO_ROW(row), chosen ? chosen - option->choices : 0);
    return row;
}

static GtkWidget *make_row(const GdOption *option, const char *value)
{
    if (option->type == GD_OPTION_CHOICE)
        return choice_row(option, value);
    GtkWidget *control;
    int number = 0;
    if (option->type == GD_OPTION_SWITCH) {
        gd_parse_switch(value, &number);
        control = g_object_new(GTK_TYPE_SWITCH, "active", number, NULL);
    } else {
        gd_parse_int(value, &number);
        control = gtk_spin_button_new_with_range(option->min, MAX(option->min, option->max), 1);
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(control), number);
    }
    return row_with(control, gd_label(option->label), gd_label(option->help));
}

/* It shows `value`, or `usual` if that is NULL. */
static GtkWidget *option_row(const GdOption *option, const char *usual, const char *value)
{
    char *stored = usual ? gd_option_parse(option, usual, NULL) : NULL;
    if (!value)
        value = stored ? stored : "";
    GtkWidget *row = make_row(option, value);
    g_object_set_data(G_OBJECT(row), "option", (gpointer)option);
    g_object_set_data_full(G_OBJECT(row), "usual", stored, g_free);
    return row;
}

static char *row_value(GtkWidget *row, const GdOption *option)
{
    if (option->type == GD_OPTION_CHOICE) {
        guint index = adw_combo_row_get_selected(ADW_COMBO_ROW(row));
        return g_strdup(index == GTK_INVALID_LIST_POSITION ? "" : option->choices[index].id);
    }
    GtkWidget *control = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row));
    if (option->type == GD_OPTION_SWITCH)
        return g_strdup(gtk_switch_get_active(GTK_SWITCH(control)) ? "yes" : "no");
    gtk_spin_button_update(GTK_SPIN_BUTTON(control));
    return g_strdup_printf("%d", gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(control)));
}

/* NAME=VALUE, or NULL while the row shows the usual value. */
static char *row_change(GtkWidget *row)
{
    const GdOption *option = g_object_get_data(G_OBJECT(row), "option");
    g_autofree char *value = row_value(row, option);
    if (g_strcmp0(value, g_object_get_data(G_OBJECT(row), "usual")) == 0)
        return NULL;
    return g_strdup_printf("%s=%s", option->id, value);
}

GStrv gd_option_list_changes(GtkListBox *list)
{
    g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
        g_autofree char *setting = row_change(GTK_WIDGET(row));
        if (setting)
            g_strv_builder_add(settings, setting);
    }
    return g_strv_builder_end(settings);
}

static const char *setting_among(GStrv settings, const char *id)
{
    for (; *settings; settings++)
        if (g_str_has_prefix(*settings, id) && (*settings)[strlen(id)] == '=')
            return *settings + strlen(id) + 1;
    return NULL;
}

static char *usual_value(const GdOption *option, const GdNode *scenario, const GdState *last_battle)
{
    const char *chosen = gd_scenario_choice(scenario, option);
    if (chosen)
        return g_strdup(chosen);
    char *carried = last_battle ? gd_campaign_carried_option(last_battle, option) : NULL;
    return carried ? carried : g_strdup(option->fallback);
}

void gd_option_list_fill(GtkListBox *list, const GdRules *rules, const GdNode *scenario,
                         const GdState *last_battle)
{
    g_auto(GStrv) changes = gd_option_list_changes(list);
    gd_list_box_clear(list);
    GD_EACH (const GdOption, option, rules->options) {
        g_autofree char *usual = usual_value(option, scenario, last_battle);
        gtk_list_box_append(list, option_row(option, usual, setting_among(changes, option->id)));
    }
}
