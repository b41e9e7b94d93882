/* How strong each side was as the battle went on. */
#pragma once

#include "plot.h"
#include "view.h"

/* Each side's able figures at the start of the view's battle and at the end of each turn. */
GdPlot *gd_strength_by_turn(const GdView *view, GError **error);
/* The able figures of the units at or under a thing that take part in the battle. */
gint64 gd_strength_of(const GdThing *thing);

/* The entry that began the view's battle; 0 with an error. */
gint64 gd_battle_first_entry(const GdView *view, GError **error);
