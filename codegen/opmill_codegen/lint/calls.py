"""The ops that entries call: whether each call fits, and whether composites form a cycle."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Iterable, Iterator

from opmill_codegen.diagnostics import name_rules as rules
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.lower.source import Function
from opmill_codegen.model import Composite, Entry, Program, Span
from opmill_codegen.samples.binding import Binder, Misfit
from opmill_codegen.schema import span_of
from opmill_codegen.schema.report import Report
from opmill_codegen.scope import BUILTIN, OWN, Scope, read_builtin
from opmill_codegen.translate.python import FUNCTIONS, called_name

_OWN_CALL = re.compile(rf"\b{OWN}\.(\w+)\(")
_LONGEST_CYCLE_SHOWN = 8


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


def _calls(program: Program) -> Iterator[ast.Call]:
    return (node for node in program.walk() if isinstance(node, ast.Call))


def span_of_call(program: Program, name: str) -> Span | None:
    """Where a program calls an op, if it does so in only one place."""
    found = [node for node in _calls(program) if called_name(node) == name]
    return span_of(found[0]) if len(found) == 1 else None


def check_calls(entry: Entry, callees: Callees, report: Report) -> None:
    programs = [entry.body.program] if isinstance(entry.body, Composite) else []
    programs += [formula.program for formula in entry.formulas]
    for node in (node for program in programs for node in _calls(program)):
        if called_name(node) in FUNCTIONS:  # its arguments decide which it is; the search checks it
            continue
        fit, unfit = callees.fitting(node)
        if unfit and not fit:
            reasons = "; or ".join(dict.fromkeys(str(misfit) for _, misfit in unfit))
            message = f"this call of `{called_name(node)}` does not fit: {reasons}"
            help = "it is " + " or ".join(f"`{other.signature}`" for other, _ in unfit)
            report.add(span_of(node), rules.CALL_MISMATCH, message, help)


def cycle_message(names: list[str]) -> str:
    shown = [*names[:_LONGEST_CYCLE_SHOWN], *["..."] * (len(names) > _LONGEST_CYCLE_SHOWN)]
    return f"`{names[0]}` calls itself: {' -> '.join([*shown, names[0]])}"


def check_cycles(ops: list[LoweredOp], callees: Callees, report: Report) -> set[str]:
    """Gives the entries at which a cycle was reported. Every cycle has one."""
    edges = {op.entry.name: _certain_callees(op, callees) for op in ops if op.composite}
    done: set[str] = set()
    reported = set()
    for root in edges:
        path, pending = [root], [iter(edges[root])]
        depth = {root: 0}
        while pending and root not in done:
            callee = next(pending[-1], None)
            if callee is None:
                done.add(path.pop())
                pending.pop()
            elif callee in done or callee not in edges:
                continue
            elif callee not in depth:
                depth[callee] = len(path)
                path.append(callee)
                pending.append(iter(edges[callee]))
            else:
                caller, start = path[-1], depth[callee]
                cycle = [caller, *path[start : min(start + _LONGEST_CYCLE_SHOWN, len(path) - 1)]]
                help = "an entry hides the built-in op of its name; rename it to call that one"
                hides = len(cycle) == 1 and not callees.scope.is_builtin
                hides = hides and bool(callees.scope.find_builtin(caller))
                span, message = edges[caller][callee], cycle_message(cycle)
                report.add(span, rules.CYCLE, message, help if hides else None)
                reported.add(caller)
    return reported


def _certain_callees(op: LoweredOp, callees: Callees) -> dict[str, Span]:
    """Which overload a call means may depend on types. The search follows those calls."""
    assert isinstance(op.entry.body, Composite)
    program, found = op.entry.body.program, {}
    for name in own_callees([op.composite]):
        nodes = [node for node in _calls(program) if called_name(node) == name]
        if len(callees.own(name)) == 1 and name not in callees.scope.faulty:
            found[callees.own(name)[0].name] = span_of(nodes[0]) if nodes else program.span
        for node in nodes if name not in FUNCTIONS else ():
            if len(fit := callees.fitting(node)[0]) == 1:
                found.setdefault(fit[0].name, span_of(node))
    return found
