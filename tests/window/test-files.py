"""The window and its file: crashes, other programs, damage and failed writes."""
import glob
import os
import resource
import shutil
import sqlite3

from guidon import cli, launch, main, new_game, path, show, unit


def read(name):
    with open(name, 'rb') as file:
        return file.read()


def test_killed_while_waiting_for_dice():
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', 'AS')
    window = launch(game)
    window.keys('ctrl+d')
    window.type('h16\n')
    window.wait_for_text('5 D6', 'Question')
    window.type('55126\n')
    window.wait_for_text('3 D6', 'Question')
    window.kill()

    window = launch()
    window.wait_for_text('3 D6', 'Question')
    window.wait_for_text('5 5 1 2 6', 'Question')
    window.type('336\n')
    window.wait_for_text('Take 2 figures off Nez Perce 1 (16)', 'Result')
    assert (unit(game, 'np1')['figures'], unit(game, 'a1')['figures']) == (1, 5)


def test_it_follows_the_command_line():
    game = new_game('big-hole')
    window = launch(game)
    cli('do', game, 'next', '--cards', 'AH')
    window.wait_for_text('Nez Perce 1 (16)', 'Offers')
    cli('do', game, 'set', 'unit=np1', 'name=Łódź <&> 東京')
    window.wait_for_text('Łódź <&> 東京', 'Roster')
    window.keys('ctrl+z')
    window.wait_for_text('Undone', 'Result')
    assert unit(game, 'np1')['name'] == 'Nez Perce 1'


def test_a_shot_that_waits_for_dice_outlasts_a_note():
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', 'AS')
    window = launch(game)
    window.keys('ctrl+d')
    window.type('f16\n300\n')
    window.wait_for_text('2 D6', 'Question')
    cli('do', game, 'note', 'text=Lunch')
    window.wait_for_text('Note: Lunch', 'Log')
    window.type('66\n')
    window.wait_for_text('Take 1 figure off Nez Perce 1 (16)', 'Result')


def test_a_file_that_takes_the_games_name_is_offered():
    game, other = new_game('big-hole'), new_game('rio-grande', name='other.guidon')
    window = launch(game)
    window.wait_for_text('(27 left)', 'Orders')
    before = read(game)
    os.rename(game, path('conflict.guidon'))
    window.wait_for_dialog('Cannot Use the Game File')
    os.rename(other, game)
    window.wait_for_dialog('The Game File Has Changed')
    window.screenshot('replaced')
    window.keys('alt+o')
    window.wait_for_text('Command Group', 'Roster')
    window.screenshot('the-new-file')
    assert read(path('conflict.guidon')) == before


def test_a_file_copied_over_the_game_is_not_written_on():
    game, other = new_game('big-hole'), new_game('rio-grande', name='other.guidon')
    window = launch(game)
    window.wait_for_text('(27 left)', 'Orders')
    shutil.copyfile(other, game)
    window.wait_for_dialog('The Game File Has Changed')
    window.keys('Escape')
    window.wait_for_dialog('Big Hole')
    window.keys('n')
    window.wait_for_dialog('The Game File Has Changed')
    assert read(game) == read(other)
    window.keys('alt+o')
    window.wait_for_text('Command Group', 'Roster')


def test_a_renamed_game_is_saved_elsewhere():
    game = new_game('big-hole')
    window = launch(game)
    window.wait_for_text('(27 left)', 'Orders')
    os.rename(game, path('conflict.guidon'))
    window.wait_for_dialog('Cannot Use the Game File')
    window.keys('Return')
    window.choose_file('Save the Game As', path('rescued.guidon'))
    window.wait_for_dialog('Big Hole')
    window.keys('n')
    window.wait_for_text('(26 left)', 'Orders')
    assert 'The card of' in cli('log', path('rescued.guidon'))


def test_a_damaged_file_offers_its_backup():
    game = new_game('big-hole')
    for _ in range(28):
        cli('do', game, 'next')
    os.truncate(game, os.path.getsize(game) // 2)
    damaged = read(game)
    window = launch(game)
    window.wait_for_dialog('Damaged')
    window.wait_for_text('newest good backup')
    window.keys('Return')
    window.wait_for_text('Turn 2 begins', 'Result')
    assert read(game) == damaged
    [restored] = set(glob.glob(path('*.guidon'))) - {game}
    assert show(restored)['turn'] == 2


def test_another_kind_of_file_is_named_and_left_alone():
    with open(path('list.guidon'), 'w') as file:
        file.write('milk, eggs')
    window = launch(path('list.guidon'))
    window.wait_for_dialog('Cannot Open')
    window.wait_for_text('list.guidon')
    assert read(path('list.guidon')) == b'milk, eggs'


def test_a_read_only_file_is_for_looking():
    game = new_game('big-hole')
    os.chmod(game, 0o444)
    before = read(game)
    window = launch(game)
    window.wait_for_text('read-only')
    window.type('n17\n')
    window.wait_for_text('Nez Perce 2', 'Roster')
    assert 'The card of' not in window.text('Log')
    assert read(game) == before


def test_a_game_whose_rules_will_not_compile_is_for_looking():
    game = new_game('big-hole')
    with sqlite3.connect(game) as database:
        database.execute("UPDATE fact SET value = '<rules' WHERE key = 'xml'")
    database.close()
    before = read(game)
    window = launch(game)
    window.wait_for_text('can be read and printed, but not played')
    window.wait_for_text('Colonel Gibbon', 'Roster')
    window.screenshot('broken-rules')
    window.keys('n', 'F2', 'alt+2', 'alt+3', 'alt+4', 'ctrl+p')
    window.wait_for_dialog('Print')
    assert read(game) == before


def test_a_full_disk_offers_to_save_elsewhere():
    game = new_game('big-hole')
    window = launch(game)
    window.wait_for_text('(27 left)', 'Orders')
    limits = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (2048, limits[1]))
    window.keys('n')
    window.wait_for_dialog('Cannot Use the Game File')
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, limits)
    window.wait_for_text('(27 left)', 'Orders')
    window.keys('Return')
    window.choose_file('Save the Game As', path('rescued.guidon'))
    window.wait_for_dialog('Big Hole')
    window.wait_for_text('Play goes on in the new file')
    window.keys('n')
    window.wait_for_text('(26 left)', 'Orders')
    assert 'The card of' in cli('log', path('rescued.guidon'))
    assert 'The card of' not in cli('log', game)


main()
