/* The line at the foot of the window while phones are on: who is connected, who has yet to give
 * orders, and the oldest request. It keeps its place, and never takes the focus. */
#pragma once

#include "action.h"

extern const GdAction gd_phone_actions[];

GtkWidget *gd_phone_bar_new(GdDesk *desk);
