/* Rules in version 1 of the language, laid over packs that have grown since they were written. */
#pragma once

#include "node.h"

/* Whether a part only declares something. Closed rules were first written in C, which read no
 * other part of a house rule. */
gboolean gd_part_is_declaration(const GdNode *part);
/* Whether these are closed rules with a house rule in version 1. */
gboolean gd_rules_are_closed_and_old(const GdNode *rules);
/* Renames whatever `rules` have gained since version 1 under an id that `older` uses itself. */
void gd_rules_make_room(GdNode *rules, const GdNode *older);
