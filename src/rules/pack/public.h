/* What the rest of Guidon may ask of rule packs. Other families answer with nothing. */
#pragma once

#include "rules.h"

/* A value that the GM can copy from his own rule book. */
typedef struct {
    char *key;                  /* in GdRules.book: "chart/row/column" */
    char *chart, *row, *column; /* texts; `column` is NULL in a chart of one */
    char *house;                /* the pack's stand-in, or NULL */
    const GdChoice *words;      /* what it can be; NULL for a number */
    gboolean dice, sentence;    /* or it is one of these */
    int min, max;
    int column_index;
} GdBookCell;

/* The id under which the GM's book for these rules is kept, or NULL if they have no such cells. */
const char *gd_pack_book_id(const GdRules *rules);
/* Whether an old house rule for a family in C adds parts that are left out for their mistakes. */
gboolean gd_pack_is_left_out(const GdRules *rules);
/* Chart by chart and row by row: an array that owns its GdBookCells. */
GPtrArray *gd_pack_book_cells(const GdRules *rules);
/* A typed value as it is kept, or NULL and an error that says what is allowed. */
char *gd_book_cell_parse(const GdBookCell *cell, const char *typed, GError **error);

/* Works out an expression that names nothing of a game, such as "up(7 / 2)". */
gboolean gd_pack_evaluate(const char *expression, int *result, GError **error);
