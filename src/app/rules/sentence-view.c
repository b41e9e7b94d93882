/* An element as a sentence with blanks, and the elements in it likewise. */
#include "part-form.h"
#include "parts.h"
#include "sentences.h"
#include "text.h"
#include "widgets.h"
#include "wrap-box.h"

#define LONGEST_EXCERPT 400 /* characters */

static void add_words(GdPartForm *form, GtkWidget *line, const char *words, GdNode *node,
                      const char *classes)
{
    g_autoptr(GPtrArray) stretches = gd_sentence_pieces(words);
    GD_EACH (GdStretch, stretch, stretches) {
        GtkWidget *piece = stretch->blank ? gd_part_form_blank(form, stretch->blank, node)
                                          : gd_wrapped_label(stretch->words, classes);
        if (stretch->blank && GTK_IS_CHECK_BUTTON(piece))
            gtk_check_button_set_label(GTK_CHECK_BUTTON(piece), gd_label(stretch->blank->name));
        gtk_widget_set_parent(piece, line);
    }
}

static GtkWidget *sentence_line(GdPartForm *form, const GdSentence *sentence, GdNode *node)
{
    GtkWidget *line = gd_wrap_box_new(5);
    add_words(form, line, sentence->words, node, NULL);
    for (int i = 0; i < GD_MAX_CLAUSES && sentence->clauses[i]; i++) {
        if (!gd_part_form_shows_clause(form, node, sentence->clauses[i]))
            continue;
        GtkWidget *clause = gd_wrap_box_new(5);
        gtk_widget_add_css_class(clause, "clause");
        add_words(form, clause, sentence->clauses[i], node, "quiet");
        gtk_widget_set_parent(clause, line);
    }
    g_autoptr(GArray) loose = gd_sentence_loose_blanks(node);
    for (guint i = 0; i < loose->len; i++) {
        const GdBlank *blank = &g_array_index(loose, GdBlank, i);
        GtkWidget *clause = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
        gtk_widget_add_css_class(clause, "clause");
        gtk_box_append(GTK_BOX(clause), gd_short_label(blank->name, "quiet"));
        gtk_box_append(GTK_BOX(clause), gd_part_form_blank(form, blank, node));
        gtk_widget_set_parent(clause, line);
    }
    return line;
}

static void on_open_source(GtkWidget *button, GdNode *node)
{
    g_signal_emit_by_name(gtk_widget_get_ancestor(button, GD_TYPE_PART_FORM), "go-to", node, TRUE);
}

static GtkWidget *source_line(GdPartForm *form, GdNode *node)
{
    g_autofree char *whole =
        gd_source_excerpt(gd_workshop_source(gd_part_form_workshop(form)), node);
    g_autofree char *start =
        g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_EXCERPT));
    g_autofree char *excerpt = g_strconcat(start, g_str_equal(start, whole) ? "" : " …", NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Change It in the Source"),
                                     "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(button, "blank");
    g_signal_connect(button, "clicked", G_CALLBACK(on_open_source), node);
    gtk_box_append(GTK_BOX(box), gd_wrapped_label(excerpt, "monospace caption"));
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static gboolean is_listed_inside(const GdNode *child)
{
    if (gd_part_is(child->parent, "rules example"))
        return FALSE;
    return !gd_part_is(child->parent, "chart") || !gd_part_is(child, "heading column row choice");
}

static GtkWidget *contents(GdPartForm *form, const GdSentence *sentence, GdNode *node)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gboolean asks = gd_part_is(node, "procedure routine");
    gtk_widget_add_css_class(box, asks ? "steps" : "inside");
    for (guint i = 0; i <= node->children->len; i++) {
        GdNode *child = i < node->children->len ? node->children->pdata[i] : NULL;
        if (asks && !gd_part_is(child, "input require")) {
            gtk_box_append(GTK_BOX(box), gd_part_form_adder(form, node, "inputs", _("Ask For…")));
            asks = FALSE;
        }
        if (child && is_listed_inside(child))
            gtk_box_append(GTK_BOX(box), gd_sentence_view_new(form, child));
    }
    if (sentence->holds) {
        const char *label = g_str_equal(sentence->holds, "steps") ? _("Add a Step…") : NULL;
        gtk_box_append(GTK_BOX(box), gd_part_form_adder(form, node, sentence->holds, label));
    }
    gtk_widget_set_visible(box, gtk_widget_get_first_child(box) != NULL);
    return box;
}

GtkWidget *gd_sentence_view_new(GdPartForm *form, GdNode *node)
{
    const GdSentence *sentence = gd_sentence_for(node);
    GtkWidget *view = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *line = sentence ? sentence_line(form, sentence, node) : source_line(form, node);
    gtk_widget_set_hexpand(line, TRUE);
    gtk_box_append(GTK_BOX(top), line);
    gtk_box_append(GTK_BOX(top), gd_part_form_menu(form, node));
    gtk_box_append(GTK_BOX(view), top);
    gtk_box_append(GTK_BOX(view), gd_part_form_problem(form, node));
    if (sentence)
        gtk_box_append(GTK_BOX(view), contents(form, sentence, node));
    if (!gd_part_is(node, "procedure routine chart modifier choice"))
        gtk_widget_add_css_class(view, "sentence");
    return view;
}
