#include "writers.h"

#include "armies.h"
#include "backup.h"
#include "export.h"
#include "files.h"
#include "keeping.h"
#include "kept.h"
#include "play/kept-list.h"
#include "preferences.h"
#include "scenario.h"
#include "sheet.h"
#include "shelf.h"
#include "support.h"

#include <glib/gstdio.h>

#define GAME test_path("club.guidon")
#define PACK(name)                                                                                 \
    "<rules id='club' name='" name "' version='2'><book id='club'/><phase id='move'/>"             \
    "<type id='foot' figures='4'/><chart id='fire'><row id='near'>?</row></chart>"                 \
    "</rules>"
#define SIDE "<side id='red' name='Red'><unit name='A' type='foot'/></side>"

static const char *own(const char *name)
{
    g_autofree char *path = gd_user_folder(name);
    return g_intern_string(path);
}

/* Frees a path or a name, which is NULL after a failure. */
static gboolean made(char *result)
{
    g_free(result);
    return result != NULL;
}

static gboolean opened(GdGame *game)
{
    if (game)
        gd_game_free(game);
    return game != NULL;
}

static GdGame *open_game(void)
{
    GdGame *game = gd_game_open(GAME, NULL);
    g_assert_nonnull(game);
    return game;
}

static gboolean start_game(GError **error)
{
    return opened(gd_game_create(GAME, &(GdSetup){"any-rules", .seeded = TRUE}, error));
}

/* Games */

static void have_game(void)
{
    g_assert_true(start_game(NULL));
    g_autoptr(GdGame) game = open_game();
    test_do(game, "phases names=Fight");
    test_do(game, "add-side name=Greens");
    test_do(game, "add-unit to=greens name=Rifles figures=6");
    for (int i = 0; i < 5; i++)
        test_do(game, "next");
    for (const char *const *old = (const char *[]){"out.csv", "out.xml", "out.pdf", NULL}; *old;
         old++)
        test_write(*old, "Last week's");
}

static gboolean end_turn(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    g_autoptr(GdCall) call = gd_call_new("next");
    g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
    return outcome->verdict == GD_DONE || gd_fail(error, "%s", outcome->message);
}

static gboolean save_as(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    return gd_game_save_as(game, test_path("moved.guidon"), error);
}

static gboolean save_past(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    g_autoptr(GdGame) past = gd_game_at_turn(game, 0, 2, NULL);
    return gd_game_save_copy(past, test_path("past.guidon"), error);
}

static gboolean restore(GError **error)
{
    g_autofree char *backup = gd_backup_newest_good(GAME);
    return made(gd_backup_restore(backup, GAME, error));
}

static void have_released_game(void)
{
    test_copy(test_source("tests/release/format-1/pack.guidon"), GAME);
}

static gboolean migrate(GError **error)
{
    return gd_store_migrate(GAME, error);
}

static gboolean export_forces(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    g_autoptr(GdView) view = gd_view_new(game, NULL, NULL);
    return gd_export_file(view, NULL, test_path("out.csv"), error);
}

static gboolean export_scenario(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    return gd_scenario_export(game, test_path("out.xml"), error);
}

static gboolean export_rules(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    return gd_rules_export(gd_game_rules(game), test_path("out.xml"), error);
}

static gboolean print(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    GdSheetJob job = gd_sheet_job("log");
    g_autofree char *warning = NULL;
    return gd_sheet_save(game, &job, test_path("out.pdf"), &warning, error);
}

static gboolean keep_army(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    return made(gd_army_keep(game, test_thing(game, "greens"), NULL, error));
}

static gboolean keep_list(GError **error)
{
    g_autoptr(GdGame) game = open_game();
    g_autoptr(GPtrArray) calls = g_ptr_array_new_with_free_func((GDestroyNotify)gd_call_free);
    g_ptr_array_add(calls, gd_call_new("next"));
    return gd_kept_list_save(game, calls, error);
}

/* The library */

static void have_library(void)
{
    g_assert_true(made(gd_shelf_install(test_write("club.xml", PACK("Club")), NULL)));
    const char *scenario = test_write(
        "ford.xml", "<scenario id='ford' title='Ford'><rules extends='club'/>" SIDE "</scenario>");
    const char *army = test_write("reds.xml", "<army name='Reds' rules='club'>" SIDE "</army>");
    g_assert_true(made(gd_kept_receive(GD_KEPT_SCENARIO, scenario, NULL)));
    g_assert_true(made(gd_kept_receive(GD_KEPT_ARMY, army, NULL)));
    test_write("newer.xml", PACK("Club, revised"));
    test_write("out.xml", "Last week's");
}

static gboolean start_draft(GError **error)
{
    return opened(gd_draft_create(NULL, &(GdDraftSetup){"ford"}, error));
}

static void have_draft(void)
{
    have_library();
    g_autoptr(GdGame) draft = gd_draft_create(GAME, &(GdDraftSetup){"ford"}, NULL);
    test_do(draft, "add-side name=Blue");
}

static gboolean save_draft(GError **error)
{
    g_autoptr(GdGame) draft = open_game();
    return made(gd_scenario_save(draft, FALSE, error));
}

static gboolean rename_scenario(GError **error)
{
    return made(gd_kept_rename(GD_KEPT_SCENARIO, own("scenarios/ford.xml"), "Bridge", error));
}

static gboolean rename_army(GError **error)
{
    return made(gd_kept_rename(GD_KEPT_ARMY, own("armies/Reds.xml"), "Guards", error));
}

static gboolean copy_scenario(GError **error)
{
    return made(gd_kept_copy(GD_KEPT_SCENARIO, own("scenarios/ford.xml"), NULL, error));
}

static gboolean delete_army(GError **error)
{
    return made(gd_kept_delete(GD_KEPT_ARMY, own("armies/Reds.xml"), error));
}

static void have_deleted_army(void)
{
    have_library();
    g_assert_true(delete_army(NULL));
}

static gboolean restore_army(GError **error)
{
    return made(gd_kept_restore(GD_KEPT_ARMY, own("deleted/armies/Reds.xml"), error));
}

static gboolean send_army(GError **error)
{
    return gd_kept_send(GD_KEPT_ARMY, own("armies/Reds.xml"), test_path("out.xml"), error);
}

static void have_strangers_army(void)
{
    have_library();
    g_assert_true(send_army(NULL));
    g_unlink(own("armies/Reds.xml"));
    g_unlink(own("packs/club.xml"));
}

static gboolean receive_army(GError **error)
{
    return made(gd_kept_receive(GD_KEPT_ARMY, test_path("out.xml"), error));
}

/* Rules */

static gboolean install_pack(GError **error)
{
    return made(gd_shelf_install(test_path("newer.xml"), error));
}

static gboolean set_book_value(const char *value, GError **error)
{
    g_autoptr(GdRules) rules = gd_shelf_rules("club", NULL);
    g_autoptr(GPtrArray) cells = gd_pack_book_cells(rules);
    g_autoptr(GHashTable) typed = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(typed, ((GdBookCell *)cells->pdata[0])->key, (char *)value);
    return gd_book_set(rules, typed, error);
}

static void have_book(void)
{
    have_library();
    g_assert_true(set_book_value("3", NULL));
}

static gboolean change_book(GError **error)
{
    return set_book_value("4", error);
}

static gboolean export_book(GError **error)
{
    g_autoptr(GdRules) rules = gd_shelf_rules("club", NULL);
    return gd_book_export(rules, test_path("out.xml"), error) >= 0;
}

static gboolean edit_in_workshop(GError **error)
{
    g_autoptr(GdWorkshop) workshop = gd_workshop_new(PACK("Club"), own("workshop/draft.xml"));
    gd_workshop_set_text(workshop, PACK("Club, revised"), NULL);
    return gd_workshop_flush(workshop, error);
}

static void have_workshop_draft(void)
{
    have_library();
    const char *text = PACK("Club, in the making");
    g_assert_true(gd_file_write(own("workshop/draft.xml"), text, strlen(text), NULL));
}

static gboolean save_in_workshop(GError **error)
{
    g_autoptr(GdWorkshop) workshop = gd_workshop_open(own("workshop/draft.xml"), NULL);
    return gd_workshop_save(workshop, FALSE, error);
}

/* Preferences */

static void have_preferences(void)
{
    gd_preference_set("tape", "cm");
}

/* A failure is not told, since the choice holds until the window closes. */
static gboolean prefer(GError **error)
{
    gd_preference_set_on(GD_PREFER_REAL_DICE, TRUE);
    g_assert_true(gd_preference_is_on(GD_PREFER_REAL_DICE));
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "guidon", "preferences.ini", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return strstr(text, GD_PREFER_REAL_DICE) || gd_fail(error, "It is only in memory.");
}

const Writer writers[] = {
    {"new-game", "game/saving.c", NULL, start_game},
    {"backup", "game/backup.c", have_game, end_turn},
    {"save-as", "game/saving.c", have_game, save_as},
    {"copy-of-the-past", "game/saving.c", have_game, save_past},
    {"restore", "game/backup.c", have_game, restore},
    {"migration", "store/open.c", have_released_game, migrate},
    {"export-forces", "exchange/export.c", have_game, export_forces},
    {"export-scenario", "library/own-files.c", have_game, export_scenario},
    {"export-rules", "workshop/keeping.c", have_game, export_rules},
    {"print", "sheets/sheet.c", have_game, print},
    {"keep-army", "library/armies.c", have_game, keep_army},
    {"list-of-actions", "app/play/kept-list.c", have_game, keep_list},
    {"new-draft", "game/saving.c", have_library, start_draft},
    {"save-draft", "library/scenario.c", have_draft, save_draft},
    {"rename-scenario", "library/kept.c", have_library, rename_scenario},
    {"rename-army", "library/kept.c", have_library, rename_army},
    {"copy-scenario", "library/kept.c", have_library, copy_scenario},
    {"delete-army", "library/kept.c", have_library, delete_army},
    {"restore-army", "library/kept.c", have_deleted_army, restore_army},
    {"send-army", "library/kept.c", have_library, send_army},
    {"receive-army", "library/kept.c", have_strangers_army, receive_army},
    {"install-pack", "library/shelf.c", have_library, install_pack},
    {"book", "game/book.c", have_book, change_book},
    {"export-book", "game/book.c", have_book, export_book},
    {"workshop-draft", "workshop/workshop.c", have_workshop_draft, edit_in_workshop},
    {"workshop-save", "workshop/keeping.c", have_workshop_draft, save_in_workshop},
    {"preferences", "app/preferences.c", have_preferences, prefer},
    {NULL},
};
