/* The one audience filter. Screens, JSON and sheets read a game through a view. */
#pragma once

#include "game.h"

/* The viewer who knows only what all may know. */
#define GD_VIEWER_PUBLIC "all"

/* Read only, and good until the game changes. The GM's view costs nothing; others copy. */
typedef struct {
    GdGame *game;
    const GdRules *rules;
    GdState *state; /* without what the viewer may not know */
    gboolean is_gm;
    GdThing *viewer; /* the side or player in `state`; NULL for the GM and the public */
} GdView;

/* `viewer` is NULL or "gm", GD_VIEWER_PUBLIC, or the id or name of a side or a player. */
GdView *gd_view_new(GdGame *game, const char *viewer, GError **error);
void gd_view_free(GdView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdView, gd_view_free)

/* "Game master", "Everyone" or a name, in today's language. */
char *gd_view_name(const GdView *view);
gboolean gd_view_hears(const GdView *view, const char *audience);
/* A new copy of another state of the game, such as an earlier one, with only what he may know. */
GdState *gd_view_filter(const GdView *view, const GdState *state);
/* A new trace with the lines that the viewer may read. */
GPtrArray *gd_view_trace(const GdView *view, const GPtrArray *trace);
/* As gd_game_journal(), without the lines he may not read or the entries that leaves empty. */
GPtrArray *gd_view_log(const GdView *view, GdSpan span, GError **error);
GdStatus *gd_view_status(const GdView *view);
/* That of a command or a side, as far as the viewer can tell. FALSE if it has none. */
gboolean gd_view_break_point(const GdView *view, const GdThing *thing, GdBreakPoint *point);
/* The same in today's language, to follow its label: "2 (1 lost)"; or NULL. */
char *gd_view_break_point_words(const GdView *view, const GdThing *thing);
/* The family's GdCharts, as the rules in force have them. */
GPtrArray *gd_view_reference(const GdView *view);
/* For probes and odds on what the viewer knows. */
GdContext gd_view_context(const GdView *view);
