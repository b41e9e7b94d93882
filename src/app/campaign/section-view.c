#include "section-view.h"

#include "header-case.h"
#include "plot-drawing.h"
#include "widgets.h"

/* Every cell is a widget. Paper has no such limit. */
#define MAX_ROWS 250
#define PLOT_LINES 16
#define PLOT_FONT 10.5 /* the window's font, in the plot's own units */

static GtkWidget *cell_label(const char *words, GdColumnKind kind, const char *classes)
{
    GtkWidget *label = gd_wrapped_label(words ? words : "", classes);
    gboolean is_number = kind == GD_COLUMN_NUMBER;
    gtk_label_set_wrap(GTK_LABEL(label), !is_number);
    gtk_label_set_xalign(GTK_LABEL(label), is_number ? 1 : 0);
    gtk_label_set_yalign(GTK_LABEL(label), 0);
    if (!is_number)
        gtk_label_set_width_chars(GTK_LABEL(label),
                                  (int)MIN(g_utf8_strlen(words ? words : "", -1), 12));
    gtk_widget_set_hexpand(label, !is_number);
    return label;
}

static GtkWidget *cell_widget(const GdCell *cell, GdColumnKind kind)
{
    GtkWidget *label = cell_label(cell->text, kind, kind == GD_COLUMN_NUMBER ? "numeric" : NULL);
    if (!cell->detail)
        return label;
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(both), label);
    gtk_box_append(GTK_BOX(both), cell_label(cell->detail, kind, "caption dim-label"));
    return both;
}

/* A cell reaches down over the rows that are parts of its own, where they leave it room. */
static int rows_covered(const GdBlock *table, guint row, guint column)
{
    int covered = 1;
    for (guint below = row + 1; below < table->items->len; below++, covered++) {
        const GdRow *part = table->items->pdata[below];
        const GdCell *first = part->cells && part->cells->len ? part->cells->pdata[0] : NULL;
        if (part->kind != GD_ROW_PART || !first || (int)column >= first->span)
            break;
    }
    return covered;
}

static void attach_row(GtkGrid *grid, const GdBlock *table, guint index, int top)
{
    const GdRow *row = table->items->pdata[index];
    guint at = 0;
    GD_EACH (GdCell, cell, row->cells) {
        if (at < table->columns->len && cell->text && *cell->text) {
            const GdColumn *column = table->columns->pdata[at];
            gtk_grid_attach(grid, cell_widget(cell, column->kind), (int)at, top, MAX(cell->span, 1),
                            rows_covered(table, index, at));
        }
        at += MAX(cell->span, 1);
    }
}

static void show_table(GtkBox *box, const GdBlock *table)
{
    if (!table->items || table->items->len == 0)
        return;
    if (table->text)
        gtk_box_append(box, gd_wrapped_label(gd_header_recase(table->text), "title-4"));
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "campaign-table");
    for (guint i = 0; i < table->columns->len; i++) {
        const GdColumn *column = table->columns->pdata[i];
        gtk_grid_attach(
            grid, cell_label(gd_header_recase(column->heading), column->kind, "caption-heading"),
            (int)i, 0, 1, 1);
    }
    int top = 1;
    for (guint i = 0; i < MIN(table->items->len, MAX_ROWS); i++) {
        if (((GdRow *)table->items->pdata[i])->kind != GD_ROW_PART)
            gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, top++,
                            (int)table->columns->len, 1);
        attach_row(grid, table, i, top++);
    }
    gtk_box_append(box, GTK_WIDGET(grid));
    if (table->items->len > MAX_ROWS)
        gtk_box_append(box,
                       gd_wrapped_label(
                           _("There are more rows than fit here. The printed sheet has them all."),
                           "dim-label"));
    if (table->note)
        gtk_box_append(box, gd_wrapped_label(table->note, "caption dim-label"));
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer plot)
{
    double scale = gd_font_pixels(area) / PLOT_FONT;
    cairo_scale(cr, scale, scale);
    gd_plot_draw(plot, cr, width / scale, height / scale,
                 adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void show_plot(GtkBox *box, GdPlot *plot)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height",
                                   (int)(PLOT_LINES * gd_font_pixels(box)), "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_plot, plot,
                                   (GDestroyNotify)gd_plot_free);
    gd_name_widget(area, _("Chart of each side’s strength"));
    gtk_box_append(box, area);
}

void gd_section_show(gpointer box, GdSection *section)
{
    gd_unparent_children(box);
    GD_EACH (GdBlock, block, section->blocks) {
        if (block->kind == GD_BLOCK_TEXT && block->style >= GD_STYLE_LEAD)
            gtk_box_append(box, gd_wrapped_label(gd_header_recase(block->text), "title-3"));
        else if (block->kind == GD_BLOCK_TEXT)
            gtk_box_append(box, gd_wrapped_label(block->text, NULL));
        else if (block->kind == GD_BLOCK_TABLE)
            show_table(box, block);
        else if (block->kind == GD_BLOCK_PLOT)
            show_plot(box, g_steal_pointer(&block->plot));
    }
}
