#include "trial.h"

#include "catalog.h"
#include "cues.h"
#include "games.h"
#include "keeping.h"

/* He is typing: a rough answer now serves him better than a fine one later. */
#define BUDGET ((GdOddsBudget){.runs = 3000, .samples = 1000, .measures = 2})
#define SLICE_MICROSECONDS 3000
#define USUAL_FIGURES 10
#define USUAL_RANGE 6

GdTrial *gd_trial_new(const char *text)
{
    GdTrial *trial = g_new0(GdTrial, 1);
    trial->text = g_strdup(text);
    trial->seed = 1;
    return trial;
}

GdGame *gd_trial_steal_game(GdTrial *trial)
{
    g_clear_pointer(&trial->result, gd_outcome_free);
    g_clear_pointer(&trial->spreads, g_ptr_array_unref);
    g_clear_pointer(&trial->odds, gd_odds_free);
    g_clear_pointer(&trial->view, gd_view_free);
    return g_steal_pointer(&trial->game);
}

void gd_trial_free(GdTrial *trial)
{
    if (!trial)
        return;
    gd_node_free(trial->example);
    gd_game_free(gd_trial_steal_game(trial));
    g_clear_pointer(&trial->diagnostics, g_ptr_array_unref);
    g_clear_pointer(&trial->call, gd_call_free);
    g_clear_pointer(&trial->wanted, gd_call_free);
    for (int i = 0; i < GD_N_SAMPLES; i++) {
        g_free(trial->samples[i].type);
        g_free(trial->samples[i].marker);
    }
    g_free(trial->problem);
    g_free(trial->text);
    g_free(trial);
}

/* The sample game */

const char *gd_sample_id(guint index)
{
    return index == 0 ? "ours" : "theirs";
}

static gboolean may_field(const GdUnitType *type, const char *side)
{
    return !type->side || g_str_equal(type->side, side);
}

/* The nth of those that a side fields, round and round. Leaders come only if there is no other. */
static const GdUnitType *nth_type(const GdRules *rules, const char *side, guint nth)
{
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    GD_EACH (GdUnitType, type, rules->types) {
        if (may_field(type, side) && !type->leader)
            g_ptr_array_add(types, type);
    }
    const GPtrArray *among = types->len ? types : rules->types;
    return among->len ? among->pdata[nth % among->len] : NULL;
}

static void find_sides(const GdRules *rules, const char *ids[GD_N_SAMPLES])
{
    ids[0] = ids[1] = NULL;
    GD_EACH (GdUnitType, type, rules->types) {
        if (type->side && !ids[1] && g_strcmp0(type->side, ids[0]) != 0)
            ids[ids[0] ? 1 : 0] = type->side;
    }
    if (!ids[0])
        ids[0] = "red";
    if (!ids[1])
        ids[1] = g_str_equal(ids[0], "blue") ? "red" : "blue";
}

static void give_value(GdNode *unit, const char *field, const char *is)
{
    GdNode *value = gd_node_add(unit, "value");
    gd_node_set(value, "of", field);
    gd_node_set(value, "is", is);
}

/* The rules may have changed since it was picked, and then it is left off. */
static void give_marker(GdNode *unit, const GdRules *rules, const char *marker)
{
    g_auto(GStrv) parts = g_strsplit(marker, "=", 2);
    const GdField *field = gd_rules_field(rules, parts[0]);
    const char *typed = parts[1] ? parts[1] : "yes";
    GdValue value = GD_NO_VALUE;
    if (field && field->is_state == !parts[1] && gd_field_parse(field, typed, &value, NULL))
        give_value(unit, field->id, typed);
    gd_value_clear(&value);
}

static gboolean type_gives(const GdUnitType *type, const GdField *field)
{
    GD_EACH (GdNode, value, type ? type->node->children : NULL) {
        if (gd_node_is(value, "of", field->id))
            return TRUE;
    }
    return FALSE;
}

static void add_unit(GdNode *parent, const GdRules *rules, const GdUnitType *type,
                     const GdSample *sample, const char *id)
{
    GdNode *unit = gd_node_add(parent, "unit");
    gd_node_set(unit, "id", id);
    gd_node_set(unit, "name", type ? gd_label(type->label) : _("Unit"));
    gd_node_set(unit, "type", type ? type->id : NULL);
    if (sample->figures || !type)
        gd_node_set_int(unit, "figures", sample->figures ? sample->figures : USUAL_FIGURES);
    if (sample->marker && *sample->marker)
        give_marker(unit, rules, sample->marker);

    /* An unarmed sample would be out of range of everything. */
    const GdField *weapon = gd_rules_field(rules, "weapon");
    if (weapon && weapon->choices && !weapon->fallback && !type_gives(type, weapon))
        give_value(unit, weapon->id, weapon->choices->id);
}

static void add_side(GdNode *scenario, const GdRules *rules, const GdSample *samples, guint index,
                     guint count)
{
    const char *ids[GD_N_SAMPLES];
    find_sides(rules, ids);
    GdNode *side = gd_node_add(scenario, "side");
    gd_node_set(side, "id", ids[index]);
    gd_node_set(side, "name", index == 0 ? _("Red") : _("Blue"));
    GdNode *command = gd_node_add(side, "command");
    gd_node_set(command, "name", index == 0 ? _("Red’s command") : _("Blue’s command"));

    const GdUnitType *chosen =
        samples[index].type ? gd_rules_type(rules, samples[index].type) : NULL;
    for (guint i = 0; i < count; i++)
        add_unit(command, rules, i == 0 && chosen ? chosen : nth_type(rules, ids[index], i),
                 i == 0 ? &samples[index] : &(GdSample){0}, i == 0 ? gd_sample_id(index) : NULL);
    GD_EACH (GdUnitType, type, rules->types) {
        if (count > 1 && type->leader && may_field(type, ids[index]))
            add_unit(command, rules, type, &(GdSample){0}, NULL);
    }
}

/* A family written in C knows its own armies, so it is tried on those. */
static GdNode *built_in_scenario(const GdRules *rules)
{
    const char *family = gd_node_get(rules->document, "family");
    GdNode *scenario = family && !g_str_equal(family, "pack") && !strpbrk(family, "./")
                           ? gd_catalog_load_scenario(family, NULL)
                           : NULL;
    if (scenario)
        g_ptr_array_remove(scenario->children, gd_node_child(scenario, "rules", NULL));
    return scenario;
}

GdGame *gd_sample_game(const GdRules *rules, const GdSample *samples, guint count, guint64 seed,
                       GError **error)
{
    g_autoptr(GdNode) scenario = built_in_scenario(rules);
    if (!scenario) {
        scenario = gd_node_new("scenario");
        gd_node_set(scenario, "id", "trial");
        gd_node_set(scenario, "title", gd_label(rules->name));
        for (guint index = 0; index < GD_N_SAMPLES; index++)
            add_side(scenario, rules, samples, index, count);
    }
    gd_node_insert(scenario, 0, gd_node_copy(rules->document));
    return gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = seed},
                          error);
}

/* The call */

static const char *make_up_distance(GdRun *probe, const GdInput *input)
{
    const GArray *bands = gd_probe_bands(probe, input);
    if (bands->len > 0)
        return g_array_index(bands, GdBand, 0).typed;
    GdScale scale = gd_rules_scale(gd_run_rules(probe), gd_run_state(probe));
    return gd_keep(probe, gd_distance_spell(GD_DISTANCE(USUAL_RANGE), scale), g_free);
}

static const char *make_up_thing(GdRun *probe, const GdInput *input)
{
    const GPtrArray *things = gd_probe_things(probe, input);
    GdThing *ours = gd_state_find(gd_run_state(probe), gd_sample_id(0));
    if (ours && g_str_equal(input->id, "unit"))
        return ours->id;
    GD_EACH (GdThing, thing, things) {
        if (thing != ours)
            return thing->id;
    }
    const GdThing *first = things->len ? things->pdata[0] : NULL;
    return first ? first->id : NULL;
}

static const char *make_up(GdRun *probe, const GdInput *input)
{
    switch (input->type) {
    case GD_INPUT_THING:
    case GD_INPUT_THINGS:
        return make_up_thing(probe, input);
    case GD_INPUT_NUMBER:
        return gd_format(probe, "%d", CLAMP(1, input->min, input->max ? input->max : G_MAXINT));
    case GD_INPUT_DISTANCE:
        return make_up_distance(probe, input);
    case GD_INPUT_CHOICE:
        return gd_probe_choices(probe, input)->id;
    case GD_INPUT_SWITCH:
        return "no";
    default:
        return NULL;
    }
}

gboolean gd_trial_suits(const GdProcedure *procedure)
{
    return procedure->group == GD_GROUP_PLAY && !g_str_equal(procedure->id, "next") &&
           !g_str_equal(procedure->id, "order");
}

GdCall *gd_sample_call(GdGame *game, const GdCall *wanted)
{
    const GdProcedure *procedure = gd_rules_procedure(gd_game_rules(game), wanted->procedure);
    GD_EACH (GdProcedure, other, gd_game_rules(game)->procedures)
        procedure = !procedure && gd_trial_suits(other) ? other : procedure;
    if (!procedure)
        return NULL;
    GdContext context = gd_game_context(game);
    GdCall *call = gd_call_new(procedure->id);
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        g_autoptr(GdRun) probe = gd_probe_new(&context, call);
        const char *value = gd_call_get(wanted, input->id);
        g_autofree char *valid = value ? gd_probe_spell(probe, input, value, NULL) : NULL;
        if (!gd_probe_applies(probe, input))
            continue;
        if (!valid)
            value = input->required ? make_up(probe, input) : NULL;
        gd_call_set(call, input->id, value);
    }
    call->force = TRUE;
    return call;
}

static void drop_overrules(GPtrArray *trace)
{
    for (guint i = trace->len; i > 0; i--) {
        if (((GdLine *)trace->pdata[i - 1])->kind == GD_LINE_OVERRULE)
            g_ptr_array_remove_index(trace, i - 1);
    }
}

static void try_call(GdTrial *trial, GCancellable *cancellable)
{
    trial->result = gd_game_try(trial->game, trial->call);
    if (trial->result->verdict == GD_WARNED) {
        g_autofree char *cause = gd_text_render(trial->result->message);
        trial->problem = g_strdup_printf(_("Needs an overrule: %s"), cause);
        trial->call->overrule = TRUE;
        gd_outcome_free(trial->result);
        trial->result = gd_game_try(trial->game, trial->call);
    }
    if (trial->result->verdict != GD_DONE) {
        g_free(trial->problem);
        trial->problem = trial->result->need ? gd_need_describe(trial->result->need)
                                             : gd_text_render(trial->result->message);
        g_clear_pointer(&trial->result, gd_outcome_free);
        return;
    }
    drop_overrules(trial->result->trace);
    const GdRules *rules = gd_game_rules(trial->game);
    trial->example =
        gd_example_record(rules, gd_game_state(trial->game), trial->result,
                          gd_label(gd_rules_procedure(rules, trial->call->procedure)->label));

    trial->view = gd_view_new(trial->game, NULL, NULL);
    trial->odds = gd_odds_new(trial->view, trial->call, BUDGET);
    while (gd_odds_step(trial->odds, SLICE_MICROSECONDS) &&
           !g_cancellable_is_cancelled(cancellable))
        continue;
    trial->spreads = gd_odds_spreads(trial->odds);
}

void gd_trial_run(GdTrial *trial, GCancellable *cancellable)
{
    trial->diagnostics = gd_diagnostics_new();
    g_autoptr(GdRules) rules = gd_workshop_check(trial->text, trial->diagnostics);
    if (!rules || g_cancellable_is_cancelled(cancellable))
        return;
    g_autoptr(GError) error = NULL;
    trial->game = gd_sample_game(rules, trial->samples, 1, trial->seed, &error);
    if (!trial->game)
        trial->problem = g_strdup_printf(_("A battle cannot begin: %s"), error->message);
    else if (trial->wanted)
        trial->call = gd_sample_call(trial->game, trial->wanted);
    if (trial->call && !g_cancellable_is_cancelled(cancellable))
        try_call(trial, cancellable);
}
