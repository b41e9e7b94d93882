#include "bend.h"

#include "run-private.h"

#define MAX_BEND 100

static void say_bend(GdRun *run, const GdBend *bend)
{
    const char *what = bend->modifier ? gd_format(run, "%+d", bend->modifier) : NULL;
    if (bend->extra_dice > 0)
        what =
            gd_join(run, what, gd_plural(run, "%d extra die", "%d extra dice", bend->extra_dice));
    if (bend->extra_dice < 0)
        what =
            gd_join(run, what, gd_plural(run, "%d die fewer", "%d dice fewer", -bend->extra_dice));
    if (bend->reason)
        gd_say(run, GD_LINE_NOTE, "The GM bends the roll: %s (%s).", what, bend->reason);
    else
        gd_say(run, GD_LINE_NOTE, "The GM bends the roll: %s.", what);
}

static GdBend next_bend(GdRun *run)
{
    const GdBend *bend = gd_call_find_bend(run->bending, ++run->rolls);
    if (!bend)
        return (GdBend){.roll = run->rolls};
    if (ABS(bend->modifier) > MAX_BEND || ABS(bend->extra_dice) > MAX_BEND) {
        gd_refuse(run, "A roll can be bent by %d at most.", MAX_BEND);
        return (GdBend){.roll = run->rolls};
    }
    say_bend(run, bend);
    return *bend;
}

GdBend gd_take_bend(GdRun *run)
{
    run->bends_taken++;
    return next_bend(run);
}

/* Dice that count from the lowest face up are helped by a higher limit, and others by a lower. */
static void bend_count(GdRun *run, GdDice *dice, int modifier)
{
    if (dice->high == 0) {
        dice->low = MAX(dice->low - modifier, 0);
        gd_say(run, GD_LINE_WORKING, "Each die now needs %d or more.", dice->low);
        return;
    }
    dice->high += modifier;
    gd_say(run, GD_LINE_WORKING, "Each die now needs %d or less.", dice->high);
    if (dice->high <= 0) { /* 0 would mean no limit */
        dice->high = 0;
        dice->low = GD_MAX_NUMBER;
    }
}

static void bend_each(GdRun *run, GdDice *dice, int modifier)
{
    int *needs = gd_keep(run, g_new(int, dice->count), g_free);
    for (int i = 0; i < dice->count; i++)
        needs[i] = dice->needs[i] - modifier;
    dice->needs = needs;
}

int gd_bend_dice(GdRun *run, GdDice *dice)
{
    if (run->bends_taken > 0) {
        run->outcome->roll = run->rolls - --run->bends_taken;
        return 0;
    }
    if (dice->count <= 0 || !gd_is_running(run))
        return 0;
    GdBend bend = next_bend(run);
    run->outcome->roll = bend.roll;
    gboolean each_is_somebodys = dice->reading == GD_READ_EACH;
    if (bend.extra_dice && (each_is_somebodys || dice->reading == GD_READ_FACES))
        gd_refuse(
            run,
            "Each of these dice has its own part to play, so none can be added or taken away.");
    if (bend.modifier && dice->reading == GD_READ_FACES)
        gd_refuse(run, "These dice are read by their faces, so a modifier would mean nothing.");
    if (!gd_is_running(run))
        return 0;

    dice->count = MAX(dice->count + bend.extra_dice, 0);
    if (bend.modifier && dice->reading == GD_READ_COUNT)
        bend_count(run, dice, bend.modifier);
    if (bend.modifier && each_is_somebodys)
        bend_each(run, dice, bend.modifier);
    return dice->reading == GD_READ_SUM ? bend.modifier : 0;
}
