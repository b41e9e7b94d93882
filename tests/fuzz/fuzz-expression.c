/* An expression of the pack language: by itself, and then as a value that a procedure shows. */
#include "fuzz.h"
#include "games.h"
#include "pack/public.h"
#include "xml.h"

static const char scenario_xml[] =
    "<scenario id='fuzz' title='Fuzz'><rules id='fuzz' version='2'><phase id='move'/>"
    "<type id='foot' figures='8'/><type id='horse' figures='4'/><stat id='morale' default='7'/>"
    "<chart id='effect'><column to='6'/><column to='12'/><row id='near'>4 3</row></chart>"
    "<keyword id='pierce'/><weapon id='rifle' range='24' damage='D3' keywords='pierce 2'/>"
    "<stat id='weapons' holds='weapons' default='3 rifle'/><stat id='captain' type='text'/>"
    "<stat id='quality' type='dice' default='D8'/><stat id='wounds' of='figure' default='1'/>"
    "<state id='broken' of='command'/><deck id='cards'><token id='flag' for='side'/></deck>"
    "<procedure id='try' label='Try'><input id='unit'/><let id='target' is='unit'/>"
    "<let id='side' is='unit.side'/><let id='command' is='unit.command'/>"
    "<roll id='r' dice='3'/><cards id='c'/><pick id='man' from='unit.men'/>"
    "<let id='fuzzed' is='0'/><say>{fuzzed}</say></procedure></rules>"
    "<side id='red' name='Red'><command name='C'><unit id='a' name='A' type='foot'/></command>"
    "</side><side id='blue' name='Blue'><unit name='B' type='horse'/></side></scenario>";

static gboolean run(const uint8_t *data, size_t size)
{
    static GdNode *scenario;
    g_autofree char *typed = fuzz_text(data, size);
    g_autofree char *expression = gd_text_clean(typed);
    int result = 0;
    gboolean stands_alone = gd_pack_evaluate(expression, &result, NULL);
    if (!fuzz_one_in(16, data, size) && !g_str_equal(expression, "0"))
        return stands_alone;
    if (!scenario) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(scenario_xml, strlen(scenario_xml));
        scenario = gd_xml_parse(bytes, "scenario", "scenario", NULL);
        g_assert(scenario);
    }
    GdNode *procedure = gd_node_child(gd_node_child(scenario, "rules", NULL), "procedure", NULL);
    gd_node_set(gd_node_child(procedure, "let", "fuzzed"), "is", expression);
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.document = scenario, .seeded = TRUE, .seed = 1}, NULL);
    g_assert(game || !g_str_equal(expression, "0"));
    if (!game)
        return FALSE;
    g_autoptr(GdCall) call = gd_call_parse("try unit=a --overrule", NULL);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    GD_EACH (GdLine, line, outcome->trace)
        g_free(gd_line_render(line));
    return TRUE;
}

static void seed(GPtrArray *seeds)
{
    fuzz_seed_text(seeds, "0");
    for (const char *const *folder = (const char *[]){"docs/rules", "data/packs", NULL}; *folder;
         folder++) {
        g_auto(GStrv) values = fuzz_find_all(
            *folder, "", "\\b(?:is|when|where|add|dice|die|that|to|from)=\"([^\"&]+)\"");
        for (char **value = values; *value; value++)
            fuzz_seed_text(seeds, "%s", *value);
    }
    g_auto(GStrv) spans = fuzz_find_all("docs/rules", "expressions.md", "`([^`<\n]+)`");
    for (char **span = spans; *span; span++)
        fuzz_seed_text(seeds, "%s", *span);
}

const FuzzTarget fuzz_expression = {"expression", run, seed};
