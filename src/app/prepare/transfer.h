/* Import from a file or the clipboard, and export. */
#pragma once

#include "action.h"

/* They take the desk. */
extern const GdAction gd_transfer_actions[];
/* Opens the preview of a roster's file, or says why not. It is a GdFileChosen. */
void gd_import_path(const char *path, gpointer desk);
/* The same for several files, one for each player. The list ends with a NULL. */
void gd_import_paths(GdDesk *desk, const char *const *paths);
