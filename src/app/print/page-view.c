#include "page-view.h"

#include "widgets.h"

#define BORDER 10
#define ENLARGED 1.45 /* pixels to a point */

struct _GdPageView {
    GtkBox parent;
    GtkDrawingArea *paper;
    GtkLabel *place;
    GtkWidget *previous, *next;
    GtkToggleButton *enlarge;
    GtkScrolledWindow *scroller;
    GdPages *pages;
    int page;
};

G_DEFINE_FINAL_TYPE(GdPageView, gd_page_view, GTK_TYPE_BOX)

static void draw_paper(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    GdPageView *self = data;
    if (!self->pages)
        return;
    GdSize size = gd_pages_size(self->pages, self->page);
    double scale = MIN((width - 2 * BORDER) / size.width, (height - 2 * BORDER) / size.height);
    if (scale <= 0)
        return;
    cairo_translate(cr, (int)((width - size.width * scale) / 2), BORDER);
    cairo_scale(cr, scale, scale);
    cairo_rectangle(cr, 0, 0, size.width, size.height);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.35);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    gd_pages_draw(self->pages, self->page, cr);
}

static void show_page(GdPageView *self)
{
    guint count = self->pages ? gd_pages_count(self->pages) : 0;
    g_autofree char *place =
        count ? g_strdup_printf(_("Page %u of %u"), self->page + 1, count) : NULL;
    gtk_label_set_text(self->place, place ? place : "");
    gtk_widget_set_sensitive(self->previous, count > 1);
    gtk_widget_set_sensitive(self->next, count > 1);

    gboolean enlarged = count && gtk_toggle_button_get_active(self->enlarge);
    GdSize size = enlarged ? gd_pages_size(self->pages, self->page) : (GdSize){0};
    gtk_drawing_area_set_content_width(self->paper, (int)(size.width * ENLARGED));
    gtk_drawing_area_set_content_height(self->paper, (int)(size.height * ENLARGED));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->paper));
}

void gd_page_view_set_pages(GdPageView *self, GdPages *pages)
{
    gd_pages_free(self->pages);
    self->pages = pages;
    self->page = 0;
    show_page(self);
}

void gd_page_view_wait(GdPageView *self)
{
    gd_page_view_set_pages(self, NULL);
    gtk_label_set_text(self->place, _("Laying out…"));
}

void gd_page_view_turn(GdPageView *self, int pages)
{
    if (self->pages)
        self->page = CLAMP(self->page + pages, 0, (int)gd_pages_count(self->pages) - 1);
    show_page(self);
}

static void on_step(GdPageView *self, GtkWidget *button)
{
    gd_page_view_turn(self, button == self->next ? 1 : -1);
}

static void gd_page_view_finalize(GObject *object)
{
    gd_pages_free(GD_PAGE_VIEW(object)->pages);
    G_OBJECT_CLASS(gd_page_view_parent_class)->finalize(object);
}

static void gd_page_view_class_init(GdPageViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_page_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("print/page-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdPageView, paper);
    gtk_widget_class_bind_template_child(widget_class, GdPageView, place);
    gtk_widget_class_bind_template_child(widget_class, GdPageView, previous);
    gtk_widget_class_bind_template_child(widget_class, GdPageView, next);
    gtk_widget_class_bind_template_child(widget_class, GdPageView, enlarge);
    gtk_widget_class_bind_template_child(widget_class, GdPageView, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_step);
    gtk_widget_class_bind_template_callback(widget_class, show_page);
}

static void gd_page_view_init(GdPageView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->paper, draw_paper, self, NULL);
}
