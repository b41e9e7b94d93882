#include "ink.h"
#include "output.h"
#include "pictures.h"
#include "plot-drawing.h"
#include "state.h"

#define PLOT_WIDTH 520
#define PLOT_HEIGHT 220

static const char style_sheet[] =
    "body{font:16px/1.45 system-ui,sans-serif;max-width:52em;margin:2em auto;padding:0 1em;"
    "color:#111;background:#fff;overflow-wrap:break-word}\n"
    "h1,h2,h3,.lead{font-family:Palatino,P052,serif}\n"
    "h1{margin:0;border-bottom:3px solid #7d1d1d}\n"
    "h2,h3{color:#7d1d1d;margin:1.2em 0 .3em}h2{border-bottom:1px solid}\n"
    "p{margin:.5em 0}p.in{margin:.1em 0}p.in.strong{margin-top:.5em}\n"
    ".lead{font-size:1.3em}.strong{font-weight:bold}.aside{font-style:italic}\n"
    ".quiet,.struck,small{color:#4a4a4a;font-size:.9em}.struck{text-decoration:line-through}\n"
    "table{border-collapse:collapse;width:100%;margin:.5em 0}\n"
    "th{background:#2f3a45;color:#fff}th,td{padding:.2em .5em;text-align:left;vertical-align:top}\n"
    "td{border-bottom:1px solid #b4b4b4}.number{text-align:right}.centre{text-align:center}\n"
    ".group{background:#ece9e2}.group,.total{font-weight:bold}.part{font-size:.9em}\n"
    "figure{margin:1em 0;text-align:center;font-style:italic}img{max-width:100%}\n"
    "svg{width:100%;font:9px Helvetica,Arial,sans-serif}\n";

static void add_words(GString *html, const char *words)
{
    g_autofree char *valid = g_utf8_make_valid(words ? words : "", -1);
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_autoptr(GString) lines = g_string_new(escaped);
    g_string_replace(lines, "\n", "<br>", 0);
    g_string_append(html, lines->str);
}

static void add_element(GString *html, const char *tag, const char *class, const char *words)
{
    if (class)
        g_string_append_printf(html, "<%s class=\"%s\">", tag, class);
    else
        g_string_append_printf(html, "<%s>", tag);
    add_words(html, words);
    g_string_append_printf(html, "</%s>\n", tag);
}

static void add_emphasised(GString *html, const GdBlock *block)
{
    guint at = 0;
    for (guint i = 0; block->emphasis && i < block->emphasis->len; i++) {
        GdEmphasis span = g_array_index(block->emphasis, GdEmphasis, i);
        g_autofree char *before = g_strndup(block->text + at, span.start - at);
        g_autofree char *inside = g_strndup(block->text + span.start, span.end - span.start);
        add_words(html, before);
        g_string_append(html, span.bold ? "<strong>" : "<em>");
        add_words(html, inside);
        g_string_append(html, span.bold ? "</strong>" : "</em>");
        at = span.end;
    }
    add_words(html, block->text + at);
}

static void add_picture(GString *html, const GdBlock *block)
{
    g_autofree char *address = gd_picture_address(block->picture);
    if (!address)
        return;
    g_string_append_printf(html, "<figure><img src=\"%s\" alt=\"", address);
    add_words(html, block->text);
    g_string_append(html, "\">\n");
    add_element(html, "figcaption", NULL, block->text);
    g_string_append(html, "</figure>\n");
}

static void add_text(GString *html, const GdBlock *block)
{
    static const char *const classes[] = {"body", "strong", "aside", "quiet", "struck", "lead"};
    static const char *const headings[] = {"h1", "h2", "h3"};
    if (block->style >= GD_STYLE_TITLE) {
        add_element(html, headings[block->style - GD_STYLE_TITLE], NULL, block->text);
        return;
    }
    if (block->depth)
        g_string_append_printf(html, "<p class=\"in %s\" style=\"margin-left:%dem\">",
                               classes[block->style], block->depth);
    else
        g_string_append_printf(html, "<p class=\"%s\">", classes[block->style]);
    if (block->marker) {
        g_string_append(html, "<small>");
        add_words(html, block->marker);
        g_string_append(html, "</small> ");
    }
    add_emphasised(html, block);
    g_string_append(html, "</p>\n");
}

static const char *column_class(const GdColumn *column)
{
    if (column->kind == GD_COLUMN_NUMBER)
        return "number";
    return column->kind == GD_COLUMN_CENTRE ? "centre" : "text";
}

static void add_row(GString *html, const GdBlock *table, const GdRow *row)
{
    static const char *const classes[] = {"plain", "group", "part", "part", "total"};
    g_string_append_printf(html, "<tr class=\"%s\">", classes[row->kind]);
    for (guint at = 0, i = 0, span = 1; at < table->columns->len; at += span, i++) {
        const GdColumn *column = table->columns->pdata[at];
        const GdCell *cell = i < row->cells->len ? row->cells->pdata[i] : NULL;
        span = cell ? MIN((guint)MAX(cell->span, 1), table->columns->len - at) : 1;
        g_string_append_printf(html, "<td class=\"%s\"", span > 1 ? "text" : column_class(column));
        if (span > 1)
            g_string_append_printf(html, " colspan=\"%u\"", span);
        if (row->depth > 0 && column->kind == GD_COLUMN_WIDE)
            g_string_append_printf(html, " style=\"padding-left:%d.5em\"", MIN(row->depth, 5));
        g_string_append_c(html, '>');
        add_words(html, cell ? cell->text : NULL);
        if (cell && cell->detail) {
            g_string_append(html, "<br>");
            add_element(html, "small", NULL, cell->detail);
        }
        g_string_append(html, "</td>");
    }
    g_string_append(html, "</tr>\n");
}

static void add_table(GString *html, const GdBlock *table)
{
    if (!table->items->len)
        return;
    if (table->text)
        add_element(html, "h3", NULL, table->text);
    g_string_append(html, "<table>\n<thead><tr>\n");
    GD_EACH (GdColumn, column, table->columns) {
        g_autofree char *heading = column->over
                                       ? g_strconcat(column->over, "\n", column->heading, NULL)
                                       : g_strdup(column->heading);
        add_element(html, "th", column_class(column), heading);
    }
    g_string_append(html, "</tr></thead>\n<tbody>\n");
    GD_EACH (GdRow, row, table->items)
        add_row(html, table, row);
    g_string_append(html, "</tbody>\n</table>\n");
    if (table->note)
        add_element(html, "p", "quiet", table->note);
}

/* With a point whatever the locale. */
static void add_length(GString *html, const char *name, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(html, " %s=\"%s\"", name,
                           g_ascii_formatd(digits, sizeof digits, "%.1f", value));
}

static void add_geometry(GString *html, const GdMark *mark)
{
    static const char *const names[][5] = {
        [GD_MARK_TEXT] = {"text", "x", "y"},
        [GD_MARK_BOX] = {"rect", "x", "y", "width", "height"},
        [GD_MARK_OVAL] = {"circle", "cx", "cy", "r"},
        [GD_MARK_LINE] = {"line", "x1", "y1", "x2", "y2"},
    };
    double radius = mark->width / 2;
    const double values[][4] = {
        [GD_MARK_TEXT] = {mark->x, mark->y + mark->baseline},
        [GD_MARK_BOX] = {mark->x, mark->y, mark->width, mark->height},
        [GD_MARK_OVAL] = {mark->x + radius, mark->y + radius, radius},
        [GD_MARK_LINE] = {mark->x, mark->y, mark->x + mark->width, mark->y + mark->height},
    };
    g_string_append_printf(html, "<%s", names[mark->kind][0]);
    for (int i = 0; i < 4 && names[mark->kind][i + 1]; i++)
        add_length(html, names[mark->kind][i + 1], values[mark->kind][i]);
}

static void add_mark(GString *html, const GdMark *mark)
{
    add_geometry(html, mark);
    g_string_append_printf(html, " %s=\"#%06x\"", mark->stroke > 0 ? "stroke" : "fill",
                           mark->colour);
    if (mark->stroke > 0)
        add_length(html, "stroke-width", mark->stroke);
    if (mark->dash > 0)
        g_string_append_printf(html, " stroke-dasharray=\"%d 2.5\"", (int)(mark->dash + 0.5F));
    if (mark->kind != GD_MARK_TEXT) {
        g_string_append(html, "/>\n");
        return;
    }
    g_string_append_c(html, '>');
    add_words(html, mark->text->words);
    g_string_append(html, "</text>\n");
}

static void add_plot(GString *html, const GdPlot *plot)
{
    g_autoptr(GdInk) ink = gd_ink_new();
    gd_ink_plot(ink, plot, PLOT_WIDTH, PLOT_HEIGHT);
    g_string_append_printf(html, "<svg role=\"img\" viewBox=\"0 0 %d %d\">\n", PLOT_WIDTH,
                           PLOT_HEIGHT);
    add_element(html, "title", NULL, plot->y_title);
    for (guint i = 0; i < ink->marks->len; i++)
        add_mark(html, gd_ink_mark(ink, i));
    g_string_append(html, "</svg>\n");
}

static void add_section(GString *html, const GdSection *section)
{
    g_autofree char *byline = gd_section_byline(section);
    g_string_append(html, "<section>\n");
    GD_EACH (GdBlock, block, section->blocks) {
        if (block->kind == GD_BLOCK_TEXT)
            add_text(html, block);
        else if (block->kind == GD_BLOCK_TABLE)
            add_table(html, block);
        else if (block->kind == GD_BLOCK_PLOT)
            add_plot(html, block->plot);
        else if (block->kind == GD_BLOCK_PICTURE)
            add_picture(html, block);
        if (block_at == 0)
            add_element(html, "p", "quiet", byline);
    }
    g_string_append(html, "</section>\n");
}

char *gd_document_to_html(const GdDocument *document)
{
    GString *html = g_string_new("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                                 "<meta name=\"viewport\" content=\"width=device-width\">\n");
    add_element(html, "title", NULL, document->title);
    g_string_append_printf(html, "<style>\n%s</style>\n</head>\n<body>\n", style_sheet);
    GD_EACH (GdSection, section, document->sections)
        add_section(html, section);
    g_string_append(html, "</body>\n</html>\n");
    return g_string_free(html, FALSE);
}
