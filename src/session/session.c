#include "session.h"

#include "backup.h"
#include "players.h"

#define POLL_MILLISECONDS 300

struct _GdSession {
    GObject parent;
    GdGame *game;
    char *host;
    gint64 revision; /* of the game, when "changed" was last emitted */
    guint poll;
    gboolean player_acted;
    guint trouble; /* the signal that told of the file's present trouble, or 0 */
};

G_DEFINE_FINAL_TYPE(GdSession, gd_session, G_TYPE_OBJECT)

enum { CHANGED, FAULT, REPLACED, NOTICE, N_SIGNALS };
static guint signals[N_SIGNALS];

GdSession *gd_session_new(GdGame *game, const char *host)
{
    g_return_val_if_fail(game && host && gd_actor_is_gm(host), NULL);
    GdSession *self = g_object_new(GD_TYPE_SESSION, NULL);
    self->game = game;
    self->host = g_strdup(host);
    self->revision = gd_game_revision(game);
    gd_game_set_actor(game, host);
    return self;
}

GdGame *gd_session_game(GdSession *self)
{
    return self->game;
}

GdView *gd_session_snapshot(GdSession *self, const char *viewer, GError **error)
{
    return gd_view_new(self->game, viewer, error);
}

const GdCall *gd_session_waiting(GdSession *self, const char *actor)
{
    return gd_game_waiting_for(self->game, actor);
}

/* NULL if the rules are among them, since then anything may look different. */
static GHashTable *things_changed_by(const GdOutcome *outcome)
{
    g_autoptr(GHashTable) things = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < outcome->effects->len; i++)
        g_hash_table_add(things, g_array_index(outcome->effects, GdEffect, i).thing);
    return g_hash_table_contains(things, "rules") ? NULL : g_steal_pointer(&things);
}

/* `outcome` is NULL unless it is all that has happened. */
static void announce(GdSession *self, const GdOutcome *outcome)
{
    g_autoptr(GHashTable) things = outcome ? things_changed_by(outcome) : NULL;
    self->revision = gd_game_revision(self->game);
    g_signal_emit(self, signals[CHANGED], 0, things, outcome);
}

static guint signal_for_trouble(GdSession *self)
{
    return signals[gd_game_is_replaced(self->game) ? REPLACED : FAULT];
}

static void tell_trouble(GdSession *self, const GError *error)
{
    self->trouble = signal_for_trouble(self);
    g_signal_emit(self, self->trouble, 0, error->message);
}

/* `is_action` is FALSE for an undo or a redo. */
static void tell(GdSession *self, const GdOutcome *outcome, gboolean is_action)
{
    gint64 entries = gd_game_revision(self->game) - self->revision;
    if (entries == 1 && is_action && outcome->verdict == GD_DONE && outcome->call)
        announce(self, outcome);
    else if (entries != 0)
        announce(self, NULL);
    if (outcome->verdict == GD_REFUSED && gd_game_fault(self->game))
        tell_trouble(self, gd_game_fault(self->game));
}

void gd_session_notice(GdSession *self, const GdOutcome *outcome)
{
    if (outcome)
        tell(self, outcome, TRUE);
    else
        announce(self, NULL);
}

static GdOutcome *commit(GdSession *self, const char *actor, const char *owner, const GdCall *call)
{
    gd_game_set_actor(self->game, actor);
    GdOutcome *outcome = gd_game_finish(self->game, owner, call);
    gd_game_set_actor(self->game, self->host);
    self->player_acted = !gd_actor_is_gm(actor);
    tell(self, outcome, TRUE);
    self->player_acted = FALSE;
    return outcome;
}

gboolean gd_session_player_acted(GdSession *self)
{
    return self->player_acted;
}

GdOutcome *gd_session_grant(GdSession *self, const char *player, const GdCall *call)
{
    g_return_val_if_fail(player && call && !gd_actor_is_gm(player), NULL);
    g_autoptr(GdOutcome) tried = gd_game_try(self->game, call);
    if (tried->verdict != GD_DONE)
        return g_steal_pointer(&tried);
    return commit(self, player, player, call);
}

/* The real state is not touched until the call has gone through on what the player knows. */
static GdOutcome *submit_for_player(GdSession *self, const char *player, const GdCall *call)
{
    gd_session_refresh(self);
    g_autoptr(GdOutcome) tried = gd_player_try(self->game, player, call);
    if (tried->verdict != GD_DONE)
        return g_steal_pointer(&tried);
    g_autoptr(GdOutcome) outcome = commit(self, player, player, tried->call);
    return gd_player_outcome(self->game, player, outcome);
}

GdOutcome *gd_session_submit(GdSession *self, const char *actor, const GdCall *call)
{
    g_return_val_if_fail(actor && call, NULL);
    if (gd_actor_is_gm(actor))
        return commit(self, actor, actor, call);
    return submit_for_player(self, actor, call);
}

GdOutcome *gd_session_finish(GdSession *self, const char *actor, const char *owner,
                             const GdCall *call)
{
    g_return_val_if_fail(actor && owner && call, NULL);
    if (!gd_actor_is_gm(actor))
        return gd_player_refusal();
    return commit(self, actor, owner, call);
}

static GdOutcome *step_history(GdSession *self, const char *actor, GdOutcome *(*step)(GdGame *game))
{
    g_return_val_if_fail(actor != NULL, NULL);
    if (!gd_actor_is_gm(actor))
        return gd_player_refusal();
    gd_game_set_actor(self->game, actor);
    GdOutcome *outcome = step(self->game);
    gd_game_set_actor(self->game, self->host);
    tell(self, outcome, FALSE);
    return outcome;
}

GdOutcome *gd_session_undo(GdSession *self, const char *actor)
{
    return step_history(self, actor, gd_game_undo);
}

GdOutcome *gd_session_redo(GdSession *self, const char *actor)
{
    return step_history(self, actor, gd_game_redo);
}

GdOutcome *gd_session_reroll(GdSession *self, const char *actor)
{
    return step_history(self, actor, gd_game_reroll);
}

void gd_session_cancel(GdSession *self, const char *actor)
{
    g_return_if_fail(actor != NULL);
    if (gd_game_is_read_only(self->game))
        return;
    g_autoptr(GError) error = NULL;
    gd_game_set_actor(self->game, actor);
    gd_game_cancel_pending(self->game, &error);
    gd_game_set_actor(self->game, self->host);
    if (gd_game_revision(self->game) != self->revision)
        announce(self, NULL);
    if (error)
        tell_trouble(self, error);
}

void gd_session_refresh(GdSession *self)
{
    g_autoptr(GError) error = NULL;
    if (gd_game_refresh(self->game, &error) || gd_game_revision(self->game) != self->revision)
        announce(self, NULL);
    if (!error)
        self->trouble = 0;
    else if (self->trouble != signal_for_trouble(self))
        tell_trouble(self, error);

    g_autoptr(GError) not_copied = gd_backup_take_failure(self->game);
    if (not_copied)
        g_signal_emit(self, signals[NOTICE], 0, not_copied->message);
}

static gboolean poll_file(gpointer data)
{
    g_autoptr(GdSession) self = g_object_ref(data); /* a handler may close it */
    gd_session_refresh(self);
    return G_SOURCE_CONTINUE;
}

void gd_session_follow(GdSession *self)
{
    g_return_if_fail(self->poll == 0);
    gd_backup_in_background(self->game);
    self->poll = g_timeout_add(POLL_MILLISECONDS, poll_file, self);
}

static void gd_session_finalize(GObject *object)
{
    GdSession *self = GD_SESSION(object);
    g_clear_handle_id(&self->poll, g_source_remove);
    gd_game_free(self->game);
    g_free(self->host);
    G_OBJECT_CLASS(gd_session_parent_class)->finalize(object);
}

static guint add_message_signal(const char *name)
{
    return g_signal_new(name, GD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        1, G_TYPE_STRING);
}

static void gd_session_class_init(GdSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_session_finalize;
    signals[CHANGED] = g_signal_new("changed", GD_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    signals[FAULT] = add_message_signal("fault");
    signals[REPLACED] = add_message_signal("replaced");
    signals[NOTICE] = add_message_signal("notice");
}

static void gd_session_init(GdSession *self)
{
}
