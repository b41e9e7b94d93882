#include "roster.h"

#include "text.h"

const GdLossKind gd_loss_kinds[GD_N_LOSSES] = {
    {"dead", N_("Dead"), FACT_AWAY_PREFIX "dead", FACT_LOSS_PREFIX "dead",
     FACT_TURN_LOSS_PREFIX "dead"},
    {"wounded", N_("Wounded"), FACT_AWAY_PREFIX "wounded", FACT_LOSS_PREFIX "wounded",
     FACT_TURN_LOSS_PREFIX "wounded"},
    {"fled", N_("Fled"), FACT_AWAY_PREFIX "fled", FACT_LOSS_PREFIX "fled",
     FACT_TURN_LOSS_PREFIX "fled"},
    {"captured", N_("Captured"), FACT_AWAY_PREFIX "captured", FACT_LOSS_PREFIX "captured",
     FACT_TURN_LOSS_PREFIX "captured"},
};

int gd_loss_find(const char *id)
{
    for (int loss = 0; loss < GD_N_LOSSES; loss++) {
        if (g_strcmp0(id, gd_loss_kinds[loss].id) == 0)
            return loss;
    }
    return -1;
}

GdThing *gd_thing_side(const GdThing *thing)
{
    while (thing && thing->kind != GD_KIND_SIDE)
        thing = thing->parent;
    return (GdThing *)thing;
}

GdThing *gd_thing_player(const GdThing *thing)
{
    for (; thing; thing = thing->parent) {
        GdThing *player = gd_state_find(thing->state, gd_get_text(thing, FACT_PLAYER));
        if (player && player->kind == GD_KIND_PLAYER)
            return player;
    }
    return NULL;
}

const char *gd_thing_audience(const GdThing *thing)
{
    if (gd_get_text(thing, FACT_AUDIENCE))
        return gd_get_text(thing, FACT_AUDIENCE);
    const GdThing *unit = thing && thing->kind == GD_KIND_FIGURE ? thing->parent : thing;
    const GdThing *side = gd_has(unit, FACT_HIDDEN) ? gd_thing_side(unit) : NULL;
    return side ? side->id : NULL;
}

gboolean gd_thing_is_within(const GdThing *thing, const GdThing *ancestor)
{
    while (thing && thing != ancestor)
        thing = thing->parent;
    return thing != NULL;
}

static void collect_units(const GdThing *thing, const GdThing *player, GPtrArray *units)
{
    if (thing->kind == GD_KIND_UNIT) {
        if (!player || gd_thing_player(thing) == player)
            g_ptr_array_add(units, (gpointer)thing);
        return;
    }
    gboolean is_game = thing->kind == GD_KIND_GAME;
    GD_EACH (GdThing, child,
             is_game ? gd_state_all(thing->state, GD_KIND_SIDE) : gd_thing_children(thing))
        collect_units(child, player, units);
}

GPtrArray *gd_thing_units(const GdThing *thing)
{
    GPtrArray *units = g_ptr_array_new();
    if (thing && thing->kind == GD_KIND_PLAYER)
        collect_units(gd_state_game(thing->state), thing, units);
    else if (thing)
        collect_units(thing, NULL, units);
    return units;
}

char *gd_things_ids(const GPtrArray *things)
{
    GString *ids = g_string_new(NULL);
    GD_EACH (GdThing, thing, things)
        g_string_append_printf(ids, "%s%s", ids->len ? "," : "", thing->id);
    return g_string_free(ids, FALSE);
}

char *gd_thing_text(const GdThing *thing, const char *key)
{
    const char *words = gd_get_text(thing, key);
    return gd_has(thing, FACT_SHIPPED) ? gd_msg_label(words) : g_strdup(words ? words : "");
}

static char *name_text(const GdThing *thing)
{
    if (gd_get_text(thing, FACT_NAME))
        return gd_thing_text(thing, FACT_NAME);
    if (!thing || thing->kind != GD_KIND_FIGURE || !thing->parent)
        return g_strdup(thing ? thing->id : "");
    g_autofree char *unit = name_text(thing->parent);
    return gd_msg("A man of %s", unit);
}

char *gd_thing_title(const GdThing *thing)
{
    g_autofree char *title = name_text(thing);
    if (thing && thing->kind == GD_KIND_UNIT && !gd_has(thing, FACT_IS_BLIND)) {
        g_autofree char *name = title;
        title = g_strdup_printf("%s (%d)", name, gd_get_int(thing, FACT_NUMBER));
    }
    const char *audience = gd_thing_audience(thing);
    return audience ? gd_msg_secret(audience, title) : g_steal_pointer(&title);
}

char *gd_thing_name(const GdThing *thing)
{
    const char *name = gd_get_text(thing, FACT_NAME);
    if (name && !gd_has(thing, FACT_SHIPPED))
        return g_strdup(name);
    g_autofree char *text = name_text(thing);
    return gd_text_render(text);
}

gboolean gd_figure_is_able(const GdThing *figure)
{
    return figure->kind == GD_KIND_FIGURE && !gd_has(figure, FACT_STATUS);
}

int gd_unit_figures(const GdThing *unit)
{
    int figures = gd_get_int(unit, FACT_MEN);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        figures += gd_figure_is_able(figure);
    return figures;
}

int gd_unit_away(const GdThing *unit, GdLoss loss)
{
    int away = gd_get_int(unit, gd_loss_kinds[loss].away_key);
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        away += gd_is(figure, FACT_STATUS, gd_loss_kinds[loss].id);
    return away;
}

int gd_unit_strength(const GdThing *unit)
{
    int strength = gd_unit_figures(unit);
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        strength += gd_unit_away(unit, loss);
    return strength;
}

gboolean gd_unit_in_battle(const GdThing *unit)
{
    const char *place = gd_get_text(unit, FACT_PLACE);
    return !place || g_str_equal(place, "held");
}

gboolean gd_unit_in_play(const GdThing *unit)
{
    return unit->kind == GD_KIND_UNIT && !gd_has(unit, FACT_PLACE) && !gd_has(unit, FACT_OUT) &&
           gd_unit_figures(unit) > 0;
}
