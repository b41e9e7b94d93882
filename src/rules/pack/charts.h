/* One cell of a chart, for the steps and tables that need more than its value. */
#pragma once

#include "pack.h"

typedef struct {
    const PackChart *chart;
    int row, column;
} PackCell;

/* charts.c */

/* Whether it is written as “under” or “over” a number. */
gboolean pack_band_stops_short(const PackBand *band);
/* Its <cell>, if it is written as one. */
const GdNode *pack_cell_node(const PackChart *chart, int row, int column);

/* lookup.c */

/* The cell that an expression of pack_read_chart() names. */
PackCell pack_find_cell(PackFrame *frame, const PackExpr *lookup);
/* With `traced`, a line says what was read. */
PackValue pack_read_cell(PackFrame *frame, PackCell cell, gboolean traced);
/* The blanks of a cell's sentence, or NULL if it has none. */
const PackText *pack_cell_blanks(PackCell cell, PackValue value);
/* The value of a cell as a text. A blank that needs the chart's inputs gives the input's label. */
const char *pack_cell_words(PackPlay *play, PackCell cell, PackValue value);
