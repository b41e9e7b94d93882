#include "split.h"

/* A player's share may be this far out, as a fraction, before one more command is cut in two. */
#define WORTH_OF_A_COMMAND 0.125
/* So much of a share may be off the table, if it keeps together a command that arrives later. */
#define MOST_HELD_BACK 0.8

typedef struct {
    const GdRules *rules;
    gboolean by_points;
    guint players;
    double *held;       /* the weight of each player's reinforcements */
    GHashTable *owners; /* a unit to its player's index */
} Split;

typedef struct {
    const GPtrArray *units;
    double *weight_before; /* for each place between units, and both ends */
    guint *troops_before;  /* units that are not leaders, likewise */
} Line;

/* Units of a line that go to one player. */
typedef struct {
    guint start, end;
    double weight;
} Piece;

static Line line_of(const Split *split, const GPtrArray *units)
{
    Line line = {units, g_new0(double, units->len + 1), g_new0(guint, units->len + 1)};
    for (guint i = 0; i < units->len; i++) {
        const GdThing *unit = units->pdata[i];
        int able = gd_unit_in_battle(unit) ? gd_unit_figures(unit) : 0;
        int weight = split->by_points && able > 0 ? gd_get_int(unit, FACT_POINTS) : able;
        line.weight_before[i + 1] = line.weight_before[i] + weight;
        line.troops_before[i + 1] =
            line.troops_before[i] + (able > 0 && !gd_unit_is_leader(split->rules, unit));
    }
    return line;
}

static void line_clear(Line *line)
{
    g_free(line->weight_before);
    g_free(line->troops_before);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)

static double weight_of(const Line *line, guint start, guint end)
{
    return line->weight_before[end] - line->weight_before[start];
}

static int commands_cut_at(const Line *line, guint at)
{
    const GdThing *left = line->units->pdata[at - 1], *right = line->units->pdata[at];
    int cut = 0;
    for (const GdThing *above = left->parent; above; above = above->parent)
        cut += above->kind == GD_KIND_COMMAND && gd_thing_is_within(right, above);
    return cut;
}

/* Where the first of `players` runs ends, if it should weigh `share` less the `held` that its
 * player has already. Everybody gets more than leaders, for as long as there are other units. */
static guint best_cut(const Line *line, Piece rest, guint players, double share, double held)
{
    guint best = rest.end;
    guint troops = line->troops_before[rest.end] - line->troops_before[rest.start];
    guint for_others = troops ? MIN(players, troops) - 1 : 0;
    double lowest = G_MAXDOUBLE;
    for (guint at = rest.start + 1; players > 1 && at < rest.end; at++) {
        guint taken = line->troops_before[at] - line->troops_before[rest.start];
        double excess = (held + weight_of(line, rest.start, at)) / MAX(share, 1) - 1;
        if (troops - taken < MAX(for_others, 1) || excess > lowest)
            break;
        double cost = ABS(excess) + WORTH_OF_A_COMMAND * commands_cut_at(line, at);
        if (taken > 0 && cost < lowest) {
            lowest = cost;
            best = at;
        }
    }
    return best;
}

static void give(Split *split, const Line *line, Piece piece, guint player)
{
    for (guint i = piece.start; i < piece.end; i++)
        g_hash_table_insert(split->owners, line->units->pdata[i], GUINT_TO_POINTER(player));
}

static gboolean arrive_together(const GdThing *a, const GdThing *b)
{
    return gd_value_equal(gd_get(a, FACT_ARRIVES), gd_get(b, FACT_ARRIVES)) &&
           gd_value_equal(gd_get(a, FACT_ARRIVES_ROLL), gd_get(b, FACT_ARRIVES_ROLL));
}

/* A leader goes with the troops that follow him. */
static guint end_of_party(const Line *line, guint start)
{
    guint end = start + 1;
    for (; end < line->units->len; end++) {
        const GdThing *last = line->units->pdata[end - 1], *next = line->units->pdata[end];
        gboolean has_troops = line->troops_before[end] > line->troops_before[start];
        if (!arrive_together(last, next) || (has_troops && last->parent != next->parent))
            break;
    }
    return end;
}

/* The units of each command that arrive together, in as few pieces as weigh `most` or so. */
static GArray *cut_parties(const Line *line, double most)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    for (guint start = 0; start < line->units->len;) {
        guint end = end_of_party(line, start);
        guint parts = 1 + (guint)(weight_of(line, start, end) / (most + 0.001));
        for (; start < end; parts--) {
            double share = weight_of(line, start, end) / parts;
            guint cut = best_cut(line, (Piece){start, end}, parts, share, 0);
            Piece piece = {start, cut, weight_of(line, start, cut)};
            g_array_append_val(pieces, piece);
            start = cut;
        }
    }
    return pieces;
}

static int heaviest_first(gconstpointer a, gconstpointer b)
{
    const Piece *first = a, *second = b;
    if (first->weight != second->weight)
        return first->weight < second->weight ? 1 : -1;
    return (int)second->start - (int)first->start;
}

/* From the last player up, since he is the one left out when there are too few on the table. */
static void share_reinforcements(Split *split, const Line *line, double on_table)
{
    double held = weight_of(line, 0, line->units->len);
    double most = MAX(MOST_HELD_BACK * (held + on_table), held) / split->players;
    g_autoptr(GArray) pieces = cut_parties(line, most);
    g_array_sort(pieces, heaviest_first);
    for (guint i = 0; i < pieces->len; i++) {
        guint lightest = 0;
        for (guint player = 1; player < split->players; player++)
            if (split->held[player] <= split->held[lightest])
                lightest = player;
        give(split, line, g_array_index(pieces, Piece, i), lightest);
        split->held[lightest] += g_array_index(pieces, Piece, i).weight;
    }
}

static void share_table(Split *split, const Line *line)
{
    double held = 0;
    for (guint player = 0; player < split->players; player++)
        held += split->held[player];
    Piece rest = {0, line->units->len};
    for (guint player = 0; player < split->players; player++) {
        guint left = split->players - player;
        double share = (held + weight_of(line, rest.start, rest.end)) / left;
        guint cut = best_cut(line, rest, left, share, split->held[player]);
        give(split, line, (Piece){rest.start, cut}, player);
        rest.start = cut;
        held -= split->held[player];
    }
}

guint *gd_split_evenly(const GdRules *rules, const GPtrArray *units, guint players,
                       gboolean by_points)
{
    g_return_val_if_fail(players > 0, NULL);
    g_autofree double *weights = g_new0(double, players);
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    Split split = {rules, by_points, players, weights, owners};
    g_autoptr(GPtrArray) present = g_ptr_array_new();
    g_autoptr(GPtrArray) coming = g_ptr_array_new();
    GD_EACH (GdThing, unit, units)
        g_ptr_array_add(gd_is(unit, FACT_PLACE, "held") ? coming : present, unit);

    g_auto(Line) table = line_of(&split, present);
    g_auto(Line) held = line_of(&split, coming);
    share_reinforcements(&split, &held, weight_of(&table, 0, present->len));
    share_table(&split, &table);
    guint *indices = g_new(guint, units->len);
    for (guint i = 0; i < units->len; i++)
        indices[i] = GPOINTER_TO_UINT(g_hash_table_lookup(owners, units->pdata[i]));
    return indices;
}
