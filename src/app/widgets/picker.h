/* An entry that picks things by number or by any part of the name. The matches are listed under
 * it as the GM types or clicks; Up and Down choose, and Tab or Enter takes the one marked.
 *
 * Signals: "changed" () as the value changes, and "activate" () for Enter. */
#pragma once

#include "procedure.h"

#include <gtk/gtk.h>

#define GD_TYPE_PICKER (gd_picker_get_type())
G_DECLARE_FINAL_TYPE(GdPicker, gd_picker, GD, PICKER, GtkBox)

/* `label` is its accessible name. With `several`, values have commas between. */
GtkWidget *gd_picker_new(const char *label, gboolean several);
/* The GdThings to offer. It copies what it needs. */
void gd_picker_set_things(GdPicker *self, const GPtrArray *things);
/* Offers choices instead. They end with a NULL id. */
void gd_picker_set_choices(GdPicker *self, const GdChoice *choices);
/* The id of the thing meant; what was typed if that is none of those offered; "" if empty. */
char *gd_picker_value(GdPicker *self);
void gd_picker_set_value(GdPicker *self, const char *value);
/* Puts its list away. */
void gd_picker_close(GdPicker *self);
