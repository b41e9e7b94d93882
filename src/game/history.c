/* Reading the journal, and the game as it once stood. */
#include "game-private.h"

/* Ends a reading, and hands on what was read unless it failed. */
static gpointer finish(GdGame *game, gpointer read, GDestroyNotify destroy, GError **error)
{
    if (gd_store_end(game->store, FALSE, error))
        return read;
    destroy(read);
    return NULL;
}

GPtrArray *gd_game_journal(GdGame *game, GdSpan span, GError **error)
{
    if (span.before == 0 || span.before > game->revision)
        span.before = game->revision + 1;
    gd_store_begin(game->store, FALSE);
    return finish(game, gd_store_entries(game->store, span), (GDestroyNotify)g_ptr_array_unref,
                  error);
}

GdEntry *gd_game_entry(GdGame *game, gint64 id, GError **error)
{
    gboolean possible = id >= 1 && id <= game->revision;
    GdSpan span = {
        .turn = GD_ANY_TURN, .after = possible ? id - 1 : 1, .before = possible ? id + 1 : 1};
    g_autoptr(GPtrArray) entries = gd_game_journal(game, span, error);
    if (entries && entries->len == 0)
        gd_fail(error, _("The log has no entry %d."), (int)CLAMP(id, 0, G_MAXINT));
    return entries && entries->len > 0 ? g_ptr_array_steal_index(entries, 0) : NULL;
}

GArray *gd_game_effects(GdGame *game, gint64 entry, GError **error)
{
    gd_store_begin(game->store, FALSE);
    return finish(game, gd_store_effects(game->store, entry), (GDestroyNotify)g_array_unref, error);
}

GHashTable *gd_game_touched_since(GdGame *game, gint64 entry, GHashTable *things, GError **error)
{
    gd_store_begin(game->store, FALSE);
    return finish(game, gd_store_touched(game->store, things, entry, game->revision),
                  (GDestroyNotify)g_hash_table_unref, error);
}

GArray *gd_game_turns(GdGame *game, GError **error)
{
    gd_store_begin(game->store, FALSE);
    return finish(game, gd_store_turns(game->store, game->revision, GD_PHASE_BETWEEN),
                  (GDestroyNotify)g_array_unref, error);
}

gboolean gd_game_rewind(GdGame *game, GdState *state, gint64 from, gint64 to, GError **error)
{
    g_autoptr(GError) broken = NULL;
    gd_store_begin(game->store, FALSE);
    gd_store_rewind(game->store, state, from, to);
    if (!gd_state_check(state, &broken))
        gd_store_mark_damaged(game->store, broken->message);
    return gd_store_end(game->store, FALSE, error);
}

GdGame *gd_game_past(GdGame *game, gint64 entry, GError **error)
{
    g_autoptr(GdGame) past = g_new0(GdGame, 1);
    past->is_past = TRUE;
    past->path = g_strdup(game->path);
    past->store = game->store;
    past->toolkit = game->toolkit;
    past->state = gd_state_copy(game->state);
    past->revision = past->head = CLAMP(entry, 1, game->revision);
    if (!gd_game_rewind(game, past->state, game->revision, past->revision, error) ||
        !gd_game_follow_rules(past, error))
        return NULL;
    return g_steal_pointer(&past);
}

gboolean gd_game_is_past(const GdGame *game)
{
    return game->is_past;
}

GdGame *gd_game_at_turn(GdGame *game, int battle, int turn, GError **error)
{
    g_autoptr(GArray) marks = gd_game_turns(game, error);
    if (!marks)
        return NULL;
    if (battle == 0)
        battle = MAX(gd_get_int(gd_state_game(game->state), FACT_BATTLE), 1);

    gboolean fought = FALSE;
    for (guint i = marks->len; i > 0; i--) {
        const GdTurnMark *mark = &g_array_index(marks, GdTurnMark, i - 1);
        fought |= mark->battle == battle;
        if (mark->battle != battle || (turn != GD_ANY_TURN && mark->turn != turn))
            continue;
        /* The turn in play also shows what has been undone since its last action. */
        return gd_game_past(
            game, mark->last_entry == game->head ? game->revision : mark->last_entry, error);
    }
    if (fought)
        gd_fail(error, _("There is no turn %d in this battle."), turn);
    else
        gd_fail(error, _("There is no battle %d in this game."), battle);
    return NULL;
}
