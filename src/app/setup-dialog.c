/* The one confirmation between choosing a scenario and its first turn. */
#include "catalog.h"
#include "files.h"
#include "games.h"
#include "load-rules.h"
#include "option-row.h"
#include "preferences.h"
#include "widgets.h"
#include "window-private.h"

#define GD_TYPE_SETUP_DIALOG (gd_setup_dialog_get_type())
G_DECLARE_FINAL_TYPE(GdSetupDialog, gd_setup_dialog, GD, SETUP_DIALOG, AdwWindow)

struct _GdSetupDialog {
    AdwWindow parent;
    GtkWidget *start, *name, *summary, *problem, *options_box, *real_dice, *real_cards;
    GtkListBox *options, *house_rules;
    GdNode *scenario;
    GdRules *rules; /* with the house rules ticked; the rows of options borrow from it */
};

G_DEFINE_FINAL_TYPE(GdSetupDialog, gd_setup_dialog, ADW_TYPE_WINDOW)

static GStrv ticked_house_rules(GdSetupDialog *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->house_rules, i)); i++)
        if (gtk_switch_get_active(
                GTK_SWITCH(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)))))
            g_strv_builder_add(paths, g_object_get_data(G_OBJECT(row), "path"));
    return g_strv_builder_end(paths);
}

/* NAME=VALUE for each option that the GM has changed. */
static GStrv changed_options(GdSetupDialog *self)
{
    g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->options, i)); i++) {
        g_autofree char *setting = gd_option_row_change(GTK_WIDGET(row));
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

static const char *scenario_choice(const GdNode *scenario, const char *option)
{
    GD_EACH (const GdNode, child, scenario->children)
        if (g_str_equal(child->name, "choose") && gd_node_is(child, "of", option))
            return gd_node_get(child, "is");
    return NULL;
}

/* Takes the rules, and keeps what the GM has changed so far. */
static void list_options(GdSetupDialog *self, GdRules *rules)
{
    g_auto(GStrv) changes = changed_options(self);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->options, 0));)
        gtk_list_box_remove(self->options, GTK_WIDGET(row));
    g_clear_pointer(&self->rules, gd_rules_free);
    self->rules = rules;
    GD_EACH (const GdOption, option, rules->options) {
        const char *chosen = scenario_choice(self->scenario, option->id);
        gtk_list_box_append(self->options,
                            gd_option_row_new(option, chosen ? chosen : option->fallback,
                                              setting_among(changes, option->id)));
    }
    gtk_widget_set_visible(self->options_box, rules->options->len > 0);
}

static void on_house_rule_toggled(GdSetupDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) paths = ticked_house_rules(self);
    GdRules *rules = gd_load_scenario_rules(self->scenario, (const char *const *)paths, &error);
    gd_label_show(self->problem, error ? error->message : NULL);
    gtk_widget_set_sensitive(self->start, rules != NULL);
    if (rules)
        list_options(self, rules);
}

static GtkSwitch *add_house_rule(GdSetupDialog *self, const char *title, const char *summary,
                                 const char *path)
{
    GtkWidget *row = gd_switch_row_new(title, summary);
    GtkWidget *tick = adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row));
    g_object_set_data_full(G_OBJECT(row), "path", g_strdup(path), g_free);
    gtk_list_box_append(self->house_rules, row);
    gtk_widget_show(GTK_WIDGET(self->house_rules));
    g_signal_connect_swapped(tick, "notify::active", G_CALLBACK(on_house_rule_toggled), self);
    return GTK_SWITCH(tick);
}

/* The GM's own packs that build on the scenario's rules. */
static void list_house_rules(GdSetupDialog *self)
{
    const char *ids = gd_node_get(self->rules->document, "lineage");
    g_auto(GStrv) lineage = g_strsplit_set(ids ? ids : self->rules->id, " ,", -1);
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    GD_EACH (const GdListing, listing, listings) {
        if (listing->shipped || listing->problem ||
            g_strv_contains((const char *const *)lineage, listing->id))
            continue;
        g_autoptr(GdNode) pack = gd_catalog_load_rules(listing->path, NULL);
        const char *base = gd_node_get(pack, "extends");
        if (base && g_strv_contains((const char *const *)lineage, base))
            add_house_rule(self, listing->title ? listing->title : listing->id, listing->summary,
                           listing->path);
    }
}

static void on_house_rule_chosen(const char *path, gpointer self)
{
    g_autofree char *name = g_filename_display_basename(path);
    gtk_switch_set_active(add_house_rule(self, name, NULL, path), TRUE);
}

static void on_add_house_rule(GdSetupDialog *self)
{
    GdFileRequest request = {_("Add a House Rule"), NULL, NULL, _("Rule packs"), "*.xml"};
    gd_choose_file(self, &request, on_house_rule_chosen, self);
}

static GdGame *create_game(GdSetupDialog *self, GError **error)
{
    g_auto(GStrv) options = changed_options(self);
    g_auto(GStrv) overlays = ticked_house_rules(self);
    g_autofree char *folder = gd_user_folder("games");
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *name =
        g_strdup_printf("%s %s", gtk_label_get_text(GTK_LABEL(self->name)), day);
    g_autofree char *path = gd_file_fresh_path(folder, name, "guidon");
    g_mkdir_with_parents(folder, 0700);
    GdSetup setup = {.document = self->scenario,
                     .options = (const char *const *)options,
                     .overlays = (const char *const *)overlays};
    return gd_game_create(path, &setup, error);
}

static void on_start(GdSetupDialog *self)
{
    g_autoptr(GError) error = NULL;
    GdGame *game = create_game(self, &error);
    if (!game) {
        gd_label_show(self->problem, error->message);
        return;
    }
    GdWindow *window = gd_window_of(self);
    gd_window_set_preference(window, GD_PREFER_REAL_DICE,
                             gtk_switch_get_active(GTK_SWITCH(self->real_dice)));
    gd_window_set_preference(window, GD_PREFER_REAL_CARDS,
                             gtk_switch_get_active(GTK_SWITCH(self->real_cards)));
    gtk_window_destroy(GTK_WINDOW(self));
    gd_window_take_game(window, game);
}

static const char *scenario_words(const GdNode *scenario, const char *words)
{
    return gd_node_is_shipped(scenario) ? gd_label(words) : words;
}

void gd_window_set_up(GdWindow *self, const char *scenario)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) document = gd_catalog_load_scenario(scenario, &error);
    GdRules *rules = document ? gd_load_scenario_rules(document, NULL, &error) : NULL;
    if (!rules) {
        gd_window_error(self, _("Cannot Start the Scenario"), error->message);
        return;
    }
    GdSetupDialog *dialog = g_object_new(GD_TYPE_SETUP_DIALOG, "transient-for", self, NULL);
    gd_label_show(dialog->name, scenario_words(document, gd_node_get(document, "title")));
    gd_label_show(dialog->summary,
                  scenario_words(document, gd_node_child_text(document, "summary")));
    dialog->scenario = g_steal_pointer(&document);
    list_options(dialog, rules);
    list_house_rules(dialog);
    gtk_window_set_default_size(GTK_WINDOW(dialog), MIN(1100, 46 * gd_font_pixels(self)), 640);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(dialog->start);
}

static void gd_setup_dialog_finalize(GObject *object)
{
    g_clear_pointer(&GD_SETUP_DIALOG(object)->rules, gd_rules_free);
    g_clear_pointer(&GD_SETUP_DIALOG(object)->scenario, gd_node_free);
    G_OBJECT_CLASS(gd_setup_dialog_parent_class)->finalize(object);
}

static void gd_setup_dialog_class_init(GdSetupDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_setup_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("setup-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, start);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, name);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, options_box);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, options);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, house_rules);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, real_dice);
    gtk_widget_class_bind_template_child(widget_class, GdSetupDialog, real_cards);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_bind_template_callback(widget_class, on_add_house_rule);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_setup_dialog_init(GdSetupDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gd_button_hasten(self->start);
    gtk_switch_set_active(GTK_SWITCH(self->real_dice), gd_preference_is_on(GD_PREFER_REAL_DICE));
    gtk_switch_set_active(GTK_SWITCH(self->real_cards), gd_preference_is_on(GD_PREFER_REAL_CARDS));
}
