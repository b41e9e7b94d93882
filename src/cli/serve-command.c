/* Serving a game to the players' phones, with no window. */
#include "command.h"
#include "players.h"
#include "server.h"
#include "system.h"

#define NOT_GIVEN G_MININT

static char *address;
static char **allowed;
static int port = NOT_GIVEN;

static void print_urls(GdServer *server, const GdState *state)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    g_autofree char *public_url = gd_server_url(server, GD_PHONES_PUBLIC);
    gd_json_string(json, "public", public_url);
    if (!gd_cli_wants_json())
        gd_cli_print("%s  %s\n", public_url, _("Everyone"));
    gd_json_begin_array(json, "players");
    GD_EACH (GdThing, player, gd_state_all(state, GD_KIND_PLAYER)) {
        g_autofree char *name = gd_thing_name(player), *url = gd_server_url(server, player->id);
        gd_json_string(json_builder_begin_object(json), "name", name);
        gd_json_string(json, "url", url);
        json_builder_end_object(json);
        if (!gd_cli_wants_json())
            gd_cli_print("%s  %s\n", url, name);
    }
    json_builder_end_array(json);
    if (gd_cli_wants_json())
        gd_cli_print_json(json);
    fflush(stdout);
}

/* Puts a player's id in place of his name. */
static gboolean check_allowed(GdGame *game, char **name, GError **error)
{
    const GdRules *rules = gd_game_rules(game);
    if (gd_player_may_ask(rules, gd_rules_procedure(rules, *name)) ||
        g_str_equal(*name, gd_rules_builtin(rules, "send")))
        return TRUE;
    const GdThing *player =
        gd_state_resolve(gd_game_state(game), GD_KIND_BIT(GD_KIND_PLAYER), *name, error);
    if (!player)
        return FALSE;
    g_free(*name);
    *name = g_strdup(player->id);
    return TRUE;
}

static void complain(GObject *source, const char *message)
{
    fprintf(stderr, "%s\n", message);
}

static gboolean stop(gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static int run_serve(char **arguments)
{
    if (port != NOT_GIVEN && (port < 0 || port > G_MAXUINT16))
        return gd_cli_usage(_("--port takes a number from 0 to 65535."));
    GdSession *session = gd_cli_open(arguments[0]);
    if (!session)
        return GD_EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    for (char **name = allowed; name && *name; name++) {
        if (!check_allowed(gd_session_game(session), name, &error))
            return gd_cli_fail(error);
    }
    g_autoptr(GdServer) server =
        gd_server_new(session, GD_ACTOR_COMMAND_LINE, address ? address : "127.0.0.1",
                      port == NOT_GIVEN ? GD_USUAL_PORT : port, &error);
    if (!server)
        return gd_cli_fail(error);
    gd_server_requests(server)->trusted = (const char *const *)allowed;

    g_signal_connect(server, "trouble", G_CALLBACK(complain), NULL);
    g_signal_connect(session, "fault", G_CALLBACK(complain), NULL);
    g_signal_connect(session, "replaced", G_CALLBACK(complain), NULL);
    g_signal_connect(session, "notice", G_CALLBACK(complain), NULL);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    gd_system_on_stop(stop, loop);
    gd_session_follow(session);
    print_urls(server, gd_game_state(gd_session_game(session)));
    g_main_loop_run(loop);
    return GD_EXIT_DONE;
}

static const GOptionEntry serve_options[] = {
    {"address", 0, 0, G_OPTION_ARG_STRING, &address,
     N_("This computer’s address on the players’ network"), N_("ADDRESS")},
    {"port", 0, 0, G_OPTION_ARG_INT, &port, N_("The port; 0 takes a free one"), "N"},
    {"allow", 0, 0, G_OPTION_ARG_STRING_ARRAY, &allowed,
     N_("Let a player, or a kind of action, through without asking"), N_("NAME")},
    {NULL},
};

const GdCommand gd_serve_commands[] = {
    {"serve", "FILE", N_("Serve the game to the players’ phones"), 1, 1, serve_options, run_serve},
    {NULL},
};
