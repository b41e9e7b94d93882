/* Every fact that the program keeps, and the one table that says how each is treated.
 *
 * Views, exports, copies, the turn's end, the aftermath, corrections and the check of a file all
 * read this table. A rule set adds its own rows: see gd_rules_fact().
 *
 * The spellings are stored in games, and never change. An id in a rule set has no dot, so a new key
 * of the program's must have one. */
#pragma once

#include "state.h"

/* Of any thing, besides the three in state.h. */
#define FACT_NAME "name"
#define FACT_AUDIENCE "thing.audience" /* who alone may know that it exists; see trace.h */
#define FACT_SHIPPED "shipped"         /* its words came with Guidon, and are translated */

/* Of the game. */
#define FACT_SCENARIO "scenario"
#define FACT_DATE "date"
#define FACT_SUMMARY "summary"
#define FACT_BRIEFING "briefing" /* a side has one too */
#define FACT_VICTORY "victory"
#define FACT_BATTLE "battle"
#define FACT_TURN "turn"
#define FACT_PHASE "phase"
#define FACT_STAGE "stage" /* "draft", absent in a battle, or "over" */
#define FACT_WINNER "winner"
#define FACT_VERDICT "verdict"
#define FACT_ACTIVE "active"                   /* whose card or turn it is */
#define FACT_DOUBTED_VERDICT "verdict.doubted" /* the one that the GM has just played on from */
#define FACT_OVERRULED_VERDICT                                                                     \
    "verdict.overruled" /* one that came up again, and no longer counts */
#define FACT_GENERATOR "secret.generator"
#define FACT_PLAYED "battle.played"        /* something has been done in this battle */
#define FACT_ROLL_NAME_PREFIX "roll.name." /* a roll that the GM keeps under a name */
#define FACT_ROLL_DICE_PREFIX "roll.dice."
#define FACT_SECRET_GENERATOR "secret.generator.aside" /* see engine/aside.h */
#define FACT_OPTION_PREFIX "option."
#define FACT_DECK_PREFIX "deck."               /* the cards drawn openly from a deck */
#define FACT_SECRET_DECK_PREFIX "secret.deck." /* and those drawn in secret */
#define FACT_XML "xml" /* of the record "rules": the game's own copy of them */

/* Of a side or a command. */
#define FACT_COLOUR "side.colour"              /* see colours.h */
#define FACT_GENERAL "command.general"         /* his name */
#define FACT_BREAK_POINT "command.break-point" /* in place of the one that the rules give it */
#define FACT_POINTS_LIMIT "force.points-limit" /* a player has one too */

/* What is handed out: see forces/handouts.h. */
#define FACT_PLAYER_ROLE "player.role"
#define FACT_PLAYER_BRIEFING "player.briefing"
#define FACT_GM_TEXT "gm.briefing"
#define FACT_KNOWS_ENEMY "side.knows"
#define FACT_PICTURE_PREFIX "picture." /* in the briefing of the game, a side or a player */
#define FACT_GM_PICTURE_PREFIX "gm.picture."
#define FACT_PHOTO_PREFIX "photo." /* in the battle's report */

/* Of a unit. */
#define FACT_POINTS "unit.points"     /* what it cost */
#define FACT_REAL_MEN "unit.real-men" /* how many men its figures stand for */
#define FACT_DETAILS "unit.details"   /* its weapons, profiles and rules as imported, a line each */
#define FACT_UNSETTLED "unit.unsettled" /* its size is a guess, for the GM to settle */
#define FACT_NUMBER "number"
#define FACT_TYPE "type"
#define FACT_MEN "men"       /* able rank and file */
#define FACT_PLAYER "player" /* a command has one too */
#define FACT_NOTES "notes"
#define FACT_PLACE "place" /* absent on the table */
#define FACT_ARRIVES "arrives"
#define FACT_ARRIVES_ROLL "arrives-roll"
#define FACT_ENTERS "unit.enters" /* where it comes on to the table */
#define FACT_ARRIVES_WITH                                                                          \
    "secret.arrives-with" /* held units with the same value share one roll                         \
                           */
#define FACT_OUT "out"
#define FACT_WITHDRAWN "unit.withdrawn" /* it is out because it left, and is no loss */
#define FACT_CARD "card"
#define FACT_DRAWN "drawn"
#define FACT_REPLACEMENTS "replacements"
#define FACT_MOVE "phase.move" /* a text: how far it may go */
#define FACT_ORDER "order"
#define FACT_LAST_ORDER "last-order"
#define FACT_HIDDEN "unit.hidden"           /* the whole unit is its side's secret */
#define FACT_WHERE "hidden.where"           /* a note of where it is */
#define FACT_BLIND_NAME "hidden.blind-name" /* what other sides see in its place */
#define FACT_BLIND_NUMBER                                                                          \
    "hidden.blind-number" /* among its side's blinds; a side has its newest                        \
                           */
#define FACT_UNSEEN_UNTIL                                                                          \
    "hidden.unseen-until"         /* the last entry before it was hidden, if before play */
#define FACT_DUMMY "hidden.dummy" /* there is nothing behind its blind */
#define FACT_UNNUMBERED                                                                            \
    "hidden.unnumbered"                       /* its number is outside the series that all can see \
                                               */
#define FACT_IS_BLIND "unit.blind"            /* only in views: it stands in for a hidden unit */
#define FACT_LAST_INPUT_PREFIX "secret.last." /* PROCEDURE.INPUT: its last target or range */
#define FACT_AWAY_PREFIX "away."              /* these three are spelt out in gd_loss_kinds */
#define FACT_LOSS_PREFIX "loss."
#define FACT_TURN_LOSS_PREFIX "turn-loss."
#define FACT_BASE "unit.base"             /* figures to a base, in place of its type's */
#define FACT_SPLIT_FROM "unit.split-from" /* the unit that its figures began the battle in */
#define FACT_TURNCOAT "unit.turncoat"     /* it has changed sides in a battle */
#define FACT_DAMAGE_PREFIX "damage."      /* before a unit's id: the figures it has cost that one */
#define FACT_SECRET_DAMAGE_PREFIX "secret.damage." /* the same, while either was hidden */
#define FACT_TEMPORARY "temporary" /* made for this battle out of other units' figures */

/* Of a figure. */
#define FACT_ROLE "role"
#define FACT_STATUS "status" /* absent while he is able */
#define FACT_FELL "fell"     /* the turn */
#define FACT_HOME "home"     /* his own unit, while he serves with another */

/* The score and the clock: of the game, but for the last two, which are a side's. */
#define FACT_SCORE_PER_FIGURE "score.per-figure"
#define FACT_SCORE_PER_UNIT "score.per-unit"
#define FACT_SCORE_COST "score.cost"   /* a whole unit also gives its FACT_POINTS */
#define FACT_CLOCK_START "clock.start" /* of turn 1, in minutes after midnight */
#define FACT_CLOCK_MINUTES "clock.minutes"
#define FACT_LAST_TURN "clock.last-turn"
#define FACT_SCORE_GIVEN "score.given" /* by hand; two tallies, so that either can be reversed */
#define FACT_SCORE_TAKEN "score.taken"

/* Of an objective. See umpire/records.h. */
#define FACT_OBJECTIVE_POINTS "objective.points"
#define FACT_OBJECTIVE_EACH_TURN "objective.each-turn"
#define FACT_OBJECTIVE_OWNER "objective.owner"
#define FACT_OBJECTIVE_HOLDER "objective.holder"
#define FACT_OBJECTIVE_FIRST_HOLDER "objective.first-holder" /* as the battle began */
#define FACT_OBJECTIVE_SECRET "objective.secret"             /* the same */
#define FACT_OBJECTIVE_EARNED_PREFIX "objective.earned."     /* SIDE */

/* Of an event, a message or a table. */
#define FACT_WORDS "event.words"
#define FACT_DUE "event.due"         /* the turn when it will next come */
#define FACT_CAME "event.came"       /* the turn when it last did */
#define FACT_EVENT_TURN "event.turn" /* as typed: a number or dice */
#define FACT_EVENT_PHASE "event.phase"
#define FACT_EVENT_EVERY "event.every"
#define FACT_EVENT_FOR_ALL "event.for-all"
#define FACT_EVENT_BRINGS "event.brings"     /* some units await it */
#define FACT_EVENT_BY_RULES "event.by-rules" /* they scheduled it, and not the GM */
#define FACT_EVENT_TABLE "event.table"
#define FACT_MESSAGE_FROM "message.from" /* these two are names, as texts */
#define FACT_MESSAGE_TO "message.to"
#define FACT_MESSAGE_HELD "message.held"
#define FACT_TABLE_ROWS "table.rows"
#define FACT_TABLE_DICE "table.dice"
#define FACT_TABLE_SECRET "table.secret"
#define FACT_TABLE_RESULT "table.result"
#define FACT_AWAITS_PREFIX "awaits." /* RECORD: on the side, player or unit that it is for */

/* Of a campaign's units. */
#define FACT_CAMPAIGN_START "campaign.start"
#define FACT_CAMPAIGN_FULL "campaign.full" /* its strength when up to strength */
#define FACT_CAMPAIGN_REPLACEMENTS "campaign.replacements"
#define FACT_CAMPAIGN_RESTING                                                                      \
    "campaign.resting" /* rank and file; on an absent figure, that he is */
#define FACT_CAMPAIGN_DISCHARGED "campaign.discharged"
#define FACT_CAMPAIGN_EXPERIENCE "campaign.experience"
#define FACT_CAMPAIGN_VACANT "campaign.vacant"     /* the role of a leader that it has lost */
#define FACT_CAMPAIGN_MERGED "campaign.merged"     /* the unit that took it in */
#define FACT_CAMPAIGN_UNIT "campaign.unit"         /* of an absent figure: where he belongs */
#define FACT_CAMPAIGN_FULL_PREFIX "campaign.full." /* what a stat is resupplied to */
#define FACT_CAMPAIGN_DEAD "campaign.dead"         /* these four count those lost for good */
#define FACT_CAMPAIGN_WOUNDED "campaign.wounded"
#define FACT_CAMPAIGN_FLED "campaign.fled"
#define FACT_CAMPAIGN_CAPTURED "campaign.captured"
/* Of its sides, and of the game. */
#define FACT_CAMPAIGN_POINTS "campaign.points"
#define FACT_CAMPAIGN_SETTLED "campaign.settled" /* the last battle that had its aftermath */
#define FACT_CAMPAIGN_OPENED "campaign.opened"   /* an entry at or before this battle's first */
#define FACT_CAMPAIGN_TITLE "campaign.title"
#define FACT_CAMPAIGN_UNFIT "campaign.unfit"
#define FACT_CAMPAIGN_BATTLE_EXPERIENCE "campaign.battle-experience"
#define FACT_CAMPAIGN_RETURN_PREFIX                                                                \
    "campaign.return." /* the roll that a kind of loss comes back on */
#define FACT_CAMPAIGN_CARRIES_PREFIX                                                               \
    "campaign.carries." /* whether a stat or state carries over                                    \
                         */

/* A thing's newest row in the campaign's ledger. See campaign/ledger.h. */
#define FACT_LEDGER_PREFIX "ledger."
#define FACT_LEDGER_WRITTEN "ledger.written" /* the game's revision when it was */
#define FACT_LEDGER_BATTLE "ledger.battle"
#define FACT_LEDGER_TITLE "ledger.title"
#define FACT_LEDGER_DATE "ledger.date"
#define FACT_LEDGER_TURNS "ledger.turns"
#define FACT_LEDGER_WINNER "ledger.winner"
#define FACT_LEDGER_VERDICT "ledger.verdict"
#define FACT_LEDGER_JOURNAL "ledger.journal"
#define FACT_LEDGER_DIARY "ledger.diary" /* the journal's secret pages */
#define FACT_LEDGER_DEED "ledger.deed"
#define FACT_LEDGER_HONOUR "ledger.honour"
#define FACT_LEDGER_SIDE "ledger.side" /* whose totals a unit's tally adds to */
#define FACT_LEDGER_STRENGTH "ledger.strength"
#define FACT_LEDGER_FIELDED "ledger.fielded"
#define FACT_LEDGER_JOINED "ledger.joined"
#define FACT_LEDGER_RECOVERED "ledger.recovered"
#define FACT_LEDGER_FALLEN_PREFIX "ledger.fallen."
#define FACT_LEDGER_LOST_PREFIX "ledger.lost."
#define FACT_LEDGER_RESTING_PREFIX "ledger.resting."
#define FACT_OLD_LEDGER_PREFIX "secret.ledger." /* as format 1 wrote it */

/* Before the id of a stat or state, for a value that changed rules have no place for. */
#define FACT_KEPT_PREFIX "rules.kept."
/* Before the id of a stat or state, when the program has a fact of that name. */
#define FACT_OWN_PREFIX "own."
/* Before the attribute "own" of one of the GM's counters or markers. */
#define FACT_COUNTER_PREFIX "counter."

typedef enum {
    GD_SEEN_BY_GM, /* first, so that a row that forgets its audience gives nothing away */
    GD_SEEN_BY_PLAYER,
    GD_SEEN_BY_SIDE, /* the game's own, such as its briefing, is then seen by all */
    GD_SEEN_BY_ALL,
} GdSeenBy;

typedef enum { GD_LASTS_BATTLE, GD_LASTS_TURN, GD_LASTS_PHASE } GdLasts;

/* Each group has a default, which needs no flag. */
typedef enum {
    /* The aftermath puts a fact back as it was when the battle began, or clears one that lasts a
     * turn or a phase, unless it is: */
    GD_FACT_CARRIED = 1 << 0,
    GD_FACT_CLEARED = 1 << 1,

    /* Armies and scenarios hold it as a <fact>, unless it lasts a turn or a phase, or it is: */
    GD_FACT_OWN_ELEMENT = 1 << 2, /* written as an element or attribute; a <fact> may not set it */
    GD_FACT_NOT_EXPORTED = 1 << 3,
    GD_FACT_ARMIES_ONLY = 1 << 4, /* left out of a scenario and of a duplicate */

    /* A detachment has its parent unit's value, unless it is: */
    GD_FACT_NOT_COPIED = 1 << 5,

    /* Reversing an entry puts it back until the battle's aftermath, unless it is mended: */
    GD_FACT_MENDED_NEVER = 1 << 6,
    GD_FACT_MENDED_BETWEEN = 1 << 7, /* also for an entry made between battles */
    GD_FACT_MENDED_ALWAYS = 1 << 8,
    /* It goes back only if nothing has changed it since, unless it moves by its difference as: */
    GD_FACT_HEADS = 1 << 9,    /* rank and file, never fewer than none */
    GD_FACT_TALLY = 1 << 10,   /* a count; it is too late if that would go below 0 */
    GD_FACT_CLAMPED = 1 << 11, /* a count that stops at 0 */

    /* A stat or state with its key for an id is a fact of its own, unless the key is: */
    GD_FACT_SHARED = 1 << 12,   /* meant to be declared by rules, to label it */
    GD_FACT_RESERVED = 1 << 13, /* no id for a stat or state */

    GD_FACT_NAMES_THING =
        1 << 14, /* its text, or else its key's end, is the id of what it is hidden with */
} GdFactFlags;

/* One row of the table. A number is within ±GD_MAX_FACT. */
typedef struct {
    const char *key;  /* one that ends in a dot stands for every key that begins so */
    GdValueType type; /* GD_VALUE_NONE allows a number or a text */
    guint kinds;      /* GD_KIND_BITs of the things that have it */
    GdSeenBy seen_by;
    GdFactFlags flags;
    GdLasts lasts;
} GdFactType;

/* The program's rows, up to a NULL key. */
extern const GdFactType gd_fact_table[];
/* What holds for a key that has no row: above all, it is the GM's secret. */
extern const GdFactType gd_undeclared_fact;

/* Rows by key, borrowed. It starts with the program's. */
GHashTable *gd_fact_index_new(void);
void gd_fact_index_add(GHashTable *index, const GdFactType *rows);
/* The key's own row, or that of its longest prefix, or gd_undeclared_fact. A NULL index means the
 * program's rows alone. */
const GdFactType *gd_fact_index_find(GHashTable *index, const char *key);
