"""Damage tracks, weapons and single figures in the real window."""
import subprocess

from guidon import cli, launch, main, new_game, path, unit

SKIRMISH = '''<scenario id="s" title="Skirmish"><rules id="s" name="Skirmish" version="2">
<phase id="play" label="Play"/><role id="sergeant" label="Sergeant"/>
<weapon id="rifle" label="Rifle" damage="1"/><weapon id="bomb" label="Grenade" damage="D3"/>
<weapon id="spear" label="Spear" damage="1"/>
<stat id="kit" label="Weapons" holds="weapons" of="figure" default="rifle"/>
<stat id="wounds" label="Wounds" type="track" of="figure" default="2">
<mark left="0"><lose who="figure"/></mark></stat>
<type id="section" label="Section" figures="6" points="10 * unit.figures"><figure role="sergeant">
<value of="wounds" is="3"/><value of="kit" is="rifle, 2 bomb"/></figure></type>
<procedure id="shoot" label="Shoot" key="s"><input id="unit"/>
<input id="man" label="Who" from="unit.men"/><input id="gun" label="With" from="man.kit"/>
<input id="target" label="Target" type="enemy"/>
<pick id="hit" from="target.men" prompt="Who is hit?"/><damage what="hit.wounds"/></procedure>
</rules><side id="red" name="Red"><unit id="a" name="Able" type="section"/></side>
<side id="blue" name="Blue"><unit id="z" name="Zulu" type="section"/></side></scenario>'''


def skirmish():
    with open(path('skirmish.xml'), 'w', encoding='utf-8') as file:
        file.write(SKIRMISH)
    return path('skirmish.xml')


def test_a_broadside():
    game = new_game('round-shot')
    cli('do', game, 'next', '--dice', '6,1')
    cli('do', game, 'next')
    cli('do', game, 'next')
    window = launch(game)
    window.wait_for_text('Hull 27/27')
    window.type('1\n')
    window.wait_for_text('Heavy gun')
    window.screenshot('arms-ship')
    window.keys('f')
    window.wait_for_text('Aim at')
    window.screenshot('arms-form')
    window.keys('Escape')
    window.type('/')
    window.type('fire 1 4 3 / 6 5 5 4 3 3 3 4 5 2\n')
    window.wait_for_text('Holed low')
    window.screenshot('arms-broadside')
    window.wait_for_text('5/18')
    assert unit(game, 'aurore')['marks'] == {'hull': 'Shattered'}
    assert unit(game, 'aurore')['formulas'] == {'speed': 8}

    window.click('Prepare')
    window.wait_for_text('Commanded by Ashby')
    window.screenshot('arms-prepare')
    window.click('Rules')
    window.wait_for_text('A shot falls low. → Critical hit on the hull')
    window.screenshot('arms-rules')

    cli('print', game, 'roster', '-o', path('roster.pdf'))
    words = subprocess.check_output(['pdftotext', path('roster.pdf'), '-'], text=True)
    assert 'Shattered' in words and 'Carronade' in words and '5/18' in words


def test_one_man_is_wounded():
    game = new_game(skirmish())
    window = launch(game)
    window.type('1\n')
    window.wait_for_text('Sergeant (Rifle')
    window.screenshot('arms-section')
    window.keys('s')
    window.wait_for_text('Grenade')
    assert 'Spear' not in window.text()
    window.screenshot('arms-who')
    window.keys('Escape')
    window.type('/')
    window.type('shoot 1 target=2\n')
    window.wait_for_text('Who is hit?')
    window.screenshot('arms-ask')
    window.keys('Return')
    window.wait_for_text('A man (Wounds 1/2)')
    window.screenshot('arms-wounded')
    assert [man['stats']['wounds'] for man in unit(game, 'z')['individuals']] == [3, 1]


main()
