/* Preloaded into the window, to turn its pages in any language and say how they fit. It reads a
 * command from each line of the pipe $GUIDON_GAUGE.in, and when the window has been painted again
 * answers with a line of JSON in $GUIDON_GAUGE.out.
 *
 *   do ACTION    activates an action of the main window; "win.amend(int64 2)" has a parameter
 *   pick ID N    selects row N of the list that has that id in its template
 *   tab N        shows the Nth of the tabs in sight
 *   copy TEXT    puts text, with C's escapes, on the clipboard
 *   close        closes the newest window
 *   look         does nothing
 */
#include <adwaita.h>
#include <glib-unix.h>
#include <json-glib/json-glib.h>

#include <stdio.h>

static FILE *commands, *answers;

static GtkWidget *window_at(gboolean newest)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = 0; i < g_list_model_get_n_items(windows) && (newest || !found); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(window))
            found = window;
    }
    return found;
}

static void gather(GtkWidget *widget, GPtrArray *shown)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(shown, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather(child, shown);
}

static GPtrArray *widgets_in_sight(void)
{
    GPtrArray *shown = g_ptr_array_new();
    gather(window_at(TRUE), shown);
    return shown;
}

static gboolean has_id(GtkWidget *widget, const char *id)
{
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static gboolean is_tab(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    return GTK_IS_TOGGLE_BUTTON(widget) &&
           (ADW_IS_VIEW_SWITCHER(parent) || GTK_IS_STACK_SWITCHER(parent));
}

static gboolean is_on_tab(GtkWidget *label)
{
    GtkWidget *button = gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON);
    return button && (is_tab(button) || has_id(gtk_widget_get_parent(button), "switcher"));
}

static gboolean act(const char *detailed)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) parameter = NULL;
    return g_action_parse_detailed_name(detailed, &name, &parameter, NULL) &&
           gtk_widget_activate_action_variant(window_at(FALSE), name, parameter);
}

static gboolean pick(const char *id, int index)
{
    g_autoptr(GPtrArray) shown = widgets_in_sight();
    for (guint i = 0; i < shown->len; i++) {
        if (!GTK_IS_LIST_BOX(shown->pdata[i]) || !has_id(shown->pdata[i], id))
            continue;
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(shown->pdata[i], index);
        return row && gtk_widget_activate(GTK_WIDGET(row));
    }
    return FALSE;
}

static gboolean show_tab(int index)
{
    g_autoptr(GPtrArray) shown = widgets_in_sight();
    for (guint i = 0; i < shown->len; i++) {
        if (is_tab(shown->pdata[i]) && index-- == 0) {
            gtk_toggle_button_set_active(shown->pdata[i], TRUE);
            g_signal_emit_by_name(shown->pdata[i], "clicked");
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean obey(char **words)
{
    if (g_str_equal(words[0], "do"))
        return act(words[1]);
    if (g_str_equal(words[0], "tab"))
        return show_tab((int)g_ascii_strtoll(words[1], NULL, 10));
    if (g_str_equal(words[0], "pick")) {
        g_auto(GStrv) place = g_strsplit(words[1], " ", 2);
        return pick(place[0], (int)g_ascii_strtoll(place[1], NULL, 10));
    }
    if (g_str_equal(words[0], "copy")) {
        g_autofree char *text = g_strcompress(words[1]);
        gdk_clipboard_set_text(gtk_widget_get_clipboard(window_at(FALSE)), text);
    }
    if (g_str_equal(words[0], "close"))
        gtk_window_destroy(GTK_WINDOW(window_at(TRUE)));
    return TRUE;
}

static void list_cut_labels(JsonBuilder *json, const char *name, gboolean on_tabs)
{
    g_autoptr(GPtrArray) shown = widgets_in_sight();
    json_builder_begin_array(json_builder_set_member_name(json, name));
    for (guint i = 0; i < shown->len; i++) {
        gpointer label = shown->pdata[i];
        if (GTK_IS_LABEL(label) && is_on_tab(label) == on_tabs &&
            pango_layout_is_ellipsized(gtk_label_get_layout(label)))
            json_builder_add_string_value(json, gtk_label_get_text(label));
    }
    json_builder_end_array(json);
}

static gboolean answer(gpointer done)
{
    GtkWidget *window = window_at(TRUE);
    int least = 0;
    gtk_widget_measure(gtk_widget_get_first_child(window), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                       NULL, NULL, NULL);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    json_builder_add_boolean_value(json_builder_set_member_name(json, "done"), done != NULL);
    json_builder_add_boolean_value(json_builder_set_member_name(json, "dialog"),
                                   window != window_at(FALSE));
    json_builder_add_int_value(json_builder_set_member_name(json, "least"), least);
    json_builder_add_int_value(json_builder_set_member_name(json, "width"),
                               gtk_widget_get_width(window));
    list_cut_labels(json, "cut_tabs", TRUE);
    list_cut_labels(json, "cut", FALSE);
    g_autoptr(JsonNode) root = json_builder_get_root(json_builder_end_object(json));
    g_autofree char *line = json_to_string(root, FALSE);
    fprintf(answers, "%s\n", line);
    fflush(answers);
    return G_SOURCE_REMOVE;
}

/* An idle that is added in a frame runs after that frame's layout. */
static gboolean on_frame(GtkWidget *window, GdkFrameClock *clock, gpointer done)
{
    g_idle_add(answer, done);
    return G_SOURCE_REMOVE;
}

static gboolean on_command(int fd, GIOCondition condition, gpointer unused)
{
    char line[1024];
    if (!fgets(line, sizeof line, commands))
        return G_SOURCE_REMOVE;
    g_auto(GStrv) words = g_strsplit(g_strchomp(line), " ", 2);
    gboolean done = obey(words);
    gtk_widget_add_tick_callback(window_at(TRUE), on_frame, GINT_TO_POINTER(done), NULL);
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void listen_for_commands(void)
{
    g_autofree char *in = g_strconcat(g_getenv("GUIDON_GAUGE"), ".in", NULL);
    g_autofree char *out = g_strconcat(g_getenv("GUIDON_GAUGE"), ".out", NULL);
    g_unsetenv("LD_PRELOAD"); /* not for the programs that this one starts */
    commands = fopen(in, "r+");
    answers = fopen(out, "r+");
    g_unix_fd_add(fileno(commands), G_IO_IN, on_command, NULL);
}
