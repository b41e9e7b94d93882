/* Loading and closing a game, and keeping it in step with its file. */
#include "game-private.h"
#include "load-rules.h"

void gd_game_free(GdGame *game)
{
    if (!game)
        return;
    gd_backup_finish(game);
    if (!game->is_past)
        gd_store_free(game->store);
    gd_state_free(game->state);
    gd_rules_free(game->rules);
    g_clear_pointer(&game->retired_rules, g_ptr_array_unref);
    g_clear_pointer(&game->waiting, g_ptr_array_unref);
    g_clear_error(&game->fault);
    g_clear_error(&game->backups.failure);
    g_free(game->actor);
    g_clear_error(&game->rules_problem);
    g_free(game->rules_xml);
    g_free(game->path);
    g_free(game);
}

gboolean gd_game_follow_rules(GdGame *game, GError **error)
{
    const char *xml = gd_get_text(gd_state_find(game->state, "rules"), FACT_XML);
    if (!xml)
        return gd_fail(error, _("its rules are missing"));
    if (g_strcmp0(xml, game->rules_xml) == 0)
        return TRUE;

    g_clear_error(&game->rules_problem);
    GdRules *rules = gd_load_stored_rules(xml, &game->rules_problem);
    if (rules) {
        for (GdToolkit tool = game->toolkit; tool && tool->procedures; tool++)
            gd_rules_add_tool(rules, tool);
    } else {
        rules = gd_load_declarations(xml);
    }
    if (!game->retired_rules)
        game->retired_rules = g_ptr_array_new_with_free_func((GDestroyNotify)gd_rules_free);
    g_ptr_array_add(game->retired_rules, game->rules);
    game->rules = rules;
    g_free(game->rules_xml);
    game->rules_xml = g_strdup(xml);
    return TRUE;
}

/* Changes the state that the game has, rather than replace it, so that its things stay valid. */
static void adopt_state(GdGame *game, GdState *loaded)
{
    if (!game->state) {
        game->state = loaded;
        return;
    }
    g_autoptr(GArray) changes = gd_state_difference(game->state, loaded);
    gd_effects_apply(changes, game->state);
    gd_state_free(loaded);
}

gboolean gd_game_catch_up(GdGame *game)
{
    GdStore *store = game->store;
    gint64 revision = gd_store_revision(store);
    if (gd_store_failed(store) || (game->state && revision == game->revision))
        return FALSE;

    g_autoptr(GError) error = NULL;
    g_autoptr(GdState) loaded = gd_store_load(store);
    g_autoptr(GPtrArray) waiting = gd_store_waiting(store);
    gint64 head = gd_store_head(store);
    gint64 redo = gd_store_next_undone(store, head);
    if (!gd_state_check(loaded, &error))
        gd_store_mark_damaged(store, error->message);
    if (head == 0)
        gd_store_mark_damaged(store, _("part of its journal is missing"));
    if (gd_store_failed(store))
        return FALSE;

    adopt_state(game, g_steal_pointer(&loaded));
    if (!gd_game_follow_rules(game, &error))
        gd_store_mark_damaged(store, error->message);
    game->revision = revision;
    game->head = head;
    game->redo = redo;
    g_clear_pointer(&game->waiting, g_ptr_array_unref);
    game->waiting = g_steal_pointer(&waiting);
    return TRUE;
}

gboolean gd_game_refresh(GdGame *game, GError **error)
{
    if (game->is_past)
        return FALSE;
    gd_store_begin(game->store, FALSE);
    gboolean changed = gd_game_catch_up(game);
    return gd_store_end(game->store, FALSE, error) && changed;
}

GdGame *gd_game_load(GdStore *store, const char *path, GdToolkit toolkit, GError **error)
{
    if (!store)
        return NULL;
    g_autoptr(GdGame) game = g_new0(GdGame, 1);
    game->store = store;
    game->toolkit = toolkit;
    game->path = g_strdup(path);
    game->actor = g_strdup(GD_ACTOR_WINDOW);
    return gd_game_refresh(game, error) ? g_steal_pointer(&game) : NULL;
}

GdStore *gd_store_for_state(const GdState *state, GPtrArray *trace)
{
    g_autoptr(GdState) nothing = gd_state_new();
    g_autoptr(GArray) facts = gd_state_difference(nothing, state);
    GdStore *store = gd_store_new();
    gd_store_begin(store, TRUE);
    gd_store_put_facts(store, facts);
    gd_game_journal_add(store, state, (GdEntry){.call = "new", .trace = trace}, NULL);
    gd_store_end(store, TRUE, NULL); /* a failure shows when the store is loaded */
    return store;
}

const char *gd_game_path(const GdGame *game)
{
    return game->path;
}

gboolean gd_game_is_read_only(const GdGame *game)
{
    return game->is_past || game->rules_problem || gd_store_is_read_only(game->store);
}

const GdRules *gd_game_rules(const GdGame *game)
{
    return game->rules;
}

const GError *gd_game_rules_problem(const GdGame *game)
{
    return game->rules_problem;
}

GdState *gd_game_state(const GdGame *game)
{
    return game->state;
}

GdContext gd_game_context(GdGame *game)
{
    return (GdContext){.rules = game->rules, .state = game->state, .host = game};
}

gint64 gd_game_revision(const GdGame *game)
{
    return game->revision;
}

gint64 gd_game_undo_entry(const GdGame *game)
{
    return game->head > 1 && !game->is_past ? game->head : 0;
}

gint64 gd_game_redo_entry(const GdGame *game)
{
    return game->redo;
}

void gd_game_set_actor(GdGame *game, const char *actor)
{
    g_return_if_fail(actor != NULL);
    char *copy = g_strdup(actor);
    g_free(game->actor);
    game->actor = copy;
}

const GdCall *gd_game_pending(const GdGame *game)
{
    return gd_game_waiting_for(game, game->actor);
}

const GdCall *gd_game_waiting_for(const GdGame *game, const char *actor)
{
    GD_EACH (GdWaiting, waiting, game->waiting) {
        if (g_strcmp0(waiting->actor, actor) == 0)
            return waiting->call;
    }
    return NULL;
}

const GdWaiting *gd_game_newest_waiting(const GdGame *game)
{
    if (!game->waiting || game->waiting->len == 0)
        return NULL;
    return game->waiting->pdata[game->waiting->len - 1];
}

gboolean gd_game_is_replaced(const GdGame *game)
{
    return gd_store_is_replaced(game->store);
}

gboolean gd_game_is_outdated(const GdGame *game)
{
    return gd_store_is_outdated(game->store) && !game->rules_problem;
}

const GError *gd_game_fault(const GdGame *game)
{
    return game->fault;
}
