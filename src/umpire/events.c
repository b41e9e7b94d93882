#include "events.h"

#include "clock.h"
#include "edits.h"
#include "tables.h"
#include "timing.h"
#include "view.h"

#define MAX_NAMED_UNITS 3

GPtrArray *gd_events(const GdState *state)
{
    GPtrArray *events = gd_records(state, GD_EVENT);
    gd_records_sort_by_turn(events);
    return events;
}

gboolean gd_event_is_to_come(const GdThing *event)
{
    return gd_has(event, FACT_DUE) || !gd_has(event, FACT_CAME);
}

static char *turn_text(const GdThing *event)
{
    if (gd_has(event, FACT_DUE) || gd_has(event, FACT_CAME))
        return gd_clock_turn(event->state,
                             gd_get_int(event, gd_has(event, FACT_DUE) ? FACT_DUE : FACT_CAME));
    g_autofree char *dice = gd_thing_text(event, FACT_EVENT_TURN);
    return gd_msg("Turn %s", dice);
}

char *gd_event_when(const GdRules *rules, const GdThing *event)
{
    const GdPhase *phase = gd_rules_phase(rules, gd_get_text(event, FACT_EVENT_PHASE));
    g_autofree char *turn = turn_text(event);
    g_autofree char *label = phase ? gd_msg_label(phase->label) : NULL;
    return g_strjoin(", ", turn, label, NULL);
}

static GPtrArray *units_of(const GdThing *event)
{
    return gd_record_awaited_by(event, GD_KIND_BIT(GD_KIND_UNIT));
}

static GdThing *table_of(const GdThing *event)
{
    return gd_state_find(event->state, gd_get_text(event, FACT_EVENT_TABLE));
}

static char *name_units(const GPtrArray *units)
{
    if (units->len > MAX_NAMED_UNITS)
        return gd_msg_count("%d unit", "%d units", (int)units->len);
    GString *names = g_string_new(NULL);
    GD_EACH (GdThing, unit, units)
        gd_append_text(names, ", ", gd_thing_title(unit));
    return g_string_free(names, FALSE);
}

char *gd_event_details(const GdThing *event)
{
    GString *details = g_string_new(NULL);
    g_autofree char *reader = gd_thing_title(gd_record_reader(event));
    if (gd_has(event, FACT_EVENT_FOR_ALL))
        gd_append_text(details, " ", gd_msg("Everyone is told."));
    else if (*reader)
        gd_append_text(details, " ", gd_msg("Told only to %s.", reader));
    else
        gd_append_text(details, " ", gd_msg("Only the GM is told."));

    g_autoptr(GPtrArray) units = units_of(event);
    g_autofree char *names = name_units(units);
    g_autofree char *table = gd_thing_text(table_of(event), FACT_NAME);
    int every = gd_get_int(event, FACT_EVENT_EVERY);
    if (units->len > 0)
        gd_append_text(details, " ", gd_msg("Brings on %s.", names));
    if (*table)
        gd_append_text(details, " ", gd_msg("Rolls on %s.", table));
    if (every == 1)
        gd_append_text(details, " ", gd_msg("Comes again every turn."));
    else if (every > 1)
        gd_append_text(details, " ", gd_msg("Comes again every %d turns.", every));
    return g_string_free(details, FALSE);
}

static gboolean parse_turn(const char *typed, GdTiming *timing)
{
    if (!typed || !gd_timing_parse(typed + (*typed == '+'), timing))
        return FALSE;
    return timing->rolled || (timing->number >= 1 && timing->number <= GD_MAX_TURN);
}

/* In place of any arrival of its own. */
static void hold(GdRun *run, GdThing *unit)
{
    gd_set_text(run, unit, FACT_PLACE, "held");
    gd_unset(run, unit, FACT_ARRIVES);
    gd_unset(run, unit, FACT_ARRIVES_ROLL);
    gd_unset(run, unit, FACT_ARRIVES_WITH);
}

GdThing *gd_event_add(GdRun *run, const GdEvent *event, GError **error)
{
    GdTiming timing;
    GdThing *record = NULL;
    gd_blame(run, event->words ? "turn" : "text");
    if (!event->words)
        gd_fail(error, _("Say what happens."));
    else if (!parse_turn(event->turn, &timing))
        gd_fail(error, _("“%s” is neither a turn, such as 3, nor dice, such as D6+2."),
                event->turn ? event->turn : "");
    else if (event->phase && !gd_rules_phase(gd_run_rules(run), event->phase))
        gd_fail(error, _("There is no phase “%s”.%s"), event->phase, "");
    else
        record = gd_record_add_numbered(run, GD_EVENT, error);
    if (!record)
        return NULL;

    gd_set_text(run, record, FACT_WORDS, event->words);
    gd_set_text(run, record, FACT_EVENT_TURN, event->turn);
    gd_set_text(run, record, FACT_EVENT_PHASE, event->phase);
    gd_set_text(run, record, FACT_EVENT_TABLE, event->table ? event->table->id : NULL);
    gd_set_flag(run, record, FACT_EVENT_FOR_ALL, event->for_all);
    gd_tally(run, record, FACT_EVENT_EVERY, event->every);
    if (!timing.rolled)
        gd_set_int(run, record, FACT_DUE, timing.number);
    gd_record_await(run, record, event->reader);
    GD_EACH (GdThing, unit, event->units) {
        gd_set_flag(run, record, FACT_EVENT_BRINGS, TRUE);
        gd_record_await(run, record, unit);
        if (gd_unit_in_battle(unit))
            hold(run, unit);
    }
    return record;
}

/* Rules may schedule something every turn, so theirs are not kept once they are old news. */
static void forget_past_events_of_rules(GdRun *run)
{
    GD_EACH (GdThing, event, gd_run_records(run, GD_EVENT)) {
        if (gd_has(event, FACT_EVENT_BY_RULES) && !gd_event_is_to_come(event) &&
            !gd_record_has_just_come(event))
            gd_record_remove(run, event);
    }
}

GdThing *gd_event_for_rules(GdRun *run, const GdAppointment *appointment, GError **error)
{
    GdThing *knower = gd_state_find(gd_run_state(run), appointment->audience);
    GdThing *player = knower && knower->kind == GD_KIND_PLAYER ? knower : gd_thing_player(knower);
    GdEvent event = {
        .words = appointment->words,
        .turn = gd_format(run, "%d", appointment->turn),
        .phase = appointment->phase,
        .for_all = !appointment->audience,
        .reader = player ? player : gd_thing_side(knower),
    };
    forget_past_events_of_rules(run);
    GdThing *record = gd_event_add(run, &event, error);
    gd_blame(run, NULL);
    if (!record)
        return NULL;
    gd_set_flag(run, record, FACT_EVENT_BY_RULES, TRUE);
    gd_say(run, GD_LINE_RESULT, "%s: %s",
           (char *)gd_keep(run, gd_event_when(gd_run_rules(run), record), g_free), event.words);
    return record;
}

/* Fixes its turn, now that there is a battle. Dice that give a turn gone by mean the next. */
static void fix_turn(GdRun *run, GdThing *event)
{
    GdTiming timing;
    const char *typed = gd_get_text(event, FACT_EVENT_TURN);
    if (!parse_turn(typed, &timing))
        return;
    int from = *typed == '+' ? gd_turn(run) : 0;
    const char *label =
        gd_phrase(run, "Turn of the event “%s”", gd_record_text(run, event, FACT_WORDS));
    int turn = from + gd_timing_settle(run, &timing, label, TRUE);
    if (turn < gd_turn(run) && !timing.rolled)
        gd_refuse(run, "Turn %d is past.", turn);
    if (turn < gd_turn(run))
        turn = gd_turn(run) + 1;
    /* A scenario exported from here on keeps the turn, not the count from today's. */
    if (from > 0 && !timing.rolled)
        gd_set_text(run, event, FACT_EVENT_TURN, gd_format(run, "%d", MIN(turn, GD_MAX_TURN)));
    gd_set_int(run, event, FACT_DUE, MAX(turn, 1));
}

void gd_events_begin(GdRun *run)
{
    g_autoptr(GPtrArray) events = gd_events(gd_run_state(run));
    GD_EACH (GdThing, event, events) {
        if (!gd_has(event, FACT_DUE))
            fix_turn(run, event);
        /* A campaign has put its veterans on the table since the event was prepared. */
        g_autoptr(GPtrArray) units = units_of(event);
        GD_EACH (GdThing, unit, units) {
            if (!gd_has(unit, FACT_PLACE))
                hold(run, unit);
        }
    }
}

/* One that the rules do not list comes before all that they do. */
static int phase_index(const GdRules *rules, const char *id)
{
    guint index;
    return g_ptr_array_find(rules->phases, gd_rules_phase(rules, id), &index) ? (int)index : -1;
}

/* A phase that was skipped has been reached too, so no event is missed. */
static gboolean is_due(GdRun *run, const GdThing *event)
{
    if (!gd_has(event, FACT_DUE) || gd_get_int(event, FACT_DUE) > gd_turn(run))
        return FALSE;
    const GdRules *rules = gd_run_rules(run);
    return gd_get_int(event, FACT_DUE) < gd_turn(run) ||
           phase_index(rules, gd_get_text(event, FACT_EVENT_PHASE)) <=
               phase_index(rules, gd_get_text(gd_run_game(run), FACT_PHASE));
}

static const char *audience_of(const GdThing *event)
{
    const GdThing *reader = gd_record_reader(event);
    if (gd_has(event, FACT_EVENT_FOR_ALL))
        return NULL;
    return reader ? reader->id : GD_AUDIENCE_GM;
}

static void come(GdRun *run, GdThing *event)
{
    int every = gd_get_int(event, FACT_EVENT_EVERY);
    int counted_from = MIN(gd_get_int(event, FACT_DUE), gd_turn(run));
    int again = MAX(counted_from + every, gd_turn(run));
    gd_set(run, event, FACT_DUE, every > 0 ? GD_NUMBER(again) : GD_NO_VALUE);
    gd_set_int(run, event, FACT_CAME, gd_turn(run));
    if (every > 0 && is_due(run, event))
        gd_set_int(run, event, FACT_DUE, gd_turn(run) + every);

    const char *before = gd_audience(run, audience_of(event));
    gd_say(run, GD_LINE_EVENT, "Event: %s", gd_record_text(run, event, FACT_WORDS));
    GdThing *table = table_of(event);
    if (table)
        gd_table_roll(run, table,
                      gd_has(table, FACT_TABLE_SECRET) ? GD_AUDIENCE_GM : audience_of(event));
    gd_audience(run, NULL);
    g_autoptr(GPtrArray) units = units_of(event);
    GD_EACH (GdThing, unit, units) {
        if (gd_is(unit, FACT_PLACE, "held"))
            gd_unit_arrives(run, unit);
    }
    const GdFamily *family = gd_run_rules(run)->family;
    if (gd_has(event, FACT_EVENT_BY_RULES) && family->happen)
        family->happen(run, event, audience_of(event));
    gd_audience(run, before);
}

/* One of the rules' own may end the battle, and the rest then do not come. */
void gd_events_come(GdRun *run)
{
    gboolean was_over = gd_state_is_over(gd_run_state(run));
    g_autoptr(GPtrArray) events = gd_events(gd_run_state(run));
    GD_EACH (GdThing, event, events) {
        if (is_due(run, event) && gd_state_is_over(gd_run_state(run)) == was_over)
            come(run, event);
    }
}

static const GPtrArray *units_to_bring(GdRun *run)
{
    const GPtrArray *units = gd_edit_units(run, gd_in_things(run, "units"));
    gd_blame(run, "units");
    if (gd_in_given(run, "units") && units->len == 0)
        gd_refuse(run, "No unit of this battle is among these: %s.",
                  gd_edit_titles(run, gd_in_things(run, "units")));
    GD_EACH (GdThing, unit, units) {
        if (!gd_unit_in_battle(unit) && !gd_is_preparing(gd_run_state(run)))
            gd_refuse(run, "No unit of this battle is among these: %s.", gd_title(run, unit));
    }
    return units;
}

/* A choice is found by its start, but "Al" or "Eve" must not tell everyone a secret. */
static void refuse_slip_for_everyone(GdRun *run)
{
    const char *typed = gd_call_get(gd_run_call(run), "for");
    g_autofree char *folded = g_strstrip(gd_text_fold(typed));
    g_autofree char *label = gd_text_fold(_("Everyone"));
    gd_blame(run, "for");
    if (!g_str_equal(folded, GD_VIEWER_PUBLIC) && !g_str_equal(folded, label))
        gd_refuse(run, "There is no player or side “%s”.%s", typed, "");
}

static void schedule(GdRun *run)
{
    const char *told = gd_in_text(run, "for");
    GdThing *reader = gd_state_find(gd_run_state(run), told);
    GdEvent event = {
        .words = gd_edit_words(run, "text"),
        .turn = gd_edit_words(run, "turn"),
        .phase = gd_in_text(run, "phase"),
        .every = gd_in_int(run, "every"),
        .for_all = g_str_equal(told, GD_VIEWER_PUBLIC),
        .reader = reader && (GD_KIND_BIT(reader->kind) & GD_READERS) ? reader : NULL,
        .units = units_to_bring(run),
        .table = gd_in_record(run, GD_TABLE),
    };
    if (event.for_all)
        refuse_slip_for_everyone(run);
    GPtrArray *leaving = gd_list(run);
    GD_EACH (GdThing, unit, event.units) {
        if (!gd_has(unit, FACT_PLACE))
            g_ptr_array_add(leaving, unit);
    }
    GError *error = NULL;
    GdThing *record = gd_event_add(run, &event, &error);
    if (!gd_passes(run, error))
        return;

    gboolean in_battle = !gd_is_preparing(gd_run_state(run));
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "Scheduled: %s", event.words);
    if (in_battle)
        fix_turn(run, record);
    gd_say(run, GD_LINE_RESULT, "%s. %s",
           (char *)gd_keep(run, gd_event_when(gd_run_rules(run), record), g_free),
           (char *)gd_keep(run, gd_event_details(record), g_free));
    gd_audience(run, NULL);
    if (leaving->len > 0)
        gd_say(run, GD_LINE_RESULT, "Held off the table: %s.", gd_edit_titles(run, leaving));
    if (in_battle && is_due(run, record))
        come(run, record);
}

static void happen(GdRun *run)
{
    GdThing *event = gd_in_record(run, GD_EVENT);
    if (gd_require_battle(run))
        come(run, event);
}

static void postpone(GdRun *run)
{
    GdThing *event = gd_in_record(run, GD_EVENT);
    gd_blame(run, GD_EVENT);
    if (gd_require_battle(run) && !gd_has(event, FACT_DUE))
        gd_refuse(run, "That event has happened already.");
    gd_tally(run, event, FACT_DUE, gd_in_int(run, "turns"));
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "Put off until turn %d: %s", gd_get_int(event, FACT_DUE),
           gd_record_text(run, event, FACT_WORDS));
}

static void unschedule(GdRun *run)
{
    GdThing *event = gd_in_record(run, GD_EVENT);
    gd_audience(run, GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "No longer scheduled: %s", gd_record_text(run, event, FACT_WORDS));
    g_autoptr(GPtrArray) units = units_of(event);
    GPtrArray *waiting = gd_list(run);
    GD_EACH (GdThing, unit, units) {
        if (gd_is(unit, FACT_PLACE, "held"))
            g_ptr_array_add(waiting, unit);
    }
    if (waiting->len > 0)
        gd_say(run, GD_LINE_RESULT, "Still off the table, until you bring them on: %s.",
               gd_edit_titles(run, waiting));
    gd_record_remove(run, event);
}

static void add_choice(GArray *choices, const char *id, const char *label)
{
    GdChoice choice = {id, label};
    g_array_append_val(choices, choice);
}

static void list_viewers(GdRun *run, const GdInput *input, GArray *choices)
{
    static const GdKind kinds[] = {GD_KIND_SIDE, GD_KIND_PLAYER};
    add_choice(choices, "gm", N_("Game master"));
    add_choice(choices, GD_VIEWER_PUBLIC, N_("Everyone"));
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GD_EACH (GdThing, viewer, gd_state_all(gd_run_state(run), kinds[i]))
            add_choice(choices, viewer->id, gd_keep(run, gd_thing_name(viewer), g_free));
    }
}

static void list_phases(GdRun *run, const GdInput *input, GArray *choices)
{
    GD_EACH (GdPhase, phase, gd_run_rules(run)->phases)
        add_choice(choices, phase->id, phase->label);
}

static gboolean has_phases(GdRun *run, const GdInput *input)
{
    return gd_run_rules(run)->phases->len > 1;
}

static gboolean has_tables(GdRun *run, const GdInput *input)
{
    return gd_run_records(run, GD_TABLE)->len > 0;
}

#define EVENT_INPUT GD_RECORD_INPUT(GD_EVENT, N_("Event"), TRUE)

const GdProcedure gd_event_procedures[] = {
    {
        .id = "schedule",
        .label = N_("Schedule an event"),
        .help = N_("Set something to happen in a later turn. Until then only you know of it."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"text", N_("What happens"), .type = GD_INPUT_TEXT, .required = TRUE},
                {"turn", N_("Turn, or dice for it"),
                 N_("Such as 4, or D6+2 to roll in secret. +2 is two turns from now."),
                 GD_INPUT_TEXT, .required = TRUE},
                {"phase", N_("Phase"), N_("Leave it empty for the start of the turn"),
                 GD_INPUT_CHOICE, .list = list_phases, .applies = has_phases},
                {"for", N_("Who is told"), .type = GD_INPUT_CHOICE, .fallback = "gm",
                 .list = list_viewers},
                {"units", N_("Units that it brings on"), N_("They wait off the table until then"),
                 GD_INPUT_THINGS,
                 .kinds = GD_KIND_BIT(GD_KIND_UNIT) | GD_KIND_BIT(GD_KIND_COMMAND)},
                {GD_TABLE, N_("Table to roll on"), .type = GD_INPUT_CHOICE,
                 .list = gd_record_choices, .applies = has_tables},
                {"every", N_("Turns until it comes again"), N_("Leave it empty for once only"),
                 GD_INPUT_NUMBER, .max = GD_MAX_TURN},
                {NULL},
            },
        .run = schedule,
    },
    {
        .id = "happen",
        .label = N_("Make an event happen now"),
        .help = N_("A scheduled event happens now, in place of its own turn."),
        .group = GD_GROUP_GM,
        .inputs = (const GdInput[]){EVENT_INPUT, {NULL}},
        .run = happen,
        .offered = gd_record_offered,
    },
    {
        .id = "postpone",
        .label = N_("Put off an event"),
        .help = N_("A scheduled event comes some turns later."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                EVENT_INPUT,
                {"turns", N_("Turns"), .type = GD_INPUT_NUMBER, .fallback = "1", .min = 1,
                 .max = GD_MAX_TURN},
                {NULL},
            },
        .run = postpone,
        .offered = gd_record_offered,
    },
    {
        .id = "unschedule",
        .label = N_("Cancel an event"),
        .help = N_("Remove a scheduled event."),
        .group = GD_GROUP_GM,
        .inputs = (const GdInput[]){EVENT_INPUT, {NULL}},
        .run = unschedule,
        .offered = gd_record_offered,
    },
    {NULL},
};
