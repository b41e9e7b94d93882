/* The table of a worked example, laid out from its <unit>s and the like. */
#pragma once

#include "engine.h"

/* A <value of is> at the element's line for each attribute not among `own`, and a copy of each
 * that it holds. An array that owns its GdNodes. */
GPtrArray *gd_example_values(const GdNode *node, const char *const *own);

/* Starts the example's battle on a state that has no forces. Adds a text for each thing that it
 * describes to `setting`, and its mistakes to `mistakes`. */
gboolean gd_example_set_up(const GdContext *context, const GdNode *example, GPtrArray *setting,
                           GPtrArray *mistakes);
