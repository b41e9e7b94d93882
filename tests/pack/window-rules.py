"""The rules page, the chart editor and installing a pack, in the real window."""
import json
import os

from guidon import cli, launch, main, new_game, path

GUNS = 'sound-of-the-guns'


def book_values():
    cells = json.loads(cli('book', GUNS, '--json'))['cells']
    return {cell['key']: cell['value'] for cell in cells if 'value' in cell}


def test_the_rules_page_of_a_pack():
    window = launch(new_game('800-fighting-englishmen', '--option', 'stribling=yes'))
    window.keys('alt+4')
    window.wait_for_text("ours, not the author's", 'How to play')
    words = window.text('How to play')
    for part in ['Larry Brom', '2. Fire', "Stribling's fire: yes", 'Evade (e)', 'Target · Range']:
        assert part in words, part
    window.wait_for_text("House values, not the published game's.", 'Charts')
    window.screenshot('rules-pack')


def test_a_worked_example_opens():
    window = launch(new_game('any-rules'))
    window.keys('alt+4')
    window.click('Taking three figures off', 'label', within='Worked Examples')
    window.wait_for_text('12 figures', 'Worked Examples')
    window.wait_for_text('loses 3 figures', 'Worked Examples')
    window.screenshot('rules-example')


def test_the_rules_page_of_a_built_in_family():
    window = launch(new_game('big-hole'))
    window.keys('alt+4')
    window.wait_for_text('Options in Force', 'How to play')
    window.screenshot('rules-big-hole')


def test_the_chart_editor():
    window = launch(new_game(GUNS, '--option', 'charts=book'))
    window.keys('ctrl+shift+b')
    window.wait_for_dialog('My Book')
    window.type('3\nlots\n')
    window.wait_for_text('“lots” is not a whole number from 0 to 20', 'My Book')
    window.screenshot('book-editor')
    window.assert_controls_named('My Book')
    window.keys('ctrl+a')
    window.type('5\t7')
    window.keys('Escape')
    expected = {'move-dice/line/no': '3', 'move-dice/line/yes': '5', 'move-dice/column/no': '7'}
    window.wait(lambda: book_values() == expected, 'the three values')

    window.wait_for_dialog('Crossroads')
    window.keys('ctrl+shift+b')
    window.wait_for_dialog('My Book')
    window.press('Export…', 'My Book')
    window.choose_file('Export Book Values', path('mine.xml'))
    window.wait_for_text('Copied 3 values', 'My Book')
    cli('book', GUNS, 'move-dice/line/no=')
    window.press('Import…', 'My Book')
    window.choose_file('Import Book Values', path('mine.xml'))
    window.wait(lambda: book_values() == expected, 'the imported values')


def test_an_empty_cell_is_asked_for_once():
    cli('book', GUNS, 'reach/rifle=24', 'fire-chart/rifle/dice=1')
    game = new_game(GUNS, '--option', 'charts=book')
    cli('do', game, 'next', '--dice', '6,1')
    cli('do', game, 'next')
    cli('do', game, 'next')
    window = launch(game)
    window.keys('f')
    window.wait_for_text('Target in cover', 'Orders')
    window.screenshot('brom-form')
    window.type('6\t6\n')
    window.wait_for_text('What does your rule book give for: Fire, Rifle, Hits from', 'Orders')
    window.screenshot('brom-asks')
    window.type('1\n')
    window.wait_for_text('(6) loses 5 figures', 'Log')
    window.screenshot('brom-result')
    assert book_values()['fire-chart/rifle/short'] == '1'


def test_installing_a_pack():
    source = os.path.join(os.environ['GUIDON_SOURCE'], 'docs', 'examples', 'orchard-wars.xml')
    with open(source) as good, open(path('bad.xml'), 'w') as bad:
        bad.write(good.read().replace('dice - unit.pluck', 'dice - unit.plukc'))
    window = launch()
    window.keys('ctrl+shift+i')
    window.choose_file('Install a Rule Pack', path('bad.xml'))
    window.wait_for_text('Did you mean “pluck”?')
    window.wait_for_text('bad.xml:48: ')
    window.screenshot('pack-mistakes')
    window.keys('Return')
    window.wait_for_no_text('was not installed')
    window.wait_for_dialog('Guidon')
    window.keys('ctrl+shift+i')
    window.choose_file('Install a Rule Pack', os.path.abspath(source))
    window.wait_for_text('Installed “Orchard Wars”')
    assert 'orchard-wars' in cli('packs')


main()
