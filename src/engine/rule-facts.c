/* A rule set's rows in the table of facts, and who may know each fact. */
#include "rules.h"

#include "memo-facts.h"
#include "older-rules.h"
#include "trace.h"

/* Rules that were once in C kept their counts where an old house rule's stat of that name is. */
static gboolean shows_old_count(const GdRules *rules, const GdField *field, const GdFactType *row)
{
    return gd_rules_are_closed_and_old(rules->document) && !field->choices && !field->form &&
           g_ptr_array_find(rules->memos, row, NULL) && (row->flags & GD_FACT_CLAMPED) &&
           row->kinds == GD_KIND_BIT(field->of);
}

static void declare_field(GdRules *rules, GdField *field)
{
    const GdFactType *namesake = g_hash_table_lookup(rules->facts, field->id);
    gboolean shared =
        namesake && !field->own &&
        ((namesake->flags & GD_FACT_SHARED) || shows_old_count(rules, field, namesake));
    if (field->own) {
        g_autofree char *key =
            g_strconcat(FACT_COUNTER_PREFIX, gd_node_get(field->node, "own"), NULL);
        field->key = g_intern_string(key);
    } else if (namesake && !shared) {
        g_autofree char *key = g_strconcat(FACT_OWN_PREFIX, field->id, NULL);
        field->key = g_intern_string(key);
    }
    field->fact = (GdFactType){
        .key = field->key,
        .type = field->choices || field->form ? GD_VALUE_TEXT : GD_VALUE_NUMBER,
        .kinds = GD_KIND_BIT(field->of),
        .seen_by = field->seen_by,
        .flags = shared ? namesake->flags : 0,
        .lasts = field->lasts,
    };
    if (field->of == GD_KIND_FIGURE)
        field->fact.kinds |= GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_RECORD);
    g_hash_table_insert(rules->facts, (gpointer)field->key, &field->fact);
    g_hash_table_insert(rules->fields_by_key, (gpointer)field->key, field);
}

void gd_rules_declare_facts(GdRules *rules)
{
    gd_fact_index_add(rules->facts, rules->family->facts);
    gd_rules_declare_memos(rules);
    GD_EACH (GdField, field, rules->fields)
        declare_field(rules, field);
}

const GdFactType *gd_rules_fact(const GdRules *rules, const char *key)
{
    return gd_fact_index_find(rules->facts, key);
}

const GdField *gd_rules_field_by_key(const GdRules *rules, const char *key)
{
    return g_hash_table_lookup(rules->fields_by_key, key);
}

gboolean gd_field_fits(const GdField *field, const GdThing *thing)
{
    return field && thing->kind != GD_KIND_RECORD && (field->fact.kinds & GD_KIND_BIT(thing->kind));
}

gboolean gd_field_is_secret(const GdRules *rules, const GdField *field, const GdState *state)
{
    if (field->seen_by == GD_SEEN_BY_ALL)
        return FALSE;
    if (field->secret_if && !g_str_equal(gd_rules_setting(rules, state, field->secret_if), "yes"))
        return FALSE;
    return !field->secret_in || gd_is(gd_state_game(state), FACT_PHASE, field->secret_in);
}

/* The player or the side that a thing belongs to. */
static const char *owners(const GdThing *thing, GdSeenBy seen_by)
{
    if (seen_by == GD_SEEN_BY_PLAYER && thing->kind == GD_KIND_PLAYER)
        return thing->id;
    const GdThing *unit = thing->kind == GD_KIND_FIGURE ? thing->parent : thing;
    if (seen_by == GD_SEEN_BY_PLAYER && unit &&
        (unit->kind == GD_KIND_UNIT || unit->kind == GD_KIND_COMMAND))
        return unit->id;
    const GdThing *side = gd_thing_side(thing);
    return side ? side->id : GD_AUDIENCE_GM;
}

const char *gd_field_audience(const GdRules *rules, const GdField *field, const GdThing *thing)
{
    if (!gd_field_is_secret(rules, field, thing->state))
        return NULL;
    if (field->seen_by == GD_SEEN_BY_GM)
        return GD_AUDIENCE_GM;
    if (thing->kind == GD_KIND_GAME)
        return field->side ? field->side : GD_AUDIENCE_GM;

    return owners(thing, field->seen_by);
}

const char *gd_fact_audience(const GdRules *rules, const GdThing *thing, const char *key)
{
    const GdField *field = gd_rules_field_by_key(rules, key);
    if (field)
        return gd_field_audience(rules, field, thing);

    /* Orders that are secret only while they are being given are known by the next turn. */
    const GdField *order =
        g_str_equal(key, FACT_LAST_ORDER) ? gd_rules_field(rules, FACT_ORDER) : NULL;
    if (order && !order->secret_in)
        return gd_field_audience(rules, order, thing);

    GdSeenBy seen_by = gd_rules_fact(rules, key)->seen_by;
    if (seen_by == GD_SEEN_BY_GM)
        return GD_AUDIENCE_GM;
    if (seen_by == GD_SEEN_BY_ALL || thing->kind == GD_KIND_GAME)
        return NULL;
    return owners(thing, seen_by);
}
