/* Tables of weather or random events, which the GM types in and rolls on. Only he sees them. */
#pragma once

#include "records.h"

/* add-table, change-table, roll-table and remove-table. */
extern const GdProcedure gd_table_procedures[];

/* The records, oldest first. Unref the array. */
GPtrArray *gd_tables(const GdState *state);

typedef struct {
    const char *name;
    const char *rows; /* see table-rows.h */
    const char *dice; /* NULL for those that suit the rows */
    gboolean secret;  /* the players are not told what is rolled */
} GdTable;

/* Says nothing. NULL on an error, or once the run has stopped. */
GdThing *gd_table_add(GdRun *run, const GdTable *table, GError **error);
/* Rolls, and tells `audience` the result. Dice that are not for everyone are the GM's alone. */
void gd_table_roll(GdRun *run, GdThing *table, const char *audience);
