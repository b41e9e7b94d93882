/* <memo> and <phrase>: two parts that an expression reads as it does a formula. */
#pragma once

#include "steps.h"

/* memos.c */

/* What a <memo> reads, in a scope whose one name is its owner. */
const PackExpr *pack_check_memo(PackScope *scope, const GdNode *node);
/* Takes over a <set> or an <add> whose `what` is a memo. FALSE if it is none. */
gboolean pack_check_memo_change(PackScope *scope, PackStep *step, const PackExpr *what);

/* phrases.c */

/* The words of the first child with that name whose `when` holds. */
const PackExpr *pack_check_phrase(PackScope *scope, const GdNode *node, const char *element);
/* A text's {plural(n, 'die', 'dice')} or {signed(n)}; NULL if the blank is neither. */
const PackExpr *pack_parse_worded_number(PackScope *scope, const GdNode *node, const char *blank);
/* A text as the value of an expression. It counts as yes, even while texts are not being made. */
PackValue pack_text_value(const char *text);
