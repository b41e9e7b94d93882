/* The sheets that Guidon prints, and how to ask for one. */
#pragma once

#include "document.h"
#include "paper.h"
#include "view.h"

typedef enum { GD_LABELS_ALL, GD_LABELS_NUMBERS, GD_LABELS_MORALE } GdLabelChoice;

/* Start from gd_sheet_job(). Strings are borrowed. */
typedef struct {
    const char *sheet;
    const char *viewer; /* as for gd_view_new() */
    gboolean each;      /* a copy for each player instead, with only what he may know */
    int battle;         /* 0 is the newest */
    int turn;           /* as things stood at its end; GD_ANY_TURN is now, and the whole log */
    int from_turn;      /* the log starts here; GD_ANY_TURN is `turn` alone */
    gboolean brief;     /* the log without the arithmetic */
    gboolean given;     /* the orders given, not slips */
    const char *unit;   /* only this unit, as typed; or NULL */
    GdLabelChoice labels;
    gboolean stickers; /* labels go on `setup.labels`, not in a list to cut up */
    GdPageSetup setup;
} GdSheetJob;

/* The choices of a job that mean something to a sheet, beyond viewer, battle, turn and paper. */
typedef enum {
    GD_TAKES_SPAN = 1 << 0, /* from_turn and brief */
    GD_TAKES_GIVEN = 1 << 1,
    GD_TAKES_LABELS = 1 << 2,
    GD_TAKES_UNIT = 1 << 3,
    GD_TAKES_WEB = 1 << 4, /* also saves as HTML and Markdown */
} GdTakes;

typedef struct {
    const char *id, *label, *help;
    GdTakes takes;
    /* Adds blocks under the section's title. The view is of the job's battle and turn. */
    gboolean (*write)(GdSection *section, const GdView *view, const GdSheetJob *job,
                      GError **error);
} GdSheet;

/* Ends with a NULL id. */
extern const GdSheet gd_campaign_sheets[];

/* Every GdSheet, the event pack last. Unref the array. */
GPtrArray *gd_sheets_all(void);
const GdSheet *gd_sheet_find(const char *id, GError **error);

/* For the GM, as things stand now, on the locale's paper. */
GdSheetJob gd_sheet_job(const char *sheet);
GdDocument *gd_sheet_compose(GdGame *game, const GdSheetJob *job, GError **error);

typedef enum { GD_FORMAT_PDF, GD_FORMAT_HTML, GD_FORMAT_MARKDOWN } GdSheetFormat;

/* All or nothing. `warning` gets gd_pages_warning(). */
gboolean gd_sheet_save(GdGame *game, const GdSheetJob *job, const char *path, char **warning,
                       GError **error);

/* Each side's able figures at the start of the view's battle and at the end of each turn. */
GdPlot *gd_strength_by_turn(const GdView *view, GError **error);
/* The able figures of the units at or under a thing that take part in the battle. */
gint64 gd_strength_of(const GdThing *thing);
