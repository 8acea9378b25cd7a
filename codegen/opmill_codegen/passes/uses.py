"""How much of each variable some code reads, which decides a plan's key and what a tape saves."""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterable, Sequence

from opmill_codegen.ir.node import Node
from opmill_codegen.ir.rules import Function, Statement, holds_tensors, names_in
from opmill_runtime import rules
from opmill_runtime.declarations import Reads
from opmill_runtime.rules import sequences


class Use(enum.IntFlag):
    PRESENCE = enum.auto()  # whether it is None
    FORM = enum.auto()  # a number's type; a tensor's shape, strides and dtype; a list's length
    ATTRIBUTE = enum.auto()  # of an array itself, which a number lacks
    DTYPE = enum.auto()  # likewise, `.dtype`
    MAGNITUDE = enum.auto()  # of a number that is given for a tensor
    LONE = enum.auto()  # whether a list was given as one number
    VALUE = enum.auto()  # a number's value, or a tensor's elements


# As plain integers, which are several times quicker to combine.
PRESENCE, FORM, ATTRIBUTE, DTYPE, MAGNITUDE, LONE, VALUE = map(int, Use)

Uses = dict[str, int]


def uses_of(statements: Sequence[Statement], result: int = VALUE, kept: int = FORM) -> Uses:
    """Of the names that are read before they are assigned. `kept` is a use of every assignment."""
    found: Uses = {}
    for statement in reversed(statements):
        use = result if statement.op == "return" else VALUE
        if statement.target:
            use = kept
            for name in names_in(statement.target):
                use |= found.pop(name, 0)
        if statement.op != "raise":  # whose message is made afresh for each call
            _visit(statement.value, use, found)
        if statement.condition:
            _visit(statement.condition, VALUE, found)
    return found


@functools.lru_cache(maxsize=4096)
def _of_definition(function: Function, use: int) -> list[int]:
    found = uses_of(function.statements, use)
    return [found.get(name, 0) for name in function.parameters]


def _visit_all(nodes: Iterable[Node], use: int, found: Uses) -> None:
    for each in nodes:
        _visit(each, use, found)


def _visit(each: Node, use: int, found: Uses) -> None:
    op, sources = each.op, each.sources
    if op == "var":
        found[each.value] = found.get(each.value, 0) | use
    elif op in ("tuple", "star") or (op == "add" and holds_tensors(each.type)):
        _visit_all(sources, use, found)
    elif op in ("logical_and", "logical_or"):
        _visit_all(sources, use | VALUE, found)
    elif op == "select":
        _visit(sources[0], VALUE, found)
        _visit_all(sources[1:], use, found)
    elif op == "subscript":
        _visit(sources[0], use, found)
        _visit(sources[1], VALUE, found)
    elif op in ("attribute", "dtype", "describe"):
        _visit(sources[0], {"attribute": ATTRIBUTE, "dtype": DTYPE, "describe": FORM}[op], found)
    elif op in ("is", "is_not"):
        _visit_all(sources, PRESENCE, found)
    elif op == "comprehension":
        _visit_comprehension(each, use, found)
    elif op == "defined":
        for source, own in zip(sources, _of_definition(each.value, use), strict=True):
            _visit(source, own | FORM, found)
    elif op == "rule":
        _visit_rule(each, use, found)
    else:
        _visit_all(sources, VALUE, found)


def _visit_rule(call: Node, use: int, found: Uses) -> None:
    name = call.value.name
    reads = getattr(getattr(rules, name), "reads", Reads.VALUE)
    for source in call.sources:
        if not holds_tensors(source.type):
            own = FORM if reads == Reads.DTYPE else VALUE | LONE * (Reads.LONE in reads)
        elif name in sequences.__all__:  # which may hand the tensors on
            own = FORM | (use if holds_tensors(call.type) else 0)
        else:
            own = FORM | (MAGNITUDE if Reads.MAGNITUDE in reads else 0)
        _visit(source, own, found)


def _visit_comprehension(each: Node, use: int, found: Uses) -> None:
    item, *loops = each.sources
    inner: Uses = {}
    _visit(item, use, inner)
    for loop in reversed(loops):
        target, items, *conditions = loop.sources
        _visit_all(conditions, VALUE, inner)
        own = {name: inner.pop(name, 0) for name in set(names_in(target))}
        _visit_items(target, items, own, inner)
    for name, own_use in inner.items():
        found[name] = found.get(name, 0) | own_use


def _visit_items(target: Node, items: Node, own: Uses, found: Uses) -> None:
    """Each of the lists in a `zip` is used as its own name is."""
    name = items.value.name if items.op == "rule" else ""
    parts = target.sources[name == "enumerate" :]
    is_paired = name in ("zip", "enumerate") and len(parts) == len(items.sources)
    if is_paired and all([source.op != "star" for source in items.sources]):
        for part, source in zip(parts, items.sources, strict=True):
            _visit_items(part, source, own, found)
        return
    use = FORM
    for each in names_in(target):
        use |= own[each]
    _visit(items, use, found)
