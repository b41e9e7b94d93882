"""The practice game and the guide, in the real window."""
import glob
import itertools
import os

from guidon import launch, main, new_game, path, unit


def test_the_practice_game():
    def coach_says(words, shot=None):
        window.wait_for_text(words, 'Coach')
        if shot:
            window.screenshot(f'practice-{shot}')

    window = launch()
    window.wait_for_text('New to Guidon?', 'Practice Game')
    window.screenshot('practice-0-offer')
    window.keys('Up', 'Up', 'Return')
    coach_says('Step 1 of 10', '1')
    window.assert_controls_named('Coach')
    [game] = glob.glob(path('data/guidon/practice/*.guidon'))
    window.keys('space')
    coach_says('Click Fire', '2')

    # He wanders off, and the coach leads him back.
    window.keys('ctrl+z')
    coach_says('Nobody can fire now')
    window.keys('alt+4')
    coach_says('Click Play')
    window.keys('alt+1', 'space')
    coach_says('Click Fire')
    window.keys('f')
    coach_says('type 10', '2-form')
    window.type('4\n10\n')
    coach_says('Step 3 of 10', '3')
    assert unit(game, 'grenadiers')['figures'] == 8
    window.keys('F12')
    coach_says('Step 4 of 10')
    window.type('f5\n10\t \n')
    coach_says('Click Overrule', '4')
    window.keys('o')
    coach_says('Tick “Real dice”', '5')
    window.keys('ctrl+d')
    coach_says('Click Fire')
    window.close()  # which unticks it again

    window = launch()
    window.wait_for_text('You have reached step 5 of 10.', 'Practice Game')
    window.keys('Up', 'Up', 'Return')
    coach_says('Tick “Real dice”')
    window.keys('ctrl+d')
    coach_says('Click Fire')
    window.type('f6\n5\n')
    coach_says('Roll the dice', '5-dice')
    window.type('123456\n')
    coach_says('Step 6 of 10', '6')
    assert unit(game, 'militia')['figures'] == 9
    window.keys('ctrl+z')
    coach_says('Step 7 of 10', '7')
    window.keys('minus')
    coach_says('Step 8 of 10', '8')
    assert unit(game, 'grenadiers')['figures'] == 7
    window.keys('alt+l', *['Down'] * 4, 'Return')
    window.screenshot('practice-8-entry')
    window.press('Amend…', 'Log')
    window.wait_for_dialog('Amend')
    window.keys(*['Tab'] * 4, 'space')
    window.wait_for_text('-1 Target in cover', 'Amend Entry 5')
    window.screenshot('practice-8-amend')
    window.keys('alt+a')
    coach_says('Step 9 of 10', '9')
    assert unit(game, 'grenadiers')['figures'] == 9
    window.wait_for_dialog('Practice Game')
    window.keys('ctrl+p')
    window.wait_for_dialog('Print')
    window.screenshot('practice-9-preview')
    window.keys('Escape')
    coach_says('Step 10 of 10', '10')
    window.wait_for_dialog('Practice Game')
    window.keys('F12')
    window.wait_for_text('Start a Game')
    window.screenshot('practice-11-after')
    start_page = window.text()
    assert 'New to Guidon?' not in start_page and 'Recent Games' not in start_page
    with open(path('config/guidon/preferences.ini')) as preferences:
        assert 'real-dice=false' in preferences.read().splitlines()


def test_the_guide():
    def shows(page):
        with open(os.path.join(os.environ['GUIDON_SOURCE'], f'docs/manual/{page}.md')) as file:
            title = file.readline().strip('# \n')
        window.wait(lambda: title in itertools.islice(
            (node.name for node in window.nodes('Page') if node.getRoleName() == 'label'), 1),
            f'the page “{title}”')

    window = launch(new_game('big-hole'))
    window.keys('alt+3', 'F1')
    window.wait_for_dialog('Guide')
    shows('campaigns')
    window.screenshot('guide-campaign')

    window.keys('ctrl+f')
    window.type('practice GAME\n')
    window.wait_for_text('The practice game', 'Search Results')
    shows('guide')
    window.screenshot('guide-search')
    window.keys('Escape', 'Tab', 'Tab', 'Return')
    shows('import-export')
    window.screenshot('guide-link')
    window.keys('alt+Left')
    shows('guide')
    window.screenshot('guide-back')
    window.keys('ctrl+f')
    window.type('<xyzzy>')
    window.wait_for_text('Nothing was found', 'Search Results')
    window.keys('Escape', 'Escape')

    # It opens over a modal dialog, and still takes keys.
    window.wait_for_dialog('Big Hole')
    window.keys('ctrl+p')
    window.wait_for_dialog('Print')
    window.keys('F1')
    window.wait_for_dialog('Guide')
    shows('printing')
    window.keys('alt+Left')
    shows('guide')


main()
