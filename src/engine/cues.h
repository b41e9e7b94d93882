/* What rules tell a front end besides their results, so that it can offer the right things to
 * click and a sheet can explain them. Whatever comes from a probe lasts as long as the probe. */
#pragma once

#include "run.h"

/* A stretch of a distance input within which the rules make no difference. */
typedef struct {
    int from, to;      /* in hundredths, both included; the last `to` may be G_MAXINT */
    const char *label; /* text: "up to 15″" */
    const char *note;  /* text: "short range"; or NULL */
    const char *typed; /* what to give the input for this band */
} GdBand;

/* GdBands, nearest first, for the inputs given so far. Empty if the distance must be typed. */
const GArray *gd_probe_bands(GdRun *probe, const GdInput *input);
/* For the `bands` hook: the band that follows the last, up to `to`. One that would be empty is
 * left out. */
void gd_band_add(GdRun *run, GArray *bands, int to, const char *note);
/* The same for a band that begins at `from`, after distances that the rules do not allow. */
void gd_band_add_from(GdRun *run, GArray *bands, int from, int to, const char *note);

/* What the GM should know of an input's present value before he goes on: a text, or NULL. */
const char *gd_probe_remark(GdRun *probe, const GdInput *input);

typedef enum { GD_NEWS_NEITHER, GD_NEWS_GOOD, GD_NEWS_BAD } GdNews;

/* What it means for a unit to be in a state. */
GdNews gd_field_news(const GdField *field);
/* Whether a state is the unit's normal condition, as Mounted is for cavalry: the state's default
 * or the unit's type gives it. A roster then marks only a unit that is not wholly in it. */
gboolean gd_field_is_usual(const GdRules *rules, const GdField *field, const GdThing *unit);
/* What to call a unit that is not in a state, in today's language: "On foot", "Not Formed". */
char *gd_field_opposite(const GdField *field);

/* Keeps how far a unit may move, a text, as its FACT_MOVE until the phase ends. */
void gd_keep_move(GdRun *run, GdThing *unit, const char *distance);

/* How to play one action without the program. The three are texts; any may be NULL. */
typedef struct {
    const GdProcedure *procedure;
    const char *dice, *modifiers, *results;
} GdHowTo;

/* GdHowTos from the numbers and options in force, for the actions that the rules explain. */
const GArray *gd_probe_how_to(GdRun *probe);
/* For GdFamily.how_to. Does nothing if the rules have no such procedure. */
void gd_how_to_add(GdRun *run, GArray *list, const char *procedure, const char *dice,
                   const char *modifiers, const char *results);

/* Says that a chart's last row is only for the sides of these units, such as those who carry its
 * weapon. With no units it is for nobody. */
void gd_chart_row_is_for(GdChart *chart, const GPtrArray *units);
/* Whether a side has any use for a row; with a NULL side, whether anybody has. Row 0, the
 * headings, is for all. */
gboolean gd_chart_row_concerns(const GdChart *chart, guint row, const GdThing *side);
/* The same for any row below the headings. */
gboolean gd_chart_concerns(const GdChart *chart, const GdThing *side);
