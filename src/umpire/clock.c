#include "clock.h"

#include "edits.h"
#include "records.h"

static char *spell_time(gint64 minutes)
{
    return g_strdup_printf("%02d:%02d", (int)(minutes / 60 % 24), (int)(minutes % 60));
}

char *gd_clock_start(const GdState *state)
{
    const GdThing *game = gd_state_game(state);
    return gd_has(game, FACT_CLOCK_START) ? spell_time(gd_get_int(game, FACT_CLOCK_START)) : NULL;
}

char *gd_clock_time(const GdState *state, int turn)
{
    const GdThing *game = gd_state_game(state);
    if (!gd_has(game, FACT_CLOCK_START))
        return NULL;
    gint64 minutes = gd_get_int(game, FACT_CLOCK_START) +
                     (gint64)MAX(turn - 1, 0) * gd_get_int(game, FACT_CLOCK_MINUTES);
    g_autofree char *time = spell_time(minutes);
    if (minutes < GD_MINUTES_IN_DAY)
        return g_steal_pointer(&time);
    return gd_msg("%s, day %d", time, (int)(minutes / GD_MINUTES_IN_DAY) + 1);
}

char *gd_clock_turn(const GdState *state, int turn)
{
    g_autofree char *time = gd_clock_time(state, turn);
    return time ? gd_msg("Turn %d, %s", turn, time) : gd_msg("Turn %d", turn);
}

char *gd_clock_describe(const GdState *state)
{
    g_autofree char *start = gd_clock_start(state);
    g_autofree char *length = gd_msg_count("%d minute", "%d minutes",
                                           gd_get_int(gd_state_game(state), FACT_CLOCK_MINUTES));
    return start ? gd_msg("Turn 1 begins at %s, and a turn is %s.", start, length) : NULL;
}

int gd_last_turn(const GdState *state)
{
    return gd_get_int(gd_state_game(state), FACT_LAST_TURN);
}

gboolean gd_in_last_turn(const GdState *state)
{
    return gd_last_turn(state) > 0 && !gd_state_is_over(state) &&
           gd_get_int(gd_state_game(state), FACT_TURN) == gd_last_turn(state);
}

/* Minutes after midnight, or -1. */
static int parse_time(const char *typed)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^\\s*([0-9]{1,2})\\s*[:.h]?\\s*([0-5][0-9]|)\\s*(am|pm|)\\s*$", typed,
                             G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 4)
        return -1;
    int hour = (int)g_ascii_strtoll(parts[1], NULL, 10);
    int minute = (int)g_ascii_strtoll(parts[2], NULL, 10);
    if (!*parts[3])
        return hour < 24 ? hour * 60 + minute : -1;
    if (hour < 1 || hour > 12)
        return -1;
    gboolean afternoon = g_ascii_tolower(*parts[3]) == 'p';
    return (hour % 12 + (afternoon ? 12 : 0)) * 60 + minute;
}

gboolean gd_clock_set(GdRun *run, const char *typed, int minutes, GError **error)
{
    int start = typed ? parse_time(typed) : 0;
    if (start < 0)
        return gd_fail(error, _("“%s” is not a time of day, such as 06:30."), typed);
    gboolean runs = typed && minutes > 0;
    gd_set(run, gd_run_game(run), FACT_CLOCK_START, runs ? GD_NUMBER(start) : GD_NO_VALUE);
    gd_set_game_number(run, FACT_CLOCK_MINUTES, runs ? minutes : 0);
    return TRUE;
}

static void set_clock(GdRun *run)
{
    const GdState *state = gd_run_state(run);
    int last = gd_in_int(run, "last-turn"), minutes = gd_in_int(run, "minutes");
    gd_blame(run, "last-turn");
    if (last > 0 && last < gd_turn(run) && last != gd_last_turn(state) && !gd_is_preparing(state))
        gd_refuse(run, "Turn %d is past.", last);
    gd_set_game_numbers(run);
    GError *error = NULL;
    gd_blame(run, "start");
    gd_clock_set(run, gd_edit_words(run, "start"), minutes, &error);
    if (!gd_passes(run, error))
        return;

    g_autofree char *clock = gd_clock_describe(state);
    if (last > 0)
        gd_say(run, GD_LINE_HEAD, "The last turn is turn %d.", last);
    else
        gd_say(run, GD_LINE_HEAD, "There is no last turn.");
    if (clock)
        gd_say(run, GD_LINE_RESULT, "%s", clock);
}

static const char *present_start(GdRun *run, const GdInput *input)
{
    char *start = gd_clock_start(gd_run_state(run));
    return start ? gd_keep(run, start, g_free) : NULL;
}

static const char *present_minutes(GdRun *run, const GdInput *input)
{
    int minutes = gd_get_int(gd_run_game(run), FACT_CLOCK_MINUTES);
    return minutes > 0 ? gd_format(run, "%d", minutes) : NULL;
}

const GdProcedure gd_clock_procedures[] = {
    {
        .id = "clock",
        .label = N_("Set the clock"),
        .help = N_("Set the time of day on the battlefield, and the battle’s last turn."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"start", N_("Time of turn 1"), N_("Such as 06:30"), GD_INPUT_TEXT,
                 .suggest = present_start},
                {"minutes", N_("Minutes in a turn"), N_("0 for no clock"), GD_INPUT_NUMBER,
                 .fallback = G_STRINGIFY(GD_USUAL_MINUTES), .max = GD_MINUTES_IN_DAY,
                 .suggest = present_minutes},
                {"last-turn", N_("Last turn"), N_("0 for none"), .max = GD_MAX_TURN,
                 GD_GAME_NUMBER(GD_INPUT_NUMBER, FACT_LAST_TURN)},
                {NULL},
            },
        .run = set_clock,
    },
    {NULL},
};
