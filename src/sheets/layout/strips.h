/* Blocks become strips: bands of marks that are stacked down a page and never divided. */
#pragma once

#include "ink.h"
#include "paper.h"

typedef enum {
    GD_KEEP_FREE,
    GD_KEEP_RATHER, /* with the next strip, unless that cannot fit on any page */
    GD_KEEP_FIRM,
} GdKeep;

typedef struct {
    guint first, end; /* its marks */
    double top;       /* where it begins among them */
    double height;
    double overhang; /* marks that reach below the height */
    double gap;      /* above it, except at the top of a page */
    GdKeep keep;
    int heading; /* which of the galley's headings goes above it at the top of a page, or -1 */
} GdStrip;

typedef struct {
    GdInk *ink;
    GArray *strips;
    double width;
    double tallest; /* a strip must be cut in slices to be sure of fitting a page */
    gboolean tight; /* smaller type and less space */
    gboolean in_columns;
    double gap;          /* owed above the next strip */
    GArray *headings;    /* GdStrips that are printed only where a page continues what they head */
    const GdBlock *part; /* the heading in force, or NULL */
    int running;         /* the one of `headings` that repeats it, or -1 */
} GdGalley;

GdGalley gd_galley_new(GdInk *ink, double width);
void gd_galley_clear(GdGalley *galley);
GdStrip *gd_galley_strip(const GdGalley *galley, guint index);
/* The marks from `first` on become a strip, or slices if they are too tall. Returns the last. */
GdStrip *gd_galley_close(GdGalley *galley, guint first, double height, GdKeep keep, int heading);
/* Adds the marks from `first` on to the headings, under the running one. Returns its index. */
int gd_galley_repeat(GdGalley *galley, guint first, double height);
/* At least this much above the next strip. */
void gd_galley_space(GdGalley *galley, double gap);
/* Holds every strip from `first` on together. */
void gd_galley_bind(GdGalley *galley, guint first);
void gd_galley_text(GdGalley *galley, const GdBlock *block);
void gd_galley_table(GdGalley *galley, const GdBlock *table);
void gd_galley_cards(GdGalley *galley, const GdBlock *cards);
void gd_galley_block(GdGalley *galley, const GdBlock *block);
/* Whether a table is readable at the galley's width. */
gboolean gd_galley_suits(GdGalley *galley, const GdBlock *table);

typedef struct {
    double least, natural;
} GdWidths;

GdWidths gd_cell_widths(GdInk *ink, const GdCell *cell, GdType type);
/* Returns the height. */
double gd_cell_ink(GdInk *ink, const GdCell *cell, GdType type, double x, double y, double width);

/* Centred in a box. */
void gd_sticker_ink(GdInk *ink, const GdSticker *sticker, double x, double y, GdSize size,
                    gboolean outline);
