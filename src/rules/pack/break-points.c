#include "break-points.h"

typedef struct {
    GdKind of;
    const PackExpr *at, *lost;
    const GdField *state; /* or NULL */
    const GdNode *node;
} Rule;

static const Rule *rule_for(const Pack *pack, GdKind kind)
{
    GD_EACH (Rule, rule, pack->break_points)
        if (rule->of == kind)
            return rule;
    return NULL;
}

static const GdField *check_state(Pack *pack, const Rule *rule)
{
    const char *id = gd_node_get(rule->node, "state");
    const GdField *field = id ? gd_rules_field(pack->rules, id) : NULL;
    if (!id || (field && field->is_state && field->of == rule->of))
        return field;
    pack_mistake(pack, rule->node, _("Declare the state first: <state id=\"%s\" of=\"%s\"/>."), id,
                 gd_kind_name(rule->of));
    return NULL;
}

void pack_check_break_points(Pack *pack)
{
    static const char *const kinds[] = {"command", "side", NULL};
    pack->break_points = pack_array(pack);
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, "break-point");
    GD_EACH (GdNode, node, nodes) {
        gboolean of_side = pack_pick(pack, node, "of", kinds) == 1;
        PackScope scope = pack_scope_of(pack, of_side ? PACK_SIDE : PACK_COMMAND);
        Rule *rule = PACK_NEW(pack, Rule, 1);
        *rule = (Rule){.of = of_side ? GD_KIND_SIDE : GD_KIND_COMMAND, .node = node};
        rule->at = pack_required(&scope, node, "at", PACK_WHOLE);
        const char *lost = gd_node_get(node, "lost");
        if (!lost)
            lost = of_side ? "side.units-lost" : "command.units-lost";
        rule->lost = pack_parse(&scope, node, lost, PACK_TYPE(PACK_WHOLE));
        rule->state = check_state(pack, rule);
        if (rule_for(pack, rule->of))
            pack_mistake(pack, node,
                         _("There can be one <break-point> for commands and one for sides. Tell "
                           "them apart with if()."));
        g_ptr_array_add(pack->break_points, rule);
    }
}

static int whole(PackPlay *play, const PackExpr *expr, const GdThing *formation)
{
    PackValue value = pack_eval_for(play, expr, (GdThing *)formation);
    return (int)CLAMP(value.top / value.bottom, 0, GD_MAX_NUMBER);
}

static int limit_of(PackPlay *play, const GdThing *formation)
{
    const Rule *rule = rule_for(play->pack, formation->kind);
    if (!rule || gd_has(formation, FACT_BREAK_POINT))
        return gd_get_int(formation, FACT_BREAK_POINT);
    return whole(play, rule->at, formation);
}

/* `at` may read another's break point, and so by a slip its own. */
PackValue pack_read_break_point(PackFrame *frame, const PackExpr *expr)
{
    PackPlay *play = frame->play;
    const GdThing *formation = pack_eval(frame, expr->args[0]).thing;
    if (!formation)
        return PACK_ZERO;
    if (play->break_points == PACK_MAX_CALLS)
        return pack_fail(play, expr->node,
                         gd_phrase(play->run, "a break point is worked out from itself."));
    play->break_points++;
    int at = limit_of(play, formation);
    play->break_points--;
    return PACK_NUMBER(at);
}

/* One that cannot be worked out is none. Returns who may know it. */
static const char *measure(GdRun *run, const GdThing *formation, GdBreakPoint *point)
{
    PackPlay play = pack_play(run, TRUE);
    const Rule *rule = rule_for(play.pack, formation->kind);
    point->at = limit_of(&play, formation);
    if (rule)
        point->lost = whole(&play, rule->lost, formation);
    if (pack_recover(&play))
        point->at = 0;
    return play.audience;
}

void pack_break_point(GdRun *run, const GdThing *formation, GdBreakPoint *point)
{
    measure(run, formation, point);
}

static void settle_one(GdRun *run, GdThing *formation)
{
    const Rule *rule = rule_for(gd_run_rules(run)->data, formation->kind);
    const GdField *state = rule ? rule->state : NULL;
    if ((!rule && !gd_has(formation, FACT_BREAK_POINT)) || (state && gd_has(formation, state->key)))
        return;
    GdBreakPoint point = gd_plain_break_point(gd_run_rules(run), formation);
    const char *audience = measure(run, formation, &point);
    if (point.at == 0 || point.lost < point.at) {
        gd_unset(run, formation, PACK_FACT_BROKE_AT);
        return;
    }
    if (gd_has(formation, PACK_FACT_BROKE_AT) &&
        (!state || point.lost <= gd_get_int(formation, PACK_FACT_BROKE_AT)))
        return;
    gd_set_int(run, formation, PACK_FACT_BROKE_AT, point.lost);
    gd_audience(run, audience);
    gd_say(run, GD_LINE_EVENT, "%s has reached its break point: %d lost, and it breaks at %d.",
           gd_title(run, formation), point.lost, point.at);
    if (state) {
        gd_set_flag(run, formation, state->key, TRUE);
        gd_audience(run, gd_field_audience(gd_run_rules(run), state, formation));
        gd_say(run, GD_LINE_RESULT, "%s: %s.", gd_title(run, formation),
               gd_label_phrase(run, state->label));
    }
    gd_audience(run, NULL);
}

static void add_upwards(GPtrArray *formations, GHashTable *seen, GdThing *thing)
{
    for (; thing; thing = thing->parent)
        if ((thing->kind == GD_KIND_COMMAND || thing->kind == GD_KIND_SIDE) &&
            g_hash_table_add(seen, thing))
            g_ptr_array_add(formations, thing);
}

static int depth_of(const GdThing *thing)
{
    return thing->parent ? depth_of(thing->parent) + 1 : 0;
}

static int lowest_first(gconstpointer a, gconstpointer b)
{
    return depth_of(*(GdThing *const *)b) - depth_of(*(GdThing *const *)a);
}

/* Brigades come before their divisions, which may count those that are broken. */
void pack_settle_break_points(GdRun *run)
{
    if (gd_turn(run) == 0 || gd_state_is_over(gd_run_state(run)))
        return;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) formations = g_ptr_array_new();
    GD_EACH_EFFECT (change, gd_run_changes(run)) {
        add_upwards(formations, seen, gd_state_find(gd_run_state(run), change->thing));
        if (g_str_equal(change->key, FACT_PARENT))
            add_upwards(formations, seen, gd_state_find(gd_run_state(run), change->before.text));
    }
    g_ptr_array_sort(formations, lowest_first);
    GD_EACH (GdThing, formation, formations)
        settle_one(run, formation);
}
