/* Reading the parts of <rules> that every family shares. */
#pragma once

#include "rules.h"

/* Fills the arrays of `rules` from its document, and adds to its diagnostics. It reads what it can
 * of a document that has not passed the schema. */
void gd_declarations_read(GdRules *rules);
