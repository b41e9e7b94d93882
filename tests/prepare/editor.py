"""Preparing an event in the real window, by keyboard."""
import glob
import json
import os

from guidon import cli, launch, main, new_game, path, show, unit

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
    window.wait_for_dialog('Choose the rules')
    window.screenshot('rules')
    rules = [node.name for node in window.nodes('Choose the rules')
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
    window.type('\t' * 7 + '8')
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
    window.wait_for_dialog('Unfinished drafts')
    window.keys('Return')
    window.wait_for_dialog('Half done')
    window.keys('ctrl+shift+k')
    window.wait(lambda: own_files('armies'), 'the army')
    window.keys('End', 'ctrl+shift+a')
    window.wait_for_dialog('Use an army')
    window.keys('Return')
    window.wait(lambda: len(show(draft)['units']) == 6, 'the army to be added')
    window.wait_for_dialog('Half done')
    window.keys('ctrl+3')
    window.type('Typed at the last moment')
    window.wait_for_text('last moment')
    window.close()
    assert 'Typed at the last moment' in cli('drafts', '--json')


main()
