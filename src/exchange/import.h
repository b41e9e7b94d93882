/* From a roster file to units in a game: a plan that can be previewed, then one action. */
#pragma once

#include "import-plan.h"
#include "roster-reader.h"

/* Never NULL. With a NULL game it only checks that the file holds units. */
GdImportPlan *gd_import_plan(GdGame *game, const GdRosterFile *file,
                             const GdImportChoices *choices);

/* "First › Wadsworth's", or "". */
char *gd_import_unit_command(const GdImportPlan *plan, const GdImportUnit *unit);
/* "23 units, 600 figures", in today's language. */
char *gd_import_totals(const GdImportPlan *plan);
/* One action that adds all of it, or nothing. Never NULL. */
GdOutcome *gd_import_apply(GdGame *game, const GdImportPlan *plan);
