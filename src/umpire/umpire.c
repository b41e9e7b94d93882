#include "umpire.h"

gboolean gd_umpire_lists(const GdProcedure *procedure)
{
    const GdProcedure *const tables[] = {gd_objective_procedures, gd_score_procedures,
                                         gd_clock_procedures,     gd_event_procedures,
                                         gd_table_procedures,     gd_courier_procedures};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const GdProcedure *own = tables[i]; own->id; own++) {
            if (own->run == procedure->run)
                return TRUE;
        }
    }
    return FALSE;
}

gboolean gd_umpire_owns(const GdThing *thing)
{
    static const char *const types[] = {GD_OBJECTIVE, GD_EVENT, GD_TABLE, GD_MESSAGE, NULL};
    const char *type = gd_get_text(thing, FACT_TYPE);
    return thing->kind == GD_KIND_RECORD && type && g_strv_contains(types, type) &&
           strchr(thing->id, '.');
}

static gboolean has_just_ended(GdRun *run)
{
    if (!gd_state_is_over(gd_run_state(run)))
        return FALSE;
    GD_EACH_EFFECT (change, gd_run_changes(run)) {
        if (g_str_equal(change->key, FACT_STAGE))
            return TRUE;
    }
    return FALSE;
}

static void announce_turn(GdRun *run)
{
    g_autofree char *time = gd_clock_time(gd_run_state(run), gd_turn(run));
    if (time)
        gd_say(run, GD_LINE_RESULT, "The time is %s.", time);
    if (gd_in_last_turn(gd_run_state(run)))
        gd_say(run, GD_LINE_RESULT, "This is the last turn.");
}

void gd_umpire_moved_on(GdRun *run, int turn_before)
{
    const GdState *state = gd_run_state(run);
    gboolean new_turn = gd_turn(run) > turn_before;
    const char *audience = gd_audience(run, NULL);
    if (new_turn && turn_before > 0 && turn_before == gd_last_turn(state))
        gd_warn_order(run, "Turn %d is the last. Call time, or overrule this to play on.",
                      turn_before);
    /* Rules that end a battle by themselves do so in place of beginning another turn. */
    if (turn_before > 0 && (new_turn || has_just_ended(run)))
        gd_objectives_pay(run, turn_before);
    if (new_turn) {
        announce_turn(run);
        gd_couriers_ride(run);
    }
    if (!has_just_ended(run))
        gd_events_come(run);
    gd_audience(run, audience);
}

void gd_umpire_begin(GdRun *run)
{
    const char *audience = gd_audience(run, NULL);
    announce_turn(run);
    gd_events_begin(run);
    gd_events_come(run);
    gd_audience(run, audience);
}

void gd_umpire_clear_battle(GdRun *run)
{
    static const char *const passing[] = {GD_OBJECTIVE, GD_EVENT, GD_MESSAGE};
    for (guint i = 0; i < G_N_ELEMENTS(passing); i++) {
        GD_EACH (GdThing, record, gd_run_records(run, passing[i]))
            gd_record_remove(run, record);
    }
    GD_EACH (GdThing, table, gd_run_records(run, GD_TABLE)) {
        gd_unset(run, table, FACT_TABLE_RESULT);
        gd_unset(run, table, FACT_CAME);
    }
}

static void add_score(GdRun *run, GdStatus *status)
{
    g_autoptr(GArray) scores = gd_scores(gd_run_state(run));
    for (guint i = 0; i < scores->len; i++) {
        const GdScore *score = &g_array_index(scores, GdScore, i);
        g_autofree char *points = gd_points_text(score->total);
        gd_standing_add(status->victory, gd_phrase(run, "Score of %s", gd_title(run, score->side)),
                        points);
    }
    GD_EACH (GdThing, objective, gd_run_records(run, GD_OBJECTIVE)) {
        const GdThing *holder = gd_objective_holder(objective);
        gd_standing_add(status->victory, gd_record_text(run, objective, FACT_NAME),
                        holder ? gd_phrase(run, "held by %s", gd_title(run, holder))
                               : gd_phrase(run, "held by nobody"));
    }
}

static void add_notice(GdStatus *status, const char *text)
{
    g_ptr_array_add(status->notices, g_strdup(text));
}

/* Only the GM's view holds these records, so only he is reminded of them. */
static void add_reminders(GdRun *run, GdStatus *status)
{
    GD_EACH (GdThing, event, gd_run_records(run, GD_EVENT)) {
        if (!gd_record_has_just_come(event))
            continue;
        const char *notice = gd_phrase(run, "Event: %s", gd_record_text(run, event, FACT_WORDS));
        const GdThing *table = gd_state_find(event->state, gd_get_text(event, FACT_EVENT_TABLE));
        if (gd_has(table, FACT_TABLE_RESULT))
            notice =
                gd_format(run, "%s — %s", notice, gd_record_text(run, table, FACT_TABLE_RESULT));
        add_notice(status, notice);
    }
    /* The words stay off a screen that players may be looking at. */
    GD_EACH (GdThing, message, gd_run_records(run, GD_MESSAGE)) {
        if (gd_record_has_just_come(message))
            add_notice(status, gd_phrase(run, "A message has arrived for %s.",
                                         gd_record_text(run, message, FACT_MESSAGE_TO)));
    }
}

void gd_umpire_status(GdRun *run, GdStatus *status)
{
    const GdState *state = gd_run_state(run);
    g_autofree char *time = gd_clock_time(state, gd_turn(run));
    if (gd_is_preparing(state))
        return;
    if (gd_score_is_kept(state))
        add_score(run, status);
    if (time)
        gd_standing_add(status->victory, gd_phrase(run, "Time of day"), time);
    if (gd_last_turn(state) > 0)
        gd_standing_add(status->victory, gd_phrase(run, "Last turn"),
                        gd_format(run, "%d", gd_last_turn(state)));
    if (gd_in_last_turn(state))
        add_notice(status, gd_phrase(run, "This is the last turn."));
    add_reminders(run, status);
}
