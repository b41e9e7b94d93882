#include "import-dialog.h"

#include "import-widgets.h"
#include "messages.h"
#include "row-list.h"
#include "widgets.h"

#define COLUMN_NUMBER "gd-column"

struct _GdImportDialog {
    AdwWindow parent;
    GdDesk *desk;
    GBytes *bytes;
    char separator;
    GdRosterFile *file;
    GdImportChoices *choices;
    GdImportPlan *plan;
    gboolean showing; /* the controls are being set from the plan */
    char *slip;       /* what is wrong with a typed number, or NULL */

    AdwWindowTitle *title;
    GtkWidget *side, *sheet, *encoding, *header, *ratio, *usual_type, *usual_figures, *blanks;
    GtkWidget *columns, *headings, *units, *unit_bar, *type, *figures, *skip;
    GtkWidget *totals, *problem, *remarks;
};

G_DEFINE_FINAL_TYPE(GdImportDialog, gd_import_dialog, ADW_TYPE_WINDOW)

static GdGame *game_of(GdImportDialog *self)
{
    return gd_desk_game(self->desk);
}

static const GdImportUnit *unit_at(GdImportDialog *self, int index)
{
    gboolean listed = self->plan && index >= 0 && (guint)index < self->plan->units->len;
    return listed ? &g_array_index(self->plan->units, GdImportUnit, index) : NULL;
}

static const GdImportUnit *current_unit(GdImportDialog *self)
{
    return unit_at(self, gd_row_list_cursor(GD_ROW_LIST(self->units)));
}

static void bind_row(GtkWidget *row, int index, gpointer data)
{
    GdImportDialog *self = data;
    if (unit_at(self, index))
        gd_import_row_show(row, self->plan, unit_at(self, index));
}

static void show_unit(GdImportDialog *self)
{
    const GdImportUnit *unit = current_unit(self);
    gtk_widget_set_sensitive(self->unit_bar, unit != NULL);
    if (!unit)
        return;
    g_autofree char *figures =
        unit->figures < 0 ? g_strdup("") : g_strdup_printf("%d", unit->figures);
    self->showing = TRUE;
    gd_drop_down_select(self->type, unit->type ? unit->type->id : GD_NO_TYPE);
    gtk_editable_set_text(GTK_EDITABLE(self->figures), figures);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->skip), unit->skipped);
    self->showing = FALSE;
}

static void go_to_unit(GdImportDialog *self, int index)
{
    gd_row_list_set_cursor(GD_ROW_LIST(self->units), index);
    gd_row_list_reveal(GD_ROW_LIST(self->units), index);
    show_unit(self);
}

/* The next unit from `from` on that waits for the GM, or -1. */
static int next_problem(GdImportDialog *self, int from)
{
    for (int i = from; unit_at(self, i); i++)
        if (unit_at(self, i)->problem && !unit_at(self, i)->skipped)
            return i;
    return -1;
}

static void show_remarks(GdImportDialog *self)
{
    const GdImportPlan *plan = self->plan;
    g_autofree char *totals = gd_import_totals(plan);
    g_autoptr(GString) remarks = g_string_new(NULL);
    GD_EACH (char, remark, plan->remarks)
        g_string_append_printf(remarks, "%s• %s", remarks->len ? "\n" : "", remark);
    const char *problem = self->slip ? self->slip : plan->problem;
    if (problem && g_str_has_prefix(problem, self->file->name))
        problem += MIN(strlen(problem), strlen(self->file->name) + strlen(": "));
    gd_label_show(self->totals, totals);
    gd_label_show(self->remarks, remarks->str);
    gd_label_show(self->problem, problem ? problem : "");
}

/* An option's label hides with it. */
static void show_options(GdImportDialog *self)
{
    const GdImportPlan *plan = self->plan;
    gboolean typed_by_hand = plan->sheet && self->file->format != GD_ROSTER_BATTLESCRIBE;
    g_autofree char *header = g_strdup_printf("%d", MAX(plan->header_row, 0));
    gtk_widget_set_visible(self->sheet, self->file->sheets->len > 1);
    gtk_widget_set_visible(self->encoding, self->file->legacy);
    gtk_widget_set_visible(self->header, typed_by_hand);
    gtk_widget_set_visible(self->ratio, typed_by_hand);
    gtk_widget_set_visible(self->blanks, plan->blank_commands);
    if (plan->n_uncounted || plan->n_sized_by_type)
        gtk_widget_set_visible(self->usual_figures, TRUE);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->header), header);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->blanks), plan->blanks_filled);
    guint index = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(self->columns); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_DROP_DOWN(child) && index < plan->columns->len)
            gd_drop_down_select(
                child, gd_column_role(&g_array_index(plan->columns, GdImportColumn, index++)).id);
}

static void plan_again(GdImportDialog *self)
{
    g_clear_pointer(&self->plan, gd_import_plan_free);
    self->plan = gd_import_plan(game_of(self), self->file, self->choices);
    self->showing = TRUE;
    show_options(self);
    self->showing = FALSE;
    show_remarks(self);
    gd_row_list_reload(GD_ROW_LIST(self->units), (int)self->plan->units->len);
    if (!current_unit(self) && self->plan->units->len)
        go_to_unit(self, 0);
}

static void refresh(GdImportDialog *self)
{
    plan_again(self);
    show_unit(self);
}

static gboolean is_idle(GdImportDialog *self)
{
    return self->showing || !self->plan;
}

static gboolean has_role(gpointer column, gpointer role, gpointer wanted)
{
    return g_str_equal(role, wanted);
}

static void on_role(GdImportDialog *self, GParamSpec *spec, GtkWidget *drop_down)
{
    if (is_idle(self))
        return;
    static const char *const shared[] = {"note", "ignore", "command", NULL};
    const char *role = gd_drop_down_id(drop_down);
    if (!g_strv_contains(shared, role))
        g_hash_table_foreach_remove(self->choices->columns, has_role, (char *)role);
    g_hash_table_insert(self->choices->columns,
                        g_strdup(g_object_get_data(G_OBJECT(drop_down), COLUMN_NUMBER)),
                        g_strdup(role));
    refresh(self);
}

static void add_column(GdImportDialog *self, const GdImportColumn *column, const GArray *roles,
                       int place)
{
    g_autofree char *title = gd_column_title(column);
    g_autofree char *words = g_strdup_printf("%s\n%.200s", title, column->sample);
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    GtkWidget *label = gd_short_label(title, NULL), *role = gtk_drop_down_new(NULL, NULL);
    if (!*column->heading)
        gtk_label_set_text(GTK_LABEL(label), valid + strlen(title) + 1);
    g_object_set(label, "max-width-chars", 12, "tooltip-text", valid, "single-line-mode", TRUE,
                 NULL);
    gd_name_widget(role, title);
    gd_drop_down_add_keys(role);
    gd_drop_down_offer(role, roles, gd_column_role(column).id);
    g_object_set_data_full(G_OBJECT(role), COLUMN_NUMBER, g_strdup_printf("%d", column->index + 1),
                           g_free);
    g_signal_connect_swapped(role, "notify::selected", G_CALLBACK(on_role), self);
    gtk_grid_attach(GTK_GRID(self->columns), label, 0, place, 1, 1);
    gtk_grid_attach(GTK_GRID(self->columns), role, 1, place, 1, 1);
}

/* After anything that changes which cells are the table. */
static void start_afresh(GdImportDialog *self)
{
    g_autoptr(GArray) roles = gd_column_roles(gd_game_rules(game_of(self)));
    for (guint i = 0; i < roles->len; i++)
        g_array_index(roles, GdChoice, i).label = gd_label(g_array_index(roles, GdChoice, i).label);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(self->columns));)
        gtk_grid_remove(GTK_GRID(self->columns), child);
    g_hash_table_remove_all(self->choices->columns);
    refresh(self);
    for (guint i = 0; i < self->plan->columns->len; i++)
        add_column(self, &g_array_index(self->plan->columns, GdImportColumn, i), roles, (int)i);
    gtk_widget_set_visible(self->columns, self->plan->columns->len > 0);
}

static void set_choice(char **choice, GtkWidget *drop_down)
{
    g_free(*choice);
    *choice = g_strdup(gd_drop_down_id(drop_down));
}

/* `blank` for an empty entry, and for one that holds no count, which is then marked. */
static int read_count(GdImportDialog *self, GtkWidget *entry, int blank)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
    int count = 0;
    gboolean ok = gd_parse_int(typed, &count) && count >= 0;
    gd_set_css_class(entry, "error", *typed && !ok);
    if (*typed && !ok && !self->slip)
        self->slip = g_strdup_printf(_("“%s” is not a whole number."), typed);
    return ok ? count : blank;
}

static void read_options(GdImportDialog *self)
{
    int header = 0;
    g_clear_pointer(&self->slip, g_free);
    set_choice(&self->choices->side, self->side);
    set_choice(&self->choices->type, self->usual_type);
    self->choices->ratio = read_count(self, self->ratio, 1);
    self->choices->figures = read_count(self, self->usual_figures, 0);
    header = read_count(self, self->header, -1);
    self->choices->header_row = header == 0 ? GD_NO_HEADER : MAX(header, 0);
}

static void on_option(GdImportDialog *self)
{
    if (is_idle(self))
        return;
    int header = self->choices->header_row;
    read_options(self);
    if (header == self->choices->header_row)
        refresh(self);
    else
        start_afresh(self);
}

static void on_blanks(GdImportDialog *self)
{
    if (is_idle(self))
        return;
    self->choices->blanks = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->blanks))
                                ? GD_BLANKS_ABOVE
                                : GD_BLANKS_NONE;
    refresh(self);
}

static void on_sheet(GdImportDialog *self)
{
    if (is_idle(self))
        return;
    set_choice(&self->choices->sheet, self->sheet);
    g_hash_table_remove_all(self->choices->types);
    g_hash_table_remove_all(self->choices->counts);
    g_hash_table_remove_all(self->choices->skipped);
    start_afresh(self);
}

static void on_encoding(GdImportDialog *self)
{
    if (is_idle(self))
        return;
    g_autoptr(GError) error = NULL;
    GdTextHints hints = {gd_drop_down_id(self->encoding), self->separator};
    GdRosterFile *file = gd_roster_file_read(self->bytes, self->file->name, &hints, &error);
    if (!file) {
        gd_label_show(self->problem, error->message);
        return;
    }
    g_clear_pointer(&self->plan, gd_import_plan_free);
    gd_roster_file_free(self->file);
    self->file = file;
    start_afresh(self);
}

static void on_unit_type(GdImportDialog *self)
{
    if (is_idle(self) || !current_unit(self))
        return;
    g_hash_table_insert(self->choices->types, GINT_TO_POINTER(current_unit(self)->row),
                        g_strdup(gd_drop_down_id(self->type)));
    refresh(self);
}

static void on_unit_figures(GdImportDialog *self)
{
    if (is_idle(self) || !current_unit(self))
        return;
    gpointer row = GINT_TO_POINTER(current_unit(self)->row);
    read_options(self);
    int count = read_count(self, self->figures, -1);
    if (count < 0)
        g_hash_table_remove(self->choices->counts, row);
    else
        g_hash_table_insert(self->choices->counts, row, GINT_TO_POINTER(count));
    plan_again(self);
}

static void on_unit_skip(GdImportDialog *self)
{
    if (is_idle(self) || !current_unit(self))
        return;
    gpointer row = GINT_TO_POINTER(current_unit(self)->row);
    if (!g_hash_table_remove(self->choices->skipped, row))
        g_hash_table_add(self->choices->skipped, row);
    refresh(self);
}

static void edit_figures(GdImportDialog *self)
{
    gtk_widget_grab_focus(self->figures);
    gtk_editable_select_region(GTK_EDITABLE(self->figures), 0, -1);
}

static void on_moved(GdImportDialog *self)
{
    gd_set_css_class(self->figures, "error", FALSE);
    read_options(self);
    show_remarks(self);
    show_unit(self);
}

/* Enter goes on to the next unit that lacks a count, so a whole list can be typed straight down. */
static void on_figures_entered(GdImportDialog *self)
{
    if (self->slip)
        return;
    int cursor = gd_row_list_cursor(GD_ROW_LIST(self->units)),
        next = next_problem(self, cursor + 1);
    go_to_unit(self, next >= 0 ? next : unit_at(self, cursor + 1) ? cursor + 1 : cursor);
    if (next >= 0)
        edit_figures(self);
    else
        gtk_widget_grab_focus(self->units);
}

static gboolean on_list_key(GdImportDialog *self, guint key, guint code, GdkModifierType modifiers)
{
    gunichar typed = gdk_keyval_to_unicode(key);
    guint types = g_list_model_get_n_items(gtk_drop_down_get_model(GTK_DROP_DOWN(self->type)));
    guint type = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->type));
    if (!current_unit(self) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    if (key == GDK_KEY_Delete) {
        on_unit_skip(self);
    } else if (key == GDK_KEY_Left || key == GDK_KEY_Right) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->type),
                                   (type + (key == GDK_KEY_Left ? types - 1 : 1)) % types);
    } else if (typed >= '0' && typed <= '9') {
        gtk_widget_grab_focus(self->figures);
        gtk_editable_set_text(GTK_EDITABLE(self->figures), (char[]){(char)typed, '\0'});
        gtk_editable_set_position(GTK_EDITABLE(self->figures), -1);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void point_at_problem(GdImportDialog *self)
{
    int first = next_problem(self, 0);
    if (first >= 0)
        go_to_unit(self, first);
    if (first >= 0 && current_unit(self)->figures < 0)
        edit_figures(self);
    else
        gtk_widget_grab_focus(self->units);
}

static void import(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GdImportDialog *self = GD_IMPORT_DIALOG(widget);
    if (self->slip || self->plan->problem) {
        gtk_widget_error_bell(widget);
        if (!self->slip)
            point_at_problem(self);
        return;
    }
    g_autofree char *totals = gd_import_totals(self->plan);
    g_autoptr(GdOutcome) outcome = gd_import_apply(game_of(self), self->plan);
    GdDesk *desk = self->desk;
    if (outcome->verdict == GD_DONE) {
        g_autofree char *message = g_strdup_printf(_("Imported %s."), totals);
        gtk_window_destroy(GTK_WINDOW(self));
        gd_desk_notice(desk, outcome);
        gd_desk_toast(desk, message);
    } else {
        g_autofree char *refusal = gd_text_render(outcome->message);
        gd_desk_notice(desk, outcome);
        gd_label_show(self->problem, refusal);
    }
}

static void add_choice(GArray *choices, const char *id, const char *label)
{
    g_array_append_vals(choices, &(GdChoice){id, label}, 1);
}

static void offer_types(GtkWidget *drop_down, const GdRules *rules, const char *first_id,
                        const char *first_label)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    add_choice(choices, first_id, first_label);
    GD_EACH (GdUnitType, type, rules->types)
        add_choice(choices, type->id, gd_label(type->label));
    gd_drop_down_offer(drop_down, choices, first_id);
}

/* A file that names this game's sides keeps them; otherwise it goes to the selected unit's. */
static void offer_sides(GdImportDialog *self)
{
    g_autoptr(GdImportPlan) unaided = gd_import_plan(game_of(self), self->file, self->choices);
    const GdThing *selected = gd_desk_selected(self->desk);
    const char *likely = selected ? gd_thing_side(selected)->id : "";
    gboolean names_sides = unaided->n_units && !unaided->lacks_side;
    gd_drop_down_offer_sides(self->side, gd_game_state(game_of(self)),
                             names_sides || self->file->document ? _("As in the file") : NULL,
                             names_sides ? NULL : likely);
}

static void offer_sheets(GdImportDialog *self)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    GD_EACH (GdGrid, sheet, self->file->sheets)
        add_choice(choices, sheet->name, sheet->name ? sheet->name : "-");
    self->showing = TRUE;
    gd_drop_down_offer(self->sheet, choices, self->plan->sheet ? self->plan->sheet->name : NULL);
    self->showing = FALSE;
}

static void offer_encodings(GdImportDialog *self)
{
    static const char *const encodings[] = {"WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252",
                                            "WINDOWS-1253", "WINDOWS-1254", "WINDOWS-1257",
                                            "MACINTOSH",    "CP850",        "CP932",
                                            "GB18030",      "CP949",        "BIG5"};
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    add_choice(choices, NULL, _("Guess"));
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        add_choice(choices, encodings[i], encodings[i]);
    gd_drop_down_offer(self->encoding, choices, NULL);
}

static void on_game_changed(GdImportDialog *self)
{
    if (self->plan)
        refresh(self);
}

/* Pasted names may hold commas. They are CSV only if that gives a known heading. */
static GdRosterFile *read_roster(GBytes *roster, const char *name, char *separator, GError **error)
{
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    g_autoptr(GdRosterFile) file =
        gd_roster_file_read(roster, name, NULL, *separator ? NULL : error);
    g_autoptr(GdImportPlan) plan = file && *separator ? gd_import_plan(NULL, file, choices) : NULL;
    if (*separator && (!plan || plan->problem))
        return gd_roster_file_read(roster, name, &(GdTextHints){NULL, *separator}, error);
    *separator = '\0';
    return g_steal_pointer(&file);
}

void gd_import_dialog_show(GdDesk *desk, GBytes *roster, const char *name, char separator)
{
    g_autoptr(GError) error = NULL;
    GdRosterFile *file = read_roster(roster, name, &separator, &error);
    if (!file) {
        gd_show_error(desk, _("Cannot import"), error->message);
        return;
    }
    GdImportDialog *self =
        g_object_new(GD_TYPE_IMPORT_DIALOG, "transient-for", gd_desk_window(desk), NULL);
    self->desk = desk;
    self->bytes = g_bytes_ref(roster);
    self->separator = separator;
    self->file = file;
    adw_window_title_set_subtitle(self->title, file->name);
    offer_sides(self);
    offer_types(self->usual_type, gd_game_rules(game_of(self)), NULL, _("Guess"));
    offer_types(self->type, gd_game_rules(game_of(self)), GD_NO_TYPE, _("No type"));
    offer_encodings(self);
    read_options(self);
    start_afresh(self);
    offer_sheets(self);
    GD_FOLLOW(desk, "changed", on_game_changed, self);
    GD_FOLLOW(desk, "closing", gtk_window_destroy, self);
    gtk_window_present(GTK_WINDOW(self));
    if (self->plan->n_uncounted)
        point_at_problem(self);
    else
        gtk_widget_grab_focus(self->side);
}

static void gd_import_dialog_dispose(GObject *object)
{
    g_clear_pointer(&GD_IMPORT_DIALOG(object)->plan, gd_import_plan_free);
    G_OBJECT_CLASS(gd_import_dialog_parent_class)->dispose(object);
}

/* A closed dialog may outlive its game, which the plan borrows from. */
static void gd_import_dialog_unrealize(GtkWidget *widget)
{
    g_clear_pointer(&GD_IMPORT_DIALOG(widget)->plan, gd_import_plan_free);
    GTK_WIDGET_CLASS(gd_import_dialog_parent_class)->unrealize(widget);
}

static void gd_import_dialog_finalize(GObject *object)
{
    GdImportDialog *self = GD_IMPORT_DIALOG(object);
    g_clear_pointer(&self->file, gd_roster_file_free);
    g_bytes_unref(self->bytes);
    gd_import_choices_free(self->choices);
    g_free(self->slip);
    G_OBJECT_CLASS(gd_import_dialog_parent_class)->finalize(object);
}

#define BIND_CHILD(name) gtk_widget_class_bind_template_child(widget_class, GdImportDialog, name)
#define BIND_CALLBACK(name) gtk_widget_class_bind_template_callback(widget_class, name)

static void gd_import_dialog_class_init(GdImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gd_import_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_import_dialog_finalize;
    widget_class->unrealize = gd_import_dialog_unrealize;
    g_type_ensure(GD_TYPE_ROW_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("prepare/import-dialog.ui"));
    BIND_CHILD(title);
    BIND_CHILD(side);
    BIND_CHILD(sheet);
    BIND_CHILD(encoding);
    BIND_CHILD(header);
    BIND_CHILD(ratio);
    BIND_CHILD(usual_type);
    BIND_CHILD(usual_figures);
    BIND_CHILD(blanks);
    BIND_CHILD(columns);
    BIND_CHILD(headings);
    BIND_CHILD(units);
    BIND_CHILD(unit_bar);
    BIND_CHILD(type);
    BIND_CHILD(figures);
    BIND_CHILD(skip);
    BIND_CHILD(totals);
    BIND_CHILD(problem);
    BIND_CHILD(remarks);
    BIND_CALLBACK(on_option);
    BIND_CALLBACK(on_blanks);
    BIND_CALLBACK(on_sheet);
    BIND_CALLBACK(on_encoding);
    BIND_CALLBACK(on_unit_type);
    BIND_CALLBACK(on_unit_figures);
    BIND_CALLBACK(on_unit_skip);
    BIND_CALLBACK(on_figures_entered);
    BIND_CALLBACK(on_moved);
    BIND_CALLBACK(edit_figures);
    BIND_CALLBACK(on_list_key);
    gtk_widget_class_install_action(widget_class, "import.apply", NULL, import);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void gd_import_dialog_init(GdImportDialog *self)
{
    self->choices = gd_import_choices_new();
    self->choices->interactive = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *drop_downs[] = {self->side, self->sheet, self->encoding, self->usual_type,
                               self->type};
    for (gsize i = 0; i < G_N_ELEMENTS(drop_downs); i++)
        gd_drop_down_add_keys(drop_downs[i]);
    GtkWidget *headings = gd_import_row_new();
    gd_import_row_show_headings(headings);
    adw_bin_set_child(ADW_BIN(self->headings), headings);
    gd_row_list_set_source(GD_ROW_LIST(self->units), gd_import_row_new, bind_row, self);
}
