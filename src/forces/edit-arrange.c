/* Moving, reordering and deleting. */
#include "edits.h"
#include "regroup.h"

static gboolean may_move(GdRun *run, const GdThing *thing, const GdThing *parent)
{
    gd_blame(run, "to");
    if (thing->kind == GD_KIND_FIGURE && parent->kind != GD_KIND_UNIT)
        return gd_refuse(run, "A figure can go only to a unit.");
    if (thing->kind != GD_KIND_FIGURE && parent->kind == GD_KIND_UNIT)
        return gd_refuse(run, "A unit or a command can go only to a side or a command.");
    return gd_is_running(run);
}

/* What stands beside a thing in the roster, itself included. */
static GPtrArray *row_of(GdRun *run, const GdThing *thing)
{
    GPtrArray *row = gd_list(run);
    const GPtrArray *all = thing->kind == GD_KIND_SIDE ? gd_state_all(thing->state, GD_KIND_SIDE)
                                                       : gd_thing_children(thing->parent);
    GD_EACH (GdThing, other, all)
        if (other->kind != GD_KIND_PLAYER && other->kind != GD_KIND_RECORD)
            g_ptr_array_add(row, other);
    return row;
}

static int compare_ints(gconstpointer a, gconstpointer b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Deals the row's own positions out again, so that only what moves is changed. */
static void store_order(GdRun *run, const GPtrArray *row)
{
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
    GD_EACH (GdThing, thing, row) {
        int position = gd_get_int(thing, FACT_POSITION);
        g_array_append_val(positions, position);
    }
    g_array_sort(positions, compare_ints);
    for (guint i = 0; i < row->len; i++)
        gd_set_int(run, row->pdata[i], FACT_POSITION, g_array_index(positions, int, i));
}

/* The moved things stand last in the row. */
static void put_before(GdRun *run, const GPtrArray *moved, const GdThing *before)
{
    GPtrArray *row = row_of(run, before), *order = gd_list(run);
    for (guint i = 0; i + moved->len < row->len; i++) {
        if (row->pdata[i] == before)
            g_ptr_array_extend(order, (GPtrArray *)moved, NULL, NULL);
        g_ptr_array_add(order, row->pdata[i]);
    }
    store_order(run, order);
}

void gd_edit_move_to(GdRun *run)
{
    const GPtrArray *things = gd_edit_chosen(run);
    GdThing *parent = gd_in_thing(run, "to"), *before = gd_in_thing(run, "before");
    gd_blame(run, "before");
    if (before && (before->parent != parent || g_ptr_array_find((GPtrArray *)things, before, NULL)))
        gd_refuse(run, "%s is not among the others in %s.", gd_title(run, before),
                  gd_title(run, parent));
    GD_EACH (GdThing, thing, things) {
        if (!may_move(run, thing, parent))
            return;
        gd_transfer(run, thing, parent);
    }
    if (before && gd_is_running(run))
        put_before(run, things, before);
    gd_say(run, GD_LINE_HEAD, "Moved to %s: %s.", gd_title(run, parent),
           gd_edit_titles(run, things));
    gd_edit_note_limits(run, gd_edit_types(run, gd_edit_units(run, things)));
}

/* Each chosen thing changes places with the other one ahead of it. */
static gboolean shift_row(GdRun *run, GPtrArray *row, GHashTable *chosen, gboolean up)
{
    gboolean shifted = FALSE;
    for (guint step = 1; step < row->len; step++) {
        guint at = up ? step : row->len - 1 - step, ahead = up ? at - 1 : at + 1;
        gpointer thing = row->pdata[at];
        if (!g_hash_table_contains(chosen, thing) ||
            g_hash_table_contains(chosen, row->pdata[ahead]))
            continue;
        row->pdata[at] = row->pdata[ahead];
        row->pdata[ahead] = thing;
        shifted = TRUE;
    }
    store_order(run, row);
    return shifted;
}

void gd_edit_reorder(GdRun *run)
{
    const GPtrArray *things = gd_edit_chosen(run);
    gboolean up = g_str_equal(gd_in_text(run, "way"), "up"), shifted = FALSE;
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) parents = g_hash_table_new(NULL, NULL);
    GD_EACH (GdThing, thing, things)
        g_hash_table_add(chosen, thing);
    GD_EACH (GdThing, thing, things)
        if (g_hash_table_add(parents, thing->parent))
            shifted |= shift_row(run, row_of(run, thing), chosen, up);
    if (!shifted)
        gd_refuse(run, "No further in that direction: %s.", gd_edit_titles(run, things));
    gd_say(run, GD_LINE_HEAD, "Reordered: %s.", gd_edit_titles(run, things));
}

static void forget_if_gone(GdRun *run, const char *key)
{
    const char *id = gd_get_text(gd_run_game(run), key);
    if (id && !gd_state_find(gd_run_state(run), id))
        gd_unset(run, gd_run_game(run), key);
}

/* A side that is added later may be given the same id, and must inherit nothing with it. */
static void forget_side(GdRun *run, const GdThing *side)
{
    static const char *const holders[] = {FACT_OBJECTIVE_HOLDER, FACT_OBJECTIVE_FIRST_HOLDER};
    const char *earned = gd_format(run, FACT_OBJECTIVE_EARNED_PREFIX "%s", side->id);
    GPtrArray *own = gd_list(run);
    GD_EACH (GdThing, record, gd_state_all(side->state, GD_KIND_RECORD)) {
        if (gd_is(record, FACT_OBJECTIVE_OWNER, side->id))
            g_ptr_array_add(own, record);
        for (guint i = 0; i < G_N_ELEMENTS(holders); i++)
            if (gd_is(record, holders[i], side->id))
                gd_unset(run, record, holders[i]);
        gd_unset(run, record, earned);
    }
    GD_EACH (GdThing, objective, own)
        gd_remove(run, objective);
}

void gd_edit_delete(GdRun *run)
{
    const GPtrArray *things = gd_edit_chosen(run);
    GHashTable *types = gd_edit_types(run, gd_edit_units(run, things));
    gd_say(run, GD_LINE_HEAD, "Deleted: %s.", gd_edit_titles(run, things));
    GD_EACH (GdThing, thing, things) {
        if (thing->kind == GD_KIND_SIDE)
            forget_side(run, thing);
        gd_remove(run, thing);
    }
    forget_if_gone(run, FACT_ACTIVE);
    forget_if_gone(run, FACT_WINNER);
    gd_edit_note_limits(run, types);
}
