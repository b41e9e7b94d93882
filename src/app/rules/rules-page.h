/* The help page for the rules of the open game. */
#pragma once

#include "desk.h"

#define GD_TYPE_RULES_PAGE (gd_rules_page_get_type())
G_DECLARE_FINAL_TYPE(GdRulesPage, gd_rules_page, GD, RULES_PAGE, AdwBin)

GtkWidget *gd_rules_page_new(GdDesk *desk);
