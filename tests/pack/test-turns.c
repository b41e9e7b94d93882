/* Who acts when: each of the hobby's ways of taking turns, said as a small pack. */
#include "autoplay.h"
#include "pack-support.h"

#define MOVE "<procedure id='move' phase='act' once='go'><input id='unit'/></procedure>"

/* Red has a and b under the leader ra, and c under rc. Blue has y and z under the leader bz. */
static const char *scenario(const char *parts)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario id='t' title='T'><rules id='t' name='T' version='2'>"
        "<type id='chief' figures='1' leader='yes'/><type id='foot' figures='10'/>"
        "<victory id='dusk' when='turn is 3'/>"
        "<procedure id='kill' weight='0'><input id='unit'/><lose who='unit' figures='99'/>"
        "</procedure>%s</rules><side id='red' name='Red'><player id='ann' name='Ann'/>"
        "<command id='left' name='Left' player='ann'><unit id='ra' name='RA' type='chief'/>"
        "<unit id='a' name='A' type='foot'/><unit id='b' name='B' type='foot'/></command>"
        "<command id='right' name='Right'><unit id='rc' name='RC' type='chief'/>"
        "<unit id='c' name='C' type='foot'/></command></side>"
        "<side id='blue' name='Blue'><command id='centre' name='Centre'>"
        "<unit id='bz' name='BZ' type='chief'/><unit id='y' name='Y' type='foot'/>"
        "<unit id='z' name='Z' type='foot'/></command></side></scenario>",
        parts);
    return test_write("turns.xml", xml);
}

/* Each pack is first played to its end at random, reopened, undone and redone. */
static GdGame *start(const char *parts)
{
    const char *path = scenario(parts);
    test_random_battle(path, NULL, 1, 600);
    return test_game(path, NULL);
}

static void add_standings(GString *all, const GPtrArray *standings)
{
    GD_EACH (GdStanding, standing, standings)
        g_string_append_printf(all, "%s: %s\n", standing->label, standing->value);
}

static char *situation(GdGame *game, const char *viewer)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GdStatus) status = gd_view_status(view);
    g_autoptr(GString) all = g_string_new(NULL);
    g_string_append_printf(all, "%s\n[%s]\nwaiting:", status->prompt, status->next);
    GD_EACH (GdThing, unit, status->waiting)
        g_string_append_printf(all, " %s", unit->id);
    g_string_append(all, ".\n");
    add_standings(all, status->go);
    add_standings(all, status->hands);
    return gd_text_render(all->str);
}

static void assert_shows(GdGame *game, const char *viewer, const char *part)
{
    g_autofree char *shown = situation(game, viewer);
    test_assert_contains(shown, part);
}

#define assert_active(game, id)                                                                    \
    g_assert_cmpstr(gd_get_text(test_thing((game), "game"), "active"), ==, (id))
#define assert_turn(game, number) g_assert_cmpint(test_fact((game), "game", "turn"), ==, (number))

static void assert_must_wait(GdGame *game, const char *line)
{
    test_stopped(game, line, GD_WARNED, "It is not the turn of");
}

static void test_card_draw(void)
{
    g_autoptr(GdGame) game =
        start("<deck id='cards' label='Cards' shuffle='empty'>"
              "<token id='r' for='side' who=\"side is 'red'\" cards='red'/>"
              "<token id='k' for='side' who=\"side is 'blue'\" cards='black'/></deck>"
              "<phase id='act' deck='cards' units='1'/>" MOVE);
    assert_shows(game, NULL, "Cards: Red 26, Blue 26");
    test_assert_says(test_do(game, "next --cards 7H"), "Cards: Red");
    assert_shows(game, NULL, "waiting: a b c.");
    assert_must_wait(game, "move unit=y");
    test_do(game, "move unit=a");
    assert_must_wait(game, "move unit=b");
    test_do(game, "move unit=rc");
    test_do(game, "next --cards KD");
    assert_must_wait(game, "move unit=a");
    test_do(game, "move unit=b");
    test_do(game, "next --cards 2S");
    test_do(game, "move unit=y");
    /* A move that the GM does not enter uses a card all the same. */
    test_do(game, "next --cards AC");
    test_stopped(game, "next --cards 3C", GD_REFUSED, "Blue can do no more in this phase. Put it");
    test_do(game, "next");
    assert_active(game, "red");
    assert_shows(game, NULL, "[End the turn]");
    test_do(game, "next --cards blue");
    assert_turn(game, 2);
    assert_shows(game, NULL, "Cards: Red 23, Blue 23");
}

static void test_command_rolls(void)
{
    g_autoptr(GdGame) game =
        start("<phase id='act' sequence='sides'/><phase id='fire' sequence='same'/>"
              "<procedure id='command' phase='act' once='phase'><input id='unit'/>"
              "<roll id='r' dice='2'/><end-go who='unit.command' when='r above 8'/>"
              "<end-go when='r is 12'/></procedure>"
              "<procedure id='fire' phase='fire'><input id='unit'/></procedure>");
    test_assert_says(test_do(game, "command unit=a --dice 4,5"), "Left can do no more");
    assert_must_wait(game, "command unit=b");
    assert_shows(game, NULL, "waiting: rc c.");
    test_do(game, "command unit=c --dice 1,1");
    test_do(game, "next");
    test_do(game, "fire unit=a");
    test_do(game, "next");
    test_assert_says(test_do(game, "command unit=y --dice 6,6"), "The go of Blue is over.");
    assert_shows(game, NULL, "Blue: This go is over.\n[End the turn]");
    test_do(game, "next");
    test_do(game, "command unit=b");
}

static void test_dice_bag(void)
{
    g_autoptr(GdGame) game =
        start("<bag id='bag' label='Bag'><token id='die' for='side' per='unit'/></bag>"
              "<phase id='act' deck='bag'/>" MOVE
              "<procedure id='down' reacts-to='move'><input id='unit'/>"
              "<require that='not unit.acted and not unit.leader' text='No die.'/>"
              "<say>It hides from {provoker}.</say><end-go who='unit'/></procedure>");
    assert_shows(game, NULL, "[Draw from the bag]");
    assert_shows(game, NULL, "Bag: Red 3, Blue 2");
    test_do(game, "next --cards red");
    assert_shows(game, NULL, "Bag: Red 2, Blue 2");
    test_stopped(game, "down unit=y", GD_WARNED, "nothing for Y (7) to react to");
    test_do(game, "move unit=a");
    assert_shows(game, NULL, "Bag: Red 2, Blue 2");
    g_autofree char *chance = notices(game, NULL);
    test_assert_contains(chance, "down against A (2) is open to: Y (7), Z (8).");
    test_stopped(game, "down unit=b", GD_WARNED, "nothing for B (3) to react to");
    test_assert_says(test_do(game, "down unit=y"), "It hides from A (2).");
    test_do(game, "kill unit=b");
    assert_shows(game, NULL, "Bag: Red 1, Blue 1");
    test_stopped(game, "next --cards green", GD_REFUSED, "Give one of: Red, Blue.");
    test_stopped(game, "next --cards die", GD_REFUSED, "could be more than one");
    test_do(game, "next --cards die:blue");
    assert_must_wait(game, "move unit=y");
    test_do(game, "move unit=z");
    test_do(game, "next");
    test_do(game, "move unit=c");
    test_do(game, "next");
    assert_turn(game, 2);
}

static void test_pips(void)
{
    g_autoptr(GdGame) game =
        start("<stat id='pips' label='Pips' of='command' lasts='go'/>"
              "<phase id='act' sequence='in-order' of='command' by='-command.figures'/>"
              "<at id='s' start='go'><roll id='r'/><set what='active-command.pips' to='r'/></at>"
              "<procedure id='move' phase='act' once='go'><input id='unit'/><input id='far' "
              "type='switch'/><spend what='unit.command.pips' amount='1 + far'/></procedure>");
    assert_active(game, NULL);
    test_do(game, "next --dice 1");
    assert_active(game, "right");
    assert_shows(game, NULL, "Pips: 1\nUp next: Left");
    test_stopped(game, "move unit=c far=yes", GD_WARNED, "Pips: this takes 2, with only 1 left.");
    test_do(game, "next --dice 3");
    g_assert_false(gd_has(test_thing(game, "right"), "pips"));
    test_assert_says(test_do(game, "move unit=a far=yes"), "Pips: 2 spent, 1 left.");
    test_do(game, "move unit=b");
    test_stopped(game, "move unit=ra", GD_WARNED, "only 0 left");
    assert_must_wait(game, "move unit=y");
}

static void test_turnover(void)
{
    g_autoptr(GdGame) game =
        start("<phase id='act' sequence='sides'/>"
              "<procedure id='move' phase='act' once='turn'><input id='unit'/>"
              "<test id='ok' dice='2' at-least='6'/><end-go when='not ok'/></procedure>");
    test_do(game, "move unit=a --dice 3,3");
    test_do(game, "move unit=b --dice 3,2");
    assert_must_wait(game, "move unit=c");
    assert_shows(game, NULL, "[Over to Blue]\nwaiting:.");
    test_do(game, "give-go who=red");
    test_do(game, "move unit=c");
    test_do(game, "end-phase");
    assert_turn(game, 2);
}

static void test_leader_cards(void)
{
    g_autoptr(GdGame) game = start(
        "<deck id='cards' label='Cards' hands='turn'><token id='leader' for='leader'/>"
        "<token id='flag' label='Flag' for='side' count='2' keep='yes'/>"
        "<token id='tea' label='Tea'><end-turn/></token></deck>"
        "<phase id='act' deck='cards' units='1'/><phase id='never'/>" MOVE
        "<procedure id='seize' weight='1'><input id='unit'/>"
        "<require that='unit.side.holds-flag' text='No flag.'/>"
        "<play deck='cards' from='unit.side' card='flag'/><interrupt who='unit' uses-go='yes'/>"
        "</procedure>");
    test_assert_says(test_do(game, "next --cards flag:blue"), "“Flag” goes to the hand of Blue.");
    assert_shows(game, "red", "Cards: 7 left\nHand of Blue: Flag");
    assert_must_wait(game, "move unit=y");
    test_do(game, "next --cards 1");
    assert_must_wait(game, "move unit=c");
    test_do(game, "move unit=a");
    assert_must_wait(game, "move unit=b");
    test_do(game, "seize unit=bz");
    assert_shows(game, NULL, "[Back to RA (1)]\nwaiting: bz y z.");
    assert_must_wait(game, "move unit=ra");
    test_do(game, "move unit=y");
    test_do(game, "next");
    assert_active(game, "ra");
    assert_must_wait(game, "move unit=b");
    test_do(game, "move unit=ra");
    test_stopped(game, "next --cards ra", GD_REFUSED, "“RA (1)” has been drawn already.");
    test_stopped(game, "next --cards bz", GD_REFUSED, "BZ (6) can do no more");
    test_do(game, "next --cards flag:red");
    test_do(game, "next --cards tea");
    assert_shows(game, NULL, "Tea: The turn is over.\n[End the turn]");
    test_do(game, "kill unit=rc");
    test_stopped(game, "next --cards rc", GD_REFUSED, "RC (4) is not in play.");
    test_do(game, "next --cards bz");
    assert_turn(game, 2);
    g_autofree char *shown = situation(game, NULL);
    g_assert_null(strstr(shown, "Hand of"));
}

static void test_command_dice(void)
{
    g_autoptr(GdGame) game = start(
        "<stat id='teams' label='Teams' of='side' lasts='go'/>"
        "<phase id='act' sequence='alternate' units='any' passing='free'/>"
        "<at id='s' start='go'><pool id='sixes' dice='5' at-least='6' watch='1' watch-id='ones'/>"
        "<set what='active.teams' to='ones'/><next-go who='active' when='sixes at least 2'/>"
        "<set what='last' to='yes' when='sixes at least 3 or goes is 6'/></at>"
        "<state id='last' of='game' lasts='turn'/><at id='e' end='go'><end-turn when='last'/></at>"
        "<procedure id='move' phase='act' once='go'><input id='unit'/>"
        "<spend what='unit.side.teams'/></procedure>");
    test_do(game, "next --dice 1,6,6,2,3");
    test_do(game, "move unit=a");
    assert_shows(game, NULL, "Teams: 0\nUp next: Red");
    test_do(game, "next --dice 1,1,2,2,3");
    test_do(game, "move unit=a");
    test_do(game, "next --dice 2,2,2,2,3");
    assert_active(game, "blue");
    test_do(game, "next --dice 2,2,2,2,3");
    test_do(game, "next --dice 6,6,6,1,3");
    test_do(game, "move unit=y");
    assert_turn(game, 1);
    test_do(game, "next --dice 2,2,2,2,3");
    assert_turn(game, 2);
    assert_active(game, "blue");
}

static void test_passing(void)
{
    g_autoptr(GdGame) game =
        start("<phase id='act' sequence='alternate' first='initiative'/>" MOVE);
    test_do(game, "next --dice 2,5");
    assert_shows(game, NULL, "[Pass this go]\nwaiting: y z.\nUp next: Red");
    test_assert_says(test_do(game, "next"), "Passing: Blue.");
    test_do(game, "move unit=a");
    assert_shows(game, NULL, "[Over to Blue]");
    test_do(game, "next");
    test_do(game, "next");
    assert_active(game, "red");
    assert_shows(game, NULL, "[End the turn]");
    test_do(game, "next --dice 5,2");
    assert_turn(game, 2);

    g_autoptr(GdGame) final =
        start("<phase id='act' sequence='alternate' passing='final' commands='1'/>" MOVE);
    test_do(final, "move unit=a");
    test_do(final, "move unit=b");
    assert_must_wait(final, "move unit=c");
    test_do(final, "next");
    test_do(final, "next");
    test_do(final, "move unit=c");
    test_do(final, "next");
    assert_turn(final, 2);

    g_autoptr(GdGame) strict = test_game(
        scenario(
            "<phase id='act' sequence='alternate' passing='no' until='goes at least 2'/>" MOVE),
        NULL);
    test_stopped(strict, "next", GD_WARNED, "Red may not pass.");
    test_do(strict, "next --force");
    test_do(strict, "move unit=y");
    test_do(strict, "give-go who=c");
    test_do(strict, "move unit=c");
    test_do(strict, "next");
    assert_turn(strict, 2);
}

static void test_hands(void)
{
    g_autoptr(GdGame) game = start(
        "<stat id='orders' of='side' lasts='go'/><deck id='deck' label='Deck'>"
        "<token id='probe' label='Probe' count='3'><set what='holder.orders' to='1'/></token>"
        "<token id='assault' label='Assault' count='2'><set what='holder.orders' to='3'/></token>"
        "</deck><phase id='act' sequence='sides'/>"
        "<at id='s' start='go'><deal deck='deck' to='active' up-to='2'/></at>"
        "<procedure id='play' once='go'><play deck='deck' from='active'/></procedure>"
        "<procedure id='show' weight='1'><input id='unit'/><input id='card' deck='deck'/>"
        "<say>It has {unit.side.holds-assault}.</say>"
        "<discard deck='deck' from='unit.side' card='card'/></procedure>");
    const GdOutcome *dealt = test_do(game, "next --cards probe,assault");
    g_autoptr(GdView) blue = gd_view_new(game, "blue", NULL);
    g_autoptr(GPtrArray) heard = gd_view_trace(blue, dealt->trace);
    g_autofree char *words = test_trace_text(heard);
    test_assert_contains(words, "Dealt to Red: 2 cards.");
    g_autofree char *facts = gd_state_dump(blue->state);
    g_assert_null(strstr(words, "Probe"));
    g_assert_null(strstr(facts, "token.hand"));
    assert_shows(game, "ann", "Hand of Red: Probe, Assault");
    assert_shows(game, "blue", "Hand of Red: 2 cards");
    test_do(game, "play --answer assault");
    test_stopped(game, "show unit=a card=assault", GD_REFUSED, "probe");
    g_assert_cmpint(test_fact(game, "red", "orders"), ==, 3);
    test_stopped(game, "next --cards assault,assault", GD_REFUSED, "has been drawn already");
    test_do(game, "next --cards probe,assault");
    GD_EACH (GdLine, line, test_do(game, "show unit=y card=probe")->trace)
        g_assert_cmpstr(line->audience, ==, strstr(line->text, "It has") ? "blue" : NULL);
    test_do(game, "next");
    assert_shows(game, NULL, "Hand of Red: Probe ×2");
    test_assert_says(test_do(game, "next --cards assault"), "Deck: put back what has been drawn");
    test_do(game, "set-hand who=blue card=probe count=1");
    assert_shows(game, "red", "Hand of Blue: 3 cards");
}

static void test_command_tokens(void)
{
    g_autoptr(GdGame) game =
        start("<stat id='speed'/><bag id='bag' label='Bag' shuffle='turn'>"
              "<token id='chit' for='command'><say>{command} stirs.</say></token>"
              "<token id='halt' label='Halt'><end-phase/></token>"
              "<token id='again' label='Again'><shuffle deck='bag'/></token></bag>"
              "<phase id='act' deck='bag'/><phase id='more' deck='bag'/>"
              "<phase id='duel' sequence='in-order' of='unit' by='unit.speed'/>"
              "<at id='s' start='duel'><each-unit><set what='unit.speed' to='unit.side.figures "
              "below 30'/>"
              "</each-unit></at>" MOVE);
    test_assert_says(test_do(game, "next --cards right"), "Right stirs.");
    assert_must_wait(game, "move unit=a");
    test_do(game, "next --cards again");
    test_do(game, "next --cards right");
    test_do(game, "next --cards halt");
    assert_shows(game, NULL, "Halt: This phase is over.\n[On to more]");
    test_stopped(game, "next --cards right", GD_REFUSED, "has been drawn already");
    test_do(game, "next --cards left");
    test_do(game, "next --cards centre");
    test_do(game, "next");
    assert_active(game, "y");
    assert_shows(game, NULL, "Up next: Z (8)");
}

/* Neither the token, nor what is left in the bag, tells of a hidden unit. */
static void test_hidden_token(void)
{
    g_autoptr(GdGame) game =
        start("<bag id='bag' label='Bag'><token id='chit' label='Chit' for='unit'/>"
              "<token id='all' label='Volley' for='all'/></bag>"
              "<at id='s' start='go'><roll id='r'/></at>"
              "<phase id='act' deck='bag'/><phase id='fire' sequence='same'/>" MOVE);
    test_do(game, "hide unit=y");
    const GdOutcome *drawn = test_do(game, "next --cards y");
    g_autoptr(GdView) red = gd_view_new(game, "red", NULL);
    g_autoptr(GPtrArray) heard = gd_view_trace(red, drawn->trace);
    g_assert_cmpint(heard->len, ==, 0);
    assert_shows(game, "red", "Bag: 5 left");
    test_do(game, "next");
    assert_active(game, "y");
    test_do(game, "next --cards volley");
    test_do(game, "move unit=a");
    test_do(game, "move unit=z");
}

static char *heard_by(GdGame *game, const char *viewer, const GdOutcome *outcome)
{
    g_autoptr(GdView) view = gd_view_new(game, viewer, NULL);
    g_autoptr(GPtrArray) heard = gd_view_trace(view, outcome->trace);
    return test_trace_text(heard);
}

static void test_counts_of_hidden_units(void)
{
    g_autoptr(GdGame) game = test_game(
        scenario("<bag id='dice'><token id='die' for='side' per='unit'/></bag>"
                 "<bag id='chits'><token id='chit' for='unit'/></bag>"
                 "<phase id='act' deck='chits'/><procedure id='count'><input id='unit'/>"
                 "<say>To act {unit.side.to-act}</say><say>Dice {left-in-dice}</say>"
                 "<say>Chits {left-in-chits}</say><say>Goes {goes-left}</say></procedure>"),
        NULL);
    g_autofree char *open = heard_by(game, "blue", test_do(game, "count unit=a"));
    test_assert_contains(open, "To act 3\nDice 5\nChits 5\nGoes 5");
    test_do(game, "hide unit=b");
    const GdOutcome *outcome = test_do(game, "count unit=a");
    g_autofree char *own = heard_by(game, "red", outcome);
    g_autofree char *other = heard_by(game, "blue", outcome);
    test_assert_contains(own, "To act 3\nDice 5\nChits 5\nGoes 5");
    g_assert_null(strpbrk(other, "35"));
}

static void test_card_in_hand(void)
{
    g_autoptr(GdGame) game = test_game(
        scenario("<deck id='deck'><token id='ace' label='Ace' count='2'/>"
                 "<token id='two' count='2'/></deck>"
                 "<phase id='act'/><procedure id='take'><input id='unit'/>"
                 "<deal deck='deck' to='unit.side'/></procedure>"
                 "<procedure id='use'><input id='unit'/><play deck='deck' from='unit.side'/>"
                 "</procedure><procedure id='try'><input id='unit'/>"
                 "<test id='t' at-least='4 - unit.side.holds-ace'/><report id='t'/></procedure>"),
        NULL);
    const char *path = gd_game_path(game);
    test_assert_contains(test_cli(0, "do %s take unit=a --cards ac --json", path),
                         "\"cards\":[\"ace\"]");
    g_assert_null(strstr(test_cli(0, "log %s --as blue --json", path), "\"ace\""));
    test_assert_contains(test_cli(0, "log %s", path), "deck for Red: Ace\n");
    test_assert_contains(test_cli(0, "odds %s try unit=a --as red", path), "66.7");
    test_assert_contains(test_cli(1, "odds %s try unit=a --as blue", path), "is secret");

    test_cli(0, "do %s use unit=a", path);
    test_assert_contains(test_cli(1, "reverse %s 2", path), "has changed too much");
    test_cli(0, "reverse %s 3", path);
    test_assert_contains(test_cli(0, "show %s", path), "Hand of Red: Ace");
}

static void test_token_that_interrupts(void)
{
    g_autoptr(GdGame) game =
        start("<stat id='pips' of='side' lasts='go'/><deck id='deck'><token id='late' for='side'>"
              "<interrupt who='side.enemy'/></token></deck><phase id='act' deck='deck'/>"
              "<at id='s' start='go'><set what='active.pips' to='3'/></at>");
    test_do(game, "next --cards red");
    assert_active(game, "blue");
    g_assert_cmpint(test_fact(game, "blue", "pips"), ==, 3);
    g_assert_cmpint(test_fact(game, "red", "pips"), ==, 0);
    test_do(game, "next");
    assert_active(game, "red");
    g_assert_cmpint(test_fact(game, "red", "pips"), ==, 3);
}

static void test_interrupt_between_goes(void)
{
    g_autoptr(GdGame) game = test_game(
        scenario("<phase id='act'/><procedure id='seize'><input id='unit'/><interrupt who='unit'/>"
                 "</procedure>"),
        NULL);
    test_do(game, "seize unit=a");
    test_assert_says(test_do(game, "next"), "The go of A (2) is over.");
}

/* The GM's own tools split, hide and wipe out units in the middle of their goes. */
static void test_gm_meddles(void)
{
    g_autoptr(GdGame) game = test_game("frontier-column", NULL);
    GdRandom random = {7};
    for (int i = 0; i < 150 && !gd_state_is_over(gd_game_state(game)); i++) {
        g_autoptr(GError) error = NULL;
        gd_autoplay_improvise(game, &random, &error);
        g_assert_no_error(error);
    }
    g_assert_cmpint(test_fact(game, "game", "turn"), >, 1);
}

static void test_event_odds(void)
{
    g_autoptr(GdGame) game =
        start("<deck id='fate'><token id='calm' count='3'/><token id='storm'/></deck>"
              "<phase id='act'/><procedure id='weather'><draw id='sky' deck='fate'/>"
              "<report id='sky'/><say>{left-in-fate} left</say></procedure>");
    const char *path = gd_game_path(game);
    test_assert_contains(test_cli(0, "odds %s weather", path), "75");
    test_assert_says(test_do(game, "weather --cards calm"), "3 left");
    test_assert_contains(test_cli(0, "odds %s weather", path), "66.7");
}

static void test_cannot_loop(void)
{
    static const char *const cases[][2] = {
        {"<deck id='d'><token id='t'><draw deck='d'/></token></deck>"
         "<procedure id='p'><draw deck='d'/></procedure>",
         "more than 8 deep"},
        {"<deck id='d'><token id='t' count='left-in-d'/></deck>"
         "<procedure id='p'><draw deck='d'/></procedure>",
         "more than 8 deep"},
        {"<at id='s' start='go'><interrupt who='active.enemy'/></at>"
         "<procedure id='p'><each-side><interrupt who='side'/></each-side></procedure>",
         "at most 8 deep"},
        {"<deck id='d'><token id='t' count='1000'/></deck>"
         "<procedure id='p'><each-side><deal deck='d' to='side' count='101'/></each-side>"
         "</procedure>",
         "the most is 100"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *parts = g_strconcat("<phase id='act'/>", cases[i][0], NULL);
        g_autoptr(GdGame) game = test_game(scenario(parts), NULL);
        test_stopped(game, "p", GD_REFUSED, cases[i][1]);
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"<phase id='p' deck='crads'/>", "Did you mean “cards”"},
        {"<phase id='p' deck='cards'/>", "No token of “cards” gives anyone a go"},
        {"<phase id='p' sequence='sides' passing='no'/>", "must be: alternate."},
        {"<phase id='p' sequence='sides' units='1' commands='1'/>", "not both"},
        {"<bag id='cards'><token id='x'/></bag>", "“cards” is declared twice"},
        {"<bag id='b'><token id='t'/></bag>", "“t” is declared twice"},
        {"<bag id='b'/>", "each as a <token>"},
        {"<bag id='b' shuffle='phase'><token id='x'/></bag>", "No phase draws"},
        {"<bag id='b'><token id='x' keep='yes'/></bag>", "Say who keeps"},
        {"<bag id='b'><token id='x' for='unit' per='unit'/></bag>", "a side or a command"},
        {"<bag id='b'><token id='x' count='1001'/></bag>", "at most 1000"},
        {"<bag id='b'><token id='x' cards='purple'/></bag>", "no playing card"},
        {"<bag id='b'><token id='x' cards='red'/><token id='y' cards='KH'/></bag>",
         "stands for “x” already"},
        {"<at id='s' start='turn' phase='act'/>", "start=\"go\""},
        {"<at id='s' start='go'><next-go who='3'/></at>", "a side, a command or a unit"},
        {"<at id='s' start='go'><spend what='active.figures'/></at>", "can be spent"},
        {"<at id='s' start='go'><play deck='cards' from='active' card='tt'/></at>", "“tt”"},
        {"<procedure id='r' reacts-to='mvoe'/>", "Did you mean “move”"},
        {"<procedure id='r' reacts-to='move'/>", "each need the input “unit”"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *xml = g_strdup_printf(
            "<rules id='t'><phase id='act'/><deck id='cards'><token id='t'/></deck>" MOVE
            "%s</rules>",
            cases[i][0]);
        test_assert_contains(test_cli(1, "check %s", test_write("bad.xml", xml)), cases[i][1]);
    }
}

/* A pack that has taken the new names keeps them, and none of the new facts or tools is added. */
static void test_older_packs(void)
{
    g_autoptr(GdGame) game = test_game(
        pack_scenario("<stat id='goes' of='game'/><state id='acted'/><phase id='go' "
                      "sequence='sides'/><at id='s' start='go'><add what='goes' amount='1'/></at>"
                      "<procedure id='p' phase='go'><input id='unit'/><let id='token' is='1'/>"
                      "<set what='unit.acted' to='token'/><say>{unit.side.acted} did</say>"
                      "</procedure>"),
        NULL);
    test_assert_says(test_do(game, "p unit=a"), "1 did");
    test_do(game, "next");
    g_assert_cmpint(test_fact(game, "game", "goes"), ==, 1);
    g_autofree char *facts = gd_state_dump(gd_game_state(game));
    g_assert_null(strstr(facts, "turn."));
    g_assert_null(gd_rules_procedure(gd_game_rules(game), "give-go"));
}

static void test_frontier_column(void)
{
    test_random_battle("frontier-column", NULL, 1, 3000);
    g_autoptr(GdGame) game = test_game("frontier-column", NULL);
    test_cli(0, "print %s reference -o %s", gd_game_path(game), test_path("reference.md"));
    g_autofree char *printed = NULL;
    g_assert_true(g_file_get_contents(test_path("reference.md"), &printed, NULL, NULL));
    test_assert_contains(printed, "Any one unit acts.");
    test_assert_contains(printed, "The second lull ends the turn.");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/turns/card-draw", test_card_draw);
    test_add("/turns/command-rolls", test_command_rolls);
    test_add("/turns/dice-bag", test_dice_bag);
    test_add("/turns/pips", test_pips);
    test_add("/turns/turnover", test_turnover);
    test_add("/turns/leader-cards", test_leader_cards);
    test_add("/turns/command-dice", test_command_dice);
    test_add("/turns/passing", test_passing);
    test_add("/turns/hands", test_hands);
    test_add("/turns/command-tokens", test_command_tokens);
    test_add("/turns/hidden-token", test_hidden_token);
    test_add("/turns/counts-of-hidden-units", test_counts_of_hidden_units);
    test_add("/turns/card-in-hand", test_card_in_hand);
    test_add("/turns/token-that-interrupts", test_token_that_interrupts);
    test_add("/turns/interrupt-between-goes", test_interrupt_between_goes);
    test_add("/turns/gm-meddles", test_gm_meddles);
    test_add("/turns/event-odds", test_event_odds);
    test_add("/turns/cannot-loop", test_cannot_loop);
    test_add("/turns/mistakes", test_mistakes);
    test_add("/turns/older-packs", test_older_packs);
    test_add("/turns/frontier-column", test_frontier_column);
    return g_test_run();
}
