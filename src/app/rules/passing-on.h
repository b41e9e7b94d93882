/* What the workshop's rules are for: this game, the library, a friend. Each says how it went. */
#pragma once

#include "desk.h"
#include "workshop.h"

/* Shows what would change for the units, and asks. */
void gd_ask_to_change_rules(GdDesk *desk, GdWorkshop *workshop);
gboolean gd_save_rules(GdDesk *desk, GdWorkshop *workshop, gboolean as_copy);
/* Saves them, and opens an empty scenario that has them. */
void gd_play_rules(GdDesk *desk, GdWorkshop *workshop);
void gd_export_rules(GdDesk *desk, GdWorkshop *workshop, const char *path);
/* FALSE, with a message that names the first mistake, unless the rules can be played. */
gboolean gd_insist_on_rules(GdDesk *desk, GdWorkshop *workshop);
