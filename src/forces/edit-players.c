/* Players, and who commands what. */
#include "edits.h"
#include "forces.h"
#include "names.h"
#include "split.h"
#include "totals.h"

GdThing *gd_edit_player_named(GdRun *run, const char *name)
{
    g_autofree char *wanted = g_utf8_casefold(name, -1);
    GD_EACH (GdThing, player, gd_state_all(gd_run_state(run), GD_KIND_PLAYER)) {
        g_autofree char *own = gd_thing_name(player);
        g_autofree char *folded = g_utf8_casefold(own, -1);
        if (g_str_equal(folded, wanted))
            return player;
    }
    return NULL;
}

/* A viewer is chosen by name, so two players with one name could read each other's secrets. */
static gboolean name_is_free(GdRun *run, const char *name, const GdThing *owner)
{
    if (!name)
        return gd_refuse(run, "A name is needed.");
    const GdThing *other = gd_edit_player_named(run, name);
    if (other && other != owner)
        return gd_refuse(run, "There is a player called %s already. Add an initial.", name);
    return TRUE;
}

static GdThing *seat(GdRun *run, GdThing *side, const char *name)
{
    if (!gd_edit_may_add(run, GD_KIND_PLAYER) || !name_is_free(run, name, NULL))
        return NULL;
    return gd_muster_named(gd_muster_new(run, GD_MUSTER_ARMY, NULL), GD_KIND_PLAYER, name, side);
}

void gd_edit_add_player(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    gd_blame(run, "name");
    GdThing *player = seat(run, side, gd_edit_words(run, "name"));
    if (player)
        gd_say(run, GD_LINE_HEAD, "%s plays for %s.", gd_title(run, player), gd_title(run, side));
}

void gd_edit_rename_player(GdRun *run)
{
    GdThing *player = gd_in_thing(run, "player");
    const char *name = gd_edit_words(run, "name");
    gd_blame(run, "name");
    if (!name_is_free(run, name, player))
        return;
    gd_say(run, GD_LINE_HEAD, "%s is now called %s.", gd_title(run, player), name);
    gd_set_text(run, player, FACT_NAME, name);
    gd_unset(run, player, FACT_SHIPPED);
}

static void replace_player(GdRun *run, GdThing *thing, const GdThing *player, const GdThing *heir)
{
    if (gd_is(thing, FACT_PLAYER, player->id))
        gd_set_text(run, thing, FACT_PLAYER, heir ? heir->id : NULL);
    GD_EACH (GdThing, child, gd_thing_children(thing))
        replace_player(run, child, player, heir);
}

static gboolean plays_for(GdRun *run, const GdThing *player, const GdThing *side)
{
    return !player || player->parent == side ||
           gd_refuse(run, "%s does not play for %s.", gd_title(run, player), gd_title(run, side));
}

static void say_command(GdRun *run, const GdThing *player)
{
    g_autofree char *totals = gd_totals_describe_for(gd_totals_of(player), player);
    gd_say(run, GD_LINE_RESULT, "%s commands %s.", gd_title(run, player), totals);
}

void gd_edit_remove_player(GdRun *run)
{
    GdThing *player = gd_in_thing(run, "player"), *heir = gd_in_thing(run, "to");
    gd_blame(run, "to");
    if (heir == player)
        gd_refuse(run, "Choose another player to hand over to.");
    if (!player->parent || !plays_for(run, heir, player->parent))
        return;
    gd_say(run, GD_LINE_HEAD, "%s leaves the game.", gd_title(run, player));
    replace_player(run, player->parent, player, heir);
    gd_remove(run, player);
    if (heir)
        say_command(run, heir);
}

static gboolean is_part(const GdThing *thing)
{
    return thing->kind == GD_KIND_COMMAND || thing->kind == GD_KIND_UNIT;
}

/* Gives a thing with all under it. */
static void give(GdRun *run, GdThing *thing, const GdThing *player)
{
    gboolean is_side = thing->kind == GD_KIND_SIDE;
    gd_set_text(run, thing, FACT_PLAYER, player && !is_side ? player->id : NULL);
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (is_part(child))
            give(run, child, is_side ? player : NULL);
}

/* Passes the player of each command above a thing down to its parts, so that one can have none. */
static void loosen(GdRun *run, GdThing *command)
{
    if (!command || command->kind != GD_KIND_COMMAND)
        return;
    loosen(run, command->parent);
    const char *player = gd_get_text(command, FACT_PLAYER);
    if (!player)
        return;
    GD_EACH (GdThing, child, gd_thing_children(command))
        if (is_part(child) && !gd_has(child, FACT_PLAYER))
            gd_set_text(run, child, FACT_PLAYER, player);
    gd_unset(run, command, FACT_PLAYER);
}

void gd_edit_assign(GdRun *run)
{
    const GPtrArray *things = gd_edit_chosen(run);
    GdThing *player = gd_in_thing(run, "player");
    gd_blame(run, "player");
    GD_EACH (GdThing, thing, things) {
        if (!plays_for(run, player, gd_thing_side(thing)))
            return;
        if (!player)
            loosen(run, thing->parent);
        give(run, thing, player);
    }
    if (!player) {
        gd_say(run, GD_LINE_HEAD, "Nobody commands %s.", gd_edit_titles(run, things));
        return;
    }
    gd_say(run, GD_LINE_HEAD, "%s takes over %s.", gd_title(run, player),
           gd_edit_titles(run, things));
    say_command(run, player);
}

static GPtrArray *seat_named(GdRun *run, GdThing *side, const char *names)
{
    g_auto(GStrv) list = g_strsplit_set(names, ",\n", -1);
    GPtrArray *players = gd_list(run);
    for (char **name = list; *name && gd_is_running(run); name++) {
        if (!*g_strstrip(*name))
            continue;
        GdThing *player = gd_edit_player_named(run, *name);
        if (!player || player->parent != side || g_ptr_array_find(players, player, NULL))
            player = seat(run, side, *name);
        g_ptr_array_add(players, player);
    }
    return players;
}

/* Those named, or else those who play already; then as many more or fewer as were asked for. */
static GPtrArray *seat_players(GdRun *run, GdThing *side)
{
    const char *names = gd_edit_words(run, "names");
    gd_blame(run, "names");
    GPtrArray *players =
        names ? seat_named(run, side, names) : gd_edit_children(run, side, GD_KIND_PLAYER);
    guint wanted = gd_in_given(run, "players") ? (guint)gd_in_int(run, "players") : players->len;
    gd_blame(run, "players");
    if (wanted == 0)
        gd_refuse(run, "Say how many players there are, or name them.");
    if (names && wanted < players->len)
        gd_refuse(run, "There are more names than players.");
    GdRegister *taken = gd_register_of(run);
    g_autofree char *first = g_strdup_printf(_("Player %d"), 1);
    while (players->len < wanted && gd_is_running(run))
        g_ptr_array_add(players, seat(run, side, gd_register_claim_name(taken, first)));
    g_ptr_array_set_size(players, (int)MIN(wanted, players->len));
    return players;
}

/* A command whose units all have one player becomes his. Returns that player, or NULL. */
static GdThing *gather(GdRun *run, GdThing *thing, GHashTable *owners)
{
    GdThing *sole = g_hash_table_lookup(owners, thing);
    gboolean mixed = FALSE;
    GD_EACH (GdThing, child, gd_thing_children(thing)) {
        if (!is_part(child))
            continue;
        GdThing *player = gather(run, child, owners);
        mixed |= player ? sole && player != sole : gd_totals_of(child).units > 0;
        sole = player ? player : sole;
    }
    gboolean whole = sole && !mixed && thing->kind != GD_KIND_SIDE;
    if (whole)
        give(run, thing, sole);
    return whole ? sole : NULL;
}

/* Points measure worth better than figures do, but only if no troops lack them. */
static gboolean shares_by_points(GdRun *run, const GdThing *side, const GPtrArray *units)
{
    gboolean any = gd_totals_of(side).points > 0;
    gd_blame(run, "by");
    if (g_strcmp0(gd_in_text(run, "by"), "points") == 0 && !any)
        gd_refuse(run, "No unit of %s has points.", gd_title(run, side));
    if (gd_in_given(run, "by"))
        return g_str_equal(gd_in_text(run, "by"), "points");
    GD_EACH (GdThing, unit, units)
        if (!gd_has(unit, FACT_POINTS) && gd_unit_in_battle(unit) &&
            !gd_unit_is_leader(gd_run_rules(run), unit))
            return FALSE;
    return any;
}

void gd_edit_share(GdRun *run)
{
    GdThing *side = gd_in_thing(run, "side");
    GPtrArray *players = seat_players(run, side);
    if (!gd_is_running(run))
        return;
    give(run, side, NULL);
    GD_EACH (GdThing, player, gd_edit_children(run, side, GD_KIND_PLAYER))
        if (!g_ptr_array_find(players, player, NULL))
            gd_remove(run, player);

    g_autoptr(GPtrArray) units = gd_thing_units(side);
    g_autofree guint *indices =
        gd_split_evenly(gd_run_rules(run), units, players->len, shares_by_points(run, side, units));
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < units->len; i++)
        g_hash_table_insert(owners, units->pdata[i], players->pdata[indices[i]]);
    gather(run, side, owners);
    gd_say(run, GD_LINE_HEAD, "%s: shared among %s.", gd_title(run, side),
           gd_plural(run, "%d player", "%d players", (int)players->len));
    GD_EACH (GdThing, player, players)
        say_command(run, player);
}
