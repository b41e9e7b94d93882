/* One rule pack in the workshop: its contents, the form or the source, and the bench.
 *
 * Signals: "leave" () for the way back, and "start" () for other rules to work on. */
#pragma once

#include "desk.h"
#include "workshop.h"

#define GD_TYPE_WORKSHOP_VIEW (gd_workshop_view_get_type())
G_DECLARE_FINAL_TYPE(GdWorkshopView, gd_workshop_view, GD, WORKSHOP_VIEW, GtkBox)

GtkWidget *gd_workshop_view_new(GdDesk *desk, GdWorkshop *workshop);
GdWorkshop *gd_workshop_view_workshop(GdWorkshopView *self);
/* For keys that the window would otherwise take as the game's. TRUE if it was one of its own. */
gboolean gd_workshop_view_take_key(GdWorkshopView *self, guint key, GdkModifierType modifiers);
