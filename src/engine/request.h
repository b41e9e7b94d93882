/* Asking for dice, cards and decisions. Labels and prompts here are texts; see text.h. */
#pragma once

#include "procedure.h"

/* How the procedure reads a roll. It must depend on the faces in no other way: odds try only one
 * roll for each value of the reading. */
typedef enum {
    GD_READ_SUM,
    GD_READ_COUNT, /* how many show `low` to `high` */
    GD_READ_FACES, /* the faces in any order, or what `classify` makes of them */
    GD_READ_EACH,  /* which dice reach their own number in `needs`; the value counts them */
} GdReading;

typedef struct {
    const char *label; /* what they are for: "Fire" */
    int count;         /* 0 asks for nothing */
    int sides;         /* 0 means 6 */
    const int *listed; /* the `sides` faces, when they are not 1 to `sides` */
    GdReading reading;
    int low, high; /* a `high` of 0 means no upper limit */
    int watch;     /* with GD_READ_COUNT, a face that is counted apart as well; 0 for none */
    int (*classify)(const int *faces, int count, gconstpointer data);
    gconstpointer data;
    const int *needs;
    const char *const *owners; /* with GD_READ_EACH, whose each die is */
    /* A text for the prompt, after all modifiers: "7 or less". GD_READ_COUNT makes its own. */
    const char *aim;
    const GdThing *whose; /* the unit or side that rolls; NULL for the procedure's "unit" */
    /* Only for odds, and only where gd_may_fold() or gd_weigher() says so: see weighing.h. */
    const double *weights; /* the chance of each side; NULL for a fair die */
    const int *alike;      /* with GD_READ_FACES, a number for each side: the same if read alike */
    const int *cuts;       /* a sum is read only by how many of these, which rise, it reaches */
    int n_cuts;
    gboolean bounded; /* the sum is known to be from `least` to `most` */
    int least, most;
    gboolean tails_off; /* sums too rare to matter may be left out */
    gboolean saves;     /* the dice that are counted are saves, not hits */
} GdDice;

typedef struct {
    int value;        /* the reading */
    int watched;      /* how many showed `watch` */
    const int *faces; /* `count` of them; made up to fit when the GM typed only the reading */
} GdRoll;

/* Rolls or takes the typed dice, and puts them in the trace. */
GdRoll gd_roll(GdRun *run, const GdDice *request);
/* The sum of some D6. */
int gd_roll_sum(GdRun *run, const char *label, int count);
/* The reading of some faces. */
GdRoll gd_dice_read(const GdDice *dice, const int *faces);
/* Whether one number, the count or the sum, can stand for the faces, and from what to what. */
gboolean gd_dice_takes_number(const GdDice *dice, int *least, int *most);
/* 0 to bound - 1 by the generator alone, unseen: for lots that nobody draws by hand. */
int gd_lot(GdRun *run, int bound);

typedef struct {
    const char *label;
    int count;
    const GPtrArray *cards; /* the names of those that can come up; at least `count` */
    /* All that the procedure reads from a card, or NULL if each one differs. */
    int (*classify)(const char *card);
    /* Why a typed card cannot come up, as a text; or NULL for "drawn already". */
    const char *(*explain)(GdRun *run, const char *card);
    const GPtrArray *labels;  /* a text for each, if they are tokens and not playing cards */
    const GPtrArray *colours; /* and the GdColour of its side, or NULL */
} GdDraw;

/* The names of `count` different cards, in the order drawn. Empty once the run has stopped. */
const GPtrArray *gd_draw(GdRun *run, const GdDraw *draw);
/* From 52 playing cards that are shuffled again when they run out. Cards drawn for less than
 * everyone are kept apart, so that a viewer's odds count them as still in the deck. */
const GPtrArray *gd_draw_from_deck(GdRun *run, const char *deck, const char *label, int count,
                                   int (*classify)(const char *card));
void gd_shuffle_deck(GdRun *run, const char *deck);

typedef enum {
    GD_ASK_CHOICE, /* one of `items`, by id */
    GD_ASK_NUMBER,
    GD_ASK_TEXT,    /* `items` is a list to have at hand, such as the lines used */
    GD_ASK_PAIRING, /* each of `rows` takes one of `items`: "row>item,row>item" */
} GdAskKind;

typedef struct {
    const char *id;
    const char *label, *note; /* texts */
    const char *partner;      /* of a row: the item proposed */
    int shares;               /* of a figure in a pairing: faces he may split among targets */
} GdItem;

typedef struct {
    GdAskKind kind;
    const char *prompt, *help;
    const char *fallback; /* NULL when there is no default: somebody has to answer */
    int min, max;
    const GdItem *items, *rows;
    int n_items, n_rows;
    const char *items_title; /* a heading for the list at hand */
    /* The prompt of a GD_ASK_TEXT that comes straight after this question. A window shows both
     * on one page and gives two answers, so one confirmation serves. */
    const char *follow_up;
} GdQuestion;

/* A checked choice id or number, or any other answer as typed. Never NULL. */
const char *gd_ask(GdRun *run, const GdQuestion *question);
gboolean gd_ask_yes(GdRun *run, const char *prompt, gboolean fallback);
