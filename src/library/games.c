#include "games.h"

#include "campaign.h"
#include "catalog.h"
#include "forces.h"
#include "gm.h"
#include "handouts.h"
#include "improvise.h"
#include "load-rules.h"
#include "setup.h"
#include "umpire-xml.h"
#include "umpire.h"

static const GdGmTool toolkit[] = {
    {gd_gm_procedures},
    {gd_call_time_procedures},
    {gd_roller_procedures},
    {gd_hiding_procedures},
    {gd_roster_procedures},
    {gd_handout_procedures},
    {gd_campaign_procedures},
    {gd_objective_procedures},
    {gd_score_procedures, .score = gd_score_of},
    {gd_clock_procedures},
    {gd_table_procedures},
    {gd_courier_procedures},
    {gd_event_procedures, gd_umpire_moved_on, gd_umpire_status, gd_umpire_improvise,
     gd_event_for_rules},
    {gd_improvise_procedures, NULL, gd_reminders_status, gd_improvise_at_random},
    {NULL},
};

GdGame *gd_game_open_to_read(const char *path, GError **error)
{
    return gd_game_load(gd_store_open(path, error), path, toolkit, error);
}

GdGame *gd_game_open(const char *path, GError **error)
{
    /* Read first, so that a file that would not open is never migrated. */
    GdGame *game = gd_game_open_to_read(path, error);
    if (!game || !gd_game_is_outdated(game))
        return game;
    gd_game_free(game);
    return gd_store_migrate(path, error) ? gd_game_open_to_read(path, error) : NULL;
}

static void set_up(GdRun *run)
{
    const GdSetup *setup = gd_run_procedure(run)->data;
    gd_setup_scenario(run, setup->document, setup->options);
    gd_setup_forces(run, setup->document);
    gd_umpire_read(run, setup->document);
    if (setup->draft) {
        gd_set_text(run, gd_run_game(run), FACT_STAGE, "draft");
    } else {
        gd_setup_begin(run);
        gd_umpire_begin(run);
    }
}

static GdState *blank_state(const GdSetup *setup)
{
    guint64 seed = setup->seeded ? setup->seed : (guint64)g_random_int() << 32 | g_random_int();
    g_autofree char *generator = g_strdup_printf("%" G_GINT64_MODIFIER "x", seed);
    GdState *state = gd_state_new();
    gd_state_put(state, "game", FACT_KIND, GD_TEXT("game"));
    gd_state_put(state, "game", FACT_GENERATOR, GD_TEXT(generator));
    return state;
}

static GdStore *first_store(const GdSetup *setup, GError **error)
{
    g_autoptr(GdRules) rules = gd_load_scenario_rules(setup->document, setup->overlays, error);
    if (!rules)
        return NULL;
    g_autoptr(GdState) state = blank_state(setup);
    g_autoptr(GdCall) call = gd_call_new("new");
    GdProcedure procedure = {.id = "new", .group = GD_GROUP_GM, .run = set_up, .data = setup};
    g_autoptr(GdOutcome) outcome = gd_engine_run(&(GdContext){rules, state, &procedure}, call);
    if (outcome->verdict != GD_DONE) {
        g_autofree char *cause = gd_text_render(outcome->message);
        gd_fail(error, "%s", cause);
        return NULL;
    }
    gd_effects_apply(outcome->effects, state);
    return gd_store_for_state(state, outcome->trace);
}

GdGame *gd_game_create(const char *path, const GdSetup *request, GError **error)
{
    g_autoptr(GdNode) loaded =
        request->document ? NULL : gd_catalog_load_scenario(request->scenario, error);
    GdSetup setup = *request;
    setup.document = loaded ? loaded : request->document;
    if (!setup.document)
        return NULL;

    /* Loaded from memory first, so that no file is made that would not open. */
    g_autoptr(GdGame) game = gd_game_load(first_store(&setup, error), NULL, toolkit, error);
    if (!game || (path && !gd_game_save_as(game, path, error)))
        return NULL;
    return g_steal_pointer(&game);
}
