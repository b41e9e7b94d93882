/* Rules that have no words of their own for the sheet are read out from their steps. */
#include "recited.h"

#include "catalog.h"
#include "own-rules.h"
#include "recital.h"

static gboolean is_explained(const GdNode *rules, const char *procedure)
{
    GD_EACH (GdNode, part, rules->children) {
        const char *about = gd_node_get(part, "procedure") ? "procedure" : "id";
        if (g_str_equal(part->name, "how-to") && gd_node_is(part, about, procedure))
            return TRUE;
    }
    return FALSE;
}

/* The shipped pack with that id, or NULL. Each is read once, and lasts for ever. */
static const GdNode *shipped_pack(const char *id)
{
    static GMutex lock;
    static GHashTable *packs;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    if (!packs)
        packs = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(packs, id)) {
        GdNode *pack = gd_catalog_load_rules(id, NULL);
        if (pack && !gd_node_is_shipped(pack))
            g_clear_pointer(&pack, gd_node_free);
        g_hash_table_insert(packs, g_strdup(id), pack);
    }
    return g_hash_table_lookup(packs, id);
}

/* A shipped game's <how-to>s cover all its parts, under whichever action they belong to. */
static gboolean is_shipped(const GdRules *rules, const GdNode *part)
{
    g_auto(GStrv) lineage = gd_node_words(rules->document, "lineage");
    for (int i = 0; lineage[i]; i++)
        if (gd_node_child(shipped_pack(lineage[i]), part->name, gd_node_get(part, "id")))
            return TRUE;
    return FALSE;
}

static gboolean is_wanted(const GdRules *rules, const GdNode *part)
{
    if (g_str_equal(part->name, "procedure")) {
        const GdProcedure *procedure = gd_rules_procedure(rules, gd_node_get(part, "id"));
        if (!procedure || procedure->group != GD_GROUP_PLAY ||
            is_explained(rules->document, procedure->id))
            return FALSE;
    } else if (!g_str_equal(part->name, "at")) {
        return FALSE;
    }
    gboolean has_words = gd_node_child(rules->document, "how-to", NULL) || gd_rules_are_any(rules);
    return !has_words || !is_shipped(rules, part);
}

guint gd_add_recital(GdSection *section, const GdRules *rules)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    GD_EACH (GdNode, part, rules->document->children)
        if (is_wanted(rules, part))
            g_ptr_array_add(parts, part);
    g_autoptr(GPtrArray) lines = gd_recite_parts(parts);
    GD_EACH (GdRecitalLine, line, lines) {
        GdBlock *block = gd_section_text(section, line->depth ? GD_STYLE_BODY : GD_STYLE_SUBHEADING,
                                         line->words);
        if (!line->depth)
            continue;
        block->depth = MIN(line->depth, 4) + 1;
        block->marker = g_strdup(line->depth == 1 ? "•" : "–");
        block->with_next = g_str_has_suffix(line->words, ":");
    }
    return lines->len;
}

void gd_add_victory_rules(GdSection *section, const GdView *view, gboolean titled)
{
    const char *words = gd_get_text(gd_state_game(view->state), FACT_VICTORY);
    GD_EACH (GdNode, part, words && *words ? NULL : view->rules->document->children) {
        if (!g_str_equal(part->name, "victory"))
            continue;
        if (titled)
            gd_section_text(section, GD_STYLE_SUBHEADING, _("Victory"));
        titled = FALSE;
        g_autofree char *sentence = gd_recite(part);
        gd_section_text(section, GD_STYLE_BODY, sentence);
    }
}
