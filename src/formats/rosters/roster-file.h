/* Reading a roster of any kind. The kind is told from the content, never from the name. */
#pragma once

#include "grid.h"
#include "node.h"

typedef enum {
    GD_ROSTER_TEXT, /* CSV, TSV or a table drawn with bars */
    GD_ROSTER_XLSX,
    GD_ROSTER_ODS,
    GD_ROSTER_BATTLESCRIBE,
    GD_ROSTER_GUIDON,  /* an army or a scenario */
    GD_ROSTER_OUTLINE, /* an order of battle as text */
    GD_ROSTER_ARMY_FORGE,
    GD_ROSTER_MEGAMEK,
} GdRosterFormat;

typedef enum { GD_LAYOUT_GUESS, GD_LAYOUT_TABLE, GD_LAYOUT_OUTLINE } GdTextLayout;

/* What to use for text in place of a guess. */
typedef struct {
    const char *encoding; /* or NULL */
    char separator;       /* or 0 */
    GdTextLayout layout;
    gboolean pasted; /* so a comma is more likely part of a name */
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

typedef struct {
    const char *heading; /* untranslated */
    GdListPart part;
} GdListColumn;

/* The file's only sheet, with its headings in row 0. */
GdGrid *gd_roster_file_add_list(GdRosterFile *file, const GdListColumn *columns, guint count);

/* Such as "csv" or "battlescribe". */
const char *gd_roster_format_name(GdRosterFormat format);

/* Adds a line to a list of remarks from an already translated format. */
void gd_remark(GPtrArray *remarks, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Says whether the units' points add up to the total that a list states, if it states one. */
void gd_remark_on_points(GdRosterFile *file, double found, double stated);
void gd_remark_on_hidden_rows(GdRosterFile *file, const GdGrid *sheet, guint count);
/* The first few of some strings, with commas between. */
char *gd_remark_list(const GPtrArray *items);

/* CSV as spreadsheets expect it: UTF-8 with a byte order mark, commas and CR LF. */
GBytes *gd_grid_to_csv(const GdGrid *grid);
