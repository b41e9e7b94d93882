#include "families.h"

static gboolean load(GdRules *rules, GError **error)
{
    return TRUE;
}

const GdFamily gd_family_pack = {.id = "pack", .load = load};
