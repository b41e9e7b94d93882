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

static const char *aim_of_count(GdRun *run, const GdDice *dice)
{
    if (dice->high == 0)
        return gd_phrase(run, "%d or more", dice->low);
    if (dice->low == dice->high)
        return gd_format(run, "%d", dice->low);
    if (dice->low <= 1)
        return gd_phrase(run, "%d or less", dice->high);
    return gd_phrase(run, "%d to %d", dice->low, dice->high);
}

static void describe_dice(GdRun *run, GdNeed *need)
{
    GdDice *dice = &need->dice;
    const GdThing *roller = dice->whose;
    if (!roller && run->frame.procedure && run->frame.procedure->group == GD_GROUP_PLAY)
        roller = gd_in_thing(run, "unit");
    const GdThing *side = roller ? gd_thing_side(roller) : NULL;
    need->side = side ? gd_run_copy(run, side->id) : NULL;
    dice->whose = NULL;
    if (!dice->aim && dice->reading == GD_READ_COUNT)
        dice->aim = aim_of_count(run, dice);
}

/* A request may point into the stack, or at facts that are about to be taken back. */
void gd_run_need(GdRun *run, const GdNeed *request)
{
    GdNeed *need = gd_keep(run, g_memdup2(request, sizeof *request), g_free);
    GdDice *dice = &need->dice;
    GdQuestion *question = &need->question;
    const char **strings[] = {&dice->label,         &need->draw.label,   &question->prompt,
                              &question->help,      &question->fallback, &question->items_title,
                              &question->follow_up, &dice->aim};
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
    need->draw = (GdDraw){need->draw.label, need->draw.count, cards, .labels = need->draw.labels,
                          .colours = need->draw.colours};
    need->audience = gd_run_line_audience(run, NULL);
    if (need->kind == GD_NEED_DICE)
        describe_dice(run, need);

    run->outcome->need = need;
    gd_run_stop(run, GD_NEEDS, NULL);
}

static char *describe_roll(const GdDice *dice)
{
    g_autofree char *label = gd_text_render(dice->label);
    if (dice->listed)
        return g_strdup_printf(ngettext("%s: roll %d die", "%s: roll %d dice", dice->count), label,
                               dice->count);
    return g_strdup_printf(_("%s: roll %d D%d"), label, dice->count, dice->sides);
}

char *gd_need_describe(const GdNeed *need)
{
    if (need->kind == GD_NEED_ANSWER)
        return gd_text_render(need->question.prompt);
    if (need->kind == GD_NEED_CARDS) {
        g_autofree char *label = gd_text_render(need->draw.label);
        if (need->draw.labels)
            return g_strdup_printf(_("%s: draw one"), label);
        return g_strdup_printf(ngettext("%s: draw %d card", "%s: draw %d cards", need->draw.count),
                               label, need->draw.count);
    }
    if (!need->dice.aim)
        return describe_roll(&need->dice);
    g_autofree char *roll = describe_roll(&need->dice);
    g_autofree char *aim = gd_text_render(need->dice.aim);
    /* Translators: "Fire: roll 5 D6", and "5 or more". */
    return g_strdup_printf(_("%s, needing %s"), roll, aim);
}

static gboolean has_one_digit_faces(const GdDice *dice)
{
    for (int i = 0; dice->listed && i < dice->sides; i++) {
        if (dice->listed[i] < 0 || dice->listed[i] > 9)
            return FALSE;
    }
    return dice->listed || dice->sides <= 9;
}

/* Whether a word of digits reads as all the faces, run together or alone. */
static gboolean could_be_faces(const GdDice *dice, const char *digits)
{
    int face = 0;
    if (!has_one_digit_faces(dice))
        return dice->count == 1 && gd_parse_int(digits, &face) &&
               (face > 0 || dice->listed || dice->sides == 10 || dice->sides == 100);
    if ((int)strlen(digits) != dice->count)
        return FALSE;
    for (const char *at = digits; *at && !dice->listed; at++) {
        if (*at == '0' || *at - '0' > dice->sides)
            return FALSE;
    }
    return TRUE;
}

/* The least total that would be read as faces, as 11 is on two D6; or 0. */
static int first_doubtful_total(const GdDice *dice, int least, int most)
{
    for (int total = least; dice->count <= 3 && total <= most; total++) {
        char digits[16];
        g_snprintf(digits, sizeof digits, "%d", total);
        if (could_be_faces(dice, digits))
            return total;
    }
    return 0;
}

static char *hint_dice(const GdDice *dice)
{
    int least, most;
    if (dice->count == 1)
        return g_strdup(_("Give the face of the die."));
    if (!gd_dice_takes_number(dice, &least, &most))
        return g_strdup_printf(_("Give the faces of all %d dice."), dice->count);
    if (dice->reading == GD_READ_COUNT)
        return g_strdup_printf(_("Give how many succeed, or the faces of all %d dice."),
                               dice->count);
    int doubtful = first_doubtful_total(dice, least, most);
    if (doubtful)
        return g_strdup_printf(_("Give the total, or the faces of all %d dice. %d is read as "
                                 "faces: for the total, type %dt."),
                               dice->count, doubtful, doubtful);
    return g_strdup_printf(_("Give the total, or the faces of all %d dice."), dice->count);
}

char *gd_need_hint(const GdNeed *need)
{
    g_return_val_if_fail(need->kind != GD_NEED_ANSWER, NULL);
    if (need->kind == GD_NEED_DICE)
        return hint_dice(&need->dice);
    if (need->draw.labels)
        return g_strdup(_("Give its name, or the number of its unit."));
    return g_strdup(_("Give each card, as in “KH” or “10S”."));
}

void gd_need_answer_number(const GdNeed *need, GdCall *call, int number)
{
    g_return_if_fail(need->kind == GD_NEED_DICE);
    const char *reading = need->dice.reading == GD_READ_COUNT ? "hits" : "total";
    g_autofree char *word = g_strdup_printf("%d%s", number, reading);
    gd_call_add_dice(call, word);
}

/* "011" is a slip among faces, not eleven. */
static gboolean is_bare_reading(const GdDice *dice, const char *typed, int *number)
{
    int least, most;
    gboolean plain = !typed[strspn(typed, "0123456789")] && (typed[0] != '0' || !typed[1]);
    return plain && gd_parse_int(typed, number) && gd_dice_takes_number(dice, &least, &most) &&
           *number >= least && *number <= most && !could_be_faces(dice, typed);
}

static gboolean answer_dice(const GdNeed *need, GdCall *call, const char *typed, GError **error)
{
    const GdDice *dice = &need->dice;
    int number;
    if (is_bare_reading(dice, typed, &number)) {
        gd_need_answer_number(need, call, number);
        return TRUE;
    }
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
    g_autofree char *cause = g_strdup_printf(
        ngettext("This takes %d die, not %d.", "This takes %d dice, not %d.", dice->count),
        dice->count, given);
    g_autofree char *hint = hint_dice(dice);
    return gd_fail(error, "%s %s", cause, hint);
}

static gboolean answer_cards(const GdDraw *draw, GdCall *call, const char *typed, GError **error)
{
    guint before = call->cards->len;
    /* A token's name can be several words. */
    g_autofree char *word = g_strdelimit(g_strdup(typed), draw->labels ? " \t," : "", ':');
    gd_call_add_cards(call, word);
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
        return answer_dice(need, call, answer, error);
    if (need->kind == GD_NEED_CARDS)
        return answer_cards(&need->draw, call, answer, error);
    gd_call_add_answer(call, answer);
    return TRUE;
}
