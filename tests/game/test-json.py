"""Every command that `guidon-cli --help` lists keeps the promises of --json."""
import contextlib
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import traceback

CLI = os.environ['GUIDON_CLI']
EXAMPLES = os.path.join(os.environ['GUIDON_SOURCE'], 'docs', 'examples')
FIRE = 'fire unit=a1 target=np1 range=60 rounds=2 --force'

# In order: a line that succeeds, and the keys that its answer has at least.
SUCCESSES = [
    ('scenarios', 'scenarios'),
    ('packs', 'packs'),
    ('new g.guidon --scenario big-hole --seed 1', 'file'),
    ('procedures g.guidon', 'procedures'),
    ('do g.guidon next', 'entry rolls cards measures trace'),
    (f'odds g.guidon {FIRE}', 'measures'),
    (f'do g.guidon {FIRE} --dice 2,2', 'entry rolls cards measures trace'),
    ('reroll g.guidon', 'entry rolls trace'),
    ('undo g.guidon', 'entry trace'),
    ('redo g.guidon', 'entry trace'),
    ('type g.guidon roll 2d6 --explain', 'understood call'),
    ('type g.guidon roll 2d6', 'entry rolls trace'),
    ('do g.guidon lose unit=np2 figures=1', 'entry'),
    ('amend g.guidon {entry} figures=2 --preview', 'corrects applied trace later'),
    ('reverse g.guidon {entry}', 'corrects applied trace later'),
    ('autoplay g.guidon --actions 2 --seed 1', 'actions over'),
    ('show g.guidon', 'title turn sides units'),
    ('log g.guidon', 'entries'),
    ('totals g.guidon', 'totals warnings'),
    ('print g.guidon log -o log.md', 'file'),
    ('export g.guidon -o forces.csv', 'file'),
    ('export g.guidon -o forces.xml', 'file'),
    ('export-rules g.guidon -o rules.xml', 'path'),
    ('check g.guidon', 'kind ok'),
    ('check club.xml', 'kind ok'),
    ('check more.csv', 'format columns units'),
    ('import g.guidon more.csv --side army --preview', 'format columns units figures'),
    ('import g.guidon more.csv --side army', 'units trace'),
    ('install-pack club.xml', 'name'),
    ('book sound-of-the-guns', 'book cells'),
    ('export-book sound-of-the-guns book.xml', 'values'),
    ('import-book sound-of-the-guns book.xml', 'values'),
    ('draft d.guidon --scenario big-hole --title Ford', 'path'),
    ('drafts', 'drafts'),
    ('keep-army d.guidon army --name Column', 'path'),
    ('armies', 'armies'),
    ('use-army d.guidon Column --side army', 'entry trace'),
    ('save-scenario d.guidon', 'path'),
    ('library copy Column Spare --army', 'path'),
    ('serve g.guidon --address 127.0.0.1 --port 0', 'public players'),
    ('battle g.guidon --scenario big-hole', 'entry trace'),
    ('campaign g.guidon', 'title sides battles units'),
    ('service g.guidon', 'records'),
    ('rosters g.guidon --battle 1', 'turn units'),
    ('restore g.guidon', 'file'),
    ('resume waiting.guidon', 'entry trace'),
]
NEVER_FAIL = {'scenarios', 'packs', 'drafts', 'armies'}


def run(*words):
    return subprocess.run([CLI, *words], capture_output=True, encoding='utf-8')


def output_of(words):
    if words[0] != 'serve':
        done = run(*words, '--json')
        assert done.returncode == 0, f'{words}: {done.stderr}'
        return done.stdout
    with subprocess.Popen([CLI, *words, '--json'], stdout=subprocess.PIPE, text=True) as server:
        first = server.stdout.readline()
        server.terminate()
        return first + server.stdout.read()


def test_no_command_is_left_out():
    listed = set(re.findall(r'^  ([a-z-]+) ', run('--help').stdout, re.M))
    assert listed == {line.split()[0] for line, _ in SUCCESSES}


def test_success_is_one_object_on_one_line():
    entry = None
    for line, keys in SUCCESSES:
        output = output_of(line.format(entry=entry).split())
        assert output.count('\n') == 1, f'{line}: {output!r}'
        answer = json.loads(output)
        assert set(keys.split()) <= set(answer), f'{line}: {list(answer)}'
        entry = answer.get('entry', entry)


def test_failure_is_told_on_standard_error_alone():
    lines = {line.split()[0]: line for line, _ in SUCCESSES}
    for command, line in lines.items():
        nothing_there = re.sub(r'\S+\.(guidon|csv)|club.xml|Column|sound-of-the-guns',
                               'absent/file', line.format(entry=2))
        trials = [([command, '--no-such-flag'], 2)]
        if command not in NEVER_FAIL:
            trials.append((nothing_there.split(), 1))
        for words, status in trials:
            done = run(*words, '--json')
            assert (done.returncode, done.stdout) == (status, '') and done.stderr, done


def test_a_refusal_is_a_failure():
    done = run('do', 'g.guidon', *FIRE.split(), '--dice', '7,7', '--json')
    assert (done.returncode, done.stdout) == (1, '') and '7' in done.stderr, done


def test_export_stays_silent_without_it():
    done = run('export', 'g.guidon', '-o', 'quiet.csv')
    assert (done.returncode, done.stdout) == (0, '') and os.path.getsize('quiet.csv'), done


def lay_out_files():
    with open('more.csv', 'w') as file:
        file.write('Name,Figures\nScouts,6\n')
    with open(os.path.join(EXAMPLES, 'orchard-wars.xml')) as pack, open('club.xml', 'w') as file:
        file.write(pack.read())
    run('new', 'waiting.guidon', '--scenario', 'big-hole')
    with contextlib.closing(sqlite3.connect('waiting.guidon')) as game, game:
        game.execute("INSERT INTO waiting (actor, call) VALUES ('gm:window', 'next')")


def main():
    tests = [test for name, test in globals().items() if name.startswith('test_')]
    print(f'1..{len(tests)}')
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=f'{folder}/data', XDG_CONFIG_HOME=f'{folder}/config')
        lay_out_files()
        for number, test in enumerate(tests, 1):
            try:
                test()
                print('ok', number, test.__name__)
            except Exception:
                failed = True
                print('not ok', number, test.__name__)
                traceback.print_exc()
    sys.exit(failed)


main()
