/* Finding a table's header, and what each of its columns holds. */
#include "cell.h"
#include "planner.h"

#define HEADER_SEARCH 50 /* rows */
#define LONGEST_HEADING 100
#define LOOSE_RANK 1000 /* added when only a part of the heading is known */
#define NUMBERED_RANK 100

static const GdChoice roles[GD_ROLE_LOSS] = {
    [GD_ROLE_NOTE] = {"note", N_("Notes")},
    [GD_ROLE_IGNORE] = {"ignore", N_("Leave out")},
    [GD_ROLE_NAME] = {"name", N_("Name")},
    [GD_ROLE_FIGURES] = {"figures", N_("Figures")},
    [GD_ROLE_TYPE] = {"type", N_("Type")},
    [GD_ROLE_COMMAND] = {"command", N_("Command")},
    [GD_ROLE_PLAYER] = {"player", N_("Player")},
    [GD_ROLE_SIDE] = {"side", N_("Side")},
    [GD_ROLE_NUMBER] = {"number", N_("Number")},
    [GD_ROLE_NAMED] = {"named-figures", N_("Named figures")},
    [GD_ROLE_ARRIVES] = {"arrives", N_("Arrives")},
    [GD_ROLE_DATA] = {"guidon-data", N_("Guidon data")},
};

/* The usual headings in English, French and German. Within a role the surest come first, and
 * commands run from the largest down. */
static const struct {
    GdColumnRole role;
    const char *headings;
} usual[] = {
    {GD_ROLE_NAME, "|name|names|nom|"},
    {GD_ROLE_NAME, "|unit|units|unite|einheit|designation|"},
    {GD_ROLE_NAME, "|platoon|troop|squad|stand|"},
    {GD_ROLE_NAME, "|company|battery|squadron|compagnie|kompanie|"},
    {GD_ROLE_NAME, "|battalion|bataillon|"},
    {GD_ROLE_NAME, "|regiment|regiments|regt|"},
    {GD_ROLE_FIGURES, "|figures|figure|figs|figurines|figuren|"},
    {GD_ROLE_FIGURES, "|models|miniatures|minis|castings|modelle|"},
    {GD_ROLE_FIGURES, "|strength|effectif|effectifs|starke|staerke|"},
    {GD_ROLE_FIGURES, "|men|hommes|mann|effectives|soldiers|"},
    {GD_ROLE_FIGURES, "|enrolled|present|engaged|"},
    {GD_ROLE_FIGURES, "|size|count|qty|quantity|anzahl|nombre|"},
    {GD_ROLE_TYPE, "|type|typ|troop type|"},
    {GD_ROLE_TYPE, "|arm|branch|kind|"},
    {GD_ROLE_COMMAND, "|army|armee|"},
    {GD_ROLE_COMMAND, "|wing|aile|flugel|"},
    {GD_ROLE_COMMAND, "|corps|korps|"},
    {GD_ROLE_COMMAND, "|division|div|"},
    {GD_ROLE_COMMAND, "|brigade|bde|"},
    {GD_ROLE_COMMAND, "|command|formation|detachment|commandement|kommando|verband|"},
    {GD_ROLE_PLAYER, "|player|joueur|spieler|"},
    {GD_ROLE_SIDE, "|side|camp|seite|"},
    {GD_ROLE_NUMBER, "|number|no|nr|numero|nummer|unit number|unit no|"},
    {GD_ROLE_NAMED, "|named figures|characters|"},
    {GD_ROLE_ARRIVES, "|arrives|"},
    {GD_ROLE_DATA, "|guidon data|"},
    {GD_ROLE_NOTE, "|notes|note|remarks|comments|comment|remarques|notizen|bemerkungen|"},
};
enum { LAST_PLAIN_NAME = 2, ANY_COMMAND = 20 }; /* ranks: places in that table, from 1 */

char *gd_words_key(const char *text)
{
    g_autofree char *start = g_utf8_make_valid(text, (gssize)strnlen(text, 1000));
    g_autofree char *plain = g_utf8_normalize(start, -1, G_NORMALIZE_NFKC);
    g_autofree char *folded = gd_text_fold(plain);
    GString *key = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(key, g_utf8_get_char(at));
        else if (key->len && key->str[key->len - 1] != ' ')
            g_string_append_c(key, ' ');
    }
    return g_strchomp(g_string_free(key, FALSE));
}

gboolean gd_is_key_of(const char *key, const char *text)
{
    g_autofree char *other = text ? gd_words_key(text) : NULL;
    return other && *key && g_str_equal(key, other);
}

static gboolean is_of_units(const GdField *field)
{
    return field->of == GD_KIND_UNIT || field->of == GD_KIND_FIGURE;
}

static gboolean match_field(GdImportColumn *column, const GdRules *rules, const char *key)
{
    for (int by_label = 0; rules && by_label < 2; by_label++) {
        GD_EACH (GdField, field, rules->fields) {
            gboolean same = by_label ? gd_is_key_of(key, field->label) ||
                                           gd_is_key_of(key, gd_label(field->label))
                                     : gd_is_key_of(key, field->id);
            if (same && is_of_units(field)) {
                *column =
                    (GdImportColumn){.role = GD_ROLE_FIELD, .field = field, .rank = 1 + by_label};
                return TRUE;
            }
        }
    }
    return FALSE;
}

static gboolean match_usual(GdImportColumn *column, const char *key)
{
    g_autofree char *whole = g_strconcat("|", key, "|", NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(usual); i++) {
        if (strstr(usual[i].headings, whole)) {
            *column = (GdImportColumn){.role = usual[i].role, .rank = (int)i + 1};
            return TRUE;
        }
    }
    int level = 0;
    if (!g_str_has_prefix(key, "command ") || !gd_parse_int(key + strlen("command "), &level))
        return FALSE;
    *column = (GdImportColumn){.role = GD_ROLE_COMMAND, .rank = NUMBERED_RANK + level};
    return TRUE;
}

static gboolean is_role_id(const char *key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
        if (g_str_equal(roles[i].id, key))
            return TRUE;
    return FALSE;
}

/* "No. of figures (painted)" is "figures", and "Unit name" is "name". */
static char *kernel_of(const char *heading)
{
    static const char *const padding[] = {"unit",  "name",  "of",  "no", "number",
                                          "count", "total", "the", "s",  NULL};
    g_autofree char *before = g_strndup(heading, strcspn(heading, "(["));
    g_autofree char *key = gd_words_key(before);
    g_auto(GStrv) words = g_strsplit(key, " ", -1);
    GString *kernel = g_string_new(NULL);
    for (GStrv word = words; *word; word++)
        if (!g_strv_contains(padding, *word))
            g_string_append_printf(kernel, "%s%s", kernel->len ? " " : "", *word);
    if (!kernel->len)
        g_string_assign(kernel, strstr(key, "name") ? "name" : key);
    return g_string_free(kernel, FALSE);
}

GdImportColumn gd_column_recognise(const GdRules *rules, const char *heading)
{
    GdImportColumn column = {.role = GD_ROLE_NOTE};
    if (!*heading || strlen(heading) > LONGEST_HEADING)
        return column;
    g_autofree char *key = g_str_equal(heading, "#") ? g_strdup("number") : gd_words_key(heading);
    if ((!is_role_id(key) && match_field(&column, rules, key)) || match_usual(&column, key))
        return column;
    g_autofree char *kernel = kernel_of(heading);
    if (match_usual(&column, kernel))
        column.rank +=
            column.role == GD_ROLE_COMMAND || column.role == GD_ROLE_NAME ? 0 : LOOSE_RANK;
    else if (match_field(&column, rules, kernel))
        column.rank += LOOSE_RANK;
    return column;
}

GdChoice gd_column_role(const GdImportColumn *column)
{
    if (column->role == GD_ROLE_FIELD)
        return (GdChoice){column->field->id, column->field->label};
    if (column->role < GD_ROLE_LOSS)
        return roles[column->role];
    const GdLossKind *kind = &gd_loss_kinds[column->role - GD_ROLE_LOSS];
    return (GdChoice){kind->id, kind->label};
}

GArray *gd_column_roles(const GdRules *rules)
{
    GArray *choices = g_array_new(TRUE, TRUE, sizeof(GdChoice));
    for (GdColumnRole role = 0; role < GD_ROLE_FIELD; role++) {
        GdChoice choice = gd_column_role(&(GdImportColumn){.role = role});
        g_array_append_val(choices, choice);
    }
    if (rules)
        GD_EACH (GdField, field, rules->fields)
            if (is_of_units(field))
                g_array_append_vals(choices, &(GdChoice){field->id, field->label}, 1);
    return choices;
}

char *gd_column_title(const GdImportColumn *column)
{
    if (!*column->heading)
        return g_strdup_printf(_("Column %d"), column->index + 1);
    return g_utf8_substring(column->heading, 0,
                            MIN(g_utf8_strlen(column->heading, -1), LONGEST_HEADING));
}

gboolean gd_column_has_echelon(const GdImportColumn *column)
{
    return column->rank && column->rank != ANY_COMMAND;
}

static GdImportColumn *column_at(const GdPlanner *planner, guint i)
{
    return &g_array_index(planner->plan->columns, GdImportColumn, i);
}

const GdImportColumn *gd_planner_column(const GdPlanner *planner, GdColumnRole role)
{
    for (guint i = 0; i < planner->plan->columns->len; i++)
        if (column_at(planner, i)->role == role)
            return column_at(planner, i);
    return NULL;
}

const char *gd_planner_cell(const GdPlanner *planner, guint row, GdColumnRole role)
{
    const GdImportColumn *column = gd_planner_column(planner, role);
    return gd_grid_cell(planner->plan->sheet, row, column ? column->index : -1);
}

static gboolean is_number(const char *cell)
{
    int number = 0;
    return gd_cell_number(cell, &number);
}

/* How much a row is like a header: its known headings, less its numbers. */
static int rate_header(const GdRules *rules, const GdGrid *sheet, guint row)
{
    int score = 0;
    for (guint i = 0; i < gd_grid_row(sheet, row)->width; i++) {
        const char *cell = gd_grid_cell(sheet, row, (int)i);
        GdImportColumn column = gd_column_recognise(rules, cell);
        if (column.rank)
            score += column.role == GD_ROLE_NAME || column.role == GD_ROLE_FIGURES ? 3 : 2;
        else if (is_number(cell))
            score -= 1;
    }
    return score;
}

/* The row's index, or -1. One known word makes a header only at the top of a table. */
static int find_header(const GdRules *rules, const GdGrid *sheet, int *score)
{
    int best = -1;
    guint widest = 0;
    *score = 0;
    for (guint row = 0; row < MIN(sheet->rows->len, HEADER_SEARCH); row++) {
        int rating = rate_header(rules, sheet, row);
        guint width = gd_grid_row(sheet, row)->width;
        gboolean tops_table = width > widest;
        if (rating > *score && (rating > 3 || (rating > 1 && tops_table))) {
            *score = rating;
            best = (int)row;
        }
        widest = MAX(widest, width);
    }
    return best;
}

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
            find_header(planner->rules, sheet, &score);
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

/* Sets the first row of units. Returns FALSE if the header that was asked for is not there. */
static gboolean place_header(GdPlanner *planner)
{
    GdImportPlan *plan = planner->plan;
    int wanted = planner->choices->header_row, score = 0;
    int header = wanted ? -1 : find_header(planner->rules, plan->sheet, &score);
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
                numbers[i % 2] || is_number(gd_grid_cell(plan->sheet, i % 2, (int)i / 2));
        header = !numbers[0] && numbers[1] ? 0 : -1;
    }
    planner->first_row = header + 1;
    plan->header_row = header < 0 ? GD_NO_HEADER : gd_grid_row(plan->sheet, header)->number;
    if (header > 0)
        gd_remark(plan->remarks, _("Left out what stands above the header in row %d."),
                  plan->header_row);
    return TRUE;
}

static void list_columns(GdPlanner *planner)
{
    const GdGrid *sheet = planner->plan->sheet;
    for (int i = 0; i < (int)sheet->columns; i++) {
        const char *heading =
            planner->first_row ? gd_grid_cell(sheet, planner->first_row - 1, i) : "";
        GdImportColumn column = gd_column_recognise(planner->rules, heading);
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
        GdImportColumn *column = column_at(planner, i);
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

/* Only one column can have most roles. "Regiment" beside "Name" is a command. */
static void settle_rivals(GdPlanner *planner)
{
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        GdImportColumn *column = column_at(planner, i);
        gboolean single = column->role > GD_ROLE_IGNORE && column->role != GD_ROLE_COMMAND;
        for (guint k = 0; single && k < planner->plan->columns->len; k++) {
            if (!beats(column_at(planner, k), column))
                continue;
            gboolean groups = column->role == GD_ROLE_NAME && column->rank > LAST_PLAIN_NAME;
            column->role = groups ? GD_ROLE_COMMAND : GD_ROLE_NOTE;
            column->rank = groups ? NUMBERED_RANK - column->rank : 0;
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
        GdImportColumn *column = column_at(planner, i);
        g_autofree char *key = gd_words_key(column->heading);
        if (planner->exported && column->role == GD_ROLE_NOTE && gd_loss_find(key) >= 0)
            column->role = GD_ROLE_LOSS + gd_loss_find(key);
        if (column->role == GD_ROLE_NUMBER && !is_number(column->sample))
            *column =
                (GdImportColumn){column->index, column->heading, column->sample, GD_ROLE_NOTE};
    }
}

static void guess_column(GdPlanner *planner, GdColumnRole role)
{
    g_autofree char *title = NULL;
    for (guint i = 0; i < planner->plan->columns->len && !gd_planner_column(planner, role); i++) {
        GdImportColumn *column = column_at(planner, i);
        g_autofree char *number = g_strdup_printf("%d", column->index + 1);
        if (column->role != GD_ROLE_NOTE ||
            g_hash_table_contains(planner->choices->columns, number) ||
            is_number(column->sample) != (role == GD_ROLE_FIGURES))
            continue;
        column->role = role;
        title = gd_column_title(column);
    }
    if (title && role == GD_ROLE_NAME)
        gd_remark(planner->plan->remarks, _("Guessed that “%s” holds the names."), title);
    else if (title)
        gd_remark(planner->plan->remarks, _("Guessed that “%s” holds the figures."), title);
}

static void remark_on_columns(const GdPlanner *planner)
{
    g_autoptr(GPtrArray) noted = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) ignored = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < planner->plan->columns->len; i++) {
        const GdImportColumn *column = column_at(planner, i);
        if (column->role == GD_ROLE_IGNORE)
            g_ptr_array_add(ignored, gd_column_title(column));
        else if (column->role == GD_ROLE_NOTE && !column->rank && *column->sample)
            g_ptr_array_add(noted, gd_column_title(column));
    }
    g_autofree char *notes = gd_remark_list(noted), *left = gd_remark_list(ignored);
    if (noted->len)
        gd_remark(planner->plan->remarks, _("Kept as notes: %s."), notes);
    if (ignored->len)
        gd_remark(planner->plan->remarks, _("Left out these columns: %s."), left);
}

gboolean gd_plan_columns(GdPlanner *planner)
{
    if (!choose_sheet(planner) || !place_header(planner))
        return FALSE;
    list_columns(planner);
    check_claims(planner);
    GHashTableIter chosen;
    g_hash_table_iter_init(&chosen, planner->choices->columns);
    for (gpointer typed, role; g_hash_table_iter_next(&chosen, &typed, &role);)
        if (!choose_column(planner, typed, role))
            return FALSE;
    settle_rivals(planner);
    planner->exported = gd_planner_column(planner, GD_ROLE_DATA) != NULL;
    if (planner->choices->interactive && !gd_planner_column(planner, GD_ROLE_NAME)) {
        guess_column(planner, GD_ROLE_NAME);
        guess_column(planner, GD_ROLE_FIGURES);
    }
    remark_on_columns(planner);
    planner->plan->lacks_names = !gd_planner_column(planner, GD_ROLE_NAME);
    return !planner->plan->lacks_names ||
           gd_planner_fail(
               planner, gd_grid_row(planner->plan->sheet, MAX(planner->first_row, 1) - 1)->number,
               _("No column has the units' names. Head one Name, Unit or Regiment."));
}
