"""Adds the linter's meter to a function, wherever its work could grow.

Expressions cannot loop or recurse, so that is in few places: an operator that multiplies, a
comprehension, a call, or a chain of names that each double the last.
"""

from __future__ import annotations

from opmill_codegen.ir import rules as ir
from opmill_codegen.ir.node import Node, const, rewrite, walk, with_sources
from opmill_codegen.ir.rules import NUMBERS, Function, Statement, names_in
from opmill_codegen.ir.types import Kind

METER = "_meter"

_OPERATORS = {"mul": "times", "pow": "power", "lshift": "shift", "mod": "modulo"}
_GROWING = frozenset((*_OPERATORS, "comprehension", "defined"))
_FLAT = (*NUMBERS, Kind.TENSOR, Kind.DTYPE, Kind.NONE)


def metered(function: Function) -> Function:
    """With one statement for each of the function's own."""
    grows = not _GROWING.isdisjoint([each.op for each in function.nodes])
    statements = [_statement(statement, grows) for statement in function.statements]
    return Function(function.name, function.parameters, tuple(statements))


def _statement(statement: Statement, grows: bool) -> Statement:
    value, condition = statement.value, statement.condition
    is_authors = any([name[0] != "_" for name in names_in(statement.target or const(None))])
    may_double = is_authors and value.type.kind not in _FLAT and value.op != "call"
    may_double = may_double and any([each.op in ("tuple", "add") for each in walk(value)])
    if grows:
        value, condition = rewrite(value, _metered), condition and rewrite(condition, _metered)
    if may_double:
        value = ir.call(f"{METER}.held", value)
    return statement._replace(value=value, condition=condition)


def _metered(each: Node, sources: list[Node]) -> Node | None:
    if each.op in _OPERATORS:
        return ir.call(f"{METER}.{_OPERATORS[each.op]}", *sources)
    if each.op == "defined":
        return ir.call(f"{METER}.held", with_sources(each, sources))
    if each.op != "comprehension":
        return None
    item, *loops = sources
    steps = len(walk(each))
    for at, loop in enumerate(loops):
        target, items, *conditions = loop.sources
        loops[at] = with_sources(
            loop, [target, ir.call(f"{METER}.each", items, steps), *conditions]
        )
    return with_sources(each, [item, *loops])
