/* The rules of the open game to be read, or the workshop in which any rules are changed. */
#pragma once

#include "action.h"

#define GD_TYPE_RULES_PAGE (gd_rules_page_get_type())
G_DECLARE_FINAL_TYPE(GdRulesPage, gd_rules_page, GD, RULES_PAGE, GtkBox)

GtkWidget *gd_rules_page_new(GdDesk *desk);
/* "win.open-rules" takes the path of a pack as a bytestring. */
extern const GdAction gd_workshop_actions[];
