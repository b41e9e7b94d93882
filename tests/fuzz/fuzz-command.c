/* What a phone posts: the body of one command, which is then checked as a player's. */
#include "fuzz.h"
#include "page.h"
#include "phone-language.h"
#include "players.h"

/* It must come back from the phone book as it went in, or a request could gain a power there. */
static void check_stored(const GdCall *call)
{
    g_autofree char *line = gd_call_to_line(call);
    g_autoptr(GdCall) stored = gd_call_parse(line, NULL);
    g_assert_nonnull(stored);
    g_autofree char *again = gd_call_to_line(stored);
    g_assert_cmpstr(again, ==, line);
    g_assert_false(stored->force || stored->overrule || stored->waived || stored->bends->len);
}

static void attempt(GdGame *game, const char *player, const GdCall *call)
{
    g_autoptr(GdView) view = gd_player_view(game, player);
    gd_outcome_free(gd_player_try(game, player, call));
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_page_form(json, view, call);
    g_autofree char *objection = NULL;
    g_autoptr(GdCall) vetted = gd_player_vet(view, call, &objection);
    g_assert_true(!vetted != !objection);
    if (!vetted)
        return;
    const GdThing *unit = gd_state_find(view->state, gd_call_get(vetted, "unit"));
    g_assert_true(gd_thing_player(unit) == view->viewer);
    check_stored(vetted);
    g_free(gd_request_describe(view, &(GdRequest){.call = vetted}));
}

static gboolean run(const uint8_t *data, size_t size)
{
    g_autofree char *header = g_strndup((const char *)data, size);
    gd_language_choose(header);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdPhoneCommand) command = gd_phone_command_parse((const char *)data, size, &error);
    g_assert_true(command || g_utf8_validate(error->message, -1, NULL));
    if (!command || !command->call)
        return FALSE;
    guint pick = command->id ? (guint8)*command->id : 0;
    GdGame *game = pick == 'f' ? fuzz_furnished_game() : fuzz_standing_game(pick);
    const GPtrArray *players = gd_state_all(gd_game_state(game), GD_KIND_PLAYER);
    if (players->len > 0)
        attempt(game, ((GdThing *)players->pdata[size % players->len])->id, command->call);
    return TRUE;
}

static void seed(GPtrArray *seeds)
{
    static const char *const bodies[] = {
        "\"order\", \"inputs\": {\"unit\": \"union\", \"order\": \"hold\"}",
        "\"move\", \"inputs\": {\"unit\": \"union\", \"on-foot\": false}, \"dice\": \"1 2 3 4\"",
        "\"fire\", \"inputs\": {\"unit\": 2, \"target\": 17, \"range\": 1.5}, \"dice\": \"7 hits\"",
    };
    for (const char *pick = "fghijklmnopqrst"; *pick; pick++)
        for (guint i = 0; i < G_N_ELEMENTS(bodies); i++)
            fuzz_seed_text(seeds, "{\"id\": \"%c\", \"at\": \"1.0.move\", \"procedure\": %s}",
                           *pick, bodies[i]);
    fuzz_seed_text(seeds, "fr-CH, fr;q=0.9, de;q=0.7, *;q=0.5");
}

const FuzzTarget fuzz_command = {"command", run, seed};
