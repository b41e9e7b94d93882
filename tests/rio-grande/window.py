"""Plays the Rio Grande in the real window: the orders grid, a list of shots and a melee."""
from guidon import cli, launch, main, new_game, show, unit, wait_until


def orders(game, side):
    return [each['stats'].get('order') for each in show(game)['units'] if each['side'] == side]


def wait_for_phase(game, phase):
    wait_until(lambda: show(game)['phase'] == phase, phase)


def game_at(phases):
    game = new_game('rio-grande')
    for _ in range(phases):
        cli('do', game, 'next')
    return game


def test_a_turn_by_keyboard():
    game = game_at(0)
    window = launch(game)
    window.keys('a')
    window.wait_for_text('in the river', 'Orders')
    window.keys('n')
    window.wait_for_text('Americans 0/5', 'Orders')
    window.type('mmhhd')
    window.wait_for_text('French 0/11', 'Orders')
    window.type('hcM')
    window.wait_for_text('French 11/11', 'Orders')
    window.screenshot('rio-orders')
    window.assert_controls_named('Orders')
    assert orders(game, 'us') == ['move', 'move', 'hold', 'hold', 'dismount']
    assert orders(game, 'french') == ['hold', 'charge'] + ['move'] * 9


main()
