/* Numbers and quoted words as they are written in an expression. */
#include "notation.h"
#include "parser.h"
#include "slips.h"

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
        (parser_take(&after, "and") || parser_take(&after, "or") || strchr("),", *after.at)))
        parser->at++;
}

PackExpr *pack_parse_number(Parser *parser)
{
    PackValue value;
    pack_check_range(parser->scope->pack, parser->node, parser->source, parser->at);
    if (!read_decimal(&parser->at, &value))
        return parser_give_up(parser, _("a number can be at most a million, with three decimals."));
    if (*parser->at == ':' && g_ascii_isdigit(parser->at[1])) {
        PackValue other;
        parser->at++;
        if (!read_decimal(&parser->at, &other) || other.top == 0 || other.top > 1000 ||
            value.top > 1000)
            return parser_give_up(parser, _("a ratio is two small numbers, as in 3:2."));
        value = (PackValue){.top = value.top * other.bottom, .bottom = value.bottom * other.top};
    }
    gsize mark = gd_notation_mark_length(parser->at);
    parser->at += mark;
    take_bare_plus(parser);
    if (parser_take(parser, "%"))
        value.bottom *= 100;
    PackExpr *expr =
        parser_make(parser, NULL, value.bottom == 1 ? PACK_WHOLE : PACK_FRACTION, NULL, NULL);
    expr->constant = value;
    if (mark)
        expr->type.kind = PACK_DISTANCE;
    return expr;
}

PackExpr *pack_parse_quoted(Parser *parser)
{
    const char *end = strchr(parser->at, '\'');
    if (!end)
        return parser_give_up(parser, _("a quotation mark is not closed."));
    PackExpr *expr = parser_make(parser, NULL, PACK_WORD, NULL, NULL);
    expr->constant.word = pack_keep(parser->scope->pack, g_strndup(parser->at, end - parser->at));
    expr->type.words = gd_choice_find(parser->words, expr->constant.word) ? parser->words : NULL;
    parser->at = end + 1;
    return expr;
}
