#include "ledger.h"

/* A tally's numbers, in the order that format 1 listed them. */
#define TALLY_COLUMN(key, member)                                                                  \
    {                                                                                              \
        key, G_STRUCT_OFFSET(GdTally, member)                                                      \
    }
#define LOSS_COLUMNS(id, loss)                                                                     \
    TALLY_COLUMN(FACT_LEDGER_FALLEN_PREFIX id, fallen[loss]),                                      \
        TALLY_COLUMN(FACT_LEDGER_LOST_PREFIX id, lost[loss]),                                      \
        TALLY_COLUMN(FACT_LEDGER_RESTING_PREFIX id, resting[loss])

static const struct {
    const char *key;
    glong offset;
} columns[] = {
    TALLY_COLUMN(FACT_LEDGER_STRENGTH, strength), TALLY_COLUMN(FACT_LEDGER_FIELDED, fielded),
    TALLY_COLUMN(FACT_LEDGER_JOINED, joined),     LOSS_COLUMNS("dead", GD_LOSS_DEAD),
    LOSS_COLUMNS("wounded", GD_LOSS_WOUNDED),     LOSS_COLUMNS("fled", GD_LOSS_FLED),
    LOSS_COLUMNS("captured", GD_LOSS_CAPTURED),   TALLY_COLUMN(FACT_LEDGER_RECOVERED, recovered),
};

/* The row is dated, so that writing the same one twice is still a change. */
static void start_row(GdRun *run, GdThing *thing)
{
    GdGame *game = gd_run_host(run);
    GdValue now = GD_NUMBER(game ? (int)gd_game_revision(game) : 0);
    if (!thing || gd_value_equal(gd_get(thing, FACT_LEDGER_WRITTEN), now))
        return;
    for (guint i = thing->n_facts; i > 0; i--) {
        if (g_str_has_prefix(thing->facts[i - 1].key, FACT_LEDGER_PREFIX))
            gd_unset(run, thing, thing->facts[i - 1].key);
    }
    gd_set(run, thing, FACT_LEDGER_WRITTEN, now);
}

GdThing *gd_ledger_open(GdRun *run)
{
    GdThing *ledger = gd_state_find(gd_run_state(run), LEDGER_ID);
    if (!ledger)
        ledger = gd_create(run, GD_KIND_RECORD, LEDGER_ID, NULL);
    gd_set_text(run, ledger, FACT_TYPE, "ledger");
    start_row(run, ledger);
    return ledger;
}

void gd_ledger_write(GdRun *run, GdThing *thing, const char *key, GdValue value)
{
    gd_ledger_open(run);
    start_row(run, thing);
    gd_set(run, thing, key, value);
}

void gd_ledger_deed(GdRun *run, GdThing *thing, const char *text)
{
    start_row(run, thing);
    const char *before = gd_get_text(thing, FACT_LEDGER_DEED);
    const char *all = before ? gd_format(run, "%s %s", before, text) : text;
    gd_ledger_write(run, thing, FACT_LEDGER_DEED, GD_TEXT(all));
}

void gd_announce(GdRun *run, GdThing *thing, const char *text)
{
    gd_say(run, GD_LINE_RESULT, "%s", text);
    gd_ledger_deed(run, thing, text);
}

void gd_ledger_tally(GdRun *run, GdThing *thing, int battle, const GdTally *tally)
{
    gd_ledger_write(run, thing, FACT_LEDGER_BATTLE, GD_NUMBER(battle));
    if (thing->kind == GD_KIND_UNIT)
        gd_set_text(run, thing, FACT_LEDGER_SIDE, gd_thing_side(thing)->id);
    for (gsize i = 0; i < G_N_ELEMENTS(columns); i++)
        gd_tally(run, thing, columns[i].key,
                 (int)G_STRUCT_MEMBER(gint64, tally, columns[i].offset));
}

GdTally gd_ledger_row_tally(const GdThing *row)
{
    GdTally tally = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(columns); i++)
        G_STRUCT_MEMBER(gint64, &tally, columns[i].offset) = gd_get_int(row, columns[i].key);
    return tally;
}

static GdValue next_number(const char **text)
{
    gint64 number = g_ascii_strtoll(*text, (char **)text, 10);
    return GD_NUMBER((int)CLAMP(number, -G_MAXINT, G_MAXINT));
}

/* Format 1 wrote each column as a text that began with its date, and a tally as a list. */
static void read_old_column(GdState *rows, const GdEffect *effect)
{
    const char *column = effect->key + strlen(FACT_OLD_LEDGER_PREFIX), *text = effect->after.text;
    g_autofree char *key = g_strconcat(FACT_LEDGER_PREFIX, column, NULL);
    gd_state_put(rows, effect->thing, FACT_LEDGER_WRITTEN, next_number(&text));
    if (g_str_equal(column, "tally")) {
        gd_state_put(rows, effect->thing, FACT_LEDGER_BATTLE, next_number(&text));
        for (gsize i = 0; i < G_N_ELEMENTS(columns); i++)
            gd_state_put(rows, effect->thing, columns[i].key, next_number(&text));
    } else if (g_str_equal(key, FACT_LEDGER_BATTLE) || g_str_equal(key, FACT_LEDGER_TURNS)) {
        gd_state_put(rows, effect->thing, key, next_number(&text));
    } else if (*text) {
        gd_state_put(rows, effect->thing, key, GD_TEXT(text + 1));
    }
}

static gboolean is_old_column(const GdEffect *effect)
{
    return effect->after.text && g_str_has_prefix(effect->key, FACT_OLD_LEDGER_PREFIX);
}

/* An effect holds only what differs from the thing's row before, if it had one. */
static GdThing *find_row(GdState *rows, const GdEffect *effect)
{
    gd_state_put(rows, effect->thing, FACT_KIND, GD_TEXT(gd_kind_name(GD_KIND_RECORD)));
    GdThing *row = gd_state_find(rows, effect->thing);
    if (effect->before.type == GD_VALUE_NUMBER)
        return row;
    for (guint i = row->n_facts; i > 0; i--) {
        if (g_str_has_prefix(row->facts[i - 1].key, FACT_LEDGER_PREFIX))
            gd_state_put(rows, row->id, row->facts[i - 1].key, GD_NO_VALUE);
    }
    return row;
}

GPtrArray *gd_ledger_read(GdState *rows, const GArray *effects)
{
    g_autoptr(GPtrArray) touched = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH_EFFECT (effect, effects) {
        gboolean dates_row = g_str_equal(effect->key, FACT_LEDGER_WRITTEN) || is_old_column(effect);
        if (dates_row && g_hash_table_add(seen, effect->thing))
            g_ptr_array_add(touched, find_row(rows, effect));
    }
    GD_EACH_EFFECT (effect, effects) {
        if (is_old_column(effect))
            read_old_column(rows, effect);
        else if (g_str_has_prefix(effect->key, FACT_LEDGER_PREFIX))
            gd_state_put(rows, effect->thing, effect->key, effect->after);
    }

    /* A correction that brings a deleted thing back brings its last row too, with its old date. */
    GdValue now = gd_get(gd_state_find(rows, LEDGER_ID), FACT_LEDGER_WRITTEN);
    GPtrArray *written = g_ptr_array_new();
    GD_EACH (GdThing, row, touched) {
        if (gd_value_equal(gd_get(row, FACT_LEDGER_WRITTEN), now))
            g_ptr_array_add(written, row);
    }
    return written;
}
