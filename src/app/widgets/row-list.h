/* A scrolling list that has widgets only for the rows in sight, and is one stop for Tab.
 * GtkListView keeps two hundred. A GtkGridView of one column keeps thirty, and even that doubles
 * the work of a key in a search, to well over a frame.
 *
 * Put it in a GtkScrolledWindow. Signals: "moved" () when the GM moves the cursor, "clicked" ()
 * after that for a click, and "activated" () for Enter or a double click.
 * "pointed" (int row, GdkModifierType held) comes before a click does anything; TRUE takes the
 * click. "menu" (int row, GMenu *menu) asks for the items of a row's context menu. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_ROW_LIST (gd_row_list_get_type())
G_DECLARE_FINAL_TYPE(GdRowList, gd_row_list, GD, ROW_LIST, GtkWidget)

typedef void (*GdRowBinder)(GtkWidget *row, int index, gpointer data);

void gd_row_list_set_source(GdRowList *self, GtkWidget *(*make)(void), GdRowBinder bind,
                            gpointer data);
/* Binds the rows in sight again. */
void gd_row_list_reload(GdRowList *self, int n_rows);
/* The same when the only change is so many new rows at the top. */
void gd_row_list_prepend(GdRowList *self, int n_added);
/* -1 for none. */
int gd_row_list_cursor(GdRowList *self);
void gd_row_list_set_cursor(GdRowList *self, int index);
/* Scrolls no further than it must to show a row. */
void gd_row_list_reveal(GdRowList *self, int index);
/* NULL while the row is out of sight. */
GtkWidget *gd_row_list_row(GdRowList *self, int index);
