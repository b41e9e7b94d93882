/* Shows laid-out pages, one at a time. */
#pragma once

#include "pages.h"

#include <gtk/gtk.h>

#define GD_TYPE_PAGE_VIEW (gd_page_view_get_type())
G_DECLARE_FINAL_TYPE(GdPageView, gd_page_view, GD, PAGE_VIEW, GtkBox)

/* Takes the pages, which may be NULL, and shows the first. */
void gd_page_view_set_pages(GdPageView *self, GdPages *pages);
/* Shows no pages, and says that some are coming. */
void gd_page_view_wait(GdPageView *self);
/* Forward or back, as far as there are pages. */
void gd_page_view_turn(GdPageView *self, int pages);
