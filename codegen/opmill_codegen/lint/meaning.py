"""The search over a whole schema, and which entry each fault is charged to."""

from __future__ import annotations

from opmill_codegen.diagnostics import form_rules
from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.calls import Callees, own_callees
from opmill_codegen.lint.gradients import functions_of
from opmill_codegen.lint.interpreter import Interpreter
from opmill_codegen.lint.parallel import LEAST_SHARED, Workers
from opmill_codegen.lint.search import Search
from opmill_codegen.model import Entry
from opmill_codegen.samples.call import Args


def too_deep(entry: Entry) -> Fault:
    message = f"the code that is generated for `{entry.name}` is nested too deeply for Python"
    return Fault(entry.signature.span, form_rules.LIMIT, message, "give its parts names")


def _start(
    ops: dict[str, TypedOp], names: list[str], callees: Callees, effort: int, jobs: int
) -> Workers:
    interpreter = Interpreter(ops, callees)

    def passes(name: str) -> bool:
        search = Search(ops[name], interpreter)
        return not search.find(effort, first_only=True) and search.is_complete

    return Workers(passes, names, jobs)


def start_early(
    ops: dict[str, TypedOp], callees: Callees, effort: int, jobs: int, earlier: list[Workers]
) -> Workers:
    """`ops` are the entries so far. Searches those that reach no later one."""
    reached = {
        name: {
            entry.name
            for callee in own_callees([op.composite, *functions_of(op)])
            for entry in callees.own(callee)
        }
        for name, op in ops.items()
    }
    ready = set(ops)
    while waiting := {name for name in ready if not reached[name] <= ready}:
        ready -= waiting
    ready.difference_update(*[workers.names for workers in earlier])
    return _start(ops, [name for name in ops if name in ready], callees, effort, jobs)


def check_meaning(
    ops: dict[str, TypedOp],
    callees: Callees,
    report: Report,
    effort: int,
    remember: bool,
    jobs: int,
    early: list[Workers],
) -> None:
    """`ops` are the entries whose code can be run. `jobs` is how many processes may search."""
    memory = None
    if remember:
        from opmill_codegen.lint.memory import Memory  # whose imports `opmill lint` is spared

        memory = Memory(report.path, ops, callees)
    passed = memory.recall() if memory else set()
    taken = passed.union(*[workers.stop() for workers in early])
    rest = [name for name in ops if name not in taken]
    if jobs > 1 and len(rest) >= LEAST_SHARED:
        passed |= _start(ops, rest, callees, effort, jobs).passed()
    passed.update(*[workers.passed() for workers in early])
    interpreter = Interpreter(ops, callees)
    faults: dict[str, list[Fault]] = {}
    blamed: dict[str, Args] = {}
    for name, op in ops.items():
        if name in passed:
            continue
        try:
            search = Search(op, interpreter)
            faults[name] = search.run(effort)
        except (SyntaxError, RecursionError, MemoryError):  # how Python's compiler gives up
            faults[name] = [too_deep(op.entry)]
            continue
        blamed |= search.blamed
        if search.is_complete and not faults[name]:
            passed.add(name)
    if memory:
        memory.store(passed)
    # A caller may reach a fault of its callee that the callee's own search did not.
    for name, args in blamed.items():
        faults[name] = faults.get(name) or Search(ops[name], interpreter).run_on(args)

    unsound = {n for n, found in faults.items() if any(map(_is_in_forward, found))}
    for name, found in faults.items():
        for fault in found:
            if not _may_follow(fault, ops[name], callees, unsound):
                report.add_fault(fault)


def _is_in_forward(fault: Fault) -> bool:
    return fault.rule is not rules.BAD_GRADIENT


def _may_follow(fault: Fault, op: TypedOp, callees: Callees, unsound: set[str]) -> bool:
    """Whether a fault may be only the echo of one in an op that the faulty code calls."""
    if fault.rule is rules.BAD_GRADIENT:
        names = [op.entry.name, *own_callees(functions_of(op))]
        return any(entry.name in unsound for name in names for entry in callees.own(name))
    if fault.rule is not rules.BODY_MISMATCH and fault.span != op.entry.key_spans.get("composite"):
        return False
    reached = (entry for name in own_callees([op.composite]) for entry in callees.own(name))
    # Overloads may call each other by their shared name, and one of them must take the blame.
    return any(e.name in unsound and e.signature.name != op.entry.signature.name for e in reached)
