#include "start-page.h"

#include "catalog.h"
#include "recent.h"
#include "widgets.h"
#include "window-private.h"

struct _GdStartPage {
    AdwBin parent;
    GtkWidget *buttons, *recent_box;
    GtkListBox *scenarios, *recent;
    GdWindow *window;
};

G_DEFINE_FINAL_TYPE(GdStartPage, gd_start_page, ADW_TYPE_BIN)

static const char *path_of(gpointer widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW)),
                             "path");
}

static GtkWidget *add_row(GtkListBox *list, const char *title, const char *line, const char *path)
{
    g_autofree char *title_markup = g_markup_escape_text(title ? title : "", -1);
    g_autofree char *line_markup = g_markup_escape_text(line ? line : "", -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", line_markup,
                     "activatable", TRUE, "title-lines", 2, "subtitle-lines", 3, NULL);
    g_object_set_data_full(G_OBJECT(row), "path", g_strdup(path), g_free);
    gtk_list_box_append(list, row);
    return row;
}

static void empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void on_hook_clicked(GtkWidget *button, gpointer index)
{
    GdWindow *window = gd_window_of(button);
    g_autofree char *path = g_strdup(path_of(button));
    g_array_index(window->scenario_hooks, GdScenarioHook, GPOINTER_TO_UINT(index))
        .activate(window, path);
}

static void add_hooks(GdStartPage *self, GtkWidget *row)
{
    for (guint i = 0; i < self->window->scenario_hooks->len; i++) {
        GdScenarioHook *hook = &g_array_index(self->window->scenario_hooks, GdScenarioHook, i);
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", hook->icon, "tooltip-text", hook->label,
                         "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
        gd_name_widget(button, hook->label);
        g_signal_connect(button, "clicked", G_CALLBACK(on_hook_clicked), GUINT_TO_POINTER(i));
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
    }
}

static void list_scenarios(GdStartPage *self)
{
    g_autoptr(GPtrArray) listings = gd_catalog_scenarios();
    empty(self->scenarios);
    GD_EACH (const GdListing, listing, listings) {
        GtkWidget *row =
            add_row(self->scenarios, listing->title ? listing->title : listing->id,
                    listing->problem ? listing->problem : listing->summary, listing->path);
        if (listing->problem)
            adw_action_row_set_icon_name(ADW_ACTION_ROW(row), "dialog-warning-symbolic");
        else
            add_hooks(self, row);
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
    empty(self->recent);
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
    gd_window_set_up(self->window, path_of(row));
}

static void on_recent_activated(GdStartPage *self, GtkListBoxRow *row)
{
    g_autofree char *path = g_strdup(path_of(row));
    gd_window_open(self->window, path);
}

static void gd_start_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gd_start_page_parent_class)->map(widget);
    list_scenarios(GD_START_PAGE(widget));
    list_recent(GD_START_PAGE(widget));
    gtk_window_set_focus_visible(GTK_WINDOW(GD_START_PAGE(widget)->window), TRUE);
}

GtkWidget *gd_start_page_new(GdWindow *window)
{
    GdStartPage *self = g_object_new(GD_TYPE_START_PAGE, NULL);
    self->window = window;
    gtk_widget_set_parent(window->slots[GD_SLOT_START_BUTTONS], self->buttons);
    return GTK_WIDGET(self);
}

static void gd_start_page_class_init(GdStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->map = gd_start_page_map;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("start-page.ui"));

    gtk_widget_class_bind_template_child(widget_class, GdStartPage, buttons);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, recent_box);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, scenarios);
    gtk_widget_class_bind_template_child(widget_class, GdStartPage, recent);
    gtk_widget_class_bind_template_callback(widget_class, on_scenario_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_recent_activated);
}

static void gd_start_page_init(GdStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
