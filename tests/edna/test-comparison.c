/* Big Hole was released in C, and that code is kept in in-c/ as the measure of the pack. Both are
 * given the same random battles, and must answer alike.
 *
 * GUIDON_BATTLES=1000 plays that many, and GUIDON_FIRST_BATTLE names the seed to begin with. */
#include "catalog.h"
#include "cues.h"
#include "describe.h"
#include "families.h"
#include "in-c/edna.h"
#include "odds.h"
#include "random.h"
#include "support.h"
#include "xml.h"

#define USUAL_BATTLES 12
#define MOST_ACTIONS 20000
#define LOOK_EVERY 100 /* actions between two looks at the whole game */

typedef struct {
    GdGame *in_c, *pack;
    GdRandom random;
    guint64 seed;
    gboolean has_hidden;
    char *line; /* of the call in hand */
} Battle;

static struct {
    int actions, stops, looks;
} counted;

static int below(Battle *battle, int bound)
{
    return gd_random_below(&battle->random, bound);
}

static gboolean one_in(Battle *battle, int bound)
{
    return below(battle, bound) == 0;
}

static gpointer any_of(Battle *battle, const GPtrArray *list)
{
    return list->len ? list->pdata[below(battle, (int)list->len)] : NULL;
}

/* Takes both descriptions. */
static void assert_same(const Battle *battle, char *in_c, char *pack)
{
    g_autofree char *wanted = in_c, *found = pack;
    if (g_str_equal(wanted, found))
        return;
    gsize at = 0;
    while (wanted[at] == found[at])
        at++;
    at -= MIN(at, 300);
    g_error("Battle %d, at “%s”\nC:\n%.900s\nPack:\n%.900s", (int)battle->seed, battle->line,
            wanted + at, found + at);
}

static void add_text(GString *out, const char *name, const char *text)
{
    g_autofree char *words = gd_text_render(text);
    g_string_append_printf(out, "%s: %s\n", name, words);
}

static int by_words(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Takes the lines. */
static void add_sorted(GString *out, GPtrArray *lines)
{
    g_ptr_array_sort(lines, by_words);
    GD_EACH (char, line, lines)
        g_string_append_printf(out, "%s\n", line);
    g_ptr_array_unref(lines);
}

static char *describe_fact(const char *thing, const char *key, GdValue value)
{
    g_autofree char *words = gd_text_render(value.type == GD_VALUE_TEXT ? value.text : NULL);
    return g_strdup_printf("%s %s = %d %d %s", thing, key, value.type,
                           value.type == GD_VALUE_NUMBER ? value.number : 0, words);
}

static void add_effects(GString *out, const GArray *effects)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < effects->len; i++) {
        const GdEffect *effect = &g_array_index(effects, GdEffect, i);
        if (!g_str_equal(effect->key, FACT_XML))
            g_ptr_array_add(lines, describe_fact(effect->thing, effect->key, effect->after));
    }
    add_sorted(out, lines);
}

static void add_stop(GString *out, const GdOutcome *outcome)
{
    add_text(out, "stopped", outcome->message);
    g_string_append_printf(out, "at %s, out of order %d\n",
                           outcome->culprit ? outcome->culprit : "-", outcome->out_of_order);
    g_autofree char *need = outcome->need ? gd_need_describe(outcome->need) : NULL;
    if (need)
        g_string_append_printf(out, "needs %s of %s\n", need,
                               outcome->need->side ? outcome->need->side : "-");
}

/* A pack first checks that all the units on a form are in play, where the C checked each as it came
 * to it. So of a call with one that is not, or with one unit twice, only the effects are compared.
 */
static char *describe_outcome(const GdOutcome *outcome, gboolean ill_formed)
{
    GString *out = g_string_new(outcome->verdict == GD_DONE ? "done\n" : "not done\n");
    add_effects(out, outcome->effects);
    if (ill_formed)
        return g_string_free(out, FALSE);
    g_autofree char *call = gd_call_to_line(outcome->call);
    g_string_append_printf(out, "%d %s\n", outcome->verdict, call);
    if (outcome->verdict != GD_DONE) {
        add_stop(out, outcome);
        return g_string_free(out, FALSE);
    }
    GD_EACH (GdLine, line, outcome->trace)
        g_string_append_printf(out, "%s ", gd_line_kind_name(line->kind));
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_outcome(json, outcome);
    g_autofree char *text = gd_json_finish(json);
    return g_string_free(g_string_append(out, text), FALSE);
}

static gboolean is_ill_formed(const Battle *battle, const GdCall *call)
{
    static const char *const inputs[] = {"unit", "target", "with", "leader", "target-leader"};
    const GdState *state = gd_game_state(battle->in_c);
    if (gd_rules_procedure(gd_game_rules(battle->in_c), call->procedure)->group != GD_GROUP_PLAY)
        return FALSE;
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(inputs); i++) {
        const GdThing *thing = gd_state_find(state, gd_call_get(call, inputs[i]));
        if (thing && (!gd_unit_in_play(thing) || !g_hash_table_add(named, (gpointer)thing)))
            return TRUE;
    }
    return FALSE;
}

/* What follows from a hidden unit, such as its being counted, the pack keeps from the enemy, where
 * the C told everyone. It must never tell more. */
static void assert_as_secret(const Battle *battle, const GPtrArray *in_c, const GPtrArray *pack)
{
    GD_EACH (GdLine, line, in_c)
        if (line->audience || !battle->has_hidden)
            g_assert_cmpstr(((GdLine *)pack->pdata[line_at])->audience, ==, line->audience);
}

static void play(Battle *battle, const GdCall *call)
{
    gboolean ill_formed = is_ill_formed(battle, call);
    g_autoptr(GdOutcome) in_c = gd_game_do(battle->in_c, call);
    g_autoptr(GdOutcome) pack = gd_game_do(battle->pack, call);
    assert_same(battle, describe_outcome(in_c, ill_formed), describe_outcome(pack, ill_formed));
    battle->has_hidden |= g_str_equal(call->procedure, "hide");
    if (in_c->verdict == GD_DONE && !ill_formed)
        assert_as_secret(battle, in_c->trace, pack->trace);
    counted.actions += in_c->verdict == GD_DONE;
    counted.stops += in_c->verdict != GD_DONE;
    if (in_c->verdict == GD_NEEDS || pack->verdict == GD_NEEDS) {
        gd_game_cancel_pending(battle->in_c, NULL);
        gd_game_cancel_pending(battle->pack, NULL);
    }
}

/* The pack lists its notices reminder by reminder, where the C went unit by unit. */
static char *describe_view(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_view(json, view);
    gd_json_procedures(json, view);
    g_autofree char *text = gd_json_finish(json);
    const char *notices = strstr(text, "\"notices\":["), *rest = strstr(notices, "\"victory\":[");
    GString *out = g_string_append(g_string_new_len(text, notices - text), rest);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    GD_EACH (char, notice, status->notices)
        g_ptr_array_add(lines, gd_text_render(notice));
    add_sorted(out, lines);
    if (!gd_state_is_over(view->state))
        add_text(out, "next", status->next);
    return g_string_free(out, FALSE);
}

static char *describe_form(GdGame *game, const GdCall *call)
{
    GdContext context = gd_game_context(game);
    g_autoptr(GdRun) probe = gd_probe_new(&context, call);
    GString *out = g_string_new(NULL);
    for (const GdInput *input = gd_run_procedure(probe)->inputs; input && input->id; input++) {
        const char *likely = gd_probe_likely(probe, input);
        g_string_append_printf(out, "%s %d %s\n", input->id, gd_probe_applies(probe, input),
                               likely ? likely : "-");
        add_text(out, "remark", gd_probe_remark(probe, input));
        if (input->type == GD_INPUT_THING)
            GD_EACH (GdThing, thing, gd_probe_things(probe, input))
                g_string_append_printf(out, "%s ", thing->id);
        const GArray *bands = gd_probe_bands(probe, input);
        for (guint i = 0; i < bands->len && gd_probe_applies(probe, input); i++) {
            add_text(out, "band", g_array_index(bands, GdBand, i).label);
            add_text(out, "note", g_array_index(bands, GdBand, i).note);
        }
    }
    return g_string_free(out, FALSE);
}

static char *describe_odds(GdGame *game, const GdCall *call)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);
    gd_odds_finish(odds);
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    GString *out = g_string_new(NULL);
    GD_EACH (GdSpread, spread, spreads) {
        for (guint i = 0; i < spread->chances->len; i++) {
            const GdValueChance *entry = &g_array_index(spread->chances, GdValueChance, i);
            g_autofree char *value = describe_fact(spread->id, spread->label, entry->value);
            g_string_append_printf(out, "%s %.6f\n", value, entry->chance + 1e-10);
        }
    }
    return g_string_free(out, FALSE);
}

static char *describe_sheet(GdGame *game)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    GString *out = g_string_new(NULL);
    GD_EACH (GdChart, chart, charts) {
        add_text(out, "chart", chart->title);
        add_text(out, "note", chart->note);
        GD_EACH (char *, row, chart->rows) {
            g_autofree char *cells = g_strjoinv(" | ", row);
            add_text(out, "row", cells);
        }
    }
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    const GArray *list = gd_probe_how_to(probe);
    for (guint i = 0; i < list->len; i++) {
        const GdHowTo *how = &g_array_index(list, GdHowTo, i);
        add_text(out, how->procedure->id, how->dice);
        add_text(out, "modifiers", how->modifiers);
        add_text(out, "results", how->results);
    }
    return g_string_free(out, FALSE);
}

static char *describe_facts(GdGame *game)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (GdKind kind = GD_KIND_GAME; kind <= GD_KIND_FIGURE; kind++)
        GD_EACH (GdThing, thing, gd_state_all(gd_game_state(game), kind))
            for (guint i = 0; i < thing->n_facts; i++)
                g_ptr_array_add(
                    lines, describe_fact(thing->id, thing->facts[i].key, thing->facts[i].value));
    GString *out = g_string_new(NULL);
    add_sorted(out, lines);
    return g_string_free(out, FALSE);
}

static void look(Battle *battle)
{
    static const char *const viewers[] = {NULL, NULL, "us", "nez-perce", GD_VIEWER_PUBLIC};
    const char *viewer = viewers[below(battle, G_N_ELEMENTS(viewers))];
    assert_same(battle, describe_view(battle->in_c, viewer), describe_view(battle->pack, viewer));
    counted.looks++;
}

static GdThing *any_unit(Battle *battle)
{
    return any_of(battle, gd_state_all(gd_game_state(battle->in_c), GD_KIND_UNIT));
}

static const char *any_value(Battle *battle, GdRun *probe, const GdInput *input, gboolean wild)
{
    const GdThing *thing;
    switch (input->type) {
    case GD_INPUT_THING:
        thing = wild && one_in(battle, 3) ? any_unit(battle)
                                          : any_of(battle, gd_probe_things(probe, input));
        return thing ? thing->id : NULL;
    case GD_INPUT_NUMBER:
        return gd_format(probe, "%d", input->min + below(battle, input->max - input->min + 1));
    case GD_INPUT_DISTANCE:
        return gd_format(probe, "%dyd", 1 + below(battle, input->likely_max * (wild ? 6 : 1)));
    default:
        return one_in(battle, 2) ? "yes" : "no";
    }
}

/* Something that is offered to the unit; or anything at all, if the GM is feeling wild. */
static const GdProcedure *any_procedure(Battle *battle, const GdThing *unit, gboolean wild)
{
    GdContext context = gd_game_context(battle->in_c);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    GPtrArray *lots = gd_list(probe);
    GD_EACH (GdProcedure, procedure, context.rules->procedures) {
        gboolean fits = procedure->weight > 0 && (wild || gd_probe_offers(probe, procedure, unit));
        for (int i = 0; fits && i < (wild ? 1 : procedure->weight); i++)
            g_ptr_array_add(lots, procedure);
    }
    return any_of(battle, lots);
}

static GdCall *any_action(Battle *battle)
{
    GdContext context = gd_game_context(battle->in_c);
    gboolean wild = one_in(battle, 8);
    const GdThing *unit =
        gd_state_find(context.state, gd_get_text(gd_state_game(context.state), FACT_ACTIVE));
    if (!unit || one_in(battle, wild ? 2 : 10))
        unit = any_unit(battle);
    const GdProcedure *procedure = any_procedure(battle, unit, wild);
    GdCall *call = gd_call_new(procedure->id);
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        if (input == gd_procedure_subject(procedure)) {
            gd_call_set(call, "unit", unit->id);
        } else if ((input->required && !input->suggest) || one_in(battle, 3) ||
                   (input->required && !gd_has(unit, EDNA_FACT_MELEE))) {
            g_autoptr(GdRun) probe = gd_probe_new(&context, call);
            gd_call_set(call, input->id, any_value(battle, probe, input, wild));
        }
    }
    call->force = wild && !one_in(battle, 4);
    call->overrule = wild && one_in(battle, 2);
    call->ask_dice = one_in(battle, 25);
    if (procedure->measures && one_in(battle, 15))
        gd_call_bend(call,
                     (GdBend){1 + below(battle, 2), below(battle, 5) - 2, below(battle, 3) - 1});
    return call;
}

/* The GM's own changes, whose consequences the rules must draw. */
static GdCall *any_correction(Battle *battle)
{
    static const char *const changes[] = {
        "edna=2",        "edna=3",         "edna=9",   "figures=0",   "figures=1", "figures=4",
        "ammo=0",        "ammo=1",         "ammo=2",   "melee=no",    "melee=yes", "cover=yes",
        "suppressed=no", "suppressed=yes", "led=no",   "mounted=yes", "horse=yes", "out=yes",
        "out=no",        "acted=no",       "dropped=7"};
    static const char *const tools[] = {"split unit=%s figures=1", "hold-back unit=%s arrives=4",
                                        "duplicate unit=%s",       "change-sides unit=%s to=us",
                                        "merge unit=%s into=a1",   "hide unit=%s"};
    const char *id = any_unit(battle)->id;
    g_autoptr(GString) line = g_string_new(NULL);
    if (one_in(battle, 6)) {
        g_string_assign(line, tools[below(battle, G_N_ELEMENTS(tools))]);
        g_string_replace(line, "%s", id, 1);
    } else {
        g_string_printf(line, "set unit=%s,%s %s", id, any_unit(battle)->id,
                        changes[below(battle, G_N_ELEMENTS(changes))]);
    }
    return gd_call_parse(line->str, NULL);
}

static const char *const *any_options(Battle *battle, const char **options)
{
    static const char *const settings[] = {"scale=15mm",          "endless-fury=yes",
                                           "commander-loses=yes", "commander-near=yes",
                                           "failure-costs=yes",   "always-two-dice=yes"};
    static const char *const doubles[] = {"doubles=standard", "doubles=literal", "doubles=strict"};
    int count = 0;
    options[count++] = doubles[battle->seed % G_N_ELEMENTS(doubles)];
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
        if (one_in(battle, 3))
            options[count++] = settings[i];
    options[count] = NULL;
    return options;
}

static GdGame *start(const Battle *battle, const GdNode *scenario, const char *const *options)
{
    g_autoptr(GError) error = NULL;
    const char *overlays[] = {battle->seed % 4 ? NULL : test_path("numbers.xml"), NULL};
    GdSetup setup = {.document = scenario,
                     .options = options,
                     .overlays = overlays,
                     .seeded = TRUE,
                     .seed = battle->seed};
    GdGame *game = gd_game_create(NULL, &setup, &error);
    g_assert_no_error(error);
    return game;
}

/* Most battles end with his fall. One in five spares him, and is fought to the last stand. */
static gboolean harms_gibbon(const GdCall *call, gboolean corrects)
{
    const char *victims = gd_call_get(call, corrects ? "unit" : "target");
    return victims && strstr(victims, "gibbon");
}

static void fight(guint64 seed, const GdNode *in_c, const GdNode *pack)
{
    Battle battle = {.random = {~seed}, .seed = seed, .line = g_strdup("the start")};
    const char *options[8];
    battle.in_c = start(&battle, in_c, any_options(&battle, options));
    battle.pack = start(&battle, pack, options);
    g_assert_true(gd_game_rules(battle.in_c)->family == &gd_family_edna);
    g_assert_true(gd_game_rules(battle.pack)->family == &gd_family_pack);
    assert_same(&battle, describe_facts(battle.in_c), describe_facts(battle.pack));
    assert_same(&battle, describe_sheet(battle.in_c), describe_sheet(battle.pack));

    for (int done = 0; !gd_state_is_over(gd_game_state(battle.in_c)); done++) {
        g_assert_cmpint(done, <, MOST_ACTIONS);
        gboolean corrects = one_in(&battle, 25);
        g_autoptr(GdCall) call = corrects ? any_correction(&battle) : any_action(&battle);
        if (seed % 5 == 0 && harms_gibbon(call, corrects))
            continue;
        g_free(battle.line);
        battle.line = gd_call_to_line(call);
        if (!corrects && one_in(&battle, 10))
            assert_same(&battle, describe_form(battle.in_c, call),
                        describe_form(battle.pack, call));
        if (!corrects && one_in(&battle, 60) && !is_ill_formed(&battle, call))
            assert_same(&battle, describe_odds(battle.in_c, call),
                        describe_odds(battle.pack, call));
        play(&battle, call);
        if (one_in(&battle, LOOK_EVERY))
            look(&battle);
    }
    look(&battle);
    assert_same(&battle, describe_facts(battle.in_c), describe_facts(battle.pack));
    gd_game_free(battle.in_c);
    gd_game_free(battle.pack);
    g_free(battle.line);
}

static int number_from(const char *variable, int usual)
{
    gd_parse_int(g_getenv(variable), &usual);
    return usual;
}

static void test_same_battles(void)
{
    test_write("numbers.xml",
               "<rules id='numbers'><number id='killing-double' value='4'/>"
               "<number id='band-1' value='20'/><number id='soldier-range-2' value='3'/>"
               "<number id='leader-dice' value='2'/><number id='move-dice' value='2'/>"
               "<number id='out-at' value='3'/><number id='mounted-draws' value='2'/>"
               "<number id='suppression' value='2'/><number id='strip-at' value='6'/></rules>");
    g_autoptr(GdNode) pack = gd_catalog_load_scenario("big-hole", NULL);
    g_autoptr(GdNode) in_c = gd_node_copy(pack);
    g_ptr_array_remove(in_c->children, gd_node_child(in_c, "rules", NULL));
    gd_node_insert(in_c, 0, gd_xml_load(test_source("tests/edna/in-c/edna.xml"), "rules", NULL));

    int first = number_from("GUIDON_FIRST_BATTLE", 2);
    int battles = number_from("GUIDON_BATTLES", USUAL_BATTLES);
    for (int seed = first; seed < first + battles; seed++)
        fight(seed, in_c, pack);
    g_test_message("%d battles: %d actions, %d that were stopped, %d looks at the whole game",
                   battles, counted.actions, counted.stops, counted.looks);
    g_assert_cmpint(counted.actions, >, battles);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    gd_family_admit(&gd_family_edna);
    test_add("/edna/pack-plays-as-c", test_same_battles);
    return g_test_run();
}
