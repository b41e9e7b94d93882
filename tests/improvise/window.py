"""A club's own game in the real window, from the start page."""
import glob
import json
import os

from guidon import cli, launch, main, new_game, show


def newest_game():
    games = glob.glob(os.path.join(os.environ['XDG_DATA_HOME'], 'guidon', 'games', '*.guidon'))
    return max(games, key=os.path.getmtime) if games else None


def open_set_up():
    window = launch()
    window.wait_for_text('Any Rules')
    window.screenshot('any-rules-start')
    window.keys('Up', 'Return')
    window.wait_for_dialog('Any Rules')
    return window


def test_from_nothing_to_a_game():
    window = open_set_up()
    window.assert_controls_named('Any Rules')
    window.type('Austrians\t1st Brigade:\nGuards 24\nGrenzer, 12\t')
    window.type('French\tHussars 8\nLine infantry 36')
    window.keys('alt+o')
    window.type('Fatigue 0-6, Ammunition 8-0, Morale: Steady/Shaken/Routed\tDisordered\tWagram')
    window.keys('alt+k')
    window.screenshot('any-rules-set-up')
    window.keys('Return')
    window.wait_for_text('Grenzer', 'Roster')
    window.screenshot('any-rules-play')

    game = show(newest_game())
    assert [side['name'] for side in game['sides']] == ['Austrians', 'French']
    assert [(unit['name'], unit['side'], unit['figures']) for unit in game['units']] == [
        ('Guards', 'red', 24), ('Grenzer', 'red', 12), ('Hussars', 'blue', 8),
        ('Line infantry', 'blue', 36)]
    assert game['units'][0]['stats'] == {'fatigue': 0, 'ammunition': 8, 'morale': 'steady'}
    assert (game['scenario'], game['phase'], game['active']) == ('wagram', 'move', 'red')
    assert 'wagram' in [each['id'] for each in json.loads(cli('scenarios', '--json'))['scenarios']]
    window.close()


def test_a_mistake_loses_nothing():
    window = open_set_up()
    window.type('\tGuards 24')
    window.keys('alt+m')
    window.type('Shaken, shaken\n')
    window.wait_for_text('is taken', 'Any Rules')
    assert newest_game() is None
    window.keys('Escape')
    window.wait_for_dialog('Discard This Set-Up?')
    window.keys('Return')
    window.wait_for_dialog('Any Rules')
    window.keys('ctrl+a')
    window.type('Shaken\n')
    window.wait_for_text('Guards', 'Roster')
    assert show(newest_game())['scenario'] == 'any-rules'
    window.close()


def test_the_gms_own_words_keep_their_capitals():
    game = new_game('any-rules')
    cli('do', game, 'phases', 'names=Move,Shoot and be damned')
    window = launch(game)
    window.wait_for_text('On to Shoot and be damned', 'Orders')
    window.keys('space')
    window.find('End the Turn', within='Orders')


main()
