"""A window that is turned from page to page without reading its words: see gauge.c."""
import json
import os
import select
import tempfile

from guidon import launch, path, xdotool

LIBRARY = os.path.join(os.path.dirname(os.path.abspath(os.environ['GUIDON_APP'])),
                       '..', '..', 'tests', 'window', 'libgauge.so')


class Gauge:
    def __init__(self, *arguments, **environment):
        assert os.path.exists(LIBRARY), f'{LIBRARY} is not built'
        pipes = os.path.join(tempfile.mkdtemp(dir=path('')), 'gauge')
        os.mkfifo(f'{pipes}.in')
        os.mkfifo(f'{pipes}.out')
        sanitizer = os.environ.get('ASAN_OPTIONS', '') + ':verify_asan_link_order=0'
        self.window = launch(*arguments, GUIDON_GAUGE=pipes, LD_PRELOAD=LIBRARY,
                             ASAN_OPTIONS=sanitizer, **environment)
        self.commands = open(f'{pipes}.in', 'w', buffering=1, encoding='utf-8')
        self.answers = open(f'{pipes}.out', encoding='utf-8')

    def ask(self, command):
        print(command, file=self.commands)
        self.window.wait(lambda: select.select([self.answers], [], [], 1)[0], command)
        return json.loads(self.answers.readline())

    def do(self, command):
        answer = self.ask(command)
        assert answer['done'], f'The window could not {command}'
        return answer

    def wait(self, condition, what):
        """The first answer that meets the condition."""
        def met():
            answer = self.ask('look')
            return condition(answer) and answer
        return self.window.wait(met, what)

    def resize(self, width, height):
        """As near to that as the window allows."""
        def fitted():
            active = xdotool('getactivewindow')
            xdotool('windowsize', active, width, height, 'windowmove', active, 0, 0)
            answer = self.ask('look')
            return answer['width'] <= max(width, answer['least'])
        self.window.wait(fitted, 'the window to change its size')
