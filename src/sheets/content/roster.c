/* The roster: enough to play on by pencil. */
#include "cards.h"
#include "content.h"
#include "strength.h"

#define MOST_STAT_COLUMNS 6 /* any more go under the unit's name */

typedef struct {
    const GdView *view;
    const GdView *start; /* as the battle began, for the boxes that are gone already */
    GdBlock *table;
    GPtrArray *columns, *extras; /* GdField */
    gboolean with_cards;
} Roster;

static gboolean any_has(const GPtrArray *units, const char *key)
{
    GD_EACH (GdThing, unit, units)
        if (gd_has(unit, key))
            return TRUE;
    return FALSE;
}

/* Stats with boxes have first claim on a column. One that lasts a turn reads better as a state. */
static void choose_stats(Roster *roster, const GPtrArray *units)
{
    for (int boxes = 1; boxes >= 0; boxes--) {
        GD_EACH (GdField, field, roster->view->rules->fields) {
            if (field->is_state || field->quiet || field->of != GD_KIND_UNIT ||
                field->lasts != GD_LASTS_BATTLE || !field->boxes != !boxes ||
                !any_has(units, field->key))
                continue;
            g_ptr_array_add(
                roster->columns->len < MOST_STAT_COLUMNS ? roster->columns : roster->extras, field);
        }
    }
}

static void add_value(GString *list, const GdField *field, const GdThing *thing)
{
    g_autofree char *value = gd_field_words(field, thing);
    if (value)
        gd_list_add(list, _("%s: %s"), gd_label(field->label), value);
}

static char *finish(GString *list)
{
    return g_string_free(list, !list->len);
}

static char *describe_unit(const Roster *roster, const GdThing *unit)
{
    GString *list = g_string_new(NULL);
    g_autofree char *notes = gd_fact_words(unit, FACT_NOTES);
    const GdThing *player = gd_thing_player(unit);
    if (!gd_unit_is_leader(roster->view->rules, unit))
        gd_list_add(list, "%s", gd_unit_type_label(roster->view, unit));
    if (player && player != roster->view->viewer && player != gd_thing_player(unit->parent)) {
        g_autofree char *name = gd_thing_name(player);
        gd_list_add(list, _("Player: %s"), name);
    }
    GD_EACH (GdField, field, roster->extras)
        add_value(list, field, unit);
    gd_list_add(list, "%s", notes ? notes : "");
    return finish(list);
}

static char *describe_condition(const Roster *roster, const GdThing *unit)
{
    GString *list = g_string_new(NULL);
    g_autofree char *arrival = gd_arrival_words(unit);
    gd_list_add(list, "%s", arrival ? arrival : "");
    gboolean destroyed = gd_unit_figures(unit) == 0;
    if (destroyed || gd_has(unit, FACT_OUT))
        gd_list_add(list, "%s", _("Out"));
    else if (gd_has(unit, FACT_DRAWN))
        gd_list_add(list, "%s", _("Card drawn"));
    GD_EACH (GdField, field, roster->view->rules->fields) {
        if (destroyed || field->quiet || g_str_equal(field->key, FACT_OUT))
            continue;
        g_autofree char *chip = field->is_state ? gd_field_chip(field, unit) : NULL;
        gd_list_add(list, "%s", chip ? chip : "");
        if (!field->is_state && field->of == GD_KIND_UNIT && field->lasts != GD_LASTS_BATTLE)
            add_value(list, field, unit);
    }
    for (int loss = 0; loss < GD_N_LOSSES; loss++)
        if (gd_unit_away(unit, loss) > 0)
            gd_list_add(list, "%s\u00a0%d", gd_label(gd_loss_kinds[loss].label),
                        gd_unit_away(unit, loss));
    return finish(list);
}

static void add_stat(const Roster *roster, GdRow *row, const GdField *field, const GdThing *unit)
{
    GdCell *cell = gd_row_take(row, gd_field_words(field, unit));
    if (!field->boxes || gd_get(unit, field->key).type != GD_VALUE_NUMBER)
        return;
    int now = MAX(gd_get_int(unit, field->key), 0);
    int then = gd_get_int(gd_state_find(roster->start->state, unit->id), field->key);
    cell->boxes = MAX(now, then);
    cell->ticked = cell->boxes - now;
}

static void add_figure(const Roster *roster, const GdThing *figure, int depth)
{
    char *name = gd_figure_words(figure);
    if (!name)
        return;
    GdRow *row = gd_table_row(roster->table, GD_ROW_PART);
    row->depth = depth + 1;
    gd_row_text(row, NULL);
    gd_row_take(row, name);
    GdCell *box = gd_row_text(row, " ");
    box->boxes = 1;
    box->ticked = !gd_figure_is_able(figure);

    GString *list = g_string_new(NULL);
    int loss =
        gd_get_text(figure, FACT_STATUS) ? gd_loss_find(gd_get_text(figure, FACT_STATUS)) : -1;
    if (loss >= 0)
        gd_list_add(list, "%s", gd_label(gd_loss_kinds[loss].label));
    /* A state that all the unit shares is said once, in its own row. */
    GD_EACH (GdField, field, roster->view->rules->fields) {
        if (loss >= 0 || field->of != GD_KIND_FIGURE || field->quiet)
            continue;
        if (!field->is_state)
            add_value(list, field, figure);
        else if (gd_has(figure, field->key) &&
                 gd_field_count(field, figure->parent) < gd_unit_figures(figure->parent))
            gd_list_add(list, "%s", gd_label(field->label));
    }
    gd_row_take(row, finish(list))->span = (int)roster->table->columns->len;
}

static void add_unit(const Roster *roster, const GdThing *unit)
{
    GdRow *row = gd_table_row(roster->table, GD_ROW_PLAIN);
    row->depth = gd_outline_depth(unit);
    gd_unit_cells(row, unit)->detail = describe_unit(roster, unit);
    GdCell *figures = gd_row_printf(row, "%d", gd_unit_figures(unit));
    figures->boxes = gd_unit_strength(unit);
    figures->ticked = figures->boxes - gd_unit_figures(unit);
    GD_EACH (GdField, field, roster->columns)
        add_stat(roster, row, field, unit);
    const char *card = gd_get_text(unit, FACT_CARD);
    if (roster->with_cards)
        gd_row_take(row, card ? gd_card_pretty(card) : NULL);
    gd_row_take(row, describe_condition(roster, unit));
    GD_EACH (GdThing, figure, gd_thing_children(unit))
        add_figure(roster, figure, row->depth);
}

static void add_command(const Roster *roster, const GdThing *command)
{
    GdRow *row = gd_command_row(roster->table, command);
    GdCell *name = row->cells->pdata[1];
    name->span = (int)roster->table->columns->len;
    const GdThing *player = gd_thing_player(command);
    if (player && player != roster->view->viewer && player != gd_thing_player(command->parent)) {
        g_autofree char *who = gd_thing_name(player);
        g_autofree char *own = name->text;
        name->text = g_strdup_printf("%s (%s)", own, who);
    }
}

static void add_heading(GdSection *section, const GdView *view, const GdThing *side,
                        const GPtrArray *units)
{
    g_autofree char *name = gd_thing_name(side);
    gd_section_text(section, GD_STYLE_HEADING, name);
    gint64 figures = 0;
    GD_EACH (GdThing, unit, units)
        figures += gd_unit_figures(unit);
    g_autoptr(GString) list = g_string_new(NULL);
    gd_list_add(list, _("%s: %d"), _("Units"), (int)units->len);
    gd_list_add(list, _("%s: %d"), _("Figures"), (int)MIN(figures, G_MAXINT));
    gd_list_add_fields(list, view, side);
    gd_section_text(section, GD_STYLE_QUIET, list->str)->with_next = TRUE;
}

static void add_side(GdSection *section, const GdView *view, const GdView *start,
                     const GdThing *side)
{
    g_autoptr(GPtrArray) units = gd_units_own(view, side);
    if (!units->len)
        return;
    add_heading(section, view, side, units);
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    g_autoptr(GPtrArray) extras = g_ptr_array_new();
    Roster roster = {view,    start,  gd_unit_table(section, NULL),
                     columns, extras, any_has(units, FACT_CARD)};
    choose_stats(&roster, units);
    gd_table_column(roster.table, GD_COLUMN_TEXT, _("Figures"));
    GD_EACH (GdField, field, columns)
        gd_table_column(roster.table, field->boxes ? GD_COLUMN_TEXT : GD_COLUMN_CENTRE,
                        gd_label(field->label));
    if (roster.with_cards)
        gd_table_column(roster.table, GD_COLUMN_CENTRE, _("Card"));
    gd_table_column(roster.table, GD_COLUMN_BLANK, _("State"));

    g_autoptr(GPtrArray) outline = gd_outline(units);
    GD_EACH (GdThing, thing, outline) {
        if (thing->kind == GD_KIND_UNIT)
            add_unit(&roster, thing);
        else
            add_command(&roster, thing);
    }
}

gboolean gd_write_roster(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    gint64 first = gd_battle_first_entry(view, error);
    g_autoptr(GdGame) past = first ? gd_game_past(view->game, first, error) : NULL;
    if (!past)
        return FALSE;
    const char *viewer = view->is_gm ? NULL : GD_VIEWER_PUBLIC;
    if (view->viewer)
        viewer = view->viewer->id;
    g_autoptr(GdView) start = gd_view_new(past, viewer, NULL);
    if (!start) /* he joined later */
        start = gd_view_new(past, GD_VIEWER_PUBLIC, NULL);

    g_autoptr(GString) facts = g_string_new(NULL);
    gd_list_add_fields(facts, view, gd_state_game(view->state));
    if (facts->len)
        gd_section_text(section, GD_STYLE_BODY, facts->str);
    guint before = section->blocks->len;
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_side(section, view, start, side);
    if (section->blocks->len == before)
        gd_section_text(section, GD_STYLE_ASIDE, _("There are no units."));
    g_autoptr(GdStatus) status = gd_view_status(view);
    gd_add_standings(section, _("Waiting to return"), status->pools);
    return TRUE;
}
