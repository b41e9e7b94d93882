/* What a stopped run waits for: keeping it, saying it, and taking the answer. */
#include "run-private.h"

static gpointer keep_array(GdRun *run, gconstpointer array, int count, gsize size)
{
    return array && count > 0 ? gd_keep(run, g_memdup2(array, count * size), g_free) : NULL;
}

static const char *const *keep_strings(GdRun *run, const char *const *strings, int count)
{
    const char **copy = keep_array(run, strings, count, sizeof *strings);
    for (int i = 0; copy && i < count; i++)
        copy[i] = gd_run_copy(run, strings[i]);
    return copy;
}

static const GdItem *keep_items(GdRun *run, const GdItem *items, int count)
{
    GdItem *copy = keep_array(run, items, count, sizeof *items);
    for (int i = 0; copy && i < count; i++) {
        const char **strings[] = {&copy[i].id, &copy[i].label, &copy[i].note, &copy[i].partner};
        for (guint j = 0; j < G_N_ELEMENTS(strings); j++)
            *strings[j] = gd_run_copy(run, *strings[j]);
    }
    return copy;
}

/* A request may point into the stack, or at facts that are about to be taken back. */
void gd_run_need(GdRun *run, const GdNeed *request)
{
    GdNeed *need = gd_keep(run, g_memdup2(request, sizeof *request), g_free);
    GdDice *dice = &need->dice;
    GdQuestion *question = &need->question;
    const char **strings[] = {&dice->label,        &need->draw.label,   &question->prompt,
                              &question->help,     &question->fallback, &question->items_title,
                              &question->follow_up};
    for (guint i = 0; i < G_N_ELEMENTS(strings); i++)
        *strings[i] = gd_run_copy(run, *strings[i]);

    dice->listed = keep_array(run, dice->listed, dice->sides, sizeof(int));
    dice->needs = keep_array(run, dice->needs, dice->count, sizeof(int));
    dice->owners = keep_strings(run, dice->owners, dice->count);
    dice->classify = NULL;
    dice->data = NULL;
    question->items = keep_items(run, question->items, question->n_items);
    question->rows = keep_items(run, question->rows, question->n_rows);
    GPtrArray *cards = gd_list(run);
    GD_EACH (char, card, need->draw.cards)
        g_ptr_array_add(cards, (gpointer)gd_run_copy(run, card));
    need->draw = (GdDraw){need->draw.label, need->draw.count, cards};
    need->audience = gd_run_line_audience(run, NULL);

    run->outcome->need = need;
    gd_run_stop(run, GD_NEEDS, NULL);
}

char *gd_need_describe(const GdNeed *need)
{
    if (need->kind == GD_NEED_ANSWER)
        return gd_text_render(need->question.prompt);

    gboolean is_dice = need->kind == GD_NEED_DICE;
    g_autofree char *label = gd_text_render(is_dice ? need->dice.label : need->draw.label);
    int count = is_dice ? need->dice.count : need->draw.count;
    if (!is_dice)
        return g_strdup_printf(ngettext("%s: draw %d card", "%s: draw %d cards", count), label,
                               count);
    if (need->dice.listed)
        return g_strdup_printf(ngettext("%s: roll %d die", "%s: roll %d dice", count), label,
                               count);
    return g_strdup_printf(_("%s: roll %d D%d"), label, count, need->dice.sides);
}

static gboolean has_one_digit_faces(const GdDice *dice)
{
    for (int i = 0; dice->listed && i < dice->sides; i++) {
        if (dice->listed[i] < 0 || dice->listed[i] > 9)
            return FALSE;
    }
    return dice->listed || dice->sides <= 9;
}

static gboolean answer_dice(const GdDice *dice, GdCall *call, const char *typed, GError **error)
{
    g_autoptr(GString) spaced = g_string_new(NULL);
    gboolean only_digits = !typed[strspn(typed, "0123456789, ")];
    for (const char *at = typed; *at; at++) {
        g_string_append_c(spaced, *at);
        if (only_digits && has_one_digit_faces(dice))
            g_string_append_c(spaced, ' ');
    }
    guint before = call->dice->len;
    gd_call_add_dice(call, spaced->str);
    int given = (int)(call->dice->len - before);
    if (given == dice->count || (given == 1 && !only_digits))
        return TRUE;
    g_ptr_array_set_size(call->dice, (int)before);
    return gd_fail(
        error, ngettext("This takes %d die, not %d.", "This takes %d dice, not %d.", dice->count),
        dice->count, given);
}

static gboolean answer_cards(const GdDraw *draw, GdCall *call, const char *typed, GError **error)
{
    guint before = call->cards->len;
    gd_call_add_cards(call, typed);
    int given = (int)(call->cards->len - before);
    if (given == draw->count || g_str_equal(typed, "-"))
        return TRUE;
    g_ptr_array_set_size(call->cards, (int)before);
    return gd_fail(
        error, ngettext("This takes %d card, not %d.", "This takes %d cards, not %d.", draw->count),
        draw->count, given);
}

gboolean gd_need_answer(const GdNeed *need, GdCall *call, const char *typed, GError **error)
{
    g_autofree char *trimmed = g_strstrip(gd_text_clean(typed));
    const char *answer = *trimmed ? trimmed : "-";
    if (need->kind == GD_NEED_DICE)
        return answer_dice(&need->dice, call, answer, error);
    if (need->kind == GD_NEED_CARDS)
        return answer_cards(&need->draw, call, answer, error);
    gd_call_add_answer(call, answer);
    return TRUE;
}
