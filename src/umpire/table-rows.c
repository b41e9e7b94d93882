#include "table-rows.h"

#define MAX_ROWS 1000

static void row_clear(gpointer data)
{
    g_free(((GdTableRow *)data)->words);
}

/* Percentile dice show 100 as 00. */
static int read_number(const char *digits)
{
    return g_str_equal(digits, "00") ? 100 : (int)g_ascii_strtoll(digits, NULL, 10);
}

static gboolean read_numbered(const char *line, GdTableRow *row)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(-?[0-9]{1,6})(?:\\s*(\\+)|\\s*[-–]\\s*(-?[0-9]{1,6})|)(?:\\s*[:.)=]\\s*|\\s+)(.+)$",
        line, G_REGEX_DOTALL, 0);
    if (g_strv_length(parts) < 5)
        return FALSE;
    row->low = row->high = read_number(parts[1]);
    if (*parts[2])
        row->high = GD_NO_UPPER_LIMIT;
    else if (*parts[3])
        row->high = read_number(parts[3]);
    row->words = g_strdup(parts[4]);
    return TRUE;
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return ((const GdTableRow *)a)->low - ((const GdTableRow *)b)->low;
}

static gboolean check_rows(const GArray *rows, GError **error)
{
    if (rows->len == 0 || rows->len > MAX_ROWS)
        return gd_fail(error, _("A table has 1 to %d rows."), MAX_ROWS);
    for (guint i = 0; i < rows->len; i++) {
        const GdTableRow *row = &g_array_index(rows, GdTableRow, i);
        if (row->high < row->low)
            return gd_fail(error, _("The numbers of the row “%s” run backwards."), row->words);
        if (i > 0 && row->low <= row[-1].high)
            return gd_fail(error, _("A roll of %d would give both “%s” and “%s”."), row->low,
                           row[-1].words, row->words);
    }
    return TRUE;
}

GArray *gd_table_rows_parse(const char *typed, gboolean *counted, GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(GdTableRow));
    g_array_set_clear_func(rows, row_clear);
    g_auto(GStrv) lines = g_strsplit(typed, strchr(typed, '\n') ? "\n" : ";", -1);
    /* The first row decides, so that a later one may begin "2 units get lost". */
    gboolean numbered = TRUE;
    for (char **line = lines; *line && rows->len <= MAX_ROWS; line++) {
        if (!*g_strstrip(*line))
            continue;
        GdTableRow row = {(int)rows->len + 1, (int)rows->len + 1, NULL};
        if (!numbered || !read_numbered(*line, &row)) {
            if (numbered && rows->len > 0) {
                gd_fail(error, _("The row “%s” needs its number, as the first row has one."),
                        *line);
                return NULL;
            }
            numbered = FALSE;
            row.words = g_strdup(*line);
        }
        g_array_append_val(rows, row);
    }
    if (counted)
        *counted = !numbered;
    g_array_sort(rows, compare_rows);
    return check_rows(rows, error) ? g_steal_pointer(&rows) : NULL;
}

char *gd_table_row_range(const GdTableRow *row)
{
    if (row->high == GD_NO_UPPER_LIMIT)
        return g_strdup_printf("%d+", row->low);
    if (row->high == row->low)
        return g_strdup_printf("%d", row->low);
    return g_strdup_printf("%d-%d", row->low, row->high);
}

char *gd_table_rows_spell(const GArray *rows)
{
    GString *typed = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        const GdTableRow *row = &g_array_index(rows, GdTableRow, i);
        g_autofree char *range = gd_table_row_range(row);
        g_string_append_printf(typed, "%s: %s\n", range, row->words);
    }
    return g_string_free(typed, FALSE);
}

char *gd_table_rows_dice(const GArray *rows)
{
    static const struct {
        int low, high;
        const char *dice;
    } usual[] = {{1, 6, "D6"},   {1, 10, "D10"}, {1, 20, "D20"}, {1, 100, "D100"},
                 {2, 12, "2D6"}, {3, 18, "3D6"}, {11, 66, "D66"}};
    const GdTableRow *last = &g_array_index(rows, GdTableRow, rows->len - 1);
    int low = g_array_index(rows, GdTableRow, 0).low;
    gboolean open = last->high == GD_NO_UPPER_LIMIT;
    for (guint i = 0; i < G_N_ELEMENTS(usual); i++) {
        if (low == usual[i].low &&
            (open ? last->low <= usual[i].high : last->high == usual[i].high))
            return g_strdup(usual[i].dice);
    }
    /* D66 would be tens and units. */
    gboolean one_die = low == 1 && last->high > 1 && last->high <= GD_MAX_SIDES && last->high != 66;
    return one_die ? g_strdup_printf("D%d", last->high) : NULL;
}
