/* The quick reference, made from the rules in force so that it cannot disagree with them. */
#include "content.h"
#include "pages.h"

#define MOST_PAGES 2
#define MOST_COLUMNS 14 /* a wider chart is printed in parts */

/* What is given up, in this order, until the sheet fits. The charts never are. */
typedef enum { ALL, NO_STATES, NO_ACTION_HELP, NO_ACTIONS, NO_HELP, N_LEVELS } Level;

static GdBlock *glossary(GdSection *section, const char *title)
{
    GdBlock *table = gd_section_table(section, title);
    gd_table_column(table, GD_COLUMN_TEXT, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    return table;
}

static GdCell *define(GdBlock *table, const char *term, const char *meaning)
{
    GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
    gd_row_text(row, term)->strong = TRUE;
    return gd_row_text(row, meaning);
}

static void add_sequence(GdSection *section, const GdRules *rules, Level level)
{
    GdBlock *phases = glossary(section, _("Turn sequence"));
    GD_EACH (GdPhase, phase, rules->phases) {
        g_autofree char *term =
            g_strdup_printf("%u.\u00a0%s", phase_at + 1, gd_label(phase->label));
        define(phases, term, level < NO_HELP ? gd_label(phase->help) : NULL);
    }
    GdBlock *orders = glossary(section, _("Orders"));
    GD_EACH (GdOrder, order, rules->orders)
        define(orders, gd_label(order->label), level < NO_HELP ? gd_label(order->help) : NULL);
}

static void add_chart_part(GdSection *section, const GdChart *chart, guint from, guint end)
{
    g_autofree char *title = gd_text_render(chart->title);
    GdBlock *table = gd_section_table(section, title);
    for (guint at = 0; at < chart->rows->len; at++) {
        char **cells = chart->rows->pdata[at];
        guint count = g_strv_length(cells);
        GdRow *row = at ? gd_table_row(table, GD_ROW_PLAIN) : NULL;
        for (guint i = 0; i < MIN(end, count); i = i ? i + 1 : from) {
            g_autofree char *words = gd_text_render(cells[i]);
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

static void add_chart(GdSection *section, const GdChart *chart)
{
    guint count = chart->rows->len ? g_strv_length(chart->rows->pdata[0]) : 0;
    for (guint from = 1; count && (from == 1 || from < count); from += MOST_COLUMNS)
        add_chart_part(section, chart, from, MIN(from + MOST_COLUMNS, count));
}

static void add_actions(GdSection *section, const GdRules *rules, Level level)
{
    GdBlock *table = glossary(section, _("Actions"));
    GD_EACH (GdProcedure, procedure, rules->procedures) {
        if (procedure->group != GD_GROUP_PLAY || g_str_equal(procedure->id, "next"))
            continue;
        g_autoptr(GString) switches = g_string_new(NULL);
        for (const GdInput *input = procedure->inputs; input && input->id; input++)
            if (input->type == GD_INPUT_SWITCH)
                gd_list_add(switches, "%s", gd_label(input->label));
        const char *help = level < NO_ACTION_HELP ? gd_label(procedure->help) : "";
        if (*help || switches->len)
            define(table, gd_label(procedure->label), help)->detail =
                switches->len ? g_strdup(switches->str) : NULL;
    }
}

static void add_states(GdSection *section, const GdRules *rules)
{
    GdBlock *table = glossary(section, _("Stats and states"));
    GD_EACH (GdField, field, rules->fields)
        if (!field->quiet && field->help)
            define(table, gd_label(field->label), gd_label(field->help));
}

static void add_options(GdSection *section, const GdView *view)
{
    GdBlock *table = gd_section_table(section, _("Options in this game"));
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, NULL);
    GD_EACH (GdOption, option, view->rules->options) {
        const char *value = gd_rules_setting(view->rules, view->state, option->id);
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

static void write_at(GdSection *section, const GdView *view, const GPtrArray *charts, Level level)
{
    section->two_columns = TRUE;
    gd_section_printf(section, GD_STYLE_QUIET, _("Rules: %s"), gd_label(view->rules->name));
    add_sequence(section, view->rules, level);
    GD_EACH (GdChart, chart, charts)
        add_chart(section, chart);
    if (level < NO_ACTIONS)
        add_actions(section, view->rules, level);
    if (level < NO_STATES)
        add_states(section, view->rules);
    add_options(section, view);
}

static gboolean fits(GdSection *section, GdPaper paper)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, section);
    g_autoptr(GdPages) pages =
        gd_pages_new(&(GdDocument){section->title, alone}, &(GdPageSetup){paper}, NULL);
    return pages && gd_pages_count(pages) <= MOST_PAGES;
}

gboolean gd_write_reference(GdSection *section, const GdView *view, const GdSheetJob *job,
                            GError **error)
{
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    guint title = section->blocks->len;
    for (Level level = ALL; level < N_LEVELS; level++) {
        g_ptr_array_set_size(section->blocks, (int)title);
        write_at(section, view, charts, level);
        if (fits(section, job->setup.paper))
            break;
    }
    return TRUE;
}
