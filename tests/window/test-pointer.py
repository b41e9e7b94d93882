"""Turns played by pointer alone, with real dice, counting the clicks."""
import json

import pyatspi
from guidon import cli, launch, main, new_game, show, unit, xdotool

MOST_CLICKS_FOR_A_SHOT = 5


def entries(game):
    return len(json.loads(cli('log', game, '--json'))['entries'])


def click_unit(window, name, wheel=5):
    """The wheel, 4 for up and 5 for down, brings it into sight if need be."""
    def in_sight():
        for node in window.nodes('Units'):
            if node.name == name and node.getRoleName() == 'label':
                if 140 < node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).y < 695:
                    return True
        xdotool('mousemove', 200, 400, 'click', '--repeat', 2, '--delay', 20, wheel)
        return False
    window.wait(in_sight, f'“{name}” on the roster')
    window.click(name, 'label', 'Units')


def click_first(window, start, within):
    """Clicks the first button whose name begins so."""
    names = window.wait(lambda: [node.name for node in window.nodes(within)
                                 if node.getRoleName() == 'push button'
                                 and node.name.startswith(start)], f'“{start}”')
    window.click(names[0], within=within)


def question(window):
    """Looks only where it can be: searching the whole window for what is absent is slow."""
    is_asked = any(child and child.name == 'Question' for child in next(window.nodes('Orders')))
    return window.text('Question') if is_asked else ''


def answer_all(window, game, before):
    """Rolls no hits, or each face in turn, and takes the defaults, until the action is done."""
    while entries(game) == before:
        asked = question(window)
        face = f'A die that shows {1 + window.clicks % 6}'
        names = [name for name in ('0 hits', face, 'Confirm') if name in asked.splitlines()]
        if names:
            window.click(names[0], within='Question')
        window.wait(lambda: entries(game) > before or question(window) != asked,
                    'the action to go on')


def go(window, game):
    before = entries(game)
    window.click('Go', within='Orders')
    answer_all(window, game, before)


def go_on(window, game):
    before = entries(game)
    window.click('Space', 'label', 'Orders')
    answer_all(window, game, before)


def go_on_to(window, game, **wanted):
    while any(show(game).get(key) != value for key, value in wanted.items()):
        go_on(window, game)


def aim(window, firer, target, band):
    """Everything up to Go, which must not have moved since the form opened."""
    before = window.clicks
    click_unit(window, firer, wheel=4)
    window.click('Fire', within='Offers')
    place = window.place('Go', within='Orders')
    click_unit(window, target)
    click_first(window, band, 'Form')
    window.wait_for_text('%', 'Odds')
    window.screenshot(f'aim-{firer}')
    assert window.place('Go', within='Orders') == place
    window.click('Go', within='Orders')
    assert window.clicks - before <= MOST_CLICKS_FOR_A_SHOT


def real_dice(game, **environment):
    window = launch(game, **environment)
    window.click('Real dice')
    return window


def test_a_turn_of_big_hole():
    game = new_game('big-hole')
    window = real_dice(game)
    window.click('Real cards')
    window.click('Space', 'label', 'Orders')
    window.click('A♠', within='Question')
    window.wait_for_text('The card of Company A, right', 'Result')
    window.click('Real cards')
    aim(window, 'Company A, right', 'Nez Perce 1', 'up to 500')
    window.click('A die that shows 6', within='Question')
    window.click('A die that shows 6', within='Question')
    window.wait_for_text('Take 1 figure off Nez Perce 1', 'Result')
    assert window.text('Result').index('Take 1') < window.text('Result').index('fires at')
    assert unit(game, 'np1')['figures'] == 2
    go_on(window, game)
    window.click('Move', within='Offers')
    go(window, game)
    go_on_to(window, game, turn=2)
    print(f'# Big Hole: {window.clicks} clicks')


def test_a_turn_of_the_rio_grande():
    game = new_game('rio-grande')
    window = real_dice(game, ADW_DEBUG_COLOR_SCHEME='prefer-dark')
    last = window.place('Mounted Infantry', 'label', 'Units')
    assert last[1] < 715, 'all sixteen units are in sight'
    go_on_to(window, game, phase='orders')
    window.click('Union Group: Move', within='Orders grid')
    window.wait_for_text('Americans 1/5', 'Orders')
    window.click('French 0/11', within='Orders')
    window.click('Lancers 1: Charge', within='Orders grid')
    window.wait_for_text('French 1/11', 'Orders')
    go_on_to(window, game, phase='movement')
    window.click('Move All', within='Offers')
    go(window, game)
    window.wait_for_text('Moves', 'Roster')
    window.screenshot('rio-moves')
    go_on_to(window, game, phase='fire')
    before = entries(game)
    aim(window, 'Command Group', 'Lancers 2', 'up to')
    window.wait_for_text('needing', 'Question')
    window.screenshot('rio-dice')
    answer_all(window, game, before)
    assert 'Command Group (1) fires at Lancers 2 (8)' in cli('log', game)
    go_on_to(window, game, phase='melee')
    click_unit(window, 'Lancers 1')
    window.click('Melee', within='Offers')
    click_unit(window, 'Union Group')
    go(window, game)
    window.screenshot('rio-melee')
    window.click('Space', 'label', 'Orders')
    window.wait_for_dialog('Leave This Phase?')
    before = entries(game)
    window.click('Go On', 'label', 'Leave This Phase?')
    window.wait_for_dialog('Rio Grande')
    answer_all(window, game, before)
    assert 'not fought out' in cli('log', game)
    go_on_to(window, game, turn=2)
    print(f'# The Rio Grande: {window.clicks} clicks')


def test_a_turn_of_a_brom_game():
    game = new_game('sound-of-the-guns')
    window = real_dice(game)
    go_on(window, game)
    first = next(each for each in show(game)['units'] if each['id'] == show(game)['waiting'][1])
    window.click(first['name'], within='Yet to act')
    window.click('Move', within='Offers')
    go(window, game)
    assert first['id'] not in show(game)['waiting']
    go_on_to(window, game, phase='fire', active='blue')
    aim(window, 'Blue First Battalion', 'Grey First Battalion', 'up to')
    before = entries(game)
    window.click('2 hits', within='Question')
    answer_all(window, game, before)
    window.screenshot('brom-shot')
    assert unit(game, 'g1')['figures'] < 20
    go_on_to(window, game, turn=2)
    print(f'# To the Sound of the Guns: {window.clicks} clicks')


main()
