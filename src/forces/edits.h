/* The bodies of gd_roster_procedures, and what they share. */
#pragma once

#include "play.h"

#define GD_MAX_PLAYERS 200
#define GD_MAX_GAME_SIDES 100

/* The things in the input "unit", each once, without those that lie under another of them. */
const GPtrArray *gd_edit_chosen(GdRun *run);
/* As a text: the titles of the first few things, and how many more there are. */
const char *gd_edit_titles(GdRun *run, const GPtrArray *things);
/* A text input without the spaces around it; NULL if nothing is left. */
const char *gd_edit_words(GdRun *run, const char *input);
/* The children of one kind. */
GPtrArray *gd_edit_children(GdRun *run, const GdThing *parent, GdKind kind);
/* Refuses unless the game has room for one more side or player. */
gboolean gd_edit_may_add(GdRun *run, GdKind kind);
/* In any case; NULL if there is none. */
GdThing *gd_edit_player_named(GdRun *run, const char *name);
/* The units at or under these things. */
GPtrArray *gd_edit_units(GdRun *run, const GPtrArray *things);
/* The set of these units' GdUnitTypes. */
GHashTable *gd_edit_types(GdRun *run, const GPtrArray *units);
/* Says which of the rules' limits on those types are broken, and which limits of points. */
void gd_edit_note_limits(GdRun *run, GHashTable *types);

void gd_edit_add_side(GdRun *run);
void gd_edit_add_command(GdRun *run);
void gd_edit_add_unit(GdRun *run);
void gd_edit_add_figure(GdRun *run);
void gd_edit_duplicate(GdRun *run);
void gd_edit_move_to(GdRun *run);
void gd_edit_reorder(GdRun *run);
void gd_edit_delete(GdRun *run);

void gd_edit_add_player(GdRun *run);
void gd_edit_rename_player(GdRun *run);
void gd_edit_remove_player(GdRun *run);
void gd_edit_assign(GdRun *run);
void gd_edit_share(GdRun *run);

void gd_edit_appoint(GdRun *run);
void gd_edit_colour(GdRun *run);
void gd_edit_price(GdRun *run);
void gd_edit_limit_points(GdRun *run);
void gd_edit_renumber(GdRun *run);

void gd_edit_hold_back(GdRun *run);
void gd_edit_bring_on(GdRun *run);

void gd_edit_describe(GdRun *run);
void gd_edit_brief(GdRun *run);
void gd_edit_options(GdRun *run);
