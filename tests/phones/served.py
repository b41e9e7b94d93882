"""A game that guidon-cli serves on the loopback address, and a runner that speaks TAP."""
import http.client
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from urllib.parse import urlsplit

CLI = os.environ['GUIDON_CLI']
PATIENCE = 30
_ids = itertools.count()
_servers = []


def path(name):
    return os.path.join(os.environ['XDG_DATA_HOME'], name)


def cli(*arguments, status=0):
    run = subprocess.run([CLI, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert run.returncode == status, (arguments, run.stderr)
    return run.stderr if status else run.stdout


def new_game(scenario, name='game.guidon'):
    cli('new', path(name), '--scenario', scenario, '--seed', '1')
    return path(name)


def giving_orders(name='game.guidon'):
    game = new_game('rio-grande', name)
    cli('do', game, 'move-all')
    cli('do', game, 'next')
    return game


def go_to_phase(game, phase):
    while json.loads(cli('show', game, '--json'))['phase'] != phase:
        cli('do', game, 'next', '--overrule')


def entries(game):
    return json.loads(cli('log', game, '--json'))['entries']


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f'gave up waiting for {what}'
        time.sleep(0.05)


class Server:
    def __init__(self, game, *options):
        self.game = game
        self.options = options
        self.port = 0
        _servers.append(self)
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [CLI, 'serve', self.game, '--port', str(self.port), '--json', *self.options],
            stdout=subprocess.PIPE, text=True)
        listing = json.loads(self.process.stdout.readline())
        self.urls = {player['name']: player['url'] for player in listing['players']}
        self.urls['all'] = listing['public']
        self.port = urlsplit(listing['public']).port

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
            assert self.process.wait(PATIENCE) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def path(self, viewer, route=''):
        return urlsplit(self.urls[viewer]).path + route

    def request(self, method, where, body=None, headers=None):
        connection = http.client.HTTPConnection('127.0.0.1', self.port, timeout=PATIENCE)
        connection.request(method, where, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def get(self, viewer, route, headers=None):
        return self.request('GET', self.path(viewer, route), headers=headers)

    def page(self, viewer):
        self.get(viewer, 'state')  # which takes in what guidon-cli has just done
        return json.loads(self.get(viewer, 'page').body)

    def post(self, viewer, command, route='do', headers=None):
        response = self.request('POST', self.path(viewer, route), json.dumps(command), headers)
        return response.status, json.loads(response.body)

    def do(self, viewer, procedure, **inputs):
        return self.post(viewer, {'id': f'c{next(_ids)}', 'procedure': procedure, 'inputs': inputs})


def _run(test, after_each):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch)
        try:
            test()
        finally:
            after_each()
            while _servers:
                _servers.pop().stop()


def main(after_each=lambda: None):
    """Runs the calling script's tests, or those named on the command line."""
    tests = [(name, test) for name, test in vars(sys.modules['__main__']).items()
             if name.startswith('test_') and (len(sys.argv) == 1 or name in sys.argv)]
    print(f'1..{len(tests)}')
    failed = False
    for number, (name, test) in enumerate(tests, 1):
        try:
            _run(test, after_each)
            print(f'ok {number} {name}', flush=True)
        except Exception:
            traceback.print_exc()
            print(f'not ok {number} {name}', flush=True)
            failed = True
    sys.exit(failed)
