/* How things stand, for the panels. */
#include "groups.h"

void pack_check_reminders(Pack *pack)
{
    g_autoptr(GPtrArray) nodes = pack_children(pack->rules->document, "reminder");
    GD_EACH (GdNode, node, nodes) {
        PackReminder *reminder = PACK_NEW(pack, PackReminder, 1);
        reminder->of = pack_subject(pack, node);
        PackScope scope = pack_scope_of(pack, reminder->of);
        reminder->when = pack_required(&scope, node, "when", PACK_SWITCH);
        reminder->text = pack_text(&scope, node, pack_need(pack, node, "text"));
        g_ptr_array_add(pack->reminders, reminder);
    }
}

/* A line that rests on something this viewer may not know is left out. */
static const char *line_for(PackPlay *play, const PackExpr *when, const PackText *text,
                            GdThing *thing)
{
    GdState *state = gd_run_state(play->run);
    gd_state_take_peeked(state);
    const char *line =
        pack_holds_for(play, when, thing, FALSE) ? pack_fill_for(play, text, thing) : NULL;
    return gd_state_take_peeked(state) ? NULL : line;
}

static void add_notices(PackPlay *play, const PackReminder *reminder, GdStatus *status)
{
    GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), pack_thing_kind(reminder->of))) {
        if (reminder->of == PACK_UNIT && !gd_unit_in_play(thing))
            continue;
        const char *line = line_for(play, reminder->when, reminder->text, thing);
        if (line)
            g_ptr_array_add(status->notices, g_strdup(line));
    }
}

static void add_standing(PackPlay *play, const PackVictory *victory, GdStatus *status)
{
    GdRun *run = play->run;
    const char *last = NULL;
    GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE)) {
        const char *line = victory->text ? line_for(play, NULL, victory->text, side) : NULL;
        if (line && g_strcmp0(line, last) != 0)
            gd_standing_add(status->victory, gd_label_phrase(run, victory->label), line);
        last = line;
    }
}

static gboolean is_waiting(PackPlay *play, const PackPhase *phase, const GdThing *unit)
{
    if (gd_node_is(phase->declared->node, "orders", "yes"))
        return gd_unit_in_play(unit) && !gd_has(unit, FACT_ORDER);
    GD_EACH (PackProcedure, procedure, play->pack->procedure_list)
        if (procedure->declared.run && procedure->has_unit && procedure->done_key &&
            procedure->phases->len && !procedure->reaction && pack_offers(play, procedure, unit))
            return TRUE;
    return FALSE;
}

/* While it is one side's turn, the other's units are not yet awaited. */
static void add_waiting(PackPlay *play, const PackPhase *phase, GdStatus *status)
{
    PackSequence sequence = pack_sequence_now(play);
    GD_EACH (GdThing, unit, gd_state_all(gd_run_state(play->run), GD_KIND_UNIT)) {
        const GdThing *actor = sequence == PACK_UNIT_CARDS ? unit : gd_thing_side(unit);
        gboolean passed =
            sequence != PACK_TOGETHER && gd_has(actor, FACT_DRAWN) && actor != status->active;
        gboolean later = sequence != PACK_UNIT_CARDS && status->active && actor != status->active;
        if (!passed && !later && is_waiting(play, phase, unit))
            g_ptr_array_add(status->waiting, unit);
    }
}

static void describe_phase(PackPlay *play, const PackPhase *phase, GdStatus *status)
{
    GdRun *run = play->run;
    PackSequence sequence = pack_sequence_now(play);
    status->active = sequence == PACK_TOGETHER ? NULL : gd_active(run);
    if (sequence == PACK_UNIT_CARDS || sequence == PACK_SIDE_CARDS)
        status->card = g_strdup(gd_get_text(status->active, FACT_CARD));
    const char *help = gd_label_phrase(run, phase->declared->help ? phase->declared->help
                                                                  : phase->declared->label);
    status->prompt =
        status->active ? gd_msg("%s: %s", gd_title(run, status->active), help) : g_strdup(help);
    add_waiting(play, phase, status);
}

void pack_status(GdRun *run, GdStatus *status)
{
    PackPlay play = pack_play(run, TRUE);
    GD_EACH (PackVictory, victory, play.pack->victories)
        add_standing(&play, victory, status);
    const PackPhase *phase = pack_phase_now(&play);
    if (!phase || gd_state_is_over(gd_run_state(run)))
        return;
    describe_phase(&play, phase, status);
    status->next = g_strdup(pack_describe_next(&play));
    if (pack_next_ends_phase(&play))
        status->unfinished = g_strdup(pack_unfinished(run));
    GD_EACH (PackReminder, reminder, play.pack->reminders)
        add_notices(&play, reminder, status);
}
