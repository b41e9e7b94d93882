#pragma once

#include "content.h"

/* The actions that no <how-to> explains, step by step. Returns how many lines that took. */
guint gd_add_recital(GdSection *section, const GdRules *rules);
/* The rules' ways to win, unless the scenario has words for them. */
void gd_add_victory_rules(GdSection *section, const GdView *view, gboolean titled);
