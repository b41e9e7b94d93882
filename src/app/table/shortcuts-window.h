/* Every key of the window, and how to type each action of the open game. */
#pragma once

#include "window.h"

void gd_shortcuts_show(GdWindow *window, gpointer unused);
