#include "tour.h"

#include "any-call.h"
#include "army.h"
#include "autoplay.h"
#include "disk.h"
#include "files.h"
#include "import.h"
#include "support.h"

#define QUICK_STRIDE 7 /* a commit has ten operations or more */
#define MOST_ROUNDS 300
#define GUESSES 12

typedef struct {
    GdGame *game, *twin;
    TourTrial trial;
    GHashTable *reached;
    int actions, trials;
} Tour;

/* What chance would not soon bring about. */
static const struct {
    const char *scenario, *line;
} preparations[] = {
    {"big-hole", "set unit=a1 dead=3"},
    {"little-wars", "options variety=rear"},
    {"rio-grande", "set unit=potts status=wounded"},
    {"rio-grande", "wounded figure=potts fate=carried"},
};

GdOutcome *tour_act(GdGame *game, const GdCall *call)
{
    if (g_str_equal(call->procedure, "undo"))
        return gd_game_undo(game);
    if (g_str_equal(call->procedure, "redo"))
        return gd_game_redo(game);
    if (g_str_equal(call->procedure, "reroll"))
        return gd_game_reroll(game);
    if (g_str_equal(call->procedure, "import"))
        return gd_import_text(game, "Name,Type,Figures,Thirst\nMules,soldiers,4,2\n", "us");
    if (!g_str_equal(call->procedure, "use-army"))
        return gd_game_do(game, call);
    g_autoptr(GdNode) army =
        gd_army_write(gd_game_rules(game), gd_game_state(game), test_thing(game, "company-k"));
    return gd_army_use(game, army, "us");
}

static char *describe(gint64 revision, const GdWaiting *waiting, const GdState *state)
{
    g_autofree char *line = waiting ? gd_call_to_line(waiting->call) : g_strdup("");
    g_autofree char *dump = gd_state_dump(state);
    GString *words = g_string_new(NULL);
    g_string_printf(words, "%" G_GINT64_FORMAT "\n%s\n", revision, line);
    /* An action that is taken back has used up positions, of which only the order matters. */
    const char *rest = dump;
    for (const char *at; (at = strstr(rest, " position=")); rest = strchr(at, '\n'))
        g_string_append_len(words, rest, at - rest);
    g_string_append(words, rest);
    for (int kind = GD_KIND_GAME; kind < GD_N_KINDS; kind++)
        GD_EACH (GdThing, thing, gd_state_all(state, kind))
            g_string_append(g_string_append_c(words, ' '), thing->id);
    return g_string_free(words, FALSE);
}

char *tour_describe(GdGame *game)
{
    return describe(gd_game_revision(game), gd_game_newest_waiting(game), gd_game_state(game));
}

char *tour_describe_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdStore) store = gd_store_open(path, &error);
    g_assert_no_error(error);
    gd_store_verify(store, &error);
    g_assert_no_error(error);
    gd_store_begin(store, FALSE);
    g_autoptr(GdState) state = gd_store_load(store);
    g_autoptr(GPtrArray) waiting = gd_store_waiting(store);
    char *words =
        describe(gd_store_revision(store), waiting->len ? waiting->pdata[0] : NULL, state);
    g_assert_true(gd_store_end(store, FALSE, NULL));
    return words;
}

static void act_undisturbed(GdGame *game, const GdCall *call)
{
    g_autoptr(GdOutcome) outcome = tour_act(game, call);
    if (outcome->verdict != (call->ask_dice ? GD_NEEDS : GD_DONE))
        g_error("“%s” was not done: %s", gd_call_to_line(call), gd_text_render(outcome->message));
}

void tour_take_in(const TourStop *stop)
{
    g_assert_true(gd_game_refresh(stop->game, NULL) != stop->call->ask_dice);
    /* An action that only waits makes no entry, and is met when it is taken up again. */
    if (stop->call->ask_dice)
        act_undisturbed(stop->game, stop->call);
}

static gboolean stands_at(GdGame *game, const char *description)
{
    g_autofree char *now = tour_describe(game);
    return g_str_equal(now, description);
}

static void visit(Tour *tour, const GdCall *call)
{
    g_autofree char *before = tour_describe(tour->game);
    act_undisturbed(tour->twin, call);
    g_autofree char *after = tour_describe(tour->twin);
    TourStop stop = {tour->game, call, before, after};
    int stride = disk_is_thorough() ? 1 : QUICK_STRIDE;
    int first = tour->actions++ % stride, operations = first;
    for (; stands_at(tour->game, before); operations += stride, tour->trials++)
        tour->trial(&stop, operations);
    g_assert_true(stands_at(tour->game, after));
    /* The last trial is the one that let it through. */
    if (operations - stride > first)
        g_hash_table_add(tour->reached, g_strdup(call->procedure));
}

static void visit_line(Tour *tour, const char *line)
{
    g_autoptr(GdCall) call = test_tour_call(tour->twin, line);
    visit(tour, call);
}

static gboolean is_tool(const GdRules *rules, const GdProcedure *procedure)
{
    GD_EACH (GdGmTool, tool, rules->tools)
        for (const GdProcedure *own = tool->procedures; own->id; own++)
            if (own->run == procedure->run)
                return TRUE;
    return FALSE;
}

/* The ids of the tools, or of the rules' own procedures, that no fault has yet stopped. */
static GStrv unreached(const Tour *tour, gboolean tools)
{
    const GdRules *rules = gd_game_rules(tour->twin);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    GD_EACH (GdProcedure, procedure, rules->procedures)
        if (is_tool(rules, procedure) == tools &&
            !g_hash_table_contains(tour->reached, procedure->id))
            g_strv_builder_add(ids, procedure->id);
    return g_strv_builder_end(ids);
}

static void start(Tour *tour, const char *scenario)
{
    g_clear_pointer(&tour->game, gd_game_free);
    g_clear_pointer(&tour->twin, gd_game_free);
    tour->game = test_game(scenario, NULL);
    tour->twin = gd_game_create(NULL, &(GdSetup){scenario, .seeded = TRUE, .seed = 1}, NULL);
    if (!tour->reached)
        tour->reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void assert_reopens(const Tour *tour)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(tour->game), &error);
    g_assert_true(reopened && gd_game_verify(reopened, &error));
    g_autofree char *expected = tour_describe(tour->twin);
    g_assert_true(stands_at(reopened, expected));
}

static void finish(Tour *tour, gboolean tools)
{
    assert_reopens(tour);
    g_auto(GStrv) missed = unreached(tour, tools);
    g_autofree char *never_reached = g_strjoinv(" ", missed);
    g_assert_cmpstr(never_reached, ==, "");
    g_test_message("%u procedures, %d trials", g_hash_table_size(tour->reached), tour->trials);
    gd_game_free(tour->game);
    gd_game_free(tour->twin);
    g_hash_table_unref(tour->reached);
}

typedef struct {
    TourTrial trial;
    const char *scenario;
} Plan;

static void test_tools(gconstpointer data)
{
    Tour tour = {.trial = ((const Plan *)data)->trial};
    g_auto(GStrv) lines = test_tour_lines();
    start(&tour, "big-hole");
    for (char **line = lines; *line; line++)
        visit_line(&tour, *line);
    assert_reopens(&tour);

    /* Big Hole has no weapons, and its phases are fixed. */
    start(&tour, "hedgerow-platoon");
    visit_line(&tour, "add-weapon name=Carbine like=FIRST");
    assert_reopens(&tour);
    start(&tour, "any-rules");
    visit_line(&tour, "phases names=Move,Shoot");
    finish(&tour, TRUE);
}

static void visit_if_possible(Tour *tour, const char *id, GdRandom *random)
{
    const GdProcedure *procedure = gd_rules_procedure(gd_game_rules(tour->twin), id);
    for (int i = 0; procedure && i < GUESSES; i++) {
        g_autoptr(GdCall) call = test_any_call(tour->twin, procedure, random);
        g_autoptr(GdOutcome) outcome = gd_game_try(tour->twin, call);
        if (outcome->verdict == GD_DONE) {
            visit(tour, call);
            return;
        }
    }
}

static void test_shipped_game(gconstpointer data)
{
    const Plan *plan = data;
    Tour tour = {.trial = plan->trial};
    start(&tour, plan->scenario);
    for (guint i = 0; i < G_N_ELEMENTS(preparations); i++)
        if (g_str_equal(preparations[i].scenario, plan->scenario))
            visit_line(&tour, preparations[i].line);

    GdRandom random = {1};
    for (int round = 0; round < MOST_ROUNDS; round++) {
        g_auto(GStrv) ids = unreached(&tour, FALSE);
        if (!*ids)
            break;
        for (char **id = ids; *id; id++)
            visit_if_possible(&tour, *id, &random);
        GdRandom same = random;
        gd_autoplay_step(tour.game, &random, NULL);
        gd_autoplay_step(tour.twin, &same, NULL);
    }
    finish(&tour, FALSE);
}

static void add(const char *prefix, const char *name, Plan plan, GTestDataFunc test)
{
    g_autofree char *path = g_strconcat(prefix, "/", name, NULL);
    test_add_with(path, g_memdup2(&plan, sizeof plan), test);
}

void tour_add_tests(const char *prefix, TourTrial trial)
{
    add(prefix, "tools", (Plan){trial}, test_tools);
    g_auto(GStrv) paths = gd_shipped_files("scenarios");
    for (char **path = paths; *path; path++) {
        *strrchr(*path, '.') = '\0';
        const char *id = g_intern_string(strrchr(*path, '/') + 1);
        add(prefix, id, (Plan){trial, id}, test_shipped_game);
    }
}
