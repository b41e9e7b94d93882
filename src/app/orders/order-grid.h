/* A whole side's orders in one grid, shown while the rules offer `order`. Its cursor is the
 * desk's selected unit, and each key gives an order at once. */
#pragma once

#include "window.h"

#define GD_TYPE_ORDER_GRID (gd_order_grid_get_type())
G_DECLARE_FINAL_TYPE(GdOrderGrid, gd_order_grid, GD, ORDER_GRID, GtkBox)

void gd_order_grid_install(GdWindow *window);
