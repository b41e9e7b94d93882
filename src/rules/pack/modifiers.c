/* Named modifiers: ticked by the GM, or applied when a condition holds. */
#include "steps.h"

void pack_add_tick(PackProcedure *procedure, const PackModifier *modifier)
{
    GD_EACH (PackModifier, tick, procedure->ticks)
        if (g_str_equal(tick->tick, modifier->tick))
            return;
    if (procedure->ticks->len <= PACK_MAX_NAMES)
        g_ptr_array_add(procedure->ticks, (gpointer)modifier);
}

static void check_modifier(PackScope *scope, PackStep *step, const GdNode *node)
{
    static const char *const targets[] = {"roll", "dice", NULL};
    Pack *pack = scope->pack;
    PackModifier *modifier = PACK_NEW(pack, PackModifier, 1);
    modifier->label = gd_node_label(node);
    modifier->when = pack_optional(scope, node, "when", PACK_SWITCH);
    modifier->add = pack_required(scope, node, "add", PACK_WHOLE);
    modifier->to_dice = pack_pick(pack, node, "to", targets);
    if (modifier->to_dice && pack_step_is(step, "let"))
        pack_mistake(pack, node, _("<let> rolls no dice for this modifier to add to."));
    if (!modifier->when) {
        modifier->tick = gd_node_get(node, "id");
        if (modifier->tick)
            pack_add_tick(scope->procedure, modifier);
        else
            pack_mistake(pack, node,
                         _("A modifier needs “when”, or an id so that the GM can tick it."));
    }
    g_ptr_array_add(step->modifiers, modifier);
    PackListed *listed = PACK_NEW(pack, PackListed, 1);
    *listed = (PackListed){modifier,
                           gd_node_get(step->node, "label") ? step->label
                                                            : gd_node_label(scope->procedure->node),
                           node};
    g_ptr_array_add(pack->modifiers, listed);
}

void pack_check_modifiers(PackScope *scope, PackStep *step)
{
    step->modifiers = pack_array(scope->pack);
    g_autoptr(GPtrArray) own = pack_children(step->node, "modifier");
    GD_EACH (GdNode, node, own)
        check_modifier(scope, step, node);
    const char *id = gd_node_get(step->node, "id");
    if (id)
        g_ptr_array_add(scope->procedure->modifiable, (gpointer)id);
    GD_EACH (GdNode, node, scope->pack->loose_modifiers)
        if (id && gd_node_is(node, "step", id) &&
            gd_node_is(node, "procedure", scope->procedure->declared.id))
            check_modifier(scope, step, node);
}

PackSum pack_add_modifiers(PackFrame *frame, const PackStep *step, gboolean to_dice)
{
    PackPlay *play = frame->play;
    PackSum total = {0};
    GD_EACH (PackModifier, modifier, step->modifiers) {
        if (modifier->to_dice != to_dice)
            continue;
        gboolean ticked = modifier->tick && play->ticks && gd_in_int(play->run, modifier->tick);
        if (!ticked && !(modifier->when && pack_holds(frame, modifier->when)))
            continue;
        int add = pack_int(frame, modifier->add, 0);
        if (add == 0)
            continue;
        total.sum = CLAMP(total.sum + add, -GD_MAX_NUMBER, GD_MAX_NUMBER);
        const char *item =
            gd_phrase(play->run, "%+d %s", add, gd_label_phrase(play->run, modifier->label));
        total.list = gd_join(play->run, total.list, item);
    }
    return total;
}

const char *pack_working(GdRun *run, const char *start, PackSum sum, const char *total)
{
    return sum.list ? gd_phrase(run, "%s, %s = %s", start, sum.list, total) : start;
}
