"""From a schema file to its typed ops, with every finding on the way."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from opmill_codegen.diagnostics import Diagnostic
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.definitions import Instances
from opmill_codegen.frontend.op import TypedOp, check_entry
from opmill_codegen.lint.calls import Callees, check_calls
from opmill_codegen.lint.cycles import check_cycles
from opmill_codegen.lint.kernel_code import check_kernel_code
from opmill_codegen.lint.kernel_names import check_kernel
from opmill_codegen.lint.kernel_sums import check_sums
from opmill_codegen.lint.meaning import check_meaning, start_early, too_deep
from opmill_codegen.lint.overloads import check_overloads
from opmill_codegen.lint.parallel import LEAST_SHARED, Workers
from opmill_codegen.lint.usage import check_empty_applies, check_names_used
from opmill_codegen.model import Entry
from opmill_codegen.schema.reader import read_into
from opmill_codegen.scope import Scope
from opmill_runtime.collector import few_collections

_ENTRIES_PER_ROUND = 16


@dataclass(frozen=True)
class Checked:
    ops: list[TypedOp]
    findings: list[Diagnostic]


def _typed(entry: Entry, instances: Instances, report: Report) -> TypedOp:
    try:
        return check_entry(entry, instances, report)
    except RecursionError:
        raise too_deep(entry) from None


@few_collections()
def check_schema(
    path: Path,
    is_builtin: bool,
    *,
    search: bool = True,
    effort: int = 1,
    remember: bool = True,
    jobs: int = 1,
    warn: bool = False,
    text: str | None = None,
) -> Checked:
    """May raise OSError. `effort` multiplies the number of calls that the search tries.

    With `remember`, an ordinary search leaves out the entries that have passed it as they are.
    More `jobs` than one fork the process, so are only for a caller that has started no threads.
    `warn` adds the warnings, which a build does not ask for, since they would not stop it.
    """
    report = Report(path)
    schema = read_into(report, text)
    scope = Scope(schema, is_builtin)
    callees, instances = Callees(scope), Instances(scope)

    ops: list[TypedOp] = []
    runnable: dict[str, TypedOp] = {}
    early: list[Workers] = []  # the other cores search what has been typed so far
    for at, entry in enumerate(schema.entries):
        is_due = search and jobs > 1 and at >= LEAST_SHARED and at % _ENTRIES_PER_ROUND == 0
        if is_due and not (early and early[-1].are_busy):
            early.append(start_early(runnable, callees, effort, jobs - 1, early))
        before = report.count
        op = report.attempt(_typed, entry, instances, report)
        check_calls(entry, callees, report)
        ops += [op] if op else []
        if op and op.is_sound and report.count == before:
            runnable[entry.name] = op
            check_names_used(entry, report)  # a misspelt name would leave the right one unused
        if op:
            check_kernel(op.interface, report)
            check_sums(op.interface, report)
        check_empty_applies(entry, report)
    check_overloads(schema.entries, report)
    for name in check_cycles(ops, callees, report):
        runnable.pop(name, None)
    if search:
        check_meaning(runnable, callees, report, effort, remember and effort == 1, jobs, early)
    for op in runnable.values() if warn else ():
        check_kernel_code(op.interface, report)
    return Checked(ops, report.in_file_order())
