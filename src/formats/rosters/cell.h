/* The text of one spreadsheet cell, on the way in and on the way out. */
#pragma once

#include "error.h"

/* Clean, composed, with plain spaces and line ends, and trimmed. */
char *gd_cell_tidy(const char *raw);
/* Text with an apostrophe before it if a spreadsheet would take it for a formula, a number or a
 * date, or if gd_cell_tidy() would change it. */
char *gd_cell_guard(const char *text);
/* A guarded cell's text exactly as it was; any other cell, tidied. */
char *gd_cell_read(const char *raw);
/* A whole number within ±GD_MAX_NUMBER as spreadsheets write one: 1203, 1,203, 1.203, 1 203,
 * 12.0, 1.2E3. */
gboolean gd_cell_number(const char *cell, int *number);
gboolean gd_cell_is_number(const char *cell);
/* A number that a workbook stores as one, in a form that gd_cell_number() cannot misread. */
char *gd_cell_from_number(const char *stored);
