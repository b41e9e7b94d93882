#include "families.h"

static gboolean load(GdRules *rules, GError **error)
{
    return TRUE;
}

const GdFamily gd_family_rio_grande = {.id = "rio-grande", .load = load};
