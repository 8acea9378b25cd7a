"""Composites that call themselves, directly or through others."""

from __future__ import annotations

from opmill_codegen.diagnostics import name_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.calls import Callees, calls_in, own_callees
from opmill_codegen.model import Composite, Span
from opmill_codegen.schema import span_of

_LONGEST_CYCLE_SHOWN = 8


def cycle_message(names: list[str]) -> str:
    shown = [*names[:_LONGEST_CYCLE_SHOWN], *["..."] * (len(names) > _LONGEST_CYCLE_SHOWN)]
    return f"`{names[0]}` calls itself: {' -> '.join([*shown, names[0]])}"


def check_cycles(ops: list[TypedOp], callees: Callees, report: Report) -> set[str]:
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


def _certain_callees(op: TypedOp, callees: Callees) -> dict[str, Span]:
    """Which overload a call means may depend on types. The search follows those calls."""
    assert isinstance(op.entry.body, Composite)
    program, found = op.entry.body.program, {}
    for name in own_callees([op.composite]):
        nodes = [node for node in calls_in(program) if callees.identifier(node) == name]
        if len(callees.own(name)) == 1 and name not in callees.scope.faulty:
            found[callees.own(name)[0].name] = span_of(nodes[0]) if nodes else program.span
        for node in nodes if not callees.is_function(name) else ():
            if len(fit := callees.fitting(node)[0]) == 1:
                found.setdefault(fit[0].name, span_of(node))
    return found
