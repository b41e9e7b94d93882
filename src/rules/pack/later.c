#include "later.h"

#include "groups.h"
#include "steps.h"
#include "tool.h"

#define MOST_TURNS 100

typedef struct {
    const PackExpr *turns;
    const PackText *text;
    const PackProcedure *callee; /* or NULL */
    GPtrArray *arguments;        /* a PackExpr or NULL for each of its inputs */
} Later;

/* What can be kept in a fact until then. */
static gboolean can_wait(PackType type)
{
    if (type.member)
        return type.member == PACK_UNIT;
    return pack_kind_is_number(type.kind) || type.kind == PACK_WORD || pack_thing_kind(type.kind);
}

/* A procedure may put itself off, since nothing runs until a later moment. */
static const PackProcedure *find_callee(PackScope *scope, const GdNode *node)
{
    const char *id = gd_node_get(node, "procedure");
    const PackProcedure *callee = g_hash_table_lookup(scope->pack->procedures, id);
    return callee && callee->progress == PACK_CHECKING ? callee
                                                       : pack_find_callee(scope->pack, node);
}

static void check_later(PackScope *scope, PackStep *step)
{
    static const char *const own[] = {"procedure", "when", "turns", "phase", "text", NULL};
    Later *later = step->details;
    Pack *pack = scope->pack;
    const GdNode *node = step->node;
    later->turns = pack_required(scope, node, "turns", PACK_WHOLE);
    later->text = pack_text(scope, node, pack_need(pack, node, "text"));
    const char *phase = gd_node_get(node, "phase");
    g_autoptr(GPtrArray) phases = pack_choice_ids(pack->phase_words);
    if (phase && !gd_rules_phase(pack->rules, phase))
        pack_unknown(pack, node, _("There is no phase “%s”."), phase, phases);
    if (!gd_node_get(node, "procedure")) {
        for (guint i = 0; i < node->attributes->len; i += 2)
            if (!g_strv_contains(own, node->attributes->pdata[i]))
                pack_need(pack, node, "procedure");
        return;
    }
    later->callee = find_callee(scope, node);
    if (!later->callee)
        return;
    GD_EACH (PackInput, input, later->callee->inputs)
        if (!can_wait(input->type) || g_strv_contains(own, input->id))
            pack_mistake(pack, node, _("<later> cannot give the input “%s”. Rename it or drop it."),
                         input->id);
    later->arguments = pack_check_arguments(scope, node, later->callee, own);
}

static const char *spell(GdRun *run, PackValue value, PackType type)
{
    if (type.member)
        return value.group ? gd_keep(run, gd_things_ids(value.group), g_free) : "";
    if (pack_kind_is_number(type.kind))
        return gd_format(run, "%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT, value.top, value.bottom);
    if (value.thing)
        return value.thing->id;
    return value.word ? value.word : "";
}

/* A thing that has been deleted since is left out. A man of the rank and file is his unit. */
static GdThing *find(GdRun *run, const char *id, PackKind kind)
{
    GdThing *thing = gd_state_find(gd_run_state(run), id);
    gboolean fits = thing && (thing->kind == pack_thing_kind(kind) ||
                              (kind == PACK_FIGURE && thing->kind == GD_KIND_UNIT));
    return fits ? thing : NULL;
}

static PackValue read_back(GdRun *run, const char *spelt, PackType type)
{
    if (type.member) {
        GPtrArray *units = gd_list(run);
        g_auto(GStrv) ids = g_strsplit(spelt, ",", -1);
        for (char **id = ids; *id; id++)
            if (find(run, *id, type.member))
                g_ptr_array_add(units, find(run, *id, type.member));
        return pack_group_value(units);
    }
    if (type.kind == PACK_WORD)
        return (PackValue){.word = type.words ? pack_word(type.words, spelt)
                                              : gd_format(run, "%s", spelt)};
    if (!pack_kind_is_number(type.kind))
        return (PackValue){.thing = find(run, spelt, type.kind)};
    char *end = NULL;
    gint64 top = g_ascii_strtoll(spelt, &end, 10);
    gint64 bottom = *end == '/' ? g_ascii_strtoll(end + 1, NULL, 10) : 1;
    return (PackValue){.top = CLAMP(top, -PACK_MAX_TERM, PACK_MAX_TERM),
                       .bottom = CLAMP(bottom, 1, PACK_MAX_TERM)};
}

static const char *input_key(GdRun *run, const PackInput *input)
{
    return gd_format(run, PACK_FACT_LATER_INPUT_PREFIX "%s", input->id);
}

static void run_later(PackFrame *frame, const PackStep *step)
{
    const Later *later = step->details;
    PackPlay *play = frame->play;
    GdRun *run = play->run;
    int turns = pack_int(frame, later->turns, 0);
    GdAppointment appointment = {.words = pack_fill(frame, later->text),
                                 .turn = MAX(gd_turn(run) + MAX(turns, 0), 1),
                                 .phase = gd_node_get(step->node, "phase")};
    const char *given[PACK_MAX_NAMES] = {NULL};
    GD_EACH (PackExpr, argument, later->arguments) {
        const PackInput *input = later->callee->inputs->pdata[argument_at];
        if (argument)
            given[input->slot] = spell(run, pack_eval(frame, argument), input->type);
    }
    if (turns > MOST_TURNS)
        pack_fail(play, step->node,
                  gd_phrase(run, "an effect can wait at most %d turns.", MOST_TURNS));
    int records = (int)gd_state_count(gd_run_state(run), GD_KIND_RECORD);
    if (!pack_work(play, step->node, records))
        return;

    appointment.audience = play->audience;
    g_autoptr(GError) error = NULL;
    GdThing *event = gd_tools_schedule(run, &appointment, &error);
    if (error)
        pack_fail(play, step->node, gd_format(run, "%s", error->message));
    if (!event || !later->callee)
        return;
    gd_set_text(run, event, PACK_FACT_LATER_PROCEDURE, later->callee->declared.id);
    GD_EACH (PackInput, input, later->callee->inputs)
        gd_set_text(run, event, input_key(run, input), given[input->slot]);
}

/* All that come due in one action share one allowance of work, and the GM's overruling. */
static PackPlay *shared_play(GdRun *run)
{
    PackPlay *play = g_datalist_get_data(gd_run_memos(run), "later");
    if (play && play->pack == gd_run_rules(run)->data)
        return play;
    play = g_new(PackPlay, 1);
    *play = pack_play(run, FALSE);
    play->overruled = gd_list(run);
    g_datalist_set_data_full(gd_run_memos(run), "later", play, g_free);
    return play;
}

void pack_happen(GdRun *run, const GdThing *event, const char *audience)
{
    PackPlay *play = shared_play(run);
    const char *id = gd_get_text(event, PACK_FACT_LATER_PROCEDURE);
    /* A house rule may have taken it away since. */
    const PackProcedure *callee = id ? g_hash_table_lookup(play->pack->procedures, id) : NULL;
    if (!callee)
        return;
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackFrame frame = {.play = play, .slots = slots, .audience = audience};
    play->audience = NULL;
    GD_EACH (PackInput, input, callee->inputs) {
        const char *spelt = gd_get_text(event, input_key(run, input));
        pack_speak_up(&frame);
        if (spelt && can_wait(input->type))
            pack_store(&frame, input->slot, read_back(run, spelt, input->type));
        else if (input->fallback)
            pack_store(&frame, input->slot, pack_eval(&frame, input->fallback));
    }
    pack_run_steps(&frame, callee->steps);
    pack_recover(play);
    pack_mention_house_values(play);
}

const PackStepKind pack_later_steps[] = {
    {"later", sizeof(Later), check_later, run_later},
    {NULL},
};
