"""The rules workshop, in the real window."""
import glob
import json
import os
from itertools import islice

from guidon import CONTROLS, cli, contents, launch, main, new_game, path, walk, xdotool

EXAMPLES = os.path.join(os.environ['GUIDON_SOURCE'], 'docs', 'examples')
# No menu is inside these. Only older GTK names a widget after its type.
BULKY = ('GdPageStack', 'GtkScrolledWindow', 'AdwHeaderBar', 'Form', 'Bench', 'Contents')


def draft():
    """The text of the one draft, or ''."""
    files = glob.glob(os.path.join(os.environ['XDG_DATA_HOME'], 'guidon', 'workshop', '*.xml'))
    if len(files) != 1:
        return ''
    with open(files[0]) as file:
        return file.read()


def backwards(node, passing_over=()):
    """As walk(), but the last first, which is where new things are."""
    yield node
    for index in reversed(range(node.childCount if node.name not in passing_over else 0)):
        child = node.getChildAtIndex(index)
        if child is not None:
            yield from backwards(child, passing_over)


class Workshop:
    """Fills in the forms by the names that a screen reader gives their blanks."""

    def __init__(self, window):
        self.window = window
        self.form = window.wait(lambda: next(window.nodes('Form'), None), 'the form')

    def control(self, name, nth=-1):
        """By its name, or for a choice by what it chooses: the last, or with 0 the first."""
        def matching():
            return list(islice((node for node in (backwards if nth else walk)(self.form)
                                if node.name.split(': ')[0] == name
                                and node.getRoleName() in CONTROLS), 1))
        return self.window.wait(matching, f'the control “{name}”')[0]

    def editing(self, act):
        before = draft()
        act()
        self.window.wait(lambda: draft() != before, 'the edit')

    def open(self, section, shows):
        self.window.click(section, 'list item', 'Contents')
        self.window.wait_for_text(shows, 'Form')

    def fill(self, name, words):
        self.control(name).queryEditableText().setTextContents(words)

    def has_menu(self):
        return any(node.name == 'Type to find' for node in backwards(self.window.root, BULKY))

    def menu(self, words):
        self.window.wait(self.has_menu, 'the menu')
        self.window.type(words + '\n')
        self.window.wait(lambda: not self.has_menu(), 'the menu to close')

    def pick(self, name, words, nth=-1):
        self.control(name, nth).queryAction().doAction(0)
        self.menu(words)

    def name(self, words):
        """Types over the name of what has just been added, which has the focus."""
        self.window.type(words)
        self.window.wait(lambda: f'label="{words}"' in draft(), f'“{words}”')

    def add(self, button, name):
        self.control(button).queryAction().doAction(0)
        self.window.wait(lambda: 'label="New ' in draft(), 'the new part')
        self.name(name)


def start_from_nothing():
    window = launch()
    window.keys('ctrl+shift+w')
    window.wait_for_dialog('Start From')
    window.screenshot('start-from')
    window.keys('Return')
    window.wait_for_text('These rules are called', 'Form')
    return Workshop(window)


def enter_troops(shop):
    shop.fill('Name of the rules', 'Orchard Wars')
    shop.open('Weapons', 'Add a Weapon')
    shop.add('Add a Weapon', 'Sling')
    shop.fill('Range', '18')
    shop.control('New column').queryEditableText().setTextContents('Hits on')
    shop.window.click('New column', within='Form')
    shop.window.keys('Return')
    shop.fill('Hits on', '5+')
    shop.add('Add a Weapon', 'Windfalls')
    shop.fill('Range', '8')
    shop.fill('Hits on', '4+')

    shop.open('Counters and Markers', 'Add a Counter')
    shop.pick('Starts at', 'Windfalls')
    shop.add('Add a Counter', 'Pluck')
    shop.fill('Starts at', '7')
    shop.pick('More', 'known')
    shop.pick('Known to', 'its own side')
    shop.add('Add a Marker', 'Scared')

    shop.open('Unit Types', 'Add a Unit Type')
    shop.add('Add a Unit Type', 'Pickers')
    shop.add('Add a Unit Type', 'Shepherds')
    shop.fill('Figures', '6')
    shop.pick('Weapon', 'Sling')
    shop.fill('Pluck', '8')


def enter_turn(shop):
    shop.open('The Turn', 'Add a Phase')
    shop.fill('Name', 'Move')
    shop.pick('Who acts', 'roll for')
    shop.add('Add a Phase', 'Throw')
    shop.pick('Who acts', 'phase before')
    shop.add('Add Something That Happens by Itself', 'Calm down')
    shop.pick('Add a Step…', 'Put a marker')
    shop.pick('Marker', 'is not Scared')
    shop.fill('Where', "Unit is Scared and unit's losses this turn is 0")
    shop.open('Victory', 'Add a Way to Win')
    shop.pick('Add a Way to Win…', 'higher score')
    shop.name('It is supper time')


def enter_nerve(shop):
    shop.open('Charts', 'Add a Chart')
    shop.add('Add a Chart', 'Fright')
    shop.control('Add a Row').queryAction().doAction(0)
    shop.control('Row 3, column 0')
    for row, (heading, result) in enumerate(
            [('0 or less', 'Steady'), ('2-3', 'Scared'), ('4+', 'Runs home')], 1):
        shop.fill(f'Row {row}, column 0', heading)
        shop.fill(f'Row {row}, column 1', result)
    shop.window.wait_for_text('nothing covers 1', 'Form')
    shop.fill('Row 2, column 0', '1-3')

    shop.open('Actions', 'A follow-on')
    shop.add('A Follow-On With Nothing in It Yet', 'Nerve')
    shop.pick('Add a Step…', 'In secret')
    shop.pick('As secret as', 'Pluck')
    shop.pick('Add a Step…', 'A Roll on a Chart', 0)
    shop.fill('How many dice', '2')
    shop.fill('Row', "Roll - Unit's Pluck")
    shop.pick('Add a Step…', 'Put a marker')
    shop.pick('More', 'Only if')
    shop.control('Only if')
    shop.window.keys('Down')
    shop.menu('Outcome is Scared')
    shop.pick('Add a Step…', 'Take Figures Off')
    shop.fill('Figures', "Unit's figures")
    shop.pick('Losses', 'fled')
    shop.pick('More', 'Only if')
    shop.window.wait(lambda: not contents(shop.control('Only if')), 'the new clause')
    shop.fill('Only if', 'Outcome is Runs home')


def enter_throw(shop):
    shop.open('Actions', 'A follow-on')
    shop.add('A Handful of Dice That Cause Losses', 'Throw')
    shop.pick('Phase', 'Throw')
    shop.pick('How often', 'once a phase')
    shop.pick('Ask For…', 'A range')
    shop.fill('For every', '2')
    shop.fill('Needs', "Unit's weapon's hits on")
    shop.add('Add a Modifier', 'Hedge')
    shop.add('Add a Modifier', 'Shaking')
    shop.fill('Applies if', 'Unit is Scared')
    shop.pick('Losses', 'fled')
    shop.pick('Add a Step…', 'Then a follow-on')
    shop.window.wait(lambda: 'target.in-play' in draft(), 'the follow-on')
    shop.fill('Only if', 'Hitz above 0 and Target is in play')
    shop.window.wait_for_text('Did you mean “Hits”?', 'Form')
    shop.fill('Only if', 'Hits above 0 and Target is in play')


def throw_odds(scenario, name):
    game = new_game(scenario, name=name)
    return [json.loads(cli('odds', game, 'throw', f'unit={who}', 'target=forge', 'range=6',
                           f'hedge={hedge}', '--force', '--json'))['measures']
            for who in ('mill', 'hill') for hedge in ('yes', 'no')]


def test_orchard_wars_is_built_without_the_source():
    shop = start_from_nothing()
    for enter in (enter_troops, enter_turn, enter_nerve, enter_throw):
        enter(shop)
    window = shop.window
    window.wait_for_text('2.5', 'Bench')  # five dice that hit on 4
    window.press('Keep as Example', 'Bench')
    window.wait_for_text('1 worked example comes out', 'Bench')
    window.press('Play Whole Battles at Random', 'Bench')
    window.wait_for_text('All is well', 'Bench')
    window.screenshot('throw')
    window.assert_controls_named('Form')
    shop.editing(lambda: shop.fill('For every', '3'))
    window.wait_for_text('no longer comes out', 'Bench')
    broken = draft()
    window.press('Accept the New Results', 'Bench')
    window.wait_for_text('1 worked example comes out', 'Bench')
    window.wait(lambda: draft() != broken, 'the new results')
    for _ in range(2):
        shop.editing(lambda: window.keys('ctrl+z'))
    window.keys('ctrl+s')
    window.wait(lambda: 'orchard-wars' in cli('packs'), 'the pack to be saved')

    raid = os.path.join(EXAMPLES, 'orchard-raid.xml')
    with open(raid) as original, open(path('raid.xml'), 'w') as copy:
        copy.write(original.read())  # away from the tutorial's pack, so that it finds his
    assert throw_odds(path('raid.xml'), 'his.guidon') == throw_odds(raid, 'tutorial.guidon')


def test_new_rules_get_a_column_and_go_to_a_scenario():
    shop = start_from_nothing()
    window = shop.window
    shop.open('Unit Types', 'Add a Unit Type')
    shop.add('Add a Unit Type', 'Hoplites')
    shop.fill('New column', 'Armour')
    window.click('New column', within='Form')
    window.keys('Return')
    shop.fill('Armour', '4')
    window.wait(lambda: '<value of="armour" is="4"/>' in draft(), 'the value')
    shop.add('Add a Unit Type', 'Peltasts')
    window.keys('Up', 'Return')
    shop.name('Slingers')
    assert 'Hoplites' in draft() and 'Peltasts' not in draft()
    window.screenshot('column')
    window.press('Set Up a Game')
    window.wait_for_text('No Units Yet')
    window.keys('alt+4')
    window.wait_for_text('Hoplites')


def copy_text(window, shop, text):
    """Puts lines on the clipboard by way of the source view, and takes them out again."""
    window.gtk_leaks = True
    source = window.find('Source', 'text').queryEditableText()
    source.setTextContents(text)
    window.wait(lambda: draft() == text, 'the text')
    window.click('Source', 'text')
    window.keys('ctrl+a', 'ctrl+c')
    while '<rules' not in draft():
        shop.editing(lambda: window.keys('ctrl+z'))


def test_a_pasted_chart_joins_a_game_in_progress():
    game = new_game('any-rules')
    cli('do', game, 'add-unit', 'to=red', 'name=Guards', 'figures=12')
    cli('do', game, 'add-counter', 'name=Fatigue', 'start=2')
    window = launch(game)
    window.keys('alt+4')
    window.press('Change These Rules…')
    shop = Workshop(window)
    shop.open('Counters and Markers', 'Fatigue')
    window.click('Source', 'list item', 'Contents')
    copy_text(window, shop, 'Fire Chart\nRoll up to 6" 6-12" 12-18"\n1-3 1 - -\n4-5 2 1 -\n6 3 2 1')
    shop.open('Charts', 'Add a Chart')
    window.keys('ctrl+v')
    window.wait_for_text('Fire Chart', 'Contents')
    window.screenshot('pasted')
    shop.control('Make an Action That Rolls on It').queryAction().doAction(0)
    window.wait_for_text('Fire Chart: ', 'Bench')
    window.screenshot('chart-action')
    window.press('Use in This Game…')
    window.wait_for_text('New actions: Roll on Fire Chart', 'Play On by These Rules?')
    window.screenshot('summary')
    window.wait_for_dialog('Play On')
    window.keys('Return')
    window.wait(lambda: 'roll-on-fire-chart' in cli('procedures', game), 'the new action')
    assert 'Fire Chart: 2' in cli('do', game, 'roll-on-fire-chart', 'range=9', '--dice', 6)


def test_a_mistake_survives_a_crash_and_never_reaches_a_game():
    game = new_game('any-rules')
    window = launch(game)
    window.keys('alt+4')
    window.press('Change These Rules…')
    Workshop(window)
    window.keys('ctrl+u')
    window.find('Source', 'text')
    window.keys('ctrl+End', 'Up', 'Home')
    window.type('<formula id="x" label="Dash" is="unit.figuers"/>')
    window.wait_for_text('Did you mean “figures”?', 'Bench')
    window.screenshot('source')
    window.wait(lambda: 'figuers"/>' in draft(), 'the draft')
    window.kill()

    window = launch(game)
    xdotool('getactivewindow', 'windowsize', 800, 700)
    window.keys('alt+4')
    window.press('Change These Rules…')
    window.wait_for_dialog('Start From')
    window.keys('Down', 'Return')
    window.wait_for_text('These rules are called', 'Form')
    window.screenshot('narrow')
    window.press('Use in This Game…')
    window.wait_for_text('Dash: There is no', 'The Rules Have a Mistake')


main()
