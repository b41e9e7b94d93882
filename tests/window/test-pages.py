"""Each page and dialog, reached as the GM reaches it."""
import glob

import pyatspi

from guidon import cli, gtk_settings, launch, main, new_game, path, show, unit, xdotool


def test_a_scenario_is_prepared_and_started():
    window = launch()
    window.keys('ctrl+shift+n')
    window.wait_for_dialog('Choose the Rules')
    window.wait_for_text('Rio Grande', 'Choose the Rules')
    window.keys('Return')
    window.wait_for_dialog('New scenario')
    window.wait_for_text('Order of battle')
    window.keys('ctrl+w')
    window.wait_for_dialog('Guidon')
    window.press('Edit')
    window.wait_for_dialog('Big Hole')
    window.wait_for_text('Company A, right', 'Order of battle')
    window.keys('ctrl+f')
    window.type('right\n')
    window.keys('Return')
    window.wait_for_text('Figures')
    window.type('Old Guard, right\n')
    window.wait_for_text('Old Guard', 'Order of battle')
    window.screenshot('prepare')
    window.keys('ctrl+shift+k')
    window.wait_for_text('is kept among your armies')
    window.keys('ctrl+g')
    window.wait_for_dialog('New Game')
    window.screenshot('set-up')
    window.keys('Return')
    window.wait_for_text('Old Guard', 'Roster')
    [game] = glob.glob(path('data/guidon/games/*.guidon'))
    assert unit(game, 'a1')['name'] == 'Old Guard, right'


def test_a_roster_is_imported():
    game = new_game('big-hole')
    with open(path('more.csv'), 'w') as file:
        file.write('Name,Figures\nScouts,4\nPackers,3\n')
    window = launch(game)
    window.keys('ctrl+i')
    window.choose_file('Import a Roster', path('more.csv'))
    window.wait_for_text('Packers', 'Import')
    window.screenshot('import')
    window.keys('ctrl+Return')
    window.wait_for_text('Imported')
    assert {'Scouts', 'Packers'} <= {each['name'] for each in show(game)['units']}


def test_a_battle_ends_in_its_aftermath_and_the_next_begins():
    game = new_game('big-hole', '--option', 'endless-fury=yes', '--option', 'failure-costs=yes')
    window = launch(game)
    window.keys('ctrl+t')
    window.type('nez\n')
    window.wait_for_text('Battle Report', 'Orders')
    window.press('Aftermath…', 'Orders')
    window.wait_for_dialog('Aftermath')
    window.keys('alt+s')
    window.wait_for_text('After battle 1', 'Campaign')
    window.keys('ctrl+b')
    window.wait_for_dialog('Next Battle')
    window.click('Options', within='Next Battle')
    fury = 'Nez Perce EDNA rises in every turn'
    switch = window.find(fury, within='Next Battle')
    assert switch.getState().contains(pyatspi.STATE_CHECKED)
    window.click(fury, 'label', 'Next Battle')
    window.wait(lambda: not switch.getState().contains(pyatspi.STATE_CHECKED), 'it to go off')
    window.screenshot('next-battle')
    window.keys('alt+s')
    window.wait_for_text('Next Card', 'Orders')
    state = show(game)
    assert state['battle'] == 2
    assert [state['options'][each] for each in ('endless-fury', 'failure-costs')] == ['no', 'yes']


def test_an_entry_is_reversed_from_the_log():
    game = new_game('big-hole')
    cli('do', game, 'set', 'unit=a1', 'figures=2')
    window = launch(game)
    window.wait_for_text('2/6', 'Roster')
    window.keys('alt+l', 'Return')
    window.press('Reverse…', 'Log')
    window.wait_for_dialog('Reverse Entry 2')
    window.keys('Return')
    window.wait_for_no_text('2/6', 'Roster')
    assert unit(game, 'a1')['figures'] == 6


def test_orders_are_given_in_the_grid():
    game = new_game('rio-grande')
    cli('do', game, 'next', '--overrule')
    window = launch(game)
    window.wait_for_text('Move', 'Orders grid')
    window.type('m')
    window.wait_for_text('✓Move', 'Orders grid')
    window.screenshot('grid')


def test_actions_are_listed_and_resolved_together():
    game = new_game('rio-grande')
    cli('do', game, 'set', 'unit=game', 'turn=1', 'phase=fire')
    window = launch(game)
    window.type('15\nfcommand\n30')
    window.keys('shift+Return')
    window.wait_for_text('1 action listed', 'Orders')
    window.keys('alt+BackSpace')
    window.wait_for_no_text('1 action listed', 'Orders')


def test_a_long_roster_shows_any_unit_and_takes_a_click():
    game = new_game('big-hole')
    cli('do', game, 'duplicate', 'unit=np1', 'count=99')
    last = show(game)['units'][-1]
    window = launch(game)
    window.wait_for_text('Colonel Gibbon', 'Roster')
    window.wait(lambda: last['name'] not in window.text('Roster').splitlines(), 'the unit to go')
    window.keys('alt+r', 'End')
    window.wait_for_text(last['name'], 'Offers')
    window.wait_for_text(last['name'], 'Roster')
    window.screenshot('roster-end')
    xdotool('mousemove', 150, 400, 'click', 1)
    window.wait_for_no_text(last['name'], 'Offers')


def test_the_lesser_windows_open():
    window = launch(new_game('big-hole'))
    for keys, title in (('ctrl+p', 'Print'), ('ctrl+shift+t', 'Past Turns'),
                        ('ctrl+question', 'Keyboard Shortcuts'), ('F5', 'Players')):
        window.keys(keys)
        window.wait_for_dialog(title)
        window.screenshot(title)
        window.keys('alt+F4')
        window.wait_for_dialog('Big Hole')
    window.keys('ctrl+l')
    window.type('zebra')
    window.wait_for_text('No entry matches', 'Log')
    window.keys('alt+4')
    window.wait_for_text('Turn Sequence')


def test_a_typed_command_and_a_players_view():
    window = launch(new_game('big-hole'))
    window.type('/note Rain\n')
    window.wait_for_text('Note: Rain', 'Log')
    window.keys('shift+F9')
    window.wait_for_dialog('Show a Player')
    window.type('nez\n')
    window.wait_for_text('Seen by Nez Perce')


def test_a_melee_is_paired_off():
    game = new_game('rio-grande')
    cli('do', game, 'set', 'unit=game', 'turn=1', 'phase=melee')
    window = launch(game)
    window.type('/melee 3 15 !\n')
    window.wait_for_text('Gomez', 'Question')
    window.keys('Return')
    window.wait_for_text('5 hits on Belgian Legion', 'Question')


def test_a_toast_may_be_closed_while_another_comes():
    game = new_game('rio-grande')
    cli('do', game, 'next', '--overrule')
    gtk_settings(gtk_enable_animations=1)
    window = launch(game)
    xdotool('mousemove', 858, 730)
    for _ in range(3):
        window.keys('equal')
        window.wait_for_text('No unit without an order')
        xdotool('key', 'equal', 'click', '--repeat', 12, '--delay', 30, 1)
    window.keys('equal', 'ctrl+s')
    window.wait_for_text('Every action is saved')
    window.wait_for_no_text('No unit without an order')


main()
