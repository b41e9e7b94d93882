/* What the files of the Rio Grande family share.
 *
 * Every figure is a thing. One that is dead, wounded or fled stays under its last unit with that
 * "status"; the French dead and wounded are the reinforcement pool. */
#pragma once

#include "cues.h"
#include "fallen.h"
#include "play.h"

/* The stats and states that data/packs/rio-grande.xml declares and labels: of a unit, */
#define RIO_FACT_WEAPON "weapon"
#define RIO_FACT_LANCES "lances"
#define RIO_FACT_HUSSARS "hussars"
#define RIO_FACT_BELGIAN "belgian"
#define RIO_FACT_HOWITZER "howitzer"
#define RIO_FACT_CASE "case"
#define RIO_FACT_SHELL "shell"
#define RIO_FACT_MULES "mules"
#define RIO_FACT_SHAKEN "shaken"
#define RIO_FACT_FALLEN_BACK "fallen-back"
#define RIO_FACT_ARRIVING "arriving"
#define RIO_FACT_SAFE "safe"

/* of a figure, */
#define RIO_FACT_MOUNTED "mounted"
#define RIO_FACT_UNHORSED "unhorsed"
#define RIO_FACT_GRAZED "grazed"
#define RIO_FACT_FLAG "flag"
#define RIO_FACT_PRIZE "prize"
#define RIO_FACT_CARRIED "carried"
#define RIO_FACT_ABANDONED "abandoned"

/* and of the game. */
#define RIO_FACT_REINFORCE_AFTER "reinforce-after"

/* The family's own, which family.c has in the table of facts: of a unit, */
#define RIO_FACT_MUSTERED "mustered"                 /* it came with no type, and has its officer */
#define RIO_FACT_LEADERLESS "leaderless"             /* so that only a change shakes it */
#define RIO_FACT_BROUGHT_HOWITZER "brought.howitzer" /* what it began with, for victory */
#define RIO_FACT_BROUGHT_MULES "brought.mules"
#define RIO_FACT_MOVED "turn.moved"
#define RIO_FACT_SADDLE "turn.saddle" /* it has mounted or dismounted */
#define RIO_FACT_RALLIED "turn.rallied"
#define RIO_FACT_GUN "phase.gun"       /* its howitzer has fired */
#define RIO_FACT_FOE "phase.foe"       /* an enemy in a melee that it has yet to finish */
#define RIO_FACT_MELEE "phase.melee"   /* the same for all the units in that melee */
#define RIO_FACT_ROUNDS "phase.rounds" /* of melee */

/* of a figure, */
#define RIO_FACT_LOST_EARLIER "lost-earlier" /* in an earlier battle of the campaign */
#define RIO_FACT_RETURNED "returned"         /* his status before he came back from the pool */
#define RIO_FACT_FIRED "phase.fired"
#define RIO_FACT_CREW "phase.crew" /* he has served the howitzer */
#define RIO_FACT_SHOT "phase.shot" /* he fell to fire, and may still fire back */

/* and of the game. */
#define RIO_FACT_FRENCH_FIGURES "french-figures" /* how many there should be, for the audit */
#define RIO_FACT_FLAG_DOWN "flag-down"
#define RIO_FACT_REINFORCING "reinforcing" /* the secret turn has passed */

#define RIO_AMERICANS "us"
#define RIO_FRENCH "french"

extern const GdProcedure rio_phase_procedures[], rio_muster_procedures[], rio_order_procedures[],
    rio_movement_procedures[], rio_fire_procedures[], rio_howitzer_procedures[],
    rio_melee_procedures[], rio_rally_procedures[], rio_victory_procedures[],
    rio_baggage_procedures[];

/* figures.c. The tests of a side take a unit or a figure. */
gboolean rio_is_french(const GdThing *thing);
gboolean rio_is_officer(const GdThing *figure);
gboolean rio_is_character(const GdThing *figure);
/* A French officer or a named American. */
gboolean rio_is_notable(const GdThing *figure);
gboolean rio_is_mounted(const GdThing *figure);
/* Whether a figure that is not able was lost in this battle. */
gboolean rio_counts(const GdThing *figure);
/* The unit that a figure began in, which says how he is armed. */
const GdThing *rio_home(const GdThing *figure);
typedef gboolean (*RioTest)(const GdThing *figure);
/* A unit's able figures that pass a test; NULL passes all. */
GPtrArray *rio_able(GdRun *run, const GdThing *unit, RioTest test);
int rio_count(const GdThing *unit, RioTest test);
/* Whether its men are on foot by choice. */
gboolean rio_is_dismounted(const GdThing *unit);
/* The units of one side that take part in this battle. */
GPtrArray *rio_units(GdRun *run, gboolean french);
/* The side's commander, if he is able and on the table. */
GdThing *rio_commander(GdRun *run, gboolean french);
/* "Major Dundee" or "Man 4", and the same with his unit where the name does not tell it. */
const char *rio_short_name(GdRun *run, const GdThing *figure);
const char *rio_name(GdRun *run, const GdThing *figure);
const char *rio_figures(GdRun *run, int count);
/* As gd_join(), which keeps a copy at each step, for a list that grows with the game. */
void rio_list_add(GString *list, const char *item);
const char *rio_titles(GdRun *run, const GPtrArray *units);
/* Moves a figure to another unit, able again, and remembers where he came from. */
void rio_transfer(GdRun *run, GdThing *figure, GdThing *unit);
/* An empty unit that lasts for this battle, under the same command and player as `beside`. */
GdThing *rio_new_group(GdRun *run, const GdThing *beside, const char *stem, const char *label);

/* muster.c */
void rio_start(GdRun *run);
void rio_settle(GdRun *run, const GPtrArray *units);
void rio_audit(GdRun *run);
/* A French unit is shaken as it loses its last officer, and steady as it gains one. */
void rio_check_morale(GdRun *run, GdThing *unit);

/* house-steps.c: comes before units are settled. */
void rio_follow_house_steps(GdRun *run);

/* phases.c */
const char *rio_next_phase(const GdRun *run);
/* Warns, as against the order of play, outside a phase and in turn 0. */
void rio_require_phase(GdRun *run, const char *phase);
GPtrArray *rio_waiting(GdRun *run);

/* orders.c */
gboolean rio_has_order(const GdThing *unit, const char *order);
gboolean rio_changes_saddle(const GdThing *unit);
gboolean rio_may_order(GdRun *run, const GdThing *unit, const GdOrder *order);
gboolean rio_awaits_order(GdRun *run, const GdThing *unit);
void rio_reveal_orders(GdRun *run);
/* Carries out a mount or dismount order, once in a turn. */
void rio_change_saddle(GdRun *run, GdThing *unit);

/* movement.c */
typedef struct {
    int dice, bonus;
} RioRate;
/* `row` is french, american, mounted, train or foot. */
RioRate rio_rate(GdRun *run, const char *row, gboolean charging);
gboolean rio_awaits_move(GdRun *run, const GdThing *unit);
void rio_fall_back(GdRun *run, GdThing *unit);

/* fire.c and howitzer.c */
/* Those who may shoot in this phase: the able, and those whom its fire has brought down. */
GPtrArray *rio_present(GdRun *run, const GdThing *unit);
/* Those of them who have neither fired nor served the howitzer. */
GPtrArray *rio_idle(GdRun *run, const GdThing *unit);
gboolean rio_is_time_to_fire(GdRun *run, const GdThing *unit);
/* The checks that small arms and the howitzer share. */
void rio_begin_fire(GdRun *run, GdThing *unit, const GdThing *target);
/* Whether the range is long; warns beyond that. `weapon` begins the ids of its numbers. */
gboolean rio_is_long_range(GdRun *run, const char *weapon, int range);
/* Whether its order halves its dice. */
gboolean rio_fires_at_half(GdRun *run, const GdThing *unit);
/* "henry", "musket" or NULL. */
const char *rio_weapon_of(const GdThing *unit);
int rio_fire_need(GdRun *run, gboolean mounted, gboolean long_range);
/* Reports the hits, then takes them through officer dice, film lines and cards. */
void rio_land_fire(GdRun *run, GdThing *target, int hits);
gboolean rio_may_fire(GdRun *run, const GdThing *unit);
gboolean rio_may_fire_howitzer(GdRun *run, const GdThing *unit);

/* casualties.c, from lightest to worst. */
typedef enum {
    RIO_UNHURT,
    RIO_SHRUGGED,
    RIO_UNHORSED,
    RIO_FLED,
    RIO_SENT_BACK,
    RIO_WOUNDED,
    RIO_DEAD,
} RioHarm;

typedef struct {
    GdThing *figure;
    GdThing *striker; /* in melee */
    gboolean quoted;  /* a film line answers it */
    RioHarm harm;
} RioHit;

typedef enum { RIO_BY_FIRE, RIO_BY_MELEE } RioCause;

void rio_add_hit(GdRun *run, GPtrArray *hits, GdThing *figure, GdThing *striker);
RioHarm rio_read_suit(GdRun *run, int suit, gboolean french, RioCause cause);
/* Turns a card for each of one side's hits, and applies them. */
void rio_turn_cards(GdRun *run, const GPtrArray *hits, RioCause cause);

/* film-lines.c */
void rio_ask_film_lines(GdRun *run, const GPtrArray *hits, RioCause cause);
GPtrArray *rio_used_lines(GdRun *run);

/* melee.c */
gboolean rio_awaits_melee(GdRun *run, const GdThing *unit);
/* A text that names the units with another round to fight, or NULL. */
const char *rio_unfinished_melee(GdRun *run);

/* rally.c */
GPtrArray *rio_fled(GdRun *run);
GPtrArray *rio_pool(GdRun *run);
gboolean rio_awaits_rally(GdRun *run, const GdThing *unit);
gboolean rio_may_reform(GdRun *run);
void rio_catch_horses(GdRun *run);
void rio_reinforce(GdRun *run);

/* victory.c */
typedef enum { RIO_IN_PLAY, RIO_SAFE, RIO_LOST } RioFate;

typedef struct {
    const char *label, *detail; /* texts; the detail may be NULL */
    RioFate fate;
} RioPrize;

GPtrArray *rio_prizes(GdRun *run);
/* The characters who count for victory, lie wounded, and wait for the GM's word. */
GPtrArray *rio_lying_wounded(GdRun *run);
void rio_drop_flag(GdRun *run);
void rio_give_flag(GdRun *run, GdThing *figure);
void rio_check_victory(GdRun *run);

/* standing.c and reference.c */
void rio_status(GdRun *run, GdStatus *status);
void rio_reference(GdRun *run, GPtrArray *charts);
void rio_how_to(GdRun *run, GArray *list);
