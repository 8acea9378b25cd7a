"""The IR of what runs in Python: rules, composites and gradient formulas.

Besides the operations that every node has, these are used:

| op | sources | value |
|---|---|---|
| `star` | a list to splice into a tuple or a call | |
| `attribute` | an object | the attribute's name |
| `subscript`, `slice` | a list and an index; a start, a stop and a step | |
| `chain` | the operands of `a < b < c` | the comparisons |
| `comprehension` | an item, then each `for`: its target, its list and any conditions | |
| `rule` | the arguments of a rule function | a `Callee` |
| `op` | the arguments of an op | a `Callee` |
| `defined` | the arguments of a named expression | its `Function` |
| `describe`, `dtype` | a tensor with data, to be seen as rules see it | a name for errors |
| `global`, `call` | for `call`, the arguments of one of the runtime's functions | a `Callee` |
| `method` | an object and its method's arguments | a `Callee` |
| `named` | a value that is also assigned | the name |
| `format` | text, and values to put between it | |
| `dict` | values | their keys |
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect, Node, const, node, walk
from opmill_codegen.ir.types import Kind, Type

_MAX_TYPE_SIZE = 32  # a chain of names that each double the last would otherwise have no bound


class Callee(NamedTuple):
    """The last sources of a call are its keyword arguments."""

    module: str
    name: str
    keywords: tuple[str, ...] = ()


class Statement(NamedTuple):
    op: str  # "assign", "do", "return" or "raise"
    value: Node
    target: Node | None = None  # a variable, or a tuple of them
    condition: Node | None = None

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (self.condition, self.value) if self.condition else (self.value,)


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    parameters: tuple[str, ...]
    statements: tuple[Statement, ...]

    @functools.cached_property
    def nodes(self) -> list[Node]:
        return walk(*[each for statement in self.statements for each in statement.nodes])

    @property
    def effects(self) -> int:
        found = 0
        for statement in self.statements:
            found |= Effect.RAISES if statement.op == "raise" else 0
            for each in statement.nodes:
                found |= each.effects
        return found

    def callees(self, module: str) -> list[str]:
        """The ops of one library that it calls."""
        calls = [each.value for each in self.nodes if each.op == "op"]
        return list(dict.fromkeys([call.name for call in calls if call.module == module]))


def definitions_of(functions: Iterable[Function]) -> Iterator[Function]:
    """The named expressions that some functions reach, once for each name."""
    reached, seen = list(functions), set()
    for function in reached:
        for each in function.nodes:
            if each.op == "defined" and each.value.name not in seen:
                seen.add(each.value.name)
                reached.append(each.value)
                yield each.value


def names_in(target: Node) -> list[str]:
    if target.op == "var":
        return [target.value]
    return [name for part in target.sources for name in names_in(part)]


def _size(type_: Type) -> int:
    return 1 + sum(map(_size, type_.items))


def holds_tensors(type_: Type) -> bool:
    return type_.kind is Kind.TENSOR or any(map(holds_tensors, type_.items))


def unknown(*among: Type) -> Type:
    """The type of a value of which nothing is known but whether tensors may be in it."""
    return Type(Kind.OBJECT, items=(types.TENSOR,) * any(map(holds_tensors, among)))


def list_of(item: Type) -> Type:
    return Type(Kind.LIST, items=(item if _size(item) < _MAX_TYPE_SIZE else unknown(item),))


def tuple_of(items: Iterable[Type]) -> Type:
    type_ = Type(Kind.TUPLE, items=tuple(items))
    return type_ if _size(type_) <= _MAX_TYPE_SIZE else list_of(item_of(type_))


def item_of(type_: Type) -> Type:
    if type_.kind in (Kind.LIST, Kind.TUPLE):
        return join(*type_.items)
    if type_.kind in (Kind.NEVER, Kind.NONE):
        return types.NEVER
    return type_._replace(optional=False) if type_.kind is Kind.TENSOR else unknown(type_)


NUMBERS = (Kind.BOOL, Kind.INT, Kind.SCALAR, Kind.FLOAT)  # each can stand for those before it
SEQUENCES = (Kind.LIST, Kind.TUPLE)


def join(*some: Type) -> Type:
    """The least type that holds a value of any of these."""
    return functools.reduce(_join, some, types.NEVER)


def _join(a: Type, b: Type) -> Type:
    if a == b:
        return a
    kinds = {a.kind, b.kind}
    if a.kind in (Kind.NEVER, Kind.NONE):
        found = a if b.kind is Kind.NEVER else b
    elif b.kind in (Kind.NEVER, Kind.NONE):
        found = a
    elif kinds.issubset(NUMBERS):
        found = Type(max(kinds, key=NUMBERS.index))
    elif kinds.issubset((*NUMBERS, Kind.TENSOR)):  # a number may stand for a tensor
        found = types.TENSOR
    elif kinds == {Kind.TUPLE} and len(a.items) == len(b.items):
        found = tuple_of(map(_join, a.items, b.items))
    elif kinds.issubset(SEQUENCES):
        found = list_of(_join(item_of(a), item_of(b)))
    elif kinds in ({Kind.STR}, {Kind.DTYPE}):
        found = Type(a.kind, choices=a.choices if a.choices == b.choices else ())
    else:
        found = unknown(a, b)
    return found._replace(optional=a.optional or b.optional)


def lift(value: Any) -> Node:
    """A node as it is, or one for a constant or a sequence."""
    if isinstance(value, Node):
        return value
    if not isinstance(value, tuple | list):
        return const(value)
    items = [lift(item) for item in value]
    if any([item.op == "star" for item in items]):
        return node("tuple", list_of(join(*[item.type for item in items])), *items)
    return node("tuple", tuple_of([item.type for item in items]), *items)


def star(items: Node) -> Node:
    return node("star", item_of(items.type), items)


def select(test: Node, chosen: Any, other: Any) -> Node:
    a, b = lift(chosen), lift(other)
    return node("select", join(a.type, b.type), test, a, b)


def test(op: str, *operands: Any) -> Node:
    """A comparison, `not`, or the `logical_and` or `logical_or` of conditions."""
    return node(op, types.BOOL, *map(lift, operands))


def attribute(of: Node, name: str, type_: Type = types.OBJECT) -> Node:
    return node("attribute", type_, of, value=name)


def global_(dotted: str, type_: Type = types.OBJECT) -> Node:
    return node("global", type_, value=Callee(*dotted.split(".")))  # type: ignore[arg-type]


def call(dotted: str, /, *args: Any, **keywords: Any) -> Node:
    """Of one of the runtime's functions, such as `_plan.result`."""
    module, name = dotted.split(".")
    sources = map(lift, (*args, *keywords.values()))
    callee = Callee(module, name, tuple(keywords))
    return node("call", types.OBJECT, *sources, value=callee, effects=Effect.RAISES)


def method(of: Node, name: str, /, *args: Any, effects: int = Effect.RAISES) -> Node:
    sources = map(lift, args)
    return node("method", types.OBJECT, of, *sources, value=Callee("", name), effects=effects)
