/* Asks for a rule pack's file and puts it among the GM's own, or lists its mistakes. */
#pragma once

#include "desk.h"

void gd_install_pack(GdDesk *desk);
