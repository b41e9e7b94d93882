"""Big Hole in the real window, by keyboard."""
import glob
import re

from guidon import cli, launch, main, new_game, path, show, unit


def with_card(card):
    """A new game in which that card has been drawn."""
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', card)
    return game


def test_one_choice_and_one_confirmation_reach_turn_one():
    window = launch()
    window.wait_for_text('Big Hole, 1877')
    window.assert_controls_named()
    window.keys('Return')
    window.wait_for_dialog('New Game')
    window.assert_controls_named('New Game')
    window.press('Fire never has fewer than two dice')
    window.keys('Return')
    window.wait_for_text('Next Card (27 left)', 'Orders')
    [game] = glob.glob(path('data/guidon/games/*.guidon'))
    assert show(game)['turn'] == 1
    cli('do', game, 'fire', 'unit=a1', 'target=np1', 'range=30', 'cover=yes', '--force')
    window.close()

    window = launch()
    window.wait_for_text('Recent Games')
    window.keys('Return')
    window.wait_for_text('Company A, right (2) fires', 'Result')


def test_a_whole_turn():
    game = new_game('big-hole')
    window = launch(game)
    drawn = set()
    for left in range(26, -1, -1):
        window.keys('space')
        window.wait_for_text(f'({left} left)' if left else 'Begin Turn 2', 'Orders')
        name, number = re.search(r'The card of (.*) \((\d+)\)', window.text('Result')).groups()
        drawn.add(number)
        offers = window.text('Offers')
        assert f'{name} ({number})' in offers
        assert ('Dismount' in offers) == (name == 'Colonel Gibbon')
        if name.startswith('Company'):
            window.type('f16\n400\n')
            window.wait_for_text(f'{name} ({number}) fires at Nez Perce 1 (16)', 'Result')
        else:
            window.type('m\n')
            window.wait_for_text(f'{name} ({number}) moves', 'Result')
        assert 'Move' not in window.text('Offers').splitlines()
    assert len(drawn) == 27
    assert unit(game, 'a1')['stats']['ammo'] == 8
    window.keys('n')
    window.wait_for_text('Turn 2 begins', 'Result')
    assert show(game)['turn'] == 2


def test_real_cards_and_dice():
    game = new_game('big-hole')
    window = launch(game)
    window.keys('ctrl+k', 'ctrl+d', 'n')
    window.type('AS\n')
    window.wait_for_text('The card of Company A, right (2)', 'Result')
    window.type('fperce 1\n300\n')
    window.wait_for_text('2 D6', 'Question')
    window.assert_controls_named()
    for dice, cause in ('6 7', '7'), ('6 6 6', 'not 3'):
        window.type(dice + '\n')
        window.wait_for_text(cause, 'Question')
    assert unit(game, 'a1')['stats']['ammo'] == 9
    window.type('66\n')
    window.wait_for_text('Take 1 figure off Nez Perce 1 (16)', 'Result')
    window.wait_for_text('6+6, +5 range = 17', 'Result')
    window.wait_for_text('Dead\xa01\xa0(+1)', 'Casualties')
    assert unit(game, 'np1')['figures'] == 2

    window.type('nAS\n')
    window.wait_for_text('already', 'Question')
    window.type('\b\n')
    window.wait_for_text('(25 left)', 'Orders')


def test_a_refusal_keeps_the_form_and_a_warning_can_be_overruled():
    game = with_card('AS')
    cli('do', game, 'next', '--cards', '2S')
    window = launch(game)
    window.type('2\nf16\nfar\n')
    window.wait_for_text('“far”', 'Form')
    window.assert_controls_named('Form')
    window.type('30\n')
    window.wait_for_text('It is the card of Company A, left (3)', 'Question')
    window.keys('Return')
    window.wait_for_text('16 Nez Perce 1', 'Form')
    assert unit(game, 'a1')['stats']['ammo'] == 9
    window.type('\no')
    window.wait_for_text('The GM overrules', 'Log')
    assert unit(game, 'a1')['stats']['ammo'] == 8


def test_a_new_target_has_a_new_range_and_the_form_bends_the_roll():
    game = with_card('AS')
    cli('do', game, 'fire', 'unit=a1', 'target=np1', 'range=300', '--dice', '1,2')
    cli('do', game, 'set', 'unit=a1', 'acted=no')
    window = launch(game)
    window.type('f17\n40')
    window.wait_for_text('Bend…', 'Orders')
    window.keys('alt+b')
    window.type('2\t\t\tFrom the flank\n')
    window.wait_for_text('Nez Perce 2 (17), at 40 yards', 'Result')
    assert '-2 the GM' in window.text('Result') and 'From the flank' in window.text('Result')


def test_part_of_a_number_picks_nothing():
    window = launch(with_card('AS'))
    window.type('f2\n30\n')  # the stand itself, and not target 20
    window.wait_for_text('cannot be its own target', 'Form')
    assert 'Nez Perce 5' not in window.text('Log')


def test_correcting_undoing_and_noting():
    game = with_card('AS')
    window = launch(game)
    window.keys('F2')
    window.assert_controls_named('Correction')
    window.type('many\n')
    window.wait_for_text('“many”', 'Correction')
    window.type('4\n')
    window.wait_for_text('4/6', 'Roster')
    assert unit(game, 'a1')['figures'] == 4
    window.keys('ctrl+z')
    window.wait_for_text('Undone', 'Log')
    window.wait_for_no_text('4/6', 'Roster')
    window.keys('ctrl+shift+z', 'ctrl+m')
    window.type('<b>Lunch</b> & rain\n')
    window.wait_for_text('Note: <b>Lunch</b> & rain', 'Log')
    assert unit(game, 'a1')['figures'] == 4


def test_calling_time_names_the_winner():
    game = new_game('big-hole')
    window = launch(game)
    window.keys('ctrl+t')
    window.type('nez\n')
    window.wait_for_text('Winner: Nez Perce', 'Orders')
    assert show(game)['over']


def test_the_log_reads_older_entries_on_demand():
    game = new_game('big-hole')
    cli('autoplay', game, '--actions', 80, '--seed', 1)
    window = launch(game)
    window.wait_for_text('The card of', 'Log')
    window.wait_for_no_text('The battle begins', 'Log')
    window.keys('alt+l')
    window.wait(lambda: window.keys('End') or 'The battle begins' in window.text('Log'),
                'the first entry')


main()
