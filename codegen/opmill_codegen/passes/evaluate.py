"""Derivatives beyond the first, made when they are asked for and run as calls of built-in ops."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import F32, F64, CType
from opmill_codegen.ir.data import from_data
from opmill_codegen.ir.elements import (
    ELEMENT,
    c_type,
    constant_of,
    dtype_constant,
    generic,
    scalar_variable,
    switch_constant,
    type_of,
)
from opmill_codegen.ir.functions import C_FUNCTIONS, where
from opmill_codegen.ir.node import Node, call, node, rewrite, var, variables, walk
from opmill_codegen.passes.adjoint import adjoint, is_complex_in
from opmill_codegen.passes.derivatives import COMPLEX_DERIVATIVES, DERIVATIVES, ZERO
from opmill_codegen.passes.differentiate import tangent
from opmill_codegen.passes.specialise import Specialiser, as_number
from opmill_runtime import dtypes
from opmill_runtime.operand import Shape
from opmill_runtime.operators import BROADCAST, CONVERT, LOGICAL, OPERATORS, SELECT

Ops = Mapping[str, Callable[..., Any]]


def _exponent(x: Node) -> Node:
    """As `om_exponent` has it: of the power of two that is nearest by ratio."""
    power = call("floor", call("log2", call("abs", call("wide", x))) + 0.5)
    return where(call("lt", call("abs", power), 125 if c_type(x).part is F32 else 1021), power, 0)


def _ldexp(x: Node, y: Node) -> Node:
    """In two factors, either of which is in range whenever the result can be."""
    half = call("trunc", y / 2)
    return x * call("exp2", half) * call("exp2", call("trunc", y) - half)


# The functions that no built-in op of the same name computes.
_EXPANSIONS: Final[dict[str, Callable[..., Node]]] = {
    "muladd": lambda x, y, z: x * y + z,
    "normal_cdf": lambda x: 0.5 * call("erfc", -math.sqrt(0.5) * x),
    "log1p_exp": lambda x: call("maximum", x, 0) + call("log1p", call("exp", -call("abs", x))),
    "trunc_div": lambda x, y: call("floor_div", x - call("fmod", x, y), y),
    "exponent": _exponent,
    "mantissa": lambda x: x * call("exp2", -_exponent(x)),
    "ldexp": _ldexp,
    "widening": lambda x, again: where(call("isfinite", x), x, again),
}
_OPS: Final = {
    **{op: name for op, name in OPERATORS.items() if op not in ("matmul", "pos")},
    **{"not": LOGICAL["not"], "logical_and": LOGICAL["and"], "logical_or": LOGICAL["or"]},
    **{"select": SELECT, "cast": CONVERT, "floor_div": OPERATORS["floordiv"]},
}


_MUL_OR_ZERO: Final = "_mul_or_zero"  # private, so only the built-in library's derivatives have it


def _as_one_op(x: Node, sources: list[Node]) -> Node | None:
    """A product in which a zero absorbs, which would otherwise take five."""
    if x.op != "select" or c_type(x) not in (F32, F64):
        return None
    test, zero, product = x.sources
    if test.op != "logical_or" or constant_of(zero) != 0 or product.op != "mul":
        return None
    tested = [t.sources[0] for t in test.sources if t.op == "eq" and constant_of(t.sources[1]) == 0]
    if tested != list(product.sources) or sources[2].op != "mul":
        return None
    return node(_MUL_OR_ZERO, x.type, *sources[2].sources)


def ops_needed(roots: Collection[Node], is_complex: bool = False) -> list[str]:
    """The built-in ops that derivatives of any order of these may call."""
    x = var("x", type_of(F64))
    found = list({each.op for each in walk(*roots)} | {"pow", "sqrt", "trunc", "isnan", "isinf"})
    found += {"real", "imag", "conj", "complex"}.difference(found) if is_complex else ()
    rules = COMPLEX_DERIVATIVES if is_complex else DERIVATIVES
    for op in found:
        arity = C_FUNCTIONS[op].arity if op in C_FUNCTIONS else 2 if op == "widening" else 0
        parts = [rule(x, x, *[x] * arity) for rule in rules.get(op, ()) if arity]
        parts += [_EXPANSIONS[op](*[x] * arity)] if op in _EXPANSIONS else []
        found += {each.op for each in walk(*parts)}.difference(found)
    functions = [_OPS.get(op, op) for op in found if op in C_FUNCTIONS and op not in _EXPANSIONS]
    return sorted({*_OPS.values(), BROADCAST, _MUL_OR_ZERO, *functions})


class Derivative:
    """A generic body with one result. It is what `opmill_runtime.gradients.derived.Body` describes.

    `types` has "T" or a dtype for each tensor, and its kind for each scalar.
    """

    def __init__(self, root: Node, types: dict[str, str], ops: Ops) -> None:
        self.names = frozenset(variables(root))
        self._root, self._types, self._ops = root, types, ops
        self._programs: dict[object, _Program] = {}

    @classmethod
    def load(cls, text: str, ops: Ops) -> Derivative:
        types, rows = json.loads(text)
        return cls(from_data(rows), types, ops)

    def tangent(self, name: str, seed: str, is_wide: bool) -> Derivative | None:
        root = tangent(self._root, generic(name), generic(seed))
        types = self._types | {seed: "float64" if is_wide else "T"}
        return None if root is ZERO else Derivative(root, types, self._ops)

    def adjoint(self, name: str, seed: str, dtype: str) -> Derivative | None:
        type_ = None if self._types[name] == "T" else c_types.for_dtype(self._types[name])
        root = adjoint(self._root, generic(name), generic(seed), is_complex_in(type_))
        return None if root is ZERO else Derivative(root, self._types | {seed: dtype}, self._ops)

    def dtype_of(self, name: str) -> str:
        return self._types[name]

    def program(self, element: dtypes.DType, switches: dict[str, Any]) -> _Program:
        key = (element.compute, *switches.items())
        if key not in self._programs:
            root = self._specialised(c_types.for_dtype(element), switches)
            self._programs[key] = _Program(root, self._ops)
        return self._programs[key]

    def _specialised(self, element: CType, switches: dict[str, Any]) -> Node:
        """With only the operations that built-in ops compute."""
        known = {ELEMENT: dtype_constant(element)}
        for name, text in self._types.items():
            if text == "T" or text in dtypes.BY_NAME:
                type_ = element if text == "T" else c_types.for_dtype(text)
                known[generic(name)] = var(name, type_of(type_))
            else:
                known[generic(name)] = scalar_variable(name, text, element)
        known |= {generic(name): switch_constant(value) for name, value in switches.items()}
        specialiser = Specialiser(known, element.part)
        arithmetic = specialiser.arithmetic

        def expanded(x: Node, sources: list[Node]) -> Node | None:
            if x.op not in _EXPANSIONS:
                return None
            operands = [arithmetic.cast(source, c_type(source)) for source in sources]
            return arithmetic.convert(specialiser.typed(_EXPANSIONS[x.op](*operands)), c_type(x))

        root = specialiser.typed(as_number(self._root))
        return rewrite(arithmetic.convert(root, arithmetic.common(root, floating=True)), expanded)


class _Step(NamedTuple):
    """Its numbers are places in a row that has one for each node."""

    place: int
    function: Callable[..., Any]
    operands: list[int]
    dead: list[int]  # what nothing reads after this step


class _Program:
    """A typed graph as calls of ops, each on arrays of exactly its operands' types."""

    def __init__(self, root: Node, ops: Ops) -> None:
        root = rewrite(root, _as_one_op) if _MUL_OR_ZERO in ops else root
        places = {x: at for at, x in enumerate(walk(root))}
        last = {source: x for x in places for source in x.sources}
        self._convert = convert = ops[CONVERT]
        self._broadcast = ops[BROADCAST]
        self._row: list[Any] = [
            convert(x.value, c_type(x).dtype) if x.op == "const" else None for x in places
        ]
        self._inputs = [(at, x.value, c_type(x).dtype) for x, at in places.items() if x.op == "var"]
        # Otherwise it is, or is a view of, an argument or a constant: not for the caller to keep.
        self._is_new = root.op not in ("var", "const", "real", "imag")
        self._steps = []
        for x in [x for x in places if x.sources]:
            function = ops[_OPS.get(x.op, x.op)]
            function = partial(convert, dtype=c_type(x).dtype) if x.op == "cast" else function
            dead = [places[source] for source in x.sources if last[source] is x]
            self._steps.append(_Step(places[x], function, [places[s] for s in x.sources], dead))

    def __call__(self, values: dict[str, Any], shape: Shape, result_type: dtypes.DType) -> Any:
        row = self._row.copy()
        for place, name, dtype in self._inputs:
            value = values[name]
            is_ready = getattr(value, "dtype", None) is dtype.numpy
            row[place] = value if is_ready else self._convert(value, dtype)
        for place, function, operands, dead in self._steps:
            row[place] = function(*[row[operand] for operand in operands])
            for operand in dead:
                row[operand] = None
        result = row[-1]
        if self._is_new and result.shape == shape and result.dtype is result_type.numpy:
            return result
        return self._convert(self._broadcast(result, shape), result_type)
