"""Phones in the real window, served on the loopback address."""
import http.client
import json
import re
import subprocess
from urllib.parse import urlsplit

from guidon import cli, launch, main, new_game, path, unit

DIALOG = 'Players’ Phones'
FIRE = {'unit': 'union', 'target': 'lancers1', 'range': '10'}


def call(url, route, command=None):
    parts = urlsplit(url)
    assert parts.hostname == '127.0.0.1'
    connection = http.client.HTTPConnection(parts.hostname, parts.port, timeout=30)
    connection.request('POST' if command else 'GET', parts.path + route,
                       command and json.dumps(command))
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def ask(url, name, procedure, inputs, **more):
    return call(url, 'do', {'id': name, 'procedure': procedure, 'inputs': inputs, **more})[0]


def scan(picture):
    return subprocess.run(['zbarimg', '--quiet', '--raw', '--nodbus', picture],
                          capture_output=True, text=True).stdout.split()


def code_on_screen(window):
    """As a camera reads it, once it agrees with the address that is written under it."""
    def read():
        subprocess.run(['import', '-window', 'root', path('screen.png')], check=True)
        written = re.findall(r'http://\S+', window.text(DIALOG))
        return written and scan(path('screen.png')) == written[:1] and written[0]
    return window.wait(read, 'the QR code')


def turned_on(phase):
    """The game, its window with the dialog open, and Gomez's address."""
    game = new_game('rio-grande')
    cli('do', game, 'move-all')
    while json.loads(cli('show', game, '--json'))['phase'] != phase:
        cli('do', game, 'next', '--overrule')
    window = launch(game)
    assert 'Phones:' not in window.text('Requests')
    window.keys('ctrl+F5')
    window.wait_for_dialog(DIALOG)
    window.wait_for_text('This computer only', DIALOG)
    window.screenshot('phones-off')
    window.press('Turn On', DIALOG)
    window.wait_for_text('http://', DIALOG)
    window.keys('Down', 'Down', 'Down')
    window.wait(lambda: window.text(DIALOG).count('Gomez') > window.text('Players').count('Gomez'),
                'his code')
    return game, window, code_on_screen(window)


def test_a_code_works_until_it_is_cancelled():
    game, window, url = turned_on('orders')
    assert call(url, 'page')[1]['player']['name'] == 'Gomez'
    window.wait(lambda: call(url, 'page') and '● Connected' in window.text(DIALOG), 'the phone')
    window.assert_controls_named(DIALOG)
    window.screenshot('phones-on')
    window.press('Cancel This Code', DIALOG)
    window.wait_for_no_text(url, DIALOG)
    assert call(url, 'state')[0] == 404
    url = code_on_screen(window)
    window.keys('Escape')

    window.wait_for_text('Tyreen, Gomez, Aesop', 'Requests')
    assert ask(url, 'a', 'order', {'unit': 'union', 'order': 'hold'}) == 200
    window.wait_for_text('Tyreen, Aesop', 'Requests')

    window.kill()
    window = launch(game)
    window.wait_for_text('Phones:', 'Requests')
    assert call(url, 'state')[0] == 200
    window.keys('ctrl+F5')
    window.press('Turn Phones Off', DIALOG)
    window.wait_for_text('This computer only', DIALOG)
    window.close()
    assert 'Phones:' not in launch(game).text('Requests')


def test_requests_wait_for_one_key():
    game, window, url = turned_on('fire')
    window.keys('Escape')
    window.wait_for_dialog('Rio Grande')
    window.keys('slash')
    window.type('note te')
    assert ask(url, 'a', 'fire', FIRE) == 202
    assert ask(url, 'b', 'fire', FIRE, dice='1 2 ' * 6) == 202
    assert ask(url, 'c', 'fire', FIRE) == 202
    assert ask(url, 'd', 'guidon:message', {'text': '<b>May I swim?'}) == 202
    window.wait_for_text('3 more waiting', 'Requests')
    window.type('xt=still')
    window.wait_for_text('note text=still')
    window.screenshot('phones-request')

    window.keys('F9')
    window.wait_for_no_text('Gomez asks', 'Requests')
    window.keys('F9')
    window.wait_for_text('Gomez asks', 'Requests')
    window.keys('ctrl+F6')
    window.wait_for_text('Dice 1 2 1 2 1 2', 'Requests')
    window.keys('F6')
    window.wait_for_text('Gomez writes: <b>May I swim?', 'Requests')
    shot = json.loads(cli('log', game, '--json'))['entries'][-1]
    assert shot['actor'] == 'gomez-player' and shot['rolls'][0]['faces'] == [1, 2] * 6
    assert [ask(url, name, 'fire', FIRE) for name in 'abc'] == [409, 200, 409]
    window.keys('F6')
    window.wait_for_text('No requests', 'Requests')
    assert 'May I swim?' in cli('log', game) and 'swim' not in cli('log', game, '--as', 'Aesop')

    cli('undo', game)
    cli('undo', game)
    assert ask(url, 'no dice', 'fire', FIRE) == 202
    window.wait_for_text('Gomez asks', 'Requests')
    window.keys('ctrl+d', 'F6')
    window.wait_for_dialog('Fire')
    window.type('1 2 ' * 6 + '\n')
    window.wait_for_text('No requests', 'Requests')
    assert json.loads(cli('log', game, '--json'))['entries'][-1]['actor'] == 'gomez-player'

    cli('undo', game)
    assert ask(url, 'e', 'fire', FIRE, dice='1 2 ' * 6) == 202
    window.wait_for_text('Gomez asks', 'Requests')
    window.keys('shift+F6')
    window.wait_for_dialog('Fire')
    window.screenshot('phones-edit')
    window.keys('Return')
    window.wait_for_text('No requests', 'Requests')
    assert ask(url, 'e', 'fire', FIRE) == 200
    assert unit(game, 'lancers1')['figures'] == 12


main()
