/* Dice and playing cards as a widget. Their size follows the font size. */
#pragma once

#include <gtk/gtk.h>

#define GD_TYPE_PIECES (gd_pieces_get_type())
G_DECLARE_FINAL_TYPE(GdPieces, gd_pieces, GD, PIECES, GtkWidget)

/* `faces` has spaces between, as in a GdLine. `sides` is 0 for cards. */
GtkWidget *gd_pieces_new(const char *faces, int sides);
void gd_pieces_set(GdPieces *self, const char *faces, int sides);
