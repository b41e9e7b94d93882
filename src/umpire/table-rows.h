/* The rows of a table as a GM types them: "2-4 Rain", "5 Fog", "10+ Clear", or with no numbers. */
#pragma once

#include "error.h"

#define GD_NO_UPPER_LIMIT G_MAXINT

typedef struct {
    int low, high;
    char *words;
} GdTableRow;

/* GdTableRows, lowest first. They are typed one to a line, or on one line with semicolons between.
 * Rows that have no numbers are counted from 1, and `counted` (which may be NULL) says so. */
GArray *gd_table_rows_parse(const char *typed, gboolean *counted, GError **error);
/* One to a line, as they would be typed. */
char *gd_table_rows_spell(const GArray *rows);
/* "2-4", "5" or "10+". */
char *gd_table_row_range(const GdTableRow *row);
/* The dice that rows with these numbers are usually rolled with, or NULL. */
char *gd_table_rows_dice(const GArray *rows);
