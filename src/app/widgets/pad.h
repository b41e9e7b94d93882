/* Buttons for real dice and cards as they lie on the table: the hits or the total, each face, or
 * each card. They activate "prompt.number", "prompt.piece" and "prompt.leave", each with a string.
 */
#pragma once

#include "outcome.h"

#include <gtk/gtk.h>

#define GD_TYPE_PAD (gd_pad_get_type())
G_DECLARE_FINAL_TYPE(GdPad, gd_pad, GD, PAD, GtkBox)

/* It hides for NULL, or for a need of an answer. */
void gd_pad_show(GdPad *self, const GdNeed *need);
