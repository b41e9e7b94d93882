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
    window.choose_file('Import a roster', roster)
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
    window.keys('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Right')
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
    window.wait_for_text('“Spears” has no count', 'Import')
    window.screenshot('import-counts')
    window.keys('ctrl+Return')
    window.type('12\n8\n')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Spears', 'us', 12), ('Bows', 'us', 8)]


def test_export():
    game, window = start()
    window.keys('ctrl+shift+e')
    window.wait_for_dialog('Export')
    window.screenshot('export')
    window.keys('alt+s')
    window.choose_file('Export the forces', path('out.csv'))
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


def test_a_dropped_file():
    game, window = start()
    roster = write('my army.csv', 'name,figures\nAsh,4\n')
    with source_of(window, 'text/uri-list', Path(roster).as_uri() + '\r\n'):
        xdotool('mousemove', '--window', xdotool('getactivewindow'), 100, 120, 'sleep', 1,
                'mousedown', 1, *['sleep', 0.4, 'mousemove_relative', 30, 25] * 8,
                'sleep', 1, 'mouseup', 1)
        window.wait_for_text('1 unit, 4 figures', 'Import')
    window.wait_for_dialog('Import')
    window.keys('ctrl+Return')
    assert imported(window, game) == [('Ash', 'us', 4)]


main()
