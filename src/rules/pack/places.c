#include "places.h"

#include "lives.h"
#include "open-rolls.h"
#include "roll-parts.h"
#include "weighing.h"

/* A loop with `until` and at least so many passes is taken to be meant to end by itself. */
#define MANY_PASSES 20

static guint64 mix_thing(guint64 key, const GdThing *thing)
{
    return gd_mix_text(key, thing ? thing->id : NULL);
}

static guint64 mix_slot(guint64 key, const PackSlot *slot, int index)
{
    const PackValue *value = &slot->value;
    key = gd_mix(gd_mix(gd_mix(key, index), value->top), MAX(value->bottom, 1));
    key = mix_thing(gd_mix_text(key, value->word), value->thing);
    /* Members may be things or words. Both stay where they are from run to run. */
    GD_EACH (void, member, value->group)
        key = gd_mix(key, GPOINTER_TO_SIZE(member));
    if (!slot->roll)
        return key;
    return slot->roll->parts ? pack_mix_parts(key, slot->roll) : pack_mix_open(key, slot->roll);
}

static guint64 mix_slots(guint64 key, const PackFrame *frame, guint64 live)
{
    for (int i = 0; live != 0; i++, live >>= 1)
        if (live & 1)
            key = mix_slot(key, &frame->slots[i], i);
    return key;
}

/* Mixes in the steps around. FALSE if one of them keeps something that no key can show. */
static gboolean mix_places(guint64 *key, const PackPlace *place, const PackFrame *frame,
                           const char *measure)
{
    for (; place; frame = place->frame, place = place->outer) {
        const PackSpan *span = place->step->span;
        if (!span || span->kind == PACK_SPAN_OTHER)
            return FALSE;
        *key = gd_mix(gd_mix(*key, GPOINTER_TO_SIZE(place->step)), place->passes_left);
        if (span->kind == PACK_SPAN_EACH) {
            *key = gd_mix(gd_mix(*key, place->passes), place->facts);
            *key = mix_slot(*key, &place->frame->slots[place->step->slot], 0);
        }
        if (place->frame != frame)
            *key = mix_slots(*key, place->frame, pack_live_after(span, measure));
    }
    return frame->procedure != NULL;
}

/* NULL unless the run has come to where no earlier one has been. */
static const GdWeigher *explorer(const PackFrame *frame)
{
    const GdWeigher *weigher = gd_weigher(frame->play->run);
    return weigher && !frame->play->looking && weigher->is_new(weigher->data) ? weigher : NULL;
}

void pack_begin_steps(PackFrame *frame)
{
    PackPlace *place = frame->play->place;
    if (place && place->passes++ == 0 && place->step->span->kind == PACK_SPAN_EACH)
        place->facts = gd_facts_key(frame->play->run);
}

gboolean pack_reach_step(PackFrame *frame, const PackStep *step)
{
    const GdWeigher *weigher = gd_weigher(frame->play->run);
    if (!weigher || !step->span)
        return TRUE;
    const PackStep *report = pack_settled_report(step->span, weigher->measure);
    if (report)
        report->kind->run(frame, report);
    if (pack_span_is_idle(step->span, weigher->measure))
        return FALSE;
    guint64 key = GPOINTER_TO_SIZE(step);
    if (explorer(frame) && mix_places(&key, frame->play->place, frame, weigher->measure))
        gd_arrive(frame->play->run,
                  mix_slots(key, frame, pack_live_before(step->span, weigher->measure)));
    return TRUE;
}

void pack_run_in_place(PackFrame *frame, const PackStep *step)
{
    PackPlay *play = frame->play;
    PackPlace place = {play->place, step, frame};
    if (gd_weigher(play->run) && step->span)
        play->place = &place;
    step->kind->run(frame, step);
    play->place = place.outer;
}

void pack_begin_pass(PackFrame *frame, int pass, int times, gboolean may_end_sooner)
{
    PackPlace *place = frame->play->place;
    if (!place)
        return;
    if (!may_end_sooner || times < MANY_PASSES || gd_weigher(frame->play->run)->counts_passes) {
        place->passes_left = times - pass;
        return;
    }
    const GdWeigher *weigher = explorer(frame);
    guint64 key = 1;
    if (weigher && mix_places(&key, place, frame, weigher->measure))
        gd_lap(frame->play->run,
               mix_slots(key, frame, pack_live_within(place->step->span, weigher->measure)), times,
               pass == times - 1);
}

/* Whether the step is being run for exact odds. */
static gboolean is_weighing(const PackFrame *frame, const PackStep *step)
{
    return frame->play->place && frame->play->place->step == step;
}

void pack_roll_off(PackFrame *frame, const PackStep *step, guint64 numbers, int try, int tries)
{
    const GdWeigher *weigher = explorer(frame);
    guint64 key = gd_mix(3, GPOINTER_TO_SIZE(step));
    if (!weigher || !is_weighing(frame, step) ||
        !mix_places(&key, frame->play->place->outer, frame, weigher->measure))
        return;
    key = mix_slots(gd_mix(key, numbers), frame, pack_live_before(step->span, weigher->measure));
    if (weigher->counts_passes)
        gd_arrive(frame->play->run, gd_mix(key, try));
    else
        gd_lap(frame->play->run, key, tries, try == tries - 1);
}

void pack_foresee_result(PackFrame *frame, const PackStep *step, int sign, int offset)
{
    const GdWeigher *weigher = explorer(frame);
    guint64 key = gd_mix(2, GPOINTER_TO_SIZE(step));
    if (!weigher || !is_weighing(frame, step) ||
        !mix_places(&key, frame->play->place->outer, frame, weigher->measure))
        return;
    guint64 live = pack_live_after(step->span, weigher->measure);
    guint64 own = G_GUINT64_CONSTANT(1) << step->slot;
    if (!(live & own))
        sign = offset = 0;
    gd_foresee(frame->play->run, mix_slots(key, frame, live & ~own), sign, offset);
}
