/* Tells what kind of roster a file is, and hands it to the reader of that kind. */
#pragma once

#include "roster-file.h"

/* `hints` may be NULL. Errors begin with `name`. */
GdRosterFile *gd_roster_file_read(GBytes *bytes, const char *name, const GdTextHints *hints,
                                  GError **error);
