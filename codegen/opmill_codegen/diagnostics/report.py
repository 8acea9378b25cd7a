"""How findings are collected: a parser raises a `Fault` to give up on one value only."""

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
    """The findings in one file."""

    def __init__(self, path: Path, lines: Sequence[str] = ()) -> None:
        self.path = path
        self.lines = lines
        self.diagnostics: list[Diagnostic] = []

    @property
    def count(self) -> int:
        return len(self.diagnostics)

    def add(self, span: Span, rule: Rule, message: str, help: str | None = None) -> None:
        line = self.lines[span.line - 1] if span.line <= len(self.lines) else ""
        self.diagnostics.append(Diagnostic(self.path, span, rule, message, help, line))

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
        return sorted(dict.fromkeys(self.diagnostics), key=lambda d: (d.span.line, d.span.column))


def quote(text: str) -> str:
    """Schema text for a message: on one line, and short."""
    words = " ".join(text[:200].split())
    return f"`{words}`" if len(words) <= 60 else f"`{words[:57]}...`"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
