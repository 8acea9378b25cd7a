"""From a schema file to its lowered ops, with every finding on the way."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from opmill_codegen.diagnostics import Diagnostic
from opmill_codegen.lower.op import LoweredOp, lower
from opmill_codegen.schema import read_schema
from opmill_codegen.schema.report import Report
from opmill_codegen.scope import Scope


@dataclass(frozen=True)
class Checked:
    ops: list[LoweredOp]
    findings: list[Diagnostic]


def check_schema(path: Path, is_builtin: bool) -> Checked:
    schema, findings = read_schema(path)
    scope, report = Scope(schema, is_builtin), Report(path, ())
    ops = [op for entry in schema.entries if (op := report.attempt(lower, entry, scope, report))]
    return Checked(ops, [*findings, *report.in_file_order()])
