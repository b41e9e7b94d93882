/* Answering a request for dice: from the GM's queue, the generator or an oracle. */
#include "bend.h"
#include "run-private.h"

static int face_at(const GdDice *dice, int index)
{
    return dice->listed ? dice->listed[index] : index + 1;
}

static gboolean counts(const GdDice *dice, int face)
{
    return face >= dice->low && (dice->high == 0 || face <= dice->high);
}

GdRoll gd_dice_read(const GdDice *dice, const int *faces)
{
    GdRoll roll = {.faces = faces};
    for (int i = 0; i < dice->count; i++) {
        if (dice->reading == GD_READ_SUM)
            roll.value += faces[i];
        else if (dice->reading == GD_READ_COUNT)
            roll.value += counts(dice, faces[i]);
        else if (dice->reading == GD_READ_EACH)
            roll.value += faces[i] >= dice->needs[i];
        roll.watched += dice->watch != 0 && faces[i] == dice->watch;
    }
    if (dice->reading == GD_READ_FACES && dice->classify && dice->count > 0)
        roll.value = dice->classify(faces, dice->count, dice->data);
    return roll;
}

gboolean gd_dice_takes_number(const GdDice *dice, int *least, int *most)
{
    if (dice->reading == GD_READ_SUM && !dice->listed) {
        *least = dice->count;
        *most = dice->count * dice->sides;
        return TRUE;
    }
    if (dice->reading != GD_READ_COUNT || dice->watch)
        return FALSE;
    int counting = 0;
    for (int i = 0; i < dice->sides; i++)
        counting += counts(dice, face_at(dice, i));
    *least = counting == dice->sides ? dice->count : 0;
    *most = counting > 0 ? dice->count : 0;
    return TRUE;
}

static gboolean parse_face(GdRun *run, const GdDice *dice, const char *typed, int *face)
{
    if (!gd_parse_int(typed, face))
        return gd_refuse(run, "“%s” is not the face of a die.", typed);
    if (*face == 0 && !dice->listed && (dice->sides == 10 || dice->sides == 100))
        *face = dice->sides; /* these dice show their highest as 0 or 00 */
    for (int i = 0; i < dice->sides; i++) {
        if (face_at(dice, i) == *face)
            return TRUE;
    }
    if (dice->listed)
        return gd_refuse(run, "There is no %d on these dice.", *face);
    return gd_refuse(run, "There is no %d on a D%d.", *face, dice->sides);
}

static void take_faces(GdRun *run, const GdDice *dice, int *faces)
{
    const GPtrArray *queue = run->call->dice;
    int left = (int)(queue->len - run->dice_used);
    for (int i = 0; i < MIN(left, dice->count); i++) {
        int face;
        if (parse_face(run, dice, queue->pdata[run->dice_used++], &face))
            faces[i] = face;
    }
    if (left < dice->count)
        gd_refuse(run, "Too few dice for “%s”: it takes %d, and got %d.", dice->label, dice->count,
                  left);
}

static gboolean make_up_hits(const GdDice *dice, int hits, int *faces)
{
    for (int i = 0; i < dice->count; i++) {
        int index = 0;
        while (index < dice->sides && counts(dice, face_at(dice, index)) != (i < hits))
            index++;
        if (index == dice->sides)
            return FALSE;
        faces[i] = face_at(dice, index);
    }
    return hits <= dice->count;
}

static gboolean make_up_total(const GdDice *dice, int total, int *faces)
{
    int spare = total - dice->count;
    for (int i = 0; i < dice->count && spare >= 0; i++) {
        faces[i] = 1 + MIN(spare, dice->sides - 1);
        spare -= faces[i] - 1;
    }
    return spare == 0;
}

/* "7hits" or "11total", or any start of those words. */
static void take_reading(GdRun *run, const GdDice *dice, const char *label, int *faces)
{
    const char *typed = run->call->dice->pdata[run->dice_used++];
    char *word;
    int value = (int)MIN(g_ascii_strtoull(typed, &word, 10), (guint64)GD_MAX_NUMBER);
    gboolean hits = g_ascii_strncasecmp(word, "hits", strlen(word)) == 0;
    gboolean total = g_ascii_strncasecmp(word, "total", strlen(word)) == 0;
    if (!hits && !total)
        gd_refuse(run, "“%s” is not the face of a die.", typed);
    else if (hits ? dice->reading != GD_READ_COUNT || dice->watch
                  : dice->reading != GD_READ_SUM || dice->listed)
        gd_refuse(run, "“%s” needs the face of each die.", dice->label);
    else if (!(hits ? make_up_hits : make_up_total)(dice, value, faces))
        gd_refuse(run, "%dD%d cannot give “%s” here.", dice->count, dice->sides, typed);

    const char *reading = gd_phrase(run, "total %d", value);
    if (hits && dice->saves)
        reading = gd_plural(run, "%d save", "%d saves", value);
    else if (hits)
        reading = gd_plural(run, "%d hit", "%d hits", value);
    gd_run_show(run, GD_LINE_DICE, gd_phrase(run, "%s: %s", label, reading), dice->sides, NULL);
}

static gboolean is_reading(const char *typed)
{
    return g_ascii_isdigit(*typed) && g_ascii_isalpha(typed[strspn(typed, "0123456789")]);
}

static void show_faces(GdRun *run, const GdDice *dice, const char *label, const int *faces)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < dice->count; i++)
        g_string_append_printf(list, i > 0 ? " %d" : "%d", faces[i]);
    gd_run_show(run, GD_LINE_DICE, label, dice->sides, list->str);
}

static void obtain(GdRun *run, const GdDice *dice, int *faces)
{
    const GPtrArray *queue = run->call->dice;
    const char *next = run->dice_used < queue->len ? queue->pdata[run->dice_used] : NULL;
    const char *label = dice->listed
                            ? dice->label
                            : gd_phrase(run, "%s, %dD%d", dice->label, dice->count, dice->sides);
    run->blamed = "--dice";
    if (!next && run->call->ask_dice) {
        gd_run_need(run, &(GdNeed){GD_NEED_DICE, .dice = *dice});
    } else if (!next || g_str_equal(next, "-")) {
        run->dice_used += next != NULL;
        for (int i = 0; i < dice->count; i++)
            faces[i] = face_at(dice, gd_run_random(run, dice->sides));
        show_faces(run, dice, label, faces);
    } else if (is_reading(next)) {
        take_reading(run, dice, label, faces);
    } else {
        take_faces(run, dice, faces);
        show_faces(run, dice, label, faces);
    }
    run->blamed = NULL;
}

GdRoll gd_roll(GdRun *run, const GdDice *request)
{
    GdDice dice = *request;
    int bent_by = gd_bend_dice(run, &dice);
    if (dice.count > GD_MAX_DICE)
        gd_refuse(run, "That is %d dice; one roll takes %d at most.", dice.count, GD_MAX_DICE);
    if (dice.sides < 0 || dice.sides > GD_MAX_SIDES)
        gd_refuse(run, "A die has 1 to %d sides.", GD_MAX_SIDES);
    dice.sides = dice.sides > 0 ? dice.sides : 6;
    dice.count = CLAMP(dice.count, 0, GD_MAX_NUMBER);

    int *faces = gd_keep(run, g_new(int, dice.count + 1), g_free);
    for (int i = 0; i <= dice.count; i++)
        faces[i] = face_at(&dice, 0);

    const GdOracle *oracle = run->context.oracle;
    if (dice.count > GD_MAX_DICE)
        return (GdRoll){.faces = faces};
    if (gd_is_running(run) && dice.count > 0) {
        if (!oracle)
            obtain(run, &dice, faces);
        else if (!oracle->roll(oracle->data, &dice, faces))
            gd_run_stop(run, GD_CUT_SHORT, NULL);
    }
    GdRoll roll = gd_dice_read(&dice, faces);
    if (bent_by) {
        int total = MAX(roll.value + bent_by, 0);
        gd_say(run, GD_LINE_WORKING, "%d on the dice, %+d: %d", roll.value, bent_by, total);
        roll.value = total;
    }
    return roll;
}

int gd_roll_sum(GdRun *run, const char *label, int count)
{
    return gd_roll(run, &(GdDice){.label = label, .count = count}).value;
}

int gd_lot(GdRun *run, int bound)
{
    const GdOracle *oracle = run->context.oracle;
    int lot = 0;
    if (!gd_is_running(run) || bound <= 1)
        return 0;
    if (!oracle)
        return gd_run_random(run, bound);
    if (!oracle->lot(oracle->data, bound, &lot))
        gd_run_stop(run, GD_CUT_SHORT, NULL);
    return lot;
}
