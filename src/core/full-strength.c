#include "full-strength.h"

/* The figures that a unit has lent, less those that it has borrowed. */
static int lent_by(GHashTable *loans, const GdThing *unit)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(loans, unit));
}

GHashTable *gd_loans_new(const GdState *state)
{
    GHashTable *loans = g_hash_table_new(NULL, NULL);
    GD_EACH (const GdThing, figure, gd_state_all(state, GD_KIND_FIGURE)) {
        const char *id = gd_get_text(figure, FACT_HOME);
        GdThing *home = id ? gd_state_find(state, id) : NULL;
        if (!home)
            continue;
        g_hash_table_insert(loans, home, GINT_TO_POINTER(lent_by(loans, home) + 1));
        g_hash_table_insert(loans, figure->parent,
                            GINT_TO_POINTER(lent_by(loans, figure->parent) - 1));
    }
    return loans;
}

int gd_unit_full_strength(const GdThing *unit, GHashTable *loans)
{
    g_return_val_if_fail(unit && loans, 0);
    return gd_unit_strength(unit) + (gd_has(unit, FACT_TEMPORARY) ? 0 : lent_by(loans, unit));
}

void gd_thing_strength(const GdThing *thing, GHashTable *loans, gint64 *able, gint64 *full)
{
    g_return_if_fail(thing && loans && able && full);
    *able = *full = 0;
    if (thing->kind == GD_KIND_UNIT) {
        *able = gd_unit_figures(thing);
        *full = gd_unit_full_strength(thing, loans);
        return;
    }
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GD_EACH (const GdThing, unit, units) {
        if (gd_unit_in_battle(unit)) {
            *able += gd_unit_figures(unit);
            *full += gd_unit_strength(unit) + lent_by(loans, unit);
        }
    }
}
