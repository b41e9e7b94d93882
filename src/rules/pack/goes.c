/* The go in hand: who may act in it, and how it begins, is interrupted and ends. */
#include "turns.h"

static GdThing *game_of(const PackPlay *play)
{
    return gd_run_game(play->run);
}

const char *pack_ending(const PackPlay *play)
{
    return gd_get_text(game_of(play), PACK_FACT_ENDING);
}

gboolean pack_is_stopped(const GdThing *thing)
{
    for (; thing; thing = thing->parent)
        if (gd_has(thing, PACK_FACT_STOPPED) || gd_has(thing, PACK_FACT_HALTED))
            return TRUE;
    return FALSE;
}

gboolean pack_go_is_on(const PackPlay *play)
{
    const PackToken *token = pack_token_now(play);
    return gd_active(play->run) || (token && token->owners == PACK_FOR_ALL);
}

/* What keeps the facts of the go. */
static GdThing *holder_of_go(const PackPlay *play)
{
    return gd_active(play->run) ? gd_active(play->run) : game_of(play);
}

gboolean pack_go_is_over(const PackPlay *play)
{
    return pack_ending(play) || gd_has(holder_of_go(play), PACK_FACT_GO_OVER);
}

int pack_count_interrupts(const PackPlay *play)
{
    return CLAMP(gd_get_int(game_of(play), PACK_FACT_INTERRUPTS), 0, PACK_MAX_INTERRUPTS);
}

static gboolean is_leader(const PackPlay *play, const GdThing *thing)
{
    return thing->kind == GD_KIND_UNIT && gd_unit_is_leader(play->pack->rules, thing);
}

gboolean pack_takes_part(PackPlay *play, const PackPhase *head, const GdThing *unit)
{
    return gd_unit_in_play(unit) && !is_leader(play, unit) &&
           !(play->pack->turns->programmed && pack_is_stopped(unit)) &&
           (!head || pack_holds_for(play, head->who, unit, TRUE));
}

gboolean pack_has_acted(const PackPhase *head, const GdThing *thing)
{
    gboolean draws_such = head && (head->deck || head->of == thing->kind);
    return gd_has(thing, PACK_FACT_ACTED) || pack_is_stopped(thing) ||
           (draws_such && gd_has(thing, FACT_DRAWN));
}

/* What takes a go when a unit acts: the unit, or its command. */
static GdThing *taker_of(const PackPhase *head, const GdThing *unit)
{
    if (head && head->takers == GD_KIND_COMMAND && unit->parent &&
        unit->parent->kind == GD_KIND_COMMAND)
        return unit->parent;
    return (GdThing *)unit;
}

int pack_count_to_act(PackPlay *play, const PackPhase *head, const GdThing *force)
{
    g_autoptr(GPtrArray) units = gd_thing_units(force);
    g_autoptr(GHashTable) takers = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, unit, units)
        if (!pack_has_acted(head, taker_of(head, unit)) && pack_takes_part(play, head, unit))
            g_hash_table_add(takers, taker_of(head, unit));
    return (int)g_hash_table_size(takers);
}

int pack_count_passes(const GdThing *force)
{
    return gd_get_int(force, PACK_FACT_PASSES) + gd_has(force, PACK_FACT_GO_UNUSED);
}

/* A leader's go is also for the unit that he has joined, and for his command. */
static gboolean is_under(const PackPlay *play, const GdThing *unit, const GdThing *actor)
{
    if (!is_leader(play, actor))
        return gd_thing_is_within(unit, actor);
    return pack_joined(actor) == unit ||
           (!is_leader(play, unit) && gd_thing_is_within(unit, actor->parent));
}

int pack_count_room(PackPlay *play, const PackPhase *head)
{
    const GdThing *holder = holder_of_go(play);
    if (!head || !head->takers || !pack_go_is_on(play) || pack_go_is_over(play) ||
        (holder->kind == GD_KIND_UNIT && !is_leader(play, holder)))
        return 0;
    gint64 limit = head->limit ? pack_eval_for(play, head->limit, NULL).top : 1;
    if (pack_recover(play))
        return 1;
    return (int)CLAMP(limit - gd_get_int(holder, PACK_FACT_GO_TAKEN), 0, GD_MAX_NUMBER);
}

/* The older sequences read "who" only to leave a unit's card out. */
static gboolean may_take_go(PackPlay *play, const PackPhase *head, const GdThing *unit)
{
    if (!head || is_leader(play, unit))
        return TRUE;
    const GdThing *taker = taker_of(head, unit);
    if (head->takers && gd_has(taker, PACK_FACT_ACTING))
        return TRUE;
    if ((head->takers || !head->draws_first) && !pack_holds_for(play, head->who, unit, TRUE))
        return FALSE;
    return !head->takers || (!pack_has_acted(head, taker) && pack_count_room(play, head) > 0);
}

gboolean pack_is_turn_of(PackPlay *play, const GdThing *unit)
{
    if (pack_go_is_over(play))
        return FALSE;
    const PackPhase *head = pack_round_of_goes(play);
    const GdThing *active = gd_active(play->run);
    gboolean interrupted = pack_count_interrupts(play) > 0;
    if (interrupted && unit == active)
        return TRUE;
    if (pack_is_stopped(unit))
        return FALSE;
    if (!interrupted && (!head || (head->of == GD_KIND_UNIT && is_leader(play, unit))))
        return TRUE;
    if (!active)
        return pack_go_is_on(play) && may_take_go(play, head, unit);
    if (unit == active)
        return TRUE;
    if (active->kind == GD_KIND_UNIT && !is_leader(play, active))
        return pack_joined(active) == unit && is_leader(play, unit);
    return is_under(play, unit, active) && may_take_go(play, head, unit);
}

static void take_go(PackPlay *play, GdThing *unit)
{
    GdRun *run = play->run;
    const PackPhase *head = pack_round_of_goes(play);
    GdThing *holder = holder_of_go(play);
    gboolean is_own = !unit || !gd_active(run) || gd_thing_side(unit) == gd_thing_side(holder);
    if (is_own && !(unit && is_leader(play, unit) && head && head->takers))
        gd_unset(run, holder, PACK_FACT_GO_UNUSED);
    if (!unit || unit == holder || (head && head->of == GD_KIND_UNIT))
        return;
    GdThing *taker = taker_of(head, unit);
    gd_set_flag(run, unit, PACK_FACT_ACTED, TRUE);
    if (!head || !head->takers || is_leader(play, unit) || gd_has(taker, PACK_FACT_ACTING))
        return;
    gd_set_flag(run, taker, PACK_FACT_ACTED, TRUE);
    gd_set_flag(run, taker, PACK_FACT_ACTING, TRUE);
    if (is_own)
        gd_tally(run, holder, PACK_FACT_GO_TAKEN, 1);
}

GdThing *pack_provoker(const PackPlay *play)
{
    GdThing *unit =
        gd_state_find(gd_run_state(play->run), gd_get_text(game_of(play), PACK_FACT_PROVOKER));
    return unit && unit->kind == GD_KIND_UNIT ? unit : NULL;
}

static gboolean answers(const PackProcedure *reaction, const char *id)
{
    return id && g_ptr_array_find_with_equal_func(reaction->reacts_to, id, g_str_equal, NULL);
}

gboolean pack_may_react(const PackPlay *play, const PackProcedure *procedure, const GdThing *unit)
{
    if (procedure->reacts_to->len == 0)
        return TRUE;
    const GdThing *provoker = pack_provoker(play);
    return provoker && gd_unit_in_play(provoker) &&
           answers(procedure, gd_get_text(provoker, PACK_FACT_PROVOCATION)) &&
           (!unit || gd_thing_side(unit) != gd_thing_side(provoker));
}

static void provoke(PackPlay *play, GdThing *unit, const char *id)
{
    gd_unset(play->run, pack_provoker(play), PACK_FACT_PROVOCATION);
    gd_set_text(play->run, game_of(play), PACK_FACT_PROVOKER, unit ? unit->id : NULL);
    gd_set_text(play->run, unit, PACK_FACT_PROVOCATION, id);
}

void pack_note_action(PackPlay *play, const PackProcedure *procedure, GdThing *unit)
{
    if (!play->pack->turns->programmed)
        return;
    gboolean provokes = FALSE;
    GD_EACH (PackProcedure, reaction, play->pack->turns->reactions)
        provokes |= answers(reaction, procedure->declared.id);
    gboolean in_turn = procedure->phases->len > 0 && !procedure->reaction;
    if (provokes || in_turn)
        provoke(play, provokes ? unit : NULL, procedure->declared.id);
    if (in_turn)
        take_go(play, unit);
}

/* A command counts as one, and all its units have then had their go. */
void pack_take_go_together(PackPlay *play, GdThing *actor)
{
    if (!play->pack->turns->programmed)
        return;
    const PackPhase *head = pack_round_of_goes(play);
    GdThing *holder = holder_of_go(play);
    int taken = gd_get_int(holder, PACK_FACT_GO_TAKEN);
    gboolean has_begun = FALSE;
    GPtrArray *acting = gd_list(play->run);
    g_autoptr(GPtrArray) units = gd_thing_units(actor);
    GD_EACH (GdThing, unit, units) {
        has_begun |= gd_has(taker_of(head, unit), PACK_FACT_ACTING);
        if (unit == actor || pack_takes_part(play, head, unit))
            g_ptr_array_add(acting, unit);
    }
    GD_EACH (GdThing, unit, acting)
        take_go(play, unit);
    if (gd_get_int(holder, PACK_FACT_GO_TAKEN) > taken)
        gd_set_int(play->run, holder, PACK_FACT_GO_TAKEN, taken + !has_begun);
}

static void clear_facts(GdRun *run, GdThing *thing, const char *prefix)
{
    for (guint i = thing->n_facts; i > 0; i--)
        if (g_str_has_prefix(thing->facts[i - 1].key, prefix))
            gd_unset(run, thing, thing->facts[i - 1].key);
}

/* For everyone, or after an interrupt only for one force. */
static void forget_go(PackPlay *play, const GdThing *force)
{
    provoke(play, NULL, NULL);
    for (int kind = GD_KIND_GAME; kind <= GD_KIND_FIGURE; kind++) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), kind)) {
            if (force && !gd_thing_is_within(thing, force))
                continue;
            clear_facts(play->run, thing, PACK_FACT_GO_PREFIX);
            GD_EACH (GdField, field, play->pack->turns->go_fields)
                gd_unset(play->run, thing, field->key);
        }
    }
}

void pack_forget_round(PackPlay *play)
{
    if (!play->pack->turns->programmed)
        return;
    forget_go(play, NULL);
    for (int kind = GD_KIND_GAME; kind <= GD_KIND_UNIT; kind++)
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), kind))
            clear_facts(play->run, thing, PACK_FACT_ROUND_PREFIX);
    if (gd_is(game_of(play), PACK_FACT_ENDING, "phase"))
        gd_unset(play->run, game_of(play), PACK_FACT_ENDING);
}

void pack_give_go(PackPlay *play, const PackPhase *head, GdThing *actor)
{
    GdRun *run = play->run;
    gd_set_flag(run, actor, FACT_DRAWN, TRUE);
    gd_set_text(run, game_of(play), FACT_ACTIVE, actor->id);
    if (play->pack->turns->counts_goes)
        gd_tally(run, game_of(play), PACK_FACT_GOES, 1);
    if (head->order == &pack_alternately)
        gd_set_text(run, game_of(play), PACK_FACT_LAST_SIDE, gd_thing_side(actor)->id);
    if (actor->kind != GD_KIND_UNIT &&
        (head->order == &pack_alternately || (head->deck && head->takers)))
        gd_set_flag(run, actor, PACK_FACT_GO_UNUSED, TRUE);
    if (!gd_node_is(head->declared->node, "quiet", "yes"))
        gd_say(run, GD_LINE_RESULT, "To act: %s.", gd_title(run, actor));
}

void pack_run_go_events(PackPlay *play, const char *moment)
{
    gboolean was_closing = play->closing;
    play->closing |= g_str_equal(moment, "end");
    if (play->pack->turns->has_go_steps && gd_active(play->run) &&
        !gd_state_is_over(gd_run_state(play->run)))
        pack_run_events(play, moment, "go");
    play->closing = was_closing;
}

static void record_pass(PackPlay *play, const PackPhase *head, GdThing *actor)
{
    GdRun *run = play->run;
    gboolean alternates = head && head->order == &pack_alternately;
    if (gd_has(actor, PACK_FACT_GO_UNUSED)) {
        gd_tally(run, actor, PACK_FACT_PASSES, 1);
        if (alternates && head->passing == PACK_NO_PASSING && !pack_ending(play))
            gd_warn_order(run, "%s may not pass.", gd_title(run, actor));
        if (alternates && !pack_ending(play))
            gd_say(run, GD_LINE_RESULT, "Passing: %s.", gd_title(run, actor));
    } else if (alternates && head->passing != PACK_PASS_IS_FINAL) {
        GD_EACH (GdThing, side, gd_state_all(gd_run_state(run), GD_KIND_SIDE))
            gd_unset(run, side, PACK_FACT_PASSES);
    }
}

void pack_close_go(PackPlay *play)
{
    if (!play->pack->turns->programmed)
        return;
    GdThing *actor = gd_active(play->run);
    if (actor)
        record_pass(play, pack_round_of_goes(play), actor);
    gd_unset(play->run, actor, PACK_FACT_GO_UNUSED);
    pack_run_go_events(play, "end");
    forget_go(play, NULL);
}

static const char *interrupted_key(GdRun *run, int depth)
{
    return gd_format(run, PACK_FACT_INTERRUPTED_PREFIX "%d", depth);
}

void pack_start_go(PackPlay *play)
{
    const char *first = gd_get_text(game_of(play), interrupted_key(play->run, 1));
    if (pack_count_interrupts(play) == 0)
        pack_run_go_events(play, "start");
    else if (first)
        gd_set_flag(play->run, gd_state_find(gd_run_state(play->run), first), PACK_FACT_GO_WAITS,
                    TRUE);
}

GdThing *pack_interrupted(const PackPlay *play)
{
    const char *key = interrupted_key(play->run, pack_count_interrupts(play));
    return gd_state_find(gd_run_state(play->run), gd_get_text(game_of(play), key));
}

void pack_interrupt(PackPlay *play, GdThing *actor)
{
    GdRun *run = play->run;
    int depth = pack_count_interrupts(play) + 1;
    gd_set_int(run, game_of(play), PACK_FACT_INTERRUPTS, depth);
    gd_set(run, game_of(play), interrupted_key(run, depth), gd_get(game_of(play), FACT_ACTIVE));
    gd_set_text(run, game_of(play), FACT_ACTIVE, actor->id);
    gd_say(run, GD_LINE_RESULT, "To act at once: %s.", gd_title(run, actor));
}

/* The whole side of one who has interrupted, or as much of it as has no go waiting. */
static const GdThing *whose_go_ends(const PackPlay *play, const GdThing *actor)
{
    const GdThing *finished = gd_thing_side(actor);
    for (int depth = pack_count_interrupts(play); depth > 0; depth--) {
        const GdThing *waiting = gd_state_find(
            gd_run_state(play->run), gd_get_text(game_of(play), interrupted_key(play->run, depth)));
        if (gd_thing_is_within(waiting, actor))
            return NULL;
        if (gd_thing_is_within(waiting, finished))
            finished = actor;
    }
    return finished;
}

void pack_resume(PackPlay *play)
{
    GdRun *run = play->run;
    GdThing *actor = gd_active(run), *earlier = pack_interrupted(play);
    int depth = pack_count_interrupts(play);
    pack_run_go_events(play, "end");
    if (gd_has(actor, PACK_FACT_GO_LAST))
        gd_set_flag(run, actor, PACK_FACT_STOPPED, TRUE);
    const GdThing *finished = whose_go_ends(play, actor);
    if (finished)
        forget_go(play, finished);
    gd_unset(run, game_of(play), interrupted_key(run, depth));
    gd_set(run, game_of(play), PACK_FACT_INTERRUPTS,
           depth > 1 ? GD_NUMBER(depth - 1) : GD_NO_VALUE);
    gd_set_text(run, game_of(play), FACT_ACTIVE, earlier ? earlier->id : NULL);
    if (pack_ending(play))
        return;
    if (earlier)
        gd_say(run, GD_LINE_RESULT, "Back to %s.", gd_title(run, earlier));
    else if (actor)
        gd_say(run, GD_LINE_RESULT, "The go of %s is over.", gd_title(run, actor));
    if (depth == 1 && gd_has(earlier, PACK_FACT_GO_WAITS)) {
        gd_unset(run, earlier, PACK_FACT_GO_WAITS);
        pack_run_go_events(play, "start");
    }
}
