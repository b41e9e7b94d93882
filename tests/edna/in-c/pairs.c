/* Every roll in these rules is read by its best pair. */
#include "bend.h"
#include "edna.h"

void edna_add(GdRun *run, EdnaSum *sum, int amount, const char *reason)
{
    if (amount == 0)
        return;
    sum->value += amount;
    sum->working =
        gd_join(run, sum->working, gd_format(run, "%+d %s", amount, gd_label_phrase(run, reason)));
}

typedef struct {
    int most;         /* the highest pair that makes the score */
    int high_from;    /* doubles from this face up are the killing ones */
    gboolean strict;  /* they too must make the score */
    gboolean literal; /* other doubles harm when they miss, rather than when they hit */
    gboolean is_test; /* doubles mean nothing */
} Scoring;

typedef struct {
    int low, high;
    EdnaHarm harm;
} Pair;

static EdnaHarm harm_of(const Scoring *scoring, int low, int high)
{
    gboolean scores = low + high <= scoring->most;
    if (low == high && !scoring->is_test) {
        if (low >= scoring->high_from && (scores || !scoring->strict))
            return EDNA_HIGH_DOUBLE;
        if (scores != scoring->literal)
            return EDNA_DOUBLE;
    }
    return scores ? EDNA_HIT : EDNA_MISS;
}

/* The most harmful pair, and among those the lowest. */
static Pair best_pair(const int *faces, int count, const Scoring *scoring)
{
    int showing[7] = {0};
    for (int i = 0; i < count; i++)
        showing[faces[i]]++;
    Pair best = {0};
    for (int low = 1; low <= 6; low++) {
        for (int high = low; high <= 6 && showing[low]; high++) {
            EdnaHarm harm = harm_of(scoring, low, high);
            if (showing[high] > (low == high) && (!best.low || harm > best.harm))
                best = (Pair){low, high, harm};
        }
    }
    return best;
}

static int classify(const int *faces, int count, gconstpointer scoring)
{
    return (int)best_pair(faces, count, scoring).harm;
}

static int lowest_total(const int *faces, int count, gconstpointer scoring)
{
    Pair pair = best_pair(faces, count, scoring);
    return pair.low + pair.high;
}

static void show_pair(GdRun *run, Pair pair, int dice, EdnaSum modifier, int needs)
{
    const char *sum = gd_join(run, gd_format(run, "%d+%d", pair.low, pair.high), modifier.working);
    int total = pair.low + pair.high + modifier.value;
    if (dice > 2)
        gd_say(run, GD_LINE_WORKING, "Best pair %s = %d; needs %d or less.", sum, total, needs);
    else
        gd_say(run, GD_LINE_WORKING, "%s = %d; needs %d or less.", sum, total, needs);
}

/* Low is good, so a modifier that helps is taken off. Returns the dice to roll. */
static int take_bend(GdRun *run, int dice, EdnaSum *modifier)
{
    GdBend bend = gd_take_bend(run);
    edna_add(run, modifier, -bend.modifier, N_("the GM"));
    if (bend.extra_dice < 0 && dice + bend.extra_dice < 2)
        gd_refuse(run, "A pair takes two dice at least.");
    return MAX(dice + bend.extra_dice, 2);
}

static const char *aim_for(GdRun *run, int dice, int most)
{
    return dice > 2 ? gd_phrase(run, "%d or less on the best pair", most)
                    : gd_phrase(run, "%d or less in all", most);
}

EdnaHarm edna_roll_pair(GdRun *run, GdDice dice, EdnaSum modifier, int needs, gboolean is_fire)
{
    dice.count = take_bend(run, dice.count, &modifier);
    Scoring scoring = {
        .most = needs - modifier.value,
        .high_from = gd_number(run, "killing-double"),
        .strict = g_str_equal(gd_setting(run, "doubles"), "strict"),
        .literal = is_fire && g_str_equal(gd_setting(run, "doubles"), "literal"),
    };
    dice.reading = GD_READ_FACES;
    dice.classify = classify;
    dice.data = &scoring;
    dice.aim = scoring.most < 2 && !scoring.strict
                   ? gd_phrase(run, "a double %d or higher", scoring.high_from)
                   : aim_for(run, dice.count, scoring.most);
    GdRoll roll = gd_roll(run, &dice);
    if (!gd_is_running(run))
        return EDNA_MISS;
    Pair pair = best_pair(roll.faces, dice.count, &scoring);
    show_pair(run, pair, dice.count, modifier, needs);
    if (pair.harm == EDNA_HIGH_DOUBLE)
        gd_say(run, GD_LINE_WORKING, "A double %d kills.", pair.low);
    else if (pair.harm == EDNA_DOUBLE)
        gd_say(run, GD_LINE_WORKING, "It is a double.");
    return pair.harm;
}

gboolean edna_test(GdRun *run, GdThing *unit, EdnaSum modifier)
{
    int edna = gd_get_int(unit, EDNA_FACT_EDNA);
    int dice = 2 + (edna_leader(unit) ? MAX(gd_number(run, "leader-dice"), 0) : 0);
    edna_add(run, &modifier, edna_suppression(run, unit), N_("suppressed"));
    dice = take_bend(run, dice, &modifier);

    Scoring scoring = {.is_test = TRUE};
    const char *label = gd_phrase(run, "Test for %s", gd_title(run, unit));
    GdDice request = {label,
                      dice,
                      .reading = dice > 2 ? GD_READ_FACES : GD_READ_SUM,
                      .classify = lowest_total,
                      .data = &scoring,
                      .aim = aim_for(run, dice, edna - modifier.value),
                      .whose = unit};
    GdRoll roll = gd_roll(run, &request);
    if (!gd_is_running(run))
        return FALSE;
    /* The GM may have given only the total of two dice, so their faces are not named. */
    if (dice > 2)
        show_pair(run, best_pair(roll.faces, dice, &scoring), dice, modifier, edna);
    else if (modifier.working)
        gd_say(run, GD_LINE_WORKING, "%s = %d; needs %d or less.",
               gd_join(run, gd_format(run, "%d", roll.value), modifier.working),
               roll.value + modifier.value, edna);
    else
        gd_say(run, GD_LINE_WORKING, "Rolled %d; needs %d or less.", roll.value, edna);

    int margin = roll.value + modifier.value - edna;
    if (margin <= 0)
        gd_say(run, GD_LINE_RESULT, "%s passes its test.", gd_title(run, unit));
    else
        gd_say(run, GD_LINE_RESULT, "%s fails its test by %d.", gd_title(run, unit), margin);
    if (margin > 0 && gd_setting_on(run, "failure-costs"))
        edna_lose_edna(run, unit, margin);
    return margin <= 0;
}
