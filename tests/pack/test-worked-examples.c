/* Worked examples: playing them, writing them down, and those of the shipped packs and the docs. */
#include "autoplay.h"
#include "catalog.h"
#include "examples.h"
#include "load-rules.h"
#include "support.h"
#include "xml.h"

static GdRules *load(const char *xml)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(xml, strlen(xml));
    g_autoptr(GdNode) written = gd_xml_parse(bytes, "pack.xml", "rules", &error);
    GdRules *rules = written ? gd_load_written_rules(written, NULL, &error) : NULL;
    if (!rules)
        g_error("%s\n%s", error->message, xml);
    return rules;
}

/* There is at least one, and none of the rules' checks has anything to say. */
static void assert_examples_hold(const char *xml)
{
    g_autoptr(GdRules) rules = load(xml);
    g_autoptr(GPtrArray) results = gd_examples_run(rules);
    if (results->len == 0 || rules->diagnostics->len > 0)
        g_error("A warning, or no example, in %s", xml);
    GD_EACH (GdExampleResult, result, results)
        if (!result->passed)
            g_error("%s\n%s", gd_diagnostic_describe(result->mistakes->pdata[0]), xml);
}

static void test_shipped(void)
{
    g_autoptr(GPtrArray) listings = gd_catalog_rules();
    g_assert_cmpuint(listings->len, >, 11);
    GD_EACH (GdListing, listing, listings) {
        g_autofree char *xml = g_strdup_printf("<rules extends='%s'/>", listing->id);
        assert_examples_hold(xml);
    }
}

static int check_blocks(const char *page, const char *opening)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(test_source(page), &text, NULL, NULL));
    g_auto(GStrv) blocks = g_strsplit(text, "```", -1);
    int count = 0;
    for (char **block = blocks; *block; block++) {
        if (!g_str_has_prefix(*block, "xml\n"))
            continue;
        g_autofree char *xml =
            g_strconcat(opening, strstr(*block, "<phase ") ? "" : "<phase id='play'/>",
                        *block + strlen("xml"), "</rules>", NULL);
        assert_examples_hold(xml);
        count++;
    }
    return count;
}

static void test_docs(void)
{
    g_assert_cmpint(check_blocks("docs/rules/cookbook.md", "<rules version='2'>"), >, 20);
    g_assert_cmpint(check_blocks("docs/rules/examples.md", "<rules extends='brom-common'>"), ==, 1);
}

#define UNITS "<unit type='foot' figures='12'/><enemy type='horse'/>\n"
#define FIRE "<do procedure='fire' unit='unit' target='enemy' range='6' "
#define VOLLEY UNITS FIRE "rolls='6 4 3'/>"

static void test_failures(void)
{
    static const char *const cases[][2] = {
        {VOLLEY "<expect hits='3'/>", ":3: “hits” is 2, not 3."},
        {VOLLEY "<expect hist='2'/>", "Did you mean “hits”?"},
        {VOLLEY "<expect of='enemy' figures='9'/>", "“enemy.figures” is 10, not 9."},
        {VOLLEY "<expect of='enemy' shaken='yes'/>", "“enemy.shaken” is no, not yes."},
        {VOLLEY "<expect of='enmy' shaken='no'/>", "Nothing is called “enmy”"},
        {VOLLEY "<expect that='enemy.lost is 1'/>", "does not hold: the first part is 2."},
        {VOLLEY "<expect that='1 / unit.lost is 0'/>", "cannot be worked out"},
        {VOLLEY "<expect says='loses 3'/>", "does not say “loses 3”"},
        {VOLLEY "<expect of='enemy'/>", "Say what to expect"},
        {UNITS FIRE "/>", ":3: The action needs more in “rolls”. Fire: roll 3 D6"},
        {UNITS FIRE "rolls='6 4 3 2'/>", "Too many dice"},
        {UNITS FIRE "rolls='6 4 3'/><expect refused='too far'/>", "refused in other words"},
        {UNITS "<do procedure='next' rolls='6 1'/><expect refused=''/>", "is not refused"},
        {UNITS "<do procedure='fier'/>", "Did you mean “fire”?"},
        {UNITS "<do/>", "needs the attribute “procedure”"},
        {UNITS "<expect hits='2'/>", "needs a <do> above it"},
        {"\n<unit shakn='yes'/>", ":3: There is no stat or state “shakn”. Did you mean “shaken”?"},
        {"<unit figures='many'/>", "“many” is not a whole number"},
        {"<unit command='first'/>", "No <command> above"},
        {"<unit/><unit/>", "“unit” is used twice"},
        {"<choose of='turn' is='3'/>", "Did you mean “turns”?"},
    };
    g_autoptr(GString) xml = g_string_new("<rules extends='brom-common'>");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(xml, "\n<example id='case%u'>%s</example>", i, cases[i][0]);
    g_autoptr(GdRules) rules = load(g_string_append(xml, "</rules>")->str);
    g_autoptr(GPtrArray) results = gd_examples_run(rules);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const GdExampleResult *result = results->pdata[results->len - G_N_ELEMENTS(cases) + i];
        g_assert_false(result->passed);
        const GdDiagnostic *mistake = result->mistakes->pdata[0];
        g_autofree char *said =
            g_strdup_printf(":%d: %s", mistake->line - result->node->line + 2, mistake->message);
        test_assert_contains(said, cases[i][1]);
    }
}

static void test_limits(void)
{
    g_autoptr(GString) xml = g_string_new("<rules><phase id='p'/><example id='long'>");
    for (int i = 0; i <= GD_MAX_EXAMPLE_LINES; i++)
        g_string_append(xml, "<do procedure='next'/>");
    g_string_append(xml, "</example>");
    for (int i = 0; i < GD_MAX_EXAMPLES + 5; i++)
        g_string_append_printf(xml, "<example id='e%d'/>", i);
    g_autoptr(GdRules) rules = load(g_string_append(xml, "</rules>")->str);
    g_autoptr(GPtrArray) results = gd_examples_run(rules);
    g_assert_cmpuint(results->len, ==, GD_MAX_EXAMPLES + 1);
    GD_EACH (GdExampleResult, result, results)
        g_assert_cmpint(result->passed, ==, result_at > 0 && result_at < GD_MAX_EXAMPLES);
}

static void test_check(void)
{
    const char *good =
        test_write("good.xml", "<rules id='x' extends='brom-common'><example id='x'>" VOLLEY
                               "<expect hits='2'/></example></rules>");
    test_assert_contains(test_cli(0, "check %s", good), "1 worked example comes out right.");
    const char *bad =
        test_write("bad.xml", "<rules id='x' extends='brom-common'><example id='x' "
                              "label='Ours'>" VOLLEY "<expect hits='3'/></example></rules>");
    test_assert_contains(test_cli(1, "check %s", bad),
                         "bad.xml:2: In the example “Ours”: “hits” is 2, not 3.");
    test_cli(0, "install-pack %s", bad);

    const char *words =
        test_write("words.xml", "<rules id='x' extends='brom-common'><example id='x'>" VOLLEY
                                "<expect says='Cavalry (2) loses 2 figures'/></example></rules>");
    g_setenv("LANGUAGE", "de", TRUE);
    test_cli(0, "check %s", words);
    g_setenv("LANGUAGE", "", TRUE);
}

/* It was written before the pack had examples, and takes away what they use. */
static void test_old_house_rule(void)
{
    const char *rule = test_write("rule.xml", "<rules id='x' extends='sound-of-the-guns'>"
                                              "<remove part='procedure' id='charge'/>"
                                              "<remove part='how-to' id='charge'/></rules>");
    test_cli(0, "check %s", rule);
    test_cli(0, "new %s --scenario sound-of-the-guns --overlay %s", test_path("x.guidon"), rule);
}

static void test_own_book_and_tape(void)
{
    test_cli(0, "book sound-of-the-guns fire-chart/rifle/short=2");
    gd_tape_set(GD_TAPE_CENTIMETRES);
    assert_examples_hold(
        "<rules extends='sound-of-the-guns'><example id='x'><choose of='charts' is='book'/>" UNITS
        "<do procedure='fire' unit='unit' target='enemy' range='25' answers='24'/>"
        "<expect refused='reaches 24″'/></example></rules>");
    gd_tape_set(GD_TAPE_AS_RULES);
}

/* Writes down the first shots and charges of a random battle, and plays them again as examples. */
static void test_record(gconstpointer scenario)
{
    g_autoptr(GdGame) game =
        gd_game_create(NULL, &(GdSetup){.scenario = scenario, .seeded = TRUE, .seed = 1}, NULL);
    const GdRules *rules = gd_game_rules(game);
    g_autoptr(GdNode) written = gd_node_copy(rules->document);
    GdRandom random = {7};
    int recorded = 0;
    for (int i = 0; i < 80 && recorded < 4 && gd_autoplay_step(game, &random, NULL); i++) {
        g_autoptr(GdEntry) entry = gd_game_entry(game, gd_game_undo_entry(game), NULL);
        g_autoptr(GdCall) call = gd_call_parse(entry->call, NULL);
        if (!gd_call_get(call, "unit") || !gd_call_get(call, "range"))
            continue;
        gd_outcome_free(gd_game_undo(game));
        g_autoptr(GdOutcome) outcome = gd_game_try(game, call);
        g_autofree char *label = g_strdup_printf("Trial %d", ++recorded);
        GdNode *example = gd_example_record(rules, gd_game_state(game), outcome, label);
        g_assert_nonnull(gd_node_child(example, "expect", NULL));
        gd_node_insert(written, -1, example);
        gd_outcome_free(gd_game_redo(game));
    }
    g_assert_cmpint(recorded, >, 2);
    g_autofree char *xml = gd_xml_write(written);
    assert_examples_hold(xml);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/worked-examples/shipped", test_shipped);
    test_add("/worked-examples/docs", test_docs);
    test_add("/worked-examples/failures", test_failures);
    test_add("/worked-examples/limits", test_limits);
    test_add("/worked-examples/check", test_check);
    test_add("/worked-examples/old-house-rule", test_old_house_rule);
    test_add("/worked-examples/own-book-and-tape", test_own_book_and_tape);
    test_add_with("/worked-examples/record/cards", "bugles-boots-saddles", test_record);
    test_add_with("/worked-examples/record/secrets", "sound-of-the-guns", test_record);
    test_add_with("/worked-examples/record/figures", "rio-grande", test_record);
    return g_test_run();
}
