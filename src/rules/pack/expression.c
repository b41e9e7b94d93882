/* The grammar of an expression, from its tightest binding to its loosest. Types are checked in the
 * same pass. */
#include "dice-values.h"
#include "notation.h"
#include "parser.h"
#include "slips.h"

/* The cure for a sign that other languages or a word processor would put here, or NULL. */
static const char *cure_for(const char *at)
{
    static const char *const quotes[] = {"\"", "“", "”", "„", "‘", "’", "«"};
    for (guint i = 0; i < G_N_ELEMENTS(quotes); i++)
        if (g_str_has_prefix(at, quotes[i]))
            return _("put a word between straight single quotes, as in 'miss'.");
    return *at && strchr("&|!", *at) ? _("write “and”, “or” and “not” as words.") : NULL;
}

static PackExpr *close_bracket(Parser *parser, PackExpr *inner)
{
    if (parser_take(parser, ")"))
        return inner;
    return parser_give_up(parser, *parser->at == ','
                                      ? _("there are too many values in the brackets.")
                                      : _("a bracket is not closed."));
}

/* "band-1" is the <number> of that id, unless there is a "band" to take 1 from. */
static const char *take_numbered_name(Parser *parser, const char *stem)
{
    Pack *pack = parser->scope->pack;
    if (*parser->at != '-' || !g_ascii_isdigit(parser->at[1]))
        return stem;
    int length = 1 + (int)strspn(parser->at + 1, "0123456789");
    const char *whole = pack_keep(pack, g_strdup_printf("%s%.*s", stem, length, parser->at));
    if (!g_hash_table_contains(pack->charts, whole) || pack_scope_find(parser->scope, stem) >= 0 ||
        pack_name_is_taken(pack, stem) || gd_rules_field(pack->rules, stem) ||
        g_hash_table_contains(pack->formulas, stem))
        return stem;
    parser->at += length;
    return whole;
}

static PackExpr *parse_primary(Parser *parser)
{
    if (parser_take(parser, "("))
        return close_bracket(parser, pack_parse_any(parser, parser->words));
    if (parser_take(parser, "'"))
        return pack_parse_quoted(parser);
    PackExpr *dice = pack_take_dice(parser->scope->pack, parser->node, &parser->at);
    if (dice)
        return dice;
    if (g_ascii_isdigit(*parser->at))
        return pack_parse_number(parser);
    const char *name = parser_take_name(parser);
    if (!name)
        return parser_give_up(parser, cure_for(parser->at) ? cure_for(parser->at)
                                                           : _("a number or a name is missing."));
    if (parser_take(parser, "("))
        return close_bracket(parser, pack_parse_function(parser, name));
    name = take_numbered_name(parser, name);
    PackExpr *expr =
        pack_name(parser->scope, parser->node, name, *parser->at == '.' ? NULL : parser->words);
    return expr ? expr : parser_broken(parser);
}

static PackExpr *parse_path(Parser *parser)
{
    PackExpr *expr = parse_primary(parser);
    while (parser_take(parser, ".")) {
        const char *name = parser_take_name(parser);
        if (!name)
            return parser_give_up(parser, _("a name is missing after the full stop."));
        if (expr->type.kind != PACK_ANY)
            expr = pack_property(parser->scope, expr, name);
        if (!expr)
            expr = parser_broken(parser);
    }
    return expr;
}

/* Dice that are multiplied or taken away are no longer dice. */
static PackExpr *rolled(Parser *parser, PackExpr *expr)
{
    return parser_need_number(
        parser, parser->rolls ? pack_roll_for_number(parser->scope, expr, PACK_WHOLE) : expr);
}

static PackExpr *parse_signed(Parser *parser)
{
    if (!parser_take(parser, "-")) {
        parser_take(parser, "+");
        return parse_path(parser);
    }
    PackExpr *inner = rolled(parser, parse_path(parser));
    if (inner->operation)
        return parser_make(parser, pack_subtract, parser_wider(inner, inner), parser_broken(parser),
                           inner);
    inner->constant.top = -inner->constant.top;
    return inner;
}

static PackExpr *parse_product(Parser *parser)
{
    PackExpr *left = parse_signed(parser);
    while (parser_take(parser, "*") || parser_take(parser, "/")) {
        PackOperation operation = parser->at[-1] == '*' ? pack_multiply : pack_divide;
        PackExpr *right = rolled(parser, parse_signed(parser));
        left = rolled(parser, left);
        PackKind kind = parser_wider(left, right);
        if (operation == pack_divide &&
            (kind != PACK_DISTANCE || right->type.kind == PACK_DISTANCE))
            kind = PACK_FRACTION;
        left = parser_make(parser, operation, kind, left, right);
    }
    return left;
}

static PackExpr *parse_sum(Parser *parser)
{
    PackExpr *left = parse_product(parser);
    while (parser_take(parser, "+") || parser_take(parser, "-")) {
        PackOperation operation = parser->at[-1] == '+' ? pack_add : pack_subtract;
        PackExpr *right = parse_product(parser);
        PackExpr *dice =
            pack_dice_sum(parser->scope->pack, left, operation == pack_add, right, parser->source);
        if (dice) {
            left = dice;
            continue;
        }
        right = parser_need_number(parser, right);
        left = parser_make(parser, operation, parser_wider(parser_need_number(parser, left), right),
                           left, right);
    }
    return left;
}

static int take_comparison(Parser *parser)
{
    static const struct {
        const char *token;
        int code;
    } signs[] = {
        {"<=", PACK_BELOW | PACK_IS},
        {">=", PACK_ABOVE | PACK_IS},
        {"!=", PACK_BELOW | PACK_ABOVE},
        {"<", PACK_BELOW},
        {">", PACK_ABOVE},
        {"==", PACK_IS},
        {"=", PACK_IS},
        {"at most", PACK_BELOW | PACK_IS},
        {"at least", PACK_ABOVE | PACK_IS},
        {"below", PACK_BELOW},
        {"above", PACK_ABOVE},
    };
    gboolean is = parser_take(parser, "is");
    gboolean negated = is && parser_take(parser, "not");
    int code = is ? PACK_IS : 0;
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
        if (parser_take(parser, signs[i].token)) {
            code = signs[i].code;
            break;
        }
    return negated ? (PACK_IS | PACK_BELOW | PACK_ABOVE) & ~code : code;
}

static PackExpr *parse_comparison(Parser *parser)
{
    PackExpr *left = parse_sum(parser);
    int code = take_comparison(parser);
    if (!code)
        return left;
    gboolean ordered = code != PACK_IS && code != (PACK_BELOW | PACK_ABOVE);
    PackExpr *among =
        ordered ? NULL
                : pack_parse_alternatives(parser->scope, left, &parser->at, parser->depth == 1);
    if (among)
        return code == PACK_IS ? among : parser_make(parser, pack_not, PACK_SWITCH, among, NULL);
    const GdChoice *words = parser->words;
    parser->words = left->type.words;
    PackExpr *right = parse_sum(parser);
    parser->words = words;
    pack_note_word_comparison(parser->scope->pack, left, right);
    if (ordered || (left->type.kind != PACK_ANY && pack_kind_is_number(left->type.kind))) {
        parser_need_number(parser, left);
        parser_need_number(parser, right);
    } else if (left->type.kind == PACK_WORD || right->type.kind != PACK_WORD) {
        pack_expect(parser->scope->pack, right, left->type, parser->source);
    }
    PackExpr *expr = parser_make(parser, pack_comparison, PACK_SWITCH, left, right);
    expr->code = code;
    return expr;
}

/* A unit or a word counts as yes when there is one. */
static PackExpr *parse_not(Parser *parser)
{
    gboolean negated = FALSE;
    while (parser_take(parser, "not"))
        negated = !negated;
    PackExpr *inner = parse_comparison(parser);
    return negated ? parser_make(parser, pack_not, PACK_SWITCH, inner, NULL) : inner;
}

static PackExpr *join(Parser *parser, PackOperation operation, PackExpr *left, PackExpr *right)
{
    pack_check_condition(parser->scope->pack, left, parser->source);
    pack_check_condition(parser->scope->pack, right, parser->source);
    return parser_make(parser, operation, PACK_SWITCH, left, right);
}

static PackExpr *parse_and(Parser *parser)
{
    PackExpr *left = parse_not(parser);
    while (parser_take(parser, "and"))
        left = join(parser, pack_and, left, parse_not(parser));
    return left;
}

PackExpr *pack_parse_any(Parser *parser, const GdChoice *words)
{
    if (parser->depth >= PACK_MAX_DEPTH)
        return parser_give_up(parser, _("there are too many brackets within brackets."));
    const GdChoice *outer = parser->words;
    parser->words = words;
    parser->depth++;
    PackExpr *left = parse_and(parser);
    while (parser_take(parser, "or"))
        left = join(parser, pack_or, left, parse_and(parser));
    parser->depth--;
    parser->words = outer;
    return left;
}

/* What stands between quotes is left as it is. */
static char *with_plain_signs(const char *source)
{
    g_auto(GStrv) pieces = g_strsplit(source, "'", -1);
    for (guint i = 0; pieces[i]; i++) {
        if (i % 2 == 0) {
            g_autofree char *written = pieces[i];
            pieces[i] = gd_notation_plain(written);
        }
    }
    return g_strjoinv("'", pieces);
}

const PackExpr *pack_parse(PackScope *scope, const GdNode *node, const char *source,
                           PackType wanted)
{
    Parser parser = {.scope = scope,
                     .node = node,
                     .source = source,
                     .at = source,
                     .rolls = wanted.kind > PACK_SWITCH && pack_kind_is_number(wanted.kind)};
    if (pack_is_hopeless(scope->pack))
        return parser_broken(&parser);
    if (strlen(source) > PACK_MAX_EXPRESSION) {
        pack_mistake(scope->pack, node, _("An expression can be at most %d characters long."),
                     PACK_MAX_EXPRESSION);
        return parser_broken(&parser);
    }
    if (!g_str_is_ascii(source))
        parser.source = parser.at = pack_keep(scope->pack, with_plain_signs(source));
    PackExpr *expr = pack_end_of_range(scope->pack, node, source);
    if (expr)
        return expr;
    expr = pack_parse_any(&parser, wanted.words);
    parser_skip_space(&parser);
    if (*parser.at) {
        g_autofree char *cause = g_strdup_printf(_("“%s” makes no sense here."), parser.at);
        parser_give_up(&parser, cure_for(parser.at) ? cure_for(parser.at) : cause);
    }
    if (parser.failed)
        return parser_broken(&parser);
    pack_note_words(scope->pack, expr, wanted, source);
    if (wanted.kind == PACK_SWITCH && expr->type.kind != PACK_SWITCH)
        return parser_make(&parser, pack_and, PACK_SWITCH, expr, NULL);
    expr = pack_roll_for_number(scope, expr, wanted.kind);
    return pack_expect(scope->pack, expr, wanted, source) ? expr : parser_broken(&parser);
}

const PackExpr *pack_optional(PackScope *scope, const GdNode *node, const char *attribute,
                              PackKind wanted)
{
    const char *source = gd_node_get(node, attribute);
    return source ? pack_parse(scope, node, source, PACK_TYPE(wanted)) : NULL;
}

const PackExpr *pack_required(PackScope *scope, const GdNode *node, const char *attribute,
                              PackKind wanted)
{
    pack_need(scope->pack, node, attribute);
    const PackExpr *expr = pack_optional(scope, node, attribute, wanted);
    return expr ? expr : pack_expr_new(scope->pack, node, NULL, PACK_TYPE(PACK_ANY));
}
