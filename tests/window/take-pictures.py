"""Takes the pictures in docs/images again:

    tests/window/run tests/window/take-pictures.py [play|campaign|workshop|start]...
"""
import os
import subprocess

from gauge import Gauge
from guidon import cli, gtk_settings, main, new_game, path, show

IMAGES = os.path.join(os.environ['GUIDON_SOURCE'], 'docs', 'images')


def open_window(*arguments):
    gtk_settings(gtk_decoration_layout=':close')
    return Gauge(*arguments)


def take(gauge, name):
    os.environ['GUIDON_SHOTS'] = path('')
    gauge.ask('look')
    gauge.window.screenshot(name)
    subprocess.run(['convert', path(f'{name}.png'), '-shave', '5x5', '+repage', '+dither',
                    '-colors', '255', '-strip', f'PNG8:{IMAGES}/{name}.png'], check=True)


def test_play():
    game = new_game('big-hole', name='club night.guidon')
    cli('autoplay', game, '--actions', 70, '--seed', 5)
    while not (show(game).get('active') or '').startswith('np'):
        cli('do', game, 'next', '--overrule')
    cli('do', game, 'fire', f'unit={show(game)["active"]}', 'target=14', 'range=60',
        '--dice', '2,3,6', '--overrule')
    take(open_window(game), 'play')


def test_campaign():
    game = new_game('frontier-column', name='frontier.guidon')
    for battle, title in enumerate([None, 'The Ford at Dawn', 'The Road Home']):
        if title:
            cli('battle', game, '--scenario', 'frontier-column', '--title', title)
        cli('autoplay', game, '--actions', 60, '--seed', battle + 1)
        if not show(game)['over']:
            cli('do', game, 'end', f'winner={show(game)["sides"][battle % 2]["id"]}')
        cli('do', game, 'aftermath')
    gauge = open_window(game)
    gauge.do('do win.show-campaign')
    take(gauge, 'campaign')


def test_workshop():
    gauge = open_window()
    pack = os.path.join(IMAGES, '..', 'examples', 'orchard-wars.xml')
    gauge.do(f'do win.open-rules(b"{pack}")')
    gauge.window.click('Throw', 'label', 'Contents')
    gauge.window.wait_for_text('Odds', 'Bench')
    take(gauge, 'workshop')


def test_start():
    take(open_window(), 'start')


main()
