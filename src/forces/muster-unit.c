/* One <unit> element as a new unit. */
#include "arrivals.h"
#include "cards.h"
#include "muster.h"

static gboolean has_number(GHashTable *set, int number)
{
    return g_hash_table_contains(set, GINT_TO_POINTER(number));
}

static int claim_number(GdMuster *muster, const GdNode *node)
{
    int number = gd_node_int(node, "number", 0);
    if (muster->alone && number > 0 && has_number(muster->taken->numbers, number))
        gd_refuse_at(muster->run, node, _("Two units have the number %d."), number);
    if (number <= 0 || has_number(muster->taken->numbers, number)) {
        do
            number = muster->taken->last_number = muster->taken->last_number % GD_MAX_NUMBER + 1;
        while (has_number(muster->taken->numbers, number) ||
               has_number(muster->written_numbers, number));
    }
    muster->taken->last_number = MAX(muster->taken->last_number, number);
    g_hash_table_add(muster->taken->numbers, GINT_TO_POINTER(number));
    return number;
}

/* A card that is no playing card was made from the unit's number, and is dealt again. */
static void claim_card(GdMuster *muster, GdThing *unit, const GdNode *node)
{
    const char *typed = gd_node_get(node, "card");
    if (!typed || *typed == '#')
        return;
    int card = gd_card_parse(typed);
    if (card < 0)
        gd_refuse_at(muster->run, node,
                     _("“%s” is not a card. Give its rank and suit, such as KH or 10S."), typed);
    else if (g_hash_table_add(muster->taken->cards, g_strdup(gd_card_name(card))))
        gd_set_text(muster->run, unit, FACT_CARD, gd_card_name(card));
    else if (muster->alone)
        gd_refuse_at(muster->run, node, _("Two units have the card %s."), typed);
}

static const GdUnitType *find_type(GdMuster *muster, const GdNode *node)
{
    const GdRules *rules = gd_run_rules(muster->run);
    const char *id = gd_node_get(node, "type");
    const GdUnitType *type = id ? gd_rules_type(rules, id) : NULL;
    if (id && !type && !gd_muster_leaves_out(muster, id)) {
        g_autofree char *hint = gd_rules_suggest(rules->types, id);
        gd_refuse_at(muster->run, node, _("There is no unit type “%s”.%s"), id, hint);
    }
    return type;
}

/* Takes off the type's figures, the last first, until only `kept` are left. */
static void trim_figures(GdRun *run, GdThing *unit, int kept)
{
    const GPtrArray *figures = gd_thing_children(unit);
    while ((int)figures->len > kept && gd_is_running(run))
        gd_remove(run, figures->pdata[figures->len - 1]);
    gd_set_int(run, unit, FACT_MEN, kept - (int)figures->len);
}

static void add_figure(GdMuster *muster, GdThing *unit, const GdNode *node)
{
    GdRun *run = muster->run;
    const char *status = gd_node_get(node, "status");
    if (status)
        gd_set_int(run, unit, FACT_MEN, gd_get_int(unit, FACT_MEN) + 1);
    GdThing *figure =
        gd_single_out(run, unit, gd_muster_id(muster, node, gd_format(run, "%.40s-man", unit->id)));
    if (!figure)
        return;
    gd_muster_words(muster, figure, node);
    gd_set_text(run, figure, FACT_STATUS, status);
    gd_muster_values(muster, figure, node);
}

static void add_losses(GdMuster *muster, GdThing *unit, const GdNode *node)
{
    GD_EACH (GdNode, child, node->children) {
        int loss = g_str_equal(child->name, "loss") ? gd_loss_find(gd_node_get(child, "kind")) : -1;
        if (loss < 0 || gd_has(unit, gd_loss_kinds[loss].away_key) ||
            gd_has(unit, gd_loss_kinds[loss].total_key))
            continue;
        gd_tally(muster->run, unit, gd_loss_kinds[loss].away_key, gd_node_int(child, "away", 0));
        gd_tally(muster->run, unit, gd_loss_kinds[loss].total_key, gd_node_int(child, "total", 0));
    }
}

static void add_arrival(GdMuster *muster, GdThing *unit, const GdNode *node)
{
    GdRun *run = muster->run;
    const GdNode *source = gd_node_get(node, "arrives") ? node : muster->march.arrives;
    const char *with = gd_node_get(node, "arrives-with");
    g_autoptr(GError) error = NULL;
    if (!source)
        return;
    if (!gd_arrival_set(run, unit, gd_node_get(source, "arrives"), &error))
        gd_refuse_at(muster->run, source, "%s", error->message);
    if (source != node && gd_has(unit, FACT_ARRIVES_ROLL))
        gd_set_text(run, unit, FACT_ARRIVES_WITH, muster->march.group);
    if (muster->march.enters && !gd_has(unit, FACT_ENTERS))
        gd_set_text(run, unit, FACT_ENTERS,
                    gd_keep(run, gd_text_clean(muster->march.enters), g_free));
    if (gd_node_int(node, "rolled", 0) > 0)
        gd_set_int(run, unit, FACT_ARRIVES, gd_node_int(node, "rolled", 0));
    if (with && !g_hash_table_contains(muster->groups, with))
        g_hash_table_insert(muster->groups, (char *)gd_format(run, "%s", with),
                            (char *)gd_format(run, "%.60s-group", unit->id));
    if (with)
        gd_set_text(run, unit, FACT_ARRIVES_WITH, g_hash_table_lookup(muster->groups, with));
}

GdThing *gd_muster_unit(GdMuster *muster, const GdNode *node, GdThing *parent)
{
    GdRun *run = muster->run;
    const GdUnitType *type = find_type(muster, node);
    gboolean exact = gd_node_is(node, "exact", "yes") || gd_node_child(node, "figure", NULL);
    if (!gd_is_running(run))
        return NULL;

    GdThing *unit = gd_add_unit(run, parent, gd_muster_id(muster, node, "unit"), NULL, type,
                                claim_number(muster, node));
    if (!gd_is_running(run))
        return NULL;
    if (exact)
        trim_figures(run, unit, 0);
    trim_figures(
        run, unit,
        gd_node_int(node, "figures", type ? MAX(type->figures, gd_unit_figures(unit)) : 1));
    gd_muster_words(muster, unit, node);
    claim_card(muster, unit, node);
    gd_muster_values(muster, unit, node);
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, "figure"))
            add_figure(muster, unit, child);
    add_losses(muster, unit, node);
    add_arrival(muster, unit, node);
    return unit;
}
