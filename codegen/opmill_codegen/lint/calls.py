"""The ops that entries call: which entries each call may mean, and whether it fits."""

from __future__ import annotations

import ast
import functools
from collections.abc import Iterable, Iterator

from opmill_codegen.diagnostics import name_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.ir.rules import Callee, Function
from opmill_codegen.model import Composite, Entry, Program, Span
from opmill_codegen.samples.binding import Binder, Misfit
from opmill_codegen.schema import span_of
from opmill_codegen.schema.names import SHARED_WITH_OPS
from opmill_codegen.scope import OWN, Scope


def own_callees(functions: Iterable[Function | None]) -> list[str]:
    """The names, in their own schema, of the ops that some functions call."""
    return list(dict.fromkeys(n for each in functions if each for n in each.callees(OWN)))


class Callees:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.own = scope.own
        self.binders = functools.cache(self._binders)

    def _binders(self, module: str, name: str) -> list[Binder]:
        return list(map(Binder, self.scope.forms(Callee(module, name))))

    def is_function(self, name: str) -> bool:
        """Whether a call of this name may be of a function, though an op has that name."""
        return name in SHARED_WITH_OPS or name in self.scope.definitions

    def identifier(self, node: ast.Call) -> str | None:
        """Of the op that a call names."""
        callee = self.scope.find(called_name(node) or "")
        return callee.name if callee else None

    def fitting(self, node: ast.Call) -> tuple[list[Entry], list[tuple[Entry, Misfit]]]:
        """The entries that a call may mean, by the names and number of its arguments; the rest."""
        module, name, _ = self.scope.find(called_name(node) or "") or Callee("", "")
        fit, unfit = [], []
        for binder in self.binders(module, name):
            try:
                if not any(isinstance(arg, ast.Starred) for arg in node.args):
                    binder.check_names(len(node.args), [str(k.arg) for k in node.keywords])
                fit.append(binder.entry)
            except Misfit as misfit:
                unfit.append((binder.entry, misfit))
        return fit, unfit


def calls_in(program: Program) -> Iterator[ast.Call]:
    return (node for node in program.nodes if isinstance(node, ast.Call))


def span_of_call(program: Program, name: str) -> Span | None:
    """Where a program calls an op, if it does so in only one place."""
    found = [node for node in calls_in(program) if called_name(node) == name]
    return span_of(found[0]) if len(found) == 1 else None


def check_calls(entry: Entry, callees: Callees, report: Report) -> None:
    programs = [entry.body.program] if isinstance(entry.body, Composite) else []
    programs += [formula.program for formula in entry.formulas]
    programs += filter(None, [entry.batch])
    for node in (node for program in programs for node in calls_in(program)):
        if callees.is_function(called_name(node) or ""):  # the search checks whichever it is
            continue
        fit, unfit = callees.fitting(node)
        if unfit and not fit:
            reasons = "; or ".join(dict.fromkeys(str(misfit) for _, misfit in unfit))
            message = f"this call of `{called_name(node)}` does not fit: {reasons}"
            help = "it is " + " or ".join(f"`{other.signature}`" for other, _ in unfit)
            report.add(span_of(node), rules.CALL_MISMATCH, message, help)
