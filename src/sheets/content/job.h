/* What a sheet is, and what may be asked of one. */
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
