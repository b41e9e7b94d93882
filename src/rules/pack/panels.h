/* A pack's own words for the panels: <next>, <standing>, <reminder>, <footnote>, and a phase's
 * prompt and time. */
#pragma once

#include "pack.h"

/* Also declares the procedure `next`. Comes after the phases. */
void pack_check_panels(Pack *pack);
void pack_add_standings(PackPlay *play, GdStatus *status);
/* Puts them in place of Guidon's prompt and button, and gives the time allowed. */
void pack_word_status(PackPlay *play, GdStatus *status);
/* The present phase's "waiting", or NULL. */
const PackExpr *pack_waiting_condition(const PackPlay *play);
/* A text for under a chart, or NULL. */
const char *pack_footnote(PackPlay *play, const PackChart *chart);

/* status.c: NULL unless `when` holds, or if the line rests on what this viewer may not know. */
const char *pack_status_line(PackPlay *play, const PackExpr *when, const PackText *text,
                             GdThing *thing);
