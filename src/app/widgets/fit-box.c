#include "fit-box.h"

#include "widgets.h"

#define LEAST_ZOOM 0.2
#define ZOOM_STEP 0.9

struct _GdFitBox {
    GtkWidget parent;
    double most_zoom;
};

G_DEFINE_FINAL_TYPE(GdFitBox, gd_fit_box, GTK_TYPE_WIDGET)

enum { PROP_CHILD = 1, PROP_MOST_ZOOM };

static void gd_fit_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    double zoom = GD_FIT_BOX(widget)->most_zoom;
    int least_width, child_width, child_height;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    for (;;) {
        child_width = MAX(least_width, width / zoom);
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, child_width, NULL, &child_height, NULL,
                           NULL);
        if (zoom <= LEAST_ZOOM || (child_height * zoom <= height && least_width * zoom <= width))
            break;
        zoom *= ZOOM_STEP;
    }
    gtk_widget_allocate(child, child_width, child_height, -1,
                        gsk_transform_scale(NULL, zoom, zoom));
}

static void gd_fit_box_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    if (id == PROP_CHILD)
        gtk_widget_set_parent(g_value_get_object(value), GTK_WIDGET(object));
    else
        GD_FIT_BOX(object)->most_zoom = g_value_get_double(value);
}

static void gd_fit_box_dispose(GObject *object)
{
    gd_unparent_children(object);
    G_OBJECT_CLASS(gd_fit_box_parent_class)->dispose(object);
}

static void gd_fit_box_class_init(GdFitBoxClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = gd_fit_box_dispose;
    object_class->set_property = gd_fit_box_set_property;
    GTK_WIDGET_CLASS(class)->size_allocate = gd_fit_box_size_allocate;
    g_object_class_install_property(
        object_class, PROP_CHILD,
        g_param_spec_object("child", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_MOST_ZOOM,
        g_param_spec_double("most-zoom", NULL, NULL, LEAST_ZOOM, 10, 1, G_PARAM_WRITABLE));
}

static void gd_fit_box_init(GdFitBox *self)
{
    self->most_zoom = 1;
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
