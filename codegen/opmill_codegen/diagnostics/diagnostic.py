"""One finding."""

from dataclasses import dataclass, field
from pathlib import Path

from opmill_codegen.diagnostics.rule import Rule
from opmill_codegen.model import Span


@dataclass(frozen=True)
class Diagnostic:
    path: Path
    span: Span
    rule: Rule
    message: str
    help: str | None = None
    # The line that `span` is on. Without it, the text format reads the line from `path`.
    source_line: str | None = field(default=None, compare=False, repr=False)
