/* Who acts when: phases, goes, and the decks that hand them out. Private to this folder.
 *
 * A go is the time in which one side, command or unit acts. A phase and the "same" phases after it
 * make a round, which each of them plays through in its go. Steps only mark a go, a phase or the
 * turn as over, and `next` alone moves on, so that no action runs into the next one's dice. */
#pragma once

#include "steps.h"
#include "tokens.h"

#define PACK_MAX_TOKENS 1000 /* of one kind and owner */
#define PACK_MAX_TOKEN_KINDS 200
#define PACK_MAX_DECK 5000 /* kinds and owners in one deck */
#define PACK_MAX_INTERRUPTS 8
#define PACK_MAX_NESTING 8 /* tokens that draw tokens, and counts that rest on counts */

/* Whatever begins with one of these two is cleared when the go or the round ends. */
#define PACK_FACT_GO_PREFIX "turn.go."
#define PACK_FACT_ROUND_PREFIX "turn.round."
#define PACK_FACT_GO_OVER "turn.go.over"     /* of whoever has the go */
#define PACK_FACT_GO_UNUSED "turn.go.unused" /* the same: to go on now is to pass */
#define PACK_FACT_GO_TAKEN "turn.go.taken"   /* the same: how many have acted in it */
#define PACK_FACT_GO_LAST "turn.go.last"     /* the same: it gets no other in this round */
#define PACK_FACT_GO_WAITS "turn.go.waits"   /* the same: its <at start> has yet to run */
#define PACK_FACT_GO_TOKEN "turn.go.token"   /* the same, or of the game if it is nobody's */
#define PACK_FACT_ACTING "turn.go.acting"    /* of a unit or command that has taken the go */
#define PACK_FACT_GO_DONE_PREFIX "turn.go.done."
#define PACK_FACT_ACTED "turn.round.acted"
#define PACK_FACT_STOPPED "turn.round.stopped" /* by <end-go who> */
#define PACK_FACT_HALTED "phase.halted"        /* the same, for only this phase of a longer go */
#define PACK_FACT_PASSES "turn.round.passes"
#define PACK_FACT_GOES "turn.round.goes"
#define PACK_FACT_LAST_SIDE "turn.round.last-side"
#define PACK_FACT_ENDING "turn.ending" /* "phase" or "turn" */
#define PACK_FACT_INTERRUPTS "turn.round.interrupts"
/* Then the depth: whose go it was. */
#define PACK_FACT_INTERRUPTED_PREFIX "turn.round.interrupted."
#define PACK_FACT_NEXT "go.next"
#define PACK_FACT_GRANTED "turn.round.granted" /* it is the GM who has said who is next */
#define PACK_FACT_PROVOKER "phase.provoker"    /* of the game: the unit that others may react to */
#define PACK_FACT_PROVOCATION "phase.provocation" /* of that unit: the procedure */
#define PACK_FACT_DRAWN_PREFIX "token.drawn."     /* TOKEN: of its owner, or of the game */
#define PACK_FACT_KEPT_PREFIX "token.kept."       /* TOKEN: in a hand, and seen by all */
#define PACK_FACT_HAND_PREFIX "token.hand."       /* TOKEN: in a hand, and secret */
#define PACK_FACT_HAND_SIZE_PREFIX "token.dealt." /* DECK: how many of those */

typedef struct PackDeck PackDeck;
typedef struct PackPhase PackPhase;

/* One way of saying whose go is next. */
typedef struct {
    /* Those who can yet have a go, the next first if chance has no say. */
    GPtrArray *(*waiting)(PackPlay *play, const PackPhase *head);
    /* Gives the go to one of them. NULL if it went to nobody. */
    GdThing *(*choose)(PackPlay *play, const PackPhase *head, const GPtrArray *waiting);
} PackOrder;

extern const PackOrder pack_in_order, pack_by_initiative, pack_alternately, pack_by_playing_cards,
    pack_by_tokens;

typedef enum { PACK_ALL_PASS, PACK_PASS_IS_FINAL, PACK_PASS_FREELY, PACK_NO_PASSING } PackPassing;

struct PackPhase {
    const GdPhase *declared;
    const PackOrder *order; /* NULL when all act together, or the round goes on */
    GdKind of;              /* what has a go, unless tokens say */
    gboolean continues;     /* the round of the phase before */
    gboolean draws_first;   /* its first go is given out before its <at start> */
    const PackExpr *when, *together_if, *who, *bonus, *by, *until;
    PackDie die;
    gboolean rolls_first; /* for the side that begins to alternate */
    const PackDeck *deck;
    GdKind takers;         /* units or commands, if a go is for only so many; or GD_KIND_NONE */
    const PackExpr *limit; /* how many; NULL for one */
    PackPassing passing;
};

typedef enum {
    PACK_FOR_NOBODY,
    PACK_FOR_ALL,
    PACK_FOR_SIDE,
    PACK_FOR_COMMAND,
    PACK_FOR_LEADER,
    PACK_FOR_UNIT,
} PackOwners;

typedef struct {
    const char *id;
    const PackDeck *deck;
    PackOwners owners;
    gboolean per_unit, keep;
    const PackExpr *who, *count;
    guint64 cards;
    const char *drawn_key, *held_key;
    const GPtrArray *steps;
    const GdNode *node;
} PackToken;

typedef enum { PACK_SHUFFLE_EMPTY, PACK_SHUFFLE_PHASE, PACK_SHUFFLE_TURN } PackShuffle;

struct PackDeck {
    const char *id, *label;
    GPtrArray *tokens;
    const GdChoice *words;
    PackShuffle shuffle;
    gboolean hands_last_turn;
    const char *size_key;
    const GdNode *node;
};

struct PackTurns {
    GPtrArray *decks, *tokens;
    const GdChoice *token_words;
    GPtrArray *go_fields; /* GdField: the stats and states that last a go */
    GPtrArray *reactions; /* PackProcedure: those with "reacts-to" */
    gboolean unit_cards, side_cards;
    gboolean programmed; /* without it no fact above is kept, as in the games of older packs */
    gboolean counts_goes, has_go_steps, has_hands;
};

/* phases.c */

/* Comes before any expression is checked, as they can name tokens. */
void pack_declare_turns(Pack *pack);
/* Whether "go" in an <at> means each go, and not a phase of that id. */
gboolean pack_check_go_moment(Pack *pack, const GdNode *at);
void pack_check_reaction(Pack *pack, PackProcedure *procedure);
/* NULL beyond either end. */
const PackPhase *pack_phase_at(const PackPlay *play, int index);
/* -1 if the game names no phase of the pack. */
int pack_phase_index(const PackPlay *play);
const PackPhase *pack_phase_now(const PackPlay *play);
/* The first phase of the present round, and whether others follow it. */
const PackPhase *pack_round_now(const PackPlay *play);
gboolean pack_round_is_long(const PackPlay *play);
/* The same, but NULL while all act together. */
const PackPhase *pack_round_of_goes(PackPlay *play);

/* goes.c */

gboolean pack_is_turn_of(PackPlay *play, const GdThing *unit);
/* Whether a step has stopped a thing, or a command or side that it is in. */
gboolean pack_is_stopped(const GdThing *thing);
/* Whether a unit is one of those that the round's goes are for. */
gboolean pack_takes_part(PackPlay *play, const PackPhase *head, const GdThing *unit);
gboolean pack_has_acted(const PackPhase *head, const GdThing *thing);
/* The units, or commands, of a side or command that are yet to act. */
int pack_count_to_act(PackPlay *play, const PackPhase *head, const GdThing *force);
/* How many more can take the present go, if it is for only so many. */
int pack_count_room(PackPlay *play, const PackPhase *head);
/* With the one that it would make by going on now. */
int pack_count_passes(const GdThing *force);
/* Whether somebody has the go, if only everybody by a token. */
gboolean pack_go_is_on(const PackPlay *play);
gboolean pack_go_is_over(const PackPlay *play);
/* "phase", "turn" or NULL. */
const char *pack_ending(const PackPlay *play);
int pack_count_interrupts(const PackPlay *play);
GdThing *pack_interrupted(const PackPlay *play);
/* Makes it the active one, and says so. */
void pack_give_go(PackPlay *play, const PackPhase *head, GdThing *actor);
void pack_run_go_events(PackPlay *play, const char *moment);
/* If another has broken in already, its steps wait until Next comes back to it. */
void pack_start_go(PackPlay *play);
void pack_close_go(PackPlay *play);
void pack_interrupt(PackPlay *play, GdThing *actor);
void pack_resume(PackPlay *play);
void pack_forget_round(PackPlay *play);
/* A unit, or NULL, uses a procedure: it may take the go, and others may react. */
void pack_note_action(PackPlay *play, const PackProcedure *procedure, GdThing *unit);
/* The same for a command, or for one of several units, that acts in its turn. */
void pack_take_go_together(PackPlay *play, GdThing *actor);
GdThing *pack_provoker(const PackPlay *play);
/* TRUE for any procedure without "reacts-to". */
gboolean pack_may_react(const PackPlay *play, const PackProcedure *procedure, const GdThing *unit);

/* turn-order.c and sequence.c */

/* What a phase can draw from its deck: see pack_deck_contents(). */
GPtrArray *pack_tokens_in_play(PackPlay *play, const PackPhase *head, gboolean shuffled);

typedef struct {
    const char *label; /* a text for the button */
    GdThing *actor;    /* whose go it will be, if that is known */
    gboolean ends_phase;
} PackNext;

PackNext pack_foresee(PackPlay *play);
/* How many can yet have a go in this round. */
int pack_count_goes_left(PackPlay *play);

/* decks.c */

void pack_declare_decks(Pack *pack);
void pack_check_tokens(Pack *pack);
/* The one that the attribute "deck" names; NULL and a mistake if there is none. */
const PackDeck *pack_need_deck(Pack *pack, const GdNode *node);
const PackToken *pack_find_token(const Pack *pack, const char *id);
gboolean pack_token_gives_go(const PackToken *token);
/* GdTokens with a PackToken for `data`: what is in a deck, or would be once it is `shuffled`. */
GPtrArray *pack_deck_contents(PackPlay *play, const PackDeck *deck, gboolean shuffled);
/* How many those come to, also for a viewer who cannot see what is in the hands. */
int pack_count_left(PackPlay *play, const PackDeck *deck, const GPtrArray *contents);
void pack_shuffle(PackPlay *play, const PackDeck *deck);
void pack_shuffle_aloud(PackPlay *play, const PackDeck *deck);
void pack_shuffle_for_turn(PackPlay *play);
/* Puts a token that was drawn openly on the pile or in its owner's hand. */
void pack_take_token(PackPlay *play, const GdToken *drawn);
/* `thing` is its owner, or else who drew or played it. */
void pack_run_token(PackPlay *play, const PackToken *token, GdThing *thing, const char *audience);
/* The token that was last drawn for a go, until that go ends; or NULL. */
const PackToken *pack_token_now(const PackPlay *play);
void pack_change_hand(GdRun *run, GdThing *holder, const PackToken *token, int change);
/* Of one deck, or of all for NULL. */
int pack_hand_size(const Pack *pack, const GdThing *holder, const PackDeck *deck);
const char *pack_hand_audience(const Pack *pack, const GdThing *holder, const PackToken *token);
/* Bounds what can lead back to itself. If it gives TRUE, take one off `nesting` afterwards. */
gboolean pack_nest(PackPlay *play, const GdNode *node);
void pack_list_tokens(GdRun *run, GPtrArray *tokens);

/* turn-names.c: NULL for a name that is none of theirs. */

PackExpr *pack_turn_name(PackScope *scope, const GdNode *node, const char *name);
PackExpr *pack_turn_property(PackScope *scope, const PackExpr *owner, const char *name);

/* go-steps.c, deck-steps.c and turn-tools.c */

/* An attribute that names a side, a command or a unit. NULL if it is absent. */
const PackExpr *pack_optional_actor(PackScope *scope, const GdNode *node, const char *attribute);
/* What a <spend> needs to hold. */
const PackExpr *pack_spend_requirement(const PackStep *step);
/* The `list` of an input with "deck": the cards in the hand of whoever acts. */
void pack_list_hand(GdRun *run, const GdInput *declared, GArray *choices);
void pack_add_turn_tools(Pack *pack);
