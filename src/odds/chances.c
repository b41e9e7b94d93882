#include "chances.h"

/* Listing one request's classes cannot be sliced, so it must stay well inside a frame. */
#define MAX_STEPS 1000000
#define MAX_LOTS 100000
#define SUMS_IN_A_ROLL 100 /* take as long as looking at one */
#define TAIL 1e-12

/* Sides of a die that read alike, and one of their faces. */
typedef struct {
    int key, face;
    double sides; /* a loaded side counts as more or less than one */
} Group;

int gd_chances_sides(const GdDice *dice)
{
    return dice->sides ? dice->sides : 6;
}

int gd_chances_face(const GdDice *dice, int side)
{
    return dice->listed ? dice->listed[side] : side + 1;
}

static GdChances *chances_new(int width)
{
    GdChances *chances = g_new0(GdChances, 1);

    chances->weights = g_array_new(FALSE, FALSE, sizeof(long double));
    chances->examples = g_array_new(FALSE, FALSE, sizeof(int));
    chances->width = width;
    return chances;
}

void gd_chances_free(GdChances *chances)
{
    if (!chances)
        return;
    g_array_unref(chances->weights);
    g_array_unref(chances->examples);
    g_free(chances);
}

static void add_class(GdChances *chances, long double weight, const int *example)
{
    g_array_append_val(chances->weights, weight);
    g_array_append_vals(chances->examples, example, chances->width);
}

/* Adds to the class with that key. `keys` is kept sorted, so classes come in the order of their
 * readings, and so do the bars of a chart. */
static void merge_class(GdChances *chances, GArray *keys, int key, long double weight,
                        const int *example)
{
    guint low = 0, high = keys->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (g_array_index(keys, int, middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < keys->len && g_array_index(keys, int, low) == key) {
        g_array_index(chances->weights, long double, low) += weight;
        return;
    }
    g_array_insert_val(keys, low, key);
    g_array_insert_val(chances->weights, low, weight);
    g_array_insert_vals(chances->examples, low * chances->width, example, chances->width);
}

static int key_of_side(const GdDice *dice, int side)
{
    int face = gd_chances_face(dice, side);

    if (dice->reading == GD_READ_FACES && dice->alike)
        return dice->alike[side];
    if (dice->reading != GD_READ_COUNT)
        return face;
    gboolean counts = face >= dice->low && (!dice->high || face <= dice->high);
    return counts * 2 + (dice->watch && face == dice->watch);
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    int x = ((const Group *)a)->key, y = ((const Group *)b)->key;

    return (x > y) - (x < y);
}

/* In order of their keys. */
static GArray *group_sides(const GdDice *dice)
{
    GArray *groups = g_array_new(FALSE, FALSE, sizeof(Group));
    guint kept = 0;

    for (int side = 0; side < gd_chances_sides(dice); side++) {
        Group group = {key_of_side(dice, side), gd_chances_face(dice, side),
                       dice->weights ? dice->weights[side] * gd_chances_sides(dice) : 1};

        g_array_append_val(groups, group);
    }
    g_array_sort(groups, compare_groups);
    Group *all = (Group *)groups->data;
    for (guint i = 1; i < groups->len; i++) {
        if (all[i].key == all[kept].key)
            all[kept].sides += all[i].sides;
        else
            all[++kept] = all[i];
    }
    return g_array_set_size(groups, kept + 1);
}

typedef struct {
    const GdDice *dice;
    const Group *groups;
    GdChances *chances;
    GArray *keys;
    int *faces;
} Handful;

static void add_handful(Handful *handful, long double weight)
{
    const GdDice *dice = handful->dice;

    handful->chances->effort++;
    if (dice->reading == GD_READ_FACES && dice->classify)
        merge_class(handful->chances, handful->keys, gd_dice_read(dice, handful->faces).value,
                    weight, handful->faces);
    else
        add_class(handful->chances, weight, handful->faces);
}

/* Shares the first `left` dice among groups 0 to `group` in every way: the multinomial. */
static void share_out(Handful *handful, int group, int left, long double weight)
{
    const Group *here = &handful->groups[group];
    long double chance = (long double)here->sides / gd_chances_sides(handful->dice);

    if (group == 0 || left == 0) {
        for (int i = 0; i < left; i++) {
            handful->faces[i] = here->face;
            weight *= chance;
        }
        add_handful(handful, weight);
        return;
    }
    for (int taken = 0; taken <= left; taken++) {
        if (taken > 0)
            handful->faces[left - taken] = here->face;
        share_out(handful, group - 1, left - taken, weight);
        weight *= chance * (left - taken) / (taken + 1);
    }
}

static GdChances *list_handfuls(const GdDice *dice, const GArray *groups)
{
    double handfuls = 1;

    for (guint i = 1; i < groups->len && handfuls <= MAX_STEPS; i++)
        handfuls = handfuls * (dice->count + i) / i;
    if (handfuls * dice->count > MAX_STEPS + GD_MAX_DICE)
        return NULL;

    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree int *faces = g_new(int, dice->count);
    Handful handful = {dice, (const Group *)groups->data, chances_new(dice->count), keys, faces};

    share_out(&handful, (int)groups->len - 1, dice->count, 1);
    return handful.chances;
}

/* Row n of the table holds the chance of each sum of n dice, counted from the lowest. */
typedef struct {
    const Group *groups;
    guint n_groups;
    gsize columns;
    double *table;
} Sums;

static gsize rise(const Sums *sums, guint group)
{
    return (gsize)((gint64)sums->groups[group].face - sums->groups[0].face);
}

static void convolve(const Sums *sums, int row, int sides)
{
    const double *before = sums->table + (row - 1) * sums->columns;
    double *after = sums->table + row * sums->columns;
    gsize reached = (row - 1) * rise(sums, sums->n_groups - 1);

    for (guint group = 0; group < sums->n_groups; group++) {
        double chance = sums->groups[group].sides / sides;
        gsize step = rise(sums, group);

        for (gsize sum = 0; sum <= reached; sum++)
            after[sum + step] += before[sum] * chance;
    }
}

/* Walks back through the table to faces that make the sum. */
static void find_faces(const Sums *sums, int count, gsize sum, int *faces)
{
    for (int row = count - 1; row >= 0; row--) {
        const double *before = sums->table + row * sums->columns;
        guint group = 0;

        while (group + 1 < sums->n_groups && before[sum - rise(sums, group)] <= 0)
            group++;
        faces[row] = sums->groups[group].face;
        sum -= rise(sums, group);
    }
}

/* One class for each total, or for each stretch between cuts, among those that can be. */
static GdChances *classify_sums(const GdDice *dice, const Sums *sums)
{
    const double *row = sums->table + dice->count * sums->columns;
    g_autofree int *faces = g_new(int, dice->count);
    GdChances *chances = chances_new(dice->count);
    long double all = 0;
    int cuts_reached = 0;

    for (gsize sum = 0; sum < sums->columns; sum++) {
        int total = (int)sum + dice->count * sums->groups[0].face, before = cuts_reached;
        gboolean can_be = !dice->bounded || (total >= dice->least && total <= dice->most);

        if (row[sum] <= (dice->tails_off ? TAIL : 0) || !can_be)
            continue;
        all += row[sum];
        while (cuts_reached < dice->n_cuts && total >= dice->cuts[cuts_reached])
            cuts_reached++;
        if (dice->n_cuts && chances->weights->len && cuts_reached == before) {
            g_array_index(chances->weights, long double, chances->weights->len - 1) += row[sum];
            continue;
        }
        find_faces(sums, dice->count, sum, faces);
        add_class(chances, row[sum], faces);
    }
    for (guint i = 0; dice->bounded && i < chances->weights->len; i++)
        g_array_index(chances->weights, long double, i) /= all;
    chances->effort = (guint)(sums->columns * (1 + dice->count * sums->n_groups / SUMS_IN_A_ROLL));
    return chances;
}

static GdChances *list_sums(const GdDice *dice, const GArray *groups)
{
    Sums sums = {(const Group *)groups->data, groups->len};
    int count = dice->count;

    sums.columns = rise(&sums, groups->len - 1) * count + 1;
    if ((double)sums.columns * count * groups->len > 2.0 * MAX_STEPS)
        return NULL;

    g_autofree double *table = sums.table = g_new0(double, sums.columns *(count + 1));

    table[0] = 1;
    for (int row = 1; row <= count; row++)
        convolve(&sums, row, gd_chances_sides(dice));
    return classify_sums(dice, &sums);
}

GdChances *gd_chances_of_dice(const GdDice *dice)
{
    g_autoptr(GArray) groups = group_sides(dice);

    return dice->reading == GD_READ_SUM ? list_sums(dice, groups) : list_handfuls(dice, groups);
}

GdChances *gd_chances_of_die(const GdDice *dice, int die)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    GdChances *chances = chances_new(1);
    int sides = gd_chances_sides(dice);

    for (int side = 0; side < sides; side++) {
        int face = gd_chances_face(dice, side);

        merge_class(chances, keys, face >= dice->needs[die], 1.0L / sides, &face);
    }
    return chances;
}

static gboolean is_among(int index, const int *taken, int n_taken)
{
    for (int i = 0; i < n_taken; i++)
        if (taken[i] == index)
            return TRUE;
    return FALSE;
}

GdChances *gd_chances_of_card(const GdDraw *draw, const int *taken, int n_taken)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(int));
    GdChances *chances = chances_new(1);
    int all = (int)draw->cards->len;

    for (int index = 0; index < all; index++) {
        if (is_among(index, taken, n_taken))
            continue;
        int key = draw->classify ? draw->classify(draw->cards->pdata[index]) : index;
        merge_class(chances, keys, key, 1.0L / (all - n_taken), &index);
    }
    chances->effort = draw->cards->len;
    return chances;
}

GdChances *gd_chances_of_lot(int bound)
{
    if (bound > MAX_LOTS)
        return NULL;

    GdChances *chances = chances_new(1);
    for (int lot = 0; lot < bound; lot++)
        add_class(chances, 1.0L / bound, &lot);
    return chances;
}
