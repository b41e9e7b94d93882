#include "guide-window.h"

#include "guide-view.h"
#include "state.h"
#include "text.h"
#include "widgets.h"

#define MOST_HITS 40
/* A search result quotes from this many characters before the word that it found. */
#define LEAD_IN 24
#define BACK_BUTTON 8
#define FORWARD_BUTTON 9

struct _GdGuideWindow {
    AdwWindow parent;
    AdwWindowTitle *title;
    GtkWidget *search, *in_english, *contents_pane, *results_pane;
    GtkListBox *contents, *results;
    GdGuideView *view;
    GdNode *guide;
    GArray *hits;           /* GdGuideHit, one for each row of the results */
    char *sought;           /* what they were found for */
    GArray *behind, *ahead; /* GdGuidePlace, the nearest last */
};

G_DEFINE_FINAL_TYPE(GdGuideWindow, gd_guide_window, ADW_TYPE_WINDOW)

static const GPtrArray *entries(GdGuideWindow *self)
{
    return gd_node_child(self->guide, "contents", NULL)->children;
}

static char *title_of(const GdNode *block)
{
    return gd_guide_words(gd_guide_page_of(block)->children->pdata[0]);
}

/* In English there is nothing to say. */
static void say_if_in_english(GdGuideWindow *self, const GdNode *page)
{
    const char *notice = N_("This page is in English only.");
    gboolean is_foreign = !g_str_equal(_(notice), notice) && !gd_node_get(page, "translated");
    gd_label_show(self->in_english, is_foreign ? _(notice) : NULL);
}

static void show_place(GdGuideWindow *self, GdGuidePlace place, const char *sought)
{
    const GdNode *page = gd_guide_page_of(place.block);
    g_autofree char *title = title_of(place.block);
    adw_window_title_set_subtitle(self->title, title);
    say_if_in_english(self, page);
    gtk_list_box_unselect_all(self->contents);
    for (guint i = 0; i < entries(self)->len; i++)
        if (gd_node_is(entries(self)->pdata[i], "path", gd_node_get(page, "path")))
            gtk_list_box_select_row(self->contents,
                                    gtk_list_box_get_row_at_index(self->contents, (int)i));
    gd_guide_view_show(self->view, place, sought);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "guide.back", self->behind->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "guide.forward", self->ahead->len > 0);
}

static void go_to(GdGuideWindow *self, const GdNode *block, const char *sought)
{
    GdGuidePlace here = gd_guide_view_place(self->view);
    if (here.block && here.block != block)
        g_array_append_val(self->behind, here);
    g_array_set_size(self->ahead, 0);
    show_place(self, (GdGuidePlace){block}, sought);
}

void gd_guide_window_go(GdGuideWindow *self, const char *address)
{
    const GdNode *block = gd_guide_find(self->guide, address);
    go_to(self, block ? block : gd_guide_find(self->guide, "docs/manual/README.md"), NULL);
}

static void retrace(GdGuideWindow *self, GArray *from, GArray *to)
{
    GdGuidePlace here = gd_guide_view_place(self->view);
    GdGuidePlace there = g_array_index(from, GdGuidePlace, from->len - 1);
    g_array_append_val(to, here);
    g_array_set_size(from, from->len - 1);
    show_place(self, there, NULL);
}

static void on_back(GtkWidget *widget, const char *action, GVariant *none)
{
    GdGuideWindow *self = GD_GUIDE_WINDOW(widget);
    retrace(self, self->behind, self->ahead);
}

static void on_forward(GtkWidget *widget, const char *action, GVariant *none)
{
    GdGuideWindow *self = GD_GUIDE_WINDOW(widget);
    retrace(self, self->ahead, self->behind);
}

static void on_side_button(GdGuideWindow *self, int presses, double x, double y,
                           GtkGestureSingle *click)
{
    gboolean is_back = gtk_gesture_single_get_button(click) == BACK_BUTTON;
    gtk_widget_activate_action(GTK_WIDGET(self), is_back ? "guide.back" : "guide.forward", NULL);
}

static GtkWidget *add_row(GtkListBox *list, GtkWidget *child, const char *name)
{
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", child, NULL);
    gd_name_widget(row, name);
    gtk_list_box_append(list, row);
    return row;
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
    const GdNode *entry = entries(self)->pdata[gtk_list_box_row_get_index(row)];
    if (gd_node_get(entry, "under") && !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(
            row, gd_wrapped_label(gd_node_get(entry, "under"), "caption-heading dim-label under"));
}

static void list_contents(GdGuideWindow *self)
{
    GD_EACH (const GdNode, entry, entries(self)) {
        const char *words = gd_node_get(entry, "words");
        GtkWidget *row = add_row(self->contents, gd_wrapped_label(words, NULL), words);
        gd_set_css_class(row, "part", gd_node_get(entry, "part") != NULL);
    }
    gtk_list_box_set_header_func(self->contents, head_row, self, NULL);
}

static void on_entry_chosen(GdGuideWindow *self, GtkListBoxRow *row)
{
    const GdNode *entry = entries(self)->pdata[gtk_list_box_row_get_index(row)];
    gd_guide_window_go(self, gd_node_get(entry, "path"));
}

/* A cell means little without the rest of its row. */
static char *words_round(const GdNode *passage)
{
    if (!g_str_equal(passage->name, "cell"))
        return gd_guide_words(passage);
    GString *row = g_string_new(NULL);
    GD_EACH (const GdNode, cell, passage->parent->children) {
        g_autofree char *words = gd_guide_words(cell);
        g_string_append_printf(row, "%s%s", row->len ? " · " : "", words);
    }
    return g_string_free(row, FALSE);
}

/* The passage, from a little before the first word sought. */
static char *quotation(const GdGuideHit *hit, const char *sought)
{
    g_autofree char *text = g_strdelimit(words_round(hit->passage), "\n", ' ');
    g_autofree char *folded = gd_text_fold(text);
    g_auto(GStrv) words = gd_guide_split(sought);
    const char *found = strstr(folded, words[0]);
    glong before = found ? g_utf8_pointer_to_offset(folded, found) - LEAD_IN : 0;
    const char *space = before > 0 && before < g_utf8_strlen(text, -1)
                            ? strchr(g_utf8_offset_to_pointer(text, before), ' ')
                            : NULL;
    return space ? g_strconcat("…", space + 1, NULL) : g_steal_pointer(&text);
}

static void add_result(GdGuideWindow *self, const GdGuideHit *hit)
{
    g_autofree char *section = gd_guide_words(hit->heading);
    g_autofree char *page = title_of(hit->heading);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    if (!g_str_equal(page, section))
        gtk_box_append(box, gd_short_label(page, "caption dim-label"));
    gtk_box_append(box, gd_wrapped_label(section, "heading"));
    if (hit->passage != hit->heading) {
        g_autofree char *words = quotation(hit, self->sought);
        GtkWidget *quoted = gd_wrapped_label(words, "caption");
        g_object_set(quoted, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        gtk_box_append(box, quoted);
    }
    add_row(self->results, GTK_WIDGET(box), section);
}

static void search(GdGuideWindow *self)
{
    g_autofree char *sought = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    if (g_strcmp0(g_strstrip(sought), self->sought) == 0)
        return;
    g_free(self->sought);
    self->sought = g_steal_pointer(&sought);
    g_clear_pointer(&self->hits, g_array_unref);
    self->hits = gd_guide_search(self->guide, self->sought, MOST_HITS);
    gd_list_box_clear(self->results);
    for (guint i = 0; i < self->hits->len; i++)
        add_result(self, &g_array_index(self->hits, GdGuideHit, i));
    gtk_widget_set_visible(self->contents_pane, !*self->sought);
    gtk_widget_set_visible(self->results_pane, *self->sought);
}

static void on_result_chosen(GdGuideWindow *self, GtkListBoxRow *row)
{
    gtk_list_box_select_row(self->results, row);
    go_to(self, g_array_index(self->hits, GdGuideHit, gtk_list_box_row_get_index(row)).passage,
          self->sought);
}

static void on_search_entered(GdGuideWindow *self)
{
    search(self);
    if (self->hits->len > 0)
        on_result_chosen(self, gtk_list_box_get_row_at_index(self->results, 0));
}

static gboolean on_find(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    GdGuideWindow *self = GD_GUIDE_WINDOW(widget);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
    return TRUE;
}

/* Escape gives up a search, and otherwise closes the window. */
static void on_escape(GdGuideWindow *self)
{
    if (!*gtk_editable_get_text(GTK_EDITABLE(self->search))) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static gboolean on_key(GdGuideWindow *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER))
        return FALSE;
    if (keyval == GDK_KEY_Escape) {
        on_escape(self);
        return TRUE;
    }
    if (keyval == GDK_KEY_Down && gd_has_focus_within(self->search)) {
        search(self);
        return gtk_widget_child_focus(GTK_WIDGET(*self->sought ? self->results : self->contents),
                                      GTK_DIR_TAB_FORWARD);
    }
    if (!(modifiers & GDK_ALT_MASK) || (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right))
        return FALSE;
    gtk_widget_activate_action(GTK_WIDGET(self),
                               keyval == GDK_KEY_Left ? "guide.back" : "guide.forward", NULL);
    return TRUE;
}

GdGuideWindow *gd_guide_window_new(void)
{
    GdGuideWindow *self = g_object_new(GD_TYPE_GUIDE_WINDOW, NULL);
    g_autoptr(GtkWindowGroup) own_group = gtk_window_group_new();
    gtk_window_group_add_window(own_group, GTK_WINDOW(self));
    return self;
}

static void gd_guide_window_finalize(GObject *object)
{
    GdGuideWindow *self = GD_GUIDE_WINDOW(object);
    g_clear_pointer(&self->hits, g_array_unref);
    g_array_unref(self->behind);
    g_array_unref(self->ahead);
    g_free(self->sought);
    gd_node_free(self->guide);
    G_OBJECT_CLASS(gd_guide_window_parent_class)->finalize(object);
}

static void gd_guide_window_class_init(GdGuideWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gd_guide_window_finalize;
    g_type_ensure(GD_TYPE_GUIDE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, GD_UI("help/guide-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, title);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, search);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, in_english);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, contents_pane);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, results_pane);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, contents);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, results);
    gtk_widget_class_bind_template_child(widget_class, GdGuideWindow, view);
    gtk_widget_class_bind_template_callback(widget_class, search);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_result_chosen);
    gtk_widget_class_bind_template_callback(widget_class, gd_guide_window_go);
    gtk_widget_class_install_action(widget_class, "guide.back", NULL, on_back);
    gtk_widget_class_install_action(widget_class, "guide.forward", NULL, on_forward);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, on_find, NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
}

static void gd_guide_window_init(GdGuideWindow *self)
{
    self->guide = gd_guide_load();
    self->behind = g_array_new(FALSE, FALSE, sizeof(GdGuidePlace));
    self->ahead = g_array_new(FALSE, FALSE, sizeof(GdGuidePlace));
    gtk_widget_init_template(GTK_WIDGET(self));
    list_contents(self);
    gd_capture_keys(self, G_CALLBACK(on_key), self);
    for (guint button = BACK_BUTTON; button <= FORWARD_BUTTON; button++) {
        GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", button, NULL);
        g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_side_button), self);
        gtk_widget_add_controller(GTK_WIDGET(self), click);
    }
}
