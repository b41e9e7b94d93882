#include "source-view.h"

#include "mistakes.h"
#include "parts.h"
#include "widgets.h"
#include "xml.h"

#include <gtksourceview/gtksource.h>

#define MISTAKE "mistake" /* the category of marks, and the tag */

struct _GdSourceView {
    AdwBin parent;
    GdWorkshop *workshop;
    GtkTextView *view;
    GtkTextBuffer *buffer, *names; /* the second holds the words that are completed */
    char *language_words;
    gboolean syncing;
};

G_DEFINE_FINAL_TYPE(GdSourceView, gd_source_view, ADW_TYPE_BIN)

static char *text_of(GtkTextBuffer *buffer)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    return gtk_text_buffer_get_text(buffer, &start, &end, TRUE);
}

static void on_typed(GdSourceView *self)
{
    if (self->syncing)
        return;
    g_autofree char *text = text_of(self->buffer);
    self->syncing = TRUE;
    gd_workshop_set_text(self->workshop, text, self);
    self->syncing = FALSE;
}

static gboolean is_inside_character(const char *at)
{
    return (*at & 0xC0) == 0x80 || *at == '\n';
}

/* Only what differs is replaced, so that the view stays where it is. */
static void follow_workshop(GdSourceView *self)
{
    if (self->syncing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autofree char *old = text_of(self->buffer);
    const char *text = gd_workshop_text(self->workshop);
    gsize head = 0, old_end = strlen(old), end = strlen(text);
    if (g_str_equal(old, text))
        return;
    while (old[head] && old[head] == text[head])
        head++;
    while (head > 0 && (is_inside_character(old + head) || is_inside_character(text + head)))
        head--;
    for (; old_end > head && end > head && old[old_end - 1] == text[end - 1]; end--)
        old_end--;
    for (; is_inside_character(text + end); end++)
        old_end++;

    GtkTextIter from, to;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, (int)g_utf8_strlen(old, (gssize)head));
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, (int)g_utf8_strlen(old, (gssize)old_end));
    self->syncing = TRUE;
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text + head, (int)(end - head));
    self->syncing = FALSE;
    if (!*old)
        gtk_text_buffer_get_start_iter(self->buffer, &from);
    gtk_text_buffer_place_cursor(self->buffer, &from);
    gtk_text_view_scroll_mark_onscreen(self->view, gtk_text_buffer_get_insert(self->buffer));
}

static void collect(const GdNode *node, const char *attribute, GString *words)
{
    if (gd_node_get(node, attribute))
        g_string_append_printf(words, "%s\n", gd_node_get(node, attribute));
    for (guint at = 0; gd_part_is(node, "weapon") && at < node->attributes->len; at += 2)
        g_string_append_printf(words, "%s\n", (char *)node->attributes->pdata[at]);
    GD_EACH (GdNode, child, node->children)
        collect(child, attribute, words);
}

static void offer_names(GdSourceView *self)
{
    const GdNode *root = gd_workshop_root(self->workshop);
    if (!root)
        return;
    g_autoptr(GString) words = g_string_new(self->language_words);
    g_autofree char *old = text_of(self->names);
    collect(root, "id", words);
    if (!g_str_equal(old, words->str))
        gtk_text_buffer_set_text(self->names, words->str, -1);
}

void gd_source_view_mark(GdSourceView *self, const GPtrArray *mistakes)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, MISTAKE, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &start, &end, MISTAKE);
    GD_EACH (GdMistake, mistake, mistakes) {
        if (mistake->line == 0)
            continue;
        gtk_text_buffer_get_iter_at_line(self->buffer, &start, mistake->line - 1);
        GtkSourceMark *mark = gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(self->buffer),
                                                                   NULL, MISTAKE, &start);
        g_object_set_data_full(G_OBJECT(mark), MISTAKE, g_strdup(mistake->with_ids), g_free);
        end = start;
        if (!gtk_text_iter_ends_line(&end))
            gtk_text_iter_forward_to_line_end(&end);
        while (gtk_text_iter_get_char(&start) == ' ')
            gtk_text_iter_forward_char(&start);
        gtk_text_buffer_apply_tag_by_name(self->buffer, MISTAKE, &start, &end);
    }
    offer_names(self);
}

void gd_source_view_go_to(GdSourceView *self, int line)
{
    follow_workshop(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    if (line == 0)
        return;
    GtkTextIter at;
    gtk_text_buffer_get_iter_at_line(self->buffer, &at, line - 1);
    gtk_text_buffer_place_cursor(self->buffer, &at);
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0, TRUE, 0,
                                 0.3);
}

static char *describe_mark(GtkSourceMarkAttributes *attributes, GObject *mark)
{
    return g_strdup(g_object_get_data(mark, MISTAKE));
}

static void follow_style(GdSourceView *self)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static void set_up_marks(GdSourceView *self)
{
    g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
    gtk_source_mark_attributes_set_icon_name(attributes, "dialog-error-symbolic");
    gtk_source_mark_attributes_set_background(attributes, &(GdkRGBA){0.88F, 0.1F, 0.14F, 0.14F});
    g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(describe_mark), NULL);
    gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->view), MISTAKE, attributes, 1);
    gtk_text_buffer_create_tag(self->buffer, MISTAKE, "underline", PANGO_UNDERLINE_ERROR, NULL);
}

static void set_up_completion(GdSourceView *self)
{
    g_autoptr(GdNode) schema =
        gd_xml_load("resource:/org/guidon/Guidon/schema/rules.xsd", NULL, NULL);
    GString *words = g_string_new("figures\nbases\nlost\nstrength\nlost-this-turn\nin-play\n");
    collect(schema, "name", words);
    self->language_words = g_string_free(words, FALSE);
    self->names = gtk_text_buffer_new(NULL);
    g_autoptr(GtkSourceCompletionWords) provider = gtk_source_completion_words_new(NULL);
    gtk_source_completion_words_register(provider, self->names);
    gtk_source_completion_add_provider(gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view)),
                                       GTK_SOURCE_COMPLETION_PROVIDER(provider));
}

GdSourceView *gd_source_view_new(GdWorkshop *workshop)
{
    gtk_source_init();
    GdSourceView *self = g_object_new(GD_TYPE_SOURCE_VIEW, NULL);
    self->workshop = g_object_ref(workshop);
    self->view = g_object_new(GTK_SOURCE_TYPE_VIEW, "monospace", TRUE, "show-line-numbers", TRUE,
                              "show-line-marks", TRUE, "auto-indent", TRUE, "tab-width", 2,
                              "insert-spaces-instead-of-tabs", TRUE, "wrap-mode",
                              GTK_WRAP_WORD_CHAR, "top-margin", 6, "bottom-margin", 60, NULL);
    self->buffer = gtk_text_view_get_buffer(self->view);
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE); /* the workshop has one for all edits */
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "xml"));
    gd_name_widget(self->view, _("Source"));
    set_up_marks(self);
    set_up_completion(self);
    follow_style(self);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));

    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workshop, "edited", G_CALLBACK(follow_workshop), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_workshop), NULL);
    return self;
}

static void gd_source_view_finalize(GObject *object)
{
    GdSourceView *self = GD_SOURCE_VIEW(object);
    g_object_unref(self->workshop);
    g_object_unref(self->names);
    g_free(self->language_words);
    G_OBJECT_CLASS(gd_source_view_parent_class)->finalize(object);
}

static void gd_source_view_class_init(GdSourceViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_source_view_finalize;
}

static void gd_source_view_init(GdSourceView *self)
{
}
