"""A composite's body, and an entry's `chunks`, as functions of the IR."""

from __future__ import annotations

from opmill_codegen.frontend.interface import Interface
from opmill_codegen.frontend.programs import ProgramChecker
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import var, variables
from opmill_codegen.ir.rules import Function, Statement
from opmill_codegen.model import Composite, Entry
from opmill_codegen.scope import has_out
from opmill_runtime import kinds

_VALUES = "_values"


def check_composite(entry: Entry, body: Composite, checker: ProgramChecker) -> list[Statement]:
    """Its last op writes to `out`, if it can."""
    *statements, last = checker.program(body.program)
    if has_out(entry) and len(entry.signature.results) == 1:
        last = last._replace(value=checker.writing_to(last.value, "out"))
    return [*statements, last]


def composite_function(interface: Interface, statements: list[Statement]) -> Function:
    """It takes the values of the call's plan, then the call's arguments. From the first come those
    arguments that the planner has put in a normal form, and all other names."""
    entry = interface.entry
    names = [parameter.name for parameter in entry.signature.parameters]
    passed = [n for n, kind in zip(names, interface.kinds, strict=False) if kind == kinds.PASSED]
    read = set(variables(*[each for s in statements for each in s.nodes])).difference(passed)
    values = [name if name in read else "_" for name in (*(s.name for s in interface.slots), "T")]
    if set(values) != {"_"}:
        target = ir.lift([var(name, types.OBJECT) for name in values])
        statements = [Statement("assign", var(_VALUES, types.OBJECT), target), *statements]
    return Function(entry.name, (_VALUES, *names, *["out"] * has_out(entry)), tuple(statements))


def chunks_name(entry: Entry) -> str:
    return f"om_{entry.name}_chunks"
