/* Reads an expression and checks its types in one pass. */
#include "dice-values.h"
#include "groups.h"
#include "notation.h"
#include "older-rules.h"
#include "roll-parts.h"
#include "slips.h"

typedef struct {
    PackScope *scope;
    const GdNode *node;
    const char *source, *at;
    const GdChoice *words; /* those that may stand here without quotes */
    int depth;
    gboolean failed;
    gboolean rolls; /* a step wants a number of it, so dice in it are rolled */
} Parser;

static PackExpr *parse_any(Parser *parser, const GdChoice *words);

gboolean pack_kind_is_number(PackKind kind)
{
    return kind <= PACK_DISTANCE;
}

PackExpr *pack_expr_new(Pack *pack, const GdNode *node, PackOperation operation, PackType type)
{
    PackExpr *expr = PACK_NEW(pack, PackExpr, 1);
    *expr = (PackExpr){.operation = operation, .type = type, .constant = PACK_ZERO, .node = node};
    return expr;
}

static PackExpr *make(Parser *parser, PackOperation operation, PackKind kind, const PackExpr *a,
                      const PackExpr *b)
{
    PackExpr *expr = pack_expr_new(parser->scope->pack, parser->node, operation, PACK_TYPE(kind));
    expr->args[0] = a;
    expr->args[1] = b;
    return expr;
}

static PackExpr *broken(Parser *parser)
{
    return make(parser, NULL, PACK_ANY, NULL, NULL);
}

/* A mistake after which the rest cannot be read. */
static PackExpr *give_up(Parser *parser, const char *cause)
{
    if (!parser->failed)
        pack_mistake(parser->scope->pack, parser->node, _("In “%s”: %s"), parser->source, cause);
    parser->failed = TRUE;
    parser->at = "";
    return broken(parser);
}

static const char *describe_kind(PackKind kind)
{
    switch (kind) {
    case PACK_WORD:
        return _("a word");
    case PACK_DICE:
        return _("a die");
    case PACK_UNIT:
        return _("a unit");
    case PACK_FIGURE:
        return _("a figure");
    case PACK_SIDE:
        return _("a side");
    case PACK_GAME:
        return _("the game");
    case PACK_COMMAND:
        return _("a command");
    default:
        return _("a number");
    }
}

gboolean pack_expect(Pack *pack, const PackExpr *expr, PackType wanted, const char *source)
{
    PackKind kind = expr->type.kind;
    if (kind == PACK_ANY || wanted.kind == PACK_ANY)
        return TRUE;
    if (kind == PACK_DICE && pack_kind_is_number(wanted.kind)) {
        pack_mistake(
            pack, expr->node, _("In “%s”: %s"), source,
            _("dice are rolled by a step such as <roll>, whose id then names the result."));
        return FALSE;
    }
    if (wanted.kind == PACK_DICE && pack_kind_is_number(kind))
        wanted.kind = PACK_WHOLE;
    gboolean is_whole = !expr->operation && expr->constant.bottom == 1; /* as 18" is */
    if (wanted.kind == PACK_WHOLE && !is_whole &&
        (kind == PACK_FRACTION || kind == PACK_DISTANCE)) {
        pack_mistake(
            pack, expr->node,
            !expr->operation && g_str_has_suffix(source, "%")
                ? _("“%s” is a share of something. For percentile dice, leave the %% sign out.")
                : _("“%s” may not be a whole number. Say how to round it, with up(), down() or "
                    "nearest()."),
            source);
        return FALSE;
    }
    if (pack_kind_is_number(wanted.kind) ? !pack_kind_is_number(kind) : kind != wanted.kind) {
        pack_mistake(pack, expr->node, _("In “%s”: there is %s where %s is needed."), source,
                     expr->type.member ? _("a group") : describe_kind(kind),
                     describe_kind(wanted.kind));
        return FALSE;
    }
    if (wanted.member && expr->type.member != wanted.member &&
        (wanted.kind == PACK_WHOLE || expr->type.member)) {
        pack_mistake(pack, expr->node,
                     _("“%s” is not a group, such as “side.units” or “unit.command.troops”."),
                     source);
        return FALSE;
    }
    const char *word = expr->operation ? NULL : expr->constant.word;
    if (word && wanted.words && !gd_choice_find(wanted.words, word) &&
        !gd_rules_are_closed_and_old(pack->rules->document)) {
        g_autoptr(GPtrArray) known = pack_choice_ids(wanted.words);
        pack_unknown(pack, expr->node, _("“%s” is not one of the choices here."), word, known);
        return FALSE;
    }
    return TRUE;
}

static PackExpr *number(Parser *parser, PackExpr *expr)
{
    if (!pack_expect(parser->scope->pack, expr, PACK_TYPE(PACK_FRACTION), parser->source))
        return broken(parser);
    return expr;
}

/* A hyphen before a letter is part of a name; any other is a minus. */
static gsize name_length(const char *at)
{
    if (!g_ascii_isalpha(*at))
        return 0;
    gsize length = 1;
    while (g_ascii_isalnum(at[length]) || at[length] == '_' ||
           (at[length] == '-' && g_ascii_isalpha(at[length + 1])))
        length++;
    return length;
}

static void skip_space(Parser *parser)
{
    while (g_ascii_isspace(*parser->at))
        parser->at++;
}

/* Takes a sign, or a whole word. */
static gboolean take(Parser *parser, const char *token)
{
    skip_space(parser);
    gsize length = strlen(token);
    if (strncmp(parser->at, token, length) != 0)
        return FALSE;
    if (g_ascii_isalpha(*token) && (g_ascii_isalpha(parser->at[length]) ||
                                    (!strchr(token, ' ') && name_length(parser->at) != length)))
        return FALSE;
    parser->at += length;
    return TRUE;
}

static const char *take_name(Parser *parser)
{
    skip_space(parser);
    gsize length = name_length(parser->at);
    if (length == 0)
        return NULL;
    parser->at += length;
    return pack_keep(parser->scope->pack, g_strndup(parser->at - length, length));
}

/* Digits, with up to three after a point. */
static gboolean read_decimal(const char **at, PackValue *value)
{
    *value = PACK_ZERO;
    if (!g_ascii_isdigit(**at))
        return FALSE;
    for (gboolean point = FALSE;; (*at)++) {
        if (**at == '.' && !point && g_ascii_isdigit((*at)[1])) {
            point = TRUE;
            continue;
        }
        if (!g_ascii_isdigit(**at))
            return TRUE;
        value->top = value->top * 10 + (**at - '0');
        value->bottom *= point ? 10 : 1;
        if (value->bottom > 1000 || value->top > GD_MAX_NUMBER * value->bottom)
            return FALSE;
    }
}

gboolean pack_parse_fraction(const char *text, PackValue *value)
{
    int sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    if (!read_decimal(&text, value))
        return FALSE;
    value->top *= sign;
    if (*text != ':')
        return *text == '\0';
    int other = 0;
    if (!gd_parse_int(text + 1, &other) || other < 1)
        return FALSE;
    value->bottom *= other;
    return TRUE;
}

/* The plus of "4+", with nothing to add. */
static void take_bare_plus(Parser *parser)
{
    Parser after = *parser;
    if (*after.at++ == '+' &&
        (take(&after, "and") || take(&after, "or") || strchr("),", *after.at)))
        parser->at++;
}

static PackExpr *parse_number(Parser *parser)
{
    PackValue value;
    pack_check_range(parser->scope->pack, parser->node, parser->source, parser->at);
    if (!read_decimal(&parser->at, &value))
        return give_up(parser, _("a number can be at most a million, with three decimals."));
    if (*parser->at == ':' && g_ascii_isdigit(parser->at[1])) {
        PackValue other;
        parser->at++;
        if (!read_decimal(&parser->at, &other) || other.top == 0 || other.top > 1000 ||
            value.top > 1000)
            return give_up(parser, _("a ratio is two small numbers, as in 3:2."));
        value = (PackValue){.top = value.top * other.bottom, .bottom = value.bottom * other.top};
    }
    gsize mark = gd_notation_mark_length(parser->at);
    parser->at += mark;
    take_bare_plus(parser);
    if (take(parser, "%"))
        value.bottom *= 100;
    PackExpr *expr = make(parser, NULL, value.bottom == 1 ? PACK_WHOLE : PACK_FRACTION, NULL, NULL);
    expr->constant = value;
    if (mark)
        expr->type.kind = PACK_DISTANCE;
    return expr;
}

/* The cure for a sign that other languages or a word processor would put here, or NULL. */
static const char *cure_for(const char *at)
{
    static const char *const quotes[] = {"\"", "“", "”", "„", "‘", "’", "«"};
    for (guint i = 0; i < G_N_ELEMENTS(quotes); i++)
        if (g_str_has_prefix(at, quotes[i]))
            return _("put a word between straight single quotes, as in 'miss'.");
    return *at && strchr("&|!", *at) ? _("write “and”, “or” and “not” as words.") : NULL;
}

static PackExpr *parse_quoted(Parser *parser)
{
    const char *end = strchr(parser->at, '\'');
    if (!end)
        return give_up(parser, _("a quotation mark is not closed."));
    PackExpr *expr = make(parser, NULL, PACK_WORD, NULL, NULL);
    expr->constant.word = pack_keep(parser->scope->pack, g_strndup(parser->at, end - parser->at));
    expr->type.words = gd_choice_find(parser->words, expr->constant.word) ? parser->words : NULL;
    parser->at = end + 1;
    return expr;
}

static PackKind wider(const PackExpr *a, const PackExpr *b)
{
    return MAX(MAX(a->type.kind, b->type.kind), PACK_WHOLE);
}

static PackExpr *next_argument(Parser *parser, const GdChoice *words)
{
    if (!take(parser, ","))
        return give_up(parser, _("a comma and another value are needed in the brackets."));
    return parse_any(parser, words);
}

static PackExpr *parse_either(Parser *parser)
{
    const GdChoice *words = parser->words;
    PackExpr *condition = parse_any(parser, NULL);
    PackExpr *yes = next_argument(parser, words);
    PackExpr *no = next_argument(parser, words ? words : yes->type.words);
    PackExpr *expr = make(parser, pack_either, MAX(yes->type.kind, no->type.kind), condition, yes);
    expr->args[2] = no;
    expr->type.words = yes->type.words ? yes->type.words : no->type.words;
    if (yes->type.member && yes->type.member == no->type.member)
        expr->type = yes->type;
    if (no->type.kind == PACK_DICE)
        pack_expect(parser->scope->pack, yes, no->type, parser->source);
    else if (yes->type.kind != PACK_ANY && pack_kind_is_number(yes->type.kind))
        number(parser, no);
    else
        pack_expect(parser->scope->pack, no, yes->type, parser->source);
    return expr;
}

static PackExpr *parse_extreme(Parser *parser, PackOperation extreme)
{
    PackExpr *expr = number(parser, parse_any(parser, NULL));
    while (take(parser, ",")) {
        PackExpr *other = number(parser, parse_any(parser, NULL));
        expr = make(parser, extreme, wider(expr, other), expr, other);
    }
    return expr;
}

static PackExpr *parse_rounding(Parser *parser, PackOperation round)
{
    return make(parser, round, PACK_WHOLE, number(parser, parse_any(parser, NULL)), NULL);
}

static PackExpr *parse_lookup(Parser *parser, const PackChart *chart)
{
    PackExpr *expr =
        make(parser, pack_read_chart, PACK_ANY, parse_any(parser, chart->rows.words), NULL);
    pack_check_key(parser->scope->pack, chart, &chart->rows, expr->args[0]);
    if (chart->dimensions == 2) {
        expr->args[1] = next_argument(parser, chart->columns.words);
        pack_check_key(parser->scope->pack, chart, &chart->columns, expr->args[1]);
    }
    expr->type = chart->type;
    expr->data = chart;
    return expr;
}

static PackExpr *parse_shift(Parser *parser)
{
    PackExpr *dice = parse_any(parser, NULL);
    PackExpr *steps = next_argument(parser, NULL);
    pack_expect(parser->scope->pack, dice, PACK_TYPE(PACK_DICE), parser->source);
    pack_expect(parser->scope->pack, steps, PACK_TYPE(PACK_WHOLE), parser->source);
    return make(parser, pack_shift_dice, PACK_DICE, dice, steps);
}

static PackExpr *parse_showing(Parser *parser)
{
    PackExpr *roll = parse_any(parser, NULL);
    PackExpr *from, *to;
    const char *faces = parser->at + 1;
    if (*parser->at == ',' &&
        pack_take_faces(parser->scope->pack, parser->node, &faces, &from, &to)) {
        parser->at = faces;
    } else {
        from = next_argument(parser, NULL);
        to = take(parser, ",") ? parse_any(parser, NULL) : NULL;
    }
    pack_expect(parser->scope->pack, from, PACK_TYPE(PACK_WHOLE), parser->source);
    if (to)
        pack_expect(parser->scope->pack, to, PACK_TYPE(PACK_WHOLE), parser->source);
    PackExpr *showing = pack_showing(parser->scope, roll, from, to);
    return showing ? showing : broken(parser);
}

static PackExpr *unknown_function(Parser *parser, const char *name)
{
    static const char *const functions[] = {"up",  "down", "nearest", "min",
                                            "max", "abs",  "if",      "distance"};
    Pack *pack = parser->scope->pack;
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "chart");
    for (guint i = 0; i < G_N_ELEMENTS(functions); i++)
        g_ptr_array_add(known, (gpointer)functions[i]);
    pack_add_query_names(known);
    pack_unknown(pack, parser->node, _("There is no chart or function “%s”."), name, known);
    parser->failed = TRUE;
    return give_up(parser, "");
}

static PackExpr *parse_function(Parser *parser, const char *name)
{
    if (g_str_equal(name, "if"))
        return parse_either(parser);
    if (g_str_equal(name, "min"))
        return parse_extreme(parser, pack_min);
    if (g_str_equal(name, "max"))
        return parse_extreme(parser, pack_max);
    if (g_str_equal(name, "up"))
        return parse_rounding(parser, pack_up);
    if (g_str_equal(name, "down"))
        return parse_rounding(parser, pack_down);
    if (g_str_equal(name, "nearest"))
        return parse_rounding(parser, pack_nearest);
    if (g_str_equal(name, "abs")) {
        PackExpr *inner = number(parser, parse_any(parser, NULL));
        return make(parser, pack_abs, wider(inner, inner), inner, NULL);
    }
    if (g_str_equal(name, "distance"))
        return make(parser, pack_add, PACK_DISTANCE, number(parser, parse_any(parser, NULL)),
                    broken(parser));
    const PackChart *chart = g_hash_table_lookup(parser->scope->pack->charts, name);
    if (!chart && g_str_equal(name, "shift"))
        return parse_shift(parser);
    if (!chart && g_str_equal(name, "showing"))
        return parse_showing(parser);
    if (chart && chart->dimensions)
        return parse_lookup(parser, chart);
    PackExpr *query = pack_parse_query(parser->scope, parser->node, name, &parser->at);
    return query ? query : unknown_function(parser, name);
}

static PackExpr *close_bracket(Parser *parser, PackExpr *inner)
{
    if (take(parser, ")"))
        return inner;
    return give_up(parser, *parser->at == ',' ? _("there are too many values in the brackets.")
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
    if (take(parser, "("))
        return close_bracket(parser, parse_any(parser, parser->words));
    if (take(parser, "'"))
        return parse_quoted(parser);
    PackExpr *dice = pack_take_dice(parser->scope->pack, parser->node, &parser->at);
    if (dice)
        return dice;
    if (g_ascii_isdigit(*parser->at))
        return parse_number(parser);
    const char *name = take_name(parser);
    if (!name)
        return give_up(parser, cure_for(parser->at) ? cure_for(parser->at)
                                                    : _("a number or a name is missing."));
    if (take(parser, "("))
        return close_bracket(parser, parse_function(parser, name));
    name = take_numbered_name(parser, name);
    PackExpr *expr =
        pack_name(parser->scope, parser->node, name, *parser->at == '.' ? NULL : parser->words);
    return expr ? expr : broken(parser);
}

static PackExpr *parse_path(Parser *parser)
{
    PackExpr *expr = parse_primary(parser);
    while (take(parser, ".")) {
        const char *name = take_name(parser);
        if (!name)
            return give_up(parser, _("a name is missing after the full stop."));
        if (expr->type.kind != PACK_ANY)
            expr = pack_property(parser->scope, expr, name);
        if (!expr)
            expr = broken(parser);
    }
    return expr;
}

/* Dice that are multiplied or taken away are no longer dice. */
static PackExpr *rolled(Parser *parser, PackExpr *expr)
{
    return number(parser,
                  parser->rolls ? pack_roll_for_number(parser->scope, expr, PACK_WHOLE) : expr);
}

static PackExpr *parse_signed(Parser *parser)
{
    if (!take(parser, "-")) {
        take(parser, "+");
        return parse_path(parser);
    }
    PackExpr *inner = rolled(parser, parse_path(parser));
    if (inner->operation)
        return make(parser, pack_subtract, wider(inner, inner), broken(parser), inner);
    inner->constant.top = -inner->constant.top;
    return inner;
}

static PackExpr *parse_product(Parser *parser)
{
    PackExpr *left = parse_signed(parser);
    while (take(parser, "*") || take(parser, "/")) {
        PackOperation operation = parser->at[-1] == '*' ? pack_multiply : pack_divide;
        PackExpr *right = rolled(parser, parse_signed(parser));
        left = rolled(parser, left);
        PackKind kind = wider(left, right);
        if (operation == pack_divide &&
            (kind != PACK_DISTANCE || right->type.kind == PACK_DISTANCE))
            kind = PACK_FRACTION;
        left = make(parser, operation, kind, left, right);
    }
    return left;
}

static PackExpr *parse_sum(Parser *parser)
{
    PackExpr *left = parse_product(parser);
    while (take(parser, "+") || take(parser, "-")) {
        PackOperation operation = parser->at[-1] == '+' ? pack_add : pack_subtract;
        PackExpr *right = parse_product(parser);
        PackExpr *dice =
            pack_dice_sum(parser->scope->pack, left, operation == pack_add, right, parser->source);
        if (dice) {
            left = dice;
            continue;
        }
        right = number(parser, right);
        left = make(parser, operation, wider(number(parser, left), right), left, right);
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
    gboolean is = take(parser, "is");
    gboolean negated = is && take(parser, "not");
    int code = is ? PACK_IS : 0;
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++)
        if (take(parser, signs[i].token)) {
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
        return code == PACK_IS ? among : make(parser, pack_not, PACK_SWITCH, among, NULL);
    const GdChoice *words = parser->words;
    parser->words = left->type.words;
    PackExpr *right = parse_sum(parser);
    parser->words = words;
    pack_note_word_comparison(parser->scope->pack, left, right);
    if (ordered || (left->type.kind != PACK_ANY && pack_kind_is_number(left->type.kind))) {
        number(parser, left);
        number(parser, right);
    } else if (left->type.kind == PACK_WORD || right->type.kind != PACK_WORD) {
        pack_expect(parser->scope->pack, right, left->type, parser->source);
    }
    PackExpr *expr = make(parser, pack_comparison, PACK_SWITCH, left, right);
    expr->code = code;
    return expr;
}

/* A unit or a word counts as yes when there is one. */
static PackExpr *parse_not(Parser *parser)
{
    gboolean negated = FALSE;
    while (take(parser, "not"))
        negated = !negated;
    PackExpr *inner = parse_comparison(parser);
    return negated ? make(parser, pack_not, PACK_SWITCH, inner, NULL) : inner;
}

static PackExpr *join(Parser *parser, PackOperation operation, PackExpr *left, PackExpr *right)
{
    pack_check_condition(parser->scope->pack, left, parser->source);
    pack_check_condition(parser->scope->pack, right, parser->source);
    return make(parser, operation, PACK_SWITCH, left, right);
}

static PackExpr *parse_and(Parser *parser)
{
    PackExpr *left = parse_not(parser);
    while (take(parser, "and"))
        left = join(parser, pack_and, left, parse_not(parser));
    return left;
}

static PackExpr *parse_any(Parser *parser, const GdChoice *words)
{
    if (parser->depth >= PACK_MAX_DEPTH)
        return give_up(parser, _("there are too many brackets within brackets."));
    const GdChoice *outer = parser->words;
    parser->words = words;
    parser->depth++;
    PackExpr *left = parse_and(parser);
    while (take(parser, "or"))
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
        return broken(&parser);
    if (strlen(source) > PACK_MAX_EXPRESSION) {
        pack_mistake(scope->pack, node, _("An expression can be at most %d characters long."),
                     PACK_MAX_EXPRESSION);
        return broken(&parser);
    }
    if (!g_str_is_ascii(source))
        parser.source = parser.at = pack_keep(scope->pack, with_plain_signs(source));
    PackExpr *expr = pack_end_of_range(scope->pack, node, source);
    if (expr)
        return expr;
    expr = parse_any(&parser, wanted.words);
    skip_space(&parser);
    if (*parser.at) {
        g_autofree char *cause = g_strdup_printf(_("“%s” makes no sense here."), parser.at);
        give_up(&parser, cure_for(parser.at) ? cure_for(parser.at) : cause);
    }
    if (parser.failed)
        return broken(&parser);
    pack_note_words(scope->pack, expr, wanted, source);
    if (wanted.kind == PACK_SWITCH && expr->type.kind != PACK_SWITCH)
        return make(&parser, pack_and, PACK_SWITCH, expr, NULL);
    expr = pack_roll_for_number(scope, expr, wanted.kind);
    return pack_expect(scope->pack, expr, wanted, source) ? expr : broken(&parser);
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
