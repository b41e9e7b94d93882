/* Tells what kind of roster a file is, and hands it to the reader of that kind. */
#pragma once

#include "roster-file.h"

/* `hints` may be NULL. Errors begin with `name`. Text is an outline only if the hints say so: to
 * tell one from a table takes knowing the headings, as gd_import_read() does. */
GdRosterFile *gd_roster_file_read(GBytes *bytes, const char *name, const GdTextHints *hints,
                                  GError **error);
