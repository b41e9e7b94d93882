#include "part-form.h"

#include "header-case.h"
#include "mistakes.h"
#include "parts.h"
#include "pick-list.h"
#include "rule-patterns.h"
#include "sentences.h"
#include "text.h"
#include "widgets.h"

#define WIDEST_BLANK 64 /* characters */

/* A control that stands for a node. Those that the builder made himself have no blank key. */
typedef struct {
    GdPartForm *form;
    GdBlank blank;
    GdNode *node;
    GtkWidget *control;
    const char *group; /* of an adder */
} Field;

struct _GdPartForm {
    GtkBox parent;
    GdWorkshop *workshop;
    GdBuildForm build;
    gpointer data;
    GPtrArray *fields, *buttons; /* Field */
    GHashTable *problems;        /* labels by node */
    GHashTable *phrases;         /* by part, until the next edit */
    GHashTable *opened;          /* a set of clause_key()s */
    guint generation;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(GdPartForm, gd_part_form, GTK_TYPE_BOX)

enum { BUILT, GO_TO, N_SIGNALS };
static guint signals[N_SIGNALS];

static Field *add_field(GdPartForm *self, GPtrArray *list, const GdNode *node, GtkWidget *control)
{
    Field *field = g_new0(Field, 1);
    *field = (Field){.form = self, .node = (GdNode *)node, .control = control};
    g_ptr_array_add(list, field);
    return field;
}

static const GdPhrases *phrases_of(const Field *field)
{
    const GdNode *part = gd_node_part(field->node) ? gd_node_part(field->node) : field->node;
    GdPhrases *phrases = g_hash_table_lookup(field->form->phrases, part);
    if (!phrases) {
        phrases = gd_phrases_new(part);
        g_hash_table_insert(field->form->phrases, (gpointer)part, phrases);
    }
    return phrases;
}

/* Blanks */

static void fit_entry(GtkEditable *entry)
{
    const char *text = gtk_editable_get_text(entry);
    const char *hint = gtk_entry_get_placeholder_text(GTK_ENTRY(entry));
    glong length = g_utf8_strlen(*text || !hint ? text : hint, -1);
    gtk_editable_set_max_width_chars(entry, (int)CLAMP(length + 1, 3, WIDEST_BLANK));
}

static void show_field(Field *field)
{
    const GdBlank *blank = &field->blank;
    gboolean is_plain = !blank->meaning && blank->kind != GD_BLANK_PROSE;
    g_autofree char *words =
        gd_blank_words(blank, field->node, is_plain ? NULL : phrases_of(field));
    field->form->showing = TRUE;
    if (blank->kind == GD_BLANK_CHOICE) {
        gd_choice_button_show(field->control, gd_label(blank->name), words);
    } else if (blank->kind == GD_BLANK_SWITCH) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(field->control),
                                    g_str_equal(words, "yes") || g_str_equal(words, "true"));
    } else if (!g_str_equal(words, gtk_editable_get_text(GTK_EDITABLE(field->control)))) {
        gtk_editable_set_text(GTK_EDITABLE(field->control), words);
    }
    field->form->showing = FALSE;
}

static void on_typed(Field *field)
{
    fit_entry(GTK_EDITABLE(field->control));
    if (field->form->showing)
        return;
    g_autofree char *value = gd_blank_read(
        &field->blank, gtk_editable_get_text(GTK_EDITABLE(field->control)), phrases_of(field));
    gd_blank_fill(&field->blank, field->form->workshop, field->node, value);
}

static void on_ticked(Field *field)
{
    gboolean on = gtk_check_button_get_active(GTK_CHECK_BUTTON(field->control));
    if (!field->form->showing)
        gd_blank_fill(&field->blank, field->form->workshop, field->node, on ? "yes" : "");
}

static void open_suggestions(Field *field);

static void on_picked(gpointer data, const GdSuggestion *suggestion)
{
    Field *field = data;
    gd_blank_fill(&field->blank, field->form->workshop, field->node, suggestion->value);
    if (field->blank.kind == GD_BLANK_CHOICE) {
        gd_part_form_rebuild(field->form, field->node, field->blank.key);
        return;
    }
    show_field(field);
    gtk_editable_set_position(GTK_EDITABLE(field->control), -1);
    if (suggestion->unfinished)
        open_suggestions(field);
}

static void open_suggestions(Field *field)
{
    gd_pick_list_show(field->control,
                      gd_blank_offers(&field->blank, field->node, phrases_of(field)), on_picked,
                      field);
}

static gboolean on_entry_key(Field *field, guint key)
{
    if (key == GDK_KEY_Down)
        open_suggestions(field);
    return key == GDK_KEY_Down;
}

static GtkWidget *cell_below(GtkWidget *cell)
{
    GtkWidget *table = gtk_widget_get_parent(cell);
    if (!GTK_IS_GRID(table))
        return NULL;
    int column = 0, row = 0;
    gtk_grid_query_child(GTK_GRID(table), cell, &column, &row, NULL, NULL);
    return gtk_grid_get_child_at(GTK_GRID(table), column, row + 1);
}

/* Enter goes down a table, as in a spreadsheet. With nothing below, it goes to the next blank. */
static void on_entered(GtkWidget *entry)
{
    if (cell_below(entry))
        gtk_widget_grab_focus(cell_below(entry));
    else
        gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(entry)), GTK_DIR_TAB_FORWARD);
}

static void make_entry(Field *field)
{
    const GdBlank *blank = &field->blank;
    field->control = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "placeholder-text",
                                  gd_label(blank->empty), "enable-undo", FALSE, NULL);
    gtk_widget_add_css_class(field->control, "blank");
    if (blank->kind == GD_BLANK_NAME)
        gtk_widget_add_css_class(field->control, "heading");
    if (blank->kind == GD_BLANK_EXPRESSION || blank->kind == GD_BLANK_PROSE) {
        g_object_set(field->control, "secondary-icon-name", "pan-down-symbolic",
                     "secondary-icon-tooltip-text", _("Choose From a Menu (Down)"), NULL);
        g_signal_connect_swapped(field->control, "icon-release", G_CALLBACK(open_suggestions),
                                 field);
        gd_capture_keys(field->control, G_CALLBACK(on_entry_key), field);
    }
    fit_entry(GTK_EDITABLE(field->control));
    g_signal_connect_swapped(field->control, "changed", G_CALLBACK(on_typed), field);
    g_signal_connect(field->control, "activate", G_CALLBACK(on_entered), NULL);
}

GtkWidget *gd_part_form_blank(GdPartForm *self, const GdBlank *blank, GdNode *node)
{
    Field *field = add_field(self, self->fields, node, NULL);
    field->blank = *blank;
    if (blank->kind == GD_BLANK_CHOICE) {
        field->control = gd_choice_button_new();
        g_signal_connect_swapped(field->control, "clicked", G_CALLBACK(open_suggestions), field);
    } else if (blank->kind == GD_BLANK_SWITCH) {
        field->control = gtk_check_button_new();
        g_signal_connect_swapped(field->control, "toggled", G_CALLBACK(on_ticked), field);
    } else {
        make_entry(field);
    }
    gtk_widget_set_valign(field->control, GTK_ALIGN_CENTER);
    gd_name_widget(field->control, gd_label(blank->name));
    show_field(field);
    return field->control;
}

void gd_part_form_watch(GdPartForm *self, const GdNode *node, GtkWidget *control)
{
    add_field(self, self->fields, node, control);
}

/* Adding, moving and removing */

static void add_pattern(Field *adder, guint index)
{
    GdPartForm *self = adder->form;
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(adder->node, adder->group);
    gd_part_form_rebuild(self, gd_rule_pattern_apply(patterns->pdata[index], adder->node), NULL);
}

static void on_pattern_picked(gpointer adder, const GdSuggestion *suggestion)
{
    add_pattern(adder, (guint)g_ascii_strtoull(suggestion->value, NULL, 10));
}

static void on_add(Field *adder)
{
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(adder->node, adder->group);
    if (patterns->len == 1) {
        add_pattern(adder, 0);
        return;
    }
    GPtrArray *suggestions = gd_suggestions_new();
    GD_EACH (GdRulePattern, pattern, patterns) {
        g_autofree char *index = g_strdup_printf("%u", pattern_at);
        gd_suggestions_add(suggestions, gd_header(pattern->label), index);
    }
    gd_pick_list_show(adder->control, suggestions, on_pattern_picked, adder);
}

GtkWidget *gd_part_form_adder(GdPartForm *self, GdNode *parent, const char *group,
                              const char *label)
{
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(parent, group);
    if (!label)
        label = gd_header(((GdRulePattern *)patterns->pdata[0])->label);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("list-add-symbolic"));
    gtk_box_append(GTK_BOX(content), gd_short_label(label, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START,
                                     "has-frame", FALSE, NULL);
    Field *adder = add_field(self, self->buttons, parent, button);
    adder->group = group;
    gtk_widget_add_css_class(button, "adder");
    gd_name_widget(button, label);
    gd_button_hasten(button);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_add), adder);
    return button;
}

static char *clause_key(const GdNode *node, const char *clause)
{
    return g_strdup_printf("%p %s", (const void *)node, clause);
}

gboolean gd_part_form_shows_clause(GdPartForm *self, const GdNode *node, const char *clause)
{
    g_autofree char *key = clause_key(node, clause);
    return g_hash_table_contains(self->opened, key) || gd_clause_is_used(clause, node);
}

static void open_clause(GdPartForm *self, GdNode *node, const char *clause)
{
    g_autoptr(GPtrArray) stretches = gd_sentence_pieces(clause);
    const GdBlank *first = NULL;
    GD_EACH (GdStretch, stretch, stretches)
        first = first ? first : stretch->blank;
    g_return_if_fail(first != NULL);
    g_hash_table_add(self->opened, clause_key(node, clause));
    if (first->kind == GD_BLANK_SWITCH)
        gd_blank_fill(first, self->workshop, node, "yes");
    gd_part_form_rebuild(self, node, first->key);
}

static void on_menu_picked(gpointer data, const GdSuggestion *suggestion)
{
    GdPartForm *self = ((Field *)data)->form;
    GdNode *node = ((Field *)data)->node;
    const char *what = suggestion->value;
    if (strchr(what, '{')) {
        open_clause(self, node, what);
    } else if (g_str_equal(what, "source")) {
        g_signal_emit(self, signals[GO_TO], 0, node, TRUE);
    } else if (g_str_equal(what, "copy")) {
        gd_part_form_rebuild(self, gd_part_duplicate(node), NULL);
    } else if (g_str_equal(what, "remove")) {
        const GdNode *before =
            gd_part_is(node, "chart procedure routine") ? NULL : gd_part_neighbour(node, -1);
        gd_part_remove(node);
        gd_part_form_rebuild(self, before, NULL);
    } else {
        gd_part_move(node, g_str_equal(what, "up") ? -1 : 1);
        gd_part_form_rebuild(self, node, "menu");
    }
}

static void on_menu(Field *menu)
{
    GPtrArray *lines = gd_suggestions_new();
    const GdSentence *sentence = gd_sentence_for(menu->node);
    for (int i = 0; sentence && i < GD_MAX_CLAUSES && sentence->clauses[i]; i++) {
        g_autofree char *title = gd_clause_title(sentence->clauses[i]);
        if (!gd_part_form_shows_clause(menu->form, menu->node, sentence->clauses[i]))
            gd_suggestions_add(lines, title, sentence->clauses[i]);
    }
    if (menu->node->parent && gd_part_neighbour(menu->node, -1))
        gd_suggestions_add(lines, _("Move Up"), "up");
    if (menu->node->parent && gd_part_neighbour(menu->node, 1))
        gd_suggestions_add(lines, _("Move Down"), "down");
    if (menu->node->parent) {
        gd_suggestions_add(lines, _("Duplicate"), "copy");
        gd_suggestions_add(lines, _("Remove"), "remove");
    }
    gd_suggestions_add(lines, _("Show in the Source"), "source");
    gd_pick_list_show(menu->control, lines, on_menu_picked, menu);
}

GtkWidget *gd_part_form_menu(GdPartForm *self, GdNode *node)
{
    GtkWidget *button = gd_icon_button("view-more-symbolic", _("More"));
    gtk_widget_set_valign(button, GTK_ALIGN_START);
    gtk_widget_add_css_class(button, "blank");
    gd_button_hasten(button);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_menu),
                             add_field(self, self->buttons, node, button));
    return button;
}

/* Mistakes */

void gd_part_form_share_problem(GdPartForm *self, const GdNode *node, GtkWidget *label)
{
    g_hash_table_insert(self->problems, (gpointer)node, label);
}

GtkWidget *gd_part_form_problem(GdPartForm *self, const GdNode *node)
{
    GtkWidget *label = gd_sentence_label("problem");
    gtk_widget_hide(label);
    gd_part_form_share_problem(self, node, label);
    return label;
}

static gboolean is_at_fault(const Field *field, const GdMistake *mistake)
{
    if (mistake->is_warning || !mistake->node)
        return FALSE;
    if (!field->blank.key)
        return field->node == mistake->node;
    if (gd_part_is(mistake->node, "value") && field->node == mistake->node->parent)
        return gd_node_is(mistake->node, "of", field->blank.key);
    if (field->node != mistake->node || !mistake->attribute)
        return FALSE;
    const GdBlank *blank = gd_sentence_blank_for(mistake->node, mistake->attribute);
    return g_str_equal(blank ? blank->key : mistake->attribute, field->blank.key) ||
           (!blank && g_strcmp0(field->blank.attribute, mistake->attribute) == 0);
}

static void show_problem(GdPartForm *self, const GdMistake *mistake)
{
    const GdNode *node = mistake->node;
    while (node && node->parent && node->parent->parent &&
           !g_hash_table_contains(self->problems, node))
        node = node->parent;
    GtkLabel *label = g_hash_table_lookup(self->problems, node);
    if (!label || strstr(gtk_label_get_text(label), mistake->message))
        return;
    const char *before = gtk_label_get_text(label);
    g_autofree char *words = g_strconcat(before, *before ? "\n" : "", mistake->message, NULL);
    gd_label_show(label, words);
}

void gd_part_form_mark(GdPartForm *self, const GPtrArray *mistakes)
{
    GHashTableIter labels;
    g_hash_table_iter_init(&labels, self->problems);
    for (gpointer label; g_hash_table_iter_next(&labels, NULL, &label);)
        gd_label_show(label, NULL);
    GD_EACH (GdMistake, mistake, mistakes)
        show_problem(self, mistake);

    GD_EACH (Field, field, self->fields) {
        const char *cause = NULL;
        GD_EACH (GdMistake, mistake, mistakes)
            cause = !cause && is_at_fault(field, mistake) ? mistake->message : cause;
        if (cause || gtk_widget_has_css_class(field->control, "at-fault"))
            gtk_widget_set_tooltip_text(field->control, cause);
        gd_set_css_class(field->control, "at-fault", cause != NULL);
        if (field->blank.meaning && !gd_has_focus_within(field->control))
            show_field(field);
    }
}

/* Building */

void gd_part_form_add_heading(GdPartForm *self, const char *title, const char *help)
{
    gtk_box_append(GTK_BOX(self), gd_wrapped_label(title, "title-4 form-heading"));
    if (help)
        gtk_box_append(GTK_BOX(self), gd_wrapped_label(help, "dim-label"));
}

static void clear(GdPartForm *self)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    if (window && gd_has_focus_within(self))
        gtk_root_set_focus(window, NULL);
    self->generation++;
    self->showing = TRUE;
    gd_unparent_children(self);
    self->showing = FALSE;
    g_ptr_array_set_size(self->fields, 0);
    g_ptr_array_set_size(self->buttons, 0);
    g_hash_table_remove_all(self->problems);
    g_hash_table_remove_all(self->phrases);
}

static GtkWidget *find_control(GdPartForm *self, const GdNode *node, const char *key)
{
    GD_EACH (Field, field, self->fields) {
        if (field->node == node && (!key || g_strcmp0(field->blank.key, key) == 0))
            return field->control;
    }
    GD_EACH (Field, button, self->buttons) {
        if (button->node == node && !button->group)
            return button->control;
    }
    return NULL;
}

void gd_part_form_rebuild(GdPartForm *self, const GdNode *node, const char *key)
{
    clear(self);
    if (gd_workshop_root(self->workshop))
        gd_workshop_commit(self->workshop, NULL);
    self->build(self, self->data);
    g_signal_emit(self, signals[BUILT], 0);
    GtkWidget *control = node ? find_control(self, node, key) : NULL;
    if (control)
        gtk_widget_grab_focus(control);
    else if (node && node == gd_node_part(node))
        g_signal_emit(self, signals[GO_TO], 0, node, FALSE);
}

guint gd_part_form_generation(GdPartForm *self)
{
    return self->generation;
}

GdWorkshop *gd_part_form_workshop(GdPartForm *self)
{
    return self->workshop;
}

void gd_part_form_reset(GdPartForm *self, GdWorkshop *workshop)
{
    clear(self);
    g_hash_table_remove_all(self->opened);
    if (self->workshop)
        g_signal_handlers_disconnect_by_data(self->workshop, self->phrases);
    g_set_object(&self->workshop, workshop);
    if (workshop)
        g_signal_connect_swapped(workshop, "edited", G_CALLBACK(g_hash_table_remove_all),
                                 self->phrases);
}

GdPartForm *gd_part_form_new(GdBuildForm build, gpointer data)
{
    GdPartForm *self = g_object_new(GD_TYPE_PART_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, NULL);
    self->build = build;
    self->data = data;
    return self;
}

static void gd_part_form_dispose(GObject *object)
{
    gd_part_form_reset(GD_PART_FORM(object), NULL);
    G_OBJECT_CLASS(gd_part_form_parent_class)->dispose(object);
}

static void gd_part_form_finalize(GObject *object)
{
    GdPartForm *self = GD_PART_FORM(object);
    g_ptr_array_unref(self->fields);
    g_ptr_array_unref(self->buttons);
    g_hash_table_unref(self->problems);
    g_hash_table_unref(self->phrases);
    g_hash_table_unref(self->opened);
    G_OBJECT_CLASS(gd_part_form_parent_class)->finalize(object);
}

static void gd_part_form_class_init(GdPartFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gd_part_form_dispose;
    G_OBJECT_CLASS(class)->finalize = gd_part_form_finalize;
    signals[BUILT] = gd_plain_signal(class, "built");
    signals[GO_TO] = g_signal_new("go-to", GD_TYPE_PART_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void gd_part_form_init(GdPartForm *self)
{
    self->fields = g_ptr_array_new_with_free_func(g_free);
    self->buttons = g_ptr_array_new_with_free_func(g_free);
    self->problems = g_hash_table_new(NULL, NULL);
    self->phrases = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gd_phrases_free);
    self->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "part-form");
}
