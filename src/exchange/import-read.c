/* Whether a text is a table or an order of battle. Either may hold commas and tabs, so it is read
 * both ways unless it has headings. */
#include "cell.h"
#include "import.h"
#include "patterns.h"
#include "planner.h"
#include "roster-reader.h"
#include "troop-words.h"

#define HEADER_BYTES 8192
/* Scores of gd_find_header(). */
#define ONE_HEADING 3
#define TWO_HEADINGS 4

static gboolean has_digits(const GdGrid *sheet, guint row)
{
    for (guint i = 0; i < gd_grid_row(sheet, row)->width; i++)
        if (strpbrk(gd_grid_cell(sheet, row, (int)i), "0123456789"))
            return TRUE;
    return FALSE;
}

static gboolean has_header(const GdRosterFile *table)
{
    const GdGrid *sheet = table->sheets->pdata[0];
    int score = 0, row = gd_find_header(NULL, sheet, &score);
    if (row < 0 || (score <= ONE_HEADING && has_digits(sheet, row)))
        return FALSE;
    if (score > TWO_HEADINGS)
        return TRUE;
    for (guint i = 0; i < gd_grid_row(sheet, row)->width; i++) {
        GdImportColumn column = gd_column_recognise(NULL, gd_grid_cell(sheet, row, (int)i));
        if (column.role == GD_ROLE_NAME || column.role == GD_ROLE_FIGURES)
            return TRUE;
    }
    return FALSE;
}

/* Of a text that cannot be read whole as a table, perhaps for a mistake further down. */
static gboolean begins_with_header(GBytes *bytes, const char *name, const GdTextHints *hints)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    char *start = g_memdup2(data, size = MIN(size, HEADER_BYTES));
    for (gsize i = 0; i < size; i++)
        if (start[i] == '"' || (i > 2 && (start[i] & 0x80)))
            start[i] = ' ';
    g_autoptr(GBytes) unquoted = g_bytes_new_take(start, size);
    g_autoptr(GdRosterFile) table = gd_roster_file_read(unquoted, name, hints, NULL);
    return !table || table->format != GD_ROSTER_TEXT || has_header(table);
}

typedef struct {
    guint commands, units, likely;
} Evidence;

static Evidence weigh_outline(const GdRosterFile *outline)
{
    enum { NAME, FIGURES, MEN, GUNS, POINTS };
    const GdGrid *sheet = outline->sheets->pdata[0];
    Evidence evidence = {0};
    for (guint row = 1; row < sheet->rows->len; row++) {
        GdRowKind kind = gd_grid_row(sheet, row)->shape.kind;
        const char *name = gd_grid_cell(sheet, row, NAME);
        gboolean numbered = FALSE;
        for (int i = FIGURES; i <= POINTS; i++)
            numbered = numbered || *gd_grid_cell(sheet, row, i);
        evidence.commands += kind == GD_ROW_COMMAND;
        evidence.units += kind == GD_ROW_UNIT;
        evidence.likely += kind == GD_ROW_UNIT && (numbered || gd_names_a_unit(name) ||
                                                   gd_matches("^\\d+(st|nd|rd|th|d|e) ", name));
    }
    return evidence;
}

static gboolean holds(GBytes *bytes, const char *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return g_strstr_len(data, (gssize)size, text) != NULL;
}

/* Cells with no known heading: under any title, every row has as many. */
static gboolean is_plain_table(const GdRosterFile *table, GBytes *bytes, Evidence outline)
{
    const GdGrid *sheet = table->sheets->pdata[0];
    guint first = 0;
    while (first + 1 < sheet->rows->len && gd_grid_row(sheet, first)->width < 2)
        first++;
    guint width = gd_grid_row(sheet, first)->typed;
    for (guint row = first; row < sheet->rows->len; row++)
        if (width < 2 || gd_grid_row(sheet, row)->typed != width)
            return FALSE;
    if (!has_digits(sheet, first))
        return !outline.commands || width > 2 || (first == 0 && !holds(bytes, ", "));
    gboolean has_number = FALSE;
    for (guint i = 0; i < width; i++)
        has_number = has_number || gd_cell_is_number(gd_grid_cell(sheet, first, (int)i));
    if (!has_number || outline.commands)
        return FALSE;
    return holds(bytes, "\t") || (width > 2 && !holds(bytes, ", "));
}

GdRosterFile *gd_import_read(GBytes *bytes, const char *name, const GdTextHints *hints,
                             GError **error)
{
    GdTextHints given = hints ? *hints : (GdTextHints){0};
    g_autoptr(GError) problem = NULL;
    if (given.layout != GD_LAYOUT_GUESS || given.separator)
        return gd_roster_file_read(bytes, name, &given, error);
    g_autoptr(GdRosterFile) table = gd_roster_file_read(bytes, name, &given, &problem);
    if (table && (table->format != GD_ROSTER_TEXT || has_header(table)))
        return g_steal_pointer(&table);
    if (!table && begins_with_header(bytes, name, &given)) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }

    given.layout = GD_LAYOUT_OUTLINE;
    g_autoptr(GdRosterFile) outline = gd_roster_file_read(bytes, name, &given, error);
    if (!outline)
        return NULL;
    Evidence evidence = weigh_outline(outline);
    if (evidence.units && (evidence.commands || 2 * evidence.likely >= evidence.units) &&
        !(table && is_plain_table(table, bytes, evidence)))
        return g_steal_pointer(&outline);
    /* Pasted names may hold commas. They are CSV only if that gives a known heading. */
    given.layout = GD_LAYOUT_TABLE;
    given.separator = given.pasted && !holds(bytes, "|") ? '\t' : '\0';
    return gd_roster_file_read(bytes, name, &given, error);
}
