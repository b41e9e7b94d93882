#include "roster-file.h"

#include "cell.h"

#define MOST_LISTED 8
#define MOST_LISTED_CHARACTERS 60

void gd_roster_file_free(GdRosterFile *file)
{
    g_free(file->name);
    g_ptr_array_unref(file->sheets);
    g_clear_pointer(&file->document, gd_node_free);
    g_ptr_array_unref(file->remarks);
    g_free(file);
}

const char *gd_roster_format_name(GdRosterFormat format)
{
    static const char *const names[] = {"csv",    "xlsx",    "ods",        "battlescribe",
                                        "guidon", "outline", "army-forge", "megamek"};
    return names[format];
}

void gd_remark(GPtrArray *remarks, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_ptr_array_add(remarks, g_strdup_vprintf(format, args));
    va_end(args);
}

void gd_remark_on_points(GdRosterFile *file, double found, double stated)
{
    if (stated <= 0)
        return;
    if (ABS(found - stated) < 0.5)
        gd_remark(file->remarks, _("The points add up to the list's own total of %.0f."), stated);
    else
        gd_remark(file->remarks, _("The units cost %.0f points, but the list's own total is %.0f."),
                  found, stated);
}

void gd_remark_on_hidden_rows(GdRosterFile *file, const GdGrid *sheet, guint count)
{
    if (count)
        gd_remark(file->remarks,
                  ngettext("Read %u hidden row of the sheet “%s” with the rest.",
                           "Read %u hidden rows of the sheet “%s” with the rest.", count),
                  count, sheet->name);
}

char *gd_remark_list(const GPtrArray *items)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(items->len, MOST_LISTED); i++) {
        g_autofree char *item = g_utf8_substring(
            items->pdata[i], 0, MIN(g_utf8_strlen(items->pdata[i], -1), MOST_LISTED_CHARACTERS));
        g_string_append_printf(list, "%s%s", i ? ", " : "", item);
    }
    if (items->len > MOST_LISTED)
        g_string_append_printf(list, " (+%u)", items->len - MOST_LISTED);
    return g_string_free(list, FALSE);
}

GdGrid *gd_roster_file_add_sheet(GdRosterFile *file, const char *name, GError **error)
{
    if (file->sheets->len == GD_MAX_SHEETS) {
        gd_fail(error, _("This is over the limit of %d sheets."), GD_MAX_SHEETS);
        return NULL;
    }
    g_autofree char *tidy = name ? gd_cell_tidy(name) : NULL;
    GdGrid *grid = gd_grid_new(tidy, &file->use);
    g_ptr_array_add(file->sheets, grid);
    return grid;
}

GdGrid *gd_roster_file_add_list(GdRosterFile *file, const GdListColumn *columns, guint count)
{
    g_return_val_if_fail(file->sheets->len == 0, NULL);
    GdGrid *grid = gd_roster_file_add_sheet(file, NULL, NULL);
    grid->parts = g_array_new(FALSE, FALSE, sizeof(GdListPart));
    for (guint i = 0; i < count; i++) {
        g_array_append_vals(grid->parts, &columns[i].part, 1);
        gd_grid_put(grid, i, columns[i].heading, NULL);
    }
    gd_grid_end_row(grid, 0, 1, NULL);
    return grid;
}
