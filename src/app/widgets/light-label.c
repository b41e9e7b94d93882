#include "light-label.h"

#define LEAST_EMS_WRAPPED 6
#define LEAST_EMS_CUT 1
#define LEAST_EMS_YIELDED 3.5

struct _GdLightLabel {
    GtkWidget parent;
    char *words;
    gboolean wraps, yields, is_markup;
    PangoLayout *whole;  /* with no limit on its width */
    PangoLayout *fitted; /* to the width last asked about, if that was less */
};

G_DEFINE_FINAL_TYPE(GdLightLabel, gd_light_label, GTK_TYPE_WIDGET)

GtkWidget *gd_light_label_new(gboolean wraps)
{
    GdLightLabel *self = g_object_new(GD_TYPE_LIGHT_LABEL, NULL);
    self->wraps = wraps;
    return GTK_WIDGET(self);
}

void gd_light_label_set(GdLightLabel *self, const char *words, gboolean is_markup)
{
    g_return_if_fail(words != NULL);
    if (g_strcmp0(words, self->words) == 0 && is_markup == self->is_markup)
        return;
    g_free(self->words);
    self->words = g_strdup(words);
    self->is_markup = is_markup;
    g_clear_object(&self->fitted);
    if (is_markup) {
        pango_layout_set_markup(self->whole, words, -1);
    } else {
        pango_layout_set_attributes(self->whole, NULL);
        pango_layout_set_text(self->whole, words, -1);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   pango_layout_get_text(self->whole), -1);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static int whole_width(GdLightLabel *self)
{
    int width;
    pango_layout_set_single_paragraph_mode(self->whole, !self->wraps);
    pango_layout_get_pixel_size(self->whole, &width, NULL);
    return width;
}

/* The ascent of its type is near enough. */
static double em(GdLightLabel *self)
{
    return pango_units_to_double(pango_layout_get_baseline(self->whole));
}

static PangoLayout *layout_within(GdLightLabel *self, int width)
{
    if (whole_width(self) <= width || width < 0)
        return self->whole;
    if (!self->fitted) {
        self->fitted = pango_layout_copy(self->whole);
        pango_layout_set_wrap(self->fitted, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(self->fitted,
                                   self->wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    }
    pango_layout_set_width(self->fitted, width * PANGO_SCALE);
    return self->fitted;
}

static void gd_light_label_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *least, int *natural, int *least_baseline, int *baseline)
{
    GdLightLabel *self = GD_LIGHT_LABEL(widget);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        int ems = self->wraps ? LEAST_EMS_WRAPPED : LEAST_EMS_CUT;
        *natural = self->yields ? 0 : whole_width(self);
        *least = MIN(*natural, (int)(ems * em(self)));
    } else {
        pango_layout_get_pixel_size(layout_within(self, self->wraps ? for_size : -1), NULL,
                                    natural);
        *least = *natural;
    }
}

static GtkSizeRequestMode gd_light_label_get_request_mode(GtkWidget *widget)
{
    return GD_LIGHT_LABEL(widget)->wraps ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                         : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void gd_light_label_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdLightLabel *self = GD_LIGHT_LABEL(widget);
    int width = gtk_widget_get_width(widget);
    if (self->yields && width < MIN(whole_width(self), LEAST_EMS_YIELDED * em(self)))
        return;
    PangoLayout *layout = layout_within(self, width);
    PangoRectangle taken;
    pango_layout_get_pixel_extents(layout, NULL, &taken);
    int x = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? width - taken.width : 0;
    int y = (gtk_widget_get_height(widget) - taken.height) / 2;
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), x - taken.x, y,
                               layout);
}

static void gd_light_label_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    GD_LIGHT_LABEL(object)->yields = g_value_get_boolean(value);
}

static void gd_light_label_finalize(GObject *object)
{
    GdLightLabel *self = GD_LIGHT_LABEL(object);
    g_free(self->words);
    g_object_unref(self->whole);
    g_clear_object(&self->fitted);
    G_OBJECT_CLASS(gd_light_label_parent_class)->finalize(object);
}

static void gd_light_label_class_init(GdLightLabelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_light_label_finalize;
    G_OBJECT_CLASS(class)->set_property = gd_light_label_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_boolean("yields", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    widget_class->measure = gd_light_label_measure;
    widget_class->get_request_mode = gd_light_label_get_request_mode;
    widget_class->snapshot = gd_light_label_snapshot;
    gtk_widget_class_set_css_name(widget_class, "label");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

/* The layout follows the widget's Pango context, and so its font. */
static void gd_light_label_init(GdLightLabel *self)
{
    self->whole = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    gd_light_label_set(self, "", FALSE);
}
