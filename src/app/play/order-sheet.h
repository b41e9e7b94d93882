/* What the orders grid shows and does, apart from its widgets. */
#pragma once

#include "view.h"

/* The units that the viewer can give an order to now, in roster order. Unref the array. */
GPtrArray *gd_order_sheet_units(const GdView *view);
/* The lower-case character that gives an order: its own key, or else a free letter of its id.
 * 0 if there is none. */
gunichar gd_order_sheet_key(const GdRules *rules, const GdOrder *order);
GdCall *gd_order_sheet_call(const GdThing *unit, const char *order);
/* One call that gives `order`, or with NULL its last order, to each of `units` that has none and
 * can take it without a warning. NULL if there is no such unit. */
GdCall *gd_order_sheet_fill(GdGame *game, const GPtrArray *units, const char *order);

/* The one call that does all these GdCalls. */
GdCall *gd_batch_call_new(const GPtrArray *calls);
