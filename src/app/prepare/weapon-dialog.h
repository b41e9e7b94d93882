/* A new weapon, made from the numbers of one that the rules have. */
#pragma once

#include "desk.h"

void gd_weapon_dialog_show(GdDesk *desk);
