/* Drafts: the games in which scenarios are prepared. */
#pragma once

#include "desk.h"

/* Asks for the rules, and opens an empty draft. */
void gd_drafts_begin(GdDesk *desk);
/* The same for rules that are known: an id, or a path. */
void gd_drafts_begin_with(GdDesk *desk, const char *rules);
/* Opens a draft of a scenario. */
void gd_drafts_edit(GdDesk *desk, const char *scenario);
/* How many are unfinished. */
int gd_drafts_count(GdDesk *desk);
/* From now on, a draft that holds nothing unsaved is deleted when it is closed. */
void gd_drafts_keep_tidy(GdDesk *desk);
