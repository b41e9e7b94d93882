#include "edits.h"
#include "totals.h"

#define MOST_TITLES 4

static gboolean lies_under_any(const GdThing *thing, GHashTable *set)
{
    for (const GdThing *above = thing->parent; above; above = above->parent)
        if (g_hash_table_contains(set, above))
            return TRUE;
    return FALSE;
}

const GPtrArray *gd_edit_chosen(GdRun *run)
{
    g_autoptr(GHashTable) set = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    GD_EACH (GdThing, thing, gd_in_things(run, "unit"))
        if (g_hash_table_add(set, thing))
            g_ptr_array_add(distinct, thing);
    GPtrArray *chosen = gd_list(run);
    GD_EACH (GdThing, thing, distinct)
        if (!lies_under_any(thing, set))
            g_ptr_array_add(chosen, thing);
    return chosen;
}

GPtrArray *gd_edit_units(GdRun *run, const GPtrArray *things)
{
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, thing, things) {
        g_autoptr(GPtrArray) under = gd_thing_units(thing);
        g_ptr_array_extend(units, under, NULL, NULL);
    }
    return units;
}

const char *gd_edit_titles(GdRun *run, const GPtrArray *things)
{
    guint named = things->len > MOST_TITLES ? MOST_TITLES - 1 : things->len;
    const char *list = "";
    for (guint i = 0; i < named; i++)
        list = gd_join(run, list, gd_title(run, things->pdata[i]));
    if (named == things->len)
        return list;
    return gd_phrase(run, "%s and %d more", list, (int)(things->len - named));
}

const char *gd_edit_words(GdRun *run, const char *input)
{
    const char *typed = gd_in_text(run, input);
    const char *words = g_strstrip(gd_keep(run, gd_text_clean(typed ? typed : ""), g_free));
    return *words ? words : NULL;
}

GPtrArray *gd_edit_children(GdRun *run, const GdThing *parent, GdKind kind)
{
    GPtrArray *children = gd_list(run);
    GD_EACH (GdThing, child, gd_thing_children(parent))
        if (child->kind == kind)
            g_ptr_array_add(children, child);
    return children;
}

gboolean gd_edit_may_add(GdRun *run, GdKind kind)
{
    guint present = gd_state_all(gd_run_state(run), kind)->len;
    if (kind == GD_KIND_PLAYER && present >= GD_MAX_PLAYERS)
        return gd_refuse(run, "A game holds %d players at most.", GD_MAX_PLAYERS);
    if (kind == GD_KIND_SIDE && present >= GD_MAX_GAME_SIDES)
        return gd_refuse(run, "A game holds %d sides at most.", GD_MAX_GAME_SIDES);
    return TRUE;
}

GHashTable *gd_edit_types(GdRun *run, const GPtrArray *units)
{
    GHashTable *types =
        gd_keep(run, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    GD_EACH (GdThing, unit, units)
        if (gd_get_text(unit, FACT_TYPE))
            g_hash_table_add(
                types, (gpointer)gd_rules_type(gd_run_rules(run), gd_get_text(unit, FACT_TYPE)));
    return types;
}

static void say_limits(GdRun *run)
{
    g_autoptr(GHashTable) types = g_datalist_remove_no_notify(gd_run_memos(run), "limits");
    g_autoptr(GPtrArray) breaches = gd_limits_check(gd_run_rules(run), gd_run_state(run));
    GD_EACH (GdBreach, breach, breaches)
        if (!breach->type || (types && g_hash_table_contains(types, breach->type)))
            gd_say(run, GD_LINE_NOTE, "%s", breach->text);
}

void gd_edit_note_limits(GdRun *run, GHashTable *types)
{
    GHashTable *all = g_datalist_get_data(gd_run_memos(run), "limits");
    if (!all) {
        all = g_hash_table_new(NULL, NULL);
        g_datalist_set_data_full(gd_run_memos(run), "limits", all,
                                 (GDestroyNotify)g_hash_table_unref);
    }
    g_autoptr(GList) more = g_hash_table_get_keys(types);
    for (const GList *type = more; type; type = type->next)
        g_hash_table_add(all, type->data);
    gd_run_once_at_end(run, say_limits);
}
