/* The editor for GD_ASK_PAIRING: each figure of the smaller side beside those who face him, to be
 * changed by keyboard or by dragging. It also answers the follow-up about split attacks. */
#pragma once

#include "engine.h"

#include <gtk/gtk.h>

#define GD_TYPE_PAIRING_EDITOR (gd_pairing_editor_get_type())
G_DECLARE_FINAL_TYPE(GdPairingEditor, gd_pairing_editor, GD, PAIRING_EDITOR, GtkBox)

/* The question must last as long as the widget. */
GtkWidget *gd_pairing_editor_new(const GdQuestion *question);
char *gd_pairing_editor_answer(GdPairingEditor *self);
/* The answer to the follow-up; "" is the default. */
char *gd_pairing_editor_splits(GdPairingEditor *self);
