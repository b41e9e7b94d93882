/* A section as text for a terminal. */
#include "output.h"
#include "state.h"

static int text_width(const char *words)
{
    int width = 0;
    for (; *words; words = g_utf8_next_char(words)) {
        gunichar letter = g_utf8_get_char(words);
        if (!g_unichar_iszerowidth(letter))
            width += g_unichar_iswide(letter) ? 2 : 1;
    }
    return width;
}

static char *cell_words(const GdCell *cell)
{
    GString *words = g_string_new(cell->text);
    if (cell->detail)
        g_string_append_printf(words, " (%s)", cell->detail);
    return g_strdelimit(g_string_free(words, FALSE), "\n\t", ' ');
}

/* A string for each column. */
static GStrv row_words(const GdRow *row, guint columns)
{
    GStrv words = g_new0(char *, columns + 1);
    guint at = 0;
    GD_EACH (GdCell, cell, row->cells) {
        if (at < columns)
            words[at] = cell_words(cell);
        at += MAX(cell->span, 1);
    }
    for (at = 0; at < columns; at++)
        words[at] = words[at] ? words[at] : g_strdup("");
    return words;
}

static void append_row(GString *out, const GdBlock *table, GStrv words, const int *widths)
{
    for (guint i = 0; words[i]; i++) {
        const GdColumn *column = table->columns->pdata[i];
        int gap = widths[i] - text_width(words[i]);
        int before = column->kind == GD_COLUMN_NUMBER ? gap : 0;
        g_string_append_printf(out, "  %*s%s%*s", before, "", words[i], gap - before, "");
    }
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static void append_table(GString *out, const GdBlock *table)
{
    guint columns = table->columns->len;
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    GStrv headings = g_new0(char *, columns + 1);
    for (guint i = 0; i < columns; i++) {
        const GdColumn *column = table->columns->pdata[i];
        headings[i] = g_strdup(column->heading ? column->heading : "");
    }
    g_ptr_array_add(rows, headings);
    GD_EACH (GdRow, row, table->items)
        g_ptr_array_add(rows, row_words(row, columns));

    g_autofree int *widths = g_new0(int, columns + 1);
    GD_EACH (char *, words, rows) {
        for (guint i = 0; i < columns; i++)
            widths[i] = MAX(widths[i], text_width(words[i]));
    }
    g_string_append_c(out, '\n');
    if (table->text)
        g_string_append_printf(out, "%s\n", table->text);
    GD_EACH (char *, words, rows)
        append_row(out, table, words, widths);
}

char *gd_section_to_plain(const GdSection *section)
{
    GString *out = g_string_new(NULL);
    GD_EACH (GdBlock, block, section->blocks) {
        if (block->kind == GD_BLOCK_TEXT)
            g_string_append_printf(
                out, "%s%s\n", block->style >= GD_STYLE_LEAD && out->len ? "\n" : "", block->text);
        else if (block->kind == GD_BLOCK_TABLE && block->items && block->items->len > 0)
            append_table(out, block);
    }
    return g_string_free(out, FALSE);
}
