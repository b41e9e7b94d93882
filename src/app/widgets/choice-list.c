#include "choice-list.h"

#include "widgets.h"

static void pick(GtkListBox *list, GtkListBoxRow *row)
{
    gtk_list_box_select_row(list, row);
    gtk_widget_grab_focus(GTK_WIDGET(row));
}

static gboolean begins_with(GtkListBoxRow *row, gunichar letter)
{
    const char *folded = g_object_get_data(G_OBJECT(row), "folded");
    return g_utf8_get_char(folded) == g_unichar_tolower(letter);
}

/* The next answer after the chosen one that begins with the letter. */
static GtkListBoxRow *row_for_letter(GtkListBox *list, gunichar letter)
{
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(list), *first = NULL, *row;
    int after = chosen ? gtk_list_box_row_get_index(chosen) : -1;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)); i++) {
        if (begins_with(row, letter) && i > after)
            return row;
        if (begins_with(row, letter) && !first)
            first = row;
    }
    return first;
}

static gboolean on_key(GtkListBox *list, guint keyval, guint keycode, GdkModifierType modifiers)
{
    gunichar typed = gdk_keyval_to_unicode(keyval);
    if (!g_unichar_isalnum(typed) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    GtkListBoxRow *row = typed >= '1' && typed <= '9'
                             ? gtk_list_box_get_row_at_index(list, (int)typed - '1')
                             : row_for_letter(list, typed);
    if (row)
        pick(list, row);
    return TRUE;
}

static void on_row_activated(GtkWidget *list)
{
    gtk_widget_activate_action(list, "prompt.confirm", NULL);
}

static GtkWidget *make_row(const GdItem *item, int index)
{
    g_autofree char *label = gd_text_render(item->label ? item->label : item->id);
    g_autofree char *note = gd_text_render(item->note);
    g_autofree char *key = g_strdup_printf("%d", index + 1);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *cap = gd_short_label(key, "key");
    gtk_widget_set_valign(cap, GTK_ALIGN_CENTER);
    gtk_widget_set_opacity(cap, index < 9);
    gtk_box_append(GTK_BOX(box), cap);
    gtk_box_append(GTK_BOX(box), gd_wrapped_label(label, NULL));
    if (*note)
        gtk_box_append(GTK_BOX(box), gd_wrapped_label(note, "dim-label"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gd_name_widget(row, label);
    g_object_set_data(G_OBJECT(row), "id", (gpointer)item->id);
    g_object_set_data_full(G_OBJECT(row), "folded", gd_text_fold(label), g_free);
    return row;
}

GtkWidget *gd_choice_list_new(const GdQuestion *question)
{
    GtkListBox *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(list), "choices");
    for (int i = 0; i < question->n_items; i++) {
        GtkWidget *row = make_row(&question->items[i], i);
        gtk_list_box_append(list, row);
        if (i == 0 || g_strcmp0(question->items[i].id, question->fallback) == 0)
            gtk_list_box_select_row(list, GTK_LIST_BOX_ROW(row));
    }
    g_signal_connect(list, "row-activated", G_CALLBACK(on_row_activated), NULL);
    gd_capture_keys(list, G_CALLBACK(on_key), list);
    return GTK_WIDGET(list);
}

char *gd_choice_list_answer(GtkWidget *list)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    return g_strdup(row ? g_object_get_data(G_OBJECT(row), "id") : "");
}
