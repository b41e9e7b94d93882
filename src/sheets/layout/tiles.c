/* Things to cut out or peel off: cards and stickers. */
#include "state.h"
#include "strips.h"

#define CARD_SHORT 180.0 /* poker size: 2.5 by 3.5 inches */
#define CARD_LONG 252.0
#define CARD_INSET 9.0
#define CUT_MARK 6.0
#define RECORD_LABEL 48.0
#define RED_SUIT 0xb01818

static gboolean is_dark(guint32 colour)
{
    return (colour >> 16) * 3 + ((colour >> 8) & 255) * 6 + (colour & 255) < 1300;
}

/* One centred line in the largest size, up to the type's, that fits. */
static double ink_fitted(GdInk *ink, const char *words, GdType type, double x, double y,
                         double width)
{
    double natural = gd_ink_measure(ink, words, type);
    double leading = gd_type_leading(type);
    if (natural > width)
        type.size = MAX(gd_type_size(type) * width / natural - 0.2, GD_SMALLEST_TYPE);
    type.max_lines = 1;
    gd_ink_text(ink, words, type, x, y + (leading - gd_type_leading(type)) / 2, width);
    return leading;
}

static void ink_round(GdInk *ink, const GdSticker *sticker, double x, double y, double across)
{
    gd_ink_shape(ink, GD_MARK_OVAL, x, y, across, across, sticker->colour, 0);
    gd_ink_shape(ink, GD_MARK_OVAL, x, y, across, across, GD_BLACK, 0.5);
    GdType small = {
        .size = GD_SMALLEST_TYPE, .align = PANGO_ALIGN_CENTER, .white = is_dark(sticker->colour)};
    GdType large = small;
    large.bold = TRUE;
    large.size = MAX(across * 0.38, GD_SMALLEST_TYPE);
    double top = y + (across - gd_type_leading(large)) / 2;
    ink_fitted(ink, sticker->text, large, x + 2, top, across - 4);

    /* Small print only where it fits whole inside the circle. */
    double chord = across * 0.68;
    double left = x + (across - chord) / 2;
    if (across < GD_ROUND_LABEL * 0.85)
        return;
    if (gd_ink_measure(ink, sticker->above, small) <= chord)
        gd_ink_text(ink, sticker->above, small, left, top - gd_type_leading(small) + 1.5, chord);
    if (gd_ink_measure(ink, sticker->below, small) <= chord)
        gd_ink_text(ink, sticker->below, small, left, top + gd_type_leading(large) - 3, chord);
}

void gd_sticker_ink(GdInk *ink, const GdSticker *sticker, double x, double y, GdSize size,
                    gboolean outline)
{
    double across = MIN(size.width, size.height);
    if (sticker->round) {
        ink_round(ink, sticker, x + (size.width - across) / 2, y + (size.height - across) / 2,
                  across);
        return;
    }
    if (outline)
        gd_ink_shape(ink, GD_MARK_BOX, x, y, size.width, size.height, GD_GREY, 0.5);
    GdType type = {GD_STYLE_STRONG, CLAMP(across * 0.6, GD_SMALLEST_TYPE, 22), PANGO_ALIGN_CENTER};
    ink_fitted(ink, sticker->text, type, x + 2, y + (size.height - gd_type_leading(type)) / 2,
               size.width - 4);
}

static void ink_index(GdInk *ink, const char *index, PangoAlignment align, double x, double y,
                      double width)
{
    guint first = ink->marks->len;
    ink_fitted(ink, index, (GdType){GD_STYLE_STRONG, 18, align}, x, y, width);
    gboolean red = index && (strstr(index, "♥") || strstr(index, "♦"));
    for (guint i = first; red && i < ink->marks->len; i++)
        gd_ink_mark(ink, i)->colour = RED_SUIT;
}

/* The number, name and detail, centred between `top` and `bottom`. */
static void ink_holder(GdInk *ink, const GdCard *card, double x, double width, double top,
                       double bottom)
{
    guint first = ink->marks->len;
    double y = top;
    if (card->number)
        y += ink_fitted(ink, card->number,
                        (GdType){GD_STYLE_TITLE, bottom - top > 140 ? 48 : 34, PANGO_ALIGN_CENTER},
                        x, y, width);
    GdType detail = {GD_STYLE_QUIET, .align = PANGO_ALIGN_CENTER, .max_lines = 2};
    double room = bottom - y - (card->detail ? 2 * gd_type_leading(detail) : 0);
    GdType name = {GD_STYLE_TITLE, 17, PANGO_ALIGN_CENTER};
    /* Lines are seldom full, so allow for three quarters of each. */
    while (name.size > GD_SMALLEST_TYPE && (gd_ink_longest_word(ink, card->name, name) > width ||
                                            gd_ink_measure(ink, card->name, name) >
                                                (int)(room / gd_type_leading(name)) * width * 0.75))
        name.size--;
    name.max_lines = MAX((int)(room / gd_type_leading(name)), 1);
    y += gd_ink_text(ink, card->name, name, x, y, width);
    y += gd_ink_text(ink, card->detail, detail, x, y, width);
    gd_ink_shift(ink, first, MAX(bottom - y, 0) / 2);
}

/* Returns its height, or takes it back and returns 0 if there is too little room. */
static double ink_record_line(GdInk *ink, const GdCell *cell, GdSize room, double x, double y)
{
    GdType label = {GD_STYLE_QUIET, .max_lines = 1};
    guint first = ink->marks->len;
    double indent = cell->detail ? RECORD_LABEL : 0;
    gd_ink_text(ink, cell->detail, label, x, y, RECORD_LABEL - 2);
    GdCell body = *cell;
    body.detail = NULL;
    double height = gd_cell_ink(ink, &body, (GdType){.size = GD_SMALLEST_TYPE}, x + indent, y,
                                room.width - indent);
    if (height <= room.height)
        return MAX(height, gd_type_leading(label));
    g_array_set_size(ink->marks, first);
    return 0;
}

static void ink_record(GdInk *ink, const GdCard *card, double x, double width, double bottom)
{
    g_autofree char *title = g_strdup_printf("%s  %s", card->number, card->name);
    double y = CARD_INSET + 23;
    y += gd_ink_text(ink, title, (GdType){GD_STYLE_TITLE, 12, .max_lines = 2}, x, y, width);
    y += gd_ink_text(ink, card->detail, (GdType){GD_STYLE_QUIET, .max_lines = 2}, x, y, width) + 2;
    GdType more = {GD_STYLE_ASIDE, GD_SMALLEST_TYPE, .max_lines = 1};
    GD_EACH (GdCell, cell, card->record->cells) {
        gboolean last = cell_at + 1 == card->record->cells->len;
        GdSize room = {width, bottom - y - (last ? 0 : gd_type_leading(more) + 1)};
        double height = ink_record_line(ink, cell, room, x, y);
        if (height <= 0) {
            gd_ink_text(ink, _("The rest is on the roster."), more, x, y, width);
            return;
        }
        y += height + 1;
    }
}

static void ink_card(GdInk *ink, const GdCard *card, double x, GdSize size)
{
    double left = x + CARD_INSET;
    double width = size.width - 2 * CARD_INSET;
    double bottom = size.height - CARD_INSET;
    gd_ink_shape(ink, GD_MARK_BOX, x, 0, size.width, size.height, GD_RULE, 0.3);
    gd_ink_shape(ink, GD_MARK_BOX, left, CARD_INSET, width, bottom - CARD_INSET, card->colour, 1.5);
    gd_ink_shape(ink, GD_MARK_BOX, left, CARD_INSET, width, 20, card->colour, 0);
    ink_fitted(ink, card->side, (GdType){GD_STYLE_STRONG, 11, PANGO_ALIGN_CENTER, .white = TRUE},
               left + 4, CARD_INSET + 3, width - 8);
    if (card->record) {
        ink_record(ink, card, left + 5, width - 10, bottom - 2);
        return;
    }
    ink_index(ink, card->index, PANGO_ALIGN_LEFT, left + 6, CARD_INSET + 23, width / 4);
    gboolean upright = size.height > size.width;
    if (upright)
        ink_index(ink, card->index, PANGO_ALIGN_RIGHT, left + width * 0.75 - 6, bottom - 25,
                  width / 4);
    else
        ink_index(ink, card->index, PANGO_ALIGN_RIGHT, left + width * 0.75 - 6, CARD_INSET + 23,
                  width / 4);
    ink_holder(ink, card, left + 6, width - 12, CARD_INSET + (upright ? 40 : 24),
               bottom - (upright ? 24 : 3));
}

/* A cross on each corner, cut short where it would leave the page's frame. */
static void ink_cut_marks(GdGalley *galley, double left, guint count, GdSize size)
{
    for (guint i = 0; i <= count; i++) {
        double x = left + i * size.width;
        double from = MAX(x - CUT_MARK, 0);
        double to = MIN(x + CUT_MARK, galley->width);
        for (int corner = 0; corner < 2; corner++) {
            double y = corner * size.height;
            gd_ink_shape(galley->ink, GD_MARK_LINE, from, y, to - from, 0, GD_BLACK, 0.5);
            gd_ink_shape(galley->ink, GD_MARK_LINE, x, y - CUT_MARK, 0, 2 * CUT_MARK, GD_BLACK,
                         0.5);
        }
    }
}

/* Three upright cards fit across Letter but not A4, where they lie on their sides. */
void gd_galley_cards(GdGalley *galley, const GdBlock *cards)
{
    gboolean upright = galley->width >= 3 * CARD_SHORT;
    GdSize size = upright ? (GdSize){CARD_SHORT, CARD_LONG} : (GdSize){CARD_LONG, CARD_SHORT};
    guint across = upright ? 3 : 2;
    double left = (galley->width - across * size.width) / 2;
    gd_galley_space(galley, 2 * CUT_MARK);
    for (guint at = 0; cards->items && at < cards->items->len; at += across) {
        guint first = galley->ink->marks->len;
        guint count = MIN(across, cards->items->len - at);
        for (guint i = 0; i < count; i++)
            ink_card(galley->ink, cards->items->pdata[at + i], left + i * size.width, size);
        ink_cut_marks(galley, left, count, size);
        gd_galley_close(galley, first, size.height, GD_KEEP_FREE, -1);
    }
    gd_galley_space(galley, 3 * CUT_MARK);
}
