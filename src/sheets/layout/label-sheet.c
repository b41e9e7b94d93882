/* Stickers at the places that a sheet of labels has them. */
#include "pages-private.h"

#define DEFAULT_GAP 9.0
#define SMALLEST_LABEL GD_MM(5)
#define SLACK GD_MM(1) /* makers round their figures */

/* How many fit along one way, when the far margin is at least half the near one. */
static int count_along(double page, double margin, double label, double pitch)
{
    double spare = page - margin * 1.5 - label + SLACK;
    if (margin + label > page + SLACK)
        return 0;
    return spare < 0 ? 1 : (int)(spare / pitch) + 1;
}

static void fill_defaults(GdLabelSheet *sheet)
{
    if (sheet->label.width <= 0)
        sheet->label = (GdSize){GD_ROUND_LABEL, GD_ROUND_LABEL};
    if (sheet->pitch.width <= 0)
        sheet->pitch =
            (GdSize){sheet->label.width + DEFAULT_GAP, sheet->label.height + DEFAULT_GAP};
}

static int centre_along(double start, double room, double label, double pitch, double *margin)
{
    int count = room < label ? 0 : (int)((room - label) / pitch) + 1;
    *margin = start + (room - label - (count - 1) * pitch) / 2;
    return count;
}

/* The header and footer give way to labels that lie where they would be. */
static void clear_the_way(GdFrame *frame, double top, double bottom)
{
    if (top < frame->top - 8)
        frame->header.end = frame->header.first;
    if (bottom > frame->footer.y - 3)
        frame->footer = (GdPlacing){.y = -1};
}

gboolean gd_frame_stickers(GdFrame *frame, const GdBlock *stickers, GdLabelSheet sheet,
                           GError **error)
{
    fill_defaults(&sheet);
    GdSize label = sheet.label;
    GdSize pitch = sheet.pitch;
    if (MIN(label.width, label.height) < SMALLEST_LABEL)
        return gd_fail(error, _("A label must be at least 5 mm each way."));
    if (pitch.width < label.width - 0.01 || pitch.height < label.height - 0.01)
        return gd_fail(error,
                       _("The pitch is less than a label's size, so the labels would overlap."));

    GdSize at = sheet.margin;
    int across, down;
    if (sheet.has_margin) {
        across = count_along(frame->size.width, at.width, label.width, pitch.width);
        down = count_along(frame->size.height, at.height, label.height, pitch.height);
    } else {
        double height = frame->bottom - frame->top;
        across = centre_along(frame->left, frame->width, label.width, pitch.width, &at.width);
        down = centre_along(frame->top, height, label.height, pitch.height, &at.height);
    }
    int each = across * down;
    if (each <= 0)
        return gd_fail(error, _("No label fits on that page."));
    if (sheet.skip < 0 || sheet.skip >= each)
        return gd_fail(error, _("The first label must be from 1 to %d."), each);
    clear_the_way(frame, at.height, at.height + (down - 1) * pitch.height + label.height);

    GdInk *ink = frame->pages->ink;
    gd_frame_turn(frame);
    for (guint i = 0; stickers->items && i < stickers->items->len; i++) {
        int place = (int)((i + sheet.skip) % each);
        int row = place / across;
        if (i && !place)
            gd_frame_turn(frame);
        guint first = ink->marks->len;
        gd_sticker_ink(ink, stickers->items->pdata[i], 0, 0, label, FALSE);
        gd_frame_place(frame, (GdPlacing){first, ink->marks->len,
                                          at.width + (place % across) * pitch.width,
                                          at.height + row * pitch.height});
    }
    return TRUE;
}
