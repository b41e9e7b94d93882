/* A <chart> as a book prints it: a grid of words, with the headings in row 0 and column 0. */
#pragma once

#include "node.h"

#define GD_MAX_GRID_SIDE 200

/* Rows, each an array of strings, all of one length and at least 2 by 2. */
typedef GPtrArray GdChartGrid;

#define GD_GRID_HEIGHT(grid) ((grid)->len)
#define GD_GRID_WIDTH(grid) (((GPtrArray *)(grid)->pdata[0])->len)

GdChartGrid *gd_chart_grid_new(guint height, guint width);
const char *gd_chart_grid_get(const GdChartGrid *grid, guint row, guint column);
/* The grid grows to hold it. */
void gd_chart_grid_set(GdChartGrid *grid, guint row, guint column, const char *words);

/* FALSE for a chart whose cells are elements of their own. */
gboolean gd_chart_has_grid(const GdNode *chart);
GdChartGrid *gd_chart_grid_read(const GdNode *chart);
/* Changes only what differs. None of these commits. */
void gd_chart_grid_write(const GdChartGrid *grid, GdNode *chart);
/* The <row> or <column> of a heading, counted from 1; or NULL. */
GdNode *gd_chart_band(const GdNode *chart, gboolean is_row, guint index);
/* A new row or column that will have that index. */
void gd_chart_insert_band(GdNode *chart, gboolean is_row, guint index);
void gd_chart_remove_band(GdNode *chart, gboolean is_row, guint index);

/* chart-paste.c */

/* Whether pasted text is more than one cell. */
gboolean gd_text_is_grid(const char *text);
/* Takes cells from a spreadsheet, a word processor's table or a PDF's lines. At the corner they
 * replace the whole chart; elsewhere they go in from that cell on. */
gboolean gd_chart_paste(GdNode *chart, const char *text, guint row, guint column, GError **error);

/* chart-actions.c */

/* Whether dice could pick its row or column. */
gboolean gd_chart_can_be_rolled(const GdNode *chart);
/* A new <procedure> that rolls on a chart, or only looks it up. */
GdNode *gd_chart_add_action(GdNode *chart, gboolean rolls);
