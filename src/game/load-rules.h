/* From XML to rules that can be played, with house rules and the GM's book. */
#pragma once

#include "rules.h"

/* Takes a resolved document. */
GdRules *gd_load_rules(GdNode *document, GError **error);
/* Those of a <rules> as it is written. */
GdRules *gd_load_written_rules(const GdNode *written, const char *const *overlays, GError **error);
/* Those of a scenario, with house rules by id or path (up to a NULL; may be NULL). */
GdRules *gd_load_scenario_rules(const GdNode *scenario, const char *const *overlays,
                                GError **error);
