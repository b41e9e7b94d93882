/* A pack's procedures, routines and <at>s: who may use them when, and running them. */
#include "after-action.h"
#include "groups.h"
#include "turns.h"

static gboolean is_listed(const PackProcedure *procedure)
{
    return g_str_equal(procedure->node->name, "procedure");
}

gboolean pack_allows(PackFrame *frame, const PackProcedure *procedure)
{
    GD_EACH (PackStep, step, procedure->steps) {
        const PackExpr *needed = pack_requirement(step);
        if (!needed)
            break;
        gboolean broken = pack_holds(frame, step->when) && !pack_holds(frame, needed);
        if (!pack_recover(frame->play) && broken)
            return FALSE;
    }
    return TRUE;
}

gboolean pack_fights_on(GdRun *run, const PackProcedure *procedure, const GdThing *unit)
{
    if (!procedure->simultaneous || !gd_has(unit, PACK_FACT_PHASE_LOSS) ||
        gd_unit_figures(unit) > 0)
        return FALSE;
    PackPlay play = pack_play(run, TRUE);
    return pack_holds_for(&play, procedure->simultaneous, NULL, FALSE);
}

static gboolean in_phase(GdRun *run, const PackProcedure *procedure)
{
    GD_EACH (char, phase, procedure->phases)
        if (gd_in_phase(run, phase))
            return TRUE;
    return procedure->phases->len == 0;
}

static gboolean waits_its_turn(const PackProcedure *procedure)
{
    return procedure->has_unit && procedure->phases->len && !procedure->reaction;
}

static gboolean is_done(GdRun *run, const PackProcedure *procedure, const GdThing *unit)
{
    return procedure->done_key && !pack_is_for_body(procedure) &&
           gd_has(procedure->has_unit ? unit : gd_run_game(run), procedure->done_key);
}

gboolean pack_offers(PackPlay *play, const PackProcedure *procedure, const GdThing *unit)
{
    GdRun *run = play->run;
    if (!in_phase(run, procedure) || is_done(run, procedure, unit) ||
        !pack_may_react(play, procedure, unit))
        return FALSE;
    if (unit && !gd_unit_in_play(unit) && !pack_fights_on(run, procedure, unit))
        return FALSE;
    if (procedure->offered)
        return pack_holds_for(play, procedure->offered, unit, TRUE);
    PackSlot slots[PACK_MAX_NAMES] = {{.value.thing = (GdThing *)unit, .set = unit != NULL}};
    PackFrame frame = {.play = play, .slots = slots};
    return pack_allows(&frame, procedure);
}

static gboolean offered(GdRun *run, const GdProcedure *declared, const GdThing *unit)
{
    const PackProcedure *procedure = declared->data;
    PackPlay play = pack_play(run, TRUE);
    if (unit && waits_its_turn(procedure) && !pack_is_turn_of(&play, unit))
        return FALSE;
    return pack_offers(&play, procedure, procedure->has_unit ? unit : NULL);
}

static void check_order_of_play(GdRun *run, const PackProcedure *procedure, GdThing *unit)
{
    PackPlay look = pack_play(run, TRUE);
    if (!in_phase(run, procedure)) {
        const GdPhase *phase = gd_rules_phase(gd_run_rules(run), procedure->phases->pdata[0]);
        gd_warn_order(run, "This belongs to the phase “%s”.", gd_label_phrase(run, phase->label));
    } else if (unit && waits_its_turn(procedure) && !pack_is_turn_of(&look, unit)) {
        gd_warn_order(run, "It is not the turn of %s.", gd_title(run, unit));
    } else if (!pack_may_react(&look, procedure, unit)) {
        gd_warn_order(run, "There is nothing for %s to react to.", gd_title(run, unit));
    } else if (is_done(run, procedure, unit)) {
        gd_warn_order(run, "%s has acted already.", gd_title(run, unit ? unit : gd_run_game(run)));
    }
    if (procedure->done_key && !pack_is_for_body(procedure))
        gd_set_flag(run, unit ? unit : gd_run_game(run), procedure->done_key, TRUE);
    pack_note_action(&look, procedure, unit);
}

static gboolean has_unit_to_act(PackPlay *look, const GdThing *actor)
{
    const PackPhase *head = pack_round_of_goes(look);
    /* A leader is free to act in a go that is used up, but his command is not. */
    gboolean needs_troops = actor->kind != GD_KIND_UNIT && head && head->takers;
    g_autoptr(GPtrArray) units = gd_thing_units(actor);
    GD_EACH (GdThing, unit, units)
        if (pack_is_turn_of(look, unit) &&
            !(needs_troops && gd_unit_is_leader(look->pack->rules, unit)))
            return TRUE;
    return FALSE;
}

static void check_actor(GdRun *run, const PackProcedure *procedure, GdThing *actor)
{
    PackPlay look = pack_play(run, TRUE);
    gboolean takes_turns = procedure->phases->len && !procedure->reaction;
    if (takes_turns && in_phase(run, procedure) && !has_unit_to_act(&look, actor))
        gd_warn_order(run, "It is not the turn of %s.", gd_title(run, actor));
    else if (procedure->done_key && gd_has(actor, procedure->done_key))
        gd_warn_order(run, "%s has acted already.", gd_title(run, actor));
    if (procedure->done_key)
        gd_set_flag(run, actor, procedure->done_key, TRUE);
    if (takes_turns)
        pack_take_go_together(&look, actor);
}

static void check_body(GdRun *run, const PackProcedure *procedure, PackValue body)
{
    if (body.thing)
        check_actor(run, procedure, body.thing);
    GD_EACH (GdThing, unit, body.group)
        check_actor(run, procedure, unit);
}

static void say_heading(PackFrame *frame, const PackProcedure *procedure)
{
    GdRun *run = frame->play->run;
    if (procedure->heading && !*procedure->heading->format)
        return;
    if (procedure->heading) {
        const char *heading = pack_fill(frame, procedure->heading);
        gd_say(run, GD_LINE_HEAD, "%s", heading);
        pack_speak_up(frame);
        return;
    }
    const char *list = NULL;
    GD_EACH (PackInput, input, procedure->inputs) {
        const PackSlot *slot = &frame->slots[input->slot];
        if (slot->set && !slot->audience &&
            (input->type.kind >= PACK_UNIT || input->type.kind == PACK_DISTANCE ||
             input->type.named))
            list = gd_join(run, list, pack_show(run, slot->value, input->type));
    }
    const char *label = gd_label_phrase(run, procedure->declared.label);
    gd_say(run, GD_LINE_HEAD, "%s", list ? gd_phrase(run, "%s: %s", label, list) : label);
}

static const char *took_part_key(GdRun *run, const PackProcedure *procedure)
{
    return gd_format(run, PACK_FACT_TOOK_PART_PREFIX "%s", procedure->declared.id);
}

static void mark_taking_part(PackFrame *frame, const PackProcedure *procedure)
{
    GdRun *run = frame->play->run;
    GD_EACH (PackInput, input, procedure->inputs) {
        PackValue given = frame->slots[input->slot].value;
        if (input->type.kind == PACK_UNIT)
            gd_set_flag(run, given.thing, took_part_key(run, procedure), TRUE);
        GD_EACH (GdThing, unit, input->type.member == PACK_UNIT ? given.group : NULL)
            gd_set_flag(run, unit, took_part_key(run, procedure), TRUE);
    }
}

/* Everyone reads of it, so a debt that rests on a secret is left out. */
static gboolean owes(GdRun *run, const PackProcedure *procedure, GdThing *unit)
{
    if (!gd_unit_in_play(unit) || gd_thing_audience(unit))
        return FALSE;
    PackPlay look = pack_play(run, TRUE);
    gboolean holds = pack_eval_for(&look, procedure->owed_by, unit).top != 0;
    return holds && !look.audience && !gd_has(unit, took_part_key(run, procedure));
}

const char *pack_unfinished(GdRun *run)
{
    const Pack *pack = gd_run_rules(run)->data;
    GD_EACH (PackProcedure, procedure, pack->procedure_list) {
        if (!procedure->owed_by || !in_phase(run, procedure))
            continue;
        g_autoptr(GString) units = g_string_new(NULL);
        GD_EACH (GdThing, unit, gd_state_all(gd_run_state(run), GD_KIND_UNIT))
            if (owes(run, procedure, unit))
                g_string_append_printf(units, "%s%s", units->len ? ", " : "", gd_title(run, unit));
        if (units->len > 0)
            return gd_phrase(run, "%s is not resolved for %s.",
                             gd_label_phrase(run, procedure->declared.label), units->str);
    }
    return NULL;
}

static void run_procedure(GdRun *run)
{
    const PackProcedure *procedure = gd_run_procedure(run)->data;
    PackPlay play = pack_play(run, FALSE);
    play.ticks = TRUE;
    PackSlot slots[PACK_MAX_NAMES] = {0};
    PackFrame frame = {.play = &play, .slots = slots, .procedure = procedure};
    pack_take_inputs(&frame, procedure);
    say_heading(&frame, procedure);
    pack_check_units(&frame, procedure);
    check_order_of_play(run, procedure, procedure->has_unit ? slots[0].value.thing : NULL);
    if (pack_is_for_body(procedure))
        check_body(run, procedure, slots[0].value);
    if (procedure->owed_by)
        mark_taking_part(&frame, procedure);
    pack_run_steps(&frame, procedure->steps);
    pack_mention_house_values(&play);
}

/* A go that runs through several phases can be named by the first of them. */
static gboolean in_round(PackPlay *play, const PackProcedure *event)
{
    const PackPhase *head = pack_round_now(play);
    return in_phase(play->run, event) ||
           (head &&
            g_ptr_array_find_with_equal_func(event->phases, head->declared->id, g_str_equal, NULL));
}

void pack_run_events(PackPlay *play, const char *moment, const char *what)
{
    GD_EACH (PackProcedure, event, play->pack->events) {
        if (!gd_node_is(event->node, moment, what) || !in_round(play, event))
            continue;
        PackSlot slots[PACK_MAX_NAMES] = {0};
        PackFrame frame = {.play = play, .slots = slots};
        const char *outer = play->audience;
        if (g_str_equal(what, "go") && play->pack->turns->has_go_steps)
            frame.audience = gd_thing_audience(gd_active(play->run));
        play->house = FALSE;
        if (frame.audience)
            pack_speak_up(&frame);
        pack_run_steps(&frame, event->steps);
        if (frame.audience)
            pack_set_audience(play, outer);
        pack_recover(play);
        pack_mention_house_values(play);
    }
}

static void check_phase_name(Pack *pack, const GdNode *node, const char *id)
{
    g_autoptr(GPtrArray) known = pack_choice_ids(pack->phase_words);
    if (!gd_rules_phase(pack->rules, id))
        pack_unknown(pack, node, _("There is no phase “%s”."), id, known);
}

static void check_timing(Pack *pack, PackProcedure *procedure)
{
    static const char *const spans[] = {"no", "phase", "turn", "go", NULL};
    static const char *const prefixes[] = {NULL, PACK_FACT_PHASE_DONE_PREFIX,
                                           PACK_FACT_TURN_DONE_PREFIX, PACK_FACT_GO_DONE_PREFIX};
    const GdNode *node = procedure->node;
    procedure->phases = pack_split(pack, gd_node_get(node, "phase"));
    GD_EACH (char, id, procedure->phases)
        check_phase_name(pack, node, id);
    int once = pack_pick(pack, node, "once", spans);
    const char *shared = gd_node_get(node, "counts-as");
    if (shared && !g_hash_table_contains(pack->procedures, shared)) {
        g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "procedure");
        pack_unknown(pack, node, _("There is no procedure “%s”."), shared, known);
    }
    if (once)
        procedure->done_key = pack_keep(
            pack, g_strconcat(prefixes[once], shared ? shared : procedure->declared.id, NULL));
    pack_check_reaction(pack, procedure);
    PackScope game = pack_scope_of(pack, PACK_GAME);
    procedure->simultaneous = pack_optional(&game, node, "simultaneous", PACK_SWITCH);
    pack->reads_phase_loss |= procedure->simultaneous != NULL;
    PackScope unit = pack_scope_of(pack, PACK_UNIT);
    procedure->owed_by = pack_optional(&unit, node, "owed-by", PACK_SWITCH);
}

gboolean pack_check_procedure(Pack *pack, PackProcedure *procedure, const GdNode *caller)
{
    if (procedure->progress == PACK_CHECKING) {
        pack_mistake(pack, caller, _("“%s” would call itself, directly or through others."),
                     procedure->declared.id);
        return FALSE;
    }
    if (procedure->progress == PACK_UNCHECKED && pack->checking <= PACK_MAX_CALLS) {
        procedure->progress = PACK_CHECKING;
        pack->checking++;
        PackScope scope = {.pack = pack, .procedure = procedure};
        check_timing(pack, procedure);
        pack_check_inputs(&scope);
        pack_name_changed_units(&scope);
        PackScope actor = pack_scope_of(pack, procedure->has_unit ? PACK_UNIT : PACK_GAME);
        procedure->offered = pack_optional(&actor, procedure->node, "offered", PACK_SWITCH);
        procedure->heading =
            pack_text(&scope, procedure->node, gd_node_get(procedure->node, "text"));
        procedure->steps = pack_check_steps(&scope, procedure->node);
        pack->checking--;
        procedure->progress = PACK_CHECKED;
    }
    if (procedure->progress == PACK_CHECKED && procedure->height < PACK_MAX_CALLS)
        return TRUE;
    pack_mistake(pack, caller, _("Procedures can call each other at most %d deep."),
                 PACK_MAX_CALLS);
    return FALSE;
}

static void declare(Pack *pack, PackProcedure *procedure)
{
    const GdNode *node = procedure->node;
    GdChoice *measures = PACK_NEW(pack, GdChoice, procedure->measures->len + 1);
    GD_EACH (GdChoice, measure, procedure->measures)
        measures[measure_at] = *measure;
    GdProcedure *declared = &procedure->declared;
    declared->help = gd_node_get(node, "help");
    declared->key = gd_node_get(node, "key");
    declared->inputs = pack_declare_inputs(pack, procedure);
    declared->measures = measures;
    declared->batches = gd_node_is(node, "batches", "yes");
    declared->weight = CLAMP(gd_node_int(node, "weight", 3), 0, 1000);
    declared->run = run_procedure;
    declared->offered = offered;
    declared->data = procedure;
    GD_EACH (GdProcedure, other, pack->rules->procedures)
        if (declared->key && g_strcmp0(other->key, declared->key) == 0)
            pack_mistake(pack, node, _("The key “%s” belongs to “%s” already."), other->key,
                         other->id);
    GdProcedure *table = PACK_NEW(pack, GdProcedure, 2);
    table[0] = *declared;
    gd_rules_add_procedures(pack->rules, table);
}

static void check_moment(Pack *pack, const GdNode *node)
{
    const char *start = gd_node_get(node, "start");
    const char *end = gd_node_get(node, "end");
    const char *what = start ? start : end;
    if (gd_node_get(node, "after") && !what)
        return;
    if (!start == !end || gd_node_get(node, "after"))
        pack_mistake(pack, node, _("<at> needs either “start” or “end”."));
    else if (!pack_check_go_moment(pack, node) && !g_str_equal(what, "turn") &&
             !(start && g_str_equal(what, "battle")))
        check_phase_name(pack, node, what);
}

PackProcedure *pack_new_procedure(Pack *pack, const GdNode *node)
{
    PackProcedure *procedure = PACK_NEW(pack, PackProcedure, 1);
    *procedure = (PackProcedure){
        .declared = {.id = pack_need(pack, node, "id"), .label = gd_node_label(node)},
        .node = node,
        .inputs = pack_array(pack),
        .reacts_to = pack_array(pack),
        .ticks = pack_array(pack),
        .measures = pack_array(pack),
        .modifiable = pack_array(pack)};
    return procedure;
}

static void collect(Pack *pack, const GdNode *node)
{
    static const char *const common[] = {"next", "note", "set", "end", "batch", NULL};
    PackProcedure *procedure = pack_new_procedure(pack, node);
    const char *id = procedure->declared.id;
    if (g_str_equal(node->name, "at")) {
        check_moment(pack, node);
        g_ptr_array_add(pack->events, procedure);
        return;
    }
    if (g_strv_contains(common, id) ||
        !g_hash_table_insert(pack->procedures, (gpointer)id, procedure))
        pack_mistake(pack, node, _("The name “%s” is taken. Choose another."), id);
    g_ptr_array_add(pack->procedure_list, procedure);
}

static void check_loose_modifier(Pack *pack, const GdNode *node)
{
    GD_EACH (PackListed, listed, pack->modifiers)
        if (listed->node == node)
            return;
    const char *id = pack_need(pack, node, "procedure");
    const PackProcedure *procedure = g_hash_table_lookup(pack->procedures, id);
    g_autoptr(GPtrArray) known = gd_node_child_ids(pack->rules->document, "procedure");
    if (procedure)
        pack_unknown(pack, node, _("That procedure has no step “%s” that takes modifiers."),
                     pack_need(pack, node, "step"), procedure->modifiable);
    else
        pack_unknown(pack, node, _("There is no procedure “%s”."), id, known);
}

void pack_check_procedures(Pack *pack)
{
    static const char *const names[] = {"procedure", "routine", "at", NULL};
    GD_EACH (GdNode, node, pack->rules->document->children) {
        if (g_strv_contains(names, node->name))
            collect(pack, node);
        else if (g_str_equal(node->name, "modifier"))
            g_ptr_array_add(pack->loose_modifiers, node);
    }
    GD_EACH (PackProcedure, procedure, pack->procedure_list)
        if (pack_check_procedure(pack, procedure, procedure->node) && is_listed(procedure))
            declare(pack, procedure);
    GD_EACH (PackProcedure, event, pack->events)
        pack_check_procedure(pack, event, event->node);
    GD_EACH (GdNode, node, pack->loose_modifiers)
        check_loose_modifier(pack, node);
}
