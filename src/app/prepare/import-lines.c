/* The import preview's list, and the controls that mend its current row. */
#include "import-preview.h"
#include "import-widgets.h"
#include "row-list.h"
#include "widgets.h"

#define CELL_ROW "gd-row"
#define CELL_COLUMN "gd-column"

static const GdImportLine *line_at(GdImportDialog *self, int index)
{
    const GdImportPlan *plan = self->source ? self->source->plan : NULL;
    gboolean listed = plan && index >= 0 && (guint)index < plan->lines->len;
    return listed ? &g_array_index(plan->lines, GdImportLine, index) : NULL;
}

static int cursor_of(GdImportDialog *self)
{
    return gd_row_list_cursor(GD_ROW_LIST(self->units));
}

static const GdImportLine *current_line(GdImportDialog *self)
{
    return line_at(self, cursor_of(self));
}

/* NULL unless the line is a unit that comes in. */
static const GdImportUnit *unit_of(GdImportDialog *self, const GdImportLine *line)
{
    if (!line || line->kind != GD_ROW_UNIT)
        return NULL;
    return &g_array_index(self->source->plan->units, GdImportUnit, line->unit);
}

/* The current row as a key of the choices, or NULL if a signal is not the GM's doing. */
static gpointer row_to_mend(GdImportDialog *self)
{
    if (gd_import_is_idle(self) || !current_line(self))
        return NULL;
    return GINT_TO_POINTER(current_line(self)->row);
}

static void bind_row(GtkWidget *row, int index, gpointer data)
{
    GdImportDialog *self = data;
    if (line_at(self, index))
        gd_import_row_show(row, self->source->plan, line_at(self, index));
}

void gd_import_lines_show_current(GdImportDialog *self)
{
    const GdImportLine *line = current_line(self);
    const GdImportUnit *unit = unit_of(self, line);
    gtk_widget_set_sensitive(self->unit_bar, line != NULL);
    if (!line)
        return;
    gboolean counted = unit && unit->figures >= 0 && !unit->unsettled;
    g_autofree char *figures = counted ? g_strdup_printf("%d", unit->figures) : g_strdup("");
    self->showing = TRUE;
    gd_drop_down_select(self->type, unit && unit->type ? unit->type->id : GD_NO_TYPE);
    gtk_editable_set_text(GTK_EDITABLE(self->figures), figures);
    gtk_widget_set_sensitive(self->type, unit != NULL);
    gtk_widget_set_sensitive(self->figures, unit != NULL);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->skip), line->kind == GD_ROW_NOTHING);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->is_command), line->kind == GD_ROW_COMMAND);
    self->showing = FALSE;
}

static void go_to_line(GdImportDialog *self, int index)
{
    gd_row_list_set_cursor(GD_ROW_LIST(self->units), index);
    gd_row_list_reveal(GD_ROW_LIST(self->units), index);
    gd_import_lines_show_current(self);
}

void gd_import_lines_show(GdImportDialog *self)
{
    const GdImportPlan *plan = self->source->plan;
    /* Guidon's own XML has no rows to mend. */
    gtk_widget_set_visible(self->is_command, plan->sheet != NULL);
    gtk_widget_set_visible(self->indents, plan->sheet != NULL);
    gtk_widget_set_visible(self->cells_button, plan->sheet != NULL);
    gd_import_row_show_headings(adw_bin_get_child(ADW_BIN(self->headings)), plan);
    gd_row_list_reload(GD_ROW_LIST(self->units), (int)plan->lines->len);
    if (!current_line(self) && plan->lines->len)
        go_to_line(self, 0);
}

static void on_unit_type(GdImportDialog *self)
{
    gpointer row = row_to_mend(self);
    if (!row)
        return;
    g_hash_table_insert(self->source->choices->types, row, g_strdup(gd_drop_down_id(self->type)));
    gd_import_refresh(self);
}

static void on_unit_figures(GdImportDialog *self)
{
    gpointer row = row_to_mend(self);
    if (!row)
        return;
    gd_import_read_numbers(self);
    int count = gd_import_read_count(self, self->figures, -1);
    if (count < 0)
        g_hash_table_remove(self->source->choices->counts, row);
    else
        g_hash_table_insert(self->source->choices->counts, row, GINT_TO_POINTER(count));
    gd_import_plan_again(self);
}

static void toggle_skip(GdImportDialog *self)
{
    gpointer row = row_to_mend(self);
    if (!row)
        return;
    GdImportChoices *choices = self->source->choices;
    if (current_line(self)->kind != GD_ROW_NOTHING)
        g_hash_table_add(choices->skipped, row);
    else if (!g_hash_table_remove(choices->skipped, row))
        g_hash_table_insert(choices->kinds, row, GINT_TO_POINTER(GD_ROW_UNIT));
    gd_import_refresh(self);
}

static void toggle_command(GdImportDialog *self)
{
    gpointer row = row_to_mend(self);
    if (!row || !self->source->plan->sheet)
        return;
    GdRowKind kind = current_line(self)->kind == GD_ROW_COMMAND ? GD_ROW_UNIT : GD_ROW_COMMAND;
    g_hash_table_insert(self->source->choices->kinds, row, GINT_TO_POINTER(kind));
    g_hash_table_remove(self->source->choices->skipped, row);
    gd_import_refresh(self);
}

/* A step that leads nowhere is not kept, or it would have to be taken back unseen. */
static void indent_by(GdImportDialog *self, int step)
{
    gpointer row = row_to_mend(self);
    if (!row)
        return;
    GHashTable *indents = self->source->choices->indents;
    int level = current_line(self)->level;
    int before = GPOINTER_TO_INT(g_hash_table_lookup(indents, row));
    g_hash_table_insert(indents, row, GINT_TO_POINTER(before + step));
    gd_import_refresh(self);
    if (current_line(self) && current_line(self)->level == level) {
        g_hash_table_insert(indents, row, GINT_TO_POINTER(before));
        gtk_widget_error_bell(self->units);
    }
}

static void move_in(GdImportDialog *self)
{
    indent_by(self, 1);
}

static void move_out(GdImportDialog *self)
{
    indent_by(self, -1);
}

static void on_cell(GdImportDialog *self, GtkEditable *entry)
{
    if (gd_import_is_idle(self))
        return;
    gpointer row = g_object_get_data(G_OBJECT(entry), CELL_ROW);
    int index = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(entry), CELL_COLUMN));
    const GArray *columns = self->source->plan->columns;
    for (guint i = 0; i < columns->len; i++) {
        const GdImportColumn *column = &g_array_index(columns, GdImportColumn, i);
        if (column->index == index && column->role == GD_ROLE_FIGURES)
            g_hash_table_remove(self->source->choices->counts, row);
        if (column->index == index && column->role == GD_ROLE_TYPE)
            g_hash_table_remove(self->source->choices->types, row);
    }
    gd_import_set_cell(self->source->choices, GPOINTER_TO_INT(row), index,
                       gtk_editable_get_text(entry));
    gd_import_refresh(self);
}

static void on_cell_entered(GdImportDialog *self)
{
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->cells_button));
    gtk_widget_grab_focus(self->units);
}

static void fill_cells(GtkMenuButton *button, gpointer data)
{
    GdImportDialog *self = data;
    const GdImportLine *line = current_line(self);
    gd_form_grid_clear(self->cells);
    for (guint i = 0; line && i < self->source->plan->columns->len; i++) {
        const GdImportPlan *plan = self->source->plan;
        const GdImportColumn *column = &g_array_index(plan->columns, GdImportColumn, i);
        g_autofree char *title = gd_column_title(column);
        GtkWidget *entry =
            g_object_new(GTK_TYPE_ENTRY, "width-chars", 30, "text",
                         gd_grid_cell(plan->sheet, line->sheet_row, column->index), NULL);
        g_object_set_data(G_OBJECT(entry), CELL_ROW, GINT_TO_POINTER(line->row));
        g_object_set_data(G_OBJECT(entry), CELL_COLUMN, GINT_TO_POINTER(column->index));
        g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_cell), self);
        g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_cell_entered), self);
        gd_form_grid_add(self->cells, (int)i, title, title, entry);
    }
}

static void edit_figures(GdImportDialog *self)
{
    gtk_widget_grab_focus(self->figures);
    gtk_editable_select_region(GTK_EDITABLE(self->figures), 0, -1);
}

static void edit_row(GdImportDialog *self)
{
    if (self->source->plan->sheet)
        gtk_menu_button_popup(GTK_MENU_BUTTON(self->cells_button));
    else
        edit_figures(self);
}

static void on_moved(GdImportDialog *self)
{
    gd_set_css_class(self->figures, "error", FALSE);
    gd_import_read_numbers(self);
    gd_import_show_remarks(self);
    gd_import_lines_show_current(self);
}

/* The next line from `from` on whose unit has a mistake, or perhaps no count; or -1. */
static int next_problem(GdImportDialog *self, int from, gboolean or_no_count)
{
    for (int i = from; line_at(self, i); i++) {
        const GdImportUnit *unit = unit_of(self, line_at(self, i));
        if (unit && (unit->problem || (or_no_count && unit->unsettled)))
            return i;
    }
    return -1;
}

gboolean gd_import_lines_point_at_problem(GdImportDialog *self)
{
    int first = next_problem(self, 0, !self->source->plan->problem);
    if (first < 0)
        return FALSE;
    go_to_line(self, first);
    const GdImportUnit *unit = unit_of(self, current_line(self));
    if (unit->figures < 0 || !unit->problem)
        edit_figures(self);
    else
        gtk_widget_grab_focus(self->units);
    return TRUE;
}

/* Enter goes on to the next unit that lacks a count, so a whole list can be typed straight down. */
static void on_figures_entered(GdImportDialog *self)
{
    if (self->slip)
        return;
    int next = next_problem(self, cursor_of(self) + 1, TRUE);
    if (next >= 0) {
        go_to_line(self, next);
        edit_figures(self);
        return;
    }
    go_to_line(self, cursor_of(self) + (line_at(self, cursor_of(self) + 1) != NULL));
    gtk_widget_grab_focus(self->units);
}

static gboolean on_list_key(GdImportDialog *self, guint key, guint code, GdkModifierType modifiers)
{
    gunichar typed = gdk_keyval_to_unicode(key);
    gboolean sideways = key == GDK_KEY_Left || key == GDK_KEY_Right;
    gboolean is_unit = unit_of(self, current_line(self)) != NULL;
    if (!current_line(self) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Delete) {
        toggle_skip(self);
    } else if (key == GDK_KEY_F2) {
        edit_row(self);
    } else if (g_unichar_tolower(typed) == 'c') {
        toggle_command(self);
    } else if (sideways && (modifiers & GDK_SHIFT_MASK)) {
        indent_by(self, key == GDK_KEY_Left ? -1 : 1);
    } else if (sideways && is_unit) {
        gd_drop_down_step(self->type, key);
    } else if (typed >= '0' && typed <= '9' && is_unit) {
        gtk_widget_grab_focus(self->figures);
        gtk_editable_set_text(GTK_EDITABLE(self->figures), (char[]){(char)typed, '\0'});
        gtk_editable_set_position(GTK_EDITABLE(self->figures), -1);
    } else {
        return sideways;
    }
    return TRUE;
}

void gd_import_lines_bind(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, on_unit_type);
    gtk_widget_class_bind_template_callback(widget_class, on_unit_figures);
    gtk_widget_class_bind_template_callback(widget_class, on_figures_entered);
    gtk_widget_class_bind_template_callback(widget_class, toggle_skip);
    gtk_widget_class_bind_template_callback(widget_class, toggle_command);
    gtk_widget_class_bind_template_callback(widget_class, move_in);
    gtk_widget_class_bind_template_callback(widget_class, move_out);
    gtk_widget_class_bind_template_callback(widget_class, edit_row);
    gtk_widget_class_bind_template_callback(widget_class, on_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_list_key);
}

void gd_import_lines_init(GdImportDialog *self)
{
    gd_drop_down_add_keys(self->type);
    adw_bin_set_child(ADW_BIN(self->headings), gd_import_row_new());
    gd_row_list_set_source(GD_ROW_LIST(self->units), gd_import_row_new, bind_row, self);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->cells_button), fill_cells, self,
                                          NULL);
}
