#include "setup-dialog.h"

#include "catalog.h"
#include "dialog.h"
#include "files.h"
#include "load-rules.h"
#include "messages.h"
#include "option-row.h"
#include "preferences.h"
#include "widgets.h"

typedef struct {
    GdDialog base;
    GtkListBox *options, *house_rules;
    GdNode *scenario;
    GdRules *rules; /* with the house rules ticked; the rows of options borrow from it */
} GdSetupDialog;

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

/* Takes the rules, and keeps what the GM has changed so far. */
static void list_options(GdSetupDialog *self, GdRules *rules)
{
    gd_option_list_fill(self->options, rules, self->scenario, NULL);
    g_clear_pointer(&self->rules, gd_rules_free);
    self->rules = rules;
    gtk_widget_set_visible(gd_dialog_get(self, "options_box"), rules->options->len > 0);
}

static void on_house_rule_toggled(GdSetupDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) paths = ticked_house_rules(self);
    GdRules *rules = gd_load_scenario_rules(self->scenario, (const char *const *)paths, &error);
    gd_label_show(self->base.problem, error ? error->message : NULL);
    gtk_widget_set_sensitive(self->base.accept, rules != NULL);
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
    gd_choose_file(self->base.dialog, &request, on_house_rule_chosen, self);
}

GdGame *gd_setup_create_game(const char *title, const GdSetup *setup, GError **error)
{
    g_autofree char *folder = gd_user_folder("games");
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *day = g_date_time_format(now, "%F");
    g_autofree char *name = g_strdup_printf("%s %s", title, day);
    g_autofree char *path = gd_file_fresh_path(folder, name, "guidon");
    g_mkdir_with_parents(folder, 0700);
    return gd_game_create(path, setup, error);
}

static GdGame *create_game(GdSetupDialog *self, GError **error)
{
    g_auto(GStrv) options = gd_option_list_changes(self->options);
    g_auto(GStrv) overlays = ticked_house_rules(self);
    GdSetup setup = {.document = self->scenario,
                     .options = (const char *const *)options,
                     .overlays = (const char *const *)overlays};
    return gd_setup_create_game(gtk_label_get_text(gd_dialog_get(self, "name")), &setup, error);
}

/* Each is the name of a preference, of its action and of its switch. */
static const char *const real_things[] = {GD_PREFER_REAL_DICE, GD_PREFER_REAL_CARDS};

static void start(gpointer data)
{
    GdSetupDialog *self = data;
    GdDesk *desk = self->base.desk;
    g_autoptr(GError) error = NULL;
    GdGame *game = create_game(self, &error);
    if (!game) {
        gd_label_show(self->base.problem, error->message);
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(real_things); i++) {
        gboolean on = gtk_switch_get_active(gd_dialog_get(self, real_things[i]));
        if (on != gd_preference_is_on(real_things[i]))
            g_action_group_activate_action(G_ACTION_GROUP(gd_desk_window(desk)), real_things[i],
                                           NULL);
    }
    gtk_window_destroy(self->base.dialog);
    gd_desk_set_game(desk, game);
}

static void clear(GdDialog *base)
{
    gd_rules_free(((GdSetupDialog *)base)->rules);
    gd_node_free(((GdSetupDialog *)base)->scenario);
}

static const char *scenario_words(const GdNode *scenario, const char *words)
{
    return gd_node_is_shipped(scenario) ? gd_label(words) : words;
}

void gd_setup_dialog_show(GdDesk *desk, const char *scenario)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) document = gd_catalog_load_scenario(scenario, &error);
    GdRules *rules = document ? gd_load_scenario_rules(document, NULL, &error) : NULL;
    if (!rules) {
        gd_show_error(desk, _("Cannot Start the Scenario"), error->message);
        return;
    }
    int width = MIN(1100, 46 * gd_font_pixels(gd_desk_window(desk)));
    GdDialogKind kind = {
        sizeof(GdSetupDialog), GD_UI("prepare/setup-dialog.ui"), width, 640, start, clear};
    GdSetupDialog *self = gd_dialog_new(desk, &kind, _("New Game"), C_("button", "Start"));
    self->options = gd_dialog_get(self, "options");
    self->house_rules = gd_dialog_get(self, "house_rules");
    gd_label_show(gd_dialog_get(self, "name"),
                  scenario_words(document, gd_node_get(document, "title")));
    gd_label_show(gd_dialog_get(self, "summary"),
                  scenario_words(document, gd_node_child_text(document, "summary")));
    self->scenario = g_steal_pointer(&document);
    for (guint i = 0; i < G_N_ELEMENTS(real_things); i++)
        gtk_switch_set_active(gd_dialog_get(self, real_things[i]),
                              gd_preference_is_on(real_things[i]));
    list_options(self, rules);
    list_house_rules(self);
    g_signal_connect_swapped(gd_dialog_get(self, "add_house_rule"), "clicked",
                             G_CALLBACK(on_add_house_rule), self);
    gtk_window_present(self->base.dialog);
    gtk_widget_grab_focus(self->base.accept);
}
