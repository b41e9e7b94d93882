/* Changing facts within a run, with a record of each change. */
#include "run-private.h"

void gd_set(GdRun *run, GdThing *thing, const char *key, GdValue value)
{
    if (!thing || !gd_is_running(run) || gd_value_equal(gd_get(thing, key), value))
        return;
    if (value.number > GD_MAX_FACT || value.number < -GD_MAX_FACT) {
        gd_refuse(run, "The number %d is too large for “%s”.", value.number, key);
        return;
    }
    gboolean renamed = g_str_equal(key, FACT_NAME) && gd_has(thing, key);
    if (g_str_equal(key, FACT_NUMBER) && run->next_number > 0)
        run->next_number = MAX(run->next_number, value.number + 1);
    if (g_str_equal(key, FACT_CARD))
        run->cards_dealt = 0;
    if (g_str_equal(key, FACT_HIDDEN))
        run->frame.inputs_weighed = FALSE;

    gd_effects_add(run->changes, thing->id, key, gd_get_raw(thing, key), value);
    gd_state_put(thing->state, thing->id, key, value);
    if (renamed && thing->kind != GD_KIND_GAME && thing->kind != GD_KIND_SIDE)
        gd_unset(run, thing, FACT_SHIPPED); /* the GM's own words are never translated */
}

void gd_set_int(GdRun *run, GdThing *thing, const char *key, int number)
{
    gd_set(run, thing, key, GD_NUMBER(number));
}

void gd_set_text(GdRun *run, GdThing *thing, const char *key, const char *text)
{
    gd_set(run, thing, key, text ? GD_TEXT(text) : GD_NO_VALUE);
}

void gd_set_flag(GdRun *run, GdThing *thing, const char *key, gboolean on)
{
    gd_set(run, thing, key, on ? GD_NUMBER(1) : GD_NO_VALUE);
}

void gd_unset(GdRun *run, GdThing *thing, const char *key)
{
    gd_set(run, thing, key, GD_NO_VALUE);
}

void gd_tally(GdRun *run, GdThing *thing, const char *key, int change)
{
    gint64 sum = (gint64)gd_get_int(thing, key) + change;
    gd_set(run, thing, key,
           sum != 0 ? GD_NUMBER((int)CLAMP(sum, -G_MAXINT, G_MAXINT)) : GD_NO_VALUE);
}

static int height(const GdThing *thing)
{
    int tallest = 0;
    GD_EACH (GdThing, child, gd_thing_children(thing)) {
        int below = height(child);
        tallest = MAX(tallest, below);
    }
    return tallest + (thing->kind == GD_KIND_COMMAND);
}

static void check_nesting(GdRun *run, const GdThing *parent, int commands)
{
    for (const GdThing *above = parent; above; above = above->parent)
        commands += above->kind == GD_KIND_COMMAND;
    if (commands > GD_MAX_NESTING)
        gd_refuse(run, "Commands can be nested %d deep at most.", GD_MAX_NESTING);
}

void gd_move(GdRun *run, GdThing *thing, GdThing *parent)
{
    if (!thing)
        return;
    if (gd_thing_is_within(parent, thing))
        gd_refuse(run, "%s cannot be put under itself.", gd_title(run, thing));
    check_nesting(run, parent, height(thing));
    gd_set_int(run, thing, FACT_POSITION, gd_state_next_position(thing->state));
    gd_set_text(run, thing, FACT_PARENT, parent ? parent->id : NULL);
}

static void introduce(GdRun *run, const char *id, const char *key, GdValue value)
{
    gd_effects_add(run->changes, id, key, GD_NO_VALUE, value);
    gd_state_put(run->context.state, id, key, value);
}

GdThing *gd_create(GdRun *run, GdKind kind, const char *id, GdThing *parent)
{
    GdState *state = run->context.state;
    if (kind == GD_KIND_UNIT && gd_state_count(state, kind) >= GD_MAX_UNITS)
        gd_refuse(run, "A game holds %d units at most.", GD_MAX_UNITS);
    if (gd_state_count(state, kind) >= GD_MAX_NUMBER)
        gd_refuse(run, "A game keeps track of %d single figures at most.", GD_MAX_NUMBER);
    check_nesting(run, parent, kind == GD_KIND_COMMAND);
    if (!gd_is_running(run))
        return NULL;

    gboolean usable = id && *id && !gd_state_find(state, id);
    g_autofree char *fresh =
        usable ? g_strdup(id) : gd_state_fresh_id(state, id ? id : gd_kind_name(kind));
    /* "kind" comes last, so that the thing joins each list at its end and none needs sorting. */
    introduce(run, fresh, "position", GD_NUMBER(gd_state_next_position(state)));
    if (parent)
        introduce(run, fresh, "parent", GD_TEXT(parent->id));
    introduce(run, fresh, "kind", GD_TEXT(gd_kind_name(kind)));
    return gd_state_find(state, fresh);
}

void gd_remove(GdRun *run, GdThing *thing)
{
    if (!thing)
        return;
    while (gd_is_running(run) && gd_thing_children(thing)->len > 0) {
        const GPtrArray *children = gd_thing_children(thing);
        gd_remove(run, children->pdata[children->len - 1]);
    }
    gd_unset(run, thing, FACT_KIND);
    for (guint i = thing->n_facts; i > 0; i = MIN(i - 1, thing->n_facts))
        gd_unset(run, thing, thing->facts[i - 1].key);
}
