"""Bounded loops over one element.

    loop(counter, count, leaves, *(variable, first, next))
    carried(loop, variable)      what that variable holds when the loop ends
    index(x)                     in a generic body: `x` as an int64, and a finding if it is a float

A loop binds `counter`, which runs from 0 to below `count`, and each `variable`. A round gives every
variable its `next` at once, and is the last if `leaves` holds. Only those two read what is bound.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, node, walk


class Loop(NamedTuple):
    counter: Node
    rounds: Node
    leaves: Node
    variables: tuple[Node, ...]
    firsts: tuple[Node, ...]
    nexts: tuple[Node, ...]

    @classmethod
    def of(cls, x: Node) -> Loop:
        counter, rounds, leaves, *rest = x.sources
        return cls(counter, rounds, leaves, tuple(rest[::3]), tuple(rest[1::3]), tuple(rest[2::3]))

    @property
    def bound(self) -> tuple[Node, ...]:
        return (self.counter, *self.variables)

    @property
    def body(self) -> tuple[Node, ...]:
        return (*self.nexts, self.leaves)

    def as_node(self) -> Node:
        rows = zip(self.variables, self.firsts, self.nexts, strict=True)
        return node("loop", types.OBJECT, *self[:3], *[x for row in rows for x in row])

    def varying(self) -> set[Node]:
        """What depends on the round, of this loop or of one inside it."""
        order = walk(*self.body)
        bound = {*self.bound, *[y for x in order if x.op == "loop" for y in Loop.of(x).bound]}
        free = {x: frozenset([x]) for x in bound}
        for x in order:
            if x.op == "loop":
                inner = Loop.of(x)
                inside = _union([free[y] for y in inner.body]).difference(inner.bound)
                free[x] = inside.union(*[free[y] for y in (inner.rounds, *inner.firsts)])
            elif x not in bound:
                free[x] = _union([free[y] for y in x.sources[: 1 if x.op == "carried" else None]])
        return {x for x, read in free.items() if read}


def is_in_body(x: Node, at: int) -> bool:
    """Whether a source is one that a loop computes in each round."""
    return x.op == "loop" and at % 3 == 2


def has_loop(roots: Iterable[Node]) -> bool:
    return any([x.op == "loop" for x in walk(*roots)])


def _union(sets: list[frozenset[Node]]) -> frozenset[Node]:
    return frozenset().union(*sets)
