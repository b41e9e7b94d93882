#include "reading-view.h"

#include "examples-view.h"
#include "header-case.h"
#include "shelf.h"
#include "widgets.h"

struct _GdReadingView {
    AdwBin parent;
    GdDesk *desk;
    GtkWidget *title, *book_button, *words, *charts, *words_scroller;
    gboolean stale;
};

G_DEFINE_FINAL_TYPE(GdReadingView, gd_reading_view, ADW_TYPE_BIN)

static void add_label(GtkWidget *box, const char *words, const char *classes)
{
    if (words && *words)
        gtk_box_append(GTK_BOX(box), gd_wrapped_label(words, classes));
}

static void add_section(GtkWidget *box, const char *title)
{
    add_label(box, title, "title-3 rules-section");
}

/* A name in bold with a line or two under it. */
static GtkWidget *add_entry(GtkWidget *box, const char *name, const char *help)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    add_label(entry, name, "heading");
    add_label(entry, help, NULL);
    gtk_box_append(GTK_BOX(box), entry);
    return entry;
}

/* An element's words as one paragraph, however the XML broke its lines. */
static char *paragraph(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(gd_label(text), "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    return g_strjoinv(" ", lines);
}

static void add_introduction(GtkWidget *box, const GdRules *rules)
{
    g_autofree char *about = paragraph(gd_node_child_text(rules->document, "about"));
    g_autofree char *credit = paragraph(gd_node_child_text(rules->document, "credit"));
    add_label(box, about, NULL);
    add_label(box, credit, "dim-label");
}

static void add_phases(GtkWidget *box, const GdRules *rules)
{
    if (rules->phases->len)
        add_section(box, _("Turn Sequence"));
    GD_EACH (GdPhase, phase, rules->phases) {
        g_autofree char *name = g_strdup_printf("%u. %s", phase_at + 1, gd_header(phase->label));
        add_entry(box, name, gd_label(phase->help));
    }
}

static void add_options(GtkWidget *box, const GdView *view)
{
    if (view->rules->options->len)
        add_section(box, _("Options in Force"));
    GD_EACH (GdOption, option, view->rules->options) {
        const char *value = gd_rules_setting(view->rules, view->state, option->id);
        const GdChoice *choice = gd_choice_find(option->choices, value);
        if (choice)
            value = gd_label(choice->label);
        else if (option->type == GD_OPTION_SWITCH)
            value = g_str_equal(value, "yes") ? _("yes") : _("no");
        g_autofree char *name = g_strdup_printf(_("%s: %s"), gd_label(option->label), value);
        add_entry(box, name, gd_label(option->help));
    }
}

static void add_orders(GtkWidget *box, const GdRules *rules)
{
    if (rules->orders->len)
        add_section(box, _("Orders"));
    GD_EACH (GdOrder, order, rules->orders)
        add_entry(box, gd_header(order->label), gd_label(order->help));
}

static void add_procedure(GtkWidget *box, const GdProcedure *procedure)
{
    g_autofree char *name =
        procedure->key ? g_strdup_printf("%s (%s)", gd_header(procedure->label), procedure->key)
                       : g_strdup(gd_header(procedure->label));
    GtkWidget *entry = add_entry(box, name, gd_label(procedure->help));
    g_autoptr(GString) inputs = g_string_new(NULL);
    for (const GdInput *input = procedure->inputs; input && input->id; input++)
        g_string_append_printf(inputs, "%s%s", inputs->len ? " · " : "", gd_label(input->label));
    add_label(entry, inputs->str, "dim-label");
}

static void add_procedures(GtkWidget *box, const GdRules *rules)
{
    add_section(box, _("Actions"));
    GD_EACH (GdProcedure, procedure, rules->procedures)
        if (procedure->group == GD_GROUP_PLAY)
            add_procedure(box, procedure);
}

static void add_examples(GtkWidget *box, const GdRules *rules)
{
    GtkWidget *examples = gd_examples_view_new(rules);
    if (!examples)
        return;
    add_section(box, _("Worked Examples"));
    gtk_box_append(GTK_BOX(box), examples);
}

static void add_rulings(GtkWidget *box, const GdRules *rules)
{
    if (!gd_node_child(rules->document, "ruling", NULL))
        return;
    add_section(box, _("Rulings"));
    add_label(
        box,
        _("These settle what the published rules leave open. They are ours, not the author's."),
        "dim-label");
    GD_EACH (GdNode, node, rules->document->children) {
        if (!g_str_equal(node->name, "ruling"))
            continue;
        g_autofree char *words = paragraph(node->text);
        add_entry(box, gd_label(gd_node_get(node, "label")), words);
    }
}

static void add_text(GtkWidget *box, const char *text, const char *classes)
{
    g_autofree char *words = gd_text_render(text);
    add_label(box, words, classes);
}

static void add_chart(GtkWidget *box, const GdChart *chart)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_set_css_classes(card, (const char *[]){"card", "rules-chart", NULL});
    g_autofree char *title = gd_header_render(chart->title);
    add_label(card, title, "heading");
    for (guint row_at = 0; row_at < chart->rows->len; row_at++) {
        char **row = chart->rows->pdata[row_at];
        g_autofree char *whole_row = g_strjoinv("", row);
        if (!*whole_row)
            continue;
        for (int column = 0; row[column]; column++) {
            g_autofree char *words = gd_text_render(row[column]);
            const char *classes = row_at % 2 ? "rules-cell rules-stripe" : "rules-cell";
            GtkWidget *label =
                gd_wrapped_label(words, row_at ? classes : "rules-cell caption-heading");
            gtk_widget_set_hexpand(label, TRUE);
            gtk_grid_attach(GTK_GRID(grid), label, column, (int)row_at, 1, 1);
        }
    }
    gtk_box_append(GTK_BOX(card), grid);
    add_text(card, chart->note, "caption");
    if (chart->house)
        add_text(card, _("House values, not the published game's."), "caption");
    gtk_box_append(GTK_BOX(box), card);
}

static void refresh(GdReadingView *self)
{
    const GdView *view = gd_desk_view(self->desk);
    if (!self->stale || !view || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->stale = FALSE;
    gd_unparent_children(self->words);
    gd_unparent_children(self->charts);
    gtk_label_set_text(GTK_LABEL(self->title), gd_label(view->rules->name));
    gtk_widget_set_visible(self->book_button, gd_pack_book_id(view->rules) != NULL);
    add_introduction(self->words, view->rules);
    add_phases(self->words, view->rules);
    add_options(self->words, view);
    add_orders(self->words, view->rules);
    add_procedures(self->words, view->rules);
    add_examples(self->words, view->rules);
    add_rulings(self->words, view->rules);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    GD_EACH (GdChart, chart, charts)
        add_chart(self->charts, chart);
}

static void on_changed(GdReadingView *self)
{
    self->stale = TRUE;
    refresh(self);
}

static void on_map(GdReadingView *self)
{
    refresh(self);
    gtk_widget_grab_focus(self->words_scroller);
}

static void gd_reading_view_class_init(GdReadingViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, GD_UI("rules/reading-view.ui"));
    gtk_widget_class_bind_template_child(widget, GdReadingView, title);
    gtk_widget_class_bind_template_child(widget, GdReadingView, book_button);
    gtk_widget_class_bind_template_child(widget, GdReadingView, words);
    gtk_widget_class_bind_template_child(widget, GdReadingView, words_scroller);
    gtk_widget_class_bind_template_child(widget, GdReadingView, charts);
}

static void gd_reading_view_init(GdReadingView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->stale = TRUE;
    g_signal_connect_after(self, "map", G_CALLBACK(on_map), NULL);
}

GtkWidget *gd_reading_view_new(GdDesk *desk)
{
    GdReadingView *self = g_object_new(GD_TYPE_READING_VIEW, NULL);
    self->desk = desk;
    GD_FOLLOW(self->desk, "changed", on_changed, self);
    return GTK_WIDGET(self);
}
