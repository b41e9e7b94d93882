/* Slips that show in how a pack's elements lie, whatever they mean. */
#include "slips.h"

#include "colours.h"
#include "notation.h"

static gboolean is_loop(const GdNode *node)
{
    return g_str_equal(node->name, "repeat") || g_str_has_prefix(node->name, "each");
}

/* An action reports each thing once. `made` holds the reports that are sure to have been made. */
static void check_reports(Pack *pack, const GdNode *block, GPtrArray *made, gboolean repeated)
{
    guint outer = made->len;
    repeated = repeated && !gd_node_child(block, "finish", NULL);
    GD_EACH (GdNode, node, block->children) {
        const char *id = gd_node_get(node, "id");
        gboolean conditional = gd_node_get(node, "when") || gd_node_get(node, "where");
        if (!g_str_equal(node->name, "report") || !id) {
            gboolean sure = !conditional && !g_str_equal(node->name, "else");
            check_reports(pack, node, made,
                          is_loop(node) ? !gd_node_get(node, "where") : repeated && sure);
        } else if (g_ptr_array_find_with_equal_func(made, id, g_str_equal, NULL)) {
            gd_diagnose_since(pack->rules->diagnostics, 2, node,
                              _("“%s” has been reported by now, so this <report> does nothing. "
                                "Give it another id, or take one of the two out."),
                              id);
        } else if (repeated && !conditional) {
            gd_diagnose_since(pack->rules->diagnostics, 2, node,
                              _("This <report> counts only the first time round. Add up with a "
                                "<let>, and report after the loop."));
        } else if (!conditional && made->len < PACK_MAX_NAMES) {
            g_ptr_array_add(made, (gpointer)id);
        }
    }
    g_ptr_array_set_size(made, (int)outer);
}

static const char *unit_of_mark(const char *mark)
{
    mark += *mark == ' ';
    if (*mark == 'y')
        return "yd";
    return *mark == 'c' ? "cm" : "in";
}

static void list_ids(const GdNode *node, GHashTable *ids)
{
    if (gd_node_get(node, "id"))
        g_hash_table_add(ids, (gpointer)gd_node_get(node, "id"));
    GD_EACH (GdNode, child, node->children)
        list_ids(child, ids);
}

/* A gun may have the id "6in", and is no distance. */
static void check_marks_in(Pack *pack, const GdNode *node, const char *written, GHashTable *ids)
{
    if (!written || !strpbrk(written, "0123456789"))
        return;
    const char *declared = gd_node_get(pack->rules->document, "distance");
    const char *unit = declared ? declared : "in";
    g_autofree char *text = gd_notation_plain(written);
    for (const char *at = text; *(at += strcspn(at, "0123456789"));) {
        gboolean in_word =
            at > text && (g_ascii_isalpha(at[-1]) || strchr("_'", at[-1]) ||
                          (at[-1] == '-' && at > text + 1 && g_ascii_isalpha(at[-2])));
        const char *mark = at + strspn(at, "0123456789");
        const char *end = mark + gd_notation_mark_length(mark);
        g_autofree char *distance = g_strndup(at, end - at);
        at = end;
        if (end == mark || in_word || (*end == '-' && g_ascii_isalpha(end[1])) ||
            g_hash_table_contains(ids, distance) || g_str_equal(unit_of_mark(mark), unit))
            continue;
        gd_diagnose_since(pack->rules->diagnostics, 2, node,
                          _("%s is not in the unit that these rules measure in. Write it in %s, or "
                            "put distance=\"%s\" on <rules>."),
                          distance, unit, unit_of_mark(mark));
        return;
    }
}

static void check_marks(Pack *pack, const GdNode *node, GHashTable *ids)
{
    static const char *const prose[] = {"id",   "label", "help",      "text", "prompt",
                                        "name", "role",  "otherwise", NULL};
    if (g_str_equal(node->name, "example"))
        return;
    const char *of = g_str_equal(node->name, "value") ? gd_node_get(node, "of") : NULL;
    const GdField *field = of ? gd_rules_field(pack->rules, of) : NULL;
    if (gd_node_is(field ? field->node : node, "type", "text"))
        return;
    for (guint at = 0; at < node->attributes->len; at += 2)
        if (!g_strv_contains(prose, node->attributes->pdata[at]))
            check_marks_in(pack, node, node->attributes->pdata[at + 1], ids);
    if (g_str_equal(node->name, "row") && !gd_node_is(node->parent, "cells", "text"))
        check_marks_in(pack, node, node->text, ids);
    GD_EACH (GdNode, child, node->children)
        check_marks(pack, child, ids);
}

static void check_keywords(Pack *pack, const GdNode *node, const char *attribute,
                           const char *allowed)
{
    if (!gd_node_get(node, attribute))
        return;
    const GPtrArray *known = pack_split(pack, allowed);
    GD_EACH (char, word, pack_split(pack, gd_node_get(node, attribute))) {
        if (g_ptr_array_find_with_equal_func((GPtrArray *)known, word, g_str_equal, NULL))
            continue;
        g_autoptr(GString) all = g_string_new(allowed);
        g_string_replace(all, " ", ", ", 0);
        g_autofree char *hint = gd_text_suggest(word, known);
        gd_diagnose_since(pack->rules->diagnostics, 2, node,
                          _("“%s” cannot be “%s”. It is one of: %s.%s"), attribute, word, all->str,
                          hint);
    }
}

/* Those that the schema lets through, and that are passed over when they are not understood. */
static void check_loose_keywords(Pack *pack, const GdNode *part)
{
    static const struct {
        const char *element, *attribute, *allowed;
    } keywords[] = {
        {"chart", "distances", "rows columns cells"},
        {"return", "id", "dead wounded fled captured"},
        {"threshold", "id", "unit command side"},
        {"threshold", "lost", "never quarter third half two-thirds three-quarters"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (g_str_equal(part->name, keywords[i].element))
            check_keywords(pack, part, keywords[i].attribute, keywords[i].allowed);
    if (!g_str_equal(part->name, "state") || !gd_node_get(part, "colour"))
        return;
    g_autoptr(GString) colours = g_string_new(NULL);
    for (const GdColour *colour = gd_colours; colour->id; colour++)
        g_string_append_printf(colours, "%s%s", colours->len ? " " : "", colour->id);
    check_keywords(pack, part, "colour", colours->str);
}

void pack_check_slips(Pack *pack)
{
    g_autoptr(GPtrArray) made = g_ptr_array_new();
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    list_ids(pack->rules->document, ids);
    GD_EACH (GdNode, part, pack->rules->document->children) {
        if (g_str_equal(part->name, "procedure"))
            check_reports(pack, part, made, FALSE);
        check_marks(pack, part, ids);
        check_loose_keywords(pack, part);
    }
    check_keywords(pack, pack->rules->document, "ends", "never");
    pack_check_words(pack);
}
