"""The text of a YAML scalar, or a slice of it, that knows where each character is in the file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from opmill_codegen.model import Span

Position = tuple[int, int]  # line and column, from 0

STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
# A string that is never closed runs to the end of its line, which keeps scans linear.
_OPEN_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)"""
_STRING_OR_COMMENT = re.compile(rf"{_OPEN_STRING}|(#.*)")

# What stands for one character of the value, in each style of scalar.
_UNITS = {
    "'": re.compile(r"''|[^ \t]"),
    '"': re.compile(r"\\(?:x..|u.{4}|U.{8}|.|$)|[^ \t]"),
}
_VISIBLE = re.compile(r"[^ \t]")
_ESCAPED_SPACE = re.compile(r"\\(?:[nt \t]|[xuU]0*(?:9|[aA]|20))?")


@dataclass(frozen=True)
class Origin:
    """A scalar's value, and the stretch of the file that it was read from."""

    value: str
    style: str  # "" if plain, or one of ' " | >
    lines: Sequence[str]
    start: Position
    end: Position
    path: Path | None = None

    @property
    def is_folded(self) -> bool:
        """Whether YAML may have joined several lines into one."""
        return self.style != "|" and self.end[0] > self.start[0]

    @property
    def is_verbatim(self) -> bool:
        """Whether the value stands in the file as it is, on one line."""
        return not self.style and self.start[0] == self.end[0]

    def position(self, index: int) -> Position:
        if self.is_verbatim:
            return self.start[0], self.start[1] + index
        return self._positions[index]

    @cached_property
    def _positions(self) -> list[Position]:
        # Folding and indentation change only white space, so the other characters pair up.
        visible = self._visible_positions()
        positions = []
        line, column = self.start
        for character in self.value + " ":
            if character not in " \t\n":
                line, column = next(visible, (line, column))
            positions.append((line, column))
            column += 1
        return positions

    def _visible_positions(self) -> Iterator[Position]:
        line, column = self.start
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        elif self.style:
            column += 1
        units = _UNITS.get(self.style, _VISIBLE)
        for number in range(line, min(self.end[0] + 1, len(self.lines))):
            for unit in units.finditer(self.lines[number], column if number == line else 0):
                if not (self.style == '"' and _ESCAPED_SPACE.fullmatch(unit[0])):
                    yield number, unit.start()


@dataclass(frozen=True)
class Text:
    value: str
    origin: Origin
    offset: int = 0  # of `value` in `origin.value`

    @staticmethod
    def standalone(value: str) -> Text:
        """Text that is a file to itself."""
        lines = value.split("\n")
        return Text(value, Origin(value, "", lines, (0, 0), (len(lines) - 1, len(lines[-1]))))

    @property
    def span(self) -> Span:
        body = self.strip()
        return body.span_between(0, len(body.value))

    def position(self, index: int) -> Position:
        return self.origin.position(self.offset + min(index, len(self.value)))

    def span_between(self, start: int, stop: int) -> Span:
        """The span of `value[start:stop]`, cut at the end of its first line."""
        line, column = self.position(start)
        last_line, last_column = self.position(max(start, stop - 1))
        if last_line != line:
            last_column = len(self.origin.lines[line]) - 1
        return Span(line + 1, column + 1, max(last_column - column + 1, 1), self.origin.path)

    def slice(self, start: int, stop: int | None = None) -> Text:
        return Text(self.value[start:stop], self.origin, self.offset + start)

    def strip(self) -> Text:
        kept = self.value.strip()
        if kept == self.value:
            return self
        start = len(self.value) - len(self.value.lstrip()) if kept else 0
        return self.slice(start, start + len(kept))

    def without_comments(self) -> Text:
        if "#" not in self.value:
            return self
        blanked = _STRING_OR_COMMENT.sub(lambda m: " " * len(m[0]) if m[1] else m[0], self.value)
        return Text(blanked, self.origin, self.offset)

    def on_one_line(self) -> Text:
        return Text(self.without_comments().value.replace("\n", " "), self.origin, self.offset)

    def outside_strings(self) -> str:
        """`value` with each string and comment blanked, so that indices still agree."""
        return _STRING_OR_COMMENT.sub(lambda m: " " * len(m[0]), self.value)

    def find_outermost(self, pattern: str) -> list[tuple[int, int]]:
        """The start and stop of each match that is outside brackets and strings."""
        found, depth = [], 0
        for match in re.finditer(rf"([(\[{{])|([)\]}}])|{pattern}", self.outside_strings()):
            depth += bool(match[1]) - bool(match[2])
            if depth <= 0 and not match[1] and not match[2]:
                found.append(match.span())
        return found

    def split(self, pattern: str) -> list[Text]:
        """The stripped pieces between the outermost matches."""
        pieces, start = [], 0
        for stop, following in self.find_outermost(pattern):
            pieces.append(self.slice(start, stop).strip())
            start = following
        return [*pieces, self.slice(start).strip()]

    def partition(self, pattern: str) -> tuple[Text, Text | None]:
        """The stripped text before the first outermost match, and after it if there is one."""
        for stop, following in self.find_outermost(pattern):
            return self.slice(0, stop).strip(), self.slice(following).strip()
        return self.strip(), None
