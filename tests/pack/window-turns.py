"""A pack's own cards in the real window."""
import subprocess

from guidon import cli, launch, main, new_game, path, show


def test_a_turn_with_real_cards():
    game = new_game('frontier-column')
    window = launch(game)
    window.wait_for_text('Cards: 12 left')
    window.click('Real cards')
    window.keys('space')
    window.wait_for_text('Cards: draw one')
    window.screenshot('turns-prompt')
    window.click('Lucky break · Hillmen')
    window.wait_for_text('Hand of Hillmen: Lucky break')
    window.keys('space')
    window.wait_for_text('Cards: draw one')
    window.type('major ashby\n')
    window.wait_for_text('Leader · Major Ashby (1)')
    window.screenshot('turns-leader')

    window.type('/')
    window.type('move 2 / 3 4\n')
    window.wait_for_text('may move 7')
    window.wait_for_text('May still act: 2')
    window.screenshot('turns-moved')
    window.type('/')
    window.type('seize herdsmen\n')
    window.wait_for_text('Back to Major Ashby (1)')
    window.screenshot('turns-interrupt')
    window.keys('Escape', 'space')
    window.wait(lambda: show(game)['active'] == 'major', 'the major to go on')
    window.type('/')
    window.type('n / lull\n')
    window.wait_for_text('Lull: The second lull ends the turn.')
    assert show(game)['token'] == 'Lull'

    players = 'Players’ Window'
    window.keys('Escape', 'F5')
    window.wait_for_dialog(players)
    cli('do', game, 'next', '--cards', 'luck:column')
    cli('do', game, 'next', '--cards', 'chief')
    window.wait_for_text('Cards: 7 left  ·  Hand of Column: Lucky break', players)
    window.screenshot('turns-players')


def test_real_cards_are_shuffled_for_a_new_turn():
    game = new_game('frontier-column', name='shuffle.guidon')
    for _ in range(2):
        cli('do', game, 'next', '--cards', 'lull')
    window = launch(game)
    window.wait_for_text('Lull: The turn is over.')
    window.keys('ctrl+k', 'space')
    window.wait_for_text('Cards: put back what has been drawn, and shuffle.')


def test_the_cards_print():
    cli('print', new_game('frontier-column', name='print.guidon'), 'cards', '-o', path('cards.pdf'))
    words = subprocess.check_output(['pdftotext', path('cards.pdf'), '-'], text=True)
    counts = [words.count(name) for name in ['Major Ashby', 'Free hand', 'Lucky break', 'Lull']]
    assert counts == [1, 4, 2, 2], counts


main()
