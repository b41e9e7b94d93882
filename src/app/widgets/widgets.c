#include "widgets.h"

#include "light-label.h"
#include "text.h"

static void add_classes(GtkWidget *widget, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes ? classes : "", " ", -1);
    for (char **name = names; *name; name++)
        gtk_widget_add_css_class(widget, *name);
}

static GtkWidget *start_label(const char *words, const char *classes)
{
    GtkWidget *label = gtk_label_new(words);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    add_classes(label, classes);
    return label;
}

GtkWidget *gd_wrapped_label(const char *words, const char *classes)
{
    GtkWidget *label = start_label(words, classes);
    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    return label;
}

GtkWidget *gd_sentence_label(const char *classes)
{
    GtkWidget *label = gd_wrapped_label(NULL, classes);
    gtk_label_set_width_chars(GTK_LABEL(label), 10);
    return label;
}

GtkWidget *gd_short_label(const char *words, const char *classes)
{
    GtkWidget *label = start_label(words, classes);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_single_line_mode(GTK_LABEL(label), TRUE);
    return label;
}

GtkWidget *gd_text_label(const char *text, const char *classes)
{
    g_autofree char *words = gd_text_render(text);
    return gd_wrapped_label(words, classes);
}

GtkWidget *gd_titled_row(GType type, const char *title, const char *subtitle)
{
    g_autofree char *title_markup = g_markup_escape_text(title ? title : "", -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle ? subtitle : "", -1);
    return g_object_new(type, "title", title_markup, "subtitle", subtitle_markup, NULL);
}

GtkWidget *gd_icon_button(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                     "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
    gd_name_widget(button, name);
    return button;
}

GtkWidget *gd_pointer_button(const char *classes)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "can-focus", FALSE, "focus-on-click", FALSE,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    add_classes(button, classes);
    return button;
}

void gd_button_show(gpointer button, const char *words, const char *name)
{
    if (!gtk_button_get_child(button))
        gtk_button_set_child(button, gd_short_label(NULL, NULL));
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(button));
    gtk_label_set_xalign(label, 0.5F);
    gtk_label_set_text(label, words);
    if (!name)
        name = words;
    if (g_strcmp0(name, g_object_get_data(button, "name")) != 0) {
        g_object_set_data_full(button, "name", g_strdup(name), g_free);
        gd_name_widget(button, name);
    }
}

/* The action may aim the button anew, so it gets a copy. */
static void on_aimed_click(GObject *button)
{
    g_autofree char *target = g_strdup(g_object_get_data(button, "target"));
    gtk_widget_activate_action(GTK_WIDGET(button), g_object_get_data(button, "action"), "s",
                               target);
}

/* GtkActionable would look the action up each time that a row is bound. */
void gd_button_aim(gpointer button, const char *action, const char *target)
{
    if (!g_object_get_data(button, "action"))
        g_signal_connect(button, "clicked", G_CALLBACK(on_aimed_click), NULL);
    g_object_set_data(button, "action", (gpointer)g_intern_string(action));
    g_object_set_data_full(button, "target", g_strdup(target), g_free);
}

static void bind_label(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *words = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_list_item_set_child(item, gd_short_label(words, NULL));
}

GtkListItemFactory *gd_label_factory_new(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
    return factory;
}

void gd_list_box_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void gd_name_widget(gpointer widget, const char *name)
{
    /* Newer GTK names a button after the words on it, in preference to this. */
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget))
        gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void gd_set_css_class(gpointer widget, const char *name, gboolean on)
{
    if (on == gtk_widget_has_css_class(widget, name))
        return;
    if (on)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void gd_unparent_children(gpointer widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

void gd_label_show(gpointer label, const char *words)
{
    if (GD_IS_LIGHT_LABEL(label))
        gd_light_label_set(label, words ? words : "", FALSE);
    else
        gtk_label_set_text(label, words ? words : "");
    gtk_widget_set_visible(label, words && *words);
}

void gd_label_show_text(gpointer label, const char *text)
{
    g_autofree char *words = gd_text_render(text);
    gd_label_show(label, words);
}

void gd_label_show_markup(gpointer label, const char *markup)
{
    if (GD_IS_LIGHT_LABEL(label))
        gd_light_label_set(label, markup, TRUE);
    else if (!gtk_label_get_use_markup(label) || !g_str_equal(markup, gtk_label_get_label(label)))
        gtk_label_set_markup(label, markup);
    gtk_widget_set_visible(label, *markup != '\0');
}

double gd_font_pixels(gpointer widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    double size = (double)pango_font_description_get_size(font) / PANGO_SCALE;
    return pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72;
}

gboolean gd_has_focus_within(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

void gd_capture_keys(gpointer widget, GCallback handler, gpointer data)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", handler, data);
    gtk_widget_add_controller(widget, keys);
}

gboolean gd_is_typing(gpointer widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
}

static gboolean click_for_enter(GtkButton *button, guint keyval)
{
    if (keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
        return FALSE;
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

static gboolean click_for_mnemonic(GtkButton *button)
{
    g_signal_emit_by_name(button, "clicked");
    return TRUE;
}

void gd_button_hasten(gpointer button)
{
    g_signal_connect(button, "mnemonic-activate", G_CALLBACK(click_for_mnemonic), NULL);
    gd_capture_keys(button, G_CALLBACK(click_for_enter), button);
}

guint gd_plain_signal(gpointer class, const char *name)
{
    return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 0);
}

GdRefill gd_refill_begin(gpointer box, GtkWidget *(*make)(void))
{
    return (GdRefill){box, gtk_widget_get_first_child(box), make};
}

gpointer gd_refill_next(GdRefill *refill)
{
    GtkWidget *child = refill->next;
    if (child) {
        refill->next = gtk_widget_get_next_sibling(child);
        gtk_widget_set_visible(child, TRUE);
    } else {
        child = refill->make();
        gtk_widget_set_parent(child, refill->box);
    }
    return child;
}

void gd_refill_end(GdRefill *refill)
{
    for (; refill->next; refill->next = gtk_widget_get_next_sibling(refill->next))
        gtk_widget_set_visible(refill->next, FALSE);
}
