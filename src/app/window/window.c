#include "window.h"

#include "actions.h"
#include "commands.h"
#include "drafts.h"
#include "files.h"
#include "game-file.h"
#include "help.h"
#include "keeping.h"
#include "library-dialog.h"
#include "page-stack.h"
#include "phone-bar.h"
#include "practice.h"
#include "recent.h"
#include "transfer.h"
#include "turn-printer.h"
#include "viewer-switch.h"
#include "widgets.h"

#define NARROW 76 /* in multiples of the font's height */

struct _GdWindow {
    AdwApplicationWindow parent;
    GtkWidget *header, *titles, *title, *subtitle, *switcher, *history, *badge, *print,
        *menu_button, *read_only, *why_read_only, *save_as;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* the one that shows, or NULL */
    GdPageStack *pages;
    GdActions *actions;
    GdDesk *desk;
    guint fitter;
};

G_DEFINE_FINAL_TYPE(GdWindow, gd_window, ADW_TYPE_APPLICATION_WINDOW)

GdDesk *gd_window_desk(GdWindow *self)
{
    return self->desk;
}

static void show_title(GdWindow *self, const GdView *view)
{
    g_autofree char *name = view ? gd_thing_name(gd_state_game(view->state)) : NULL;
    g_autofree char *file = view && gd_game_path(view->game)
                                ? g_filename_display_basename(gd_game_path(view->game))
                                : NULL;
    const char *title = name && *name ? name : "Guidon";
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    gd_label_show(self->title, title);
    gd_label_show(self->subtitle, file);
}

/* A copy can be played on, unless it is the rules that are at fault. */
static void explain_read_only(GdWindow *self, const GError *rules_problem)
{
    gtk_widget_set_visible(self->save_as, !rules_problem);
    if (!rules_problem) {
        gd_label_show(self->why_read_only,
                      _("This file is read-only: you can look and print, but not play."));
        return;
    }
    g_autofree char *words =
        g_strjoin("\n", _("This game can be read and printed, but not played."),
                  rules_problem->message, NULL);
    gd_label_show(self->why_read_only, words);
}

static gboolean is_crowded(GdWindow *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    return gd_desk_view(self->desk) && width > 0 && width < NARROW * gd_font_pixels(self);
}

/* In a narrow window the title and the word "Print" give their room to the tabs. */
static gboolean fit_header(gpointer data)
{
    GdWindow *self = data;
    gboolean crowded = is_crowded(self);
    self->fitter = 0;
    gd_set_css_class(self->header, "crowded", crowded);
    gtk_widget_set_visible(self->titles, !crowded);
    gd_page_stack_keep_tabs_whole(self->pages, crowded);
    if (crowded)
        gtk_button_set_icon_name(GTK_BUTTON(self->print), "printer-symbolic");
    else
        gtk_button_set_label(GTK_BUTTON(self->print), _("Print"));
    gtk_widget_set_tooltip_text(self->print, crowded ? _("Print") : NULL);
    gd_name_widget(self->print, _("Print"));
    return G_SOURCE_REMOVE;
}

static void gd_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GdWindow *self = GD_WINDOW(widget);
    GTK_WIDGET_CLASS(gd_window_parent_class)->size_allocate(widget, width, height, baseline);
    if (!self->fitter && is_crowded(self) != gtk_widget_has_css_class(self->header, "crowded"))
        self->fitter = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_header, self, NULL);
}

static void follow_game(GdWindow *self)
{
    const GdView *view = gd_desk_view(self->desk);
    show_title(self, view);
    gtk_widget_set_visible(self->history, view != NULL);
    gtk_widget_set_visible(self->print, view != NULL);
    gtk_widget_set_visible(self->read_only, view && gd_game_is_read_only(view->game));
    if (gtk_widget_get_visible(self->read_only))
        explain_read_only(self, gd_game_rules_problem(view->game));
}

static void on_toast_dismissed(GdWindow *self)
{
    g_clear_object(&self->toast);
}

/* A toast that shows is given the new words. libadwaita 1.2 aborts if one toast is closed while it
 * is replacing another. */
static void show_toast(GdWindow *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    if (!self->toast) {
        self->toast = adw_toast_new(markup);
        g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(on_toast_dismissed), self,
                                G_CONNECT_SWAPPED);
    }
    adw_toast_set_title(self->toast, markup);
    adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

static gboolean on_drop(GdWindow *self, const GValue *value)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next) {
        char *path = g_file_get_path(file->data);
        if (path)
            g_ptr_array_add(paths, path);
    }
    if (!paths->len)
        return FALSE;
    if (paths->len > 1)
        gd_import_paths(self->desk, (const char *const *)paths->pdata);
    else if (gd_file_is_database(paths->pdata[0]) || gd_file_is_rules(paths->pdata[0]) ||
             gd_library_wants(self->desk, paths->pdata[0]))
        gd_open_game(self->desk, paths->pdata[0]);
    else
        gd_import_path(paths->pdata[0], self->desk);
    return TRUE;
}

GdWindow *gd_window_new(GtkApplication *application)
{
    GdWindow *self = g_object_new(GD_TYPE_WINDOW, "application", application, NULL);
    GD_FOLLOW(self->desk, "changed", follow_game, self);
    GD_FOLLOW(self->desk, "toast", show_toast, self);
    self->actions =
        gd_actions_new(self->desk, gd_commands, self->pages, GTK_MENU_BUTTON(self->menu_button));
    gd_page_stack_start(self->pages, self->desk, GTK_BOX(self->switcher));
    gd_viewer_badge_start(GTK_BUTTON(self->badge), self->desk);
    gd_guard_game_file(self->desk);
    gd_recent_follow(self->desk);
    gd_drafts_keep_tidy(self->desk);
    gd_turn_printer_start(self->desk);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->read_only)), gd_phone_bar_new(self->desk));
    gd_practice_follow(self->desk, GTK_BOX(gtk_widget_get_parent(self->read_only)));
    gd_help_serve_dialogs(self->desk);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    follow_game(self);
    return self;
}

/* The start page is built only if no game has been opened by now. */
static void gd_window_show(GtkWidget *widget)
{
    if (gd_desk_page(GD_WINDOW(widget)->desk) == GD_PAGE_NONE)
        gd_desk_set_page(GD_WINDOW(widget)->desk, GD_PAGE_START);
    GTK_WIDGET_CLASS(gd_window_parent_class)->show(widget);
}

static void gd_window_dispose(GObject *object)
{
    GdWindow *self = GD_WINDOW(object);
    if (self->actions) {
        /* The game closes in good order, but no start page is built to follow it. */
        g_signal_handlers_disconnect_by_data(self->desk, self);
        g_signal_handlers_disconnect_by_data(self->desk, self->pages);
        gd_close_game(self->desk);
        g_clear_pointer(&self->actions, gd_actions_free);
    }
    g_clear_handle_id(&self->fitter, g_source_remove);
    g_clear_object(&self->toast);
    G_OBJECT_CLASS(gd_window_parent_class)->dispose(object);
}

static void gd_window_finalize(GObject *object)
{
    g_object_unref(GD_WINDOW(object)->desk);
    G_OBJECT_CLASS(gd_window_parent_class)->finalize(object);
}

static void on_focus_page(GtkWidget *widget, const char *action, GVariant *none)
{
    gd_page_stack_focus(GD_WINDOW(widget)->pages);
}

static void list_styles(GString *imports, const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        if (g_str_has_suffix(path, "/"))
            list_styles(imports, path);
        else if (g_str_has_suffix(path, ".css"))
            g_string_append_printf(imports, "@import url('resource://%s');\n", path);
    }
}

/* As one sheet, since between two the later wins however exact the other's selector is. */
static void load_styles(void)
{
    g_autoptr(GString) imports = g_string_new(NULL);
    g_autoptr(GtkCssProvider) styles = gtk_css_provider_new();
    list_styles(imports, GD_UI(""));
    gtk_css_provider_load_from_data(styles, imports->str, -1);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(styles),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void gd_window_class_init(GdWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_window_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_window_finalize;
    widget_class->show = gd_window_show;
    widget_class->size_allocate = gd_window_size_allocate;
    load_styles();
    g_type_ensure(GD_TYPE_PAGE_STACK);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("window/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdWindow, header);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, titles);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, title);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, subtitle);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, history);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, print);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, read_only);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, why_read_only);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, save_as);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, badge);
    gtk_widget_class_install_action(widget_class, "win.focus-page", NULL, on_focus_page);
    /* Plain Ctrl+V comes here only if no entry has taken it. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK,
                                        "win.import-cells", NULL);
}

static void gd_window_init(GdWindow *self)
{
    self->desk = gd_desk_new(GTK_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
}
