#include "former-families.h"

#include "catalog.h"
#include "diagnostics.h"
#include "older-rules.h"
#include "state.h"

#define FORMER_FAMILY "edna"

/* The pack plays as well without these, so any that the rules had taken out stay out. */
static const char *const removable[] = {"about", "credit", "ruling", "type", NULL};

static GdNode *counterpart(const GdNode *rules, const GdNode *part)
{
    return gd_node_child(rules, part->name, gd_node_get(part, "id"));
}

static void copy_attributes(GdNode *to, const GdNode *from, const char *const *names)
{
    for (; *names; names++)
        gd_node_set(to, *names, gd_node_get(from, *names));
}

static void lay_part(GdNode *pack, const GdNode *part)
{
    GdNode *shipped = counterpart(pack, part);
    if (shipped && g_str_equal(part->name, "phase"))
        copy_attributes(shipped, part, (const char *[]){"label", "help", NULL});
    if (!gd_part_is_declaration(part))
        return;
    if (!shipped && (g_str_equal(part->name, "stat") || g_str_equal(part->name, "state")))
        shipped = gd_node_child(pack, g_str_equal(part->name, "stat") ? "state" : "stat",
                                gd_node_get(part, "id"));
    /* Each goes last, so that stats and types keep the order that the rules gave them. */
    if (shipped)
        g_ptr_array_remove(pack->children, shipped);
    gd_node_insert(pack, -1, gd_node_copy(part));
}

GdNode *gd_rules_bring_up_to_date(GdNode *document)
{
    GdNode *pack = gd_node_is(document, "family", FORMER_FAMILY)
                       ? gd_catalog_load_rules(FORMER_FAMILY, NULL)
                       : NULL;
    if (!pack)
        return document;
    g_autoptr(GdNode) old = document;
    for (guint i = pack->children->len; i > 0; i--) {
        const GdNode *part = pack->children->pdata[i - 1];
        gboolean dropped = g_strv_contains(removable, part->name) && !counterpart(old, part);
        /* The examples are of the shipped numbers, which these rules may have changed. */
        if (dropped || g_str_equal(part->name, "example"))
            g_ptr_array_remove_index(pack->children, i - 1);
    }
    gd_rules_make_room(pack, old);
    GD_EACH (GdNode, part, old->children)
        lay_part(pack, part);
    copy_attributes(pack, old, (const char *[]){"id", "name", "lineage", "distance", NULL});
    if (gd_rules_oldest_version(old) < gd_rules_version(pack))
        gd_node_set_int(pack, "oldest-version", gd_rules_oldest_version(old));
    return pack;
}
