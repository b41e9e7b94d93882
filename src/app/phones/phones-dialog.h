/* Turning phones on, each player's QR code, and whom the GM lets through without asking. */
#pragma once

#include "desk.h"

void gd_phones_dialog_open(GdDesk *desk);
