#include "projector.h"

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

/* A projector that mirrors the GM's screen has the same place on the desktop. */
static gboolean show_the_same(GdkMonitor *one, GdkMonitor *other)
{
    GdkRectangle one_area, other_area;

    gdk_monitor_get_geometry(one, &one_area);
    gdk_monitor_get_geometry(other, &other_area);
    return one_area.x == other_area.x && one_area.y == other_area.y;
}

static GdkMonitor *other_monitor(GtkWindow *window)
{
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
    GListModel *monitors = gdk_display_get_monitors(display);
    GdkMonitor *own =
        gdk_display_get_monitor_at_surface(display, gtk_native_get_surface(GTK_NATIVE(window)));

    for (guint i = 0; own && i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);

        if (!show_the_same(monitor, own))
            return g_steal_pointer(&monitor);
    }
    return NULL;
}

/* GTK 4.8 presents a new window with a token that GNOME rejects. GNOME then cannot tell that the
 * GM's window was presented later, and gives the new one the keyboard. A launch's token is good. */
static void date_next_window(GdkDisplay *display)
{
#ifdef GDK_WINDOWING_WAYLAND
    if (!GDK_IS_WAYLAND_DISPLAY(display))
        return;
    g_autoptr(GAppLaunchContext) context =
        G_APP_LAUNCH_CONTEXT(gdk_display_get_app_launch_context(display));
    g_autoptr(GAppInfo) guidon =
        g_app_info_create_from_commandline("guidon", NULL, G_APP_INFO_CREATE_NONE, NULL);
    g_autofree char *token = g_app_launch_context_get_startup_notify_id(context, guidon, NULL);

    gdk_wayland_display_set_startup_notification_id(display, token);
#endif
}

void gd_present_on_projector(GtkWindow *window, GtkWindow *gm_window)
{
    g_autoptr(GdkMonitor) monitor = other_monitor(gm_window);

    if (!monitor) {
        gtk_window_present(window);
        return;
    }
    gtk_window_fullscreen_on_monitor(window, monitor);
    date_next_window(gdk_monitor_get_display(monitor));
    gtk_window_present(window);
    gtk_window_present(gm_window);
}
