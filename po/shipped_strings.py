"""Writes the words of shipped scenarios and packs as a gettext template.

xgettext cannot: it would not turn a pack's {expressions} into the %s that the program looks up.
"""
import json
import re
import sys
from typing import Iterator
from xml.etree import ElementTree

LABEL_ATTRIBUTES = ("label", "help", "name", "title", "note", "otherwise")
LABEL_ELEMENTS = ("about", "credit", "ruling", "summary", "briefing", "victory")
FORMAT_ATTRIBUTES = ("text", "prompt")
NAMES_WITH_BLANKS = (("make", "name"), ("split", "name"), ("hide", "as"))
FORMAT_ELEMENTS = ("say", "dice", "modifiers", "results", "footnote")


def reflow(text: str) -> str:
    """Joins lines and keeps paragraphs, as the program's XML reader does."""
    return "\n\n".join(" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))


def as_format(text: str) -> str:
    return re.sub(r"\{[^}]*\}", "%s", " ".join(text.split()).replace("%", "%%"))


def sentences(chart: ElementTree.Element) -> Iterator[tuple[str, bool]]:
    """The cells of a chart of sentences."""
    columns = len(chart.findall("column"))
    for row in chart.iter("row"):
        own = (row.text or "") + "".join(child.tail or "" for child in row)
        cells = [cell.text or "" for cell in row.findall("cell")]
        for cell in cells or own.split("|", -1 if columns > 1 else 0):
            if "{" in cell:
                yield as_format(cell), True
            elif re.search(r"[^\W\d]{2}", cell):
                yield " ".join(cell.split()), False


def strings(element: ElementTree.Element) -> Iterator[tuple[str, bool]]:
    """Each string of one element, and whether it is a format."""
    for name, value in element.attrib.items():
        if (element.tag, name) in NAMES_WITH_BLANKS:
            yield as_format(value), True
        elif name in LABEL_ATTRIBUTES:
            # The program translates "Lancers 3" by its stem.
            is_thing = element.tag in ("unit", "figure", "command", "player")
            yield re.sub(r" \d+$", "", value) if is_thing else value, False
        elif name in FORMAT_ATTRIBUTES:
            yield as_format(value), True
    if element.get("cells") == "text":
        yield from sentences(element)
    if element.tag in LABEL_ELEMENTS:
        yield reflow(element.text or ""), False
    elif element.tag in FORMAT_ELEMENTS:
        yield as_format(element.text or ""), True


def plurals(element: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """The two formats of each {plural(n, 'die', 'dice')} in one element."""
    for text in [element.text or "", *element.attrib.values()]:
        for one, many in re.findall(r"\{plural\([^}]*'([^']*)',\s*'([^']*)'\)\}", text):
            yield f"%d {one}", f"%d {many}"


def main(paths: list[str]) -> None:
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    seen = {""}
    for path in paths:
        for element in ElementTree.parse(path).iter():
            for one, many in plurals(element):
                if one not in seen:
                    seen.add(one)
                    print(f'\n#: {path}\n#, c-format\nmsgid "{one}"\nmsgid_plural "{many}"')
                    print('msgstr[0] ""\nmsgstr[1] ""')
            for text, is_format in strings(element):
                if text in seen:
                    continue
                seen.add(text)
                flag = "c-format" if is_format else "no-c-format"
                print(f"\n#: {path}" + (f"\n#, {flag}" if "%" in text else ""))
                print(f'msgid {json.dumps(text, ensure_ascii=False)}\nmsgstr ""')


if __name__ == "__main__":
    main(sys.argv[1:])
