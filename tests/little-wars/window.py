"""Little Wars in the window: the clock, a melee and the score."""
from guidon import cli, launch, main, new_game, unit

PLAYERS = 'Players’ Window'


def test_a_move_is_timed_and_its_melee_is_settled():
    game = new_game('little-wars')
    cli('do', game, 'next', '--dice', '1')
    cli('do', game, 'next')
    window = launch(game)
    window.wait_for_text('Blue sets out')
    assert 'Start the Clock' not in window.text()
    window.type('n')
    window.wait_for_text('Red has 9 minutes')
    window.screenshot('move')
    window.click('9:00 · Start the Clock')
    window.wait_for_no_text('Start the Clock')
    window.type('1\nh7\n11\n9\n')
    window.wait_for_text('How many friends', 'Question')
    window.screenshot('support')
    window.type('4\n')
    window.wait_for_text('The 9 have 4 in support', 'Result')
    window.screenshot('melee')
    assert unit(game, 'blue-foot')['figures'] == 71

    cli('do', game, 'set', 'unit=blue-gun1,blue-gun2,blue-gun3,blue-gun4,blue-horse', 'figures=0')
    cli('do', game, 'set', 'unit=blue-foot', 'figures=60')
    cli('do', game, 'next')
    window.wait_for_text('2:00 · Start the Clock')
    window.click('2:00 · Start the Clock')
    window.keys('F5')
    window.wait_for_dialog(PLAYERS)
    window.wait_for_text('189 points', PLAYERS)
    window.wait(lambda: any(words in window.text(PLAYERS) for words in
                            ('Two minutes', 'One minute', 'Thirty seconds', 'Time!')), 'a warning')
    window.screenshot('players')


main()
