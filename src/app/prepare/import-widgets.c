#include "import-widgets.h"

#include "widgets.h"

#define IDS "gd-ids"

enum { ROW, NAME, COMMAND, TYPE, FIGURES, N_CELLS };

static gboolean on_key(GtkDropDown *drop_down, guint key)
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
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), drop_down);
    gtk_widget_add_controller(drop_down, keys);
    /* A long name must not widen the dialog. */
    g_autoptr(GtkListItemFactory) list = g_object_ref(gtk_drop_down_get_factory(drop_down));
    g_autoptr(GtkListItemFactory) button = gd_label_factory_new();
    gtk_drop_down_set_list_factory(drop_down, list);
    gtk_drop_down_set_factory(drop_down, button);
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

GtkWidget *gd_import_row_new(void)
{
    static const int widths[N_CELLS] = {
        [ROW] = 4, [NAME] = 12, [COMMAND] = 8, [TYPE] = 8, [FIGURES] = 7};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    gtk_widget_add_css_class(row, "import-row");
    for (int i = 0; i < N_CELLS; i++) {
        gboolean is_number = i == ROW || i == FIGURES;
        GtkWidget *cell = gd_short_label("", is_number ? "numeric" : NULL);
        gd_set_css_class(cell, "dim-label", i == ROW);
        g_object_set(cell, "width-chars", widths[i], "max-width-chars", widths[i], "hexpand",
                     !is_number, "xalign", is_number ? 1.0 : 0.0, "single-line-mode", TRUE, NULL);
        gtk_box_append(GTK_BOX(row), cell);
    }
    return row;
}

static void show_cells(GtkWidget *row, const char *const *cells)
{
    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell;
         cell = gtk_widget_get_next_sibling(cell))
        gtk_label_set_text(GTK_LABEL(cell), *cells++);
}

void gd_import_row_show_headings(GtkWidget *row)
{
    show_cells(row,
               (const char *[N_CELLS]){_("Row"), _("Name"), _("Command"), _("Type"), _("Figures")});
    gtk_widget_add_css_class(row, "heading");
}

void gd_import_row_show(GtkWidget *row, const GdImportPlan *plan, const GdImportUnit *unit)
{
    const char *label = "";
    if (unit->type)
        label = unit->type->label ? gd_label(unit->type->label) : unit->type->id;
    gboolean wrong = unit->problem && !unit->skipped;
    g_autofree char *number = g_strdup_printf("%d", unit->row);
    g_autofree char *name = g_strconcat(wrong ? "⚠ " : "", unit->name, NULL);
    g_autofree char *command =
        unit->skipped ? g_strdup(_("Left out")) : gd_import_unit_command(plan, unit);
    g_autofree char *type = g_strconcat(label, unit->type_guessed ? " ?" : "", NULL);
    g_autofree char *figures =
        unit->figures < 0 ? g_strdup("?") : g_strdup_printf("%d", unit->figures);
    show_cells(row, (const char *[N_CELLS]){number, name, command, type, figures});
    gtk_widget_set_tooltip_text(row, wrong ? unit->problem : unit->name);
    gd_set_css_class(row, "error", wrong);
    gd_set_css_class(row, "left-out", unit->skipped);
}
