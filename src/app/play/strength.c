#include "strength.h"

#include "widgets.h"

#define PIPS_ACROSS 6
#define MOST_PIPS (2 * PIPS_ACROSS)

struct _GdStrength {
    GtkWidget parent;
    int able, all;
};

G_DEFINE_FINAL_TYPE(GdStrength, gd_strength, GTK_TYPE_WIDGET)

void gd_strength_set(GdStrength *self, int able, int all)
{
    all = MAX(all, 0);
    able = CLAMP(able, 0, all);
    if (able == self->able && all == self->all)
        return;
    self->able = able;
    self->all = all;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int pitch(GdStrength *self)
{
    return gd_font_pixels(self) * 0.72;
}

static void draw_pips(GdStrength *self, cairo_t *cr, int step)
{
    int across = MIN(self->all, PIPS_ACROSS);
    for (int i = 0; i < self->all; i++) {
        int row = i / PIPS_ACROSS, column = PIPS_ACROSS - across + i % PIPS_ACROSS;
        double y = self->all > PIPS_ACROSS ? (row + 0.5) * step : step;
        cairo_arc(cr, (column + 0.5) * step, y, step * 0.4 - 0.5, 0, 2 * G_PI);
        if (i < self->able)
            cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
}

static void draw_bar(GdStrength *self, cairo_t *cr, int step)
{
    double width = PIPS_ACROSS * step - 1, top = (int)(step * 0.6) + 0.5,
           height = (int)(step * 0.8);
    cairo_rectangle(cr, 0.5, top, width * self->able / self->all, height);
    cairo_fill(cr);
    cairo_rectangle(cr, 0.5, top, width, height);
    cairo_stroke(cr);
}

static void gd_strength_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdStrength *self = GD_STRENGTH(widget);
    int step = pitch(self);
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, PIPS_ACROSS * step, 2 * step));
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 1);
    if (self->all > MOST_PIPS)
        draw_bar(self, cr, step);
    else
        draw_pips(self, cr, step);
    cairo_destroy(cr);
}

static void gd_strength_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline, int *baseline)
{
    *least = *natural =
        pitch(GD_STRENGTH(widget)) * (orientation == GTK_ORIENTATION_HORIZONTAL ? PIPS_ACROSS : 2);
}

static void gd_strength_class_init(GdStrengthClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = gd_strength_snapshot;
    GTK_WIDGET_CLASS(class)->measure = gd_strength_measure;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "strength");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void gd_strength_init(GdStrength *self)
{
}
