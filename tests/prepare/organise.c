/* Generals, points, arrivals, numbers and the library. */
#include "armies.h"
#include "arrivals.h"
#include "colours.h"
#include "files.h"
#include "fixture.h"
#include "kept.h"
#include "own-rules.h"
#include "own-types.h"
#include "scenario.h"
#include "totals.h"
#include "xml.h"

#include <stdio.h>

#define FOOT(id, more) "<unit id='" id "' name='" id "' type='foot' " more "/>"
#define COMMAND(id, more, units) "<command id='" id "' name='" id "' " more ">" units "</command>"

static const char *text_of(GdGame *game, const char *id, const char *key)
{
    return gd_get_text(test_thing(game, id), key);
}

static GdGame *saved_and_reopened(GdGame *game)
{
    g_assert_true(gd_scenario_export(game, test_path("out.xml"), NULL));
    return gd_draft_create(NULL, &(GdDraftSetup){.scenario = test_path("out.xml")}, NULL);
}

static void test_attributes_round_trip(void)
{
    g_autoptr(GdGame) draft = fixture_draft(
        COMMAND("b1", "", FOOT("a", "unsettled='yes' real-men='400' details='Rifle&#10;Bayonet'")));
    test_do(draft, "appoint unit=b1 'general=Kearny <&>'");
    test_do(draft, "price unit=a points=120");
    test_do(draft, "limit-points unit=us points=500");
    test_do(draft, "colour side=us colour=red");
    test_do(draft, "hold-back unit=b1 arrives=3 'enters=by the ford'");
    g_autoptr(GdGame) game = saved_and_reopened(draft);
    g_assert_cmpstr(text_of(game, "b1", FACT_GENERAL), ==, "Kearny <&>");
    g_assert_cmpstr(text_of(game, "a", FACT_ENTERS), ==, "by the ford");
    g_assert_cmpstr(text_of(game, "a", FACT_DETAILS), ==, "Rifle\nBayonet");
    g_assert_cmpint(test_fact(game, "a", FACT_POINTS), ==, 120);
    g_assert_cmpint(test_fact(game, "a", FACT_REAL_MEN), ==, 400);
    g_assert_cmpint(test_fact(game, "a", FACT_UNSETTLED), ==, 1);
    g_assert_cmpint(test_fact(game, "us", FACT_POINTS_LIMIT), ==, 500);
    g_assert_cmpstr(gd_side_colour(test_thing(game, "us"))->id, ==, "red");
    g_assert_cmpstr(gd_side_colour(test_thing(game, "nez-perce"))->id, ==, "blue");
    g_autofree char *xml = NULL;
    g_file_get_contents(test_path("out.xml"), &xml, NULL, NULL);
    test_assert_contains(xml, "points=\"120\"");
    g_assert_null(strstr(xml, "<fact"));
}

static void test_limits_only_warn(void)
{
    g_autoptr(GdGame) game =
        fixture_draft("<player id='ann' name='Ann' points-limit='150'/>" COMMAND(
            "b1", "player='ann'", FOOT("a", "points='100'") FOOT("b", "")));
    test_assert_says(test_do(game, "price unit=b points=70"),
                     "Ann: 20 over the limit of 150 points.");
    test_assert_says(test_do(game, "limit-points unit=b1 points=100"), "b1: 70 over");
    test_assert_says(test_do(game, "assign unit=b1 player=ann"), "170 of 150 points");
    test_do(game, "price unit=b");
    g_assert_cmpint(gd_totals_of(test_thing(game, "us")).points, ==, 100);
}

static void test_a_command_arrives_together(void)
{
    const char *path = fixture_scenario(
        FOOT("here", "") COMMAND("d", "arrives='D100' enters='on the left'",
                                 COMMAND("b1", "", FOOT("a", "") FOOT("b", "enters='by the road'"))
                                     FOOT("c", "") FOOT("e", "arrives='2'")));
    g_autoptr(GdGame) game = test_game(path, NULL);
    g_assert_cmpint(test_fact(game, "a", FACT_ARRIVES), >, 0);
    g_assert_cmpint(test_fact(game, "b", FACT_ARRIVES), ==, test_fact(game, "a", FACT_ARRIVES));
    g_assert_cmpint(test_fact(game, "c", FACT_ARRIVES), ==, test_fact(game, "a", FACT_ARRIVES));
    g_assert_cmpint(test_fact(game, "e", FACT_ARRIVES), ==, 2);
    g_assert_cmpstr(text_of(game, "b", FACT_ENTERS), ==, "by the road");
    g_assert_null(text_of(game, "here", FACT_ENTERS));
    g_autoptr(GdView) enemy = gd_view_new(game, "nez-perce", NULL);
    g_assert_null(gd_get_text(gd_state_find(enemy->state, "a"), FACT_ENTERS));
    test_assert_says(test_do(game, "bring-on unit=c"), "on the table: on the left.");
    test_do(game, "hold-back unit=here arrives=2 'enters=from the wood'");
    g_autoptr(GString) said = g_string_new(NULL);
    while (test_fact(game, "game", FACT_TURN) < 2) {
        g_autofree char *text = test_trace_text(test_do(game, "next --overrule")->trace);
        g_string_append(said, text);
    }
    test_assert_contains(said->str, "on the table: from the wood.");
}

static void test_imported_arrivals_are_grouped(void)
{
    const char *path = test_write(
        "army.xml",
        "<army><side id='us' name='U'>" COMMAND("d", "",
                                                COMMAND("b1", "", FOOT("a", "arrives='D6'"))
                                                    COMMAND("b2", "", FOOT("b", "arrives='d6'")))
            COMMAND("b3", "", FOOT("c", "arrives='D6'") FOOT("e", "")) "</side></army>");
    g_autoptr(GdNode) army = gd_army_load(path, NULL);
    g_autoptr(GdGame) game = fixture_draft("");
    gd_arrivals_group(army);
    gd_outcome_free(gd_army_use(game, army, "us"));
    g_assert_nonnull(text_of(game, "a", FACT_ARRIVES_WITH));
    g_assert_cmpstr(text_of(game, "a", FACT_ARRIVES_WITH), ==,
                    text_of(game, "b", FACT_ARRIVES_WITH));
    g_assert_cmpstr(text_of(game, "a", FACT_ARRIVES_WITH), !=,
                    text_of(game, "c", FACT_ARRIVES_WITH));
}

static void assert_numbers(GdGame *game, const char *line, const char *expected)
{
    g_autoptr(GString) numbers = g_string_new(NULL);
    test_do(game, line);
    for (const char *const *id = (const char *[]){"a", "b", "c", "foe", NULL}; *id; id++)
        g_string_append_printf(numbers, "%d ", test_fact(game, *id, FACT_NUMBER));
    g_assert_cmpstr(g_strchomp(numbers->str), ==, expected);
}

static void test_renumber(void)
{
    g_autoptr(GdGame) game = fixture_draft(COMMAND("b1", "", FOOT("a", "number='7'") FOOT("b", ""))
                                               COMMAND("b2", "", FOOT("c", "")));
    assert_numbers(game, "renumber", "1 2 3 4");
    assert_numbers(game, "renumber unit=b1 from=2", "2 5 3 4");
    assert_numbers(game, "renumber style=commands from=11", "11 12 21 31");
    assert_numbers(game, "renumber style=sides from=101", "101 102 103 201");
    test_stopped(game, "renumber from=1000000", GD_REFUSED, "at most");
}

static const GdThing *player_of(GdGame *game, const char *id)
{
    return gd_thing_player(test_thing(game, id));
}

static void test_share_by_points(void)
{
    g_autoptr(GdGame) game = fixture_draft(FOOT("a", "points='300'") FOOT("b", "points='100'")
                                               FOOT("c", "points='100'") FOOT("d", "points='100'"));
    test_do(game, "share side=us players=2");
    g_assert_cmpint(gd_totals_of(player_of(game, "a")).points, ==, 300);
    test_do(game, "share side=us by=figures");
    g_assert_cmpint(gd_totals_of(player_of(game, "a")).points, ==, 400);
    test_stopped(game, "share side=nez-perce players=1 by=points", GD_REFUSED, "has points");
}

static void test_share_with_reinforcements(void)
{
    g_autoptr(GdGame) game =
        fixture_draft(COMMAND("b1", "", FOOT("a", "") FOOT("b", ""))
                          COMMAND("b2", "", FOOT("c", "") FOOT("d", ""))
                              COMMAND("b3", "arrives='4'", FOOT("e", "") FOOT("f", ""))
                                  COMMAND("b4", "arrives='D6'", FOOT("g", "") FOOT("h", "")));
    test_do(game, "share side=us players=2");
    g_assert_nonnull(player_of(game, "b3"));
    g_assert_nonnull(player_of(game, "b4"));
    g_assert_true(player_of(game, "b1") != player_of(game, "b2"));
    g_assert_true(player_of(game, "b3") != player_of(game, "b4"));
    test_do(game, "share side=us players=8");
    GD_EACH (GdThing, player, gd_state_all(gd_game_state(game), GD_KIND_PLAYER))
        g_assert_cmpint(gd_totals_of(player).units, ==, 1);
}

static void test_types_and_weapons_on_the_spot(void)
{
    GdDraftSetup setup = {.rules = "800-fighting-englishmen"};
    g_autoptr(GdGame) game = gd_draft_create(NULL, &setup, NULL);
    test_do(game, "add-side name=Hills");
    test_stopped(game, "add-weapon name=Jezail like=musket reach=far", GD_REFUSED, "whole number");
    test_stopped(game, "add-weapon name=Jezail like=musket range=3", GD_REFUSED, "fire-chart.dice");
    test_stopped(game, "add-weapon name=Rifle like=musket", GD_REFUSED, "already");
    test_do(game, "add-weapon name=Jezail like=musket reach=30 fire-chart.long=1");
    test_stopped(game, "add-type name=Snipers weapon=laser", GD_REFUSED, "laser");
    test_do(game, "add-type name=Snipers figures=6 weapon=jezail");
    test_do(game, "add-unit to=hills type=snipers name=Afridis");
    test_do(game, "set unit=afridis figures=4");
    test_do(game, "add-type 'name=2nd Snipers' unit=afridis");
    g_assert_cmpint(
        gd_rules_type(gd_game_rules(game), text_of(game, "afridis", FACT_TYPE))->figures, ==, 4);

    g_autofree char *path = gd_army_keep(game, test_thing(game, "hills"), NULL, NULL);
    g_autoptr(GdNode) army = gd_army_load(path, NULL);
    g_autoptr(GdGame) other = gd_draft_create(NULL, &setup, NULL);
    g_autoptr(GdOutcome) outcome = gd_army_use(other, army, NULL);
    test_assert_says(outcome, "Jezail, Snipers, 2nd Snipers");
    g_autoptr(GdGame) reopened = saved_and_reopened(other);
    g_assert_cmpstr(text_of(reopened, "afridis", "weapon"), ==, "jezail");
    g_autoptr(GPtrArray) numbers = gd_weapon_numbers(gd_game_rules(reopened), "jezail");
    g_autoptr(GString) values = g_string_new(NULL);
    GD_EACH (GdWeaponNumber, number, numbers)
        g_string_append_printf(values, "%s ", number->value);
    g_assert_cmpstr(values->str, ==, "30 2 4 1 ");

    /* As into a campaign's next battle. */
    g_autoptr(GdGame) plain = gd_draft_create(NULL, &setup, NULL);
    g_autoptr(GdNode) next = gd_node_copy(gd_game_rules(plain)->document);
    gd_own_parts_carry(next, gd_game_rules(game)->document, TRUE);
    g_assert_cmpstr(gd_node_child(gd_node_child(next, "chart", "reach"), "row", "jezail")->text, ==,
                    "30");
}

static void test_library_commands(void)
{
    test_assert_contains(test_cli(1, "library delete big-hole"), "Make a copy");
    test_cli(0, "library copy big-hole Mine");
    test_cli(0, "library copy mine");
    test_assert_contains(test_cli(0, "scenarios"), "Mine (2)");
    test_assert_contains(test_cli(1, "library rename 'Mine (2)' Mine"), "already");
    test_cli(0, "library rename 'Mine (2)' '../A <b>'");
    test_cli(0, "library delete mine");
    test_assert_contains(test_cli(1, "library send mine '%s'", test_path("x.xml")),
                         "nothing called");
    test_cli(0, "library copy rio-grande Mine");
    test_cli(0, "library restore mine");
    const char *listed = test_cli(0, "scenarios");
    test_assert_contains(listed, "../A <b>");
    test_assert_contains(listed, "Mine (2)");
    test_cli(2, "library send mine");
}

static void test_sending_to_a_friend(void)
{
    g_autofree char *packs = gd_user_folder("packs");
    g_autofree char *pack = g_build_filename(packs, "club.xml", NULL);
    const char *rules =
        "<rules id='club' name='Club' extends='edna'><type id='militia' figures='9'/></rules>";
    g_assert_true(gd_file_write(pack, rules, strlen(rules), NULL));
    g_autoptr(GPtrArray) offered = gd_draft_rule_sets();
    g_assert_cmpstr(((GdListing *)offered->pdata[0])->id, ==, "club");
    g_autoptr(GdGame) draft = gd_draft_create(NULL, &(GdDraftSetup){NULL, "club", "Raid"}, NULL);
    test_do(draft, "add-unit to=us type=militia");
    g_autofree char *mine = gd_scenario_save(draft, FALSE, NULL);
    g_autofree char *army = gd_army_keep(draft, test_thing(draft, "us"), "Levy", NULL);
    g_assert_true(gd_kept_send(GD_KEPT_SCENARIO, mine, test_path("raid.xml"), NULL));
    g_assert_true(gd_kept_send(GD_KEPT_ARMY, army, test_path("levy.xml"), NULL));
    g_autofree char *again = gd_kept_receive(GD_KEPT_SCENARIO, test_path("raid.xml"), NULL);
    g_assert_cmpstr(again, ==, mine);

    /* The friend has no such rules, and a "Raid" of his own. */
    g_assert_cmpint(remove(pack) | remove(mine) | remove(army), ==, 0);
    test_cli(0, "library copy big-hole Raid");
    g_autoptr(GBytes) before = gd_file_read(mine, NULL);
    test_cli(0, "library receive '%s'", test_path("raid.xml"));
    g_autoptr(GBytes) after = gd_file_read(mine, NULL);
    g_assert_true(g_bytes_equal(before, after));
    g_autoptr(GdGame) game = test_game("raid-2", NULL);
    g_assert_cmpint(gd_totals_of(test_thing(game, "us")).figures, ==, 9);

    test_cli(0, "library receive '%s'", test_path("levy.xml"));
    test_cli(0, "draft '%s' --rules club", test_path("new.guidon"));
    test_assert_contains(test_cli(0, "use-army '%s' Levy", test_path("new.guidon")), "9 figures");

    const char *bad =
        test_write("bad.xml", "<scenario id='bad' title='Bad'><rules extends='edna'/>\n"
                              "<side id='us' name='U' colour='plaid'/></scenario>");
    test_assert_contains(test_cli(1, "library receive '%s'", bad), "bad.xml:2: There is no colour");
    g_assert_null(strstr(test_cli(0, "scenarios"), "Bad"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/organise/round-trip", test_attributes_round_trip);
    test_add("/organise/limits", test_limits_only_warn);
    test_add("/organise/arrives-together", test_a_command_arrives_together);
    test_add("/organise/imported-arrivals", test_imported_arrivals_are_grouped);
    test_add("/organise/renumber", test_renumber);
    test_add("/organise/share-points", test_share_by_points);
    test_add("/organise/share-reinforcements", test_share_with_reinforcements);
    test_add("/organise/types", test_types_and_weapons_on_the_spot);
    test_add("/organise/library", test_library_commands);
    test_add("/organise/send", test_sending_to_a_friend);
    return g_test_run();
}
