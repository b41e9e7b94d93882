/* Prints each turn's log as the turn ends, while the GM prefers that. */
#pragma once

#include "desk.h"

void gd_turn_printer_start(GdDesk *desk);
