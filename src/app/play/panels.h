/* The parts of the play page. A template makes each, and its _start() gives it the desk.
 *
 * A part hands the focus back to the order panel with the action "play.focus". */
#pragma once

#include "batch-list.h"
#include "desk.h"

/* The turn, its phases, and whose card it is. */
#define GD_TYPE_TURN_BAR (gd_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(GdTurnBar, gd_turn_bar, GD, TURN_BAR, GtkBox)
void gd_turn_bar_start(GdTurnBar *self, GdDesk *desk);

#define GD_TYPE_ROSTER_PANEL (gd_roster_panel_get_type())
G_DECLARE_FINAL_TYPE(GdRosterPanel, gd_roster_panel, GD, ROSTER_PANEL, GtkBox)
void gd_roster_panel_start(GdRosterPanel *self, GdDesk *desk);
/* Focuses the search entry, with `typed` in it unless that is NULL. */
void gd_roster_panel_search(GdRosterPanel *self, const char *typed);
/* Opens a thing's values for correction. NULL means the row under the cursor. */
void gd_roster_panel_correct(GdRosterPanel *self, const char *id);

/* The values of one thing, under the roster. It shows and hides itself. */
#define GD_TYPE_CORRECTION (gd_correction_get_type())
G_DECLARE_FINAL_TYPE(GdCorrection, gd_correction, GD, CORRECTION, GtkBox)
void gd_correction_start(GdCorrection *self, GdDesk *desk);
void gd_correction_open(GdCorrection *self, const char *id);

/* What happens now, the Next button, and who has yet to act. */
#define GD_TYPE_SITUATION (gd_situation_get_type())
G_DECLARE_FINAL_TYPE(GdSituation, gd_situation, GD, SITUATION, GtkBox)
void gd_situation_start(GdSituation *self, GdDesk *desk);

/* A button for each thing that the selected unit may do. They activate "orders.open". */
#define GD_TYPE_OFFERS (gd_offers_get_type())
G_DECLARE_FINAL_TYPE(GdOffers, gd_offers, GD, OFFERS, GtkBox)
void gd_offers_start(GdOffers *self, GdDesk *desk);
/* The procedure with that key, one on offer for choice; or NULL. */
const GdProcedure *gd_offers_find_key(GdOffers *self, gunichar key);
/* Opens the menu of all other actions. */
void gd_offers_show_others(GdOffers *self);

#define GD_TYPE_ORDER_PANEL (gd_order_panel_get_type())
G_DECLARE_FINAL_TYPE(GdOrderPanel, gd_order_panel, GD, ORDER_PANEL, GtkBox)
void gd_order_panel_start(GdOrderPanel *self, GdDesk *desk);
gboolean gd_order_panel_is_asking(GdOrderPanel *self);
/* A key pressed while no entry has the focus. TRUE if it has a use for it. */
gboolean gd_order_panel_take_key(GdOrderPanel *self, guint keyval, GdkModifierType modifiers);
GdBatchList *gd_order_panel_batch(GdOrderPanel *self);
GdOffers *gd_order_panel_offers(GdOrderPanel *self);
void gd_order_panel_focus_form(GdOrderPanel *self);

#define GD_TYPE_CASUALTY_PANEL (gd_casualty_panel_get_type())
G_DECLARE_FINAL_TYPE(GdCasualtyPanel, gd_casualty_panel, GD, CASUALTY_PANEL, AdwBin)
void gd_casualty_panel_start(GdCasualtyPanel *self, GdDesk *desk);

#define GD_TYPE_LOG_PANEL (gd_log_panel_get_type())
G_DECLARE_FINAL_TYPE(GdLogPanel, gd_log_panel, GD, LOG_PANEL, GtkBox)
void gd_log_panel_start(GdLogPanel *self, GdDesk *desk);
/* Focuses the search entry. */
void gd_log_panel_search(GdLogPanel *self);

/* Lays out its five children: tabs, roster, orders, casualties and log. Where three columns do
 * not fit, as with large text, the tabs choose which panel stands beside the orders. */
#define GD_TYPE_COLUMNS (gd_columns_get_type())
G_DECLARE_FINAL_TYPE(GdColumns, gd_columns, GD, COLUMNS, GtkWidget)
void gd_columns_bring_forward(GdColumns *self, gpointer panel);
