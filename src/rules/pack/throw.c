#include "throw.h"

#include "groups.h"

#include "bend.h"
#include "roll-notation.h"
#include "weighing.h"

static void no_such_die(Pack *pack, const GdNode *node, const char *name)
{
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "die");
    g_ptr_array_add(known, "average");
    g_ptr_array_add(known, "percentile");
    pack_unknown(
        pack, node,
        _("There is no die “%s”. Write D6, D20, D66, average, percentile or the id of a <die>."),
        name, known);
}

/* The attribute `die`, if it spells dice: that comes before any name. */
static const PackExpr *spelt_dice(Pack *pack, const GdNode *node, const char *name)
{
    const PackExpr *dice = pack_dice_named(pack, node, name);
    if (dice)
        return dice;
    int sides;
    if (g_ascii_toupper(*name) == 'D' && gd_parse_int(name + 1, &sides))
        name = pack_keep(pack, g_strdup_printf("D%d", sides)); /* packs may write "D 6" */
    PackExpr *expr = pack_expr_new(pack, node, NULL, PACK_TYPE(PACK_DICE));
    return pack_dice_parse(pack, name, &expr->constant) && expr->constant.word ? expr : NULL;
}

static const char *die_name(const GdNode *node)
{
    return gd_node_get(node, "die") ? gd_node_get(node, "die") : "D6";
}

PackDie pack_check_die(Pack *pack, const GdNode *node)
{
    const PackExpr *expr = spelt_dice(pack, node, die_name(node));
    GdDiceNotation dice = pack_dice_of(pack, expr ? expr->constant : PACK_ZERO);
    const GdDiceTerm *term = &dice.terms[0];
    if (dice.n_terms == 1 && term->sign > 0 && gd_dice_term_is_plain(term))
        return (PackDie){term->sides, term->listed, term->count, dice.bonus};
    no_such_die(pack, node, die_name(node));
    return (PackDie){6, NULL, 1, 0};
}

static gboolean could_be_expression(const PackScope *scope, const char *name)
{
    const Pack *pack = scope->pack;
    return strpbrk(name, ".(+ ") || pack_scope_find(scope, name) >= 0 ||
           gd_rules_field(pack->rules, name) || g_hash_table_contains(pack->formulas, name) ||
           g_hash_table_contains(pack->charts, name);
}

static const PackExpr *check_die(PackScope *scope, const GdNode *node)
{
    const char *name = die_name(node);
    const PackExpr *die = spelt_dice(scope->pack, node, name);
    if (!die && could_be_expression(scope, name))
        die = pack_parse(scope, node, name, PACK_TYPE(PACK_DICE));
    if (!die)
        no_such_die(scope->pack, node, name);
    return die;
}

/* With no `die`, dice="2D6" is what a total rolls. Otherwise dice there say how many. */
static void check_dice(PackScope *scope, const GdNode *node, PackThrow *throw)
{
    const char *source = gd_node_get(node, "dice");
    throw->die = check_die(scope, node);
    if (!source)
        return;
    PackExpr *dice = (PackExpr *)pack_parse(scope, node, source, PACK_TYPE(PACK_ANY));
    if (dice->type.kind == PACK_DICE && !throw->counted && !gd_node_get(node, "die")) {
        throw->die = dice;
        return;
    }
    throw->dice = pack_roll_for_number(scope, dice, PACK_WHOLE);
    pack_expect(scope->pack, throw->dice, PACK_TYPE(PACK_WHOLE), source);
}

static const PackExpr *one_of(PackScope *scope, const GdNode *node, const char *first,
                              const char *second, gboolean *is_second)
{
    *is_second = gd_node_get(node, second) != NULL;
    if (*is_second && gd_node_get(node, first))
        pack_mistake(scope->pack, node, _("Give “%s” or “%s”, not both."), first, second);
    return pack_optional(scope, node, *is_second ? second : first, PACK_WHOLE);
}

int pack_find_roller(const PackScope *scope, gboolean answers)
{
    int slot = pack_scope_find(scope, answers ? "target" : "unit");
    if (slot < 0 && !answers && scope->procedure && pack_is_for_body(scope->procedure))
        return 0;
    return slot >= 0 && scope->types[slot].kind == PACK_UNIT ? slot : -1;
}

void pack_check_throw(PackScope *scope, PackStep *step)
{
    static const char *const rerolls[] = {"none", "misses", "hits", "ones", NULL};
    const GdNode *node = step->node;
    PackThrow *throw = step->details;
    throw->counted = pack_step_is(step, "pool") || pack_step_is(step, "save");
    throw->roller_slot = pack_find_roller(scope, pack_step_is(step, "save"));
    check_dice(scope, node, throw);
    throw->needs = one_of(scope, node, "at-least", "at-most", &throw->low);
    throw->keep = one_of(scope, node, "best", "worst", &throw->worst);
    throw->easiest = gd_node_int(node, "easiest", 0);
    throw->hardest = gd_node_int(node, "hardest", 0);
    throw->reroll = pack_pick(scope->pack, node, "reroll", rerolls);
    throw->reroll_if = pack_optional(scope, node, "reroll-if", PACK_SWITCH);
    throw->watch = pack_optional(scope, node, "watch", PACK_WHOLE);
    throw->explode = pack_optional(scope, node, "explode", PACK_WHOLE);
    throw->fails_on = pack_optional(scope, node, "fails-on", PACK_WHOLE);
    throw->passes_on = pack_optional(scope, node, "passes-on", PACK_WHOLE);
    if (!throw->needs && !pack_step_is(step, "roll"))
        pack_mistake(scope->pack, node, _("<%s> needs “at-least” or “at-most”."), node->name);
    if (throw->watch && throw->reroll)
        pack_mistake(scope->pack, node, _("Give “%s” or “%s”, not both."), "watch", "reroll");
    throw->title = pack_text(scope, node, gd_node_get(node, "text"));
    throw->quiet = gd_node_is(node, "quiet", "yes");
    throw->plus = pack_optional(scope, node, "plus", PACK_WHOLE);
    pack_check_modifiers(scope, step);
    pack_name_result(scope, step, PACK_TYPE(pack_step_is(step, "test") ? PACK_SWITCH : PACK_WHOLE));
    throw->parts = pack_offer_parts(scope, step);
    if (throw->watch)
        throw->watch_slot =
            pack_scope_add(scope, step->node, pack_need(scope->pack, step->node, "watch-id"),
                           PACK_TYPE(PACK_WHOLE));
}

static const char *digits(GdRun *run, int number)
{
    return gd_format(run, "%d", number);
}

static int count_dice(PackFrame *frame, const PackStep *step, const char *label)
{
    GdRun *run = frame->play->run;
    const PackThrow *throw = step->details;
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

/* Turns the number needed into what the dice themselves must show. */
static int allow_for_dice(GdRun *run, PackReady *ready, int needs)
{
    const PackThrow *throw = ready->throw;
    const char **list = &ready->modifiers.list;
    int sign = throw->low ? -1 : 1;
    if (ready->bonus)
        *list = gd_join(run, *list, gd_phrase(run, "%+d on the dice", ready->bonus));
    needs -= ready->bonus;
    ready->margin_from = needs;
    int fails = ready->fails_on, passes = ready->passes_on;
    if (passes && sign * needs > sign * passes) {
        needs = passes;
        *list = gd_join(run, *list, gd_phrase(run, "%d always passes", passes));
    }
    if (fails && sign * needs <= sign * fails) {
        needs = fails + sign;
        *list = gd_join(run, *list, gd_phrase(run, "%d always fails", fails));
    }
    return needs;
}

/* Against a number, a plus always helps: it moves the number, whichever way the dice are read. */
static void aim(GdRun *run, PackReady *ready)
{
    const PackThrow *throw = ready->throw;
    int sign = throw->low ? -1 : 1;
    int needs = ready->needs - sign * ready->modifiers.sum;
    if (throw->easiest && sign * needs < sign * throw->easiest)
        needs = throw->easiest;
    if (throw->hardest && sign * needs > sign * throw->hardest)
        needs = throw->hardest;
    if (needs != ready->needs - sign * ready->modifiers.sum)
        ready->modifiers.list =
            gd_join(run, ready->modifiers.list, gd_phrase(run, "held at the limit"));
    needs = allow_for_dice(run, ready, needs);
    const char *aim_shown =
        throw->low ? gd_phrase(run, "%d or less", needs) : gd_phrase(run, "%d or more", needs);
    ready->dice.aim = aim_shown;
    if (ready->modifiers.list)
        aim_shown = gd_phrase(run, "%s (%s)", aim_shown,
                              gd_join(run, digits(run, ready->needs), ready->modifiers.list));
    ready->needs_shown = aim_shown;
    ready->needs = needs;
}

static int count_all(const PackReady *ready)
{
    int each = 0;
    for (int i = 0; i < ready->die.n_terms; i++)
        each += ready->die.terms[i].count;
    return each * ready->dice.count;
}

/* In a test that wants a low total, more dice help only if the worst are left out. */
static void take_bend(GdRun *run, const PackStep *step, PackReady *ready)
{
    GdBend bend = gd_take_bend(run);
    if (bend.modifier) {
        const char *why = bend.reason ? bend.reason : gd_phrase(run, "the GM");
        ready->modifiers.sum += bend.modifier;
        ready->modifiers.list =
            gd_join(run, ready->modifiers.list, gd_format(run, "%s %+d", why, bend.modifier));
    }
    if (bend.extra_dice && !ready->single && !ready->throw->counted)
        gd_refuse(
            run,
            "Each of these dice has its own part to play, so none can be added or taken away.");
    if (bend.extra_dice && ready->throw->low && pack_step_is(step, "test") && !ready->throw->keep) {
        ready->keep = ready->dice.count;
        ready->worst = bend.extra_dice > 0;
        bend.extra_dice = ABS(bend.extra_dice);
    }
    ready->dice.count = MAX(ready->dice.count + bend.extra_dice, 0);
}

/* Three times 2D6+1 is 6D6+3, so that a throw of one kind of dice counts single dice. */
static void take_die(PackFrame *frame, const PackStep *step, PackReady *ready)
{
    GdDiceTerm *term = &ready->die.terms[0];
    ready->dice.sides = term->sides;
    ready->dice.listed = term->listed;
    gboolean one_kind = ready->die.n_terms == 1 && term->sign > 0 && !term->keep;
    gint64 bonus = (gint64)ready->die.bonus * (ready->throw->counted ? 1 : ready->dice.count);
    ready->bonus = (int)CLAMP(bonus, -GD_MAX_NUMBER, GD_MAX_NUMBER);
    if (one_kind && !ready->throw->counted) {
        ready->dice.count *= term->count;
        term->count = 1;
    }
    ready->single = one_kind && term->count == 1;
    ready->plain = ready->single && gd_dice_term_is_plain(term) && !ready->explode;
    int all = count_all(ready);
    if (all > GD_MAX_DICE)
        pack_fail(
            frame->play, step->node,
            gd_phrase(frame->play->run, "%d dice are too many; the most is %d.", all, GD_MAX_DICE));
    if (pack_explodes(ready))
        all *= GD_MAX_EXPLOSIONS;
    if (!pack_work(frame->play, step->node, ready->plain ? 0 : all))
        ready->dice.count = 0;
}

PackReady pack_prepare_throw(PackFrame *frame, const PackStep *step)
{
    GdRun *run = frame->play->run;
    const PackThrow *throw = step->details;
    PackReady ready = {.throw = throw, .dice.label = gd_label_phrase(run, step->label)};
    ready.dice.saves = pack_step_is(step, "save");
    if (throw->title)
        ready.dice.label = pack_fill(frame, throw->title);
    if (throw->roller_slot >= 0)
        ready.dice.whose = pack_first_thing(frame->slots[throw->roller_slot].value);
    ready.die = pack_dice_of(frame->play->pack, pack_eval(frame, throw->die));
    ready.needs = pack_int(frame, throw->needs, 0);
    ready.plus = pack_int(frame, throw->plus, 0);
    ready.modifiers = pack_add_modifiers(frame, step, FALSE);
    ready.keep = pack_int(frame, throw->keep, G_MAXINT);
    ready.explode = pack_int(frame, throw->explode, 0);
    ready.fails_on = pack_int(frame, throw->fails_on, 0);
    ready.passes_on = pack_int(frame, throw->passes_on, 0);
    ready.dice.watch = pack_int(frame, throw->watch, 0);
    ready.dice.count = count_dice(frame, step, ready.dice.label);
    ready.worst = throw->worst;
    take_die(frame, step, &ready);
    if (!throw->quiet || !ready.plain || throw->keep) /* or else gd_roll() bends it, and says how */
        take_bend(run, step, &ready);
    ready.keep = ready.keep < count_all(&ready) ? MAX(ready.keep, 0) : -1;
    if (throw->needs)
        aim(run, &ready);
    return ready;
}

GdHandful pack_handful(const PackReady *ready, int term, int times)
{
    GdHandful handful = gd_term_handful(&ready->die.terms[term], ready->dice.label);
    handful.dice.count *= times;
    handful.dice.whose = ready->dice.whose;
    if (ready->die.n_terms == 1)
        handful.dice.aim = ready->dice.aim;
    if (ready->explode > 0)
        handful.explode = (GdFaces){ready->explode, G_MAXINT};
    return handful;
}

/* `data` points at how many to keep: the highest, or the lowest if it is negative. */
static int sum_kept(const int *faces, int count, gconstpointer data)
{
    int keep = *(const int *)data, sum = 0;
    g_autofree int *kept = g_memdup2(faces, count * sizeof *faces);
    for (int i = keep ? gd_keep_faces(kept, count, keep) : 0; i-- > 0;)
        sum += kept[i];
    return sum;
}

static int signed_keep(const PackReady *ready)
{
    return ready->worst ? -ready->keep : ready->keep;
}

/* A test of which no part is read is only passed or failed. */
static void cut_at_aim(GdRun *run, const PackReady *ready, GdDice *dice)
{
    if (!gd_weigher(run) || !ready->throw->needs || pack_reads_parts(ready->throw->parts))
        return;
    int cut = ready->needs + ready->throw->low;
    dice->cuts = gd_keep(run, g_memdup2(&cut, sizeof cut), g_free);
    dice->n_cuts = 1;
}

static int throw_plain(GdRun *run, const PackReady *ready)
{
    GdDice dice = ready->dice;
    int keep = signed_keep(ready);
    cut_at_aim(run, ready, &dice);
    if (ready->keep >= 0) {
        dice.reading = GD_READ_FACES;
        dice.classify = sum_kept;
        dice.data = &keep;
    }
    return gd_roll(run, &dice).value;
}

static int sum_of(const int *faces, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += faces[i];
    return sum;
}

static int throw_one_kind(GdRun *run, const PackReady *ready, int times, gboolean faces_read,
                          PackRoll *roll)
{
    GdHandful handful = pack_handful(ready, 0, times);
    handful.keep = ready->keep > 0 ? signed_keep(ready) : 0;
    handful.faces_read = faces_read;
    cut_at_aim(run, ready, &handful.dice);
    if (faces_read)
        pack_tell_throws_apart(run, roll->parts, &handful);
    GdThrown thrown = gd_throw(run, &handful);
    roll->faces = thrown.faces;
    roll->count = thrown.count;
    roll->natural = faces_read ? sum_of(thrown.faces, thrown.count) : thrown.value;
    return ready->keep == 0 ? 0 : thrown.value;
}

/* Dice that drop some of their own are thrown once for each time. */
static int throw_mixed(GdRun *run, const PackReady *ready, int times, gboolean faces_read,
                       PackRoll *roll)
{
    GArray *faces =
        gd_keep(run, g_array_new(FALSE, FALSE, sizeof(int)), (GDestroyNotify)g_array_unref);
    int total = 0;
    for (int i = 0; i < ready->die.n_terms; i++) {
        const GdDiceTerm *term = &ready->die.terms[i];
        GdHandful handful = pack_handful(ready, i, term->keep ? 1 : times);
        handful.faces_read = faces_read || ready->keep >= 0;
        for (int left = term->keep ? times : 1; left > 0; left--) {
            GdThrown thrown = gd_throw(run, &handful);
            total += term->sign * thrown.value;
            roll->natural +=
                term->sign * (faces_read ? sum_of(thrown.faces, thrown.count) : thrown.value);
            g_array_append_vals(faces, thrown.faces, thrown.count);
        }
    }
    int *all = (int *)(gpointer)faces->data;
    roll->faces = all;
    roll->count = gd_keep_faces(all, (int)faces->len, ready->keep > 0 ? signed_keep(ready) : 0);
    if (ready->keep >= 0)
        roll->natural = total = ready->keep ? sum_of(all, roll->count) : 0;
    return total;
}

gboolean pack_explodes(const PackReady *ready)
{
    gboolean any = ready->explode > 0;
    for (int i = 0; i < ready->die.n_terms; i++)
        any |= ready->die.terms[i].explodes;
    return any;
}

int pack_throw_total(PackPlay *play, const PackStep *step, const PackReady *ready, int times,
                     PackRoll *roll)
{
    const PackParts *parts = ready->throw->parts;
    gboolean faces_read =
        pack_reads_faces(parts) || (pack_reads_natural(parts) && pack_explodes(ready));
    *roll = (PackRoll){parts};
    if (ready->plain && !faces_read)
        return roll->natural = throw_plain(play->run, ready);
    if (ready->single)
        return throw_one_kind(play->run, ready, times, faces_read, roll);
    if (ready->keep >= 0 && pack_explodes(ready))
        pack_fail(play, step->node,
                  gd_phrase(play->run, "these dice must be rolled in separate steps."));
    return throw_mixed(play->run, ready, times, faces_read, roll);
}
