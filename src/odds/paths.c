/* A run cannot be resumed, so each way is reached by giving a fresh run the answers that first led
 * to it. Ways are taken in the order found, which keeps those answers few. */
#include "paths.h"

#include "chances.h"
#include "ways.h"
#include "weighing.h"

/* Looking at this many rolls costs about as much as one run. */
#define ROLLS_IN_A_RUN 100
#define FACES_IN_A_ROLL 100
#define MOST_FACES_KEPT 8000000

/* The way on which a key was first met. */
typedef struct {
    guint64 key;
    GdWay *way;
} Mark;

typedef struct {
    gboolean given;
    guint64 key;
    int sign, offset;
} Foresight;

struct GdPaths {
    GPtrArray *ways;    /* all of them; NULL when paths are random */
    GQueue waiting;     /* those yet to be run */
    GPtrArray *answers; /* the ways whose answers this run has yet to be given, last first */
    GdWay *way;         /* the one that this run is to explore, or NULL once it has */
    GHashTable *marks;
    Foresight foresight;
    int laps; /* that every loop allows, or 0 if there is none */
    guint64 runs, effort, faces_kept;
    gboolean unlistable;
    GdRandom random;
};

static void free_way(gpointer data)
{
    GdWay *way = data;

    gd_value_clear(&way->value);
    g_free(way->branches);
    g_free(way);
}

static GdWay *add_way(GdPaths *paths, const int *answer, int width)
{
    GdWay *way = g_malloc0(sizeof *way + width * sizeof *answer);

    way->from = paths->way;
    way->width = width;
    if (width > 0)
        memcpy(way->answer, answer, width * sizeof *answer);
    paths->faces_kept += width;
    g_ptr_array_add(paths->ways, way);
    return way;
}

GdPaths *gd_paths_new_every(void)
{
    GdPaths *paths = g_new0(GdPaths, 1);

    paths->ways = g_ptr_array_new_with_free_func(free_way);
    paths->answers = g_ptr_array_new();
    paths->marks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    paths->way = add_way(paths, NULL, 0);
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
    if (paths && paths->ways) {
        g_ptr_array_unref(paths->ways);
        g_ptr_array_unref(paths->answers);
        g_hash_table_unref(paths->marks);
        g_queue_clear(&paths->waiting);
    }
    g_free(paths);
}

gboolean gd_paths_is_new(gpointer data)
{
    const GdPaths *paths = data;

    return paths->way && paths->answers->len == 0;
}

static GdWay *find_mark(const GdPaths *paths, guint64 key)
{
    const Mark *mark = g_hash_table_lookup(paths->marks, &key);

    return mark ? mark->way : NULL;
}

static void set_mark(GdPaths *paths, guint64 key, GdWay *way)
{
    Mark mark = {key, way};

    g_hash_table_add(paths->marks, g_memdup2(&mark, sizeof mark));
}

static void join(GdPaths *paths, GdWay *other)
{
    GdBranch branch = {1, other};

    paths->way->branches = g_memdup2(&branch, sizeof branch);
    paths->way->n_branches = 1;
    paths->way = NULL;
}

gboolean gd_paths_arrive(gpointer data, guint64 key)
{
    GdPaths *paths = data;
    GdWay *met = find_mark(paths, key);

    if (met)
        join(paths, met);
    else
        set_mark(paths, key, paths->way);
    return !met;
}

/* The last pass of a loop ends unlike the others that have its key, so it is left out. */
gboolean gd_paths_lap(gpointer data, guint64 key, int passes, gboolean last)
{
    GdPaths *paths = data;
    GdWay *met = find_mark(paths, key);

    paths->laps = paths->laps ? MIN(paths->laps, passes - 1) : passes - 1;
    if (last && !met) {
        paths->way = NULL;
        return FALSE;
    }
    GdWay *next = met ? met : add_way(paths, NULL, 0);
    paths->way->laps = TRUE;
    join(paths, next);
    if (met)
        return FALSE;
    set_mark(paths, key, next);
    paths->way = next;
    return TRUE;
}

void gd_paths_foresee(gpointer data, guint64 key, int sign, int offset)
{
    GdPaths *paths = data;

    paths->foresight = (Foresight){TRUE, key, sign, offset};
}

static GdWay *way_for(GdPaths *paths, const GdDice *dice, const int *answer, int width)
{
    const Foresight *foresight = &paths->foresight;
    guint64 key = 0;

    if (dice && foresight->given) {
        int result = foresight->offset + foresight->sign * gd_dice_read(dice, answer).value;

        key = gd_mix(foresight->key, result);
    }
    GdWay *way = key ? find_mark(paths, key) : NULL;
    if (way)
        return way;
    way = add_way(paths, answer, width);
    g_queue_push_tail(&paths->waiting, way);
    if (key)
        set_mark(paths, key, way);
    return way;
}

/* Ends the present way at a fork, and takes its classes. The run goes straight on down the first
 * new branch, unless there is a loop to get lost in. */
static gboolean fork_way(GdPaths *paths, GdChances *classes, const GdDice *dice, int *out)
{
    GdWay *way = paths->way;
    guint known = paths->ways->len, waiting = paths->waiting.length;

    if (!classes || classes->weights->len == 0) {
        gd_chances_free(classes);
        paths->unlistable = TRUE;
        return FALSE;
    }
    int width = classes->width;
    way->n_branches = classes->weights->len;
    way->branches = g_new(GdBranch, way->n_branches);
    for (guint i = 0; i < way->n_branches; i++) {
        const int *example = &g_array_index(classes->examples, int, (gsize)i *width);

        way->branches[i] = (GdBranch){g_array_index(classes->weights, long double, i),
                                      way_for(paths, dice, example, width)};
    }
    paths->effort += classes->effort + classes->examples->len / FACES_IN_A_ROLL;
    gd_chances_free(classes);
    paths->foresight.given = FALSE;
    paths->way = NULL;
    if (paths->laps || known == paths->ways->len)
        return FALSE;
    paths->way = g_queue_pop_nth(&paths->waiting, waiting);
    memcpy(out, paths->way->answer, width * sizeof *out);
    return TRUE;
}

static gboolean answer_again(GdPaths *paths, int width, int *out)
{
    const GdWay *way =
        paths->way ? g_ptr_array_steal_index(paths->answers, paths->answers->len - 1) : NULL;

    if (!way || way->width != width) {
        paths->unlistable = TRUE;
        return FALSE;
    }
    memcpy(out, way->answer, width * sizeof *out);
    return TRUE;
}

gboolean gd_paths_roll(GdPaths *paths, const GdDice *dice, int *faces)
{
    if (!paths->ways) {
        for (int i = 0; i < dice->count; i++)
            faces[i] =
                gd_chances_face(dice, gd_random_below(&paths->random, gd_chances_sides(dice)));
        return TRUE;
    }
    if (dice->reading != GD_READ_EACH)
        return gd_paths_is_new(paths) ? fork_way(paths, gd_chances_of_dice(dice), dice, faces)
                                      : answer_again(paths, dice->count, faces);
    for (int i = 0; i < dice->count; i++)
        if (!(gd_paths_is_new(paths) ? fork_way(paths, gd_chances_of_die(dice, i), NULL, &faces[i])
                                     : answer_again(paths, 1, &faces[i])))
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
    if (!paths->ways) {
        draw_at_random(paths, draw, indexes);
        return TRUE;
    }
    for (int i = 0; i < draw->count; i++)
        if (!(gd_paths_is_new(paths)
                  ? fork_way(paths, gd_chances_of_card(draw, indexes, i), NULL, &indexes[i])
                  : answer_again(paths, 1, &indexes[i])))
            return FALSE;
    return TRUE;
}

gboolean gd_paths_lot(GdPaths *paths, int bound, int *lot)
{
    if (paths->ways)
        return gd_paths_is_new(paths) ? fork_way(paths, gd_chances_of_lot(bound), NULL, lot)
                                      : answer_again(paths, 1, lot);
    *lot = gd_random_below(&paths->random, bound);
    return TRUE;
}

void gd_paths_end(GdPaths *paths, GdValue value)
{
    if (!paths->way)
        return;
    paths->way->ends = TRUE;
    paths->way->value = gd_value_copy(value);
    paths->way = NULL;
}

gboolean gd_paths_next(GdPaths *paths, guint64 cost)
{
    paths->runs += cost;
    paths->foresight.given = FALSE;
    paths->way = g_queue_pop_head(&paths->waiting);
    g_ptr_array_set_size(paths->answers, 0);
    for (GdWay *way = paths->way; way; way = way->from)
        if (way->width > 0)
            g_ptr_array_add(paths->answers, way);
    return paths->way != NULL;
}

gboolean gd_paths_exceed(const GdPaths *paths, guint budget)
{
    guint64 work = paths->runs + paths->waiting.length + paths->effort / ROLLS_IN_A_RUN;

    return paths->unlistable || work > budget || paths->faces_kept > MOST_FACES_KEPT;
}

gboolean gd_paths_have_laps(const GdPaths *paths)
{
    return paths->laps > 0;
}

double gd_paths_weigh(GdPaths *paths, void (*add)(gpointer data, GdValue value, double chance),
                      gpointer data)
{
    return gd_ways_weigh(paths->ways->pdata[0], paths->laps, add, data);
}
