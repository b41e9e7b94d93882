/* The inside of a run, shared by the engine's files and no others. */
#pragma once

#include "context.h"
#include "outcome.h"
#include "random.h"
#include "run.h"

/* One input's value. */
typedef struct {
    gboolean given;
    int number;
    const char *text;
    GdThing *thing;
    GPtrArray *things;
} GdArgument;

/* The procedure that is running now, which may be a nested one. */
typedef struct {
    const GdProcedure *procedure;
    const GdCall *call;
    GdArgument *arguments; /* one for each input */
    int depth;
    const char *outer_audience;  /* whose hidden units the procedures around it take */
    const char *inputs_audience; /* and whose it takes itself, once `inputs_weighed` */
    gboolean inputs_weighed;
} GdFrame;

struct GdRun {
    GdContext context;
    GdFrame frame;
    const GdCall *call; /* the outermost: its queues and waivers serve the whole run */
    GdOutcome *outcome;
    GArray *changes; /* every change in order, to take them back */
    guint dice_used, cards_used, answers_used;
    const GdCall *bending; /* whose bends apply: the outermost, or a line of a batch */
    int rolls;             /* made for that call so far */
    int bends_taken;       /* by rules, for rolls that are yet to be made */
    int warnings_waived;
    gboolean playing; /* a procedure of GD_GROUP_PLAY has begun */
    GdRandom random;
    gboolean random_used;
    const char *audience, *blamed;
    /* Remembered, so that adding many units stays linear. 0 means not worked out yet. */
    int next_number;
    guint64 cards_dealt;
    guint64 facts_key; /* see gd_facts_key(); it covers the first `changes_keyed` */
    guint changes_keyed;
    GData *memos;
    void (*at_end)(GdRun *run);
};

void gd_run_stop(GdRun *run, GdVerdict verdict, char *message);
/* A copy that lasts as long as the outcome. */
const char *gd_run_copy(GdRun *run, const char *string);
/* Stops the run, with a lasting copy of what it waits for. */
void gd_run_need(GdRun *run, const GdNeed *request);
/* Adds a line with dice or cards. */
void gd_run_show(GdRun *run, GdLineKind kind, const char *text, int sides, const char *faces);
/* Who may read a line that is said now. */
const char *gd_run_line_audience(GdRun *run, const char *text);
/* A hidden unit's action on an enemy, found before a procedure runs and told of after it. */
typedef struct {
    const GdThing *actor;
    const GdThing *victim; /* NULL if the action is none */
    int figures;           /* that the victim had */
} GdAmbush;

GdAmbush gd_run_find_ambush(const GdRun *run);
void gd_run_tell_of_ambush(GdRun *run, GdAmbush ambush);
/* Opens the finished trace by telling of a second try, to those who see its dice. */
void gd_run_say_rerolled(GdRun *run);
int gd_run_random(GdRun *run, int bound);

/* Reads the frame's inputs. A strict reading refuses the run at the first that is wrong. */
void gd_run_read_inputs(GdRun *run, gboolean strict);
/* Writes the inputs into the outcome's call, as they were understood. */
void gd_run_record_inputs(GdRun *run);
void gd_run_remember_inputs(GdRun *run);
