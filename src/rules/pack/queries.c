/* Counting, adding up and choosing over a group: count(u in side.units where u.shaken).
 *
 * In sum(u.figures for u in ...) a name is used before it is given, so the brackets are first cut
 * at their keywords, and each piece is then read as an expression of its own. */
#include "groups.h"

typedef enum { COUNT, THOSE, FIRST, BEST, WORST, ANY, ALL, SUM, HIGHEST, LOWEST } Verb;

static const struct {
    const char *name, *example;
} verbs[] = {
    {"count", "count(u in side.units where u.figures below 6)"},
    {"those", "those(u in side.units where u.figures below 6)"},
    {"first", "first(u in side.units where u.leader)"},
    {"best", "best(u in side.units by u.figures)"},
    {"worst", "worst(u in side.units by u.figures)"},
    {"any", "any(u in side.units where u.leader)"},
    {"all", "all(u in side.units where u.figures below 6)"},
    {"sum", "sum(u.figures for u in side.units)"},
    {"highest", "highest(u.figures for u in side.units)"},
    {"lowest", "lowest(u.figures for u in side.units)"},
};

/* The `args` of a query's expression. The last two may be NULL. */
enum { GROUP, CONDITION, VALUE };

/* Working out */

static PackValue read_bound(PackFrame *frame, const PackExpr *expr)
{
    const PackBinding *binding = frame->bindings;
    for (int i = 0; i < expr->code; i++)
        binding = binding->outer;
    return binding->value;
}

typedef struct {
    GPtrArray *chosen;
    PackValue value; /* the sum so far, or that of the one chosen */
} Tally;

static void weigh(PackFrame *frame, const PackExpr *expr, gpointer member, Tally *tally)
{
    PackValue one = pack_eval(frame, expr->args[VALUE]);
    PackValue kept = tally->value;
    if (expr->code == SUM) {
        tally->value =
            pack_fraction(frame->play, expr->node, kept.top * one.bottom + one.top * kept.bottom,
                          kept.bottom * one.bottom);
        return;
    }
    int wanted = expr->code == BEST || expr->code == HIGHEST ? 1 : -1;
    if (tally->chosen->len > 0 && pack_compare(one, kept) != wanted)
        return;
    g_ptr_array_set_size(tally->chosen, 0);
    g_ptr_array_add(tally->chosen, member);
    tally->value = (PackValue){.top = one.top, .bottom = one.bottom};
}

/* FALSE once the answer is known. For all(), those chosen are the ones that fail. */
static gboolean take_member(PackFrame *frame, const PackExpr *expr, gpointer member, Tally *tally)
{
    Verb verb = expr->code;
    if (!pack_holds(frame, expr->args[CONDITION]))
        return TRUE;
    if ((verb == ANY || verb == ALL) && pack_holds(frame, expr->args[VALUE]) == (verb == ALL))
        return TRUE;
    pack_count_in(frame->play, frame->bindings->value.thing);
    if (verb == BEST || verb == WORST || verb >= SUM) {
        weigh(frame, expr, member, tally);
        return TRUE;
    }
    g_ptr_array_add(tally->chosen, member);
    return verb == COUNT || verb == THOSE;
}

static PackValue run_query(PackFrame *frame, const PackExpr *expr)
{
    const GPtrArray *members = pack_members(frame, expr->args[GROUP]);
    PackType group = expr->args[GROUP]->type;
    Tally tally = {gd_list(frame->play->run), PACK_ZERO};
    PackBinding binding = {.outer = frame->bindings};
    frame->bindings = &binding;
    GD_EACH (void, member, members) {
        binding.value = pack_member_value(group, member);
        if (!pack_going(frame->play) || !take_member(frame, expr, member, &tally))
            break;
    }
    frame->bindings = binding.outer;

    switch (expr->code) {
    case COUNT:
    case ANY:
        return PACK_NUMBER(tally.chosen->len);
    case ALL:
        return PACK_NUMBER(tally.chosen->len == 0);
    case THOSE:
        return pack_group_value(tally.chosen);
    case FIRST:
    case BEST:
    case WORST:
        return pack_member_value(group, tally.chosen->len ? tally.chosen->pdata[0] : NULL);
    default:
        return tally.value;
    }
}

/* Checking */

PackExpr *pack_bound_name(PackScope *scope, const GdNode *node, const char *name)
{
    int distance = 0;
    for (const PackBinding *binding = scope->bindings; binding; binding = binding->outer) {
        if (g_str_equal(binding->name, name)) {
            PackExpr *expr = pack_expr_new(scope->pack, node, read_bound, binding->type);
            expr->code = distance;
            return expr;
        }
        distance++;
    }
    return NULL;
}

void pack_add_query_names(GPtrArray *known)
{
    for (guint i = 0; i < G_N_ELEMENTS(verbs); i++)
        g_ptr_array_add(known, (gpointer)verbs[i].name);
}

/* The first `token` outside any inner brackets or quotes; else the bracket that closes the text,
 * or its end. */
static const char *find_outside(const char *text, const char *token)
{
    int depth = 0;
    gboolean quoted = FALSE;
    for (; *text; text++) {
        quoted ^= *text == '\'';
        if (quoted)
            continue;
        if (depth == 0 && (*text == ')' || g_str_has_prefix(text, token)))
            break;
        depth += (*text == '(') - (*text == ')');
    }
    return text;
}

/* Ends `text` at a keyword, and returns what follows it; NULL if there is none. */
static char *cut(char *text, const char *keyword)
{
    char *found = text + (find_outside(text, keyword) - text);
    if (!*found)
        return NULL;
    *found = '\0';
    return found + strlen(keyword);
}

/* VALUE for NAME in GROUP where CONDITION by RANK. All but the group may be NULL. */
typedef struct {
    char *value, *name, *group, *condition, *rank;
} Pieces;

static Pieces cut_up(char *text)
{
    Pieces pieces = {0};
    char *rest = cut(text, " for ");
    if (rest)
        pieces.value = text;
    else
        rest = text;
    pieces.group = cut(rest, " in ");
    if (pieces.group)
        pieces.name = g_strstrip(rest);
    else
        pieces.group = rest;
    pieces.rank = cut(pieces.group, " by ");
    pieces.condition = cut(pieces.group, " where ");
    if (pieces.rank && !pieces.condition)
        pieces.condition = cut(pieces.rank, " where ");
    g_strstrip(pieces.group);
    return pieces;
}

static gboolean is_well_formed(Verb verb, const Pieces *pieces)
{
    if (!pieces->name)
        return verb <= FIRST && !pieces->value && !pieces->condition && !pieces->rank;
    if (!g_regex_match_simple("^[A-Za-z](\\w|-[A-Za-z])*$", pieces->name, 0, 0))
        return FALSE;
    if ((verb == BEST || verb == WORST) != (pieces->rank != NULL))
        return FALSE;
    if (verb == ANY || verb == ALL)
        return verb == ANY || pieces->value || pieces->condition;
    return (verb >= SUM) == (pieces->value != NULL);
}

static PackType result_type(Verb verb, PackType group, const PackExpr *value)
{
    if (group.member == PACK_ANY)
        return PACK_TYPE(PACK_ANY);
    group.named = TRUE;
    if (verb == THOSE)
        return group;
    if (verb == FIRST || verb == BEST || verb == WORST)
        return pack_member_type(group);
    if (verb == ANY || verb == ALL)
        return PACK_TYPE(PACK_SWITCH);
    return PACK_TYPE(value ? MAX(value->type.kind, PACK_WHOLE) : PACK_WHOLE);
}

static int count_bindings(const PackScope *scope)
{
    int count = 0;
    for (const PackBinding *binding = scope->bindings; binding; binding = binding->outer)
        count++;
    return count;
}

static void check_query(PackScope *scope, PackExpr *expr, Pieces pieces)
{
    Verb verb = expr->code;
    const GdNode *node = expr->node;
    expr->args[GROUP] = pack_as_group(
        scope, pack_parse(scope, node, pieces.group, PACK_TYPE(PACK_ANY)), pieces.group);
    PackBinding binding = {.name = pieces.name ? pieces.name : "",
                           .type = pack_member_type(expr->args[GROUP]->type),
                           .outer = scope->bindings};
    if (verb == ALL && !pieces.value)
        pieces.value = g_steal_pointer(&pieces.condition);
    const char *value = pieces.rank ? pieces.rank : pieces.value;
    PackKind wanted = verb == ANY || verb == ALL ? PACK_SWITCH : PACK_FRACTION;

    scope->bindings = &binding;
    if (pieces.condition)
        expr->args[CONDITION] = pack_parse(scope, node, pieces.condition, PACK_TYPE(PACK_SWITCH));
    if (value)
        expr->args[VALUE] = pack_parse(scope, node, value, PACK_TYPE(wanted));
    scope->bindings = binding.outer;
    expr->operation = run_query;
    expr->type = result_type(verb, expr->args[GROUP]->type, expr->args[VALUE]);
}

PackExpr *pack_parse_query(PackScope *scope, const GdNode *node, const char *name, const char **at)
{
    guint verb = 0;
    while (verb < G_N_ELEMENTS(verbs) && !g_str_equal(verbs[verb].name, name))
        verb++;
    const char *end = find_outside(*at, ",");
    if (verb == G_N_ELEMENTS(verbs) || *end == ',')
        return NULL;
    char *text = pack_keep(scope->pack, g_strndup(*at, end - *at));
    Pieces pieces = cut_up(g_strdelimit(text, "\t\r\n", ' '));
    *at = end;

    PackExpr *expr = pack_expr_new(scope->pack, node, NULL, PACK_TYPE(PACK_ANY));
    expr->code = (int)verb;
    if (!is_well_formed(verb, &pieces))
        pack_mistake(scope->pack, node, _("Write %s() as in “%s”."), name, verbs[verb].example);
    else if (count_bindings(scope) == PACK_MAX_QUERIES)
        pack_mistake(scope->pack, node,
                     _("Counts and sums can lie within each other at most %d deep. Put the inner "
                       "one in a <formula>."),
                     PACK_MAX_QUERIES);
    else
        check_query(scope, expr, pieces);
    return expr;
}
