/* What is torn off the foot of a section's first page: labels, and rows of two slips. */
#pragma once

#include "pages-private.h"

typedef struct {
    GdGalley once, slip;
    double once_height, slip_height; /* 0 for what it does not hold */
} GdFoot;

/* It holds only what leaves most of the page free. The rest flows with the other blocks. */
GdFoot gd_foot_new(const GdFrame *frame);
void gd_foot_clear(GdFoot *foot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GdFoot, gd_foot_clear)

gboolean gd_foot_holds(const GdFoot *foot, const GdBlock *block);
/* Of slips; at least 1. */
int gd_foot_most_rows(const GdFoot *foot);
double gd_foot_height(const GdFoot *foot, int rows);
/* On the frame's last page. */
void gd_foot_place(const GdFoot *foot, GdFrame *frame, int rows);
