/* Unit types and weapons, as tables with a row for each. */
#include "part-form.h"
#include "parts.h"
#include "pick-list.h"
#include "rule-patterns.h"
#include "text.h"
#include "widgets.h"

static void add_column(GArray *columns, const char *key)
{
    g_array_append_vals(columns, gd_blank_find(key), 1);
}

static void add_rows(GdPartForm *form, GtkGrid *grid, const GArray *columns, GdNode *root,
                     const char *element, GtkWidget *problem)
{
    int row = 0;
    GD_EACH_CHILD(part, root, element)
    {
        row++;
        for (guint i = 0; i < columns->len; i++) {
            const GdBlank *blank = &g_array_index(columns, GdBlank, i);
            GtkWidget *cell = gd_part_form_blank(form, blank, part);
            if (blank->kind == GD_BLANK_SWITCH)
                gtk_widget_set_halign(cell, GTK_ALIGN_CENTER);
            if (blank->kind == GD_BLANK_NAME)
                gtk_editable_set_width_chars(GTK_EDITABLE(cell), 14);
            gtk_grid_attach(grid, cell, (int)i + 1, row, 1, 1);
        }
        gtk_grid_attach(grid, gd_part_form_menu(form, part), 0, row, 1, 1);
        gd_part_form_share_problem(form, part, problem);
    }
    gtk_widget_set_visible(GTK_WIDGET(grid), row > 0);
}

static GtkWidget *table_new(GdPartForm *form, const GArray *columns, GdNode *root,
                            const char *element)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6,
                                 "margin-bottom", 14, NULL);
    for (guint i = 0; i < columns->len; i++) {
        GtkWidget *heading = gtk_label_new(gd_label(g_array_index(columns, GdBlank, i).name));
        gtk_widget_add_css_class(heading, "caption-heading");
        gtk_widget_set_halign(heading, GTK_ALIGN_START);
        gtk_grid_attach(grid, heading, (int)i + 1, 0, 1, 1);
    }
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *problem = gd_part_form_problem(form, NULL);
    add_rows(form, grid, columns, root, element, problem);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE,
                                       "hscroll-policy", GTK_SCROLL_NATURAL, NULL);
    gtk_box_append(GTK_BOX(box), problem);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                              "vscrollbar-policy", GTK_POLICY_NEVER, "visible",
                                              gtk_widget_get_visible(GTK_WIDGET(grid)), NULL));
    return box;
}

/* What ends with a turn, or is only book-keeping, is no part of what a type is. */
static gboolean is_of_a_type(const GdNode *field)
{
    const char *of = gd_node_get(field, "of");
    return gd_part_is(field, "stat state") && gd_node_get(field, "id") &&
           (!of || g_str_equal(of, "unit") || g_str_equal(of, "figure")) &&
           (!gd_node_get(field, "lasts") || gd_node_is(field, "lasts", "battle")) &&
           !gd_node_is(field, "quiet", "yes");
}

static GtkWidget *column_namer(GdPartForm *form, const char *hint, GCallback on_named)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", hint, "max-width-chars", 30,
                     "secondary-icon-name", "list-add-symbolic", "halign", GTK_ALIGN_START, NULL);
    gd_name_widget(entry, _("New column"));
    g_signal_connect(entry, "activate", on_named, form);
    g_signal_connect_swapped(entry, "icon-release", G_CALLBACK(gtk_widget_activate),
                             gtk_editable_get_delegate(GTK_EDITABLE(entry)));
    gtk_widget_add_css_class(entry, "blank");
    return entry;
}

/* A column of the types is a counter. */
static void on_counter_named(GtkEditable *entry, GdPartForm *form)
{
    g_autofree char *label = g_strstrip(gd_text_clean(gtk_editable_get_text(entry)));
    if (!*label)
        return;
    GdWorkshop *workshop = gd_part_form_workshop(form);
    GdNode *root = gd_workshop_root(workshop);
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(root, "counters");
    GdNode *counter = gd_rule_pattern_apply(patterns->pdata[0], root);
    gd_part_rename(workshop, counter, label);
    gd_part_form_rebuild(form, gd_node_child(root, "type", NULL), gd_blank_of_value(counter).key);
}

GtkWidget *gd_types_table_new(GdPartForm *form, GdNode *root)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(GdBlank));
    add_column(columns, "label");
    add_column(columns, "type-figures");
    GD_EACH (GdNode, field, root->children) {
        if (!is_of_a_type(field))
            continue;
        GdBlank blank = gd_blank_of_value(field);
        g_array_append_val(columns, blank);
    }
    add_column(columns, "base");
    add_column(columns, "leader");
    if (!gd_node_get(root, "family"))
        add_column(columns, "points");
    GtkWidget *table = table_new(form, columns, root, "type");
    if (gd_node_child(root, "type", NULL))
        gtk_box_append(GTK_BOX(table), column_namer(form, _("Another column, such as Morale"),
                                                    G_CALLBACK(on_counter_named)));
    return table;
}

static void on_column_named(GtkEditable *entry, GdPartForm *form)
{
    g_autofree char *label = g_strstrip(gd_text_clean(gtk_editable_get_text(entry)));
    GdNode *root = gd_workshop_root(gd_part_form_workshop(form));
    if (*label)
        gd_part_form_rebuild(form, gd_node_child(root, "weapon", NULL),
                             gd_weapons_add_column(root, label));
}

static void on_column_picked(gpointer form, const GdSuggestion *column)
{
    gd_weapons_remove_column(gd_workshop_root(gd_part_form_workshop(form)), column->value);
    gd_part_form_rebuild(form, NULL, NULL);
}

static void on_remove_column(GtkWidget *button, GdPartForm *form)
{
    const GdNode *root = gd_workshop_root(gd_part_form_workshop(form));
    g_autoptr(GPtrArray) ids = gd_weapon_columns(root);
    GPtrArray *columns = gd_suggestions_new();
    GD_EACH (char, id, ids) {
        g_autofree char *title = gd_weapon_column_title(root, id);
        gd_suggestions_add(columns, title, id);
    }
    gd_pick_list_show(button, columns, on_column_picked, form);
}

static GtkWidget *column_tools(GdPartForm *form)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *entry =
        column_namer(form, _("Another column, such as Hits on"), G_CALLBACK(on_column_named));
    GtkWidget *button = gtk_button_new_with_label(_("Remove a Column…"));
    g_signal_connect(button, "clicked", G_CALLBACK(on_remove_column), form);
    gtk_widget_add_css_class(button, "blank");
    gtk_box_append(GTK_BOX(box), entry);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

GtkWidget *gd_weapons_table_new(GdPartForm *form, GdNode *root)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(GdBlank));
    g_autoptr(GPtrArray) ids = gd_weapon_columns(root);
    add_column(columns, "label");
    GD_EACH (char, id, ids) {
        g_autofree char *title = gd_weapon_column_title(root, id);
        GdBlank blank = gd_blank_of_attribute(id, title, GD_BLANK_TEXT);
        if (g_ascii_isalpha(*id) && !id[strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")])
            g_array_append_val(columns, blank);
    }
    if (gd_node_child(root, "keyword", NULL))
        add_column(columns, "keywords");
    GtkWidget *table = table_new(form, columns, root, "weapon");
    if (gd_node_child(root, "weapon", NULL))
        gtk_box_append(GTK_BOX(table), column_tools(form));
    return table;
}
