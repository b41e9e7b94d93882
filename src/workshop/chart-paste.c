/* Finding the cells in text that was copied from somewhere else. */
#include "chart-grid.h"
#include "dice-notation.h"
#include "notation.h"
#include "state.h"
#include "text.h"

#define MOST_BYTES 200000
#define LONGEST_RANGE 4 /* words, as in: 12 cm or more */

static gboolean is_range(const char *words)
{
    GdRange range;
    return gd_parse_range(words, &range);
}

/* What the body of a chart of numbers holds. */
static gboolean is_figure(const char *word)
{
    int number = 0;
    g_autofree char *dice = gd_dice_spell(word);
    return dice || gd_parse_number(word, &number) ||
           g_strv_contains((const char *[]){"-", "–", "—", "?", NULL}, word);
}

static GPtrArray *new_lines(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

static GPtrArray *split(const char *line, const char *pattern)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) pieces = g_regex_split_simple(pattern, line, 0, 0);
    for (char **piece = pieces; *piece; piece++)
        g_ptr_array_add(cells, g_strstrip(g_strdup(*piece)));
    return cells;
}

/* Makes one cell of `count` from `first` on. */
static void join(GPtrArray *cells, guint first, guint count)
{
    GString *joined = g_string_new(NULL);
    for (guint i = first; i < first + count; i++)
        g_string_append_printf(joined, "%s%s", i > first ? " " : "", (char *)cells->pdata[i]);
    g_ptr_array_remove_range(cells, first, count);
    g_ptr_array_insert(cells, (int)first, g_string_free(joined, FALSE));
}

static gboolean spells_range(const GPtrArray *words, guint first, guint count)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    for (guint i = first; i < first + count; i++) {
        const char *word = words->pdata[i];
        /* "3 -1" is two cells, and so is "4 - 2" in the body, where a dash means nothing. */
        if (i > first && is_figure(word) && (first > 0 || count == 2) &&
            is_figure(words->pdata[i - 1]))
            return FALSE;
        g_string_append_printf(joined, "%s%s", i > first ? " " : "", word);
    }
    return is_range(joined->str);
}

static void join_ranges(GPtrArray *words)
{
    for (guint first = 0; first < words->len; first++) {
        for (guint count = MIN(LONGEST_RANGE, words->len - first); count > 1; count--) {
            if (spells_range(words, first, count)) {
                join(words, first, count);
                break;
            }
        }
    }
}

static guint figures_at_end(const GPtrArray *words)
{
    guint count = 0;
    while (count + 1 < words->len && is_figure(words->pdata[words->len - 1 - count]))
        count++;
    return count;
}

static gboolean begins_cell(const char *word)
{
    return !g_unichar_islower(g_utf8_get_char(word));
}

/* Cells of words, as in "Fall back Halt": each capital begins one, if that makes the lines even. */
static gboolean split_at_capitals(GPtrArray *lines, guint first)
{
    guint width = 0;
    for (guint i = first; i < lines->len; i++) {
        guint count = 0;
        GD_EACH (char, word, (GPtrArray *)lines->pdata[i])
            count += word_at == 0 || begins_cell(word);
        if (count < 3 || (width && count != width))
            return FALSE;
        width = count;
    }
    for (guint i = first; i < lines->len; i++) {
        GPtrArray *words = lines->pdata[i];
        for (guint at = words->len - 1; at > 0; at--) {
            if (!begins_cell(words->pdata[at]))
                join(words, at - 1, 2);
        }
    }
    return TRUE;
}

/* Whether the first line is a title, as it is if the second holds the headings. */
static gboolean has_title(const GPtrArray *lines)
{
    const GPtrArray *second = lines->len > 3 ? lines->pdata[1] : NULL;
    const GPtrArray *last = lines->pdata[lines->len - 1];
    if (!second)
        return FALSE;
    if (is_range(last->pdata[0]))
        return !is_range(second->pdata[0]);
    if (figures_at_end(last) == 0)
        return FALSE;
    return !is_figure(second->pdata[second->len - 1]) ||
           ((GPtrArray *)lines->pdata[0])->len < figures_at_end(last);
}

/* A PDF gives words with single spaces. The last line shows how many columns there are: its
 * figures, or else one of words, unless every line is a heading and as many short codes. */
static void regroup_words(GPtrArray *lines)
{
    GD_EACH (GPtrArray, words, lines)
        join_ranges(words);
    guint titles = has_title(lines);
    if (titles)
        join(lines->pdata[0], 0, ((GPtrArray *)lines->pdata[0])->len);
    const GPtrArray *last = lines->pdata[lines->len - 1];
    guint width = figures_at_end(last);
    gboolean is_even = lines->len > 2;
    for (guint i = 1 + titles; i < lines->len; i++) {
        const GPtrArray *words = lines->pdata[i];
        is_even = is_even && words->len == last->len;
        for (guint at = 1; at < words->len; at++)
            is_even = is_even && g_utf8_strlen(words->pdata[at], -1) <= 3;
        if (i > 1 + titles)
            width = MIN(width, figures_at_end(words));
    }
    if (width == 0 && split_at_capitals(lines, titles))
        return;
    if (is_even)
        width = last->len - 1;

    GD_EACH (GPtrArray, words, lines) {
        if (width == 0 && words->len > 2)
            join(words, 1, words->len - 1);
        else if (width > 0 && words->len > width + 1)
            join(words, 0, words->len - width);
    }
}

static const char *separator_of(char **lines)
{
    static const char *const separators[][2] = {
        {"\t", "\t"}, {"|", "\\|"}, {";", ";"}, {"  ", " {2,}"}, {",", ","}};
    for (guint i = 0; i < G_N_ELEMENTS(separators); i++) {
        guint with = 0, all = 0;
        for (char **line = lines; *line; line++) {
            g_autofree char *bare = g_strstrip(g_strdup(*line));
            all += *bare != '\0';
            with += strstr(i == 0 ? *line : bare, separators[i][0]) != NULL;
        }
        if (with > 0 && (i == 0 || with + (all > 2) >= all))
            return separators[i][1];
    }
    return NULL;
}

static GPtrArray *read_lines(const char *text)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "\r\n", "\n", 0);
    g_string_replace(plain, "\u00a0", " ", 0);
    g_autofree char *clean = gd_text_clean(g_strdelimit(plain->str, "\r", '\n'));
    g_auto(GStrv) texts = g_strsplit(clean, "\n", -1);
    const char *separator = separator_of(texts);

    GPtrArray *lines = new_lines();
    for (char **line = texts; *line; line++) {
        if (!(*line)[strspn(*line, " \t|-+=:")])
            continue;
        char *start = *line;
        if (g_strcmp0(separator, "\t") != 0)
            start = g_strstrip(start) + (*start == '|');
        if (g_str_has_suffix(start, "|"))
            start[strlen(start) - 1] = '\0';
        g_ptr_array_add(lines, split(start, separator ? separator : " +"));
    }
    if (!separator && lines->len > 0)
        regroup_words(lines);
    return lines;
}

gboolean gd_text_is_grid(const char *text)
{
    g_autofree char *bare = g_strstrip(g_strdup(text));
    return strpbrk(bare, "\t\n") != NULL;
}

static guint filled_cells(const GPtrArray *cells)
{
    guint count = 0;
    GD_EACH (char, cell, cells)
        count += *cell != '\0';
    return count;
}

static gboolean is_heading_line(const GPtrArray *first, const GPtrArray *last)
{
    if (first->len != last->len || last->len > 2)
        return first->len < last->len || !is_range(first->pdata[0]);
    if (is_range(last->pdata[0]))
        return !is_range(first->pdata[0]);
    return last->len == 2 && is_figure(last->pdata[1]) && !is_figure(first->pdata[1]);
}

static double lower_end(const char *heading)
{
    GdRange range;
    if (!gd_parse_range(heading, &range))
        return 0;
    char *rest = NULL;
    double value = g_ascii_strtod(*range.from ? range.from : range.to, &rest);
    return *rest == ':' ? value / MAX(g_ascii_strtod(rest + 1, NULL), 1) : value;
}

/* Many books put the best roll at the top, but bands must rise. */
static void make_rows_rise(GPtrArray *lines)
{
    const char *top = ((GPtrArray *)lines->pdata[1])->pdata[0];
    const char *bottom = ((GPtrArray *)lines->pdata[lines->len - 1])->pdata[0];
    if (!is_range(top) || !is_range(bottom) || lower_end(top) <= lower_end(bottom))
        return;
    for (guint a = 1, b = lines->len - 1; a < b; a++, b--) {
        gpointer line = lines->pdata[a];
        lines->pdata[a] = lines->pdata[b];
        lines->pdata[b] = line;
    }
}

/* Takes off a title, and sees that there is a line of headings with a corner. */
static void shape_whole(GPtrArray *lines, GdNode *chart)
{
    const GPtrArray *last = lines->pdata[lines->len - 1];
    GPtrArray *first = lines->pdata[0];
    if (lines->len > 2 && filled_cells(first) == 1 && *(char *)first->pdata[0] &&
        !is_range(first->pdata[0])) {
        gd_node_set(chart, "label", first->pdata[0]);
        g_ptr_array_remove_index(lines, 0);
        first = lines->pdata[0];
    }
    if (lines->len == 1 || !is_heading_line(first, last))
        g_ptr_array_insert(lines, 0, split(" ", "\t"));
    else if (first->len < last->len)
        g_ptr_array_insert(first, 0, g_strdup(""));
    make_rows_rise(lines);
}

gboolean gd_chart_paste(GdNode *chart, const char *text, guint row, guint column, GError **error)
{
    gboolean is_whole = row == 0 && column == 0;
    g_autoptr(GPtrArray) lines = strlen(text) <= MOST_BYTES ? read_lines(text) : NULL;
    gboolean fits = lines && row + lines->len <= GD_MAX_GRID_SIDE + 1;
    GD_EACH (GPtrArray, cells, lines)
        fits = fits && column + cells->len <= GD_MAX_GRID_SIDE + 1;
    if (!fits)
        return gd_fail(error, _("A chart can have at most %d rows and as many columns."),
                       GD_MAX_GRID_SIDE);
    if (lines->len == 0 || (is_whole && ((GPtrArray *)lines->pdata[lines->len - 1])->len < 2))
        return gd_fail(error, _("That is not a chart. Copy its rows with their headings."));

    if (is_whole)
        shape_whole(lines, chart);
    g_autoptr(GPtrArray) grid = is_whole ? gd_chart_grid_new(2, 2) : gd_chart_grid_read(chart);
    GD_EACH (GPtrArray, cells, lines) {
        GD_EACH (char, cell, cells) {
            if (*cell || !is_whole)
                gd_chart_grid_set(grid, row + cells_at, column + cell_at, cell);
        }
    }
    gd_chart_grid_write(grid, chart);
    return TRUE;
}
