/* "d is 1 or 2", "d is 1-3" and "d is 5+": one value compared with several. */
#include "dice-values.h"
#include "groups.h"
#include "notation.h"
#include "slips.h"

/* A word has only `from`. An open end is NULL. */
typedef struct {
    const PackExpr *from, *to;
} Alternative;

static gboolean compares(PackFrame *frame, const PackExpr *value, int outcomes,
                         const PackExpr *with)
{
    PackExpr comparison = {.args = {value, with}, .code = outcomes, .node = value->node};
    return !with || pack_comparison(frame, &comparison).top;
}

static PackValue is_among(PackFrame *frame, const PackExpr *expr)
{
    const PackExpr *left = expr->args[0];
    PackExpr value = {.type = left->type, .constant = pack_eval(frame, left), .node = expr->node};
    gboolean found = FALSE;
    GD_EACH (Alternative, one, (const GPtrArray *)expr->data) {
        if (one->from == one->to)
            found |= compares(frame, &value, PACK_IS, one->from);
        else
            found |= compares(frame, &value, PACK_ABOVE | PACK_IS, one->from) &&
                     compares(frame, &value, PACK_BELOW | PACK_IS, one->to);
    }
    return PACK_NUMBER(found);
}

static gboolean is_word_at(const char *at, const char *word)
{
    if (!g_str_has_prefix(at, word))
        return FALSE;
    char after = at[strlen(word)];
    return !after || g_ascii_isspace(after) || strchr("(),'", after);
}

/* Where the value that begins at `at` would end, if it stood alone. */
static const char *end_of_value(const char *at)
{
    const char *close = *at == '\'' ? strchr(at + 1, '\'') : NULL;
    for (at = close ? close + 1 : at; *at && *at != ')' && *at != ','; at++) {
        if (!g_ascii_isspace(*at))
            continue;
        /* With a bracket after it, "more" is a chart. */
        if ((is_word_at(at + 1, "or more") || is_word_at(at + 1, "or less")) &&
            at[strlen(" or more")] != '(')
            return at + strlen(" or more");
        if (is_word_at(at + 1, "or") || is_word_at(at + 1, "and"))
            break;
    }
    return at;
}

static gboolean names_something(const PackScope *scope, const char *name)
{
    const Pack *pack = scope->pack;
    const GdField *field = gd_rules_field(pack->rules, name);
    const PackFormula *formula = g_hash_table_lookup(pack->formulas, name);
    return pack_scope_find(scope, name) >= 0 || pack_name_is_taken(pack, name) ||
           (field && field->of == GD_KIND_GAME) || (formula && formula->of == PACK_GAME);
}

static const PackExpr *constant(PackScope *scope, const PackExpr *left, PackKind kind,
                                PackValue value)
{
    PackExpr *expr = pack_expr_new(scope->pack, left->node, NULL, PACK_TYPE(kind));
    expr->constant = value;
    return expr;
}

static gboolean read_bound(PackScope *scope, const PackExpr *left, const char *text,
                           const PackExpr **bound)
{
    PackValue value;
    if (*text && pack_parse_fraction(text, &value))
        *bound = constant(scope, left, PACK_FRACTION, value);
    return !*text || *bound;
}

/* "5 - 1" and "5-1" are sums, and "or more" may be a condition of the pack's own. */
static gboolean read_numbers(PackScope *scope, const PackExpr *left, const char *text,
                             Alternative *one)
{
    GdRange range;
    const char *last_word = strrchr(text, ' ');
    gboolean hyphenated = *text && strchr(text + 1, '-') && !strstr(text, " to ");
    if (!g_ascii_isdigit(text[*text == '-' || *text == '+']) || !gd_parse_range(text, &range) ||
        (last_word && names_something(scope, last_word + 1)) ||
        !read_bound(scope, left, range.from, &one->from) ||
        !read_bound(scope, left, range.to, &one->to))
        return FALSE;
    if (!one->from || !one->to)
        return TRUE;
    int order = pack_compare(one->from->constant, one->to->constant);
    if (order == 0)
        one->to = one->from;
    return hyphenated ? order < 0 && !last_word && *text != '-' : order <= 0;
}

/* A formula's words have no list, but are quoted where it gives them. */
static gboolean is_bare_word(PackScope *scope, const PackExpr *left, const char *text)
{
    if (names_something(scope, text))
        return FALSE;
    if (left->type.words || left->type.kind != PACK_WORD)
        return gd_choice_find(left->type.words, text) != NULL;
    return pack_word_is_given(scope->pack, text) && !pack_bound_name(scope, left->node, text);
}

static gboolean read_word(PackScope *scope, const PackExpr *left, const char *text,
                          Alternative *one)
{
    gsize length = strlen(text);
    gboolean quoted = *text == '\'' && strchr(text + 1, '\'') == text + length - 1;
    if (!quoted && !is_bare_word(scope, left, text))
        return FALSE;
    char *word = pack_keep(scope->pack, quoted ? g_strndup(text + 1, length - 2) : g_strdup(text));
    one->from = one->to = constant(scope, left, PACK_WORD, (PackValue){.word = word});
    return TRUE;
}

static gboolean read_dice(PackScope *scope, const PackExpr *left, const char *text,
                          Alternative *one)
{
    if (!names_something(scope, text))
        one->from = one->to = pack_dice_named(scope->pack, left->node, text);
    return one->from != NULL;
}

static gboolean read_alternative(PackScope *scope, const PackExpr *left, const char *text,
                                 Alternative *one)
{
    if (left->type.kind == PACK_DICE)
        return read_dice(scope, left, text, one);
    if (pack_kind_is_number(left->type.kind))
        return read_numbers(scope, left, text, one);
    return read_word(scope, left, text, one);
}

static const char *add_alternative(PackScope *scope, const PackExpr *left, const char *at,
                                   GPtrArray *list)
{
    at += strspn(at, " \t\n");
    const char *end = end_of_value(at);
    g_autofree char *text = g_strstrip(g_strndup(at, end - at));
    Alternative one = {0};
    if (!read_alternative(scope, left, text, &one))
        return NULL;
    g_ptr_array_add(list, pack_keep(scope->pack, g_memdup2(&one, sizeof one)));
    return end + strspn(end, " \t\n");
}

PackExpr *pack_parse_alternatives(PackScope *scope, const PackExpr *left, const char **at,
                                  gboolean commas)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    const char *end = NULL;
    for (const char *next = *at; (next = add_alternative(scope, left, next, list));) {
        end = next;
        if (commas && *next == ',')
            next += 1 + strspn(next + 1, " ");
        if (is_word_at(next, "or"))
            next += strlen("or");
        if (next == end)
            break;
    }
    const Alternative *first = end ? list->pdata[0] : NULL;
    gboolean unlisted = left->type.kind == PACK_WORD && !left->type.words;
    if (!first || (list->len == 1 && first->from == first->to && !unlisted))
        return NULL;
    GD_EACH (Alternative, one, left->type.kind == PACK_WORD ? list : NULL) {
        pack_expect(scope->pack, one->from, left->type, one->from->constant.word);
        pack_note_word_comparison(scope->pack, left, one->from);
    }
    PackExpr *expr = pack_expr_new(scope->pack, left->node, is_among, PACK_TYPE(PACK_SWITCH));
    GPtrArray *kept = pack_array(scope->pack);
    g_ptr_array_extend(kept, list, NULL, NULL);
    expr->args[0] = left;
    expr->data = kept;
    *at = end;
    return expr;
}

void pack_check_condition(Pack *pack, const PackExpr *condition, const char *source)
{
    PackKind kind = condition->type.kind;
    if (!condition->operation && kind != PACK_ANY && kind != PACK_SWITCH)
        gd_diagnose_since(pack->rules->diagnostics, 2, condition->node,
                          _("In “%s”: a value stands alone beside “and” or “or”, and is compared "
                            "with nothing. Write each comparison in full."),
                          source);
}
