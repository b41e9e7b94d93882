#include "menus.h"

void gd_menu_add(GMenu *menu, const char *words, const char *action, const char *target)
{
    g_autoptr(GString) label = g_string_new(words);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

void gd_menu_add_section(GMenu *menu, const char *heading, GMenu *section)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(section)) > 0)
        g_menu_append_section(menu, heading, G_MENU_MODEL(section));
}

static gboolean take_focus(GtkWidget *widget)
{
    return widget && gtk_widget_get_mapped(widget) && gtk_widget_grab_focus(widget);
}

/* GTK leaves the focus on the menu's button, where Space would open it again, or in the closed
 * menu, where no key works. An item that has put the focus elsewhere keeps it there. */
static gboolean give_back_focus(gpointer data)
{
    GtkWidget *popover = data;
    GtkRoot *root = gtk_widget_get_root(popover);
    if (!root || gtk_widget_get_visible(popover))
        return G_SOURCE_REMOVE;

    GtkWidget *focus = gtk_root_get_focus(root);
    GtkWidget *button = gtk_widget_get_ancestor(popover, GTK_TYPE_MENU_BUTTON);
    g_autoptr(GtkWidget) before = g_weak_ref_get(g_object_get_data(data, "focus-before"));
    gboolean is_stranded = !focus || !gtk_widget_get_mapped(focus) ||
                           (button && gtk_widget_is_ancestor(focus, button));
    if (is_stranded) {
        gtk_root_set_focus(root, NULL);
        GtkWidget *row = gtk_widget_get_ancestor(popover, GTK_TYPE_LIST_BOX_ROW);
        if (!take_focus(before) && !take_focus(row) &&
            !gtk_widget_activate_action(popover, "win.focus-page", NULL))
            take_focus(button); /* in a dialog, which has no page */
    }
    if (!button)
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* The item that was chosen is activated only after this. */
static void on_closed(GtkPopover *popover)
{
    g_idle_add_full(G_PRIORITY_HIGH, give_back_focus, g_object_ref(popover), g_object_unref);
}

static void free_weak_ref(gpointer ref)
{
    g_weak_ref_clear(ref);
    g_free(ref);
}

/* Just before it opens. */
static void prepare_popover(GtkPopover *popover)
{
    if (!g_object_get_data(G_OBJECT(popover), "focus-before"))
        g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(popover));
    GWeakRef *before = g_new0(GWeakRef, 1);
    g_weak_ref_init(before, root ? gtk_root_get_focus(root) : NULL);
    g_object_set_data_full(G_OBJECT(popover), "focus-before", before, free_weak_ref);
    gtk_popover_set_has_arrow(popover, FALSE);
}

void gd_menu_button_set_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_menu_model(button) != menu)
        gtk_menu_button_set_menu_model(button, menu);
    prepare_popover(gtk_menu_button_get_popover(button));
}

void gd_menu_pop_up(GtkBox *box, GMenu *menu, graphene_point_t at)
{
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        return;
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    gtk_widget_set_parent(popover, GTK_WIDGET(box));
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    prepare_popover(GTK_POPOVER(popover));
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){at.x, at.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(popover));
}

static void name_items(GtkWidget *widget)
{
    /* The class of an item is private to GTK. */
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_autofree char *words = NULL;
        g_object_get(widget, "text", &words, NULL);
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                       -1);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        name_items(child);
}

static gboolean on_shown(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                         gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_POPOVER_MENU(widget))
        name_items(widget);
    return TRUE;
}

void gd_menus_name_items(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET); /* makes its signals */
    g_signal_add_emission_hook(g_signal_lookup("show", G_TYPE_FROM_CLASS(widget_class)), 0,
                               on_shown, NULL, NULL);
}
