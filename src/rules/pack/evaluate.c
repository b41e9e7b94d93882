/* Works out expressions in exact fractions, within bounds. */
#include "open-rolls.h"
#include "watch.h"

PackPlay pack_play(GdRun *run, gboolean looking)
{
    gint64 units = gd_state_all(gd_run_state(run), GD_KIND_UNIT)->len;
    return (PackPlay){.run = run,
                      .pack = gd_run_rules(run)->data,
                      .looking = looking,
                      .work = PACK_WORK + PACK_WORK_PER_UNIT * units};
}

gboolean pack_going(const PackPlay *play)
{
    return !play->unknown && (play->looking || gd_is_running(play->run));
}

/* By its ids: lines would be those of the game's own copy, which the author never sees. */
static const char *place_of(GdRun *run, const GdNode *node)
{
    const char *id = gd_node_get(node, "id");
    const char *step =
        id ? gd_format(run, "<%s id=\"%s\">", node->name, id) : gd_format(run, "<%s>", node->name);
    const GdNode *part = gd_node_part(node);
    if (part && part != node)
        return gd_format(run, "%s %s", place_of(run, part), step);
    return step;
}

PackValue pack_fail(PackPlay *play, const GdNode *node, const char *cause)
{
    GdRun *run = play->run;
    if (!pack_going(play))
        return PACK_ZERO;
    play->unknown = TRUE;
    if (play->looking)
        return PACK_ZERO;
    if (!play->overruled) {
        gd_refuse(run, "The rules cannot go on at %s: %s", place_of(run, node), cause);
    } else if (!g_ptr_array_find(play->overruled, node, NULL)) {
        gd_warn(run, "The rules cannot go on at %s: %s", place_of(run, node), cause);
        g_ptr_array_add(play->overruled, (gpointer)node);
    }
    return PACK_ZERO;
}

gboolean pack_recover(PackPlay *play)
{
    gboolean failed = play->unknown;
    play->unknown = FALSE;
    return failed;
}

gboolean pack_work(PackPlay *play, const GdNode *node, int amount)
{
    play->work -= amount;
    gd_count_steps(play->run, amount);
    if (play->work < 0)
        pack_fail(play, node, gd_phrase(play->run, "this action takes too many steps."));
    return pack_going(play);
}

void pack_set_audience(PackPlay *play, const char *audience)
{
    if (!play->looking && audience != play->audience)
        gd_audience(play->run, audience);
    play->audience = audience;
}

void pack_narrow_audience(PackPlay *play, const char *audience)
{
    if (audience && g_strcmp0(audience, play->audience) != 0)
        pack_set_audience(play, play->audience ? GD_AUDIENCE_GM : audience);
}

void pack_store(PackFrame *frame, int slot, PackValue value)
{
    frame->slots[slot] = (PackSlot){value, TRUE, frame->play->audience};
}

PackValue pack_eval(PackFrame *frame, const PackExpr *expr)
{
    if (!pack_work(frame->play, expr->node, 1))
        return PACK_ZERO;
    PackValue value = expr->operation ? expr->operation(frame, expr) : expr->constant;
    if (value.bottom == 0)
        value.bottom = 1;
    if (!expr->type.member)
        value.group = NULL;
    return frame->play->unknown ? PACK_ZERO : value;
}

static gboolean is_true(PackValue value)
{
    return value.top != 0 || value.thing || (value.word && *value.word);
}

gboolean pack_holds(PackFrame *frame, const PackExpr *expr)
{
    if (!expr)
        return TRUE;
    PackValue value = pack_eval(frame, expr);
    pack_note_limit(frame->play, value, PACK_ZERO, TRUE);
    return is_true(value);
}

static PackValue too_large(PackPlay *play, const GdNode *node)
{
    return pack_fail(play, node, gd_phrase(play->run, "a number is too large."));
}

int pack_int(PackFrame *frame, const PackExpr *expr, int fallback)
{
    if (!expr)
        return fallback;
    PackValue value = pack_eval(frame, expr);
    gint64 whole = value.top / value.bottom;
    pack_note_use(frame->play, value);
    if (ABS(whole) <= GD_MAX_NUMBER)
        return (int)whole;
    too_large(frame->play, expr->node);
    return 0;
}

PackValue pack_eval_for(PackPlay *play, const PackExpr *expr, GdThing *thing)
{
    PackSlot slot = {.value.thing = thing, .set = TRUE};
    PackFrame frame = {.play = play, .slots = &slot};
    return pack_eval(&frame, expr);
}

gboolean pack_holds_for(PackPlay *play, const PackExpr *expr, const GdThing *thing,
                        gboolean otherwise)
{
    if (!expr)
        return TRUE;
    const char *audience = play->audience;
    gboolean holds = is_true(pack_eval_for(play, expr, (GdThing *)thing));
    pack_set_audience(play, audience);
    return pack_recover(play) ? otherwise : holds;
}

PackValue pack_fraction(PackPlay *play, const GdNode *node, gint64 top, gint64 bottom)
{
    if (bottom == 0)
        return pack_fail(play, node, gd_phrase(play->run, "it divides by zero."));
    gint64 common = ABS(bottom);
    for (gint64 other = ABS(top); other != 0;) {
        gint64 rest = common % other;
        common = other;
        other = rest;
    }
    if (bottom < 0)
        common = -common;
    PackValue value = {.top = top / common, .bottom = bottom / common};
    if (ABS(value.top) > PACK_MAX_TERM || value.bottom > PACK_MAX_TERM)
        return too_large(play, node);
    return value;
}

int pack_compare(PackValue a, PackValue b)
{
    gint64 difference = a.top * b.bottom - b.top * a.bottom;
    return (difference > 0) - (difference < 0);
}

PackValue pack_add(PackFrame *frame, const PackExpr *expr)
{
    pack_gather_rolls(frame, expr);
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    PackValue result = pack_fraction(frame->play, expr->node, a.top * b.bottom + b.top * a.bottom,
                                     a.bottom * b.bottom);
    result.watched = pack_watch_sum(frame->play, a, 1, b);
    return result;
}

PackValue pack_subtract(PackFrame *frame, const PackExpr *expr)
{
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    PackValue result = pack_fraction(frame->play, expr->node, a.top * b.bottom - b.top * a.bottom,
                                     a.bottom * b.bottom);
    result.watched = pack_watch_sum(frame->play, a, -1, b);
    return result;
}

PackValue pack_multiply(PackFrame *frame, const PackExpr *expr)
{
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    PackValue result = pack_fraction(frame->play, expr->node, a.top * b.top, a.bottom * b.bottom);
    result.watched = pack_watch_product(frame->play, a, b);
    return result;
}

PackValue pack_divide(PackFrame *frame, const PackExpr *expr)
{
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    PackValue result = pack_fraction(frame->play, expr->node, a.top * b.bottom, a.bottom * b.top);
    result.watched = pack_watch_quotient(frame->play, a, b);
    return result;
}

PackValue pack_and(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(pack_holds(frame, expr->args[0]) && pack_holds(frame, expr->args[1]));
}

PackValue pack_or(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(pack_holds(frame, expr->args[0]) || pack_holds(frame, expr->args[1]));
}

PackValue pack_not(PackFrame *frame, const PackExpr *expr)
{
    return PACK_NUMBER(!pack_holds(frame, expr->args[0]));
}

static const char *identity(PackValue value)
{
    if (value.thing)
        return value.thing->id;
    return value.word ? value.word : "";
}

/* It matters which of two values is the greater. */
static void watch_order(PackPlay *play, PackValue a, PackValue b, gboolean equal_is_below)
{
    a.watched = pack_watch_sum(play, a, -1, b);
    pack_note_limit(play, a, b, equal_is_below);
}

/* That a measured distance is exactly so much makes no band, but that a rounded one is does. */
static void watch_comparison(PackPlay *play, const PackExpr *expr, PackValue a, PackValue b)
{
    gboolean at_limit = (expr->code & PACK_IS) != 0;
    gboolean below = (expr->code & PACK_BELOW) != 0;
    gboolean above = (expr->code & PACK_ABOVE) != 0;
    if (below == above && expr->args[a.watched ? 0 : 1]->type.kind != PACK_WHOLE)
        return;
    if (at_limit != below)
        watch_order(play, a, b, FALSE);
    if (at_limit != above)
        watch_order(play, a, b, TRUE);
}

PackValue pack_comparison(PackFrame *frame, const PackExpr *expr)
{
    PackValue a, b;
    pack_eval_sides(frame, expr, &a, &b);
    int order = pack_kind_is_number(expr->args[0]->type.kind) ? pack_compare(a, b)
                                                              : strcmp(identity(a), identity(b));
    if (order == 0 && expr->args[0]->type.kind == PACK_DICE)
        order = pack_compare(a, b);
    watch_comparison(frame->play, expr, a, b);
    int found = order < 0 ? PACK_BELOW : PACK_ABOVE;
    return PACK_NUMBER((expr->code & (order ? found : PACK_IS)) != 0);
}

static gint64 floor_of(gint64 top, gint64 bottom)
{
    return top / bottom - (top % bottom < 0);
}

/* `below` is how far under the result the values begin that round to it. */
static PackValue rounded(PackFrame *frame, const PackExpr *expr, PackValue value, gint64 whole,
                         double below)
{
    if (expr->args[0]->type.kind == PACK_WHOLE && value.watched)
        return value;
    PackValue result = PACK_NUMBER(whole);
    result.watched = pack_watch_rounding(frame->play, value, (double)whole - below, below == 1);
    return result;
}

PackValue pack_up(PackFrame *frame, const PackExpr *expr)
{
    PackValue value = pack_eval(frame, expr->args[0]);
    return rounded(frame, expr, value, -floor_of(-value.top, value.bottom), 1);
}

PackValue pack_down(PackFrame *frame, const PackExpr *expr)
{
    PackValue value = pack_eval(frame, expr->args[0]);
    return rounded(frame, expr, value, floor_of(value.top, value.bottom), 0);
}

PackValue pack_nearest(PackFrame *frame, const PackExpr *expr)
{
    PackValue value = pack_eval(frame, expr->args[0]);
    return rounded(frame, expr, value, floor_of(2 * value.top + value.bottom, 2 * value.bottom),
                   0.5);
}

PackValue pack_abs(PackFrame *frame, const PackExpr *expr)
{
    PackValue value = pack_eval(frame, expr->args[0]);
    pack_note_limit(frame->play, value, PACK_ZERO, TRUE);
    return (PackValue){.top = ABS(value.top),
                       .bottom = value.bottom,
                       .watched =
                           pack_watch_sum(frame->play, PACK_ZERO, value.top > 0 ? 1 : -1, value)};
}

PackValue pack_min(PackFrame *frame, const PackExpr *expr)
{
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    watch_order(frame->play, a, b, TRUE);
    return pack_compare(a, b) <= 0 ? a : b;
}

PackValue pack_max(PackFrame *frame, const PackExpr *expr)
{
    PackValue a = pack_eval(frame, expr->args[0]);
    PackValue b = pack_eval(frame, expr->args[1]);
    watch_order(frame->play, a, b, TRUE);
    return pack_compare(a, b) <= 0 ? b : a;
}

PackValue pack_either(PackFrame *frame, const PackExpr *expr)
{
    return pack_eval(frame, expr->args[pack_holds(frame, expr->args[0]) ? 1 : 2]);
}

PackValue pack_variable(PackFrame *frame, const PackExpr *expr)
{
    const PackSlot *slot = &frame->slots[expr->code];
    frame->play->unknown |= frame->play->looking && !slot->set;
    if (slot->roll)
        pack_close_roll(frame, expr);
    pack_narrow_audience(frame->play, slot->audience);
    return slot->value;
}
