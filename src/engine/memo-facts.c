#include "memo-facts.h"

#include "text.h"

#define MEMO_PREFIX "memo."

GdMemoKind gd_memo_kind(const GdNode *memo)
{
    if (gd_node_is(memo, "holds", "number"))
        return GD_MEMO_NUMBER;
    if (gd_node_is(memo, "holds", "unit"))
        return GD_MEMO_UNIT;
    return gd_node_is(memo, "holds", "units") ? GD_MEMO_UNITS : GD_MEMO_SWITCH;
}

const char *gd_memo_key(const GdNode *memo)
{
    const char *given = gd_node_get(memo, "key"), *id = gd_node_get(memo, "id");
    g_autofree char *usual = g_strconcat(MEMO_PREFIX, id, NULL);
    g_autofree char *key =
        g_strconcat(given ? given : usual, gd_memo_kind(memo) == GD_MEMO_UNITS ? "." : "", NULL);
    return g_intern_string(key);
}

static gboolean is_taken(const GdRules *rules, const char *key)
{
    static const char *const prefixes[] = {MEMO_PREFIX, FACT_OWN_PREFIX, FACT_COUNTER_PREFIX, NULL};
    if (!g_str_has_suffix(key, "."))
        return g_hash_table_contains(rules->facts, key);
    GHashTableIter rows;
    gpointer other;
    g_hash_table_iter_init(&rows, rules->facts);
    while (g_hash_table_iter_next(&rows, &other, NULL))
        if (g_str_has_prefix(other, key))
            return TRUE;
    return g_strv_contains(prefixes, key);
}

static GdFactType row_for(const GdNode *memo)
{
    static const GdFactFlags flags[] = {0, GD_FACT_CLAMPED, GD_FACT_NAMES_THING,
                                        GD_FACT_NAMES_THING};
    GdKind of = GD_KIND_UNIT;
    for (int kind = GD_KIND_GAME; kind < GD_KIND_UNIT; kind++)
        if (gd_node_is(memo, "of", gd_kind_name(kind)))
            of = kind;
    GdFactType row = {gd_memo_key(memo),
                      gd_memo_kind(memo) == GD_MEMO_UNIT ? GD_VALUE_TEXT : GD_VALUE_NUMBER,
                      GD_KIND_BIT(of), GD_SEEN_BY_ALL, flags[gd_memo_kind(memo)]};
    /* Who won the toss, or a prize, would be carried unseen into every game of a saved scenario. */
    if (of == GD_KIND_SIDE || of == GD_KIND_GAME)
        row.flags |= GD_FACT_NOT_EXPORTED;
    if (gd_node_is(memo, "lasts", "turn"))
        row.lasts = GD_LASTS_TURN;
    else if (gd_node_is(memo, "lasts", "phase"))
        row.lasts = GD_LASTS_PHASE;
    return row;
}

void gd_rules_declare_memos(GdRules *rules)
{
    GD_EACH (GdNode, node, rules->document->children) {
        if (!g_str_equal(node->name, "memo"))
            continue;
        GdFactType row = row_for(node);
        if (is_taken(rules, row.key)) {
            gd_diagnose(rules->diagnostics, node, _("The name “%s” is taken. Choose another."),
                        gd_node_get(node, gd_node_get(node, "key") ? "key" : "id"));
            continue;
        }
        GdFactType *kept = g_memdup2(&row, sizeof row);
        g_ptr_array_add(rules->memos, kept);
        g_hash_table_insert(rules->facts, (gpointer)kept->key, kept);
    }
}
