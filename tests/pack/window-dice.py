"""Hedgerow Platoon in the real window: the bag, the odds of a chain, and dice that explode."""
from guidon import cli, launch, main, new_game, unit


def test_a_section_fires_with_real_dice():
    game = new_game('hedgerow-platoon')
    cli('do', game, 'next', '--cards', 'attackers')
    window = launch(game)
    window.wait_for_text('Attackers 5')
    window.keys('ctrl+d')
    window.type('2\nf8\n14')
    window.wait_for_text('Casualties (exact to within 0.0001%)')
    window.screenshot('dice-odds')
    window.type('\n')
    window.wait_for_text('Light machine gun: roll 3 D6')
    window.screenshot('dice-prompt')
    window.type('641\n')
    window.wait_for_text('Another die for each 6')
    window.type('5\n1\n1\n')
    window.wait_for_text('Pins on Farm Section (8): now 2.', 'Result')
    window.screenshot('dice-result')
    assert unit(game, 'd2')['figures'] == 5


main()
