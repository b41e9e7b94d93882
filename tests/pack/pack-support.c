#include "pack-support.h"

const char *pack_scenario(const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='t' title='T'><rules id='t' name='T'>\n%s\n</rules>"
        "<side id='red' name='Red'><unit id='a' name='A' figures='10'/><unit id='b' name='B' "
        "figures='10'/></side>"
        "<side id='blue' name='Blue'><unit id='z' name='Z' figures='10'/></side></scenario>",
        parts);
    return test_write("pack.xml", xml);
}

void go_to_phase(GdGame *game, const char *phase)
{
    for (int i = 0; i < 200; i++) {
        test_do(game, "next");
        if (gd_is(test_thing(game, "game"), "phase", phase))
            return;
    }
    g_error("The phase %s never came", phase);
}

int dice_rolled(const GdOutcome *outcome, int sides)
{
    int count = 0;
    GD_EACH (GdLine, line, outcome->trace) {
        if (line->kind != GD_LINE_DICE || line->sides != sides)
            continue;
        g_auto(GStrv) faces = g_strsplit(line->faces, " ", -1);
        count += (int)g_strv_length(faces);
    }
    return count;
}

char *notices(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(GString) all = g_string_new(NULL);
    GD_EACH (char, notice, status->notices)
        g_string_append_printf(all, "%s\n", notice);
    return gd_text_render(all->str);
}

char *reference(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    g_autoptr(GString) all = g_string_new(NULL);
    GD_EACH (GdChart, chart, charts) {
        g_string_append_printf(all, "%s\n", chart->title);
        GD_EACH (void, row, chart->rows) {
            g_autofree char *line = g_strjoinv("|", row);
            g_string_append_printf(all, "%s\n", line);
        }
        g_string_append_printf(all, "%s\n", chart->note ? chart->note : "");
    }
    return gd_text_render(all->str);
}
