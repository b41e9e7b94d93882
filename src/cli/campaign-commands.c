/* The commands for campaigns, corrections and the past. */
#include "campaign-blocks.h"
#include "command.h"
#include "output.h"

static char *scenario, *units, *title, *date, *viewer, *copy_path;
static char **options, **overlays;
static gboolean no_newcomers, preview;
static int battle_number, turn_number = GD_ANY_TURN;

#define VIEWER_OPTION                                                                              \
    {                                                                                              \
        "as", 0, 0, G_OPTION_ARG_STRING, &viewer,                                                  \
            N_("Show only what this side or player may know"), N_("VIEWER")                        \
    }

static const GOptionEntry battle_options[] = {
    {"scenario", 0, 0, G_OPTION_ARG_FILENAME, &scenario, N_("The scenario"), N_("ID|PATH")},
    {"with", 0, 0, G_OPTION_ARG_STRING, &units, N_("The units, commands or sides that take part"),
     "A,B"},
    {"no-newcomers", 0, 0, G_OPTION_ARG_NONE, &no_newcomers,
     N_("Leave out the scenario’s new units"), NULL},
    {"title", 0, 0, G_OPTION_ARG_STRING, &title, N_("The battle’s title"), N_("TEXT")},
    {"date", 0, 0, G_OPTION_ARG_STRING, &date, N_("The battle’s date"), N_("TEXT")},
    {"option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options, N_("Set one of the rules’ options"),
     N_("NAME=VALUE")},
    {"overlay", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &overlays, N_("Lay a house rule over the rules"),
     N_("ID|PATH")},
    {NULL},
};

static const GOptionEntry viewer_options[] = {VIEWER_OPTION, {NULL}};

static const GOptionEntry past_options[] = {
    {"battle", 0, 0, G_OPTION_ARG_INT, &battle_number, N_("The battle; by default the newest"),
     "N"},
    {"turn", 0, 0, G_OPTION_ARG_INT, &turn_number, N_("The turn; by default the battle’s last"),
     "N"},
    {"save-copy", 0, 0, G_OPTION_ARG_FILENAME, &copy_path,
     N_("Save a new game that goes on from there"), N_("FILE")},
    VIEWER_OPTION,
    {NULL},
};

static const GOptionEntry correction_options[] = {
    {"preview", 0, 0, G_OPTION_ARG_NONE, &preview, N_("Show what would change, and change nothing"),
     NULL},
    {NULL},
};

static void set_joined(GdCall *call, const char *input, const char *separator, char **words)
{
    g_autofree char *joined = words ? g_strjoinv(separator, words) : NULL;
    gd_call_set(call, input, joined);
}

static int run_battle(char **arguments)
{
    if (!scenario)
        return gd_cli_usage(_("Give --scenario."));
    g_autoptr(GdCall) call = gd_cli_call(GD_BUILT_IN "battle", arguments + 1);
    if (!call)
        return GD_EXIT_USAGE;
    const char *inputs[][2] = {
        {"scenario", scenario},
        {"units", units},
        {"title", title},
        {"date", date},
        {"newcomers", no_newcomers ? "no" : NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
        if (inputs[i][1])
            gd_call_set(call, inputs[i][0], inputs[i][1]);
    }
    if (options)
        set_joined(call, "options", " ", options);
    if (overlays)
        set_joined(call, "overlays", ",", overlays);
    GdSession *session = gd_cli_open(arguments[0]);
    if (!session)
        return GD_EXIT_FAILED;
    return gd_cli_conclude(gd_campaign_next_battle(gd_session_game(session), call));
}

static void json_losses(JsonBuilder *json, const char *name, const gint64 losses[GD_N_LOSSES])
{
    gd_json_begin_object(json, name);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        gd_json_int(json, gd_loss_kinds[loss].id, losses[loss]);
    json_builder_end_object(json);
}

static void json_identity(JsonBuilder *json, const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    const GdThing *home = gd_thing_home(thing), *side = gd_thing_side(home);
    gd_json_string(json, "id", thing->id);
    gd_json_value(json, "number", gd_get(thing, FACT_NUMBER));
    gd_json_string(json, "name", name);
    gd_json_string(json, "side", side ? side->id : NULL);
    gd_json_string(json, "unit", home && home != thing ? home->id : NULL);
    gd_json_string(json, "place", gd_get_text(thing, FACT_PLACE));
}

static void json_standing(JsonBuilder *json, const GdCampaign *campaign, const GdThing *thing)
{
    const GdArmy *army = gd_army_of(campaign->armies, thing);
    json_identity(json, thing);
    if (thing->kind == GD_KIND_SIDE)
        gd_json_int(json, "points", gd_side_points(thing));
    else
        gd_json_int(json, "experience", gd_thing_experience(thing));
    if (gd_thing_is_named_figure(thing)) {
        gd_json_string(json, "status", gd_figure_status(thing));
        return;
    }
    gd_json_int(json, "start", army->start);
    gd_json_int(json, "replacements", army->replacements);
    gd_json_int(json, "present", army->present);
    gd_json_int(json, "resting", army->resting);
    gd_json_int(json, "discharged", army->discharged);
    json_losses(json, "losses", army->losses);
}

static void json_heading(JsonBuilder *json, const GdBattle *battle)
{
    gd_json_int(json, "battle", battle->number);
    gd_json_text(json, "title", battle->title);
    gd_json_text(json, "date", battle->date && *battle->date ? battle->date : NULL);
    gd_json_int(json, "turns", battle->turns);
    gd_json_bool(json, "over", battle->over);
    gd_json_string(json, "winner", battle->winner && *battle->winner ? battle->winner : NULL);
    gd_json_text(json, "verdict", battle->verdict);
}

static void json_tally(JsonBuilder *json, const GdTally *tally)
{
    gd_json_int(json, "fielded", tally->fielded);
    json_losses(json, "fallen", tally->fallen);
    json_losses(json, "lost", tally->lost);
}

static void json_deeds(JsonBuilder *json, const char *name, const GPtrArray *deeds, GdDeedKind kind)
{
    gd_json_begin_array(json, name);
    GD_EACH (GdDeed, deed, deeds) {
        if (deed->kind != kind)
            continue;
        json_builder_begin_object(json);
        gd_json_int(json, "battle", deed->battle);
        gd_json_text(json, "text", deed->text);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void json_battles(JsonBuilder *json, const GdCampaign *campaign)
{
    gd_json_begin_array(json, "battles");
    GD_EACH (GdBattle, battle, campaign->chronicle->battles) {
        json_builder_begin_object(json);
        json_heading(json, battle);
        gd_json_begin_object(json, "sides");
        GD_EACH (GdThing, side, gd_state_all(campaign->view->state, GD_KIND_SIDE)) {
            gd_json_begin_object(json, side->id);
            json_tally(json, gd_battle_tally(battle, side));
            json_builder_end_object(json);
        }
        json_builder_end_object(json);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void json_standings(JsonBuilder *json, const GdCampaign *campaign, const char *name,
                           GdKind kind)
{
    gd_json_begin_array(json, name);
    GD_EACH (GdThing, thing, gd_state_all(campaign->view->state, kind)) {
        if (kind == GD_KIND_UNIT && gd_thing_home(thing) != thing)
            continue;
        json_builder_begin_object(json);
        json_standing(json, campaign, thing);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void json_campaign(JsonBuilder *json, const GdCampaign *campaign)
{
    g_autofree char *name = gd_campaign_title(campaign->view->state);
    gd_json_string(json, "title", name);
    gd_json_bool(json, "between", gd_campaign_is_between(campaign->view->state));
    json_standings(json, campaign, "sides", GD_KIND_SIDE);
    json_battles(json, campaign);
    json_deeds(json, "journal", campaign->chronicle->journal, GD_DEED_JOURNAL);
    json_standings(json, campaign, "units", GD_KIND_UNIT);
}

static void json_record(JsonBuilder *json, const GdCampaign *campaign, const GdThing *thing)
{
    json_builder_begin_object(json);
    json_standing(json, campaign, thing);
    gd_json_begin_array(json, "battles");
    GD_EACH (GdBattle, battle, campaign->chronicle->battles) {
        if (gd_battle_tally(battle, thing)->fielded == 0)
            continue;
        json_builder_begin_object(json);
        json_heading(json, battle);
        json_tally(json, gd_battle_tally(battle, thing));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    json_deeds(json, "honours", gd_chronicle_deeds(campaign->chronicle, thing), GD_DEED_HONOUR);
    json_deeds(json, "events", gd_chronicle_deeds(campaign->chronicle, thing), GD_DEED_EVENT);
    json_builder_end_object(json);
}

static void json_records(JsonBuilder *json, const GdCampaign *campaign, const GdThing *within)
{
    g_autoptr(GPtrArray) subjects = gd_service_subjects(within);
    gd_json_begin_array(json, "records");
    if (within->kind == GD_KIND_SIDE)
        json_record(json, campaign, within);
    GD_EACH (GdThing, thing, subjects)
        json_record(json, campaign, thing);
    json_builder_end_array(json);
}

static void print_section(const GdSection *section)
{
    g_autofree char *plain = gd_section_to_plain(section);
    gd_cli_print("%s", plain);
}

/* The summary, or with `within` the service records. */
static void print_campaign(const GdCampaign *campaign, const GdThing *within)
{
    if (gd_cli_wants_json()) {
        g_autoptr(JsonBuilder) json = gd_json_new();
        if (within)
            json_records(json, campaign, within);
        else
            json_campaign(json, campaign);
        gd_cli_print_json(json);
        return;
    }
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    if (within)
        gd_write_services(section, campaign, within);
    else
        gd_write_campaign(section, campaign);
    print_section(section);
}

static int report(const char *path, gboolean service, const char *who)
{
    g_autoptr(GdView) view = gd_cli_view(path, viewer);
    if (!view)
        return GD_EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdCampaign) campaign = gd_campaign_read(view, &error);
    if (!campaign)
        return gd_cli_fail(error);
    const GdThing *within =
        who ? gd_service_resolve(view->state, who, &error) : gd_state_game(view->state);
    if (!within)
        return gd_cli_fail(error);
    print_campaign(campaign, service ? within : NULL);
    return GD_EXIT_DONE;
}

static int run_campaign(char **arguments)
{
    return report(arguments[0], FALSE, NULL);
}

static int run_service(char **arguments)
{
    return report(arguments[0], TRUE, arguments[1]);
}

static void print_rosters(const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    gd_section_printf(section, GD_STYLE_LEAD, _("Battle %d, end of turn %d"),
                      gd_get_int(game, FACT_BATTLE), gd_get_int(game, FACT_TURN));
    gd_write_rosters(section, view);
    print_section(section);
}

static int run_rosters(char **arguments)
{
    if (copy_path && viewer)
        return gd_cli_usage(_("A copy holds every secret, so --save-copy does not go with --as."));
    GdGame *game = gd_cli_read(arguments[0]);
    if (!game)
        return GD_EXIT_FAILED;
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) past = gd_game_at_turn(game, battle_number, turn_number, &error);
    g_autoptr(GdView) view = past ? gd_view_new(past, viewer, &error) : NULL;
    if (!view || (copy_path && !gd_game_save_copy(past, copy_path, &error)))
        return gd_cli_fail(error);
    if (gd_cli_wants_json())
        gd_cli_show(view);
    else
        print_rosters(view);
    return GD_EXIT_DONE;
}

static void json_later(JsonBuilder *json, const GPtrArray *later)
{
    gd_json_begin_array(json, "later");
    GD_EACH (GdEntry, entry, later) {
        json_builder_begin_object(json);
        gd_json_int(json, "entry", entry->id);
        gd_json_int(json, "battle", entry->battle);
        gd_json_int(json, "turn", entry->turn);
        gd_json_text(json, "text", gd_entry_headline(entry));
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static int print_correction(GdGame *game, const GdOutcome *outcome)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) later = gd_correction_later(game, outcome->amends, &error);
    if (!later)
        return gd_cli_fail(error);
    if (later->len > 0 && ((GdEntry *)later->pdata[later->len - 1])->id == outcome->entry)
        g_ptr_array_set_size(later, (int)later->len - 1);
    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_int(json, "corrects", outcome->amends);
    gd_json_bool(json, "applied", !preview);
    gd_json_trace(json, outcome->trace);
    json_later(json, later);
    gd_cli_print_json(json);
    return GD_EXIT_DONE;
}

/* The dice options are the amended entry's, which `amend` takes as inputs. */
static void queue_to_input(GdCall *call, GPtrArray *queue, const char *input)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    GD_EACH (char, word, queue)
        g_string_append_printf(typed, "%s%s", typed->len ? "," : "", word);
    if (typed->len > 0)
        gd_call_set(call, input, typed->str);
    g_ptr_array_set_size(queue, 0);
}

static int correct(const char *procedure, char **arguments)
{
    g_autoptr(GdCall) call = gd_cli_call(procedure, arguments + 2);
    if (!call)
        return GD_EXIT_USAGE;
    gd_call_set(call, "entry", arguments[1]);
    queue_to_input(call, call->dice, "dice");
    queue_to_input(call, call->cards, "cards");
    GdSession *session = gd_cli_open_for(arguments[0], preview);
    if (!session)
        return GD_EXIT_FAILED;
    GdGame *game = gd_session_game(session);
    g_autoptr(GdOutcome) outcome =
        preview ? gd_game_try(game, call) : gd_session_submit(session, GD_ACTOR_COMMAND_LINE, call);
    if (outcome->verdict == GD_DONE && gd_cli_wants_json())
        return print_correction(game, outcome);
    int status = gd_cli_report(outcome);
    if (status == GD_EXIT_DONE && preview)
        gd_cli_print("%s\n", _("This is a preview. Nothing has changed."));
    return status;
}

static int run_reverse(char **arguments)
{
    return correct(GD_BUILT_IN "reverse", arguments);
}

static int run_amend(char **arguments)
{
    return correct(GD_BUILT_IN "amend", arguments);
}

const GdCommand gd_campaign_commands[] = {
    {"battle", "FILE --scenario ID|PATH", N_("End this battle and start the campaign’s next"), 1,
     -1, battle_options, run_battle, TRUE},
    {"campaign", "FILE", N_("Show the standings, the battles, the journal and the armies"), 1, 1,
     viewer_options, run_campaign},
    {"service", "FILE [UNIT|FIGURE|SIDE]", N_("Show service records"), 1, 2, viewer_options,
     run_service},
    {"rosters", "FILE", N_("Show the rosters at the end of a turn, or save a copy from there"), 1,
     1, past_options, run_rosters},
    {"reverse", "FILE ENTRY", N_("Take back one earlier entry of the log"), 2, -1,
     correction_options, run_reverse, TRUE},
    {"amend", "FILE ENTRY [NAME=VALUE]...", N_("Change the inputs or dice of one earlier entry"), 2,
     -1, correction_options, run_amend, TRUE},
    {NULL},
};
