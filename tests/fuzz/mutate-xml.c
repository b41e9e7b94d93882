#include "fuzz.h"
#include "xml.h"

char *fuzz_mutate_text(const char *text, GRand *random)
{
    static const char *const awkward[] = {
        "",    "0",   "1",          "-1",       "1000000",      "-1000000",  "2147483647",
        "yes", "no",  "game",       "unit",     "%s%n",         "1000D1000", "D6!",
        "4+",  "1-3", "game.units", "unit.men", "unit.command", "active"};
    if (g_rand_boolean(random))
        return g_strdup(awkward[g_rand_int_range(random, 0, G_N_ELEMENTS(awkward))]);
    gsize room = strlen(text) + 32;
    char *changed = g_malloc0(room + 1);
    g_strlcpy(changed, text, room);
    changed[LLVMFuzzerMutate((uint8_t *)changed, strlen(text), room)] = '\0';
    return changed;
}

static void list_nodes(GdNode *node, GPtrArray *nodes)
{
    g_ptr_array_add(nodes, node);
    GD_EACH (GdNode, child, node->children)
        list_nodes(child, nodes);
}

static guint pick(const GPtrArray *array, GRand *random)
{
    return g_rand_int_range(random, 0, (gint32)array->len);
}

static void mutate_attribute(GdNode *node, const GdNode *donor, GRand *random,
                             char *(*change)(const char *, GRand *))
{
    const GdNode *source =
        donor->attributes->len && g_rand_int_range(random, 0, 3) == 0 ? donor : node;
    if (!source->attributes->len)
        return;
    guint at = pick(source->attributes, random) & ~1U;
    g_autofree char *name = g_strdup(source->attributes->pdata[at]);
    const char *value = source->attributes->pdata[at + 1];
    g_autofree char *changed = source == node ? change(value, random) : g_strdup(value);
    g_autofree char *clean = gd_text_clean(changed);
    gd_node_set(node, name, g_rand_int_range(random, 0, 8) ? clean : NULL);
}

void fuzz_mutate_tree(GdNode *root, GRand *random, char *(*change)(const char *, GRand *))
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    list_nodes(root, nodes);
    GdNode *node = nodes->pdata[pick(nodes, random)], *donor = nodes->pdata[pick(nodes, random)];
    int kind = g_rand_int_range(random, 0, 8);
    if (kind == 0 && node->children->len) {
        g_ptr_array_remove_index(node->children, pick(node->children, random));
    } else if (kind == 1 && node->children->len) {
        gd_node_insert(node, -1, gd_node_copy(node->children->pdata[pick(node->children, random)]));
    } else if (kind == 2) {
        gd_node_insert(node, -1, gd_node_copy(donor));
    } else if (kind == 3 && node->text) {
        g_autofree char *changed = change(node->text, random);
        g_free(node->text);
        node->text = gd_text_clean(changed);
    } else {
        mutate_attribute(node, donor, random, change);
    }
}

size_t fuzz_mutate_xml(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GdNode) root = seed % 8 ? gd_xml_parse(bytes, "input", NULL, NULL) : NULL;
    if (!root)
        return LLVMFuzzerMutate(data, size, room);
    fuzz_mutate_tree(root, random, fuzz_mutate_text);
    g_autofree char *xml = gd_xml_write(root);
    size = MIN(strlen(xml), room);
    memcpy(data, xml, size);
    return size;
}
