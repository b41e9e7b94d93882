#include "rules.h"

#include "declarations.h"
#include "notation.h"
#include "text.h"

static void option_free(gpointer data)
{
    g_free(((GdOption *)data)->choices);
    g_free(data);
}

static void field_free(gpointer data)
{
    g_free(((GdField *)data)->choices);
    g_free(((GdField *)data)->items);
    g_free(data);
}

static GdRules *empty_rules(GdNode *document, const GdFamily *family, GPtrArray *diagnostics)
{
    GdRules *rules = g_new0(GdRules, 1);
    rules->document = document;
    rules->family = family;
    rules->diagnostics = g_ptr_array_ref(diagnostics);
    rules->id = gd_node_get(document, "id") ? gd_node_get(document, "id") : "rules";
    rules->name = gd_node_get(document, "name") ? gd_node_get(document, "name") : rules->id;
    rules->options = g_ptr_array_new_with_free_func(option_free);
    rules->fields = g_ptr_array_new_with_free_func(field_free);
    rules->types = g_ptr_array_new_with_free_func(g_free);
    rules->phases = g_ptr_array_new_with_free_func(g_free);
    rules->orders = g_ptr_array_new_with_free_func(g_free);
    rules->procedures = g_ptr_array_new();
    rules->tools = g_ptr_array_new();
    rules->renamed = g_ptr_array_new_with_free_func(g_free);
    rules->memos = g_ptr_array_new_with_free_func(g_free);
    rules->facts = gd_fact_index_new();
    rules->fields_by_key = g_hash_table_new(g_str_hash, g_str_equal);
    rules->numbers = g_hash_table_new(g_str_hash, g_str_equal);
    rules->book = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return rules;
}

GdRules *gd_rules_new(GdNode *document, const GdFamily *family, GPtrArray *diagnostics)
{
    g_autoptr(GdRules) rules = empty_rules(document, family, diagnostics);
    gd_declarations_read(rules);
    gd_rules_declare_facts(rules);
    /* The family is heard even after a mistake, so that an author sees all of them at once. */
    family->load(rules);
    return gd_diagnostics_pass(diagnostics, NULL) ? g_steal_pointer(&rules) : NULL;
}

GdRules *gd_rules_new_unplayable(GdNode *document, const GdFactType *facts)
{
    static const GdFamily no_family = {.id = "none"};
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    GdRules *rules = empty_rules(document, &no_family, diagnostics);
    gd_declarations_read(rules);
    gd_fact_index_add(rules->facts, facts);
    gd_rules_declare_facts(rules);
    return rules;
}

void gd_rules_free(GdRules *rules)
{
    if (!rules)
        return;
    if (rules->data && rules->free_data)
        rules->free_data(rules->data);
    GPtrArray *arrays[] = {rules->options, rules->fields,     rules->types,   rules->phases,
                           rules->orders,  rules->procedures, rules->renamed, rules->tools};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_ptr_array_unref(rules->memos);
    g_hash_table_unref(rules->facts);
    g_hash_table_unref(rules->fields_by_key);
    g_hash_table_unref(rules->numbers);
    g_hash_table_unref(rules->book);
    g_ptr_array_unref(rules->diagnostics);
    gd_node_free(rules->document);
    g_free(rules);
}

/* Every kind of declaration begins with its id. */
static gconstpointer find(const GPtrArray *declarations, const char *id)
{
    GD_EACH (const char *, declaration, declarations) {
        if (id && g_str_equal(*declaration, id))
            return declaration;
    }
    return NULL;
}

char *gd_rules_suggest(const GPtrArray *declarations, const char *typed)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    GD_EACH (char *, declaration, declarations)
        g_ptr_array_add(ids, *declaration);
    return gd_text_suggest(typed, ids);
}

static const char *with_built_in(const char *id)
{
    g_autofree char *whole = g_strconcat(GD_BUILT_IN, id, NULL);
    return g_intern_string(whole);
}

void gd_rules_add_procedures(GdRules *rules, const GdProcedure *table)
{
    for (; table->id; table++) {
        GdProcedure *listed = (GdProcedure *)table;
        gboolean taken = find(rules->procedures, table->id) != NULL;
        if (taken && table->group == GD_GROUP_PLAY)
            continue;
        if (taken) {
            listed = g_memdup2(table, sizeof *table);
            listed->id = with_built_in(table->id);
            g_ptr_array_add(rules->renamed, listed);
        }
        g_ptr_array_add(rules->procedures, listed);
    }
}

const char *gd_rules_builtin(const GdRules *rules, const char *id)
{
    const char *renamed = with_built_in(id);
    return find(rules->renamed, renamed) ? renamed : id;
}

void gd_rules_require(GdRules *rules, const char *element, const char *const *ids)
{
    for (; *ids; ids++) {
        const GdNode *node = gd_node_child(rules->document, element, *ids);
        const char *number = g_str_equal(element, "number") ? gd_node_get(node, "value") : NULL;
        if (!node)
            gd_diagnose(rules->diagnostics, rules->document,
                        _("These rules need a <%s> with the id “%s”."), element, *ids);
        else if (number && !gd_parse_number(number, &(int){0}))
            gd_diagnose(rules->diagnostics, node, _("“%s” is not a whole number from %d to %d."),
                        number, -GD_MAX_NUMBER, GD_MAX_NUMBER);
    }
}

const GdProcedure *gd_rules_procedure(const GdRules *rules, const char *id)
{
    const GdProcedure *procedure = find(rules->procedures, id);
    if (!procedure && id && g_str_has_prefix(id, GD_BUILT_IN))
        return find(rules->procedures, id + strlen(GD_BUILT_IN));
    return procedure;
}

const GdOption *gd_rules_option(const GdRules *rules, const char *id)
{
    return find(rules->options, id);
}

const GdField *gd_rules_field(const GdRules *rules, const char *id)
{
    return find(rules->fields, id);
}

const GdUnitType *gd_rules_type(const GdRules *rules, const char *id)
{
    return find(rules->types, id);
}

const GdPhase *gd_rules_phase(const GdRules *rules, const char *id)
{
    return find(rules->phases, id);
}

const GdOrder *gd_rules_order(const GdRules *rules, const char *id)
{
    return find(rules->orders, id);
}

int gd_rules_number(const GdRules *rules, const char *id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(rules->numbers, id));
}

const char *gd_rules_setting(const GdRules *rules, const GdState *state, const char *option)
{
    char key[128] = FACT_OPTION_PREFIX;
    g_strlcat(key, option, sizeof key);
    const char *chosen = gd_get_text(gd_state_game(state), key);
    const GdOption *declared = chosen ? NULL : gd_rules_option(rules, option);
    if (chosen)
        return chosen;
    return declared ? declared->fallback : "";
}

GdScale gd_rules_scale(const GdRules *rules, const GdState *state)
{
    if (gd_node_is(rules->document, "distance", "yd")) {
        gboolean small = g_str_equal(gd_rules_setting(rules, state, "scale"), "15mm");
        return small ? GD_SCALE_YARD_TO_CENTIMETRE : GD_SCALE_YARD_TO_INCH;
    }
    return gd_node_is(rules->document, "distance", "cm") ? GD_SCALE_CENTIMETRES : GD_SCALE_INCHES;
}

gboolean gd_unit_is_leader(const GdRules *rules, const GdThing *unit)
{
    const GdUnitType *type = gd_rules_type(rules, gd_get_text(unit, FACT_TYPE));
    return type && type->leader;
}
