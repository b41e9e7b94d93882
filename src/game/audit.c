/* What must hold of any game. */
#include "audit.h"

#include "game-private.h"

#define MAX_FIGURES (G_MAXINT / 4) /* so that any total of them fits an int */

static gboolean may_stand_under(const GdThing *thing)
{
    GdKind parent = thing->parent ? thing->parent->kind : GD_KIND_NONE;
    if (thing->kind == GD_KIND_FIGURE)
        return parent == GD_KIND_UNIT;
    if (thing->kind == GD_KIND_PLAYER)
        return parent == GD_KIND_SIDE || !thing->parent;
    if (thing->kind == GD_KIND_UNIT || thing->kind == GD_KIND_COMMAND)
        return parent == GD_KIND_SIDE || parent == GD_KIND_COMMAND;
    return thing->kind == GD_KIND_RECORD ? parent == GD_KIND_NONE || parent == GD_KIND_RECORD
                                         : !thing->parent;
}

static gboolean counts_heads(const char *key)
{
    return (gd_fact_index_find(NULL, key)->flags & GD_FACT_HEADS) != 0;
}

static gboolean check_thing(const GdThing *thing, GError **error)
{
    int depth = 0;
    for (const GdThing *above = thing->parent; above; above = above->parent)
        depth++;
    if (!may_stand_under(thing) || depth > GD_MAX_NESTING + 2)
        return gd_fail(error, _("“%s” has no proper place in the roster"), thing->id);
    if (thing->kind != GD_KIND_UNIT)
        return TRUE;

    for (const GdFact *fact = thing->facts; fact < thing->facts + thing->n_facts; fact++) {
        if (fact->value.number < 0 && counts_heads(fact->key))
            return gd_fail(error, _("“%s” has fewer than no figures"), thing->id);
    }
    return TRUE;
}

gboolean gd_state_check(const GdState *state, GError **error)
{
    if (gd_state_game(state)->kind != GD_KIND_GAME || gd_state_count(state, GD_KIND_GAME) != 1)
        return gd_fail(error, _("“%s” has no proper place in the roster"), "game");
    gint64 figures = 0;
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(state, kind)) {
            if (!check_thing(thing, error))
                return FALSE;
            figures += gd_get_int(thing, FACT_MEN);
        }
    }
    if (figures > MAX_FIGURES)
        return gd_fail(error, _("A game holds %d figures at most."), MAX_FIGURES);
    return TRUE;
}

/* Every fact that gd_state_check() reads is named here, so the two cannot disagree. */
static gboolean could_break(const GdEffect *effect)
{
    if (g_str_equal(effect->key, FACT_KIND) || g_str_equal(effect->key, FACT_PARENT))
        return TRUE;
    if (g_str_equal(effect->key, FACT_MEN) && effect->after.number > effect->before.number)
        return TRUE;
    return effect->after.number < 0 && counts_heads(effect->key);
}

gboolean gd_state_check_effects(const GdState *state, const GArray *effects, GError **error)
{
    for (guint i = 0; i < effects->len; i++) {
        if (could_break(&g_array_index(effects, GdEffect, i)))
            return gd_state_check(state, error);
    }
    return TRUE;
}

static gboolean check_values(const GdRules *rules, const GdThing *unit, GError **error)
{
    GD_EACH (GdField, field, rules->fields) {
        GdValue value = gd_get(unit, field->key);
        if (value.type == GD_VALUE_NUMBER && !field->is_state && value.number < field->min)
            return gd_fail(error, _("The %s of “%s” is below %d."), field->id, unit->id,
                           field->min);
    }
    return TRUE;
}

static gboolean check_units(const GdGame *game, GError **error)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) cards = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdThing, unit, gd_state_all(game->state, GD_KIND_UNIT)) {
        const char *card = gd_unit_in_battle(unit) ? gd_get_text(unit, FACT_CARD) : NULL;
        if (!g_hash_table_add(numbers, GINT_TO_POINTER(gd_get_int(unit, FACT_NUMBER))))
            return gd_fail(error, _("Two units have the number %d."),
                           gd_get_int(unit, FACT_NUMBER));
        if (card && !g_hash_table_add(cards, (gpointer)card))
            return gd_fail(error, _("Two units have the card %s."), card);
        if (!check_values(game->rules, unit, error))
            return FALSE;
    }
    return TRUE;
}

gboolean gd_game_audit(GdGame *game, GError **error)
{
    if (!gd_state_check(game->state, error) || !check_units(game, error))
        return FALSE;
    if (!game->rules->family->audit || gd_state_is_draft(game->state))
        return TRUE;

    GdContext context = gd_game_context(game);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    game->rules->family->audit(probe);
    g_autofree char *cause = gd_text_render(gd_probe_outcome(probe)->message);
    return gd_is_running(probe) || gd_fail(error, "%s", cause);
}

gboolean gd_game_verify(GdGame *game, GError **error)
{
    return gd_store_verify(game->store, error) && gd_game_audit(game, error);
}
