/* Typing in a table, a row to a line. */
#pragma once

#include "desk.h"

/* For a new table if `table` is NULL. */
void gd_table_dialog_open(GdDesk *desk, const GdThing *table);
