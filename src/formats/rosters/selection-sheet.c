/* A BattleScribe roster's tree as a sheet, with a row for each unit. */
#include "selections.h"
#include "state.h"

#define MOST_DETAIL_BYTES 20000
#define MOST_VALUE_COLUMNS 30
#define LONGEST_VALUE_NAME 30

enum { NAME, FIGURES, NOTES, ENTRY, CATEGORY, POINTS, MAKEUP, FIRST_COMMAND };
/* After the commands come the details, and then a column for each of the figures' values. */
#define MOST_CELLS (FIRST_COMMAND + GD_MAX_NESTING + 1 + MOST_VALUE_COLUMNS)

typedef struct {
    GdSelections *roster;
    GdGrid *grid;
    GPtrArray *value_names;
    gboolean subtotals; /* each selection's cost holds its children's already */
    /* of the unit being written */
    GString *makeup, *notes, *details;
    GHashTable *said; /* the lines of its details */
} Sheet;

static GdForce *force_at(const GdSelections *roster, int index)
{
    return &g_array_index(roster->forces, GdForce, index);
}

/* Two detachments of one kind are two commands. */
static void number_namesakes(GdSelections *roster)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < (int)roster->forces->len; i++) {
        GdForce *force = force_at(roster, i);
        char *key = g_strdup_printf("%d %s", force->parent, force->name);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(seen, key)) + 1;
        g_hash_table_insert(seen, key, GINT_TO_POINTER(count));
        g_autofree char *numbered = g_strdup_printf("%s (%d)", force->name, count);
        if (count > 1)
            force->name = g_string_chunk_insert(roster->text, numbered);
    }
}

/* The profile of its most numerous figure, or NULL. */
static const GdProfile *usual_profile(const GdSelection *selection, int *number)
{
    const GdProfile *usual = NULL;
    *number = 0;
    GD_EACH (GdProfile, profile, selection->profiles) {
        if (!usual && gd_profile_is_of_figure(profile)) {
            usual = profile;
            *number = selection->number;
        }
    }
    GD_EACH (GdSelection, child, selection->children) {
        int count = 0;
        const GdProfile *profile = usual_profile(child, &count);
        if (count > *number) {
            usual = profile;
            *number = count;
        }
    }
    return usual;
}

static void list_value_names(Sheet *sheet, const GdSelection *unit)
{
    int number = 0;
    const GdProfile *profile = usual_profile(unit, &number);
    for (guint i = 0; profile && i < profile->values->len; i += 2) {
        char *name = profile->values->pdata[i];
        if (*name && strlen(name) <= LONGEST_VALUE_NAME &&
            sheet->value_names->len < MOST_VALUE_COLUMNS &&
            !g_ptr_array_find_with_equal_func(sheet->value_names, name, g_str_equal, NULL))
            g_ptr_array_add(sheet->value_names, name);
    }
}

static void add_sheet(Sheet *sheet, GdRosterFile *file)
{
    GdListColumn columns[MOST_CELLS] = {
        {N_("Name"), GD_PART_NAME},      {N_("Figures"), GD_PART_FIGURES},
        {N_("Notes"), GD_PART_NOTES},    {N_("Entry"), GD_PART_ASIDE},
        {N_("Category"), GD_PART_ASIDE}, {N_("Points"), GD_PART_POINTS},
        {N_("Made of"), GD_PART_ASIDE},
    };
    guint count = FIRST_COMMAND;
    for (int i = 0; i < sheet->roster->deepest; i++) {
        g_autofree char *heading = g_strdup_printf("Command %d", i + 1);
        columns[count++] =
            (GdListColumn){g_string_chunk_insert(sheet->roster->text, heading), GD_PART_COMMAND};
    }
    columns[count++] = (GdListColumn){N_("Details"), GD_PART_DETAILS};
    GD_EACH (GdSelection, selection, sheet->roster->selections)
        list_value_names(sheet, selection);
    GD_EACH (char, name, sheet->value_names)
        columns[count++] = (GdListColumn){name, GD_PART_VALUE};
    sheet->grid = gd_roster_file_add_list(file, columns, count);
}

/* It takes the line. */
static void add_detail(Sheet *sheet, GString *line)
{
    g_strdelimit(line->str, "\n\t", ' ');
    if (line->len && sheet->details->len + line->len < MOST_DETAIL_BYTES &&
        g_hash_table_add(sheet->said, g_strdup(line->str)))
        g_string_append_printf(sheet->details, "%s%s", sheet->details->len ? "\n" : "", line->str);
    g_string_free(line, TRUE);
}

/* "Rifle: Range 24", Dice 1", or a rule's name and its words. */
static void append_values(GString *line, const GdProfile *profile)
{
    const char *joint = ": ";
    for (guint i = 0; i < profile->values->len; i += 2) {
        const char *name = profile->values->pdata[i], *value = profile->values->pdata[i + 1];
        gboolean labelled = *name && profile->values->len > 2;
        if (!*value || g_str_equal(value, "-"))
            continue;
        g_string_append_printf(line, "%s%s%s%s", joint, labelled ? name : "", labelled ? " " : "",
                               value);
        joint = ", ";
    }
}

static GString *counted_name(const GdSelection *selection)
{
    GString *line = g_string_new(NULL);
    if (selection->number > 1)
        g_string_printf(line, "%d × ", selection->number);
    return g_string_append(line, selection->name);
}

static void describe(Sheet *sheet, const GdSelection *selection)
{
    gboolean named = !selection->parent || selection->is_model || selection->children->len;
    GD_EACH (GdProfile, profile, selection->profiles) {
        gboolean is_own =
            selection->parent && g_ascii_strcasecmp(profile->name, selection->entry) == 0;
        GString *line = is_own ? counted_name(selection) : g_string_new(profile->name);
        append_values(line, profile);
        add_detail(sheet, line);
        named = named || is_own;
    }
    if (!named)
        add_detail(sheet, counted_name(selection));
    if (selection->parent && *selection->notes && sheet->notes->len < MOST_DETAIL_BYTES)
        g_string_append_printf(sheet->notes, "%s%s: %s", sheet->notes->len ? "; " : "",
                               selection->name, selection->notes);
    GD_EACH (GdSelection, child, selection->children)
        describe(sheet, child);
}

static double points_of(const Sheet *sheet, const GdSelection *selection)
{
    return sheet->subtotals ? selection->cost : selection->whole_cost;
}

static void set_values(const Sheet *sheet, const GdSelection *unit, const char **cells)
{
    int number = 0;
    const GdProfile *profile = usual_profile(unit, &number);
    for (guint i = 0, place = 0; profile && i < profile->values->len; i += 2)
        if (g_ptr_array_find_with_equal_func(sheet->value_names, profile->values->pdata[i],
                                             g_str_equal, &place))
            cells[place] = profile->values->pdata[i + 1];
}

static gboolean put_unit(Sheet *sheet, const GdSelection *unit, GdHeadCount count, GError **error)
{
    const GdSelections *roster = sheet->roster;
    char points[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *figures = count.figures < 0 ? NULL : g_strdup_printf("%d", count.figures);
    if (count.figures > GD_MAX_NUMBER)
        return gd_fail(error, _("“%s” cannot have %s models."), unit->name, figures);
    g_string_assign(sheet->notes, unit->notes);
    g_string_truncate(sheet->details, 0);
    g_hash_table_remove_all(sheet->said);
    describe(sheet, unit);
    g_ascii_formatd(points, sizeof points, "%.10g", points_of(sheet, unit));
    const char *cells[MOST_CELLS] = {
        [NAME] = unit->name,
        [FIGURES] = figures,
        [NOTES] = sheet->notes->str,
        [ENTRY] = g_str_equal(unit->entry, unit->name) ? NULL : unit->entry,
        [CATEGORY] = unit->category,
        [POINTS] = points_of(sheet, unit) > 0 ? points : NULL,
        [MAKEUP] = sheet->makeup->str,
    };
    for (int i = unit->force; i >= 0; i = force_at(roster, i)->parent)
        cells[FIRST_COMMAND + force_at(roster, i)->depth] = force_at(roster, i)->name;
    cells[FIRST_COMMAND + roster->deepest] = sheet->details->str;
    set_values(sheet, unit, cells + FIRST_COMMAND + roster->deepest + 1);
    gd_grid_shape_row(sheet->grid, (GdRowShape){GD_ROW_UNIT, .count_guessed = count.guessed});
    return gd_grid_add_row(sheet->grid, (int)sheet->grid->rows->len, cells, error);
}

/* Some programs write each cost with its children's in it. The roster's own total tells. */
static gboolean holds_subtotals(const GdSelections *roster)
{
    double own = 0, whole = 0;
    GD_EACH (GdSelection, selection, roster->selections) {
        own += selection->cost;
        whole += selection->whole_cost;
    }
    return ABS(own - roster->stated_points) < 0.5 && ABS(whole - roster->stated_points) >= 0.5 &&
           roster->stated_points > 0;
}

static gboolean put_units(Sheet *sheet, GdRosterFile *file, GError **error)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    double points = 0;
    GD_EACH (GdSelection, selection, sheet->roster->selections) {
        g_string_truncate(sheet->makeup, 0);
        GdHeadCount count = gd_selection_count(selection, sheet->makeup);
        if (!gd_selection_is_troops(sheet->roster, selection, count))
            g_ptr_array_add(others, (char *)selection->name);
        else if (put_unit(sheet, selection, count, error))
            points += points_of(sheet, selection);
        else
            return FALSE;
    }
    g_autofree char *list = gd_remark_list(others);
    if (others->len)
        gd_remark(file->remarks, _("Left out what is no unit: %s."), list);
    gd_remark_on_points(file, points, sheet->roster->stated_points);
    return TRUE;
}

gboolean gd_selections_to_sheet(GdSelections *roster, GdRosterFile *file, GError **error)
{
    g_autoptr(GPtrArray) value_names = g_ptr_array_new();
    g_autoptr(GString) makeup = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GString) details = g_string_new(NULL);
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Sheet sheet = {.roster = roster,
                   .value_names = value_names,
                   .subtotals = holds_subtotals(roster),
                   .makeup = makeup,
                   .notes = notes,
                   .details = details,
                   .said = said};
    file->format = GD_ROSTER_BATTLESCRIBE;
    number_namesakes(roster);
    add_sheet(&sheet, file);
    return put_units(&sheet, file, error);
}
