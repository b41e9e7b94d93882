/* The text that Army Forge shares. A unit is a line such as
 *     2x Archers [5] Q5+ D5+ | 85pts | Scout
 * and the lines under it are its weapons. */
#include "cell.h"
#include "patterns.h"
#include "readers.h"
#include "troop-words.h"

#define SEARCHED_LINES 30
#define UNIT_LINE                                                                                  \
    "^(?:[#*•-]+ )?(?:(\\d+)x +)?(.+?) *\\[(\\d+)\\] *Q ?(\\d+\\+?) +D ?(\\d+\\+?) *\\| *"       \
    "(" GD_NUMBER_PATTERN ") ?pts *\\|? *(.*)$"
#define BEGUN_LIKE_A_UNIT "\\[.*\\] *Q ?\\S+ +D|\\| *\\S+ ?pts"

enum { COPIES = 1, NAME, SIZE, QUALITY, DEFENSE, POINTS, RULES };

typedef struct {
    GdGrid *grid;
    GStrv unit; /* the groups of UNIT_LINE, until its weapons have been read */
    int line;   /* of that unit */
    GString *details;
    char *army, *joined_by;
    gint64 points, stated_points;
} List;

gboolean gd_is_army_forge(GBytes *utf8)
{
    g_autoptr(GString) line = g_string_new(NULL);
    GdTextLines lines = gd_text_lines(utf8);
    while (gd_text_lines_next(&lines, line) && lines.number < SEARCHED_LINES) {
        g_autofree char *tidy = line->len <= GD_LONGEST_MATCHED ? gd_cell_tidy(line->str) : NULL;
        if (tidy && strchr(tidy, '|') && gd_matches(UNIT_LINE, tidy))
            return TRUE;
    }
    return FALSE;
}

static gboolean put_unit(List *list, GError **error)
{
    g_auto(GStrv) unit = g_steal_pointer(&list->unit);
    if (!unit)
        return TRUE;
    g_autofree char *joined_by = g_steal_pointer(&list->joined_by);
    g_autofree char *note = joined_by ? g_strdup_printf(_("Joined by %s"), joined_by) : NULL;
    const char *cells[] = {unit[NAME], unit[SIZE],         unit[POINTS],  note,
                           list->army, list->details->str, unit[QUALITY], unit[DEFENSE]};
    int copies = *unit[COPIES] ? gd_sum_of(unit[COPIES]) : 1;
    if (gd_sum_of(unit[SIZE]) > GD_MAX_NUMBER) {
        gd_fail(error, _("“%s” cannot have %s models."), unit[NAME], unit[SIZE]);
        return gd_fail_in_line(error, list->line);
    }
    list->points += (gint64)copies * gd_sum_of(unit[POINTS]);
    for (int i = 0; i < copies; i++)
        if (!gd_grid_add_row(list->grid, (int)list->grid->rows->len, cells, error))
            return gd_fail_in_line(error, list->line);
    return TRUE;
}

static void read_title(List *list, const char *line)
{
    g_auto(GStrv) name = gd_match("^\\+\\+ *(.*?) *(\\(v[\\d.]+\\)|\\[|\\+\\+)", line);
    g_auto(GStrv) total = gd_match("\\[[^\\]]*?(" GD_NUMBER_PATTERN ") ?pts\\]", line);
    g_free(list->army);
    list->army = name ? g_strdup(name[1]) : NULL;
    list->stated_points += total ? gd_sum_of(total[1]) : 0;
}

static gboolean read_weapons(List *list, const char *line, GError **error)
{
    if (gd_matches(BEGUN_LIKE_A_UNIT, line))
        return gd_fail(error, _("This is not a unit as Army Forge writes one."));
    g_string_append_printf(list->details, "\n%s", line);
    return gd_grid_check_length(list->details->len, error);
}

static gboolean read_line(List *list, const char *line, int number, GError **error)
{
    g_auto(GStrv) unit = gd_match(UNIT_LINE, line);
    gboolean joins = gd_matches("^[|#]? *joined to:?$", line);
    if (!unit && !joins && !g_str_has_prefix(line, "++"))
        return read_weapons(list, line, error) || gd_fail_in_line(error, number);
    g_autofree char *hero = joins && list->unit ? g_strdup(list->unit[NAME]) : NULL;
    if (!put_unit(list, error))
        return FALSE;
    if (hero)
        list->joined_by = g_steal_pointer(&hero);
    if (unit) {
        g_string_printf(list->details, "Quality %s, Defense %s%s%s", unit[QUALITY], unit[DEFENSE],
                        *unit[RULES] ? "\n" : "", unit[RULES]);
        list->unit = g_steal_pointer(&unit);
        list->line = number;
    } else if (!joins) {
        read_title(list, line);
    }
    return TRUE;
}

gboolean gd_read_army_forge(GdRosterFile *file, GBytes *utf8, GError **error)
{
    static const GdListColumn columns[] = {
        {N_("Name"), GD_PART_NAME},       {N_("Figures"), GD_PART_FIGURES},
        {N_("Points"), GD_PART_POINTS},   {N_("Notes"), GD_PART_NOTES},
        {N_("Command"), GD_PART_COMMAND}, {N_("Details"), GD_PART_DETAILS},
        {"Quality", GD_PART_VALUE},       {"Defense", GD_PART_VALUE},
    };
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) details = g_string_new(NULL);
    List list = {.grid = gd_roster_file_add_list(file, columns, G_N_ELEMENTS(columns)),
                 .details = details};
    GdTextLines lines = gd_text_lines(utf8);
    gboolean ok = TRUE;
    file->format = GD_ROSTER_ARMY_FORGE;
    while (ok && gd_text_lines_next(&lines, line)) {
        g_autofree char *tidy = line->len ? gd_cell_tidy(line->str) : NULL;
        if (tidy && *tidy && !g_str_has_prefix(tidy, "```"))
            ok = read_line(&list, tidy, lines.number, error);
    }
    ok = ok && put_unit(&list, error);
    gd_remark_on_points(file, (double)list.points, (double)list.stated_points);
    g_strfreev(list.unit);
    g_free(list.army);
    g_free(list.joined_by);
    return ok;
}
