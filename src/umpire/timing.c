#include "timing.h"

#include "aside.h"
#include "roll-notation.h"

gboolean gd_timing_parse(const char *typed, GdTiming *timing)
{
    *timing = (GdTiming){0};
    if (gd_parse_int(typed, &timing->number))
        return TRUE;
    timing->rolled =
        gd_dice_notation_parse(typed, &timing->dice) && gd_dice_notation_check(&timing->dice, NULL);
    return timing->rolled;
}

typedef struct {
    const GdDiceNotation *dice;
    const char *label;
} Throw;

static int throw_dice(GdRun *run, gconstpointer data)
{
    const Throw *throw = data;
    return gd_roll_notation(run, throw->label, throw->dice);
}

int gd_timing_settle(GdRun *run, const GdTiming *timing, const char *label, gboolean secret)
{
    Throw throw = {&timing->dice, label};
    if (!timing->rolled)
        return timing->number;
    return secret ? gd_aside(run, throw_dice, &throw) : throw_dice(run, &throw);
}
