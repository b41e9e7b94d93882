/* One card for each thing on the umpire's page, made from the desk's view. */
#pragma once

#include "desk.h"
#include "score.h"

GtkWidget *gd_score_card(GdDesk *desk, const GdScore *score, gboolean leads);
GtkWidget *gd_objective_card(GdDesk *desk, const GdThing *objective);
GtkWidget *gd_event_card(GdDesk *desk, const GdThing *event);
GtkWidget *gd_message_card(GdDesk *desk, const GdThing *message);
GtkWidget *gd_table_card(GdDesk *desk, const GdThing *table);
