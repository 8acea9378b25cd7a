"""A generic body with its loops written out, so that the chain rule applies to it."""

from __future__ import annotations

import math
from typing import Final

from opmill_codegen.ir import types
from opmill_codegen.ir.elements import Body, constant_of
from opmill_codegen.ir.functions import where
from opmill_codegen.ir.loops import Loop
from opmill_codegen.ir.node import Node, call, const, node, rewrite, substitute, walk

MAX_OPERATIONS: Final = 5000  # in a loop that is written out

_Range = tuple[float, float]
_ANY: Final = (-math.inf, math.inf)
_NEVER: Final = const(False)


class TooManyRounds(Exception):
    """The message says of a loop why it cannot be written out."""


def unrolled(body: Body) -> Body:
    """Raises `TooManyRounds`. A round that some elements skip becomes a `select`."""
    top = node("tuple", types.OBJECT, *body.results)
    loops = [Loop.of(x) for x in reversed(walk(top)) if x.op == "loop"]
    if not loops:
        return body
    ranges: dict[Node, _Range] = {}
    for loop in loops:  # outer ones first, as an inner one's count may read their counters
        ranges[loop.counter] = (0, _range(loop.rounds, ranges)[1] - 1)

    def written_out(x: Node, sources: list[Node]) -> Node | None:
        if x.op == "carried":
            return sources[0].sources[Loop.of(x.sources[0]).variables.index(x.sources[1])]
        if x.op != "loop":
            return None
        finals = _finals(Loop.of(node(x.op, x.type, *sources)), _range(x.sources[1], ranges))
        return node("tuple", types.OBJECT, *finals)

    return Body(rewrite(top, written_out).sources)


def _finals(loop: Loop, rounds: _Range) -> tuple[Node, ...]:
    least, most = rounds
    if most == math.inf:
        raise TooManyRounds("has no constant bound")
    if most * max(len(loop.varying()), 1) > MAX_OPERATIONS:
        raise TooManyRounds(f"has more than {MAX_OPERATIONS} operations in all its rounds")
    values, body = loop.firsts, node("tuple", types.OBJECT, *loop.body)
    has_left = _NEVER
    for at in range(int(max(most, 0))):
        known = dict(zip(loop.bound, (const(at), *values), strict=True))
        *nexts, leaves = substitute(body, known).sources
        if at >= least:
            has_left = _or(has_left, call("le", loop.rounds, at))
        values = tuple(
            [
                new if has_left is _NEVER else where(has_left, old, new)
                for old, new in zip(values, nexts, strict=True)
            ]
        )
        if leaves is not _NEVER:
            has_left = _or(has_left, call("not", call("not", leaves)))
    return values


def _or(a: Node, b: Node) -> Node:
    return b if a is _NEVER else call("or", a, b)


def _range(root: Node, counters: dict[Node, _Range]) -> _Range:
    """The least and the greatest value that an integer can have, as far as its form shows."""
    found = dict(counters)
    for x in walk(root):
        if x not in found:
            found[x] = _range_of(x, [found[source] for source in x.sources])
    return found[root]


def _range_of(x: Node, ranges: list[_Range]) -> _Range:
    if (number := constant_of(x)) is not None:
        return (number, number) if math.isfinite(number) else _ANY
    match x.op, ranges:
        case (("index" | "pos"), [only]):
            return only
        case "neg", [(low, high)]:
            return -high, -low
        case "add", [(a, b), (c, d)]:
            return a + c, b + d
        case "sub", [(a, b), (c, d)]:
            return a - d, b - c
        case "minimum", [(a, b), (c, d)]:
            return min(a, c), min(b, d)
        case "maximum", [(a, b), (c, d)]:
            return max(a, c), max(b, d)
        case "select", [_, (a, b), (c, d)]:
            return min(a, c), max(b, d)
        case "mul", [(a, b), (c, d)] if math.isfinite(a + b + c + d):
            return min(a * c, a * d, b * c, b * d), max(a * c, a * d, b * c, b * d)
        case "floor_div", [(a, b), (c, d)] if c == d > 0:
            return (a // c if math.isfinite(a) else a), (b // c if math.isfinite(b) else b)
    return _ANY
