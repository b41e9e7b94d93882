/* Big Hole as it was written in C. Only test-comparison.c plays it, to hold the pack to it. */
#pragma once

#include "cues.h"
#include "fallen.h"
#include "play.h"

extern const GdFamily gd_family_edna;

/* The stats and states that edna.xml declares and labels. */
#define EDNA_FACT_EDNA "edna"
#define EDNA_FACT_TROOPS "troops"
#define EDNA_FACT_AMMO "ammo"       /* rounds for each man */
#define EDNA_FACT_SPARE "spare"     /* rounds left over from sharing out */
#define EDNA_FACT_DROPPED "dropped" /* rounds on its dead */
#define EDNA_FACT_SUPPRESSED "suppressed"
#define EDNA_FACT_COVER "cover"
#define EDNA_FACT_MELEE "melee"
#define EDNA_FACT_LED "led"
#define EDNA_FACT_HORSE "horse"
#define EDNA_FACT_MOUNTED "mounted"
#define EDNA_FACT_MAY_RIDE "may-ride"
#define EDNA_FACT_ACTED "acted"

/* The family's own, of a stand or a leader. family.c has their rows in the table of facts. */
#define EDNA_FACT_BROKEN "broken"             /* its going out has been dealt with */
#define EDNA_FACT_DEAD_COUNTED "dead-counted" /* the dead whose rounds are in "dropped" */
#define EDNA_FACT_ENGAGED_PREFIX "engaged."   /* then the id of a stand that it fights */
#define EDNA_FACT_HIT "turn.hit"              /* it is suppressed in the next turn */
#define EDNA_FACT_NEWLY_SUPPRESSED "turn.newly-suppressed" /* and was not when this turn began */
#define EDNA_FACT_LEADER "turn.leader"                     /* who leads the stand */
#define EDNA_FACT_LEADS "turn.leads"                       /* the stand that a leader is with */

/* Of the game. */
#define EDNA_FACT_DRAWS "turn.draws" /* cards drawn */

#define EDNA_BANDS 5

typedef enum { EDNA_SOLDIERS, EDNA_SCOUTS, EDNA_WARRIORS, EDNA_COMMANDER, EDNA_LEADER } EdnaTroops;

/* stands.c */
EdnaTroops edna_troops(const GdRun *run, const GdThing *unit);
/* Scouts and warriors: more dice, kinder ranges, and no count of rounds. */
gboolean edna_is_irregular(const GdRun *run, const GdThing *unit);
/* In play and not a leader, so it has a card in the deck. */
gboolean edna_is_stand(const GdRun *run, const GdThing *unit);
/* What suppression adds to its dice this turn. */
int edna_suppression(const GdRun *run, const GdThing *unit);
void edna_suppress(GdRun *run, GdThing *unit);
void edna_lose_edna(GdRun *run, GdThing *unit, int points);
void edna_kill(GdRun *run, GdThing *unit, int men);
/* It leaves its dead, its cover and any melee. */
void edna_leave_position(GdRun *run, GdThing *unit);
/* The stand given for an input, once it is known to be one. NULL if the run has stopped. */
GdThing *edna_require_stand(GdRun *run, const char *input);
GdThing *edna_require_target(GdRun *run);
gboolean edna_accepts_target(GdRun *run, const GdInput *input, const GdThing *thing);
gboolean edna_offered_to_stand(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
/* Sees to stands that have gone out, the rounds of the dead, and the end of the battle. */
void edna_settle(GdRun *run, const GPtrArray *units);
void edna_enlist(GdRun *run, GdThing *unit);
int edna_stands_left(const GdRun *run, const GdThing *side);

/* deck.c */
void edna_next(GdRun *run);
void edna_status(GdRun *run, GdStatus *status);
/* Spends the action of the stand whose card it is. */
void edna_act(GdRun *run, GdThing *unit);
void edna_spend_action(GdRun *run, GdThing *unit);
gboolean edna_offered_on_card(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
const char *edna_suggest_active(GdRun *run, const GdInput *input);

/* leaders.c */
void edna_lead(GdRun *run);
/* Puts the leader given for an input, if any, with a stand. */
void edna_attach(GdRun *run, const char *input, GdThing *unit);
/* Who leads it this turn, if he lives. */
GdThing *edna_leader(const GdThing *unit);
/* The stand whose company an input's leader should be of is the input named in its `data`. */
gboolean edna_accepts_leader(GdRun *run, const GdInput *input, const GdThing *thing);
gboolean edna_leader_applies(GdRun *run, const GdInput *input);
gboolean edna_offered_lead(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* pairs.c */

/* A number, and the text of how it came about: "2 basic, +1 leader". */
typedef struct {
    int value;
    const char *working;
} EdnaSum;

void edna_add(GdRun *run, EdnaSum *sum, int amount, const char *reason);

typedef enum { EDNA_MISS, EDNA_HIT, EDNA_DOUBLE, EDNA_HIGH_DOUBLE } EdnaHarm;

/* Rolls, says how the most harmful pair scores, and returns its harm. */
EdnaHarm edna_roll_pair(GdRun *run, GdDice dice, EdnaSum modifier, int needs, gboolean is_fire);
/* An EDNA test, with the stand's leader and suppression added. TRUE if passed. */
gboolean edna_test(GdRun *run, GdThing *unit, EdnaSum modifier);

/* movement.c */
void edna_move(GdRun *run);
void edna_rush(GdRun *run);
void edna_mount(GdRun *run);
void edna_take_test(GdRun *run);
gboolean edna_offered_move(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
gboolean edna_offered_mount(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* fire.c */
void edna_fire(GdRun *run);
void edna_strip(GdRun *run);
int edna_basic_dice(const GdRun *run, const GdThing *unit);
/* One of the numbers "STEM-1" to "STEM-5"; bands count from 0. */
int edna_band_number(const GdRun *run, const char *stem, int band);
void edna_list_bands(GdRun *run, const GdInput *input, GArray *bands);
/* What hangs on a shot at a commander. */
const char *edna_remark_on_target(GdRun *run, const GdInput *input);
gboolean edna_offered_fire(GdRun *run, const GdProcedure *procedure, const GdThing *unit);
gboolean edna_offered_strip(GdRun *run, const GdProcedure *procedure, const GdThing *unit);

/* melee.c */
void edna_melee(GdRun *run);
void edna_disengage(GdRun *run, GdThing *unit);
/* A stand that it has fought a round with and not yet left, or NULL. */
GdThing *edna_opponent(const GdThing *unit);
/* Notes that a stand in melee does something else. The GM is not stopped. */
void edna_note_melee(GdRun *run, const GdThing *unit);
const char *edna_remark_on_melee(GdRun *run, const GdInput *input);

/* reference.c */
void edna_reference(GdRun *run, GPtrArray *charts);
void edna_how_to(GdRun *run, GArray *list);
