/* The inside of a game, shared by the files that open it, change it and read its past. */
#pragma once

#include "audit.h"
#include "game.h"

/* What backup.c keeps of a game. */
typedef struct {
    gboolean in_background;
    GThread *thread; /* of the newest one begun; it joins the one before */
    int unfinished;  /* atomic */
    guint number;    /* of the newest one begun */
    GError *failure; /* atomic; until it is told */
} GdBackups;

struct GdGame {
    char *path;
    GdStore *store;
    GdToolkit toolkit;
    GdState *state;
    GdRules *rules;
    char *rules_xml; /* what `rules` was made from */
    GError *rules_problem;
    GPtrArray *retired_rules; /* outcomes and forms may still point into them */
    gint64 revision, head, redo;
    char *actor;
    GPtrArray *waiting; /* GdWaiting, oldest first */
    GError *fault;
    GdBackups backups;
    gboolean is_past; /* then the store is another game's */
};

/* Within a transaction: takes in what other programs have stored. TRUE if there was anything. */
gboolean gd_game_catch_up(GdGame *game);
/* Makes the rules again if the state's copy of them has changed. It fails only if there is none:
 * see gd_game_rules_problem(). */
gboolean gd_game_follow_rules(GdGame *game, GError **error);
/* Adds an entry for the state as it now stands, within a transaction. Returns its id. */
gint64 gd_game_journal_add(GdStore *store, const GdState *state, GdEntry entry,
                           const GArray *effects);
/* Adds a backup of the game's file, and drops the oldest. See gd_backup_take_failure(). */
void gd_backup_make(GdGame *game);
/* Waits for those being made in the background. */
void gd_backup_finish(GdGame *game);
