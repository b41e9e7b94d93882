/* Actions that the GM lists from the form and then resolves together. */
#pragma once

#include "desk.h"

#define GD_TYPE_BATCH_LIST (gd_batch_list_get_type())
G_DECLARE_FINAL_TYPE(GdBatchList, gd_batch_list, GD, BATCH_LIST, GtkBox)

/* It shows `add`, the form's button, while the form holds an action that can be listed. */
void gd_batch_list_start(GdBatchList *self, GdDesk *desk, GtkWidget *add);
/* Lists the action in the form. FALSE if it is not one that can be listed. */
gboolean gd_batch_list_add(GdBatchList *self);
void gd_batch_list_drop_newest(GdBatchList *self);
void gd_batch_list_resolve(GdBatchList *self);
guint gd_batch_list_length(GdBatchList *self);
/* Empties it, and notes in the log what was on it. */
void gd_batch_list_abandon(GdBatchList *self);
