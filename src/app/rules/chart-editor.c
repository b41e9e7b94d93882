/* A chart as a grid to type or paste into. */
#include "chart-grid.h"
#include "part-form.h"
#include "parts.h"
#include "widgets.h"
#include "wrap-box.h"

#define MOST_CELLS 1000 /* a larger one is edited as source */

typedef struct {
    GdPartForm *form;
    GdNode *chart;
    GdChartGrid *cells; /* as typed */
    GtkGrid *grid;
    guint row, column; /* that had the focus last */
} ChartEditor;

typedef struct {
    GdPartForm *form;
    guint generation;
    GdNode *chart;
    GtkEditable *cell; /* NULL for the whole chart */
    guint row, column;
} Paste;

static void editor_free(gpointer data)
{
    g_ptr_array_unref(((ChartEditor *)data)->cells);
    g_free(data);
}

static void locate(ChartEditor *self, GtkWidget *entry)
{
    int row = 0, column = 0;
    gtk_grid_query_child(self->grid, entry, &column, &row, NULL, NULL);
    self->row = row;
    self->column = column;
}

static void paste_into_chart(const Paste *paste, const char *text)
{
    g_autoptr(GError) error = NULL;
    if (gd_chart_paste(paste->chart, text, paste->row, paste->column, &error)) {
        gd_part_form_rebuild(paste->form, gd_chart_band(paste->chart, TRUE, MAX(paste->row, 1)),
                             NULL);
        return;
    }
    GtkWidget *dialog =
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(paste->form))),
                               _("Nothing Was Pasted"), error->message);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Paste *paste = data;
    g_autoptr(GdPartForm) form = paste->form;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (paste->generation != gd_part_form_generation(form))
        return;
    if (!paste->cell || (text && gd_text_is_grid(text))) {
        paste_into_chart(paste, text ? text : "");
    } else if (text) {
        gtk_editable_delete_selection(paste->cell);
        int position = gtk_editable_get_position(paste->cell);
        gtk_editable_insert_text(paste->cell, g_strstrip(text), -1, &position);
        gtk_editable_set_position(paste->cell, position);
    }
}

static void start_paste(GdPartForm *form, GdNode *chart, GtkEditable *cell, guint row, guint column)
{
    Paste *paste = g_new(Paste, 1);
    *paste = (Paste){g_object_ref(form), gd_part_form_generation(form), chart, cell, row, column};
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(form)), NULL, on_pasted,
                                  paste);
}

void gd_chart_editor_paste(GdPartForm *form, GdNode *chart)
{
    start_paste(form, chart, NULL, 0, 0);
}

static void on_paste_key(GtkWidget *text, ChartEditor *self)
{
    g_signal_stop_emission_by_name(text, "paste-clipboard");
    locate(self, gtk_widget_get_parent(text));
    start_paste(self->form, self->chart, GTK_EDITABLE(text), self->row, self->column);
}

static void on_paste(ChartEditor *self)
{
    gd_chart_editor_paste(self->form, self->chart);
}

static void on_typed(GtkWidget *entry, ChartEditor *self)
{
    locate(self, entry);
    gd_chart_grid_set(self->cells, self->row, self->column,
                      gtk_editable_get_text(GTK_EDITABLE(entry)));
    gd_chart_grid_write(self->cells, self->chart);
    gd_workshop_commit(gd_part_form_workshop(self->form), entry);
}

static void on_focused(GtkEventController *focus, ChartEditor *self)
{
    locate(self, gtk_event_controller_get_widget(focus));
}

static void insert_band(ChartEditor *self, gboolean is_row)
{
    GdNode *chart = self->chart;
    guint index = (is_row ? self->row : self->column) + 1;
    gd_chart_insert_band(chart, is_row, index);
    gd_part_form_rebuild(self->form, gd_chart_band(chart, is_row, index), NULL);
}

static void remove_band(ChartEditor *self, gboolean is_row)
{
    GdNode *chart = self->chart;
    guint index = MAX(is_row ? self->row : self->column, 1);
    gd_chart_remove_band(chart, is_row, index);
    gd_part_form_rebuild(self->form, gd_chart_band(chart, is_row, MAX(index - 1, 1)), NULL);
}

/* Enter goes down, as in a spreadsheet, and past the last row makes another. */
static void on_entered(GtkWidget *entry, ChartEditor *self)
{
    locate(self, entry);
    GtkWidget *below = gtk_grid_get_child_at(self->grid, (int)self->column, (int)self->row + 1);
    if (below)
        gtk_widget_grab_focus(below);
    else
        insert_band(self, TRUE);
}

static void on_add_row(ChartEditor *self)
{
    insert_band(self, TRUE);
}

static void on_add_column(ChartEditor *self)
{
    insert_band(self, FALSE);
}

static void on_remove_row(ChartEditor *self)
{
    remove_band(self, TRUE);
}

static void on_remove_column(ChartEditor *self)
{
    remove_band(self, FALSE);
}

static void on_roll(ChartEditor *self)
{
    gd_part_form_rebuild(self->form, gd_chart_add_action(self->chart, TRUE), NULL);
}

static void on_look_up(ChartEditor *self)
{
    gd_part_form_rebuild(self->form, gd_chart_add_action(self->chart, FALSE), NULL);
}

static GtkWidget *cell_new(ChartEditor *self, guint row, guint column)
{
    const char *words = gd_chart_grid_get(self->cells, row, column);
    gboolean is_list = GD_GRID_WIDTH(self->cells) == 2;
    int width = CLAMP((int)g_utf8_strlen(words, -1) + 1, column == 0 ? 11 : 6, 40);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", words, "width-chars",
                                    is_list && column == 1 ? MAX(width, 24) : width,
                                    "max-width-chars", 1, "enable-undo", FALSE, NULL);
    g_autofree char *name = g_strdup_printf(_("Row %u, column %u"), row, column);
    gd_name_widget(entry, name);
    if (row == 0 || column == 0) {
        gtk_widget_add_css_class(entry, "band");
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry),
                                       row + column ? _("heading") : _("read by"));
    } else {
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry), "?");
    }
    if ((row == 0) != (column == 0))
        gd_part_form_watch(self->form, gd_chart_band(self->chart, row > 0, row + column), entry);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect(focus, "enter", G_CALLBACK(on_focused), self);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect(entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect(entry, "activate", G_CALLBACK(on_entered), self);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(entry)), "paste-clipboard",
                     G_CALLBACK(on_paste_key), self);
    return entry;
}

static GtkWidget *grid_new(ChartEditor *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "margin-bottom", 14, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->grid), "chart-grid");
    for (guint row = 0; row < GD_GRID_HEIGHT(self->cells); row++) {
        for (guint column = 0; column < GD_GRID_WIDTH(self->cells); column++) {
            gboolean is_sole = row == 0 && column == 1 && !gd_chart_band(self->chart, FALSE, 1);
            GtkWidget *cell =
                is_sole ? gd_short_label(_("Result"), "band") : cell_new(self, row, column);
            gtk_grid_attach(self->grid, cell, (int)column, (int)row, 1, 1);
        }
    }
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->grid, "scroll-to-focus", TRUE, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}

static void add_button(GtkWidget *line, const char *label, void (*clicked)(ChartEditor *),
                       ChartEditor *self)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "blank");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    gtk_widget_set_parent(button, line);
}

static gboolean has_steps(const GdNode *chart)
{
    GD_EACH (GdNode, child, chart->children) {
        if (gd_part_is(child, "row choice") && (child->children->len || gd_node_get(child, "then")))
            return TRUE;
    }
    return FALSE;
}

GtkWidget *gd_chart_editor_new(GdPartForm *form, GdNode *chart)
{
    g_autoptr(GPtrArray) cells = gd_chart_grid_read(chart);
    if (!gd_chart_has_grid(chart) || GD_GRID_HEIGHT(cells) * GD_GRID_WIDTH(cells) > MOST_CELLS)
        return gd_wrapped_label(_("This chart does not fit a grid. Change it in the source."),
                                NULL);
    ChartEditor *self = g_new(ChartEditor, 1);
    *self = (ChartEditor){form,
                          chart,
                          g_ptr_array_ref(cells),
                          NULL,
                          GD_GRID_HEIGHT(cells) - 1,
                          GD_GRID_WIDTH(cells) - 1};
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    g_object_set_data_full(G_OBJECT(box), "editor", self, editor_free);

    GtkWidget *tools = gd_wrap_box_new(6), *uses = gd_wrap_box_new(6);
    add_button(tools, _("Paste a Whole Chart"), on_paste, self);
    add_button(tools, _("Add a Row"), on_add_row, self);
    add_button(tools, _("Add a Column"), on_add_column, self);
    add_button(tools, _("Remove the Row"), on_remove_row, self);
    add_button(tools, _("Remove the Column"), on_remove_column, self);
    if (gd_chart_can_be_rolled(chart))
        add_button(uses, _("Make an Action That Rolls on It"), on_roll, self);
    add_button(uses, _("Make an Action That Looks It Up"), on_look_up, self);

    gtk_box_append(GTK_BOX(box), tools);
    gtk_box_append(GTK_BOX(box), grid_new(self));
    gtk_box_append(
        GTK_BOX(box),
        gd_wrapped_label(_("Write headings as your book does: 1-3, 7+, up to 12\", 3:2, or words. "
                           "A cell that is left empty is asked for when it is first needed."),
                         "dim-label"));
    if (has_steps(chart))
        gtk_box_append(
            GTK_BOX(box),
            gd_wrapped_label(
                _("Some of its results have steps of their own, which are in the source."),
                "dim-label"));
    gtk_box_append(GTK_BOX(box), uses);
    return box;
}
