/* The parts of the play page. A template makes each, and its _start() gives it the desk.
 *
 * A part reaches the others through the page's actions. All but the first take a string:
 *   "play.focus"        hands the focus back to the order panel
 *   "play.compose"      opens the form of a call, given as a line
 *   "play.do"           does such a call
 *   "play.tally"        the same, at once, and for every selected unit if the call's is one of them
 *   "play.select"       selects a unit, or all those under a side or a command
 *   "play.select-also"  selects one more unit
 *   "play.find"         searches the roster
 *   "play.correct"      opens a thing's values */
#pragma once

#include "batch-list.h"
#include "desk.h"

/* The turn, its phases, and whose card it is. */
#define GD_TYPE_TURN_BAR (gd_turn_bar_get_type())
G_DECLARE_FINAL_TYPE(GdTurnBar, gd_turn_bar, GD, TURN_BAR, GtkBox)
void gd_turn_bar_start(GdTurnBar *self, GdDesk *desk);
/* "Turn 3 of 6 · 07:10", as far as the game has a last turn and a clock. */
char *gd_turn_words(const GdState *state);

/* Signal: "picked" (const GdThing *unit) for a click; TRUE takes it, so that it selects nothing. */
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
GdCorrection *gd_correction_new(GdDesk *desk);
void gd_correction_open(GdCorrection *self, const char *id);

/* What happens now, and the Next button. */
#define GD_TYPE_SITUATION (gd_situation_get_type())
G_DECLARE_FINAL_TYPE(GdSituation, gd_situation, GD, SITUATION, GtkBox)
void gd_situation_start(GdSituation *self, GdDesk *desk);

/* What the situation says, in today's language. */
char *gd_situation_words(const GdView *view, const GdStatus *status);

/* Reminders, and what may follow a battle or the last action. */
#define GD_TYPE_AGENDA (gd_agenda_get_type())
G_DECLARE_FINAL_TYPE(GdAgenda, gd_agenda, GD, AGENDA, GtkBox)
void gd_agenda_start(GdAgenda *self, GdDesk *desk);

/* A button for each of the first few units that have yet to act. */
#define GD_TYPE_WAITING_LIST (gd_waiting_list_get_type())
G_DECLARE_FINAL_TYPE(GdWaitingList, gd_waiting_list, GD, WAITING_LIST, GtkBox)
void gd_waiting_list_start(GdWaitingList *self, GdDesk *desk);
/* It shows only while it is allowed to, and somebody has yet to act. */
void gd_waiting_list_allow(GdWaitingList *self, gboolean allowed);

/* The selected unit, with a button for each thing that it may do. They activate "orders.open". */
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
/* Puts a unit in the open form. FALSE if there is none, or it has no use for a unit. */
gboolean gd_order_panel_pick(GdOrderPanel *self, const GdThing *unit);
void gd_order_panel_toggle_working(GdOrderPanel *self);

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
/* Gives the roster the most room, for a game that is played on it. */
void gd_columns_favour_roster(GdColumns *self, gboolean favoured);
