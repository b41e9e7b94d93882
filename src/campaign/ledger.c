/* History that costs the state nothing. A thing has one fact for each column of the ledger, which
 * the next write replaces; the journal's effects keep every value that it ever had. A value begins
 * with the game's revision, so that writing the same words twice is still a change. */
#include "campaign-private.h"

static const char *stamp(GdRun *run)
{
    GdGame *game = gd_run_host(run);
    return gd_format(run, "%" G_GINT64_FORMAT " ", game ? gd_game_revision(game) : 0);
}

GdThing *gd_ledger_open(GdRun *run)
{
    GdThing *ledger = gd_state_find(gd_run_state(run), LEDGER_ID);
    if (!ledger)
        ledger = gd_create(run, GD_KIND_RECORD, LEDGER_ID, NULL);
    if (ledger) {
        gd_set_text(run, ledger, FACT_TYPE, "ledger");
        gd_set_text(run, ledger, LEDGER_PREFIX "touched", stamp(run));
    }
    return ledger;
}

/* What this same run has written to the column already, or NULL. */
static const char *written(GdRun *run, const GdThing *thing, const char *column)
{
    const char *value = gd_get_text(thing, gd_format(run, LEDGER_PREFIX "%s", column));
    const char *prefix = stamp(run);
    return value && g_str_has_prefix(value, prefix) ? value + strlen(prefix) : NULL;
}

void gd_ledger_write(GdRun *run, GdThing *thing, const char *column, const char *text)
{
    if (gd_ledger_open(run) && thing && text)
        gd_set_text(run, thing, gd_format(run, LEDGER_PREFIX "%s", column),
                    gd_format(run, "%s%s", stamp(run), text));
}

void gd_ledger_deed(GdRun *run, GdThing *thing, const char *text)
{
    const char *before = written(run, thing, "deed");
    gd_ledger_write(run, thing, "deed", before ? gd_format(run, "%s %s", before, text) : text);
}

void gd_announce(GdRun *run, GdThing *thing, const char *text)
{
    gd_say(run, GD_LINE_RESULT, "%s", text);
    gd_ledger_deed(run, thing, text);
}

void gd_ledger_tally(GdRun *run, GdThing *thing, int battle, const GdTally *tally)
{
    GdTally sum = *tally;
    const char *before = written(run, thing, "tally");
    if (before)
        gd_ledger_parse_tally(before, &sum);

    g_autoptr(GString) row = g_string_new(NULL);
    g_string_printf(row, "%d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, battle,
                    sum.strength, sum.fielded, sum.joined);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        g_string_append_printf(row, " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                               sum.fallen[loss], sum.lost[loss], sum.resting[loss]);
    gd_ledger_write(run, thing, "tally", row->str);
}

gboolean gd_ledger_parse(const GdEffect *effect, const char **column, const char **text)
{
    const char *space = effect->after.text ? strchr(effect->after.text, ' ') : NULL;
    if (!space || !g_str_has_prefix(effect->key, LEDGER_PREFIX))
        return FALSE;
    *column = effect->key + strlen(LEDGER_PREFIX);
    *text = space + 1;
    return TRUE;
}

static int next_number(const char **text)
{
    gint64 number = g_ascii_strtoll(*text, (char **)text, 10);
    return (int)CLAMP(number, -G_MAXINT, G_MAXINT);
}

int gd_ledger_parse_tally(const char *text, GdTally *tally)
{
    int battle = next_number(&text);
    tally->strength += next_number(&text);
    tally->fielded += next_number(&text);
    tally->joined += next_number(&text);
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        tally->fallen[loss] += next_number(&text);
        tally->lost[loss] += next_number(&text);
        tally->resting[loss] += next_number(&text);
    }
    return battle;
}
