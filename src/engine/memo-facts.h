/* The facts of a rule set's <memo>s. They are declared before its stats, as a family's are. */
#pragma once

#include "rules.h"

typedef enum { GD_MEMO_SWITCH, GD_MEMO_NUMBER, GD_MEMO_UNIT, GD_MEMO_UNITS } GdMemoKind;

GdMemoKind gd_memo_kind(const GdNode *memo);
/* Interned. For GD_MEMO_UNITS it ends in a dot, and the other unit's id follows. */
const char *gd_memo_key(const GdNode *memo);
/* Adds their rows to the table of facts, and an error for a key that is taken. */
void gd_rules_declare_memos(GdRules *rules);
