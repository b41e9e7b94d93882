/* From a roster file to units in a game: a plan that can be previewed, then one action. */
#pragma once

#include "import-plan.h"

/* Reads a roster of any kind. `hints` may be NULL. Errors begin with `name`. */
GdRosterFile *gd_import_read(GBytes *bytes, const char *name, const GdTextHints *hints,
                             GError **error);

/* Never NULL. With a NULL game it only checks that the file holds units. */
GdImportPlan *gd_import_plan(GdGame *game, const GdRosterFile *file,
                             const GdImportChoices *choices);

/* "First › Wadsworth's", or "". */
char *gd_import_unit_command(const GdImportPlan *plan, const GdImportUnit *unit);
/* "24", or "24 ?" for a guess, or "?". */
char *gd_import_unit_figures(const GdImportUnit *unit);
/* "23 units, 600 figures", in today's language. */
char *gd_import_totals(const GdImportPlan *plan);
/* One action that adds all of it, or nothing. Never NULL. */
GdOutcome *gd_import_apply(GdGame *game, const GdImportPlan *plan);
/* The same for several plans, all made for the game as it is now. */
GdOutcome *gd_import_apply_all(GdGame *game, const GPtrArray *plans);
/* Typed or pasted text, with no preview. A table's other columns become counters. Never NULL. */
GdOutcome *gd_import_text(GdGame *game, const char *text, const char *side);
