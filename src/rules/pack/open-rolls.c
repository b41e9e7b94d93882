#include "open-rolls.h"

#include "lives.h"
#include "roll-parts.h"
#include "weighing.h"

/* Other rolls have few totals, or are better merged as they are made. */
#define FEWEST_SIDES 10
#define MOST_DICE 3
#define MOST_GATHERED 12

/* The slot holds `offset` more than some total that the dice can still have. */
typedef struct {
    PackRoll roll;
    GdDice dice;
    int offset;
    gboolean read_once;
    const PackExpr *looking; /* the one name of it that reads that total without closing it */
} Open;

static Open *open_roll(const PackFrame *frame, const PackExpr *expr)
{
    PackRoll *roll = expr->operation == pack_variable ? frame->slots[expr->code].roll : NULL;
    return roll && !roll->parts ? (Open *)roll : NULL;
}

gboolean pack_leave_open(PackFrame *frame, const PackStep *step, const GdDice *dice, int offset)
{
    GdRun *run = frame->play->run;
    if (!step->span || !gd_may_fold(run) || dice->sides < FEWEST_SIDES || dice->count < 1 ||
        dice->count > MOST_DICE)
        return FALSE;
    Open *open = gd_keep(run, g_new0(Open, 1), g_free);
    open->dice = *dice;
    open->dice.most = dice->count * gd_dice_highest(dice);
    open->offset = offset;
    open->read_once = pack_readings(step->span->lives, step->slot, gd_weigher(run)->measure) == 1;
    pack_store(frame, step->slot, PACK_NUMBER(open->dice.most + offset));
    frame->slots[step->slot].roll = &open->roll;
    return TRUE;
}

void pack_close_roll(PackFrame *frame, const PackExpr *variable)
{
    const Open *open = open_roll(frame, variable);
    if (!open || open->looking == variable)
        return;
    PackSlot *slot = &frame->slots[variable->code];
    slot->value.top = gd_roll(frame->play->run, &open->dice).value + open->offset;
    slot->roll = NULL;
}

/* Asks between which of some rising totals the roll lies. */
static void narrow(PackFrame *frame, const PackExpr *variable, const int *cuts, int n_cuts)
{
    Open *open = open_roll(frame, variable);
    GdDice dice = open->dice;
    while (n_cuts > 0 && cuts[n_cuts - 1] > dice.most)
        n_cuts--;
    for (; n_cuts > 0 && *cuts <= dice.least; n_cuts--)
        cuts++;
    if (n_cuts == 0)
        return;
    dice.cuts = cuts;
    dice.n_cuts = n_cuts;
    int total = gd_roll(frame->play->run, &dice).value;
    for (int i = 0; i < n_cuts; i++) {
        if (cuts[i] <= total)
            open->dice.least = cuts[i];
        else
            open->dice.most = MIN(open->dice.most, cuts[i] - 1);
    }
    open->dice.bounded = TRUE;
    frame->slots[variable->code].value.top = total + open->offset;
}

/* An open roll that a sum adds or takes away. */
typedef struct {
    const PackExpr *variable;
    int sign;
} Term;

static int find_terms(const PackFrame *frame, const PackExpr *expr, int sign, Term *terms, int room)
{
    if (room > 0 && open_roll(frame, expr)) {
        *terms = (Term){expr, sign};
        return 1;
    }
    if (room == 0 || (expr->operation != pack_add && expr->operation != pack_subtract))
        return 0;
    int found = find_terms(frame, expr->args[0], sign, terms, room);
    if (expr->operation == pack_subtract)
        sign = -sign;
    return found + find_terms(frame, expr->args[1], sign, terms + found, room - found);
}

static gboolean can_gather(const Open *a, const Open *b)
{
    return a && b && a != b && a->read_once && b->read_once && !a->dice.bounded &&
           !b->dice.bounded && a->dice.sides == b->dice.sides && a->dice.listed == b->dice.listed &&
           a->dice.weights == b->dice.weights;
}

void pack_gather_rolls(PackFrame *frame, const PackExpr *sum)
{
    Term terms[MOST_GATHERED];
    int count = frame->play->place ? find_terms(frame, sum, 1, terms, MOST_GATHERED) : 0;
    for (int i = 1; i < count; i++) {
        Open *first = open_roll(frame, terms[0].variable);
        const Open *other = open_roll(frame, terms[i].variable);
        if (terms[i].sign != terms[0].sign || !can_gather(first, other))
            continue;
        first->dice.count += other->dice.count;
        first->dice.most += other->dice.most;
        frame->slots[terms[0].variable->code].value.top += other->dice.most;
        frame->slots[terms[i].variable->code].value.top = other->offset;
        frame->slots[terms[i].variable->code].roll = NULL;
    }
}

/* Works out a and b with the term at the total that its slot holds, and returns that total. Other
 * parts of them may narrow the roll or close it, and then they are worked out again. */
static gint64 look(PackFrame *frame, Term term, const PackExpr *const *exprs, PackValue *values)
{
    const PackSlot *slot = &frame->slots[term.variable->code];
    Open *open = open_roll(frame, term.variable);
    const PackExpr *outer = open->looking;
    gint64 held;
    open->looking = term.variable;
    do {
        held = slot->value.top;
        for (int i = 0; i < 2 && exprs[i]; i++)
            values[i] = pack_eval(frame, exprs[i]);
    } while (held != slot->value.top && pack_going(frame->play));
    open->looking = outer;
    return held - open->offset;
}

/* The least total at which a value, which is `now` at `total`, is on the far side of a limit.
 * `beyond` says whether being at the limit is not enough. */
static int cut_at(Term term, gint64 total, PackValue now, PackValue limit, gboolean beyond)
{
    gint64 top = term.sign * (limit.top * now.bottom - now.top * limit.bottom);
    gint64 bottom = now.bottom * limit.bottom;
    gint64 floor = top / bottom - (top % bottom < 0);
    return (int)CLAMP(total + floor + (beyond || top % bottom != 0), -1, G_MAXINT);
}

void pack_eval_sides(PackFrame *frame, const PackExpr *comparison, PackValue *a, PackValue *b)
{
    Term term = {0};
    for (int i = 0; i < 2 && frame->play->place && !term.variable; i++) {
        pack_gather_rolls(frame, comparison->args[i]);
        find_terms(frame, comparison->args[i], i == 0 ? 1 : -1, &term, 1);
    }
    if (!term.variable) {
        *a = pack_eval(frame, comparison->args[0]);
        *b = pack_eval(frame, comparison->args[1]);
        return;
    }
    PackValue sides[2];
    gint64 total = look(frame, term, comparison->args, sides);
    if (open_roll(frame, term.variable)) {
        int code = comparison->code, cuts[2], n_cuts = 0;
        gboolean at = (code & PACK_IS) != 0;
        if (at != ((code & (term.sign > 0 ? PACK_BELOW : PACK_ABOVE)) != 0))
            cuts[n_cuts++] = cut_at(term, total, sides[0], sides[1], FALSE);
        if (at != ((code & (term.sign > 0 ? PACK_ABOVE : PACK_BELOW)) != 0))
            cuts[n_cuts++] = cut_at(term, total, sides[0], sides[1], TRUE);
        narrow(frame, term.variable, cuts, n_cuts);
        look(frame, term, comparison->args, sides);
    }
    *a = sides[0];
    *b = sides[1];
}

PackValue pack_eval_banded(PackFrame *frame, const PackExpr *expr, const PackAxis *axis)
{
    Term term = {0};
    pack_gather_rolls(frame, expr);
    if (!frame->play->place || axis->words || !find_terms(frame, expr, 1, &term, 1))
        return pack_eval(frame, expr);
    const PackExpr *exprs[] = {expr, NULL};
    PackValue values[2];
    gint64 total = look(frame, term, exprs, values);
    if (!open_roll(frame, term.variable))
        return values[0];
    int cuts[PACK_MAX_BANDS], n_cuts = axis->count - 1;
    for (int i = 0; i < n_cuts; i++) {
        const PackBand *band = &axis->bands[i];
        PackValue limit = band->has_to ? band->to : band[1].from;
        cuts[term.sign > 0 ? i : n_cuts - 1 - i] =
            cut_at(term, total, values[0], limit, band->has_to == (term.sign > 0));
    }
    narrow(frame, term.variable, cuts, n_cuts);
    look(frame, term, exprs, values);
    return values[0];
}

guint64 pack_mix_open(guint64 key, const PackRoll *roll)
{
    const Open *open = (const Open *)roll;
    const GdDice *dice = &open->dice;
    key = gd_mix(gd_mix(gd_mix(key, dice->count), dice->sides), GPOINTER_TO_SIZE(dice->listed));
    return gd_mix(gd_mix(gd_mix(key, dice->least), dice->most), open->offset);
}
