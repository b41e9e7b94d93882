/* What a side or a player is told before the battle. */
#include "content.h"
#include "strength.h"

static void add_part(GdSection *section, const char *heading, const GdThing *thing, const char *key)
{
    g_autofree char *words = gd_fact_words(thing, key);
    if (!words)
        return;
    gd_section_text(section, GD_STYLE_HEADING, heading);
    gd_section_prose(section, words);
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

/* The view holds no secret but the viewer's own. */
static void add_secrets(GdSection *section, const GdView *view)
{
    guint heading = section->blocks->len;
    gd_section_text(section, GD_STYLE_HEADING, _("Keep this secret"));
    add_secret_fields(section, view, gd_state_game(view->state));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autofree char *name = gd_thing_name(side);
        g_autofree char *briefing = gd_fact_words(side, FACT_BRIEFING);
        guint own = section->blocks->len;
        gd_section_text(section, GD_STYLE_SUBHEADING, name);
        gd_section_prose(section, briefing);
        add_secret_fields(section, view, side);
        if (section->blocks->len == own + 1)
            g_ptr_array_remove_index(section->blocks, own);
    }
    if (section->blocks->len == heading + 1)
        g_ptr_array_remove_index(section->blocks, heading);
}

static char *list_players(const GdThing *side)
{
    GString *names = g_string_new(NULL);
    GD_EACH (GdThing, child, gd_thing_children(side)) {
        g_autofree char *name = child->kind == GD_KIND_PLAYER ? gd_thing_name(child) : NULL;
        gd_list_add(names, "%s", name ? name : "");
    }
    return g_string_free(names, !names->len);
}

static void add_sides(GdSection *section, const GdView *view)
{
    GdBlock *table = gd_section_table(section, NULL);
    gd_table_column(table, GD_COLUMN_WIDE, _("Side"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Units"));
    gd_table_column(table, GD_COLUMN_CENTRE, _("Figures"));
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE)) {
        g_autoptr(GPtrArray) units = gd_units_engaged(side);
        GdRow *row = gd_table_row(table, GD_ROW_PLAIN);
        gd_row_take(row, gd_thing_name(side))->detail = list_players(side);
        gd_row_count(row, units->len);
        gd_row_count(row, gd_strength_of(side));
    }
}

static void add_force(GdSection *section, const GdView *view, const GdThing *side)
{
    g_autofree char *name = gd_thing_name(side);
    g_autoptr(GPtrArray) units = gd_units_own(view, side);
    gd_add_muster(section, view->viewer ? _("Your command") : name, units);
}

gboolean gd_write_briefing(GdSection *section, const GdView *view, const GdSheetJob *job,
                           GError **error)
{
    const GdThing *game = gd_state_game(view->state);
    g_autofree char *summary = gd_fact_words(game, FACT_SUMMARY);
    g_autofree char *date = gd_fact_words(game, FACT_DATE);
    if (summary)
        gd_section_text(section, GD_STYLE_LEAD, summary);
    g_autoptr(GString) about = g_string_new(date);
    gd_list_add(about, _("Rules: %s"), gd_label(view->rules->name));
    if (view->viewer) {
        g_autofree char *side = gd_thing_name(gd_thing_side(view->viewer));
        gd_list_add(about, _("Your side: %s"), side);
    }
    gd_section_text(section, GD_STYLE_QUIET, about->str);

    add_part(section, _("Situation"), game, FACT_BRIEFING);
    add_secrets(section, view);
    add_part(section, _("Victory"), game, FACT_VICTORY);
    gd_section_text(section, GD_STYLE_HEADING, _("Forces"));
    add_sides(section, view);
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_force(section, view, side);
    return TRUE;
}
