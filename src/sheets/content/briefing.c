/* What a side or a player is told before the battle. */
#include "clock.h"
#include "content.h"
#include "handouts.h"
#include "objectives.h"
#include "recited.h"
#include "score.h"
#include "strength.h"

/* Takes a heading back if nothing has come under it. */
static void close_part(GdSection *section, const GdBlock *heading)
{
    if (section->blocks->pdata[section->blocks->len - 1] == heading)
        g_ptr_array_set_size(section->blocks, (int)section->blocks->len - 1);
}

static void add_words(GdSection *section, const GdThing *thing, const char *key)
{
    g_autofree char *words = gd_fact_words(thing, key);
    gd_section_marked_prose(section, words);
}

void gd_add_pictures(GdSection *section, const GdThing *thing, const char *prefix)
{
    g_autoptr(GPtrArray) pictures = gd_pictures_of(thing, prefix);
    GD_EACH (GdPicture, picture, pictures) {
        g_autoptr(GBytes) file = gd_picture_bytes(picture);
        gd_section_picture(section, file, picture->caption);
    }
}

static void add_secret_fields(GdSection *section, const GdView *view, const GdThing *thing)
{
    GD_EACH (GdField, field, view->rules->fields) {
        if (field->of != thing->kind || !gd_field_audience(view->rules, field, thing))
            continue;
        g_autofree char *value = gd_field_words(field, thing);
        if (value)
            gd_section_printf(section, GD_STYLE_STRONG, _("%s: %s"), gd_label(field->label), value);
    }
}

static void add_secrets_of(GdSection *section, const GdView *view, const GdThing *thing)
{
    g_autofree char *name = gd_thing_name(thing);
    gboolean is_player = thing->kind == GD_KIND_PLAYER;
    GdBlock *heading = NULL;
    if (view->is_gm || is_player) {
        heading = gd_section_text(section, GD_STYLE_SUBHEADING,
                                  thing == view->viewer ? _("For you alone") : name);
        heading->colour = gd_side_rgb(thing);
    }
    add_words(section, thing, is_player ? FACT_PLAYER_BRIEFING : FACT_BRIEFING);
    add_secret_fields(section, view, thing);
    gd_add_pictures(section, thing, FACT_PICTURE_PREFIX);
    close_part(section, heading);
}

/* The view holds no secret but the viewer's own. */
static void add_secrets(GdSection *section, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("For the GM alone"));
    add_words(section, game, FACT_GM_TEXT);
    gd_add_pictures(section, game, FACT_GM_PICTURE_PREFIX);
    close_part(section, heading);

    heading = gd_section_text(section, GD_STYLE_HEADING, _("Keep this secret"));
    add_secret_fields(section, view, game);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        add_secrets_of(section, view, side);
        GD_EACH (GdThing, child, gd_thing_children(side))
            if (child->kind == GD_KIND_PLAYER)
                add_secrets_of(section, view, child);
    }
    close_part(section, heading);
}

static void add_item(GdSection *section, const char *name, const char *words)
{
    GdBlock *item = gd_section_printf(section, GD_STYLE_BODY, _("%s: %s"), name, words);
    item->depth = 2;
    item->marker = g_strdup("•");
}

static void add_victory(GdSection *section, const GdView *view)
{
    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("Victory"));
    add_words(section, gd_state_game(view->state), FACT_VICTORY);
    gd_add_victory_rules(section, view, FALSE);
    g_autoptr(GPtrArray) objectives = gd_objectives(view->state);
    GD_EACH (GdThing, objective, objectives) {
        g_autofree char *name = gd_thing_name(objective);
        g_autofree char *terms = gd_render_and_free(gd_objective_terms(objective));
        add_item(section, name, terms);
    }
    g_autofree char *scoring = gd_render_and_free(gd_scoring_describe(view->state));
    if (*scoring)
        add_item(section, _("Enemy losses"), scoring);
    if (gd_last_turn(view->state))
        gd_section_printf(section, GD_STYLE_BODY, _("The battle ends with turn %d."),
                          gd_last_turn(view->state));
    close_part(section, heading);
}

static void add_arrivals(GdSection *section, const GdView *view)
{
    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("Arrivals"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        if (!view->is_gm && (!view->viewer || gd_thing_side(view->viewer) != side))
            continue;
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        GD_EACH (GdThing, unit, units) {
            g_autofree char *arrival = gd_arrival_words(unit);
            g_autofree char *title = arrival ? gd_render_and_free(gd_thing_title(unit)) : NULL;
            if (arrival)
                add_item(section, title, arrival);
        }
    }
    close_part(section, heading);
}

static void add_enemy(GdSection *section, const GdView *view)
{
    const GdThing *own = view->viewer ? gd_thing_side(view->viewer) : NULL;
    if (gd_side_knows(own) == GD_KNOWS_NOTHING)
        return;
    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("Known of the enemy"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autoptr(GPtrArray) units = gd_units_known(view, side);
        if (side != own && units->len)
            gd_add_muster(section, name, units);
    }
    close_part(section, heading);
}

static char *list_players(const GdThing *side)
{
    GString *names = g_string_new(NULL);
    GD_EACH (GdThing, child, gd_thing_children(side)) {
        if (child->kind != GD_KIND_PLAYER)
            continue;
        g_autofree char *name = gd_thing_name(child);
        const char *role = gd_get_text(child, FACT_PLAYER_ROLE);
        if (role)
            gd_list_add(names, "%s (%s)", name, role);
        else
            gd_list_add(names, "%s", name);
    }
    return gd_list_finish(names);
}

static void add_seats(GdSection *section, const GdView *view)
{
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autofree char *players = list_players(side);
        if (players && (!view->viewer || gd_thing_side(view->viewer) == side))
            gd_section_printf(section, GD_STYLE_QUIET, _("%s: %s"), name, players);
    }
}

void gd_add_briefing(GdSection *section, const GdView *view)
{
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *date = gd_fact_words(game, FACT_DATE);
    g_autoptr(GString) about = g_string_new(NULL);
    if (view->viewer) {
        g_autofree char *side = gd_thing_name(gd_thing_side(view->viewer));
        gd_list_add(about, _("Your side: %s"), side);
    }
    gd_list_add(about, "%s", date ? date : "");
    gd_list_add(about, _("Rules: %s"), gd_label(view->rules->name));
    gd_section_text(section, GD_STYLE_QUIET, about->str);
    add_seats(section, view);

    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("Situation"));
    add_words(section, game, FACT_BRIEFING);
    gd_add_pictures(section, game, FACT_PICTURE_PREFIX);
    close_part(section, heading);
    add_secrets(section, view);
    add_victory(section, view);
    add_arrivals(section, view);
    add_enemy(section, view);
}

static void add_forces(GdSection *section, const GdView *view)
{
    GdBlock *heading = gd_section_text(section, GD_STYLE_HEADING, _("Forces"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autoptr(GPtrArray) units = gd_units_own(view, side);
        if (units->len)
            gd_add_muster(section, view->viewer ? _("Your command") : name, units);
    }
    close_part(section, heading);
}

gboolean gd_write_briefing(GdSection *section, const GdView *view, const GdSheetJob *job,
                           GError **error)
{
    g_autofree char *summary = gd_fact_words(gd_state_game(view->state), FACT_SUMMARY);
    const char *role = gd_get_text(view->viewer, FACT_PLAYER_ROLE);
    if (summary)
        gd_section_text(section, GD_STYLE_LEAD, summary);
    if (role)
        gd_section_printf(section, GD_STYLE_STRONG, _("Your role: %s"), role);
    gd_add_briefing(section, view);
    /* What everyone may read is read by the enemy too. */
    if (view->is_gm || view->viewer)
        add_forces(section, view);
    return TRUE;
}
