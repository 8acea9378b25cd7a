"""Derivatives beyond the first, made when they are asked for and run as calls of built-in ops."""

from __future__ import annotations

import functools
import json
import math
from collections.abc import Callable, Collection, Mapping
from typing import Any, Final

from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import F32, F64, CType
from opmill_codegen.ir.data import from_data
from opmill_codegen.ir.elements import (
    ELEMENT,
    c_type,
    dtype_constant,
    generic,
    scalar_variable,
    switch_constant,
    type_of,
)
from opmill_codegen.ir.functions import C_FUNCTIONS, where
from opmill_codegen.ir.node import Node, call, rewrite, var, variables, walk
from opmill_codegen.passes.derivatives import DERIVATIVES, ZERO
from opmill_codegen.passes.differentiate import tangent
from opmill_codegen.passes.specialise import Specialiser, as_number
from opmill_runtime import dtypes
from opmill_runtime.operators import CONVERT, LOGICAL, OPERATORS, SELECT

Ops = Mapping[str, Callable[..., Any]]


def _exponent(x: Node) -> Node:
    """As `om_exponent` has it: of the power of two that is nearest by ratio."""
    power = call("floor", call("log2", call("abs", call("wide", x))) + 0.5)
    return where(call("lt", call("abs", power), 125 if c_type(x) is F32 else 1021), power, 0)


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


def ops_needed(roots: Collection[Node]) -> list[str]:
    """The built-in ops that derivatives of any order of these may call."""
    x = var("x", type_of(F64))
    found = list({each.op for each in walk(*roots)} | {"pow", "sqrt", "trunc", "isnan", "isinf"})
    for op in found:
        arity = C_FUNCTIONS[op].arity if op in C_FUNCTIONS else 2 if op == "widening" else 0
        parts = [rule(x, x, *[x] * arity) for rule in DERIVATIVES.get(op, ()) if arity]
        parts += [_EXPANSIONS[op](*[x] * arity)] if op in _EXPANSIONS else []
        found += {each.op for each in walk(*parts)}.difference(found)
    functions = [_OPS.get(op, op) for op in found if op in C_FUNCTIONS and op not in _EXPANSIONS]
    return sorted({*_OPS.values(), *functions})


class Derivative:
    """A generic body with one result. It is what `opmill_runtime.autograd.derived.Body` describes.

    `types` has "T" or a dtype for each tensor, and its kind for each scalar.
    """

    def __init__(self, root: Node, types: dict[str, str], ops: Ops) -> None:
        self.names = frozenset(variables(root))
        self._root, self._types, self._ops = root, types, ops
        self._steps = functools.cache(self._steps_for)

    @classmethod
    def load(cls, text: str, ops: Ops) -> Derivative:
        types, rows = json.loads(text)
        return cls(from_data(rows), types, ops)

    def tangent(self, name: str, seed: str, is_wide: bool) -> Derivative | None:
        root = tangent(self._root, generic(name), generic(seed))
        types = self._types | {seed: "float64" if is_wide else "T"}
        return None if root is ZERO else Derivative(root, types, self._ops)

    def evaluate(
        self, element: dtypes.DType, switches: dict[str, Any], values: dict[str, Any]
    ) -> Any:
        held: dict[Node, Any] = {}
        for x, dead in self._steps(c_types.for_dtype(element), tuple(switches.items())):
            dtype = c_type(x).dtype
            if x.sources:
                operands = [held[source] for source in x.sources] + [dtype] * (x.op == "cast")
                held[x] = self._ops[_OPS.get(x.op, x.op)](*operands)
            else:
                value = values[x.value] if x.op == "var" else x.value
                is_ready = getattr(value, "dtype", None) is dtype.numpy
                held[x] = value if is_ready else self._ops[CONVERT](value, dtype)
            for source in dead:
                del held[source]
        return held[x]

    def _steps_for(
        self, element: CType, switches: tuple[tuple[str, Any], ...]
    ) -> list[tuple[Node, list[Node]]]:
        """Each node, with those that nothing reads after it."""
        known = {ELEMENT: dtype_constant(element)}
        for name, type_ in self._types.items():
            if type_ == "T" or type_ in dtypes.BY_NAME:
                known[generic(name)] = var(
                    name, type_of(element if type_ == "T" else c_types.for_dtype(type_))
                )
            else:
                known[generic(name)] = scalar_variable(name, type_, element)
        known |= {generic(name): switch_constant(value) for name, value in switches}
        specialiser = Specialiser(known, element)
        arithmetic = specialiser.arithmetic

        def expanded(x: Node, sources: list[Node]) -> Node | None:
            if x.op in _EXPANSIONS:
                operands = [arithmetic.cast(source, c_type(source)) for source in sources]
                return arithmetic.convert(
                    specialiser.typed(_EXPANSIONS[x.op](*operands)), c_type(x)
                )
            return None

        root = specialiser.typed(as_number(self._root))
        order = walk(
            rewrite(arithmetic.convert(root, arithmetic.common(root, floating=True)), expanded)
        )
        steps: dict[Node, list[Node]] = {x: [] for x in order}
        for source, last in {source: x for x in order for source in x.sources}.items():
            steps[last].append(source)
        return list(steps.items())
