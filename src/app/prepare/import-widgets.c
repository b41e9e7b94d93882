#include "import-widgets.h"

#include "widgets.h"

#define IDS "gd-ids"
#define MOST_INDENTED 6 /* levels */

enum { ROW, NAME, COMMAND, TYPE, MEN, POINTS, FIGURES, N_CELLS };

gboolean gd_drop_down_step(gpointer drop_down, guint key)
{
    guint selected = gtk_drop_down_get_selected(drop_down);
    guint count = g_list_model_get_n_items(gtk_drop_down_get_model(drop_down));
    if (key != GDK_KEY_Left && key != GDK_KEY_Right)
        return FALSE;
    if (count)
        gtk_drop_down_set_selected(drop_down,
                                   (selected + (key == GDK_KEY_Left ? count - 1 : 1)) % count);
    return TRUE;
}

void gd_drop_down_add_keys(gpointer drop_down)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(gd_drop_down_step), drop_down);
    gtk_widget_add_controller(drop_down, keys);
    /* A long name must not widen the dialog. */
    g_autoptr(GtkListItemFactory) list = g_object_ref(gtk_drop_down_get_factory(drop_down));
    g_autoptr(GtkListItemFactory) button = gd_label_factory_new();
    gtk_drop_down_set_list_factory(drop_down, list);
    gtk_drop_down_set_factory(drop_down, button);
}

void gd_add_choice(GArray *choices, const char *id, const char *label)
{
    g_array_append_vals(choices, &(GdChoice){id, label}, 1);
}

void gd_drop_down_offer(gpointer drop_down, const GArray *choices, const char *id)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < choices->len; i++) {
        const GdChoice *choice = &g_array_index(choices, GdChoice, i);
        gtk_string_list_append(labels,
                               choice->label && *choice->label ? choice->label : choice->id);
        g_ptr_array_add(ids, g_strdup(choice->id));
    }
    g_object_set_data_full(drop_down, IDS, ids, (GDestroyNotify)g_ptr_array_unref);
    gtk_drop_down_set_model(drop_down, G_LIST_MODEL(labels));
    gd_drop_down_select(drop_down, id);
}

void gd_drop_down_offer_sides(gpointer drop_down, const GdState *state, const char *rest,
                              const char *id)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    GD_EACH (GdThing, side, gd_state_all(state, GD_KIND_SIDE)) {
        GdChoice choice = {side->id, gd_thing_name(side)};
        g_ptr_array_add(names, (char *)choice.label);
        g_array_append_val(choices, choice);
    }
    if (rest)
        g_array_append_vals(choices, &(GdChoice){NULL, rest}, 1);
    gd_drop_down_offer(drop_down, choices, id);
}

void gd_drop_down_offer_types(gpointer drop_down, const GdRules *rules, const char *first_id,
                              const char *first_label)
{
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(GdChoice));
    gd_add_choice(choices, first_id, first_label);
    GD_EACH (GdUnitType, type, rules->types)
        gd_add_choice(choices, type->id, gd_label(type->label));
    gd_drop_down_offer(drop_down, choices, first_id);
}

void gd_drop_down_select(gpointer drop_down, const char *id)
{
    const GPtrArray *ids = g_object_get_data(drop_down, IDS);
    for (guint i = 0; i < ids->len; i++) {
        if (g_strcmp0(ids->pdata[i], id) == 0) {
            gtk_drop_down_set_selected(drop_down, i);
            return;
        }
    }
}

const char *gd_drop_down_id(gpointer drop_down)
{
    const GPtrArray *ids = g_object_get_data(drop_down, IDS);
    guint selected = gtk_drop_down_get_selected(drop_down);
    return ids && selected < ids->len ? ids->pdata[selected] : NULL;
}

void gd_form_grid_add(GtkWidget *grid, int place, const char *label, const char *name,
                      GtkWidget *control)
{
    GtkWidget *words = gd_short_label(label, NULL);
    g_object_set(words, "width-chars", 12, "max-width-chars", 12, "tooltip-text", label,
                 "single-line-mode", TRUE, NULL);
    gd_name_widget(control, name);
    gtk_grid_attach(GTK_GRID(grid), words, 0, place, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), control, 1, place, 1, 1);
}

void gd_form_grid_clear(GtkWidget *grid)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(grid));)
        gtk_grid_remove(GTK_GRID(grid), child);
}

#define LEAST_NAME 14 /* characters */

GtkWidget *gd_import_row_new(void)
{
    static const int widths[N_CELLS] = {
        [ROW] = 4, [NAME] = 22, [COMMAND] = 8, [TYPE] = 6, [MEN] = 6, [POINTS] = 6, [FIGURES] = 7};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    gtk_widget_add_css_class(row, "import-row");
    for (int i = 0; i < N_CELLS; i++) {
        gboolean is_number = i == ROW || i >= MEN;
        GtkWidget *cell = gd_short_label("", is_number ? "numeric" : NULL);
        gd_set_css_class(cell, "dim-label", i == ROW);
        g_object_set(cell, "width-chars", i == NAME ? LEAST_NAME : widths[i], "max-width-chars",
                     widths[i], "hexpand", !is_number, "xalign", is_number ? 1.0 : 0.0,
                     "single-line-mode", TRUE, NULL);
        gtk_box_append(GTK_BOX(row), cell);
    }
    return row;
}

/* Men and points take room only in a list that has some. */
static void show_cells(GtkWidget *row, const GdImportPlan *plan, const char *const *cells)
{
    int i = 0;
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell;
         cell = gtk_widget_get_next_sibling(cell), i++) {
        gtk_label_set_text(GTK_LABEL(cell), cells[i] ? cells[i] : "");
        gtk_widget_set_visible(cell, (i != MEN || plan->n_men) && (i != POINTS || plan->n_points));
    }
}

void gd_import_row_show_headings(GtkWidget *row, const GdImportPlan *plan)
{
    show_cells(row, plan,
               (const char *[N_CELLS]){_("Row"), _("Name"), _("Command"), _("Type"), _("Men"),
                                       _("Points"), _("Figures")});
    gtk_widget_add_css_class(row, "heading");
}

static char *type_words(const GdImportUnit *unit)
{
    if (!unit->type)
        return NULL;
    const char *label = unit->type->label ? gd_label(unit->type->label) : unit->type->id;
    return g_strconcat(label, unit->type_guessed ? " ?" : "", NULL);
}

static char *number_words(int number)
{
    return number ? g_strdup_printf("%d", number) : NULL;
}

/* A command's general; for a unit, the commands that its indent does not show. */
static char *command_words(const GdImportPlan *plan, const GdImportLine *line,
                           const GdImportUnit *unit)
{
    if (line->kind == GD_ROW_NOTHING)
        return g_strdup(_("Left out"));
    if (!unit)
        return g_strdup(line->general);
    return line->level && plan->file->format == GD_ROSTER_OUTLINE
               ? NULL
               : gd_import_unit_command(plan, unit);
}

void gd_import_row_show(GtkWidget *row, const GdImportPlan *plan, const GdImportLine *line)
{
    const GdImportUnit *unit =
        line->kind == GD_ROW_UNIT ? &g_array_index(plan->units, GdImportUnit, line->unit) : NULL;
    const char *problem = unit ? unit->problem : NULL;
    g_autofree char *number = number_words(line->row);
    g_autofree char *name = g_strdup_printf("%*s%s%s", 5 * MIN(line->level, MOST_INDENTED), "",
                                            problem ? "⚠ " : "", line->name);
    g_autofree char *command = command_words(plan, line, unit);
    g_autofree char *type = unit ? type_words(unit) : NULL;
    g_autofree char *men = number_words(unit ? unit->men : 0);
    g_autofree char *points = number_words(unit ? unit->points : 0);
    g_autofree char *figures = unit ? gd_import_unit_figures(unit) : NULL;
    show_cells(row, plan,
               (const char *[N_CELLS]){number, name, command, type, men, points, figures});
    gtk_widget_set_tooltip_text(row, problem ? problem : line->name);
    gd_set_css_class(row, "error", problem != NULL);
    gd_set_css_class(row, "warning", unit && unit->unsettled && !problem);
    gd_set_css_class(row, "heading", line->kind == GD_ROW_COMMAND);
    gd_set_css_class(row, "left-out", line->kind == GD_ROW_NOTHING);
}
