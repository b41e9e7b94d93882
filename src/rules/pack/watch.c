#include "watch.h"

#define SLACK 1e-6 /* of a hundredth, for the rounding of doubles */

/* A value grows either evenly, by `pace` for each hundredth of distance, or by `pace` at each of
 * some even steps. Distances are in hundredths. */
struct PackWatch {
    gboolean lost; /* it does neither */
    double pace;
    double from;       /* the present distance, or where the present step ends */
    double step;       /* its length, or 0 */
    gboolean included; /* the end of a step belongs to it */
};

static const PackWatch lost = {TRUE};

static double number_of(PackValue value)
{
    return (double)value.top / (double)MAX(value.bottom, 1);
}

static const PackWatch *keep(PackPlay *play, PackWatch watch)
{
    if (watch.pace == 0 && !watch.lost)
        return NULL;
    return gd_keep(play->run, g_memdup2(&watch, sizeof watch), g_free);
}

const PackWatch *pack_watch_distance(PackPlay *play, PackValue distance)
{
    return keep(play, (PackWatch){.pace = 0.01, .from = number_of(distance) * 100});
}

static const PackWatch *scale(PackPlay *play, const PackWatch *watch, double factor)
{
    if (!watch)
        return NULL;
    PackWatch scaled = *watch;
    scaled.pace *= factor;
    return keep(play, scaled);
}

const PackWatch *pack_watch_sum(PackPlay *play, PackValue a, int sign, PackValue b)
{
    if (!a.watched || !b.watched)
        return a.watched ? a.watched : scale(play, b.watched, sign);
    if (a.watched->lost || b.watched->lost || a.watched->step > 0 || b.watched->step > 0)
        return &lost;
    PackWatch sum = *a.watched;
    sum.pace += sign * b.watched->pace;
    return keep(play, sum);
}

const PackWatch *pack_watch_product(PackPlay *play, PackValue a, PackValue b)
{
    if (a.watched && b.watched)
        return &lost;
    return a.watched ? scale(play, a.watched, number_of(b)) : scale(play, b.watched, number_of(a));
}

const PackWatch *pack_watch_quotient(PackPlay *play, PackValue a, PackValue b)
{
    return b.watched || (a.watched && b.top == 0) ? &lost
                                                  : scale(play, a.watched, 1 / number_of(b));
}

const PackWatch *pack_watch_rounding(PackPlay *play, PackValue a, double from, gboolean up)
{
    const PackWatch *watch = a.watched;
    if (!watch)
        return NULL;
    if (watch->lost || watch->step > 0)
        return &lost;
    gboolean rises = watch->pace > 0;
    return keep(play, (PackWatch){.pace = rises ? 1 : -1,
                                  .from = watch->from + (from + rises - number_of(a)) / watch->pace,
                                  .step = 1 / ABS(watch->pace),
                                  .included = rises == up});
}

/* The greatest whole number up to a bound, or else short of it. It is -1 for any below 0. */
static int last_within(double bound, gboolean included)
{
    bound = MIN(bound + (included ? SLACK : -SLACK), GD_DISTANCE(GD_MAX_NUMBER));
    return bound < 0 ? -1 : (int)bound;
}

static void note(PackPlay *play, int last)
{
    if (play->limits)
        g_array_append_val(play->limits, last);
}

static void note_end(PackPlay *play, double end, gboolean included)
{
    if (last_within(end, included) >= 0)
        note(play, last_within(end, included));
}

void pack_note_limit(PackPlay *play, PackValue value, PackValue limit, gboolean included)
{
    const PackWatch *watch = value.watched;
    if (!watch)
        return;
    if (watch->lost) {
        note(play, PACK_NO_BANDS);
        return;
    }
    double paces = (number_of(limit) - number_of(value)) / watch->pace;
    gboolean is_nearer = included == (watch->pace > 0);
    if (watch->step == 0)
        note_end(play, watch->from + paces, is_nearer);
    else if (last_within(paces, is_nearer) >= 0)
        note_end(play, watch->from + last_within(paces, is_nearer) * watch->step, watch->included);
}

void pack_note_use(PackPlay *play, PackValue value)
{
    if (value.watched && value.watched->step > 0)
        note_end(play, value.watched->from, value.watched->included);
    else if (value.watched && value.watched->lost)
        note(play, PACK_NO_BANDS);
}
