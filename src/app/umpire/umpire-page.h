/* The GM's page of objectives, the score, events, couriers and tables. */
#pragma once

#include "desk.h"

GtkWidget *gd_umpire_page_new(GdDesk *desk);
