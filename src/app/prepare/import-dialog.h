/* The preview of an import, where the GM can change what was understood. */
#pragma once

#include "desk.h"

/* Opens the preview of some GdImportSources, which it takes. `unread` says why other files that
 * came with them could not be read, or is "". */
void gd_import_dialog_show(GdDesk *desk, GPtrArray *sources, const char *unread);
