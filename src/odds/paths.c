#include "paths.h"

#include "chances.h"

/* Looking at this many rolls costs about as much as one run. */
#define ROLLS_IN_A_RUN 100
/* After so many runs, the share of the tree covered says whether there is any hope. */
#define RUNS_BEFORE_FORECAST 500
#define FORECAST_SLACK 4

typedef struct {
    GdChances *chances;
    guint taken;
} Fork;

struct GdPaths {
    GArray *forks; /* Fork, down the present path; NULL when paths are random */
    guint depth;   /* how many of them this run has passed */
    guint64 runs, effort;
    gboolean unlistable;
    GdRandom random;
};

static void clear_fork(gpointer fork)
{
    gd_chances_free(((Fork *)fork)->chances);
}

GdPaths *gd_paths_new_every(void)
{
    GdPaths *paths = g_new0(GdPaths, 1);

    paths->forks = g_array_new(FALSE, FALSE, sizeof(Fork));
    g_array_set_clear_func(paths->forks, clear_fork);
    return paths;
}

/* The seed is fixed: the same question gets the same answer, whatever the game's dice will be. */
GdPaths *gd_paths_new_random(void)
{
    GdPaths *paths = g_new0(GdPaths, 1);

    paths->random.state = G_GUINT64_CONSTANT(0x0dd5c0ffee0dd5);
    return paths;
}

void gd_paths_free(GdPaths *paths)
{
    if (paths && paths->forks)
        g_array_unref(paths->forks);
    g_free(paths);
}

static gboolean at_new_fork(const GdPaths *paths)
{
    return paths->depth == paths->forks->len;
}

/* Takes the path's branch at the next fork. `found` holds its classes when the fork is new. */
static gboolean pass_fork(GdPaths *paths, GdChances *found, int width, int *out)
{
    if (found) {
        Fork fork = {found, 0};

        paths->effort += found->effort;
        g_array_append_val(paths->forks, fork);
    }

    const Fork *fork = at_new_fork(paths) ? NULL : &g_array_index(paths->forks, Fork, paths->depth);
    if (!fork || fork->chances->width != width || fork->chances->weights->len == 0) {
        paths->unlistable = TRUE;
        return FALSE;
    }
    memcpy(out, &g_array_index(fork->chances->examples, int, (gsize)fork->taken *width),
           width * sizeof(int));
    paths->depth++;
    return TRUE;
}

gboolean gd_paths_roll(GdPaths *paths, const GdDice *dice, int *faces)
{
    if (!paths->forks) {
        for (int i = 0; i < dice->count; i++)
            faces[i] =
                gd_chances_face(dice, gd_random_below(&paths->random, gd_chances_sides(dice)));
        return TRUE;
    }
    if (dice->reading != GD_READ_EACH)
        return pass_fork(paths, at_new_fork(paths) ? gd_chances_of_dice(dice) : NULL, dice->count,
                         faces);
    for (int i = 0; i < dice->count; i++)
        if (!pass_fork(paths, at_new_fork(paths) ? gd_chances_of_die(dice, i) : NULL, 1, &faces[i]))
            return FALSE;
    return TRUE;
}

static void draw_at_random(GdPaths *paths, const GdDraw *draw, int *indexes)
{
    int all = (int)draw->cards->len;
    g_autofree int *left = g_new(int, all);

    for (int i = 0; i < all; i++)
        left[i] = i;
    for (int i = 0; i < draw->count && all > 0; i++) {
        int at = gd_random_below(&paths->random, all);

        indexes[i] = left[at];
        left[at] = left[--all];
    }
}

/* Each card is a fork of its own, because the order of a draw can matter. */
gboolean gd_paths_draw(GdPaths *paths, const GdDraw *draw, int *indexes)
{
    if (!paths->forks) {
        draw_at_random(paths, draw, indexes);
        return TRUE;
    }
    for (int i = 0; i < draw->count; i++)
        if (!pass_fork(paths, at_new_fork(paths) ? gd_chances_of_card(draw, indexes, i) : NULL, 1,
                       &indexes[i]))
            return FALSE;
    return TRUE;
}

gboolean gd_paths_lot(GdPaths *paths, int bound, int *lot)
{
    if (paths->forks)
        return pass_fork(paths, at_new_fork(paths) ? gd_chances_of_lot(bound) : NULL, 1, lot);
    *lot = gd_random_below(&paths->random, bound);
    return TRUE;
}

long double gd_paths_weight(const GdPaths *paths)
{
    long double weight = 1;

    for (guint i = 0; i < paths->depth; i++) {
        const Fork *fork = &g_array_index(paths->forks, Fork, i);

        weight *= g_array_index(fork->chances->weights, long double, fork->taken);
    }
    return weight;
}

gboolean gd_paths_next(GdPaths *paths, guint64 cost)
{
    paths->runs += cost;
    paths->depth = 0;
    if (!paths->forks)
        return TRUE;
    while (paths->forks->len > 0) {
        Fork *last = &g_array_index(paths->forks, Fork, paths->forks->len - 1);

        if (++last->taken < last->chances->weights->len)
            return TRUE;
        g_array_set_size(paths->forks, paths->forks->len - 1);
    }
    return FALSE;
}

/* The share of the tree behind us, were every branch of a fork as large as the next. */
static double share_covered(const GdPaths *paths)
{
    double covered = 0, branch = 1;

    for (guint i = 0; i < paths->forks->len; i++) {
        const Fork *fork = &g_array_index(paths->forks, Fork, i);

        branch /= fork->chances->weights->len;
        covered += branch * fork->taken;
    }
    return covered + branch;
}

gboolean gd_paths_exceed(const GdPaths *paths, guint budget)
{
    guint64 work = paths->runs + paths->effort / ROLLS_IN_A_RUN;

    if (paths->unlistable || work > budget)
        return TRUE;
    return work >= RUNS_BEFORE_FORECAST &&
           (double)work > share_covered(paths) * budget * FORECAST_SLACK;
}
