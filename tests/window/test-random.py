"""Random keys and clicks at the real window, which must not crash, warn or spoil a game.

GUIDON_RANDOM_SECONDS sets the length of the whole run, and GUIDON_RANDOM_SEED other input. A seed
always gives the same input, though the window may be at another point when some of it arrives.
"""
import glob
import json
import os
import random
import re
import time

from gi.repository import GLib

from guidon import cli, gtk_settings, launch, main, new_game, path, wait_until, xdotool

SECONDS = float(os.environ.get('GUIDON_RANDOM_SECONDS', 24)) / 4  # for each test
SEED = os.environ.get('GUIDON_RANDOM_SEED', '1')
CONFINE = os.path.join(os.path.dirname(os.path.abspath(os.environ['GUIDON_APP'])),
                       '..', '..', 'tests', 'window', 'libconfine.so')
FEWEST_BURSTS = 12  # however slow the machine is
BURST = 8

# None of these is a key of the window manager's or opens GTK's inspector, and no text is a path.
MOVES = ('Return Return Return Tab Tab shift+Tab Escape Escape space Up Down Down Left Right Home '
         'End Prior Next BackSpace Delete shift+Down shift+Return ctrl+Return').split()
LETTERS = list('abcdefghijklmnopqrstuvwxyz0123456789nnnnfff')
SHORTCUTS = ([f'ctrl+{key}' for key in 'abdfgiklmnoprstwyzzz']
             + [f'ctrl+shift+{key}' for key in 'abknpstvz']
             + [f'alt+{key}' for key in ('1', '2', '3', 'c', 'l', 'r', 'Up', 'Down', 'BackSpace')]
             + 'ctrl+1 ctrl+2 ctrl+3 F2 F5 F9 F10 shift+F2 shift+F5 shift+F9 Menu question'.split())
TEXTS = ['1 6', '1 7 Return 3 0 Return', '3 5 2 Return', '9 9 9 9 9 9 9 9 9 9 9', 'minus 1',
         'less b greater ampersand', 'percent s apostrophe quotedbl']


def random_input(dice):
    """One input, as words for xdotool. A click's place is a share of the width and the height."""
    kind = dice.choices(('move', 'letter', 'shortcut', 'text', 'click'), (32, 24, 12, 8, 24))[0]
    if kind == 'click':
        return ['click', dice.random(), dice.random(), dice.choice((1, 1, 1, 2))]
    keys = {'move': MOVES, 'letter': LETTERS, 'shortcut': SHORTCUTS, 'text': TEXTS}[kind]
    return ['key', *dice.choice(keys).split()]


def has_ended(window):
    return window.process.poll() is not None


def front_window(window):
    """The left, top, width and height of the program's window that has the keyboard, or None."""
    answer = xdotool('getactivewindow', 'getwindowpid', 'getwindowgeometry')
    numbers = re.match(r'(\d+)\nWindow.*\n *Position: (-?\d+),(-?\d+).*\n *Geometry: (\d+)x(\d+)',
                       answer)
    if not numbers or int(numbers[1]) != window.process.pid:
        return None
    return [int(number) for number in numbers.groups()[1:]]


def send(inputs, place):
    """Only the first button clicks: the others open the window manager's menus."""
    left, top, width, height = place
    words = []
    for kind, *details in inputs:
        if kind == 'key':
            words += ['key', '--delay', 12, *details]
        else:
            across, down, times = details
            words += ['mousemove', max(left + int(across * width), 0),
                      max(top + int(down * height), 0),
                      'click', '--repeat', times, '--delay', 20, 1]
    xdotool(*words)
    return ' '.join(map(str, words))


def catch_up(window):
    """The window answers a question only when it has had its turn at the input before it."""
    try:
        window.root[0].getRelationSet()
    except (GLib.Error, AttributeError, IndexError):  # it has just closed
        pass


def launch_confined(*arguments):
    assert os.path.exists(CONFINE), f'{CONFINE} is not built'
    gtk_settings(gtk_decoration_layout=':')  # a minimised window would take no more input
    os.chdir(path(''))
    sanitizer = os.environ.get('ASAN_OPTIONS', '') + ':verify_asan_link_order=0'
    return launch(*arguments, HOME=path(''), LD_PRELOAD=CONFINE, ASAN_OPTIONS=sanitizer)


def close(window):
    """GTK leaks when it makes a file dialog, even one that is never shown."""
    window.process.terminate()
    wait_until(lambda: has_ended(window), 'the window to close')
    window.errors.seek(0)
    window.gtk_leaks = 'A file dialog was cancelled.' in window.errors.read()
    window.close()


def standing_entries(game):
    return [(entry['entry'], entry['undone'])
            for entry in json.loads(cli('log', game, '--json'))['entries']]


def throw_input_at(game, opening):
    """The keys of `opening` change the game, which shows that input reaches the window."""
    dice = random.Random(f'{SEED} {os.path.basename(game)}')
    before = standing_entries(game)
    window = launch_confined(game)
    window.keys(*opening.split())
    window.wait(lambda: standing_entries(game) != before, 'the first keys to change the game')

    sent = []
    deadline = time.monotonic() + SECONDS
    try:
        while time.monotonic() < deadline or len(sent) < FEWEST_BURSTS:
            place = wait_until(lambda: front_window(window) or has_ended(window), 'the focus')
            if has_ended(window):
                close(window)
                window = launch_confined(game)
                continue
            sent.append(send([random_input(dice) for _ in range(BURST)], place))
            catch_up(window)
        close(window)
    except AssertionError as error:
        raise AssertionError('\n'.join([f'Seed {SEED}, after:', *sent[-4:], str(error)])) from None

    print(f'# {len(sent) * BURST} inputs')
    for file in glob.glob(path('**/*.guidon'), recursive=True):
        cli('check', file)


def test_a_game_of_cards():
    throw_input_at(new_game('big-hole', name='cards.guidon'), 'n')


def test_a_game_of_orders():
    game = new_game('rio-grande', name='orders.guidon')
    cli('autoplay', game, '--actions', 30, '--seed', 1)
    throw_input_at(game, 'ctrl+z')


def test_a_campaign_of_a_pack():
    game = new_game('sound-of-the-guns', name='campaign.guidon')
    cli('autoplay', game, '--actions', 30, '--seed', 1)
    for action in ('end', 'aftermath', 'replacements'):
        cli('do', game, action, '--overrule')
    throw_input_at(game, 'ctrl+z')


def test_a_draft():
    cli('draft', path('draft.guidon'), '--scenario', 'rio-grande')
    cli('do', path('draft.guidon'), 'add-side', 'name=Apaches')
    throw_input_at(path('draft.guidon'), 'ctrl+z')


main()
