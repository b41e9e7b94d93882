#include "fixture.h"
#include "scenario.h"

const char *fixture_scenario(const char *forces)
{
    g_autofree char *xml =
        g_strdup_printf("<scenario id='ford' title='The Ford'><rules extends='edna'>"
                        "<type id='lancers' label='Lancers' side='us' figures='12' min-units='2' "
                        "max-units='3' max-figures='12'>"
                        "<value of='edna' is='7'/><value of='mounted' is='yes'/><figure "
                        "id='officer' name='Captain' role='officer'/></type>"
                        "<type id='foot' label='Foot' figures='10'><value of='edna' is='6'/></type>"
                        "<type id='chief' label='Chief' figures='1' leader='yes'/></rules>\n"
                        "<side id='us' name='Army'>%s</side>\n"
                        "<side id='nez-perce' name='Band'><unit id='foe' name='Foe' type='foot' "
                        "number='900'/></side></scenario>",
                        forces);
    return test_write("ford.xml", xml);
}

GdGame *fixture_draft(const char *forces)
{
    g_autoptr(GError) error = NULL;
    GdGame *game =
        gd_draft_create(NULL, &(GdDraftSetup){.scenario = fixture_scenario(forces)}, &error);
    g_assert_no_error(error);
    return game;
}

const char *fixture_names(GdGame *game, const char *parent)
{
    static char names[4096];
    *names = '\0';
    GD_EACH (GdThing, child, gd_thing_children(test_thing(game, parent))) {
        g_autofree char *name = gd_thing_name(child);
        g_strlcat(names, *names ? "|" : "", sizeof names);
        g_strlcat(names, name, sizeof names);
    }
    return names;
}

char *fixture_log(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) entries = gd_view_log(view, GD_WHOLE_JOURNAL, NULL);
    GString *log = g_string_new(NULL);
    GD_EACH (GdEntry, entry, entries) {
        g_autofree char *text = test_trace_text(entry->trace);
        g_string_append(log, text);
    }
    return g_string_free(log, FALSE);
}

void fixture_do(GdGame *game, const char *procedure, ...)
{
    g_autoptr(GdCall) call = gd_call_new(procedure);
    va_list args;
    va_start(args, procedure);
    for (const char *name; (name = va_arg(args, const char *));)
        gd_call_set(call, name, va_arg(args, const char *));
    va_end(args);
    g_autofree char *line = gd_call_to_line(call);
    test_do(game, line);
}
