#include "families.h"

static const GdFamily *const families[] = {&gd_family_edna, &gd_family_rio_grande, &gd_family_pack};

const GdFamily *gd_family_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(families); i++) {
        if (g_str_equal(families[i]->id, id))
            return families[i];
    }
    return NULL;
}
