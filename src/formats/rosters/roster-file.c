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
    static const char *const names[] = {"csv", "xlsx", "ods", "battlescribe", "guidon"};
    return names[format];
}

void gd_remark(GPtrArray *remarks, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_ptr_array_add(remarks, g_strdup_vprintf(format, args));
    va_end(args);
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
