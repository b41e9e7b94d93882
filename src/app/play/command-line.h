/* The line at the foot of the play page that takes typed commands; see typed.h. */
#pragma once

#include "desk.h"

#define GD_TYPE_COMMAND_LINE (gd_command_line_get_type())
G_DECLARE_FINAL_TYPE(GdCommandLine, gd_command_line, GD, COMMAND_LINE, GtkBox)

void gd_command_line_start(GdCommandLine *self, GdDesk *desk);
/* Takes the focus. `text` replaces what is typed, unless it is NULL. */
void gd_command_line_begin(GdCommandLine *self, const char *text);
/* Types a line and enters it, without taking the focus. */
void gd_command_line_enter(GdCommandLine *self, const char *line);
