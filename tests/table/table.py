"""The command line, the odds, the players' window and the log search, in the real window."""
import json

from guidon import cli, contents, launch, main, new_game, show, unit, xdotool

LINE = 'Command line'


def number(game, unit_id):
    return unit(game, unit_id)['number']


def typed_text(window):
    return contents(window.find('Command', within=LINE))


def plan_twenty_actions(twin):
    """Plays on a twin of the game, and returns what was typed for each action."""
    lines = []

    def play(kind, line):
        cli('type', twin, line or 'next')
        lines.append((kind, line + '\n'))

    while len(lines) < 20:
        play('card', '')
        state = show(twin)
        active = next(each for each in state['units'] if each['id'] == state['active'])
        enemy = number(twin, 'np12' if active['side'] == 'us' else 'k2')
        play('shot', f'f {active["number"]} {enemy} 160')
        if len(lines) % 10 == 2:
            play('roll', 'roll d20')
            play('repeat', '.')
    return lines[:20], lines[20:]


def log_of(game):
    """Without who did each action: the window here, and the command line in a twin."""
    return json.loads(cli('log', game, '--json'),
                      object_hook=lambda entry: {k: v for k, v in entry.items() if k != 'actor'})


def test_twenty_actions_by_typed_commands():
    game, twin = new_game('big-hole'), new_game('big-hole', name='twin.guidon')
    lines, extra = plan_twenty_actions(twin)
    assert not extra
    window = launch(game)
    keys = '/' + ''.join(line for _, line in lines)
    xdotool('type', '--delay', 0, '--', keys.replace('\n', '\r'))  # faster than any typist
    window.wait(lambda: log_of(game) == log_of(twin), 'the same twenty actions as the twin’s')
    most = {kind: max(len(line) for each, line in lines if each == kind) for kind, _ in lines}
    print(f'# {len(keys)} keys for twenty actions; at most {most}')
    assert most['shot'] <= 12 and most['repeat'] == 2 and most['card'] == 1
    assert typed_text(window) == ''


def test_a_line_is_spelled_out_with_its_odds():
    game = new_game('big-hole')
    window = launch(game)
    window.type('/n /as\nf perce')
    window.wait_for_text('Nez Perce 2', LINE)
    window.type('\t30')
    window.wait_for_text('Target: Nez Perce 1', LINE)
    window.wait_for_text('52.8%', 'Odds')
    window.screenshot('typed-line')
    window.assert_controls_named(LINE)
    window.type(' 2 /22\n')
    window.wait(lambda: unit(game, 'np1')['stats']['edna'] == 5, 'the shot')
    window.type('u\n')
    window.wait(lambda: unit(game, 'np1')['stats']['edna'] == 6, 'the undo')
    window.type('f')
    window.wait(lambda: typed_text(window) == 'f', 'a fresh line')
    window.keys('Up', 'Up')
    window.wait(lambda: typed_text(window).endswith('30 2 /22'), 'the earlier line')


def test_a_mistyped_command_keeps_its_text():
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', 'AS')
    before = log_of(game)
    window = launch(game)
    window.type('/f a1 999 300 /66\n')
    window.wait_for_text('999', LINE)
    window.wait(lambda: window.find('Command', within=LINE).queryText().getNSelections(),
                'the wrong word to be selected')
    window.screenshot('mistyped')
    assert typed_text(window) == 'f a1 999 300 /66'
    assert log_of(game) == before
    window.type('np1\n')
    window.wait(lambda: unit(game, 'np1')['figures'] == 2, 'the mended shot')


def test_the_keyboard_comes_back_after_a_warning():
    game = new_game('big-hole')
    window = launch(game)
    window.type('/f a1 np1 300 /66\no')
    window.type('note typed on\n')
    window.wait(lambda: 'typed on' in cli('log', game), 'the note')
    assert unit(game, 'np1')['figures'] == 2


def test_secrets_are_hidden_and_searched_through_the_view():
    game = new_game('big-hole')
    cli('do', game, 'note', 'text=Ambush at the ford', 'secret=yes')
    cli('do', game, 'note', 'text=Ambulance for the army', 'for=us')
    cli('do', game, 'note', 'text=Rain')
    window = launch(game)
    window.keys('ctrl+l')
    window.type('ambu')
    window.wait_for_text('2 entries')
    window.wait_for_no_text('Rain', 'Log')
    window.keys('F9')
    window.wait_for_text('0 entries')
    window.wait_for_text('Secrets Hidden')
    assert 'Ambush' not in window.text() and 'Ambulance' not in window.text()
    window.keys('shift+F9')
    window.wait_for_dialog('Show a Player')
    window.screenshot('choose-viewer')
    window.type('us\n')
    window.wait_for_text('Ambulance', 'Log')
    window.screenshot('player-view')
    assert 'Ambush' not in window.text()
    window.keys('F9', 'F9')
    window.wait_for_text('Ambush', 'Log')


def test_the_players_window_shows_only_what_all_may_know():
    game = new_game('big-hole')
    players = 'Players’ Window'
    cli('do', game, 'score', 'side=us', 'points=3')
    window = launch(game)
    window.keys('ctrl+d')
    window.type('/roll 3d6 4+\n')
    window.wait_for_text('roll 3 D6', 'Question')
    window.keys('shift+F5', 'F5')
    window.wait_for_dialog(players)
    window.wait_for_text('roll 3 D6, needing 4 or more', players)
    window.wait_for_text('3 points', players)
    cli('type', game, 'n /as')
    cli('type', game, 'f np1 300 /66')
    cli('type', game, 'roll d6 secret Ambush')
    cli('type', game, 'n /ks')
    window.wait_for_text('The card of Colonel Gibbon', 'Log')
    for part in 'Gibbon', 'Turn 1', '1 (1 this turn)', 'Nez Perce 1':
        window.wait_for_text(part, players)
    assert 'Ambush' not in window.text(players)
    window.wait_for_text('0:0', players)
    window.keys('F11')
    window.screenshot('players')
    window.assert_controls_named(players)


def test_the_roller_and_the_shortcuts():
    game = new_game('big-hole')
    window = launch(game)
    window.keys('F7')
    window.type('40d6 5')
    window.wait_for_text('Average 13.3', 'Odds')
    window.screenshot('roller')
    window.type(' /17hits\n')
    window.wait_for_text('At 5 or over: 17', 'Orders')
    window.keys('Escape', 'question')
    window.wait_for_dialog('Keyboard Shortcuts')
    window.wait_for_text('Hide or Show Secrets', 'Keyboard Shortcuts')
    window.screenshot('shortcuts')


main()
