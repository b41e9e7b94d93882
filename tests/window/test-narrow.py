"""Every page and dialog fits a window 800 pixels wide, with its tabs uncut, in each language."""
import itertools
import os

from gauge import Gauge
from guidon import cli, main, new_game

NARROW, HEIGHT = 800, 740
ROSTER = r'Name\tType\tFigures\nScouts\tHorse\t6\nGuard\tFoot\t12'
PAGES = ['show-play', 'show-prepare', 'show-campaign', 'show-rules', 'show-umpire']
DIALOGS = ['print', 'past-turns', 'next-battle', 'amend(int64 3)', 'library', 'phones', 'note',
           'call-time', 'export', 'use-army', 'choose-viewer', 'players-window',
           'shortcuts']


class Tour:
    def __init__(self, language, *arguments):
        self.name = '-'.join([language, *(os.path.basename(each) for each in arguments)])
        self.gauge = Gauge(*arguments, LANGUAGE=language)
        self.gauge.resize(NARROW, HEIGHT)
        self.faults = []

    def note(self, place, answer):
        if answer['least'] > NARROW:
            self.faults.append(f'{place} needs {answer["least"]} pixels')
        if answer['cut_tabs']:
            self.faults.append(f'{place} cuts the tabs {answer["cut_tabs"]}')
        if os.environ.get('GUIDON_SHOTS'):
            self.gauge.resize(NARROW, HEIGHT)
            self.gauge.window.screenshot(f'{self.name}-{place}')

    def each(self, place, command):
        """Goes through tabs, or the rows of a list, and returns how many there were."""
        for index in itertools.count():
            answer = self.gauge.ask(f'{command} {index}')
            if not answer['done']:
                return index
            self.note(f'{place}-{index}', answer)

    def page(self, action):
        self.note(action, self.gauge.do(f'do win.{action}'))
        self.each(action, 'tab')

    def dialog(self, command, rows=None):
        self.gauge.do(command)
        place = command.split()[1].removeprefix('win.')
        self.note(place, self.gauge.wait(lambda answer: answer['dialog'], place))
        assert not rows or self.each(place, f'pick {rows}')
        self.gauge.do('close')

    def finish(self):
        self.gauge.window.close()
        assert not self.faults, f'{self.name}:\n' + '\n'.join(self.faults)


def game_in_play(scenario):
    game = new_game(scenario, name=scenario)
    cli('autoplay', game, '--actions', 25, '--seed', 3)
    return game


def see_pages(language, scenario):
    tour = Tour(language, game_in_play(scenario))
    for action in PAGES:
        tour.page(action)
    return tour


def see_everything(language, scenario):
    tour = see_pages(language, scenario)
    for action in DIALOGS:
        tour.dialog(f'do win.{action}', rows='list' if action == 'print' else None)
    tour.gauge.do(f'copy {ROSTER}')
    tour.gauge.window.gtk_leaks = True
    tour.dialog('do win.import-cells')
    tour.page('change-rules')
    assert tour.each('workshop', 'pick contents') > 10
    tour.page('show-start')
    tour.dialog('pick any_rules 0')
    tour.dialog('pick scenarios 0')
    tour.finish()


def test_english():
    see_everything('en', 'big-hole')


def test_french():
    see_everything('fr', 'round-shot')


def test_german():
    see_everything('de', 'hedgerow-platoon')


def test_other_games():
    see_pages('fr', 'rio-grande').finish()
    tour = see_pages('de', 'sound-of-the-guns')
    tour.dialog('do win.edit-book')
    tour.finish()


if __name__ == '__main__':
    main()
