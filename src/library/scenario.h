/* Preparing a scenario: drafts, and writing a game back as scenario XML. */
#pragma once

#include "catalog.h"
#include "game.h"

#define GD_DRAFT_SAVED "save-scenario" /* the call in a draft's log */

typedef struct {
    const char *scenario; /* an id or a path to start from; or NULL, and then: */
    const char *rules;    /* an id or a path, for sides with no forces */
    const char *title;    /* or NULL */
} GdDraftSetup;

/* As gd_catalog_rules(), without the shipped packs that are only parts of others. */
GPtrArray *gd_draft_rule_sets(void);
/* A NULL path makes a new file among the GM's drafts. */
GdGame *gd_draft_create(const char *path, const GdDraftSetup *setup, GError **error);
/* The GM's drafts: an array that owns its GdListings. */
GPtrArray *gd_draft_listings(void);
/* Whether a draft among the GM's holds no work that is not in a scenario file too. */
gboolean gd_draft_is_spent(GdGame *game);

/* A reference to resolved rules if the catalog has them just as they are, so that the file gains
 * from their later corrections; otherwise a copy. */
GdNode *gd_scenario_write_rules(const GdNode *resolved);
/* `stem`, with a number if one of the GdListings has that id. */
char *gd_scenario_unlisted_id(const GPtrArray *listings, const char *stem);
/* The forces as they stand, with the game's title, briefings, options and rules. */
GdNode *gd_scenario_write(const GdRules *rules, const GdState *state);
/* A sentence on what the rules have put off until later, which that leaves out; or NULL. */
char *gd_scenario_omissions(const GdState *state);
/* Writes the scenario to a file of the GM's choice. */
gboolean gd_scenario_export(GdGame *game, const char *path, GError **error);
/* Saves it among the GM's scenarios, and returns the path. A draft of one of those replaces it
 * unless `as_copy`; anything else gets a new id. A draft logs the save, and so remembers the id. */
char *gd_scenario_save(GdGame *game, gboolean as_copy, GError **error);
