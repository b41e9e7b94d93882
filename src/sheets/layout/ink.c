#include "ink.h"

#include "pictures.h"
#include "qr.h"
#include "surface.h"

#include <string.h>

#define SANS "Nimbus Sans,Liberation Sans,Arial,sans-serif"
#define SERIF "P052,Palatino,Palatino Linotype,serif"
/* Pango takes quadratic time over one long word, so a text is set in pieces of about this size. */
#define PIECE_BYTES 2000
/* About 300 pages. Beyond that, shaping twice is better than the memory that layouts take. */
#define KEPT_LAYOUTS 20000
#define MOST_MISSING_BYTES 200

static const struct {
    double size;
    gboolean bold, italic, serif;
    guint32 colour;
} styles[GD_N_STYLES] = {
    [GD_STYLE_BODY] = {9.5},
    [GD_STYLE_STRONG] = {9.5, .bold = TRUE},
    [GD_STYLE_ASIDE] = {9.5, .italic = TRUE},
    [GD_STYLE_QUIET] = {GD_SMALLEST_TYPE, .colour = GD_GREY},
    [GD_STYLE_STRUCK] = {GD_SMALLEST_TYPE, .colour = GD_GREY},
    [GD_STYLE_LEAD] = {13, .serif = TRUE},
    [GD_STYLE_TITLE] = {22, .bold = TRUE, .serif = TRUE},
    [GD_STYLE_HEADING] = {14, .bold = TRUE, .serif = TRUE, .colour = GD_ACCENT},
    [GD_STYLE_SUBHEADING] = {11, .bold = TRUE, .serif = TRUE, .colour = GD_ACCENT},
};

double gd_type_size(GdType type)
{
    return type.size > 0 ? type.size : styles[type.style].size;
}

double gd_type_leading(GdType type)
{
    return gd_type_size(type) * 1.25;
}

static void set_text_free(gpointer data)
{
    GdSetText *text = data;
    g_clear_object(&text->layout);
    g_clear_pointer(&text->emphasis, pango_attr_list_unref);
    g_free(text->words);
    g_free(text);
}

/* Unhinted, so that lines break alike on a screen and on paper. */
static PangoContext *context_new(PangoFontMap *fonts)
{
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static GdInk *ink_new(PangoFontMap *fonts)
{
    GdInk *ink = g_new0(GdInk, 1);
    ink->marks = g_array_new(FALSE, FALSE, sizeof(GdMark));
    ink->missing = g_string_new(NULL);
    ink->context = context_new(fonts);
    ink->pictures =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                              (GDestroyNotify)cairo_surface_destroy);
    ink->texts = g_ptr_array_new_with_free_func(set_text_free);
    ink->widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* A ligature or an added hyphen would spoil a search of the PDF. */
    ink->plain = pango_attr_list_new();
    pango_attr_list_insert(ink->plain, pango_attr_font_features_new("liga=0,clig=0"));
    pango_attr_list_insert(ink->plain, pango_attr_insert_hyphens_new(FALSE));

    return ink;
}

GdInk *gd_ink_new(void)
{
    return ink_new(pango_cairo_font_map_get_default());
}

GdInk *gd_ink_new_apart(void)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    return ink_new(fonts);
}

void gd_ink_free(GdInk *ink)
{
    if (!ink)
        return;
    g_array_unref(ink->marks);
    g_string_free(ink->missing, TRUE);
    g_ptr_array_unref(ink->texts);
    g_hash_table_unref(ink->widths);
    g_hash_table_unref(ink->pictures);
    pango_attr_list_unref(ink->plain);

    g_object_unref(ink->context);
    g_free(ink);
}

/* A negative width does not wrap. */
static PangoLayout *layout_new(GdInk *ink, const char *words, GdType type, double width)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, styles[type.style].serif ? SERIF : SANS);
    pango_font_description_set_absolute_size(font, gd_type_size(type) * PANGO_SCALE);
    if (type.bold || styles[type.style].bold)
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    if (styles[type.style].italic)
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);

    PangoLayout *layout = pango_layout_new(ink->context);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_attributes(layout, ink->plain);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width < 0 ? -1 : pango_units_from_double(width));
    if (type.max_lines && width >= 0) {
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_height(layout, -type.max_lines);
    }
    pango_layout_set_text(layout, words, -1);
    return layout;
}

static PangoLayout *layout_of(GdInk *ink, const GdSetText *text)
{
    PangoLayout *layout = layout_new(ink, text->words, text->type, text->width);
    if (text->emphasis)
        pango_layout_set_attributes(layout, text->emphasis);
    return layout;
}

/* For the piece of a text that begins at `offset`. */
static PangoAttrList *attributes_of(GdInk *ink, const GArray *emphasis, guint offset)
{
    PangoAttrList *list = pango_attr_list_copy(ink->plain);
    for (guint i = 0; i < emphasis->len; i++) {
        GdEmphasis span = g_array_index(emphasis, GdEmphasis, i);
        if (span.end <= offset || span.start > offset + PIECE_BYTES)
            continue;
        PangoAttribute *attribute = span.bold ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                                              : pango_attr_style_new(PANGO_STYLE_ITALIC);
        attribute->start_index = MAX(span.start, offset) - offset;
        attribute->end_index = span.end - offset;
        pango_attr_list_insert(list, attribute);
    }
    return list;
}

/* The first piece of valid UTF-8. Pango limits the lines of each paragraph, so text that is cut
 * short must be only one. */
static char *first_piece(const char *words, GdType type)
{
    const char *end = words;
    while (*end && end - words < PIECE_BYTES)
        end = g_utf8_next_char(end);
    return g_strdelimit(g_strndup(words, end - words), type.max_lines ? "\t\n" : "\t", ' ');
}

double gd_ink_measure(GdInk *ink, const char *words, GdType type)
{
    if (!words || !*words)
        return 0;
    g_autofree char *key = g_strdup_printf("%d %d %g %s", type.style, type.bold, type.size, words);
    gpointer units = NULL;
    if (!g_hash_table_lookup_extended(ink->widths, key, NULL, &units)) {
        g_autofree char *valid = g_utf8_make_valid(words, -1);
        g_autofree char *piece = first_piece(valid, type);
        /* Nothing is wider than a page, and a very long line would overflow Pango's units. */
        g_autoptr(PangoLayout) layout = layout_new(ink, piece, type, 2000);
        int width = 0;
        pango_layout_get_size(layout, &width, NULL);
        units = GINT_TO_POINTER(width);
        g_hash_table_insert(ink->widths, g_steal_pointer(&key), units);
    }
    return pango_units_to_double(GPOINTER_TO_INT(units)) + 0.1;
}

double gd_ink_longest_word(GdInk *ink, const char *words, GdType type)
{
    g_auto(GStrv) parts = g_strsplit_set(words ? words : "", " \n", 200);
    double longest = 0;
    for (char **word = parts; *word; word++) {
        double width = gd_ink_measure(ink, *word, type);
        longest = MAX(longest, width);
    }
    return longest;
}

static void note_missing(GdInk *ink, const PangoLayoutLine *line)
{
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            PangoGlyph glyph = glyphs->glyphs[i].glyph;
            gunichar character = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
            if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) && g_unichar_validate(character) &&
                ink->missing->len < MOST_MISSING_BYTES &&
                !g_utf8_strchr(ink->missing->str, -1, character))
                g_string_append_unichar(ink->missing, character);
        }
    }
}

static guint32 colour_of(GdType type)
{
    if (type.white)
        return GD_WHITE;
    return type.colour ? type.colour : styles[type.style].colour;
}

/* Lines are evenly spaced whatever fonts they borrow from, unless a script is much taller. */
static GdMark line_mark(GdSetText *text, PangoLayoutLine *line, double x, double y)
{
    PangoRectangle box;
    pango_layout_line_get_extents(line, NULL, &box);
    double size = gd_type_size(text->type);
    gboolean tall = pango_units_to_double(box.height) > size * 1.6;
    double width = pango_units_to_double(box.width);
    double spare = MAX(text->width - width, 0);
    if (text->type.align != PANGO_ALIGN_LEFT)
        x += text->type.align == PANGO_ALIGN_RIGHT ? spare : spare / 2;
    return (GdMark){
        .kind = GD_MARK_TEXT,
        .x = x,
        .y = y,
        .width = width,
        .height = tall ? pango_units_to_double(box.height) : gd_type_leading(text->type),
        .baseline = tall ? pango_units_to_double(-box.y) : size * 0.96,
        .colour = colour_of(text->type),
        .text = text,
    };
}

/* Adds the lines of the first piece of `words` at `*y`, which it moves down. Returns the rest.
 * Where more follows, the last line is left to begin the next piece, so no seam shows.
 * Takes `emphasis`. */
static const char *set_piece(GdInk *ink, const char *words, PangoAttrList *emphasis, GdType type,
                             double x, double *y, double width)
{
    GdSetText *text = g_new(GdSetText, 1);
    *text = (GdSetText){first_piece(words, type), type, MAX(width, 1), emphasis};
    text->layout = layout_of(ink, text);
    g_ptr_array_add(ink->texts, text);

    const char *rest = type.max_lines ? "" : words + strlen(text->words);
    int index = 0;
    for (GSList *at = pango_layout_get_lines_readonly(text->layout); at; at = at->next) {
        PangoLayoutLine *line = at->data;
        if (*rest && !at->next && line->start_index > 0) {
            rest = words + line->start_index;
            break;
        }
        GdMark mark = line_mark(text, line, x, *y);
        mark.line = index++;
        *y += mark.height;
        g_array_append_val(ink->marks, mark);
        note_missing(ink, line);
    }
    if (ink->texts->len > KEPT_LAYOUTS)
        g_clear_object(&text->layout);
    return rest;
}

double gd_ink_emphasised(GdInk *ink, const char *words, const GArray *emphasis, GdType type,
                         double x, double y, double width)
{
    if (!words)
        return 0;
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    double bottom = y;
    for (const char *rest = valid; *rest;) {
        PangoAttrList *attributes = emphasis ? attributes_of(ink, emphasis, rest - valid) : NULL;
        rest = set_piece(ink, rest, attributes, type, x, &bottom, width);
    }
    return bottom - y;
}

double gd_ink_text(GdInk *ink, const char *words, GdType type, double x, double y, double width)
{
    return gd_ink_emphasised(ink, words, NULL, type, x, y, width);
}

static GBytes *keep_picture(GdInk *ink, GBytes *picture)
{
    gpointer kept = picture;
    if (!g_hash_table_lookup_extended(ink->pictures, picture, &kept, NULL)) {
        kept = g_bytes_ref(picture);
        g_hash_table_insert(ink->pictures, kept, NULL);
    }
    return kept;
}

void gd_ink_qr(GdInk *ink, const char *text, double size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text) + 1);
    GBytes *kept = keep_picture(ink, bytes);
    gd_ink_shape(ink, GD_MARK_QR, 0, 0, size, size, GD_BLACK, 0)->picture = kept;
}

double gd_ink_picture(GdInk *ink, GBytes *picture, double width, double height)
{
    int across, down;
    if (!gd_picture_measure(picture, &across, &down))
        return 0;
    GBytes *kept = keep_picture(ink, picture);
    /* A small one is not blown up beyond a point for each pixel. */
    double scale = MIN(MIN(width / across, height / down), 1);
    gd_ink_shape(ink, GD_MARK_PICTURE, (width - across * scale) / 2, 0, across * scale,
                 down * scale, GD_BLACK, 0)
        ->picture = kept;
    return down * scale;
}

GdMark *gd_ink_mark(const GdInk *ink, guint index)
{
    return &g_array_index(ink->marks, GdMark, index);
}

GdMark *gd_ink_shape(GdInk *ink, GdMarkKind kind, double x, double y, double width, double height,
                     guint32 colour, double stroke)
{
    GdMark mark = {kind, x, y, width, height, colour, stroke};
    g_array_append_val(ink->marks, mark);
    return gd_ink_mark(ink, ink->marks->len - 1);
}

void gd_ink_shift(GdInk *ink, guint first, double down)
{
    for (guint i = first; i < ink->marks->len; i++)
        gd_ink_mark(ink, i)->y += down;
}

/* On a dark screen, lightness is turned over and the hue is kept. */
static void set_colour(cairo_t *cr, guint32 colour, gboolean dark)
{
    double red = (colour >> 16) / 255.0;
    double green = ((colour >> 8) & 255) / 255.0;
    double blue = (colour & 255) / 255.0;
    double lift = dark ? 1 - MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) : 0;
    cairo_set_source_rgb(cr, red + lift, green + lift, blue + lift);
}

static void draw_shape(cairo_t *cr, const GdMark *mark)
{
    cairo_new_path(cr);
    if (mark->kind == GD_MARK_BOX) {
        cairo_rectangle(cr, mark->x, mark->y, mark->width, mark->height);
    } else if (mark->kind == GD_MARK_OVAL) {
        cairo_arc(cr, mark->x + mark->width / 2, mark->y + mark->height / 2, mark->width / 2, 0,
                  2 * G_PI);
    } else {
        cairo_move_to(cr, mark->x, mark->y);
        cairo_rel_line_to(cr, mark->width, mark->height);
    }
    if (mark->stroke <= 0) {
        cairo_fill(cr);
        return;
    }
    const double dashes[] = {mark->dash, 2.5};
    cairo_set_dash(cr, dashes, mark->dash > 0 ? 2 : 0, 0);
    cairo_set_line_width(cr, mark->stroke);
    cairo_stroke(cr);
}

/* Cairo writes a right-to-left run glyph by glyph, and a PDF reader then finds spaces inside its
 * words. Readers expect the order on the page, so the run is handed over mirrored. */
static void draw_mirrored(cairo_t *cr, const char *words, PangoGlyphItem *run)
{
    PangoGlyphItem *mirror = pango_glyph_item_copy(run);
    int length = run->item->length;
    g_autofree char *reversed = g_utf8_strreverse(words + run->item->offset, length);
    const int *clusters = run->glyphs->log_clusters;
    for (int i = 0, end = length; i < run->glyphs->num_glyphs; i++) {
        if (i > 0 && clusters[i] != clusters[i - 1])
            end = clusters[i - 1];
        mirror->glyphs->log_clusters[i] = length - end;
    }
    mirror->item->offset = 0;
    mirror->item->analysis.level = 0;
    pango_cairo_show_glyph_item(cr, reversed, mirror);
    pango_glyph_item_free(mirror);
}

static void draw_text(GdInk *ink, cairo_t *cr, const GdMark *mark)
{
    const GdSetText *text = mark->text;
    g_autoptr(PangoLayout) layout =
        text->layout ? g_object_ref(text->layout) : layout_of(ink, text);
    double x = mark->x;
    double y = mark->y + mark->baseline;
    for (GSList *at = pango_layout_get_line_readonly(layout, mark->line)->runs; at; at = at->next) {
        PangoGlyphItem *run = at->data;
        cairo_move_to(cr, x, y);
        if (run->item->analysis.level % 2)
            draw_mirrored(cr, text->words, run);
        else
            pango_cairo_show_glyph_item(cr, text->words, run);
        x += pango_units_to_double(pango_glyph_string_get_width(run->glyphs));
    }
    if (text->type.style == GD_STYLE_STRUCK)
        draw_shape(cr, &(GdMark){GD_MARK_BOX, mark->x, y - 2.8, mark->width, 0.5F});
}

static void draw_picture(GdInk *ink, cairo_t *cr, const GdMark *mark)
{
    cairo_surface_t *surface = g_hash_table_lookup(ink->pictures, mark->picture);
    if (!surface) {
        surface = gd_surface_of_picture(mark->picture);
        g_hash_table_insert(ink->pictures, g_bytes_ref(mark->picture), surface);
    }
    if (!surface)
        return;
    cairo_save(cr);
    cairo_translate(cr, mark->x, mark->y);
    cairo_scale(cr, (double)mark->width / cairo_image_surface_get_width(surface),
                (double)mark->height / cairo_image_surface_get_height(surface));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

void gd_ink_draw(GdInk *ink, cairo_t *cr, guint first, guint end, gboolean dark)
{
    for (guint i = first; i < end; i++) {
        const GdMark *mark = gd_ink_mark(ink, i);
        set_colour(cr, mark->colour, dark);
        if (mark->kind == GD_MARK_TEXT)
            draw_text(ink, cr, mark);
        else if (mark->kind == GD_MARK_PICTURE)
            draw_picture(ink, cr, mark);
        else if (mark->kind == GD_MARK_QR)
            gd_qr_draw(cr, g_bytes_get_data(mark->picture, NULL), mark->x, mark->y, mark->width);
        else
            draw_shape(cr, mark);
    }
}
