"""From a typed body to one that computes on pairs of reals.

All that stays complex is a variable, under `real` and `imag`, and a result, which `complex` joins.
"""

from __future__ import annotations

from typing import Final

from opmill_codegen.ir.c_types import F32, F64, CType
from opmill_codegen.ir.elements import Body, c_type, constant_of, is_complex, type_of, typed
from opmill_codegen.ir.functions import where
from opmill_codegen.ir.loops import Loop
from opmill_codegen.ir.node import Node, call, node, var, walk, with_sources
from opmill_codegen.passes import complex_functions as functions
from opmill_codegen.passes.complex_functions import COMPLEX_VALUED, REAL_VALUED, Parts
from opmill_codegen.passes.lanes import rewritten
from opmill_codegen.passes.specialise import Specialiser

# A part is None where a number has none, as a real has no imaginary part. Unlike a zero, that
# neither makes a NaN of an infinite factor nor changes the sign of a zero that it is added to.
_Part = Node | None
_Pair = tuple[_Part, _Part]

_CHOICES: Final = ("select", "choice", "branch")


def split_complex(body: Body, *, in_fold: bool = False) -> Body:
    """Products `in_fold` are not tested for overflow, as the driver watches for that there."""
    order = walk(*body.roots)
    if not any(map(is_complex, order)):
        return body
    splitter = _Splitter(
        in_fold, {y for x in order if x.op == "loop" for y in Loop.of(x).variables}
    )
    for x in order:
        splitter.add(x)
    steps = []
    for name, x in body.steps:
        if is_complex(x):
            named = zip((f"{name}_real", f"{name}_imag"), splitter.pairs[x], strict=True)
            steps += [(label, part) for label, part in named if part]
        else:
            steps.append((name, splitter.reals[x]))
    split = Body(tuple(map(splitter.joined, body.results)), tuple(steps))
    return rewritten(split, _unfused) if any(map(is_complex, body.results)) else split


def _unfused(x: Node, sources: list[Node]) -> Node | None:
    """Keeps a compiler from fusing a sum's products, as it might in one lane and not another."""
    if x.op not in ("add", "sub") or c_type(x) not in (F32, F64):
        return None
    return with_sources(x, [node("unfused", y.type, y) if _is_product(y) else y for y in sources])


def _is_product(x: Node) -> bool:
    return _is_product(x.sources[0]) if x.op in ("neg", "widening") else x.op == "mul"


def _negated(x: _Part) -> _Part:
    return x and -x


def _plus(a: _Part, b: _Part) -> _Part:
    return a + b if a and b else a or b


def _minus(a: _Part, b: _Part) -> _Part:
    return a - b if a and b else a or _negated(b)


def _times(a: _Part, b: _Part) -> _Part:
    return a and b and a * b


class _Splitter:
    def __init__(self, in_fold: bool, carried: set[Node]) -> None:
        self.in_fold, self._carried = in_fold, carried
        self.pairs: dict[Node, _Pair] = {}
        self.reals: dict[Node, Node] = {}
        self._specialiser = Specialiser({}, F64)

    def add(self, x: Node) -> None:
        if x.op == "loop":
            loop = Loop.of(x)
            rows = [tuple([y for each in row for y in self._split(each)]) for row in loop[3:]]
            counter, rounds, leaves = (self.reals[each] for each in x.sources[:3])
            self.reals[x] = Loop(counter, rounds, leaves, *rows).as_node()
        elif is_complex(x):
            real, imag = (part and self._typed(part, c_type(x).part) for part in self._pair(x))
            self.pairs[x] = real, imag
        elif any(map(is_complex, x.sources)):
            self.reals[x] = self._typed(self._real(x), c_type(x))
        else:
            self.reals[x] = with_sources(x, [self.reals[source] for source in x.sources])

    def joined(self, x: Node) -> Node:
        if not is_complex(x) or x.op == "var":
            return self.reals.get(x, x)
        real, imag, _ = self._parts(x)
        return node("complex", type_of(c_type(x)), real, imag)

    def _split(self, x: Node) -> tuple[Node, ...]:
        return self._parts(x)[:2] if is_complex(x) else (self.reals[x],)

    def _typed(self, x: Node, type_: CType) -> Node:
        return self._specialiser.typed(functions.cast(x, type_))

    def _parts(self, x: Node) -> Parts:
        type_, (real, imag) = c_type(x).part, self.pairs[x]
        return Parts(real or typed(0, type_), imag or typed(0, type_), type_)

    def _real(self, x: Node) -> Node:
        operands = map(self._parts, x.sources)
        if x.op == "cast":  # to bool
            (z,) = operands
            return call("or", call("ne", z.real, 0), call("ne", z.imag, 0))
        return REAL_VALUED[x.op](*operands)

    def _pair(self, x: Node) -> _Pair:
        op, type_ = x.op, c_type(x).part
        real: _Part
        imag: _Part
        if x in self._carried:
            return var(f"{x.value}.real", type_of(type_)), var(f"{x.value}.imag", type_of(type_))
        if op == "carried":
            loop, variable = x.sources
            real, imag = (node(op, y.type, self.reals[loop], y) for y in self._split(variable))
            return real, imag
        if op == "var":
            return node("real", type_of(type_), x), node("imag", type_of(type_), x)
        if op == "const":
            return typed(x.value, type_), None
        if op == "complex":
            real, imag = (None if constant_of(s) == 0 else self.reals[s] for s in x.sources)
            return real, imag
        if op in COMPLEX_VALUED:
            return COMPLEX_VALUED[op](*map(self._parts, x.sources))[:2]
        pairs = [self.pairs.get(source) or (self.reals[source], None) for source in x.sources]
        (a, b), (c, d) = pairs[0], pairs[-1]
        match op:
            case "cast":
                return a, b
            case "neg":
                return _negated(a), _negated(b)
            case "conj":
                return a, _negated(b)
            case "add":
                return _plus(a, c), _plus(b, d)
            case "sub":
                return _minus(a, c), _minus(b, d)
            case "mul" if not (a and b and c and d) or self.in_fold:
                return _minus(_times(a, c), _times(b, d)), _plus(_times(a, d), _times(b, c))
            case "mul":
                return functions.product(*map(self._parts, x.sources))[:2]
            case "truediv" if c and not d:
                return a and a / c, b and b / c
            case "truediv":
                return functions.quotient(*map(self._parts, x.sources))[:2]
            case "ldexp" if c:
                return a and call(op, a, c), b and call(op, b, c)
            case "widening":
                return a and call(op, a, c or 0), b and call(op, b, d or 0)
        assert op in _CHOICES
        test = self.reals[x.sources[0]]
        real, imag = (
            (chosen or other) and where(test, chosen or typed(0, type_), other or typed(0, type_))
            for chosen, other in zip(pairs[1], pairs[2], strict=True)
        )
        return real, imag
