#include "handful.h"

#include "run.h"
#include "weighing.h"

/* Odds leave out the rounds of explosions that are less likely than this. */
#define RARE 1e-10
#define MOST_TO_FOLD 10000 /* sides times the highest face */
#define SUMS_IN_A_STEP 50  /* of a pack, by which odds bound their time */

static gboolean is_among(GdFaces faces, int face)
{
    return face >= faces.from && face <= faces.to;
}

static gboolean has_any(GdFaces faces)
{
    return faces.from <= faces.to;
}

static int face_at(const GdDice *dice, int side)
{
    return dice->listed ? dice->listed[side] : side + 1;
}

int gd_dice_highest(const GdDice *dice)
{
    int highest = dice->listed ? 0 : dice->sides;
    for (int side = 0; dice->listed && side < dice->sides; side++)
        highest = MAX(highest, dice->listed[side]);
    return highest;
}

GdHandful gd_handful_of(GdDice dice)
{
    return (GdHandful){dice, FALSE, GD_NO_FACES, GD_NO_FACES, GD_NO_FACES};
}

void gd_handful_aim(GdHandful *handful, int needs, gboolean or_less)
{
    handful->hits = or_less ? (GdFaces){G_MININT, needs} : (GdFaces){needs, G_MAXINT};
}

GdFaces gd_handful_misses(const GdHandful *handful)
{
    GdFaces hits = handful->hits;
    return hits.to == G_MAXINT ? (GdFaces){0, hits.from - 1} : (GdFaces){hits.to + 1, G_MAXINT};
}

static int worth(const GdHandful *handful, int face)
{
    return handful->counted ? is_among(handful->hits, face) : face;
}

static double chance_of(const GdDice *dice, GdFaces faces)
{
    int sides = 0;
    for (int side = 0; side < dice->sides; side++)
        sides += is_among(faces, face_at(dice, side));
    return (double)sides / dice->sides;
}

/* A die that may be rolled again is a loaded die. NULL if it is a fair one. */
static const double *load(GdRun *run, const GdHandful *handful)
{
    const GdDice *dice = &handful->dice;
    double again = has_any(handful->again) ? chance_of(dice, handful->again) : 0;
    if (again == 0)
        return NULL;
    double *weights = gd_keep(run, g_new(double, dice->sides), g_free);
    for (int side = 0; side < dice->sides; side++)
        weights[side] = (again + !is_among(handful->again, face_at(dice, side))) / dice->sides;
    return weights;
}

/* The chance of each worth of one die, given those of the die that it may bring. */
static double *add_round(const GdHandful *handful, const double *weights, const double *next,
                         int size)
{
    const GdDice *dice = &handful->dice;
    double *chances = g_new0(double, size);
    for (int side = 0; side < dice->sides; side++) {
        int face = face_at(dice, side), value = worth(handful, face);
        double chance = weights ? weights[side] : 1.0 / dice->sides;
        if (!is_among(handful->explode, face)) {
            chances[value] += chance;
            continue;
        }
        for (int more = 0; value + more < size; more++)
            chances[value + more] += chance * next[more];
    }
    return chances;
}

/* An exploding die is a loaded die with a face for each thing that it can come to. */
static gboolean fold_explosions(GdRun *run, const GdHandful *handful, int rounds, GdDice *folded)
{
    int highest = gd_dice_highest(&handful->dice);
    if (handful->dice.sides * highest > MOST_TO_FOLD)
        return FALSE;
    int size = (handful->counted ? 1 : highest) * (rounds + 1) + 1, followed = 0;
    double again = chance_of(&handful->dice, handful->explode), chance = again;
    for (; followed < rounds && (chance > RARE || folded->count == 1); followed++)
        chance *= again;
    gd_count_steps(
        run, (int)(size * (followed + 1) * (again * handful->dice.sides + 1) / SUMS_IN_A_STEP));
    g_autofree double *chances = g_new0(double, size);
    chances[0] = followed == rounds; /* after the last round, nothing is added */
    for (int round = followed; round >= 0; round--) {
        g_autofree double *next = chances;
        chances = add_round(handful, round == 0 ? folded->weights : NULL, next, size);
    }

    int *faces = gd_keep(run, g_new(int, size), g_free), sides = 0;
    double *weights = gd_keep(run, g_new(double, size), g_free);
    for (int value = 0; value < size; value++) {
        faces[sides] = value;
        weights[sides] = chances[value];
        sides += chances[value] > 0;
    }
    folded->reading = GD_READ_SUM;
    folded->sides = sides;
    folded->listed = faces;
    folded->weights = weights;
    folded->tails_off = folded->count > 1;
    return sides <= GD_MAX_SIDES;
}

static gboolean fold(GdRun *run, const GdHandful *handful, int rounds, GdDice *folded)
{
    if (!gd_may_fold(run) || handful->faces_read || handful->keep)
        return FALSE;
    *folded = handful->dice;
    folded->weights = load(run, handful);
    if (has_any(handful->explode))
        return fold_explosions(run, handful, rounds, folded);
    if (!handful->counted)
        return TRUE;
    folded->reading = GD_READ_COUNT;
    folded->low = handful->hits.from;
    folded->high = handful->hits.to;
    if (folded->high < 0)
        folded->low = GD_MAX_NUMBER;
    return folded->high != 0; /* which a request takes for no limit */
}

gboolean gd_handful_fold(GdRun *run, const GdHandful *handful, GdDice *folded)
{
    return fold(run, handful, GD_MAX_EXPLOSIONS, folded);
}

static void throw_more(GdRun *run, GdDice dice, GArray *faces)
{
    dice.reading = GD_READ_FACES;
    GdRoll roll = gd_roll(run, &dice);
    if (gd_is_running(run))
        g_array_append_vals(faces, roll.faces, dice.count);
}

static GdDice more_dice(const GdHandful *handful, const char *label, int count)
{
    const GdDice *dice = &handful->dice;
    return (GdDice){
        label, count, dice->sides, dice->listed, .aim = dice->aim, .whose = dice->whose};
}

static int lowest_first(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int gd_keep_faces(int *faces, int count, int keep)
{
    int kept = keep ? MIN(ABS(keep), count) : count;
    if (count == 0)
        return 0;
    qsort(faces, count, sizeof *faces, lowest_first);
    if (keep > 0)
        memmove(faces, faces + count - kept, kept * sizeof *faces);
    return kept;
}

static int worth_of_all(const GdHandful *handful, const int *faces, int count)
{
    int value = 0;
    for (int i = 0; i < count; i++)
        value += worth(handful, faces[i]);
    return value;
}

static int worth_of_kept(const int *faces, int count, gconstpointer data)
{
    const GdHandful *handful = data;
    g_autofree int *kept = g_memdup2(faces, count * sizeof *faces);
    return worth_of_all(handful, kept, gd_keep_faces(kept, count, handful->keep));
}

static void throw_first(GdRun *run, const GdHandful *handful, GArray *faces)
{
    GdDice dice = more_dice(handful, handful->dice.label, handful->dice.count);
    gboolean final = gd_may_fold(run) || !has_any(handful->again);
    if (gd_may_fold(run))
        dice.weights = load(run, handful);
    if (final)
        dice.alike = handful->dice.alike;
    if (final && gd_weigher(run) && !has_any(handful->explode)) {
        dice.classify = handful->faces_read ? handful->dice.classify : worth_of_kept;
        dice.data = handful->faces_read ? handful->dice.data : handful;
    }
    throw_more(run, dice, faces);
    if (final)
        return;
    int again = 0;
    for (guint i = faces->len; i > 0; i--) {
        if (is_among(handful->again, g_array_index(faces, int, i - 1))) {
            g_array_remove_index_fast(faces, i - 1);
            again++;
        }
    }
    throw_more(run, more_dice(handful, gd_phrase(run, "%s, again", dice.label), again), faces);
}

/* Adds the dice that explosions bring to `faces`, or for odds returns only what they are worth. */
static int explode(GdRun *run, const GdHandful *handful, GArray *faces)
{
    GdFaces which = handful->explode;
    const char *label = which.from == gd_dice_highest(&handful->dice)
                            ? gd_phrase(run, "Another die for each %d", which.from)
                            : gd_phrase(run, "Another die for each %d or more", which.from);
    guint seen = 0;
    for (int round = 1; round <= GD_MAX_EXPLOSIONS && seen < faces->len; round++) {
        GdHandful more = *handful;
        more.dice = more_dice(handful, label, 0);
        more.again = GD_NO_FACES;
        more.faces_read = FALSE;
        for (; seen < faces->len; seen++)
            more.dice.count += is_among(which, g_array_index(faces, int, seen));
        GdDice folded;
        if (more.dice.count > 0 && fold(run, &more, GD_MAX_EXPLOSIONS - round, &folded))
            return gd_roll(run, &folded).value;
        throw_more(run, more.dice, faces);
    }
    return 0;
}

static void say_kept(GdRun *run, const int *faces, int count)
{
    if (gd_weigher(run))
        return;
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(list, i > 0 ? " %d" : "%d", faces[i]);
    gd_say(run, GD_LINE_WORKING, "Kept: %s", list->str);
}

GdThrown gd_throw(GdRun *run, const GdHandful *handful)
{
    GdDice folded;
    if (gd_handful_fold(run, handful, &folded))
        return (GdThrown){gd_roll(run, &folded).value};

    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    throw_first(run, handful, faces);
    int *first = gd_keep(run, g_memdup2(faces->data, faces->len * sizeof(int)), g_free);
    GdThrown thrown = {.faces = first, gd_keep_faces(first, (int)faces->len, handful->keep)};
    if (has_any(handful->explode))
        thrown.value = explode(run, handful, faces);
    int *all = (int *)(gpointer)faces->data;
    int kept = gd_keep_faces(all, (int)faces->len, handful->keep);
    if (handful->keep)
        say_kept(run, all, kept);
    thrown.value += worth_of_all(handful, all, kept);
    return thrown;
}
