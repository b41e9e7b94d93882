/* What a roster shows that is worked out, not kept: formulas, and what a unit costs. */
#pragma once

#include "pack.h"

/* After the formulas. */
void pack_check_derived(Pack *pack);
void pack_derive(GdRun *run, const GdThing *thing, GArray *values);

/* The price that the rules last gave a unit. While its cost is this, it follows the rules. */
#define PACK_FACT_LIST_PRICE "unit.list-price"

void pack_price_units(GdRun *run, const GPtrArray *units);
/* What a new unit of a type costs. FALSE if the rules do not say. */
gboolean pack_price_of_type(GdRun *run, const GdUnitType *type, int *price);
