#include "log-index.h"
#include "support.h"

static void read_all(GdLogIndex *index)
{
    while (gd_log_index_step(index, 0))
        ;
}

static guint count(GdLogIndex *index, GdGame *game, const char *viewer, const char *query)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    guint total;
    g_autoptr(GPtrArray) found = gd_log_index_find(index, view, query, 1000, &total, NULL);

    g_assert_cmpuint(found->len, ==, total);
    return total;
}

static void test_words(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);

    test_do(game, "note 'text=Élodie crosses at 1700'");
    test_do(game, "note 'text=ПОЛК holds 橋頭 at 170'");
    test_do(game, "fire unit=a1 target=np1 range=60 rounds=2 --dice 2,2 --force");

    g_autoptr(GdLogIndex) index = gd_log_index_new(game);
    read_all(index);
    g_assert_cmpuint(count(index, game, NULL, "elod"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "CROSSES élodie"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "elodie holds"), ==, 0);
    g_assert_cmpuint(count(index, game, NULL, "полк"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "頭"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "170"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "company perce 60"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, " ,; "), ==, 0);
    g_assert_cmpuint(count(index, game, NULL, "\xff"), ==, 0);
}

static void test_secrets(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autoptr(GdLogIndex) index = gd_log_index_new(game);

    test_do(game, "roll for=Ambush secret=yes");
    test_do(game, "roll for=Amble");
    g_assert_cmpuint(count(index, game, NULL, "amb"), ==, 2);
    g_assert_cmpuint(count(index, game, "us", "amb"), ==, 1);
    g_assert_cmpuint(count(index, game, GD_VIEWER_PUBLIC, "ambush"), ==, 0);
}

static void add_notes(GdGame *game, int from, int to)
{
    for (int i = from; i < to; i++) {
        g_autofree char *line =
            g_strdup_printf("note 'text=ration %d %s'", 9000 + i, i % 150 ? "" : "rare");

        test_do(game, line);
    }
}

/* Play goes on while the older entries are still being read. */
static void test_order(void)
{
    GdSetup setup = {"big-hole", .seeded = TRUE};
    g_autoptr(GdGame) game = gd_game_create(NULL, &setup, NULL);

    add_notes(game, 0, 300);

    g_autoptr(GdLogIndex) index = gd_log_index_new(game);
    g_assert_true(gd_log_index_step(index, 0));
    g_assert_cmpuint(count(index, game, NULL, "9299"), ==, 1);
    g_assert_cmpuint(count(index, game, NULL, "9000"), ==, 0);
    add_notes(game, 300, 305);
    read_all(index);
    g_assert_cmpuint(count(index, game, NULL, "rare"), ==, 3);

    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    guint total;
    g_autoptr(GPtrArray) found = gd_log_index_find(index, view, "ration", 30, &total, NULL);
    g_assert_cmpuint(total, ==, 305);
    g_assert_cmpuint(found->len, ==, 30);
    for (guint i = 0; i < found->len; i++)
        g_assert_cmpint(((GdEntry *)found->pdata[i])->id, ==, gd_game_revision(game) - i);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/log-index/words", test_words);
    test_add("/log-index/secrets", test_secrets);
    test_add("/log-index/order", test_order);
    return g_test_run();
}
