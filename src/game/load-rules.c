#include "load-rules.h"

#include "book.h"
#include "catalog.h"
#include "families.h"
#include "former-families.h"
#include "overlay.h"
#include "xml.h"

GdRules *gd_load_rules(GdNode *document, GError **error)
{
    GdRules *rules = gd_rules_compile(gd_rules_bring_up_to_date(document), error);
    if (rules)
        gd_book_load(rules);
    return rules;
}

static GdNode *parse(const char *xml, const char *name, const char *schema, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    return gd_xml_parse(bytes, name, schema, error);
}

GdRules *gd_load_stored_rules(const char *xml, GError **error)
{
    GdNode *document = parse(xml, _("the game's rules"), "rules", error);
    return document ? gd_load_rules(document, error) : NULL;
}

GdRules *gd_load_declarations(const char *xml)
{
    GdNode *document = parse(xml ? xml : "", _("the game's rules"), NULL, NULL);
    if (!document)
        document = gd_node_new("rules");
    document = gd_rules_bring_up_to_date(document);
    const GdFamily *family = gd_family_of(document);
    return gd_rules_new_unplayable(document, family ? family->facts : NULL);
}

/* A <change> may set any attribute, so only the merged whole can be held against the schema. */
static gboolean fits_schema(const GdNode *document, GPtrArray *diagnostics)
{
    g_autofree char *xml = gd_xml_write(document);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdNode) reread = parse(xml, "<change>", "rules", &cause);
    return reread || gd_diagnose(diagnostics, document, "%s", cause->message);
}

GdRules *gd_check_written_rules(const GdNode *written, const GPtrArray *house_rules,
                                GPtrArray *diagnostics)
{
    g_autoptr(GdNode) document = gd_overlay_check(written, diagnostics);
    if (!document)
        return NULL;
    document = gd_rules_bring_up_to_date(document);
    GD_EACH (GdNode, house_rule, house_rules)
        if (!gd_overlay_apply(document, house_rule, diagnostics))
            return NULL;
    if (!fits_schema(document, diagnostics))
        return NULL;
    GdRules *rules = gd_rules_check(g_steal_pointer(&document), diagnostics);
    if (rules)
        gd_book_load(rules);
    return rules;
}

GdRules *gd_load_written_rules(const GdNode *written, const char *const *overlays, GError **error)
{
    g_autoptr(GPtrArray) house_rules = g_ptr_array_new_with_free_func((GDestroyNotify)gd_node_free);
    for (; overlays && *overlays; overlays++) {
        GdNode *house_rule = gd_catalog_load_rules(*overlays, error);
        if (!house_rule)
            return NULL;
        g_ptr_array_add(house_rules, house_rule);
    }
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdRules *rules = gd_check_written_rules(written, house_rules, diagnostics);
    gd_diagnostics_pass(diagnostics, error);
    return rules;
}

GdRules *gd_load_scenario_rules(const GdNode *scenario, const char *const *overlays, GError **error)
{
    const GdNode *written = gd_node_child(scenario, "rules", NULL);
    if (!written)
        gd_node_fail(scenario, error,
                     _("The scenario needs a <rules>, such as <rules extends=\"ID\"/>."));
    return written ? gd_load_written_rules(written, overlays, error) : NULL;
}
