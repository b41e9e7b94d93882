"""Preparing an event in the real window, by keyboard."""
import glob
import json
import os
import time

import pyatspi

from guidon import TEXT_ROLES, cli, contents, launch, main, new_game, path, show, unit, xdotool

TREE = 'Order of battle'


def own_files(folder):
    return glob.glob(os.path.join(os.environ['XDG_DATA_HOME'], 'guidon', folder, '*'))


def totals(game):
    rows = json.loads(cli('totals', game, '--json'))['totals']
    return {row['name']: (row['units'], row['figures']) for row in rows}


def open_draft(*arguments):
    cli('draft', path('draft.guidon'), *arguments)
    window = launch(path('draft.guidon'))
    window.wait_for_text('figures', TREE)
    return window, path('draft.guidon')


def test_build_save_and_start_a_scenario():
    window = launch()
    window.keys('ctrl+shift+n')
    window.wait_for_dialog('Choose the Rules')
    window.screenshot('rules')
    rules = [node.name for node in window.nodes('Choose the Rules')
             if node.getRoleName() == 'list item']
    window.keys(*['Down'] * next(i for i, name in enumerate(rules) if 'Rio Grande' in name))
    window.keys('Return')
    window.wait_for_dialog('New scenario')
    window.wait_for_text('the rules ask for at least 6')

    window.type('u\t2\tScouts <&>\n')
    window.type('fSmith\n')
    window.keys('End')
    window.type('cHorse\nulan\t\t\nd11\n')
    window.wait_for_text('12 units, 144 figures', TREE)
    window.wait_for_text('12, and the rules allow at most 8')
    window.type('hD6+2\n')
    window.wait_for_text('Arrives on turn D6+2', TREE)
    window.screenshot('forces')
    window.assert_controls_named()

    window.keys('ctrl+2')
    window.type('\n\tAnn, Bob\n')
    window.wait_for_text('Scouts <&> 2')
    window.screenshot('players')
    window.assert_controls_named()

    window.keys('F10')
    window.wait_for_text('About Guidon')
    window.keys('Escape')
    window.wait_for_no_text('About Guidon')
    window.keys('ctrl+3')
    window.type('The Ford\t1865\tA raid.\tCross it.\tBe across.\tThe gun is empty.')
    window.screenshot('scenario')
    window.assert_controls_named()
    window.keys('ctrl+g')
    window.wait(lambda: own_files('scenarios'), 'the scenario')
    window.wait_for_text('Start')
    window.screenshot('set-up')
    window.keys('Return')
    window.wait_for_text('Scouts <&> 1', 'Roster')

    game, = own_files('games')
    assert totals(game) == {'Americans': (2, 12), 'Ann': (1, 6), 'Bob': (1, 6),
                            'French': (12, 144), 'Horse': (12, 144)}
    with open(own_files('scenarios')[0]) as saved:
        assert '<briefing>The gun is empty.</briefing>' in saved.read()
    assert 'The Ford' in cli('scenarios')
    assert not own_files('drafts')


def test_search_edit_many_delete_and_undo():
    window, draft = open_draft('--scenario', 'rio-grande')
    window.keys('ctrl+f')
    window.type('light horse 1\n')
    window.wait_for_no_text('Lancers 1', TREE)
    window.keys('Escape', 'shift+Down', 'Return')
    window.wait_for_text('2 selected', 'Values')
    window.screenshot('many')
    window.type('9\n')
    window.wait(lambda: unit(draft, 'hussars2')['figures'] == 9, 'the edit')
    assert unit(draft, 'hussars1')['figures'] == 9
    assert unit(draft, 'lancers6')['figures'] == 12

    window.keys('Return')
    window.type('many\n')
    window.wait_for_text('“many”', 'Values')
    window.keys('Escape', 'Delete')
    window.wait_for_no_text('Light Horse 2', TREE)
    window.keys('ctrl+z')
    window.wait_for_text('Light Horse 2', TREE)
    assert unit(draft, 'hussars2')['figures'] == 9


def test_options_and_values_are_kept_without_enter():
    window, draft = open_draft('--scenario', 'rio-grande')
    window.keys('Down', 'Return')
    window.type('Staff')
    window.keys('ctrl+3')
    window.wait(lambda: unit(draft, 'command')['name'] == 'Staff', 'the new name')
    window.type('\t' * 8 + '8')
    window.keys('ctrl+s')
    window.wait(lambda: own_files('scenarios'), 'the scenario')
    with open(own_files('scenarios')[0]) as saved:
        assert '<choose of="lancer-groups" is="8"/>' in saved.read()


def test_hand_over_and_move_in_mid_game():
    game = new_game('rio-grande')
    cli('do', game, 'add-player', 'side=us', 'name=Zoe')
    window = launch(game)
    window.keys('alt+2')
    window.wait_for_text('Union Group', TREE)
    window.keys('Down')
    window.type('pzo\n')
    window.wait_for_text('Zoe takes over Command Group')
    window.keys('alt+Down')
    window.wait(lambda: show(game)['units'][1]['id'] == 'command', 'the new order')
    window.type('mfrench\n')
    window.wait(lambda: unit(game, 'command')['side'] == 'french', 'the move')
    assert totals(game)['Zoe'] == (0, 0)
    window.keys('ctrl+s')
    window.wait_for_text('Every action is saved')
    assert not own_files('scenarios')


def test_an_unfinished_draft_and_a_kept_army():
    draft = cli('draft', '--rules', 'edna', '--title', 'Half done').strip()
    cli('do', draft, 'add-unit', 'to=us', 'name=Rifles', 'count=3', 'figures=5')
    window = launch()
    window.screenshot('start')
    window.press('1 unfinished draft')
    window.wait_for_dialog('Unfinished Drafts')
    window.keys('Return')
    window.wait_for_dialog('Half done')
    window.keys('ctrl+shift+k')
    window.wait(lambda: own_files('armies'), 'the army')
    window.keys('End', 'ctrl+shift+a')
    window.wait_for_dialog('Use an Army')
    window.keys('Return')
    window.wait(lambda: len(show(draft)['units']) == 6, 'the army to be added')
    window.wait_for_dialog('Half done')
    window.keys('ctrl+3')
    window.type('Typed at the last moment')
    window.wait_for_text('last moment')
    window.close()
    assert 'Typed at the last moment' in cli('drafts', '--json')


def place_of(window, name):
    return window.find(name, 'label', TREE).queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def point_at(window, name, down=0.5):
    """Moves the mouse to the label with those words in the outline."""
    box = place_of(window, name)
    xdotool('mousemove', '--window', xdotool('getactivewindow'),
            box.x + box.width // 2, box.y + int(box.height * down))
    time.sleep(0.2)  # GTK merges motions that come together


def test_outline_by_mouse_and_in_place():
    cli('draft', path('made.guidon'), '--rules', 'edna')
    with open(path('army.xml'), 'w') as army:
        army.write("""<army><side id='us' name='Army'><player id='ann' name='Ann'/>
          <command id='first' name='First Brigade' general='Kearny'>
            <unit id='a' name='Alpha' figures='8' unsettled='yes' details='Sharps rifles'/>
            <unit id='b' name='Bravo' figures='9' unsettled='yes' points='40'/></command>
          <command id='second' name='Second Brigade' arrives='3' enters='by the ford'>
            <unit id='c' name='Charlie' figures='7'/></command></side></army>""")
    draft = path('made.guidon')
    cli('use-army', draft, path('army.xml'))
    window = launch(draft)
    window.wait_for_text('The sizes of 2 units are guesses')
    window.keys('Down', 'Down')
    window.wait_for_text('Sharps rifles', 'Values')
    window.keys('equal')
    window.screenshot('in-place')
    window.keys('Tab')
    window.wait_for_text('The size of 1 unit is a guess')
    window.type('12\n')
    window.wait_for_no_text('guess')
    window.wait(lambda: [unit(draft, each)['figures'] for each in 'ab'] == [8, 12], 'the sizes')
    window.keys('F2')
    window.type('Baker <b>\n')
    window.type('gHooker\no75\n')
    window.wait_for_text('2 units, 20 figures, 75 points', TREE)
    window.wait_for_text('Hooker', TREE)

    point_at(window, 'Alpha')
    xdotool('mousedown', 1)
    point_at(window, 'Second Brigade')
    point_at(window, 'Charlie', 0.9)
    window.screenshot('dragging')
    xdotool('mouseup', 1)
    window.wait(lambda: [each['id'] for each in show(draft)['units']] == ['b', 'c', 'a'], 'a move')
    assert totals(draft)['Second Brigade'] == (2, 15)
    window.wait(lambda: place_of(window, 'Alpha').y > place_of(window, 'Charlie').y, 'the rows')

    def opened():  # on a busy machine, about one such double click in thirty arrives as a single
        point_at(window, 'Charlie')
        xdotool('click', '--repeat', 2, '--delay', 60, 1)
        window.text(TREE)
        return any(node.getRoleName() in TEXT_ROLES and contents(node) == 'Charlie'
                   and node.getState().contains(pyatspi.STATE_FOCUSED) for node in window.nodes())

    window.wait(opened, 'the name to be open for typing')
    window.type('Charles\n')
    window.wait_for_text('Charles', TREE)
    point_at(window, 'Baker <b>')
    xdotool('click', 3)
    window.wait_for_text('More Like This')
    window.screenshot('context-menu')
    window.keys('Up', 'Return')
    window.wait(lambda: len(show(draft)['units']) == 2, 'the deletion')
    window.keys('Home')
    window.press('Green', 'Values')
    window.wait_for_text('The colour of')
    window.keys('Down', 'Down', 'i', 'Return')
    window.wait_for_text('Hidden', TREE)
    window.type('e2\n')
    window.wait_for_text('shared among 2 players')


def test_a_new_weapon_and_type():
    window, draft = open_draft('--scenario', '800-fighting-englishmen')
    window.keys('w')
    window.wait_for_dialog('Add a Weapon')
    window.type('Jezail\t\t30')
    window.screenshot('weapon')
    window.keys('Return')
    window.wait_for_text('A new weapon: Jezail')
    window.keys('End')
    window.type('tSnipers\n')
    window.wait_for_text('A new unit type: Snipers')
    assert show(draft)['units'][-1]['type'] == 'snipers'


def open_row_menu(window):
    window.wait_for_dialog('Library')
    window.wait_for_text('Your Armies', 'Library')
    window.keys('Return')
    window.wait_for_text('Make a Copy', 'Library')


def test_library():
    cli('draft', path('mine.guidon'), '--scenario', 'big-hole', '--title', 'Mine')
    cli('do', path('mine.guidon'), 'describe', 'date=1878')
    cli('save-scenario', path('mine.guidon'))
    window = launch()
    window.press('Library…')
    open_row_menu(window)
    window.screenshot('library')
    window.keys('Down', 'Down', 'Return')
    window.wait_for_dialog('Rename')
    window.type('Ours <&>\n')
    window.wait(lambda: 'Ours <&>' in cli('scenarios'), 'the new name')
    open_row_menu(window)
    window.keys('Up', 'Up', 'Return')
    window.choose_file('Send to a Friend', path('sent.xml'))
    window.wait_for_text('It needs no other file', 'Library')
    open_row_menu(window)
    window.keys('Up', 'Return')
    window.wait(lambda: not own_files('scenarios'), 'the deletion')
    window.screenshot('library-deleted')
    window.keys('ctrl+z')
    window.wait(lambda: own_files('scenarios'), 'the undo')
    window.close()

    cli('library', 'delete', 'Ours <&>')
    cli('library', 'copy', 'rio-grande', 'Ours <&>')
    window = launch(path('sent.xml'))
    window.wait_for_text('The scenario is in your library')
    assert 'Ours <&> (2)' in cli('scenarios')


main()
