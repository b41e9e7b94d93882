/* A rule set's worked examples, each of which opens to show how it is played. */
#pragma once

#include "rules.h"

#include <gtk/gtk.h>

/* Plays them once, and keeps nothing of the rules. NULL if there are none. */
GtkWidget *gd_examples_view_new(const GdRules *rules);
