/* Dragging the selected rows of the outline into a command, or between two others. */
#pragma once

#include "desk.h"
#include "forces-tree.h"

void gd_forces_drag_attach(GdForcesTree *tree, GdDesk *desk);
