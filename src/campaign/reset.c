/* Clearing a battle out of the state. A fact that the rules keep for themselves means nothing
 * here, so it goes back to what it was when the battle began. */
#include "campaign-procedures.h"
#include "own-counters.h"
#include "umpire.h"

/* Undos and redos are entries too, so the battle may begin a little after the one noted. */
static gint64 first_entry(GdGame *game, const GdThing *facts, GError **error)
{
    gint64 id = MAX(gd_get_int(facts, FACT_CAMPAIGN_OPENED), 1);
    for (; id < gd_game_revision(game); id++) {
        g_autoptr(GdEntry) entry = gd_game_entry(game, id, error);
        if (!entry)
            return 0;
        if (entry->standing == GD_ENTRY_IN_FORCE && entry->battle == gd_get_int(facts, FACT_BATTLE))
            break;
    }
    return id;
}

static gboolean lacks_units(const GdState *start, const GdState *now)
{
    GD_EACH (GdThing, unit, gd_state_all(now, GD_KIND_UNIT)) {
        if (gd_unit_is_enrolled(unit) && !gd_state_find(start, unit->id))
            return TRUE;
    }
    return FALSE;
}

static void add_things_made(GdState *start, const GArray *effects)
{
    g_autoptr(GHashTable) made = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH_EFFECT (effect, effects) {
        if (g_str_equal(effect->key, FACT_KIND) && !effect->before.text &&
            g_strcmp0(effect->after.text, gd_kind_name(GD_KIND_RECORD)) != 0)
            g_hash_table_add(made, effect->thing);
    }
    GD_EACH_EFFECT (effect, effects) {
        if (g_hash_table_contains(made, effect->thing))
            gd_state_put(start, effect->thing, effect->key, effect->after);
    }
}

/* For a unit that was imported or added later, the battle began when it joined. */
static gboolean add_latecomers(GdGame *game, GdState *start, gint64 first, GError **error)
{
    g_autoptr(GPtrArray) entries =
        gd_game_journal(game, (GdSpan){.turn = GD_ANY_TURN, .after = first}, error);
    GD_EACH (GdEntry, entry, entries) {
        if (entry->standing != GD_ENTRY_IN_FORCE)
            continue;
        g_autoptr(GArray) effects = gd_game_effects(game, entry->id, error);
        if (!effects)
            return FALSE;
        add_things_made(start, effects);
    }
    return entries != NULL;
}

const GdState *gd_battle_start(GdRun *run)
{
    GdGame *game = gd_run_host(run);
    GdState *start = gd_keep(run, gd_state_copy(gd_run_state(run)), (GDestroyNotify)gd_state_free);
    if (!game)
        return start;
    GError *error = NULL;
    gint64 first = first_entry(game, gd_run_game(run), &error);
    if (!first || !gd_game_rewind(game, start, gd_game_revision(game), first, &error) ||
        (lacks_units(start, gd_run_state(run)) && !add_latecomers(game, start, first, &error))) {
        gd_refuse_error(run, error);
        return NULL;
    }
    return start;
}

const char *gd_full_key(GdRun *run, const GdField *field)
{
    return gd_format(run, FACT_CAMPAIGN_FULL_PREFIX "%s", field->id);
}

GdValue gd_type_value(GdRun *run, const GdThing *unit, const GdField *field)
{
    const char *typed = field->fallback;
    const char *type_id = gd_get_text(unit, FACT_TYPE);
    const GdUnitType *type = type_id ? gd_rules_type(gd_run_rules(run), type_id) : NULL;
    for (guint i = 0; type && i < type->node->children->len; i++) {
        const GdNode *node = type->node->children->pdata[i];
        if (g_str_equal(node->name, "value") && gd_node_is(node, "of", field->id))
            typed = gd_node_get(node, "is");
    }
    GdValue value = GD_NO_VALUE;
    if (typed && gd_field_parse(field, typed, &value, NULL) && value.text)
        gd_keep(run, value.text, g_free);
    return value;
}

static void reset_field(GdRun *run, GdThing *thing, const GdThing *was, const GdField *field)
{
    if (field->fact.flags & GD_FACT_CLEARED) {
        gd_unset(run, thing, field->key);
        return;
    }
    if (gd_field_carries(field, gd_run_state(run)))
        return;
    gboolean as_it_was = was && thing->kind != GD_KIND_GAME && field->lasts == GD_LASTS_BATTLE;
    /* A counter that the GM added during the battle had no value at its start. */
    if (field->own && !gd_field_holds(field, gd_get(was, field->key))) {
        if (!field->is_state && !field->fallback)
            return;
        as_it_was = FALSE;
    }
    const GdThing *unit = thing->kind == GD_KIND_FIGURE ? thing->parent : thing;
    gd_set(run, thing, field->key,
           as_it_was ? gd_get(was, field->key) : gd_type_value(run, unit, field));
}

static gboolean is_cleared(const GdFactType *fact)
{
    return (fact->flags & GD_FACT_CLEARED) || fact->lasts != GD_LASTS_BATTLE;
}

static void reset_fact(GdRun *run, GdThing *thing, const GdThing *was, const char *key)
{
    const GdFactType *fact = gd_rules_fact(gd_run_rules(run), key);
    if ((fact->flags & GD_FACT_CARRIED) ||
        gd_field_fits(gd_rules_field_by_key(gd_run_rules(run), key), thing))
        return;
    if (is_cleared(fact))
        gd_unset(run, thing, key);
    else if (was)
        gd_set(run, thing, key, gd_get(was, key));
}

static void reset_thing(GdRun *run, GdThing *thing, const GdState *start)
{
    const GdThing *was =
        thing->kind == GD_KIND_GAME ? gd_state_game(start) : gd_state_find(start, thing->id);
    if (was && was->kind != thing->kind)
        was = NULL;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (guint i = 0; i < thing->n_facts; i++)
        g_ptr_array_add(keys, (gpointer)thing->facts[i].key);
    for (guint i = 0; was && i < was->n_facts; i++) {
        if (!gd_has(thing, was->facts[i].key))
            g_ptr_array_add(keys, (gpointer)was->facts[i].key);
    }
    /* A detachment was no fresher when it was formed than the unit that it came from. */
    const GdThing *origin = gd_state_find(start, gd_get_text(thing, FACT_SPLIT_FROM));
    GD_EACH (const char, key, keys)
        reset_fact(run, thing, was, key);
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (gd_field_fits(field, thing))
            reset_field(run, thing, origin && !field->baggage ? origin : was, field);
    }
    if (gd_unit_took_part(thing))
        gd_unset(run, thing, FACT_PLACE);
}

/* The ledger, absent figures, the GM's tables and the rules outlast a battle. Other records are a
 * battle's own. */
static gboolean outlasts_battle(const GdThing *record, const GdState *start)
{
    return gd_thing_is_absent_figure(record) || g_str_equal(record->id, LEDGER_ID) ||
           gd_umpire_owns(record) || gd_state_find(start, record->id);
}

void gd_reset_for_next_battle(GdRun *run, const GdState *start)
{
    GdState *state = gd_run_state(run);
    gd_umpire_clear_battle(run);
    static const GdKind kinds[] = {GD_KIND_GAME, GD_KIND_SIDE, GD_KIND_COMMAND, GD_KIND_UNIT,
                                   GD_KIND_FIGURE};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GD_EACH (GdThing, thing, gd_snapshot(run, gd_state_all(state, kinds[i])))
            reset_thing(run, thing, start);
    }
    GD_EACH (GdThing, record, gd_snapshot(run, gd_state_all(state, GD_KIND_RECORD))) {
        if (!outlasts_battle(record, start))
            gd_remove(run, record);
    }
}
