#!/usr/bin/env python3
"""Fetches Debian's sources of the libraries and builds them for Windows.

Usage: libraries.py [PACKAGE...]

A library is built again only when its recipe changes, so a build that was stopped carries on.
"""

import functools
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from recipes import LIBRARIES, Library

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "build-windows"
PREFIX = WORK / "prefix"
SOURCES = WORK / "sources"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def apt_options(suite: str) -> list[str]:
    """Sets up an apt of our own, which reads sources from this machine's Debian mirrors."""
    state = WORK / "apt" / suite
    (state / "lists/partial").mkdir(parents=True, exist_ok=True)
    lines = set(output("apt-get", "indextargets", "--format",
                       f"deb-src [signed-by={KEYRING}] $(REPO_URI) $(RELEASE) main",
                       "Origin: Debian", "Created-By: Packages").splitlines())
    if suite != "bookworm":
        lines = {line.replace(" bookworm ", f" {suite} ") for line in lines if " bookworm " in line}
    if not lines:
        sys.exit("apt knows no mirror of Debian 12. Run apt-get update on a Debian 12 system.")
    (state / "sources.list").write_text("\n".join(sorted(lines)) + "\n")
    options = [f"-oDir::Etc::SourceList={state}/sources.list", "-oDir::Etc::SourceParts=/dev/null",
               f"-oDir::State::Lists={state}/lists", f"-oDir::Cache={state}"]
    output("apt-get", *options, "update", "-qq")
    return options


def download(library: Library, folder: Path) -> None:
    """Takes the newest source or, if the mirror lacks that, the one before the security updates."""
    for wanted in library.package, f"{library.package}/{library.suite}":
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fetch = subprocess.run(
            ["apt-get", *apt_options(library.suite), "source", "-qq", "--only-source",
             "--download-only", wanted], cwd=folder, capture_output=True, text=True)
        if fetch.returncode == 0 or (not library.patched and any(folder.glob("*.orig.tar.*z*"))):
            return
        print(fetch.stderr, end="", file=sys.stderr)
    sys.exit(f"The source of {library.package} could not be fetched.")


def unpack(library: Library, source: Path) -> None:
    folder = SOURCES / library.package
    if not (folder / ".whole").exists():
        download(library, folder)
        (folder / ".whole").touch()
    shutil.rmtree(source, ignore_errors=True)
    if library.patched:
        source.parent.mkdir(parents=True, exist_ok=True)
        output("dpkg-source", "-q", "--no-check", "--no-copy", "-x", *folder.glob("*.dsc"), source)
    else:
        source.mkdir(parents=True)
        output("tar", "-xf", *folder.glob("*.orig.tar.*z*"), "--strip-components=1", "-C", source)


def build(library: Library) -> None:
    folder = WORK / "libraries" / library.package
    stamp, log, objects = folder / "built", folder / "log", folder / "objects"
    if stamp.exists() and stamp.read_text() == repr(library):
        return
    print(f"Building {library.package}", flush=True)
    started = time.monotonic()
    shutil.rmtree(folder, ignore_errors=True)
    unpack(library, folder / "source")
    objects.mkdir()
    with log.open("w") as stream:
        result = subprocess.run(
            ["bash", "-euc", f'. "$here/tools.sh"\n{library.script}'],
            cwd=objects, stdout=stream, stderr=stream,
            env={**os.environ, "here": str(HERE), "prefix": str(PREFIX),
                 "source": str(folder / "source"), "CCACHE_DIR": str(WORK / "ccache")})
    if result.returncode != 0:
        print(output("tail", "-n", "20", log), file=sys.stderr)
        sys.exit(f"{library.package} did not build. The whole story is in {log}.")
    stamp.write_text(repr(library))
    print(f"  {time.monotonic() - started:.0f} s", flush=True)


def main() -> None:
    for part in "bin", "include", "lib/pkgconfig":
        (PREFIX / part).mkdir(parents=True, exist_ok=True)
    for library in LIBRARIES:
        if library.package in sys.argv[1:] or len(sys.argv) == 1:
            build(library)


if __name__ == "__main__":
    main()
