/* Opens the guide at the page for where the GM is. */
#pragma once

#include "desk.h"

/* For the main window. */
void gd_help_show(GdDesk *desk);
/* From now on F1 works in each dialog of the desk's window too. */
void gd_help_serve_dialogs(GdDesk *desk);
