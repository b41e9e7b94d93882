/* A log written in one language reads in another, with nothing left in English. */
#include "autoplay.h"
#include "support.h"

#define ACTIONS 400

static const char *const languages[] = {"fr", "de"};
static const char *const scenarios[] = {
    "big-hole",          "rio-grande",          "800-fighting-englishmen", "bugles-boots-saddles",
    "sound-of-the-guns", "chassepot-needlegun", "glint-of-bayonets",       "flames-in-the-punjab",
};

static void speak(const char *language)
{
    g_setenv("LANGUAGE", language, TRUE);
    /* Binding the domain anew makes gettext forget what it has looked up. */
    g_autofree char *programs = g_path_get_dirname(g_getenv("GUIDON_CLI"));
    g_autofree char *catalogues = g_build_filename(programs, "..", "..", "po", NULL);
    bindtextdomain("guidon", "/");
    bindtextdomain("guidon", catalogues);
}

static char *log_of_game(const char *written_in, const char *read_in)
{
    g_autofree char *name = g_strdup_printf("%s-%s.guidon", written_in, read_in);
    const char *game = test_path(name);

    speak(written_in);
    test_cli(0, "new %s --scenario rio-grande --seed 1", game);
    test_cli(0, "autoplay %s --actions 60 --seed 1", game);
    test_cli(0, "do %s note 'text=Turn 1'", game);
    speak(read_in);
    return g_strdup(test_cli(0, "log %s", game));
}

static void test_a_log_reads_the_same_whoever_wrote_it(void)
{
    g_autofree char *german = log_of_game("de", "de");
    g_autofree char *from_french = log_of_game("fr", "de");
    g_autofree char *english = log_of_game("en", "en");
    g_autofree char *from_german = log_of_game("de", "en");

    g_assert_cmpstr(from_french, ==, german);
    g_assert_cmpstr(from_german, ==, english);
    test_assert_contains(german, "Zug 1");
    test_assert_contains(german, "Turn 1"); /* the GM's own words */
}

static gboolean is_translated(const char *message)
{
    g_autofree char *stem = g_strdup(message);
    char *number = strrchr(stem, ' ');
    if (number && gd_parse_int(number + 1, &(int){0}))
        *number = '\0';
    return !g_regex_match_simple("[a-z]{2}", message, 0, 0) || gettext(message) != message ||
           gettext(stem) != stem;
}

/* A stored message begins with \002 and a letter for its kind; see text.c. */
static void collect_untranslated(const char *text, GHashTable *missing)
{
    for (const char *at = strchr(text, '\002'); at; at = strchr(at + 1, '\002')) {
        g_autofree char *message = g_strndup(at + 2, strcspn(at + 2, "\002\003\037"));
        if (!is_translated(message))
            g_hash_table_add(missing, g_steal_pointer(&message));
    }
}

static void test_every_logged_message_is_translated(void)
{
    g_autoptr(GHashTable) missing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        GdSetup setup = {scenarios[i], .seeded = TRUE, .seed = 1};
        g_autoptr(GdGame) game = gd_game_create(NULL, &setup, NULL);
        GdRandom random = {1};
        for (int n = 0; n < ACTIONS && !gd_state_is_over(gd_game_state(game)); n++)
            g_assert_true(gd_autoplay_step(game, &random, NULL));

        g_autoptr(GPtrArray) entries = gd_game_journal(game, GD_WHOLE_JOURNAL, NULL);
        g_assert_cmpuint(entries->len, >, 20);
        for (gsize j = 0; j < G_N_ELEMENTS(languages); j++) {
            speak(languages[j]);
            GD_EACH (const GdEntry, entry, entries) {
                GD_EACH (const GdLine, line, entry->trace)
                    collect_untranslated(line->text, missing);
            }
        }
    }
    g_autofree char **messages = (char **)g_hash_table_get_keys_as_array(missing, NULL);
    g_autofree char *listed = g_strjoinv(" | ", messages);
    g_assert_cmpstr(listed, ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/languages/a-log-reads-the-same-whoever-wrote-it",
             test_a_log_reads_the_same_whoever_wrote_it);
    test_add("/languages/every-logged-message-is-translated",
             test_every_logged_message_is_translated);
    return g_test_run();
}
