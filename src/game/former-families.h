/* Rules that name a family which was once written in C, and is now a pack.
 *
 * Saved games, and scenarios saved from them, hold such rules: the family's numbers, options, stats
 * and types, and nothing that says how to play. */
#pragma once

#include "node.h"

/* Takes merged rules, and gives them back. If they name such a family, it gives the shipped pack of
 * that id instead, with their declarations laid over it. */
GdNode *gd_rules_bring_up_to_date(GdNode *document);
