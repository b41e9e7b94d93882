/* Rules that name the family "edna", as the release stored and exported them, play by the pack. */
#include "families.h"
#include "support.h"

#define SIDES                                                                                      \
    "<side id='us' name='US'><unit id='a1' name='A' type='soldiers'/></side>"                      \
    "<side id='np' name='NP'><unit id='np1' name='N' type='warriors'/></side>"

/* A scenario that holds the family's whole rules, with `part` in place of `usual`. */
static GdGame *old_game(const char *usual, const char *part)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(test_source("tests/edna/in-c/edna.xml"), &text, NULL, NULL));
    g_autoptr(GString) xml = g_string_new(strstr(text, "<rules"));
    g_string_replace(xml, "edna-in-c", "edna", 1);
    g_assert_cmpuint(g_string_replace(xml, usual, part, 1), ==, 1);
    g_string_append(g_string_prepend(xml, "<scenario id='t' title='T'>"), SIDES "</scenario>");
    GdGame *game = test_game(test_write("old.xml", xml->str), NULL);
    g_assert_true(gd_game_rules(game)->family == &gd_family_pack);
    return game;
}

static void test_house_numbers_hold(void)
{
    g_autoptr(GdGame) game =
        old_game("\"soldier-range-1\" value=\"0\"", "\"soldier-range-1\" value=\"3\"");
    test_assert_says(test_do(game, "fire unit=a1 target=np1 range=30 --dice 1,3 --force"),
                     "1+3, +3 range = 7");
}

/* The family ignored procedures and further phases, and kept a state "broken" apart from its own.
 */
static void test_other_parts_mean_what_they_did(void)
{
    g_autoptr(GdGame) game = old_game(
        "</rules>", "<state id='broken'/><phase id='later'/><procedure id='fire'/></rules>");
    g_assert_cmpuint(gd_game_rules(game)->phases->len, ==, 1);
    test_do(game, "set unit=np1 broken=yes");
    g_assert_cmpint(test_fact(game, "np1", "own.broken"), ==, 1);
    test_assert_says(test_do(game, "fire unit=a1 target=np1 range=30 --dice 6,6 --force"), "kills");
}

static void test_house_rules(void)
{
    const char *slip = test_write(
        "slip.xml", "<rules id='slip' extends='edna'><number id='cover-dise' value='2'/></rules>");
    test_assert_contains(test_cli(1, "check %s", slip), "Did you mean “cover-dice”?");

    const char *rain = test_write(
        "rain.xml",
        "<rules id='rain' extends='edna' version='2'><number id='wet' value='2'/>"
        "<modifier id='rain' label='rain' procedure='fire' step='result' add='wet'/></rules>");
    const char *game = test_path("rain.guidon");
    test_cli(0, "new %s --scenario big-hole --overlay %s", game, rain);
    test_assert_contains(
        test_cli(0, "do %s fire unit=a1 target=np1 range=30 rain=yes --dice 1,3 --force", game),
        "1+3, +2 rain = 6");
}

/* The release took these, when the pack had no procedures to depend on them. */
static void test_released_house_rules(void)
{
    const char *rule = test_write("club.xml", "<rules id='club' extends='edna'>"
                                              "<phase id='cards' label='Draws'/><stat id='leads'/>"
                                              "<remove part='option' id='endless-fury'/></rules>");
    const char *game = test_path("club.guidon");
    test_cli(0, "new %s --scenario big-hole --overlay %s", game, rule);
    test_assert_contains(test_cli(0, "do %s next --cards KS", game), "The card of Colonel Gibbon");
    test_assert_contains(test_cli(1, "do %s options endless-fury=yes", game), "endless-fury");
}

/* What a short battle leaves of each unit, which also reopens the game's own copy of its rules. */
static char *play(const char *scenario, const char *parts)
{
    static int games;
    g_autofree char *name = g_strdup_printf("old-%d.guidon", games++);
    g_autofree char *xml = g_strdup_printf("<rules id='club'>%s</rules>", parts);
    const char *game = test_path(name);
    test_cli(0, "new %s --scenario %s --overlay %s --seed 3", game, scenario,
             test_write("club.xml", xml));
    test_cli(0, "autoplay %s --actions 20 --seed 3", game);
    return g_strdup(test_cli(0, "log %s", game));
}

static void assert_plays_as_ever(const char *parts)
{
    static char *usual;
    if (!usual)
        usual = play("big-hole", "");
    g_autofree char *log = play("big-hole", parts);
    g_assert_cmpstr(log, ==, usual);
}

static void test_every_gained_name_is_free(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GString) parts = g_string_new("<stat id='base'/><stat id='command'/><stat id='dead'/>"
                                            "<stat id='active-unit' of='game'/>");
    GD_EACH (GdNode, part, gd_game_rules(game)->document->children) {
        const char *id = gd_node_get(part, "id");
        if (g_strv_contains((const char *[]){"formula", "memo", "phrase", NULL}, part->name))
            g_string_append_printf(parts, "<stat id='%s' default='3'/>", id);
        if (g_str_equal(part->name, "procedure") || g_str_equal(part->name, "routine"))
            g_string_append_printf(parts, "<%s id='%s'/>", part->name, id);
    }
    assert_plays_as_ever(parts->str);
}

static void test_parts_may_be_taken_away(void)
{
    assert_plays_as_ever("<option id='doubles' default='standard'><choice id='standard'/></option>"
                         "<stat id='order'/><order id='hold'/>");
    assert_plays_as_ever("<remove part='option' id='doubles'/><remove part='state' id='melee'/>"
                         "<remove part='stat' id='spare'/><remove part='state' id='cover'/>");
    assert_plays_as_ever("<option id='doubles' default='no'/>");
}

static void test_brom_names_are_free(void)
{
    const char *rule = test_write(
        "own.xml", "<rules id='own'><number id='leader-adds' value='3'/>"
                   "<number id='open-rear' value='4'/><procedure id='become-shaken'>"
                   "<say>Ours make {leader-adds + open-rear}.</say></procedure></rules>");
    const char *game = test_path("own.guidon");
    test_cli(0, "new %s --scenario 800-fighting-englishmen --overlay %s", game, rule);
    test_assert_contains(test_cli(0, "do %s become-shaken", game), "Ours make 7.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/edna/old-rules/house-numbers-hold", test_house_numbers_hold);
    test_add("/edna/old-rules/other-parts", test_other_parts_mean_what_they_did);
    test_add("/edna/house-rules", test_house_rules);
    test_add("/edna/released-house-rules", test_released_house_rules);
    test_add("/edna/old-rules/gained-names", test_every_gained_name_is_free);
    test_add("/edna/old-rules/parts-taken-away", test_parts_may_be_taken_away);
    test_add("/edna/old-rules/brom-names", test_brom_names_are_free);
    return g_test_run();
}
