/* Puts a stopped action to the GM: the dice, cards or answer it needs, or its warning.
 *
 * Signals: "answered" (const GdCall *call) with the call to do next, and "cancelled" (). */
#pragma once

#include "desk.h"

#define GD_TYPE_PROMPT (gd_prompt_get_type())
G_DECLARE_FINAL_TYPE(GdPrompt, gd_prompt, GD, PROMPT, GtkBox)

/* Shows itself and returns TRUE if the outcome is a need or a warning; otherwise it hides. The
 * outcome may be NULL, and must last until the next of these calls. */
gboolean gd_prompt_show(GdPrompt *self, GdDesk *desk, const GdCall *call, const GdOutcome *outcome);
void gd_prompt_focus(GdPrompt *self);
