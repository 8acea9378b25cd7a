"""The ops that entries call: which entries each call may mean, and whether it fits."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Iterable, Iterator

from opmill_codegen.catalogue import read_builtin
from opmill_codegen.diagnostics import name_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.lower.source import Function
from opmill_codegen.model import Composite, Entry, Program, Span
from opmill_codegen.samples.binding import Binder, Misfit
from opmill_codegen.schema import span_of
from opmill_codegen.scope import BUILTIN, OWN, Scope
from opmill_codegen.translate.python import FUNCTIONS, called_name

_OWN_CALL = re.compile(rf"\b{OWN}\.(\w+)\(")


def own_callees(functions: Iterable[Function | None]) -> list[str]:
    """The names, in their own schema, of the ops that generated functions call."""
    lines = (line for function in functions if function for line in function.lines)
    return list(dict.fromkeys(name for line in lines for name in _OWN_CALL.findall(line)))


class Callees:
    """The entries that a name stands for: one, or one for each overload."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._own: dict[str, list[Entry]] = {}
        for entry in scope.entries.values():
            for name in {entry.name, entry.signature.name}:
                self._own.setdefault(name, []).append(entry)
        self.binders = functools.cache(self._binders)

    def own(self, name: str) -> list[Entry]:
        return self._own.get(name, [])

    def _binders(self, module: str, name: str) -> list[Binder]:
        """None at all if an entry of that name has faults, so that nothing is known of it."""
        if module == BUILTIN:
            return list(map(Binder, read_builtin(name)))
        return [] if name in self.scope.faulty else list(map(Binder, self.own(name)))

    def fitting(self, node: ast.Call) -> tuple[list[Entry], list[tuple[Entry, Misfit]]]:
        """The entries that a call may mean, by the names and number of its arguments; the rest."""
        module, _, name = (self.scope.find(called_name(node) or "") or "").partition(".")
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
    return (node for node in program.walk() if isinstance(node, ast.Call))


def span_of_call(program: Program, name: str) -> Span | None:
    """Where a program calls an op, if it does so in only one place."""
    found = [node for node in calls_in(program) if called_name(node) == name]
    return span_of(found[0]) if len(found) == 1 else None


def check_calls(entry: Entry, callees: Callees, report: Report) -> None:
    programs = [entry.body.program] if isinstance(entry.body, Composite) else []
    programs += [formula.program for formula in entry.formulas]
    for node in (node for program in programs for node in calls_in(program)):
        if called_name(node) in FUNCTIONS:  # its arguments decide which it is; the search checks it
            continue
        fit, unfit = callees.fitting(node)
        if unfit and not fit:
            reasons = "; or ".join(dict.fromkeys(str(misfit) for _, misfit in unfit))
            message = f"this call of `{called_name(node)}` does not fit: {reasons}"
            help = "it is " + " or ".join(f"`{other.signature}`" for other, _ in unfit)
            report.add(span_of(node), rules.CALL_MISMATCH, message, help)
