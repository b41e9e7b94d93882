#include "hosted-parts.h"

static const char *const parts[] = {"procedure",   "routine", "at",          "modifier", "chart",
                                    "formula",     "die",     "how-to",      "victory",  "reminder",
                                    "standing",    "memo",    "phrase",      "weapon",   "keyword",
                                    "deck",        "bag",     "weapon-stat", "points",   "next",
                                    "break-point", NULL};

const GdHostedFamily *pack_hosted_by(const GdRules *rules)
{
    return rules->family == &gd_family_pack ? NULL : (const GdHostedFamily *)rules->family;
}

/* The first attribute of a phase that does more than word it, or NULL. */
static const char *working_attribute(const GdNode *phase)
{
    static const char *const wording[] = {"id", "label", "help", NULL};
    for (guint at = 0; at < phase->attributes->len; at += 2)
        if (!g_strv_contains(wording, phase->attributes->pdata[at]))
            return phase->attributes->pdata[at];
    return NULL;
}

static gboolean is_for_pack(const GdHostedFamily *hosted, const GdNode *part)
{
    const char *id = gd_node_get(part, "id");
    if (g_str_equal(part->name, "phase"))
        return !id || !g_strv_contains(hosted->phases, id) || working_attribute(part);
    if (g_str_equal(part->name, "type"))
        return gd_node_get(part, "points") != NULL;
    if (g_str_equal(part->name, "order"))
        return gd_node_get(part, "when") != NULL;
    return g_strv_contains(parts, part->name) || gd_node_is(part, "lasts", "go");
}

gboolean gd_pack_has_parts_for(const GdHostedFamily *hosted, const GdNode *document)
{
    GD_EACH (GdNode, part, document->children)
        if (is_for_pack(hosted, part))
            return TRUE;
    return FALSE;
}

static void refuse_turn(Pack *pack, const GdNode *node, const char *what)
{
    pack_mistake(pack, node,
                 _("The turn of these rules is built in, and nobody has a go of his own in it, so "
                   "%s cannot be used. Take it out."),
                 what);
}

static void refuse_element(Pack *pack, const GdNode *node)
{
    g_autofree char *what = g_strdup_printf("<%s>", node->name);
    refuse_turn(pack, node, what);
}

static void refuse_attribute(Pack *pack, const GdNode *node, const char *attribute)
{
    g_autofree char *what = g_strdup_printf("%s=\"%s\"", attribute, gd_node_get(node, attribute));
    refuse_turn(pack, node, what);
}

static void check_phase(Pack *pack, const GdNode *phase)
{
    const char *id = pack_need(pack, phase, "id");
    if (!g_strv_contains(pack_hosted_by(pack->rules)->phases, id))
        pack_mistake(pack, phase,
                     _("The turn of these rules is built in, so the phase “%s” cannot be added. "
                       "Put its actions in one of the phases that there are."),
                     gd_node_label(phase));
    else if (working_attribute(phase))
        refuse_attribute(pack, phase, working_attribute(phase));
}

static void check_use_of_host(Pack *pack, const GdNode *node, const char *attribute)
{
    const GdProcedure *built_in = gd_rules_procedure(pack->rules, gd_node_get(node, attribute));
    if (built_in)
        pack_mistake(
            pack, node,
            _("The action “%s” is built into these rules, and cannot be replaced, modified "
              "or called. Change its numbers, or give yours another name."),
            built_in->id);
}

static void check_element(Pack *pack, const GdNode *node)
{
    static const char *const steps_of_goes[] = {"end-go",  "end-phase", "end-turn",
                                                "next-go", "interrupt", NULL};
    static const char *const spans[] = {"once", "lasts", "start", "end"};
    if (g_strv_contains(steps_of_goes, node->name))
        refuse_element(pack, node);
    for (guint i = 0; i < G_N_ELEMENTS(spans); i++)
        if (gd_node_is(node, spans[i], "go"))
            refuse_attribute(pack, node, spans[i]);
    if (gd_node_get(node, "reacts-to"))
        refuse_attribute(pack, node, "reacts-to");
    if (g_str_equal(node->name, "resize"))
        pack_mistake(pack, node,
                     _("These rules follow each figure, so <resize> cannot be used. Use <lose> or "
                       "<recover>."));
    check_use_of_host(pack, node, "procedure");
    check_use_of_host(pack, node, "counts-as");
    GD_EACH (GdNode, child, node->children)
        check_element(pack, child);
}

gboolean pack_check_beside_host(Pack *pack)
{
    guint before = pack->rules->diagnostics->len;
    GD_EACH (GdNode, part, pack->rules->document->children) {
        if (!is_for_pack(pack_hosted_by(pack->rules), part) || g_str_equal(part->name, "how-to"))
            continue;
        if (g_str_equal(part->name, "phase"))
            check_phase(pack, part);
        else if (g_str_equal(part->name, "next"))
            refuse_element(pack, part);
        else if (g_str_equal(part->name, "order"))
            pack_mistake(
                pack, part,
                _("Who may be given an order is built into these rules. Take “when” out."));
        else
            check_element(pack, part);
        if (g_str_equal(part->name, "procedure") || g_str_equal(part->name, "routine"))
            check_use_of_host(pack, part, "id");
    }
    return pack->rules->diagnostics->len == before;
}

static gboolean is_within_name(char c)
{
    return g_ascii_isalnum(c) || c == '-' || c == '_';
}

static gboolean has_name(const char *text, const char *id)
{
    for (const char *at = text; at && (at = strstr(at, id)); at++)
        if ((at == text || !is_within_name(at[-1])) && !is_within_name(at[strlen(id)]))
            return TRUE;
    return FALSE;
}

static gboolean reads(const GdNode *node, const char *id)
{
    for (guint at = 1; at < node->attributes->len; at += 2)
        if (has_name(node->attributes->pdata[at], id))
            return TRUE;
    GD_EACH (GdNode, child, node->children)
        if (reads(child, id))
            return TRUE;
    return has_name(node->text, id);
}

void pack_unlist_numbers_of_host(Pack *pack)
{
    PackScope game = pack_scope_of(pack, PACK_GAME);
    const PackExpr *never = pack_parse(&game, pack->rules->document, "no", PACK_TYPE(PACK_SWITCH));
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    GD_EACH (GdNode, part, pack->rules->document->children)
        if (is_for_pack(pack_hosted_by(pack->rules), part))
            g_ptr_array_add(added, part);
    GD_EACH (PackChart, chart, pack->chart_list) {
        gboolean is_listed = chart->dimensions > 0;
        for (guint i = 0; i < added->len && !is_listed; i++)
            is_listed = reads(added->pdata[i], chart->id);
        if (!is_listed)
            chart->when = never;
    }
}
