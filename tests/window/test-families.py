"""The same page under the other rule families, in the dark, and with large text."""
from guidon import cli, gtk_settings, launch, main, new_game, unit, xdotool


def test_a_question_and_a_line_that_is_used():
    game = new_game('rio-grande')
    cli('do', game, 'set', 'unit=game', 'turn=1', 'phase=fire')
    cli('do', game, 'fire', 'unit=infantry2', 'target=command', 'range=30', '--overrule',
        '--dice', '6,6,5,4,3,2,1', '--answer', '-', '--answer', 'Hold the ford', '--cards', '8C')
    window = launch(game, ADW_DEBUG_COLOR_SCHEME='prefer-dark')
    window.keys('ctrl+d')
    window.type('15\nfcommand\n30\n665432\n1\n')
    window.wait_for_text('Samuel Potts', 'Question')
    window.assert_controls_named()
    window.screenshot('choice')
    window.type('b\n')
    window.wait_for_text('Hold the ford', 'Question')
    window.screenshot('line')
    window.type('hold the ford!\n')
    window.wait_for_text('Overrule', 'Question')
    window.keys('Escape')
    window.wait_for_text('Confirm', 'Question')
    window.type('Sound the charge\n')
    window.wait_for_text('Sound the charge', 'Result')
    window.wait_for_text('Bugler Ryan', 'Result')


def test_a_named_figure_is_corrected_in_place():
    game = new_game('rio-grande')
    window = launch(game)
    window.type('1\n')
    window.keys('F2')
    window.place('Figures', within='Correction')  # Tab goes by where things are
    window.keys('shift+Tab')
    window.screenshot('correction')
    window.keys('space')
    window.wait_for_text('Samuel Potts', 'Correction')
    window.keys('Return')
    window.wait_for_text('Condition', 'Correction')
    window.type('dead\n')
    window.wait_for_text('Major Dundee (Dead)', 'Roster')
    window.click('Named Figures', 'label', 'Casualties')
    window.wait_for_text('Dead, turn 0', 'Casualties')
    assert unit(game, 'command')['figures'] == 5


def test_tab_passes_the_folded_lists_of_casualties():
    window = launch(new_game('rio-grande'))
    window.wait_for_text('Victory', 'Casualties')
    window.keys('alt+l', *['shift+Tab'] * 25, 'alt+4')
    window.wait_for_text('Turn Sequence', 'How to play')


def test_hidden_morale_leaves_the_roster_with_the_secrets():
    window = launch(new_game('sound-of-the-guns'))
    window.wait_for_text('Morale', 'Roster')
    window.keys('F9')
    window.wait_for_no_text('Morale', 'Roster')
    window.type('1\n')
    window.keys('F2')
    window.wait_for_text('Figures', 'Correction')
    assert 'Morale' not in window.text('Correction')


def test_every_scenario_fits_the_screen_at_double_text_size():
    gtk_settings(gtk_font_name='Cantarell 22')
    for scenario in 'big-hole', 'rio-grande', '800-fighting-englishmen':
        game = new_game(scenario, name=f'{scenario}.guidon')
        cli('autoplay', game, '--actions', 40, '--seed', 2)
        window = launch(game)
        window.keys('alt+c')
        window.wait_for_text('Victory', 'Casualties')
        window.screenshot(f'large-{scenario}')
        size = dict(line.split('=') for line in
                    xdotool('getactivewindow', 'getwindowgeometry', '--shell').splitlines())
        assert int(size['WIDTH']) <= 1366 and int(size['HEIGHT']) <= 768, size
        window.close()


main()
