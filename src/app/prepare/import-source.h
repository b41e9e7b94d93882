/* One file of an import: what was read from it, what the GM has chosen, and what that would add. */
#pragma once

#include "import.h"

typedef struct {
    GBytes *bytes;
    GdTextHints hints; /* its encoding is interned */
    GdRosterFile *file;
    GdImportChoices *choices;
    GdImportPlan *plan; /* NULL until it is made */
    gboolean names_sides;
} GdImportSource;

GdImportSource *gd_import_source_new(GBytes *bytes, const char *name, gboolean pasted,
                                     GError **error);
void gd_import_source_free(GdImportSource *source);
/* Reads the bytes in another way, and drops the plan. On an error nothing changes. */
gboolean gd_import_source_reread(GdImportSource *source, GdTextHints hints, GError **error);
void gd_import_source_plan(GdImportSource *source, GdGame *game);
/* Makes the first choices, and the plan. `target` is the side, command or unit that the GM has
 * selected, or NULL. A file that names this game's sides keeps them, unless he selected a command.
 */
void gd_import_source_aim(GdImportSource *source, GdGame *game, const GdThing *target);
/* Gives its units to the player that its file is named for. */
void gd_import_source_name_player(GdImportSource *source, const GdState *state);
