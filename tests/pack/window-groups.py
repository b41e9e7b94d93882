"""Brigades in the window: an order to several units, a break point, and its correction."""
from guidon import cli, launch, main, new_game, show


def command(game, command_id):
    return next(each for each in show(game)['commands'] if each['id'] == command_id)


def test_a_brigade_is_ordered_and_breaks():
    game = new_game('generals-word')
    cli('do', game, 'next', '--dice', '6,1')
    window = launch(game)
    window.click('Real dice')
    window.click('General Ashby', 'label', 'Units')
    window.click('Give an Order', within='Offers')
    window.wait_for_text('%', 'Odds')
    window.click('Grenadiers', 'label', 'Units')
    window.screenshot('brigade-order')
    window.click('Go', within='Orders')
    window.click('A die that shows 2', within='Question')
    window.click('A die that shows 3', within='Question')
    window.wait_for_text('Royal Battery (4) may move 6', 'Result')
    assert 'Grenadiers' not in window.text('Result')
    window.screenshot('brigade-ordered')

    cli('do', game, 'lose', 'unit=k4', 'figures=4')
    window.wait_for_text('2 (1 lost)', 'Roster')
    window.click('Guards Brigade', 'label', 'Units', button=3)
    window.wait_for_text('Select Its Units', 'Roster')
    window.keys('Down', 'Down', 'Return')
    window.find('Break point').queryEditableText().setTextContents('1')
    window.screenshot('brigade-correct')
    window.keys('Return')
    window.wait(lambda: command(game, 'guards')['states'] == ['broken'], 'the brigade to break')
    window.wait_for_text('Broken', 'Roster')
    window.screenshot('brigade-broken')


main()
