"""Stories for what no battle touches: the GM's library, backups, and each remaining flag."""

import pathlib

GAME = "game.guidon"
WAITING = pathlib.Path(__file__).resolve().parent.parent / "window" / "waiting.guidon"
ROSTER = ("Order of battle;;;\nCompany;Stand;Strength;Kind\nFirst;Zoë’s;120;soldiers\n;Left;60;\n"
          "Second;Mules;;\n;Spare;40;scouts\n")
# These are read with their encoding named. The release guessed such short files better than
# uchardet does, and what uchardet's guess comes to differs from one system to another.
NAMES = {"cp1252": "Cazadores de España", "cp1250": "Pułk Łódź", "cp1251": "Гренадеры",
         "macintosh": "Infanterie légère", "cp932": "騎馬隊", "utf-16le": "Jäger"}


def library(story, examples):
    """Leaves a pack, a book, a scenario, an army, a draft and backups among the GM's own files."""
    for name in ("orchard-wars.xml", "orchard-raid.xml", "orchard-rain.xml"):
        story.give(name, (examples / name).read_bytes())
    story.say_each("check orchard-wars.xml", "check orchard-raid.xml",
                   "install-pack orchard-wars.xml", "install-pack orchard-rain.xml",
                   "book glint-of-bayonets move-dice/line/no=5",
                   "export-book glint-of-bayonets book.xml",
                   "draft draft.guidon --scenario orchard-raid.xml --title Windfalls",
                   "save-scenario draft.guidon", "save-scenario draft.guidon --copy",
                   "keep-army draft.guidon upton", "draft --rules orchard-wars --title Unfinished",
                   f"new {GAME} --scenario orchard-raid.xml --overlay orchard-rain --seed 4")
    story.play(14, seed=1)


def saved_library(story):
    story.say_each("scenarios", "packs", "armies", "drafts", "book glint-of-bayonets",
                   "book glint-of-bayonets move-dice/line/no=?",
                   "import-book glint-of-bayonets book.xml",
                   "new book.guidon --scenario glint-of-bayonets --option charts=book --seed 1",
                   "do book.guidon move unit=1 --overrule --answer 2",
                   "new own.guidon --scenario windfalls --overlay orchard-rain --seed 2",
                   "use-army own.guidon Upton --side netherby", "show own.guidon",
                   "do data/guidon/drafts/Unfinished.guidon add-unit to=blue type=pickers",
                   "save-scenario draft.guidon", "scenarios", f"restore {GAME}",
                   "log 'game (restored).guidon'", "undo 'game (restored).guidon'",
                   "show 'game (restored).guidon'")


def waiting(story):
    story.give(GAME, WAITING.read_bytes())
    story.say_each(f"show {GAME}", f"resume {GAME} --dice 3,3,6 --force --overrule",
                   f"reroll {GAME} --dice 1,2,3,4,5,6,1,2 --force --overrule", f"undo {GAME}",
                   f"undo {GAME}", f"show {GAME}")
    story.say(f"resume {GAME} --cards AS --answer - --json", 1)


def flags(story, examples):
    """Some of these are refused, which shows that their flags were understood."""
    story.give("roster.csv", ROSTER.encode("cp1252"))
    story.give("unicode.csv", ROSTER.encode())
    story.give("rule.xml", (examples / "big-hole-house-rule.xml").read_bytes())
    story.say(f"new {GAME} --scenario big-hole --seed 7 --units cm")
    story.do("share side=us names=Ann,Bob", "add-side name=Settlers", "options doubles=strict",
             "remove-player player=Bob", "hold-back unit=k2 arrives=3", "bring-on unit=k2",
             "roll dice=3d6+1", "draw count=2", "next")
    story.say_each(
        f"reroll {GAME} --cards AS",
        f"odds {GAME} fire unit=a2 target=np1 range=30 --force",
        f"odds {GAME} fire unit=a2 target=np1 range=600 --overrule",
        f"type {GAME} 'f 3 17 600' --overrule",
        status=None)
    story.say_each(
        f"amend {GAME} {story.last_entry('fire')} range=20 --dice 1,2 --force --preview",
        f"log {GAME} --turn 1 --brief",
        f"import {GAME} roster.csv --side us --header 2 --separator ';' --encoding windows-1252 "
        "--column Company=command --column Stand=name --column Strength=figures --column Kind=type "
        "--ratio 20 --type soldiers --figures 5=2 --skip 6 --blank-commands above --sheet 1",
        f"do {GAME} end winner=us", f"do {GAME} aftermath",
        f"do {GAME} promote unit=a1 name=Jones role=sergeant",
        f"battle {GAME} --scenario big-hole --no-newcomers --date 1877-08-20 --option scale=15mm "
        "--overlay rule.xml --force --overrule",
        f"show {GAME} --battle 1", f"rosters {GAME} --battle 1 --as Ann --save-copy past.guidon",
        f"rosters {GAME} --battle 1 --save-copy copy.guidon", "check copy.guidon",
        "check unicode.csv",
        f"service {GAME} a1", f"export {GAME} --side us", f"export {GAME} -o us.xml", status=None)
    for line in (f"amend {GAME} 12", f"reverse {GAME} 12 --dice 1", f"reroll {GAME}",
                 f"battle {GAME} --scenario none --dice 1"):
        story.say(f"{line} --cards AS --answer - --force --json", 1)
    story.say(f"type {GAME} next --answer - --json", None)
    for sheet in ("roster --each --duplex --paper letter", "orders --given --paper a4",
                  "log --battle 1 --from-turn 1 --turn 1 --brief", "service --unit a1",
                  "labels --labels numbers --label-page 100x150 --label-margin 5x5 "
                  "--label-size 20x10 --label-pitch 22x12 --first-label 3", "cards", "pack"):
        story.say(f"print {GAME} {sheet} -o sheet.pdf --json", None)
    for encoding, name in NAMES.items():
        story.give(f"{encoding}.csv", f"Name,Figures\n{name},4\n".encode(encoding))
        story.say(f"import {GAME} {encoding}.csv --side us --encoding {encoding} --preview --json")
    story.say(f"autoplay {GAME} --actions 3 --seed 1 --json")
