/* What the GM adds to a game's own copy of its rules: counters, markers, phases, unit types.
 *
 * They are ordinary parts of the <rules>, so everything that reads rules knows them already. The
 * attribute "own" tells them from the author's. */
#pragma once

#include "run.h"

#define GD_ANY_RULES "any-rules" /* the id of the scenario, and of its pack */

/* Whether the game is played from the GM's own book, with no rules in Guidon. */
gboolean gd_rules_are_any(const GdRules *rules);

/* Takes a changed copy of the run's rules, stores it in the game, and plays the rest of the run by
 * it. What the earlier rules declared stays valid. Refuses if the copy has a mistake. */
gboolean gd_rules_rewrite(GdRun *run, GdNode *document);

/* Appends a <stat> or <state> that it takes, under a key that no other in the document has. */
void gd_own_field_insert(GdNode *document, GdNode *field);
/* Copies the GM's parts from one <rules> to another. Where both have a part, `overrides` says
 * whether the copy replaces it. Phases go as a whole. */
void gd_own_parts_carry(GdNode *to, const GdNode *from, gboolean overrides);
/* Copies a weapon's row into each chart that lacks it. */
void gd_own_weapon_carry_rows(GdNode *to, const GdNode *from, const char *weapon);
void gd_rules_remove_phases(GdNode *document);
