/* The odds of the call in the order panel's form, worked out between keystrokes. */
#pragma once

#include "desk.h"

#define GD_TYPE_ODDS_CHART (gd_odds_chart_get_type())
G_DECLARE_FINAL_TYPE(GdOddsChart, gd_odds_chart, GD, ODDS_CHART, GtkBox)

void gd_odds_chart_start(GdOddsChart *self, GdDesk *desk);
