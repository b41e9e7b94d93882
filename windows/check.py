#!/usr/bin/env python3
"""Tries build-windows/Guidon under Wine. It needs a display, and the Linux build to compare with.

Usage: check.py [CHECK...]

It leaves pictures of the window and of the PDF in build-windows/pictures.
"""

import contextlib
import json
import os
import shutil
import signal
import struct
import subprocess
import sys
import time
import urllib.request
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from libraries import HERE, WORK, output

TRIAL = WORK / "trial"
PROGRAMS = TRIAL / "Clé de Zoë" / "Guidon"
GAMES = TRIAL / "Parties à Łódź"
PICTURES = WORK / "pictures"
LOCALES = WORK / "locales"
LINUX_CLI = HERE.parent / "build/src/cli/guidon-cli"
PATIENCE_SECONDS = 60
KILLS = 10
ENVIRONMENT = {
    "PATH": os.environ["PATH"], "HOME": str(TRIAL), "LC_ALL": "C.UTF-8",
    "LOCPATH": str(LOCALES),
    "WINEPREFIX": str(WORK / "wine"), "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "GUIDON_LOOPBACK_ONLY": "1",
    **{name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ},
}
ENGLISH = {"LC_ALL": "en_US.UTF-8"}
FRENCH = {"LC_ALL": "fr_FR.UTF-8"}  # Wine makes this the language of its Windows


def wine(program: str, *arguments: str | Path) -> list[str]:
    return ["wine", *("Z:" + str(word).replace("/", "\\") if isinstance(word, Path) else word
                      for word in (PROGRAMS / program, *arguments))]


def run(command: list[str], language: dict[str, str], status: int = 0) -> str:
    """Gives its output, or its complaint if it is to fail."""
    out, complaint = TRIAL / "out", TRIAL / "complaint"
    # Not pipes, which any service that Wine starts meanwhile would hold open.
    with out.open("wb") as stdout, complaint.open("wb") as stderr:
        result = subprocess.run(command, env=ENVIRONMENT | language, cwd=GAMES, stdout=stdout,
                                stderr=stderr, timeout=PATIENCE_SECONDS)
    assert result.returncode == status, f"{result}: {complaint.read_text()}"
    return (complaint if status else out).read_bytes().decode()


def cli(*arguments: str | Path, status: int = 0, language: dict[str, str] = ENGLISH) -> str:
    return run(wine("guidon-cli.exe", *arguments), language, status)


def linux_cli(*arguments: str | Path) -> str:
    return run([str(LINUX_CLI), *map(str, arguments)], {})


def new_game(name: str, scenario: str = "big-hole") -> Path:
    game = GAMES / f"{name}.guidon"
    cli("new", game, "--scenario", scenario, "--seed", "1")
    return game


def show(game: Path) -> Any:
    return json.loads(cli("show", game, "--json"))


def wait_until(condition: Callable[[], object], what: str, pause: float = 0.3) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(pause)


@contextlib.contextmanager
def running(program: str, *arguments: str | Path,
            language: dict[str, str] = ENGLISH) -> Iterator[subprocess.Popen[bytes]]:
    """Kills it without warning at the end."""
    with subprocess.Popen(wine(program, *arguments), env=ENVIRONMENT | language, cwd=GAMES,
                          stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def check_answers() -> None:
    """Every shipped scenario plays as it does on Linux, die for die."""
    for scenario in json.loads(linux_cli("scenarios", "--json"))["scenarios"]:
        ours, theirs = new_game(scenario["id"], scenario["id"]), GAMES / "linux.guidon"
        theirs.unlink(missing_ok=True)
        linux_cli("new", theirs, "--scenario", scenario["id"], "--seed", "1")
        cli("autoplay", ours, "--actions", "120", "--seed", "1")
        linux_cli("autoplay", theirs, "--actions", "120", "--seed", "1")
        assert cli("log", ours) == linux_cli("log", theirs), scenario["id"]
        assert linux_cli("show", ours, "--json") == linux_cli("show", theirs, "--json")
    assert show(GAMES / "big-hole.guidon")["turn"] > 1
    shot = ["odds", "big-hole.guidon", "fire", "unit=a1", "target=np1", "range=60", "--overrule"]
    assert cli(*shot) == linux_cli(*shot)


def check_files() -> None:
    game = new_game("Bérézina")
    assert "never overwrites" in cli("new", game, "--scenario", "big-hole", status=1)
    cli("do", game, "note", "text=Żubr à l’eau")
    assert "Żubr à l’eau" in cli("log", game)

    (GAMES / "armée.csv").write_bytes("Name;Figures\r\nLégère à pied;4\r\n".encode("cp1252"))
    assert "Légère à pied" in cli("import", game, "armée.csv", "--side", "us", "--preview")
    with zipfile.ZipFile(GAMES / "armée.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        link = '<Relationships><Relationship Id="a" Type="x/{}" Target="{}"/></Relationships>'
        book.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "sheets/1.xml"))
        book.writestr("xl/workbook.xml", '<workbook xmlns:r="r"><sheets>'
                      '<sheet name="A" r:id="a"/></sheets></workbook>')
        rows = "".join(f'<row><c t="str"><v>{name}</v></c><c t="str"><v>{count}</v></c></row>'
                       for name, count in [("Name", "Figures"), ("Chasseurs", "4")])
        book.writestr("xl/sheets/1.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")
    assert "Chasseurs" in cli("import", game, "armée.xlsx", "--side", "us", "--preview")

    cli("autoplay", game, "--actions", "150", "--seed", "1")
    game.write_bytes(game.read_bytes()[:5000])
    assert "backup" in cli("show", game, status=1)
    cli("restore", game)
    assert show(GAMES / "Bérézina (restored).guidon")["turn"] > 1


def check_french() -> None:
    game = new_game("français")
    cli("autoplay", game, "--actions", "40", "--seed", "1")
    # Windows has no LC_ALL, so the language must come from its own settings.
    log = run(["wine", "cmd", "/c", "set", "LC_ALL=&", *wine("guidon-cli.exe", "log", game)[1:]],
              FRENCH)
    assert log == run([str(LINUX_CLI), "log", str(game)], {"LANGUAGE": "fr"}) != cli("log", game)


def check_pdf() -> None:
    game, pdf = new_game("imprimé"), GAMES / "été.pdf"
    cli("print", game, "pack", "-o", pdf)
    assert "Colonel Gibbon" in output("pdftotext", pdf, "-")
    output("pdftoppm", "-png", "-r", "70", "-l", "6", pdf, PICTURES / "pdf")


def check_kills() -> None:
    """A game that is killed as it writes holds the start of the game that was left to run."""
    start, whole = new_game("start", "rio-grande"), GAMES / "whole.guidon"
    shutil.copy(start, whole)
    play = ["--actions", "400", "--seed", "2"]
    cli("autoplay", whole, *play)
    whole_log = cli("log", whole)
    in_mid_write = 0
    for number in range(KILLS):
        game = GAMES / f"killed {number}.guidon"
        journal = Path(f"{game}-journal")
        shutil.copy(start, game)
        with running("guidon-cli.exe", "autoplay", game, *play):
            wait_until(journal.exists, "a first action", 0.0002)
            time.sleep(number * 0.013)
            wait_until(journal.exists, "another action", 0.0002)
        in_mid_write += journal.exists()
        cli("check", game)
        assert whole_log.startswith(cli("log", game))
        cli("do", game, "note", "text=It plays on.")
    assert in_mid_write > 0
    print(f"  {in_mid_write} of {KILLS} kills fell in the middle of a write")


def check_phones() -> None:
    game = new_game("téléphones", "rio-grande")
    with running("guidon-cli.exe", "serve", game, "--port", "0", "--json",
                 "--allow", "Aesop") as server:
        assert server.stdout
        url = {player["name"]: player["url"]
               for player in json.loads(server.stdout.readline())["players"]}["Aesop"]
        assert url.startswith("http://127.0.0.1:")

        def ask(route: str, language: str = "en", body: bytes | None = None) -> bytes:
            request = urllib.request.Request(url + route, body, {"Accept-Language": language})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                    request, timeout=PATIENCE_SECONDS) as answer:
                return bytes(answer.read())

        assert b"<html" in ask("")
        assert json.loads(ask("state"))["scenario"] == "rio-grande"
        assert len({ask("page", language) for language in ("en", "fr", "de", "en")}) == 3
        message = {"to": "gomez-player", "text": "Send más powder"}
        ask("do", body=json.dumps({"id": "1", "procedure": "guidon:message",
                                   "inputs": message}).encode())
        assert "Send más powder" in cli("log", game)
        assert "already serving" in cli("serve", game, "--port", "0", status=1)
        server.send_signal(signal.SIGINT)  # Wine makes a Ctrl+C of it
        assert server.wait(PATIENCE_SECONDS) == 0


def is_showing(title: str) -> bool:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.run(search, capture_output=True).returncode == 0


def wait_for_window(title: str) -> None:
    wait_until(lambda: is_showing(title), f"the window “{title}”")


def picture(name: str) -> None:
    """Waits for the screen to come to rest, since Wine gives no way to read the window."""
    signatures = ["", "none"]

    def is_still() -> bool:
        signatures.append(output("import", "-window", "root", "-format", "%#", "-identify",
                                 PICTURES / f"{name}.png"))
        return signatures[-1] in signatures[-3:-1]

    time.sleep(1)
    wait_until(is_still, "the window to rest", 0.7)


def keys(*names: str) -> None:
    output("xdotool", "key", "--delay", "60", *names)


def check_window() -> None:
    game = new_game("fenêtre")
    with running("guidon.exe", game):
        wait_for_window("Big Hole")
        picture("opened")
        for drawn in range(1, 28):
            keys("n")
            wait_until(lambda: cli("log", game).count("The card of") == drawn, "a card")
        keys("n")
        wait_until(lambda: show(game)["turn"] == 2, "the second turn")
        cli("do", game, "next", "--cards", "AS")
        picture("second-turn")
        keys("ctrl+d", "f", "1", "6", "Return", "6", "0", "Return")
        picture("waiting-for-dice")
    with running("guidon.exe", game) as window:
        wait_for_window("Big Hole")
        picture("reopened")
        keys("6", "6", "Return")
        wait_until(lambda: "fires at Nez Perce 1" in cli("log", game), "the shot")
        picture("shot")
        keys("ctrl+d")
        for number, page in enumerate(["prepare", "campaign", "rules", "umpire"], 2):
            keys(f"alt+{number}")
            picture(page)
        keys("ctrl+p")
        wait_for_window("Print Preview")
        picture("preview")
        keys("ctrl+p")
        wait_for_window("^Print$")
        picture("print-dialog")
        keys("Escape")
        wait_until(lambda: not is_showing("^Print$"), "the print dialog to close")
        picture("preview")
        keys("Escape")
        wait_until(lambda: not is_showing("Print Preview"), "the preview to close")
        picture("umpire")
        keys("ctrl+q")
        assert window.wait(PATIENCE_SECONDS) == 0
    cli("check", game)


def check_french_window() -> None:
    with running("guidon.exe", language=FRENCH):
        wait_for_window("Guidon")
        picture("french")


def furnish_wine() -> None:
    """Stands in for two things that every Windows has: its font, and a keyboard layout's DLL."""
    def register(key: str, name: str, kind: str, value: str) -> None:
        run(["wine", "reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f"], {})

    face = "Liberation Sans".encode("utf-16-le")
    register(r"HKCU\Control Panel\Desktop\WindowMetrics", "MessageFont", "REG_BINARY",
             struct.pack("<5l8B64s", -12, 0, 0, 0, 400, *[0] * 8, face).hex())
    output("x86_64-w64-mingw32-gcc", "-shared", HERE / "wine-keyboard.c", "-o",
           WORK / "wine/drive_c/windows/system32/kbdcheck.dll")
    for layout in "00000409", "0000040C":
        register(rf"HKLM\System\CurrentControlSet\Control\Keyboard Layouts\{layout}",
                 "Layout File", "REG_SZ", "kbdcheck.dll")


CHECKS = {name.removeprefix("check_"): check for name, check in list(globals().items())
          if name.startswith("check_")}


def main() -> None:
    for folder in TRIAL, *(WORK / "wine/drive_c/users").glob("*/AppData/Local/guidon"):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(WORK / "Guidon", PROGRAMS)
    for folder in GAMES, PICTURES, LOCALES, WORK / "wine":
        folder.mkdir(exist_ok=True)
    for name in "en_US", "fr_FR":
        if not (LOCALES / f"{name}.UTF-8").exists():
            output("localedef", "-i", name, "-f", "UTF-8", LOCALES / f"{name}.UTF-8")
    subprocess.run(["wineserver", "--persistent"], env=ENVIRONMENT, check=True)
    manager = subprocess.Popen(["openbox"], env=ENVIRONMENT, stderr=subprocess.DEVNULL)
    try:
        subprocess.run(["wine", "wineboot"], env=ENVIRONMENT, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        furnish_wine()
        for name in sys.argv[1:] or CHECKS:
            print(name, flush=True)
            CHECKS[name]()
    finally:
        subprocess.run(["wineserver", "--kill"], env=ENVIRONMENT)
        manager.terminate()
    print(f"All is well. Now look at the pictures in {PICTURES}.")


if __name__ == "__main__":
    main()
