/* The call is played again from its start, so this also works on one that outlived a crash. */
#include "step-back.h"

static GPtrArray *queue_of(const GdCall *call, GdNeedKind kind)
{
    if (kind == GD_NEED_DICE)
        return call->dice;
    return kind == GD_NEED_CARDS ? call->cards : call->answers;
}

/* How many words of its queue went to meet a need, given the first of them. */
static guint words_taken(const GdNeed *need, const char *first)
{
    if (need->kind == GD_NEED_ANSWER)
        return need->question.follow_up ? 2 : 1;
    if (g_str_equal(first, "-"))
        return 1;
    if (need->kind == GD_NEED_CARDS)
        return need->draw.count;
    gboolean is_face = !first[strspn(first, "-0123456789")];
    return is_face ? need->dice.count : 1;
}

/* Gives `replay` what the whole call gave to this need. FALSE if it gave nothing. */
static gboolean give_again(GdCall *replay, const GdCall *whole, const GdNeed *need)
{
    GPtrArray *given = queue_of(replay, need->kind);
    const GPtrArray *all = queue_of(whole, need->kind);
    if (given->len >= all->len)
        return FALSE;
    guint end = MIN(all->len, given->len + MAX(1, words_taken(need, all->pdata[given->len])));
    while (given->len < end)
        g_ptr_array_add(given, g_strdup(all->pdata[given->len]));
    return TRUE;
}

/* What the call does not ask for was typed with it, and stays. */
static GdCall *first_step(const GdCall *call)
{
    GdCall *first = gd_call_copy(call);
    first->waived = 0;
    if (first->ask_dice)
        g_ptr_array_set_size(first->dice, 0);
    if (first->ask_cards)
        g_ptr_array_set_size(first->cards, 0);
    if (first->ask_answers)
        g_ptr_array_set_size(first->answers, 0);
    return first;
}

GdCall *gd_step_back(GdDesk *desk, const GdCall *call)
{
    g_return_val_if_fail(call != NULL, NULL);
    g_autoptr(GdCall) replay = first_step(call);
    GdCall *previous = NULL;
    for (;;) {
        g_autoptr(GdOutcome) outcome = gd_game_try(gd_desk_game(desk), replay);
        if (outcome->verdict == GD_WARNED && replay->waived < call->waived) {
            replay->waived++;
            continue;
        }
        g_autoptr(GdCall) before = gd_call_copy(replay);
        if (outcome->verdict != GD_NEEDS || !give_again(replay, call, outcome->need))
            return previous;
        if (outcome->need->kind != GD_NEED_DICE || !gd_desk_rolls_for(desk, outcome->need->side)) {
            g_clear_pointer(&previous, gd_call_free);
            previous = g_steal_pointer(&before);
        }
    }
}
