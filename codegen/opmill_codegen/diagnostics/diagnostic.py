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
    help: str | None
    source_line: str = field(compare=False, repr=False)  # the line that `span` is on
