/* A game in JSON, the same for every front end. Each adds members to the builder's open object.
 * The keys are in docs/json.md, and scripts depend on them. */
#pragma once

#include "json.h"
#include "view.h"

/* The turn and the rosters, as the viewer knows them. */
void gd_json_view(JsonBuilder *json, const GdView *view);
/* "entries", from what gd_view_log() gave. */
void gd_json_log(JsonBuilder *json, const GdView *view, const GPtrArray *entries);
/* "rolls", "cards" and "trace". */
void gd_json_trace(JsonBuilder *json, const GPtrArray *trace);
/* Those, with "entry" and "measures". */
void gd_json_outcome(JsonBuilder *json, const GdOutcome *outcome);
/* "procedures": what can be done, with all that is needed to make a form for each. */
void gd_json_procedures(JsonBuilder *json, const GdView *view);

/* What the JSON says, for a front end that puts it in words. */

/* The newest waiting action as a line, for the GM; or NULL. */
char *gd_view_waiting_line(const GdView *view);
/* Whether the rules allow the probe's procedure now, to any unit. */
gboolean gd_probe_offers_any(GdRun *probe);
/* Its members "time", "last_turn", "objectives", "events", "messages" and "tables". */
void gd_json_umpiring(JsonBuilder *json, const GdView *view);
