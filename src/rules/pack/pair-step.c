/* <pair>: some D6 are rolled, and the two that do best count. */
#include "bend.h"
#include "steps.h"

#define SIDES 6
#define MAX_RESULTS 16

typedef struct {
    const char *id;
    const PackExpr *when;
    const PackText *text;
} Result;

typedef struct {
    const PackExpr *dice, *needs;
    gboolean low; /* `needs` or less */
    const PackText *title;
    GPtrArray *results;                       /* the best first; none to read the total */
    int double_slot, total_slot, scores_slot; /* what a result's condition reads */
    int roller_slot;
} Pair;

/* What each pair is worth, from 0 for the last result up. */
typedef struct {
    int worth[SIDES + 1][SIDES + 1];
    gboolean low;
} Scoring;

typedef struct {
    int low, high;
} Faces;

static int add_name(PackScope *scope, const GdNode *node, const char *name, PackKind kind)
{
    if (pack_scope_find(scope, name) >= 0)
        pack_mistake(scope->pack, node, _("The name “%s” is taken. Choose another."), name);
    return pack_scope_add(scope, node, name, PACK_TYPE(kind));
}

static void check_results(PackScope *scope, PackStep *step)
{
    Pair *pair = step->details;
    g_autoptr(GPtrArray) nodes = pack_children(step->node, "result");
    pair->results = pack_array(scope->pack);
    if (nodes->len == 0)
        return;
    pair->double_slot = add_name(scope, step->node, "double", PACK_WHOLE);
    pair->total_slot = add_name(scope, step->node, "total", PACK_WHOLE);
    pair->scores_slot = add_name(scope, step->node, "scores", PACK_SWITCH);
    GD_EACH (GdNode, node, nodes) {
        Result *result = PACK_NEW(scope->pack, Result, 1);
        result->id = pack_need(scope->pack, node, "id");
        result->when = pack_optional(scope, node, "when", PACK_SWITCH);
        result->text = pack_text(scope, node, gd_node_get(node, "text"));
        if (!result->when != (node_at + 1 == nodes->len) || node_at == MAX_RESULTS)
            pack_mistake(scope->pack, node,
                         _("List up to %d results, the best first. All but the last need “when”."),
                         MAX_RESULTS);
        g_ptr_array_add(pair->results, result);
    }
    /* Odds try one pair for each result, so later steps must not read which it was. */
    scope->names[pair->double_slot] = scope->names[pair->total_slot] = "";
    scope->names[pair->scores_slot] = "";
}

static void check_pair(PackScope *scope, PackStep *step)
{
    Pair *pair = step->details;
    const GdNode *node = step->node;
    pair->low = gd_node_get(node, "at-most") != NULL;
    if (pair->low == (gd_node_get(node, "at-least") != NULL))
        pack_mistake(scope->pack, node, _("<%s> needs “at-least” or “at-most”."), node->name);
    pair->needs = pack_optional(scope, node, pair->low ? "at-most" : "at-least", PACK_WHOLE);
    pair->dice = pack_optional(scope, node, "dice", PACK_WHOLE);
    pair->title = pack_text(scope, node, gd_node_get(node, "text"));
    pair->roller_slot = pack_scope_find(scope, "unit");
    pack_check_modifiers(scope, step);
    check_results(scope, step);
    const GdChoice *words = pack_choices(scope->pack, node, "result");
    pack_name_result(scope, step, words ? (PackType){PACK_WORD, words} : PACK_TYPE(PACK_WHOLE));
}

/* The pair that is worth most; among those, the one with the best total. */
static Faces best_pair(const int *faces, int count, const Scoring *scoring)
{
    int showing[SIDES + 1] = {0};
    for (int i = 0; i < count; i++)
        showing[faces[i]]++;
    Faces best = {0};
    for (int low = 1; low <= SIDES; low++) {
        for (int high = low; high <= SIDES && showing[low]; high++) {
            int gain = scoring->worth[low][high] - scoring->worth[best.low][best.high];
            if (gain == 0)
                gain = (low + high - best.low - best.high) * (scoring->low ? -1 : 1);
            if (showing[high] > (low == high) && (!best.low || gain > 0))
                best = (Faces){low, high};
        }
    }
    return best;
}

static int best_worth(const int *faces, int count, gconstpointer data)
{
    const Scoring *scoring = data;
    Faces best = best_pair(faces, count, scoring);
    return scoring->worth[best.low][best.high];
}

static int best_total(const int *faces, int count, gconstpointer scoring)
{
    Faces best = best_pair(faces, count, scoring);
    return best.low + best.high;
}

static void hold(PackFrame *frame, const Pair *pair, Faces faces, int modifier, int needs)
{
    int total = faces.low + faces.high + modifier;
    pack_store(frame, pair->double_slot, PACK_NUMBER(faces.low == faces.high ? faces.low : 0));
    pack_store(frame, pair->total_slot, PACK_NUMBER(total));
    pack_store(frame, pair->scores_slot, PACK_NUMBER(pair->low ? total <= needs : total >= needs));
}

static Scoring *score_every_pair(PackFrame *frame, const Pair *pair, int modifier, int needs)
{
    Scoring *scoring = gd_keep(frame->play->run, g_new0(Scoring, 1), g_free);
    scoring->low = pair->low;
    gboolean was_silent = frame->play->silent;
    frame->play->silent = TRUE;
    for (int low = 1; low <= SIDES && pair->results->len; low++) {
        for (int high = low; high <= SIDES; high++) {
            hold(frame, pair, (Faces){low, high}, modifier, needs);
            GD_EACH (Result, result, pair->results) {
                scoring->worth[low][high] = (int)(pair->results->len - 1 - result_at);
                if (pack_holds(frame, result->when))
                    break;
            }
        }
    }
    frame->play->silent = was_silent;
    return scoring;
}

/* The face from which every double gives the best result, or 0. */
static int first_winning_double(const Pair *pair, const Scoring *scoring)
{
    int face = SIDES, best = (int)pair->results->len - 1;
    while (face > 0 && best > 0 && scoring->worth[face][face] == best)
        face--;
    return face < SIDES ? face + 1 : 0;
}

/* `bare` is what the two faces must make by themselves. */
static const char *aim_for(GdRun *run, const Pair *pair, const Scoring *scoring, int dice, int bare)
{
    gboolean hopeless = pair->low ? bare < 2 : bare > 2 * SIDES;
    if (hopeless && first_winning_double(pair, scoring))
        return gd_phrase(run, "a double %d or higher", first_winning_double(pair, scoring));
    if (pair->low)
        return dice > 2 ? gd_phrase(run, "%d or less on the best pair", bare)
                        : gd_phrase(run, "%d or less in all", bare);
    return dice > 2 ? gd_phrase(run, "%d or more on the best pair", bare)
                    : gd_phrase(run, "%d or more in all", bare);
}

/* The GM's plus helps, whichever way the dice are read. Returns the dice to roll. */
static int take_bend(GdRun *run, const Pair *pair, int dice, PackSum *modifiers)
{
    GdBend bend = gd_take_bend(run);
    int amount = pair->low ? -bend.modifier : bend.modifier;
    modifiers->sum += amount;
    if (amount)
        modifiers->list = gd_join(run, modifiers->list,
                                  gd_format(run, "%+d %s", amount, gd_phrase(run, "the GM")));
    if (bend.extra_dice < 0 && dice + bend.extra_dice < 2)
        gd_refuse(run, "A pair takes two dice at least.");
    return MAX(dice + bend.extra_dice, 2);
}

static void say_working(GdRun *run, const Pair *pair, const GdDice *dice, Faces kept,
                        PackSum modifiers, int needs)
{
    int natural = kept.low + kept.high, total = natural + modifiers.sum;
    const char *wanted =
        pair->low ? gd_phrase(run, "%d or less", needs) : gd_phrase(run, "%d or more", needs);
    /* The GM may have given only the total of two dice, so their faces are not named. */
    gboolean summed = dice->reading == GD_READ_SUM;
    const char *thrown =
        summed ? gd_format(run, "%d", natural) : gd_format(run, "%d+%d", kept.low, kept.high);
    const char *sum = gd_join(run, thrown, modifiers.list);
    if (summed && !modifiers.list)
        gd_say(run, GD_LINE_WORKING, "Rolled %d; needs %s.", total, wanted);
    else if (dice->count > 2)
        gd_say(run, GD_LINE_WORKING, "Best pair %s = %d; needs %s.", sum, total, wanted);
    else
        gd_say(run, GD_LINE_WORKING, "%s = %d; needs %s.", sum, total, wanted);
}

static int count_dice(PackFrame *frame, const PackStep *step)
{
    const Pair *pair = step->details;
    int count = pack_int(frame, pair->dice, 2) + pack_add_modifiers(frame, step, TRUE).sum;
    if (count > GD_MAX_DICE)
        pack_fail(frame->play, step->node,
                  gd_phrase(frame->play->run, "%d dice are too many; the most is %d.", count,
                            GD_MAX_DICE));
    count = MAX(count, 2);
    pack_work(frame->play, step->node, count);
    return count;
}

static void run_pair(PackFrame *frame, const PackStep *step)
{
    const Pair *pair = step->details;
    GdRun *run = frame->play->run;
    GdDice dice = {.label = pair->title ? pack_fill(frame, pair->title)
                                        : gd_label_phrase(run, step->label)};
    int needs = pack_int(frame, pair->needs, 0);
    PackSum modifiers = pack_add_modifiers(frame, step, FALSE);
    dice.count = count_dice(frame, step);
    if (!pack_going(frame->play))
        return;
    dice.count = take_bend(run, pair, dice.count, &modifiers);
    const Scoring *scoring = score_every_pair(frame, pair, modifiers.sum, needs);
    if (!pack_going(frame->play))
        return;

    dice.reading = pair->results->len || dice.count > 2 ? GD_READ_FACES : GD_READ_SUM;
    dice.classify = pair->results->len ? best_worth : best_total;
    dice.data = scoring;
    dice.aim = aim_for(run, pair, scoring, dice.count, needs - modifiers.sum);
    dice.whose = pair->roller_slot >= 0 ? frame->slots[pair->roller_slot].value.thing : NULL;
    GdRoll roll = gd_roll(run, &dice);
    if (!gd_is_running(run))
        return;
    Faces kept = best_pair(roll.faces, dice.count, scoring);
    say_working(run, pair, &dice, kept, modifiers, needs);
    if (pair->results->len == 0) {
        pack_store(frame, step->slot, PACK_NUMBER(kept.low + kept.high + modifiers.sum));
        return;
    }
    const Result *result =
        pair->results->pdata[pair->results->len - 1 - scoring->worth[kept.low][kept.high]];
    hold(frame, pair, kept, modifiers.sum, needs);
    if (result->text)
        gd_say(run, GD_LINE_WORKING, "%s", pack_fill(frame, result->text));
    pack_store(frame, step->slot, (PackValue){.word = result->id});
}

const PackStepKind pack_pair_steps[] = {
    {"pair", sizeof(Pair), check_pair, run_pair},
    {NULL},
};
