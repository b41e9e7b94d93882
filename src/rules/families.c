#include "families.h"

/* Those that are written in C. */
static GdHostedFamily families[] = {
    {.host = &gd_family_rio_grande, .phases = gd_rio_grande_phases}};
static const GdFamily *guest;

void gd_family_admit(const GdFamily *family)
{
    guest = family;
}

/* The workshop loads rules on another thread. */
static const GdFamily *with_pack_language(GdHostedFamily *hosted)
{
    static GMutex lock;
    g_mutex_lock(&lock);
    if (!hosted->family.id)
        gd_pack_host(hosted);
    g_mutex_unlock(&lock);
    return &hosted->family;
}

const GdFamily *gd_family_of(const GdNode *document)
{
    if (!gd_node_get(document, "family") || gd_node_is(document, "family", gd_family_pack.id))
        return &gd_family_pack;
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        if (gd_node_is(document, "family", families[i].host->id))
            return gd_pack_has_parts_for(&families[i], document) ? with_pack_language(&families[i])
                                                                 : families[i].host;
    }
    return guest && gd_node_is(document, "family", guest->id) ? guest : NULL;
}

GdRules *gd_rules_check(GdNode *document, GPtrArray *diagnostics)
{
    const GdFamily *family = gd_family_of(document);
    if (family)
        return gd_rules_new(document, family, diagnostics);
    gd_diagnose(diagnostics, document, _("There is no rule family “%s”."),
                gd_node_get(document, "family"));
    gd_node_free(document);
    return NULL;
}

GdRules *gd_rules_compile(GdNode *document, GError **error)
{
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdRules *rules = gd_rules_check(document, diagnostics);
    gd_diagnostics_pass(diagnostics, error);
    return rules;
}
