/* What rosters say of a thing besides its stats and states, in today's language. */
#pragma once

#include "cues.h"
#include "view.h"

/* A formula that the rules show, or the mark that a damage track has come down to. */
typedef struct {
    const char *id; /* of the formula, or of the track */
    const char *label;
    char *value;   /* NULL for a marker: a mark, or a condition that holds */
    GdValue plain; /* for programs */
    GdNews news;
    gboolean is_mark, is_secret;
} GdWorkedOut;

/* An array that owns its GdWorkedOuts, with nothing that the viewer may not know. */
GArray *gd_view_worked_out(const GdView *view, const GdThing *thing);
/* "Speed 4", or a marker's label. */
char *gd_worked_out_words(const GdWorkedOut *item);

/* The stats in which a figure differs from his unit's rank and file, "Wounds 1, Pistol"; or NULL.
 */
char *gd_figure_particulars(const GdRules *rules, const GdThing *figure);
/* Whether he has a name, or a role that the rules declare. */
gboolean gd_figure_is_notable(const GdRules *rules, const GdThing *figure);
/* His name, or else his role, or else "A man". */
char *gd_figure_calling(const GdRules *rules, const GdThing *figure);
