#include "sections.h"

#include "examples-view.h"
#include "header-case.h"
#include "keeping.h"
#include "parts.h"
#include "rule-patterns.h"
#include "widgets.h"

/* A family written in C has its own phases and weapons. */
static gboolean is_built_in(const GdNode *root)
{
    return gd_node_get(root, "family") && !gd_node_is(root, "family", "pack");
}

static void append(GdPartForm *form, GtkWidget *widget)
{
    gtk_box_append(GTK_BOX(form), widget);
}

static void add_sentences(GdPartForm *form, GdNode *root, const char *elements, const char *group)
{
    GD_EACH (GdNode, part, root->children) {
        if (gd_part_is(part, elements))
            append(form, gd_sentence_view_new(form, part));
    }
    if (group)
        append(form, gd_part_form_adder(form, root, group, NULL));
}

static void on_take_in(GtkButton *button, GdPartForm *form)
{
    g_autoptr(GError) error = NULL;
    if (gd_workshop_take_in_bases(gd_part_form_workshop(form), &error))
        gd_part_form_rebuild(form, NULL, NULL);
    else
        gtk_widget_set_tooltip_text(GTK_WIDGET(button), error->message);
}

static void build_about(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(
        form, _("About"),
        _("Teach Guidon as much or as little as you like. One chart is enough to begin with: add "
          "it under Charts, paste it in, and make an action that rolls on it."));
    append(form, gd_sentence_view_new(form, root));
    if (gd_node_get(root, "extends")) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Copy Those Parts In"),
                                         "halign", GTK_ALIGN_START, NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(on_take_in), form);
        append(form,
               gd_wrapped_label(
                   _("These rules build on others, and only what differs is shown here."), NULL));
        append(form, button);
    }
    gd_part_form_add_heading(form, _("Rulings"),
                             _("What your club has settled, for the rules page."));
    add_sentences(form, root, "ruling", "rulings");
}

static void build_types(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(
        form, _("Unit Types"),
        _("What a new unit of each type starts with. Each counter and marker has a column here."));
    append(form, gd_types_table_new(form, root));
    append(form, gd_part_form_adder(form, root, "types", NULL));
}

static void build_weapons(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(
        form, _("Weapons"),
        _("Give them whatever columns your book has. Actions can use any of them."));
    append(form, gd_weapons_table_new(form, root));
    append(form, gd_part_form_adder(form, root, "weapons", NULL));
    gd_part_form_add_heading(form, _("Special Rules"), NULL);
    add_sentences(form, root, "keyword", "keywords");
}

static void build_counters(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("Counters"),
                             _("Numbers that units have, such as Morale or Ammunition."));
    add_sentences(form, root, "stat", "counters");
    gd_part_form_add_heading(form, _("Markers"),
                             _("What is either on or off, such as Disordered."));
    add_sentences(form, root, "state", "markers");
    gd_part_form_add_heading(form, _("Formulas"), _("What Guidon works out from the rest."));
    add_sentences(form, root, "formula", "formulas");
}

static void build_options(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("Options"), _("What the GM chooses when a game starts."));
    add_sentences(form, root, "option", "options");
    gd_part_form_add_heading(form, _("Numbers"), NULL);
    add_sentences(form, root, "number", "numbers");
    add_sentences(form, root, "die", "dice");
}

static void build_turn(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("The Turn"), _("Its phases in order, and who acts in each."));
    if (is_built_in(root)) {
        append(form, gd_wrapped_label(
                         _("This game’s phases are fixed, but things can happen in them."), NULL));
    } else {
        add_sentences(form, root, "phase", "phases");
        add_sentences(form, root, "order", NULL);
    }
    add_sentences(form, root, "deck bag", NULL);
    add_sentences(form, root, "at", "events");
}

static void build_victory(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(
        form, _("Victory"),
        _("At the end of each turn, the first of these that decides ends the battle."));
    add_sentences(form, root, "victory break-point", NULL);
    append(form, gd_part_form_adder(form, root, "victories", _("Add a Way to Win…")));
}

static void build_charts(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("Charts"),
                             _("Type a chart in, or copy it from a spreadsheet, a document or a "
                               "PDF and paste it. Each is printed on the reference sheet."));
    append(form, gd_part_form_adder(form, root, "charts", NULL));
}

static void on_begin_action(GtkWidget *button, GdPartForm *form)
{
    GdNode *root = gd_workshop_root(gd_part_form_workshop(form));
    const GdRulePattern *pattern = g_object_get_data(G_OBJECT(button), "pattern");
    gd_part_form_rebuild(form, gd_rule_pattern_apply(pattern, root), NULL);
}

static void build_actions(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("Actions"),
                             _("Begin a new one from what is most like it. You can change every "
                               "part of it afterwards."));
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(root, "actions");
    GD_EACH (GdRulePattern, pattern, patterns) {
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child",
                                         gd_wrapped_label(gd_header(pattern->label), NULL), NULL);
        gd_name_widget(button, gd_header(pattern->label));
        g_object_set_data(G_OBJECT(button), "pattern", pattern);
        g_signal_connect(button, "clicked", G_CALLBACK(on_begin_action), form);
        append(form, button);
    }
}

static void build_examples(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(
        form, _("Worked Examples"),
        _("Keep a trial on the bench as an example, and Guidon plays it again after each change."));
    add_sentences(form, root, "example", NULL);
    g_autoptr(GdRules) rules = gd_workshop_rules(gd_part_form_workshop(form), NULL);
    GtkWidget *played = rules ? gd_examples_view_new(rules) : NULL;
    if (played)
        append(form, played);
}

static void build_others(GdPartForm *form, GdNode *root)
{
    gd_part_form_add_heading(form, _("Other Parts"), NULL);
    GD_EACH (GdNode, part, root->children) {
        if (gd_section_of(part)->build == build_others)
            append(form, gd_sentence_view_new(form, part));
    }
}

const GdSection gd_sections[] = {
    {N_("About"), "rules about credit ruling", FALSE, build_about},
    {N_("Unit Types"), "type", FALSE, build_types},
    {N_("Weapons"), "weapon weapon-stat keyword", FALSE, build_weapons},
    {N_("Counters and Markers"), "stat state formula", FALSE, build_counters},
    {N_("Options and Numbers"), "option number die", FALSE, build_options},
    {N_("The Turn"), "phase deck bag order at", FALSE, build_turn},
    {N_("Victory"), "victory break-point", FALSE, build_victory},
    {N_("Charts"), "chart", TRUE, build_charts},
    {N_("Actions"), "procedure routine", TRUE, build_actions},
    {N_("Worked Examples"), "example", FALSE, build_examples},
    {N_("Other Parts"), "", FALSE, build_others},
    {N_("Source"), ""},
    {NULL},
};

const GdSection *gd_source_section(void)
{
    return &gd_sections[G_N_ELEMENTS(gd_sections) - 2];
}

const GdSection *gd_section_of(const GdNode *part)
{
    const GdSection *section = gd_sections;
    while (section->build != build_others && !gd_part_is(part, section->elements))
        section++;
    return section;
}

gboolean gd_section_is_wanted(const GdSection *section, const GdNode *root)
{
    if (!section->build || !root)
        return !section->build;
    if (section->build == build_weapons && is_built_in(root))
        return FALSE;
    GD_EACH (GdNode, part, root->children) {
        if (gd_section_of(part) == section)
            return TRUE;
    }
    return section->build != build_others;
}

void gd_section_build_part(GdPartForm *form, GdNode *part)
{
    append(form, gd_sentence_view_new(form, part));
    if (gd_part_is(part, "chart"))
        append(form, gd_chart_editor_new(form, part));
}
