/* The mountain howitzer: its crew, its rounds and its dice. */
#include "rio.h"

static gboolean is_limbered(GdRun *run, const GdThing *unit)
{
    GD_EACH (GdThing, figure, rio_present(run, unit))
        if (rio_is_mounted(figure))
            return TRUE;
    return FALSE;
}

gboolean rio_may_fire_howitzer(GdRun *run, const GdThing *unit)
{
    return gd_has(unit, RIO_FACT_HOWITZER) && rio_is_time_to_fire(run, unit) &&
           !gd_has(unit, RIO_FACT_GUN) && !is_limbered(run, unit) && rio_idle(run, unit)->len > 0 &&
           (gd_get_int(unit, RIO_FACT_CASE) > 0 || gd_get_int(unit, RIO_FACT_SHELL) > 0);
}

/* Returns how many serve. They are the last in the roster, which spares the characters' rifles. */
static int man_the_gun(GdRun *run, GdThing *unit)
{
    const char *title = gd_title(run, unit);
    const GPtrArray *hands = rio_idle(run, unit);
    const GPtrArray *present = rio_present(run, unit);
    int wanted = gd_in_int(run, "crew");

    gd_blame(run, "crew");
    if (wanted > (int)present->len)
        gd_refuse(run, "%s has only %s.", title, rio_figures(run, (int)present->len));
    if (gd_has(unit, RIO_FACT_GUN)) {
        gd_warn_order(run, "The howitzer has fired already in this turn.");
        hands = present;
    } else if ((int)hands->len < MAX(wanted, 1)) {
        gd_warn_order(run, "Too many men of %s have fired their rifles to serve the howitzer.",
                      title);
        hands = present;
    }
    int crew = MIN(wanted ? wanted : gd_number(run, "full-crew"), (int)hands->len);
    for (int i = 1; i <= crew; i++)
        gd_set_flag(run, hands->pdata[hands->len - i], RIO_FACT_CREW, TRUE);
    gd_set_flag(run, unit, RIO_FACT_GUN, TRUE);
    return crew;
}

/* Returns the shots fired. */
static int spend_rounds(GdRun *run, GdThing *unit, const char *ammo, const char *ammo_name,
                        int crew)
{
    int rate = crew >= gd_number(run, "two-shot-crew") ? 2 : 1;
    int rounds = MAX(gd_get_int(unit, ammo), 0);
    int shots = gd_in_given(run, "shots") ? gd_in_int(run, "shots") : CLAMP(rounds, 1, rate);

    gd_blame(run, "shots");
    if (shots > rate)
        gd_warn(run, "A crew of %d fires only %s.", crew,
                gd_plural(run, "%d shot", "%d shots", rate));
    gd_blame(run, rounds == 0 ? "ammo" : "shots");
    if (rounds == 0)
        gd_warn(run, "The howitzer has no rounds left of this kind: %s.", ammo_name);
    else if (shots > rounds)
        gd_warn(run, "The howitzer has too few rounds of this kind: %s %d.", ammo_name, rounds);
    gd_set_int(run, unit, ammo, MAX(rounds - shots, 0));
    return shots;
}

static int roll_shots(GdRun *run, const GdThing *unit, const char *ammo, int shots,
                      gboolean long_range)
{
    int dice = shots * gd_number(run, gd_format(run, "%s-dice", ammo));
    int need = gd_number(run, long_range ? "gun-need-long" : "gun-need-short");

    if (rio_has_order(unit, "dismount")) {
        dice = (dice + 1) / 2;
        gd_say(run, GD_LINE_WORKING, "Halved for unlimbering: %s.",
               gd_plural(run, "%d die", "%d dice", dice));
    } else if (rio_fires_at_half(run, unit)) {
        dice = (dice + 1) / 2;
        gd_say(run, GD_LINE_WORKING, "Halved by its order: %s.",
               gd_plural(run, "%d die", "%d dice", dice));
    }
    const char *label =
        gd_phrase(run, "Fire on %d+ (%s)", need,
                  long_range ? gd_phrase(run, "long range") : gd_phrase(run, "short range"));
    return gd_roll(run,
                   &(GdDice){.label = label, .count = dice, .reading = GD_READ_COUNT, .low = need})
        .value;
}

static const GdChoice ammunition[] = {{"case", N_("Case")}, {"shell", N_("Shell")}, {NULL}};

static void run_gun(GdRun *run)
{
    GdThing *unit = gd_in_thing(run, "unit");
    GdThing *target = gd_in_thing(run, "target");
    const char *ammo = gd_in_text(run, "ammo");
    const char *ammo_name = gd_label_phrase(run, gd_choice_find(ammunition, ammo)->label);
    int range = gd_in_int(run, "range");
    int least = g_str_equal(ammo, "shell") ? GD_DISTANCE(gd_number(run, "shell-least")) : 0;

    gd_say(run, GD_LINE_HEAD, "%s fires the howitzer at %s, range %s.", gd_title(run, unit),
           gd_title(run, target), gd_length(run, range));
    gd_blame(run, "unit");
    if (!gd_has(unit, RIO_FACT_HOWITZER))
        gd_refuse(run, "%s has no howitzer.", gd_title(run, unit));
    rio_begin_fire(run, unit, target);
    if (is_limbered(run, unit))
        gd_warn(run, "The howitzer is limbered and cannot fire.");
    gboolean long_range = rio_is_long_range(run, ammo, range);
    if (range < least)
        gd_warn(run, "Too near for shell: %s is less than %s.", gd_length(run, range),
                gd_length(run, least));
    int crew = man_the_gun(run, unit);
    int shots = spend_rounds(run, unit, ammo, ammo_name, crew);
    gd_say(run, GD_LINE_WORKING, "%s, crew of %d: %s of %s each. Rounds left: %d.", ammo_name, crew,
           gd_plural(run, "%d shot", "%d shots", shots),
           gd_plural(run, "%d die", "%d dice", gd_number(run, gd_format(run, "%s-dice", ammo))),
           gd_get_int(unit, ammo));
    rio_land_fire(run, target, roll_shots(run, unit, ammo, shots, long_range));
}

static gboolean offers_gun(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return unit && rio_may_fire_howitzer(run, unit);
}

static gboolean has_howitzer(GdRun *run, const GdInput *input, const GdThing *unit)
{
    return gd_has(unit, RIO_FACT_HOWITZER);
}

static const char *suggest_ammo(GdRun *run, const GdInput *input)
{
    int range = gd_in_int(run, "range");
    gboolean has_case = gd_get_int(gd_in_thing(run, "unit"), RIO_FACT_CASE) > 0;

    if (range < GD_DISTANCE(gd_number(run, "shell-least")))
        return "case";
    return has_case && range <= GD_DISTANCE(gd_number(run, "case-long")) ? "case" : "shell";
}

/* The ammunition follows from the range, so the bands are those of case and then of shell. */
static void list_bands(GdRun *run, const GdInput *input, GArray *bands)
{
    const GdThing *unit = gd_in_thing(run, "unit");

    if (gd_get_int(unit, RIO_FACT_CASE) > 0) {
        gd_band_add(run, bands, GD_DISTANCE(gd_number(run, "case-short")),
                    gd_phrase(run, "Case, short range"));
        gd_band_add(run, bands, GD_DISTANCE(gd_number(run, "case-long")),
                    gd_phrase(run, "Case, long range"));
    }
    if (gd_get_int(unit, RIO_FACT_SHELL) > 0) {
        gd_band_add_from(run, bands, GD_DISTANCE(gd_number(run, "shell-least")),
                         GD_DISTANCE(gd_number(run, "shell-short")),
                         gd_phrase(run, "Shell, short range"));
        gd_band_add(run, bands, GD_DISTANCE(gd_number(run, "shell-long")),
                    gd_phrase(run, "Shell, long range"));
    }
}

const GdProcedure rio_howitzer_procedures[] = {
    {.id = "gun",
     .label = N_("Howitzer"),
     .help = N_("Fire case or shell. Each shot uses a round, and the crew fire no rifles."),
     .key = "g",
     .inputs =
         (const GdInput[]){{.id = "unit",
                            .label = N_("Unit"),
                            .type = GD_INPUT_THING,
                            .required = TRUE,
                            .accepts = has_howitzer},
                           {.id = "target",
                            .label = N_("Target"),
                            .type = GD_INPUT_THING,
                            .required = TRUE,
                            .remembered = TRUE,
                            .accepts = gd_accepts_enemy},
                           {.id = "range",
                            .label = N_("Range"),
                            .type = GD_INPUT_DISTANCE,
                            .required = TRUE,
                            .remembered = TRUE,
                            .likely_max = 60,
                            .bands = list_bands},
                           {.id = "ammo",
                            .label = N_("Ammunition"),
                            .type = GD_INPUT_CHOICE,
                            .choices = ammunition,
                            .fallback = "case",
                            .suggest = suggest_ammo},
                           {.id = "shots",
                            .label = N_("Shots"),
                            .help = N_("Leave empty for as many as the crew and the rounds allow."),
                            .type = GD_INPUT_NUMBER,
                            .min = 1,
                            .max = 10,
                            .likely_max = 2},
                           {.id = "crew",
                            .label = N_("Crew"),
                            .help = N_("Leave empty for a full crew."),
                            .type = GD_INPUT_NUMBER,
                            .min = 1,
                            .max = GD_MAX_DICE,
                            .likely_max = 4},
                           {NULL}},
     .measures = (const GdChoice[]){{"hits", N_("Hits")}, {NULL}},
     .batches = TRUE,
     .weight = 40,
     .run = run_gun,
     .offered = offers_gun},
    {NULL},
};
