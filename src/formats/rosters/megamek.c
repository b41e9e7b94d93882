/* MegaMek's unit lists (.mul). Each <entity> is a unit of one figure. */
#include "cell.h"
#include "patterns.h"
#include "readers.h"

enum { NAME, FIGURES, TYPE, PILOT, COMMAND, DETAILS, GUNNERY, PILOTING, N_CELLS };

typedef struct {
    GdGrid *grid;
    char *cells[N_CELLS]; /* of the open entity */
    int lost;
} List;

static void set_cell(List *list, int cell, const char *text)
{
    g_free(list->cells[cell]);
    list->cells[cell] = text ? gd_cell_tidy(text) : NULL;
}

static void clear_cells(List *list)
{
    for (int i = 0; i < N_CELLS; i++)
        set_cell(list, i, NULL);
}

static gboolean start_entity(List *list, GdXmlStream *stream, GError **error)
{
    g_autofree char *name = g_strjoin(" ", gd_xml_stream_get(stream, "chassis"),
                                      gd_xml_stream_get(stream, "model"), NULL);
    clear_cells(list);
    set_cell(list, NAME, name);
    set_cell(list, FIGURES, "1");
    set_cell(list, TYPE, gd_xml_stream_get(stream, "type"));
    if (list->cells[NAME] && *list->cells[NAME])
        return TRUE;
    gd_fail(error, _("The unit has no name."));
    return gd_fail_in_line(error, gd_xml_stream_line(stream));
}

static void read_crew(List *list, GdXmlStream *stream)
{
    if (*gd_xml_stream_get(stream, "name") && !list->cells[PILOT])
        set_cell(list, PILOT, gd_xml_stream_get(stream, "name"));
    if (!*gd_xml_stream_get(stream, "gunnery") || list->cells[GUNNERY])
        return;
    set_cell(list, GUNNERY, gd_xml_stream_get(stream, "gunnery"));
    set_cell(list, PILOTING, gd_xml_stream_get(stream, "piloting"));
    g_autofree char *details =
        g_strdup_printf("Gunnery %s, Piloting %s", list->cells[GUNNERY], list->cells[PILOTING]);
    set_cell(list, DETAILS, details);
}

/* "Company|1||Lance|2||" names each force from the largest down, and its number. */
static void read_force(List *list, GdXmlStream *stream)
{
    g_autofree char *chain = gd_cell_tidy(gd_xml_stream_get(stream, "force"));
    g_auto(GStrv) last = gd_match("([^|]+)\\|\\d+(\\|[^|]+)*\\|*$", chain);
    if (last)
        set_cell(list, COMMAND, last[1]);
}

static gboolean on_start(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    static const char *const crews[] = {"pilot", "crew", "crewMember", NULL};
    static const char *const gone[] = {"salvage", "devastated", NULL};
    List *list = data;
    if (g_str_equal(element, "entity"))
        return start_entity(list, stream, error);
    if (g_strv_contains(crews, element)) {
        read_crew(list, stream);
    } else if (g_ascii_strcasecmp(element, "force") == 0) {
        read_force(list, stream);
    } else if (g_strv_contains(gone, element)) {
        list->lost++;
        gd_xml_stream_skip(stream);
    }
    return TRUE;
}

static gboolean on_end(GdXmlStream *stream, const char *element, gpointer data, GError **error)
{
    List *list = data;
    return !g_str_equal(element, "entity") ||
           gd_grid_add_row(list->grid, (int)list->grid->rows->len, (const char **)list->cells,
                           error) ||
           gd_fail_in_line(error, gd_xml_stream_line(stream));
}

gboolean gd_read_megamek(GdRosterFile *file, GdXmlSource *source, GError **error)
{
    static const GdXmlHooks hooks = {on_start, on_end};
    static const GdListColumn columns[N_CELLS] = {
        {N_("Name"), GD_PART_NAME},       {N_("Figures"), GD_PART_FIGURES},
        {N_("Type"), GD_PART_TYPE},       {N_("Pilot"), GD_PART_ASIDE},
        {N_("Command"), GD_PART_COMMAND}, {N_("Details"), GD_PART_DETAILS},
        {"Gunnery", GD_PART_VALUE},       {"Piloting", GD_PART_VALUE},
    };
    List list = {gd_roster_file_add_list(file, columns, N_CELLS)};
    file->format = GD_ROSTER_MEGAMEK;
    gboolean ok = gd_xml_stream(source, NULL, &hooks, &list, error);
    if (list.lost)
        gd_remark(file->remarks, _("Left out the salvaged and destroyed units."));
    clear_cells(&list);
    return ok;
}
