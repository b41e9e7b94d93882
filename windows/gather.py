#!/usr/bin/env python3
"""Gathers what was built into build-windows/Guidon, a folder that runs with nothing installed."""

import re
import shutil
import sys
from pathlib import Path

from libraries import HERE, PREFIX, SOURCES, WORK, output
from recipes import LIBRARIES

TOP = HERE.parent
FOLDER = WORK / "Guidon"
HOST = "x86_64-w64-mingw32"
# GLib starts other programs, such as the web browser, through its helper.
PROGRAMS = ["guidon.exe", "guidon-cli.exe", "gspawn-win64-helper.exe"]
CATALOGUES = ["guidon", "glib20", "gtk40", "libadwaita", "gtksourceview-5", "gdk-pixbuf"]
ICON_SIZES = [16, 32, 64, 128]
# Debian's own builds, of which parts are linked in or copied.
READY_MADE = ["libz-mingw-w64", "mingw-w64-common", "gcc-mingw-w64-base", "adwaita-icon-theme"]


def copy(file: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if file.is_dir():
        shutil.copytree(file, folder / file.name, dirs_exist_ok=True)
    else:
        shutil.copy(file, folder)


def source_of(package: str) -> Path:
    return WORK / "libraries" / package / "source"


def add_program(file: Path) -> None:
    """Adds the DLLs that it loads too, unless they are Windows' own."""
    if (FOLDER / file.name).exists():
        return
    output(f"{HOST}-strip", "-o", FOLDER / file.name, file)
    for name in re.findall(r"DLL Name: (\S+)", output(f"{HOST}-objdump", "-p", file)):
        places = [PREFIX / "bin", PREFIX / "lib", Path(f"/usr/{HOST}/lib"),
                  Path(output(f"{HOST}-gcc", "-print-libgcc-file-name").strip()).parent]
        found = [place / name for place in places if (place / name).exists()]
        if found:
            add_program(found[0])
        elif not Path(f"/usr/{HOST}/lib/lib{Path(name).stem.lower()}.a").exists():
            sys.exit(f"{file.name} needs {name}, which is neither built nor a part of Windows.")


def add_data() -> None:
    share = FOLDER / "share"
    for language in (TOP / "po/LINGUAS").read_text().split():
        messages = Path("locale", language, "LC_MESSAGES")
        for domain in CATALOGUES:
            catalogue = PREFIX / "share" / messages / f"{domain}.mo"
            if catalogue.exists():
                copy(catalogue, share / messages)
    schemas = share / "glib-2.0/schemas"
    schemas.mkdir(parents=True)
    output("glib-compile-schemas", "--targetdir", schemas, PREFIX / "share/glib-2.0/schemas")
    copy(PREFIX / "share/gtksourceview-5", share)
    for part in "README.md", "COPYING", "docs":
        copy(TOP / part, FOLDER)


def icons_named_in(*folders: Path) -> set[str]:
    return {name for folder in folders for file in folder.rglob("*")
            if file.suffix in (".c", ".ui", ".css", ".scss")
            for name in re.findall(r"[a-z][a-z0-9-]*-symbolic", file.read_text(errors="replace"))}


def add_icons() -> None:
    """With no librsvg GTK cannot draw an SVG, so each icon becomes PNGs that it can recolour."""
    toolkit = [source_of("gtk4") / "gtk", source_of("libadwaita-1") / "src"]
    drawings = {file.stem: file for folder in [*toolkit, Path("/usr/share/icons/Adwaita")]
                for file in sorted(folder.rglob("*-symbolic.svg"))}
    ours = icons_named_in(TOP / "src", TOP / "ui")
    if missing := ours - drawings.keys():
        sys.exit(f"No drawing was found for these icons: {', '.join(sorted(missing))}")
    wanted = ours | icons_named_in(*toolkit)

    theme = WORK / "icons/Adwaita"
    index = f"[Icon Theme]\nName=Adwaita\nDirectories={','.join(map(str, ICON_SIZES))}\n"
    for size in ICON_SIZES:
        index += f"\n[{size}]\nSize={size}\nType=Fixed\n"
        folder = theme / str(size)
        folder.mkdir(parents=True, exist_ok=True)
        for name, drawing in drawings.items():
            drawn = folder / f"{name}.symbolic.png"
            if name in wanted and not drawn.exists():
                output("gtk4-encode-symbolic-svg", "-o", folder, drawing, f"{size}x{size}")
        for drawing in (TOP / "data/icons/scalable/apps").glob("*.svg"):
            output("rsvg-convert", "-w", str(size), "-o", folder / f"{drawing.stem}.png", drawing)
    (theme / "index.theme").write_text(index)
    copy(theme, FOLDER / "share/icons")


def add_licences() -> None:
    licences = FOLDER / "licences"
    lines = []
    for library in LIBRARIES:
        source = source_of(library.package)
        for pattern in "COPYING*", "LICEN[CS]E*", "Copyright", "debian/copyright":
            for file in source.glob(pattern):
                copy(file, licences / library.package)
        archives = sorted(file.name for file in (SOURCES / library.package).glob("*_*")
                          if library.patched or ".orig." in file.name)
        lines.append(f"{library.package} ({library.suite})\n    " + "\n    ".join(archives))
    for package in READY_MADE:
        copy(Path("/usr/share/doc", package, "copyright"), licences / package)
        lines.append(output("dpkg-query", "-W", "-f", "${source:Package} ${source:Version}",
                            package))
    copy(Path("/usr/share/common-licenses"), licences)
    for recipe in "recipes.py", "tools.sh":
        copy(HERE / recipe, licences)
    (licences / "SOURCES.txt").write_text(
        "The libraries and icons in this folder were built from these source packages of Debian.\n"
        "Any Debian mirror has them, and `apt-get source NAME` fetches one. recipes.py holds\n"
        "every option and change with which they were built.\n\n" + "\n".join(lines) + "\n")


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    for program in PROGRAMS:
        add_program(PREFIX / "bin" / program)
    add_data()
    add_icons()
    add_licences()
    print(f"Copy {FOLDER} to a Windows computer, and run guidon.exe.")


if __name__ == "__main__":
    main()
