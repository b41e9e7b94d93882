/* Paper and label sheets. Lengths are points. */
#pragma once

#include "error.h"

#define GD_MM(mm) ((mm)*72.0 / 25.4)
#define GD_MARGIN GD_MM(12)
#define GD_ROUND_LABEL 54.0 /* three quarters of an inch */

typedef struct {
    double width, height;
} GdSize;

typedef enum { GD_PAPER_A4, GD_PAPER_LETTER } GdPaper;

/* A sheet of stickers. A size that is zero takes its default. */
typedef struct {
    GdSize page;         /* the paper */
    GdSize margin;       /* left and top, to the first label; centred inside the page's frame */
    GdSize label;        /* GD_ROUND_LABEL each way */
    GdSize pitch;        /* from one label to the next; an eighth of an inch more than a label */
    gboolean has_margin; /* so that a margin can be 0 */
    int skip;            /* labels already used on the first sheet */
} GdLabelSheet;

typedef struct {
    GdPaper paper;
    gboolean duplex; /* adds blank sides, so that no two readers share a sheet of paper */
    GdLabelSheet labels;
} GdPageSetup;

GdPaper gd_paper_for_locale(void);
gboolean gd_paper_parse(const char *typed, GdPaper *paper, GError **error);
GdSize gd_paper_size(GdPaper paper);
/* Reads 19, 19x25, 1.9x2.5cm or 0.75in. A bare number is millimetres; one stands for both. */
gboolean gd_size_parse(const char *typed, GdSize *size, GError **error);

/* The sizes of a label sheet as they were typed. NULL and "" take the default. */
typedef struct {
    const char *page, *margin, *label, *pitch;
} GdLabelWords;

gboolean gd_label_sheet_parse(const GdLabelWords *words, GdLabelSheet *sheet, GError **error);
