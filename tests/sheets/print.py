"""The print preview: choosing a sheet, saving it, and printing it through GTK."""
import glob
import os
import subprocess

from guidon import cli, launch, main, new_game, path, show, wait_until

PREVIEW = 'Print Preview'


def pdf_text(file):
    """Waits until the file is a whole PDF."""
    def read():
        done = subprocess.run(['pdftotext', '-raw', file, '-'], capture_output=True, text=True)
        return done.stdout if done.returncode == 0 else None
    return wait_until(read, file)


def open_preview(window, keys='ctrl+p'):
    window.keys(keys)
    window.wait_for_dialog(PREVIEW)
    window.wait_for_text('Page 1 of', within=PREVIEW)


def save_as(window, keys, file):
    window.keys(keys)
    window.choose_file('Save the Sheet', file)
    window.wait_for_dialog(PREVIEW)
    window.wait_for_text(f'Saved as {file}', within=PREVIEW)


def test_a_sheet_is_chosen_and_saved():
    game = new_game('big-hole')
    cli('do', game, 'note', 'text=Dawn at the creek')
    window = launch(game)
    open_preview(window)
    window.assert_controls_named(within=PREVIEW)
    window.screenshot('preview-log')
    save_as(window, 'alt+m', path('log.md'))
    with open(path('log.md')) as markdown:
        assert 'Dawn at the creek' in markdown.read()
    window.keys('Escape')
    window.wait_for_no_text(PREVIEW)

    open_preview(window)
    window.wait_for_text('phase by phase', within=PREVIEW)
    window.keys('Up', 'Up')
    window.wait_for_text('boxes to tick off', within=PREVIEW)
    window.keys('alt+f')
    window.wait_for_text('Each player', within=PREVIEW)
    window.keys('End', 'Return')
    window.wait_for_no_text('Each player', within=PREVIEW)
    window.screenshot('preview-roster')
    save_as(window, 'ctrl+s', path('roster.pdf'))
    text = pdf_text(path('roster.pdf'))
    assert 'Roster' in text and 'Nez Perce 12' in text and 'Game master' not in text, text


def test_a_wrong_label_size_is_explained():
    window = launch(new_game('big-hole'))
    open_preview(window)
    window.keys(*['Down'] * 5)
    window.wait_for_text('morale labels', within=PREVIEW)
    window.keys('alt+c', 'alt+z')
    window.type('big')
    window.wait_for_text('“big” is not a size', within=PREVIEW)
    window.keys('ctrl+a')
    window.type('25')
    window.wait_for_text('Page 1 of 1', within=PREVIEW)
    window.assert_controls_named(within=PREVIEW)
    window.screenshot('preview-labels')


def test_print_opens_on_the_likely_sheet():
    game = new_game('big-hole')
    cli('do', game, 'end', 'winner=us')
    window = launch(game)
    open_preview(window)
    window.wait_for_text('turning points', within=PREVIEW)


def printed():
    return set(glob.glob(path('*.pdf')))


def test_the_pack_and_then_each_turn_print():
    game = new_game('big-hole')
    os.makedirs(path('config/guidon'))
    with open(path('config/guidon/preferences.ini'), 'w') as preferences:
        preferences.write('[Guidon]\nprint-each-turn=true\n'
                          "print-settings={'printer': <'Print to File'>}\n")
    with open(path('config/user-dirs.dirs'), 'w') as folders:
        folders.write(f'XDG_DOCUMENTS_DIR="{path("")}"\n')
    window = launch(game)
    open_preview(window, 'ctrl+shift+p')
    window.keys('Next')
    window.wait_for_text('Page 2 of', within=PREVIEW)
    window.screenshot('preview-pack')
    window.gtk_leaks = True
    window.keys('ctrl+p')
    window.wait_for_text('Print to File')
    window.screenshot('print-dialog')
    window.keys('alt+p')
    pack, = window.wait(printed, 'the pack')
    cli('print', game, 'pack', '-o', path('pack.saved'))
    assert pdf_text(pack) == pdf_text(path('pack.saved'))
    window.wait_for_dialog(PREVIEW)
    window.keys('Escape')

    cli('do', game, 'note', 'text=Dawn at the creek')
    while show(game)['turn'] == 1:
        cli('do', game, 'next', '--overrule')
    log, = window.wait(lambda: printed() - {pack}, 'the log of turn 1')
    text = pdf_text(log)
    assert 'Dawn at the creek' in text and 'Lost this turn' in text and 'Turn 2' not in text, text


main()
