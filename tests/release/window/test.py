"""What only the window reads: the preferences and the waiting action that the released window left
when it was killed. See record.py."""
import os
import pathlib
import shutil

from guidon import launch, main, path, unit

HERE = pathlib.Path(__file__).resolve().parent
PREVIEW = 'Print Preview'


def test_the_game_goes_on_where_the_release_was_killed():
    game = shutil.copy(HERE / 'waiting.guidon', path('game.guidon'))
    preferences = pathlib.Path(os.environ['XDG_CONFIG_HOME'], 'guidon', 'preferences.ini')
    preferences.parent.mkdir(parents=True, exist_ok=True)
    preferences.write_text((HERE / 'preferences.ini').read_text().replace('GAME', game))

    window = launch()
    window.wait_for_text('5 5 1 2 6', 'Question')
    window.wait_for_text('3 D6', 'Question')
    window.type('336\n')
    window.wait_for_text('Take 2 figures off Nez Perce 1 (16)', 'Result')
    assert (unit(game, 'np1')['figures'], unit(game, 'a1')['figures']) == (1, 5)
    window.keys('ctrl+z')
    window.wait(lambda: unit(game, 'np1')['figures'] == 3, 'the undo')

    window.keys('ctrl+p')
    window.wait_for_dialog(PREVIEW)
    window.wait_for_text('Page 1 of', PREVIEW)
    window.screenshot('released-preferences')
    window.keys('alt+m')
    window.choose_file('Save the Sheet', path('log.md'))
    window.wait_for_dialog(PREVIEW)
    window.wait_for_text('Saved as', PREVIEW)
    assert 'Best pair 5+5' in pathlib.Path(path('log.md')).read_text(), 'the full log was preferred'
    window.keys('Escape')
    window.wait_for_no_text(PREVIEW)

    window.keys('n')
    window.wait_for_text('card', 'Question')
    window.keys('Escape', 'ctrl+w')
    window.wait_for_text('Big Hole, 1877')
    window.wait_for_text('game.guidon')
    window.close()
    kept = preferences.read_text()
    assert 'print-label-sheet=;;25x12;;' in kept and 'print-brief=false' in kept, kept


main()
