#include "public.h"

#include "dice-notation.h"
#include "engine.h"
#include "families.h"
#include "notation.h"
#include "pack.h"

static gboolean is_from_book(const PackChart *chart, int index)
{
    return pack_row_is_house(chart, index / chart->columns.count) || !chart->cells[index];
}

const char *gd_pack_book_id(const GdRules *rules)
{
    const Pack *pack = rules->data;
    if (!pack)
        return NULL;
    GD_EACH (PackChart, chart, pack->chart_list)
        for (int i = 0; i < chart->rows.count * chart->columns.count; i++)
            if (is_from_book(chart, i))
                return pack->book;
    return NULL;
}

static void free_cell(gpointer data)
{
    GdBookCell *cell = data;
    g_free(cell->key);
    g_free(cell->chart);
    g_free(cell->row);
    g_free(cell->column);
    g_free(cell->house);
    g_free(cell);
}

static void add_cells(GPtrArray *cells, const PackChart *chart, GdScale scale)
{
    for (int i = 0; i < chart->rows.count * chart->columns.count; i++) {
        if (!is_from_book(chart, i))
            continue;
        int row = i / chart->columns.count;
        int column = i % chart->columns.count;
        GdBookCell *cell = g_new(GdBookCell, 1);
        *cell = (GdBookCell){
            .key = pack_cell_key(chart, row, column),
            .chart = chart->dimensions ? gd_msg_label(chart->label) : gd_msg("Numbers"),
            .row = chart->dimensions ? pack_band_title(&chart->rows, row, scale)
                                     : gd_msg_label(chart->label),
            .column =
                chart->dimensions == 2 ? pack_band_title(&chart->columns, column, scale) : NULL,
            .house = g_strdup(chart->cells[i]),
            .words = chart->type.words,
            .dice = chart->type.kind == PACK_DICE,
            .sentence = chart->sentences,
            .min = chart->min,
            .max = chart->max,
            .column_index = column,
        };
        g_ptr_array_add(cells, cell);
    }
}

GPtrArray *gd_pack_book_cells(const GdRules *rules)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(free_cell);
    if (!gd_pack_book_id(rules))
        return cells;
    const Pack *pack = rules->data;
    g_autoptr(GdState) state = gd_state_new();
    for (int numbers = 0; numbers < 2; numbers++)
        GD_EACH (PackChart, chart, pack->chart_list)
            if (numbers == !chart->dimensions)
                add_cells(cells, chart, gd_rules_scale(rules, state));
    return cells;
}

char *gd_book_cell_parse(const GdBookCell *cell, const char *typed, GError **error)
{
    if (cell->words) {
        const GdChoice *choice = gd_choice_parse(cell->words, typed, error);
        return choice ? g_strdup(choice->id) : NULL;
    }
    if (cell->sentence)
        return g_strdelimit(gd_text_clean(typed), "\n", ' ');
    if (cell->dice) {
        char *dice = gd_dice_spell(typed);
        if (!dice)
            gd_fail(error, _("“%s” is neither a number nor dice such as D8 or 2D6+1."), typed);
        return dice;
    }
    int number = 0;
    if (gd_parse_number(typed, &number) && number >= cell->min && number <= cell->max)
        return g_strdup_printf("%d", number);
    gd_fail(error, _("“%s” is not a whole number from %d to %d."), typed, cell->min, cell->max);
    return NULL;
}

static void run_expression(GdRun *run)
{
    PackPlay play = pack_play(run, FALSE);
    PackFrame frame = {.play = &play};
    gd_measure(run, "value", GD_NUMBER(pack_int(&frame, gd_run_procedure(run)->data, 0)));
}

gboolean gd_pack_evaluate(const char *expression, int *result, GError **error)
{
    GdNode *document = gd_node_new("rules");
    gd_node_set(document, "id", "expression");
    gd_node_set(gd_node_add(document, "phase"), "id", "play");
    g_autoptr(GdRules) rules = gd_rules_compile(document, error);
    if (!rules)
        return FALSE;
    g_autofree char *clean = gd_text_clean(expression);
    PackScope scope = pack_scope_of(rules->data, PACK_GAME);
    GdProcedure procedure = {.id = "evaluate",
                             .label = "evaluate",
                             .group = GD_GROUP_GM,
                             .inputs = (const GdInput[]){{NULL}},
                             .measures = (const GdChoice[]){{"value", "value"}, {NULL}},
                             .run = run_expression};
    procedure.data = pack_parse(&scope, document, clean, PACK_TYPE(PACK_WHOLE));
    if (!gd_diagnostics_pass(rules->diagnostics, error))
        return FALSE;
    g_autoptr(GdState) state = gd_state_new();
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    g_autoptr(GdOutcome) outcome =
        gd_engine_run(&(GdContext){.rules = rules, .state = state, .procedure = &procedure}, call);
    if (outcome->verdict != GD_DONE) {
        g_autofree char *message = gd_text_render(outcome->message);
        return gd_fail(error, "%s", message);
    }
    *result = gd_outcome_measure(outcome, "value").number;
    return TRUE;
}
