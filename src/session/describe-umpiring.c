/* The clock, objectives, events, messages and tables that one viewer knows of, in JSON. */
#include "describe.h"

#include "umpire.h"

static void add_id(JsonBuilder *json, const char *member, const GdThing *thing)
{
    gd_json_string(json, member, thing ? thing->id : NULL);
}

static void add_objective(JsonBuilder *json, const GdThing *objective)
{
    gd_json_string(json, "name", gd_get_text(objective, FACT_NAME));
    gd_json_int(json, "points", gd_get_int(objective, FACT_OBJECTIVE_POINTS));
    gd_json_string(json, "scored", gd_has(objective, FACT_OBJECTIVE_EACH_TURN) ? "turn" : "end");
    add_id(json, "side", gd_objective_holder(objective));
    add_id(json, "for", gd_objective_owner(objective));
    gd_json_bool(json, "secret", gd_has(objective, FACT_AUDIENCE));
}

static void add_words_and_turns(JsonBuilder *json, const GdThing *record)
{
    gd_json_string(json, "text", gd_get_text(record, FACT_WORDS));
    gd_json_value(json, "turn", gd_get(record, FACT_DUE));
    gd_json_value(json, "came", gd_get(record, FACT_CAME));
}

static void add_event(JsonBuilder *json, const GdThing *event)
{
    const GdThing *reader = gd_record_reader(event);
    add_words_and_turns(json, event);
    gd_json_string(json, "phase", gd_get_text(event, FACT_EVENT_PHASE));
    if (reader)
        add_id(json, "for", reader);
    else
        gd_json_string(json, "for", gd_has(event, FACT_EVENT_FOR_ALL) ? GD_VIEWER_PUBLIC : "gm");
}

static void add_message(JsonBuilder *json, const GdThing *message)
{
    add_words_and_turns(json, message);
    add_id(json, "to", gd_record_reader(message));
    gd_json_bool(json, "held", gd_has(message, FACT_MESSAGE_HELD));
}

static void add_table(JsonBuilder *json, const GdThing *table)
{
    gd_json_string(json, "name", gd_get_text(table, FACT_NAME));
    gd_json_string(json, "dice", gd_get_text(table, FACT_TABLE_DICE));
    gd_json_string(json, "rows", gd_get_text(table, FACT_TABLE_ROWS));
    gd_json_text(json, "result", gd_get_text(table, FACT_TABLE_RESULT));
}

/* Takes the array. */
static void add_records(JsonBuilder *json, const char *member, GPtrArray *records,
                        void (*add)(JsonBuilder *json, const GdThing *record))
{
    gd_json_begin_array(json, member);
    GD_EACH (GdThing, record, records) {
        gd_json_string(json_builder_begin_object(json), "id", gd_record_key(record));
        add(json, record);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    g_ptr_array_unref(records);
}

void gd_json_umpiring(JsonBuilder *json, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *time = gd_clock_time(view->state, gd_get_int(game, FACT_TURN));
    gd_json_text(json, "time", time);
    gd_json_value(json, "last_turn", gd_get(game, FACT_LAST_TURN));
    add_records(json, "objectives", gd_objectives(view->state), add_objective);
    add_records(json, "events", gd_events(view->state), add_event);
    add_records(json, "messages", gd_messages(view->state), add_message);
    add_records(json, "tables", gd_tables(view->state), add_table);
}
