/* In the import preview: the choices for a whole file. */
#include "cell.h"
#include "import-preview.h"
#include "import-widgets.h"
#include "widgets.h"

#define BLANK 0 /* in the choices, for an empty entry */

static gboolean is_ticked(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static const GdState *state_of(GdImportDialog *self)
{
    return gd_game_state(gd_desk_game(self->desk));
}

static void set_choice(char **choice, GtkWidget *drop_down)
{
    g_free(*choice);
    *choice = g_strdup(gd_drop_down_id(drop_down));
}

int gd_import_read_count(GdImportDialog *self, GtkWidget *entry, int blank)
{
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
    int count = 0;
    gboolean ok = gd_parse_int(typed, &count) && count >= 0;
    gd_set_css_class(entry, "error", *typed && !ok);
    if (*typed && !ok && !self->slip)
        self->slip = g_strdup_printf(_("“%s” is not a whole number."), typed);
    return ok ? count : blank;
}

void gd_import_read_numbers(GdImportDialog *self)
{
    GdImportChoices *choices = self->source->choices;
    g_clear_pointer(&self->slip, g_free);
    choices->ratio = gd_import_read_count(self, self->ratio, BLANK);
    choices->figures = gd_import_read_count(self, self->usual_figures, BLANK);
    choices->base =
        is_ticked(self->bases) ? gd_import_read_count(self, self->base, GD_TYPES_BASE) : 0;
    int header = gd_import_read_count(self, self->header, -1);
    choices->header_row = header == 0 ? GD_NO_HEADER : MAX(header, 0);
}

static void on_option(GdImportDialog *self)
{
    if (gd_import_is_idle(self))
        return;
    GdImportChoices *choices = self->source->choices;
    int header = choices->header_row;
    gd_import_read_numbers(self);
    set_choice(&choices->type, self->usual_type);
    set_choice(&choices->into, self->into);
    g_free(choices->player);
    choices->player = gd_cell_tidy(gtk_editable_get_text(GTK_EDITABLE(self->player)));
    choices->counters = is_ticked(self->counters);
    if (header != choices->header_row)
        g_hash_table_remove_all(choices->columns);
    gd_import_refresh(self);
}

static void on_bases(GdImportDialog *self)
{
    if (!gd_import_is_idle(self) && is_ticked(self->bases))
        gtk_widget_grab_focus(self->base);
    on_option(self);
}

static void list_commands(GArray *choices, GPtrArray *labels, const GdThing *parent, int depth)
{
    GD_EACH (GdThing, child, gd_thing_children(parent)) {
        if (child->kind != GD_KIND_COMMAND)
            continue;
        g_autofree char *name = gd_thing_name(child);
        g_ptr_array_add(labels, g_strdup_printf("%*s%s", 2 * depth, "", name));
        gd_add_choice(choices, child->id, labels->pdata[labels->len - 1]);
        list_commands(choices, labels, child, depth + 1);
    }
}

static void offer_commands(GdImportDialog *self)
{
    const GdImportChoices *chosen = self->source->choices;
    const GdThing *side = chosen->side ? gd_state_find(state_of(self), chosen->side) : NULL;
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    gd_add_choice(choices, NULL, _("No command"));
    if (side)
        list_commands(choices, labels, side, 0);
    gd_drop_down_offer(self->into, choices, chosen->into);
    gtk_widget_set_visible(self->into, labels->len > 0);
}

static void on_side(GdImportDialog *self)
{
    if (gd_import_is_idle(self))
        return;
    set_choice(&self->source->choices->side, self->side);
    g_clear_pointer(&self->source->choices->into, g_free);
    self->showing = TRUE;
    offer_commands(self);
    self->showing = FALSE;
    gd_import_refresh(self);
}

static void on_blanks(GdImportDialog *self)
{
    if (gd_import_is_idle(self))
        return;
    self->source->choices->blanks = is_ticked(self->blanks) ? GD_BLANKS_ABOVE : GD_BLANKS_NONE;
    gd_import_refresh(self);
}

static void on_sheet(GdImportDialog *self)
{
    if (gd_import_is_idle(self))
        return;
    set_choice(&self->source->choices->sheet, self->sheet);
    gd_import_forget_rows(self->source->choices);
    g_hash_table_remove_all(self->source->choices->columns);
    gd_import_refresh(self);
}

static void on_reading(GdImportDialog *self)
{
    if (gd_import_is_idle(self))
        return;
    g_autoptr(GError) error = NULL;
    GdTextHints hints = self->source->hints;
    hints.encoding = gd_drop_down_id(self->encoding);
    hints.layout =
        g_str_equal(gd_drop_down_id(self->layout), "outline") ? GD_LAYOUT_OUTLINE : GD_LAYOUT_TABLE;
    if (!gd_import_source_reread(self->source, hints, &error)) {
        gd_label_show(self->problem, error->message);
        return;
    }
    g_hash_table_remove_all(self->source->choices->columns);
    gd_import_refresh(self);
}

/* An option's label hides with it. */
void gd_import_options_show(GdImportDialog *self)
{
    const GdImportPlan *plan = self->source->plan;
    const GdImportChoices *choices = self->source->choices;
    GdRosterFormat format = plan->file->format;
    gboolean is_table = plan->sheet && !plan->sheet->parts, has_spare = FALSE;
    g_autofree char *header = g_strdup_printf("%d", MAX(plan->header_row, 0));
    for (guint i = 0; i < plan->columns->len; i++) {
        const GdImportColumn *column = &g_array_index(plan->columns, GdImportColumn, i);
        has_spare = has_spare || gd_column_is_spare(column);
    }
    gtk_widget_set_visible(self->sheet, plan->file->sheets->len > 1);
    gtk_widget_set_visible(self->layout, format == GD_ROSTER_TEXT || format == GD_ROSTER_OUTLINE);
    gtk_widget_set_visible(self->encoding, plan->file->legacy);
    gtk_widget_set_visible(self->header, is_table);
    gtk_widget_set_visible(self->ratio, is_table || format == GD_ROSTER_OUTLINE);
    gtk_widget_set_visible(self->bases, choices->ratio > 1);
    gtk_widget_set_visible(self->blanks, plan->blank_commands);
    gtk_widget_set_visible(self->counters, has_spare || plan->counters->len);
    if (plan->n_unsettled || plan->n_sized_by_type)
        gtk_widget_set_visible(self->usual_figures, TRUE);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->header), header);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->blanks), plan->blanks_filled);
}

static void show_number(GtkWidget *entry, int number, gboolean given)
{
    g_autofree char *typed = given ? g_strdup_printf("%d", number) : g_strdup("");
    gtk_editable_set_text(GTK_EDITABLE(entry), typed);
}

static void offer_sheets(GdImportDialog *self)
{
    const GdImportPlan *plan = self->source->plan;
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    GD_EACH (GdGrid, sheet, plan->file->sheets)
        gd_add_choice(choices, sheet->name, sheet->name ? sheet->name : "-");
    gd_drop_down_offer(self->sheet, choices, plan->sheet ? plan->sheet->name : NULL);
}

void gd_import_options_load(GdImportDialog *self)
{
    const GdImportSource *source = self->source;
    const GdImportChoices *choices = source->choices;
    const GdRules *rules = gd_game_rules(gd_desk_game(self->desk));
    self->showing = TRUE;
    gd_drop_down_offer_sides(
        self->side, state_of(self),
        source->names_sides || source->file->document ? _("As in the file") : NULL, choices->side);
    offer_commands(self);
    offer_sheets(self);
    gd_drop_down_offer_types(self->usual_type, rules, NULL, _("Guess"));
    gd_drop_down_offer_types(self->type, rules, GD_NO_TYPE, _("No type"));
    gtk_widget_set_visible(self->usual_type, rules->types->len > 0);
    gtk_widget_set_visible(self->type, rules->types->len > 0);
    gd_drop_down_select(self->usual_type, choices->type);
    gd_drop_down_select(self->encoding, source->hints.encoding);
    gd_drop_down_select(self->layout,
                        source->file->format == GD_ROSTER_OUTLINE ? "outline" : "table");
    gtk_editable_set_text(GTK_EDITABLE(self->player), choices->player ? choices->player : "");
    show_number(self->ratio, choices->ratio, choices->ratio != BLANK);
    show_number(self->base, choices->base, choices->base > 0);
    show_number(self->header, MAX(choices->header_row, 0), choices->header_row != BLANK);
    show_number(self->usual_figures, choices->figures, choices->figures != BLANK);
    gtk_widget_set_visible(self->usual_figures, choices->figures != BLANK);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->bases), choices->base != 0);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->counters), choices->counters);
    self->showing = FALSE;
    gd_import_read_numbers(self);
}

static void offer_encodings(GdImportDialog *self)
{
    static const char *const encodings[] = {"WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252",
                                            "WINDOWS-1253", "WINDOWS-1254", "WINDOWS-1257",
                                            "MACINTOSH",    "CP850",        "CP932",
                                            "GB18030",      "CP949",        "BIG5"};
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    gd_add_choice(choices, NULL, _("Guess"));
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        gd_add_choice(choices, encodings[i], encodings[i]);
    gd_drop_down_offer(self->encoding, choices, NULL);
}

void gd_import_options_bind(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, on_option);
    gtk_widget_class_bind_template_callback(widget_class, on_bases);
    gtk_widget_class_bind_template_callback(widget_class, on_side);
    gtk_widget_class_bind_template_callback(widget_class, on_blanks);
    gtk_widget_class_bind_template_callback(widget_class, on_sheet);
    gtk_widget_class_bind_template_callback(widget_class, on_reading);
}

void gd_import_options_init(GdImportDialog *self)
{
    GtkWidget *drop_downs[] = {self->side,   self->into,     self->sheet,
                               self->layout, self->encoding, self->usual_type};
    g_autoptr(GArray) layouts = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    for (gsize i = 0; i < G_N_ELEMENTS(drop_downs); i++)
        gd_drop_down_add_keys(drop_downs[i]);
    gd_add_choice(layouts, "table", _("A table"));
    gd_add_choice(layouts, "outline", _("An outline"));
    gd_drop_down_offer(self->layout, layouts, "table");
    offer_encodings(self);
}
