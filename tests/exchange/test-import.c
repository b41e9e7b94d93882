/* Importing into real games through guidon-cli. */
#include "autoplay.h"
#include "catalog.h"
#include "rosters.h"

static const char *import(GdGame *game, int status, const char *roster, const char *flags)
{
    const char *said = test_cli(status, "import %s %s %s", gd_game_path(game),
                                test_write("roster.csv", roster), flags);
    gd_game_refresh(game, NULL);
    return said;
}

static GdThing *named(GdGame *game, const char *name)
{
    GD_EACH (GdThing, unit, gd_state_all(gd_game_state(game), GD_KIND_UNIT))
        if (gd_is(unit, "name", name))
            return unit;
    return NULL;
}

static void test_columns(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *said =
        import(game, 0,
               "Regiment,Division,Corps,Men,EDNA,Player,Killed,Suppressed,Named figures\n"
               "Ash,Red,First,410,9,Ann,12,x,Sgt. Oak; Bugler Elm\n"
               "Birch,Red,Second,9,,ann,,,\n"
               "Cedar,Red,First,30,,Bo,,,\n",
               "--side us --ratio 20");
    test_assert_contains(said, "Kept as notes: Killed.");
    test_assert_contains(said, "3 units have no known type");
    test_assert_contains(said, "1 unit is too small for the ratio");
    GdThing *ash = named(game, "Ash"), *birch = named(game, "Birch"), *cedar = named(game, "Cedar");
    g_assert_cmpint(gd_unit_figures(ash), ==, 21);
    g_assert_cmpint(gd_unit_strength(ash), ==, 21);
    g_assert_cmpint(gd_unit_figures(birch), ==, 1);
    g_assert_cmpint(gd_unit_figures(cedar), ==, 2);
    g_assert_cmpstr(gd_get_text(ash, "notes"), ==, "Men: 410; Killed: 12");
    g_assert_cmpint(gd_get_int(ash, "edna"), ==, 9);
    g_assert_cmpint(gd_get_int(birch, "edna"), ==, 7);
    g_assert_true(gd_has(ash, "suppressed"));
    g_assert_cmpstr(gd_get_text(gd_thing_children(ash)->pdata[1], "name"), ==, "Bugler Elm");
    g_assert_true(ash->parent == cedar->parent && ash->parent != birch->parent);
    g_assert_cmpstr(gd_get_text(birch->parent->parent, "name"), ==, "Second");
    g_assert_true(gd_thing_player(ash) == gd_thing_player(birch));
    g_assert_cmpstr(gd_get_text(gd_thing_player(cedar), "name"), ==, "Bo");
}

static void test_whole_or_nothing(void)
{
    static const char *const cases[][3] = {
        {"name,figures\nA,3\nB,x\n", "--side us", "Row 3: “x”"},
        {"name,figures,edna\nA,3,7\nB,3,high\n", "--side us", "Row 3:"},
        {"name,figures,arrives\nA,3,2\nB,3,soon\n", "--side us", "roster.csv:3:"},
        {"name,figures,named figures\nA,1,X;Y\n", "--side us", "Row 2: “A” has more named"},
        {"name,figures\nA,3\n", "--side usa", "usa"},
        {"name,figures\nA,3\n", "--side us --type tank", "no unit type “tank”"},
        {"name,figures\nA,3\n", "--side us --column men=figures", "no column “men”"},
        {"name,figures\nA,3\n", "--side us --figures 9=2", "Row 9: There is no unit here"},
        {"name,figures,guidon data\nA,3,<unit card=/>\n", "--side us", "roster.csv:2:"},
    };
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    gint64 revision = gd_game_revision(game);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        test_assert_contains(import(game, 1, cases[i][0], cases[i][1]), cases[i][2]);
    test_assert_contains(import(game, 2, "name,figures\nA,3\n", ""), "--side");
    test_assert_contains(import(game, 2, "name,figures\nA,3\n", "--side us --ratio 0"), "--ratio");
    test_assert_contains(import(game, 0, "name,figures\nA,3\n", "--side us --preview"),
                         "1 unit, 3 figures");
    test_assert_contains(import(game, 0, "name,figures\nA,3\n", "--side us --preview --json"),
                         "\"role\"");
    g_assert_cmpint(gd_game_revision(game), ==, revision);
}

static void test_one_undo(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *before = gd_state_dump(gd_game_state(game));
    import(game, 0, "name,figures,brigade,player\nA,3,X,Ann\nB,4,Y,Bo\n", "--side us");
    g_assert_nonnull(named(game, "B"));
    g_autoptr(GdOutcome) undone = gd_game_undo(game);
    g_assert_cmpint(undone->verdict, ==, GD_DONE);
    g_autofree char *after = gd_state_dump(gd_game_state(game));
    g_assert_cmpstr(after, ==, before);
}

static void test_choices(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    g_autofree char *flags =
        g_strdup_printf("--side us --header none --separator ';' --column 2=name --column "
                        "1=figures --column 3=ignore --skip 3 --figures 2=5 --type 2=%s",
                        gd_get_text(test_thing(game, "scouts1"), "type"));
    import(game, 0, "4;Ash;x\n6;Birch;y\n?;Cedar;z\n", flags);
    g_assert_cmpint(gd_unit_figures(named(game, "Ash")), ==, 4);
    g_assert_false(gd_has(named(game, "Ash"), "notes"));
    g_assert_cmpint(gd_unit_figures(named(game, "Birch")), ==, 5);
    g_assert_cmpint(gd_get_int(named(game, "Birch"), "edna"), ==, 8);
    g_assert_null(named(game, "Cedar"));
}

static void test_types_from_words(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    test_assert_contains(
        import(game, 0, "name,figures,arm\nAsh,4,Infantry\n3rd Lancers,5,\nCedar,6,Zouaves\n",
               "--side french"),
        "Guessed from");
    g_assert_cmpstr(gd_get_text(named(game, "Ash"), "type"), ==,
                    gd_get_text(test_thing(game, "infantry2"), "type"));
    g_assert_cmpstr(gd_get_text(named(game, "3rd Lancers"), "type"), ==,
                    gd_get_text(test_thing(game, "lancers1"), "type"));
    g_assert_cmpstr(gd_get_text(named(game, "Cedar"), "notes"), ==, "arm: Zouaves");
}

static void test_named_officer(void)
{
    g_autoptr(GdGame) game = test_game("rio-grande", NULL);
    import(game, 0, "name,type,figures,named figures\nAsh,lancers,3,Dupont; Petit\n",
           "--side french");
    const GdThing *first = gd_thing_children(named(game, "Ash"))->pdata[0];
    g_assert_cmpint(gd_unit_figures(named(game, "Ash")), ==, 3);
    g_assert_cmpstr(gd_get_text(first, "name"), ==, "Dupont");
    g_assert_cmpstr(gd_get_text(first, "role"), ==, "officer");
}

static void test_no_models_marked(void)
{
    const char *roster =
        "<roster><force name='Host'><selection name='Rules' type='upgrade'/>"
        "<selection name='Spears' type='unit' number='1'/><selection name='Bows' "
        "type='upgrade'><cost name='pts' value='90'/></selection></force></roster>";
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_assert_contains(import(game, 0, roster, "--side us --preview"), "settle: Spears, Bows.");
    test_assert_contains(import(game, 0, roster, "--side us --figures 12 --figures 2=8"),
                         "no unit: Rules");
    g_assert_cmpint(gd_unit_figures(named(game, "Spears")), ==, 12);
    g_assert_cmpint(gd_unit_figures(named(game, "Bows")), ==, 8);
    g_assert_false(gd_has(named(game, "Spears"), FACT_UNSETTLED));
}

static void test_a_missing_count(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    test_assert_contains(import(game, 0, "name,figures,guns\nA,3,\nB,,\nC,?,4\n", "--side us"),
                         "marked for you to settle: B, C.");
    g_assert_false(gd_has(named(game, "A"), FACT_UNSETTLED));
    g_assert_true(gd_has(named(game, "B"), FACT_UNSETTLED));
    g_assert_true(gd_has(named(game, "C"), FACT_UNSETTLED));
    g_assert_cmpint(gd_unit_figures(named(game, "C")), ==, 4);
}

static const char *command_of(GdGame *game, const char *unit)
{
    return gd_get_text(named(game, unit)->parent, FACT_NAME);
}

static void test_generals(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    import(game, 0,
           "North Division\nBG Ada Oak\n* 1st Brigade: Col Elm (w)\n** Ash: Maj Yew (40 men)\n",
           "--side us --ratio 10");
    const GdThing *ash = named(game, "Ash");
    g_assert_cmpstr(gd_get_text(ash->parent, FACT_GENERAL), ==, "Col Elm");
    g_assert_cmpstr(gd_get_text(ash->parent->parent, FACT_GENERAL), ==, "BG Ada Oak");
    g_assert_cmpstr(gd_get_text(ash, FACT_NOTES), ==, "Commander: Maj Yew");
    g_assert_cmpint(gd_get_int(ash, FACT_REAL_MEN), ==, 40);
    g_assert_cmpint(gd_unit_figures(ash), ==, 4);

    import(game, 0, "Unit,Figures,Men,Pts,Brigade,Brigade commander\nFir,4,90,25,Red,Col Box\n",
           "--side us");
    const GdThing *fir = named(game, "Fir");
    g_assert_cmpstr(gd_get_text(fir->parent, FACT_GENERAL), ==, "Col Box");
    g_assert_cmpint(gd_get_int(fir, FACT_REAL_MEN), ==, 90);
    g_assert_cmpint(gd_get_int(fir, FACT_POINTS), ==, 25);
    g_assert_cmpint(gd_unit_figures(fir), ==, 4);
}

static void test_profiles_fill_stats(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *unit = "<selection name='%s' type='model'><profile name='Man' typeName='Unit'>"
                       "<characteristic name='EDNA'>%s</characteristic>"
                       "<characteristic name='Luck' value='2'/></profile></selection>";
    g_autoptr(GString) roster = g_string_new("<roster>");
    g_string_append(g_string_append(g_string_append(roster, unit), unit), "</roster>");
    const char *const words[] = {"Ash", "9+", "Birch", "*"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        g_string_replace(roster, "%s", words[i], 1);
    test_assert_contains(import(game, 0, roster->str, "--side us"), "from the profiles: EDNA");
    g_assert_cmpint(gd_get_int(named(game, "Ash"), "edna"), ==, 9);
    g_assert_cmpint(gd_get_int(named(game, "Birch"), "edna"), ==, 7);
    g_assert_cmpstr(gd_get_text(named(game, "Birch"), FACT_DETAILS), ==, "Man: EDNA *, Luck 2");
}

static void test_mending_rows(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    import(game, 0,
           "North Brigade\n  Ash, 4\n  Horse, 9\n  Birch, 5\n  Cedar, 6\nElm, 7\nSouth Brigade\n"
           "  Fir, 8\nTotal war, 3\n",
           "--side us --command 3 --indent 5=-1 --indent 6=1 --unit 7 --unit 9 --cell 2:1=Aspen "
           "--cell 2:2=14");
    g_assert_cmpint(gd_unit_figures(named(game, "Aspen")), ==, 14);
    g_assert_null(named(game, "Horse"));
    g_assert_cmpstr(command_of(game, "Birch"), ==, "Horse");
    g_assert_cmpstr(command_of(game, "Cedar"), ==, "North Brigade");
    g_assert_cmpstr(command_of(game, "Elm"), ==, "North Brigade");
    g_assert_true(gd_has(named(game, "South Brigade"), FACT_UNSETTLED));
    g_assert_cmpint(named(game, "Fir")->parent->kind, ==, GD_KIND_SIDE);
    g_assert_nonnull(named(game, "Total war, 3"));

    /* A command takes its units along. */
    import(game, 0, "Unit,Figures\nRed Brigade,\nOak,2\nBlue Brigade,\nYew,3\n",
           "--side us --indent 4=1");
    g_assert_true(named(game, "Yew")->parent->parent == named(game, "Oak")->parent);
}

static void test_unknown_words(void)
{
    const char *roster =
        "name,figures,type,edna\nAsh,4,Guides,Crack\nBirch,4,guides,crack\nCedar,4,,Raw\n";
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *scouts = gd_get_text(test_thing(game, "scouts1"), FACT_TYPE);
    g_autofree char *flags = g_strdup_printf(
        "--side us --word type:Guides=%s --word edna:Crack=10 --word edna:Raw=", scouts);
    test_assert_contains(import(game, 1, roster, "--side us"), "Row 2:");
    import(game, 0, roster, flags);
    g_assert_true(gd_is(named(game, "Birch"), FACT_TYPE,
                        gd_get_text(test_thing(game, "scouts1"), FACT_TYPE)));
    g_assert_cmpint(gd_get_int(named(game, "Ash"), "edna"), ==, 10);
    g_assert_cmpint(gd_get_int(named(game, "Birch"), "edna"), ==, 10);
    g_assert_cmpstr(gd_get_text(named(game, "Cedar"), FACT_NOTES), ==, "edna: Raw");
}

static void test_into_and_bases(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    import(game, 0, "Ash Brigade:\nAsh, 4\n", "--side nez-perce");
    g_autofree char *flags = g_strdup_printf("--into %s --player Ann --ratio 20 --base 4",
                                             named(game, "Ash")->parent->id);
    import(game, 0, "name,men\nBirch,350\nCedar,370\nElm,10\n", flags);
    g_assert_cmpstr(command_of(game, "Birch"), ==, "Ash Brigade");
    g_assert_cmpstr(gd_get_text(gd_thing_player(named(game, "Elm")), FACT_NAME), ==, "Ann");
    g_assert_cmpint(gd_unit_figures(named(game, "Birch")), ==, 16);
    g_assert_cmpint(gd_unit_figures(named(game, "Cedar")), ==, 20);
    g_assert_cmpint(gd_unit_figures(named(game, "Elm")), ==, 4);
    g_assert_cmpint(gd_get_int(named(game, "Cedar"), FACT_REAL_MEN), ==, 370);
}

static void test_arriving_together(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    import(game, 0, "name,figures,division,arrives\nAsh,4,Red,D100+1\nElm,4,Red,D100+1\n",
           "--side us");
    g_assert_cmpint(gd_get_int(named(game, "Ash"), FACT_ARRIVES), >, 1);
    g_assert_cmpint(gd_get_int(named(game, "Ash"), FACT_ARRIVES), ==,
                    gd_get_int(named(game, "Elm"), FACT_ARRIVES));
}

static void test_counters(void)
{
    g_autoptr(GdGame) game = test_game("big-hole", NULL);
    const char *roster =
        "Unit\tFigures\tGrit\tClass\tStory\nAsh\t4\t3+\tRaw\tRaised in the hills, by Oak\n"
        "Elm\t5\tnone\tElite\t\nYew\t5\t-1\traw\t\n";
    test_assert_contains(import(game, 1, roster, "--side us --column Story=counter"),
                         "cannot be a counter");
    g_autoptr(GdOutcome) outcome = gd_import_text(game, roster, "us");
    g_assert_cmpint(outcome->verdict, ==, GD_DONE);
    const GdField *grit = gd_rules_field(gd_game_rules(game), "grit");
    const GdField *class = gd_rules_field(gd_game_rules(game), "class");
    g_assert_cmpint(gd_get_int(named(game, "Ash"), grit->key), ==, 3);
    g_assert_cmpint(gd_get_int(named(game, "Yew"), grit->key), ==, -1);
    g_assert_cmpstr(gd_get_text(named(game, "Yew"), class->key), ==, "raw");
    g_assert_cmpstr(gd_get_text(named(game, "Elm"), FACT_NOTES), ==, "Grit: none");
    g_assert_null(gd_rules_field(gd_game_rules(game), "story"));
    gd_outcome_free(gd_game_undo(game));
    g_assert_null(gd_rules_field(gd_game_rules(game), "grit"));
}

static void import_every_type(GdGame *game, const char *side)
{
    g_autoptr(GString) roster = g_string_new("name,type,figures\nStranger,,1\nCrowd,,30\n");
    g_autofree char *flags = g_strconcat("--side ", side, NULL);
    const GPtrArray *units = gd_state_all(gd_game_state(game), GD_KIND_UNIT);
    guint before = units->len;
    int figures = 31;
    GD_EACH (GdUnitType, type, gd_game_rules(game)->types) {
        if (!type->side || g_str_equal(type->side, side)) {
            g_string_append_printf(roster, "Lone,%s,1\n", type->id);
            figures++;
        }
    }
    import(game, 0, roster->str, flags);
    units = gd_state_all(gd_game_state(game), GD_KIND_UNIT);
    for (guint i = before; i < units->len; i++) {
        figures -= gd_unit_figures(units->pdata[i]);
        g_assert_cmpint(gd_has(units->pdata[i], "type"), ==, gd_game_rules(game)->types->len > 0);
    }
    g_assert_cmpint(figures, ==, 0);
    g_assert_false(gd_unit_is_leader(gd_game_rules(game), units->pdata[before]));
}

static void test_playable_under_any_rules(void)
{
    g_autoptr(GPtrArray) scenarios = gd_catalog_scenarios();
    GD_EACH (GdListing, scenario, scenarios) {
        g_autoptr(GdGame) game = test_game(scenario->id, NULL);
        g_autoptr(GError) error = NULL;
        GdRandom random = {1};
        GD_EACH (GdThing, side, gd_state_all(gd_game_state(game), GD_KIND_SIDE))
            import_every_type(game, side->id);
        for (int i = 0; i < 40 && !error && !gd_state_is_over(gd_game_state(game)); i++)
            if (gd_game_audit(game, &error))
                gd_autoplay_step(game, &random, &error);
        g_assert_no_error(error);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/import/columns", test_columns);
    test_add("/import/whole-or-nothing", test_whole_or_nothing);
    test_add("/import/one-undo", test_one_undo);
    test_add("/import/choices", test_choices);
    test_add("/import/types-from-words", test_types_from_words);
    test_add("/import/named-officer", test_named_officer);
    test_add("/import/no-models-marked", test_no_models_marked);
    test_add("/import/a-missing-count", test_a_missing_count);
    test_add("/import/generals", test_generals);
    test_add("/import/profiles-fill-stats", test_profiles_fill_stats);
    test_add("/import/mending-rows", test_mending_rows);
    test_add("/import/unknown-words", test_unknown_words);
    test_add("/import/into-and-bases", test_into_and_bases);
    test_add("/import/arriving-together", test_arriving_together);
    test_add("/import/counters", test_counters);
    test_add("/import/playable-under-any-rules", test_playable_under_any_rules);
    return g_test_run();
}
