/* Reading the parts of <rules> that every family shares. */
#pragma once

#include "rules.h"

/* Fills the arrays of `rules` from its document. The error lists every mistake, one to a line. */
gboolean gd_declarations_read(GdRules *rules, GError **error);
