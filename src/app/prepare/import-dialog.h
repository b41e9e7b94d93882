/* The preview of an import, where the GM can change what was understood. */
#pragma once

#include "desk.h"

#define GD_TYPE_IMPORT_DIALOG (gd_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(GdImportDialog, gd_import_dialog, GD, IMPORT_DIALOG, AdwWindow)

/* Opens the preview, or says why the roster cannot be read. `separator` is 0 to guess. */
void gd_import_dialog_show(GdDesk *desk, GBytes *roster, const char *name, char separator);
