#include "wrap-box.h"

#include "widgets.h"

#define LEAST_SQUEEZED 54 /* pixels: about four letters and an ellipsis */
#define SQUEEZE_STEP 6
#define MOST_SQUEEZED 150

struct _GdWrapBox {
    GtkWidget parent;
    int spacing;
    const char *squeezable; /* a CSS class, or NULL */
    int squeezed;           /* the most width that such a child gets in this layout */
};

G_DEFINE_FINAL_TYPE(GdWrapBox, gd_wrap_box, GTK_TYPE_WIDGET)

GtkWidget *gd_wrap_box_new(int spacing)
{
    return g_object_new(GD_TYPE_WRAP_BOX, "spacing", spacing, NULL);
}

void gd_wrap_box_squeeze(GdWrapBox *self, const char *css_class)
{
    if (g_strcmp0(css_class, self->squeezable) != 0)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->squeezable = css_class;
}

static GtkWidget *shown_from(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *shown_after(GtkWidget *child)
{
    return shown_from(gtk_widget_get_next_sibling(child));
}

static int width_within(GtkWidget *child, int room)
{
    int least, natural;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

static int width_given(GdWrapBox *self, GtkWidget *child, int room)
{
    if (self->squeezed < room && gtk_widget_has_css_class(child, self->squeezable))
        return width_within(child, self->squeezed);
    return width_within(child, room);
}

static gboolean fits_one_line(GdWrapBox *self, GtkWidget *first, int room)
{
    int width = -self->spacing;
    for (GtkWidget *child = first; child; child = shown_after(child))
        width += width_given(self, child, room) + self->spacing;
    return width <= room;
}

/* As little as saves a second line, and not at all if nothing does. */
static void choose_squeeze(GdWrapBox *self, GtkWidget *first, int room)
{
    self->squeezed = G_MAXINT;
    if (!self->squeezable || fits_one_line(self, first, room))
        return;
    self->squeezed = LEAST_SQUEEZED;
    if (!fits_one_line(self, first, room)) {
        self->squeezed = G_MAXINT;
        return;
    }
    self->squeezed = MOST_SQUEEZED;
    while (!fits_one_line(self, first, room))
        self->squeezed = MAX(self->squeezed - SQUEEZE_STEP, LEAST_SQUEEZED);
}

typedef struct {
    GtkWidget *end; /* the first child of the next line */
    int height, spare, n_expanding;
} Line;

static int width_on_line(GdWrapBox *self, GtkWidget *child, const Line *line, int room)
{
    gboolean expands = gtk_widget_get_hexpand(child) && line->spare > 0 && line->n_expanding > 0;
    return width_given(self, child, room) + (expands ? line->spare / line->n_expanding : 0);
}

static Line measure_line(GdWrapBox *self, GtkWidget *first, int room)
{
    Line line = {.spare = room + self->spacing};
    for (line.end = first; line.end; line.end = shown_after(line.end)) {
        int width = width_given(self, line.end, room);
        if (line.end != first && width + self->spacing > line.spare)
            break;
        line.spare -= width + self->spacing;
        line.n_expanding += gtk_widget_get_hexpand(line.end);
    }
    for (GtkWidget *child = first; child != line.end; child = shown_after(child)) {
        int height;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width_on_line(self, child, &line, room),
                           NULL, &height, NULL, NULL);
        line.height = MAX(line.height, height);
    }
    return line;
}

static void place_line(GdWrapBox *self, GtkWidget *first, const Line *line, int y, int room)
{
    gboolean backwards = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    int x = 0;
    for (GtkWidget *child = first; child != line->end; child = shown_after(child)) {
        int width = width_on_line(self, child, line, room);
        GtkAllocation place = {backwards ? room - x - width : x, y, width, line->height};
        gtk_widget_size_allocate(child, &place, -1);
        x += width + self->spacing;
    }
}

/* Returns the height. */
static int lay_out(GdWrapBox *self, int room, gboolean place)
{
    int y = 0;
    GtkWidget *first = shown_from(gtk_widget_get_first_child(GTK_WIDGET(self)));
    choose_squeeze(self, first, room);
    while (first) {
        Line line = measure_line(self, first, room);
        if (place)
            place_line(self, first, &line, y, room);
        first = line.end;
        y += line.height + (first ? self->spacing : 0);
    }
    return y;
}

static void gd_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline, int *baseline)
{
    GdWrapBox *self = GD_WRAP_BOX(widget);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *least = *natural = lay_out(self, for_size < 0 ? G_MAXSHORT : for_size, FALSE);
        return;
    }
    *least = *natural = 0;
    for (GtkWidget *child = shown_from(gtk_widget_get_first_child(widget)); child;
         child = shown_after(child)) {
        *least = MAX(*least, width_within(child, 0));
        *natural += width_within(child, G_MAXSHORT) + (*natural ? self->spacing : 0);
    }
}

static void gd_wrap_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(GD_WRAP_BOX(widget), width, TRUE);
}

static GtkSizeRequestMode gd_wrap_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void gd_wrap_box_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    GD_WRAP_BOX(object)->spacing = g_value_get_int(value);
}

static void gd_wrap_box_dispose(GObject *object)
{
    gd_unparent_children(object);
    G_OBJECT_CLASS(gd_wrap_box_parent_class)->dispose(object);
}

static void gd_wrap_box_class_init(GdWrapBoxClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_wrap_box_dispose;
    G_OBJECT_CLASS(class)->set_property = gd_wrap_box_set_property;
    GTK_WIDGET_CLASS(class)->measure = gd_wrap_box_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gd_wrap_box_size_allocate;
    GTK_WIDGET_CLASS(class)->get_request_mode = gd_wrap_box_get_request_mode;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_int("spacing", NULL, NULL, 0, 100, 0, G_PARAM_WRITABLE));
}

static void gd_wrap_box_init(GdWrapBox *self)
{
}
