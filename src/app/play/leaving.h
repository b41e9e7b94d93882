/* Asks the GM before a phase ends with a melee unfinished or a list of actions unresolved. */
#pragma once

#include "batch-list.h"

/* It lasts as long as the list. */
void gd_leaving_start(GdDesk *desk, GdBatchList *list);
