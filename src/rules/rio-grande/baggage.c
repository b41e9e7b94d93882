/* The howitzer and the mules changing hands. */
#include "rio.h"

static void run_capture(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    const char *what = gd_in_text(run, "what");
    int mules = gd_get_int(unit, RIO_FACT_MULES);

    gd_say(run, GD_LINE_HEAD, "The French take from %s.", gd_title(run, unit));
    gd_blame(run, "what");
    if (gd_has(unit, RIO_FACT_SAFE))
        gd_warn(run, "%s is safe in Texas.", gd_title(run, unit));
    if (g_str_equal(what, "howitzer")) {
        if (!gd_has(unit, RIO_FACT_HOWITZER))
            gd_refuse(run, "%s has no howitzer.", gd_title(run, unit));
        gd_unset(run, unit, RIO_FACT_HOWITZER);
        gd_say(run, GD_LINE_EVENT, "The French capture the howitzer.");
        gd_say(run, GD_LINE_TABLE, "Take %s off %s.", gd_phrase(run, "the howitzer"),
               gd_title(run, unit));
        return;
    }
    int taken = g_str_equal(what, "mule") ? 1 : mules;
    if (mules <= 0) {
        gd_refuse(run, "%s has no mules.", gd_title(run, unit));
        return;
    }
    gd_set_int(run, unit, RIO_FACT_MULES, mules - taken);
    gd_say(run, GD_LINE_EVENT, "%s",
           gd_plural(run, "The French capture %d mule.", "The French capture %d mules.", taken));
    gd_say(run, GD_LINE_TABLE, "Take %s off %s.", gd_plural(run, "%d mule", "%d mules", taken),
           gd_title(run, unit));
}

static gboolean has_baggage(GdRun *run, const GdInput *input, const GdThing *unit)
{
    return !rio_is_french(unit) && !gd_has(unit, FACT_PLACE) && !gd_has(unit, RIO_FACT_SAFE) &&
           (gd_has(unit, RIO_FACT_HOWITZER) || gd_get_int(unit, RIO_FACT_MULES) > 0);
}

static gboolean offers_capture(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit && has_baggage(run, NULL, unit) &&
           (gd_has(unit, RIO_FACT_ROUNDS) || gd_unit_figures(unit) == 0);
}

static const char *suggest_baggage(GdRun *run, const GdInput *input)
{
    return gd_has(gd_in_thing(run, "unit"), RIO_FACT_HOWITZER) ? "howitzer" : "mules";
}

static void move_fact(GdRun *run, GdThing *from, GdThing *to, const char *key)
{
    gd_tally(run, to, key, gd_get_int(from, key));
    gd_unset(run, from, key);
}

/* What was brought goes with it, so that it still counts once for victory. */
static void run_take_over(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    GdThing *from = gd_in_thing(run, "from");
    gboolean gun = gd_has(from, RIO_FACT_HOWITZER) && !gd_has(unit, RIO_FACT_BROUGHT_HOWITZER);
    gboolean mules = gd_get_int(from, RIO_FACT_MULES) > 0;

    gd_say(run, GD_LINE_HEAD, "%s takes over what %s has with it.", gd_title(run, unit),
           gd_title(run, from));
    gd_require_in_play(run, "unit");
    gd_blame(run, "from");
    if (rio_is_french(unit) || unit == from || (!gun && !mules))
        gd_refuse(run, "%s has nothing that %s can take over.", gd_title(run, from),
                  gd_title(run, unit));
    if (gun) {
        gd_say(run, GD_LINE_TABLE, "Put %s with %s.", gd_phrase(run, "the howitzer"),
               gd_title(run, unit));
        move_fact(run, from, unit, RIO_FACT_HOWITZER);
        move_fact(run, from, unit, RIO_FACT_BROUGHT_HOWITZER);
        gd_set_int(run, unit, RIO_FACT_CASE, gd_get_int(from, RIO_FACT_CASE));
        gd_set_int(run, unit, RIO_FACT_SHELL, gd_get_int(from, RIO_FACT_SHELL));
        gd_unset(run, from, RIO_FACT_CASE);
        gd_unset(run, from, RIO_FACT_SHELL);
    }
    if (mules) {
        gd_say(run, GD_LINE_TABLE, "Put %s with %s.",
               gd_plural(run, "%d mule", "%d mules", gd_get_int(from, RIO_FACT_MULES)),
               gd_title(run, unit));
        move_fact(run, from, unit, RIO_FACT_MULES);
        move_fact(run, from, unit, RIO_FACT_BROUGHT_MULES);
    }
}

static gboolean offers_take_over(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    if (!unit || rio_is_french(unit) || !gd_unit_in_play(unit))
        return FALSE;
    GD_EACH (GdThing, other, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (has_baggage(run, NULL, other) && gd_unit_figures(other) == 0)
            return TRUE;
    return FALSE;
}

static const GdChoice baggage[] = {
    {"howitzer", N_("The howitzer")}, {"mule", N_("One mule")}, {"mules", N_("The mules")}, {NULL}};

const GdProcedure rio_baggage_procedures[] = {
    {.id = "capture",
     .label = N_("Capture"),
     .help = N_("Record that the French have taken the howitzer or mules from a unit."),
     .key = "c",
     .inputs = (const GdInput[]){{.id = "unit",
                                  .label = N_("Unit"),
                                  .type = GD_INPUT_THING,
                                  .required = TRUE,
                                  .accepts = has_baggage},
                                 {.id = "what",
                                  .label = N_("Taken"),
                                  .type = GD_INPUT_CHOICE,
                                  .choices = baggage,
                                  .fallback = "mules",
                                  .suggest = suggest_baggage},
                                 {NULL}},
     .weight = 1,
     .run = run_capture,
     .offered = offers_capture},
    {.id = "take-over",
     .label = N_("Take over"),
     .help = N_("Another American unit takes charge of a unit’s howitzer or mules."),
     .inputs =
         (const GdInput[]){
             {.id = "unit", .label = N_("Unit"), .type = GD_INPUT_THING, .required = TRUE},
             {.id = "from",
              .label = N_("From"),
              .type = GD_INPUT_THING,
              .required = TRUE,
              .accepts = has_baggage},
             {NULL}},
     .weight = 1,
     .run = run_take_over,
     .offered = offers_take_over},
    {NULL},
};
