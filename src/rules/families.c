#include "families.h"

static const GdFamily *const families[] = {&gd_family_edna, &gd_family_rio_grande, &gd_family_pack};

GdRules *gd_rules_compile(GdNode *document, GError **error)
{
    const char *id = gd_node_get(document, "family");
    if (!id)
        id = gd_family_pack.id;
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        if (g_str_equal(families[i]->id, id))
            return gd_rules_new(document, families[i], error);
    }
    gd_node_fail(document, error, _("There is no rule family “%s”."), id);
    gd_node_free(document);
    return NULL;
}
