"""The roster's losses, counters and markers; real dice; and leaving a phase."""
from guidon import cli, contents, launch, main, new_game, show, unit, xdotool


def figures(game, *ids):
    return [unit(game, each)['figures'] for each in ids]


def test_losses_counters_and_markers_take_one_click_or_key():
    game = new_game('sound-of-the-guns')
    cli('do', game, 'add-counter', 'name=Zeal', 'max=2')
    cli('do', game, 'add-marker', 'name=Winded')
    cli('type', game, 'name-roll Morale 2d6+1')
    cli('do', game, 'set', 'unit=b2', 'notes=Holds the mill')
    window = launch(game)
    window.wait_for_text('Holds the mill', 'Roster')
    window.click('Blue Battery loses a figure', within='Roster')
    window.click('Blue Battery: Zeal: one more', within='Roster')
    window.wait(lambda: unit(game, 'b3')['stats']['zeal'] == 1, 'the counter')
    assert figures(game, 'b3') == [3]

    window.click('Blue First Battalion', 'label', 'Units')
    window.keys('shift+Down')
    window.wait_for_text('2 units are selected', 'Offers')
    window.type('-zzZw')
    window.wait(lambda: 'winded' in unit(game, 'b2')['states'], 'the marker')
    window.screenshot('tallies')
    window.assert_controls_named('Roster')
    assert figures(game, 'b1', 'b2', 'b3') == [19, 19, 3]
    assert [unit(game, each)['stats']['zeal'] for each in ('b1', 'b2')] == [1, 1]

    window.type('---')
    window.wait_for_text('3 times running', 'Log')
    window.keys('alt+l', 'Return')
    window.wait_for_no_text('3 times running', 'Log')
    assert figures(game, 'b1', 'b2') == [16, 16]

    window.click('Morale · 2d6+1', within='Offers')
    window.wait_for_text('2D6', 'Result')
    window.wait_for_text('Morale', 'Result')

    window.keys('ctrl+f')
    window.type('winded')
    window.wait_for_no_text('Blue Battery', 'Units')
    window.click('Blue Second Battalion: Winded', within='Roster')
    window.wait_for_text('No unit matches', 'Roster')


def test_a_row_has_a_menu_and_the_keys_outlive_every_menu():
    game = new_game('big-hole')
    window = launch(game)
    window.click('Company A, left', 'label', 'Units', button=3)
    window.wait_for_text('Lose One Figure', 'Roster')
    window.keys('Down', 'Down', 'Return')
    window.wait(lambda: figures(game, 'a2') == [5], 'the loss')
    for left, keys in (26, ['F4']), (25, ['F10', 'Up', 'Up', 'Up', 'Return']):
        for key in keys + ['Escape']:
            xdotool('key', key, 'sleep', 0.5)
        window.keys('space')
        window.wait_for_text(f'({left} left)', 'Orders')


def test_a_hidden_unit_that_fires_offers_to_be_revealed():
    game = new_game('big-hole')
    cli('do', game, 'hide', 'unit=np1', 'as=Willows')
    window = launch(game)
    window.type('/f np1 a1 30 !\n')
    window.click('Reveal Nez Perce 1', within='Orders')
    window.wait(lambda: 'Nez Perce 1' in cli('show', game, '--as', 'us'), 'the unit to be seen')


def test_back_keeps_the_earlier_dice_and_a_roll_can_be_bent():
    game = new_game('rio-grande')
    window = launch(game)
    window.keys('ctrl+d')
    window.type('/setup\n3\n')
    window.wait_for_text('Rounds of case: roll', 'Question')
    window.type('4\n')
    window.wait_for_text('Rounds of shell: roll', 'Question')
    window.keys('Escape')
    window.wait_for_text('Rounds of case: roll', 'Question')
    window.keys('alt+b')
    window.type('2\t\tA full limber\n')
    window.wait_for_text('Let Guidon Roll', 'Question')
    window.type('1\n11\n')
    window.wait(lambda: 'A full limber' in cli('log', game), 'the rolls')
    assert unit(game, 'artillery')['stats']['case'] == 1 + 2 + 1
    assert 'come from turn 10' in cli('log', game)
    assert contents(window.find('Command', within='Command line')) == ''


def test_guidon_rolls_for_one_side():
    game = new_game('big-hole')
    window = launch(game)
    window.keys('ctrl+d')
    window.click('Whose Dice')
    window.wait_for_text('Guidon Still Rolls For')
    window.keys('Down', 'End', 'Return')
    window.wait_for_no_text('Guidon Still Rolls For')
    window.type('/f np1 a1 30 !\n')
    window.wait_for_text('Nez Perce 1 (16) fires', 'Result')
    window.type('f a2 np2 30 !\n')
    window.wait_for_text('roll 2 D6', 'Question')


def test_the_list_survives_a_crash_and_leaving_it_asks_first():
    game = new_game('rio-grande')
    cli('do', game, 'set', 'unit=game', 'turn=1', 'phase=fire')
    window = launch(game)
    window.type('15\nfcommand\n30')
    window.keys('shift+Return')
    window.wait_for_text('1 action listed', 'Orders')
    window.kill()

    window = launch(game)
    window.wait_for_text('1 action listed', 'Orders')
    window.keys('space')
    window.wait_for_dialog('Leave This Phase?')
    assert show(game)['phase'] == 'fire'
    window.keys('alt+g')
    window.wait_for_text('Listed, but never resolved', 'Log')
    window.wait(lambda: show(game)['phase'] == 'morale', 'the next phase')
    window.wait_for_no_text('action listed', 'Orders')


main()
