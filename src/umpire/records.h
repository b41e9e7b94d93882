/* Objectives, events, tables and messages are records, told apart by their "type".
 *
 * A record's id is its type, a dot and a key: "objective.the-bridge", "event.3". No unit or player
 * has a dot in its id, so a secret record never changes the id that one of those is given. */
#pragma once

#include "play.h"

#define GD_OBJECTIVE "objective"
#define GD_EVENT "event"
#define GD_TABLE "table"
#define GD_MESSAGE "message"

/* Sides and players, as the `kinds` of an input. */
#define GD_READERS (GD_KIND_BIT(GD_KIND_SIDE) | GD_KIND_BIT(GD_KIND_PLAYER))

/* Those of one type, oldest first. Unref the array. */
GPtrArray *gd_records(const GdState *state, const char *type);
/* The same, lasting as long as the run. */
GPtrArray *gd_run_records(GdRun *run, const char *type);
/* What the GM calls it by in an input: "the-bridge", "3". */
const char *gd_record_key(const GdThing *record);
/* A text fact of a record, or "", which lasts as long as the run even if the record does not. */
const char *gd_record_text(GdRun *run, const GdThing *record, const char *key);
/* Whether an event or a message has come in the present turn. */
gboolean gd_record_has_just_come(const GdThing *record);
/* Sorts events or messages by the turn that they are due, with those that have none last. */
void gd_records_sort_by_turn(GPtrArray *records);

/* A record whose key is its name in lower case, with hyphens for spaces. `audience` is NULL for
 * everyone. NULL and an error if the name is empty, too long or taken. */
GdThing *gd_record_add_named(GdRun *run, const char *type, const char *name, const char *audience,
                             GError **error);
/* The one that has taken a name, or NULL. */
GdThing *gd_record_named(GdRun *run, const char *type, const char *name);
/* One of the GM's own, whose key is the next number. */
GdThing *gd_record_add_numbered(GdRun *run, const char *type, GError **error);
/* With every mark that gd_record_await() has made for it. */
void gd_record_remove(GdRun *run, GdThing *record);

/* Marks a side, a player or a unit as one that the record is meant for. The mark goes when the
 * thing does, so a newcomer who is given the same id gets nothing that was meant for another. */
void gd_record_await(GdRun *run, const GdThing *record, GdThing *thing);
/* The things of those kinds that are marked for it. Unref the array. */
GPtrArray *gd_record_awaited_by(const GdThing *record, guint kinds);
/* The side or player that is marked for it, or NULL. */
GdThing *gd_record_reader(const GdThing *record);

/* An input that picks a record of the type that is its id. */
#define GD_RECORD_INPUT(type_name, label, is_required)                                             \
    {                                                                                              \
        type_name, label, .type = GD_INPUT_CHOICE, .required = (is_required),                      \
                          .list = gd_record_choices                                                \
    }
void gd_record_choices(GdRun *run, const GdInput *input, GArray *choices);
/* The record that such an input has picked, or NULL. */
GdThing *gd_in_record(GdRun *run, const char *type);
/* An `offered` hook for a procedure whose first input is one: there is something to pick. */
gboolean gd_record_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* Takes a text and appends it, after `gap` unless it is the first. */
void gd_append_text(GString *texts, const char *gap, char *text);

/* In a draft, or between a campaign's battles: what is set up now is for the battle to come. */
gboolean gd_is_preparing(const GdState *state);
/* Refuses if so. */
gboolean gd_require_battle(GdRun *run);
/* Refuses with the error, if there is one, and frees it. Returns whether the run goes on. */
gboolean gd_passes(GdRun *run, GError *error);

/* The rest of an input that sets one of the game's own numbers, and starts from its value now. */
#define GD_GAME_NUMBER(input_type, key)                                                            \
    .type = (input_type), .suggest = gd_present_game_number, .data = (key)
const char *gd_present_game_number(GdRun *run, const GdInput *input);
/* Stores each such input of the run's procedure. A number is absent while it is 0. */
void gd_set_game_numbers(GdRun *run);
void gd_set_game_number(GdRun *run, const char *key, int number);
