/* In the import preview: what each column holds, and what each unknown word means. */
#include "import-preview.h"
#include "import-widgets.h"
#include "widgets.h"

#define KEY "gd-key"       /* of a control: its key in the choices */
#define LISTED "gd-listed" /* of a grid: what it was last filled for */

static gboolean has_role(gpointer column, gpointer role, gpointer wanted)
{
    return g_str_equal(role, wanted);
}

static void on_role(GdImportDialog *self, GParamSpec *spec, GtkWidget *drop_down)
{
    static const char *const shared[] = {"note", "ignore", "command", "general", "counter", NULL};
    if (gd_import_is_idle(self))
        return;
    GHashTable *columns = self->source->choices->columns;
    const char *role = gd_drop_down_id(drop_down);
    if (!g_strv_contains(shared, role))
        g_hash_table_foreach_remove(columns, has_role, (char *)role);
    g_hash_table_insert(columns, g_strdup(g_object_get_data(G_OBJECT(drop_down), KEY)),
                        g_strdup(role));
    gd_import_refresh(self);
}

static const GdRules *rules_of(GdImportDialog *self)
{
    return gd_game_rules(gd_desk_game(self->desk));
}

/* Empties a grid unless it lists these things already, when its controls may be in use. */
static gboolean must_fill(GtkWidget *grid, const GString *listed)
{
    gtk_widget_set_visible(grid, listed->len > 0);
    if (g_strcmp0(g_object_get_data(G_OBJECT(grid), LISTED), listed->str) == 0)
        return FALSE;
    g_object_set_data_full(G_OBJECT(grid), LISTED, g_strdup(listed->str), g_free);
    gd_form_grid_clear(grid);
    return TRUE;
}

static void add_column(GdImportDialog *self, const GdImportColumn *column, const GArray *roles,
                       int place)
{
    g_autofree char *title = gd_column_title(column);
    g_autofree char *sample =
        g_utf8_make_valid(column->sample, (gssize)strnlen(column->sample, 200));
    GtkWidget *role = gtk_drop_down_new(NULL, NULL);
    gd_drop_down_add_keys(role);
    gd_drop_down_offer(role, roles, NULL);
    gtk_widget_set_tooltip_text(role, sample);
    g_object_set_data_full(G_OBJECT(role), KEY, g_strdup_printf("%d", column->index + 1), g_free);
    g_signal_connect_swapped(role, "notify::selected", G_CALLBACK(on_role), self);
    gd_form_grid_add(self->columns, place, *column->heading ? title : sample, title, role);
}

static void show_columns(GdImportDialog *self)
{
    const GArray *columns = self->source->plan->columns;
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < columns->len; i++) {
        const GdImportColumn *column = &g_array_index(columns, GdImportColumn, i);
        g_string_append_printf(listed, "%p %d %s\n", (void *)self->source, column->index,
                               column->heading);
    }
    if (must_fill(self->columns, listed)) {
        g_autoptr(GArray) roles = gd_column_roles(rules_of(self));
        for (guint i = 0; i < roles->len; i++)
            g_array_index(roles, GdChoice, i).label =
                gd_label(g_array_index(roles, GdChoice, i).label);
        for (guint i = 0; i < columns->len; i++)
            add_column(self, &g_array_index(columns, GdImportColumn, i), roles, (int)i);
    }
    for (guint i = 0; i < columns->len; i++)
        gd_drop_down_select(gtk_grid_get_child_at(GTK_GRID(self->columns), 1, (int)i),
                            gd_column_role(&g_array_index(columns, GdImportColumn, i)).id);
}

static void set_meaning(GdImportDialog *self, GtkWidget *control, const char *meaning)
{
    if (gd_import_is_idle(self))
        return;
    const char *key = g_object_get_data(G_OBJECT(control), KEY);
    if (meaning)
        g_hash_table_insert(self->source->choices->words, g_strdup(key), g_strdup(meaning));
    else
        g_hash_table_remove(self->source->choices->words, key);
    gd_import_refresh(self);
}

static void on_meaning_chosen(GdImportDialog *self, GParamSpec *spec, GtkWidget *drop_down)
{
    set_meaning(self, drop_down, gd_drop_down_id(drop_down));
}

static void on_meaning_typed(GdImportDialog *self, GtkWidget *entry)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
    set_meaning(self, entry, *typed ? typed : NULL);
}

static void offer_values(GtkWidget *drop_down, const GdField *field)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    gd_add_choice(choices, NULL, _("Choose…"));
    for (const GdChoice *choice = field->choices; choice && choice->id; choice++)
        gd_add_choice(choices, choice->id, gd_label(choice->label));
    if (field->is_state) {
        gd_add_choice(choices, "yes", _("Yes"));
        gd_add_choice(choices, "no", _("No"));
    }
    gd_add_choice(choices, "", _("Keep as a note"));
    gd_drop_down_offer(drop_down, choices, NULL);
}

static GtkWidget *control_for(GdImportDialog *self, const GdImportWord *word)
{
    const char *meaning = g_hash_table_lookup(self->source->choices->words, word->key);
    if (word->field && !word->field->choices && !word->field->is_state) {
        GtkWidget *entry =
            g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "text", meaning ? meaning : "",
                         "placeholder-text", gd_label(word->field->label), NULL);
        g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_meaning_typed), self);
        return entry;
    }
    GtkWidget *drop_down = gtk_drop_down_new(NULL, NULL);
    gd_drop_down_add_keys(drop_down);
    if (word->field)
        offer_values(drop_down, word->field);
    else
        gd_drop_down_offer_types(drop_down, rules_of(self), NULL, _("Guess"));
    gd_drop_down_select(drop_down, meaning);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_meaning_chosen), self);
    return drop_down;
}

static void show_words(GdImportDialog *self)
{
    const GArray *words = self->source->plan->words;
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        const GdImportWord *word = &g_array_index(words, GdImportWord, i);
        g_string_append_printf(listed, "%p %d %s\n", (void *)self->source, word->n_rows, word->key);
    }
    if (!must_fill(self->words, listed))
        return;
    for (guint i = 0; i < words->len; i++) {
        const GdImportWord *word = &g_array_index(words, GdImportWord, i);
        g_autofree char *label = g_strdup_printf("%s (%d)", word->word, word->n_rows);
        g_autofree char *name = g_strdup_printf(
            "%s: %s", word->field ? gd_label(word->field->label) : _("Type"), word->word);
        GtkWidget *control = control_for(self, word);
        g_object_set_data_full(G_OBJECT(control), KEY, g_strdup(word->key), g_free);
        gtk_widget_set_tooltip_text(control, name);
        gd_form_grid_add(self->words, (int)i, label, name, control);
    }
}

void gd_import_meanings_show(GdImportDialog *self)
{
    show_columns(self);
    show_words(self);
}
