/* For rule-patterns.c. */
#pragma once

#include "rule-patterns.h"

/* Ends with NULL groups. */
extern const GdRulePattern gd_rule_patterns[];
