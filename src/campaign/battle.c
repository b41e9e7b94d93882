/* Starting a campaign's next battle. */
#include "campaign-procedures.h"
#include "cards.h"
#include "catalog.h"
#include "own-counters.h"
#include "own-rules.h"
#include "setup.h"
#include "umpire-xml.h"
#include "umpire.h"

static const char *suggest_scenario(GdRun *run, const GdInput *input)
{
    return gd_get_text(gd_run_game(run), FACT_SCENARIO);
}

const GdInput gd_battle_inputs[] = {
    {.id = "scenario",
     .label = N_("Scenario"),
     .help = N_("An id or a path."),
     .type = GD_INPUT_TEXT,
     .required = TRUE,
     .suggest = suggest_scenario},
    {.id = "units",
     .label = N_("Units that take part"),
     .help = N_("Units, commands or sides. Leave it empty for those that the scenario names."),
     .type = GD_INPUT_THINGS,
     .kinds = GD_FORMATIONS,
     .accepts = gd_accepts_enrolled},
    {.id = "veterans",
     .label = N_("The campaign’s units take part"),
     .type = GD_INPUT_SWITCH,
     .fallback = "yes"},
    {.id = "newcomers",
     .label = N_("Add the scenario’s new units"),
     .type = GD_INPUT_SWITCH,
     .fallback = "yes"},
    {.id = "title", .label = N_("Title"), .type = GD_INPUT_TEXT},
    {.id = "date", .label = N_("Date"), .type = GD_INPUT_TEXT},
    {.id = "options",
     .label = N_("Options"),
     .help = N_("NAME=VALUE, with spaces between."),
     .type = GD_INPUT_TEXT},
    {.id = "overlays",
     .label = N_("House rules"),
     .help = N_("Ids or paths, with commas between. They replace the campaign’s."),
     .type = GD_INPUT_TEXT},
    {NULL},
};

/* The words of a text input, then a NULL that the length leaves out. */
static GPtrArray *in_list(GdRun *run, const char *input, const char *separators)
{
    const char *typed = gd_in_text(run, input);
    char **words = gd_keep(run, g_strsplit_set(typed ? typed : "", separators, -1),
                           (GDestroyNotify)g_strfreev);
    GPtrArray *list = gd_keep(run, g_ptr_array_new_null_terminated(1, NULL, TRUE),
                              (GDestroyNotify)g_ptr_array_unref);
    for (; *words; words++) {
        if (*g_strstrip(*words))
            g_ptr_array_add(list, *words);
    }
    return list;
}

static void finish_last_battle(GdRun *run)
{
    const GdState *state = gd_run_state(run);
    if (!gd_state_is_over(state) && !gd_state_is_draft(state)) {
        gd_warn_order(
            run, "Battle %d is still being fought, and a unit cannot be in two battles at once.",
            gd_get_int(gd_run_game(run), FACT_BATTLE));
        gd_unset(run, gd_run_game(run), FACT_DOUBTED_VERDICT);
        gd_unset(run, gd_run_game(run), FACT_OVERRULED_VERDICT);
        gd_end_battle(run, NULL, gd_phrase(run, "The GM calls time."));
    }
    if (gd_aftermath_offered(run, NULL, NULL))
        gd_run_nested(
            run, gd_keep(run, gd_call_new(GD_BUILT_IN "aftermath"), (GDestroyNotify)gd_call_free));
    else
        gd_require_between(run);
}

const char *gd_scenario_choice(const GdNode *scenario, const GdOption *option)
{
    GD_EACH (GdNode, node, scenario->children) {
        if (g_str_equal(node->name, "choose") && gd_node_is(node, "of", option->id))
            return gd_node_get(node, "is");
    }
    return NULL;
}

char *gd_campaign_carried_option(const GdState *state, const GdOption *option)
{
    g_autofree char *key = g_strconcat(FACT_OPTION_PREFIX, option->id, NULL);
    g_autofree char *was = gd_value_to_string(gd_get(gd_state_game(state), key));
    return *was ? gd_option_parse(option, was, NULL) : NULL;
}

/* The club's switches stay as they were, unless the scenario or the GM says otherwise. */
static const char *const *choose_options(GdRun *run, const GdNode *scenario)
{
    GPtrArray *options = in_list(run, "options", " ,");
    GD_EACH (GdOption, option, gd_run_rules(run)->options) {
        g_autofree char *was = gd_campaign_carried_option(gd_run_state(run), option);
        if (was && !gd_scenario_choice(scenario, option))
            g_ptr_array_insert(options, 0, (gpointer)gd_format(run, "%s=%s", option->id, was));
    }
    return (const char *const *)options->pdata;
}

static void drop_newcomers(const GdState *state, GdNode *node)
{
    for (guint i = node->children->len; i > 0; i--) {
        GdNode *child = node->children->pdata[i - 1];
        gboolean is_force = g_str_equal(child->name, "unit") ||
                            g_str_equal(child->name, "command") || g_str_equal(child->name, "side");
        if (is_force && !gd_state_find(state, gd_node_get(child, "id")))
            g_ptr_array_remove_index(node->children, i - 1);
        else if (is_force)
            drop_newcomers(state, child);
    }
}

static void time_arrival(GdRun *run, GdThing *unit, const char *arrives)
{
    int turn;
    if (!arrives)
        return;
    gd_set_text(run, unit, FACT_PLACE, "held");
    if (gd_parse_int(arrives, &turn))
        gd_set_int(run, unit, FACT_ARRIVES, turn);
    else
        gd_set_text(run, unit, FACT_ARRIVES_ROLL, arrives);
}

/* The scenario's cards come first. A veteran keeps his own if it is still free. */
static void share_cards(GdRun *run, const GPtrArray *nodes, GHashTable *fielded)
{
    GdState *state = gd_run_state(run);
    g_autoptr(GHashTable) claimed = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH (GdNode, node, nodes) {
        GdThing *unit = gd_veteran(state, node);
        int index = gd_node_get(node, "card") ? gd_card_parse(gd_node_get(node, "card")) : -1;
        if (index < 0 || (unit && !g_hash_table_contains(fielded, unit)))
            continue;
        g_hash_table_insert(claimed, (gpointer)gd_card_name(index), unit);
        gd_set_text(run, unit, FACT_CARD, gd_card_name(index));
    }
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        const char *card = gd_get_text(unit, FACT_CARD);
        gpointer owner = unit;
        if (card && (!g_hash_table_contains(fielded, unit) ||
                     (g_hash_table_lookup_extended(claimed, card, NULL, &owner) && owner != unit)))
            gd_unset(run, unit, FACT_CARD);
    }
}

static void post_veterans(GdRun *run, const GPtrArray *nodes, const GPtrArray *chosen)
{
    GdState *state = gd_run_state(run);
    g_autoptr(GHashTable) fielded = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, unit, chosen) {
        if (gd_unit_is_enrolled(unit) && gd_unit_figures(unit) > 0)
            g_hash_table_add(fielded, unit);
    }
    GD_EACH (GdThing, unit, gd_state_all(state, GD_KIND_UNIT)) {
        if (gd_unit_is_enrolled(unit))
            gd_set_text(run, unit, FACT_PLACE,
                        g_hash_table_contains(fielded, unit) ? NULL : GD_PLACE_RESERVE);
    }
    GD_EACH (GdNode, node, nodes) {
        if (g_hash_table_contains(fielded, gd_veteran(state, node)))
            time_arrival(run, gd_veteran(state, node), gd_node_get(node, "arrives"));
    }
    share_cards(run, nodes, fielded);
}

static const GPtrArray *choose_veterans(GdRun *run, const GPtrArray *nodes)
{
    if (!gd_in_int(run, "veterans"))
        return gd_list(run);
    /* The scenario of Any Rules names nobody, and so means everybody. */
    if (gd_in_given(run, "units") || (nodes->len == 0 && gd_rules_are_any(gd_run_rules(run))))
        return gd_in_units(run, "units");
    GPtrArray *named = gd_list(run);
    GD_EACH (GdNode, node, nodes) {
        if (gd_veteran(gd_run_state(run), node))
            g_ptr_array_add(named, gd_veteran(gd_run_state(run), node));
    }
    return named;
}

static void bring_forces(GdRun *run, GdNode *scenario)
{
    GdState *state = gd_run_state(run);
    GError *error = NULL;
    g_autoptr(GPtrArray) nodes = gd_identify_units(state, scenario, &error);
    if (nodes && !gd_in_int(run, "newcomers")) {
        g_clear_pointer(&nodes, g_ptr_array_unref);
        drop_newcomers(state, scenario);
        nodes = gd_identify_units(state, scenario, &error);
    }
    if (!nodes) {
        gd_blame(run, "scenario");
        gd_refuse_error(run, error);
        return;
    }
    post_veterans(run, nodes, choose_veterans(run, nodes));
    gd_setup_forces(run, scenario);
}

static void say_forces(GdRun *run)
{
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE)) {
        gint64 figures[2] = {0};
        g_autoptr(GPtrArray) units = gd_thing_units(side);
        GD_EACH (GdThing, unit, units)
            figures[gd_unit_took_part(unit)] += gd_unit_figures(unit);
        gd_say(run, GD_LINE_RESULT, "%s: %s in the battle, %d in reserve.", gd_title(run, side),
               gd_figures_text(run, (int)MIN(figures[TRUE], G_MAXINT)),
               (int)MIN(figures[FALSE], G_MAXINT));
    }
}

static void open_battle(GdRun *run, GdNode *scenario)
{
    GdThing *game = gd_run_game(run);
    if (!gd_has(game, FACT_CAMPAIGN_TITLE))
        gd_set_text(run, game, FACT_CAMPAIGN_TITLE,
                    gd_keep(run, gd_campaign_title(game->state), g_free));
    gd_blame(run, "options");
    gd_setup_scenario(run, scenario, choose_options(run, scenario));
    static const char *const renamed[][2] = {{"title", "name"}, {"date", "date"}};
    for (gsize i = 0; i < G_N_ELEMENTS(renamed); i++) {
        const char *words = gd_in_text(run, renamed[i][0]);
        if (words && *words)
            gd_set_text(run, game, renamed[i][1], words);
    }
    if (gd_run_host(run))
        gd_set_int(run, game, FACT_CAMPAIGN_OPENED,
                   (int)MIN(gd_game_revision(gd_run_host(run)) + 1, GD_MAX_FACT));
    gd_blame(run, NULL);
}

/* The GM's counters, markers and phases go on, and are joined by any that the scenario has. `next`
 * is NULL where the campaign keeps its own rules. */
static void change_rules(GdRun *run, const GdRules *next, const GdNode *scenario)
{
    const GdRules *last = gd_run_rules(run);
    GdNode *document = gd_node_copy((next ? next : last)->document);
    if (next)
        gd_own_parts_carry(document, last->document, TRUE);
    else
        gd_own_parts_carry(document, gd_node_child(scenario, "rules", NULL), FALSE);
    if (!gd_rules_rewrite(run, document))
        return;
    GD_EACH (GdField, field, gd_run_rules(run)->fields) {
        if (field->own && !gd_rules_field(last, field->id))
            gd_own_field_start(run, field);
    }
}

void gd_battle_run(GdRun *run)
{
    GError *error = NULL;
    g_autoptr(GdNode) scenario = gd_catalog_load_scenario(gd_in_text(run, "scenario"), &error);
    const char *const *overlays = (const char *const *)in_list(run, "overlays", ",")->pdata;
    g_autoptr(GdRules) rules = scenario ? gd_rules_for_battle(gd_run_rules(run), gd_run_state(run),
                                                              scenario, overlays, &error)
                                        : NULL;
    if (!scenario || error) {
        gd_blame(run, "scenario");
        gd_refuse_error(run, error);
        return;
    }
    finish_last_battle(run);
    if (!gd_is_running(run))
        return;
    change_rules(run, rules, scenario);
    open_battle(run, scenario);
    bring_forces(run, scenario);
    gd_umpire_read(run, scenario);
    if (gd_is_running(run)) {
        gd_setup_begin(run);
        gd_umpire_begin(run);
    }
    say_forces(run);
}

static gboolean accepts_reserve(GdRun *run, const GdInput *input, const GdThing *thing)
{
    return gd_is(thing, FACT_PLACE, GD_PLACE_RESERVE) && gd_unit_figures(thing) > 0;
}

const GdInput gd_call_up_inputs[] = {
    {.id = "units",
     .label = N_("Units"),
     .type = GD_INPUT_THINGS,
     .required = TRUE,
     .accepts = accepts_reserve},
    {NULL},
};

gboolean gd_call_up_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return !gd_state_is_over(gd_run_state(run)) && gd_get_int(gd_run_game(run), FACT_BATTLE) > 1;
}

void gd_call_up_run(GdRun *run)
{
    gd_say(run, GD_LINE_HEAD, "Call up reserves");
    if (gd_state_is_over(gd_run_state(run)))
        gd_refuse(run, "The battle is over.");
    gd_blame(run, "units");
    GD_EACH (GdThing, unit, gd_in_things(run, "units")) {
        if (gd_unit_figures(unit) <= 0)
            gd_refuse(run, "%s has no figures left.", gd_title(run, unit));
        if (!gd_is(unit, FACT_PLACE, GD_PLACE_RESERVE))
            gd_refuse(run, "%s is in this battle already.", gd_title(run, unit));
        gd_unset(run, unit, FACT_PLACE);
        gd_say(run, GD_LINE_EVENT, "%s arrives.", gd_title(run, unit));
        gd_say(run, GD_LINE_TABLE, "Put %s on the table.", gd_title(run, unit));
    }
}

GdOutcome *gd_campaign_make_way(GdGame *game, const GdCall *call)
{
    gd_game_refresh(game, NULL);
    if (gd_state_is_over(gd_game_state(game)))
        return NULL;
    g_autoptr(GdCall) trial = gd_call_copy(call);
    trial->force = TRUE;
    gd_call_set_asking(trial, FALSE);
    g_autoptr(GdOutcome) tried = gd_game_try(game, trial);
    if (tried->verdict != GD_DONE)
        return g_steal_pointer(&tried);

    g_autoptr(GdCall) end = gd_call_new(GD_BUILT_IN "end");
    g_autoptr(GdOutcome) ended = gd_game_do(game, end);
    return ended->verdict == GD_DONE ? NULL : g_steal_pointer(&ended);
}

GdOutcome *gd_campaign_next_battle(GdGame *game, const GdCall *call)
{
    GdOutcome *stopped = gd_campaign_make_way(game, call);
    return stopped ? stopped : gd_game_do(game, call);
}
