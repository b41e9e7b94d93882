/* Other rules for a game that has begun, as one action. */
#pragma once

#include "procedure.h"

extern const GdInput gd_change_rules_inputs[];
/* The procedure `change-rules`, which reads the pack that its input names. */
void gd_change_rules(GdRun *run);
/* The same for rules in hand, which must outlast it. Its trace says what changes for the units. */
GdProcedure gd_change_rules_to(const GdRules *rules);
