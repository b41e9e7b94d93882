/* Steps that every rule family takes the same way. */
#pragma once

#include "request.h"
#include "run.h"

/* The game's fact "stage" is "draft" while a scenario is being prepared, absent in a battle, and
 * "over" after it. */
gboolean gd_state_is_draft(const GdState *state);
gboolean gd_state_is_over(const GdState *state);

/* The phase from a battle's aftermath until the next begins. No declared id has a space. */
#define GD_PHASE_BETWEEN N_("between battles")

/* Brings a held unit on to the table, and says so. */
void gd_unit_arrives(GdRun *run, GdThing *unit);
/* The next turn: ends what lasts a turn, and brings on held units that are due. */
void gd_begin_turn(GdRun *run);
/* Ends what lasts a phase. Says nothing. */
void gd_begin_phase(GdRun *run, const char *phase);
/* Sets "stage", "winner" and "verdict". `winner` is a side or NULL; `why` is a text. A verdict
 * that the GM has played on from is passed over, unless he calls time himself. */
void gd_end_battle(GdRun *run, GdThing *winner, const char *why);
/* Sets the result aside, or refuses if there is none or the aftermath is done. */
void gd_resume_battle(GdRun *run);
/* Whether a side has a unit, other than a leader, in play or still to arrive. */
gboolean gd_side_fights_on(const GdRules *rules, const GdThing *side);
/* Refuses a unit with no figures, and warns of one that is out or off the table. */
gboolean gd_require_in_play(GdRun *run, const char *input);
/* The same for one of an input's several. */
gboolean gd_require_unit_in_play(GdRun *run, const GdThing *unit, const char *input);

/* Ready-made `accepts` hooks: units in play on another side than "unit", or on the same one. */
gboolean gd_accepts_enemy(GdRun *run, const GdInput *input, const GdThing *thing);
gboolean gd_accepts_friend(GdRun *run, const GdInput *input, const GdThing *thing);

/* A unit with its type's figures and values. `type` may be NULL; a `number` of 0 takes the next. */
GdThing *gd_add_unit(GdRun *run, GdThing *parent, const char *id, const char *name,
                     const GdUnitType *type, int number);
/* Gives one of a unit's rank and file facts of his own; with none left, adds a figure. */
GdThing *gd_single_out(GdRun *run, GdThing *unit, const char *id);
/* Sets a stat or state. One that belongs to figures goes to each of a unit's. */
void gd_set_field(GdRun *run, GdThing *thing, const GdField *field, GdValue value);
/* Gives a unit, a side or the game the default of each of its fields that it lacks. */
void gd_apply_defaults(GdRun *run, GdThing *thing);
/* Applies a node's <value> children, and refuses with the file and line of a wrong one. */
void gd_apply_values(GdRun *run, GdThing *thing, const GdNode *node);

/* Takes off up to `count` able figures: rank and file first, named ones last. Returns how many. */
int gd_lose(GdRun *run, GdThing *unit, int count, GdLoss loss);
void gd_lose_figure(GdRun *run, GdThing *figure, GdLoss loss);
/* Up to `count` figures in that condition are able again; the tallies stand. Returns how many. */
int gd_recover(GdRun *run, GdThing *unit, int count, GdLoss loss);
/* The GM's correction of a figure's status; a `loss` of -1 is able. The tallies follow. */
void gd_correct_figure(GdRun *run, GdThing *figure, int loss);
/* The GM's correction of how many are in one condition. They come from, or go to, the able. */
void gd_correct_away(GdRun *run, GdThing *unit, GdLoss loss, int figures);
/* The GM's correction of a unit's able figures. In a battle, fewer count as dead, and more first
 * take back losses and then count as "replacements". */
void gd_correct_figures(GdRun *run, GdThing *unit, int figures);

/* An activation deck: each holder (a unit or a side) has a "card", and is "drawn" once a turn. */

/* Gives the first free playing card; when those run out, "#" and the unit's number. */
void gd_deal_card(GdRun *run, GdThing *holder);
/* Draws among holders, marks the one drawn and makes it the game's "active". NULL if stopped. */
GdThing *gd_draw_holder(GdRun *run, const GPtrArray *holders);
GdThing *gd_active(const GdRun *run);
GdThing *gd_card_holder(const GdState *state, const char *card);
