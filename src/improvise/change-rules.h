/* Other rules for a game that has begun, as one action. */
#pragma once

#include "procedure.h"

/* `change-rules` for rules in hand, which must outlast it. Its trace says what changes. */
GdProcedure gd_change_rules_to(const GdRules *rules);
