#include "chart-grid.h"

#include "dice-notation.h"
#include "notation.h"
#include "parts.h"
#include "text.h"

GdChartGrid *gd_chart_grid_new(guint height, guint width)
{
    GdChartGrid *grid = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    gd_chart_grid_set(grid, MAX(height, 2) - 1, MAX(width, 2) - 1, "");
    return grid;
}

const char *gd_chart_grid_get(const GdChartGrid *grid, guint row, guint column)
{
    return ((GPtrArray *)grid->pdata[row])->pdata[column];
}

void gd_chart_grid_set(GdChartGrid *grid, guint row, guint column, const char *words)
{
    guint width = MAX(grid->len ? GD_GRID_WIDTH(grid) : 0, column + 1);
    while (grid->len <= row)
        g_ptr_array_add(grid, g_ptr_array_new_with_free_func(g_free));
    GD_EACH (GPtrArray, cells, grid) {
        while (cells->len < width)
            g_ptr_array_add(cells, g_strdup(""));
    }
    char **cell = (char **)&((GPtrArray *)grid->pdata[row])->pdata[column];
    char *clean = g_strstrip(g_strdelimit(gd_text_clean(words), "\t\n", ' '));
    g_free(*cell);
    *cell = clean;
}

GdNode *gd_chart_band(const GdNode *chart, gboolean is_row, guint index)
{
    GD_EACH_CHILD(band, chart, is_row ? "row" : "column")
    {
        if (--index == 0)
            return band;
    }
    return NULL;
}

static guint count_bands(const GdNode *chart, gboolean is_row)
{
    guint count = 0;
    GD_EACH_CHILD(band, chart, is_row ? "row" : "column")
    count++;
    return count;
}

static gboolean is_distance(const GdNode *chart, const char *what)
{
    g_auto(GStrv) words = gd_node_words(chart, "distances");
    return g_strv_contains((const char *const *)words, what);
}

static gboolean has_sentences(const GdNode *chart)
{
    return gd_node_is(chart, "cells", "text");
}

static GStrv split_cells(const GdNode *chart, const GdNode *row)
{
    const char *text = row->text ? row->text : "";
    if (!has_sentences(chart))
        return g_regex_split_simple("\\s+", text, 0, 0);
    return g_strsplit(text, "|", gd_node_child(chart, "column", NULL) ? -1 : 1);
}

gboolean gd_chart_has_grid(const GdNode *chart)
{
    guint width = MAX(count_bands(chart, FALSE), 1);
    GD_EACH_CHILD(row, chart, "row")
    {
        g_auto(GStrv) cells = split_cells(chart, row);
        if (gd_node_child(row, "cell", NULL) || g_strv_length(cells) > width)
            return FALSE;
    }
    return TRUE;
}

/* Reading */

/* A row for a weapon, a type or a stat's choice goes by that thing's label. */
static const GdNode *find_word(const GdNode *within, const char *id, const char *title)
{
    GD_EACH (GdNode, node, within->children) {
        if (gd_part_is(node, "weapon type choice") && gd_node_get(node, "id")) {
            g_autofree char *own = title ? gd_part_title(node) : NULL;
            if (title ? g_ascii_strcasecmp(own, title) == 0 : gd_node_is(node, "id", id))
                return node;
        }
        const GdNode *inner =
            gd_part_is(node, "stat procedure routine input") ? find_word(node, id, title) : NULL;
        if (inner)
            return inner;
    }
    return NULL;
}

static char *spell_range(const GdNode *band)
{
    const char *from = gd_node_get(band, "from"), *to = gd_node_get(band, "to");
    const char *mark = "";
    if (is_distance(band->parent, gd_part_is(band, "row") ? "rows" : "columns"))
        mark = gd_node_is(gd_part_root(band), "distance", "cm") ? "cm" : "\"";
    if (gd_node_get(band, "is"))
        return g_strdup(gd_node_get(band, "is"));
    if (from && to)
        return g_strconcat(from, *to == '-' ? " to " : "-", to, mark, NULL);
    if (from)
        return g_strconcat(from, mark, strchr(from, ':') ? "" : "+", NULL);
    return to ? g_strconcat("≤", to, mark, NULL) : NULL;
}

static char *spell_heading(const GdNode *band)
{
    g_autofree char *range = spell_range(band);
    const char *label = gd_node_get(band, "label"), *id = gd_node_get(band, "id");
    if (range && label)
        return g_strdup_printf("%s (%s)", gd_label(label), range);
    if (range)
        return g_steal_pointer(&range);
    const GdNode *word = id && !label ? find_word(gd_part_root(band), id, NULL) : NULL;
    return id ? gd_part_title(word ? word : band) : g_strdup("");
}

static char *spell_cell(const GdNode *chart, const char *cell)
{
    const GdNode *choice = gd_node_child(chart, "choice", cell);
    if (choice)
        return gd_part_title(choice);
    return g_strdup(g_str_equal(cell, "?") ? "" : cell);
}

GdChartGrid *gd_chart_grid_read(const GdNode *chart)
{
    GdChartGrid *grid =
        gd_chart_grid_new(count_bands(chart, TRUE) + 1, count_bands(chart, FALSE) + 1);
    const char *corner = gd_node_get(gd_node_child(chart, "heading", NULL), "label");
    gd_chart_grid_set(grid, 0, 0, gd_label(corner));
    guint row = 0, column = 0;
    GD_EACH (GdNode, band, chart->children) {
        if (!gd_part_is(band, "row column"))
            continue;
        g_autofree char *heading = spell_heading(band);
        if (gd_part_is(band, "column")) {
            gd_chart_grid_set(grid, 0, ++column, heading);
            continue;
        }
        gd_chart_grid_set(grid, ++row, 0, heading);
        g_auto(GStrv) cells = split_cells(chart, band);
        for (guint i = 0; cells[i] && i + 1 < GD_GRID_WIDTH(grid); i++) {
            g_autofree char *words = spell_cell(chart, cells[i]);
            gd_chart_grid_set(grid, row, i + 1, words);
        }
    }
    return grid;
}

/* Writing headings */

typedef struct {
    char *label; /* the words before a range in brackets, or NULL */
    GdRange range;
    gboolean is_range, is_distance;
} Heading;

static Heading read_heading(const char *typed)
{
    Heading heading = {0};
    const char *open = strrchr(typed, '(');
    gboolean bracketed = open && open > typed && g_str_has_suffix(typed, ")");
    g_autofree char *inside = bracketed ? g_strndup(open + 1, strlen(open) - 2) : g_strdup(typed);
    heading.is_range = gd_parse_range(inside, &heading.range);
    if (!heading.is_range)
        return heading;
    heading.label = bracketed ? g_strstrip(g_strndup(typed, open - typed)) : NULL;
    g_autofree char *plain = gd_notation_plain(inside);
    for (const char *c = plain; *c; c++)
        heading.is_distance |= g_ascii_isdigit(*c) && gd_notation_mark_length(c + 1) > 0;
    return heading;
}

static const char *heading_at(const GdChartGrid *grid, gboolean is_row, guint index)
{
    return gd_chart_grid_get(grid, is_row ? index : 0, is_row ? 0 : index);
}

/* Half a heading, or one slip among numbers, must not turn the rest into words. */
static gboolean is_numeric(const GdChartGrid *grid, gboolean is_row, guint count,
                           gboolean *distances)
{
    int balance = 0;
    for (guint i = 1; i <= count; i++) {
        const char *typed = heading_at(grid, is_row, i);
        Heading heading = read_heading(typed);
        g_free(heading.label);
        *distances |= heading.is_distance;
        if (*typed)
            balance += heading.is_range ? 1 : -1;
    }
    return balance >= 0;
}

static void set_bounds(GdNode *band, const char *is, const char *from, const char *to)
{
    gd_node_set(band, "is", is && *is ? is : NULL);
    gd_node_set(band, "from", from && *from ? from : NULL);
    gd_node_set(band, "to", to && *to ? to : NULL);
}

/* Books mean "3:2" as far as the next column, and 12" as up to 12". They also print 0-6", 6-12". */
static void write_range(GdNode *band, const GdNode *before, const char *typed, gboolean distances)
{
    Heading heading = read_heading(typed);
    g_autofree char *label = heading.label;
    const char *from = heading.range.from, *to = heading.range.to;
    gboolean is_one = g_str_equal(from, to);
    if (!gd_node_get(band, "is") && !gd_node_get(band, "from") && !gd_node_get(band, "to"))
        gd_node_set(band, "id", NULL);
    gd_node_set(band, "label", label);
    if (!heading.is_range)
        set_bounds(band, typed, NULL, NULL);
    else if (is_one && strchr(from, ':'))
        set_bounds(band, NULL, from, NULL);
    else if (distances && *to && (is_one || gd_node_is(before, "to", from)))
        set_bounds(band, NULL, NULL, to);
    else if (is_one)
        set_bounds(band, from, NULL, NULL);
    else
        set_bounds(band, NULL, from, to);
}

static void write_word(GdNode *band, const char *typed)
{
    const GdNode *word = find_word(gd_part_root(band), NULL, typed);
    g_autofree char *id = word ? g_strdup(gd_node_get(word, "id")) : gd_part_fresh_id(band, typed);
    set_bounds(band, NULL, NULL, NULL);
    gd_node_set(band, "id", *typed ? id : NULL);
    gd_node_set(band, "label", *typed && !word ? typed : NULL);
}

static void mark_distances(GdNode *chart, const char *what, gboolean distances)
{
    if (is_distance(chart, what) == distances)
        return;
    g_auto(GStrv) old = gd_node_words(chart, "distances");
    g_autoptr(GString) words = g_string_new(distances ? what : "");
    for (char **word = old; *word; word++) {
        if (**word && !g_str_equal(*word, what))
            g_string_append_printf(words, "%s%s", words->len ? " " : "", *word);
    }
    gd_node_set(chart, "distances", words->len ? words->str : NULL);
}

static void write_axis(const GdChartGrid *grid, const GdChartGrid *old, GdNode *chart,
                       gboolean is_row)
{
    guint count = (is_row ? GD_GRID_HEIGHT(grid) : GD_GRID_WIDTH(grid)) - 1;
    guint had = count_bands(chart, is_row);
    if (!is_row && count == 1 && had != 1)
        count = 0;
    for (guint i = had; i > count; i--)
        gd_part_remove(gd_chart_band(chart, is_row, i));

    gboolean distances = FALSE, had_distances = FALSE, changed = FALSE;
    gboolean numeric = is_numeric(grid, is_row, count, &distances);
    gboolean all =
        numeric != is_numeric(old, is_row, had, &had_distances) || distances != had_distances;
    for (guint i = 1; i <= count; i++) {
        GdNode *band = gd_chart_band(chart, is_row, i);
        const char *typed = heading_at(grid, is_row, i);
        g_autofree char *present = band ? spell_heading(band) : NULL;
        if (!band)
            band = gd_part_insert(chart, gd_node_new(is_row ? "row" : "column"));
        else if (!all && g_str_equal(present, typed))
            continue;
        if (numeric)
            write_range(band, i > 1 ? gd_chart_band(chart, is_row, i - 1) : NULL, typed, distances);
        else
            write_word(band, typed);
        changed = TRUE;
    }
    if (changed && distances != had_distances)
        mark_distances(chart, is_row ? "rows" : "columns", distances && numeric);
}

/* Writing cells */

static gboolean is_dash(const char *cell)
{
    return g_str_equal(cell, "-") || g_str_equal(cell, "–") || g_str_equal(cell, "—");
}

static gboolean is_open(const char *cell)
{
    return !*cell || g_str_equal(cell, "?");
}

typedef enum { NUMBERS, DICE, WORDS, SENTENCES } CellKind;

static CellKind kind_of_cells(const GdChartGrid *grid, const GdNode *chart)
{
    CellKind kind = NUMBERS;
    if (has_sentences(chart))
        return SENTENCES;
    for (guint row = 1; row < GD_GRID_HEIGHT(grid); row++) {
        for (guint column = 1; column < GD_GRID_WIDTH(grid); column++) {
            const char *cell = gd_chart_grid_get(grid, row, column);
            int number = 0;
            if (is_open(cell) || is_dash(cell) || gd_parse_number(cell, &number))
                continue;
            g_autofree char *dice = gd_dice_spell(cell);
            kind = MAX(kind, dice ? DICE : WORDS);
        }
    }
    return kind;
}

static gboolean grid_has(const GdChartGrid *grid, const char *words)
{
    for (guint row = 1; row < GD_GRID_HEIGHT(grid); row++) {
        for (guint column = 1; column < GD_GRID_WIDTH(grid); column++) {
            if (g_str_equal(gd_chart_grid_get(grid, row, column), words))
                return TRUE;
        }
    }
    return FALSE;
}

/* A result that is typed over keeps its steps, and the rules that name it go on doing so. */
static const char *choice_for(GdNode *chart, const char *words, GPtrArray *orphans)
{
    GD_EACH_CHILD(choice, chart, "choice")
    {
        g_autofree char *title = gd_part_title(choice);
        if (g_str_equal(title, words) && gd_node_get(choice, "id"))
            return gd_node_get(choice, "id");
    }
    GdNode *choice = orphans->len ? g_ptr_array_steal_index(orphans, 0)
                                  : gd_part_insert(chart, gd_node_new("choice"));
    if (!gd_part_is_used(choice)) {
        g_autofree char *id = gd_part_fresh_id(choice, words);
        gd_node_set(choice, "id", id);
    }
    gd_node_set(choice, "label", words);
    return gd_node_get(choice, "id");
}

static char *write_cell(GdNode *chart, const char *cell, CellKind kind, GPtrArray *orphans)
{
    if (kind == SENTENCES)
        return g_strdup(cell);
    if (is_open(cell))
        return g_strdup("?");
    if (kind == WORDS)
        return g_strdup(choice_for(chart, cell, orphans));
    if (is_dash(cell))
        return g_strdup("0");
    g_autoptr(GString) tight = g_string_new(cell);
    g_string_replace(tight, " ", "", 0);
    return g_strdup(tight->str);
}

/* Cells stay lined up as their author had them. */
static char *join_cells(char **cells, const char *old, CellKind kind)
{
    if (kind == SENTENCES) {
        g_autofree char *joined = g_strjoinv(" | ", cells);
        return g_strdup(*joined ? joined : NULL);
    }
    GString *text = g_string_new(NULL);
    const char *at = old ? old : "";
    for (char **cell = cells; *cell; cell++) {
        gsize gap = strspn(at, " \t\n");
        g_string_append_len(text, gap ? at : " ", cell == cells ? 0 : (gssize)MAX(gap, 1));
        g_string_append(text, *cell);
        at += gap + strcspn(at + gap, " \t\n");
    }
    return g_string_free(text, FALSE);
}

static gboolean same_cells(const GdChartGrid *grid, const GdChartGrid *old, guint row)
{
    if (row >= GD_GRID_HEIGHT(old) || GD_GRID_WIDTH(grid) != GD_GRID_WIDTH(old))
        return FALSE;
    for (guint column = 1; column < GD_GRID_WIDTH(grid); column++) {
        if (!g_str_equal(gd_chart_grid_get(grid, row, column), gd_chart_grid_get(old, row, column)))
            return FALSE;
    }
    return TRUE;
}

static void write_cells(const GdChartGrid *grid, const GdChartGrid *old, GdNode *chart)
{
    CellKind kind = kind_of_cells(grid, chart);
    gboolean all = kind != kind_of_cells(old, chart);
    g_autoptr(GPtrArray) orphans = g_ptr_array_new();
    GD_EACH_CHILD(choice, chart, "choice")
    {
        g_autofree char *title = gd_part_title(choice);
        if (all ? kind != WORDS : grid_has(old, title) && !grid_has(grid, title))
            g_ptr_array_add(orphans, choice);
    }
    if (all && kind != WORDS)
        gd_node_set(chart, "cells", kind == DICE ? "dice" : NULL);
    else if (all)
        gd_node_set(chart, "cells", NULL);

    /* Emptied first, so that a row that is about to change is no use of its old results. */
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    GD_EACH_CHILD(row, chart, "row")
    {
        gboolean stays = !all && row->text && same_cells(grid, old, texts->len + 1);
        g_ptr_array_add(texts, stays ? NULL : g_steal_pointer(&row->text));
    }
    GD_EACH (char, text, texts) {
        GdNode *row = gd_chart_band(chart, TRUE, text_at + 1);
        if (row->text)
            continue;
        g_auto(GStrv) cells = g_new0(char *, GD_GRID_WIDTH(grid));
        for (guint column = 1; column < GD_GRID_WIDTH(grid); column++)
            cells[column - 1] =
                write_cell(chart, gd_chart_grid_get(grid, text_at + 1, column), kind, orphans);
        row->text = join_cells(cells, text, kind);
    }
    GD_EACH (GdNode, orphan, orphans) {
        if (kind != WORDS || (!orphan->children->len && !gd_part_is_used(orphan)))
            gd_part_remove(orphan);
    }
}

void gd_chart_grid_write(const GdChartGrid *grid, GdNode *chart)
{
    g_autoptr(GPtrArray) old = gd_chart_grid_read(chart);
    const char *corner = gd_chart_grid_get(grid, 0, 0);
    GdNode *heading = gd_node_child(chart, "heading", NULL);
    if (!*corner)
        g_ptr_array_remove(chart->children, heading);
    else if (!g_str_equal(corner, gd_chart_grid_get(old, 0, 0)))
        gd_node_set(heading ? heading : gd_part_insert(chart, gd_node_new("heading")), "label",
                    corner);
    write_axis(grid, old, chart, FALSE);
    write_axis(grid, old, chart, TRUE);
    write_cells(grid, old, chart);
}

/* Rows and columns */

/* Rewrites each row with one cell more or one fewer. */
static void splice_cells(GdNode *chart, guint index, gboolean inserts)
{
    guint width = MAX(count_bands(chart, FALSE), 1);
    CellKind kind = has_sentences(chart) ? SENTENCES : WORDS;
    const char *open = kind == SENTENCES ? "" : "?";
    GD_EACH_CHILD(row, chart, "row")
    {
        g_auto(GStrv) old = split_cells(chart, row);
        g_autoptr(GPtrArray) cells = g_ptr_array_new_null_terminated(width + 1, NULL, TRUE);
        for (guint i = 0; i < width; i++)
            g_ptr_array_add(cells, i < g_strv_length(old) ? g_strstrip(old[i]) : (char *)open);
        if (inserts)
            g_ptr_array_insert(cells, (int)index - 1, (char *)open);
        else
            g_ptr_array_remove_index(cells, index - 1);
        g_free(row->text);
        row->text = join_cells((char **)cells->pdata, NULL, kind);
    }
}

/* The band after the last goes on where that one ends. */
static void continue_bands(GdNode *band, const GdNode *last)
{
    int end = 0;
    if (gd_parse_int(gd_node_get(last, gd_node_get(last, "is") ? "is" : "to"), &end))
        gd_node_set_int(band, "is", end + 1);
}

void gd_chart_insert_band(GdNode *chart, gboolean is_row, guint index)
{
    const char *element = is_row ? "row" : "column";
    if (!is_row)
        splice_cells(chart, index, TRUE);
    if (!is_row && count_bands(chart, FALSE) == 0)
        gd_part_insert(chart, gd_node_new(element));

    GdNode *band = gd_node_new(element);
    const GdNode *next = gd_chart_band(chart, is_row, index);
    if (next) {
        gd_node_insert(chart, (int)gd_part_index(next), band);
    } else {
        continue_bands(band, gd_chart_band(chart, is_row, count_bands(chart, is_row)));
        gd_part_insert(chart, band);
    }
    g_autoptr(GPtrArray) grid = gd_chart_grid_read(chart);
    write_cells(grid, grid, chart);
}

void gd_chart_remove_band(GdNode *chart, gboolean is_row, guint index)
{
    guint count = count_bands(chart, is_row);
    if (count < 2 || index > count)
        return;
    if (!is_row)
        splice_cells(chart, index, FALSE);
    gd_part_remove(gd_chart_band(chart, is_row, index));
    if (!is_row && count == 2)
        gd_part_remove(gd_chart_band(chart, FALSE, 1));
}
