"""The chain rule on generic bodies.

A pointwise op's Jacobian is diagonal, so a gradient is the result's tangent when the input's
tangent is the cotangent. Going forwards like this, a branch that is not selected cannot leak a NaN.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable

from opmill_codegen.ir.elements import constant_of, dtype_of
from opmill_codegen.ir.functions import where
from opmill_codegen.ir.node import Node, call, const, walk, with_sources
from opmill_codegen.passes.derivatives import DERIVATIVES, ZERO, Rules
from opmill_runtime.dtypes import FLOATING

# The sources that are factors of an operation: it is 0 or NaN when one of them is 0.
_FACTORS = {
    **dict.fromkeys(("mul", "chain_mul", "mul_no_nan"), 2),
    **dict.fromkeys(("truediv", "chain_div", "xdivy", "neg", "pos"), 1),
}
_PLAIN = {"chain_mul": "mul", "chain_div": "truediv"}


def tangent(result: Node, variable: Node, seed: Node) -> Node:
    """`ZERO` if the result does not depend on the variable, or only through tests and integers."""
    return tangents(result, variable, seed).get(result, ZERO)


def tangents(
    result: Node, variable: Node, seed: Node, rules: Rules = DERIVATIVES
) -> dict[Node, Node]:
    """That of each node below the result that depends on the variable."""
    found = {variable: seed}
    simplifier = _Simplifier(seed, walk(result))
    for x in walk(result):
        given = [found.get(source, ZERO) for source in x.sources]
        if x is not variable and any([d is not ZERO for d in given]):
            found[x] = simplifier.simplified(_tangent_of(x, given, seed, rules))
    return found


def total(parts: Iterable[Node]) -> Node:
    return functools.reduce(_plus, parts, ZERO)


def _tangent_of(x: Node, given: list[Node], seed: Node, rules: Rules) -> Node:
    if x.op == "select":
        return _of_select(x, given)
    if x.op == "cast":  # which changes only the precision of a float
        type_ = dtype_of(x.sources[1])
        if type_ and type_.kind < FLOATING:
            return ZERO
        return seed if given[0] is seed else call("cast", given[0], x.sources[1])
    if x.op in ("wide", "wider", "widening"):
        return seed if x.op == "widening" and given[0] is seed else call(x.op, *given)
    pairs = zip(rules.get(x.op, ()), given, strict=False)
    return total([rule(d, x, *x.sources) for rule, d in pairs if d is not ZERO])


def _of_select(x: Node, given: list[Node]) -> Node:
    """`0 if d == 0 else d * y` is the product wherever that is a number, and has its tangent."""
    test = x.sources[0]
    for zero, product in ((1, 2), (2, 1)):
        value = x.sources[product]
        if constant_of(x.sources[zero]) == 0 and _has_zero(test, zero == 1, _factors(value)):
            guard = test if zero == 1 else call("not", test)
            return where(call("logical_and", guard, call("isnan", value)), ZERO, given[product])
    return where(test, given[1], given[2])


def _factors(x: Node) -> set[Node]:
    found, pending = {x}, [x]
    for each in pending:
        pending += [s for s in each.sources[: _FACTORS.get(each.op, 0)] if s not in found]
        found.update(pending)
    return found


def _has_zero(test: Node, outcome: bool, factors: set[Node]) -> bool:
    """Whether one of the factors must be 0 when the test has this outcome."""
    if test.op == "not":
        return _has_zero(test.sources[0], not outcome, factors)
    if test.op in ("logical_and", "logical_or"):
        found = [_has_zero(source, outcome, factors) for source in test.sources]
        return any(found) if (test.op == "logical_and") == outcome else all(found)
    if test.op == ("eq" if outcome else "ne"):
        a, b = test.sources
        return (a in factors and constant_of(b) == 0) or (b in factors and constant_of(a) == 0)
    return False


def _plus(a: Node, b: Node) -> Node:
    if ZERO in (a, b):
        return b if a is ZERO else a
    return a - b.sources[0] if b.op == "neg" else a + b


class _Simplifier:
    """Of what a rule adds to a graph. The body itself is left as it was written."""

    def __init__(self, seed: Node, written: Iterable[Node]) -> None:
        self._seed = seed
        self._done = {x: x for x in (*written, seed)}

    def simplified(self, x: Node) -> Node:
        if x not in self._done:
            simple = self._simple(with_sources(x, map(self.simplified, x.sources)))
            self._done[x] = self._done[simple] = simple
        return self._done[x]

    def _is_seed(self, d: Node) -> bool:
        while d is not self._seed and d.op in ("neg", "wider"):
            d = d.sources[0]
        return d is self._seed

    def _simple(self, x: Node) -> Node:
        op, numbers = x.op, [constant_of(source) for source in x.sources]
        if op == "select":
            _, chosen, other = x.sources
            if numbers[0] is not None or chosen is other:
                return other if numbers[0] == 0 else chosen
        elif op in _PLAIN:
            d, factor = x.sources[0], numbers[1]
            if factor == 0 and op == "chain_mul":
                return ZERO
            # A zero cotangent does not absorb, as in PyTorch; and nothing need absorb a constant.
            if self._is_seed(d) or (factor and math.isfinite(factor)):
                return d if factor == 1 else call(_PLAIN[op], *x.sources)
        elif op == "neg":
            source = x.sources[0]
            return source if source is ZERO else source.sources[0] if source.op == "neg" else x
        elif op in ("add", "sub") and ZERO in x.sources:
            a, b = x.sources
            return a if b is ZERO else b if op == "add" else -b
        elif op == "sub" and numbers[0] is not None and numbers[1] is not None:
            return const(numbers[0] - numbers[1])
        elif op == "pow" and numbers[1] == 0:
            return const(1.0)
        return x
