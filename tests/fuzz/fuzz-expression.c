/* An expression of the pack language: by itself, and then as a value that a procedure shows. */
#include "fuzz.h"
#include "games.h"
#include "pack/public.h"
#include "xml.h"

static const char scenario_xml[] =
    "<scenario id='fuzz' title='Fuzz'><rules id='fuzz' extends='brom-common'>"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static GdNode *scenario;
    g_autofree char *typed = g_strndup(size ? (const char *)data : "", size);
    g_autofree char *expression = gd_text_clean(typed);
    int result = 0;
    gd_pack_evaluate(expression, &result, NULL);
    if (!fuzz_one_in(16, data, size) && !g_str_equal(expression, "0"))
        return 0;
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
        return 0;
    g_autoptr(GdCall) call = gd_call_parse("try unit=a --overrule", NULL);
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    GD_EACH (GdLine, line, outcome->trace)
        g_free(gd_line_render(line));
    return 0;
}
