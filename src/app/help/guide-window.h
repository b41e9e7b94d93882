/* The guide's window: the contents and a search, beside one page. */
#pragma once

#include <adwaita.h>

#define GD_TYPE_GUIDE_WINDOW (gd_guide_window_get_type())
G_DECLARE_FINAL_TYPE(GdGuideWindow, gd_guide_window, GD, GUIDE_WINDOW, AdwWindow)

/* Not yet shown. It stays usable while another window has a dialog open. */
GdGuideWindow *gd_guide_window_new(void);
/* Turns to an address; see guide-pages.h. */
void gd_guide_window_go(GdGuideWindow *self, const char *address);
