/* As high as its child needs at its width, up to a limit, and scrolling beyond that. A bare
 * GtkScrolledWindow asks for too little when its child wraps.
 *
 * Properties: "child", and "most-height" in pixels. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_SCROLL_BOX (gd_scroll_box_get_type())
G_DECLARE_FINAL_TYPE(GdScrollBox, gd_scroll_box, GD, SCROLL_BOX, GtkWidget)

GtkAdjustment *gd_scroll_box_adjustment(GdScrollBox *self);
