"""Every page and dialog fits a window 800 pixels wide, with its tabs uncut, in each language."""
import itertools
import os
import re

from gauge import Gauge
from guidon import cli, main, new_game, path

NARROW, HEIGHT = 800, 740
ROSTER = r'Name\tType\tFigures\nScouts\tHorse\t6\nGuard\tFoot\t12'
LONG_NAME = 'The Emperor’s Own Mamelukes of the Guard'
PAGES = ['show-play', 'show-prepare', 'show-campaign', 'show-rules', 'show-umpire']
DIALOGS = ['print-sheet("labels")', 'past-turns', 'next-battle', 'amend(int64 3)', 'library',
           'phones', 'note', 'call-time', 'export', 'choose-viewer', 'players-window', 'shortcuts',
           'guide']


class Tour:
    def __init__(self, language, *arguments):
        self.name = '-'.join([language, *(os.path.basename(each) for each in arguments)])
        self.gauge = Gauge(*arguments, LANGUAGE=language)
        self.gauge.resize(NARROW, HEIGHT)
        self.faults = []

    def note(self, place, answer):
        if answer['cut_tabs']:  # the header makes room in the frame after the window changes
            answer = self.gauge.ask('look')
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

    def dialog(self, command):
        self.gauge.do(command)
        place = re.search(r' (?:win.)?([\w-]+)', command)[1]
        self.note(place, self.gauge.wait(lambda answer: answer['dialog'], place))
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
        tour.dialog(f'do win.{action}')
    tour.gauge.do(f'copy {ROSTER}')
    tour.gauge.window.gtk_leaks = True
    tour.dialog('do win.import-cells')
    tour.gauge.do('do win.hide-secrets')
    tour.page('show-play')
    tour.gauge.do('do win.hide-secrets')
    tour.page('change-rules')
    assert tour.each('workshop', 'pick contents') > 10
    tour.page('show-start')
    tour.dialog('pick any_rules 0')
    tour.dialog('pick scenarios 0')
    tour.page('practice')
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


def test_between_battles():
    game = game_in_play('frontier-column')
    cli('do', game, 'end', '--overrule')
    for language in ['fr', 'de']:
        tour = Tour(language, game)
        tour.page('show-play')
        tour.page('show-campaign')
        tour.dialog('do win.aftermath')
        tour.finish()


def sixteen_units():
    game = new_game('any-rules')
    names = [f'Royal Scots Fusiliers {number}' for number in range(1, 16)] + [LONG_NAME]
    with open(path('units.csv'), 'w', encoding='utf-8') as file:
        file.write('Name,Side,Figures\n')
        file.writelines(f'{name},{"Red" if i < 8 else "Blue"},24\n' for i, name in enumerate(names))
    cli('import', game, path('units.csv'))
    for marker in ['Disordered', 'In square', 'Shaken', 'Low on ammunition']:
        cli('do', game, 'add-marker', f'name={marker}')
    cli('do', game, 'set', 'unit=1,2,3,9,10,11', 'disordered=yes', 'in-square=yes', 'shaken=yes',
        'low-on-ammunition=yes')
    return game


def test_sixteen_marked_units_and_a_long_name_fit():
    gauge = Gauge(sixteen_units())
    _, last = gauge.window.place(LONG_NAME, 'label', 'Roster')
    _, line = gauge.window.place('Command', within='Command line')
    assert last < line - 30, 'The last unit is out of sight'

    gauge.resize(NARROW, HEIGHT)
    gauge.do('do win.show-prepare')
    gauge.window.keys('End', 'Return')
    gauge.window.find('Apply')
    assert gauge.ask('look')['cut'].count(LONG_NAME) <= 1  # the panel's title may be


def test_the_players_read_of_the_battle_until_there_is_a_result():
    game = new_game('frontier-column')
    gauge = Gauge(game)
    gauge.do('do win.players-window')
    gauge.window.wait_for_text('A thirsty column', 'Players’ Window')
    cli('do', game, 'roll', 'dice=2d6')
    gauge.window.wait_for_no_text('A thirsty column', 'Players’ Window')


if __name__ == '__main__':
    main()
