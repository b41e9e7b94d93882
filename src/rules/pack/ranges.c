/* A range such as 4-6 where a number goes. Left alone it would be a subtraction. */
#include "notation.h"
#include "slips.h"

static gboolean read_range(const char *text, int *from, int *to)
{
    GdRange range;
    *from = 0;
    *to = GD_MAX_SIDES;
    return g_ascii_isdigit(*text) && !strstr(text, " - ") && gd_parse_range(text, &range) &&
           (!*range.from || gd_parse_int(range.from, from)) &&
           (!*range.to || gd_parse_int(range.to, to)) && *from < *to;
}

static PackExpr *whole(Pack *pack, const GdNode *node, int number)
{
    PackExpr *expr = pack_expr_new(pack, node, NULL, PACK_TYPE(PACK_WHOLE));
    expr->constant = PACK_NUMBER(number);
    return expr;
}

gboolean pack_take_faces(Pack *pack, const GdNode *node, const char **at, PackExpr **from,
                         PackExpr **to)
{
    gsize length = strcspn(*at, ")");
    g_autofree char *text = g_strstrip(g_strndup(*at, length));
    int low, high;
    if (!read_range(text, &low, &high))
        return FALSE;
    *from = whole(pack, node, low);
    *to = whole(pack, node, high);
    *at += length;
    return TRUE;
}

/* What a step's dice can show, each or added up. Nothing is set if that is worked out in play. */
static void span_of(const GdNode *step, int *lowest, int *highest)
{
    const char *die = gd_node_get(step, "die") ? gd_node_get(step, "die") : "D6";
    int count = 1, sides = 100;
    if (g_str_equal(step->name, "test") && gd_node_get(step, "dice") &&
        !gd_parse_int(gd_node_get(step, "dice"), &count))
        return;
    if (!g_strv_contains((const char *[]){"percentile", "D%", "d%", NULL}, die) &&
        !(g_ascii_toupper(*die) == 'D' && gd_parse_int(die + 1, &sides)))
        return;
    *lowest = count;
    *highest = CLAMP(count, 0, GD_MAX_DICE) * CLAMP(sides, 0, GD_MAX_SIDES);
}

PackExpr *pack_end_of_range(Pack *pack, const GdNode *step, const char *source)
{
    gboolean aims_high = gd_node_get(step, "at-least") != NULL;
    gboolean high = source == gd_node_get(step, "at-least") ||
                    source == gd_node_get(step, "explode") ||
                    source == gd_node_get(step, aims_high ? "passes-on" : "fails-on");
    gboolean low = source == gd_node_get(step, "at-most") ||
                   source == gd_node_get(step, aims_high ? "fails-on" : "passes-on");
    gboolean watched = source == gd_node_get(step, "watch");
    int from, to, lowest = 1, highest = GD_MAX_SIDES;
    if (!(high || low || watched) || !read_range(source, &from, &to))
        return NULL;
    span_of(step, &lowest, &highest);
    if (high && (to >= highest || to == GD_MAX_SIDES))
        return whole(pack, step, from);
    if (low && from <= lowest && to < GD_MAX_SIDES)
        return whole(pack, step, to);
    gd_diagnose_since(pack->rules->diagnostics, 2, step,
                      _("“%s” cannot go here. Rolls that are high pass with at-least=\"4+\", and "
                        "low ones with at-most=\"3\". To count other faces, use showing()."),
                      source);
    return NULL;
}

void pack_check_range(Pack *pack, const GdNode *node, const char *source, const char *at)
{
    const char *before = at;
    while (before > source && before[-1] == ' ')
        before--;
    gsize length = strspn(at, "0123456789-");
    g_autofree char *text = g_strndup(at, length);
    int from, to;
    if ((before == source || strchr("(,", before[-1])) && strchr("),", at[length]) &&
        read_range(text, &from, &to))
        gd_diagnose_since(pack->rules->diagnostics, 2, node,
                          _("Here “%s” is a subtraction. For a range, write “is %s”; to subtract, "
                            "put spaces around the minus."),
                          text, text);
}
