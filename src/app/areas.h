/* The window is assembled from areas. Each adds itself through window.h, once for each window,
 * before any game is open. Launch waits for them, so they build what is costly on first use. */
#pragma once

#include "window.h"

void gd_orders_install(GdWindow *window);
void gd_table_install(GdWindow *window);
void gd_prepare_install(GdWindow *window);
void gd_import_install(GdWindow *window);
void gd_print_install(GdWindow *window);
void gd_rules_install(GdWindow *window);
void gd_campaign_install(GdWindow *window);
