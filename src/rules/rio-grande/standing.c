/* How things stand, for the panels. The state may be a viewer's copy. */
#include "rio.h"

static void notice(GdStatus *status, const char *text)
{
    g_ptr_array_add(status->notices, g_strdup(text));
}

static const char *prompt(GdRun *run)
{
    const char *id = gd_get_text(gd_run_game(run), FACT_PHASE);
    const GdPhase *phase = id ? gd_rules_phase(gd_run_rules(run), id) : NULL;

    if (gd_turn(run) == 0)
        return gd_phrase(run, "Only the Americans move, from the south edge at the charge rate.");
    return phase && phase->help ? gd_label_phrase(run, phase->help) : "";
}

static const char *next_step(GdRun *run)
{
    const char *phase = rio_next_phase(run);

    if (g_str_equal(phase, "orders"))
        return gd_phrase(run, "Begin turn %d", gd_turn(run) + 1);
    return gd_phrase(run, "On to %s",
                     gd_label_phrase(run, gd_rules_phase(gd_run_rules(run), phase)->label));
}

static void add_unit_notices(GdRun *run, GdStatus *status, const GdThing *unit)
{
    int riders = rio_count(unit, rio_is_mounted);
    int walkers = gd_unit_figures(unit) - riders;
    const char *title = gd_title(run, unit);

    if (riders > 0 && walkers > 0)
        notice(status, gd_phrase(run, "On foot in %s and unable to keep up: %s.", title,
                                 rio_figures(run, walkers)));
    if (gd_has(unit, RIO_FACT_ARRIVING))
        notice(status,
               gd_phrase(run, "%s is arriving: a hit sends a figure back, with no card.", title));
    if (gd_has(unit, RIO_FACT_FOE) && !rio_is_french(unit))
        notice(status, gd_phrase(run, "%s has another round of melee to fight.", title));
}

static void add_notices(GdRun *run, GdStatus *status)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    if (gd_has(gd_run_game(run), RIO_FACT_FLAG_DOWN))
        notice(status, gd_phrase(run, "The flag is on the ground. Say who takes it up."));
    GD_EACH (GdThing, figure, rio_lying_wounded(run))
        notice(status, gd_phrase(run, "%s lies wounded: safe if carried off, lost if left.",
                                 rio_name(run, figure)));
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
        if (gd_unit_in_play(unit))
            add_unit_notices(run, status, unit);
    if (gd_turn(run) > 0 && gd_in_phase(run, "movement"))
        notice(status, gd_phrase(run, "The French may not climb the north bank into Texas."));
    if (rio_may_reform(run))
        notice(status, gd_phrase(run, "Fled figures can rally into a new group."));
    GD_EACH (GdThing, line, rio_used_lines(run))
        rio_list_add(lines, gd_phrase(run, "“%s”", gd_title(run, line)));
    if (lines->len && (gd_turn(run) == 0 || gd_in_phase(run, "fire") || gd_in_phase(run, "melee")))
        notice(status, gd_phrase(run, "Film lines used: %s.", lines->str));
}

static void add_victory(GdRun *run, GdStatus *status)
{
    static const char *const fates[] = {
        [RIO_IN_PLAY] = N_("in play"), [RIO_SAFE] = N_("safe"), [RIO_LOST] = N_("lost")};

    GD_EACH (RioPrize, prize, rio_prizes(run)) {
        const char *fate = gd_label_phrase(run, fates[prize->fate]);
        gd_standing_add(status->victory, prize->label,
                        prize->detail ? gd_phrase(run, "%s (%s)", fate, prize->detail) : fate);
    }
}

static void add_pool(GdRun *run, GdStatus *status, const char *label, const GPtrArray *figures)
{
    const char *size = rio_figures(run, (int)figures->len);
    int officers = 0;

    GD_EACH (GdThing, figure, figures)
        officers += rio_is_officer(figure);
    if (officers > 0)
        size =
            gd_phrase(run, "%s (%s)", size, gd_plural(run, "%d officer", "%d officers", officers));
    gd_standing_add(status->pools, label, size);
}

static const char *reinforcement_time(GdRun *run)
{
    const GdThing *game = gd_run_game(run);

    if (gd_has(game, RIO_FACT_REINFORCING))
        return gd_phrase(run, "every turn");
    if (gd_has(game, RIO_FACT_REINFORCE_AFTER))
        return gd_phrase(run, "from turn %d (secret)",
                         MIN(gd_get_int(game, RIO_FACT_REINFORCE_AFTER), GD_MAX_NUMBER) + 1);
    return gd_phrase(run, "not yet");
}

void rio_status(GdRun *run, GdStatus *status)
{
    add_victory(run, status);
    add_pool(run, status, gd_phrase(run, "French fled"), rio_fled(run));
    add_pool(run, status, gd_phrase(run, "Reinforcement pool"), rio_pool(run));
    if (gd_state_is_over(gd_run_state(run)) || gd_state_is_draft(gd_run_state(run)))
        return;
    gd_standing_add(status->pools, gd_phrase(run, "Reinforcements"), reinforcement_time(run));
    status->prompt = g_strdup(prompt(run));
    status->next = g_strdup(next_step(run));
    status->unfinished = g_strdup(rio_unfinished_melee(run));
    g_ptr_array_extend(status->waiting, rio_waiting(run), NULL, NULL);
    add_notices(run, status);
}
