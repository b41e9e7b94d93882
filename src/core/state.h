/* A game's whole state: things, each with an id and a few facts.
 *
 * There is one kind of change, a fact going from one value to another. A thing exists while it
 * has the fact "kind". facts.h declares the rest. */
#pragma once

#include "error.h"

/* The facts that give a state its shape. */
#define FACT_KIND "kind"
#define FACT_PARENT "parent"
#define FACT_POSITION "position" /* in roster order */

typedef enum {
    GD_VALUE_NONE,
    GD_VALUE_NUMBER,
    GD_VALUE_TEXT,
    GD_VALUE_HIDDEN, /* in a viewer's copy: reads as absent, and sets `peeked` */
} GdValueType;

typedef struct {
    GdValueType type;
    int number;
    char *text;
} GdValue;

#define GD_NO_VALUE ((GdValue){GD_VALUE_NONE, 0, NULL})
#define GD_NUMBER(n) ((GdValue){GD_VALUE_NUMBER, (n), NULL})
#define GD_TEXT(s) ((GdValue){GD_VALUE_TEXT, 0, (char *)(s)}) /* borrows the string */

GdValue gd_value_copy(GdValue value);
void gd_value_clear(GdValue *value);
gboolean gd_value_equal(GdValue a, GdValue b);
/* Digits, the text itself, or "". */
char *gd_value_to_string(GdValue value);

typedef struct {
    const char *key; /* interned */
    GdValue value;
} GdFact;

typedef enum {
    GD_KIND_NONE, /* removed, or not made yet */
    GD_KIND_GAME,
    GD_KIND_SIDE,
    GD_KIND_COMMAND,
    GD_KIND_UNIT,
    GD_KIND_FIGURE,
    GD_KIND_PLAYER,
    GD_KIND_RECORD, /* anything else worth keeping, told apart by its "type" */
    GD_N_KINDS,
} GdKind;

#define GD_KIND_BIT(kind) (1U << (kind))

typedef struct GdState GdState;
typedef struct GdThing GdThing;

/* Read only. A pointer stays valid as long as its state, even once the thing is removed. */
struct GdThing {
    char *id; /* unique among all kinds */
    GdKind kind;
    GdThing *parent; /* side > command... > unit > figure, and side > player */
    GdState *state;
    GdFact *facts;
    guint n_facts;
    /* private */
    int position;
    GPtrArray *children;
    gboolean unsorted;
};

typedef struct {
    char *thing;
    const char *key; /* interned */
    GdValue before, after;
} GdEffect;

GdState *gd_state_new(void);
GdState *gd_state_copy(const GdState *state);
void gd_state_free(GdState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GdState, gd_state_free)

/* The thing "game", which holds the turn, the phase, the options and so on. */
GdThing *gd_state_game(const GdState *state);
GdThing *gd_state_find(const GdState *state, const char *id);
/* The things of one kind in roster order. Adding or removing one changes the array. */
const GPtrArray *gd_state_all(const GdState *state, GdKind kind);
guint gd_state_count(const GdState *state, GdKind kind);
const GPtrArray *gd_thing_children(const GdThing *thing);
/* Changes a fact with no record of it. Rules use gd_set() instead. */
void gd_state_put(GdState *state, const char *id, const char *key, GdValue value);
/* A position after every thing's. */
int gd_state_next_position(const GdState *state);
/* Gives back the positions taken since, once the things that took them are gone. */
void gd_state_restore_position(GdState *state, int next_position);
/* Whether a hidden value has been read since the last call. */
gboolean gd_state_take_peeked(GdState *state);
/* For a secret that has no hidden value to read, such as a card in another's hand. */
void gd_state_note_peek(GdState *state);
/* Every fact as a sorted line, for comparing states. */
char *gd_state_dump(const GdState *state);

const char *gd_kind_name(GdKind kind);

/* All take a NULL thing. An absent fact reads as 0, NULL or FALSE. Values are borrowed until the
 * fact changes. */
GdValue gd_get(const GdThing *thing, const char *key);
/* The same, but a hidden value comes back as GD_VALUE_HIDDEN. */
GdValue gd_get_raw(const GdThing *thing, const char *key);
int gd_get_int(const GdThing *thing, const char *key);
const char *gd_get_text(const GdThing *thing, const char *key);
gboolean gd_has(const GdThing *thing, const char *key);
gboolean gd_is(const GdThing *thing, const char *key, const char *text);

/* An array of GdEffect that owns its values. */
GArray *gd_effects_new(void);
/* Copies its arguments. */
void gd_effects_add(GArray *effects, const char *thing, const char *key, GdValue before,
                    GdValue after);
/* The effects that turn one state into another. */
GArray *gd_state_difference(const GdState *from, const GdState *to);
void gd_effects_apply(const GArray *effects, GdState *state);
void gd_effects_revert(const GArray *effects, GdState *state);

/* Walks a GPtrArray: GD_EACH (GdThing, unit, units) { ... }. The two outer loops only declare. */
#define GD_EACH(Type, item, array)                                                                 \
    for (const GPtrArray *item##_all = (array), *item##_once = item##_all; item##_once;            \
         item##_once = NULL)                                                                       \
        for (guint item##_at = 0; item##_once; item##_once = NULL)                                 \
            for (Type * item;                                                                      \
                 item##_at < item##_all->len && ((item = item##_all->pdata[item##_at]), TRUE);     \
                 item##_at++)

/* Walks an array of GdEffects that does not change meanwhile. */
#define GD_EACH_EFFECT(effect, effects)                                                            \
    for (const GdEffect *effect = (const GdEffect *)(gpointer)(effects)->data,                     \
                        *effect##_end = effect ? effect + (effects)->len : NULL;                   \
         effect != effect##_end; effect++)
