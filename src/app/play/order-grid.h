/* A whole side's orders in one grid, shown while the rules offer `order`. Its cursor is the
 * desk's selected unit, and each key gives an order at once. */
#pragma once

#include "desk.h"

#define GD_TYPE_ORDER_GRID (gd_order_grid_get_type())
G_DECLARE_FINAL_TYPE(GdOrderGrid, gd_order_grid, GD, ORDER_GRID, GtkBox)

void gd_order_grid_start(GdOrderGrid *self, GdDesk *desk);
/* TRUE if the key gave an order or moved the cursor. */
gboolean gd_order_grid_take_key(GdOrderGrid *self, guint keyval, GdkModifierType modifiers);
