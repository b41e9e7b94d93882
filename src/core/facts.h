/* Every fact that the program keeps, and the one table that says how each is treated.
 *
 * Views, exports, copies, the turn's end, the aftermath, corrections and the check of a file all
 * read this table. A rule set adds its own rows: see gd_rules_fact().
 *
 * The spellings are stored in games, and never change. An id in a rule set has no dot, so a new key
 * of the program's must have one. */
#pragma once

#include "state.h"

/* Of any thing. */
#define FACT_KIND "kind"
#define FACT_PARENT "parent"
#define FACT_POSITION "position" /* in roster order */
#define FACT_NAME "name"
#define FACT_SHIPPED "shipped" /* its words came with Guidon, and are translated */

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
#define FACT_ACTIVE "active" /* whose card or turn it is */
#define FACT_GENERATOR "secret.generator"
#define FACT_XML "xml" /* of the record "rules": the game's own copy of them */

/* Of a unit. */
#define FACT_NUMBER "number"
#define FACT_TYPE "type"
#define FACT_MEN "men"       /* able rank and file */
#define FACT_PLAYER "player" /* a command has one too */
#define FACT_NOTES "notes"
#define FACT_PLACE "place" /* absent on the table */
#define FACT_ARRIVES "arrives"
#define FACT_ARRIVES_ROLL "arrives-roll"
#define FACT_ARRIVES_WITH "secret.arrives-with" /* held units with the same value share one roll   \
                                                 */
#define FACT_OUT "out"
#define FACT_CARD "card"
#define FACT_DRAWN "drawn"
#define FACT_REPLACEMENTS "replacements"
#define FACT_ORDER "order"
#define FACT_LAST_ORDER "last-order"
#define FACT_TEMPORARY "temporary" /* made for this battle out of other units' figures */

/* Of a figure. */
#define FACT_ROLE "role"
#define FACT_STATUS "status" /* absent while he is able */
#define FACT_FELL "fell"     /* the turn */
#define FACT_HOME "home"     /* his own unit, while he serves with another */

/* Of a campaign's units. */
#define FACT_CAMPAIGN_START "campaign.start"
#define FACT_CAMPAIGN_FULL "campaign.full" /* its strength when up to strength */
#define FACT_CAMPAIGN_REPLACEMENTS "campaign.replacements"
#define FACT_CAMPAIGN_RESTING                                                                      \
    "campaign.resting" /* rank and file; on an absent figure, that he is */
#define FACT_CAMPAIGN_DISCHARGED "campaign.discharged"
#define FACT_CAMPAIGN_EXPERIENCE "campaign.experience"
#define FACT_CAMPAIGN_VACANT "campaign.vacant" /* the role of a leader that it has lost */
#define FACT_CAMPAIGN_MERGED "campaign.merged" /* the unit that took it in */
#define FACT_CAMPAIGN_UNIT "campaign.unit"     /* of an absent figure: where he belongs */
/* Of its sides, and of the game. */
#define FACT_CAMPAIGN_POINTS "campaign.points"
#define FACT_CAMPAIGN_SETTLED "campaign.settled" /* the last battle that had its aftermath */
#define FACT_CAMPAIGN_OPENED "campaign.opened"   /* an entry at or before this battle's first */
#define FACT_CAMPAIGN_TITLE "campaign.title"
#define FACT_CAMPAIGN_UNFIT "campaign.unfit"
#define FACT_CAMPAIGN_BATTLE_EXPERIENCE "campaign.battle-experience"

typedef enum {
    GD_SEEN_BY_GM, /* first, so that a row that forgets its audience gives nothing away */
    GD_SEEN_BY_PLAYER,
    GD_SEEN_BY_SIDE,
    GD_SEEN_BY_ALL,
} GdSeenBy;

typedef enum {
    GD_LASTS_BATTLE, /* the aftermath puts it back as it was when the battle began */
    GD_LASTS_TURN,
    GD_LASTS_PHASE,
} GdLasts;

/* One row of the table. */
typedef struct {
    const char *key;  /* one that ends in a dot stands for every key that begins so */
    GdValueType type; /* GD_VALUE_NONE allows a number or a text */
    guint kinds;      /* GD_KIND_BITs of the things that have it */
    GdSeenBy seen_by;
    GdLasts lasts;
} GdFactType;
