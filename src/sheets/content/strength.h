/* How strong each side was as the battle went on. */
#pragma once

#include "plot.h"
#include "view.h"

typedef struct {
    gint64 on_table; /* able figures, without those that have yet to arrive */
    gint64 lost;
    int score;
} GdSideTotals;

/* How things stood at one moment, counted in what the viewer may know of it. */
typedef struct {
    int turn;            /* GD_ANY_TURN for the start of the battle */
    GdSideTotals *sides; /* in the order of the view's */
    GHashTable *losses;  /* private */
} GdTurnEnd;

/* The start of the view's battle, then the end of each turn. Unref the array. */
GPtrArray *gd_turn_ends(const GdView *view, GError **error);
/* What a unit had lost by then. */
int gd_turn_end_losses(const GdTurnEnd *end, const GdThing *unit);
/* Each side's figures on the table, and its score, at those moments. */
GdPlot *gd_strength_by_turn(const GdView *view, const GPtrArray *turn_ends);
GdPlot *gd_score_by_turn(const GdView *view, const GPtrArray *turn_ends);

/* The able figures of the units at or under a thing that take part in the battle. */
gint64 gd_strength_of(const GdThing *thing);

/* The entry that began the view's battle; 0 with an error. */
gint64 gd_battle_first_entry(const GdView *view, GError **error);
