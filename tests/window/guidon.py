"""Drives the real window by keyboard and pointer, and reads it as a screen reader would.

    from guidon import cli, launch, main, new_game

    def test_a_card_is_drawn():
        window = launch(new_game('big-hole'))
        window.keys('n')
        window.wait_for_text('Company')

    main()

Each test_ function gets empty XDG folders, and its windows are closed after it. A window that
logs a warning, crashes or leaks under a sanitizer fails the test. With GUIDON_SHOTS set to a
folder, screenshot() saves there, and so does each failure.
"""
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import traceback

import pyatspi
from gi.repository import GLib

PATIENCE = int(os.environ.get('GUIDON_PATIENCE', 60))  # seconds
CONTROLS = {'push button', 'toggle button', 'check box', 'radio button', 'text', 'entry',
            'combo box', 'spin button', 'slider', 'switch'}
TEXT_ROLES = {'text', 'entry', 'spin button'}
CLOCK = re.compile(r'\d+:\d\d')
TRUE_BOUNDS = os.path.join(os.path.dirname(os.path.abspath(os.environ['GUIDON_APP'])),
                           '..', '..', 'tests', 'window', 'libtrue-bounds.so')  # for newer GTK
_windows = []

# GTK 4.8 has no accessibility cache, and the client library says so for each window.
GLib.log_set_handler('dbind', GLib.LogLevelFlags.LEVEL_WARNING, lambda *arguments: None)

# It would otherwise give up on a window that is busy for a second, and read it as empty.
pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)


def path(name):
    """A path in this test's scratch folder."""
    return os.path.join(os.environ['GUIDON_TEST_HOME'], name)


def cli(*arguments, status=0):
    """Runs guidon-cli, checks its exit status, and returns what it printed."""
    done = subprocess.run([os.environ['GUIDON_CLI'], *map(str, arguments)],
                          capture_output=True, text=True)
    assert done.returncode == status, f'guidon-cli {arguments}: {done.returncode} {done.stderr}'
    return done.stdout if status == 0 else done.stderr


def new_game(scenario, *arguments, name='game.guidon'):
    """Makes a game with seed 1 and returns its path."""
    cli('new', path(name), '--scenario', scenario, '--seed', 1, *arguments)
    return path(name)


def show(game, *arguments):
    return json.loads(cli('show', game, '--json', *arguments))


def unit(game, unit_id):
    return next(each for each in show(game)['units'] if each['id'] == unit_id)


def wait_until(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            value = condition()
            if value:
                return value
        except GLib.Error:  # a widget went away while it was being read
            pass
        assert time.monotonic() < deadline, f'Gave up waiting for {what}'
        time.sleep(0.1)


def xdotool(*arguments):
    done = subprocess.run(['xdotool', *map(str, arguments)], capture_output=True, text=True)
    return done.stdout.strip()


def walk(node):
    """The node and all under it."""
    yield node
    for index in range(node.childCount):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from walk(child)


def contents(node):
    """What is typed in an entry."""
    text = node.queryText()
    return text.getText(0, text.characterCount)


class Window:
    """One running guidon, with its dialogs."""

    def __init__(self, arguments, environment):
        environment = {**os.environ, 'G_DEBUG': 'fatal-warnings,gc-friendly', **environment}
        if os.path.exists(TRUE_BOUNDS):
            environment['LD_PRELOAD'] = f'{TRUE_BOUNDS} {environment.get("LD_PRELOAD", "")}'
            environment['ASAN_OPTIONS'] = (environment.get('ASAN_OPTIONS', '')
                                           + ':verify_asan_link_order=0')
        self.errors = tempfile.TemporaryFile('w+')
        self.process = subprocess.Popen(
            [os.environ['GUIDON_APP'], *arguments], stdout=self.errors, stderr=self.errors,
            restore_signals=False,  # so a limit on file size fails writes, as a full disk does
            env=environment)
        self.gtk_leaks = False  # as it does in file and print dialogs, pastes and drops
        self.clicks = 0
        _windows.append(self)
        self.root = self.wait(self._application, 'the window')
        self.wait(self._has_focus, 'the keyboard focus')

    def _application(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application and application.get_process_id() == self.process.pid:
                return application if application.childCount else None
        return None

    def _has_focus(self):
        return xdotool('getactivewindow', 'getwindowpid') == str(self.process.pid)

    def wait(self, condition, what):
        def checked():
            assert self.process.poll() is None, f'guidon ended with {self.process.returncode}'
            return condition()
        return wait_until(checked, what)

    def keys(self, *names):
        """Presses keys by their xdotool names: 'Return', 'ctrl+z'."""
        xdotool('key', '--delay', 20, *names)

    def type(self, text):
        """Types text; '\\t' is Tab and '\\n' is Enter."""
        xdotool('type', '--delay', 12, '--', text.replace('\n', '\r'))

    def nodes(self, within=None):
        """Every widget, or those inside the first panel named `within`, such as 'Orders'."""
        if within is None:
            return walk(self.root)
        level = [self.root]
        while level:
            for node in level:
                if node.name == within and node.childCount and node.getRoleName() not in CONTROLS:
                    return walk(node)
            level = [child for node in level for child in node if child is not None]
        return iter(())

    def _read(self, within):
        lines = []
        for node in self.nodes(within):
            lines.append(node.name)
            if node.getRoleName() in TEXT_ROLES:
                lines.append(contents(node))
        return '\n'.join(line for line in lines if line)

    def text(self, within=None):
        """Each label, name and entry, a line each. The play page's panels are 'Roster', 'Orders',
        'Casualties' and 'Log'; a dialog goes by its title. Naming one is much quicker.

        A reading misses what is rebuilt under it, so two in a row must agree, clocks aside."""
        def agreed():
            first, second = self._read(within), self._read(within)
            return CLOCK.sub('', first) == CLOCK.sub('', second) and [second]
        return self.wait(agreed, 'the window to hold still')[0]

    def wait_for_text(self, part, within=None):
        self.wait(lambda: part in self._read(within), f'“{part}”')

    def wait_for_no_text(self, part, within=None):
        self.wait(lambda: part not in self.text(within), f'“{part}” to go')

    def wait_for_dialog(self, title):
        """Waits until the window with that in its title has the keyboard."""
        self.wait(lambda: title in xdotool('getactivewindow', 'getwindowname'), f'“{title}”')
        # X is ahead of GTK, which drops a key that comes before it knows the window is shown.
        # By the time that it has answered two questions, it does know.
        self.wait(lambda: all(each.name is not None for each in self.root if each), 'an answer')

    def choose_file(self, title, name):
        """Types a path into GTK's file dialog of that title."""
        self.gtk_leaks = True
        self.wait_for_dialog(title)

        def typed():  # the dialog's own completion can get in among the keys
            self.keys('ctrl+a')
            self.type(name)
            return name in self._read(title).splitlines()

        self.wait(typed, f'“{name}” in the dialog')
        self.keys('Return')

    def find(self, name, role=None, within=None):
        """The control with that accessible name, or the widget with that name and role."""
        roles = {role} if role else CONTROLS
        return self.wait(lambda: list(itertools.islice(
            (node for node in self.nodes(within)
             if node.name == name and node.getRoleName() in roles), 1)),
            f'the control “{name}”')[0]

    def press(self, name, within=None):
        """Presses a button as a screen reader does."""
        self.find(name, within=within).queryAction().doAction(0)

    def place(self, name, role=None, within=None):
        """The middle of a widget, once it has come to rest."""
        node, places = self.find(name, role, within), []

        def resting():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            places.append((box.x + box.width // 2, box.y + box.height // 2))
            return box.width > 0 and places[-2:] == [places[-1]] * 2

        self.wait(resting, f'“{name}” to have its place')
        return places[-1]

    def click(self, name, role=None, within=None, button=1):
        """Clicks a widget with the pointer, and counts the click."""
        xdotool('mousemove', '--window', xdotool('getactivewindow'),
                *self.place(name, role, within), 'click', button)
        self.clicks += 1

    def screenshot(self, name):
        folder = os.environ.get('GUIDON_SHOTS')
        if folder:
            time.sleep(0.7)  # lets animations end
            os.makedirs(folder, exist_ok=True)
            self._capture(os.path.join(folder, f'{name}.png'))

    def _capture(self, file):
        subprocess.run(['import', '-window', 'root', file])

    def assert_controls_named(self, within=None):
        """GTK falls back on a widget's type for its name, which does not count."""
        def named(node):
            return node.name and not node.name.startswith(('Gtk', 'Adw', 'Gd'))

        def labelled(node):
            return named(node) or any(relation.getRelationType() == pyatspi.RELATION_LABELLED_BY
                                      for relation in node.getRelationSet())

        def part_of_named_control(node):
            parent = node.parent
            return (parent.name in ('GtkWindowControls', 'AdwWindowControls')
                    or parent.getRoleName() in CONTROLS and labelled(parent))

        def read():
            nodes = list(self.nodes(within))
            return nodes and [[f'{node.getRoleName()} “{node.name}” in “{node.parent.name}”'
                               for node in nodes if node.getRoleName() in CONTROLS
                               and not labelled(node) and not part_of_named_control(node)]]

        [nameless] = self.wait(read, f'“{within}”')
        assert not nameless, f'Controls with no accessible name: {nameless}'

    def kill(self):
        """Ends it as a power cut would."""
        self.process.kill()
        self.process.wait()
        _windows.remove(self)

    def close(self):
        """Ends it in good order, and checks that all went well."""
        _windows.remove(self)
        self.process.terminate()
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        self.errors.seek(0)
        errors = self.errors.read()
        excused = self.gtk_leaks and 'ERROR: LeakSanitizer' in errors
        assert status == 0 or excused, f'guidon ended with {status}:\n{errors}'


def launch(*arguments, **environment):
    """Starts guidon. Keywords go into its environment: ADW_DEBUG_COLOR_SCHEME='prefer-dark'."""
    return Window(arguments, environment)


def gtk_settings(**settings):
    """For the windows launched after it. Double text size is gtk_font_name='Cantarell 22'."""
    folder = os.path.join(os.environ['XDG_CONFIG_HOME'], 'gtk-4.0')
    os.makedirs(folder, exist_ok=True)
    settings = {'gtk_enable_animations': 0, 'gtk_font_name': 'Cantarell 11',
                'gtk_print_backends': 'file', 'gtk_cursor_blink': 0, **settings}
    with open(os.path.join(folder, 'settings.ini'), 'w') as file:
        file.write('[Settings]\n')
        file.writelines(f'{key.replace("_", "-")}={value}\n' for key, value in settings.items())


def _run(test):
    """Returns what went wrong, or ''."""
    home = tempfile.mkdtemp(dir=os.environ['GUIDON_SCRATCH'])
    os.environ.update(GUIDON_TEST_HOME=home, XDG_CONFIG_HOME=os.path.join(home, 'config'),
                      XDG_DATA_HOME=os.path.join(home, 'data'))
    gtk_settings()
    problems = ''
    try:
        test()
    except Exception:
        problems = traceback.format_exc()
        if _windows:
            _windows[-1].screenshot(f'failed-{test.__name__}')
    for window in list(_windows):
        try:
            window.close()
        except Exception as error:
            problems += f'{error}\n'
    return problems


def main():
    """Runs the script's test_ functions, or those whose names hold an argument, and speaks TAP."""
    tests = [test for name, test in vars(sys.modules['__main__']).items()
             if name.startswith('test_') and any(part in name for part in sys.argv[1:] or [''])]
    print(f'1..{len(tests)}')
    failed = False
    for number, test in enumerate(tests, 1):
        problems = _run(test)
        failed = failed or bool(problems)
        print('not ok' if problems else 'ok', number, test.__name__)
        for line in problems.splitlines():
            print('#', line)
    sys.exit(failed)
