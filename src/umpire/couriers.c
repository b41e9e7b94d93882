#include "couriers.h"

#include "clock.h"
#include "edits.h"
#include "timing.h"

GPtrArray *gd_messages(const GdState *state)
{
    GPtrArray *messages = gd_records(state, GD_MESSAGE);
    gd_records_sort_by_turn(messages);
    return messages;
}

char *gd_message_route(const GdThing *message)
{
    const char *from = gd_get_text(message, FACT_MESSAGE_FROM);
    g_autofree char *to = gd_thing_text(message, FACT_MESSAGE_TO);
    return from ? gd_msg("From %s to %s", from, to) : gd_msg("To %s", to);
}

static const char *route_of(GdRun *run, const GdThing *message)
{
    return gd_keep(run, gd_message_route(message), g_free);
}

static void deliver(GdRun *run, GdThing *message)
{
    const GdThing *reader = gd_record_reader(message);
    const char *before = gd_audience(run, reader ? reader->id : GD_AUDIENCE_GM);
    if (reader) {
        gd_say(run, GD_LINE_EVENT, "A message arrives. %s: %s", route_of(run, message),
               gd_record_text(run, message, FACT_WORDS));
        gd_unset(run, message, FACT_DUE);
        gd_unset(run, message, FACT_MESSAGE_HELD);
        gd_set_int(run, message, FACT_CAME, gd_turn(run));
    } else {
        gd_say(run, GD_LINE_RESULT, "A message has nobody left to receive it. %s: %s",
               route_of(run, message), gd_record_text(run, message, FACT_WORDS));
        gd_record_remove(run, message);
    }
    gd_audience(run, before);
}

void gd_couriers_ride(GdRun *run)
{
    g_autoptr(GPtrArray) messages = gd_messages(gd_run_state(run));
    GD_EACH (GdThing, message, messages) {
        if (!gd_has(message, FACT_DUE))
            gd_record_remove(run, message);
        else if (gd_has(message, FACT_MESSAGE_HELD))
            gd_tally(run, message, FACT_DUE, 1);
        else if (gd_get_int(message, FACT_DUE) <= gd_turn(run))
            deliver(run, message);
    }
}

static void say_due(GdRun *run, const GdThing *message)
{
    gd_say(run, GD_LINE_RESULT, "It will arrive on turn %d.", gd_get_int(message, FACT_DUE));
}

static gboolean read_delay(GdRun *run, GdTiming *delay)
{
    const char *typed = gd_edit_words(run, "delay");
    gd_blame(run, "delay");
    if (gd_timing_parse(typed ? typed : "0", delay) && delay->number >= 0 &&
        delay->number <= GD_MAX_TURN)
        return TRUE;
    return gd_refuse(run, "“%s” is neither a number of turns, such as 2, nor dice, such as D3.",
                     typed);
}

static void send(GdRun *run)
{
    GdThing *to = gd_in_thing(run, "to");
    const GdThing *from = gd_in_thing(run, "from");
    const char *words = gd_edit_words(run, "text");
    GdTiming delay;
    if (!gd_require_battle(run) || !read_delay(run, &delay))
        return;
    gd_blame(run, "text");
    if (!words)
        gd_refuse(run, "The message is empty.");
    GError *error = NULL;
    GdThing *message = gd_record_add_numbered(run, GD_MESSAGE, &error);
    if (!gd_passes(run, error))
        return;
    gd_set_text(run, message, FACT_WORDS, words);
    gd_set_text(run, message, FACT_MESSAGE_TO, gd_title(run, to));
    gd_set_text(run, message, FACT_MESSAGE_FROM, from ? gd_title(run, from) : NULL);
    gd_record_await(run, message, to);

    /* The sender knows what he wrote, but not how long it takes. If he is a whole side, the
     * reader may be one of it, and must not read it early. */
    gboolean sender_knows = from && from->kind == GD_KIND_PLAYER && from != to;
    gd_audience(run, sender_knows ? from->id : GD_AUDIENCE_GM);
    gd_say(run, GD_LINE_HEAD, "A courier sets out. %s: %s", route_of(run, message), words);
    gd_audience(run, GD_AUDIENCE_GM);
    int turns = gd_timing_settle(run, &delay, gd_phrase(run, "Turns on the road"), TRUE);
    gd_set_int(run, message, FACT_DUE, gd_turn(run) + MAX(turns, 0));
    if (turns > 0)
        say_due(run, message);
    else
        deliver(run, message);
}

static void capture(GdRun *run, GdThing *message)
{
    const GdThing *captor = gd_in_thing(run, "by");
    if (captor) {
        gd_audience(run, captor->id);
        gd_say(run, GD_LINE_EVENT, "%s captures a courier. %s: %s", gd_title(run, captor),
               route_of(run, message), gd_record_text(run, message, FACT_WORDS));
    }
}

static void courier(GdRun *run)
{
    GdThing *message = gd_in_record(run, GD_MESSAGE);
    const char *fate = gd_in_text(run, "fate"), *route = route_of(run, message);
    gd_blame(run, GD_MESSAGE);
    if (!gd_has(message, FACT_DUE))
        gd_refuse(run, "That message has arrived already.");
    gd_audience(run, GD_AUDIENCE_GM);
    if (g_str_equal(fate, "hold")) {
        gd_set_flag(run, message, FACT_MESSAGE_HELD, TRUE);
        gd_say(run, GD_LINE_HEAD, "A courier is held up. %s: %s", route,
               gd_record_text(run, message, FACT_WORDS));
    } else if (g_str_equal(fate, "release")) {
        gd_unset(run, message, FACT_MESSAGE_HELD);
        gd_say(run, GD_LINE_HEAD, "A courier rides on. %s: %s", route,
               gd_record_text(run, message, FACT_WORDS));
        say_due(run, message);
    } else if (g_str_equal(fate, "deliver")) {
        deliver(run, message);
    } else {
        gd_say(run, GD_LINE_HEAD, "A courier is lost. %s: %s", route,
               gd_record_text(run, message, FACT_WORDS));
        capture(run, message);
        gd_record_remove(run, message);
    }
}

static gboolean is_lost(GdRun *run, const GdInput *input)
{
    return g_strcmp0(gd_in_text(run, "fate"), "lose") == 0;
}

static const GdChoice fates[] = {
    {"hold", N_("Is held up")},
    {"release", N_("Rides on")},
    {"deliver", N_("Arrives now")},
    {"lose", N_("Is lost")},
    {NULL},
};

const GdProcedure gd_courier_procedures[] = {
    {
        .id = "send",
        .label = N_("Send a message"),
        .help = N_("Send a message or an order, which reaches its player after a delay."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                {"text", N_("Message"), .type = GD_INPUT_TEXT, .required = TRUE},
                {"to", N_("Recipient"), N_("A side or a player"), GD_INPUT_THING, TRUE,
                 .kinds = GD_READERS},
                {"from", N_("Sender"), N_("A side or a player"), GD_INPUT_THING,
                 .kinds = GD_READERS},
                {"delay", N_("Turns on the road"), N_("Such as 2, or D3 to roll in secret"),
                 GD_INPUT_TEXT, .fallback = "0"},
                {NULL},
            },
        .run = send,
    },
    {
        .id = "courier",
        .label = N_("Decide a courier’s fate"),
        .help = N_("Hold up, hurry or lose a message that is on the road."),
        .group = GD_GROUP_GM,
        .inputs =
            (const GdInput[]){
                GD_RECORD_INPUT(GD_MESSAGE, N_("Message"), TRUE),
                {"fate", N_("The courier"), .type = GD_INPUT_CHOICE, .required = TRUE,
                 .choices = fates},
                {"by", N_("Captured by"), N_("A side or a player, who then reads the message"),
                 GD_INPUT_THING, .kinds = GD_READERS, .applies = is_lost},
                {NULL},
            },
        .run = courier,
        .offered = gd_record_offered,
    },
    {NULL},
};
