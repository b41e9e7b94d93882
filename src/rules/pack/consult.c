/* <consult>: rolls on a chart, reads the result out, and does what its row says. */
#include "consult.h"

#include "charts.h"
#include "dice-values.h"
#include "figures.h"

#define ROLL_ID "(roll)" /* no expression can spell it */

struct PackEffects {
    PackProcedure *host; /* has the chart's inputs */
    PackScope *scope;
    GPtrArray *owners, *steps; /* each row, cell or choice that has steps, and those */
};

PackProcedure *pack_host_new(Pack *pack, const GdNode *node)
{
    PackProcedure *host = PACK_NEW(pack, PackProcedure, 1);
    *host = (PackProcedure){.declared = {pack_need(pack, node, "id"), gd_node_label(node)},
                            .node = node,
                            .inputs = pack_array(pack),
                            .ticks = pack_array(pack),
                            .measures = pack_array(pack),
                            .modifiable = pack_array(pack)};
    return host;
}

void pack_run_chained(PackFrame *inner, const GPtrArray *steps)
{
    PackPlay *play = inner->play;
    if (!steps || steps->len == 0)
        return;
    if (play->chained == PACK_MAX_CHAIN) {
        gd_say(play->run, GD_LINE_RESULT,
               "%d results have led one to another. What this one does is left to the GM.",
               PACK_MAX_CHAIN);
        return;
    }
    play->chained++;
    pack_run_steps(inner, steps);
    play->chained--;
}

/* An element that the pack does not have, but whose mistakes are reported at one that it has. */
static GdNode *stand_in(Pack *pack, const GdNode *node)
{
    GdNode *copy = gd_node_copy(node);
    copy->parent = node->parent;
    GPtrArray *owner = pack_array(pack);
    g_ptr_array_set_free_func(owner, (GDestroyNotify)gd_node_free);
    g_ptr_array_add(owner, copy);
    return copy;
}

static GdNode *add_step(GdNode *parent, const char *name)
{
    GdNode *step = gd_node_add(parent, name);
    step->file = parent->file ? g_ref_string_acquire(parent->file) : NULL;
    step->line = parent->line;
    return step;
}

static void check_inputs(Pack *pack)
{
    GD_EACH (PackChart, chart, pack->chart_list) {
        if (!chart->dimensions)
            continue;
        PackEffects *effects = chart->effects = PACK_NEW(pack, PackEffects, 1);
        *effects = (PackEffects){pack_host_new(pack, chart->node), PACK_NEW(pack, PackScope, 1),
                                 pack_array(pack), pack_array(pack)};
        *effects->scope = (PackScope){.pack = pack, .procedure = effects->host};
        pack_check_inputs(effects->scope);
        const char *roll = gd_node_get(chart->node, "roll");
        PackValue dice;
        if (roll && !pack_dice_parse(pack, roll, &dice))
            pack_mistake(pack, chart->node,
                         _("“%s” is neither a number nor dice such as D8 or 2D6+1."), roll);
        else if (roll && chart->rows.words)
            pack_mistake(pack, chart->node,
                         _("A chart that is rolled on needs rows of numbers, such as is=\"2-4\"."));
    }
}

static void check_sentences(PackScope *game, PackChart *chart, int row)
{
    PackBand *band = &chart->rows.bands[row];
    band->text = pack_text(game, band->node, gd_node_get(band->node, "text"));
    for (int column = 0; column < chart->columns.count; column++) {
        int at = row * chart->columns.count + column;
        if (chart->cells[at] && strchr(chart->cells[at], '{'))
            chart->blanks[at] = pack_text(chart->effects->scope, band->node, chart->cells[at]);
    }
}

static void check_wording(Pack *pack)
{
    PackScope game = pack_scope_of(pack, PACK_GAME);
    GD_EACH (PackChart, chart, pack->chart_list) {
        chart->when = pack_optional(&game, chart->node, "when", PACK_SWITCH);
        if (chart->sentences)
            chart->blanks = PACK_NEW(pack, const PackText *,
                                     (gsize)chart->rows.count * chart->columns.count + 1);
        for (int row = 0; chart->dimensions && row < chart->rows.count; row++) {
            PackBand *band = &chart->rows.bands[row];
            band->when = pack_optional(&game, band->node, "when", PACK_SWITCH);
            if (chart->sentences)
                check_sentences(&game, chart, row);
        }
    }
}

void pack_check_chart_wording(Pack *pack)
{
    check_inputs(pack);
    check_wording(pack);
}

/* `then` is short for a <consult> after the other steps. */
static void check_effect(Pack *pack, PackEffects *effects, const GdNode *node)
{
    if (!gd_node_get(node, "then") && node->children->len == 0)
        return;
    GdNode *block = stand_in(pack, node);
    for (guint i = block->children->len; i > 0; i--)
        if (g_str_equal(((GdNode *)block->children->pdata[i - 1])->name, "cell"))
            g_ptr_array_remove_index(block->children, i - 1);
    if (gd_node_get(node, "then"))
        gd_node_set(add_step(block, "consult"), "chart", gd_node_get(node, "then"));
    PackScope scope = *effects->scope;
    g_ptr_array_add(effects->owners, (gpointer)node);
    g_ptr_array_add(effects->steps, pack_check_steps(&scope, block));
}

void pack_check_chart_steps(Pack *pack)
{
    GD_EACH (PackChart, chart, pack->chart_list) {
        GD_EACH (GdNode, node, chart->effects ? chart->node->children : NULL) {
            gboolean is_row = g_str_equal(node->name, "row");
            if (is_row || g_str_equal(node->name, "choice"))
                check_effect(pack, chart->effects, node);
            else if (g_str_equal(node->name, "column") &&
                     (node->children->len || gd_node_get(node, "then")))
                pack_mistake(pack, node, _("Steps go in a row or a <cell>, not in a column."));
            GD_EACH (GdNode, cell, is_row ? node->children : NULL)
                if (g_str_equal(cell->name, "cell"))
                    check_effect(pack, chart->effects, cell);
        }
    }
}

const PackChart *pack_chart_after(const Pack *pack, const PackChart *chart, int row, int column)
{
    const char *id = gd_node_get(pack_cell_node(chart, row, column), "then");
    if (!id)
        id = gd_node_get(chart->rows.bands[row].node, "then");
    return id ? g_hash_table_lookup(pack->charts, id) : NULL;
}

typedef struct {
    const PackChart *chart;
    GPtrArray *roll;        /* one <roll>, or NULL */
    const PackExpr *lookup; /* of the cell */
    GPtrArray *arguments;
} Consult;

static const PackChart *find_chart(Pack *pack, const GdNode *node)
{
    const char *id = pack_need(pack, node, "chart");
    const PackChart *chart = g_hash_table_lookup(pack->charts, id);
    if (chart && chart->effects)
        return chart;
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "chart");
    pack_unknown(pack, node, _("There is no chart “%s”."), id, known);
    return NULL;
}

/* The dice are an ordinary <roll>, so modifiers, real dice and odds need nothing new. */
static const PackExpr *check_roll(PackScope *scope, const PackStep *step, Consult *consult)
{
    GdNode *block = stand_in(scope->pack, step->node);
    g_ptr_array_set_size(block->children, 0);
    GdNode *roll = add_step(block, "roll");
    gd_node_set(roll, "id", ROLL_ID);
    gd_node_set(roll, "label", consult->chart->label);
    gd_node_set(roll, "die", gd_node_get(consult->chart->node, "roll"));
    gd_node_set(roll, "plus", gd_node_get(step->node, "plus"));
    GD_EACH (GdNode, modifier, step->node->children)
        gd_node_insert(roll, -1, gd_node_copy(modifier));
    consult->roll = pack_check_steps(scope, block);
    return pack_name(scope, step->node, ROLL_ID, NULL);
}

static const PackExpr *check_place(PackScope *scope, const GdNode *node, const char *attribute,
                                   const PackAxis *axis)
{
    const char *source = pack_need(scope->pack, node, attribute);
    return pack_parse(scope, node, *source ? source : "0", (PackType){PACK_ANY, axis->words});
}

static const PackExpr *check_lookup(PackScope *scope, const PackStep *step, Consult *consult)
{
    Pack *pack = scope->pack;
    const GdNode *node = step->node;
    const PackChart *chart = consult->chart;
    PackExpr *lookup = pack_expr_new(pack, node, pack_read_chart, chart->type);
    lookup->data = chart;
    if (!gd_node_get(node, "row") && gd_node_get(chart->node, "roll"))
        lookup->args[0] = check_roll(scope, step, consult);
    else if (gd_node_get(node, "row"))
        lookup->args[0] = check_place(scope, node, "row", &chart->rows);
    else
        pack_mistake(pack, node, _("Say which “row” to read, or give the chart “%s” a “roll”."),
                     chart->id);
    if (!consult->roll && (gd_node_get(node, "plus") || node->children->len))
        pack_mistake(pack, node, _("With “row” nothing is rolled, so nothing can be added to it."));
    if (lookup->args[0])
        pack_check_key(pack, chart, &chart->rows, lookup->args[0]);
    if (chart->dimensions == 2) {
        lookup->args[1] = check_place(scope, node, "column", &chart->columns);
        pack_check_key(pack, chart, &chart->columns, lookup->args[1]);
    } else if (gd_node_get(node, "column")) {
        pack_mistake(pack, node, _("The chart “%s” has no columns."), chart->id);
    }
    return lookup;
}

static void check_consult(PackScope *scope, PackStep *step)
{
    static const char *const own[] = {"chart", "id", "when", "row", "column", "plus", NULL};
    Consult *consult = step->details;
    consult->chart = find_chart(scope->pack, step->node);
    if (consult->chart) {
        consult->arguments =
            pack_check_arguments(scope, step->node, consult->chart->effects->host, own);
        consult->lookup = check_lookup(scope, step, consult);
    }
    if (gd_node_get(step->node, "id"))
        pack_name_result(scope, step, consult->chart ? consult->chart->type : PACK_TYPE(PACK_ANY));
}

static gboolean names_an_input(const PackText *text)
{
    for (int i = 0; text && i < PACK_MAX_BLANKS && text->blanks[i]; i++)
        if (text->blanks[i]->operation == pack_variable && text->blanks[i]->type.kind >= PACK_UNIT)
            return TRUE;
    return FALSE;
}

/* Words are for the table to hear, with whom they concern: the chart's first input. */
static void read_out(PackFrame *inner, PackCell cell, PackValue value)
{
    GdRun *run = inner->play->run;
    const PackChart *chart = cell.chart;
    const PackText *blanks = pack_cell_blanks(cell, value);
    const char *words = blanks ? pack_fill(inner, blanks) : pack_show(run, value, chart->type);
    const PackSlot *first = &inner->slots[0];
    GdLineKind kind = chart->sentences ? GD_LINE_TABLE : GD_LINE_RESULT;
    const char *who = gd_label_phrase(run, chart->label);
    if (names_an_input(blanks)) {
        gd_say(run, kind, "%s", words);
        return;
    }
    if (chart->effects->host->inputs->len && first->value.thing) {
        pack_narrow_audience(inner->play, first->audience);
        who = pack_title(run, first->value.thing);
    }
    gd_say(run, kind, "%s: %s", who, words);
}

static void run_effect(const PackFrame *bound, const PackEffects *effects, const GdNode *node)
{
    guint at = 0;
    if (!node || !g_ptr_array_find(effects->owners, node, &at))
        return;
    PackSlot slots[PACK_MAX_NAMES];
    memcpy(slots, bound->slots, sizeof slots);
    PackFrame inner = {.play = bound->play, .slots = slots, .audience = bound->audience};
    pack_run_chained(&inner, effects->steps->pdata[at]);
}

static void run_consult(PackFrame *frame, const PackStep *step)
{
    const Consult *consult = step->details;
    const PackChart *chart = consult->chart;
    PackPlay *play = frame->play;
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackFrame inner = {.play = play, .slots = slots, .audience = frame->audience};
    if (consult->roll)
        pack_run_steps(frame, consult->roll);
    pack_pass_arguments(frame, &inner, chart->effects->host, consult->arguments);
    PackCell cell = pack_find_cell(frame, consult->lookup);
    gboolean worded = chart->type.kind == PACK_WORD;
    PackValue value = pack_read_cell(frame, cell, !chart->sentences);
    if (!pack_going(play))
        return;
    if (worded && *value.word)
        read_out(&inner, cell, value);
    if (step->slot >= 0)
        pack_store(frame, step->slot, value);
    pack_speak_up(frame);
    run_effect(&inner, chart->effects, pack_cell_node(chart, cell.row, cell.column));
    if (chart->type.words)
        run_effect(&inner, chart->effects, gd_node_child(chart->node, "choice", value.word));
    run_effect(&inner, chart->effects, chart->rows.bands[cell.row].node);
}

const PackStepKind pack_chart_steps[] = {
    {"consult", sizeof(Consult), check_consult, run_consult},
    {NULL},
};
