/* A campaign's history, read from the journal on demand. The state does not hold it. */
#pragma once

#include "tallies.h"

typedef struct {
    int number, turns;
    char *title, *date, *verdict; /* texts */
    char *winner;                 /* a side's id, or NULL */
    gboolean over;
    gboolean corrected;  /* its tallies differ from how it ended */
    GHashTable *tallies; /* GdTally by id */
} GdBattle;

typedef enum { GD_DEED_EVENT, GD_DEED_HONOUR, GD_DEED_JOURNAL } GdDeedKind;

/* A line of a service record or of the GM's journal. */
typedef struct {
    GdDeedKind kind;
    gint64 entry;
    int battle; /* in or after it */
    char *thing, *text;
} GdDeed;

typedef struct {
    GPtrArray *battles; /* GdBattle, oldest first */
    GPtrArray *journal; /* GdDeed: those that the viewer may read */
    GHashTable *deeds;  /* private */
    GHashTable *corrections;
} GdChronicle;

GdChronicle *gd_chronicle_read(const GdView *view, GError **error);
void gd_chronicle_free(GdChronicle *chronicle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdChronicle, gd_chronicle_free)

/* NULL if there is none. */
const GdBattle *gd_chronicle_battle(const GdChronicle *chronicle, int number);
/* A thing's GdDeeds, oldest first. Never NULL. */
const GPtrArray *gd_chronicle_deeds(const GdChronicle *chronicle, const GdThing *thing);
/* The entry that reversed or amended this one, or 0. */
gint64 gd_chronicle_correction(const GdChronicle *chronicle, gint64 entry);

/* Never NULL: all zero for a thing that had no part. */
const GdTally *gd_battle_tally(const GdBattle *battle, const GdThing *thing);
/* "Nez Perce won", "Undecided" or "Being fought", in today's language. */
char *gd_battle_result(const GdBattle *battle, const GdState *state);

/* Units and named figures, absent ones too, in roster order. Unref the array. */
GPtrArray *gd_service_subjects(const GdThing *within);
/* The side, unit or named figure that was typed. */
GdThing *gd_service_resolve(const GdState *state, const char *typed, GError **error);

/* The entries in force after `entry` that changed the same units or figures: an array that owns
 * its GdEntries, with every secret. */
GPtrArray *gd_correction_later(GdGame *game, gint64 entry, GError **error);
/* An entry's first line, as a text. */
const char *gd_entry_headline(const GdEntry *entry);
