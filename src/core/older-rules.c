#include "older-rules.h"

#include "diagnostics.h"
#include "state.h"

#define ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

gboolean gd_part_is_declaration(const GdNode *part)
{
    static const char *const declarations[] = {"about",  "credit", "ruling",    "option",
                                               "number", "stat",   "state",     "type",
                                               "order",  "return", "threshold", NULL};
    return g_strv_contains(declarations, part->name);
}

gboolean gd_rules_are_closed_and_old(const GdNode *rules)
{
    return gd_node_is(rules, "closed", "yes") && gd_rules_oldest_version(rules) < 2;
}

/* In a sentence only what stands in braces is a name. */
static char *renamed(const char *text, gboolean is_sentence, const char *from, const char *to)
{
    GString *result = g_string_new(NULL);
    gboolean in_braces = FALSE;
    while (*text) {
        size_t length = MAX(strspn(text, ID_CHARACTERS), 1);
        if (*text == '{' || *text == '}')
            in_braces = *text == '{';
        if ((in_braces || !is_sentence) && length == strlen(from) && g_str_has_prefix(text, from))
            g_string_append(result, to);
        else
            g_string_append_len(result, text, (gssize)length);
        text += length;
    }
    return g_string_free(result, FALSE);
}

static void rename_within(GdNode *parent, const char *from, const char *to)
{
    static const char *const sentences[] = {"label", "help", "text", "prompt", "key", NULL};
    GD_EACH (GdNode, node, parent->children) {
        for (guint at = 0; at < node->attributes->len; at += 2) {
            g_autofree char *name = g_strdup(node->attributes->pdata[at]);
            const char *value = node->attributes->pdata[at + 1];
            if (!strstr(value, from))
                continue;
            g_autofree char *changed = renamed(value, g_strv_contains(sentences, name), from, to);
            gd_node_set(node, name, changed);
        }
        g_autofree char *text = node->text;
        node->text = text ? renamed(text, TRUE, from, to) : NULL;
        rename_within(node, from, to);
    }
}

static gboolean is_gained(const GdNode *node)
{
    static const char *const names[] = {"formula", "memo", "phrase", NULL};
    return gd_node_int(node, "since", 1) > 1 ||
           (gd_node_is(node->parent, "closed", "yes") && g_strv_contains(names, node->name));
}

/* Adds the ids that `parent` declares, at any depth, to one set or the other. */
static void gather_ids(const GdNode *parent, GHashTable *gained, GHashTable *others)
{
    GD_EACH (GdNode, node, parent->children) {
        const char *id = gd_node_get(node, "id");
        GHashTable *set = is_gained(node) ? gained : others;
        if (id && set && !g_str_equal(node->name, "change") && !g_str_equal(node->name, "remove"))
            g_hash_table_add(set, g_strdup(id));
        gather_ids(node, gained, others);
    }
}

/* An option that turns one of closed rules' choices into a switch or a number is a new one. */
static gboolean takes_all_choices(const GdNode *rules, const GdNode *part)
{
    return g_str_equal(part->name, "option") && !part->children->len &&
           gd_node_is(rules, "closed", "yes") &&
           gd_node_child(gd_node_child(rules, "option", gd_node_get(part, "id")), "choice", NULL);
}

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void gd_rules_make_room(GdNode *rules, const GdNode *older)
{
    if (gd_rules_oldest_version(older) > 1)
        return;
    g_autoptr(GHashTable) gained = new_set();
    g_autoptr(GHashTable) taken = new_set();
    g_autoptr(GHashTable) wanted = new_set();
    gather_ids(rules, gained, taken);
    g_autoptr(GPtrArray) recast = g_ptr_array_new();
    GD_EACH (GdNode, part, older->children) {
        if (!takes_all_choices(rules, part))
            continue;
        g_hash_table_add(gained, g_strdup(gd_node_get(part, "id")));
        g_ptr_array_add(recast, part);
    }
    if (g_hash_table_size(gained) == 0)
        return;
    gather_ids(older, NULL, wanted);
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(gained), (GCompareFunc)strcmp);
    for (const GList *id = ids; id; id = id->next) {
        if (!g_hash_table_contains(wanted, id->data))
            continue;
        g_autoptr(GString) spare = g_string_new(id->data);
        while (g_hash_table_contains(wanted, spare->str) ||
               g_hash_table_contains(taken, spare->str) ||
               g_hash_table_contains(gained, spare->str))
            g_string_append(spare, "-new");
        rename_within(rules, id->data, spare->str);
    }
    /* Closed rules take no option with a new id. */
    GD_EACH (GdNode, part, recast)
        gd_node_insert(rules, -1, gd_node_copy(part));
}
