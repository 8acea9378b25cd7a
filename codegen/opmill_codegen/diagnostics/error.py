"""Findings as an exception, for callers that cannot go on without a sound schema."""

from collections.abc import Iterable

from opmill_codegen.diagnostics.diagnostic import Diagnostic
from opmill_codegen.diagnostics.formats import render


class SchemaError(Exception):
    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return render(self.diagnostics, "text")
