/* From XML to rules that can be played, with house rules and the GM's book. */
#pragma once

#include "rules.h"

/* Takes a resolved document. */
GdRules *gd_load_rules(GdNode *document, GError **error);
/* Those of a game's own copy. */
GdRules *gd_load_stored_rules(const char *xml, GError **error);
/* What can be read of a copy that does not load, so that the game can still be shown and printed.
 * They have no procedures. Never NULL. */
GdRules *gd_load_declarations(const char *xml);

/* Those of a <rules> as it is written, with house rules (GdNodes) laid over them. The mistakes are
 * added to a list, and after an error there are no rules. */
GdRules *gd_check_written_rules(const GdNode *written, const GPtrArray *house_rules,
                                GPtrArray *diagnostics);
/* The same, with house rules by id or path. */
GdRules *gd_load_written_rules(const GdNode *written, const char *const *overlays, GError **error);
/* Those of a scenario, with house rules by id or path (up to a NULL; may be NULL). */
GdRules *gd_load_scenario_rules(const GdNode *scenario, const char *const *overlays,
                                GError **error);
