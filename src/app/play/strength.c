#include "strength.h"

#include "widgets.h"

#define EMS_ACROSS 2.7
#define EMS_DOWN 0.3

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
    gd_set_css_class(self, "worn", able * 4LL <= all * 3LL);
    gd_set_css_class(self, "broken", able * 2LL <= all);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void gd_strength_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdStrength *self = GD_STRENGTH(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    if (self->able > 0)
        gtk_snapshot_append_color(
            snapshot, &colour,
            &GRAPHENE_RECT_INIT(0, 0, MAX(1, (gint64)width * self->able / self->all), height));
}

static void gd_strength_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *least, int *natural, int *least_baseline, int *baseline)
{
    *least = *natural = gd_font_pixels(widget) *
                        (orientation == GTK_ORIENTATION_HORIZONTAL ? EMS_ACROSS : EMS_DOWN);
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
