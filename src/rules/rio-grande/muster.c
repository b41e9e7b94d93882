/* Setting a battle up, and keeping the forces consistent after every action. */
#include "rio.h"

#define MOST_FIGURES 500

/* Sizing the French force. */

static GPtrArray *units_of_type(GdRun *run, const char *type)
{
    GPtrArray *units = gd_list(run);
    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        if (gd_is(unit, FACT_TYPE, type) ||
            (g_str_equal(type, "infantry") && gd_is(unit, FACT_TYPE, "belgians")))
            g_ptr_array_add(units, unit);
    return units;
}

static void set_group_count(GdRun *run, const char *option, const char *type_id)
{
    const GdUnitType *type = gd_rules_type(gd_run_rules(run), type_id);
    const GPtrArray *units = units_of_type(run, type_id);
    const GdThing *last = units->len ? units->pdata[units->len - 1] : NULL;
    GdThing *parent = last ? last->parent : gd_state_find(gd_run_state(run), RIO_FRENCH);
    int wanted = 0;

    if (!type || !parent || !gd_parse_int(gd_setting(run, option), &wanted) || wanted < 0)
        return;
    for (int i = (int)units->len + 1; i <= MIN(wanted, MOST_FIGURES); i++) {
        GdThing *unit = gd_add_unit(run, parent, gd_format(run, "%s%d", type_id, i),
                                    gd_format(run, "%s %d", gd_label(type->label), i), type, 0);
        if (unit)
            gd_set_text(run, unit, FACT_PLAYER, gd_get_text(last, FACT_PLAYER));
    }
    for (guint i = wanted; i < units->len; i++)
        gd_remove(run, units->pdata[i]);
}

static void set_group_size(GdRun *run, GdThing *unit, int size)
{
    const GPtrArray *figures = rio_able(run, unit, NULL);
    int kept = MIN((int)figures->len, size);

    for (guint i = kept; i < figures->len; i++)
        gd_remove(run, figures->pdata[i]);
    gd_set_int(run, unit, FACT_MEN, size - kept);
}

static void size_french_force(GdRun *run)
{
    int size = gd_setting_int(run, "group-size");

    set_group_count(run, "lancer-groups", "lancers");
    set_group_count(run, "hussar-groups", "hussars");
    set_group_count(run, "infantry-groups", "infantry");
    if (size <= 0)
        return;
    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        if (gd_is(unit, FACT_TYPE, "lancers") || gd_is(unit, FACT_TYPE, "hussars"))
            set_group_size(run, unit, size);
}

/* The set-up rolls. */

static int roll_plus(GdRun *run, const char *label, const char *stem)
{
    GdDice dice = {label, gd_number(run, gd_format(run, "%s-dice", stem)),
                   .whose = gd_state_find(gd_run_state(run), RIO_AMERICANS)};
    int rolled = gd_roll(run, &dice).value;
    int bonus = gd_number(run, gd_format(run, "%s-bonus", stem));

    gd_say(run, GD_LINE_WORKING, "%s: %s = %d", label, gd_format(run, "%d + %d", rolled, bonus),
           rolled + bonus);
    return rolled + bonus;
}

static void roll_reinforcements(GdRun *run)
{
    gboolean has_side = gd_state_find(gd_run_state(run), RIO_AMERICANS) != NULL;
    const char *before = gd_audience(run, has_side ? RIO_AMERICANS : GD_AUDIENCE_GM);
    int turns =
        roll_plus(run, gd_phrase(run, "Turns before French reinforcements"), "reinforcement");

    gd_set_int(run, gd_run_game(run), RIO_FACT_REINFORCE_AFTER, turns);
    gd_say(run, GD_LINE_RESULT, "Secret from the French: their reinforcements come from turn %d.",
           turns + 1);
    gd_audience(run, before);
}

/* Rounds that a scenario gives, or that are left from the last battle, stand. */
static void roll_ammunition(GdRun *run, GdThing *unit, gboolean again)
{
    if (!gd_has(unit, RIO_FACT_HOWITZER) ||
        (!again && gd_has(unit, RIO_FACT_CASE) && gd_has(unit, RIO_FACT_SHELL)))
        return;
    if (again || !gd_has(unit, RIO_FACT_CASE))
        gd_set_int(run, unit, RIO_FACT_CASE,
                   roll_plus(run, gd_phrase(run, "Rounds of case"), "case-rounds"));
    if (again || !gd_has(unit, RIO_FACT_SHELL))
        gd_set_int(run, unit, RIO_FACT_SHELL,
                   roll_plus(run, gd_phrase(run, "Rounds of shell"), "shell-rounds"));
    gd_say(run, GD_LINE_RESULT, "Rounds with %s: case %d, shell %d.", gd_title(run, unit),
           gd_get_int(unit, RIO_FACT_CASE), gd_get_int(unit, RIO_FACT_SHELL));
}

static void run_setup(GdRun *run)
{
    if (gd_turn(run) > 0)
        gd_warn_order(run, "The set-up rolls belong to turn 0.");
    gd_say(run, GD_LINE_HEAD, "The set-up rolls are made again.");
    roll_reinforcements(run);
    GD_EACH (GdThing, unit, rio_units(run, FALSE))
        roll_ammunition(run, unit, TRUE);
}

static gboolean offers_setup(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_turn(run) == 0;
}

const GdProcedure rio_muster_procedures[] = {
    {.id = "setup",
     .label = N_("Set-up rolls"),
     .help = N_("Roll again for the secret reinforcement turn and the howitzer’s rounds, with real "
                "dice if you like."),
     .inputs = (const GdInput[]){{NULL}},
     .weight = 1,
     .run = run_setup,
     .offered = offers_setup},
    {NULL},
};

/* Keeping units consistent. */

static void single_out_all(GdRun *run, GdThing *unit)
{
    int men = gd_get_int(unit, FACT_MEN);
    int place = (int)gd_thing_children(unit)->len;

    if (men > 0 && men > MOST_FIGURES - place) {
        gd_refuse(run, "%s is too large: these rules follow each figure, up to %d in a unit.",
                  gd_title(run, unit), MOST_FIGURES);
        return;
    }
    for (; men > 0 && gd_is_running(run); men--)
        gd_single_out(run, unit, NULL);
}

/* A French group that comes from a roster with no type has nobody marked as its officer. */
static void appoint_officer(GdRun *run, GdThing *unit)
{
    const GPtrArray *figures = gd_thing_children(unit);

    if (!rio_is_french(unit) || gd_has(unit, FACT_TYPE) || figures->len == 0 ||
        gd_has(unit, RIO_FACT_MUSTERED))
        return;
    if (rio_count(unit, rio_is_officer) == 0)
        gd_set_text(run, figures->pdata[0], FACT_ROLE, "officer");
    gd_set_flag(run, unit, RIO_FACT_MUSTERED, TRUE);
}

/* Only a change acts, so that the GM's own word on "shaken" stands. */
void rio_check_morale(GdRun *run, GdThing *unit)
{
    gboolean leaderless = gd_unit_figures(unit) > 0 && rio_count(unit, rio_is_officer) == 0;

    if (rio_is_french(unit) && leaderless != gd_has(unit, RIO_FACT_LEADERLESS)) {
        gd_set_flag(run, unit, RIO_FACT_LEADERLESS, leaderless);
        gd_set_flag(run, unit, RIO_FACT_SHAKEN, leaderless);
        if (leaderless) {
            gd_say(run, GD_LINE_RESULT, "%s has no officer and is shaken.", gd_title(run, unit));
            gd_say(run, GD_LINE_TABLE, "Mark %s as shaken.", gd_title(run, unit));
        }
    }
    if (!gd_has(unit, RIO_FACT_SHAKEN))
        gd_unset(run, unit, RIO_FACT_FALLEN_BACK);
}

static void settle_figure(GdRun *run, GdThing *figure)
{
    if (rio_is_mounted(figure))
        gd_unset(run, figure, RIO_FACT_UNHORSED);
    if (gd_figure_is_able(figure)) {
        gd_unset(run, figure, RIO_FACT_LOST_EARLIER);
        gd_unset(run, figure, RIO_FACT_CARRIED);
        gd_unset(run, figure, RIO_FACT_ABANDONED);
    }
    if (!gd_has(figure, RIO_FACT_FLAG))
        return;
    gd_set_flag(run, gd_run_game(run), RIO_FACT_FLAG_DOWN, !gd_figure_is_able(figure));
    if (!gd_figure_is_able(figure)) {
        gd_unset(run, figure, RIO_FACT_FLAG);
        gd_say(run, GD_LINE_EVENT, "%s drops the flag.", rio_name(run, figure));
        rio_drop_flag(run);
    }
}

/* The flag given to a whole unit goes to its first leader. A private may not carry it. */
static void choose_bearer(GdRun *run, GdThing *unit)
{
    if (!gd_has(unit, RIO_FACT_FLAG))
        return;
    const GPtrArray *leaders = rio_able(run, unit, rio_is_notable);
    gd_set_field(run, unit, gd_rules_field(gd_run_rules(run), RIO_FACT_FLAG), GD_NO_VALUE);
    if (leaders->len > 0)
        rio_give_flag(run, leaders->pdata[0]);
    else
        rio_drop_flag(run);
}

/* What a unit has brought decides victory, so taking it away by any means counts as its loss. */
static void note_baggage(GdRun *run, GdThing *unit)
{
    if (gd_has(unit, RIO_FACT_HOWITZER))
        gd_set_flag(run, unit, RIO_FACT_BROUGHT_HOWITZER, TRUE);
    if (gd_get_int(unit, RIO_FACT_MULES) > gd_get_int(unit, RIO_FACT_BROUGHT_MULES))
        gd_set_int(run, unit, RIO_FACT_BROUGHT_MULES, gd_get_int(unit, RIO_FACT_MULES));
}

static void settle_unit(GdRun *run, GdThing *unit)
{
    single_out_all(run, unit);
    appoint_officer(run, unit);
    if (gd_state_is_over(gd_run_state(run)) || !gd_unit_in_battle(unit))
        return;
    choose_bearer(run, unit);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        settle_figure(run, figure);
    rio_check_morale(run, unit);
    if (rio_is_french(unit))
        return;
    gd_set_flag(run, unit, FACT_OUT, gd_has(unit, RIO_FACT_SAFE));
    note_baggage(run, unit);
    roll_ammunition(run, unit, FALSE);
}

static int count_french(GdRun *run)
{
    int count = 0;
    GD_EACH (GdThing, unit, rio_units(run, TRUE))
        count += (int)gd_thing_children(unit)->len;
    return count;
}

void rio_settle(GdRun *run, const GPtrArray *units)
{
    const GdProcedure *procedure = gd_run_procedure(run);
    gboolean has_house_steps = gd_run_rules(run)->data != NULL;

    if (has_house_steps)
        rio_follow_house_steps(run);
    GD_EACH (GdThing, unit, units)
        settle_unit(run, unit);
    if (gd_state_is_over(gd_run_state(run)))
        return;
    /* Play only moves French figures about; the audit holds it to that. A house rule may raise
     * more. */
    if (!procedure || procedure->group != GD_GROUP_PLAY || has_house_steps)
        gd_set_int(run, gd_run_game(run), RIO_FACT_FRENCH_FIGURES, count_french(run));
    rio_check_victory(run);
}

static void forget_last_battle(GdRun *run, GdThing *unit)
{
    static const char *const keys[] = {RIO_FACT_LEADERLESS, RIO_FACT_SHAKEN,
                                       RIO_FACT_BROUGHT_HOWITZER, RIO_FACT_BROUGHT_MULES};

    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (gd_get_int(gd_run_game(run), FACT_BATTLE) > 1)
            gd_unset(run, unit, keys[i]);
    GD_EACH (GdThing, figure, gd_thing_children(unit)) {
        gd_set_flag(run, figure, RIO_FACT_LOST_EARLIER, !gd_figure_is_able(figure));
        gd_unset(run, figure, RIO_FACT_RETURNED);
        if (rio_is_french(unit) || !gd_figure_is_able(figure))
            gd_unset(run, figure, RIO_FACT_FLAG);
    }
}

void rio_start(GdRun *run)
{
    GdThing *game = gd_run_game(run);

    if (gd_get_int(game, FACT_BATTLE) <= 1)
        size_french_force(run);
    gd_unset(run, game, RIO_FACT_FLAG_DOWN);
    gd_unset(run, game, RIO_FACT_REINFORCING);
    GD_EACH (GdThing, line, rio_used_lines(run))
        gd_remove(run, line);
    gd_begin_phase(run, "movement");
    roll_reinforcements(run);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT)) {
        if (!gd_unit_in_battle(unit))
            continue;
        forget_last_battle(run, unit);
        settle_unit(run, unit);
    }
    gd_set_int(run, game, RIO_FACT_FRENCH_FIGURES, count_french(run));
    gd_say(run, GD_LINE_TABLE, "The Americans ride in from the south edge at the charge rate.");
}

void rio_audit(GdRun *run)
{
    int expected = gd_get_int(gd_run_game(run), RIO_FACT_FRENCH_FIGURES);
    int placed = (int)(rio_fled(run)->len + rio_pool(run)->len);

    if (gd_state_is_draft(gd_run_state(run)) || gd_state_is_over(gd_run_state(run)))
        return;
    GD_EACH (GdThing, unit, rio_units(run, TRUE)) {
        placed += gd_unit_figures(unit);
        GD_EACH (GdThing, figure, gd_thing_children(unit))
            placed += !rio_counts(figure) || gd_is(figure, FACT_STATUS, "captured");
    }
    if (placed != expected)
        gd_refuse(run,
                  "The French have %d figures, but their units, the fled and the pool hold %d.",
                  expected, placed);
}
