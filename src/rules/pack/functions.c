/* What stands before brackets in an expression: a built-in function, a chart or a query. */
#include "dice-values.h"
#include "groups.h"
#include "parser.h"
#include "roll-parts.h"
#include "slips.h"

static PackExpr *next_argument(Parser *parser, const GdChoice *words)
{
    if (!parser_take(parser, ","))
        return parser_give_up(parser, _("a comma and another value are needed in the brackets."));
    return pack_parse_any(parser, words);
}

static PackExpr *parse_either(Parser *parser)
{
    const GdChoice *words = parser->words;
    PackExpr *condition = pack_parse_any(parser, NULL);
    PackExpr *yes = next_argument(parser, words);
    PackExpr *no = next_argument(parser, words ? words : yes->type.words);
    PackExpr *expr =
        parser_make(parser, pack_either, MAX(yes->type.kind, no->type.kind), condition, yes);
    expr->args[2] = no;
    expr->type.words = yes->type.words ? yes->type.words : no->type.words;
    if (yes->type.member && yes->type.member == no->type.member)
        expr->type = yes->type;
    if (no->type.kind == PACK_DICE)
        pack_expect(parser->scope->pack, yes, no->type, parser->source);
    else if (yes->type.kind != PACK_ANY && pack_kind_is_number(yes->type.kind))
        parser_need_number(parser, no);
    else
        pack_expect(parser->scope->pack, no, yes->type, parser->source);
    return expr;
}

static PackExpr *parse_extreme(Parser *parser, PackOperation extreme)
{
    PackExpr *expr = parser_need_number(parser, pack_parse_any(parser, NULL));
    while (parser_take(parser, ",")) {
        PackExpr *other = parser_need_number(parser, pack_parse_any(parser, NULL));
        expr = parser_make(parser, extreme, parser_wider(expr, other), expr, other);
    }
    return expr;
}

static PackExpr *parse_rounding(Parser *parser, PackOperation round)
{
    return parser_make(parser, round, PACK_WHOLE,
                       parser_need_number(parser, pack_parse_any(parser, NULL)), NULL);
}

static PackExpr *parse_lookup(Parser *parser, const PackChart *chart)
{
    PackExpr *expr = parser_make(parser, pack_read_chart, PACK_ANY,
                                 pack_parse_any(parser, chart->rows.words), NULL);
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
    PackExpr *dice = pack_parse_any(parser, NULL);
    PackExpr *steps = next_argument(parser, NULL);
    pack_expect(parser->scope->pack, dice, PACK_TYPE(PACK_DICE), parser->source);
    pack_expect(parser->scope->pack, steps, PACK_TYPE(PACK_WHOLE), parser->source);
    return parser_make(parser, pack_shift_dice, PACK_DICE, dice, steps);
}

static PackExpr *parse_showing(Parser *parser)
{
    PackExpr *roll = pack_parse_any(parser, NULL);
    PackExpr *from, *to;
    const char *faces = parser->at + 1;
    if (*parser->at == ',' &&
        pack_take_faces(parser->scope->pack, parser->node, &faces, &from, &to)) {
        parser->at = faces;
    } else {
        from = next_argument(parser, NULL);
        to = parser_take(parser, ",") ? pack_parse_any(parser, NULL) : NULL;
    }
    pack_expect(parser->scope->pack, from, PACK_TYPE(PACK_WHOLE), parser->source);
    if (to)
        pack_expect(parser->scope->pack, to, PACK_TYPE(PACK_WHOLE), parser->source);
    PackExpr *showing = pack_showing(parser->scope, roll, from, to);
    return showing ? showing : parser_broken(parser);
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
    return parser_give_up(parser, "");
}

PackExpr *pack_parse_function(Parser *parser, const char *name)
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
        PackExpr *inner = parser_need_number(parser, pack_parse_any(parser, NULL));
        return parser_make(parser, pack_abs, parser_wider(inner, inner), inner, NULL);
    }
    if (g_str_equal(name, "distance"))
        return parser_make(parser, pack_add, PACK_DISTANCE,
                           parser_need_number(parser, pack_parse_any(parser, NULL)),
                           parser_broken(parser));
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
