/* Writing down an action that was tried as a worked example. */
#include "examples.h"
#include "names.h"
#include "play.h"

typedef struct {
    const GdRules *rules;
    GdState *before, *after;
    GdNode *example;
    GHashTable *ids; /* a thing of `before` to the id that the example calls it by */
} Record;

/* As an attribute, unless XML or the element itself has another use for that name. */
static void put(GdNode *node, const char *name, const char *value)
{
    static const char *const taken[] = {
        "id",   "name",   "side",    "command", "type",  "card",    "role",      "of", "that",
        "says", "status", "refused", "rolls",   "draws", "answers", "procedure", NULL};
    if (g_ascii_isalpha(*name) && !strchr(name, ':') && !g_str_has_prefix(name, "xml") &&
        !g_strv_contains(taken, name)) {
        gd_node_set(node, name, value);
        return;
    }
    GdNode *child = gd_node_add(node, "value");
    gd_node_set(child, "of", name);
    gd_node_set(child, "is", value);
}

static char *spell_field(const GdField *field, const GdThing *thing)
{
    if (field->is_state)
        return g_strdup(gd_has(thing, field->key) ? "yes" : "no");
    return gd_has(thing, field->key) ? gd_value_to_string(gd_get(thing, field->key)) : NULL;
}

/* What a new thing of its kind would have, as it was written. */
static const char *usual_value(const Record *record, const GdField *field, const GdThing *thing)
{
    const char *type_id = thing->kind == GD_KIND_UNIT ? gd_get_text(thing, FACT_TYPE) : NULL;
    const GdUnitType *type = type_id ? gd_rules_type(record->rules, type_id) : NULL;
    GD_EACH (GdNode, value, type ? type->node->children : NULL)
        if (gd_node_is(value, "of", field->id))
            return gd_node_get(value, "is");
    return field->fallback;
}

static void put_fields(const Record *record, GdNode *node, const GdThing *thing)
{
    GD_EACH (GdField, field, record->rules->fields) {
        if (!gd_field_fits(field, thing))
            continue;
        const char *usual = usual_value(record, field, thing);
        GdValue expected = GD_NO_VALUE;
        if (thing->kind == GD_KIND_FIGURE)
            expected = gd_value_copy(gd_get(thing->parent, field->key));
        else if (usual)
            gd_field_parse(field, usual, &expected, NULL);
        g_autofree char *value = spell_field(field, thing);
        if (value && !gd_value_equal(expected, gd_get(thing, field->key)))
            put(node, field->id, value);
        gd_value_clear(&expected);
    }
}

/* An expression cannot name "1st-foot" or "lancers-2". */
static const char *name_thing(Record *record, const GdThing *thing)
{
    char *id =
        g_regex_match_simple("^[A-Za-z](\\w|-[A-Za-z])*$", thing->id, 0, 0)
            ? g_strdup(thing->id)
            : g_strdup_printf("%s_%u", gd_kind_name(thing->kind), g_hash_table_size(record->ids));
    g_hash_table_insert(record->ids, (gpointer)thing, id);
    return id;
}

static GdNode *add_named(Record *record, GdNode *parent, const GdThing *thing)
{
    GdNode *node = gd_node_add(parent, gd_kind_name(thing->kind));
    gd_node_set(node, "id", name_thing(record, thing));
    gd_node_set(node, "name", gd_get_text(thing, FACT_NAME));
    return node;
}

static void describe_unit(Record *record, GdNode *node, const GdThing *unit)
{
    gd_node_set(node, "type", gd_get_text(unit, FACT_TYPE));
    gd_node_set_int(node, "figures", gd_unit_figures(unit));
    gd_node_set(node, "card", gd_get_text(unit, FACT_CARD));
    for (int i = 0; i < GD_N_LOSSES; i++) {
        int away = gd_get_int(unit, gd_loss_kinds[i].away_key);
        if (away > 0 && !gd_rules_field(record->rules, gd_loss_kinds[i].id))
            gd_node_set_int(node, gd_loss_kinds[i].id, away);
    }
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        GdNode *child = add_named(record, node, figure);
        gd_node_set(child, "role", gd_get_text(figure, FACT_ROLE));
        gd_node_set(child, "status", gd_get_text(figure, FACT_STATUS));
        put_fields(record, child, figure);
    }
}

/* The example's id for a thing, which is added, after all that is above it, when first met. NULL
 * for what an example cannot hold. */
static const char *include(Record *record, const GdThing *thing)
{
    if (!thing || thing->kind < GD_KIND_SIDE || thing->kind > GD_KIND_FIGURE)
        return NULL;
    const char *parent = include(record, thing->parent);
    if (!g_hash_table_contains(record->ids, thing)) {
        GdNode *node = add_named(record, record->example, thing);
        if (parent)
            gd_node_set(node, gd_kind_name(thing->parent->kind), parent);
        if (thing->kind == GD_KIND_UNIT)
            describe_unit(record, node, thing);
        put_fields(record, node, thing);
    }
    return g_hash_table_lookup(record->ids, thing);
}

static void describe_game(Record *record)
{
    const GdThing *game = gd_state_game(record->before);
    const char *phase = gd_get_text(game, FACT_PHASE);
    if (phase && gd_rules_phase(record->rules, phase))
        gd_node_set(record->example, "phase", phase);
    if (gd_get_int(game, FACT_TURN) > 1)
        gd_node_set_int(record->example, "turn", gd_get_int(game, FACT_TURN));
    GD_EACH (GdOption, option, record->rules->options) {
        const char *setting = gd_rules_setting(record->rules, record->before, option->id);
        if (g_strcmp0(setting, option->fallback) == 0)
            continue;
        GdNode *choice = gd_node_add(record->example, "choose");
        gd_node_set(choice, "of", option->id);
        gd_node_set(choice, "is", setting);
    }
    g_autoptr(GdNode) values = gd_node_new("game");
    put_fields(record, values, game);
    if (values->attributes->len || values->children->len)
        gd_node_insert(record->example, -1, g_steal_pointer(&values));
    GD_EACH (GdThing, side, gd_state_all(record->before, GD_KIND_SIDE))
        include(record, side);
}

static char *spell_input(Record *record, const GdInput *input, const char *typed)
{
    if (!input || (input->type != GD_INPUT_THING && input->type != GD_INPUT_THINGS))
        return g_strdup(typed);
    g_auto(GStrv) ids = g_strsplit(typed, ",", -1);
    for (char **id = ids; *id; id++) {
        const char *own = include(record, gd_state_find(record->before, *id));
        if (own) {
            g_free(*id);
            *id = g_strdup(own);
        }
    }
    return g_strjoinv(",", ids);
}

static void put_list(GdNode *node, const char *name, const GPtrArray *items, const char *between)
{
    g_autoptr(GString) list = g_string_new(NULL);
    GD_EACH (char, item, items)
        g_string_append_printf(list, "%s%s", list->len ? between : "", item);
    gd_node_set(node, name, list->len ? list->str : NULL);
}

/* The trace has the faces that Guidon rolled; only the call has a reading such as "7hits". */
static void put_chance(GdNode *node, const char *name, const GdOutcome *outcome, GdLineKind kind)
{
    const GPtrArray *typed = kind == GD_LINE_DICE ? outcome->call->dice : outcome->call->cards;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    guint next = 0;
    GD_EACH (GdLine, line, outcome->trace) {
        if (line->kind != kind)
            continue;
        while (!line->faces && next < typed->len &&
               !strpbrk(typed->pdata[next], "abcdefghijklmnopqrstuvwxyz"))
            next++;
        if (line->faces || next < typed->len)
            g_ptr_array_add(items, line->faces ? line->faces : typed->pdata[next++]);
    }
    put_list(node, name, items, " ");
}

static GdNode *describe_call(Record *record, const GdOutcome *outcome)
{
    const GdCall *call = outcome->call;
    const GdProcedure *procedure = gd_rules_procedure(record->rules, call->procedure);
    GdNode *node = gd_node_new("do");
    gd_node_set(node, "procedure", call->procedure);
    GD_EACH (char, name, call->names) {
        const GdInput *input = procedure ? gd_procedure_input(procedure, name) : NULL;
        g_autofree char *value = spell_input(record, input, call->values->pdata[name_at]);
        put(node, name, value);
    }
    put_chance(node, "rolls", outcome, GD_LINE_DICE);
    put_chance(node, "draws", outcome, GD_LINE_CARDS);
    put_list(node, "answers", call->answers, ", ");
    return node;
}

static void keep_expectation(Record *record, GdNode *node, guint bare_attributes)
{
    if (node->attributes->len > 2 * bare_attributes || node->children->len > 0)
        gd_node_insert(record->example, -1, node);
    else
        gd_node_free(node);
}

static void expect_reports(Record *record, const GdOutcome *outcome)
{
    GdNode *node = gd_node_new("expect");
    for (guint i = 0; i < outcome->measures->len; i++) {
        const GdFact *measure = &g_array_index(outcome->measures, GdFact, i);
        g_autofree char *text = gd_value_to_string(measure->value);
        g_autofree char *value = gd_text_render_as_written(text);
        put(node, measure->key, value);
    }
    keep_expectation(record, node, 0);
}

static void expect_changes(Record *record, const GdThing *was, const char *id)
{
    const GdThing *now = gd_state_find(record->after, was->id);
    if (!id || !now || now->kind != was->kind)
        return;
    GdNode *node = gd_node_new("expect");
    gd_node_set(node, "of", id);
    if (was->kind == GD_KIND_UNIT && gd_unit_figures(was) != gd_unit_figures(now))
        gd_node_set_int(node, "figures", gd_unit_figures(now));
    GD_EACH (GdField, field, record->rules->fields) {
        g_autofree char *value = spell_field(field, now);
        if (value && field->of == now->kind && g_ascii_isalpha(*field->id) &&
            !gd_value_equal(gd_get(was, field->key), gd_get(now, field->key)))
            put(node, field->id, value);
    }
    keep_expectation(record, node, 1);
}

static char *fresh_id(const GdRules *rules, const char *label)
{
    g_autofree char *stem = gd_id_from_words(label, "example");
    char *id = g_strdup(stem);
    for (int n = 2; gd_node_child(rules->document, "example", id); n++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, n);
    }
    return id;
}

GdNode *gd_example_record(const GdRules *rules, GdState *before, const GdOutcome *outcome,
                          const char *label)
{
    g_autoptr(GdState) after = gd_state_copy(before);
    gd_effects_apply(outcome->effects, after);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Record record = {rules, before, after, gd_node_new("example"), ids};
    g_autofree char *id = fresh_id(rules, label);
    gd_node_set(record.example, "id", id);
    gd_node_set(record.example, "label", label);
    describe_game(&record);
    GdNode *action = describe_call(&record, outcome);
    GD_EACH_EFFECT (effect, outcome->effects)
        include(&record, gd_state_find(before, effect->thing));
    gd_node_insert(record.example, -1, action);
    expect_reports(&record, outcome);
    expect_changes(&record, gd_state_game(before), "game");
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_FIGURE; kind++)
        GD_EACH (GdThing, thing, gd_state_all(before, kind))
            expect_changes(&record, thing, g_hash_table_lookup(ids, thing));
    return record.example;
}
