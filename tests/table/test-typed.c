/* Typed commands. In these lines, <np1> stands for that unit's number. */
#include "random.h"
#include "support.h"
#include "typed.h"

static gboolean put_number(const GMatchInfo *match, GString *result, gpointer game)
{
    g_autofree char *id = g_match_info_fetch(match, 1);

    g_string_append_printf(result, "%d", test_fact(game, id, "number"));
    return FALSE;
}

static char *numbered(GdGame *game, const char *line)
{
    g_autoptr(GRegex) marks = g_regex_new("<([a-z0-9-]+)>", 0, 0, NULL);

    return g_regex_replace_eval(marks, line, -1, 0, 0, put_number, game, NULL);
}

static GdTyped *parse(GdGame *game, const char *line)
{
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autofree char *typed = numbered(game, line);

    return gd_typed_parse(view, typed);
}

static char *as_understood(GdGame *game, const GdCall *call)
{
    g_autoptr(GdCall) overruled = gd_call_copy(call);

    overruled->overrule = TRUE;

    g_autoptr(GdOutcome) outcome = gd_game_try(game, overruled);
    g_assert_cmpstr(outcome->message, ==, NULL);
    outcome->call->overrule = call->overrule;
    return gd_call_to_line(outcome->call);
}

static int compare_words(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted_words(const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);

    qsort(words, g_strv_length(words), sizeof(char *), compare_words);
    return g_strjoinv(" ", words);
}

static void assert_means(GdGame *game, const char *line, const char *meaning)
{
    g_autoptr(GdTyped) typed = parse(game, line);
    g_autoptr(GdCall) expected = gd_call_parse(meaning, NULL);

    g_test_message("%s", line);
    g_assert_cmpstr(typed->problem, ==, NULL);

    g_autofree char *got = as_understood(game, typed->call);
    g_autofree char *wanted = as_understood(game, expected);
    g_autofree char *got_sorted = sorted_words(got), *wanted_sorted = sorted_words(wanted);
    g_assert_cmpstr(got_sorted, ==, wanted_sorted);
}

static void assert_wrong(GdGame *game, const char *line, const char *word, const char *cause)
{
    g_autoptr(GdTyped) typed = parse(game, line);
    g_autofree char *text = numbered(game, line);
    g_autofree char *marked = g_utf8_substring(text, typed->wrong.start, typed->wrong.end);

    g_test_message("%s", line);
    g_assert_nonnull(typed->problem);
    test_assert_contains(typed->problem, cause);
    g_assert_cmpstr(marked, ==, word);
    g_assert_cmpint(typed->unfinished, ==, !*word);
}

#define SHOT "fire unit=a1 target=np1 range=60"

static void test_inputs(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    assert_means(game, "f <a1> <np1> 60", SHOT);
    assert_means(game, "  F<a1>   np1 60yd ", SHOT);
    assert_means(game, "fi ra=60 a1 \"perce 12\"", "fire unit=a1 target=np12 range=60");
    assert_means(game, "f a1 np1 60 2", SHOT " rounds=2");
    assert_means(game, "f np1 cover a1 60", "fire unit=np1 target=a1 range=60 cover=yes");
    assert_means(game, "f np1 a1 60 cov !",
                 "fire unit=np1 target=a1 range=60 cover=yes --overrule");
    assert_means(game, "f a1 np1 60 no-cover", SHOT " cover=no");
    assert_means(game, "f a1 np1 60 a-officer", SHOT " leader=a-officer");
    assert_means(game, "f a1 np1 60,5", "fire unit=a1 target=np1 range=60.5");
    assert_means(game, "set a1 edna=5 name=\"Old Guard\"", "set unit=a1 edna=5 'name=Old Guard'");
    assert_means(game, "note 2 + 2 is x=4 / so there!", "note 'text=2 + 2 is x=4 / so there!'");
    assert_means(game, "roll 3d6+2", "roll dice=3d6+2");
    assert_means(game, "roll 9d6 5 secret the ford",
                 "roll dice=9d6 at=5 secret=yes 'for=the ford'");
    assert_means(game, "roll d8 the wind /3", "roll dice=d8 'for=the wind' --dice 3");
}

static void test_choices(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);

    test_do(game, "set unit=artillery mounted=no");
    assert_means(game, "o union charge", "order unit=union order=charge");
    assert_means(game, "o union ch", "order unit=union order=charge");
    assert_means(game, "g artillery shell lancers1 20\"",
                 "gun unit=artillery target=lancers1 range=20 ammo=shell");
    assert_wrong(game, "o union dance", "dance", "dance");
}

static void test_active_unit_and_memory(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    test_do(game, "next --cards AS");
    assert_means(game, "f <np1> 60", SHOT);
    assert_means(game, "f <np1> 12", "fire unit=a1 target=np1 range=12");
    assert_means(game, "f <np1> <a2> 60", "fire unit=np1 target=a2 range=60");
    assert_means(game, "f <np1> <a-officer> 2", "fire unit=a1 target=np1 range=28 rounds=2");
    assert_means(game, "move", "move unit=a1");
    assert_means(game, "move <a2>", "move unit=a2");
    assert_wrong(game, "f <np1>", "", "Range");
    assert_wrong(game, "f <a2> <np1>", "", "Range");
    assert_wrong(game, "f <np1> xyzzy", "xyzzy", "xyzzy");
    test_do(game, SHOT " --dice 3,4");
    assert_means(game, "f", SHOT);
    assert_means(game, "f <a1>", SHOT);
    assert_means(game, "f <np2>", "fire unit=a1 target=np2 range=60");
    assert_means(game, "f <a1> <np2>", "fire unit=a1 target=np2 range=60");

    g_autoptr(GdTyped) typed = parse(game, "f <np2>");
    test_assert_contains(typed->understood, "Nez Perce 2");
    test_assert_contains(typed->understood, "[60");
}

static void test_again(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    assert_wrong(game, ".", ".", "no action to repeat");
    test_do(game, SHOT " rounds=2 --dice 3,4 --force");
    for (int i = 0; i < 6; i++)
        test_do(game, "note text=x");
    test_do(game, "next");
    assert_means(game, ".", SHOT " rounds=2");
    assert_means(game, "again a2 /12", "fire unit=a2 target=np1 range=60 rounds=2 --dice 1,2");
}

static void test_real_dice(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GdGame) rio = test_game("rio-grande", NULL);

    assert_means(game, "f a1 np1 60 /34", SHOT " --dice 3,4");
    assert_means(game, "f a1 np1 60 / 3, 4", SHOT " --dice 3,4");
    assert_means(game, "rush np1 a1 /12455", "rush unit=np1 target=a1 --dice 1,2,4,5,5");
    assert_means(game, "roll d20+2d6 /12 12", "roll dice=d20+2d6 --dice 12,1,2");
    assert_means(game, "roll d6+d20 /- 12", "roll dice=d6+d20 --dice -,12");
    assert_means(game, "n /ks", "next --cards ks");
    assert_means(rio, "f union lancers1 20 /2hits 1 kh 2s",
                 "fire unit=union target=lancers1 range=20 --dice 2hits,1 --cards kh,2s");
    assert_wrong(game, "f a1 np1 60 /37", "37", "7");
    assert_wrong(game, "f a1 np1 60 /345", "5", "more than");
    assert_means(game, "roll 2d6 /5", "roll dice=2d6 --dice 5total");
    assert_means(game, "roll 2d6 /10", "roll dice=2d6 --dice 10total");
    assert_means(game, "roll 2d6 /11", "roll dice=2d6 --dice 1,1");
    assert_means(game, "roll d6 /5", "roll dice=d6 --dice 5");
    assert_means(game, "roll 6d6 4 /0", "roll dice=6d6 at=4 --dice 0hits");
    assert_means(rio, "f union lancers1 20 /2 1 kh 2s",
                 "fire unit=union target=lancers1 range=20 --dice 2hits,1 --cards kh,2s");
    assert_wrong(game, "f a1 np1 60 /3", "", "roll 2 D6");
    assert_wrong(game, "rush np1 a1 /12 9", "9", "9");
}

static void test_mistakes(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *endless = g_strnfill(GD_TYPED_MAX_BYTES + 1, 'f');
    g_autoptr(GdTyped) typed = parse(game, endless);

    test_assert_contains(typed->problem, "too long");
    assert_wrong(game, "fier 2 17 60", "fier", "“fire”");
    assert_wrong(game, "f a1 999 60", "999", "999");
    assert_wrong(game, "f a1 np1 sixty", "sixty", "not a distance");
    assert_wrong(game, "f a1 np1 60 3", "3", "3");
    assert_wrong(game, "f a1 np1 60 covre", "covre", "“cover”");
    assert_wrong(game, "f a1 np1 60 rnage=3", "rnage=3", "“range”");
    assert_wrong(game, "f a1 np1 60 range=3", "range=3", "twice");
    assert_wrong(game, "roll for=\"Łódź\" at=x", "at=x", "x");
    assert_wrong(game, "undo 3", "3", "too many");
    assert_wrong(game, "e", "e", "no command");
    assert_wrong(game, "f", "", "Still needed");
}

static void assert_completes(GdGame *game, const char *line, const char *word)
{
    g_autoptr(GdTyped) typed = parse(game, line);

    g_test_message("%s", line);
    g_assert_cmpuint(typed->completions->len, >, 0);

    g_autofree char *expected = numbered(game, word);
    g_assert_cmpstr(((GdCompletion *)typed->completions->pdata[0])->word, ==, expected);
}

static void test_completions(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    assert_completes(game, "mel", "melee");
    assert_completes(game, "f np1 gib", "<gibbon>");
    assert_completes(game, "f a1 ", "<np1>");
    assert_completes(game, "f a1 np1 60 rou", "rounds=");
    assert_completes(game, "f a1 np1 60 cover=y", "cover=yes");
    assert_completes(game, "f np1 target=gib", "target=<gibbon>");
    assert_completes(game, "set a1 ed", "edna=");
}

static void test_any_line(void)
{
    static const char *const pieces[] = {
        "f", "m", "n",  ".",  "set",  "roll", "note",  "rush", " ",  " ",
        " ", " ", "2",  "17", "60",   "a1",   "np1",   "/",    "\"", "=",
        "!", "-", "kh", "é",  "\xff", "\x01", "cover", "no-",  ",",  "d6",
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    test_do(game, "next");
    test_do(game, "roll");

    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    g_autofree char *before = gd_state_dump(view->state);
    GdRandom random = {8};
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) line = g_string_new(pieces[gd_random_below(&random, 8)]);

        for (int left = gd_random_below(&random, 9); left > 0; left--)
            g_string_append_printf(line, "%s%s", gd_random_below(&random, 3) ? " " : "",
                                   pieces[gd_random_below(&random, G_N_ELEMENTS(pieces))]);

        g_autoptr(GdTyped) typed = gd_typed_parse(view, line->str);
        g_assert_true(g_utf8_validate(typed->understood, -1, NULL));
        g_assert_true(!typed->problem || g_utf8_validate(typed->problem, -1, NULL));
        g_assert_true(typed->problem || typed->kind != GD_TYPED_NOTHING);
        g_assert_cmpint(typed->wrong.start, <=, typed->wrong.end);
        g_assert_cmpint(typed->wrong.end, <=, line->len);
    }

    g_autofree char *after = gd_state_dump(view->state);
    g_assert_cmpstr(before, ==, after);
}

static void test_command(void)
{
    const char *path = test_path("typed.guidon");

    test_cli(0, "new %s --scenario big-hole --seed 1", path);
    test_assert_contains(test_cli(0, "type %s f a1 np1 60 --explain", path), "Nez Perce 1");
    test_assert_contains(test_cli(1, "type %s 'f a1 999 60'", path), "f a1 999 60\n       ^^^");
    test_cli(1, "type %s undo", path);
    test_assert_contains(test_cli(0, "type %s f a1 np1 300 /66 --force --json", path), "\"kill\"");
    test_cli(0, "type %s u", path);
    test_cli(0, "type %s redo", path);
    test_cli(2, "type %s ' '", path);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/typed/inputs", test_inputs);
    test_add("/typed/choices", test_choices);
    test_add("/typed/active-unit-and-memory", test_active_unit_and_memory);
    test_add("/typed/again", test_again);
    test_add("/typed/real-dice", test_real_dice);
    test_add("/typed/mistakes", test_mistakes);
    test_add("/typed/completions", test_completions);
    test_add("/typed/any-line", test_any_line);
    test_add("/typed/command", test_command);
    return g_test_run();
}
