/* Choosing a table's sheet and header, and what each of its columns holds. */
#include "cell.h"
#include "planner.h"

static gboolean choose_sheet(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    const char *wanted = planner->choices->sheet;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    int most = -1, number = 0, place = 0;
    GD_EACH (GdGrid, sheet, plan->file->sheets) {
        int score = 0;
        place++;
        if (!wanted && plan->file->sheets->len > 1)
            gd_find_header(planner->rules, sheet, &score);
        else if (wanted && g_strcmp0(sheet->name, wanted) != 0)
            score = gd_parse_int(wanted, &number) && number == place ? 0 : -1;
        else
            score = 1;
        if (score > most) {
            most = score;
            plan->sheet = sheet;
        }
    }
    GD_EACH (GdGrid, sheet, plan->file->sheets)
        if (sheet != plan->sheet && sheet->name)
            g_ptr_array_add(others, sheet->name);
    g_autofree char *list = gd_remark_list(others);
    if (!plan->sheet)
        return gd_planner_fail(planner, 0, _("There is no sheet “%s”."), wanted);
    if (others->len)
        gd_remark(plan->remarks, _("Read the sheet “%s”, and left out: %s."), plan->sheet->name,
                  list);
    return TRUE;
}

/* The GM's changes go into a copy, so that all that follows sees them. */
static void mend_cells(GdPlanner *planner)
{
    const GdGrid *sheet = planner->plan->sheet;
    if (!g_hash_table_size(planner->choices->cells))
        return;
    GdGrid *mended = gd_grid_new(sheet->name, NULL);
    for (guint row = 0; row < sheet->rows->len; row++) {
        const GdGridRow *old = gd_grid_row(sheet, row);
        GHashTable *cells =
            g_hash_table_lookup(planner->choices->cells, GINT_TO_POINTER(old->number));
        guint width = cells ? MAX(sheet->columns, old->typed) : old->typed;
        for (guint i = 0; i < width; i++) {
            const char *text = cells ? g_hash_table_lookup(cells, GINT_TO_POINTER(i)) : NULL;
            gd_grid_put(mended, i, text ? text : gd_grid_cell(sheet, row, (int)i), NULL);
        }
        /* A row must stay in sight while its only cell is being typed anew. */
        if (!mended->open.width)
            gd_grid_put(mended, 0, "?", NULL);
        gd_grid_shape_row(mended, old->shape);
        gd_grid_end_row(mended, old->number, 1, NULL);
    }
    mended->columns = sheet->columns;
    mended->parts = sheet->parts ? g_array_ref(sheet->parts) : NULL;
    planner->plan->sheet = planner->plan->mended = mended;
}

/* Sets the first row of units. Returns FALSE if the header that was asked for is not there. */
static gboolean place_header(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    int wanted = planner->choices->header_row, score = 0;
    if (plan->sheet->parts) {
        planner->first_row = 1;
        return TRUE;
    }
    int header = wanted ? -1 : gd_find_header(planner->rules, plan->sheet, &score);
    for (guint row = 0; wanted > 0 && row < plan->sheet->rows->len; row++)
        if (gd_grid_row(plan->sheet, row)->number == wanted)
            header = (int)row;
    if (wanted > 0 && header < 0)
        return gd_planner_fail(planner, wanted, _("The row is empty, so it cannot be the header."));
    if (!wanted && header < 0) {
        /* Words over numbers are headings, even unknown ones. */
        gboolean numbers[2] = {FALSE, FALSE};
        for (guint i = 0; i < 2 * plan->sheet->columns; i++)
            numbers[i % 2] =
                numbers[i % 2] || gd_cell_is_number(gd_grid_cell(plan->sheet, i % 2, (int)i / 2));
        header = !numbers[0] && numbers[1] ? 0 : -1;
    }
    planner->first_row = header + 1;
    plan->header_row = header < 0 ? GD_NO_HEADER : gd_grid_row(plan->sheet, header)->number;
    if (header > 0)
        gd_remark(plan->remarks, _("Left out what stands above the header in row %d."),
                  plan->header_row);
    return TRUE;
}

static GdImportColumn column_for_part(const GdPlanner *planner, int index, const char *heading)
{
    static const GdColumnRole roles[] = {
        [GD_PART_NAME] = GD_ROLE_NAME,       [GD_PART_FIGURES] = GD_ROLE_FIGURES,
        [GD_PART_MEN] = GD_ROLE_MEN,         [GD_PART_TYPE] = GD_ROLE_TYPE,
        [GD_PART_COMMAND] = GD_ROLE_COMMAND, [GD_PART_POINTS] = GD_ROLE_POINTS,
        [GD_PART_DETAILS] = GD_ROLE_DETAILS, [GD_PART_GENERAL] = GD_ROLE_GENERAL,
        [GD_PART_NOTES] = GD_ROLE_NOTE,      [GD_PART_ASIDE] = GD_ROLE_NOTE,
        [GD_PART_VALUE] = GD_ROLE_IGNORE,
    };
    GdListPart part = g_array_index(planner->plan->sheet->parts, GdListPart, index);
    GdImportColumn column = {.role = roles[part]};
    if (part == GD_PART_VALUE || part == GD_PART_ASIDE) {
        GdImportColumn known = gd_column_recognise(planner->rules, heading);
        if (known.role == GD_ROLE_FIELD)
            column = known;
    } else {
        column.rank = part == GD_PART_COMMAND ? GD_RANK_NUMBERED + index : 1;
    }
    column.is_profile = part == GD_PART_VALUE;
    column.is_ours = !column.is_profile;
    return column;
}

static void list_columns(GdPlanner *planner)
{
    const GdGrid *sheet = planner->plan->sheet;
    for (int i = 0; i < (int)sheet->columns; i++) {
        const char *heading =
            planner->first_row ? gd_grid_cell(sheet, planner->first_row - 1, i) : "";
        GdImportColumn column = sheet->parts ? column_for_part(planner, i, heading)
                                             : gd_column_recognise(planner->rules, heading);
        column.index = i;
        column.heading = heading;
        column.sample = "";
        for (guint row = planner->first_row; row < sheet->rows->len && !*column.sample; row++)
            column.sample = gd_grid_cell(sheet, row, i);
        if (*column.sample || column.rank)
            g_array_append_val(planner->plan->columns, column);
    }
}

static GdImportColumn *find_column(const GdPlanner *planner, const char *typed)
{
    g_autofree char *key = gd_words_key(typed);
    int number = 0;
    gboolean numbered = gd_parse_int(typed, &number);
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        if (numbered ? column->index + 1 == number : gd_is_key_of(key, column->heading))
            return column;
    }
    return NULL;
}

static gboolean choose_column(GdPlanner *planner, const char *typed, const char *role)
{
    g_autoptr(GArray) choices = gd_column_roles(planner->rules);
    g_autoptr(GError) error = NULL;
    const GdChoice *first = (const GdChoice *)choices->data;
    const GdChoice *choice = gd_choice_parse(first, role, &error);
    GdImportColumn *column = find_column(planner, typed);
    if (!column)
        return gd_planner_fail(planner, 0, _("There is no column “%s”."), typed);
    if (!choice)
        return gd_planner_fail(planner, 0, "%s", error->message);
    column->role = MIN(choice - first, GD_ROLE_FIELD);
    if (column->role >= GD_ROLE_MEN && column->role < GD_ROLE_LOSS && planner->rules &&
        gd_rules_field(planner->rules, choice->id))
        column->role = GD_ROLE_FIELD;
    column->field =
        column->role == GD_ROLE_FIELD ? gd_rules_field(planner->rules, choice->id) : NULL;
    column->rank = 0;
    return TRUE;
}

static gboolean beats(const GdImportColumn *a, const GdImportColumn *b)
{
    if (a == b || a->role != b->role || a->field != b->field)
        return FALSE;
    if (a->rank && b->rank && !*a->sample != !*b->sample)
        return *a->sample != '\0';
    return a->rank < b->rank || (a->rank == b->rank && a->index < b->index);
}

/* Only one column can have most roles. "Regiment" beside "Name" is a command, and "Men" beside
 * "Figures" is whom they stand for. */
static void settle_rivals(GdPlanner *planner)
{
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        gboolean single = column->role > GD_ROLE_IGNORE && column->role != GD_ROLE_COMMAND &&
                          column->role != GD_ROLE_GENERAL && column->role != GD_ROLE_COUNTER;
        for (guint k = 0; single && k < planner->plan->columns->len; k++) {
            if (!beats(gd_planner_column_at(planner, k), column))
                continue;
            gboolean groups = column->role == GD_ROLE_NAME && column->rank > GD_RANK_UNIT;
            gboolean stands_for = column->role == GD_ROLE_FIGURES && column->counts_men &&
                                  !gd_planner_column_at(planner, k)->counts_men &&
                                  !gd_planner_column(planner, GD_ROLE_MEN);
            column->role = stands_for ? GD_ROLE_MEN : GD_ROLE_NOTE;
            if (groups)
                column->role = GD_ROLE_COMMAND;
            column->rank = groups ? GD_RANK_NUMBERED - column->rank : 0;
            column->field = NULL;
            break;
        }
    }
}

/* Headings such as "No." and "Dead" mean other things in other people's tables. */
static void check_claims(GdPlanner *planner)
{
    planner->exported = gd_planner_column(planner, GD_ROLE_DATA) != NULL;
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = gd_planner_column_at(planner, i);
        g_autofree char *key = gd_words_key(column->heading);
        if (planner->exported && column->role == GD_ROLE_NOTE && gd_loss_find(key) >= 0)
            column->role = GD_ROLE_LOSS + gd_loss_find(key);
        if (column->role == GD_ROLE_NUMBER && !gd_cell_is_number(column->sample))
            *column =
                (GdImportColumn){column->index, column->heading, column->sample, GD_ROLE_NOTE};
    }
}

static void remark_on_columns(const GdPlanner *planner)
{
    g_autoptr(GPtrArray) noted = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) filled = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) ignored = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = gd_planner_column_at(planner, i);
        if (column->is_profile && column->role == GD_ROLE_FIELD)
            g_ptr_array_add(filled, gd_column_title(column));
        else if (column->role == GD_ROLE_IGNORE && !column->is_profile)
            g_ptr_array_add(ignored, gd_column_title(column));
        else if (column->role == GD_ROLE_NOTE && !column->rank && *column->sample)
            g_ptr_array_add(noted, gd_column_title(column));
    }
    g_autofree char *notes = gd_remark_list(noted), *left = gd_remark_list(ignored);
    g_autofree char *stats = gd_remark_list(filled);
    if (filled->len)
        gd_remark(planner->plan->remarks, _("Filled these stats from the profiles: %s."), stats);
    if (noted->len)
        gd_remark(planner->plan->remarks, _("Kept as notes: %s."), notes);
    if (ignored->len)
        gd_remark(planner->plan->remarks, _("Left out these columns: %s."), left);
}

gboolean gd_plan_columns(GdPlanner *planner)
{
    if (!choose_sheet(planner))
        return FALSE;
    mend_cells(planner);
    if (!place_header(planner))
        return FALSE;
    list_columns(planner);
    check_claims(planner);
    gd_doubt_columns(planner);
    GHashTableIter chosen;
    g_hash_table_iter_init(&chosen, planner->choices->columns);
    for (gpointer typed, role; g_hash_table_iter_next(&chosen, &typed, &role);)
        if (!choose_column(planner, typed, role))
            return FALSE;
    settle_rivals(planner);
    planner->exported = gd_planner_column(planner, GD_ROLE_DATA) != NULL;
    gd_guess_columns(planner);
    gd_plan_counters(planner);
    remark_on_columns(planner);
    planner->plan->lacks_names = !gd_planner_column(planner, GD_ROLE_NAME);
    return !planner->plan->lacks_names ||
           gd_planner_fail(
               planner, gd_grid_row(planner->plan->sheet, MAX(planner->first_row, 1) - 1)->number,
               _("No column has the units' names. Head one Name, Unit or Regiment."));
}
