/* The random player as an umpire. */
#include "umpire.h"

/* Each % stands for something picked at random: a side, a reader (side or player), a unit, a
 * number, or the key of an objective, an event, a table or a message. */
static const char *const lines[] = {
    "add-objective name=hill-%n points=%n",
    "add-objective name=ford-%n points=%n scored=turn",
    "add-objective name=farm-%n points=%n scored=turn for=%s",
    "claim objective=%o side=%s",
    "claim objective=%o side=%s",
    "claim objective=%o",
    "change-objective objective=%o points=%n reveal=yes",
    "remove-objective objective=%o",
    "score side=%s points=%n",
    "score side=%s points=-%n why=penalty",
    "scoring per-figure=%n per-unit=%n cost=yes",
    "clock start=0%n:30 minutes=%n0",
    "add-table name=weather-%n 'rows=1-2 rain; 3 fog; 5+ sun'",
    "change-table table=%t 'rows=wind; calm' dice=d2 secret=yes",
    "roll-table table=%t",
    "remove-table table=%t",
    "schedule text=dust turn=+d3 for=%r",
    "schedule text=weather turn=+1 for=all every=%n table=%t",
    "schedule text=reserves turn=+1 units=%u",
    "happen event=%e",
    "postpone event=%e",
    "unschedule event=%e",
    "send text=advance to=%r from=%r delay=d3",
    "send text=halt to=%r",
    "courier message=%m fate=hold",
    "courier message=%m fate=release",
    "courier message=%m fate=deliver",
    "courier message=%m fate=lose by=%s",
};

static const GPtrArray *candidates(GdRun *probe, char code, GdRandom *random)
{
    const GdState *state = gd_run_state(probe);
    gboolean has_players = gd_state_count(state, GD_KIND_PLAYER) > 0;
    switch (code) {
    case 'o':
        return gd_run_records(probe, GD_OBJECTIVE);
    case 'e':
        return gd_run_records(probe, GD_EVENT);
    case 't':
        return gd_run_records(probe, GD_TABLE);
    case 'm':
        return gd_run_records(probe, GD_MESSAGE);
    case 'u':
        return gd_state_all(state, GD_KIND_UNIT);
    default:
        if (code == 'r' && has_players && gd_random_below(random, 2))
            return gd_state_all(state, GD_KIND_PLAYER);
        return gd_state_all(state, GD_KIND_SIDE);
    }
}

/* NULL if there is nothing to pick. */
static const char *pick(GdRun *probe, char code, GdRandom *random)
{
    if (code == 'n')
        return gd_format(probe, "%d", 1 + gd_random_below(random, 5));
    const GPtrArray *things = candidates(probe, code, random);
    if (things->len == 0)
        return NULL;
    const GdThing *thing = things->pdata[gd_random_below(random, (int)things->len)];
    const char *id = thing->kind == GD_KIND_RECORD ? gd_record_key(thing) : thing->id;
    return gd_keep(probe, g_shell_quote(id), g_free);
}

GdCall *gd_umpire_improvise(GdRun *probe, GdRandom *random)
{
    g_autoptr(GString) line = g_string_new(GD_BUILT_IN);
    for (const char *at = lines[gd_random_below(random, G_N_ELEMENTS(lines))]; *at; at++) {
        if (*at != '%') {
            g_string_append_c(line, *at);
            continue;
        }
        const char *value = pick(probe, *++at, random);
        if (!value)
            return NULL;
        g_string_append(line, value);
    }
    return gd_call_parse(line->str, NULL);
}
