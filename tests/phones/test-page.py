"""The page in Chromium, at the size of a small phone. GUIDON_SHOTS names a folder for them."""
import json
import os
import shutil
import signal
import subprocess

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

from served import (Server, cli, entries, giving_orders, go_to_phase, main, new_game, wait_until)

# The loopback address counts as secure, and a real network does not.
PLAIN_HTTP = '''
delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
for (const name of ["wakeLock", "serviceWorker", "clipboard"]) delete Navigator.prototype[name];
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
'''


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which('chromium')
    for flag in ('headless', 'disable-gpu', 'disable-quic', 'no-first-run', 'disable-sync',
                 'disable-background-networking', 'disable-component-update', 'no-proxy-server',
                 'disable-dev-shm-usage', 'host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'):
        options.add_argument('--' + flag)
    if os.geteuid() == 0:
        options.add_argument('--no-sandbox')
    # Chromium is not ours to debug.
    environment = {name: value for name, value in os.environ.items()
                   if name not in ('MALLOC_PERTURB_', 'G_SLICE', 'G_DEBUG')}
    return webdriver.Chrome(service=Service(shutil.which('chromedriver'), env=environment),
                            options=options)


class Phone:
    def __init__(self, url, language='en', dark=False, size=(360, 740)):
        browser.switch_to.new_window('window')
        self.width = size[0]
        self.window = browser.current_window_handle
        self.emulate('Page.addScriptToEvaluateOnNewDocument', source=PLAIN_HTTP)
        self.emulate('Emulation.setDeviceMetricsOverride', width=size[0], height=size[1],
                     deviceScaleFactor=1, mobile=size[0] < 600)
        self.emulate('Emulation.setUserAgentOverride', userAgent='Phone', acceptLanguage=language)
        self.emulate('Emulation.setEmulatedMedia', features=[
            {'name': 'prefers-color-scheme', 'value': 'dark' if dark else 'light'}])
        self.emulate('Network.enable')
        browser.get(url)

    def emulate(self, command, **arguments):
        browser.switch_to.window(self.window)
        browser.execute_cdp_cmd(command, arguments)

    def run(self, script, *arguments):
        browser.switch_to.window(self.window)
        return browser.execute_script(script, *arguments)

    def text(self):
        return self.run('return document.body.innerText')

    def sees(self, words):
        wait_until(lambda: words in self.text(), f'“{words}”')

    def find(self, selector, then='', *arguments):
        """Finds and uses an element in one step, as an answer from Guidon may redraw the page."""
        script = f'''const found = document.querySelector(arguments[0]);
            if (found) {{ {then} }}
            return !!found;'''
        wait_until(lambda: self.run(script, selector, *arguments), selector)

    def type(self, selector, keys):
        self.find(selector, '''found.focus();
            found.setSelectionRange(found.value.length, found.value.length)''')
        webdriver.ActionChains(browser).send_keys(keys).perform()

    def choose(self, selector, value):
        self.find(selector, 'found.value = arguments[1]; found.dispatchEvent(new Event("change"))',
                  value)

    def read(self, selector, what='innerText'):
        self.find(selector)
        return self.run('return document.querySelector(arguments[0])[arguments[1]]', selector, what)

    def button(self, label, within):
        return self.run('''const found = [...document.querySelectorAll(arguments[1] + " button")]
            .find((each) => each.textContent === arguments[0] && !each.disabled);
            if (found) found.scrollIntoView({block: "center"});
            return found;''', label, within)

    def tap(self, label, within='body', press=lambda button: button.click()):
        def tapped():
            try:
                button = self.button(label, within)
                return button and not press(button)
            except StaleElementReferenceException:
                return False
        wait_until(tapped, f'the button “{label}”')

    def tap_twice(self, label, within='body'):
        self.tap(label, within,
                 lambda button: self.run('arguments[0].click(); arguments[0].click()', button))

    def go_offline(self, offline):
        self.emulate('Network.emulateNetworkConditions', offline=offline, latency=0,
                     downloadThroughput=-1, uploadThroughput=-1)

    def check(self, name):
        """Nothing has gone wrong, the page fits, and a thumb can hit every control."""
        assert self.run('return faults') == []
        assert self.run('return document.documentElement.scrollWidth') <= self.width, name
        assert self.run('''return [...document.querySelectorAll("button, input, select")]
            .every((each) => Math.min(each.offsetWidth, each.offsetHeight) >= 44)'''), name
        folder = os.environ.get('GUIDON_SHOTS')
        if folder:
            self.run('scrollTo(0, 0)')
            browser.save_screenshot(os.path.join(folder, f'phone-{name}.png'))


def orders(game):
    return {unit['id']: unit['stats'].get('order')
            for unit in json.loads(cli('show', game, '--json'))['units']}


def players_calls(game):
    return [entry['call'] for entry in entries(game)
            if entry.get('actor') and not entry['actor'].startswith('gm:')]


def test_a_leaders_card_and_a_hand():
    game = new_game('frontier-column')
    cli('do', game, 'next', '--cards', 'luck:column')
    cli('do', game, 'next', '--cards', 'major')
    server = Server(game, '--allow', 'Major')
    major = Phone(server.urls['Major'])
    major.sees('Your go: Major Ashby (1)')
    major.sees('Hand of Column Lucky break')
    major.check('cards')
    assert not server.page('Lieutenant')['yours']


def test_a_turn_on_the_rio_grande():
    game = giving_orders()
    cli('do', game, 'add-objective', 'name=The ford', 'points=3')
    cli('do', game, 'claim', 'objective=the-ford', 'side=us')
    server = Server(game, '--allow', 'Gomez')
    gomez = Phone(server.urls['Gomez'])
    colonel = Phone(server.urls['Colonel'], dark=True)
    television = Phone(server.urls['all'], size=(1366, 768))

    colonel.tap('Charge', '[data-unit=infantry1]')
    colonel.sees('Units without orders: 2')
    colonel.check('orders-dark')
    colonel.tap('Hold', '#all-orders')
    colonel.sees('Your orders are in.')
    gomez.tap('Move', '[data-unit=union]')
    gomez.tap('Hold', '[data-unit=union]')
    gomez.sees('Your orders are in.')
    given = orders(game)
    assert [given[each] for each in ('union', 'infantry1', 'infantry2', 'colonel')] == [
        'hold', 'charge', 'hold', 'hold']
    gomez.tap('Mount', '[data-unit=union]')
    gomez.sees('has not dismounted')
    gomez.check('refused')
    gomez.tap('Close')
    television.sees('Turn 1, Orders')
    assert 'Order Charge' not in television.text()

    go_to_phase(game, 'fire')
    television.sees('Order Charge')
    gomez.tap('Fire…')
    gomez.choose('#field-target', 'infantry1')
    gomez.type('#field-range', '10')
    gomez.sees('12 D6')
    gomez.type('#dice', '1 2 ' * 6)
    gomez.check('fire')
    gomez.tap_twice('Ask the game master')
    gomez.sees('fires at')
    assert players_calls(game)[-1].startswith('fire unit=union target=infantry1')
    assert len(players_calls(game)) == 6

    colonel.tap('Results')
    colonel.sees('fires at')
    assert colonel.run('''return [...document.querySelectorAll(".result.yours:first-of-type .face")]
        .map((face) => face.textContent).join("")''') == '12' * 6
    colonel.check('results-dark')
    television.sees('fires at')
    television.check('public')
    for tab, words in (('Briefing', 'Held by Americans'), ('Rules', 'Turn sequence')):
        gomez.tap(tab)
        gomez.sees(words)
        gomez.check(tab.lower())


def test_nothing_is_lost_or_done_twice_when_the_line_drops():
    game = giving_orders()
    server = Server(game)
    phone = Phone(server.urls['Colonel'])
    phone.tap_twice('Move', '[data-unit=colonel]')
    wait_until(lambda: not phone.run('return document.querySelector(".sending")'), 'the answer')
    assert len(players_calls(game)) == 1

    phone.go_offline(True)
    phone.tap('Hold', '[data-unit=infantry1]')
    phone.sees('Out of touch')
    phone.check('out-of-touch')
    assert len(players_calls(game)) == 1
    phone.go_offline(False)
    wait_until(lambda: 'Out of touch' not in phone.text(), 'contact')
    assert len(players_calls(game)) == 2

    # The command reaches Guidon, but its answer comes too late; and then Guidon is started again.
    server.process.send_signal(signal.SIGSTOP)
    phone.tap('Charge', '[data-unit=infantry2]')
    phone.sees('Out of touch')
    phone.go_offline(True)
    server.process.send_signal(signal.SIGCONT)
    phone.tap('Messages')
    phone.type('#message', 'Where is the ford?')
    server.kill()
    server.start()
    phone.go_offline(False)
    browser.refresh()
    assert phone.read('#message', 'value') == 'Where is the ford?'
    phone.tap_twice('Send')
    phone.sees('Waiting for the game master')
    phone.check('messages')
    assert len(server.page('Colonel')['requests']) == 1
    assert len(players_calls(game)) == 3 and orders(game)['infantry2'] == 'charge'


def test_a_request_is_seen_to_wait_and_to_lapse():
    game = new_game('big-hole')
    cli('do', game, 'add-player', 'side=us', 'name=Ann')
    cli('do', game, 'assign', 'unit=a1', 'player=Ann')
    name = '<img src=x onerror=faults.push(1)> & Co'
    cli('do', game, 'rename', 'who=a1', f'name={name}')
    cli('do', game, 'next', '--cards', 'AS')
    phone = Phone(Server(game).urls['Ann'])
    phone.sees(f'Your go: {name}')
    phone.check('your-go')
    phone.tap('Fire…')
    phone.choose('#field-target', 'np1')
    phone.type('#field-range', 'far')
    phone.tap('Ask the game master')
    phone.tap('Change')
    assert phone.read('#field-range', 'value') == 'far'
    phone.type('#field-range', Keys.BACKSPACE * 3 + '30')
    phone.tap('Ask the game master')
    phone.sees('Waiting for the game master')
    phone.check('waiting')
    cli('do', game, 'next')
    phone.find('.notice.bad')
    assert 'Waiting for the game master' not in phone.text() and players_calls(game) == []


def test_a_briefing_has_its_lists_and_pictures():
    game = new_game('sound-of-the-guns')
    for name, size in ('map', '300x200'), ('plan', '120x90'):
        subprocess.run(['convert', '-size', size, 'gradient:green-white', f'{game}.{name}.png'],
                       check=True)
    cli('do', game, 'describe', 'briefing=# The ford\n- Cross **by noon**\n- <b>Hold</b> it')
    cli('do', game, 'add-picture', f'file={game}.map.png', 'caption=The valley')
    cli('do', game, 'add-picture', f'file={game}.plan.png', 'caption=Grey plan', 'for=grey')
    addresses = []
    server = Server(game)
    for player, widths in ('Grey left', [300, 120]), ('Blue left', [300]):
        phone = Phone(server.urls[player])
        phone.tap('Briefing')
        phone.sees('<b>Hold</b> it')
        assert phone.read('#view h3') == 'The ford'
        assert phone.read('#view .item strong') == 'by noon'
        wait_until(lambda: widths == phone.run(
            'return [...document.images].map((image) => image.naturalWidth)'), 'the pictures')
        addresses.append(phone.run('return [...document.images].pop().getAttribute("src")'))
    phone.check('briefing-pictures')
    statuses = [phone.run('return fetch(arguments[0]).then((answer) => answer.status)', address)
                for address in addresses]
    assert statuses == [404, 200]


def test_the_page_speaks_the_phones_language():
    server = Server(giving_orders())
    for language, when in (('fr-FR', 'Tour 1'), ('de', 'Zug 1')):
        phone = Phone(server.urls['Gomez' if language == 'de' else 'Aesop'], language)
        phone.sees(when)
        phone.check(language)


def close_phones():
    for window in browser.window_handles:
        if window != first_window:
            browser.switch_to.window(window)
            browser.close()
    browser.switch_to.window(first_window)


with start_browser() as browser:
    first_window = browser.current_window_handle
    main(close_phones)
