/* Pages while they are being made. */
#pragma once

#include "pages.h"
#include "strips.h"

/* Marks, and where their origin lies on the paper. */
typedef struct {
    guint first, end;
    double x, y;
} GdPlacing;

typedef struct {
    GdSize size;
    GArray *placings;
    double footer_y; /* where its number goes; negative if labels leave no room */
    gboolean new_reader;
} GdPage;

struct GdPages {
    char *title;
    GdInk *ink;
    GArray *pages;
};

/* What is behind each page but the last, so that cutting one side does not spoil the other. */
typedef enum { GD_BACKS_NONE, GD_BACKS_BLANK, GD_BACKS_PATTERNED } GdBacks;

/* What the pages of one section share. */
typedef struct {
    GdPages *pages;
    const GdSection *section;
    GdSize size;
    GdPlacing header, footer;
    double left, width, top, bottom; /* of the room between them */
    GdBacks backs;
} GdFrame;

GdFrame gd_frame_new(GdPages *pages, const GdSection *section, GdSize size);
/* Starts a page with its header and footer. */
void gd_frame_turn(GdFrame *frame);
/* Adds a back if the last page is the front of a sheet. */
void gd_frame_finish_leaf(GdFrame *frame);
/* On the last page. */
void gd_frame_place(GdFrame *frame, GdPlacing placing);
void gd_pages_number(GdPages *pages);

void gd_frame_flow(GdFrame *frame);
gboolean gd_frame_stickers(GdFrame *frame, const GdBlock *stickers, GdLabelSheet sheet,
                           GError **error);
