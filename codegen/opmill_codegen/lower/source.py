"""Generated Python functions, laid out to the width of hand-written ones."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

WIDTH = 100
_MARKS = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|([][(),])""")


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[str, ...]
    returns: str
    lines: tuple[str, ...]  # statements, each on one line

    @property
    def source(self) -> str:
        parameters = ", ".join(f"{name}: Any" for name in self.parameters)
        head = f"def {self.name}({parameters}) -> {self.returns}:"
        return "\n".join(wrap(line) for line in (head, *(f"    {line}" for line in self.lines)))


def _outermost(text: str) -> Iterator[tuple[int, int]]:
    """Each bracket and comma outside string literals, with the number of brackets round it."""
    depth = 0
    for match in _MARKS.finditer(text):
        if mark := match[1]:
            depth -= mark in ")]"
            yield match.start(), depth
            depth += mark in "(["


def wrap(line: str) -> str:
    """Breaks a long line inside its widest brackets, then at their commas."""
    if len(line) <= WIDTH:
        return line
    marks = [at for at, depth in _outermost(line) if not depth and line[at] in "([)]"]
    pairs = list(zip(marks[::2], marks[1::2], strict=True))
    start, end = max(pairs, key=lambda pair: pair[1] - pair[0], default=(0, 0))
    if end - start < 12:
        return line
    indent = " " * (len(line) - len(line.lstrip()))
    inside = line[start + 1 : end]
    items = [inside]
    commas = [at for at, depth in _outermost(inside) if not depth and inside[at] == ","]
    if (
        commas
        and len(indent + inside) + 4 > WIDTH
        and (line[start] == "(" or " for " not in inside)
    ):
        bounds = zip([-1, *commas], [*commas, len(inside)], strict=True)
        items = [f"{item}," for a, b in bounds if (item := inside[a + 1 : b].strip())]
    middle = [wrap(f"{indent}    {item}") for item in items]
    return "\n".join([line[: start + 1], *middle, indent + line[end:]])


def as_tuple(items: list[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
