#include "deeds.h"

#include "content.h"

static void deed_free(gpointer data)
{
    GdDeed *deed = data;
    gd_entry_free(deed->entry);
    gd_call_free(deed->call);
    g_ptr_array_unref(deed->arrived);
    g_free(deed);
}

gboolean gd_deed_is(const GdDeed *deed, const char *procedure)
{
    return deed->call && g_str_equal(deed->call->procedure, procedure);
}

gboolean gd_line_names(const GdLine *line, const GdThing *thing)
{
    g_autofree char *title = gd_render_and_free(gd_thing_title(thing));
    g_autofree char *words = gd_text_render(line->text);
    return strstr(words, title) != NULL;
}

/* The call and the effects hold every secret, so a thing counts only if he has read its name. */
static const GdThing *named(const GdView *view, const GdEntry *entry, const char *id)
{
    const GdThing *thing = id ? gd_state_find(view->state, id) : NULL;
    if (!thing)
        return NULL;
    GD_EACH (GdLine, line, entry->trace)
        if (gd_line_names(line, thing))
            return thing;
    return NULL;
}

static int loss_in(const GdEffect *effect, const GdState *state)
{
    if (!g_str_has_prefix(effect->key, FACT_LOSS_PREFIX) || !gd_state_find(state, effect->thing))
        return 0;
    return effect->after.number - effect->before.number;
}

int gd_advantage(const GArray *effects, const GdState *state, const GdThing *side)
{
    int advantage = 0;
    GD_EACH_EFFECT (effect, effects) {
        int lost = loss_in(effect, state);
        if (lost == 0)
            continue;
        const GdThing *loser = gd_thing_side(gd_state_find(state, effect->thing));
        advantage += loser && g_str_equal(loser->id, side->id) ? -lost : lost;
    }
    return advantage;
}

static void read_call(GdDeed *deed, const GdView *view)
{
    deed->call = gd_call_parse(deed->entry->call, NULL);
    g_clear_pointer(&deed->entry->call, g_free);
    if (!deed->call)
        return;
    /* Losses entered by hand name the victim first. */
    const char *by = gd_call_get(deed->call, "by");
    const GdThing *unit = named(view, deed->entry, gd_call_get(deed->call, "unit"));
    deed->actor = by ? named(view, deed->entry, by) : unit;
    deed->target = by ? unit : named(view, deed->entry, gd_call_get(deed->call, "target"));
}

static void read_effects(GdDeed *deed, const GdView *view, const GArray *effects)
{
    GD_EACH_EFFECT (effect, effects) {
        deed->losses += loss_in(effect, view->state);
        if (g_str_equal(effect->key, FACT_ACTIVE))
            deed->activated = named(view, deed->entry, effect->after.text);
        if (!g_str_equal(effect->key, FACT_PLACE) || effect->after.text)
            continue;
        const GdThing *unit = named(view, deed->entry, effect->thing);
        if (unit)
            g_ptr_array_add(deed->arrived, (gpointer)unit);
    }
    if (deed->actor && gd_thing_side(deed->actor))
        deed->advantage = gd_advantage(effects, view->state, gd_thing_side(deed->actor));
}

GPtrArray *gd_deeds(const GdView *view, GdSpan span, GError **error)
{
    g_autoptr(GPtrArray) entries = gd_game_journal(view->game, span, error);
    if (!entries)
        return NULL;
    g_autoptr(GPtrArray) deeds = g_ptr_array_new_with_free_func(deed_free);
    for (guint i = 0; i < entries->len; i++) {
        GdEntry *entry = entries->pdata[i];
        g_autoptr(GPtrArray) whole = entry->trace;
        entry->trace = gd_view_trace(view, whole);
        if (entry->standing != GD_ENTRY_IN_FORCE || !entry->trace->len)
            continue;
        g_autoptr(GArray) effects = gd_game_effects(view->game, entry->id, error);
        if (!effects)
            return NULL;
        GdDeed *deed = g_new0(GdDeed, 1);
        deed->entry = g_steal_pointer(&entries->pdata[i]);
        deed->arrived = g_ptr_array_new();
        g_ptr_array_add(deeds, deed);
        read_call(deed, view);
        read_effects(deed, view, effects);
    }
    return g_steal_pointer(&deeds);
}
