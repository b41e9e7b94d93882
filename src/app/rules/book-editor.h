/* The dialog in which the GM copies the charts of his own rule book. */
#pragma once

#include "desk.h"

#define GD_TYPE_BOOK_EDITOR (gd_book_editor_get_type())
G_DECLARE_FINAL_TYPE(GdBookEditor, gd_book_editor, GD, BOOK_EDITOR, AdwWindow)

/* For the rules of the open game. */
void gd_book_editor_show(GdDesk *desk);
