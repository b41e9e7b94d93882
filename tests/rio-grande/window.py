"""Plays the Rio Grande in the real window: the orders grid, a list of shots and a melee."""
from guidon import cli, launch, main, new_game, show, unit, wait_until


def orders(game, side):
    return [each['stats'].get('order') for each in show(game)['units'] if each['side'] == side]


def game_after(phases):
    game = new_game('rio-grande')
    for _ in range(phases):
        cli('do', game, 'next')
    return game


def next_phase(window, game, phase):
    window.keys('n')
    wait_until(lambda: show(game)['phase'] == phase, phase)


def wait_for_log(game, part):
    wait_until(lambda: part in cli('log', game), part)


def test_a_turn_by_keyboard():
    game = game_after(0)
    window = launch(game)
    window.type('a\n')
    window.wait_for_text('in the river', 'Orders')
    window.screenshot('rio-move')
    window.keys('n')
    window.wait_for_text('Americans 0/5', 'Orders')
    window.type('mmhhd')
    window.wait_for_text('Americans 5/5', 'Orders')
    window.type('hcM')
    window.wait_for_text('French 11/11', 'Orders')
    window.screenshot('rio-orders')
    window.assert_controls_named('Orders')
    assert orders(game, 'us') == ['move', 'move', 'hold', 'hold', 'dismount']
    assert orders(game, 'french') == ['hold', 'charge'] + ['move'] * 9

    next_phase(window, game, 'movement')
    window.type('a\n')
    wait_for_log(game, 'Movement for 13 units')
    window.screenshot('rio-move-all')
    next_phase(window, game, 'fire')
    window.type('f')
    window.wait_for_text('Add to list', 'Orders')
    window.screenshot('rio-fire-form')
    window.type('8\t12')
    window.keys('shift+Return')
    window.wait_for_text('1 action listed', 'Orders')
    window.type('9\t20')
    window.keys('shift+Return')
    window.wait_for_text('2 actions listed', 'Orders')
    window.screenshot('rio-list')
    window.keys('ctrl+Return')
    wait_for_log(game, 'fires at Lancers 3 (9), range 20')
    window.wait_for_no_text('actions listed', 'Orders')
    window.screenshot('rio-fired')

    next_phase(window, game, 'morale')
    next_phase(window, game, 'melee')
    window.type('x3\n')
    window.wait_for_text('Who fights whom?', 'Orders')
    window.screenshot('rio-pairing')
    window.keys('Right', 's')
    window.screenshot('rio-split')
    window.keys('Return')
    window.screenshot('rio-melee')


main()
