/* One page of the guide, which scrolls.
 *
 * Signal: "followed" (const char *address) when a link into the guide is chosen. */
#pragma once

#include "guide-pages.h"

#include <adwaita.h>

#define GD_TYPE_GUIDE_VIEW (gd_guide_view_get_type())
G_DECLARE_FINAL_TYPE(GdGuideView, gd_guide_view, GD, GUIDE_VIEW, AdwBin)

/* Where the reader is. */
typedef struct {
    const GdNode *block; /* or any part of one */
    double offset;       /* how far the page has scrolled since that stood at the top */
} GdGuidePlace;

/* Shows a place and takes the keyboard. The words of `sought` are marked, unless it is NULL. */
void gd_guide_view_show(GdGuideView *self, GdGuidePlace place, const char *sought);
/* Its block is NULL until a page has been shown. */
GdGuidePlace gd_guide_view_place(GdGuideView *self);
