/* Markdown as GitHub and most blogs read it, with pipe tables. */
#include "output.h"
#include "pictures.h"
#include "state.h"

#include <string.h>

/* On one line, with nothing left that could be read as markup. */
static void add_words(GString *markdown, const char *words)
{
    g_autofree char *line =
        g_strstrip(g_strdelimit(g_utf8_make_valid(words ? words : "", -1), "\n\r\t", ' '));
    const char *after_digits = line + strspn(line, "0123456789");
    for (const char *at = line; *at; at++) {
        gboolean starts_list = at == after_digits && strchr(at == line ? "-+=" : ".)", *at);
        if (*at == '&')
            g_string_append(markdown, "&amp;");
        else if (*at == '<')
            g_string_append(markdown, "&lt;");
        else if (*at == '>')
            g_string_append(markdown, "&gt;");
        else if (starts_list || strchr("\\`*_[]#|~$", *at))
            g_string_append_printf(markdown, "\\%c", *at);
        else
            g_string_append_c(markdown, *at);
    }
}

static void add_wrapped(GString *markdown, const char *around, const char *words)
{
    if (!words || !*words)
        return;
    g_string_append(markdown, around);
    add_words(markdown, words);
    g_string_append(markdown, around);
}

static void part(GString *markdown)
{
    if (markdown->len && !g_str_has_suffix(markdown->str, "\n\n"))
        g_string_append_c(markdown, '\n');
}

static void add_line(GString *markdown, GdStyle style, const char *words)
{
    static const char *const before[GD_N_STYLES] = {
        [GD_STYLE_TITLE] = "# ", [GD_STYLE_HEADING] = "## ", [GD_STYLE_SUBHEADING] = "### "};
    static const char *const around[GD_N_STYLES] = {[GD_STYLE_STRONG] = "**",
                                                    [GD_STYLE_LEAD] = "**",
                                                    [GD_STYLE_ASIDE] = "*",
                                                    [GD_STYLE_STRUCK] = "~~"};
    g_string_append(markdown, before[style] ? before[style] : "");
    add_wrapped(markdown, around[style] ? around[style] : "", words);
    g_string_append_c(markdown, '\n');
}

static void add_paragraph(GString *markdown, GdStyle style, const char *words)
{
    part(markdown);
    add_line(markdown, style, words);
    part(markdown);
}

/* add_words() trims a piece, so the spaces between pieces are put back. */
static void add_piece(GString *markdown, const char *around, const char *from, const char *end)
{
    g_autofree char *piece = g_strstrip(g_strndup(from, end - from));
    if (end > from && g_ascii_isspace(*from))
        g_string_append_c(markdown, ' ');
    add_wrapped(markdown, around, piece);
    if (*piece && g_ascii_isspace(end[-1]))
        g_string_append_c(markdown, ' ');
}

static void add_block_line(GString *markdown, const GdBlock *block)
{
    if (!block->emphasis) {
        add_line(markdown, block->style, block->text);
        return;
    }
    const char *at = block->text;
    for (guint i = 0; i < block->emphasis->len; i++) {
        GdEmphasis span = g_array_index(block->emphasis, GdEmphasis, i);
        add_piece(markdown, "", at, block->text + span.start);
        at = block->text + span.end;
        add_piece(markdown, span.bold ? "**" : "*", block->text + span.start, at);
    }
    add_piece(markdown, "", at, at + strlen(at));
    g_string_append_c(markdown, '\n');
}

static void add_text(GString *markdown, const GdBlock *block)
{
    part(markdown);
    add_block_line(markdown, block);
    part(markdown);
}

static void add_picture(GString *markdown, const GdBlock *block)
{
    g_autofree char *address = gd_picture_address(block->picture);
    if (!address)
        return;
    part(markdown);
    g_string_append(markdown, "![");
    add_words(markdown, block->text);
    g_string_append_printf(markdown, "](%s)\n", address);
    add_paragraph(markdown, GD_STYLE_ASIDE, block->text);
}

/* Indented paragraphs are a list of two levels; `outer` is the depth of the first, or 0. */
static void add_item(GString *markdown, const GdBlock *block, int *outer)
{
    if (!*outer || block->depth < *outer)
        *outer = block->depth;
    if (block->marker && g_str_has_suffix(block->marker, "."))
        g_string_append_printf(markdown, "%s ", block->marker);
    else
        g_string_append(markdown, block->depth > *outer ? "  - " : "- ");
    add_block_line(markdown, block);
}

static void add_row(GString *markdown, const GdBlock *table, const GdRow *row)
{
    gboolean bold = row->kind == GD_ROW_GROUP || row->kind == GD_ROW_TOTAL;
    for (guint at = 0, i = 0, next = 0; at < table->columns->len; at++) {
        g_string_append(markdown, "| ");
        if (at == next && i < row->cells->len) {
            const GdCell *cell = row->cells->pdata[i++];
            next += MAX(cell->span, 1);
            add_wrapped(markdown, bold ? "**" : "", cell->text);
            g_string_append(markdown, cell->detail ? " " : "");
            add_wrapped(markdown, "*", cell->detail);
        }
        g_string_append_c(markdown, ' ');
    }
    g_string_append(markdown, "|\n");
}

static void add_table(GString *markdown, const GdBlock *table)
{
    if (!table->items->len)
        return;
    if (table->text)
        add_paragraph(markdown, GD_STYLE_SUBHEADING, table->text);
    part(markdown);
    GD_EACH (GdColumn, column, table->columns) {
        g_autofree char *heading = column->over
                                       ? g_strdup_printf("%s: %s", column->over, column->heading)
                                       : g_strdup(column->heading);
        g_string_append(markdown, "| ");
        add_words(markdown, heading);
        g_string_append_c(markdown, ' ');
    }
    g_string_append(markdown, "|\n");
    GD_EACH (GdColumn, column, table->columns)
        g_string_append(markdown, column->kind == GD_COLUMN_NUMBER ? "|--:" : "|---");
    g_string_append(markdown, "|\n");
    GD_EACH (GdRow, row, table->items)
        add_row(markdown, table, row);
    part(markdown);
    if (table->note)
        add_paragraph(markdown, GD_STYLE_ASIDE, table->note);
}

/* Markdown cannot draw, so a chart becomes the table of its numbers. */
static void add_plot(GString *markdown, const GdPlot *plot)
{
    g_autoptr(GdDocument) scratch = gd_document_new("");
    GdBlock *table = gd_section_table(gd_document_add(scratch, "", "", "", ""), NULL);
    gd_table_column(table, GD_COLUMN_TEXT, plot->x_title);
    GD_EACH (GdSeries, series, plot->series)
        gd_table_column(table, GD_COLUMN_NUMBER, series->name);
    for (guint step = 0; step < plot->steps->len; step++) {
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_text(row, plot->steps->pdata[step]);
        GD_EACH (GdSeries, series, plot->series) {
            const GArray *values = series->values;
            if (step < values->len)
                gd_row_printf(row, "%" G_GINT64_FORMAT, g_array_index(values, gint64, step));
            else
                gd_row_text(row, NULL);
        }
    }
    add_table(markdown, table);
}

static void add_section(GString *markdown, const GdSection *section)
{
    g_autofree char *byline = gd_section_byline(section);
    int outer = 0;
    GD_EACH (GdBlock, block, section->blocks) {
        if (block->kind == GD_BLOCK_TEXT && block->depth > 0) {
            add_item(markdown, block, &outer);
            continue;
        }
        outer = 0;
        if (block->kind == GD_BLOCK_TEXT)
            add_text(markdown, block);
        else if (block->kind == GD_BLOCK_PICTURE)
            add_picture(markdown, block);
        else if (block->kind == GD_BLOCK_TABLE)
            add_table(markdown, block);
        else if (block->kind == GD_BLOCK_PLOT)
            add_plot(markdown, block->plot);
        if (block_at == 0)
            add_paragraph(markdown, GD_STYLE_ASIDE, byline);
    }
}

char *gd_document_to_markdown(const GdDocument *document)
{
    GString *markdown = g_string_new(NULL);
    GD_EACH (GdSection, section, document->sections)
        add_section(markdown, section);
    return g_string_free(markdown, FALSE);
}
