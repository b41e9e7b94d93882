"""What guidon-cli serve answers, to whom, and what it turns away."""
import glob
import http.client
import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

from served import (PATIENCE, Server, cli, entries, giving_orders, go_to_phase, main, new_game,
                    path)

HOLD = {'id': 'first', 'procedure': 'order', 'inputs': {'unit': 'union', 'order': 'hold'}}
FIRE = {'id': 'shot', 'procedure': 'fire',
        'inputs': {'unit': 'union', 'target': 'lancers1', 'range': 10}}


def order_of(game, unit_id):
    units = json.loads(cli('show', game, '--json'))['units']
    return next(unit for unit in units if unit['id'] == unit_id)['stats'].get('order')


def firing():
    game = giving_orders()
    go_to_phase(game, 'fire')
    return game


def book():
    [name] = [each for each in glob.glob(path('guidon/phones/*')) if re.search(r'/\w{64}$', each)]
    return name


def test_state_is_what_show_prints():
    game = giving_orders()
    server = Server(game)
    server.get('Colonel', 'state')  # which must not be given again after the change
    cli('do', game, 'order', 'unit=lancers1', 'order=charge')
    for viewer, url in server.urls.items():
        assert re.fullmatch(r'http://127\.0\.0\.1:\d+/[0-9a-f]{32}/', url)
        assert server.get(viewer, 'state').body.decode() == cli('show', game, '--json', '--as',
                                                                viewer)
    assert len(set(server.urls.values())) == len(server.urls)


def test_every_scenario_has_a_page_and_forms():
    for listing in json.loads(cli('scenarios', '--json'))['scenarios']:
        game = new_game(listing['id'], listing['id'] + '.guidon')
        side = json.loads(cli('show', game, '--json'))['sides'][0]['id']
        cli('do', game, 'add-player', f'side={side}', 'name=Zoe')
        server = Server(game)
        for viewer in server.urls:
            page = server.page(viewer)
            assert page['when'] and page['results'], (listing, viewer)
        assert json.loads(server.get('Zoe', 'reference').body)['sides']
        for action in server.page('Zoe')['actions']:
            status, form = server.post('Zoe', {'procedure': action}, 'form')
            assert status == 200 and 'fields' in form
        server.stop()


def test_an_order_is_done_once_even_across_a_restart():
    game = giving_orders()
    server = Server(game)
    urls, before = server.urls, len(entries(game))
    with ThreadPoolExecutor(8) as pool:
        assert {status for status, _ in pool.map(server.post, ['Gomez'] * 8, [HOLD] * 8)} == {200}
    assert [entry['actor'] for entry in entries(game)[before:]] == ['gomez-player']
    assert server.do('Gomez', 'order', unit='union', order='move')[0] == 200
    server.kill()
    server.start()
    assert server.urls == urls
    assert server.post('Gomez', HOLD)[0] == 200
    assert order_of(game, 'union') == 'move' and len(entries(game)) == before + 2

    # An id is one player's own.
    assert server.post('Aesop', {**HOLD, 'inputs': {'unit': 'aesop', 'order': 'hold'}})[0] == 200
    assert order_of(game, 'aesop') == 'hold'
    cli('undo', game)
    assert order_of(game, 'aesop') is None


def test_a_command_that_a_crash_cut_short_is_done_once():
    for reached_the_game in (True, False):
        game = giving_orders(f'{reached_the_game}.guidon')
        shutil.rmtree(path('guidon/phones'), ignore_errors=True)
        shutil.copy(game, path('before'))
        server, before = Server(game), len(entries(game))
        server.post('Gomez', HOLD)
        server.stop()
        with sqlite3.connect(book()) as db:
            assert db.execute("UPDATE command SET state = 'begun'").rowcount == 1
        db.close()
        if not reached_the_game:
            shutil.copy(path('before'), game)
        server.start()
        assert server.post('Gomez', HOLD)[0] == 200
        assert order_of(game, 'union') == 'hold' and len(entries(game)) == before + 1
        server.stop()


def test_a_player_does_only_what_is_his_to_do():
    game = giving_orders()
    server, before = Server(game), entries(game)
    refused = [
        ('order', {'unit': 'aesop', 'order': 'hold'}, 'not yours'),
        ('order', {'unit': 'union', 'order': 'mount'}, 'has not dismounted'),
        ('order', {'unit': 'union', 'order': 'hold', '--force': 'yes'}, '--force'),
        ('fire', {'unit': 'lancers1', 'target': 'union', 'range': '5'}, 'not yours'),
        ('fire', {**FIRE['inputs'], '--overrule': ''}, 'cannot have'),
        ('fire', FIRE['inputs'], 'phase'),
        ('guidon:message', {'text': 'Surrender', 'to': 'first-squadron'}, 'on your side'),
        ('nonsense', {}, 'Only the game master'),
    ]
    for procedure in json.loads(cli('procedures', game, '--json'))['procedures']:
        if procedure['group'] != 'play' or procedure['id'] in ('next', 'move-all', 'setup'):
            refused.append((procedure['id'], {'unit': 'union'}, 'Only the game master'))
    for procedure, inputs, cause in refused:
        status, answer = server.do('Gomez', procedure, **inputs)
        assert status == 409 and cause in answer['problem'], (procedure, answer)
    for member in ('force', 'overrule', 'actor'):
        assert server.post('Gomez', {**HOLD, member: True})[0] == 400
    assert 'moved on' in server.post('Gomez', {**HOLD, 'at': '1.0.orders'})[1]['problem']
    assert server.post('all', HOLD)[0] == 403
    assert server.post('Gomez', {'procedure': 'set'}, 'form')[0] == 409
    assert entries(game) == before


def test_a_request_waits_until_the_game_moves_past_it():
    game = firing()
    server, before = Server(game), entries(game)
    assert server.post('Gomez', FIRE) == (202, {'state': 'waiting'})
    server.kill()
    server.start()
    assert server.post('Gomez', FIRE)[0] == 202
    [request] = server.page('Gomez')['requests']
    assert request['state'] == 'waiting' and 'Lancers 1' in request['what']
    assert server.page('Aesop')['requests'] == [] and entries(game) == before

    cli('do', game, 'fire', 'unit=union', 'target=lancers2', 'range=10')
    [request] = server.page('Gomez')['requests']
    assert request['state'] == 'refused' and 'fired' in request['reason'], request
    assert server.post('Gomez', FIRE) == (409, {'problem': request['reason']})

    server.post('Aesop', {**FIRE, 'inputs': {**FIRE['inputs'], 'unit': 'aesop'}})
    server.do('Aesop', 'guidon:message', text='May I swim?')
    cli('do', game, 'next', '--overrule')
    message, shot = server.page('Aesop')['requests']
    assert message['state'] == 'waiting' and 'moved on' in shot['reason']


def test_requests_can_be_taken_back_and_are_few():
    server = Server(firing())
    for number in range(10):
        assert server.post('Gomez', {**FIRE, 'id': str(number)})[0] == 202
    assert 'already' in server.post('Gomez', FIRE)[1]['problem']
    server.post('Aesop', {'id': '3'}, 'withdraw')
    assert server.post('Gomez', FIRE)[0] == 409
    server.post('Gomez', {'id': '3'}, 'withdraw')
    assert server.post('Gomez', FIRE)[0] == 202


def test_a_player_or_an_action_can_be_let_through():
    game = firing()
    server = Server(game, '--allow', 'Gomez')
    assert server.post('Gomez', {**FIRE, 'dice': '9 9'})[0] == 409
    assert server.post('Gomez', {**FIRE, 'dice': '1 2 ' * 6})[0] == 200
    assert server.post('Gomez', FIRE)[0] == 200
    shot = entries(game)[-1]
    assert shot['actor'] == 'gomez-player' and shot['rolls'][0]['faces'] == [1, 2] * 6
    assert 'Sent by Gomez' in cli('log', game)
    assert server.do('Aesop', 'fire', unit='aesop', target='lancers1', range='10')[0] == 202
    server.stop()

    server = Server(game, '--allow', 'fire', '--allow', 'send')
    misses = {**FIRE, 'inputs': {**FIRE['inputs'], 'unit': 'confederate'}, 'dice': '1 ' * 12}
    assert server.post('Tyreen', misses)[0] == 200
    assert server.do('Aesop', 'guidon:message', text='Follow me', to='gomez-player')[0] == 200
    assert 'Follow me' in json.dumps(server.page('Gomez'))
    assert 'Follow me' not in json.dumps(server.page('Tyreen'))
    assert 'Nobody' in cli('serve', game, '--allow', 'Nobody', status=1)


def everything_sent(server, viewer):
    answers = [server.get(viewer, route) for route in ('state', 'page', 'reference')]
    sent = [(each.status, each.getheader('ETag'), each.body) for each in answers]
    for unit in ('union', 'aesop', 'lancers1', 'lancers2'):
        inputs = {'unit': unit, 'target': 'lancers2', 'range': '5'}
        sent.append(server.post(viewer, {'procedure': 'fire', 'inputs': inputs}, 'form'))
        sent.append(server.do(viewer, 'fire', **inputs))
    sent.append(server.post(viewer, HOLD))
    return sent


def test_one_secret_changes_no_byte_for_the_others():
    americans = ('Gomez', 'Aesop', 'all')
    notes = 'actions=' + ';'.join(['note text=x secret=yes'] * 3)
    secrets = [  # what each of two games has done, and who must not be able to tell them apart
        ([['order', 'unit=lancers1', 'order=charge']], [['order', 'unit=lancers1', 'order=hold']],
         americans),
        ([['order', 'unit=lancers1', 'order=charge']], [], americans),
        ([['batch', notes]] + [['roll', 'dice=2D6', 'secret=yes']] * 70, [], americans),
        ([['note', 'text=Desert', 'for=Tyreen']], [], americans + ('Colonel',)),
        ([['send', 'text=Retire', 'to=Tyreen', 'delay=2'], ['schedule', 'text=Rain', 'turn=3']], [],
         americans + ('Tyreen',)),
        ([['hide', 'unit=lancers2'], ['set', 'unit=lancers2', 'figures=3']],
         [['hide', 'unit=lancers2']], americans),
    ]
    start = giving_orders()
    for number, (one, other, viewers) in enumerate(secrets):
        sent = []
        for name, calls in (('one', one), ('other', other)):
            game = shutil.copy(start, path(f'{name}{number}.guidon'))
            for call in calls:
                cli('do', game, *call)
            server = Server(game)
            sent.append([everything_sent(server, viewer) for viewer in viewers])
            server.stop()
        assert sent[0] == sent[1], one[0]


def test_a_poll_tells_of_a_change_only_to_those_who_may_know():
    server = Server(giving_orders())
    tags = {viewer: server.get(viewer, 'page').getheader('ETag') for viewer in server.urls}
    server.post('Gomez', HOLD)
    for viewer, status in (('Gomez', 200), ('Aesop', 200), ('Colonel', 304), ('all', 304)):
        assert server.get(viewer, 'page', {'If-None-Match': tags[viewer]}).status == status


def test_codes_stay_out_of_the_game_and_its_copies():
    game = giving_orders()
    server = Server(game)
    server.post('Gomez', HOLD)
    cli('export', game, '-o', path('export.xml'))
    with open(game, 'rb') as file, open(path('export.xml'), 'rb') as export:
        stored = file.read() + export.read() + cli('log', game).encode()
    codes = {server.path(viewer).strip('/') for viewer in server.urls}
    assert not any(code.encode() in stored or bytes.fromhex(code) in stored for code in codes)
    assert os.stat(book()).st_mode & 0o077 == 0
    assert 'already serving' in cli('serve', game, '--port', '0', status=1)

    copy = Server(shutil.copy(game, path('copy.guidon')))
    assert copy.request('GET', server.path('Gomez', 'state')).status == 404
    server.stop()
    os.remove(game)
    successor = Server(giving_orders())
    assert successor.request('GET', server.path('Gomez', 'state')).status == 404


def printed_codes(game, viewer):
    cli('print', game, 'player', '--as', viewer, '-o', path('sheet.pdf'))
    subprocess.run(['pdftoppm', '-r', '150', '-gray', '-singlefile', path('sheet.pdf'),
                    path('sheet')], check=True)
    return subprocess.run(['zbarimg', '--quiet', '--raw', '--nodbus', path('sheet.pgm')],
                          capture_output=True, text=True).stdout.split()


def test_a_players_sheet_carries_his_code():
    game = giving_orders()
    assert printed_codes(game, 'Gomez') == []
    server = Server(game)
    assert printed_codes(game, 'Gomez') == [server.urls['Gomez']]
    assert printed_codes(game, 'us') == []


def test_a_code_does_not_pass_to_a_namesake():
    game = giving_orders()
    cli('do', game, 'add-player', 'side=us', 'name=Ann')
    server = Server(game)
    old = server.path('Ann', 'state')
    cli('do', game, 'remove-player', 'player=Ann')
    cli('do', game, 'add-player', 'side=french', 'name=Ann')
    assert server.request('GET', old).status == 404
    server.stop()
    server.start()
    assert server.request('GET', old).status == 404 and server.get('Ann', 'state').status == 200


def test_strangers_and_other_sites_are_turned_away():
    game = giving_orders()
    server = Server(game)
    own = server.path('Gomez')
    for where in ('/', '/state', own[:-2] + '/state', own[:-1], '/' + '0' * 32 + '/',
                  own + '../main.js', own + 'types.d.ts', own + '%2e%2e/data/packs/edna.xml'):
        assert server.request('GET', where).status == 404, where
    for headers in ({'Host': 'other.invalid'}, {'Host': f'other.invalid:{server.port}'},
                    {'Origin': 'http://other.invalid'}, {'Origin': 'null'}):
        assert server.get('Gomez', 'state', headers).status == 403
        assert server.post('Gomez', HOLD, headers=headers)[0] == 403
    assert server.get('Gomez', 'do').status == 405
    assert order_of(game, 'union') is None
    origin = {'Origin': f'http://127.0.0.1:{server.port}'}
    assert server.post('Gomez', HOLD, headers=origin)[0] == 200

    for route in ('', 'main.js', 'state', 'missing'):
        response = server.get('Gomez', route)
        policy = response.getheader('Content-Security-Policy')
        assert "default-src 'none'" in policy and 'unsafe' not in policy
        assert response.getheader('Referrer-Policy') == 'no-referrer'
    assert 'not this computer' in cli('serve', new_game('big-hole', 'b.guidon'), '--address',
                                      'the table', status=1)


def test_bad_bodies_change_nothing():
    game = giving_orders()
    server, before = Server(game), entries(game)
    bodies = [b'', b'[]', b'{', b'{}', b'\xff', b'{"id":"\0"}', b'[' * 16000, b'{"id":"a"}',
              b'{"a":' * 2000 + b'1' + b'}' * 2000, b"{'id':'a'}",
              b'{"id": "a", "procedure": "next"} {"id": "b"}',
              json.dumps({**HOLD, 'id': ''}), json.dumps({**HOLD, 'id': 'x' * 201}),
              json.dumps({**HOLD, 'inputs': []}), json.dumps({**HOLD, 'inputs': {'unit': {}}}),
              json.dumps({'procedure': 'order', 'inputs': HOLD['inputs']})]
    for body in bodies:
        response = server.request('POST', server.path('Gomez', 'do'), body)
        assert response.status == 400 and json.loads(response.body)['problem'], body[:40]
    # These are refused before any of the body has come.
    for header, status in (({'Content-Length': '1000000000'}, 413),
                           ({'Transfer-Encoding': 'chunked'}, 411)):
        assert server.request('POST', server.path('Gomez', 'do'), None, header).status == status
    assert entries(game) == before


def test_stalled_and_flooding_clients_shut_nobody_out():
    server = Server(giving_orders())
    stalled = [socket.create_connection(('127.0.0.1', server.port), PATIENCE) for _ in range(60)]
    stalled[-1].sendall(b'GET /')
    assert server.post('Gomez', HOLD)[0] == 200
    stalled[0].settimeout(5)  # less than the idle time: it went to make room
    assert stalled[0].recv(1) == b''

    flood = http.client.HTTPConnection('127.0.0.1', server.port, timeout=PATIENCE)
    for _ in range(20000):
        flood.request('GET', server.path('Aesop', 'icon.svg'))
        response = flood.getresponse()
        response.read()
        if response.status != 200:
            break
    assert response.status == 429
    assert server.get('Gomez', 'state').status == 200
    assert stalled[-1].recv(1) == b''


def test_each_phone_is_answered_in_its_language():
    server = Server(giving_orders())
    for wish, when in (('fr-CA,fr;q=0.9', 'Tour 1'), ('es,de;q=0.8', 'Zug 1'), ('ja', 'Turn 1')):
        page = json.loads(server.get('Gomez', 'page', {'Accept-Language': wish}).body)
        assert page['when'].startswith(when), page['when']
    assert b'Union Group' in server.get('Gomez', 'state', {'Accept-Language': 'fr'}).body

    used = set()
    for script in glob.glob(os.path.join(os.environ['GUIDON_SOURCE'], 'src/server/page/*.js')):
        with open(script, encoding='utf-8') as file:
            used.update(re.findall(r'\bt\("([^"]+)"', file.read()))
    assert used == set(page['words'])


main()
