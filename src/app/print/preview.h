/* The dialog that shows a sheet before it is printed or saved. */
#pragma once

#include "desk.h"

#define GD_TYPE_PREVIEW (gd_preview_get_type())
G_DECLARE_FINAL_TYPE(GdPreview, gd_preview, GD, PREVIEW, AdwWindow)

/* A NULL sheet is the likeliest for the page that shows. */
void gd_preview_show(GdDesk *desk, const char *sheet);
