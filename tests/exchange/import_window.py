"""Import and export in the real window, by keyboard."""
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from guidon import launch, main, new_game, path, show, wait_until, xdotool

# A stand-in for the spreadsheet or file manager that the GM takes a roster from.
SOURCE = '''
import sys
import gi
gi.require_version('Gdk', '4.0')
gi.require_version('Gtk', '4.0')
from gi.repository import Gdk, GLib, Gtk
content = Gdk.ContentProvider.new_for_bytes(sys.argv[1], GLib.Bytes(sys.argv[2].encode()))
window = Gtk.Window(title='Source', child=Gtk.Label(), default_width=200, default_height=240)
window.get_child().add_controller(Gtk.DragSource(content=content))
window.get_clipboard().set_content(content)
window.present()
GLib.MainLoop().run()
'''


def write(name, text):
    with open(path(name), 'w', encoding='utf-8') as file:
        file.write(text)
    return path(name)


def imported(window, game):
    """The game's new units, once it has any."""
    return window.wait(lambda: [(unit['name'], unit['side'], unit['figures'])
                                for unit in show(game)['units']
                                if unit['number'] > window.last_number], 'the new units')


def start():
    game = new_game('big-hole')
    window = launch(game)
    window.last_number = max(unit['number'] for unit in show(game)['units'])
    return game, window


def open_roster(window, roster):
    window.keys('ctrl+i')
    window.choose_file('Import a Roster', roster)
    window.wait(lambda: xdotool('getactivewindow', 'getwindowname') == 'Import', 'the preview')


def test_the_preview_is_changed_by_keyboard():
    game, window = start()
    open_roster(window, write('army.csv', 'Regiment;Division;Corps;Men;Colours\n'
                              '<b>Ash</b>;Red;First;1.200;blue\nŁódź;Red;Second;400;\n'
                              'Cedar;Green;First;90;grey\n'))
    window.wait_for_text('3 units, 1690 figures', 'Import')
    window.wait_for_text('Second › Red', 'Import')
    window.wait_for_text('Kept as notes: Colours.', 'Import')
    window.assert_controls_named('Import')
    window.keys('Right', 'alt+r')
    window.type('100')
    window.wait_for_text('3 units, 17 figures', 'Import')
    window.keys('alt+h', *['Tab'] * 6, 'Right')
    window.wait_for_text('Left out these columns: Colours.', 'Import')
    window.keys('alt+i', 'Down', '7', 'Return', 'Delete')
    window.wait_for_text('2 units, 19 figures', 'Import')
    window.screenshot('import-preview')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('<b>Ash</b>', 'nez-perce', 12), ('Łódź', 'nez-perce', 7)]


def test_it_asks_for_counts():
    game, window = start()
    open_roster(window, write('army.ros', '<roster><force name="Host">'
                              '<selection name="Spears" type="unit"/>'
                              '<selection name="Bows" type="unit"/></force></roster>'))
    window.wait_for_text('for you to settle: Spears, Bows.', 'Import')
    window.screenshot('import-counts')
    window.type('12\n8\n')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Spears', 'us', 12), ('Bows', 'us', 8)]


def command_of(game, name):
    shown = show(game)
    unit = next(unit for unit in shown['units'] if unit['name'] == name)
    return next(each['name'] for each in shown['commands'] if each['id'] == unit['command'])


def test_an_order_of_battle_is_mended():
    game, window = start()
    open_roster(window, write('battle.txt', 'Battle of Oakford\n\nFirst Division: Gen. Oak\n'
                              '  Red Brigade: Col Elm\n    Ash (2/350)\n    Horse (4/1000)\n'
                              '    Birch (2/370)\n    Cedar (1/200)\n    Yew Battery (6 guns)\n'))
    window.wait_for_text('The counts are of men', 'Import')
    window.keys('alt+r')
    window.type('20')
    window.wait_for_text('5 units, 103 figures', 'Import')
    window.keys('alt+w')
    window.type('4')
    window.wait_for_text('5 units, 106 figures', 'Import')
    window.keys('alt+i', 'Up', 'shift+Left', 'Up', 'Up', 'c')
    window.wait_for_text('4 units, 54 figures', 'Import')
    window.keys('Down', 'Return')
    window.wait_for_text('Commander', 'Import')
    window.keys('ctrl+a')
    window.type('Beech')
    window.wait_for_text('     Beech', 'Import')
    window.screenshot('import-outline')
    window.keys('Return', 'ctrl+Return')
    assert sorted(imported(window, game)) == [('Ash', 'us', 16), ('Beech', 'us', 20),
                                              ('Cedar', 'us', 12), ('Yew Battery', 'us', 6)]
    assert [command_of(game, name) for name in ('Ash', 'Beech', 'Cedar')] == [
        'Red Brigade', 'Horse', 'Red Brigade']


def test_units_go_into_the_selected_command():
    game, window = start()
    selected = show(game)['commands'][0]['name']
    window.keys('alt+2')
    window.wait_for_text('Players')
    window.keys('Home', 'Down', 'Down')
    open_roster(window, write('more.txt', 'Ash, 4\n'))
    window.screenshot('import-into')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Ash', 'us', 4)]
    assert command_of(game, 'Ash') == selected


def test_a_word_is_explained_once():
    game, window = start()
    open_roster(window, write('army.csv', 'Unit,Figures,Type,EDNA\nAsh,4,Guides,Crack\n'
                              'Birch,5,Guides,Crack\n'))
    window.wait_for_text('“EDNA” cannot be “Crack”', 'Import')
    window.assert_controls_named('Import')
    window.keys('alt+h', 'Tab', 'Right', 'Right', 'Tab')
    window.screenshot('import-words')
    window.type('10')
    window.keys('ctrl+Return')
    imported(window, game)
    ash, birch = (unit for unit in show(game)['units'] if unit['name'] in ('Ash', 'Birch'))
    assert ash['stats']['edna'] == birch['stats']['edna'] == 10
    assert ash['type'] == birch['type'] != 'soldiers'


def test_export():
    game, window = start()
    window.keys('ctrl+shift+e')
    window.wait_for_dialog('Export')
    window.screenshot('export')
    window.keys('alt+s')
    window.choose_file('Export the Forces', path('out.csv'))
    window.wait(lambda: os.path.exists(path('out.csv')), 'the file')
    with open(path('out.csv'), encoding='utf-8') as file:
        assert len(file.readlines()) == len(show(game)['units']) + 1


@contextmanager
def source_of(window, kind, content):
    window.gtk_leaks = True
    source = subprocess.Popen([sys.executable, '-c', SOURCE, kind, content])
    try:
        wait_until(lambda: xdotool('getactivewindow', 'getwindowname') == 'Source', 'the source')
        yield
    finally:
        source.kill()
        source.wait()


def test_pasted_cells():
    game, window = start()
    own = xdotool('getactivewindow')
    with source_of(window, 'text/plain;charset=utf-8', 'Ash, left\t6\nAsh, right\t5\n'):
        xdotool('windowactivate', '--sync', own)
        window.keys('ctrl+v')
        window.wait_for_dialog('Import')
    window.wait_for_text('holds the names', 'Import')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Ash, left', 'us', 6), ('Ash, right', 'us', 5)]


def drop(window, files, words):
    uris = ''.join(Path(file).as_uri() + '\r\n' for file in files)
    with source_of(window, 'text/uri-list', uris):
        xdotool('mousemove', '--window', xdotool('getactivewindow'), 100, 120, 'sleep', 1,
                'mousedown', 1, *['sleep', 0.4, 'mousemove_relative', 30, 25] * 8,
                'sleep', 1, 'mouseup', 1)
        window.wait_for_text(words, 'Import')
    window.wait_for_dialog('Import')


def test_a_dropped_file():
    game, window = start()
    drop(window, [write('my army.csv', 'name,figures\nAsh,4\n')], '1 unit, 4 figures')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Ash', 'us', 4)]


def test_a_file_for_each_player():
    game, window = start()
    drop(window, [write('Ann.txt', 'Ash [4] Q4+ D4+ | 50pts | Scout\nBow (A1)\n'),
                  write('notes.pdf', '%PDF-1.4'), write('Bo.csv', 'name,figures\nElm,6\n')],
         'notes.pdf: This is no roster')
    window.assert_controls_named('Import')
    window.screenshot('import-files')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Ash', 'us', 4), ('Elm', 'us', 6)]
    shown = show(game)
    players = {player['id']: player['name'] for player in shown['players']}
    assert [players[unit['player']] for unit in shown['units']
            if unit['number'] > window.last_number] == ['Ann', 'Bo']
    window.keys('ctrl+z')
    window.wait(lambda: max(unit['number'] for unit in show(game)['units']) == window.last_number,
                'one undo to take both back')


main()
