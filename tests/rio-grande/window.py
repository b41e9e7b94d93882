"""The orders grid, lists of actions and the pairing editor, in the real window."""
import os

import pyatspi
from guidon import cli, launch, main, new_game, show, unit, wait_until, xdotool

ALL_MISS = ','.join('1' * 12)


def orders(game, side):
    return [each['stats'].get('order') for each in show(game)['units'] if each['side'] == side]


def skip_phases(game, count):
    cli('do', game, 'batch', 'actions=' + 'next;' * count)
    return game


def next_phase(window, game, phase):
    window.keys('n')
    wait_until(lambda: show(game)['phase'] == phase, phase)


def wait_for_log(game, part):
    wait_until(lambda: part in cli('log', game), part)


def give_orders(window, game):
    window.wait_for_text('Americans 0/5', 'Orders')
    window.wait_for_text('Command Group (1)', 'Offers')
    window.type('mmhhdhcM')
    window.wait_for_text('French 11/11', 'Orders')
    window.screenshot('rio-orders')
    window.assert_controls_named('Orders')
    assert orders(game, 'us') == ['move', 'move', 'hold', 'hold', 'dismount']
    assert orders(game, 'french') == ['hold', 'charge'] + ['move'] * 9


def list_shot(window, typed, heading):
    window.type(typed)
    window.keys('shift+Return')
    window.wait_for_text(heading, 'Orders')


def fire_as_a_list(window, game):
    window.type('f')
    list_shot(window, '8\t12', '1 action listed')
    list_shot(window, '9\tfar', 'is not a distance')
    window.keys('ctrl+a')
    list_shot(window, '20', '2 actions listed')
    list_shot(window, '10\t5', '3 actions listed')
    window.keys('alt+BackSpace')
    window.wait_for_text('2 actions listed', 'Orders')
    window.screenshot('rio-list')
    window.assert_controls_named('Orders')
    assert 'fires at' not in cli('log', game)
    window.keys('ctrl+Return')
    wait_for_log(game, 'Confederate Group (2) fires at Lancers 3 (9), range 20')
    window.wait_for_no_text('actions listed', 'Orders')
    assert 'Command Group (1) fires at Lancers 2 (8), range 12' in cli('log', game)
    assert 'Union Group (3) fires' not in cli('log', game)


def answer(window, prompt, typed):
    window.wait_for_text(prompt, 'Orders')
    window.type(typed + '\n')


def fight_with_real_dice(window, game):
    window.keys('ctrl+d', 'ctrl+k')
    window.type('x3\n')
    window.wait_for_text('hits on 3+ (+1 lance, +1 mounted, +1 charging)', 'Orders')
    window.screenshot('rio-pairing')
    window.assert_controls_named('Orders')
    answer(window, 'Who fights whom?', '')
    answer(window, 'roll 1 D6, needing 2', '6')
    answer(window, 'roll 11 D6, needing 3', '1')
    answer(window, 'Is Wiley hit?', 'n')
    answer(window, 'Is Sergeant Gomez hit?', 'n')
    answer(window, 'roll 2 D6, needing 2', '11')
    answer(window, 'roll 4 D6, needing 3', '1')
    window.wait_for_text('quote a line', 'Orders')
    window.screenshot('rio-film-line')
    answer(window, 'Sergeant Gomez is hit', 'pass the biscuits')
    answer(window, 'American casualties: draw 2', 'AD KH')
    answer(window, 'French casualties: draw 1', 'QH')
    window.wait_for_text('Sergeant Gomez is unhorsed', 'Orders')
    window.screenshot('rio-melee')
    assert (unit(game, 'union')['figures'], unit(game, 'lancers1')['figures']) == (5, 11)
    window.keys('ctrl+d', 'ctrl+k')


def test_a_turn_by_keyboard():
    game = new_game('rio-grande')
    window = launch(game)
    window.type('a\n')
    window.wait_for_text('in the river', 'Orders')
    window.type('4\n')  # the grid starts at the top all the same
    window.wait_for_text('Aesop’s Group (4)', 'Offers')
    next_phase(window, game, 'orders')
    give_orders(window, game)
    next_phase(window, game, 'movement')
    window.type('a\n')
    wait_for_log(game, 'Movement for 13 units')
    window.screenshot('rio-move-all')
    next_phase(window, game, 'fire')
    fire_as_a_list(window, game)
    next_phase(window, game, 'morale')
    next_phase(window, game, 'melee')
    fight_with_real_dice(window, game)
    window.keys('n')
    window.wait_for_dialog('Leave This Phase?')
    window.keys('alt+g')
    wait_for_log(game, 'Sergeant Gomez tries for a horse on 3+')


def test_same_as_last_turn():
    game = skip_phases(new_game('rio-grande'), 1)
    cli('do', game, 'batch', 'actions=order unit=1 order=charge; order unit=2 order=move;'
        'order unit=3 order=dismount; order unit=4 order=move; order unit=7 order=rally')
    window = launch(skip_phases(game, 6))
    last = window.find('Command Group: Charge', within='Orders grid')
    assert last.description == 'Last turn’s order'
    assert window.find('Command Group: Move', within='Orders grid').description != last.description
    window.type("'h=")
    window.wait_for_text('Americans 3/5', 'Orders')
    assert orders(game, 'us') == ['charge', 'hold', None, 'move', None]
    window.type('r')
    window.wait_for_text('cannot be given', 'Orders')
    window.keys('Escape', 'Right', 'Down', 'apostrophe')
    window.wait_for_text('French 1/11', 'Orders')
    assert orders(game, 'french')[:2] == [None, 'rally']
    window.press('Lancers 3: Charge', 'Orders')
    wait_until(lambda: unit(game, 'lancers3')['stats'].get('order') == 'charge', 'the click')
    cli('do', game, 'set', 'unit=colonel-1,lancers4-1', 'status=dead')
    window.wait_for_text('Officer (Dead)', 'Roster')
    window.press('French 2/11', 'Orders')
    window.press('Lancers 4: Move', 'Orders')
    window.wait_for_text('Lancers 4 (10) has no leader to give the order', 'Question')
    window.keys('Escape')
    window.keys('F9')
    window.wait_for_no_text('Same as last turn', 'Orders')


def middle_of(window, label):
    box = window.find(label, 'label', 'Pairing').queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return '--window', xdotool('getactivewindow'), box.x + 40, box.y + box.height // 2


def test_a_pairing_is_changed():
    game = skip_phases(new_game('rio-grande'), 5)
    cli('do', game, 'melee', 'unit=lancers1', 'target=union', '--dice', ALL_MISS + ',1,1,1,1,1,1')
    window = launch(game)
    window.keys('ctrl+d')
    window.type('x')
    window.wait_for_text('Who fights whom?', 'Orders')
    window.type('2')
    window.wait_for_text('The pairing is uneven.', 'Orders')
    start, end = middle_of(window, 'Man 2 of Lancers 1 (7)'), middle_of(window, '1  Sergeant Gomez')
    xdotool('mousemove', *start, 'mousedown', 1, 'sleep', 0.3, 'mousemove', *end,
            'sleep', 0.3, 'mouseup', 1)
    window.wait_for_no_text('The pairing is uneven.', 'Orders')
    window.click('Split His Attack', within='Question')
    window.wait_for_text('3 faces at', 'Orders')
    window.type('u')
    window.wait_for_text('4 faces at Man 2 of Lancers 1 (7)', 'Orders')
    window.screenshot('rio-split')
    window.keys('Return')
    answer(window, 'roll 1 D6, needing 2', '1')
    answer(window, 'roll 5 D6, needing 3', '5')
    answer(window, 'roll 1 D6, needing 6', '5')
    answer(window, 'Lancers 1 (7) (3+): roll 1 D6', '1')
    answer(window, 'roll 11 D6', '0')
    wait_for_log(game, 'Sergeant Gomez hits Man 2')
    assert '5 hits on Lancers 1' in cli('log', game)


def test_a_later_round_takes_one_confirmation():
    game = skip_phases(new_game('rio-grande'), 5)
    # With no leaders in it, nobody is asked for a film line or a last shot.
    cli('do', game, 'set', 'unit=gomez,wiley', 'status=dead')
    cli('do', game, 'set', 'unit=lancers1-1', 'status=fled')
    cli('do', game, 'set', 'unit=lancers1', 'shaken=no')
    cli('do', game, 'melee', 'unit=lancers1', 'target=union', '--dice', ALL_MISS + ',1,1,1')
    window = launch(game)
    window.type('x\n')
    wait_for_log(game, 'round 2')


def test_the_grid_serves_a_pack():
    game = new_game(os.path.join(os.environ['GUIDON_SOURCE'], 'docs', 'examples', 'buckets.xml'))
    window = launch(game)
    window.type('amR')
    window.wait_for_text('The Crown 2/2', 'Orders')
    assert orders(game, 'league') + orders(game, 'crown') == ['advance', 'aim', 'run', 'run']


def test_an_action_of_ones_own_in_mid_game():
    game = skip_phases(new_game('rio-grande'), 3)
    window = launch(game)
    window.keys('alt+4')
    window.press('Change These Rules…')
    window.click('Actions', 'list item', 'Contents')
    window.press('A Handful of Dice That Cause Losses')
    window.wait_for_text('Ask which unit does it', 'Form')
    window.type('Dynamite\t')
    window.wait_for_text('Dynamite: Command Group (1)')
    window.press('Use in This Game…')
    window.wait_for_dialog('Play On by These Rules?')
    window.keys('Return')
    wait_for_log(game, 'New actions: Dynamite.')
    cli('do', game, 'dynamite', 'unit=union', 'target=colonel', '--dice', '6,6,1,1,1,1')
    assert unit(game, 'colonel')['figures'] == 1


main()
