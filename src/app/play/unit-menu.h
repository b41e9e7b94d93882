/* The context menu of a row of the roster, and what the rules let a unit do. */
#pragma once

#include "desk.h"

/* Whether a procedure's form belongs in the order panel's buttons and menus. */
gboolean gd_procedure_has_form(const GdProcedure *procedure);
const char *gd_procedure_label(const GdProcedure *procedure);
/* The GdProcedures of play that are allowed now. `unit` may be NULL. Unref the array. */
GPtrArray *gd_offered_actions(const GdView *view, const GdThing *unit);
/* Adds an item that opens the form of one of Guidon's own procedures, if the game has it. `units`
 * are ids with commas between, or NULL. */
void gd_menu_add_form(GMenu *menu, const GdRules *rules, const char *id, const char *units);
/* `thing` is a side, a command or a unit. */
void gd_unit_menu_fill(GMenu *menu, GdDesk *desk, const GdThing *thing);
