/* A small scenario on Big Hole's rules with a unit type that has limits and a figure. */
#pragma once

#include "support.h"

/* The path of that scenario with `forces` as the contents of the side "us". */
const char *fixture_scenario(const char *forces);
GdGame *fixture_draft(const char *forces);
/* The names of a thing's children, with "|" between. Valid until the next call. */
const char *fixture_names(GdGame *game, const char *parent);
/* The whole log as one viewer reads it. */
char *fixture_log(GdGame *game, const char *viewer);
/* Runs a procedure with NAME, VALUE pairs up to a NULL, which must succeed. */
void fixture_do(GdGame *game, const char *procedure, ...) G_GNUC_NULL_TERMINATED;
