#include "start-page.h"

#include "any-rules-dialog.h"
#include "catalog.h"
#include "drafts.h"
#include "game-file.h"
#include "lessons.h"
#include "listing-dialog.h"
#include "own-files.h"
#include "own-rules.h"
#include "practice.h"
#include "recent.h"
#include "scenario.h"
#include "setup-dialog.h"
#include "widgets.h"
#include "wrap-box.h"

struct _GdStartPage {
    AdwBin parent;
    GtkWidget *drafts, *ways, *recent_box;
    GtkListBox *practice, *any_rules, *scenarios, *recent;
    GdDesk *desk;
};

G_DEFINE_FINAL_TYPE(GdStartPage, gd_start_page, ADW_TYPE_BIN)

static const char *path_of(gpointer widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW)),
                             "path");
}

static GtkWidget *add_row(GtkListBox *list, const char *title, const char *line, const char *path)
{
    GtkWidget *row = gd_titled_row(ADW_TYPE_ACTION_ROW, title, line);
    g_object_set(row, "activatable", TRUE, "title-lines", 2, "subtitle-lines", 3, NULL);
    g_object_set_data_full(G_OBJECT(row), "path", g_strdup(path), g_free);
    gtk_list_box_append(list, row);
    return row;
}

static void on_edit_clicked(GdStartPage *self, GtkWidget *button)
{
    g_autofree char *path = g_strdup(path_of(button));
    gd_drafts_edit(self->desk, path);
}

static void add_edit_button(GdStartPage *self, GtkWidget *row)
{
    GtkWidget *button = gd_icon_button("document-edit-symbolic", _("Edit"));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_edit_clicked), self);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
}

static void list_scenarios(GdStartPage *self)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    gd_list_box_clear(self->scenarios);
    gd_list_box_clear(self->any_rules);
    GD_EACH (const GdListing, listing, listings) {
        if (listing->shipped && g_str_equal(listing->id, GD_ANY_RULES)) {
            GtkWidget *first =
                add_row(self->any_rules, listing->title, listing->summary, listing->path);
            adw_action_row_add_suffix(ADW_ACTION_ROW(first),
                                      gtk_image_new_from_icon_name("go-next-symbolic"));
            continue;
        }
        GtkWidget *row =
            add_row(self->scenarios, listing->title ? listing->title : listing->id,
                    listing->problem ? listing->problem : listing->summary, listing->path);
        if (listing->problem)
            adw_action_row_set_icon_name(ADW_ACTION_ROW(row), "dialog-warning-symbolic");
        else
            add_edit_button(self, row);
    }
}

static char *describe(const GdRecent *recent)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recent->modified);
    g_autofree char *when = time ? g_date_time_format(time, "%x %R") : g_strdup("");
    g_autofree char *file = g_filename_display_basename(recent->path);
    g_autofree char *turn =
        recent->over ? g_strdup(_("Battle over")) : g_strdup_printf(_("Turn %d"), recent->turn);
    return g_strdup_printf("%s · %s\n%s", turn, when, file);
}

static void list_recent(GdStartPage *self)
{
    g_autoptr(GPtrArray) games = gd_recent_list();
    gd_list_box_clear(self->recent);
    GD_EACH (const GdRecent, game, games) {
        g_autofree char *line = describe(game);
        GtkWidget *row = add_row(self->recent, game->title, line, game->path);
        adw_action_row_set_icon_name(ADW_ACTION_ROW(row), game->over
                                                              ? "object-select-symbolic"
                                                              : "media-playback-start-symbolic");
    }
    gtk_widget_set_visible(self->recent_box, games->len > 0);
    GdRecent *first = games->len > 0 ? games->pdata[0] : NULL;
    GtkListBoxRow *row =
        gtk_list_box_get_row_at_index(first && !first->over ? self->recent : self->scenarios, 0);
    if (row)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void on_scenario_activated(GdStartPage *self, GtkListBoxRow *row)
{
    gd_setup_dialog_show(self->desk, path_of(row));
}

static void on_any_rules_activated(GdStartPage *self)
{
    gd_any_rules_dialog_show(self->desk);
}

/* To a GM who has played nothing yet, and to one who stopped halfway. */
static void offer_practice(GdStartPage *self)
{
    int step = gd_practice_step();
    gboolean is_new = !gtk_widget_get_visible(self->recent_box) && !gd_practice_was_finished();
    gd_list_box_clear(self->practice);
    gtk_widget_set_visible(GTK_WIDGET(self->practice), is_new || step > 0);
    g_autofree char *line =
        step > 0 ? g_strdup_printf(_("You have reached step %d of %d."), step, gd_n_lessons)
                 : g_strdup(_("New to Guidon? In five minutes a coach takes you through a small "
                              "battle. You need no figures and no rule book."));
    GtkWidget *row = add_row(self->practice, _("Practice Game"), line, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("go-next-symbolic"));
}

static void on_practice_activated(GdStartPage *self)
{
    if (gd_game_is_practice(gd_desk_game(self->desk)))
        gd_desk_set_page(self->desk, GD_PAGE_PLAY);
    else
        gd_practice_open(self->desk);
}

/* The arrow keys go through the lists of games as through one. */
static gboolean on_list_end(GdStartPage *self, GtkDirectionType direction, GtkListBox *list)
{
    GtkListBox *other = NULL;
    if (direction == GTK_DIR_DOWN && list != self->scenarios)
        other = list == self->practice ? self->any_rules : self->scenarios;
    else if (direction == GTK_DIR_UP && list != self->practice)
        other = list == self->scenarios ? self->any_rules : self->practice;
    return other && gtk_widget_get_visible(GTK_WIDGET(other)) &&
           gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(other, 0)));
}

static void add_way(GdStartPage *self, const char *action, const char *title, const char *purpose)
{
    GtkBox *words = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(words, gd_wrapped_label(title, NULL));
    gtk_box_append(words, gd_wrapped_label(purpose, "purpose"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", words, "action-name", action, NULL);
    gd_name_widget(button, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   purpose, -1);
    gtk_box_append(GTK_BOX(self->ways), button);
}

static void on_recent_activated(GdStartPage *self, GtkListBoxRow *row)
{
    g_autofree char *path = g_strdup(path_of(row));
    gd_open_game(self->desk, path);
}

static void on_draft_chosen(GdDesk *desk, const GdListing *draft, gpointer data)
{
    gd_open_game(desk, draft->path);
}

static void on_drafts_clicked(GdStartPage *self)
{
    static const GdListingKind kind = {N_("Unfinished Drafts"), N_("Nothing to show."),
                                       gd_draft_listings, on_draft_chosen, gd_own_file_discard};
    gd_show_listings(self->desk, &kind, NULL);
}

static void count_drafts(GdStartPage *self)
{
    int count = gd_drafts_count(self->desk);
    g_autofree char *label =
        g_strdup_printf(ngettext("%d unfinished draft", "%d unfinished drafts", count), count);
    gtk_button_set_label(GTK_BUTTON(self->drafts), label);
    gtk_widget_set_visible(self->drafts, count > 0);
}

static void gd_start_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gd_start_page_parent_class)->map(widget);
    list_scenarios(GD_START_PAGE(widget));
    list_recent(GD_START_PAGE(widget));
    offer_practice(GD_START_PAGE(widget));
    count_drafts(GD_START_PAGE(widget));
    gtk_window_set_focus_visible(gd_desk_window(GD_START_PAGE(widget)->desk), TRUE);
}

GtkWidget *gd_start_page_new(GdDesk *desk)
{
    GdStartPage *self = g_object_new(GD_TYPE_START_PAGE, NULL);
    self->desk = desk;
    add_way(self, "win.open", _("Open…"), _("Open a saved game or a scenario file."));
    add_way(self, "win.new-scenario", _("New Scenario"), _("Prepare a battle for another day."));
    add_way(self, "win.library", _("Library…"), _("Find your own scenarios and armies."));
    add_way(self, "win.workshop", _("Rules Workshop…"), _("Teach Guidon your rules and charts."));
    GD_FOLLOW(desk, "library", list_scenarios, self);
    return GTK_WIDGET(self);
}

static void gd_start_page_class_init(GdStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->map = gd_start_page_map;
    g_type_ensure(GD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("window/start-page.ui"));

    gtk_widget_class_bind_template_child(widget_class, GdStartPage, drafts);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, ways);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, practice);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, recent_box);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, any_rules);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, scenarios);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, recent);
    gtk_widget_class_bind_template_callback(widget_class, on_any_rules_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_practice_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_list_end);
    gtk_widget_class_bind_template_callback(widget_class, on_scenario_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_recent_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_drafts_clicked);
}

static void gd_start_page_init(GdStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
