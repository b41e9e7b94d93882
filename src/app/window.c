#include "areas.h"
#include "choice-list.h"
#include "play-page.h"
#include "start-page.h"
#include "widgets.h"
#include "window-private.h"
#include "wrap-box.h"

G_DEFINE_FINAL_TYPE(GdWindow, gd_window, ADW_TYPE_APPLICATION_WINDOW)

GdDesk *gd_window_desk(GdWindow *self)
{
    return self->desk;
}

GdWindow *gd_window_of(gpointer widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    while (window && !GD_IS_WINDOW(window))
        window = gtk_window_get_transient_for(window);
    return GD_WINDOW(window);
}

gboolean gd_window_has(GdWindow *self, GdWith with)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!view)
        return with == 0;
    guint has = GD_WITH_GAME;
    has |= gd_state_is_draft(view->state) ? 0 : GD_WITH_BATTLE;
    has |= gd_game_is_read_only(view->game) ? 0 : GD_WITH_WRITING;
    has |= view->is_gm ? GD_WITH_SECRETS : 0;
    has |= g_strcmp0(self->page, "play") == 0 ? GD_WITH_PLAY_PAGE : 0;
    return (with & has) == with;
}

void gd_window_add_widget(GdWindow *self, GdSlot slot, GtkWidget *widget)
{
    gtk_widget_set_parent(widget, self->slots[slot]);
}

void gd_window_add_scenario_action(GdWindow *self, const char *label, const char *icon,
                                   GdScenarioAction activate)
{
    GdScenarioHook hook = {g_intern_string(label), g_intern_string(icon), activate};
    g_array_append_val(self->scenario_hooks, hook);
}

void gd_window_add_entry_action(GdWindow *self, const char *label, GdEntryAction activate)
{
    GdEntryHook hook = {g_intern_string(label), activate};
    g_array_append_val(self->entry_hooks, hook);
}

void gd_window_set_ask_editor(GdWindow *self, GdAskKind kind, const GdAskEditor *editor)
{
    self->editors[kind] = editor;
}

const GdAskEditor *gd_window_ask_editor(GdWindow *self, GdAskKind kind)
{
    return self->editors[kind];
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

static void follow_game(GdWindow *self)
{
    const GdView *view = gd_desk_view(self->desk);
    show_title(self, view);
    gtk_widget_set_visible(self->history, view != NULL);
    gtk_widget_set_visible(self->print, view != NULL);
    gtk_widget_set_visible(self->read_only, view && gd_game_is_read_only(view->game));
    gd_window_update_pages(self);
    gd_window_update_actions(self);
}

static GtkWidget *build_play_page(GdWindow *self)
{
    return self->play_page;
}

static const GdPage start_page = {"start", N_("Start Page"), "go-home-symbolic", "<Control>n",
                                  0,       gd_start_page_new};
static const GdPage play_page = {"play",   N_("Play"),     NULL,
                                 "<Alt>1", GD_WITH_BATTLE, build_play_page};

GdWindow *gd_window_new(GtkApplication *application)
{
    GdWindow *self = g_object_new(GD_TYPE_WINDOW, "application", application, NULL);
    g_signal_connect_swapped(self->desk, "changed", G_CALLBACK(follow_game), self);
    g_signal_connect_swapped(self->desk, "outcome", G_CALLBACK(gd_window_update_actions), self);
    gd_window_init_actions(self);
    gd_window_init_pages(self);
    gd_window_init_games(self);
    gd_window_add_commands(self);
    gd_window_set_ask_editor(self, GD_ASK_CHOICE, &gd_choice_editor);
    self->play_page = gd_play_page_new(self);
    gd_window_add_page(self, &start_page);
    gd_window_add_page(self, &play_page);

    gd_prepare_install(self);
    gd_import_install(self);
    gd_campaign_install(self);
    gd_rules_install(self);
    gd_print_install(self);
    gd_orders_install(self);
    gd_table_install(self);
    follow_game(self);
    return self;
}

/* The start page is built only if no game has been opened by now. */
static void gd_window_show(GtkWidget *widget)
{
    if (!GD_WINDOW(widget)->page)
        gd_window_show_page(GD_WINDOW(widget), "start");
    GTK_WIDGET_CLASS(gd_window_parent_class)->show(widget);
}

static void gd_window_dispose(GObject *object)
{
    GdWindow *self = GD_WINDOW(object);
    if (!self->closed) {
        self->closed = TRUE;
        g_signal_handlers_disconnect_by_func(self->desk, follow_game, self);
        gd_window_close_game(self);
        g_signal_handlers_disconnect_by_data(self->desk, self);
    }
    g_clear_weak_pointer(&self->fault_dialog);
    G_OBJECT_CLASS(gd_window_parent_class)->dispose(object);
}

static void gd_window_finalize(GObject *object)
{
    GdWindow *self = GD_WINDOW(object);
    g_object_unref(self->desk);
    g_object_unref(self->slots[GD_SLOT_START_BUTTONS]);
    g_ptr_array_unref(self->pages);
    g_ptr_array_unref(self->bindings);
    g_array_unref(self->shortcuts);
    g_array_unref(self->key_hooks);
    g_array_unref(self->scenario_hooks);
    g_array_unref(self->entry_hooks);
    g_free(self->remembered);
    G_OBJECT_CLASS(gd_window_parent_class)->finalize(object);
}

static void load_styles(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        if (g_str_has_suffix(path, "/")) {
            load_styles(path);
        } else if (g_str_has_suffix(path, ".css")) {
            g_autoptr(GtkCssProvider) styles = gtk_css_provider_new();
            gtk_css_provider_load_from_resource(styles, path);
            gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                       GTK_STYLE_PROVIDER(styles),
                                                       GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        }
    }
}

static void gd_window_class_init(GdWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_window_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_window_finalize;
    widget_class->show = gd_window_show;
    load_styles(GD_UI(""));
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("window.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdWindow, title);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, subtitle);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, history);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, print);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, read_only);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, GdWindow, page_box);
    gtk_widget_class_bind_template_child_full(widget_class, "header_slot", FALSE,
                                              G_STRUCT_OFFSET(GdWindow, slots[GD_SLOT_HEADER]));
}

static void gd_window_init(GdWindow *self)
{
    self->desk = gd_desk_new();
    self->scenario_hooks = g_array_new(FALSE, FALSE, sizeof(GdScenarioHook));
    self->entry_hooks = g_array_new(FALSE, FALSE, sizeof(GdEntryHook));
    self->slots[GD_SLOT_START_BUTTONS] = g_object_ref_sink(gd_wrap_box_new(8));
    gtk_widget_init_template(GTK_WIDGET(self));
}
