"""The driver's Window under Wayland: a headless Sway with a laptop's screen and a projector."""
import contextlib
import glob
import json
import os
import re
import shutil
import subprocess
import tempfile

from guidon import Window, wait_until

LAPTOP, PROJECTOR = 'HEADLESS-1', 'HEADLESS-2'
CONFIG = f'''
xwayland disable
swaybg_command -
focus_follows_mouse no
output {LAPTOP} resolution 1366x768 position 0 0
output {PROJECTOR} resolution 1280x720 position 1366 0
focus output {LAPTOP}
'''
NOBODY = 65534


class Sway:
    def __init__(self, folder):
        self.socket = os.path.join(folder, 'wayland-1')
        self.control = wait_until(lambda: glob.glob(os.path.join(folder, 'sway-ipc.*')), 'Sway')[0]
        self.environment = {**os.environ, 'WAYLAND_DISPLAY': self.socket}

    def ask(self, *words):
        return json.loads(subprocess.check_output(['swaymsg', '-s', self.control, '-r', *words]))

    def windows(self):
        """Sway's record of each window, with the name of its screen as 'output'."""
        def under(node):
            if 'pid' in node:
                yield node
            for child in node['nodes'] + node['floating_nodes']:
                yield from under(child)
        return [{**window, 'output': output['name']}
                for output in self.ask('-t', 'get_tree')['nodes'] for window in under(output)]

    def window(self, title):
        return next((each for each in self.windows() if title in (each['name'] or '')), {})


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def compositor():
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        config = os.path.join(folder, 'config')
        with open(config, 'w') as file:
            file.write(CONFIG)
        account = {}
        if os.geteuid() == 0:  # Sway runs only as an ordinary user
            account = {'user': NOBODY, 'group': NOBODY, 'extra_groups': []}
            for name in folder, config:
                shutil.chown(name, NOBODY, NOBODY)
        stack.enter_context(running(['sway', '-c', config], cwd=folder, **account, env={
            'PATH': os.environ['PATH'], 'HOME': folder, 'XDG_RUNTIME_DIR': folder,
            'WLR_BACKENDS': 'headless', 'WLR_HEADLESS_OUTPUTS': '2', 'WLR_RENDERER': 'pixman'}))
        sway = Sway(folder)
        wait_until(lambda: len(sway.ask('-t', 'get_outputs')) == 2, 'two screens')
        # A window loses the keys of a keyboard that comes and goes, unless another stays.
        stack.enter_context(running(['wtype', '-s', '3600000'], env=sway.environment))
        wait_until(lambda: sway.ask('-t', 'get_inputs'), 'a keyboard')
        yield sway


class WaylandWindow(Window):
    """It has a keyboard but no pointer. Close it before its compositor ends."""

    def __init__(self, sway, *arguments, **environment):
        self.sway = sway
        super().__init__(arguments, {'GDK_BACKEND': 'wayland', 'WAYLAND_DISPLAY': sway.socket,
                                     'G_DEBUG': 'gc-friendly', **environment})

    def close(self):
        """Any warning fails the test, except GTK's about the age of Debian 12's Sway."""
        super().close()
        self.errors.seek(0)
        warnings = [line for line in self.errors if re.search('-(WARNING|CRITICAL) ', line)
                    and 'support moving popups' not in line]
        assert not warnings, warnings

    def _has_focus(self):
        return any(each['focused'] for each in self.sway.windows())

    def _wtype(self, *words):
        subprocess.run(['wtype', *words], env=self.sway.environment, check=True)

    def keys(self, *names):
        for name in names:
            *held, key = name.split('+')
            self._wtype(*(word for each in held for word in ('-M', each)), '-k', key,
                        *(word for each in held for word in ('-m', each)))

    def type(self, text):
        self._wtype('--', text)

    def wait_for_dialog(self, title):
        self.wait(lambda: self.sway.window(title).get('focused'), f'“{title}”')

    def _capture(self, file):
        subprocess.run(['grim', file], env=self.sway.environment)
