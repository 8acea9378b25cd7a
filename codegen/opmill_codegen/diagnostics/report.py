"""How findings are collected: a parser raises a `Fault` to give up on one value only."""

import copy
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ParamSpec, TypeVar

from opmill_codegen.diagnostics.diagnostic import Diagnostic
from opmill_codegen.diagnostics.rule import Rule
from opmill_codegen.model import Span

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")

USE_A_BLOCK = "write `|` after the key, and the text on indented lines below it"


class Fault(Exception):
    def __init__(self, span: Span, rule: Rule, message: str, help: str | None = None) -> None:
        super().__init__(message)
        self.span, self.rule, self.message, self.help = span, rule, message, help


class Report:
    """The findings in one schema. A span that names no file is in `path`."""

    def __init__(self, path: Path, lines: Sequence[str] = ()) -> None:
        self.path = path
        self.sources = {path: lines}  # the lines of each file, in the order of reading
        self.diagnostics: list[Diagnostic] = []

    def of(self, path: Path) -> "Report":
        """The same report, for one of the files that the schema imports."""
        other = copy.copy(self)
        other.path = path
        return other

    @property
    def count(self) -> int:
        return len(self.diagnostics)

    def add(self, span: Span, rule: Rule, message: str, help: str | None = None) -> None:
        path = span.path or self.path
        lines = self.sources.get(path, ())
        line = lines[span.line - 1] if span.line <= len(lines) else ""
        self.diagnostics.append(Diagnostic(path, span, rule, message, help, line))

    def add_fault(self, fault: Fault) -> None:
        self.add(fault.span, fault.rule, fault.message, fault.help)

    def attempt(
        self,
        parse: Callable[_Arguments, _Value],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Value | None:
        """What `parse` returns, or None once its fault is recorded."""
        try:
            return parse(*args, **kwargs)
        except Fault as fault:
            self.add_fault(fault)
            return None

    def in_file_order(self) -> list[Diagnostic]:
        order = {path: at for at, path in enumerate(self.sources)}
        return sorted(
            dict.fromkeys(self.diagnostics),
            key=lambda d: (order.get(d.path, len(order)), d.span.line, d.span.column),
        )


def quote(text: str) -> str:
    """Schema text for a message: on one line, and short."""
    words = " ".join(text[:200].split())
    return f"`{words}`" if len(words) <= 60 else f"`{words[:57]}...`"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
