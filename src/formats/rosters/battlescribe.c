/* BattleScribe and New Recruit rosters, as a sheet with a row for each unit.
 *
 * A selection directly under a force is a unit when it is or holds a model. A selection's number
 * is already a total. */
#include "cell.h"
#include "readers.h"

#define MOST_LISTED_BYTES 1000

typedef struct {
    const char *name;
    int parent, depth; /* -1 and 0 at the top */
} Force;

typedef struct {
    const char *name, *entry, *category, *makeup, *notes;
    int force, models;
    gboolean has_models, is_unit;
    double points;
} Selection;

typedef struct {
    GStringChunk *text;
    GArray *forces, *selections;
    int force, deepest;
    int depth; /* of selections */
    Selection open;
    GString *makeup, *notes;
    gboolean in_notes, any_models, any_units, any_points;
} Roster;

static const char *keep(Roster *roster, const char *raw)
{
    g_autofree char *tidy = gd_cell_tidy(raw);
    return g_string_chunk_insert(roster->text, tidy);
}

static const char *shown_name(Roster *roster, GdXmlStream *stream)
{
    const char *custom = keep(roster, gd_xml_stream_get(stream, "customName"));
    return *custom ? custom : keep(roster, gd_xml_stream_get(stream, "name"));
}

static const Force *force_at(const Roster *roster, int index)
{
    return &g_array_index(roster->forces, Force, index);
}

static gboolean fail_too_deep(GError **error)
{
    return gd_fail(error, _("This is over the limit of %d levels."), GD_MAX_NESTING);
}

static gboolean start_force(Roster *roster, GdXmlStream *stream, GError **error)
{
    Force force = {shown_name(roster, stream), roster->force,
                   roster->force < 0 ? 0 : force_at(roster, roster->force)->depth + 1};
    if (force.depth >= GD_MAX_NESTING)
        return fail_too_deep(error);
    roster->force = (int)roster->forces->len;
    roster->deepest = MAX(roster->deepest, force.depth + 1);
    g_array_append_val(roster->forces, force);
    return roster->forces->len <= GD_MAX_UNITS || gd_fail_too_many_units(error);
}

static gboolean add_models(Roster *roster, GdXmlStream *stream, GError **error)
{
    int number =
        gd_xml_stream_count(stream, "number", *gd_xml_stream_get(stream, "number") ? -1 : 1);
    if (number < 0 || number > GD_MAX_NUMBER - roster->open.models)
        return gd_fail(error, _("Line %d: “%s” cannot have %s models."), gd_xml_stream_line(stream),
                       roster->open.name, keep(roster, gd_xml_stream_get(stream, "number")));
    roster->open.models += number;
    roster->open.has_models = roster->any_models = TRUE;
    if (roster->depth > 1 && roster->makeup->len < MOST_LISTED_BYTES)
        g_string_append_printf(roster->makeup, "%s%d × %s", roster->makeup->len ? ", " : "", number,
                               shown_name(roster, stream));
    return TRUE;
}

static gboolean start_selection(Roster *roster, GdXmlStream *stream, GError **error)
{
    const char *type = gd_xml_stream_get(stream, "type");
    if (++roster->depth > GD_MAX_NESTING)
        return fail_too_deep(error);
    if (roster->depth == 1) {
        roster->open = (Selection){.name = shown_name(roster, stream),
                                   .entry = keep(roster, gd_xml_stream_get(stream, "name")),
                                   .force = roster->force};
        g_string_truncate(roster->makeup, 0);
        g_string_truncate(roster->notes, 0);
    }
    if (g_str_equal(type, "unit"))
        roster->open.is_unit = roster->any_units = TRUE;
    return !g_str_equal(type, "model") || add_models(roster, stream, error);
}

static void add_cost(Roster *roster, GdXmlStream *stream)
{
    g_autofree char *name = g_strstrip(g_ascii_strdown(gd_xml_stream_get(stream, "name"), -1));
    double points = g_ascii_strtod(gd_xml_stream_get(stream, "value"), NULL);
    if ((g_str_has_prefix(name, "pt") || g_str_has_prefix(name, "point")) &&
        ABS(points) <= GD_MAX_NUMBER) {
        roster->open.points += points;
        roster->any_points = roster->any_points || points > 0;
    }
}

static gboolean on_start(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Roster *roster = data;
    if (g_str_equal(element, "force") && !roster->depth)
        return start_force(roster, stream, error);
    if (g_str_equal(element, "selection"))
        return start_selection(roster, stream, error);
    if (g_str_equal(element, "profiles") || g_str_equal(element, "rules"))
        gd_xml_stream_skip(stream);
    else if (g_str_equal(element, "cost") && roster->depth)
        add_cost(roster, stream);
    else if (g_str_equal(element, "category") && roster->depth == 1 &&
             g_str_equal(gd_xml_stream_get(stream, "primary"), "true"))
        roster->open.category = keep(roster, gd_xml_stream_get(stream, "name"));
    roster->in_notes = g_str_equal(element, "customNotes") && roster->depth == 1;
    return TRUE;
}

static gboolean on_text(const char *text, gsize length, gpointer data, GError **error)
{
    Roster *roster = data;
    if (roster->in_notes)
        g_string_append_len(roster->notes, text, (gssize)length);
    return gd_grid_check_length(roster->notes->len, error);
}

static gboolean on_end(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    Roster *roster = data;
    roster->in_notes = FALSE;
    if (g_str_equal(element, "force") && !roster->depth)
        roster->force = force_at(roster, roster->force)->parent;
    if (!g_str_equal(element, "selection") || --roster->depth > 0)
        return TRUE;
    roster->open.makeup = keep(roster, roster->makeup->str);
    roster->open.notes = keep(roster, roster->notes->str);
    g_array_append_val(roster->selections, roster->open);
    return roster->selections->len <= GD_MAX_ROWS || gd_fail_too_many_units(error);
}

/* Where no model is marked: what is marked as a unit, or else costs points, or else everything. */
static gboolean counts_as_unit(const Roster *roster, const Selection *selection)
{
    if (selection->has_models || selection->is_unit)
        return TRUE;
    return !roster->any_models &&
           (selection->points > 0 || (!roster->any_units && !roster->any_points));
}

static gboolean put_row(GdGrid *grid, const char *const *cells, int count, GError **error)
{
    for (int i = 0; i < count; i++)
        if (!gd_grid_put(grid, i, cells[i], error))
            return FALSE;
    return gd_grid_end_row(grid, (int)grid->rows->len, 1, error);
}

enum { NAME, FIGURES, NOTES, ENTRY, CATEGORY, POINTS, MAKEUP, FIRST_COMMAND };

static gboolean put_header(Roster *roster, GdGrid *grid, GError **error)
{
    const char *cells[FIRST_COMMAND + GD_MAX_NESTING] = {
        "Name", "Figures", "Notes", _("Entry"), _("Category"), _("Points"), _("Made of")};
    for (int i = 0; i < roster->deepest; i++) {
        g_autofree char *heading = g_strdup_printf("Command %d", i + 1);
        cells[FIRST_COMMAND + i] = keep(roster, heading);
    }
    return put_row(grid, cells, FIRST_COMMAND + roster->deepest, error);
}

static gboolean put_unit(const Roster *roster, const Selection *unit, GdGrid *grid, GError **error)
{
    char points[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *models = unit->has_models ? g_strdup_printf("%d", unit->models) : NULL;
    const char *cells[FIRST_COMMAND + GD_MAX_NESTING] = {
        [NAME] = unit->name,
        [FIGURES] = models,
        [NOTES] = unit->notes,
        [ENTRY] = g_str_equal(unit->entry, unit->name) ? NULL : unit->entry,
        [CATEGORY] = unit->category,
        [POINTS] =
            unit->points > 0 ? g_ascii_formatd(points, sizeof points, "%.10g", unit->points) : NULL,
        [MAKEUP] = unit->makeup,
    };
    for (int i = unit->force; i >= 0; i = force_at(roster, i)->parent)
        cells[FIRST_COMMAND + force_at(roster, i)->depth] = force_at(roster, i)->name;
    return put_row(grid, cells, FIRST_COMMAND + roster->deepest, error);
}

/* Two detachments of one kind are two commands. */
static void number_namesakes(Roster *roster)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < roster->forces->len; i++) {
        Force *force = &g_array_index(roster->forces, Force, i);
        char *key = g_strdup_printf("%d %s", force->parent, force->name);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(seen, key)) + 1;
        g_hash_table_insert(seen, key, GINT_TO_POINTER(count));
        g_autofree char *numbered = g_strdup_printf("%s (%d)", force->name, count);
        if (count > 1)
            force->name = keep(roster, numbered);
    }
}

static gboolean put_units(Roster *roster, GdRosterFile *file, GError **error)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    GdGrid *grid = gd_roster_file_add_sheet(file, NULL, NULL);
    number_namesakes(roster);
    if (!put_header(roster, grid, error))
        return FALSE;
    for (guint i = 0; i < roster->selections->len; i++) {
        const Selection *selection = &g_array_index(roster->selections, Selection, i);
        if (!counts_as_unit(roster, selection))
            g_ptr_array_add(others, (char *)selection->name);
        else if (!put_unit(roster, selection, grid, error))
            return FALSE;
    }
    g_autofree char *list = gd_remark_list(others);
    if (others->len)
        gd_remark(file->remarks, _("Left out what is no unit: %s."), list);
    gd_remark(file->remarks, _("Left out wargear, profiles and special rules."));
    return TRUE;
}

gboolean gd_read_battlescribe(GdRosterFile *file, GdXmlSource *source, const char *member,
                              GError **error)
{
    static const GdXmlHooks hooks = {on_start, on_end, on_text};
    g_autoptr(GStringChunk) text = g_string_chunk_new(4096);
    g_autoptr(GArray) forces = g_array_new(FALSE, FALSE, sizeof(Force));
    g_autoptr(GArray) selections = g_array_new(FALSE, FALSE, sizeof(Selection));
    g_autoptr(GString) makeup = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    Roster roster = {.text = text,
                     .forces = forces,
                     .selections = selections,
                     .force = -1,
                     .makeup = makeup,
                     .notes = notes};
    file->format = GD_ROSTER_BATTLESCRIBE;
    return gd_xml_stream(source, member, &hooks, &roster, error) && put_units(&roster, file, error);
}
