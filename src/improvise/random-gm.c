/* A GM who improvises at random, for the random player. What he proposes may well be refused. */
#include "improvise-private.h"

#define FEWEST_UNITS 6

static const char *any_of(GdRandom *random, const char *const *words)
{
    return words[gd_random_below(random, (int)g_strv_length((char **)words))];
}

#define ANY(...) any_of(random, (const char *const[]){__VA_ARGS__, NULL})

static const char *any_thing(GdRun *probe, GdRandom *random, GdKind kind)
{
    const GPtrArray *things = gd_state_all(gd_run_state(probe), kind);
    if (things->len == 0)
        return "none";
    return ((GdThing *)things->pdata[gd_random_below(random, (int)things->len)])->id;
}

static const char *any_definition(GdRandom *random)
{
    return ANY("add-counter name=Fatigue max=6 remind=4",
               "add-counter name=Supply start=5 carries=yes seen-by=side",
               "add-counter name=Nerve words=Steady,Uneasy,Wavering seen-by=player",
               "add-counter name='Command Points' of=side start=3",
               "add-counter name=Dusk of=game max=9 seen-by=gm", "add-marker name=Muddled",
               "add-marker name=Smoke lasts=turn", "add-marker name=Winded turns=2 seen-by=side",
               "add-marker name=Watchful lasts=phase", "remind units=half commands=third",
               "phases names=Move,Shoot,Melee sides=turns",
               "change-counter counter=fatigue name=Weariness", "remove-counter counter=weariness",
               "change-marker marker=muddled seen-by=gm", "remove-marker marker=smoke");
}

static const char *any_use(GdRun *probe, GdRandom *random)
{
    GPtrArray *own = gd_list(probe);
    GD_EACH (GdField, field, gd_run_rules(probe)->fields) {
        if (field->own)
            g_ptr_array_add(own, field);
    }
    if (own->len == 0)
        return any_definition(random);
    const GdField *field = own->pdata[gd_random_below(random, (int)own->len)];
    const char *holder = any_thing(probe, random, field->of);
    if (field->is_state)
        return gd_format(probe, "mark unit=%s marker=%s", holder, field->id);
    return gd_format(probe, "adjust unit=%s %s=%s", holder, field->id, ANY("+1", "+2", "-1"));
}

static const char *any_regrouping(GdRun *probe, GdRandom *random, const char *unit,
                                  const char *other)
{
    switch (gd_random_below(random, 5)) {
    case 0:
        return gd_format(probe, "change-sides unit=%s", unit);
    case 1:
        return gd_format(probe, "detach unit=%s to=%s figures=1", unit, other);
    case 2:
        return gd_format(probe, "merge unit=%s into=%s", unit, other);
    default:
        return gd_format(probe, "split unit=%s", unit);
    }
}

static const char *any_line(GdRun *probe, GdRandom *random)
{
    if (gd_state_count(gd_run_state(probe), GD_KIND_UNIT) < FEWEST_UNITS)
        return gd_format(probe, "add-unit to=%s figures=12",
                         any_thing(probe, random, GD_KIND_SIDE));
    const char *unit = any_thing(probe, random, GD_KIND_UNIT);
    const char *other = any_thing(probe, random, GD_KIND_UNIT);
    switch (gd_random_below(random, 6)) {
    case 3:
        return gd_format(probe, "%s unit=%s", ANY("hide", "hide as=Dust", "reveal", "reveal"),
                         unit);
    case 0:
        return any_definition(random);
    case 1:
        return any_regrouping(probe, random, unit, other);
    case 2:
        return gd_format(probe, "lose unit=%s by=%s as=%s", unit, other,
                         ANY("dead", "wounded", "fled", "captured"));
    default:
        return any_use(probe, random);
    }
}

GdCall *gd_improvise_at_random(GdRun *probe, GdRandom *random)
{
    return gd_call_parse(gd_format(probe, GD_BUILT_IN "%s", any_line(probe, random)), NULL);
}
