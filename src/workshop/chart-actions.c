/* The action that makes a chart useful by itself. */
#include "chart-grid.h"
#include "notation.h"
#include "parts.h"

static const char *axis_element(gboolean is_row)
{
    return is_row ? "row" : "column";
}

static gboolean has_bounds(const GdNode *band)
{
    return gd_node_get(band, "is") || gd_node_get(band, "from") || gd_node_get(band, "to");
}

static gboolean is_distance(const GdNode *chart, gboolean is_row)
{
    const char *distances = gd_node_get(chart, "distances");
    return distances && strstr(distances, axis_element(is_row));
}

/* The lowest and highest numbers that its headings name. FALSE unless dice could give them. */
static gboolean find_span(const GdNode *chart, gboolean is_row, int *lowest, int *highest)
{
    static const char *const bounds[] = {"is", "from", "to"};
    *lowest = G_MAXINT;
    *highest = G_MININT;
    GD_EACH_CHILD(band, chart, axis_element(is_row))
    {
        for (guint i = 0; i < G_N_ELEMENTS(bounds); i++) {
            GdRange range;
            const char *written = gd_node_get(band, bounds[i]);
            if (!written || !gd_parse_range(written, &range))
                continue;
            if (strchr(written, ':'))
                return FALSE;
            *lowest =
                MIN(*lowest, (int)g_ascii_strtoll(*range.from ? range.from : range.to, NULL, 10));
            *highest =
                MAX(*highest, (int)g_ascii_strtoll(*range.to ? range.to : range.from, NULL, 10));
        }
    }
    return *highest > 1 && !is_distance(chart, is_row);
}

gboolean gd_chart_can_be_rolled(const GdNode *chart)
{
    int lowest = 0, highest = 0;
    return find_span(chart, TRUE, &lowest, &highest) || find_span(chart, FALSE, &lowest, &highest);
}

static void guess_dice(GdNode *roll, int lowest, int highest)
{
    if (highest <= 6)
        return;
    if (lowest >= 2 && highest <= 18)
        gd_node_set(roll, "dice", highest <= 12 ? "2" : "3");
    else if (highest <= 20)
        gd_node_set(roll, "die", highest <= 10 ? "D10" : highest <= 12 ? "D12" : "D20");
    else
        gd_node_set(roll, "die", "percentile");
}

static const char *add_roll(GdNode *action, int lowest, int highest)
{
    GdNode *modifier = gd_part_add(action, "input", _("Modifier"));
    gd_node_set(modifier, "default", "0");
    gd_node_set_int(modifier, "min", -MAX(highest, 10));
    gd_node_set_int(modifier, "max", MAX(highest, 10));
    GdNode *roll = gd_part_add(action, "roll", _("Roll"));
    guess_dice(roll, lowest, highest);
    gd_node_set(roll, "plus", gd_node_get(modifier, "id"));
    return gd_node_get(roll, "id");
}

static gboolean has_ratios(const GdNode *chart, gboolean is_row)
{
    GD_EACH_CHILD(band, chart, axis_element(is_row))
    {
        if (gd_node_get(band, "from") && strchr(gd_node_get(band, "from"), ':'))
            return TRUE;
    }
    return FALSE;
}

static char *ask_odds(GdNode *action)
{
    GdNode *attack = gd_part_add(action, "input", _("Attack"));
    GdNode *defence = gd_part_add(action, "input", _("Defence"));
    gd_node_set(attack, "min", "1");
    gd_node_set(defence, "min", "1");
    return g_strconcat(gd_node_get(attack, "id"), " / ", gd_node_get(defence, "id"), NULL);
}

static char *ask_for_band(GdNode *action, const GdNode *chart, gboolean is_row)
{
    if (has_ratios(chart, is_row))
        return ask_odds(action);
    g_autoptr(GPtrArray) grid = gd_chart_grid_read(chart);
    const char *label = is_row ? gd_chart_grid_get(grid, 0, 0) : _("Column");
    if (is_distance(chart, is_row))
        label = _("Range");
    GdNode *input = gd_part_add(action, "input", *label ? label : _("Row"));
    int lowest = 0, highest = 0;
    if (is_distance(chart, is_row)) {
        gd_node_set(input, "type", "distance");
    } else if (has_bounds(gd_chart_band(chart, is_row, 1))) {
        find_span(chart, is_row, &lowest, &highest);
        gd_node_set(input, "min", lowest < 1 ? "-100" : NULL);
    } else {
        gd_node_set(input, "type", "choice");
        const GdNode *band;
        for (guint i = 1; (band = gd_chart_band(chart, is_row, i)); i++) {
            GdNode *choice = gd_node_add(input, "choice");
            gd_node_set(choice, "id", gd_node_get(band, "id"));
            gd_node_set(choice, "label", gd_chart_grid_get(grid, is_row ? i : 0, is_row ? 0 : i));
        }
    }
    return g_strdup(gd_node_get(input, "id"));
}

GdNode *gd_chart_add_action(GdNode *chart, gboolean rolls)
{
    g_autofree char *title = gd_part_title(chart);
    g_autofree char *label =
        rolls ? g_strdup_printf(_("Roll on %s"), title) : g_strdup_printf(_("Look up %s"), title);
    GdNode *action = gd_part_add((GdNode *)chart->parent, "procedure", label);
    g_autofree char *row = NULL, *column = NULL;
    for (int is_row = 1; is_row >= 0 && gd_chart_band(chart, is_row, 1); is_row--) {
        int lowest = 0, highest = 0;
        char **key = is_row ? &row : &column;
        if (rolls && find_span(chart, is_row, &lowest, &highest)) {
            *key = g_strdup(add_roll(action, lowest, highest));
            rolls = FALSE;
        } else {
            *key = ask_for_band(action, chart, is_row);
        }
    }

    if (gd_node_is(chart, "cells", "text")) {
        GdNode *consult = gd_node_add(action, "consult");
        gd_node_set(consult, "chart", gd_node_get(chart, "id"));
        gd_node_set(consult, "row", row);
        gd_node_set(consult, "column", column);
        return action;
    }
    GdNode *let = gd_part_add(action, "let", _("Outcome"));
    const char *outcome = gd_node_get(let, "id");
    g_autofree char *is = g_strconcat(gd_node_get(chart, "id"), "(", row ? row : "",
                                      column ? ", " : "", column ? column : "", ")", NULL);
    gd_node_set(let, "is", is);
    if (!gd_node_is(chart, "cells", "dice")) {
        GdNode *report = gd_node_add(action, "report");
        gd_node_set(report, "id", outcome);
        gd_node_set(report, "label", title);
    }
    GdNode *say = gd_node_add(action, "say");
    gd_node_set(say, "as", "table");
    g_strdelimit(title, "{}", ' ');
    say->text = g_strdup_printf("%s: {%s}", title, outcome);
    return action;
}
