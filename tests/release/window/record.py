"""Has the released window make the files that test.py opens, since only a window makes them:

    GUIDON_APP=RELEASED-GUIDON GUIDON_CLI=RELEASED-GUIDON-CLI tests/window/run THIS-SCRIPT
"""
import os
import pathlib
import shutil

from guidon import cli, launch, main, new_game, path

HERE = pathlib.Path(__file__).resolve().parent


def test_the_release_is_killed_in_mid_action():
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', 'AS')
    window = launch(game)
    window.keys('ctrl+p')
    window.wait_for_dialog('Print Preview')
    window.wait_for_text('Page 1 of', 'Print Preview')
    window.keys(*['Down'] * 5)
    window.wait_for_text('morale labels', 'Print Preview')
    window.keys('alt+c', 'alt+z')
    window.type('25x12')
    window.keys('ctrl+s')
    window.choose_file('Save the Sheet', path('labels.pdf'))
    window.wait_for_text('Saved as', 'Print Preview')
    window.keys('Escape')
    window.wait_for_no_text('Print Preview')
    window.keys('ctrl+d', 'ctrl+k')
    window.type('h16\n')
    window.wait_for_text('5 D6')
    window.type('55126\n')
    window.wait_for_text('3 D6')
    window.kill()

    shutil.copy(game, HERE / 'waiting.guidon')
    kept = pathlib.Path(os.environ['XDG_CONFIG_HOME'], 'guidon', 'preferences.ini').read_text()
    (HERE / 'preferences.ini').write_text(kept.replace(game, 'GAME'))


main()
