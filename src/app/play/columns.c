#include "panels.h"
#include "widgets.h"

/* In multiples of the font's height. */
#define THREE_COLUMNS 70

enum { TABS, ROSTER, ORDERS, CASUALTIES, LOG, N_PARTS };

struct _GdColumns {
    GtkWidget parent;
    int forward; /* the panel beside the orders when only one fits */
    gboolean favours_roster;
};

G_DEFINE_FINAL_TYPE(GdColumns, gd_columns, GTK_TYPE_WIDGET)

static GtkWidget *part(GdColumns *self, int index)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self));
    while (index-- > 0)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static gboolean is_narrow(GdColumns *self, int width)
{
    return width < THREE_COLUMNS * gd_font_pixels(self);
}

static void show_parts(GdColumns *self, gboolean narrow)
{
    gtk_widget_set_child_visible(part(self, TABS), narrow);
    for (int i = ROSTER; i < N_PARTS; i++)
        gtk_widget_set_child_visible(part(self, i), !narrow || i == ORDERS || i == self->forward);
}

void gd_columns_bring_forward(GdColumns *self, gpointer panel)
{
    GtkWidget *tab = gtk_widget_get_first_child(part(self, TABS));
    for (int i = ROSTER; i < N_PARTS; i++) {
        if (i == ORDERS)
            continue;
        if (part(self, i) == panel)
            self->forward = i;
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tab), part(self, i) == panel);
        tab = gtk_widget_get_next_sibling(tab);
    }
    show_parts(self, gtk_widget_get_child_visible(part(self, TABS)));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void gd_columns_favour_roster(GdColumns *self, gboolean favoured)
{
    if (favoured != self->favours_roster)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    self->favours_roster = favoured;
}

static int least_width(GtkWidget *child)
{
    int least;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return least;
}

static int natural_height(GtkWidget *child, int width)
{
    int natural;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
    return natural;
}

static void place(GtkWidget *child, int x, int y, int width, int height)
{
    int least_height;
    width = MAX(width, least_width(child));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
    gtk_widget_size_allocate(child, &(GtkAllocation){x, y, width, MAX(height, least_height)}, -1);
}

static void place_two(GdColumns *self, int width, int height)
{
    GtkWidget *tabs = part(self, TABS), *panel = part(self, self->forward);
    int side = MAX(width * 0.38, MAX(least_width(tabs), least_width(panel)));
    int top = natural_height(tabs, side);
    place(tabs, 0, 0, side, top);
    place(panel, 0, top, side, height - top);
    place(part(self, ORDERS), side, 0, width - side, height);
}

static void place_three(GdColumns *self, int width, int height)
{
    GtkWidget *casualties = part(self, CASUALTIES), *log = part(self, LOG);
    int left = MAX(width * (self->favours_roster ? 0.46 : 0.345), least_width(part(self, ROSTER)));
    int right = MAX(width * (self->favours_roster ? 0.21 : 0.235),
                    MAX(least_width(casualties), least_width(log)));
    int top = MIN(natural_height(casualties, right), height * 0.56);
    place(part(self, ROSTER), 0, 0, left, height);
    place(part(self, ORDERS), left, 0, width - left - right, height);
    place(casualties, width - right, 0, right, top);
    place(log, width - right, top, right, height - top);
}

static void gd_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GdColumns *self = GD_COLUMNS(widget);
    gboolean narrow = is_narrow(self, width);
    show_parts(self, narrow);
    if (narrow)
        place_two(self, width, height);
    else
        place_three(self, width, height);
}

/* Each panel scrolls, so the page asks for little whatever is in them. */
static void gd_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *least, int *natural, int *least_baseline, int *baseline)
{
    *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 720 : 280;
}

static void gd_columns_dispose(GObject *object)
{
    gd_unparent_children(object);
    G_OBJECT_CLASS(gd_columns_parent_class)->dispose(object);
}

static void gd_columns_class_init(GdColumnsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_columns_dispose;
    GTK_WIDGET_CLASS(class)->measure = gd_columns_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gd_columns_size_allocate;
}

static void gd_columns_init(GdColumns *self)
{
    self->forward = ROSTER;
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
