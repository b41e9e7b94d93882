/* <damage> and <repair>, and the marks that a damage track passes. */
#include "consult.h"
#include "figures.h"
#include "groups.h"
#include "tracks.h"

#define MAX_MARKS 20 /* on one track */

typedef struct {
    const GdField *track;
    const GdNode *node;
    const PackText *text; /* says that it is passed, in place of its label */
    GPtrArray *steps;
} Mark;

static PackKind holder_of(const GdField *track)
{
    PackKind kind = PACK_UNIT;
    while (kind < PACK_FIGURE && pack_thing_kind(kind) != track->of)
        kind++;
    return kind;
}

static void check_mark(Pack *pack, const GdField *track, const GdNode *node)
{
    if (gd_mark_boxes(node, 0) < 0)
        pack_mistake(
            pack, node,
            _("“%s” is neither a number of boxes nor a share of them, such as 50%% or 1/3."),
            pack_need(pack, node, "left"));
    PackScope scope = pack_scope_of(pack, holder_of(track));
    scope.procedure = pack_host_new(pack, track->node);
    Mark *mark = PACK_NEW(pack, Mark, 1);
    *mark = (Mark){track, node, pack_text(&scope, node, gd_node_get(node, "text"))};
    mark->steps = pack_check_steps(&scope, node);
    g_ptr_array_add(pack->marks, mark);
}

void pack_check_marks(Pack *pack)
{
    pack->marks = pack_array(pack);
    GD_EACH (GdField, field, pack->rules->fields) {
        g_autoptr(GPtrArray) marks = pack_children(field->node, "mark");
        if (field->track || marks->len == 0)
            continue;
        if (!field->full)
            pack_mistake(pack, field->node, _("Only a stat with type=\"track\" has marks."));
        else if (marks->len > MAX_MARKS)
            pack_mistake(pack, field->node, _("A track can have at most %d marks."), MAX_MARKS);
        else
            GD_EACH (GdNode, mark, marks)
                check_mark(pack, field, mark);
    }
}

typedef struct {
    const GdField *track;
    const PackExpr *owner, *amount;
} Damage;

static void check_damage(PackScope *scope, PackStep *step)
{
    Damage *damage = step->details;
    const PackExpr *what = pack_required(scope, step->node, "what", PACK_ANY);
    const GdField *field = what->operation == pack_read_field ? what->data : NULL;
    if (field && field->full && what->args[0]->type.kind == holder_of(field))
        *damage = (Damage){field, what->args[0]};
    else if (field && field->full)
        pack_mistake(scope->pack, step->node, _("“%s” is a figure’s. Take one with <pick> first."),
                     field->id);
    else if (what->type.kind != PACK_ANY)
        pack_mistake(scope->pack, step->node,
                     _("<%s> takes a stat with type=\"track\", as in “target.hull”."),
                     step->node->name);
    damage->amount = pack_optional(scope, step->node, "amount", PACK_WHOLE);
    if (gd_node_get(step->node, "id"))
        pack_name_result(scope, step, PACK_TYPE(PACK_WHOLE));
}

static void pass_mark(PackFrame *frame, const Mark *mark, GdThing *owner)
{
    PackPlay *play = frame->play;
    const char *label = gd_node_get(mark->node, "label");
    pack_set_audience(play, gd_field_audience(play->pack->rules, mark->track, owner));
    PackSlot slots[PACK_MAX_NAMES] = {{.value.thing = owner, .set = TRUE}};
    PackFrame inner = {.play = play, .slots = slots, .audience = frame->audience};
    const char *words = mark->text ? pack_fill(&inner, mark->text) : NULL;
    if (words && *mark->text->format)
        gd_say(play->run, GD_LINE_EVENT, "%s", words);
    else if (label && !words)
        gd_say(play->run, GD_LINE_EVENT, "%s: %s.", pack_title(play->run, owner),
               gd_label_phrase(play->run, label));
    pack_speak_up(frame);
    pack_run_chained(&inner, mark->steps);
}

/* From the top of the track down, whatever order they are written in. */
static void pass_marks(PackFrame *frame, const GdField *track, GdThing *owner, int from, int to)
{
    int full = gd_track_full(track, owner);
    while (from > to) {
        int next = -1;
        GD_EACH (Mark, mark, frame->play->pack->marks)
            if (mark->track == track && gd_mark_boxes(mark->node, full) < from)
                next = MAX(next, gd_mark_boxes(mark->node, full));
        GD_EACH (Mark, mark, next >= to ? frame->play->pack->marks : NULL)
            if (mark->track == track && gd_mark_boxes(mark->node, full) == next)
                pass_mark(frame, mark, owner);
        from = next;
    }
}

static void say_boxes(GdRun *run, const GdField *track, const GdThing *owner, int change)
{
    const char *title = pack_title(run, owner), *label = gd_label_phrase(run, track->label);
    int left = gd_get_int(owner, track->key), full = gd_track_full(track, owner);
    if (change < 0) {
        gd_say(run, GD_LINE_RESULT, "%s loses %d %s, leaving %d of %d.", title, -change, label,
               left, full);
        gd_say(run, GD_LINE_TABLE, "%s: cross off %d %s.", title, -change, label);
    } else {
        gd_say(run, GD_LINE_RESULT, "%s regains %d %s, making %d of %d.", title, change, label,
               left, full);
        gd_say(run, GD_LINE_TABLE, "%s: restore %d %s.", title, change, label);
    }
}

/* Its result is what the track had no room for. */
static void run_damage(PackFrame *frame, const PackStep *step)
{
    const Damage *damage = step->details;
    const GdField *track = damage->track;
    PackPlay *play = frame->play;
    GdThing *owner = pack_eval_holder(frame, damage->owner);
    int amount = pack_int(frame, damage->amount, 1);
    if (!owner || amount <= 0 || !pack_going(play)) {
        if (step->slot >= 0)
            pack_store(frame, step->slot, PACK_ZERO);
        return;
    }
    int before = (int)pack_field_value(track, owner).top;
    int full = (int)pack_field_value(track->full, owner).top;
    int after = pack_step_is(step, "repair") ? MIN(before + amount, full)
                                             : MAX(before - amount, MIN(before, track->min));
    const char *knowers = gd_field_audience(play->pack->rules, track, owner);
    pack_narrow_audience(play, knowers);
    if (step->slot >= 0)
        pack_store(frame, step->slot, PACK_NUMBER(amount - ABS(after - before)));
    if (after == before)
        return;
    gd_set_int(play->run, owner, track->full->key, full);
    gd_set_int(play->run, owner, track->key, after);
    pack_set_audience(play, knowers);
    if (!track->quiet)
        say_boxes(play->run, track, owner, after - before);
    pass_marks(frame, track, owner, before, after);
}

const PackStepKind pack_track_steps[] = {
    {"damage", sizeof(Damage), check_damage, run_damage},
    {"repair", sizeof(Damage), check_damage, run_damage},
    {NULL},
};
