#include "scroll-box.h"

#include "widgets.h"

struct _GdScrollBox {
    GtkWidget parent;
    GtkWidget *scroller, *viewport;
    int most_height;
};

G_DEFINE_FINAL_TYPE(GdScrollBox, gd_scroll_box, GTK_TYPE_WIDGET)

enum { PROP_CHILD = 1, PROP_MOST_HEIGHT };

GtkAdjustment *gd_scroll_box_adjustment(GdScrollBox *self)
{
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

static void gd_scroll_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *least, int *natural, int *least_baseline, int *baseline)
{
    GdScrollBox *self = GD_SCROLL_BOX(widget);
    GtkWidget *child = gtk_viewport_get_child(GTK_VIEWPORT(self->viewport));
    gtk_widget_measure(self->scroller, orientation, -1, least, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL && child) {
        gtk_widget_measure(child, orientation, for_size, NULL, natural, NULL, NULL);
        *natural = MAX(*least, MIN(*natural, self->most_height));
    }
}

static void gd_scroll_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(GD_SCROLL_BOX(widget)->scroller, width, height, -1, NULL);
}

static GtkSizeRequestMode gd_scroll_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static gboolean gd_scroll_box_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_child_focus(GD_SCROLL_BOX(widget)->scroller, direction);
}

static gboolean gd_scroll_box_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GD_SCROLL_BOX(widget)->scroller);
}

static void gd_scroll_box_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    GdScrollBox *self = GD_SCROLL_BOX(object);
    if (id == PROP_CHILD)
        gtk_viewport_set_child(GTK_VIEWPORT(self->viewport), g_value_get_object(value));
    else
        self->most_height = g_value_get_int(value);
}

static void gd_scroll_box_dispose(GObject *object)
{
    gd_unparent_children(object);
    G_OBJECT_CLASS(gd_scroll_box_parent_class)->dispose(object);
}

static void gd_scroll_box_class_init(GdScrollBoxClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = gd_scroll_box_dispose;
    object_class->set_property = gd_scroll_box_set_property;
    GTK_WIDGET_CLASS(class)->measure = gd_scroll_box_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gd_scroll_box_size_allocate;
    GTK_WIDGET_CLASS(class)->get_request_mode = gd_scroll_box_get_request_mode;
    GTK_WIDGET_CLASS(class)->focus = gd_scroll_box_focus;
    GTK_WIDGET_CLASS(class)->grab_focus = gd_scroll_box_grab_focus;
    g_object_class_install_property(
        object_class, PROP_CHILD,
        g_param_spec_object("child", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
    g_object_class_install_property(
        object_class, PROP_MOST_HEIGHT,
        g_param_spec_int("most-height", NULL, NULL, 0, G_MAXINT, G_MAXINT, G_PARAM_WRITABLE));
}

static void gd_scroll_box_init(GdScrollBox *self)
{
    self->most_height = G_MAXINT;
    self->viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                                  GTK_SCROLL_NATURAL, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "overlay-scrolling", FALSE, "child", self->viewport, NULL);
    gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}
