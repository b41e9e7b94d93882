#!/usr/bin/env python3
"""Turns the pages under docs/ into the guide that the program shows. cmark-gfm reads the Markdown.

    guide.py compile GUIDE_XML RESOURCE_LIST DEPFILE
    guide.py strings     the page that is translated, as a gettext template
    guide.py check       every link and anchor in README.md and docs/, and in the guide's own code

The guide holds the two contents pages and whatever they lead to, so that no link is a dead end.
A page goes by its path from the top of the source, and its words are GtkLabel's markup.
"""
import html
import json
import posixpath
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement
from xml.sax.saxutils import escape

TOP = Path(__file__).resolve().parents[3]
MANUAL, REFERENCE = "docs/manual/README.md", "docs/rules/README.md"
TRANSLATED = "docs/manual/guide.md"
LISTINGS = (".xml", ".xsd", ".csv", ".txt", ".json")
TAGS = {"strong": "b", "emph": "i", "code": "tt"}


def read_markdown(path: str) -> Element:
    xml = subprocess.check_output(["cmark-gfm", "-e", "table", "-t", "xml", TOP / path])
    document = ElementTree.fromstring(xml)
    for node in document.iter():
        node.tag = node.tag.rpartition("}")[2]
    return document


def plain(node: Element) -> str:
    return "".join(part.text or "" for part in node.iter() if part.tag in ("text", "code"))


def anchors(document: Element) -> dict[Element, str]:
    """Each heading's anchor, as GitHub makes it."""
    found: dict[Element, str] = {}
    stems: list[str] = []
    for heading in document.iter("heading"):
        stem = re.sub(r"[^\w\- ]", "", plain(heading).lower()).replace(" ", "-")
        found[heading] = f"{stem}-{stems.count(stem)}" if stem in stems else stem
        stems.append(stem)
    return found


def is_on_the_web(link: Element) -> bool:
    return re.match(r"[a-z]+:", link.attrib["destination"]) is not None


def destination(link: Element, page: str) -> tuple[str, str]:
    """The path and the anchor that a link on a page leads to."""
    name, _, anchor = unquote(link.attrib["destination"]).partition("#")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(page), name)) if name else page
    if (TOP / path / "README.md").is_file():
        path = posixpath.normpath(f"{path}/README.md")
    return path, anchor


class Page:
    """One page of the guide, with the pages and the pictures that it needs."""

    def __init__(self, path: str):
        self.path = path
        self.links: list[str] = []
        self.pictures: list[str] = []
        self.element = Element("page", path=path, title=posixpath.basename(path))
        if path.endswith(".md"):
            self.document = read_markdown(path)
            self.anchors = anchors(self.document)
            self.add_blocks(self.element, self.document)
            for heading in self.document.findall("heading")[:1]:
                self.element.set("title", plain(heading))
        else:
            SubElement(self.element, "heading", level="1", words=escape(posixpath.basename(path)))
            listing = (TOP / path).read_text(encoding="utf-8").rstrip()
            SubElement(self.element, "code", words=escape(listing))

    def link(self, node: Element) -> str:
        address = node.attrib["destination"]
        if not is_on_the_web(node):
            path, anchor = destination(node, self.path)
            if not path.endswith((".md", *LISTINGS)) or not (TOP / path).is_file():
                return self.markup(node)
            self.links.append(path)
            address = f"{path}#{anchor}" if anchor else path
        return f"<a href='{html.escape(address)}'>{self.markup(node)}</a>"

    def markup(self, parent: Element) -> str:
        words = ""
        for node in parent:
            inner = self.markup(node) if len(node) else escape(node.text or "")
            if node.tag == "link":
                words += self.link(node)
            elif node.tag in TAGS:
                words += f"<{TAGS[node.tag]}>{inner}</{TAGS[node.tag]}>"
            elif node.tag in ("softbreak", "linebreak"):
                words += " " if node.tag == "softbreak" else "\n"
            elif node.tag != "image":
                words += inner
        return words

    def add_paragraph(self, parent: Element, node: Element) -> None:
        if self.markup(node).strip():
            SubElement(parent, "paragraph", words=self.markup(node))
        for image in node.iter("image"):
            path, _ = destination(image, self.path)
            if (TOP / path).is_file():
                self.pictures.append(path)
                SubElement(parent, "picture", path=path, words=escape(plain(image)))

    def add_table(self, parent: Element, node: Element) -> None:
        table = SubElement(parent, "table")
        for cells in node:
            row = SubElement(table, "row")
            for cell in cells:
                SubElement(row, "cell", words=self.markup(cell))

    def add_blocks(self, parent: Element, source: Element) -> None:
        for node in source:
            if node.tag == "heading":
                SubElement(parent, "heading", level=node.attrib["level"],
                           anchor=self.anchors[node], words=self.markup(node))
            elif node.tag == "paragraph":
                self.add_paragraph(parent, node)
            elif node.tag == "code_block":
                SubElement(parent, "code", words=escape((node.text or "").rstrip()))
            elif node.tag == "block_quote":
                self.add_blocks(SubElement(parent, "quote"), node)
            elif node.tag == "table":
                self.add_table(parent, node)
            elif node.tag == "list":
                for number, item in enumerate(node, int(node.get("start", 1))):
                    mark = f"{number}." if node.get("type") == "ordered" else "•"
                    self.add_blocks(SubElement(parent, "item", mark=mark), item)


def add_contents(contents: Element, index: Page) -> None:
    """The page itself, and then those that open a row of its tables, under their headings."""
    SubElement(contents, "entry", path=index.path, words=index.element.attrib["title"], part="yes")
    listed, heading = {index.path, MANUAL, REFERENCE}, ""
    for block in index.document:
        if block.tag == "heading" and block.get("level") != "1":
            heading = plain(block)
        for link in block.findall("*/table_cell[1]/link"):
            path, anchor = destination(link, index.path)
            if path in index.links and path not in listed and not anchor:
                listed.add(path)
                entry = SubElement(contents, "entry", path=path, words=plain(link))
                if heading:
                    entry.set("under", heading)
                heading = ""


def compile_guide(guide_path: str, list_path: str, depfile: str) -> None:
    pages: dict[str, Page] = {}
    wanted = [MANUAL, REFERENCE]
    for path in wanted:
        if path not in pages:
            pages[path] = Page(path)
            wanted += pages[path].links
    pages[TRANSLATED].element.set("translated", "yes")

    guide = Element("guide")
    contents = SubElement(guide, "contents")
    add_contents(contents, pages[MANUAL])
    add_contents(contents, pages[REFERENCE])
    guide.extend(page.element for page in pages.values())
    ElementTree.ElementTree(guide).write(guide_path, encoding="utf-8")

    pictures = sorted({path for page in pages.values() for path in page.pictures})
    resources = Element("gresources")
    files = SubElement(resources, "gresource", prefix="/org/guidon/Guidon/guide")
    SubElement(files, "file", compressed="true").text = Path(guide_path).name
    for path in pictures:
        SubElement(files, "file").text = path
    ElementTree.ElementTree(resources).write(list_path, encoding="utf-8")

    # A folder changes when a page that was missing is written.
    sources = [*pages, *pictures, "docs", "docs/manual", "docs/rules", "docs/images"]
    names = " ".join(str(TOP / path).replace(" ", "\\ ") for path in sources)
    Path(depfile).write_text(f"{guide_path}: {names}\n", encoding="utf-8")


def print_strings() -> None:
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    page = Page(TRANSLATED).element
    for words in dict.fromkeys(node.get("words") for node in page.iter()):
        if words:
            print(f'\n#: {TRANSLATED}\nmsgid {json.dumps(words, ensure_ascii=False)}\nmsgstr ""')


def all_links(documents: dict[str, Element]) -> Iterator[tuple[str, str, str]]:
    """The file that each link is in, and its path and anchor."""
    for page, document in documents.items():
        for link in [*document.iter("link"), *document.iter("image")]:
            if not is_on_the_web(link):
                yield page, *destination(link, page)
    for file in [*TOP.glob("src/app/help/*.[ch]"), *TOP.glob("po/*.po")]:
        text = file.read_text(encoding="utf-8").replace('"\n"', "")
        for path, anchor in re.findall(r"""["'](docs/[\w/-]+\.md)#?([\w-]*)["']""", text):
            yield file.relative_to(TOP).as_posix(), path, anchor


def check_links() -> None:
    files = [TOP / "README.md", *sorted(TOP.glob("docs/**/*.md"))]
    paths = [file.relative_to(TOP).as_posix() for file in files]
    documents = {path: read_markdown(path) for path in paths}
    links, problems = list(all_links(documents)), []
    for source, path, anchor in links:
        if not (TOP / path).exists():
            problems.append(f"{source}: there is no {path}")
        elif anchor and (path not in documents or anchor not in anchors(documents[path]).values()):
            problems.append(f"{source}: {path} has no heading #{anchor}")
    if problems:
        sys.exit("\n".join(problems))
    print(f"All {len(links)} links lead somewhere.")


if __name__ == "__main__":
    if sys.argv[1:2] == ["compile"]:
        compile_guide(*sys.argv[2:])
    elif sys.argv[1:] == ["strings"]:
        print_strings()
    elif sys.argv[1:] == ["check"]:
        check_links()
    else:
        sys.exit(__doc__)
