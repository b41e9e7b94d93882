/* One entry of a game's journal. Entries are never deleted. */
#pragma once

#include "call.h"
#include "state.h"
#include "trace.h"

/* An actor is who makes a call: the GM at one of these, or a player, by his id. */
#define GD_ACTOR_WINDOW "gm:window"
#define GD_ACTOR_COMMAND_LINE "gm:command-line"

gboolean gd_actor_is_gm(const char *actor);

typedef enum {
    GD_ENTRY_IN_FORCE,
    GD_ENTRY_UNDONE,    /* and can be redone */
    GD_ENTRY_ABANDONED, /* undone, and play went another way */
    GD_ENTRY_REMARK,    /* says that another was undone or redone; changes nothing itself */
} GdEntryStanding;

typedef struct {
    gint64 id; /* 1 is the set-up, which has no effects and cannot be undone */
    GdEntryStanding standing;
    int battle, turn; /* as they were after the action; battles count from 1 */
    char *phase;
    char *call;       /* for gd_call_parse(), with the typed dice; NULL in a player's view */
    char *actor;      /* NULL if it was not recorded */
    gint64 amends;    /* the entry that it corrects, undoes or redoes, or 0 */
    GPtrArray *trace; /* GdLine */
} GdEntry;

GdEntry *gd_entry_new(void);
void gd_entry_free(GdEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdEntry, gd_entry_free)
gboolean gd_entry_is_undone(const GdEntry *entry);

/* An action that waits for its actor's dice, cards or answer. */
typedef struct {
    char *actor;
    GdCall *call;
} GdWaiting;

void gd_waiting_free(GdWaiting *waiting);

#define GD_ANY_TURN (-1)

/* Which entries to read. Zero means no limit, except for `turn`: start from GD_WHOLE_JOURNAL. */
typedef struct {
    int battle;
    int turn;
    gint64 after, before; /* ids, both left out */
    int newest;           /* only the last so many */
} GdSpan;

#define GD_WHOLE_JOURNAL ((GdSpan){.turn = GD_ANY_TURN})

/* Where a turn ends in the journal. */
typedef struct {
    int battle, turn;
    gint64 last_entry;
} GdTurnMark;
