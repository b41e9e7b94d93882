#include "book-editor.h"

#include "families.h"
#include "messages.h"
#include "shelf.h"
#include "widgets.h"

struct _GdBookEditor {
    AdwWindow parent;
    GtkWidget *charts, *message;
    GdDesk *desk;
    GdRules *rules;     /* a copy, since the game may replace its own */
    GPtrArray *cells;   /* GdBookCell */
    GPtrArray *entries; /* one for each cell */
    gboolean closing;
};

G_DEFINE_FINAL_TYPE(GdBookEditor, gd_book_editor, ADW_TYPE_WINDOW)

static void tell(GdBookEditor *self, const char *message, gboolean wrong)
{
    gtk_label_set_text(GTK_LABEL(self->message), message);
    gd_set_css_class(self->message, "error", wrong);
}

static const char *kept_value(const GdBookEditor *self, const GdBookCell *cell)
{
    const char *value = g_hash_table_lookup(self->rules->book, cell->key);
    const GdChoice *word = gd_choice_find(cell->words, value ? value : "");
    if (word)
        return gd_label(word->label);
    return value ? value : "";
}

static char *cell_name(const GdBookCell *cell)
{
    g_autofree char *text = g_strjoin(", ", cell->chart, cell->row, cell->column, NULL);
    return gd_text_render(text);
}

/* Keeps what is typed in one cell, or says why not. */
static gboolean keep(GdBookEditor *self, guint index)
{
    const GdBookCell *cell = self->cells->pdata[index];
    GtkEditable *entry = self->entries->pdata[index];
    g_autofree char *typed = g_strstrip(gd_text_clean(gtk_editable_get_text(entry)));
    gd_set_css_class(entry, "error", FALSE);
    if (g_str_equal(typed, kept_value(self, cell)))
        return TRUE;
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(values, cell->key, typed);
    g_autoptr(GError) error = NULL;
    g_autofree char *checked = *typed ? gd_book_cell_parse(cell, typed, &error) : g_strdup("");
    if (checked)
        gd_book_set(self->rules, values, &error);
    gboolean kept = !error;
    g_autofree char *name = cell_name(cell);
    g_autofree char *message = kept ? g_strdup_printf(_("Kept: %s"), name)
                                    : g_strdup_printf(_("%s: %s"), name, error->message);
    tell(self, message, !kept);
    gd_set_css_class(entry, "error", !kept);
    if (kept)
        gtk_editable_set_text(entry, kept_value(self, cell));
    return kept;
}

static void on_leave(GdBookEditor *self, GtkEventController *focus)
{
    guint index = 0;
    if (!self->closing &&
        g_ptr_array_find(self->entries, gtk_event_controller_get_widget(focus), &index))
        keep(self, index);
}

static void on_activate(GdBookEditor *self, GtkWidget *entry)
{
    guint index = 0;
    if (g_ptr_array_find(self->entries, entry, &index) && keep(self, index))
        gtk_widget_grab_focus(self->entries->pdata[(index + 1) % self->entries->len]);
}

static GtkWidget *new_entry(GdBookEditor *self, const GdBookCell *cell)
{
    GtkWidget *entry = gtk_entry_new();
    g_autofree char *name = cell_name(cell);
    gd_name_widget(entry, name);
    gtk_editable_set_text(GTK_EDITABLE(entry), kept_value(self, cell));
    gtk_editable_set_width_chars(GTK_EDITABLE(entry), cell->words ? 22 : 10);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(entry), cell->words ? 22 : 10);
    g_autofree char *hint = cell->house ? g_strdup_printf(_("house: %s"), cell->house) : NULL;
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), hint);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_leave), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(entry, "activate", G_CALLBACK(on_activate), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    g_ptr_array_add(self->entries, entry);
    return entry;
}

static GtkGrid *add_chart(GdBookEditor *self, const GdBookCell *first)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 8, NULL);
    gtk_widget_set_css_classes(card, (const char *[]){"card", "rules-chart", NULL});
    gtk_box_append(GTK_BOX(card), gd_text_label(first->chart, "heading"));
    for (const GdChoice *word = first->words; word && word->id; word++) {
        g_autofree char *line = g_strdup_printf(_("%s: %s"), word->id, gd_label(word->label));
        gtk_box_append(GTK_BOX(card), gd_wrapped_label(line, "caption"));
    }
    gtk_box_append(GTK_BOX(card), grid);
    gtk_box_append(GTK_BOX(self->charts), card);
    return GTK_GRID(grid);
}

static void add_charts(GdBookEditor *self)
{
    const GdBookCell *last = NULL;
    GtkGrid *grid = NULL;
    int row = 0;
    GD_EACH (GdBookCell, cell, self->cells) {
        if (!last || !g_str_equal(last->chart, cell->chart)) {
            grid = add_chart(self, cell);
            last = NULL;
            row = 0;
        }
        if (!last || !g_str_equal(last->row, cell->row) ||
            cell->column_index <= last->column_index) {
            GtkWidget *label = gd_text_label(cell->row, NULL);
            gtk_widget_set_hexpand(label, TRUE);
            gtk_grid_attach(grid, label, 0, ++row, 1, 1);
        }
        if (cell->column && !gtk_grid_get_child_at(grid, cell->column_index + 1, 0)) {
            GtkWidget *heading = gd_text_label(cell->column, "caption-heading");
            gtk_label_set_max_width_chars(GTK_LABEL(heading), 14);
            gtk_grid_attach(grid, heading, cell->column_index + 1, 0, 1, 1);
        }
        gtk_grid_attach(grid, new_entry(self, cell), cell->column_index + 1, row, 1, 1);
        last = cell;
    }
}

static void tell_copied(GdBookEditor *self, int count, const GError *error)
{
    g_autofree char *message =
        g_strdup_printf(ngettext("Copied %d value.", "Copied %d values.", count), count);
    tell(self, error ? error->message : message, error != NULL);
}

static void import_from(const char *path, gpointer data)
{
    GdBookEditor *self = data;
    g_autoptr(GError) error = NULL;
    int count = gd_book_import(self->rules, path, &error);
    GD_EACH (GdBookCell, cell, self->cells)
        if (!error)
            gtk_editable_set_text(self->entries->pdata[cell_at], kept_value(self, cell));
    tell_copied(self, count, error);
}

static void export_to(const char *path, gpointer data)
{
    GdBookEditor *self = data;
    g_autoptr(GError) error = NULL;
    int count = gd_book_export(self->rules, path, &error);
    tell_copied(self, count, error);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GdBookEditor *self = GD_BOOK_EDITOR(widget);
    gboolean saves = g_str_equal(action, "book.export");
    g_autofree char *name = g_strconcat(gd_pack_book_id(self->rules), "-book.xml", NULL);
    GdFileRequest request = {.title = saves ? _("Export Book Values") : _("Import Book Values"),
                             .save_as = saves ? name : NULL,
                             .kind = _("Book values"),
                             .patterns = "*.xml"};
    gd_choose_file(self, &request, saves ? export_to : import_from, self);
}

/* A wrong cell holds the dialog open once, so that the GM sees why it was not kept. */
static gboolean close_request(GtkWindow *dialog)
{
    GdBookEditor *self = GD_BOOK_EDITOR(dialog);
    gboolean unseen = FALSE;
    GD_EACH (GtkWidget, entry, self->entries) {
        gboolean marked = gtk_widget_has_css_class(entry, "error");
        unseen |= !keep(self, entry_at) && !marked;
    }
    if (unseen)
        return TRUE;
    self->closing = TRUE;
    GdDesk *desk = self->desk;
    if (gd_desk_game(desk)) {
        gd_book_load((GdRules *)gd_game_rules(gd_desk_game(desk)));
        gd_desk_notice(desk, NULL);
    }
    return GTK_WINDOW_CLASS(gd_book_editor_parent_class)->close_request(dialog);
}

static void dispose(GObject *object)
{
    GD_BOOK_EDITOR(object)->closing = TRUE;
    G_OBJECT_CLASS(gd_book_editor_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    GdBookEditor *self = GD_BOOK_EDITOR(object);
    g_ptr_array_unref(self->entries);
    g_ptr_array_unref(self->cells);
    gd_rules_free(self->rules);
    G_OBJECT_CLASS(gd_book_editor_parent_class)->finalize(object);
}

static void gd_book_editor_class_init(GdBookEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget, GD_UI("rules/book-editor.ui"));
    gtk_widget_class_bind_template_child(widget, GdBookEditor, charts);
    gtk_widget_class_bind_template_child(widget, GdBookEditor, message);
    gtk_widget_class_install_action(widget, "book.import", NULL, choose_file);
    gtk_widget_class_install_action(widget, "book.export", NULL, choose_file);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_book_editor_init(GdBookEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->entries = g_ptr_array_new();
}

void gd_book_editor_show(GdDesk *desk)
{
    const GdView *view = gd_desk_view(desk);
    GdRules *rules = gd_pack_book_id(view->rules)
                         ? gd_rules_compile(gd_node_copy(view->rules->document), NULL)
                         : NULL;
    if (!rules) {
        g_autofree char *message =
            g_strdup_printf(_("“%s” takes no values from a book."), gd_label(view->rules->name));
        gd_desk_toast(desk, message);
        return;
    }
    gd_book_load(rules);
    GdBookEditor *self =
        g_object_new(GD_TYPE_BOOK_EDITOR, "transient-for", gd_desk_window(desk), NULL);
    self->desk = desk;
    self->rules = rules;
    self->cells = gd_pack_book_cells(rules);
    add_charts(self);
    if (g_str_equal(gd_rules_setting(view->rules, view->state, "charts"), "house"))
        tell(self,
             _("This game is played on house values. Your book serves games set up with “From my "
               "book”."),
             FALSE);
    gtk_window_set_focus(GTK_WINDOW(self), self->entries->pdata[0]);
    gtk_window_present(GTK_WINDOW(self));
}
