/* The editor for GD_ASK_PAIRING: each figure of the smaller side beside those who face him, to be
 * changed by keyboard or by dragging. It also answers the follow-up about split attacks. */
#pragma once

#include "window.h"

#define GD_TYPE_PAIRING_EDITOR (gd_pairing_editor_get_type())
G_DECLARE_FINAL_TYPE(GdPairingEditor, gd_pairing_editor, GD, PAIRING_EDITOR, GtkBox)

extern const GdAskEditor gd_pairing_ask_editor;
