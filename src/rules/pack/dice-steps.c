/* The steps that roll dice: <roll>, <test>, <pool>, <save> and <opposed>. */
#include "open-rolls.h"
#include "places.h"
#include "throw.h"
#include "weighing.h"

#define MAX_TIES 50

/* The dice that count, added up. `shown` says which they were. */
static int throw_total(PackPlay *play, const PackStep *step, const PackReady *ready, PackRoll *roll,
                       const char **shown)
{
    GdRun *run = play->run;
    int total = pack_throw_total(play, step, ready, ready->dice.count, roll);
    if (ready->keep < 0)
        *shown = gd_weigher(run) ? "" : gd_format(run, "%d", total);
    else if (ready->worst)
        *shown = gd_phrase(run, "lowest %d: %d", ready->keep, total);
    else
        *shown = gd_phrase(run, "highest %d: %d", ready->keep, total);
    return total;
}

static int roll_and_store(PackFrame *frame, const PackStep *step, const PackReady *ready)
{
    GdRun *run = frame->play->run;
    const char *shown = NULL;
    PackRoll roll;
    int plus = ready->plus + ready->bonus;
    int total = throw_total(frame->play, step, ready, &roll, &shown) + plus + ready->modifiers.sum;
    if (ready->dice.count == 0 && ready->bonus) { /* a value such as damage="2" has no dice */
        shown = gd_format(run, "%d", plus);
        plus = 0;
    }
    if (ready->bonus < 0 && plus < 0)
        shown = gd_format(run, "%s − %d", shown, -plus);
    else if (plus)
        shown = gd_phrase(run, "%s + %s", shown, gd_format(run, "%d", plus));
    gboolean speaks = !ready->throw->quiet && (ready->die.n_terms > 0 || ready->modifiers.list);
    if (speaks && (ready->modifiers.list || plus))
        gd_say(run, GD_LINE_WORKING, "%s: %s = %d", ready->dice.label,
               gd_join(run, shown, ready->modifiers.list), total);
    else if (speaks && (ready->dice.count != 1 || !ready->plain))
        gd_say(run, GD_LINE_WORKING, "%s: %s", ready->dice.label, shown);
    pack_store(frame, step->slot, PACK_NUMBER(total));
    pack_store_parts(frame, step->slot, roll);
    return total;
}

/* For odds, a result that one request gives, and of which nothing else is read. */
static gboolean roll_at_once(PackFrame *frame, const PackStep *step, const GdHandful *handful,
                             int sign, int offset)
{
    const PackThrow *throw = step->details;
    GdRun *run = frame->play->run;
    GdDice dice;
    if (handful->dice.count == 0 || pack_reads_parts(throw->parts) || throw->watch ||
        !gd_handful_fold(run, handful, &dice))
        return FALSE;
    pack_foresee_result(frame, step, sign, offset);
    int result = offset + sign * gd_roll(run, &dice).value;
    pack_store(frame, step->slot, PACK_NUMBER(result));
    return TRUE;
}

static gboolean roll_for_odds(PackFrame *frame, const PackStep *step, const PackReady *ready)
{
    if (!gd_may_fold(frame->play->run) || !ready->single || ready->keep >= 0)
        return FALSE;
    int offset = ready->plus + ready->bonus + ready->modifiers.sum;
    if (ready->plain && !pack_reads_parts(ready->throw->parts) &&
        pack_leave_open(frame, step, &ready->dice, offset))
        return TRUE;
    GdHandful handful = pack_handful(ready, 0, ready->dice.count);
    return roll_at_once(frame, step, &handful, 1, offset);
}

static void run_roll(PackFrame *frame, const PackStep *step)
{
    PackReady ready = pack_prepare_throw(frame, step);
    if (pack_going(frame->play) && !roll_for_odds(frame, step, &ready))
        roll_and_store(frame, step, &ready);
}

static gboolean passes(const PackReady *ready, int total)
{
    return ready->throw->low ? total <= ready->needs : total >= ready->needs;
}

static gboolean try_test(PackPlay *play, const PackStep *step, const PackReady *ready,
                         PackRoll *roll)
{
    GdRun *run = play->run;
    const char *shown = NULL;
    int total = throw_total(play, step, ready, roll, &shown);
    int margin = ready->throw->low ? ready->margin_from - total : total - ready->margin_from;
    gboolean passed = passes(ready, total);
    roll->margin = passed ? MAX(margin, 0) : MIN(margin, -1);
    if (passed)
        gd_say(run, GD_LINE_WORKING, "%s: rolled %s, needs %s. Passed.", ready->dice.label, shown,
               ready->needs_shown);
    else
        gd_say(run, GD_LINE_WORKING, "%s: rolled %s, needs %s. Failed.", ready->dice.label, shown,
               ready->needs_shown);
    return passed;
}

static PackReroll rerolls(PackFrame *frame, const PackThrow *throw)
{
    return throw->reroll && pack_holds(frame, throw->reroll_if) ? throw->reroll : PACK_REROLL_NONE;
}

static void run_test(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    PackReroll reroll = rerolls(frame, step->details);
    PackReady ready = pack_prepare_throw(frame, step);
    if (!pack_going(frame->play))
        return;
    PackRoll roll;
    gboolean passed = try_test(frame->play, step, &ready, &roll);
    if (reroll == (passed ? PACK_REROLL_HITS : PACK_REROLL_MISSES)) {
        ready.dice.label = gd_phrase(run, "%s, again", ready.dice.label);
        passed = try_test(frame->play, step, &ready, &roll);
    }
    pack_store(frame, step->slot, PACK_NUMBER(passed));
    pack_store_parts(frame, step->slot, roll);
}

static int lowest_face(const GdDice *dice)
{
    int lowest = dice->listed ? G_MAXINT : 1;
    for (int side = 0; dice->listed && side < dice->sides; side++)
        lowest = MIN(lowest, dice->listed[side]);
    return lowest;
}

static GdRoll count_hits(GdRun *run, const PackReady *ready, GdDice dice)
{
    int lowest = lowest_face(&dice), highest = gd_dice_highest(&dice);
    /* A `high` of 0 means no limit, so "0 or less" is read as all but "1 or more". */
    gboolean inverted = ready->throw->low && ready->needs == 0 && lowest == 0;
    dice.reading = GD_READ_COUNT;
    if (inverted)
        dice.low = 1;
    else if (!ready->throw->low)
        dice.low = CLAMP(ready->needs, lowest, highest + 1);
    else if (ready->needs < lowest)
        dice.low = highest + 1;
    else {
        dice.low = lowest;
        dice.high = MIN(ready->needs, highest);
    }
    GdRoll roll = gd_roll(run, &dice);
    if (inverted)
        roll.value = dice.count - roll.value;
    return roll;
}

static int reroll_pool(GdRun *run, const PackReady *ready, PackReroll reroll, GdRoll first)
{
    GdDice dice = ready->dice;
    dice.label = gd_phrase(run, "%s, again", dice.label);
    dice.watch = 0;
    int kept = first.value;
    if (reroll == PACK_REROLL_MISSES) {
        dice.count -= first.value;
    } else if (reroll == PACK_REROLL_HITS) {
        dice.count = first.value;
        kept = 0;
    } else {
        dice.count = first.watched;
        gboolean ones_hit = ready->throw->low ? ready->needs >= 1 : ready->needs <= 1;
        if (ones_hit)
            kept -= first.watched;
    }
    return kept + count_hits(run, ready, dice).value;
}

/* Only hits are asked for, so that the GM can give their number in place of the faces. */
static GdRoll count_plainly(GdRun *run, const PackReady *ready, PackReroll reroll)
{
    GdDice dice = ready->dice;
    if (reroll == PACK_REROLL_ONES)
        dice.watch = 1;
    GdRoll roll = count_hits(run, ready, dice);
    if (reroll)
        roll.value = reroll_pool(run, ready, reroll, roll);
    return roll;
}

static GdHandful pool_handful(const PackReady *ready, PackReroll reroll)
{
    GdHandful handful = pack_handful(ready, 0, ready->dice.count);
    handful.counted = TRUE;
    gd_handful_aim(&handful, ready->needs, ready->throw->low);
    if (reroll == PACK_REROLL_MISSES)
        handful.again = gd_handful_misses(&handful);
    else if (reroll == PACK_REROLL_HITS)
        handful.again = handful.hits;
    else if (reroll == PACK_REROLL_ONES)
        handful.again = (GdFaces){1, 1};
    return handful;
}

static GdRoll count_by_faces(GdRun *run, const PackReady *ready, GdHandful handful, PackRoll *roll)
{
    handful.faces_read = TRUE;
    if (!ready->throw->watch)
        pack_tell_throws_apart(run, roll->parts, &handful);
    GdThrown thrown = gd_throw(run, &handful);
    GdRoll hits = {thrown.value};
    roll->faces = thrown.faces;
    roll->count = thrown.count;
    for (int i = 0; i < thrown.count; i++) {
        roll->natural += thrown.faces[i];
        hits.watched += thrown.faces[i] == ready->dice.watch;
    }
    return hits;
}

/* Each of the pool is a total, such as 2D6 for each figure. Those totals stand for its faces. */
static GdRoll count_totals(PackPlay *play, const PackStep *step, const PackReady *ready,
                           PackReroll reroll, PackRoll *roll)
{
    int *totals = gd_keep(play->run, g_new0(int, ready->dice.count + 1), g_free);
    GdRoll hits = {0};
    PackRoll one;
    for (int i = 0; i < ready->dice.count && pack_going(play); i++) {
        totals[i] = pack_throw_total(play, step, ready, 1, &one);
        if (reroll == (passes(ready, totals[i]) ? PACK_REROLL_HITS : PACK_REROLL_MISSES) ||
            (reroll == PACK_REROLL_ONES && totals[i] == 1))
            totals[i] = pack_throw_total(play, step, ready, 1, &one);
        hits.value += passes(ready, totals[i]);
        hits.watched += totals[i] == ready->dice.watch;
        roll->natural += totals[i];
    }
    roll->faces = totals;
    roll->count = gd_keep_faces(totals, ready->dice.count, 0);
    return hits;
}

static void run_pool(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    const PackThrow *throw = step->details;
    PackReroll reroll = rerolls(frame, throw);
    PackReady ready = pack_prepare_throw(frame, step);
    if (!pack_going(frame->play))
        return;
    gboolean saves = pack_step_is(step, "save");
    PackRoll roll = {throw->parts};
    GdRoll hits;
    if (ready.single) {
        GdHandful handful = pool_handful(&ready, reroll);
        if (!(saves && pack_explodes(&ready)) &&
            roll_at_once(frame, step, &handful, saves ? -1 : 1, saves ? ready.dice.count : 0))
            return;
        if (ready.plain && !pack_reads_parts(throw->parts))
            hits = count_plainly(run, &ready, reroll);
        else
            hits = count_by_faces(run, &ready, handful, &roll);
    } else {
        hits = count_totals(frame->play, step, &ready, reroll, &roll);
    }
    if (ready.dice.count && pack_explodes(&ready))
        gd_say(run, GD_LINE_WORKING, "%s: %d in all, needing %s.", ready.dice.label, hits.value,
               ready.needs_shown);
    else if (ready.dice.count && saves)
        gd_say(run, GD_LINE_WORKING, "%s: %d of %d fail, needing %s.", ready.dice.label,
               ready.dice.count - hits.value, ready.dice.count, ready.needs_shown);
    else if (ready.dice.count)
        gd_say(run, GD_LINE_WORKING, "%s: %d of %d succeed, needing %s.", ready.dice.label,
               hits.value, ready.dice.count, ready.needs_shown);
    pack_store(frame, step->slot,
               PACK_NUMBER(saves ? MAX(ready.dice.count - hits.value, 0) : hits.value));
    pack_store_parts(frame, step->slot, roll);
    if (throw->watch)
        pack_store(frame, throw->watch_slot, PACK_NUMBER(hits.watched));
}

typedef struct {
    GPtrArray *rolls; /* two PackSteps */
    gboolean as_ratio;
} Opposed;

static void check_opposed(PackScope *scope, PackStep *step)
{
    Opposed *opposed = step->details;
    static const char *const readings[] = {"difference", "ratio", NULL};
    opposed->as_ratio = pack_pick(scope->pack, step->node, "read", readings);
    opposed->rolls = pack_check_steps(scope, step->node);
    gboolean good = opposed->rolls->len == 2;
    GD_EACH (PackStep, roll, opposed->rolls)
        good = good && pack_step_is(roll, "roll") && !roll->when;
    if (!good)
        pack_mistake(scope->pack, step->node,
                     _("<opposed> holds two <roll> steps, without “when”, and nothing else."));
    if (good) {
        const PackStep *second = opposed->rolls->pdata[1];
        ((PackThrow *)second->details)->roller_slot = pack_find_roller(scope, TRUE);
    }
    pack_name_result(scope, step, PACK_TYPE(opposed->as_ratio ? PACK_FRACTION : PACK_WHOLE));
}

/* These may have been rolled for, and so not follow from the slots. */
static guint64 mix_ready(guint64 key, const PackReady *ready)
{
    key = gd_mix(gd_mix(key, ready->dice.count), ready->plus + ready->modifiers.sum);
    return gd_mix(gd_mix(key, ready->keep), ready->explode);
}

static void run_opposed(PackFrame *frame, const PackStep *step)
{
    const Opposed *opposed = step->details;
    PackPlay *play = frame->play;
    const PackStep *rolls[2] = {opposed->rolls->pdata[0], opposed->rolls->pdata[1]};
    PackReady ready[2];
    int totals[2];
    for (int i = 0; i < 2; i++)
        ready[i] = pack_prepare_throw(frame, rolls[i]);
    if (!pack_going(play))
        return;
    for (int ties = 0; ties < MAX_TIES; ties++) {
        if (gd_node_is(step->node, "ties", "reroll"))
            pack_roll_off(frame, step, mix_ready(mix_ready(0, &ready[0]), &ready[1]), ties,
                          MAX_TIES);
        for (int i = 0; i < 2; i++)
            totals[i] = roll_and_store(frame, rolls[i], &ready[i]);
        if (totals[0] != totals[1] || !gd_node_is(step->node, "ties", "reroll") ||
            !pack_going(play))
            break;
        gd_say(play->run, GD_LINE_WORKING, "A tie: roll again.");
    }
    PackValue result = opposed->as_ratio ? pack_fraction(play, step->node, totals[0], totals[1])
                                         : PACK_NUMBER(totals[0] - totals[1]);
    gd_say(play->run, GD_LINE_WORKING, "%s: %d against %d", gd_label_phrase(play->run, step->label),
           totals[0], totals[1]);
    pack_store(frame, step->slot, result);
}

const PackStepKind pack_dice_steps[] = {
    {"roll", sizeof(PackThrow), pack_check_throw, run_roll},
    {"test", sizeof(PackThrow), pack_check_throw, run_test},
    {"pool", sizeof(PackThrow), pack_check_throw, run_pool},
    {"save", sizeof(PackThrow), pack_check_throw, run_pool},
    {"opposed", sizeof(Opposed), check_opposed, run_opposed},
    {NULL},
};
