/* The bar under the practice game, which gives one lesson at a time and outlines its panel.
 *
 * Signals: "stepped" () when it has gone to another lesson; "left" () when the GM has had enough.
 */
#pragma once

#include "desk.h"

#define GD_TYPE_COACH (gd_coach_get_type())
G_DECLARE_FINAL_TYPE(GdCoach, gd_coach, GD, COACH, GtkBox)

/* The desk has the practice game. Steps count from 0. */
GtkWidget *gd_coach_new(GdDesk *desk, int step);
int gd_coach_step(GdCoach *self);
