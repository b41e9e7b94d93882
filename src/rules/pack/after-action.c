#include "after-action.h"

#include "groups.h"
#include "steps.h"

void pack_name_changed_units(PackScope *scope)
{
    const GdNode *node = scope->procedure->node;
    if (gd_node_get(node, "after"))
        pack_scope_add(scope, node, "changed", PACK_GROUP_TYPE(PACK_UNIT));
}

static void note(GdThing *thing, GHashTable *seen, GPtrArray *changed)
{
    if (thing && thing->kind == GD_KIND_FIGURE)
        thing = thing->parent;
    if (thing && thing->kind == GD_KIND_UNIT && gd_unit_in_battle(thing) &&
        g_hash_table_add(seen, thing))
        g_ptr_array_add(changed, thing);
}

const GPtrArray *pack_changed_units(GdRun *run, const GPtrArray *units, guint since)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *changed = gd_list(run);
    GD_EACH (GdThing, unit, units)
        note(unit, seen, changed);
    const GArray *changes = gd_run_changes(run);
    for (guint i = since; i < changes->len; i++)
        note(gd_state_find(gd_run_state(run), g_array_index(changes, GdEffect, i).thing), seen,
             changed);
    return changed;
}

/* Each runs once, so none can set itself off. A failure can be overruled: the GM must always be
 * able to correct his game. */
void pack_after_action(GdRun *run, const GPtrArray *units)
{
    PackPlay play = pack_play(run, FALSE);
    play.overruled = gd_list(run);
    guint since = gd_run_changes(run)->len;
    GD_EACH (PackProcedure, event, play.pack->events) {
        if (!gd_node_get(event->node, "after"))
            continue;
        const GPtrArray *changed = pack_changed_units(run, units, since);
        if (changed->len == 0)
            return;
        PackSlot slots[PACK_MAX_NAMES] = {{.value = pack_group_value(changed), .set = TRUE}};
        PackFrame frame = {.play = &play, .slots = slots};
        pack_run_steps(&frame, event->steps);
        pack_recover(&play);
    }
}
