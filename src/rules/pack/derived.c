#include "derived.h"

#include "engine.h"
#include "groups.h"

#define MAX_SHOWN 24

typedef struct {
    const char *type; /* NULL for <points> */
    const PackExpr *is;
} Price;

static void check_shown(Pack *pack, const GdNode *node)
{
    static const char *const news[] = {"good", "bad", NULL};
    pack_pick(pack, node, "news", news);
    PackFormula *formula = g_hash_table_lookup(pack->formulas, pack_need(pack, node, "id"));
    if (!formula || !gd_node_is(node, "show", "yes"))
        return;
    if (pack->shown->len == MAX_SHOWN)
        pack_mistake(pack, node, _("Rosters can show at most %d formulas."), MAX_SHOWN);
    g_ptr_array_add(pack->shown, formula);
}

static void check_price(Pack *pack, const GdNode *node, const char *attribute)
{
    PackScope scope = pack_scope_of(pack, PACK_UNIT);
    Price *price = PACK_NEW(pack, Price, 1);
    *price = (Price){gd_node_get(node, "id"), pack_optional(&scope, node, attribute, PACK_WHOLE)};
    if (price->is)
        g_ptr_array_add(pack->prices, price);
}

void pack_check_derived(Pack *pack)
{
    pack->shown = pack_array(pack);
    pack->prices = pack_array(pack);
    GD_EACH (GdNode, node, pack->rules->document->children) {
        if (g_str_equal(node->name, "formula"))
            check_shown(pack, node);
        else if (g_str_equal(node->name, "type"))
            check_price(pack, node, "points");
        else if (g_str_equal(node->name, "points"))
            check_price(pack, node, "is");
    }
}

/* A whole number stays one for programs. Anything else is as it is shown. */
static GdValue plain_value(GdRun *run, PackValue value, PackType type, const char *shown)
{
    if (type.kind == PACK_WORD)
        return GD_TEXT(value.word ? value.word : "");
    if (value.thing)
        return GD_TEXT(value.thing->id);
    if (pack_kind_is_number(type.kind) && !type.named && value.top % value.bottom == 0)
        return GD_NUMBER((int)(value.top / value.bottom));
    return GD_TEXT(gd_keep(run, gd_text_render(shown), g_free));
}

/* One that rests on something that this viewer may not know is left out. */
void pack_derive(GdRun *run, const GdThing *thing, GArray *values)
{
    const Pack *pack = gd_run_rules(run)->data;
    GD_EACH (PackFormula, formula, pack->shown) {
        if (pack_thing_kind(formula->of) != thing->kind)
            continue;
        PackPlay play = pack_play(run, TRUE);
        PackType type = formula->is->type;
        gd_state_take_peeked(thing->state);
        PackValue value = pack_eval_for(&play, formula->is, (GdThing *)thing);
        gboolean is_blank = type.kind == PACK_WORD ? !value.word || !*value.word
                                                   : type.kind == PACK_SWITCH && !value.top;
        if (gd_state_take_peeked(thing->state) || play.unknown || is_blank)
            continue;
        const char *shown = type.kind == PACK_SWITCH ? NULL : pack_show(run, value, type);
        GdDerived derived = {formula->id,   gd_node_label(formula->node),
                             shown,         plain_value(run, value, type, shown),
                             formula->node, play.audience != NULL};
        g_array_append_val(values, derived);
    }
}

static const PackExpr *price_for(const Pack *pack, const GdThing *unit)
{
    const PackExpr *common = NULL;
    GD_EACH (Price, price, pack->prices) {
        if (!price->type)
            common = price->is;
        else if (gd_is(unit, FACT_TYPE, price->type))
            return price->is;
    }
    return common;
}

/* Everyone sees what a unit costs, so a price that rests on a secret is not given. */
static gboolean work_out_price(GdRun *run, GdThing *unit, int *price)
{
    PackPlay play = pack_play(run, TRUE);
    const PackExpr *is = price_for(play.pack, unit);
    if (!is)
        return FALSE;
    gint64 points = pack_eval_for(&play, is, unit).top;
    *price = (int)CLAMP(points, 0, GD_MAX_NUMBER);
    return !play.unknown && !play.audience;
}

static gboolean has_changed_options(GdRun *run)
{
    GD_EACH_EFFECT (change, gd_run_changes(run))
        if (g_str_has_prefix(change->key, FACT_OPTION_PREFIX))
            return TRUE;
    return FALSE;
}

/* Once the battle is on, a unit is worth what it was fielded for, whatever it loses. */
void pack_price_units(GdRun *run, const GPtrArray *units)
{
    const Pack *pack = gd_run_rules(run)->data;
    GdState *state = gd_run_state(run);
    if (pack->prices->len == 0)
        return;
    gboolean mustering = gd_state_is_draft(state) || gd_turn(run) == 0;
    if (mustering && has_changed_options(run))
        units = gd_state_all(state, GD_KIND_UNIT);
    GD_EACH (GdThing, unit, units) {
        GdValue cost = gd_get(unit, FACT_POINTS);
        gboolean unpriced = cost.type == GD_VALUE_NONE;
        gboolean follows = gd_value_equal(cost, gd_get(unit, PACK_FACT_LIST_PRICE));
        int price = 0;
        if (unit->kind != GD_KIND_UNIT || gd_has(unit, FACT_DUMMY) ||
            !(mustering ? unpriced || follows : unpriced && follows) ||
            !work_out_price(run, unit, &price))
            continue;
        gd_set_int(run, unit, FACT_POINTS, price);
        gd_set_int(run, unit, PACK_FACT_LIST_PRICE, price);
    }
}

/* The unit is raised in a game of its own, with this game's options. */
gboolean pack_price_of_type(GdRun *run, const GdUnitType *type, int *price)
{
    g_autoptr(GdState) scratch = gd_state_new();
    g_autoptr(GdRun) probe =
        gd_probe_new(&(GdContext){.rules = gd_run_rules(run), .state = scratch}, NULL);
    const GdThing *game = gd_run_game(run);
    for (guint i = 0; i < game->n_facts; i++)
        if (g_str_has_prefix(game->facts[i].key, FACT_OPTION_PREFIX))
            gd_set(probe, gd_run_game(probe), game->facts[i].key, game->facts[i].value);
    GdThing *side = gd_create(probe, GD_KIND_SIDE, type->side, NULL);
    GdThing *unit = gd_add_unit(probe, side, NULL, NULL, type, 1);
    return unit && work_out_price(probe, unit, price);
}
