/* The range bands of a distance input, which no pack declares.
 *
 * The procedure is rehearsed with a distance that is watched: each comparison and chart that reads
 * it notes where its answer would change. The nearest such limit ends the band, and the next
 * rehearsal begins just past it. So bands follow the weapon, the options and the GM's own book. */
#include "engine.h"
#include "steps.h"
#include "watch.h"

#define MOST_BANDS 12

typedef struct {
    const PackInput *input;
    GArray *limits;
} Rehearsal;

static void run_watched(GdRun *run)
{
    const Rehearsal *rehearsal = gd_run_procedure(run)->data;
    const PackProcedure *procedure = rehearsal->input->procedure;
    PackPlay play = pack_play(run, FALSE);
    play.ticks = TRUE;
    play.limits = rehearsal->limits;
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackFrame frame = {.play = &play, .slots = slots};
    pack_take_inputs(&frame, procedure);
    PackValue *distance = &slots[rehearsal->input->slot].value;
    distance->watched = pack_watch_distance(&play, *distance);
    pack_run_steps(&frame, procedure->steps);
}

/* The oracle's `data` points at whether the dice fall high. */
static gboolean roll_alike(gpointer high, const GdDice *dice, int *faces)
{
    int index = *(gboolean *)high ? dice->sides - 1 : 0;
    for (int i = 0; i < dice->count; i++)
        faces[i] = dice->listed ? dice->listed[index] : index + 1;
    return TRUE;
}

static gboolean stop_at_cards(gpointer data, const GdDraw *draw, int *indexes)
{
    return FALSE;
}

static gboolean first_lot(gpointer data, int bound, int *lot)
{
    *lot = 0;
    return TRUE;
}

/* Returns whether the rules allow the call. */
static gboolean rehearse(GdRun *probe, const GdCall *call, Rehearsal rehearsal, gboolean high)
{
    GdProcedure watched = rehearsal.input->procedure->declared;
    watched.run = run_watched;
    watched.data = &rehearsal;
    GdOracle oracle = {roll_alike, stop_at_cards, first_lot, .data = &high};
    GdContext context = {gd_run_rules(probe), gd_run_state(probe), &watched, &oracle};
    g_autoptr(GdOutcome) outcome = gd_engine_run(&context, call);
    return outcome->verdict == GD_DONE || outcome->verdict == GD_CUT_SHORT;
}

static gboolean has_limit(const GArray *limits, int limit)
{
    for (guint i = 0; i < limits->len; i++) {
        if (g_array_index(limits, int, i) == limit)
            return TRUE;
    }
    return FALSE;
}

/* Where the band that holds `distance` ends. A limit that moves with the dice, such as how far a
 * charge goes, is none. */
static int end_of_band(GdRun *probe, GdCall *call, const PackInput *input, int distance,
                       gboolean *allowed)
{
    g_autoptr(GArray) low = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) high = g_array_new(FALSE, FALSE, sizeof(int));
    GdScale scale = gd_rules_scale(gd_run_rules(probe), gd_run_state(probe));
    g_autofree char *typed = gd_distance_spell(distance, scale);
    gd_call_set(call, input->id, typed);
    *allowed = rehearse(probe, call, (Rehearsal){input, low}, FALSE);
    rehearse(probe, call, (Rehearsal){input, high}, TRUE);

    if (has_limit(low, PACK_NO_BANDS) || has_limit(high, PACK_NO_BANDS))
        return PACK_NO_BANDS;
    int end = G_MAXINT;
    for (guint i = 0; i < low->len; i++) {
        int limit = g_array_index(low, int, i);
        if (limit >= distance && limit < end && has_limit(high, limit))
            end = limit;
    }
    return end;
}

static const char *stand_in(GdRun *probe, const GdInput *input)
{
    if (input->type == GD_INPUT_CHOICE)
        return gd_probe_choices(probe, input)->id;
    if (input->type != GD_INPUT_THING)
        return gd_format(probe, "%d", MAX(input->min, 1));
    const GPtrArray *things = gd_probe_things(probe, input);
    return things->len ? ((GdThing *)things->pdata[0])->id : NULL;
}

/* The inputs so far, with a stand-in for each required one that is still to come. */
static GdCall *complete_call(GdRun *probe)
{
    const GdProcedure *procedure = gd_run_procedure(probe);
    GdCall *call = gd_call_new(procedure->id);
    for (const GdInput *input = procedure->inputs; input->id; input++) {
        if (gd_in_given(probe, input->id))
            gd_call_set(call, input->id, gd_call_get(gd_run_call(probe), input->id));
        else if (input->required && input != gd_procedure_subject(procedure))
            gd_call_set(call, input->id, stand_in(probe, input));
    }
    return call;
}

void pack_list_bands(GdRun *probe, const GdInput *declared, GArray *bands)
{
    g_autoptr(GdCall) call = complete_call(probe);
    int from = 0;
    for (int tried = 0; tried < MOST_BANDS; tried++) {
        gboolean allowed = FALSE;
        int to = end_of_band(probe, call, declared->data, MAX(from, 1), &allowed);
        if (to == PACK_NO_BANDS)
            break;
        if (allowed && (from > 0 || to < G_MAXINT))
            gd_band_add_from(probe, bands, from, to, NULL);
        if (to == G_MAXINT)
            return;
        from = to + 1;
    }
    g_array_set_size(bands, 0); /* too many to choose among */
}
