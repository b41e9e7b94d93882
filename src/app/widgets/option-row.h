/* Rows for the rules' options, in a boxed list. */
#pragma once

#include "rules.h"

#include <adwaita.h>

/* An AdwActionRow whose activatable widget is a GtkSwitch. `help` may be NULL. */
GtkWidget *gd_switch_row_new(const char *title, const char *help);
/* Gives each option a row, and keeps what the GM has changed so far. A row starts as the scenario
 * has it, or else as in `last_battle`, which may be NULL. The rules must outlast their rows. */
void gd_option_list_fill(GtkListBox *list, const GdRules *rules, const GdNode *scenario,
                         const GdState *last_battle);
/* NAME=VALUE for each option that the GM has changed. */
GStrv gd_option_list_changes(GtkListBox *list);
