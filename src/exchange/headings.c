/* What the headings of a table mean. */
#include "cell.h"
#include "patterns.h"
#include "planner.h"

#define HEADER_SEARCH 50 /* rows */
#define LONGEST_HEADING 100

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
    [GD_ROLE_MEN] = {"men", N_("Men")},
    [GD_ROLE_POINTS] = {"points", N_("Points")},
    [GD_ROLE_GENERAL] = {"general", N_("Commander")},
    [GD_ROLE_DETAILS] = {"details", N_("Details")},
    [GD_ROLE_COUNTER] = {"counter", N_("New counter")},
};

/* The usual headings in English, French and German. Within a role the surest come first, and
 * commands run from the largest down. */
static const struct {
    GdColumnRole role;
    const char *headings;
} usual[] = {
    {GD_ROLE_NAME, "|name|names|nom|unitname|"},
    {GD_ROLE_NAME, "|unit|units|unite|einheit|designation|"},
    {GD_ROLE_NAME, "|platoon|troop|squad|stand|"},
    {GD_ROLE_NAME, "|company|battery|squadron|compagnie|kompanie|"},
    {GD_ROLE_NAME, "|battalion|bataillon|"},
    {GD_ROLE_NAME, "|regiment|regiments|regt|"},
    {GD_ROLE_FIGURES, "|figures|figure|figs|figurines|figuren|"},
    {GD_ROLE_FIGURES, "|models|miniatures|minis|castings|modelle|"},
    {GD_ROLE_FIGURES, "|strength|effectif|effectifs|starke|staerke|"},
    {GD_ROLE_FIGURES, "|men|hommes|mann|effectives|soldiers|personnel|manpower|all ranks|"},
    {GD_ROLE_FIGURES, "|enrolled|present|engaged|present for duty|pfd|"},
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
    {GD_ROLE_POINTS, "|points|pts|punkte|points cost|point cost|points value|"},
    {GD_ROLE_POINTS, "|cost|cout|kosten|"},
    {GD_ROLE_GENERAL, "|commander|general|commanding officer|commandant|kommandeur|"},
};
enum {
    FIRST_OF_MEN = 10,
    LAST_OF_MEN = 11,
    ANY_COMMAND = 20
}; /* ranks: places in that table, from 1 */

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
            column->counts_men = column->rank >= FIRST_OF_MEN && column->rank <= LAST_OF_MEN;
            return TRUE;
        }
    }
    int level = 0;
    if (!g_str_has_prefix(key, "command ") || !gd_parse_int(key + strlen("command "), &level))
        return FALSE;
    *column = (GdImportColumn){.role = GD_ROLE_COMMAND, .rank = GD_RANK_NUMBERED + level};
    return TRUE;
}

static gboolean is_role_id(const char *key)
{
    for (int i = 0; i < GD_ROLE_MEN; i++)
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

/* Such as "Strength on 1 July", or "Brigade commander". */
static void match_within(GdImportColumn *column, const char *key)
{
    static const char men[] = "\\b(men|personnel|troops|effectives?|present|engaged|aggregate)\\b";
    if (gd_matches("^(army|wing|corps|division|brigade) (commander|general|co)$", key)) {
        *column = (GdImportColumn){.role = GD_ROLE_GENERAL, .rank = GD_RANK_LOOSE};
    } else if ((gd_matches(men, key) || gd_matches("\\bstrength\\b", key)) &&
               !gd_matches("kill|wound|los[ts]|casualt|missing|captur|dead|died|sick|absent|"
                           "\\bper|pct|ratio|officers|weapon|melee|fire",
                           key)) {
        *column = (GdImportColumn){.role = GD_ROLE_FIGURES, .rank = 2 * GD_RANK_LOOSE};
        column->counts_men = gd_matches(men, key);
    }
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
            column.role == GD_ROLE_COMMAND || column.role == GD_ROLE_NAME ? 0 : GD_RANK_LOOSE;
    else if (match_field(&column, rules, kernel))
        column.rank += GD_RANK_LOOSE;
    else if (!strchr(heading, '%') && !g_ascii_isdigit(*key) && !strchr(heading, ':'))
        match_within(&column, key);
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
    if (column->is_ours)
        return g_strdup(gd_label(column->heading));
    return g_utf8_substring(column->heading, 0,
                            MIN(g_utf8_strlen(column->heading, -1), LONGEST_HEADING));
}

gboolean gd_column_is_spare(const GdImportColumn *column)
{
    if (column->is_profile)
        return column->role == GD_ROLE_IGNORE;
    return column->role == GD_ROLE_NOTE && !column->rank && !column->is_ours && *column->heading;
}

gboolean gd_column_has_echelon(const GdImportColumn *column)
{
    return column->rank && column->rank != ANY_COMMAND;
}

/* How much a row is like a header: its known headings, less its numbers. */
static int rate_header(const GdRules *rules, const GdGrid *sheet, guint row)
{
    int score = 0;
    for (guint i = 0; i < gd_grid_row(sheet, row)->width; i++) {
        const char *cell = gd_grid_cell(sheet, row, (int)i);
        GdImportColumn column = gd_column_recognise(rules, cell);
        if (column.rank >= 2 * GD_RANK_LOOSE)
            score += 1;
        else if (column.rank)
            score += column.role == GD_ROLE_NAME || column.role == GD_ROLE_FIGURES ? 3 : 2;
        else if (gd_cell_is_number(cell))
            score -= 1;
    }
    return score;
}

/* One known word makes a header only at the top of a table. */
int gd_find_header(const GdRules *rules, const GdGrid *sheet, int *score)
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
