#include "pieces.h"

#include "cards.h"
#include "widgets.h"

struct _GdPieces {
    GtkWidget parent;
    char *typed;
    GStrv faces;
    int n_faces, sides;
};

G_DEFINE_FINAL_TYPE(GdPieces, gd_pieces, GTK_TYPE_WIDGET)

typedef struct {
    int width, height, gap;
} Size;

GtkWidget *gd_pieces_new(const char *faces, int sides)
{
    GdPieces *self = g_object_new(GD_TYPE_PIECES, NULL);
    gd_pieces_set(self, faces, sides);
    return GTK_WIDGET(self);
}

void gd_pieces_set(GdPieces *self, const char *faces, int sides)
{
    if (g_strcmp0(faces, self->typed) == 0 && sides == self->sides)
        return;
    g_free(self->typed);
    g_strfreev(self->faces);
    self->typed = g_strdup(faces);
    self->faces = g_strsplit(faces ? faces : "", " ", -1);
    self->n_faces = g_strv_length(self->faces);
    self->sides = sides;
    gd_name_widget(self, faces ? faces : "");
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* A bucket of dice is drawn smaller. */
static Size piece_size(GdPieces *self)
{
    double em = gd_font_pixels(self) * (self->n_faces > 24 ? 0.75 : 1);
    if (self->sides == 0)
        return (Size){em * 2.1, em * 2.9, em * 0.3};
    return (Size){em * 2.1, em * 2.1, em * 0.3};
}

static int pieces_across(Size size, int width)
{
    return MAX(1, (width + size.gap) / MAX(1, size.width + size.gap));
}

static void draw_blank(cairo_t *cr, Size size, double radius)
{
    double right = size.width - 0.5 - radius, bottom = size.height - 0.5 - radius;
    cairo_new_path(cr);
    cairo_arc(cr, right, radius + 0.5, radius, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(cr, radius + 0.5, bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, radius + 0.5, radius + 0.5, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
    cairo_set_source_rgb(cr, 1, 0.99, 0.96);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.45, 0.45, 0.45);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    cairo_set_source_rgb(cr, 0.1, 0.1, 0.12);
}

/* Centred on a fraction of the piece's height, and shrunk to fit its width. */
static void draw_words(GdPieces *self, cairo_t *cr, const char *words, double middle)
{
    Size size = piece_size(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), words);
    g_autoptr(PangoAttrList) bold = pango_attr_list_from_string("0 -1 weight bold");
    pango_layout_set_attributes(layout, bold);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    double scale =
        MIN(size.width / 1.9 / gd_font_pixels(self), size.width * 0.8 / MAX(1, ink.width));
    cairo_save(cr);
    cairo_translate(cr, size.width / 2.0, size.height * middle);
    cairo_scale(cr, MAX(scale, 0.01), MAX(scale, 0.01));
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_restore(cr);
}

static void draw_die(GdPieces *self, cairo_t *cr, const char *face)
{
    /* A bit for each place in a grid of three by three. */
    static const guint pips[] = {0020, 0104, 0124, 0505, 0525, 0555};
    Size size = piece_size(self);
    draw_blank(cr, size, size.width * (self->sides == 6 ? 0.2 : 0.4));
    if (self->sides != 6 || face[0] < '1' || face[0] > '6' || face[1]) {
        draw_words(self, cr, face, 0.5);
        return;
    }
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (pips[face[0] - '1'] & (1U << (row * 3 + column))) {
                cairo_arc(cr, size.width * (0.26 + 0.24 * column), size.width * (0.26 + 0.24 * row),
                          size.width * 0.095, 0, 2 * G_PI);
                cairo_fill(cr);
            }
        }
    }
}

static void draw_card(GdPieces *self, cairo_t *cr, const char *name)
{
    Size size = piece_size(self);
    draw_blank(cr, size, size.width * 0.12);
    int index = gd_card_parse(name);
    if (index < 0) {
        draw_words(self, cr, name, 0.5);
        return;
    }
    GdSuit suit = gd_card_suit(gd_card_name(index));
    if (suit == GD_HEARTS || suit == GD_DIAMONDS)
        cairo_set_source_rgb(cr, 0.75, 0.11, 0.16);
    g_autofree char *pretty = gd_card_pretty(gd_card_name(index));
    char *symbol = g_utf8_prev_char(pretty + strlen(pretty));
    draw_words(self, cr, symbol, 0.7);
    *symbol = '\0';
    draw_words(self, cr, pretty, 0.3);
}

static void gd_pieces_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GdPieces *self = GD_PIECES(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    Size size = piece_size(self);
    int across = pieces_across(size, width);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    for (int i = 0; i < self->n_faces; i++) {
        int row = i / across, column = i % across;
        cairo_save(cr);
        cairo_translate(cr, column * (size.width + size.gap), row * (size.height + size.gap));
        if (self->sides)
            draw_die(self, cr, self->faces[i]);
        else
            draw_card(self, cr, self->faces[i]);
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}

static void gd_pieces_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *least, int *natural, int *least_baseline, int *baseline)
{
    GdPieces *self = GD_PIECES(widget);
    Size size = piece_size(self);
    int count = MAX(1, self->n_faces);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *least = size.width;
        *natural = count * (size.width + size.gap) - size.gap;
    } else {
        int across = for_size < 0 ? count : pieces_across(size, for_size);
        *least = *natural = (count + across - 1) / across * (size.height + size.gap) - size.gap;
    }
}

static GtkSizeRequestMode gd_pieces_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void gd_pieces_finalize(GObject *object)
{
    g_free(GD_PIECES(object)->typed);
    g_strfreev(GD_PIECES(object)->faces);
    G_OBJECT_CLASS(gd_pieces_parent_class)->finalize(object);
}

static void gd_pieces_class_init(GdPiecesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_pieces_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = gd_pieces_snapshot;
    GTK_WIDGET_CLASS(class)->measure = gd_pieces_measure;
    GTK_WIDGET_CLASS(class)->get_request_mode = gd_pieces_get_request_mode;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void gd_pieces_init(GdPieces *self)
{
}
