/* The dialogs that end a battle, begin the next, and look back at or mend the past. */
#pragma once

#include "desk.h"
#include "procedure-dialog.h"

void gd_aftermath_dialog_open(GdDesk *desk, GdDone done, gpointer data);
void gd_battle_dialog_open(GdDesk *desk);
void gd_past_dialog_open(GdDesk *desk);
/* `entry` is the log entry's id, as the parameter of an action. */
void gd_reverse_dialog_open(GdDesk *desk, GVariant *entry);
void gd_amend_dialog_open(GdDesk *desk, GVariant *entry);
