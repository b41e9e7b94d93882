/* The odds of whole chains of rolls, against arithmetic that is done here. */
#include "odds.h"
#include "pack-support.h"

#include <math.h>

#define EXACTLY 1e-12
/* Far fewer than the paths of any chain here, were they not merged. */
#define FEW_RUNS 700

static GdGame *game;
static GdView *view;
static GdOdds *odds;

static void forget(void)
{
    g_clear_pointer(&odds, gd_odds_free);
    g_clear_pointer(&view, gd_view_free);
    g_clear_pointer(&game, gd_game_free);
}

static void weigh(const char *parts, const char *steps, guint runs, const char *options)
{
    g_autofree char *all =
        g_strdup_printf("<phase id='p'/><stat id='score'/>%s<procedure id='go'><input id='unit'/>"
                        "<input id='target' type='enemy'/>%s</procedure>",
                        parts, steps);
    g_autofree char *line = g_strconcat("go unit=a target=z ", options, NULL);
    g_autoptr(GdCall) call = gd_call_parse(line, NULL);

    forget();
    g_test_message("%s", steps);
    game = test_game(pack_scenario(all), NULL);
    view = gd_view_new(game, NULL, NULL);
    odds = gd_odds_new(view, call, (GdOddsBudget){runs, 10});
    gd_odds_finish(odds);
    g_assert_null(gd_odds_refusal(odds));
}

static const GdSpread *exact(const char *measure)
{
    g_autoptr(GPtrArray) spreads = gd_odds_spreads(odds);

    GD_EACH (const GdSpread, spread, spreads) {
        if (g_str_equal(spread->id, measure)) {
            g_assert_cmpuint(spread->samples, ==, 0);
            g_assert_cmpfloat(spread->bound, <=, GD_ODDS_MOST_BOUND);
            return spread;
        }
    }
    g_error("There are no odds of %s", measure);
}

static void assert_word(const char *measure, const char *value, double chance)
{
    const GdSpread *spread = exact(measure);

    g_assert_cmpfloat_with_epsilon(gd_spread_chance(spread, value), chance,
                                   spread->bound + EXACTLY);
}

static void assert_number(const char *measure, int value, double chance)
{
    g_autofree char *digits = g_strdup_printf("%d", value);

    assert_word(measure, digits, chance);
}

static double binomial(int dice, int hits, double chance)
{
    double ways = 1;

    for (int i = 0; i < hits; i++)
        ways = ways * (dice - i) / (i + 1);
    return ways * pow(chance, hits) * pow(1 - chance, dice - hits);
}

static double two_dice_at_most(int total)
{
    int ways = 0;

    for (int i = 0; i < 36; i++)
        ways += i / 6 + i % 6 + 2 <= total;
    return ways / 36.0;
}

static void test_hit_wound_save_morale(void)
{
    const double hit = 8.0 / 9, wound = 0.5 + 0.5 / 6, unsaved = 4.0 / 9;
    const double kill = hit * wound * unsaved;
    double breaks = 0;

    weigh("",
          "<pool id='hits' dice='40' at-least='3' reroll='misses'/>"
          "<pool id='wounds' dice='hits' at-least='4' reroll='ones'/>"
          "<save id='kills' dice='wounds' at-least='5' reroll='misses'/>"
          "<lose who='target' figures='kills'/><say>{hits}, {wounds}, {kills}</say>"
          "<test id='holds' dice='2' at-most='target.figures' when='target.figures'/>"
          "<report id='hits'/><report id='wounds'/><report id='kills'/><report id='holds'/>",
          FEW_RUNS, "");
    for (int n = 0; n <= 40; n++) {
        assert_number("hits", n, binomial(40, n, hit));
        assert_number("wounds", n, binomial(40, n, hit * wound));
        assert_number("kills", n, binomial(40, n, kill));
        breaks += binomial(40, n, kill) * (1 - two_dice_at_most(10 - n));
    }
    assert_word("holds", "no", breaks);
    g_assert_cmpfloat(exact("holds")->bound, ==, 0);
    forget();
}

#define THREE "<roll id='a' die='percentile'/><roll id='b' die='D100'/><roll id='c' die='D%'/>"

static void test_percentiles(void)
{
    int low = 0;

    weigh("",
          "<test id='a' die='D100' at-most='65'/><test id='b' die='D100' at-least='41'/>"
          "<test id='c' die='D100' at-most='30'/><report id='x' is='a + b + c'/>",
          100, "");
    assert_number("x", 3, 0.65 * 0.6 * 0.3);
    assert_number("x", 0, 0.35 * 0.4 * 0.7);

    weigh("<chart id='harm'><row to='20'>0</row><row to='90'>1</row><row from='91'>5</row></chart>",
          THREE
          "<report id='x' is='if(a + 5 at most 70 and 100 - b below 59.5, harm(c + 10), -1)'/>"
          "<report id='y' is='harm(101 - a) + (a is 7)'/>",
          100, "");
    assert_number("x", 5, 0.65 * 0.6 * 0.2);
    assert_number("x", 0, 0.65 * 0.6 * 0.1);
    assert_number("y", 6, 0.01);
    assert_number("y", 5, 0.09);
    assert_number("y", 0, 0.2);

    weigh("", THREE "<report id='x' is='a + b + c at most 120'/>", FEW_RUNS, "");
    for (int a = 1; a <= 100; a++)
        for (int b = 1; b <= 100; b++)
            low += CLAMP(120 - a - b, 0, 100);
    assert_word("x", "yes", low / 1e6);
    weigh("", THREE "<report id='x' is='a + b + c'/>", FEW_RUNS, "");
    assert_number("x", 5, 6 / 1e6);
    weigh("", THREE "<report id='x' is='a + if(a above 50, a, 0) above 160'/>", FEW_RUNS, "");
    assert_word("x", "yes", 0.2);
    weigh("", THREE "<report id='x' is='a above b'/>", FEW_RUNS, "");
    assert_word("x", "yes", 0.495);
    forget();
}

/* Each die shows sixes k times and then another face, so the sixes are negative binomial. */
static double exploding(int dice, int total)
{
    if (dice == 0)
        return total == 0;
    double chance = 0;
    for (int first = 1; first <= total; first++)
        if (first % 6 != 0)
            chance += pow(6, -ceil(first / 6.0)) * exploding(dice - 1, total - first);
    return chance;
}

static void test_explosions(void)
{
    double mean;

    weigh("", "<roll id='x' dice='3' explode='6'/><report id='x'/>", FEW_RUNS, "");
    for (int total = 3; total <= 40; total++)
        assert_number("x", total, exploding(3, total));
    g_assert_cmpfloat(exact("x")->bound, >, 0);
    g_autofree char *stated = gd_spread_describe_margin(exact("x"));
    g_assert_cmpstr(stated, ==, "exact to within 0.0001%");

    weigh("",
          "<pool id='hits' dice='20' at-least='4' explode='6' reroll='ones'/>"
          "<save id='x' dice='hits' at-least='4'/><report id='x'/>",
          FEW_RUNS, "");
    g_assert_true(gd_spread_mean(exact("x"), &mean));
    g_assert_cmpfloat_with_epsilon(mean, 20 * 7.0 / 6 * (0.5 + 0.6 / 6) / 2, 1e-6);

    weigh("",
          "<roll id='r' dice='2' explode='6'/><report id='x' is='r.doubles and r at least 15'/>",
          2000, "");
    assert_word("x", "yes", (1 - 1.0 / 36) / 36);
    forget();
}

/* The chance that `ours` wipe out `theirs` and live, when each man kills on a 6. */
static double wins(int ours, int theirs, double known[11][11])
{
    if (ours <= 0 || theirs <= 0)
        return ours > 0;
    if (known[ours][theirs] > 0)
        return known[ours][theirs];
    double chance = 0;
    for (int given = 0; given <= ours; given++)
        for (int taken = given == 0; taken <= theirs; taken++)
            chance += binomial(ours, given, 1.0 / 6) * binomial(theirs, taken, 1.0 / 6) *
                      wins(ours - taken, theirs - given, known);
    return known[ours][theirs] = chance / (1 - pow(5.0 / 6, ours + theirs));
}

#define ROUND                                                                                      \
    "<pool id='given' dice='unit.figures' at-least='6'/>"                                          \
    "<pool id='taken' dice='target.figures' at-least='6'/>"                                        \
    "<lose who='target' figures='given'/><lose who='unit' figures='taken'/>"

static void test_fights_to_the_finish(void)
{
    double known[11][11] = {{0}};

    weigh("",
          "<lose who='target' figures='2'/>"
          "<repeat times='100' until='unit.figures is 0 or target.figures is 0'>" ROUND "</repeat>"
          "<report id='x' is='unit.figures above 0'/>",
          10000, "");
    assert_word("x", "yes", wins(10, 8, known));

    /* Here the limit matters, so the passes must be counted. */
    weigh("",
          "<repeat times='20' until='r'><test id='r' at-least='6'/></repeat>"
          "<report id='x' is='r'/>",
          FEW_RUNS, "");
    assert_word("x", "no", pow(5.0 / 6, 20));
    weigh("",
          "<let id='n' is='0'/><repeat times='100' until='r'><test id='r' at-least='4'/>"
          "<let id='n' is='n + 1'/></repeat><report id='n'/>",
          2000, "");
    assert_number("n", 7, pow(0.5, 7));

    weigh("",
          "<opposed id='o' ties='reroll'><roll id='r' plus='1'/><roll id='s'/></opposed>"
          "<report id='x' is='o above 0'/>",
          FEW_RUNS, "");
    assert_word("x", "yes", 21.0 / 31);
    forget();
}

static void test_parts(void)
{
    weigh("",
          "<test id='t' dice='2' at-most='8'/><report id='x' is='t and t.doubles'/>"
          "<report id='y' is='t.margin'/>",
          FEW_RUNS, "");
    assert_word("x", "yes", 4.0 / 36);
    assert_number("y", -2, 3.0 / 36);
    weigh("", "<roll id='r' dice='10'/><report id='x' is='r.highest'/>", FEW_RUNS, "");
    assert_number("x", 5, pow(5.0 / 6, 10) - pow(4.0 / 6, 10));
    weigh("", "<roll id='r' dice='5'/><report id='x' is='r.set'/>", FEW_RUNS, "");
    assert_number("x", 3, 1500.0 / 7776);
    weigh("",
          "<pool id='h' dice='20' at-least='4' reroll='misses'/>"
          "<save id='s' dice='h - h.sixes' at-least='4'/><report id='x' is='s + h.sixes'/>",
          3000, "");
    for (int n = 0; n <= 20; n++)
        assert_number("x", n, binomial(20, n, 0.25 + 0.5 / 2));
    weigh("", "<cards id='c'/><report id='x' is='c.suit is hearts and c above 10'/>", FEW_RUNS, "");
    assert_word("x", "yes", 3.0 / 52);
    weigh("", "<cards id='c' count='2'/><report id='x' is='c.doubles'/>", FEW_RUNS, "");
    assert_word("x", "yes", 3.0 / 51);
    weigh("",
          "<opposed id='o'><roll id='r' die='D8'/><roll id='s'/></opposed>"
          "<report id='x' is='o above 0'/>",
          FEW_RUNS, "");
    assert_word("x", "yes", 27.0 / 48);
    forget();
}

/* Each of these is wrong if paths are merged that differ in one thing still to be read. */
static void test_what_paths_remember(void)
{
    static const char routine[] =
        "<routine id='shot'><input id='needs'/><test id='t' at-least='needs'/>"
        "<test id='u' at-least='4'/><finish with='t and u'/></routine>";

    weigh(routine,
          "<roll id='kept' die='D3'/><call id='a' procedure='shot' needs='4'/>"
          "<call id='b' procedure='shot' needs='6'/><report id='x' is='kept * 100 + a * 10 + b'/>",
          FEW_RUNS, "");
    assert_number("x", 211, 1.0 / 3 / 4 / 12);
    weigh("",
          "<roll id='n' die='D3'/><repeat times='n'><test id='t' at-least='4'/>"
          "<add what='unit.score' amount='t'/></repeat><report id='x' is='unit.score'/>",
          FEW_RUNS, "");
    assert_number("x", 2, (0.25 + 0.375) / 3);
    weigh("",
          "<roll id='needs'/><let id='x' is='0'/><each-unit id='u'><test id='t' at-least='needs'/>"
          "<let id='x' is='x + t'/></each-unit><report id='x'/>",
          FEW_RUNS, "");
    assert_number("x", 3, (1 + 8 + 27 + 64 + 125 + 216) / 1296.0);
    weigh("",
          "<repeat times='2'><test id='t' at-least='4'/><if when='t'><roll id='r' die='D2'/></if>"
          "</repeat><report id='x' is='r'/>",
          FEW_RUNS, "");
    assert_number("x", 0, 0.5);
    weigh("",
          "<repeat times='30'><roll id='r'/><add what='unit.score' amount='r is 6'/></repeat>"
          "<report id='x' is='unit.score'/>",
          10000, "");
    assert_number("x", 5, binomial(30, 5, 1.0 / 6));
    forget();
}

static void assert_labels(const char *measure, const char *expected)
{
    const GArray *shown = exact(measure)->shown;
    g_autoptr(GString) all = g_string_new(NULL);

    for (guint i = 0; i < shown->len; i++) {
        const GdValueChance *entry = &g_array_index(shown, GdValueChance, i);
        g_autofree char *label = gd_value_chance_label(entry, view->rules);

        g_string_append_printf(all, "%s=%.2f ", label, entry->chance);
    }
    g_assert_cmpstr(all->str, ==, expected);
}

static void test_labels(void)
{
    weigh("<chart id='fate'><choice id='r' label='Runs away'/><row is='1'>r</row></chart>",
          "<test id='hit' at-least='4'/><finish when='not hit'/><save id='x' at-least='4'/>"
          "<report id='x'/><report id='y' is='fate(1)'/>",
          FEW_RUNS, "");
    assert_number("x", 0, 0.25);
    assert_word("x", GD_ODDS_NONE, 0.5);
    assert_labels("x", "0=0.75 1=0.25 ");
    assert_labels("y", "No result=0.50 Runs away=0.50 ");
    forget();
}

static void test_bent_chain(void)
{
    weigh("",
          "<pool id='hits' dice='12' at-least='4' reroll='misses'/>"
          "<save id='x' dice='hits' at-least='5'/><report id='x'/>",
          FEW_RUNS, "--modifier 1");
    assert_number("x", 6, binomial(12, 6, 8.0 / 9 * 2 / 3));
    forget();
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/chains/hit-wound-save-morale", test_hit_wound_save_morale);
    test_add("/chains/percentiles", test_percentiles);
    test_add("/chains/explosions", test_explosions);
    test_add("/chains/fights-to-the-finish", test_fights_to_the_finish);
    test_add("/chains/parts", test_parts);
    test_add("/chains/what-paths-remember", test_what_paths_remember);
    test_add("/chains/labels", test_labels);
    test_add("/chains/bent-chain", test_bent_chain);
    return g_test_run();
}
