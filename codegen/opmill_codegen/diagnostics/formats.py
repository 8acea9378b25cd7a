"""Findings as text for people, as JSON for programs, and as GitHub annotations."""

import json
import unicodedata
from collections.abc import Callable, Iterable

from opmill_codegen.diagnostics.diagnostic import Diagnostic

_EXCERPT_WIDTH = 160


def render(diagnostics: Iterable[Diagnostic], format: str = "text") -> str:
    """All the findings in one of `FORMATS`, with no newline at the end."""
    if format not in _RENDERERS:
        raise ValueError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    return _RENDERERS[format](diagnostics)


def _text(diagnostics: Iterable[Diagnostic]) -> str:
    blocks = []
    for found in diagnostics:
        span, source = found.span, found.source_line
        gutter = " " * len(str(span.line))
        block = [f"{found.path}:{span.line}:{span.column}: {found.rule.code} {found.message}"]
        if source:
            excerpt, carets = _excerpt(source, span.column - 1, span.length)
            block += [f" {span.line} | {excerpt}", f" {gutter} | {carets}"]
        if found.help:
            block.append(f" {gutter} = help: {found.help}")
        blocks.append("\n".join(map(_printable, block)))
    return "\n\n".join(blocks)


def _excerpt(line: str, start: int, length: int) -> tuple[str, str]:
    """The part of a line around a span, and the carets to print under it."""
    first = 0 if start < _EXCERPT_WIDTH * 3 // 4 else start - _EXCERPT_WIDTH // 2
    last = first + _EXCERPT_WIDTH
    before = ("..." if first else "") + line[first:start]
    excerpt = before + line[start:last] + ("..." if last < len(line) else "")
    marked = line[start : min(start + length, last)]
    return excerpt.rstrip(), " " * _columns(before) + "^" * max(_columns(marked), 1)


def _columns(text: str) -> int:
    """The width of text on a terminal."""
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if not unicodedata.combining(character)
    )


def _printable(text: str) -> str:
    """Control characters would move the caret, or drive the terminal."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def _json(diagnostics: Iterable[Diagnostic]) -> str:
    records = [
        {
            "file": str(found.path),
            "line": found.span.line,
            "column": found.span.column,
            "length": found.span.length,
            "code": found.rule.code,
            "rule": found.rule.name,
            "message": found.message,
            "help": found.help,
        }
        for found in diagnostics
    ]
    return json.dumps(records, indent=2)


def _github(diagnostics: Iterable[Diagnostic]) -> str:
    lines = []
    for found in diagnostics:
        span = found.span
        title = f"{found.rule.code} {found.rule.name}"
        message = found.message + (f"\nhelp: {found.help}" if found.help else "")
        lines.append(
            f"::error file={_escape_property(str(found.path))},line={span.line},col={span.column},"
            f"endColumn={span.column + span.length},title={_escape_property(title)}"
            f"::{_escape_data(message)}"
        )
    return "\n".join(lines)


def _escape_data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _escape_property(text: str) -> str:
    return _escape_data(text).replace(":", "%3A").replace(",", "%2C")


_RENDERERS: dict[str, Callable[[Iterable[Diagnostic]], str]] = {
    "text": _text,
    "json": _json,
    "github": _github,
}
FORMATS = tuple(_RENDERERS)
