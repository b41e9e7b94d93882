#!/usr/bin/env python3
"""GNOME's capitalisation of the window's English words.

    capitals.py --check            lists the words in ui/ and src/app that have the wrong one
    capitals.py --table PO OUT     writes the table of src/app/widgets/header-case.c

Buttons, menu items, tabs, titles, headings and tooltips have Header Capitalisation. Check boxes
and field labels have sentence capitalisation, and so has whatever ends in a full stop.
"""
import glob
import json
import re
import sys
from typing import Iterator, Optional
from xml.etree import ElementTree

SMALL_WORDS = set("a an the and but or nor as at by for in of off on out per to up".split())
ADVERBS = {"off", "out", "up"}  # as in "Set Up a Game"
PROPER_NAMES = {"Guidon", "Prepare", "Wi-Fi"}
LONGEST_LABEL = 50

BUTTONS = {"GtkButton", "GtkMenuButton", "GtkToggleButton", "GtkExpander", "item", "submenu",
           "section"}
TITLED = {"AdwWindow", "AdwWindowTitle", "AdwPreferencesWindow", "AdwPreferencesPage",
          "AdwPreferencesGroup", "AdwStatusPage", "AdwViewStackPage", "GtkStackPage"}
HEADING_STYLE = re.compile(r"heading|title-\d|.*-title")

STRING = r'"((?:[^"\\]|\\.)*)"'
# Calls and table rows whose first translated string is a header.
HEADER_IN_C = re.compile(
    r"(?:\b(?:gd_show_error|gd_message_new|gd_message_offer|adw_message_dialog_\w+|gd_dialog_new"
    r"|gd_menu_add\w*|g_menu_append\w*|gd_icon_button|gtk_button_\w+|gd_button_show"
    r"|gtk_widget_set_tooltip_text|gd_part_form_add_heading|gd_part_form_adder|add_item|add_tool"
    r"|add_section|add_step|add_submenu|\w+_button)\((?:[^;_()]|_(?!\()|\(\w*\))*?"
    r'|GTK_TYPE_BUTTON, "label", |"(?:[\w-]+-)?tooltip-text", |\.title = '
    r"|(?:GdFileRequest request|GdListingKind kind) = \{)N?_\(" + STRING + r"\)")
HEADER_TABLE = re.compile(r"(?s)\b(?:GdAction|GdActionGroup|GdSection|GdTool) \w+\[\] = \{.*?\n\};")


def header_case(words: str) -> str:
    def recase(found: re.Match[str]) -> str:
        word, before, after = found[0], words[:found.start()], words[found.end():]
        at_an_end = not re.search(r"[\w%][^:]*$", before) or not re.match(r" +[^ (]", after)
        plain = word.replace("_", "")
        if not at_an_end and plain in SMALL_WORDS - ADVERBS or re.search(r"\d", plain):
            return word
        return re.sub(r"(?:^|(?<=-)(?<![Rr]e-))_?[a-z]", lambda letter: letter[0].upper(), word)

    if words.endswith("."):
        return words
    return re.sub(r"(?<![%\w’'])[\w’'-]+(?![^(]*\))", recase, words)


def sentence_case(words: str) -> str:
    def recase(found: re.Match[str]) -> str:
        return found[0] if found[0] in PROPER_NAMES else found[0].lower()

    if words.endswith("."):
        return words
    return re.sub(r"(?<=[\w,] )_?[A-Z][a-z_][\w-]*", recase, words)


def wanted_in_template(owner: ElementTree.Element, name: Optional[str], words: str) -> str:
    kind = owner.get("parent") or owner.get("class") or owner.tag
    styles = [style.attrib["name"] for style in owner.findall("style/class")]
    is_heading = any(HEADING_STYLE.fullmatch(style) for style in styles)
    if (name == "tooltip-text" or name == "title" and kind in TITLED
            or name == "label" and (kind in BUTTONS or is_heading)):
        return header_case(words)
    if (kind == "GtkCheckButton" or kind.endswith("Row") or "field-label" in styles) and name:
        return sentence_case(words)
    return words


def faults() -> Iterator[tuple[str, str, str]]:
    """Each file, the words in it, and what they should be."""
    for path in sorted(glob.glob("ui/**/*.ui", recursive=True)):
        for owner in ElementTree.parse(path).iter():
            for each in owner.findall("*[@translatable]"):
                words = each.text or ""
                yield path, words, wanted_in_template(owner, each.get("name"), words)
    for path in sorted(glob.glob("src/app/**/*.c", recursive=True)):
        with open(path, encoding="utf-8") as file:
            code = file.read()
        tables = "".join(HEADER_TABLE.findall(code))
        for words in HEADER_IN_C.findall(code) + re.findall(rf"N_\({STRING}\)", tables):
            yield path, words, header_case(words)


def check() -> int:
    wrong = [f"{path}: “{words}” should be “{wanted}”"
             for path, words, wanted in faults() if words != wanted]
    print(*wrong, sep="\n", end="\n" if wrong else "")
    return 1 if wrong else 0


def write_table(catalogue: str, out: str) -> None:
    """A catalogue holds all of Guidon's own words, and none of a GM's."""
    with open(catalogue, encoding="utf-8") as file:
        labels = {json.loads(line) for line in re.findall(r'^msgid (".+")$', file.read(), re.M)}
    with open(out, "w", encoding="utf-8") as file:
        for label in sorted(labels):
            if label[0].isupper() and len(label) <= LONGEST_LABEL and header_case(label) != label:
                pair = json.dumps([label, header_case(label)], ensure_ascii=False)
                print("{" + pair[1:-1] + "},", file=file)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--table"]:
        write_table(*sys.argv[2:])
    else:
        sys.exit(check())
