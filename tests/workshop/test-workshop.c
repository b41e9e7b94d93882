/* The workshop's model, with no window. */
#include "chart-grid.h"
#include "files.h"
#include "keeping.h"
#include "mistakes.h"
#include "parts.h"
#include "rule-patterns.h"
#include "sentences.h"
#include "support.h"
#include "trial.h"

static GdWorkshop *orchard(void)
{
    return gd_workshop_open(test_source("docs/examples/orchard-wars.xml"), NULL);
}

static void assert_playable(GdWorkshop *workshop)
{
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(GdRules) rules = gd_workshop_rules(workshop, &error);
    if (error)
        g_error("%s\n%s", error->message, gd_workshop_text(workshop));
}

/* Every blank is read as words and typed back, and every chart goes through its grid. */
static void retype(GdNode *node, const GdPhrases *phrases)
{
    for (guint at = 0; at < node->attributes->len; at += 2) {
        const GdBlank *blank = gd_sentence_blank_for(node, node->attributes->pdata[at]);
        if (!blank || blank->kind != GD_BLANK_EXPRESSION)
            continue;
        g_autofree char *value = gd_blank_value(blank, node);
        g_autofree char *words = gd_blank_words(blank, node, phrases);
        g_autofree char *back = gd_blank_read(blank, words, phrases);
        g_assert_cmpstr(back, ==, g_strstrip(value));
    }
    if (gd_part_is(node, "chart") && gd_chart_has_grid(node)) {
        g_autoptr(GPtrArray) grid = gd_chart_grid_read(node);
        gd_chart_grid_write(grid, node);
    }
    GD_EACH (GdNode, child, node->children)
        retype(child, phrases);
}

static void test_shipped_packs_keep_every_byte(void)
{
    g_auto(GStrv) paths = gd_shipped_files("packs");
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) bytes = gd_file_read(*path, NULL);
        g_autoptr(GdWorkshop) workshop = gd_workshop_open(*path, NULL);
        GD_EACH (GdNode, part, gd_workshop_root(workshop)->children) {
            g_autoptr(GdPhrases) phrases = gd_phrases_new(part);
            retype(part, phrases);
        }
        gd_workshop_commit(workshop, NULL);
        g_assert_cmpstr(gd_workshop_text(workshop), ==, g_bytes_get_data(bytes, NULL));
        if (!gd_workshop_export(workshop, test_path("out.xml"), NULL))
            continue; /* it is only a part of others */
        g_autoptr(GBytes) saved = gd_file_read(test_path("out.xml"), NULL);
        g_assert_true(g_bytes_equal(saved, bytes));
    }
}

static void test_an_edit_changes_only_its_element(void)
{
    const char *text =
        "<rules>\r\n\t<!-- Troops -->\r\n\t<type id='a'   figures = '3'/> <!-- few -->\r\n"
        "\t<!-- <type id='x'/> -->\r\n\t<type id='b'/>\r\n</rules>";
    g_autoptr(GdWorkshop) workshop = gd_workshop_new(text, NULL);
    GdNode *root = gd_workshop_root(workshop);
    gd_node_set(root->children->pdata[0], "figures", "<'&");
    gd_node_set(gd_node_add(root->children->pdata[0], "value"), "of", "m");
    gd_part_remove(root->children->pdata[1]);
    gd_workshop_commit(workshop, NULL);
    g_assert_cmpstr(
        gd_workshop_text(workshop), ==,
        "<rules>\r\n\t<!-- Troops -->\r\n\t<type id='a'   figures = '&lt;&apos;&amp;'>\r\n"
        "\t  <value of=\"m\"/>\r\n\t</type> <!-- few -->\r\n\t<!-- <type id='x'/> -->\r\n</rules>");
    gd_workshop_undo(workshop);
    g_assert_cmpstr(gd_workshop_text(workshop), ==, text);
    gd_workshop_redo(workshop);
    g_assert_cmpuint(gd_workshop_root(workshop)->children->len, ==, 1);
}

static GdNode *any_node(GdNode *node, GRand *random)
{
    while (node->children->len && (!node->parent || g_rand_boolean(random)))
        node = node->children->pdata[g_rand_int_range(random, 0, (int)node->children->len)];
    return node;
}

static void test_the_text_always_says_what_the_tree_does(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GdWorkshop) workshop = orchard();
    g_autoptr(GdSource) source = gd_source_read(gd_workshop_text(workshop));
    for (int i = 0; i < 300; i++) {
        GdNode *node = any_node(gd_source_root(source), random);
        int what = node->parent ? g_rand_int_range(random, 0, 6) : 0;
        if (what == 0)
            gd_node_add(node, "say")->text = g_strdup("a < b");
        else if (what == 1)
            gd_node_set(node, "label", i % 2 ? "\"é\"\n" : NULL);
        else if (what == 2)
            gd_part_move(node, i % 2 ? 1 : -1);
        else if (what == 3)
            gd_part_duplicate(node);
        else if (what == 4)
            gd_part_remove(node);
        else
            g_clear_pointer(&node->text, g_free);
        gd_source_rewrite(source);
        g_autoptr(GdSource) again = gd_source_read(gd_source_text(source));
        g_assert_true(gd_node_equal(gd_source_root(again), gd_source_root(source)));
    }
}

static void test_every_pattern_works_as_it_comes(void)
{
    static const char *const groups[] = {"actions",  "steps",   "inputs",   "types",   "weapons",
                                         "counters", "markers", "formulas", "options", "numbers",
                                         "dice",     "phases",  "events",   "charts",  "victories"};
    for (guint g = 0; g < G_N_ELEMENTS(groups); g++) {
        for (guint i = 0, count = 1; i < count; i++) {
            g_autoptr(GdWorkshop) workshop = gd_workshop_blank();
            GdNode *parent = gd_workshop_root(workshop);
            if (g == 1 || g == 2)
                parent = gd_part_add(parent, "procedure", "Act");
            g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(parent, groups[g]);
            const GdRulePattern *pattern = patterns->pdata[i];
            count = patterns->len;
            GdNode *node = gd_rule_pattern_apply(pattern, parent);
            g_assert_true(gd_sentence_for(node) || gd_part_is(node, "type weapon"));
            if (g_regex_match_simple("<else|(when|that|wins|is)=''", pattern->xml, 0, 0))
                continue; /* he has yet to say what it is about */
            gd_workshop_commit(workshop, NULL);
            assert_playable(workshop);
        }
    }
}

static void test_every_way_to_activate_works(void)
{
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *phase = gd_node_child(gd_workshop_root(workshop), "phase", "throw");
    const GdBlank *blank = gd_blank_find("sequence");
    for (const GdChoice *way = blank->choices; way->id; way++) {
        gd_blank_fill(blank, workshop, phase, way->id);
        assert_playable(workshop);
    }
}

static void test_pasted_charts(void)
{
    static const char *const pastes[][2] = {
        {"Weapon\t0-6\"\t6-12\"\r\nRifle\t4\t3\r\nBow\t2\t\r\n",
         "Weapon|0-6\"|≤12\"/Rifle|4|3/Bow|2|/"},
        {"Fire at Troops\nRoll up to 6\" 7-12\"\n1-3 1 -\n4 or more 2 1",
         "Roll|≤6\"|7-12\"/1-3|1|0/4+|2|1/"},
        {"7+ Holds firm\n4-6 Falls back, shaken\n3 or less Runs",
         "|/≤3|Runs/4-6|Falls back, shaken/7+|Holds firm/"},
        {"D6 Fresh Tired\n1 or less Rout Rout\n2–3 Fall back Rout\n4+ Stand Fall back",
         "D6|Fresh|Tired/≤1|Rout|Rout/2-3|Fall back|Rout/4+|Stand|Fall back/"},
        {"Die 1:1 3:2 2:1\n1-3 AE EX DR\n4-6 EX DR DE",
         "Die|1:1|3:2|2:1/1-3|AE|EX|DR/4-6|EX|DR|DE/"},
        {"Troops Road Field\nHeavy horse 12 8\nFoot 6 D6",
         "Troops|Road|Field/Heavy horse|12|8/Foot|6|D6/"},
        {"| Roll | Hits |\n|---|---|\n| 1–5 | 0 |\n| 6 | 1 |", "Roll|/1-5|0/6|1/"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(pastes); i++) {
        g_autoptr(GdWorkshop) workshop = gd_workshop_blank();
        GdNode *chart = gd_part_add(gd_workshop_root(workshop), "chart", "Chart");
        g_assert_true(gd_chart_paste(chart, pastes[i][0], 0, 0, NULL));
        g_autoptr(GPtrArray) grid = gd_chart_grid_read(chart);
        g_autoptr(GString) read = g_string_new(NULL);
        GD_EACH (GPtrArray, row, grid) {
            GD_EACH (char, cell, row)
                g_string_append_printf(read, "%s%c", cell, cell_at + 1 < row->len ? '|' : '/');
        }
        g_assert_cmpstr(read->str, ==, pastes[i][1]);
        gd_chart_add_action(chart, gd_chart_can_be_rolled(chart));
        gd_workshop_commit(workshop, NULL);
        assert_playable(workshop);
        g_assert_false(gd_chart_paste(chart, "word", 0, 0, NULL));
    }
}

static void test_a_mistake_is_at_its_blank_and_in_the_draft(void)
{
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *action = gd_node_child(gd_workshop_root(workshop), "procedure", "throw");
    GdNode *pool = gd_node_child(action, "pool", NULL);
    gd_blank_fill(gd_blank_find("need"), workshop, pool, "unit.plukc");
    g_autoptr(GPtrArray) diagnostics = gd_diagnostics_new();
    g_assert_null(gd_workshop_check(gd_workshop_text(workshop), diagnostics));
    g_autoptr(GPtrArray) mistakes = gd_mistakes_place(workshop, diagnostics);
    const GdMistake *mistake = mistakes->pdata[0];
    g_assert_true(mistake->node == pool);
    g_assert_cmpstr(mistake->attribute, ==, "at-least");
    g_autoptr(GError) error = NULL;
    g_assert_false(gd_workshop_save(workshop, FALSE, &error));
    test_assert_contains(error->message, "Throw › Throwing: ");

    gd_workshop_set_text(workshop, "<rules name=\"Half &amp; half\"><typ", NULL);
    g_assert_true(gd_workshop_flush(workshop, NULL));
    g_autoptr(GPtrArray) drafts = gd_workshop_drafts();
    const GdListing *draft = drafts->pdata[0];
    g_assert_cmpstr(draft->title, ==, "Half & half");
    g_autoptr(GdWorkshop) again = gd_workshop_open(draft->path, NULL);
    g_assert_cmpstr(gd_workshop_text(again), ==, gd_workshop_text(workshop));
}

static void test_a_shipped_pack_is_saved_as_a_copy(void)
{
    g_autoptr(GdWorkshop) workshop = gd_workshop_open_whole(
        "resource:/org/guidon/Guidon/data/packs/chassepot-needlegun.xml", NULL);
    g_assert_nonnull(gd_node_child(gd_workshop_root(workshop), "procedure", "fire"));
    g_assert_true(gd_workshop_save(workshop, FALSE, NULL));
    g_assert_true(gd_workshop_save(workshop, FALSE, NULL));
    g_autoptr(GPtrArray) packs = gd_catalog_rules();
    g_assert_true(((GdListing *)packs->pdata[packs->len - 2])->shipped);
    g_assert_cmpstr(((GdListing *)packs->pdata[packs->len - 1])->id, ==, "chassepot-needlegun-2");
}

static void test_a_trial_and_the_verdicts(void)
{
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *root = gd_workshop_root(workshop);
    g_autoptr(GdTrial) trial = gd_trial_new(gd_workshop_text(workshop));
    trial->wanted = gd_call_parse("throw hedge=yes", NULL);
    gd_trial_run(trial, NULL);
    g_assert_cmpfloat_with_epsilon(gd_spread_chance(trial->spreads->pdata[0], "0"), 32.0 / 243,
                                   1e-9);

    gboolean all_well = FALSE;
    gd_part_keep_example(root, trial->example);
    gd_workshop_commit(workshop, NULL);
    g_strfreev(gd_examples_verdict(gd_workshop_text(workshop), &all_well, NULL));
    g_assert_true(all_well);

    GdNode *action = gd_node_child(root, "procedure", "throw");
    gd_node_set(gd_node_child(action, "require", NULL), "that", "unit.figures above 99");
    gd_part_remove(gd_node_child(root, "victory", NULL));
    gd_workshop_commit(workshop, NULL);
    g_strfreev(gd_examples_verdict(gd_workshop_text(workshop), &all_well, NULL));
    g_assert_false(all_well);
    g_auto(GStrv) lines = gd_random_verdict(gd_workshop_text(workshop), &all_well, NULL);
    test_assert_contains(lines[1], "3 never ended");
    test_assert_contains(lines[2], "“Throw” was never offered");
}

static void test_a_sample_takes_a_counter(void)
{
    g_autofree char *text = NULL;
    g_file_get_contents(test_source("docs/examples/orchard-wars.xml"), &text, NULL, NULL);
    g_autoptr(GdTrial) trial = gd_trial_new(text);
    trial->samples[0].marker = g_strdup("pluck=3");
    trial->samples[1].marker = g_strdup("pluck=1"); /* less than the rules allow */
    gd_trial_run(trial, NULL);
    g_assert_cmpint(test_fact(trial->game, gd_sample_id(0), "pluck"), ==, 3);
    g_assert_cmpint(test_fact(trial->game, gd_sample_id(1), "pluck"), ==, 7);
}

static GdNode *add_pattern(GdNode *parent, const char *group, const char *words)
{
    g_autoptr(GPtrArray) patterns = gd_rule_patterns_for(parent, group);
    GD_EACH (GdRulePattern, pattern, patterns) {
        if (strstr(pattern->label, words))
            return gd_rule_pattern_apply(pattern, parent);
    }
    g_assert_not_reached();
}

static char *trial_says(GdWorkshop *workshop, const char *dice)
{
    g_autoptr(GdTrial) trial = gd_trial_new(gd_workshop_text(workshop));
    trial->wanted = gd_call_new("");
    gd_trial_run(trial, NULL);
    gd_call_add_dice(trial->call, dice);
    g_autoptr(GdOutcome) outcome = gd_game_try(trial->game, trial->call);
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
    GString *said = g_string_new(NULL);
    GD_EACH (GdLine, line, outcome->trace) {
        g_autofree char *words = gd_text_render(line->text);
        g_string_append_printf(said, "%s\n", words);
    }
    return g_string_free(said, FALSE);
}

static void test_a_morale_test_follows_losses(void)
{
    g_autoptr(GdWorkshop) workshop = gd_workshop_blank();
    GdNode *root = gd_workshop_root(workshop);
    gd_part_rename(workshop, add_pattern(root, "types", "Type"), "Archers");
    gd_part_rename(workshop, add_pattern(root, "actions", "morale test"), "Nerve");
    add_pattern(add_pattern(root, "actions", "cause losses"), "steps", "Then a follow-on");
    gd_workshop_commit(workshop, NULL);
    g_autofree char *missed = trial_says(workshop, "1 1 1 1 1 1 1 1 1 1");
    g_assert_null(strstr(missed, "Nerve"));
    g_autofree char *hit = trial_says(workshop, "6 1 1 1 1 1 1 1 1 1 6 6");
    g_test_message("%s", hit);
    test_assert_contains(hit, " must take a test.\nNerve");
    test_assert_contains(hit, "Shaken");
}

static void test_new_results_are_accepted(void)
{
    static const char *const counts[] = {"unit.figures", "2", "3"};
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *root = gd_workshop_root(workshop);
    g_autoptr(GdTrial) trial = gd_trial_new(gd_workshop_text(workshop));
    trial->wanted = gd_call_new("throw");
    gd_trial_run(trial, NULL);
    gd_part_keep_example(root, trial->example);
    GdNode *action = gd_node_child(root, "procedure", "throw");
    GdNode *pool = gd_node_child(action, "pool", NULL);
    gboolean all_well = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        gd_node_set(pool, "dice", counts[i]);
        gd_node_set(pool, "at-least", "2");
        gd_workshop_commit(workshop, NULL);
        g_strfreev(gd_examples_verdict(gd_workshop_text(workshop), &all_well, NULL));
        g_assert_false(all_well);
        g_assert_true(gd_accept_new_results(workshop));
    }
    gd_node_set(gd_node_child(action, "lose", NULL), "figures", "hits + 1");
    gd_workshop_commit(workshop, NULL);
    g_auto(GStrv) lines = gd_examples_verdict(gd_workshop_text(workshop), &all_well, NULL);
    test_assert_contains(lines[0], "’s figures” is");
    g_assert_true(gd_accept_new_results(workshop));

    gd_node_set(gd_node_child(action, "require", NULL), "that", "unit.figures above 99");
    gd_workshop_commit(workshop, NULL);
    g_autofree char *before = g_strdup(gd_workshop_text(workshop));
    g_assert_false(gd_accept_new_results(workshop));
    g_assert_cmpstr(gd_workshop_text(workshop), ==, before);
}

static void test_mistakes_use_the_names_of_the_forms(void)
{
    static const char *const cases[][2] = {
        {"unit.pluck / 2", "“Unit's Pluck ÷ 2”"},
        {"pluck", "“Pluck” this is, as in “Unit's Pluck”"},
        {"unit.weapon.long-rang", "“Long range”"},
        {"unit.plukc", "“plukc”"},
    };
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *root = gd_workshop_root(workshop);
    gd_weapons_add_column(root, "Long range");
    GdNode *pool = gd_node_child(gd_node_child(root, "procedure", "throw"), "pool", NULL);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        gd_blank_fill(gd_blank_find("need"), workshop, pool, cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(gd_workshop_rules(workshop, &error));
        test_assert_contains(error->message, cases[i][1]);
    }
}

static void test_a_new_column_leaves_the_others_as_they_were(void)
{
    static const char *const columns[][3] = {
        {"damage", "D6+1", "dice"}, {"reach", "6\"", "distance"}, {"save", "4+", "needs"}};
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *root = gd_workshop_root(workshop);
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        gd_node_set(gd_node_child(root, "weapon", NULL), columns[i][0], columns[i][1]);
    gd_weapons_add_column(root, "Shots");
    gd_workshop_commit(workshop, NULL);
    assert_playable(workshop);
    for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
        g_assert_cmpstr(gd_node_get(gd_node_child(root, "weapon-stat", columns[i][0]), "type"), ==,
                        columns[i][2]);
}

static void test_a_unit_is_its_type(void)
{
    g_autoptr(GdWorkshop) workshop = orchard();
    GdNode *action = gd_node_child(gd_workshop_root(workshop), "procedure", "throw");
    g_autoptr(GdPhrases) phrases = gd_phrases_new(action);
    g_autofree char *read = gd_phrases_read(
        phrases, "Unit is Shepherds or Target is not Pickers or Unit's type is Pickers");
    g_assert_cmpstr(read, ==,
                    "unit.type is shepherds or target.type is not pickers or unit.type is pickers");
    gd_node_set(gd_node_child(action, "call", NULL), "when", read);
    gd_workshop_commit(workshop, NULL);
    assert_playable(workshop);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/workshop/every-byte", test_shipped_packs_keep_every_byte);
    test_add("/workshop/one-element", test_an_edit_changes_only_its_element);
    test_add("/workshop/text-and-tree", test_the_text_always_says_what_the_tree_does);
    test_add("/workshop/patterns", test_every_pattern_works_as_it_comes);
    test_add("/workshop/activation", test_every_way_to_activate_works);
    test_add("/workshop/paste", test_pasted_charts);
    test_add("/workshop/mistake", test_a_mistake_is_at_its_blank_and_in_the_draft);
    test_add("/workshop/copy", test_a_shipped_pack_is_saved_as_a_copy);
    test_add("/workshop/trial", test_a_trial_and_the_verdicts);
    test_add("/workshop/sample-counter", test_a_sample_takes_a_counter);
    test_add("/workshop/morale", test_a_morale_test_follows_losses);
    test_add("/workshop/accept", test_new_results_are_accepted);
    test_add("/workshop/names", test_mistakes_use_the_names_of_the_forms);
    test_add("/workshop/column", test_a_new_column_leaves_the_others_as_they_were);
    test_add("/workshop/type", test_a_unit_is_its_type);
    return g_test_run();
}
