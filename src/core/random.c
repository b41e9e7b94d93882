#include "random.h"

static guint64 next(GdRandom *random)
{
    guint64 mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

int gd_random_below(GdRandom *random, int bound)
{
    /* Of 2^64 values, the remainder favours some by less than one part in 2^32. */
    return bound > 1 ? (int)(next(random) % (guint64)bound) : 0;
}
