/* Reading a roster of any kind. The kind is told from the content, never from the name. */
#pragma once

#include "grid.h"
#include "node.h"

typedef enum {
    GD_ROSTER_TEXT, /* CSV or TSV */
    GD_ROSTER_XLSX,
    GD_ROSTER_ODS,
    GD_ROSTER_BATTLESCRIBE,
    GD_ROSTER_GUIDON, /* an army or a scenario */
} GdRosterFormat;

/* What to use for CSV and TSV in place of a guess. */
typedef struct {
    const char *encoding; /* or NULL */
    char separator;       /* or 0 */
} GdTextHints;

typedef struct {
    char *name; /* for messages */
    GdRosterFormat format;
    GPtrArray *sheets;  /* GdGrid; at least one has rows, unless there is a document */
    GdNode *document;   /* of GD_ROSTER_GUIDON */
    GPtrArray *remarks; /* what was guessed or left out, in today's language */
    gboolean legacy;    /* text that is not Unicode, whose encoding may be wrong */
    GdGridUse use;
} GdRosterFile;

void gd_roster_file_free(GdRosterFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdRosterFile, gd_roster_file_free)

#define GD_MAX_SHEETS 100

/* A new last sheet, or NULL past the limit. */
GdGrid *gd_roster_file_add_sheet(GdRosterFile *file, const char *name, GError **error);

/* "csv", "xlsx", "ods", "battlescribe" or "guidon". */
const char *gd_roster_format_name(GdRosterFormat format);

/* Adds a line to a list of remarks from an already translated format. */
void gd_remark(GPtrArray *remarks, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first few of some strings, with commas between. */
char *gd_remark_list(const GPtrArray *items);

/* CSV as spreadsheets expect it: UTF-8 with a byte order mark, commas and CR LF. */
GBytes *gd_grid_to_csv(const GdGrid *grid);
