/* The GM's scenarios and armies: to rename, copy, delete and send. */
#pragma once

#include "desk.h"

void gd_library_show(GdDesk *desk);
/* Whether a dropped file is a scenario, or an army while there is no game to add it to. */
gboolean gd_library_wants(GdDesk *desk, const char *path);
/* Takes a scenario or an army into the library, and shows it. FALSE if the file is neither. */
gboolean gd_library_receive(GdDesk *desk, const char *path);
