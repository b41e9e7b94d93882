/* Diagnostics as data, versions of the language, and rules that can only be read. */
#include "load-rules.h"
#include "pack-support.h"
#include "xml.h"

/* An error from version 2 on. */
#define LOST_REPORT "<phase id='p'/>\n<routine id='r'>\n<report id='x' is='1'/></routine>"

static GPtrArray *diagnose(const char *xml)
{
    GPtrArray *diagnostics = gd_diagnostics_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GdNode) written = gd_xml_check(bytes, "r.xml", "rules", diagnostics);
    g_autoptr(GdRules) rules = written ? gd_check_written_rules(written, none, diagnostics) : NULL;
    g_assert_cmpint(rules != NULL, ==, gd_diagnostics_pass(diagnostics, NULL));
    return diagnostics;
}

static void test_each_source(void)
{
    static const struct {
        const char *xml, *element, *id, *message;
        int line;
        GdSeverity severity;
    } cases[] = {
        {"<rules>\n<phase id='p'></rules>", NULL, NULL, "is still open", 2},
        {"<rules><procedure id='go'>\n<rol/></procedure></rules>", "procedure", "go", "<rol>", 2},
        {"<rules extends='edna'>\n<remove part='stat' id='amo'/></rules>", "remove", "amo",
         "“ammo”", 2},
        {"<rules><phase id='p'/><type id='t'>\n<value of='x' is='1'/></type></rules>", "type", "t",
         "no stat", 2},
        {"<rules><phase id='p'/><at id='e' end='p'><if when='yes'>\n<let id='x' "
         "is='y'/></if></at></rules>",
         "at", "e", "Nothing is called", 2},
        {"<rules extends='rio-grande'>\n<number id='full-crew' value='0'/></rules>", "number",
         "full-crew", "from 1 to", 2},
        {"<rules>" LOST_REPORT "</rules>", "routine", "r", "does nothing", 3, GD_SEVERITY_WARNING},
        {"<rules version='2'>" LOST_REPORT "</rules>", "routine", "r", "does nothing", 3},
        {"<rules version='2'><phase id='p'/><routine id='r'/>\n<how-to id='r'><dice>Roll.</dice>"
         "</how-to></rules>",
         "how-to", "r", "is a routine", 2},
        {"<rules version='99'><novelty/></rules>", NULL, NULL, "need a newer Guidon", 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].xml);
        g_autoptr(GPtrArray) diagnostics = diagnose(cases[i].xml);
        g_assert_cmpuint(diagnostics->len, >, 0);
        const GdDiagnostic *first = diagnostics->pdata[0];
        test_assert_contains(first->message, cases[i].message);
        g_assert_cmpstr(first->file, ==, "r.xml");
        g_assert_cmpint(first->line, ==, cases[i].line);
        g_assert_cmpstr(first->element, ==, cases[i].element);
        g_assert_cmpstr(first->id, ==, cases[i].id);
        g_assert_cmpint(first->severity, ==, cases[i].severity);
    }
}

static void test_warning_stops_nothing(void)
{
    const char *scenario = pack_scenario(LOST_REPORT);
    test_cli(0, "check %s", scenario);
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    g_assert_cmpint(gd_diagnostics_count(gd_game_rules(game)->diagnostics, GD_SEVERITY_WARNING), ==,
                    1);
    test_cli(0, "do %s next", gd_game_path(game));
}

/* An old house rule still loads over newer rules, and so does the game's copy of the two. */
static void test_merged_versions(void)
{
    test_write("base.xml", "<rules id='base' version='2'><phase id='p'/></rules>");
    const char *scenario = test_write(
        "s.xml",
        "<scenario id='s' title='S'><rules extends='base'/><side id='a' name='A'/></scenario>");
    const char *old[] = {test_write("old.xml", "<rules>" LOST_REPORT "</rules>"), NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.scenario = scenario, .overlays = old}, &error);
    g_assert_no_error(error);
    g_assert_cmpint(gd_rules_version(gd_game_rules(game)->document), ==, 2);
    g_assert_cmpint(gd_rules_oldest_version(gd_game_rules(game)->document), ==, 1);

    const char *new[] = {test_write("new.xml", "<rules version='2'>" LOST_REPORT "</rules>"), NULL};
    g_assert_null(gd_game_create(NULL, &(GdSetup){.scenario = scenario, .overlays = new}, &error));
    test_assert_contains(error->message, "new.xml:3: A <report> does nothing");
}

/* Each loaded with the first release, and touches something that has gained a meaning since. */
static void test_old_house_rules(void)
{
    static const char *const parts[] = {
        "<remove part='procedure' id='face-about'/>",
        "<remove part='option' id='charts'/>",
        ("<chart id='more'><row to='9'>1</row></chart>"
         "<formula id='f' is='unit.figures is 3 or more(2)'/>"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *xml = g_strdup_printf("<rules>%s</rules>", parts[i]);
        const char *overlays[] = {test_write("house.xml", xml), NULL};
        g_autoptr(GError) error = NULL;
        g_autoptr(GdGame) game = gd_game_create(
            NULL, &(GdSetup){.scenario = "800-fighting-englishmen", .overlays = overlays}, &error);
        g_assert_no_error(error);
        g_assert_nonnull(game);
    }
}

static void test_newer_scenario(void)
{
    const char *path = test_write(
        "s.xml", "<scenario id='s' title='S'>\n<rules version='99'><novelty/></rules></scenario>");
    test_assert_contains(test_cli(1, "check %s", path), "s.xml:2: These rules need a newer Guidon");
}

static void test_declarations_only(void)
{
    const char *xml =
        "<rules name='Later' version='99'><novelty/><stat/><option id='o'><choice/></option>"
        "<stat id='nerve' label='Nerve' seen-by='allies'/><stat id='plan' seen-by='side' "
        "secret-if='gone'/>"
        "<type id='foot' label='Foot'><value/><value of='nerve'/></type><phase id='p' "
        "label='Fire'/>"
        "<procedure id='go'/></rules>";
    g_assert_null(gd_load_stored_rules(xml, NULL));
    g_autoptr(GdRules) rules = gd_load_declarations(xml);
    g_assert_cmpstr(rules->name, ==, "Later");
    g_assert_cmpstr(gd_rules_field(rules, "nerve")->label, ==, "Nerve");
    g_assert_cmpstr(gd_rules_type(rules, "foot")->label, ==, "Foot");
    g_assert_cmpstr(gd_rules_phase(rules, "p")->label, ==, "Fire");
    g_assert_cmpuint(rules->procedures->len, ==, 0);
    g_autoptr(GdState) state = gd_state_new();
    g_assert_true(gd_field_is_secret(rules, gd_rules_field(rules, "nerve"), state));
    g_assert_true(gd_field_is_secret(rules, gd_rules_field(rules, "plan"), state));

    g_autoptr(GdRules) nothing = gd_load_declarations("<rules");
    g_assert_cmpuint(nothing->fields->len, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/pack/diagnostics", test_each_source);
    test_add("/pack/warning-stops-nothing", test_warning_stops_nothing);
    test_add("/pack/merged-versions", test_merged_versions);
    test_add("/pack/old-house-rules", test_old_house_rules);
    test_add("/pack/newer-scenario", test_newer_scenario);
    test_add("/pack/declarations-only", test_declarations_only);
    return g_test_run();
}
