/* Fitting a scenario to a campaign: are the rules the same, and which units does it mean? */
#include "campaign-procedures.h"
#include "load-rules.h"

static GStrv lineage(const GdRules *rules)
{
    const char *ids = gd_node_get(rules->document, "lineage");
    return g_strsplit_set(ids ? ids : rules->id ? rules->id : "", " ,", -1);
}

static gboolean descends_from(GStrv ids, GStrv ancestor)
{
    for (guint i = 0; ancestor[i]; i++) {
        if (!ids[i] || !g_str_equal(ids[i], ancestor[i]))
            return FALSE;
    }
    return TRUE;
}

/* Games that only share a common part, as one author's often do, are not the same rules. Two
 * scenarios that each vary the same pack are. */
static gboolean are_kin(const GdRules *own, const GdRules *other, const GdNode *written)
{
    g_auto(GStrv) ours = lineage(own);
    g_auto(GStrv) theirs = lineage(other);
    const char *extended = gd_node_get(written, "extends");
    g_auto(GStrv) bases = g_strsplit(extended ? extended : "", " ", -1);
    gboolean same_bases = *bases != NULL;
    for (char **base = bases; *base; base++)
        same_bases &= g_strv_contains((const char *const *)ours, *base);
    return own->family == other->family &&
           (descends_from(ours, theirs) || descends_from(theirs, ours) || same_bases);
}

/* The scenario brings nothing that the campaign's copy, with its house rules, lacks. */
static gboolean adds_nothing(const GdRules *own, const GdRules *other, const GdState *state,
                             const GdNode *scenario)
{
    g_auto(GStrv) ours = lineage(own);
    g_auto(GStrv) theirs = lineage(other);
    const GdNode *written = gd_node_child(scenario, "rules", NULL);
    return descends_from(ours, theirs) &&
           (!descends_from(theirs, ours) || !written || written->children->len == 0 ||
            gd_is(gd_state_game(state), FACT_SCENARIO, gd_node_get(scenario, "id")));
}

static gboolean knows_every_type(const GdRules *own, const GdRules *other, const GdState *state,
                                 GError **error)
{
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        const char *type = gd_get_text(unit, FACT_TYPE);
        if (type && gd_unit_is_enrolled(unit) && gd_rules_type(own, type) &&
            !gd_rules_type(other, type))
            return gd_fail(
                error, _("The scenario’s rules have no unit type “%s”, which the campaign uses."),
                type);
    }
    return TRUE;
}

GdRules *gd_rules_for_battle(const GdRules *own, const GdState *state, const GdNode *scenario,
                             const char *const *overlays, GError **error)
{
    g_autoptr(GdRules) other = gd_load_scenario_rules(scenario, overlays, error);
    if (!other)
        return NULL;
    if (!are_kin(own, other, gd_node_child(scenario, "rules", NULL))) {
        gd_fail(error, _("“%s” is a scenario for other rules (%s). This campaign is played by %s."),
                gd_label(gd_node_get(scenario, "title")), gd_label(other->name),
                gd_label(own->name));
        return NULL;
    }
    if (!(overlays && *overlays) && adds_nothing(own, other, state, scenario))
        return NULL;
    return knows_every_type(own, other, state, error) ? g_steal_pointer(&other) : NULL;
}

GdThing *gd_veteran(const GdState *state, const GdNode *unit)
{
    GdThing *thing = gd_state_find(state, gd_node_get(unit, "id"));
    return thing && thing->kind == GD_KIND_UNIT ? thing : NULL;
}

static char *namesake_key(const char *side, const char *kind, const char *name)
{
    return g_strjoin("\n", side ? side : "", kind, name ? name : "", NULL);
}

/* Queues of things in roster order, by side, kind and name. */
static GHashTable *list_namesakes(const GdState *state)
{
    GHashTable *namesakes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (int kind = GD_KIND_COMMAND; kind <= GD_KIND_UNIT; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(state, kind)) {
            const GdThing *side = gd_thing_side(thing);
            g_autofree char *key = namesake_key(side ? side->id : NULL, gd_kind_name(kind),
                                                gd_get_text(thing, FACT_NAME));
            if (!g_hash_table_contains(namesakes, key))
                g_hash_table_insert(namesakes, g_strdup(key), g_queue_new());
            g_queue_push_tail(g_hash_table_lookup(namesakes, key), thing);
        }
    }
    return namesakes;
}

static void identify(GdNode *node, const char *side, GHashTable *namesakes, GPtrArray *units)
{
    GD_EACH (GdNode, child, node->children) {
        gboolean is_unit = g_str_equal(child->name, "unit");
        if (!is_unit && !g_str_equal(child->name, "command"))
            continue;
        g_autofree char *key = namesake_key(side, child->name, gd_node_get(child, "name"));
        GQueue *queue = gd_node_get(child, "id") ? NULL : g_hash_table_lookup(namesakes, key);
        if (queue && !g_queue_is_empty(queue))
            gd_node_set(child, "id", ((GdThing *)g_queue_pop_head(queue))->id);
        if (is_unit)
            g_ptr_array_add(units, child);
        else
            identify(child, side, namesakes, units);
    }
}

static gboolean check_side(const GdState *state, const GdNode *unit, const char *side,
                           GError **error)
{
    const GdThing *holder = gd_state_find(state, gd_node_get(unit, "id"));
    const GdThing *serves = gd_thing_side(holder);
    if (!holder || (holder->kind == GD_KIND_UNIT && serves && g_strcmp0(serves->id, side) == 0))
        return TRUE;
    if (gd_has(holder, FACT_TURNCOAT)) /* it stays with its new side, wherever it is listed */
        return TRUE;
    if (holder->kind != GD_KIND_UNIT)
        return gd_node_fail(unit, error, _("In this campaign “%s” is not a unit."), holder->id);
    return gd_node_fail(unit, error,
                        _("In this campaign “%s” is on another side, and cannot fight for both."),
                        holder->id);
}

GPtrArray *gd_identify_units(const GdState *state, GdNode *scenario, GError **error)
{
    g_autoptr(GHashTable) namesakes = list_namesakes(state);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    GD_EACH (GdNode, side, scenario->children) {
        guint first = units->len;
        if (g_str_equal(side->name, "side"))
            identify(side, gd_node_get(side, "id"), namesakes, units);
        for (guint i = first; i < units->len; i++) {
            if (!check_side(state, units->pdata[i], gd_node_get(side, "id"), error))
                return NULL;
        }
    }
    return g_steal_pointer(&units);
}

GPtrArray *gd_campaign_veterans(const GdRules *rules, const GdState *state, const GdNode *scenario,
                                guint *newcomers, GError **error)
{
    GError *cause = NULL;
    gd_rules_free(gd_rules_for_battle(rules, state, scenario, NULL, &cause));
    g_autoptr(GdNode) copy = gd_node_copy(scenario);
    g_autoptr(GPtrArray) nodes = cause ? NULL : gd_identify_units(state, copy, &cause);
    if (!nodes) {
        g_propagate_error(error, cause);
        return NULL;
    }
    GPtrArray *veterans = g_ptr_array_new();
    GD_EACH (GdNode, node, nodes) {
        if (gd_veteran(state, node))
            g_ptr_array_add(veterans, gd_veteran(state, node));
    }
    *newcomers = nodes->len - veterans->len;
    return veterans;
}
