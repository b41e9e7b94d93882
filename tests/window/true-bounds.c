/* Preloaded into the window under GTK 4.10 and later, so that a test clicks where a widget is.
 * GTK reports a widget's place within its parent's padding, then adds the places up as if there
 * were no padding. This reports it from the parent's outer edge. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean get_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
    GtkWidget *widget = GTK_WIDGET(accessible);
    GtkWidget *parent = gtk_widget_get_parent(widget) ? gtk_widget_get_parent(widget) : widget;
    graphene_rect_t own, outer;

    if (!gtk_widget_compute_bounds(widget, parent, &own) ||
        !gtk_widget_compute_bounds(parent, parent, &outer))
        return FALSE;
    *x = (int)(own.origin.x - outer.origin.x);
    *y = (int)(own.origin.y - outer.origin.y);
    *width = (int)own.size.width;
    *height = (int)own.size.height;
    return TRUE;
}

/* Every other class of widget is made later, and inherits it. */
__attribute__((constructor)) static void replace_get_bounds(void)
{
    gpointer widget_class = g_type_class_ref(GTK_TYPE_WIDGET);
    GtkAccessibleInterface *accessible =
        g_type_interface_peek(widget_class, g_type_from_name("GtkAccessible"));
    accessible->get_bounds = get_bounds;
}

#endif
