/* The campaign page: the armies on the left, and the overview, a record or a result on the right.
 */
#pragma once

#include "action.h"
#include "desk.h"

GtkWidget *gd_campaign_page_new(GdDesk *desk);
extern const GdAction gd_campaign_actions[];
