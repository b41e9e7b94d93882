/* Taking an old entry's effects back out of today's state. A quantity moves by its difference.
 * Anything else goes back only if nothing has changed it since. */
#include "campaign-procedures.h"
#include "umpire.h"

static GdThing *live(const GdPutBack *job, const GdEffect *effect)
{
    return gd_state_find(gd_run_state(job->run), effect->thing);
}

static gboolean is_flagged(const GdPutBack *job, const GdEffect *effect, GdFactFlags flags)
{
    return (gd_rules_fact(gd_run_rules(job->run), effect->key)->flags & flags) != 0;
}

static int difference(const GdEffect *effect)
{
    return effect->after.number - effect->before.number;
}

static gboolean changes(const GdPutBack *job, const char *thing, const char *key)
{
    GD_EACH_EFFECT (effect, job->effects) {
        if (g_str_equal(effect->key, key) && g_str_equal(effect->thing, thing))
            return TRUE;
    }
    return FALSE;
}

/* The longest that a fact must last to matter still. */
typedef enum { SPAN_PHASE, SPAN_TURN, SPAN_BATTLE, SPAN_INTERVAL, SPAN_CAMPAIGN } Span;

static Span span_since(const GdPutBack *job)
{
    const GdThing *game = gd_run_game(job->run);
    if (job->settled)
        return SPAN_CAMPAIGN;
    if (job->entry->battle != gd_get_int(game, FACT_BATTLE))
        return SPAN_INTERVAL; /* done between battles, and another has begun */
    if (job->entry->turn != gd_turn(job->run) || changes(job, game->id, FACT_TURN))
        return SPAN_BATTLE;
    if (g_strcmp0(job->entry->phase, gd_get_text(game, FACT_PHASE)) != 0 ||
        changes(job, game->id, FACT_PHASE))
        return SPAN_TURN;
    return SPAN_PHASE;
}

static gboolean still_matters(const GdPutBack *job, const char *key, Span span)
{
    const GdFactType *fact = gd_rules_fact(gd_run_rules(job->run), key);
    const GdField *field = gd_rules_field_by_key(gd_run_rules(job->run), key);
    if (fact->flags & GD_FACT_MENDED_NEVER)
        return FALSE;
    if (span == SPAN_INTERVAL && (fact->flags & GD_FACT_MENDED_BETWEEN))
        return TRUE;
    if (span >= SPAN_INTERVAL)
        return (fact->flags & GD_FACT_MENDED_ALWAYS) ||
               (field && gd_field_carries(field, gd_run_state(job->run)));
    if (fact->lasts == GD_LASTS_PHASE)
        return span == SPAN_PHASE;
    return fact->lasts == GD_LASTS_BATTLE || span <= SPAN_TURN;
}

static void refuse_too_late(const GdPutBack *job, const GdThing *thing)
{
    gd_refuse(job->run,
              "%s has changed too much since then. Undo back to that entry, or correct the values "
              "directly.",
              gd_title(job->run, thing));
}

static void say_field(GdRun *run, const GdThing *thing, const GdField *field, GdValue from,
                      gboolean left)
{
    if (!field || field->quiet)
        return;
    g_autofree char *before = gd_field_describe(field, from);
    g_autofree char *after = gd_field_describe(field, gd_get(thing, field->key));
    const char *everyone = gd_audience(run, gd_field_audience(gd_run_rules(run), field, thing));
    if (left)
        gd_say(run, GD_LINE_WORKING, "%s: %s has changed again since, and stays %s.",
               gd_title(run, thing), gd_label_phrase(run, field->label), after);
    else
        gd_say(run, GD_LINE_RESULT, "%s: %s from %s to %s.", gd_title(run, thing),
               gd_label_phrase(run, field->label), before, after);
    gd_audience(run, everyone);
}

static void put_back_stat(GdPutBack *job, GdThing *thing, const GdField *field,
                          const GdEffect *effect)
{
    GdValue now = gd_get(thing, field->key);
    int value = now.number - difference(effect);
    if (field->max > field->min)
        value = CLAMP(value, field->min, field->max);
    if (value == now.number)
        return;
    gd_set_int(job->run, thing, field->key, value);
    say_field(job->run, thing, field, now, FALSE);
    job->mattered++;
}

static void put_back_tally(GdPutBack *job, GdThing *thing, const GdEffect *effect)
{
    int now = gd_get_int(thing, effect->key), change = -difference(effect);
    if (is_flagged(job, effect, GD_FACT_CLAMPED))
        change = MAX(change, -now);
    else if (now + change < 0 && !g_str_equal(effect->key, FACT_CAMPAIGN_POINTS))
        refuse_too_late(job, thing);
    gd_tally(job->run, thing, effect->key, change);
    job->mattered += change != 0;
    if (g_str_equal(effect->key, FACT_CAMPAIGN_POINTS))
        gd_say(job->run, GD_LINE_RESULT, "Victory points for %s: %+d, now %d.",
               gd_title(job->run, thing), change, now + change);
}

static void say_shared_fact(GdRun *run, const GdThing *thing, const char *key, const char *was)
{
    if (g_str_equal(key, FACT_NAME))
        gd_say(run, GD_LINE_RESULT, "%s is now called %s.", was, gd_title(run, thing));
    else if (g_str_equal(key, FACT_STAGE) && !gd_has(thing, key))
        gd_say(run, GD_LINE_RESULT, "The battle goes on.");
    else if (g_str_equal(key, FACT_VERDICT) && gd_get_text(thing, key))
        gd_say(run, GD_LINE_RESULT, "%s", gd_get_text(thing, key));
    else if (g_str_equal(key, FACT_STATUS) && gd_thing_is_named_figure(thing) && gd_has(thing, key))
        gd_say(run, GD_LINE_RESULT, "%s: %s.", was,
               gd_label_phrase(run, gd_thing_whereabouts(thing)));
    else if (g_str_equal(key, FACT_STATUS) && gd_thing_is_named_figure(thing))
        gd_say(run, GD_LINE_RESULT, "%s is able again.", was);
}

static void put_back_value(GdPutBack *job, GdThing *thing, const GdField *field,
                           const GdEffect *effect, Span span)
{
    GdRun *run = job->run;
    gboolean of_status =
        g_str_equal(effect->key, FACT_STATUS) || g_str_equal(effect->key, FACT_FELL);
    if (!gd_value_equal(gd_get(thing, effect->key), effect->after) ||
        (of_status && gd_status_changed_again(job, thing->id))) {
        if (g_str_equal(effect->key, FACT_STATUS))
            gd_say(run, GD_LINE_WORKING, "%s has changed again since, and stays as he is.",
                   gd_title(run, thing));
        if (!gd_value_equal(gd_get(thing, effect->key), effect->before))
            say_field(run, thing, field, effect->after, TRUE);
        return;
    }
    const char *was = gd_full_title(run, thing);
    gboolean mid_battle = span == SPAN_INTERVAL && g_str_equal(effect->key, FACT_PLACE);
    gd_set(run, thing, effect->key, mid_battle ? GD_TEXT(GD_PLACE_RESERVE) : effect->before);
    say_field(run, thing, field, effect->after, FALSE);
    say_shared_fact(run, thing, effect->key, was);
    job->mattered++;
}

static void put_back_fact(GdPutBack *job, GdThing *thing, const GdEffect *effect, Span span)
{
    const GdField *field = gd_rules_field_by_key(gd_run_rules(job->run), effect->key);
    gboolean numeric = effect->before.type == GD_VALUE_NUMBER &&
                       effect->after.type == GD_VALUE_NUMBER &&
                       gd_get(thing, effect->key).type == GD_VALUE_NUMBER;
    if (g_str_has_prefix(effect->key, FACT_CAMPAIGN_FULL) && effect->before.type == GD_VALUE_NONE)
        return;
    if (field && !field->is_state && numeric)
        put_back_stat(job, thing, field, effect);
    else if (is_flagged(job, effect, GD_FACT_TALLY | GD_FACT_CLAMPED))
        put_back_tally(job, thing, effect);
    else
        put_back_value(job, thing, field, effect, span);
}

/* Men and the fallen go together: one who has recovered since is not given back twice. */
static void put_back_heads(GdPutBack *job, GHashTable *whole)
{
    g_autoptr(GHashTable) owed = g_hash_table_new(NULL, NULL);
    GPtrArray *units = gd_list(job->run);
    GD_EACH_EFFECT (effect, job->effects) {
        GdThing *unit = live(job, effect);
        if (!unit || !is_flagged(job, effect, GD_FACT_HEADS) ||
            g_hash_table_contains(whole, effect->thing))
            continue;
        int men = -difference(effect);
        if (!g_str_equal(effect->key, FACT_MEN)) {
            int taken = MIN(difference(effect), gd_get_int(unit, effect->key));
            gd_tally(job->run, unit, effect->key, -taken);
            men += taken;
        }
        if (g_hash_table_insert(
                owed, unit,
                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(owed, unit)) + men)))
            g_ptr_array_add(units, unit);
    }
    GD_EACH (GdThing, unit, units) {
        int men = GPOINTER_TO_INT(g_hash_table_lookup(owed, unit));
        if (men > 0 && !gd_is(unit, FACT_PLACE, GD_PLACE_DISBANDED))
            gd_add_men(job->run, unit, men);
        else if (men > 0 || gd_take_rank_and_file(job->run, unit, -men) < -men)
            refuse_too_late(job, unit);
        job->mattered += men != 0;
    }
}

static gboolean was_made(const GdEffect *effect)
{
    return g_str_equal(effect->key, FACT_KIND) && !effect->before.text;
}

static gboolean was_removed(const GdEffect *effect)
{
    return g_str_equal(effect->key, FACT_KIND) && !effect->after.text;
}

/* Returns the ids of the things that come or go whole, whose single facts need no more thought. */
static GHashTable *remake_things(GdPutBack *job)
{
    GHashTable *whole = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) remade = g_hash_table_new(g_str_hash, g_str_equal);
    GD_EACH_EFFECT (effect, job->effects) {
        if (!was_made(effect) && !was_removed(effect))
            continue;
        g_hash_table_add(whole, effect->thing);
        if (job->settled || !was_removed(effect))
            continue;
        if (live(job, effect))
            refuse_too_late(job, live(job, effect));
        g_hash_table_insert(remade, effect->thing,
                            gd_create(job->run, GD_KIND_RECORD, effect->thing, NULL));
        job->mattered++;
    }
    GD_EACH_EFFECT (effect, job->effects)
        gd_set(job->run, g_hash_table_lookup(remade, effect->thing), effect->key, effect->before);
    return whole;
}

/* An objective goes even if it has been claimed since, and a message even if it has been held up.
 * The words tell an event or a message from a later one that has taken its number. */
static gboolean is_same_record(const GdThing *then, const GdThing *now)
{
    return gd_umpire_owns(now) && gd_value_equal(gd_get(then, FACT_WORDS), gd_get(now, FACT_WORDS));
}

static void unmake_things(GdPutBack *job, GHashTable *whole)
{
    GPtrArray *made = gd_list(job->run);
    GD_EACH_EFFECT (effect, job->effects) {
        const GdThing *then = gd_state_find(job->then, effect->thing);
        if (!was_made(effect) || !then || g_str_equal(effect->thing, LEDGER_ID))
            continue;
        GdThing *thing = live(job, effect);
        if (thing &&
            (!g_hash_table_contains(job->touched, thing->id) || is_same_record(then, thing)))
            g_ptr_array_add(made, thing);
        else if (then->kind != GD_KIND_RECORD)
            refuse_too_late(job, then);
    }
    GD_EACH (GdThing, thing, made) {
        GD_EACH (GdThing, child, gd_thing_children(thing)) {
            if (!g_hash_table_contains(whole, child->id))
                refuse_too_late(job, thing);
        }
        if (thing->kind == GD_KIND_UNIT)
            gd_say(job->run, GD_LINE_RESULT, "%s is taken off the roster.",
                   gd_title(job->run, thing));
        job->mattered++;
    }
    /* The last first, as lists give those up at no cost. */
    for (guint i = made->len; i > 0; i--)
        gd_remove(job->run, made->pdata[i - 1]);
}

/* What the entry moved can go back only while it is as the entry left it, and has somewhere to go.
 */
static void check_moves(GdPutBack *job, GHashTable *whole)
{
    GD_EACH_EFFECT (effect, job->effects) {
        const GdThing *then = gd_state_find(job->then, effect->thing), *now = live(job, effect);
        const GdThing *named = then ? then : now;
        if (!g_str_equal(effect->key, FACT_PARENT) || !named)
            continue;
        if (effect->before.text && !gd_state_find(gd_run_state(job->run), effect->before.text))
            refuse_too_late(job, named);
        if (g_hash_table_contains(whole, effect->thing))
            continue;
        if (!now || !gd_value_equal(gd_get(now, FACT_PARENT), effect->after) ||
            !gd_value_equal(gd_get(now, FACT_STATUS), gd_get(then, FACT_STATUS)))
            refuse_too_late(job, named);
    }
}

void gd_put_back(GdPutBack *job)
{
    Span span = span_since(job);
    g_autoptr(GHashTable) whole = remake_things(job);
    if (!job->settled)
        check_moves(job, whole);
    GD_EACH_EFFECT (effect, job->effects) {
        GdThing *thing = live(job, effect);
        if (thing && !g_hash_table_contains(whole, effect->thing) &&
            !is_flagged(job, effect, GD_FACT_HEADS) && still_matters(job, effect->key, span))
            put_back_fact(job, thing, effect, span);
    }
    if (job->settled) {
        gd_put_back_losses(job);
    } else {
        put_back_heads(job, whole);
        unmake_things(job, whole);
    }
}
