/* The odds of one measure as a heading and a row of labelled bars. */
#pragma once

#include "odds.h"

#include <gtk/gtk.h>

/* Keeps nothing of its arguments. */
GtkWidget *gd_odds_bars_new(const GdSpread *spread, const GdRules *rules);
