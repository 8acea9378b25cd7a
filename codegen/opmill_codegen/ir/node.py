"""The IR's one node. Equal nodes are the same object, so a program is a graph without repeats."""

from __future__ import annotations

import enum
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from opmill_codegen.ir import types
from opmill_codegen.ir.types import Type


class Effect(enum.IntFlag):
    NONE = 0
    RAISES = enum.auto()
    WRITES = enum.auto()
    DRAWS = enum.auto()


@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """Made by `node` alone. `effects` has those of its sources too.

    `op` is "const" or "var", whose `value` is the constant or the name; a Python operator, by the
    name of its special method; "select", of a test and two branches; "tuple"; or one of the
    operations of `ir/rules.py` or `ir/elements.py`.
    """

    op: str
    type: Type
    sources: tuple[Node, ...]
    value: Any
    effects: int

    def __repr__(self) -> str:
        return f"<{self.op}{'' if self.value is None else f' {self.value!r}'}>"

    def __add__(self, other: Node | float) -> Node:
        return call("add", self, other)

    def __radd__(self, other: float) -> Node:
        return call("add", other, self)

    def __sub__(self, other: Node | float) -> Node:
        return call("sub", self, other)

    def __rsub__(self, other: float) -> Node:
        return call("sub", other, self)

    def __mul__(self, other: Node | float) -> Node:
        return call("mul", self, other)

    def __rmul__(self, other: float) -> Node:
        return call("mul", other, self)

    def __truediv__(self, other: Node | float) -> Node:
        return call("truediv", self, other)

    def __rtruediv__(self, other: float) -> Node:
        return call("truediv", other, self)

    def __neg__(self) -> Node:
        return call("neg", self)


_NODES: weakref.WeakValueDictionary[Hashable, Node] = weakref.WeakValueDictionary()
_LOCK = threading.Lock()

# Of an operation on elements, until `passes/specialise.py` is told a loop's dtypes and switches.
GENERIC = Type(types.Kind.SCALAR, "generic")

_OF_CONSTANT = {bool: types.BOOL, int: types.INT, float: types.FLOAT, str: types.STR}


def node(op: str, type_: Type, *sources: Node, value: Hashable = None, effects: int = 0) -> Node:
    # By its text a constant differs from those that only compare equal: 1 and 1.0, 0.0 and -0.0.
    key = (op, type_, sources, repr(value) if op == "const" else value, effects)
    found = _NODES.get(key)
    if found is None:
        for source in sources:
            effects |= source.effects
        with _LOCK:
            found = _NODES.setdefault(key, Node(op, type_, sources, value, int(effects)))
    return found


def const(value: float | str | None, type_: Type | None = None) -> Node:
    return node("const", type_ or _OF_CONSTANT.get(type(value), types.NONE), value=value)


def var(name: str, type_: Type) -> Node:
    return node("var", type_, value=name)


def call(op: str, *sources: Node | float) -> Node:
    """A generic operation on elements. A node's arithmetic operators make these too."""
    return node(op, GENERIC, *[x if isinstance(x, Node) else const(x) for x in sources])


def with_sources(like: Node, sources: Iterable[Node]) -> Node:
    sources = tuple(sources)
    if sources == like.sources:
        return like
    return node(like.op, like.type, *sources, value=like.value, effects=like.effects)


def walk(*roots: Node) -> list[Node]:
    """Each node once, after its sources, in an order that depends on the graph alone."""
    done: dict[Node, None] = {}
    path: list[tuple[Node | None, Iterator[Node]]] = [(None, iter(roots))]
    while path:
        for each in path[-1][1]:
            if each not in done:
                if each.sources:
                    path.append((each, iter(each.sources)))
                    break
                done[each] = None
        else:
            if (parent := path.pop()[0]) is not None:
                done[parent] = None
    return list(done)


def rewrite(root: Node, rule: Callable[[Node, list[Node]], Node | None]) -> Node:
    """`rule` is given each node and its rewritten sources, and may give another in its place."""
    new: dict[Node, Node] = {}
    for each in walk(root):
        sources = [new[source] for source in each.sources]
        new[each] = rule(each, sources) or with_sources(each, sources)
    return new[root]


def variables(*roots: Node) -> list[str]:
    return list(dict.fromkeys([each.value for each in walk(*roots) if each.op == "var"]))


def substitute(root: Node, replacements: dict[Node, Node]) -> Node:
    return rewrite(root, lambda each, _: replacements.get(each))
