#include "overlay.h"

#include "catalog.h"
#include "state.h"
#include "text.h"

#define MAX_BASES 16 /* in all, however they are nested */

static gboolean is_part(const GdNode *node, const char *element, const char *id)
{
    return g_str_equal(node->name, element) && g_strcmp0(gd_node_get(node, "id"), id) == 0;
}

/* The index of a part that was there before this overlay, or -1. */
static int find_part(const GdNode *rules, const char *element, const char *id, GHashTable *added)
{
    for (guint i = 0; i < rules->children->len; i++) {
        GdNode *part = rules->children->pdata[i];
        if (is_part(part, element, id) && !g_hash_table_contains(added, part))
            return (int)i;
    }
    return -1;
}

static gboolean fail_no_part(const GdNode *rules, const GdNode *node, const char *element,
                             GError **error)
{
    const char *id = gd_node_get(node, "id") ? gd_node_get(node, "id") : "";
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    GD_EACH (GdNode, part, rules->children) {
        if (g_str_equal(part->name, element) && gd_node_get(part, "id"))
            g_ptr_array_add(ids, (gpointer)gd_node_get(part, "id"));
    }
    g_autofree char *suggestion = gd_text_suggest(id, ids);
    return gd_node_fail(node, error, _("These rules have no <%s> with the id “%s”.%s"), element, id,
                        suggestion);
}

static void copy_attributes(GdNode *to, const GdNode *from, const char *const *except)
{
    for (guint at = 0; at < from->attributes->len; at += 2) {
        if (!g_strv_contains(except, from->attributes->pdata[at]))
            gd_node_set(to, from->attributes->pdata[at], from->attributes->pdata[at + 1]);
    }
}

/* From here on, a mistake in `node` is reported where `source` stands. */
static void take_place(GdNode *node, const GdNode *source)
{
    g_clear_pointer(&node->file, g_ref_string_release);
    node->file = source->file ? g_ref_string_acquire(source->file) : NULL;
    node->line = source->line;
}

static gboolean edit_part(GdNode *rules, const GdNode *edit, GHashTable *added, GError **error)
{
    const char *element = gd_node_get(edit, "part");
    int at = find_part(rules, element, gd_node_get(edit, "id"), added);
    if (at < 0)
        return fail_no_part(rules, edit, element, error);
    if (g_str_equal(edit->name, "remove")) {
        g_ptr_array_remove_index(rules->children, at);
    } else {
        copy_attributes(rules->children->pdata[at], edit, (const char *[]){"part", NULL});
        take_place(rules->children->pdata[at], edit);
    }
    return TRUE;
}

static gboolean lay_part(GdNode *rules, const GdNode *part, GHashTable *added, GError **error)
{
    int at = find_part(rules, part->name, gd_node_get(part, "id"), added);
    /* A family written in C would never read a new number or option: it can only be a slip. */
    gboolean fixed = gd_node_get(rules, "family") && !gd_node_is(rules, "family", "pack");
    if (at < 0 && fixed && (g_str_equal(part->name, "number") || g_str_equal(part->name, "option")))
        return fail_no_part(rules, part, part->name, error);

    GdNode *copy = gd_node_copy(part);
    if (at >= 0) {
        g_autoptr(GdNode) replaced = g_ptr_array_steal_index(rules->children, at);
        if (!gd_node_get(copy, "label"))
            gd_node_set(copy, "label", gd_node_get(replaced, "label"));
    }
    g_ptr_array_insert(rules->children, at, copy);
    g_hash_table_add(added, copy);
    return TRUE;
}

static void add_to_lineage(GdNode *rules, const char *ids)
{
    const char *lineage = gd_node_get(rules, "lineage");
    g_autofree char *longer =
        lineage && ids ? g_strconcat(lineage, " ", ids, NULL) : g_strdup(ids ? ids : lineage);
    gd_node_set(rules, "lineage", longer);
}

static gboolean lay_over(GdNode *rules, const GdNode *overlay, GError **error)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    GD_EACH (GdNode, part, overlay->children) {
        gboolean is_edit = g_str_equal(part->name, "remove") || g_str_equal(part->name, "change");
        if (!(is_edit ? edit_part : lay_part)(rules, part, added, error))
            return FALSE;
    }
    add_to_lineage(rules, gd_node_get(overlay, gd_node_get(overlay, "lineage") ? "lineage" : "id"));
    return TRUE;
}

gboolean gd_overlay_apply(GdNode *rules, const GdNode *overlay, GError **error)
{
    const char *meant_for = gd_node_get(overlay, "extends");
    const char *lineage = gd_node_get(rules, "lineage");
    g_auto(GStrv) needed = g_strsplit(meant_for ? meant_for : "", " ", -1);
    g_auto(GStrv) present = g_strsplit(lineage ? lineage : "", " ", -1);
    for (char **id = needed; *id; id++) {
        if (**id && !g_strv_contains((const char *const *)present, *id))
            return gd_node_fail(
                overlay, error,
                _("This house rule is for the rules “%s”, which this game does not use."), *id);
    }
    return lay_over(rules, overlay, error);
}

/* A file beside this one comes first, so that a folder of packs works before it is installed. */
static GdNode *load_base(const GdNode *rules, const char *id, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(rules->file ? rules->file : "");
    g_autofree char *beside = g_strdup_printf("%s/%s.xml", folder, id);
    if (strpbrk(id, "/.")) {
        gd_node_fail(rules, error, _("“extends” takes the id of a rule pack, not a path."));
        return NULL;
    }
    g_autoptr(GError) near_cause = NULL;
    gboolean near =
        rules->file && !gd_node_is_shipped(rules) && g_file_test(beside, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GdNode) base = near ? gd_catalog_load_rules(beside, &near_cause) : NULL;
    if (base && gd_node_is(base, "id", id) && g_strcmp0(base->file, rules->file) != 0)
        return g_steal_pointer(&base);

    g_autoptr(GError) cause = NULL;
    GdNode *listed = gd_catalog_load_rules(id, &cause);
    if (!listed)
        gd_node_fail(rules, error, "%s", (near_cause ? near_cause : cause)->message);
    return listed;
}

static GdNode *resolve(const GdNode *rules, int *bases, GError **error)
{
    g_autoptr(GdNode) merged = gd_node_new("rules");
    const char *extends = gd_node_get(rules, "extends");
    g_auto(GStrv) ids = g_strsplit(extends ? extends : "", " ", -1);
    for (char **id = ids; *id; id++) {
        if (!**id)
            continue;
        if (++*bases > MAX_BASES) {
            gd_node_fail(rules, error, _("These rules extend themselves, or more than %d others."),
                         MAX_BASES);
            return NULL;
        }
        g_autoptr(GdNode) written = load_base(rules, *id, error);
        g_autoptr(GdNode) base = written ? resolve(written, bases, error) : NULL;
        if (!base || !lay_over(merged, base, error))
            return NULL;
        copy_attributes(merged, base, (const char *[]){"lineage", NULL});
    }
    if (!lay_over(merged, rules, error))
        return NULL;
    copy_attributes(merged, rules, (const char *[]){"lineage", "extends", NULL});
    take_place(merged, rules);
    return g_steal_pointer(&merged);
}

GdNode *gd_overlay_resolve(const GdNode *rules, GError **error)
{
    int bases = 0;
    return resolve(rules, &bases, error);
}
