"""The window under Wayland, with a projector beside the laptop."""
from guidon import cli, main, new_game
from wayland import LAPTOP, PROJECTOR, WaylandWindow, compositor

PLAYERS = 'Players’ Window'


def launch_in_play(sway):
    game = new_game('big-hole')
    cli('do', game, 'next', '--cards', 'AS')
    window = WaylandWindow(sway, game)
    window.wait_for_text('may do one thing', 'Orders')
    return window


def open_players_window(window):
    window.keys('F5')
    return window.wait(lambda: window.sway.window(PLAYERS), 'the players’ window')


def test_the_players_window_fills_the_projector_and_the_gm_plays_on():
    with compositor() as sway:
        window = launch_in_play(sway)
        players = open_players_window(window)
        assert (players['output'], players['fullscreen_mode']) == (PROJECTOR, 1), players
        assert sway.window('Big Hole')['output'] == LAPTOP

        window.wait_for_dialog('Big Hole')
        window.keys('f')
        window.wait_for_text('17 Nez Perce 2', 'Form')  # in the picker's list
        window.type('17\n30\n')
        window.wait_for_text('Nez Perce 2', PLAYERS)
        window.screenshot('wayland')

        window.keys('ctrl+p')
        window.wait_for_dialog('Print')
        assert sway.window('Print')['output'] == LAPTOP
        assert {each['app_id'] for each in sway.windows()} == {'org.guidon.Guidon'}
        window.close()


def test_a_mirrored_projector_leaves_the_gm_his_screen():
    with compositor() as sway:
        sway.ask(f'output {PROJECTOR} position 0 0')
        window = launch_in_play(sway)
        players = open_players_window(window)
        assert (players['output'], players['fullscreen_mode']) == (LAPTOP, 0), players
        window.close()


main()
