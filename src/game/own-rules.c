#include "own-rules.h"

#include "load-rules.h"
#include "tool.h"
#include "xml.h"

gboolean gd_rules_are_any(const GdRules *rules)
{
    g_auto(GStrv) lineage = gd_node_words(rules->document, "lineage");
    return g_strv_contains((const char *const *)lineage, GD_ANY_RULES);
}

gboolean gd_rules_rewrite(GdRun *run, GdNode *document)
{
    g_autofree char *xml = gd_xml_write(document);
    gd_node_free(document);
    if (!gd_is_running(run))
        return FALSE;
    GError *error = NULL;
    GdRules *rules = gd_load_stored_rules(xml, &error);
    if (!rules)
        return gd_refuse_error(run, error);
    gd_rules_add_tools(rules, gd_run_rules(run)->tools);
    gd_set_text(run, gd_state_find(gd_run_state(run), "rules"), FACT_XML, xml);
    gd_run_adopt_rules(run, rules);
    return TRUE;
}

static gboolean is_field(const GdNode *part)
{
    return g_str_equal(part->name, "stat") || g_str_equal(part->name, "state");
}

static gboolean key_is_taken(const GdNode *document, const char *key)
{
    GD_EACH (GdNode, part, document->children) {
        if (is_field(part) && gd_node_is(part, "own", key))
            return TRUE;
    }
    return FALSE;
}

/* The key outlasts a change of name, so the old name may be wanted while its key is in use. */
void gd_own_field_insert(GdNode *document, GdNode *field)
{
    const char *stem = gd_node_get(field, gd_node_get(field, "own") ? "own" : "id");
    g_autofree char *key = g_strdup(stem);
    for (int n = 2; key_is_taken(document, key); n++) {
        g_free(key);
        key = g_strdup_printf("%.70s-%d", stem, n);
    }
    gd_node_set(field, "own", key);
    gd_node_insert(document, -1, field);
}

void gd_rules_remove_phases(GdNode *document)
{
    for (GdNode *phase; (phase = gd_node_child(document, "phase", NULL));)
        g_ptr_array_remove(document->children, phase);
}

static gboolean has_own_phases(const GdNode *document)
{
    return gd_node_get(gd_node_child(document, "phase", NULL), "own") != NULL;
}

static GdNode *namesake(const GdNode *document, const GdNode *part)
{
    const char *id = gd_node_get(part, "id");
    if (!is_field(part))
        return gd_node_child(document, part->name, id);
    GdNode *stat = gd_node_child(document, "stat", id);
    return stat ? stat : gd_node_child(document, "state", id);
}

/* Values are kept under the key, so the fields that hold a campaign's values must keep theirs. */
static void make_room(GdNode *to, const GdNode *part)
{
    GD_EACH (GdNode, other, to->children) {
        if (!is_field(other) || !gd_node_is(other, "own", gd_node_get(part, "own")))
            continue;
        GdNode *moved = g_ptr_array_steal_index(to->children, other_at);
        gd_node_insert(to, -1, gd_node_copy(part));
        gd_own_field_insert(to, moved);
        return;
    }
    gd_node_insert(to, -1, gd_node_copy(part));
}

void gd_own_weapon_carry_rows(GdNode *to, const GdNode *from, const char *weapon)
{
    GD_EACH (GdNode, part, from->children) {
        const GdNode *row =
            g_str_equal(part->name, "chart") ? gd_node_child(part, "row", weapon) : NULL;
        GdNode *chart = row ? gd_node_child(to, "chart", gd_node_get(part, "id")) : NULL;
        if (chart && !gd_node_child(chart, "row", weapon))
            gd_node_insert(chart, -1, gd_node_copy(row));
    }
}

void gd_own_parts_carry(GdNode *to, const GdNode *from, gboolean overrides)
{
    gboolean takes_phases = has_own_phases(from) && !has_own_phases(to);
    if (takes_phases)
        gd_rules_remove_phases(to);
    GD_EACH (GdNode, part, from->children) {
        if (!gd_node_get(part, "own") || (g_str_equal(part->name, "phase") && !takes_phases))
            continue;
        GdNode *present = namesake(to, part);
        if (present && (!overrides || !gd_node_get(present, "own")))
            continue;
        g_ptr_array_remove(to->children, present);
        if (g_str_equal(part->name, "weapon"))
            gd_own_weapon_carry_rows(to, from, gd_node_get(part, "id"));
        if (!is_field(part))
            gd_node_insert(to, -1, gd_node_copy(part));
        else if (overrides)
            make_room(to, part);
        else
            gd_own_field_insert(to, gd_node_copy(part));
    }
}
