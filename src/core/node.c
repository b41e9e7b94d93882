#include "node.h"

#include "notation.h"
#include "state.h"
#include "text.h"

GdNode *gd_node_new(const char *name)
{
    GdNode *node = g_new0(GdNode, 1);
    node->name = g_strdup(name);
    node->attributes = g_ptr_array_new_with_free_func(g_free);
    node->children = g_ptr_array_new_with_free_func((GDestroyNotify)gd_node_free);
    return node;
}

GdNode *gd_node_copy(const GdNode *node)
{
    GdNode *copy = gd_node_new(node->name);
    GD_EACH (char, word, node->attributes)
        g_ptr_array_add(copy->attributes, g_strdup(word));
    GD_EACH (GdNode, child, node->children)
        gd_node_insert(copy, -1, gd_node_copy(child));
    copy->text = g_strdup(node->text);
    copy->file = node->file ? g_ref_string_acquire(node->file) : NULL;
    copy->line = node->line;
    return copy;
}

void gd_node_free(GdNode *node)
{
    if (!node)
        return;
    g_ptr_array_unref(node->attributes);
    g_ptr_array_unref(node->children);
    g_clear_pointer(&node->file, g_ref_string_release);
    g_free(node->text);
    g_free(node->name);
    g_free(node);
}

void gd_node_insert(GdNode *parent, int index, GdNode *child)
{
    child->parent = parent;
    g_ptr_array_insert(parent->children, index, child);
}

GdNode *gd_node_add(GdNode *parent, const char *name)
{
    GdNode *child = gd_node_new(name);
    gd_node_insert(parent, -1, child);
    return child;
}

void gd_node_set(GdNode *node, const char *attribute, const char *value)
{
    GPtrArray *attributes = node->attributes;
    char *copy = g_strdup(value);
    guint at = 0;
    while (at < attributes->len && !g_str_equal(attributes->pdata[at], attribute))
        at += 2;
    if (at < attributes->len)
        g_ptr_array_remove_range(attributes, at, 2);
    if (copy) {
        g_ptr_array_insert(attributes, (int)at, g_strdup(attribute));
        g_ptr_array_insert(attributes, (int)at + 1, copy);
    }
}

void gd_node_set_int(GdNode *node, const char *attribute, int value)
{
    g_autofree char *digits = g_strdup_printf("%d", value);
    gd_node_set(node, attribute, digits);
}

const char *gd_node_get(const GdNode *node, const char *attribute)
{
    for (guint at = 0; node && at < node->attributes->len; at += 2) {
        if (g_str_equal(node->attributes->pdata[at], attribute))
            return node->attributes->pdata[at + 1];
    }
    return NULL;
}

int gd_node_int(const GdNode *node, const char *attribute, int fallback)
{
    int number;
    return gd_parse_number(gd_node_get(node, attribute), &number) ? number : fallback;
}

gboolean gd_node_is(const GdNode *node, const char *attribute, const char *value)
{
    const char *written = gd_node_get(node, attribute);
    if (!value || !written)
        return FALSE;
    if (g_str_equal(written, value))
        return TRUE;
    gboolean spelt_out = (g_str_equal(written, "true") && g_str_equal(value, "yes")) ||
                         (g_str_equal(written, "false") && g_str_equal(value, "no"));
    return spelt_out && !g_str_equal(attribute, "id");
}

GdNode *gd_node_child(const GdNode *node, const char *name, const char *id)
{
    if (!node)
        return NULL;
    GD_EACH (GdNode, child, node->children) {
        if (g_str_equal(child->name, name) && (!id || gd_node_is(child, "id", id)))
            return child;
    }
    return NULL;
}

const char *gd_node_child_text(const GdNode *node, const char *name)
{
    const GdNode *child = gd_node_child(node, name, NULL);
    return child ? child->text : NULL;
}

GPtrArray *gd_node_child_ids(const GdNode *node, const char *name)
{
    GPtrArray *ids = g_ptr_array_new();
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, name) && gd_node_get(child, "id"))
            g_ptr_array_add(ids, (gpointer)gd_node_get(child, "id"));
    return ids;
}

const char *gd_node_label(const GdNode *node)
{
    const char *label = gd_node_get(node, "label");
    if (!label)
        label = gd_node_get(node, "id");
    return label ? label : node->name;
}

GStrv gd_node_words(const GdNode *node, const char *attribute)
{
    const char *value = gd_node_get(node, attribute);
    return g_strsplit(value ? value : "", " ", -1);
}

const GdNode *gd_node_part(const GdNode *node)
{
    for (; node && node->parent; node = node->parent) {
        if (g_str_equal(node->parent->name, "rules"))
            return node;
    }
    return NULL;
}

gboolean gd_node_fail(const GdNode *node, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    if (!node || !node->file)
        return gd_fail(error, "%s", cause);
    return gd_fail(error, "%s:%d: %s", node->file, node->line, cause);
}

gboolean gd_node_equal(const GdNode *a, const GdNode *b)
{
    if (!g_str_equal(a->name, b->name) || g_strcmp0(a->text, b->text) != 0 ||
        a->attributes->len != b->attributes->len || a->children->len != b->children->len)
        return FALSE;
    for (guint at = 0; at < a->attributes->len; at += 2) {
        if (!gd_node_is(b, a->attributes->pdata[at], a->attributes->pdata[at + 1]))
            return FALSE;
    }
    GD_EACH (GdNode, child, a->children) {
        if (!gd_node_equal(child, b->children->pdata[child_at]))
            return FALSE;
    }
    return TRUE;
}
