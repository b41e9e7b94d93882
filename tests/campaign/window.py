"""A campaign in the real window, by keyboard."""
import json
import os

from guidon import cli, launch, main, new_game, path, show, unit


def after_one_shot():
    """Entry 2 kills one of np1."""
    game = new_game('big-hole')
    cli('do', game, 'fire', 'unit=a1', 'target=np1', 'range=300', '--dice', '6,6', '--force')
    return game


def campaign(game):
    return json.loads(cli('campaign', game, '--json'))


def test_from_one_battle_to_the_next():
    game = after_one_shot()
    window = launch(game)
    window.keys('ctrl+t')
    window.wait_for_text('Winner', 'Orders')
    window.type('US\n')
    window.wait_for_text('Winner: US Army', 'Orders')
    window.press('Aftermath…', 'Orders')
    window.wait_for_dialog('Aftermath')
    window.wait_for_text('house values', 'Aftermath')
    window.assert_controls_named('Aftermath')
    window.screenshot('campaign-aftermath')
    window.keys('alt+s')
    window.wait_for_text('2 standing + 0 back', 'Last Result')
    window.screenshot('campaign-result')

    window.press('Replacements', 'Campaign')
    window.wait_for_dialog('Replacements')
    window.keys('Return')
    window.wait_for_text('2 + 1 = 3 figures', 'Last Result')

    window.keys('ctrl+b')
    window.wait_for_dialog('Next Battle')
    window.assert_controls_named('Next Battle')
    window.type('Camas Meadows')
    window.keys(*['Tab'] * 4, 'space')  # past the date, the side and Gibbon
    window.screenshot('campaign-next-battle')
    window.keys('alt+s')
    window.wait(lambda: len(campaign(game)['battles']) == 2, 'the second battle')
    assert campaign(game)['battles'][1]['title'] == 'Camas Meadows'
    assert unit(game, 'a1')['place'] == 'reserve'
    assert unit(game, 'np1')['figures'] == 3

    window.keys('alt+3', 'alt+o')
    window.wait_for_text('Won by', 'Overview')
    window.assert_controls_named('Campaign')
    window.screenshot('campaign-page')
    window.keys('alt+f')
    window.type('right (2)')
    window.wait_for_text('In reserve', 'Service Record')
    window.screenshot('campaign-record')


def test_a_finished_battle_offers_what_comes_next():
    game = after_one_shot()
    window = launch(game)
    assert 'Next Battle…' not in window.text('Orders')
    cli('do', game, 'end')
    window.press('Aftermath…', 'Orders')
    window.wait_for_dialog('Aftermath')
    window.keys('Escape')
    window.press('Battle Report', 'Orders')
    window.wait_for_text('Page 1 of', 'Print Preview')


def test_reversing_from_the_log():
    game = after_one_shot()
    window = launch(game)
    window.keys('alt+l', 'Return')
    window.press('Reverse…')
    window.wait_for_dialog('Reverse Entry 2')
    window.wait_for_text('figures from 2 to 3', 'Reverse Entry 2')
    window.screenshot('campaign-reverse')
    assert unit(game, 'np1')['figures'] == 2
    window.type('Out of sight\n')
    window.wait(lambda: unit(game, 'np1')['figures'] == 3, 'the figure to come back')
    assert 'Out of sight' in cli('log', game)


def test_amending_from_the_log():
    game = after_one_shot()
    window = launch(game)
    window.keys('alt+l', 'Return')
    window.press('Amend…')
    window.wait_for_dialog('Amend Entry 2')
    window.assert_controls_named('Amend Entry 2')
    window.type('\t17')
    window.wait_for_text('Take 1 figure off Nez Perce 2', 'Amend Entry 2')
    window.screenshot('campaign-amend')
    window.keys('Return')
    window.wait(lambda: unit(game, 'np2')['figures'] == 2, 'the other stand to lose the man')
    assert unit(game, 'np1')['figures'] == 3
    window.wait_for_text('Corrected by entry 3', 'Log')


def test_real_dice_for_the_wounded():
    game = new_game('rio-grande')
    cli('do', game, 'set', 'unit=lancers1', 'wounded=2')
    cli('do', game, 'end')
    window = launch(game)
    window.keys('ctrl+d', 'alt+3', 'alt+a')
    window.wait_for_dialog('Aftermath')
    window.keys('alt+s')
    window.wait_for_text('back on 4 or more')
    window.screenshot('campaign-dice')
    window.type('6 1\n')
    window.wait_for_text('10 standing + 1 back = 11 figures', 'Last Result')


def test_a_copy_from_a_past_turn():
    game = after_one_shot()
    cli('battle', game, '--scenario', 'big-hole')
    window = launch(game)
    window.keys('ctrl+shift+t')
    window.wait_for_dialog('Past Turns')
    window.keys('Down')
    window.wait_for_text('Battle 1, end of turn 1', 'Rosters')
    window.screenshot('campaign-past')
    window.keys('alt+s')
    window.choose_file('Save a Copy', path('replay.guidon'))
    window.wait(lambda: os.path.exists(path('replay.guidon')), 'the copy')
    window.wait_for_text('Saved replay.guidon')
    assert show(path('replay.guidon'))['over']
    assert unit(path('replay.guidon'), 'np1')['stats']['edna'] == 5


main()
