/* What a roster and a unit's card both say of a unit. */
#pragma once

#include "job.h"

/* The viewer's copy as the battle began, for the boxes that are gone already. Free the state. */
GdState *gd_state_at_start(const GdView *view, GError **error);

/* A stat that lasts the battle, and that rosters show. */
gboolean gd_is_roster_stat(const GdField *field);
gboolean gd_is_weapon(const GdField *field);
/* Its weapon, or NULL if the rules have no such stat. */
char *gd_weapon_words(const GdView *view, const GdThing *unit);
/* How far it fires, "15″ / 30″"; NULL if the rules do not say. */
char *gd_range_words(const GdView *view, const GdThing *unit);
/* Where it is, its states that have no box, and its losses; or NULL. */
char *gd_condition_words(const GdView *view, const GdThing *unit);

/* Where a track has its marks, "Shattered at 6"; or NULL. */
char *gd_mark_words(const GdField *track, const GdThing *unit);
/* Adds the stats that its figures have unless they are listed with others. */
void gd_list_add_ranks(GString *list, const GdView *view, const GdThing *unit, gboolean openly);

/* Each adds a cell to the row, and returns it. */
GdCell *gd_figures_cell(GdRow *row, const GdView *view, const GdThing *unit);
GdCell *gd_stat_cell(GdRow *row, const GdField *field, const GdThing *unit, const GdState *start);
/* These add a box for each of a unit's named figures, and for each of a thing's markers. */
void gd_tick_figures(GdCell *cell, const GdView *view, const GdThing *unit);
void gd_tick_states(GdCell *cell, const GdView *view, const GdThing *thing);
