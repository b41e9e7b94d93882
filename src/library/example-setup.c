#include "example-setup.h"

#include "forces.h"
#include "notation.h"
#include "setup.h"
#include "umpire.h"

typedef struct {
    const GdNode *example;
    const GdRules *rules;
    GdNode *scenario;
    GPtrArray *setting, *mistakes;
} Layout;

static GdNode *node_at(const GdNode *source, const char *name)
{
    GdNode *node = gd_node_new(name);
    node->file = source->file ? g_ref_string_acquire(source->file) : NULL;
    node->line = source->line;
    return node;
}

static GdNode *add_at(GdNode *parent, const GdNode *source, const char *name)
{
    GdNode *node = node_at(source, name);
    gd_node_insert(parent, -1, node);
    return node;
}

GPtrArray *gd_example_values(const GdNode *node, const char *const *own)
{
    GPtrArray *values = g_ptr_array_new_with_free_func((GDestroyNotify)gd_node_free);
    for (guint at = 0; at < node->attributes->len; at += 2) {
        if (g_strv_contains(own, node->attributes->pdata[at]))
            continue;
        GdNode *value = node_at(node, "value");
        gd_node_set(value, "of", node->attributes->pdata[at]);
        gd_node_set(value, "is", node->attributes->pdata[at + 1]);
        g_ptr_array_add(values, value);
    }
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, "value"))
            g_ptr_array_add(values, gd_node_copy(child));
    return values;
}

static void check_count(Layout *layout, const GdNode *node, const char *written)
{
    int count = 0;
    if (written && (!gd_parse_number(written, &count) || count < 0))
        gd_diagnose(layout->mistakes, node, _("“%s” is not a whole number from %d to %d."), written,
                    0, GD_MAX_NUMBER);
}

/* lost="3", or wounded="2": unless the rules have a stat of that name. */
static gboolean add_loss(Layout *layout, GdNode *unit, const GdNode *value)
{
    const char *of = gd_node_get(value, "of");
    const char *kind = g_str_equal(of, "lost") ? "dead" : of;
    if (!g_str_equal(unit->name, "unit") || gd_loss_find(kind) < 0 ||
        gd_rules_field(layout->rules, of))
        return FALSE;
    check_count(layout, value, gd_node_get(value, "is"));
    GdNode *loss = add_at(unit, value, "loss");
    gd_node_set(loss, "kind", kind);
    gd_node_set(loss, "away", gd_node_get(value, "is"));
    gd_node_set(loss, "total", gd_node_get(value, "is"));
    return TRUE;
}

/* The attributes among `own` are copied as they are, and the rest become values. */
static void describe(Layout *layout, GdNode *node, const GdNode *source, const char *const *own)
{
    for (const char *const *name = own; *name; name++)
        if (gd_node_get(source, *name))
            gd_node_set(node, *name, gd_node_get(source, *name));
    g_autoptr(GPtrArray) values = gd_example_values(source, own);
    GD_EACH (GdNode, value, values)
        if (!add_loss(layout, node, value))
            gd_node_insert(node, -1, gd_node_copy(value));
}

static const char *side_id(const Layout *layout, const GdNode *node)
{
    if (g_str_equal(node->name, "side"))
        return gd_node_get(node, "id") ? gd_node_get(node, "id") : "red";
    const char *type_id = gd_node_get(node, "type");
    const GdUnitType *type = type_id ? gd_rules_type(layout->rules, type_id) : NULL;
    if (gd_node_get(node, "side"))
        return gd_node_get(node, "side");
    if (type && type->side)
        return type->side;
    return g_str_equal(node->name, "enemy") ? "blue" : "red";
}

static GdNode *side_called(Layout *layout, const char *id)
{
    GdNode *side = gd_node_child(layout->scenario, "side", id);
    if (side)
        return side;
    gboolean red = g_str_equal(id, "red");
    side = node_at(layout->example, "side");
    gd_node_insert(layout->scenario, red ? 0 : -1, side);
    gd_node_set(side, "id", id);
    g_autofree char *name = g_strdup(id);
    *name = g_ascii_toupper(*name);
    gd_node_set(side, "name", name);
    if (red || g_str_equal(id, "blue"))
        gd_node_set(side, "name", red ? N_("Red") : N_("Blue"));
    return side;
}

static GdNode *find_command(GdNode *within, const char *id)
{
    GD_EACH (GdNode, child, within->children) {
        gboolean is_it = g_str_equal(child->name, "command") && gd_node_is(child, "id", id);
        GdNode *found = is_it ? child : find_command(child, id);
        if (found)
            return found;
    }
    return NULL;
}

static GdNode *parent_of(Layout *layout, const GdNode *node)
{
    const char *id = gd_node_get(node, "command");
    GdNode *command = id ? find_command(layout->scenario, id) : NULL;
    if (id && !command)
        gd_diagnose(layout->mistakes, node, _("No <command> above this line has the id “%s”."), id);
    return command ? command : side_called(layout, side_id(layout, node));
}

static void add_command(Layout *layout, const GdNode *source)
{
    GdNode *command = add_at(parent_of(layout, source), source, "command");
    gd_node_set(command, "id", "command");
    gd_node_set(command, "name", N_("Command"));
    describe(layout, command, source, (const char *[]){"id", "name", "side", "command", NULL});
}

static void add_unit(Layout *layout, const GdNode *source)
{
    const char *type_id = gd_node_get(source, "type");
    const GdUnitType *type = type_id ? gd_rules_type(layout->rules, type_id) : NULL;
    const char *nameless = g_str_equal(source->name, "enemy") ? N_("Enemy") : N_("Unit");
    GdNode *unit = add_at(parent_of(layout, source), source, "unit");
    gd_node_set(unit, "id", source->name);
    gd_node_set(unit, "name", type ? type->label : nameless);
    check_count(layout, source, gd_node_get(source, "figures"));
    describe(layout, unit, source,
             (const char *[]){"id", "name", "side", "command", "type", "figures", "card", NULL});
    GD_EACH (GdNode, child, source->children) {
        if (!g_str_equal(child->name, "figure"))
            continue;
        const char *status = gd_node_get(child, "status");
        if (status && gd_loss_find(status) < 0)
            gd_diagnose(layout->mistakes, child, _("“%s” is not one of the choices here."), status);
        describe(layout, add_at(unit, child, "figure"), child,
                 (const char *[]){"id", "name", "role", "status", NULL});
    }
}

static void write_scenario(Layout *layout)
{
    GD_EACH (GdNode, node, layout->example->children) {
        if (g_str_equal(node->name, "game"))
            describe(layout, layout->scenario, node, (const char *[]){NULL});
        else if (g_str_equal(node->name, "side"))
            describe(layout, side_called(layout, side_id(layout, node)), node,
                     (const char *[]){"id", "name", NULL});
        else if (g_str_equal(node->name, "command"))
            add_command(layout, node);
        else if (g_str_equal(node->name, "unit") || g_str_equal(node->name, "enemy"))
            add_unit(layout, node);
    }
    const char *const spare[] = {"red", "blue"};
    for (guint i = 0; i < G_N_ELEMENTS(spare); i++) {
        g_autoptr(GPtrArray) sides = gd_node_child_ids(layout->scenario, "side");
        if (sides->len < 2)
            side_called(layout, spare[i]);
    }
}

static const char *value_phrase(GdRun *run, const GdThing *thing, const GdNode *value)
{
    const GdField *field = gd_rules_field(gd_run_rules(run), gd_node_get(value, "of"));
    if (!field)
        return NULL;
    const char *label = gd_label_phrase(run, field->label);
    GdValue held = gd_get(thing, field->key);
    if (field->is_state && held.number)
        return label;
    if (field->is_state)
        return gd_label_phrase(run, gd_node_get(field->node, "otherwise"));
    const char *shown = gd_keep(run, gd_field_describe(field, held), g_free);
    return gd_format(run, "%s %s", label, shown);
}

static void note_setting(GdRun *run, const GdThing *thing, const GdNode *node, GPtrArray *setting)
{
    const char *list = NULL;
    if (thing->kind == GD_KIND_UNIT)
        list = gd_plural(run, "%d figure", "%d figures", gd_unit_figures(thing));
    GD_EACH (GdNode, child, node->children)
        if (g_str_equal(child->name, "value"))
            list = gd_join(run, list, value_phrase(run, thing, child));
    if (list && *list && thing->kind == GD_KIND_GAME)
        g_ptr_array_add(setting, g_strdup(list));
    else if (list && *list)
        g_ptr_array_add(setting, gd_msg("%s: %s", gd_title(run, thing), list));
}

/* The start of a battle may roll for a unit's size or its stats. What the example says stands. */
static void restate(GdRun *run, GdThing *thing, const GdNode *node, GPtrArray *setting)
{
    if (!thing || !gd_is_running(run))
        return;
    gd_set_flag(run, thing, FACT_SHIPPED, TRUE);
    if (thing->kind == GD_KIND_UNIT && gd_node_get(node, "figures")) {
        int named = gd_unit_figures(thing) - gd_get_int(thing, FACT_MEN);
        gd_set_int(run, thing, FACT_MEN, MAX(gd_node_int(node, "figures", 0) - named, 0));
    }
    gd_apply_values(run, thing, node);
    note_setting(run, thing, node, setting);
    GD_EACH (GdNode, child, node->children)
        if (gd_node_get(child, "id"))
            restate(run, gd_state_find(gd_run_state(run), gd_node_get(child, "id")), child,
                    setting);
}

static void choose_option(GdRun *run, const GdNode *node, GPtrArray *setting)
{
    const char *id = gd_node_get(node, "of");
    gd_setup_option(run, node, id, gd_node_get(node, "is"));
    if (!gd_is_running(run))
        return;
    const GdOption *option = gd_rules_option(gd_run_rules(run), id);
    const GdChoice *choice = gd_choice_find(option->choices, gd_setting(run, id));
    g_ptr_array_add(setting,
                    gd_msg("%s: %s", gd_label_phrase(run, option->label),
                           gd_label_phrase(run, choice ? choice->label : gd_setting(run, id))));
}

static void go_to_moment(GdRun *run, const GdNode *example)
{
    const GdRules *rules = gd_run_rules(run);
    const char *phase = gd_node_get(example, "phase");
    if (gd_node_get(example, "turn"))
        gd_set_int(run, gd_run_game(run), FACT_TURN, gd_node_int(example, "turn", 1));
    if (!phase || gd_in_phase(run, phase))
        return;
    if (gd_rules_phase(rules, phase)) {
        gd_begin_phase(run, phase);
        return;
    }
    g_autofree char *hint = gd_rules_suggest(rules->phases, phase);
    gd_refuse_at(run, example, _("There is no phase “%s”.%s"), phase, hint);
}

static void lay_out(GdRun *run)
{
    const Layout *layout = gd_run_procedure(run)->data;
    GD_EACH (GdNode, node, layout->example->children)
        if (g_str_equal(node->name, "choose"))
            choose_option(run, node, layout->setting);
    gd_setup_forces(run, layout->scenario);
    gd_setup_begin(run);
    gd_umpire_begin(run);
    go_to_moment(run, layout->example);
    restate(run, gd_run_game(run), layout->scenario, layout->setting);
}

/* Set-up writes the file and line into its refusal, and a diagnostic keeps them apart. */
static void note_refusal(const Layout *layout, const char *message)
{
    g_autofree char *words = gd_text_render(message);
    g_autofree char *prefix = g_strconcat(layout->example->file, ":", NULL);
    GdNode place = *layout->example;
    char *cause = words;
    if (prefix && g_str_has_prefix(words, prefix)) {
        place.line = (int)g_ascii_strtoll(words + strlen(prefix), &cause, 10);
        cause += strspn(cause, ": ");
    }
    gd_diagnose(layout->mistakes, &place, "%s", cause);
}

gboolean gd_example_set_up(const GdContext *context, const GdNode *example, GPtrArray *setting,
                           GPtrArray *mistakes)
{
    g_autoptr(GdNode) scenario = node_at(example, "scenario");
    Layout layout = {example, context->rules, scenario, setting, mistakes};
    write_scenario(&layout);
    if (mistakes->len > 0)
        return FALSE;
    GdProcedure procedure = {.id = "new", .group = GD_GROUP_GM, .run = lay_out, .data = &layout};
    GdContext laying = *context;
    laying.procedure = &procedure;
    g_autoptr(GdCall) call = gd_call_new(procedure.id);
    g_autoptr(GdOutcome) outcome = gd_engine_run(&laying, call);
    if (outcome->verdict != GD_DONE) {
        note_refusal(&layout, outcome->message);
        return FALSE;
    }
    gd_effects_apply(outcome->effects, context->state);
    return TRUE;
}
