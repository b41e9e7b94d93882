/* Lists of changes to a state, and the differences between two states. */
#include "state.h"

static void effect_clear(gpointer data)
{
    GdEffect *effect = data;
    g_free(effect->thing);
    gd_value_clear(&effect->before);
    gd_value_clear(&effect->after);
}

GArray *gd_effects_new(void)
{
    GArray *effects = g_array_new(FALSE, FALSE, sizeof(GdEffect));
    g_array_set_clear_func(effects, effect_clear);
    return effects;
}

void gd_effects_add(GArray *effects, const char *thing, const char *key, GdValue before,
                    GdValue after)
{
    GdEffect effect = {g_strdup(thing), g_intern_string(key), gd_value_copy(before),
                       gd_value_copy(after)};
    g_array_append_val(effects, effect);
}

void gd_effects_apply(const GArray *effects, GdState *state)
{
    GD_EACH_EFFECT (effect, effects) {
        gd_state_put(state, effect->thing, effect->key, effect->after);
    }
}

void gd_effects_revert(const GArray *effects, GdState *state)
{
    for (guint i = effects->len; i > 0; i--) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i - 1);
        gd_state_put(state, effect->thing, effect->key, effect->before);
    }
}

GArray *gd_state_difference(const GdState *from, const GdState *to)
{
    GArray *effects = gd_effects_new();
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(from, kind)) {
            const GdThing *later = gd_state_find(to, thing->id);
            for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
                if (!gd_has(later, fact->key))
                    gd_effects_add(effects, thing->id, fact->key, fact->value, GD_NO_VALUE);
            }
        }
        GD_EACH (GdThing, thing, gd_state_all(to, kind)) {
            const GdThing *earlier = gd_state_find(from, thing->id);
            for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
                if (!gd_value_equal(gd_get(earlier, fact->key), fact->value))
                    gd_effects_add(effects, thing->id, fact->key, gd_get(earlier, fact->key),
                                   fact->value);
            }
        }
    }
    return effects;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *gd_state_dump(const GdState *state)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(64, g_free, TRUE);
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(state, kind)) {
            for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
                g_autofree char *value = gd_value_to_string(fact->value);
                g_ptr_array_add(lines, g_strdup_printf("%s %s=%s", thing->id, fact->key, value));
            }
        }
    }
    g_ptr_array_sort(lines, compare_lines);
    return g_strjoinv("\n", (char **)lines->pdata);
}
