/* The quick reference, made from the rules in force so that it cannot disagree with them. */
#include "content.h"
#include "cues.h"
#include "own-rules.h"
#include "parts.h"
#include "recited.h"

#define MOST_PAGES 2
#define MOST_COLUMNS 14 /* a wider chart is printed in parts */
#define HOUSE_MARK "†"

/* What is given up, from the last, until the sheet fits. */
enum { NEEDED, SPARE_HOW_TO, SPARE_OPTIONS, SPARE_HELP, SPARE_STATES };

static GdBlock *glossary(GdSection *section, const char *title)
{
    GdBlock *table = gd_section_table(section, title);
    gd_table_column(table, GD_COLUMN_TEXT, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    return table;
}

/* A paragraph that begins with its term in bold. */
static void define(GdSection *section, const char *term, const char *meaning)
{
    GdBlock *block = *meaning
                         ? gd_section_printf(section, GD_STYLE_BODY, _("%s: %s"), term, meaning)
                         : gd_section_text(section, GD_STYLE_BODY, term);
    if (g_str_has_prefix(block->text, term))
        gd_block_emphasise(block, (GdEmphasis){0, strlen(term), .bold = TRUE});
}

static void add_sequence(GdSection *section, const GdRules *rules)
{
    if (rules->phases->len == 1 && !((GdPhase *)rules->phases->pdata[0])->help &&
        !rules->orders->len)
        return;
    if (rules->phases->len)
        gd_section_text(section, GD_STYLE_SUBHEADING, _("Turn sequence"));
    gboolean explained = FALSE;
    GD_EACH (GdPhase, phase, rules->phases)
        explained |= phase->help != NULL;
    g_autoptr(GString) names = g_string_new(NULL);
    GD_EACH (GdPhase, phase, rules->phases) {
        g_autofree char *term =
            g_strdup_printf("%u.\u00a0%s", phase_at + 1, gd_label(phase->label));
        if (explained)
            define(section, term, gd_label(phase->help));
        else
            gd_list_add(names, "%s", term);
    }
    if (names->len)
        gd_section_text(section, GD_STYLE_STRONG, names->str);
    if (rules->orders->len)
        gd_section_text(section, GD_STYLE_SUBHEADING, _("Orders"));
    GD_EACH (GdOrder, order, rules->orders)
        define(section, gd_label(order->label), gd_label(order->help));
}

static void add_step(GdSection *section, const char *term, const char *text)
{
    g_autofree char *words = gd_text_render(text);
    if (*words)
        define(section, term, words);
}

/* Returns how many actions the rules explain. */
static guint add_how_tos(GdSection *section, const GdView *view)
{
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GArray *how_tos = gd_probe_how_to(probe);
    for (guint i = 0; i < how_tos->len; i++) {
        const GdHowTo *how = &g_array_index(how_tos, GdHowTo, i);
        gd_section_text(section, GD_STYLE_SUBHEADING, gd_label(how->procedure->label));
        guint first = section->blocks->len;
        add_step(section, _("Dice"), how->dice);
        add_step(section, _("Modifiers"), how->modifiers);
        add_step(section, _("Results"), how->results);
        /* "Results" at the top of a column would not say of what. */
        for (guint at = first; at + 1 < section->blocks->len; at++)
            ((GdBlock *)section->blocks->pdata[at])->with_next = TRUE;
    }
    return how_tos->len;
}

/* A column with no label is known by its id, such as "hits-on". */
static char *column_title(const char *text)
{
    g_autofree char *words = gd_text_render(text);
    gboolean is_id = *words && !words[strspn(words, "abcdefghijklmnopqrstuvwxyz-_")] &&
                     g_ascii_isalpha(*words) && strlen(words) > 2;
    return is_id ? gd_id_as_words(words) : g_steal_pointer(&words);
}

static void add_chart_part(GdSection *section, const GdChart *chart, const GdThing *side,
                           guint from, guint end)
{
    g_autofree char *title = gd_text_render(chart->title);
    g_autofree char *marked = g_strconcat(title, chart->house ? "\u00a0" HOUSE_MARK : NULL, NULL);
    GdBlock *table = gd_section_table(section, marked);
    for (guint at = 0; at < chart->rows->len; at++) {
        if (!gd_chart_row_concerns(chart, at, side))
            continue;
        char **cells = chart->rows->pdata[at];
        guint count = g_strv_length(cells);
        GdRow *row = at ? gd_table_row(table, GD_ROW_PLAIN) : NULL;
        for (guint i = 0; i < MIN(end, count); i = i ? i + 1 : from) {
            g_autofree char *words = row ? gd_text_render(cells[i]) : column_title(cells[i]);
            if (!row)
                gd_table_column(table, i ? GD_COLUMN_CENTRE : GD_COLUMN_TEXT, words);
            else if (row->cells->len < table->columns->len)
                gd_row_text(row, words);
            /* Figures are centred, but phrases read better from the left. */
            if (row && g_utf8_strlen(words, -1) > 14)
                ((GdColumn *)table->columns->pdata[row->cells->len - 1])->kind = GD_COLUMN_TEXT;
        }
    }
    if (chart->note)
        table->note = gd_text_render(chart->note);
}

static void add_charts(GdSection *section, const GdView *view, const GdThing *side)
{
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    gboolean house = FALSE;
    GD_EACH (GdChart, chart, charts) {
        if (!chart->rows->len || !gd_chart_concerns(chart, side))
            continue;
        guint count = g_strv_length(chart->rows->pdata[0]);
        for (guint from = 1; count && (from == 1 || from < count); from += MOST_COLUMNS)
            add_chart_part(section, chart, side, from, MIN(from + MOST_COLUMNS, count));
        house |= chart->house;
    }
    if (house)
        gd_section_printf(section, GD_STYLE_QUIET, HOUSE_MARK " %s",
                          _("House values, not the published game's."));
}

/* The next best thing, for rules that do not say how their actions are played. */
static void add_action_help(GdSection *section, const GdRules *rules)
{
    GdBlock *table = glossary(section, _("Actions"));
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        if (procedure->group != GD_GROUP_PLAY || g_str_equal(procedure->id, "next") ||
            !procedure->help)
            continue;
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_text(row, gd_label(procedure->label))->strong = TRUE;
        gd_row_text(row, gd_label(procedure->help));
    }
}

static void add_states(GdSection *section, const GdRules *rules)
{
    GdBlock *table = glossary(section, _("Stats and states"));
    GD_EACH (GdField, field, rules->fields) {
        if (field->quiet || !field->help)
            continue;
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_text(row, gd_label(field->label))->strong = TRUE;
        gd_row_text(row, gd_label(field->help));
    }
}

/* Only those that the GM has changed: the rest are the rules as they stand. */
static void add_options(GdSection *section, const GdView *view)
{
    GdBlock *table = gd_section_table(section, _("Options in this game"));
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    GD_EACH (GdOption, option, view->rules->options) {
        const char *value = gd_rules_setting(view->rules, view->state, option->id);
        if (g_strcmp0(value, option->fallback) == 0)
            continue;
        const GdChoice *choice = NULL;
        if (option->type == GD_OPTION_CHOICE && value)
            choice = gd_choice_find(option->choices, value);
        if (option->type == GD_OPTION_SWITCH)
            value = g_strcmp0(value, "yes") == 0 ? _("yes") : _("no");
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_text(row, gd_label(option->label));
        gd_row_text(row, choice ? gd_label(choice->label) : value)->strong = TRUE;
    }
}

void gd_add_reference(GdSection *section, const GdView *view, const GdThing *side)
{
    guint first = section->blocks->len;
    add_sequence(section, view->rules);
    gd_add_token_help(section, view);
    gd_section_place(section, first, GD_PLACE_COLUMNS, NEEDED);
    first = section->blocks->len;
    guint explained = add_how_tos(section, view);
    explained += gd_add_recital(section, view->rules);
    gd_section_place(section, first, GD_PLACE_COLUMNS, SPARE_HOW_TO);
    first = section->blocks->len;
    add_charts(section, view, side);
    gd_section_place(section, first, GD_PLACE_COLUMNS, NEEDED);

    first = section->blocks->len;
    if (!explained && !gd_rules_are_any(view->rules))
        add_action_help(section, view->rules);
    gd_section_place(section, first, GD_PLACE_COLUMNS, SPARE_HELP);
    first = section->blocks->len;
    add_states(section, view->rules);
    gd_section_place(section, first, GD_PLACE_COLUMNS, SPARE_STATES);
    first = section->blocks->len;
    add_options(section, view);
    gd_section_place(section, first, GD_PLACE_COLUMNS, SPARE_OPTIONS);
}

gboolean gd_write_reference(GdSection *section, const GdView *view, const GdSheetJob *job,
                            GError **error)
{
    section->most_pages = MOST_PAGES;
    gd_section_printf(section, GD_STYLE_QUIET, _("Rules: %s"), gd_label(view->rules->name));
    gd_add_reference(section, view, NULL);
    guint first = section->blocks->len;
    gd_add_victory_rules(section, view, TRUE);
    gd_section_place(section, first, GD_PLACE_COLUMNS, NEEDED);
    return TRUE;
}
