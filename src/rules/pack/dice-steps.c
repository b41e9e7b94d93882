/* The steps that roll dice: <roll>, <test>, <pool>, <save> and <opposed>. */
#include "bend.h"
#include "dice-notation.h"
#include "steps.h"

#define MAX_TIES 50

typedef enum { REROLL_NONE, REROLL_MISSES, REROLL_HITS, REROLL_ONES } Reroll;

/* What <roll>, <test>, <pool> and <save> throw. */
typedef struct {
    PackDie die;
    const PackExpr *dice, *plus, *needs, *keep, *watch, *reroll_if;
    gboolean low; /* `needs` or less */
    gboolean worst;
    int easiest, hardest; /* 0 for no limit */
    Reroll reroll;
    int watch_slot;
    int roller_slot; /* of the unit whose dice they are, or -1 */
} Throw;

static PackDie listed_die(const int *faces, int sides)
{
    PackDie die = {sides, faces, faces[0], faces[0]};
    for (int i = 1; i < sides; i++) {
        die.lowest = MIN(die.lowest, faces[i]);
        die.highest = MAX(die.highest, faces[i]);
    }
    return die;
}

static PackDie declared_die(Pack *pack, const GdNode *node)
{
    const GPtrArray *words = pack_split(pack, gd_node_get(node, "faces"));
    int *faces = PACK_NEW(pack, int, words->len + 1);
    gboolean good = words->len >= 2 && words->len <= GD_MAX_SIDES;
    GD_EACH (char, word, words)
        good = good && gd_parse_int(word, &faces[word_at]) && faces[word_at] >= 0 &&
               faces[word_at] <= GD_MAX_SIDES;
    if (!good)
        pack_mistake(pack, node, _("A die has 2 to %d faces, each a whole number from 0 to %d."),
                     GD_MAX_SIDES, GD_MAX_SIDES);
    return listed_die(faces, good ? (int)words->len : 1);
}

static gboolean is_one_die(const GdDiceNotation *dice)
{
    const GdDiceTerm *term = &dice->terms[0];
    return dice->n_terms == 1 && dice->bonus == 0 && term->sign > 0 && term->count == 1 &&
           !dice->counted && gd_dice_term_is_plain(term) && gd_dice_term_is_rollable(term);
}

PackDie pack_check_die(Pack *pack, const GdNode *node)
{
    const char *name = gd_node_get(node, "die");
    if (!name)
        name = "D6";
    const GdNode *declared = gd_node_child(pack->rules->document, "die", name);
    if (declared)
        return declared_die(pack, declared);
    const char *notation = name;
    if (g_str_equal(name, "average") || g_str_equal(name, "percentile"))
        notation = *name == 'a' ? "DA" : "D%";
    int sides;
    if (g_ascii_toupper(*name) == 'D' && gd_parse_int(name + 1, &sides))
        notation = pack_keep(pack, g_strdup_printf("D%d", sides)); /* packs may write "D 6" */
    GdDiceNotation dice;
    if (gd_dice_notation_parse(notation, &dice) && is_one_die(&dice)) {
        const GdDiceTerm *die = &dice.terms[0];
        return die->listed ? listed_die(die->listed, die->sides)
                           : (PackDie){die->sides, NULL, 1, die->sides};
    }
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "die");
    g_ptr_array_add(known, "average");
    g_ptr_array_add(known, "percentile");
    pack_unknown(
        pack, node,
        _("There is no die “%s”. Write D6, D20, D66, average, percentile or the id of a <die>."),
        name, known);
    return (PackDie){6, NULL, 1, 6};
}

static const PackExpr *one_of(PackScope *scope, const GdNode *node, const char *first,
                              const char *second, gboolean *is_second)
{
    *is_second = gd_node_get(node, second) != NULL;
    if (*is_second && gd_node_get(node, first))
        pack_mistake(scope->pack, node, _("Give “%s” or “%s”, not both."), first, second);
    return pack_optional(scope, node, *is_second ? second : first, PACK_WHOLE);
}

/* A save, and the second of two opposed rolls, are the target's. */
static int find_roller(const PackScope *scope, gboolean answers)
{
    int slot = pack_scope_find(scope, answers ? "target" : "unit");
    return slot >= 0 && scope->types[slot].kind == PACK_UNIT ? slot : -1;
}

static void check_throw(PackScope *scope, PackStep *step)
{
    static const char *const rerolls[] = {"none", "misses", "hits", "ones", NULL};
    const GdNode *node = step->node;
    Throw *throw = step->details;
    throw->die = pack_check_die(scope->pack, node);
    throw->roller_slot = find_roller(scope, pack_step_is(step, "save"));
    throw->dice = pack_optional(scope, node, "dice", PACK_WHOLE);
    throw->needs = one_of(scope, node, "at-least", "at-most", &throw->low);
    throw->keep = one_of(scope, node, "best", "worst", &throw->worst);
    throw->easiest = gd_node_int(node, "easiest", 0);
    throw->hardest = gd_node_int(node, "hardest", 0);
    throw->reroll = pack_pick(scope->pack, node, "reroll", rerolls);
    throw->reroll_if = pack_optional(scope, node, "reroll-if", PACK_SWITCH);
    throw->watch = pack_optional(scope, node, "watch", PACK_WHOLE);
    if (!throw->needs && !pack_step_is(step, "roll"))
        pack_mistake(scope->pack, node, _("<%s> needs “at-least” or “at-most”."), node->name);
    if (throw->watch && throw->reroll)
        pack_mistake(scope->pack, node, _("Give “%s” or “%s”, not both."), "watch", "reroll");
    throw->plus = pack_optional(scope, node, "plus", PACK_WHOLE);
    pack_check_modifiers(scope, step);
    pack_name_result(scope, step, PACK_TYPE(pack_step_is(step, "test") ? PACK_SWITCH : PACK_WHOLE));
    if (throw->watch)
        throw->watch_slot =
            pack_scope_add(scope, step->node, pack_need(scope->pack, step->node, "watch-id"),
                           PACK_TYPE(PACK_WHOLE));
}

static const char *digits(GdRun *run, int number)
{
    return gd_format(run, "%d", number);
}

/* A throw with every number worked out. That comes first, so that a secret among them hides the
 * dice as well. */
typedef struct {
    const Throw *throw;
    GdDice dice;
    int keep, plus, needs;
    gboolean worst; /* the dice kept are the lowest */
    const char *needs_shown;
    PackSum modifiers;
} Ready;

static int count_dice(PackFrame *frame, const PackStep *step, const char *label)
{
    GdRun *run = frame->play->run;
    const Throw *throw = step->details;
    int count = pack_int(frame, throw->dice, 1);
    const char *shown = digits(run, count);
    PackSum more = pack_add_modifiers(frame, step, TRUE);
    count = MAX(count + more.sum, 0);
    if (count > GD_MAX_DICE)
        pack_fail(frame->play, step->node,
                  gd_phrase(run, "%d dice are too many; the most is %d.", count, GD_MAX_DICE));
    if (!pack_going(frame->play))
        return 0;
    if (more.list)
        gd_say(run, GD_LINE_WORKING, "%s, dice: %s", label,
               pack_working(run, shown, more, digits(run, count)));
    return pack_work(frame->play, step->node, count) ? count : 0;
}

/* Against a number, a plus always helps: it moves the number, whichever way the dice are read. */
static void aim(GdRun *run, Ready *ready)
{
    const Throw *throw = ready->throw;
    int sign = throw->low ? -1 : 1;
    int needs = ready->needs - sign * ready->modifiers.sum;
    if (throw->easiest && sign * needs < sign * throw->easiest)
        needs = throw->easiest;
    if (throw->hardest && sign * needs > sign * throw->hardest)
        needs = throw->hardest;
    if (needs != ready->needs - sign * ready->modifiers.sum)
        ready->modifiers.list =
            gd_join(run, ready->modifiers.list, gd_phrase(run, "held at the limit"));
    const char *aim_shown =
        throw->low ? gd_phrase(run, "%d or less", needs) : gd_phrase(run, "%d or more", needs);
    ready->dice.aim = aim_shown;
    if (ready->modifiers.list)
        aim_shown = gd_phrase(run, "%s (%s)", aim_shown,
                              gd_join(run, digits(run, ready->needs), ready->modifiers.list));
    ready->needs_shown = aim_shown;
    ready->needs = needs;
}

/* In a test that wants a low total, more dice help only if the worst are left out. */
static void take_bend(GdRun *run, const PackStep *step, Ready *ready)
{
    GdBend bend = gd_take_bend(run);
    if (bend.modifier) {
        const char *why = bend.reason ? bend.reason : gd_phrase(run, "the GM");
        ready->modifiers.sum += bend.modifier;
        ready->modifiers.list =
            gd_join(run, ready->modifiers.list, gd_format(run, "%s %+d", why, bend.modifier));
    }
    if (bend.extra_dice && ready->throw->low && pack_step_is(step, "test") && !ready->throw->keep) {
        ready->keep = ready->dice.count;
        ready->worst = bend.extra_dice > 0;
        bend.extra_dice = ABS(bend.extra_dice);
    }
    ready->dice.count = MAX(ready->dice.count + bend.extra_dice, 0);
}

static Ready prepare(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    const Throw *throw = step->details;
    Ready ready = {.throw = throw,
                   .dice = {.label = gd_label_phrase(run, step->label),
                            .sides = throw->die.sides,
                            .listed = throw->die.listed}};
    if (throw->roller_slot >= 0)
        ready.dice.whose = frame->slots[throw->roller_slot].value.thing;
    ready.needs = pack_int(frame, throw->needs, 0);
    ready.plus = pack_int(frame, throw->plus, 0);
    ready.modifiers = pack_add_modifiers(frame, step, FALSE);
    ready.keep = pack_int(frame, throw->keep, GD_MAX_DICE);
    ready.dice.watch = pack_int(frame, throw->watch, 0);
    ready.dice.count = count_dice(frame, step, ready.dice.label);
    ready.worst = throw->worst;
    take_bend(run, step, &ready);
    ready.keep = CLAMP(ready.keep, 0, ready.dice.count);
    if (throw->needs)
        aim(run, &ready);
    return ready;
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* `data` points at how many to keep: the highest, or the lowest if it is negative. */
static int sum_kept(const int *faces, int count, gconstpointer data)
{
    int keep = *(const int *)data;
    g_autofree int *sorted = g_memdup2(faces, count * sizeof *faces);
    qsort(sorted, count, sizeof *sorted, by_size);
    int sum = 0;
    for (int i = 0; i < ABS(keep); i++)
        sum += sorted[keep < 0 ? i : count - 1 - i];
    return sum;
}

/* The dice that count, added up. `shown` says which they were. */
static int throw_total(GdRun *run, const Ready *ready, const char **shown)
{
    GdDice dice = ready->dice;
    if (ready->keep < dice.count) {
        int *keep = gd_keep(run, g_new(int, 1), g_free);
        *keep = ready->worst ? -ready->keep : ready->keep;
        dice.reading = GD_READ_FACES;
        dice.classify = sum_kept;
        dice.data = keep;
    }
    int total = gd_roll(run, &dice).value;
    *shown = digits(run, total);
    if (dice.classify)
        *shown = ready->worst ? gd_phrase(run, "lowest %d: %d", ready->keep, total)
                              : gd_phrase(run, "highest %d: %d", ready->keep, total);
    return total;
}

static int roll_total(GdRun *run, const Ready *ready)
{
    const char *shown = NULL;
    int total = throw_total(run, ready, &shown) + ready->plus + ready->modifiers.sum;
    if (ready->plus)
        shown = gd_phrase(run, "%s + %s", shown, digits(run, ready->plus));
    if (ready->modifiers.list || ready->plus)
        gd_say(run, GD_LINE_WORKING, "%s: %s = %d", ready->dice.label,
               gd_join(run, shown, ready->modifiers.list), total);
    else if (ready->dice.count != 1)
        gd_say(run, GD_LINE_WORKING, "%s: %s", ready->dice.label, shown);
    return total;
}

static void run_roll(PackFrame *frame, const PackStep *step)
{
    Ready ready = prepare(frame, step);
    if (pack_going(frame->play))
        pack_store(frame, step->slot, PACK_NUMBER(roll_total(frame->play->run, &ready)));
}

static gboolean try_test(GdRun *run, const Ready *ready)
{
    const char *shown = NULL;
    int total = throw_total(run, ready, &shown);
    gboolean passed = ready->throw->low ? total <= ready->needs : total >= ready->needs;
    if (passed)
        gd_say(run, GD_LINE_WORKING, "%s: rolled %s, needs %s. Passed.", ready->dice.label, shown,
               ready->needs_shown);
    else
        gd_say(run, GD_LINE_WORKING, "%s: rolled %s, needs %s. Failed.", ready->dice.label, shown,
               ready->needs_shown);
    return passed;
}

static Reroll rerolls(PackFrame *frame, const Throw *throw)
{
    return throw->reroll && pack_holds(frame, throw->reroll_if) ? throw->reroll : REROLL_NONE;
}

static void run_test(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    Reroll reroll = rerolls(frame, step->details);
    Ready ready = prepare(frame, step);
    if (!pack_going(frame->play))
        return;
    gboolean passed = try_test(run, &ready);
    if (reroll == (passed ? REROLL_HITS : REROLL_MISSES)) {
        ready.dice.label = gd_phrase(run, "%s, again", ready.dice.label);
        passed = try_test(run, &ready);
    }
    pack_store(frame, step->slot, PACK_NUMBER(passed));
}

static GdRoll count_hits(GdRun *run, const Ready *ready, GdDice dice)
{
    const PackDie *die = &ready->throw->die;
    /* A `high` of 0 means no limit, so "0 or less" is read as all but "1 or more". */
    gboolean inverted = ready->throw->low && ready->needs == 0 && die->lowest == 0;
    dice.reading = GD_READ_COUNT;
    if (inverted)
        dice.low = 1;
    else if (!ready->throw->low)
        dice.low = CLAMP(ready->needs, die->lowest, die->highest + 1);
    else if (ready->needs < die->lowest)
        dice.low = die->highest + 1;
    else {
        dice.low = die->lowest;
        dice.high = MIN(ready->needs, die->highest);
    }
    GdRoll roll = gd_roll(run, &dice);
    if (inverted)
        roll.value = dice.count - roll.value;
    return roll;
}

static int reroll_pool(GdRun *run, const Ready *ready, Reroll reroll, GdRoll first)
{
    GdDice dice = ready->dice;
    dice.label = gd_phrase(run, "%s, again", dice.label);
    dice.watch = 0;
    int kept = first.value;
    if (reroll == REROLL_MISSES) {
        dice.count -= first.value;
    } else if (reroll == REROLL_HITS) {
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

static void run_pool(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    const Throw *throw = step->details;
    Reroll reroll = rerolls(frame, throw);
    Ready ready = prepare(frame, step);
    if (reroll == REROLL_ONES)
        ready.dice.watch = 1;
    GdRoll roll = count_hits(run, &ready, ready.dice);
    int hits = reroll ? reroll_pool(run, &ready, reroll, roll) : roll.value;
    if (ready.dice.count)
        gd_say(run, GD_LINE_WORKING, "%s: %d of %d succeed, needing %s.", ready.dice.label, hits,
               ready.dice.count, ready.needs_shown);
    pack_store(frame, step->slot,
               PACK_NUMBER(pack_step_is(step, "save") ? ready.dice.count - hits : hits));
    if (throw->watch)
        pack_store(frame, throw->watch_slot, PACK_NUMBER(roll.watched));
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
        ((Throw *)second->details)->roller_slot = find_roller(scope, TRUE);
    }
    pack_name_result(scope, step, PACK_TYPE(opposed->as_ratio ? PACK_FRACTION : PACK_WHOLE));
}

static void run_opposed(PackFrame *frame, const PackStep *step)
{
    const Opposed *opposed = step->details;
    PackPlay *play = frame->play;
    const PackStep *rolls[2] = {opposed->rolls->pdata[0], opposed->rolls->pdata[1]};
    Ready ready[2];
    int totals[2];
    for (int i = 0; i < 2; i++)
        ready[i] = prepare(frame, rolls[i]);
    if (!pack_going(play))
        return;
    for (int ties = 0; ties < MAX_TIES; ties++) {
        for (int i = 0; i < 2; i++) {
            totals[i] = roll_total(play->run, &ready[i]);
            pack_store(frame, rolls[i]->slot, PACK_NUMBER(totals[i]));
        }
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
    {"roll", sizeof(Throw), check_throw, run_roll},
    {"test", sizeof(Throw), check_throw, run_test},
    {"pool", sizeof(Throw), check_throw, run_pool},
    {"save", sizeof(Throw), check_throw, run_pool},
    {"opposed", sizeof(Opposed), check_opposed, run_opposed},
    {NULL},
};
