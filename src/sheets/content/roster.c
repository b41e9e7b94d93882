/* The roster: enough to play on by pencil. */
#include "cards.h"
#include "content.h"
#include "unit-words.h"

#define MOST_STAT_COLUMNS 6 /* any more go under the unit's name */
#define MOST_MARKERS_BESIDE 2
#define LONG_DETAIL 120 /* bytes */

typedef struct {
    const GdView *view;
    const GdState *start;
    GdBlock *table;
    GPtrArray *columns, *extras; /* GdField */
    gboolean with_cards, with_points;
    const GdThing *command; /* the last to be given a row, or NULL */
    GdRow *command_row;
    GHashTable *told;        /* the long lines of detail so far */
    GHashTable *in_one_hand; /* the commands whose units all have one player */
} Roster;

static gboolean any_has(const GPtrArray *units, const char *key)
{
    GD_EACH (GdThing, unit, units)
        if (gd_has(unit, key))
            return TRUE;
    return FALSE;
}

static gboolean is_long(const GdField *field)
{
    return field->items || field->form == GD_FIELD_TEXT;
}

/* Stats with boxes have first claim on a column. */
static void choose_stats(Roster *roster, const GPtrArray *units)
{
    for (int boxes = 1; boxes >= 0; boxes--) {
        GD_EACH (GdField, field, roster->view->rules->fields) {
            if (!gd_is_roster_stat(field) || gd_is_weapon(field) || !field->boxes != !boxes ||
                is_long(field) || field->full || !any_has(units, field->key))
                continue;
            g_ptr_array_add(
                roster->columns->len < MOST_STAT_COLUMNS ? roster->columns : roster->extras, field);
        }
    }
}

/* Its own player, or else the one who has every unit of a command; or NULL. */
static const GdThing *sole_player(const GdThing *thing)
{
    const GdThing *player = gd_thing_player(thing);
    if (player || thing->kind != GD_KIND_COMMAND)
        return player;
    g_autoptr(GPtrArray) units = gd_thing_units(thing);
    GD_EACH (GdThing, unit, units) {
        if (unit_at > 0 && gd_thing_player(unit) != player)
            return NULL;
        player = gd_thing_player(unit);
    }
    return player;
}

/* The name of its player, where the reader could not tell; or NULL. */
static char *new_player(const Roster *roster, const GdThing *thing)
{
    const GdThing *player = sole_player(thing);
    if (!player || player == roster->view->viewer || player == gd_thing_player(thing->parent) ||
        g_hash_table_contains(roster->in_one_hand, thing->parent))
        return NULL;
    return gd_thing_name(player);
}

static char *describe_unit(const Roster *roster, const GdThing *unit)
{
    GString *list = g_string_new(NULL);
    g_autofree char *name = gd_thing_name(unit);
    g_autofree char *player = new_player(roster, unit);
    const char *type = gd_unit_type_label(roster->view, unit);
    if (!gd_unit_is_leader(roster->view->rules, unit) && !strstr(name, type))
        gd_list_add(list, "%s", type);
    g_autofree char *weapon = gd_weapon_words(roster->view, unit);
    gd_list_add(list, "%s", weapon ? weapon : "");
    if (player)
        gd_list_add(list, _("Player: %s"), player);
    GD_EACH (GdField, field, roster->extras)
        gd_list_add_value(list, field, unit);
    return gd_list_finish(list);
}

/* A cell as wide as the table, under the row before. */
static GdCell *add_part(const Roster *roster, GdRowKind kind, int depth)
{
    GdRow *row = gd_table_row(roster->table, kind);
    row->depth = depth + 1;
    gd_row_text(row, NULL);
    GdCell *cell = gd_row_text(row, NULL);
    cell->span = (int)roster->table->columns->len;
    return cell;
}

/* An army list repeats a weapon's rules for all who carry it. They are printed once. */
static void add_details(const Roster *roster, const GdThing *unit, int depth)
{
    g_autofree char *details = gd_fact_words(unit, FACT_DETAILS);
    g_auto(GStrv) lines = g_strsplit(details ? details : "", "\n", -1);
    g_autoptr(GString) repeated = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        const char *colon = strchr(*line, ':');
        if (colon && strlen(colon) > LONG_DETAIL &&
            !g_hash_table_add(roster->told, g_strdup(*line)))
            gd_list_add(repeated, "%.*s", (int)(colon - *line), *line);
        else if (**line)
            add_part(roster, GD_ROW_MORE, depth)->detail = g_strdup(*line);
    }
    if (repeated->len)
        add_part(roster, GD_ROW_MORE, depth)->detail =
            g_strdup_printf(_("As above: %s"), repeated->str);
}

/* Any more would crowd the other columns, and get a line under the unit. */
static gboolean markers_fit_beside(const GdRules *rules)
{
    int count = 0;
    GD_EACH (GdField, field, rules->fields)
        count += field->is_state && field->boxes && field->of == GD_KIND_UNIT;
    return count <= MOST_MARKERS_BESIDE;
}

/* What is too long for a column, or is worked out. */
static void add_profile(const Roster *roster, const GdThing *unit, int depth)
{
    GString *list = g_string_new(NULL);
    GD_EACH (GdField, field, roster->view->rules->fields)
        if (gd_is_roster_stat(field) && is_long(field))
            gd_list_add_value(list, field, unit);
    gd_list_add_ranks(list, roster->view, unit, FALSE);
    gd_list_add_worked_out(list, roster->view, unit, GD_WORKED_VALUES);
    char *profile = gd_list_finish(list);
    if (profile)
        add_part(roster, GD_ROW_PART, depth)->detail = profile;
}

/* A line for each, with the boxes under the other columns. */
static void add_tracks(const Roster *roster, const GdThing *unit, int depth)
{
    GD_EACH (GdField, field, roster->view->rules->fields) {
        if (!gd_is_roster_stat(field) || !field->full || !gd_has(unit, field->key))
            continue;
        GdRow *row = gd_table_row(roster->table, GD_ROW_PART);
        row->depth = depth + 1;
        gd_row_text(row, NULL);
        GdCell *name = gd_row_text(row, gd_label(field->label));
        name->detail = gd_mark_words(field, unit);
        name->run_in = TRUE;
        gd_stat_cell(row, field, unit, roster->start)->span = (int)roster->table->columns->len;
    }
}

static void add_parts(const Roster *roster, const GdThing *unit, int depth)
{
    add_profile(roster, unit, depth);
    add_tracks(roster, unit, depth);
    GdCell *ticks = add_part(roster, GD_ROW_PART, depth);
    gd_tick_figures(ticks, roster->view, unit);
    if (!markers_fit_beside(roster->view->rules))
        gd_tick_states(ticks, roster->view, unit);
    if (!ticks->ticks)
        g_ptr_array_set_size(roster->table->items, (int)roster->table->items->len - 1);
    char *notes = gd_fact_words(unit, FACT_NOTES);
    if (notes)
        add_part(roster, GD_ROW_PART, depth)->detail = notes;
    add_details(roster, unit, depth);
}

static void add_unit(Roster *roster, const GdThing *unit)
{
    GdRow *row = gd_table_row(roster->table, GD_ROW_PLAIN);
    row->depth = gd_outline_depth(unit);
    GdCell *name = gd_unit_cells(row, unit);
    name->detail = describe_unit(roster, unit);
    name->run_in = TRUE;
    gd_figures_cell(row, roster->view, unit);
    GD_EACH (GdField, field, roster->columns)
        gd_stat_cell(row, field, unit, roster->start);
    const char *card = gd_get_text(unit, FACT_CARD);
    if (roster->with_cards)
        gd_row_take(row, card ? gd_card_pretty(card) : NULL);
    if (roster->with_points)
        gd_row_count(row, gd_get_int(unit, FACT_POINTS));
    GdCell *state = gd_row_take(row, gd_condition_words(roster->view, unit));
    if (markers_fit_beside(roster->view->rules))
        gd_tick_states(state, roster->view, unit);
    add_parts(roster, unit, row->depth);
}

/* One man with nothing to record but his fall needs only a box in his command's row. */
static gboolean needs_only_a_box(const Roster *roster, const GdThing *unit)
{
    if (unit->parent != roster->command || !gd_unit_is_leader(roster->view->rules, unit) ||
        gd_unit_strength(unit) != 1 || gd_thing_children(unit)->len > 0 ||
        gd_has(unit, FACT_NOTES) || gd_has(unit, FACT_DETAILS) || gd_has(unit, FACT_POINTS) ||
        gd_has(unit, FACT_CARD))
        return FALSE;
    GD_EACH (GdField, field, roster->view->rules->fields)
        if (gd_is_roster_stat(field) && gd_has(unit, field->key))
            return FALSE;
    g_autofree char *player = new_player(roster, unit);
    return !player;
}

static void add_leader(Roster *roster, const GdThing *unit)
{
    GdRow *row = roster->command_row;
    if (row->cells->len == 2) {
        ((GdCell *)row->cells->pdata[1])->span = 2;
        gd_row_text(row, NULL)->span = (int)roster->table->columns->len;
    }
    g_autofree char *title = gd_render_and_free(gd_thing_title(unit));
    g_autofree char *condition = gd_condition_words(roster->view, unit);
    g_autofree char *label = g_strjoin(" · ", title, condition, NULL);
    gd_cell_tick(row->cells->pdata[2], label, gd_unit_figures(unit) == 0);
}

static void add_general(GString *list, const GdThing *thing)
{
    if (gd_get_text(thing, FACT_GENERAL))
        gd_list_add(list, _("General: %s"), gd_get_text(thing, FACT_GENERAL));
}

static void add_command(Roster *roster, const GdThing *command)
{
    roster->command = command;
    if (sole_player(command))
        g_hash_table_add(roster->in_one_hand, (gpointer)command);
    roster->command_row = gd_command_row(roster->table, command);
    GdCell *name = roster->command_row->cells->pdata[1];
    name->span = (int)roster->table->columns->len;
    GString *list = g_string_new(NULL);
    add_general(list, command);
    gd_list_add_fields(list, roster->view, command);
    g_autofree char *player = new_player(roster, command);
    if (player)
        gd_list_add(list, _("Player: %s"), player);
    name->detail = gd_list_finish(list);
    name->run_in = TRUE;
}

static void add_heading(GdSection *section, const GdView *view, const GdThing *side,
                        const GPtrArray *units)
{
    g_autofree char *name = gd_thing_name(side);
    gd_section_text(section, GD_STYLE_HEADING, name)->colour = gd_side_rgb(side);
    gint64 figures = 0, points = 0;
    int count = 0;
    GD_EACH (GdThing, unit, units) {
        count += !gd_has(unit, FACT_DUMMY);
        figures += gd_unit_figures(unit);
        points += gd_get_int(unit, FACT_POINTS);
    }
    g_autoptr(GString) list = g_string_new(NULL);
    add_general(list, side);
    gd_list_add(list, _("%s: %d"), _("Units"), count);
    gd_list_add(list, _("%s: %d"), _("Figures"), (int)MIN(figures, G_MAXINT));
    if (points)
        gd_list_add(list, _("%s: %d"), _("Points"), (int)CLAMP(points, G_MININT, G_MAXINT));
    gd_list_add_fields(list, view, side);
    gd_section_text(section, GD_STYLE_QUIET, list->str)->with_next = TRUE;
}

/* Once for each weapon, or for each type of unit where the rules have no weapons. */
static char *describe_ranges(const GdView *view, const GPtrArray *units)
{
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GD_EACH (GdThing, unit, units) {
        char *kind = gd_weapon_words(view, unit);
        if (!kind)
            kind = g_strdup(gd_unit_type_label(view, unit));
        g_autofree char *range = g_hash_table_add(seen, kind) ? gd_range_words(view, unit) : NULL;
        if (range)
            gd_list_add(list, "%s %s", kind, range);
    }
    return list->len ? g_strdup_printf(_("%s: %s"), _("Range"), list->str) : NULL;
}

/* A side's own dummies are listed, since its players have to move them. */
static GPtrArray *listed_units(const GdView *view, const GdThing *side)
{
    GPtrArray *units = g_ptr_array_new();
    if (view->viewer && gd_thing_side(view->viewer) != side)
        return units;
    g_autoptr(GPtrArray) all = gd_thing_units(view->viewer ? view->viewer : side);
    GD_EACH (GdThing, unit, all)
        if (gd_unit_in_battle(unit) && !gd_has(unit, FACT_IS_BLIND))
            g_ptr_array_add(units, unit);
    return units;
}

static void add_side(GdSection *section, const GdView *view, const GdState *start,
                     const GdThing *side)
{
    g_autoptr(GPtrArray) units = listed_units(view, side);
    if (!units->len)
        return;
    add_heading(section, view, side, units);
    g_autoptr(GPtrArray) columns = g_ptr_array_new();
    g_autoptr(GPtrArray) extras = g_ptr_array_new();
    Roster roster = {view,
                     start,
                     gd_unit_table(section, NULL),
                     columns,
                     extras,
                     any_has(units, FACT_CARD),
                     any_has(units, FACT_POINTS)};
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) in_one_hand = g_hash_table_new(NULL, NULL);
    roster.told = told;
    roster.in_one_hand = in_one_hand;
    roster.table->colour = gd_side_rgb(side);
    roster.table->note = describe_ranges(view, units);
    choose_stats(&roster, units);
    gd_table_column(roster.table, GD_COLUMN_TEXT, _("Figures"));
    GD_EACH (GdField, field, columns)
        gd_table_column(roster.table, field->boxes ? GD_COLUMN_TEXT : GD_COLUMN_CENTRE,
                        gd_label(field->label));
    if (roster.with_cards)
        gd_table_column(roster.table, GD_COLUMN_CENTRE, _("Card"));
    if (roster.with_points)
        gd_table_column(roster.table, GD_COLUMN_NUMBER, _("Points"));
    gd_table_column(roster.table, GD_COLUMN_BLANK, _("State"));

    g_autoptr(GPtrArray) outline = gd_outline(units);
    GD_EACH (GdThing, thing, outline) {
        if (thing->kind != GD_KIND_UNIT)
            add_command(&roster, thing);
        else if (roster.command_row && needs_only_a_box(&roster, thing))
            add_leader(&roster, thing);
        else
            add_unit(&roster, thing);
    }
}

gboolean gd_add_roster(GdSection *section, const GdView *view, GError **error)
{
    g_autoptr(GdState) start = gd_state_at_start(view, error);
    if (!start)
        return FALSE;
    guint before = section->blocks->len;
    GD_EACH (GdThing, side, gd_state_all(view->state, GD_KIND_SIDE))
        add_side(section, view, start, side);
    if (section->blocks->len == before)
        gd_section_text(section, GD_STYLE_ASIDE, _("There are no units."));
    gd_add_draft_notice(section, view);
    return TRUE;
}

gboolean gd_write_roster(GdSection *section, const GdView *view, const GdSheetJob *job,
                         GError **error)
{
    g_autoptr(GString) facts = g_string_new(NULL);
    gd_list_add_fields(facts, view, gd_state_game(view->state));
    if (facts->len)
        gd_section_text(section, GD_STYLE_BODY, facts->str);
    if (!gd_add_roster(section, view, error))
        return FALSE;
    g_autoptr(GdStatus) status = gd_view_status(view);
    gd_add_standings(section, _("Waiting to return"), status->pools);
    return TRUE;
}
