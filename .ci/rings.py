#!/usr/bin/env python3
"""Fails if files under a folder include each other in a ring.

x.c, x.h and x-private.h count as one file. Two files in a ring of their own are allowed only if
one is the other's helper, which means that nothing else includes it.
"""
import re
import sys
from pathlib import Path

INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)

Graph = dict[Path, set[Path]]


def module_of(file: Path) -> Path:
    return file.with_name(file.stem.removesuffix('-private'))


def find_header(name: str, includer: Path, headers: list[Path]) -> Path | None:
    """Of the headers with that name, the nearest. None if the build makes it."""
    def nearness(header: Path) -> tuple[int, int]:
        return len(set(header.parents) & set(includer.parents)), -len(header.parts)

    named = [header for header in headers if header.as_posix().endswith('/' + name)]
    return max(named, key=nearness) if named else None


def read_graph(top: Path) -> Graph:
    headers = sorted(top.rglob('*.h'))
    graph: Graph = {}
    for file in headers + sorted(top.rglob('*.c')):
        included = graph.setdefault(module_of(file), set())
        for name in INCLUDE.findall(file.read_text(encoding='utf-8')):
            header = find_header(name, file, headers)
            if header and module_of(header) != module_of(file):
                included.add(module_of(header))
    return graph


def reachable(graph: Graph, start: Path) -> set[Path]:
    seen: set[Path] = set()
    waiting = [start]
    while waiting:
        unseen = graph[waiting.pop()] - seen
        seen |= unseen
        waiting.extend(unseen)
    return seen


def is_file_and_helper(graph: Graph, ring: frozenset[Path]) -> bool:
    included_outside = {each for module in graph.keys() - ring for each in graph[module]}
    return len(ring) == 2 and not ring <= included_outside


def find_rings(graph: Graph) -> list[list[Path]]:
    reach = {module: reachable(graph, module) for module in graph}
    rings = {frozenset(other for other in reach[module] if module in reach[other])
             for module in graph}
    return sorted(sorted(ring) for ring in rings if ring and not is_file_and_helper(graph, ring))


def main() -> int:
    graph = read_graph(Path(sys.argv[1]))
    rings = find_rings(graph)
    for ring in rings:
        print(f'A ring of {len(ring)} files:')
        for module in ring:
            others = ', '.join(other.name for other in ring if other in graph[module])
            print(f'  {module} includes {others}')
    return 1 if rings else 0


if __name__ == '__main__':
    sys.exit(main())
