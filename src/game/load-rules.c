#include "load-rules.h"

#include "book.h"
#include "catalog.h"
#include "families.h"
#include "overlay.h"
#include "xml.h"

GdRules *gd_load_rules(GdNode *document, GError **error)
{
    GdRules *rules = gd_rules_compile(document, error);
    if (rules)
        gd_book_load(rules);
    return rules;
}

/* A <change> may set any attribute, so only the merged whole can be held against the schema. */
static gboolean fits_schema(const GdNode *document, GError **error)
{
    g_autofree char *xml = gd_xml_write(document);
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdNode) reread = gd_xml_parse(bytes, "<change>", "rules", &cause);
    return reread || gd_node_fail(document, error, "%s", cause->message);
}

GdRules *gd_load_written_rules(const GdNode *written, const char *const *overlays, GError **error)
{
    g_autoptr(GdNode) document = gd_overlay_resolve(written, error);
    for (; document && overlays && *overlays; overlays++) {
        g_autoptr(GdNode) overlay = gd_catalog_load_rules(*overlays, error);
        if (!overlay || !gd_overlay_apply(document, overlay, error))
            return NULL;
    }
    if (!document || !fits_schema(document, error))
        return NULL;
    return gd_load_rules(g_steal_pointer(&document), error);
}

GdRules *gd_load_scenario_rules(const GdNode *scenario, const char *const *overlays, GError **error)
{
    const GdNode *written = gd_node_child(scenario, "rules", NULL);
    if (!written)
        gd_node_fail(scenario, error,
                     _("The scenario needs a <rules>, such as <rules extends=\"ID\"/>."));
    return written ? gd_load_written_rules(written, overlays, error) : NULL;
}
