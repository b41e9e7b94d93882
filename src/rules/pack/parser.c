#include "parser.h"

PackExpr *parser_make(Parser *parser, PackOperation operation, PackKind kind, const PackExpr *a,
                      const PackExpr *b)
{
    PackExpr *expr = pack_expr_new(parser->scope->pack, parser->node, operation, PACK_TYPE(kind));
    expr->args[0] = a;
    expr->args[1] = b;
    return expr;
}

PackExpr *parser_broken(Parser *parser)
{
    return parser_make(parser, NULL, PACK_ANY, NULL, NULL);
}

PackExpr *parser_give_up(Parser *parser, const char *cause)
{
    if (!parser->failed)
        pack_mistake(parser->scope->pack, parser->node, _("In “%s”: %s"), parser->source, cause);
    parser->failed = TRUE;
    parser->at = "";
    return parser_broken(parser);
}

PackExpr *parser_need_number(Parser *parser, PackExpr *expr)
{
    if (!pack_expect(parser->scope->pack, expr, PACK_TYPE(PACK_FRACTION), parser->source))
        return parser_broken(parser);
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

void parser_skip_space(Parser *parser)
{
    while (g_ascii_isspace(*parser->at))
        parser->at++;
}

gboolean parser_take(Parser *parser, const char *token)
{
    parser_skip_space(parser);
    gsize length = strlen(token);
    if (strncmp(parser->at, token, length) != 0)
        return FALSE;
    if (g_ascii_isalpha(*token) && (g_ascii_isalpha(parser->at[length]) ||
                                    (!strchr(token, ' ') && name_length(parser->at) != length)))
        return FALSE;
    parser->at += length;
    return TRUE;
}

const char *parser_take_name(Parser *parser)
{
    parser_skip_space(parser);
    gsize length = name_length(parser->at);
    if (length == 0)
        return NULL;
    parser->at += length;
    return pack_keep(parser->scope->pack, g_strndup(parser->at - length, length));
}

PackKind parser_wider(const PackExpr *a, const PackExpr *b)
{
    return MAX(MAX(a->type.kind, b->type.kind), PACK_WHOLE);
}
