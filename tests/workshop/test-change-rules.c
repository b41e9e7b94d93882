/* export-rules and change-rules. */
#include "support.h"

/* Changes the game to Orchard Wars with some words of it replaced. */
static const char *change_line(const char *old, const char *new)
{
    static char line[1000];
    g_autofree char *text = NULL;
    g_file_get_contents(test_source("docs/examples/orchard-wars.xml"), &text, NULL, NULL);
    g_autoptr(GString) changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, old, new, 0), >, 0);
    g_snprintf(line, sizeof line, "change-rules from='%s'", test_write("new.xml", changed->str));
    return line;
}

static void test_values_are_kept_and_come_back(void)
{
    g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
    test_do(game, "set unit=mill pluck=11");
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    test_assert_says(test_do(game, change_line("pluck", "grit")), "Pluck is not in the new rules");
    g_assert_cmpint(test_fact(game, "mill", "grit"), ==, 7);
    g_assert_cmpint(test_fact(game, "hill", "grit"), ==, 8);
    test_assert_says(test_do(game, change_line("max=\"12\"", "max=\"10\"")), "Pluck is back");
    g_assert_cmpint(test_fact(game, "mill", "pluck"), ==, 7);
    test_do(game, change_line("is=\"8\"", "is=\"9\""));
    g_assert_cmpint(test_fact(game, "mill", "pluck"), ==, 11);
    g_assert_cmpint(test_fact(game, "hill", "pluck"), ==, 9);

    for (int i = 0; i < 3; i++)
        gd_outcome_free(gd_game_undo(game));
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(after, ==, before);
    g_assert_nonnull(gd_rules_field(gd_game_rules(game), "pluck"));
}

static char *reference_text(GdGame *game)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autoptr(GPtrArray) charts = gd_view_reference(view);
    GString *text = g_string_new(NULL);
    GD_EACH (GdChart, chart, charts)
        GD_EACH (char *, row, chart->rows)
            for (char **cell = row; *cell; cell++) {
                g_autofree char *words = gd_text_render(*cell);
                g_string_append_printf(text, "%s%s", words, cell[1] ? "|" : "\n");
            }
    return g_string_free(text, FALSE);
}

static void test_a_types_stat_is_told_and_printed(void)
{
    g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
    test_assert_says(test_do(game, change_line("is=\"8\"", "is=\"9\"")), "Pluck goes from 8 to 9");
    g_autofree char *secret = reference_text(game);
    test_assert_contains(secret, "Shepherds|6|1|Sling\n");

    test_do(game, change_line(" seen-by=\"side\"", ""));
    g_autofree char *open = reference_text(game);
    test_assert_contains(open, "|Weapon|Pluck\nPickers|10|1|Windfalls|7\nShepherds|6|1|Sling|8\n");
}

static void test_altered_parts_are_told(void)
{
    static const char *const changes[][3] = {
        {"hits above 0", "hits above 1", "Actions that are altered: Throw."},
        {"dice=\"2\"", "dice=\"3\"", "Actions that are altered: Nerve."},
        {"Runs home", "Bolts", "Charts that are altered: Fright."},
        {"range=\"18\"", "range=\"20\"", "Other rules that are altered: Sling."},
    };
    g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        test_assert_says(test_do(game, change_line(changes[i][0], changes[i][1])), changes[i][2]);
        gd_outcome_free(gd_game_undo(game));
    }
}

static void test_what_is_refused(void)
{
    g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
    test_stopped(game, change_line("- unit.pluck", "- unit.plukc"), GD_REFUSED, "new.xml:");
    test_stopped(game, "change-rules from=rio-grande", GD_REFUSED, "another game");
}

static void test_play_goes_on_when_the_phase_is_gone(void)
{
    g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
    test_do(game, "next");
    test_assert_says(test_do(game, change_line("id=\"move\"", "id=\"walk\"")), "first phase");
    for (int i = 0; i < 6; i++)
        test_do(game, "next --force");
    g_assert_cmpint(test_fact(game, "game", "turn"), ==, 2);
}

static void test_play_goes_on_under_another_activation(void)
{
    static const char *const ways[] = {"together", "sides", "alternate", "unit-cards",
                                       "side-cards"};
    for (guint i = 0; i < G_N_ELEMENTS(ways) * 2; i++) {
        g_autoptr(GdGame) game = test_game(test_source("docs/examples/orchard-raid.xml"), NULL);
        g_autofree char *way = g_strdup_printf("sequence=\"%s", ways[i / 2]);
        if (i % 2)
            test_do(game, change_line("sequence=\"initiative", way));
        test_do(game, "next");
        test_do(game, change_line("sequence=\"initiative", i % 2 ? "sequence=\"initiative" : way));
        for (int n = 0; n < 20 && test_fact(game, "game", "turn") < 3; n++)
            test_do(game, "next --force");
        g_assert_cmpint(test_fact(game, "game", "turn"), >=, 2);
    }
}

static void test_an_any_rules_game_is_a_pack(void)
{
    const char *game = test_path("club.guidon"), *pack = test_path("club.xml");
    test_cli(0, "new '%s' --scenario any-rules", game);
    test_cli(0, "do '%s' add-counter name=Fatigue start=2", game);
    test_cli(0, "do '%s' add-unit to=red name=Guards figures=12", game);
    test_cli(2, "export-rules '%s'", game);
    test_cli(0, "export-rules '%s' -o '%s'", game, pack);
    test_cli(0, "install-pack '%s'", pack);
    const char *summary = test_cli(0, "do '%s' change-rules 'from=%s'", game, pack);
    test_assert_contains(summary, "No unit’s values change");
    g_assert_null(strstr(summary, "altered"));
    test_cli(0, "do '%s' phases names=Move,Fire", game);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/change-rules/values", test_values_are_kept_and_come_back);
    test_add("/change-rules/stat", test_a_types_stat_is_told_and_printed);
    test_add("/change-rules/altered", test_altered_parts_are_told);
    test_add("/change-rules/refused", test_what_is_refused);
    test_add("/change-rules/phase", test_play_goes_on_when_the_phase_is_gone);
    test_add("/change-rules/activation", test_play_goes_on_under_another_activation);
    test_add("/change-rules/any-rules", test_an_any_rules_game_is_a_pack);
    return g_test_run();
}
