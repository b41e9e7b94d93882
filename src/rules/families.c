#include "families.h"

static const GdFamily *const families[] = {&gd_family_rio_grande, &gd_family_pack};
static const GdFamily *guest;

void gd_family_admit(const GdFamily *family)
{
    guest = family;
}

const GdFamily *gd_family_of(const GdNode *document)
{
    if (!gd_node_get(document, "family"))
        return &gd_family_pack;
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        if (gd_node_is(document, "family", families[i]->id))
            return families[i];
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
