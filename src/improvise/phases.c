/* The turn of Any Rules, which is the GM's to list. The pack language plays it. */
#include "improvise-private.h"
#include "own-counters.h"
#include "own-rules.h"

#define MOST_PHASES 40

const GdChoice gd_turn_orders[] = {
    {"together", N_("All sides play each phase together")},
    {"turns", N_("Each side plays a whole turn")},
    {"phases", N_("The sides take turns in each phase")},
    {"initiative", N_("Each side plays a whole turn, by initiative")},
    {NULL},
};

/* The attribute "sequence" of the first phase and of the later ones, for each of those. */
static const struct {
    const char *first, *later;
} sequences[] = {
    {"together", "together"}, {"sides", "same"}, {"sides", "sides"}, {"initiative", "same"}};

const GdUsualTurn gd_usual_turns[] = {
    {N_("Move, Shoot, Melee, Morale"), "turns"},
    {N_("Command, Move, Shoot, Melee"), "turns"},
    {N_("Orders, Charges, Move, Fire, Melee, Morale"), "together"},
    {N_("Rally, Move, Fire, Melee"), "phases"},
    {N_("Play"), "together"},
    {NULL},
};

static const char *suggest_names(GdRun *run, const GdInput *input)
{
    const char *names = NULL;
    GD_EACH (GdPhase, phase, gd_run_rules(run)->phases)
        names = gd_join(run, names, gd_label(phase->label));
    return names;
}

static const char *suggest_order(GdRun *run, const GdInput *input)
{
    const GPtrArray *phases = gd_run_rules(run)->phases;
    for (guint i = 0; i < G_N_ELEMENTS(sequences) && phases->len > 0; i++) {
        const GdPhase *first = phases->pdata[0], *last = phases->pdata[phases->len - 1];
        if (gd_node_is(first->node, "sequence", sequences[i].first) &&
            (first == last || gd_node_is(last->node, "sequence", sequences[i].later)))
            return gd_turn_orders[i].id;
    }
    return gd_turn_orders[0].id;
}

const GdInput gd_phases_inputs[] = {
    {"names", N_("Phases"), N_("In order, with commas between."), GD_INPUT_TEXT, TRUE,
     .suggest = suggest_names},
    {"sides", N_("Who plays when"), NULL, GD_INPUT_CHOICE, .choices = gd_turn_orders,
     .suggest = suggest_order},
    {NULL},
};

gboolean gd_phases_offered(GdRun *run, const GdProcedure *procedure, const GdThing *unit)
{
    return gd_rules_are_any(gd_run_rules(run));
}

/* Returns their names as a text. */
static const char *write_phases(GdRun *run, GdNode *document)
{
    gsize order = gd_choice_find(gd_turn_orders, gd_in_text(run, "sides")) - gd_turn_orders;
    g_auto(GStrv) typed = g_strsplit_set(gd_in_text(run, "names"), ",\n", -1);
    const char *names = NULL;
    guint count = 0;
    for (char **each = typed; *each && gd_is_running(run); each++) {
        const char *name = gd_keep(run, gd_own_name_tidy(*each), g_free);
        if (!*name)
            continue;
        g_autofree char *id = gd_own_step_id(name, ++count);
        if (g_utf8_strlen(name, -1) > GD_MAX_OWN_NAME)
            gd_refuse(run, "A name can have %d characters at most.", GD_MAX_OWN_NAME);
        if (gd_node_child(document, "phase", id))
            gd_refuse(run, "“%s” is in the list twice.", name);
        if (count > MOST_PHASES)
            gd_refuse(run, "A turn has %d phases at most.", MOST_PHASES);
        GdNode *phase = gd_node_add(document, "phase");
        gd_node_set(phase, "id", id);
        gd_node_set(phase, "label", name);
        gd_node_set(phase, "sequence",
                    count == 1 ? sequences[order].first : sequences[order].later);
        gd_node_set(phase, "own", "yes");
        names = gd_join(run, names, name);
    }
    if (count == 0)
        gd_refuse(run, "A turn needs one phase at least.");
    return names;
}

void gd_restart_turn(GdRun *run)
{
    const GdPhase *first = gd_run_rules(run)->phases->pdata[0];
    const GPtrArray *sides = gd_state_all(gd_run_state(run), GD_KIND_SIDE);
    GD_EACH (GdThing, side, sides)
        gd_unset(run, side, FACT_DRAWN);
    gd_unset(run, gd_run_game(run), FACT_ACTIVE);
    gd_begin_phase(run, first->id);
    if (sides->len > 0 && gd_node_is(first->node, "sequence", "sides")) {
        GdThing *side = sides->pdata[0];
        gd_set_flag(run, side, FACT_DRAWN, TRUE);
        gd_set_text(run, gd_run_game(run), FACT_ACTIVE, side->id);
    }
    gd_say(run, GD_LINE_RESULT, "Turn %d goes on from its first phase.", gd_turn(run));
}

void gd_set_phases(GdRun *run)
{
    if (!gd_rules_are_any(gd_run_rules(run))) {
        gd_refuse(run, "These rules have their own phases. Only in Any Rules do you list them.");
        return;
    }
    gboolean same_order = g_str_equal(suggest_order(run, NULL), gd_in_text(run, "sides"));
    GdNode *document = gd_node_copy(gd_run_rules(run)->document);
    gd_rules_remove_phases(document);
    gd_blame(run, "names");
    const char *names = write_phases(run, document);
    if (!gd_rules_rewrite(run, document))
        return;
    gd_say(run, GD_LINE_HEAD, "The phases of a turn: %s.", names);

    const char *now = gd_get_text(gd_run_game(run), FACT_PHASE);
    if (now && !gd_in_phase(run, GD_PHASE_BETWEEN) &&
        (!same_order || !gd_rules_phase(gd_run_rules(run), now)))
        gd_restart_turn(run);
}
