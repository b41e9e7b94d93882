/* `odds`, and `type`, which takes the window's typed commands. */
#include "command.h"
#include "odds.h"
#include "typed.h"

#define BAR_WIDTH 40

static gboolean force, overrule, explain;
static char *viewer;
static char **answers;

static int fail_with(const char *message)
{
    g_autoptr(GError) error = NULL;

    gd_fail(&error, "%s", message);
    return gd_cli_fail(error);
}

static void add_chance(JsonBuilder *json, const char *name, double chance)
{
    json_builder_set_member_name(json, name);
    json_builder_add_double_value(json, chance);
}

static void print_odds_json(const GPtrArray *spreads)
{
    g_autoptr(JsonBuilder) json = gd_json_new();
    const GdSpread *sampled = NULL;
    double bound = 0;

    GD_EACH (const GdSpread, spread, spreads) {
        sampled = spread->samples ? spread : sampled;
        bound = MAX(bound, spread->bound);
    }
    gd_json_bool(json, "exact", !sampled);
    if (bound > 0)
        add_chance(json, "bound", bound);
    gd_json_begin_object(json, "measures");
    GD_EACH (const GdSpread, spread, spreads) {
        gd_json_begin_object(json, spread->id);
        for (guint i = 0; i < spread->chances->len; i++) {
            const GdValueChance *share = &g_array_index(spread->chances, GdValueChance, i);
            g_autofree char *value = gd_value_to_string(share->value);

            add_chance(json, value, share->chance);
        }
        json_builder_end_object(json);
    }
    json_builder_end_object(json);
    if (sampled) {
        gd_json_int(json, "samples", sampled->samples);
        add_chance(json, "margin", sampled->margin);
        gd_json_begin_array(json, "sampled");
        GD_EACH (const GdSpread, spread, spreads)
            if (spread->samples)
                json_builder_add_string_value(json, spread->id);
        json_builder_end_array(json);
    }
    gd_cli_print_json(json);
}

static void print_spread(const GdSpread *spread, const GdRules *rules)
{
    g_autofree char *margin = gd_spread_describe_margin(spread);
    double mean;

    gd_cli_print("%s (%s)\n", gd_label(spread->label), margin);
    for (guint i = 0; i < spread->shown->len; i++) {
        const GdValueChance *share = &g_array_index(spread->shown, GdValueChance, i);
        g_autofree char *label = gd_value_chance_label(share, rules);
        g_autofree char *chance = gd_chance_format(share->chance);
        g_autofree char *bar = g_strnfill((gsize)(share->chance * BAR_WIDTH + 0.5), '#');
        int padding = MAX(0, 14 - (int)g_utf8_strlen(label, -1));

        gd_cli_print("  %s%*s %7s%s%s\n", label, padding, "", chance, *bar ? " " : "", bar);
    }
    if (gd_spread_mean(spread, &mean)) {
        g_autofree char *average = g_strdup_printf(_("Average %.1f"), mean);

        gd_cli_print("  %s\n", average);
    }
}

static int print_odds(const GdView *view, const GdCall *call)
{
    g_autoptr(GdOdds) odds = gd_odds_new(view, call, GD_ODDS_THOROUGH);

    gd_odds_finish(odds);
    if (gd_odds_refusal(odds))
        return gd_cli_report(gd_odds_refusal(odds));

    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);
    if (gd_cli_wants_json()) {
        print_odds_json(spreads);
        return GD_EXIT_DONE;
    }
    GD_EACH (const GdSpread, spread, spreads)
        print_spread(spread, view->rules);
    if (spreads->len == 0)
        gd_cli_print("%s\n", gd_odds_has_chance(odds)
                                 ? _("This action has no outcome to give the odds of.")
                                 : _("This action leaves nothing to chance."));
    return GD_EXIT_DONE;
}

static void apply_options(GdCall *call)
{
    call->force |= force;
    call->overrule |= overrule;
    for (char **answer = answers; answer && *answer; answer++)
        gd_call_add_answer(call, *answer);
}

static int run_odds(char **arguments)
{
    g_autoptr(GdCall) call = gd_cli_call(arguments[1], arguments + 2);

    if (!call)
        return GD_EXIT_USAGE;
    apply_options(call);

    g_autoptr(GdView) view = gd_cli_view(arguments[0], viewer);
    if (!view)
        return GD_EXIT_FAILED;
    return print_odds(view, call);
}

static int point_at_problem(const GdTyped *typed, const char *line)
{
    g_autofree char *clean = gd_text_clean(line);
    g_autofree char *marks = g_strnfill(MAX(1, typed->wrong.end - typed->wrong.start), '^');
    g_autofree char *message =
        g_strdup_printf("%s\n  %s\n  %*s%s", typed->problem, clean, typed->wrong.start, "", marks);

    return fail_with(strlen(line) > GD_TYPED_MAX_BYTES ? typed->problem : message);
}

static int print_understood(const GdTyped *typed)
{
    g_autofree char *call = typed->call ? gd_call_to_line(typed->call) : NULL;

    if (!gd_cli_wants_json()) {
        gd_cli_print("%s\n", typed->understood);
        return GD_EXIT_DONE;
    }

    g_autoptr(JsonBuilder) json = gd_json_new();
    gd_json_string(json, "understood", typed->understood);
    gd_json_string(json, "call", call);
    gd_cli_print_json(json);
    return GD_EXIT_DONE;
}

static GdOutcome *do_typed(GdSession *session, const GdTyped *typed)
{
    switch (typed->kind) {
    case GD_TYPED_UNDO:
        return gd_session_undo(session, GD_ACTOR_COMMAND_LINE);
    case GD_TYPED_REDO:
        return gd_session_redo(session, GD_ACTOR_COMMAND_LINE);
    case GD_TYPED_REROLL:
        return gd_session_reroll(session, GD_ACTOR_COMMAND_LINE);
    default:
        return gd_session_submit(session, GD_ACTOR_COMMAND_LINE, typed->call);
    }
}

static int run_type(char **arguments)
{
    g_autofree char *line = g_strjoinv(" ", arguments + 1);
    GdSession *session = gd_cli_open_for(arguments[0], explain);
    if (!session)
        return GD_EXIT_FAILED;

    g_autoptr(GdView) view = gd_session_snapshot(session, NULL, NULL);
    g_autoptr(GdTyped) typed = gd_typed_parse(view, line);
    if (typed->problem)
        return point_at_problem(typed, line);
    if (typed->kind == GD_TYPED_NOTHING)
        return gd_cli_usage("%s", _("The line is empty."));
    if (typed->call) {
        gd_cli_add_call_options(typed->call);
        apply_options(typed->call);
    }
    if (explain)
        return print_understood(typed);
    return gd_cli_conclude(do_typed(session, typed));
}

#define WAIVERS                                                                                    \
    {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Waive the order of play")},                     \
    {                                                                                              \
        "overrule", 0, 0, G_OPTION_ARG_NONE, &overrule, N_("Waive every warning")                  \
    }

static const GOptionEntry odds_options[] = {
    WAIVERS,
    {"as", 0, 0, G_OPTION_ARG_STRING, &viewer, N_("Use only what a side or a player knows"),
     N_("VIEWER")},
    {NULL},
};

static const GOptionEntry type_options[] = {
    WAIVERS,
    {"answer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &answers, N_("Answer the next question"),
     N_("TEXT")},
    {"explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_("Say what the line means, and do nothing")},
    {NULL},
};

const GdCommand gd_odds_commands[] = {
    {"odds", "FILE PROCEDURE [NAME=VALUE]...", N_("Show the odds of an action, changing nothing"),
     2, -1, odds_options, run_odds, .takes_bends = TRUE},
    {"type", "FILE LINE...", N_("Do a typed command, such as “f 2 17 60”"), 2, -1, type_options,
     run_type, .takes_bends = TRUE},
    {NULL},
};
