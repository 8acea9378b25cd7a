"""The chain rule on terms.

A pointwise op's Jacobian is diagonal, so a gradient is the result's tangent when the input's
tangent is the cotangent. Going forwards like this, a branch that is not selected cannot leak a NaN.
"""

from __future__ import annotations

import math

from opmill_codegen.derive.table import DERIVATIVES
from opmill_codegen.derive.terms import Term, Terms, below
from opmill_runtime import dtypes
from opmill_runtime.dtypes import FLOATING

# These change only the precision of their argument, so its tangent goes through them too.
_CASTS = ("T", "wide", "widening", *(d.name for d in dtypes.ALL if d.kind == FLOATING))


class NoDerivative(Exception):
    """The argument is the element function that has none."""


def tangent(terms: Terms, result: Term, variable: Term, seed: Term) -> Term:
    return _Chain(terms, seed).run(result, variable)


class _Chain:
    def __init__(self, terms: Terms, seed: Term) -> None:
        self.terms, self.seed, self.zero = terms, seed, terms.zero

    def run(self, result: Term, variable: Term) -> Term:
        tangents = {variable: self.seed}
        for term in _carriers(result):
            given = [tangents.get(arg, self.zero) for arg in term.args]
            if any([d is not self.zero for d in given]):
                tangents[term] = self._of(term, given)
        return tangents.get(result, self.zero)

    def _of(self, term: Term, given: list[Term]) -> Term:
        terms = self.terms
        if term.op == "if":
            return terms.select(term.args[0], *given[1:])
        if term.op in _CASTS:
            is_needless = given[0] is self.seed and term.op != "wide"
            return self.seed if is_needless else terms.apply(term.op, *given)
        if term.op not in DERIVATIVES:
            raise NoDerivative(term.op)
        names = dict(zip("xyz", term.args, strict=False)) | {"r": term}
        total = self.zero
        for rule, d in zip(DERIVATIVES[term.op], given, strict=True):
            if d is self.zero:
                continue
            part = terms.read(rule, names | {"d": d}, times=self._times, over=self._over)
            total = self._plus(total, part)
        return total

    def _plus(self, a: Term, b: Term) -> Term:
        if self.zero in (a, b):
            return b if a is self.zero else a
        if b.op == "neg":
            return self.terms.apply("-", a, *b.args)
        return self.terms.apply("+", a, b)

    def _is_plain(self, d: Term, factor: Term) -> bool:
        """A zero cotangent does not absorb, as in PyTorch; and nothing need absorb a constant."""
        is_seed = d is self.seed or (d.op == "neg" and d.args[0] is self.seed)
        return is_seed or bool(factor.number and math.isfinite(factor.number))

    def _times(self, d: Term, factor: Term) -> Term:
        if factor.number == 0:
            return self.zero
        rule = "d * x" if self._is_plain(d, factor) else "0 if d == 0 or x == 0 else d * x"
        return self.terms.read(rule, {"d": d, "x": factor})

    def _over(self, d: Term, divisor: Term) -> Term:
        rule = "d / x" if self._is_plain(d, divisor) else "0 if d == 0 or isinf(x) else d / x"
        return self.terms.read(rule, {"d": d, "x": divisor})


def _carriers(result: Term) -> list[Term]:
    """The terms whose tangents reach the result: not those that only a test reads."""
    needed = {result}
    for term in reversed(below(result)):
        if term in needed and term.kind == FLOATING:
            needed.update(term.args[term.op == "if" :])
    return sorted([x for x in needed if x.kind == FLOATING], key=lambda term: term.index)
