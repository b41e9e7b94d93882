/* From nothing to a game of Any Rules in one dialog: the sides, their units and the turn. */
#pragma once

#include "desk.h"

void gd_any_rules_dialog_show(GdDesk *desk);
