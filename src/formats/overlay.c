#include "overlay.h"

#include "catalog.h"
#include "facts.h"
#include "older-rules.h"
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
                             GPtrArray *diagnostics)
{
    const char *id = gd_node_get(node, "id") ? gd_node_get(node, "id") : "";
    g_autoptr(GPtrArray) ids = gd_node_child_ids(rules, element);
    g_autofree char *suggestion = gd_text_suggest(id, ids);
    return gd_diagnose(diagnostics, node, _("These rules have no <%s> with the id “%s”.%s"),
                       element, id, suggestion);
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

/* Whether an id stands in an attribute or the words of a node, other than in `part`. */
static gboolean mentions(const GdNode *node, const GdNode *part, const char *id)
{
    if (node == part)
        return FALSE;
    for (guint at = 1; at < node->attributes->len; at += 2)
        if (node != part->parent && strstr(node->attributes->pdata[at], id))
            return TRUE;
    GD_EACH (GdNode, child, node->children)
        if (mentions(child, part, id))
            return TRUE;
    return node->text && strchr(node->text, '{') && strstr(node->text, id);
}

static gboolean is_played_with(const GdNode *rules, const char *id)
{
    GD_EACH (GdNode, part, rules->children)
        if (!gd_part_is_declaration(part) && mentions(part, rules, id))
            return TRUE;
    return FALSE;
}

/* Closed rules go on reading what a house rule takes out. They find a switch off and a choice not
 * made, and keep a phase, a stat or a state quietly, unless the house rule declares its own in that
 * place. */
static void leave_stand_in(GdNode *rules, const GdNode *part, const GdNode *overlay)
{
    const char *id = gd_node_get(part, "id");
    if (!id || !gd_node_is(rules, "closed", "yes"))
        return;
    if (g_str_equal(part->name, "phase") && gd_rules_version(overlay) == 1)
        gd_node_insert(rules, -1, gd_node_copy(part));
    if (g_str_equal(part->name, "option") && !gd_node_child(overlay, "option", id)) {
        gboolean is_switch = part->children->len == 0;
        GdNode *off = gd_node_add(rules, is_switch ? "number" : "formula");
        gd_node_set(off, "id", id);
        gd_node_set(off, is_switch ? "value" : "is", is_switch ? "0" : "'none'");
        gd_node_set(off, is_switch ? "when" : "of", is_switch ? "no" : "game");
    }
    gboolean is_field = g_str_equal(part->name, "stat") || g_str_equal(part->name, "state");
    if (is_field && is_played_with(rules, id) && !gd_node_child(overlay, "stat", id) &&
        !gd_node_child(overlay, "state", id)) {
        GdNode *kept = gd_node_copy(part);
        /* A unit that is out is said to be so under any rules. */
        if (!g_str_equal(id, FACT_OUT))
            gd_node_set(kept, "quiet", "yes");
        gd_node_insert(rules, -1, kept);
    }
}

static gboolean edit_part(GdNode *rules, const GdNode *edit, GHashTable *added,
                          GPtrArray *diagnostics)
{
    const char *element = gd_node_get(edit, "part");
    int at = find_part(rules, element, gd_node_get(edit, "id"), added);
    const GdNode *beside = gd_node_child(edit->parent, element, gd_node_get(edit, "id"));
    if (at < 0 && beside)
        return gd_diagnose(diagnostics, edit,
                           _("<%s> is for the parts of other rules. This <%s> is on line %d of the "
                             "same file: edit it there."),
                           edit->name, element, beside->line);
    if (at < 0)
        return fail_no_part(rules, edit, element, diagnostics);
    if (g_str_equal(edit->name, "remove")) {
        leave_stand_in(rules, rules->children->pdata[at], edit->parent);
        g_ptr_array_remove_index(rules->children, at);
    } else {
        copy_attributes(rules->children->pdata[at], edit, (const char *[]){"part", NULL});
        take_place(rules->children->pdata[at], edit);
    }
    return TRUE;
}

/* A new number or option that nothing would read can only be a slip. A family written in C and
 * closed rules read only those that the house rule uses itself. */
static gboolean would_go_unread(const GdNode *rules, const GdNode *part)
{
    if (!g_str_equal(part->name, "number") && !g_str_equal(part->name, "option"))
        return FALSE;
    gboolean is_in_c = gd_node_get(rules, "family") && !gd_node_is(rules, "family", "pack");
    const char *id = gd_node_get(part, "id");
    return (is_in_c || gd_node_is(rules, "closed", "yes")) && id &&
           !mentions(part->parent, part, id);
}

static gboolean lay_part(GdNode *rules, const GdNode *part, GHashTable *added,
                         GPtrArray *diagnostics)
{
    int at = find_part(rules, part->name, gd_node_get(part, "id"), added);
    if (at < 0 && would_go_unread(rules, part))
        return fail_no_part(rules, part, part->name, diagnostics);

    /* A phase of closed rules that is only named anew is still played as it was. */
    if (at >= 0 && gd_node_is(rules, "closed", "yes") && g_str_equal(part->name, "phase") &&
        !gd_node_get(part, "sequence")) {
        copy_attributes(rules->children->pdata[at], part, (const char *[]){NULL});
        return TRUE;
    }

    GdNode *copy = gd_node_copy(part);
    if (at >= 0) {
        g_autoptr(GdNode) replaced = g_ptr_array_steal_index(rules->children, at);
        if (!gd_node_get(copy, "label"))
            gd_node_set(copy, "label", gd_node_get(replaced, "label"));
    }
    gd_node_insert(rules, at, copy);
    g_hash_table_add(added, copy);
    return TRUE;
}

static void add_to_lineage(GdNode *rules, const GdNode *overlay)
{
    const char *ids = gd_node_get(overlay, "lineage");
    if (!ids)
        ids = gd_node_get(overlay, "id");
    if (!ids)
        return;
    const char *lineage = gd_node_get(rules, "lineage");
    g_autofree char *longer = lineage ? g_strconcat(lineage, " ", ids, NULL) : g_strdup(ids);
    gd_node_set(rules, "lineage", longer);
}

/* Only parts can be old: <rules extends="ID"/> is as new as what it names. */
static void merge_versions(GdNode *rules, const GdNode *overlay)
{
    int newest = MAX(gd_rules_version(rules), gd_rules_version(overlay));
    if (newest == 1)
        return;
    int oldest = newest;
    if (rules->children->len)
        oldest = MIN(oldest, gd_rules_oldest_version(rules));
    if (overlay->children->len)
        oldest = MIN(oldest, gd_rules_oldest_version(overlay));
    gd_node_set_int(rules, "version", newest);
    if (oldest < newest)
        gd_node_set_int(rules, "oldest-version", oldest);
}

/* Closed rules were written in C when version 1 was the only one, and passed over such a part. */
static gboolean is_passed_over(const GdNode *rules, const GdNode *part, gboolean is_edit)
{
    if (is_edit || !gd_node_is(rules, "closed", "yes") || gd_rules_version(part->parent) > 1)
        return FALSE;
    if (g_str_equal(part->name, "phase"))
        return !gd_node_child(rules, "phase", gd_node_get(part, "id"));
    return !gd_part_is_declaration(part);
}

static gboolean lay_over(GdNode *rules, const GdNode *overlay, GPtrArray *diagnostics)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    merge_versions(rules, overlay);
    gd_rules_make_room(rules, overlay);
    GD_EACH (GdNode, part, overlay->children) {
        gboolean is_edit = g_str_equal(part->name, "remove") || g_str_equal(part->name, "change");
        if (is_passed_over(rules, part, is_edit)) {
            gd_diagnose_since(
                diagnostics, 2, part,
                _("This <%s> is left out. To play it, write version=\"2\" in <rules>."),
                part->name);
            continue;
        }
        gboolean laid = is_edit ? edit_part(rules, part, added, diagnostics)
                                : lay_part(rules, part, added, diagnostics);
        if (!laid)
            return FALSE;
    }
    add_to_lineage(rules, overlay);
    return TRUE;
}

gboolean gd_overlay_apply(GdNode *rules, const GdNode *overlay, GPtrArray *diagnostics)
{
    g_auto(GStrv) needed = gd_node_words(overlay, "extends");
    g_auto(GStrv) present = gd_node_words(rules, "lineage");
    for (char **id = needed; *id; id++) {
        if (**id && !g_strv_contains((const char *const *)present, *id))
            return gd_diagnose(
                diagnostics, overlay,
                _("This house rule is for the rules “%s”, which this game does not use."), *id);
    }
    return lay_over(rules, overlay, diagnostics);
}

/* A file beside this one comes first, so that a folder of packs works before it is installed. */
static GdNode *load_base(const GdNode *rules, const char *id, GPtrArray *diagnostics)
{
    g_autofree char *folder = g_path_get_dirname(rules->file ? rules->file : "");
    g_autofree char *beside = g_strdup_printf("%s/%s.xml", folder, id);
    if (strpbrk(id, "/.")) {
        gd_diagnose(diagnostics, rules, _("“extends” takes the id of a rule pack, not a path."));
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
        gd_diagnose(diagnostics, rules, "%s", (near_cause ? near_cause : cause)->message);
    return listed;
}

static GdNode *resolve(const GdNode *rules, int *bases, GPtrArray *diagnostics)
{
    static const char *const worked_out[] = {"lineage", "extends", "version", "oldest-version",
                                             NULL};
    g_autoptr(GdNode) merged = gd_node_new("rules");
    g_auto(GStrv) ids = gd_node_words(rules, "extends");
    for (char **id = ids; *id; id++) {
        if (!**id)
            continue;
        if (++*bases > MAX_BASES) {
            gd_diagnose(diagnostics, rules,
                        _("These rules extend themselves, or more than %d others."), MAX_BASES);
            return NULL;
        }
        g_autoptr(GdNode) written = load_base(rules, *id, diagnostics);
        g_autoptr(GdNode) base = written ? resolve(written, bases, diagnostics) : NULL;
        if (!base || !lay_over(merged, base, diagnostics))
            return NULL;
        copy_attributes(merged, base, worked_out);
    }
    if (!lay_over(merged, rules, diagnostics))
        return NULL;
    copy_attributes(merged, rules, worked_out);
    take_place(merged, rules);
    return g_steal_pointer(&merged);
}

GdNode *gd_overlay_check(const GdNode *rules, GPtrArray *diagnostics)
{
    int bases = 0;
    return resolve(rules, &bases, diagnostics);
}

GdNode *gd_overlay_resolve(const GdNode *rules, GError **error)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdNode *resolved = gd_overlay_check(rules, diagnostics);
    gd_diagnostics_pass(diagnostics, error);
    return resolved;
}
