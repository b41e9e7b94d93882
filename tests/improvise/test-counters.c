/* The GM's own counters and markers. */
#include "army.h"
#include "club.h"
#include "scenario.h"
#include "xml.h"

#define assert_value(game, thing, field, shown)                                                    \
    g_assert_cmpstr(club_value(game, thing, field), ==, shown)

static void test_number(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "add-counter name=Fatigue max=6 remind=4");
    test_do(game, "add-counter name='Command Points' of=side start=3");
    test_do(game, "add-unit to=blue name=Guns figures=4");
    test_do(game, "adjust unit=red,guards,guns fatigue=+2");
    test_do(game, "adjust unit=red command-points=-1");
    assert_value(game, "guards", "fatigue", "2");
    assert_value(game, "guns", "fatigue", "2");
    assert_value(game, "hussars", "fatigue", "0");
    assert_value(game, "red", "command-points", "2");
    test_assert_says(test_do(game, "adjust unit=guns Fatigue=+3"), "Fatigue has reached 4: Guns");
    test_do(game, "set unit=militia fatigue=6");
    g_assert_cmpstr(club_notices(game, NULL), ==,
                    "Fatigue has reached 4: Militia (2), Guns (4).\n");

    test_stopped(game, "adjust unit=guards,militia fatigue=+1", GD_REFUSED, "cannot go past 6");
    test_stopped(game, "adjust unit=hussars fatigue=-1", GD_REFUSED, "cannot go past 0");
    test_stopped(game, "adjust unit=guards fatigue=1", GD_REFUSED, "such as +1");
    test_stopped(game, "adjust unit=guards fatige=+1", GD_REFUSED, "Did you mean “fatigue”");
    test_stopped(game, "adjust unit=guards command-points=+1", GD_REFUSED, "has no Command");
    test_stopped(game, "add-counter name=Ammo start=7 max=6", GD_REFUSED, "cannot start at 7");
    test_stopped(game, "add-counter name=Ammo min=7 max=6", GD_REFUSED, "above the highest");
    test_stopped(game, "add-counter name=Ammo max=6 remind=9", GD_REFUSED, "from 0 to 6");
}

static void test_ladder(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "add-counter name=Morale words='Steady, Shaken, Routed'");
    test_assert_says(test_do(game, "adjust unit=guards morale=+1"), "Morale Steady → Shaken");
    test_stopped(game, "adjust unit=guards morale=+2", GD_REFUSED, "cannot go past Routed");
    test_stopped(game, "change-counter counter=morale words=Steady,Routed", GD_REFUSED,
                 "Guards (1) has Morale Shaken");
    test_do(game, "change-counter counter=morale words=Steady,Worn,Shaken,Routed");
    test_do(game, "adjust unit=guards morale=-1");
    assert_value(game, "guards", "morale", "Worn");
    test_stopped(game, "add-counter name=Order words=Hold", GD_REFUSED, "two words");
}

static void test_markers_last(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='phases names=Move,Fire; add-marker name=Disordered;"
                  "add-marker name=Moved lasts=phase; add-marker name=Smoke lasts=turn;"
                  "add-marker name=Winded turns=2; set unit=guards disordered=yes moved=yes;"
                  "mark unit=guards marker=smoke; mark unit=guards marker=winded'");
    test_assert_says(test_do(game, "next"), "Guards (1) is no longer marked Moved.");
    assert_value(game, "guards", "smoke", "yes");
    test_do(game, "next");
    assert_value(game, "guards", "smoke", "no");
    assert_value(game, "guards", "winded", "yes");
    test_do(game, "batch actions='mark unit=militia marker=winded; next; next'");
    assert_value(game, "guards", "winded", "no");
    assert_value(game, "militia", "winded", "yes");

    test_do(game, "mark unit=brigade marker=disordered");
    assert_value(game, "guards", "disordered", "yes");
    test_do(game, "mark unit=brigade marker=disordered");
    assert_value(game, "militia", "disordered", "no");
    test_stopped(game, "add-marker name=Wet lasts=turn carries=yes", GD_REFUSED, "carry over");
}

/* Whatever he calls it, it is refused or it is a fact of its own. */
static void test_names(gconstpointer scenario)
{
    static const char *const names[] = {
        "Strength",  "Bases",   "Men",      "Dead",   "Out",       "Card",         "Order",  "Unit",
        "Turn",      "Broken",  "Mustered", "Home",   "Temporary", "Secret",       "Weapon", "Ammo",
        "Усталость", "Патроны", "6",        "%s <b>", "A & B",     "Dead counted",
    };
    g_autoptr(GdGame) game = test_game(scenario, NULL);
    test_do(game, "note text=before");
    g_autoptr(GdState) before = gd_state_copy(gd_game_state(game));
    int added = 0;
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GdCall) call = gd_call_parse("add-counter start=5", NULL);
        gd_call_set(call, "name", names[i]);
        g_autoptr(GdOutcome) outcome = gd_game_do(game, call);
        g_autofree char *cause = gd_text_render(outcome->message);
        if (outcome->verdict != GD_DONE)
            test_assert_contains(cause, "is taken");
        added += outcome->verdict == GD_DONE;
    }
    g_assert_cmpint(added, >=, 12);
    g_autoptr(GArray) changes = gd_state_difference(before, gd_game_state(game));
    GD_EACH_EFFECT (change, changes) {
        if (!g_str_equal(change->thing, "rules"))
            g_assert_true(g_str_has_prefix(change->key, FACT_COUNTER_PREFIX));
    }
    test_stopped(game, "add-marker name=strength", GD_REFUSED, "is taken");
    test_stopped(game, "add-marker name=' '", GD_REFUSED, "A name is needed");
    test_do(game, "next --force");
}

static void test_rename_and_remove(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "add-counter name=Fatigue max=6");
    g_autofree char *reverse = g_strdup_printf(
        "reverse entry=%d", (int)test_do(game, "adjust unit=guards fatigue=+2")->entry);
    test_do(game, "change-counter counter=fatigue name='Battle Weariness'");
    test_do(game, "add-counter name=Fatigue start=1");
    assert_value(game, "guards", "battle-weariness", "2");
    assert_value(game, "guards", "fatigue", "1");
    test_stopped(game, "adjust unit=guards battle-weariness=+5", GD_REFUSED, "past 6");
    test_stopped(game, "change-counter counter=battle-weariness max=1", GD_REFUSED, "Guards");
    test_do(game, reverse);
    assert_value(game, "guards", "battle-weariness", "0");
    test_stopped(game, "reverse entry=6", GD_REFUSED, "changed this game’s rules");

    g_autofree char *before = gd_state_dump(gd_game_state(game));
    test_do(game, "remove-counter counter=fatigue");
    g_assert_null(gd_rules_field(gd_game_rules(game), "fatigue"));
    gd_outcome_free(gd_game_undo(game));
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(after, ==, before);
    g_autoptr(GdGame) reopened = gd_game_open(gd_game_path(game), NULL);
    assert_value(reopened, "guards", "fatigue", "1");
}

static void test_secrets(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "add-counter name=Ammunition start=9 seen-by=side remind=2");
    test_do(game, "add-marker name=Traitor seen-by=gm lasts=turn");
    test_do(game, "adjust unit=guards ammunition=-7");
    test_do(game, "mark unit=militia marker=traitor");
    test_do(game, "next");
    test_assert_contains(club_log(game, "red"), "Ammunition 9 → 2");
    test_assert_contains(club_notices(game, "red"), "Ammunition has reached 2");
    g_assert_null(strstr(club_log(game, "blue"), "→"));
    g_assert_null(strstr(club_log(game, "red"), "Traitor"));
    g_assert_cmpstr(club_notices(game, "blue"), ==, "");
    g_autoptr(GdView) view = gd_view_new(game, "blue", NULL);
    g_assert_false(gd_has(gd_state_find(view->state, "guards"),
                          gd_rules_field(view->rules, "ammunition")->key));
}

static void test_next_battle(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='phases names=Move,Fire; add-counter name=Fatigue start=1;"
                  "add-counter name=Supply start=5 carries=yes; add-marker name=Disordered;"
                  "add-marker name=Veteran carries=yes; adjust unit=guards fatigue=+2 supply=-2;"
                  "set unit=guards disordered=yes veteran=yes; end'");
    test_do(game, "battle scenario=any-rules");
    g_assert_true(gd_unit_in_play(test_thing(game, "guards")));
    g_assert_true(gd_is(test_thing(game, "game"), FACT_PHASE, "move"));
    assert_value(game, "guards", "fatigue", "1");
    assert_value(game, "guards", "supply", "3");
    assert_value(game, "guards", "disordered", "no");
    assert_value(game, "guards", "veteran", "yes");

    /* A scenario kept from another game, whose Stamina was once called Supply. */
    g_autoptr(GdGame) other = club_game();
    test_do(other, "add-counter name=Supply start=8");
    test_do(other, "change-counter counter=supply name=Stamina");
    test_do(other, "describe title=Sequel");
    g_assert_true(gd_scenario_export(other, test_path("sequel.xml"), NULL));
    g_autofree char *line = g_strconcat("battle scenario=", test_path("sequel.xml"), NULL);
    test_do(game, "end");
    test_do(game, line);
    assert_value(game, "guards", "supply", "3");
    assert_value(game, "guards", "stamina", "8");
    g_assert_cmpuint(gd_game_rules(game)->phases->len, ==, 2);
}

static void test_kept_for_next_week(void)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='phases names=Move,Fire; add-counter name=Quality start=3;"
                  "set unit=guards quality=5 base=4; remind units=half; describe title=Tuesday'");
    g_autofree char *path = gd_scenario_save(game, TRUE, NULL);
    g_assert_nonnull(path);
    g_autoptr(GdGame) again = test_game("tuesday", NULL);
    assert_value(again, "guards", "quality", "5");
    test_assert_says(test_do(again, "lose unit=guards bases=3"), "Half of its figures lost");
    test_do(again, "phases names=Move,Fire,Melee");
}

static void test_army_takes_them_along(gconstpointer scenario)
{
    g_autoptr(GdGame) game = club_game();
    test_do(game, "batch actions='add-counter name=Fatigue max=6; add-marker name=Winded turns=3;"
                  "set unit=guards fatigue=4 winded=yes; next'");
    g_autoptr(GdNode) army =
        gd_army_write(gd_game_rules(game), gd_game_state(game), test_thing(game, "red"));
    g_autofree char *xml = gd_xml_write(army);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdNode) read = gd_xml_load(test_write("army.xml", xml), "scenario", &error);
    g_assert_no_error(error);

    g_autoptr(GdGame) other = test_game(scenario, NULL);
    g_autoptr(GdOutcome) outcome = gd_army_use(other, read, "red");
    g_assert_cmpstr(outcome->message, ==, NULL);
    assert_value(other, "guards", "fatigue", "4");
    assert_value(other, "guards", "winded", "yes");
    test_stopped(other, "adjust unit=guards fatigue=+3", GD_REFUSED, "past 6");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/counters/number", test_number);
    test_add("/counters/ladder", test_ladder);
    test_add("/counters/markers-last", test_markers_last);
    test_add_with("/counters/names/edna", "big-hole", test_names);
    test_add_with("/counters/names/rio-grande", "rio-grande", test_names);
    test_add_with("/counters/names/pack", "glint-of-bayonets", test_names);
    test_add("/counters/rename-and-remove", test_rename_and_remove);
    test_add("/counters/secrets", test_secrets);
    test_add("/counters/next-battle", test_next_battle);
    test_add("/counters/kept-for-next-week", test_kept_for_next_week);
    test_add_with("/counters/army/same-rules", "any-rules", test_army_takes_them_along);
    test_add_with("/counters/army/other-rules", "glint-of-bayonets", test_army_takes_them_along);
    return g_test_run();
}
