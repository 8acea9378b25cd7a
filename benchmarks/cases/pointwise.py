"""Unary, binary and ternary ops and activations, then a few of them in other dtypes and layouts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# Ops by their arguments, which `_Operands` describes. `op:name` is one that NumPy calls `name`, and
# `op:` one that it lacks.
UNARY = {
    "x": """abs asinh atan ceil cos cosh deg2rad erf: erfc: exp exp2 expm1 floor frac: isfinite
        isinf isnan isneginf isposinf nan_to_num neg:negative rad2deg reciprocal round sign signbit
        sin sinc sinh square tan trunc""",
    "u": "acos asin atanh erfinv: logit:",
    "p": "acosh digamma: lgamma: log log10 log1p log2 rsqrt: sqrt",
    "i": "bitwise_not",
    "m": "logical_not",
}
BINARY = {
    "x, y": """add atan2 copysign div:divide eq:equal floor_divide fmax fmin fmod ge:greater_equal
        gt:greater heaviside hypot isclose le:less_equal logaddexp lt:less maximum minimum
        mul:multiply ne:not_equal nextafter remainder sub:subtract true_divide""",
    "p, y": "pow",
    "x, p": "xlogy:",
    "i, j": "bitwise_and bitwise_or bitwise_xor floor_divide fmod gcd lcm remainder",
    "i, s": "bitwise_left_shift bitwise_right_shift pow",
    "m, k": "logical_and logical_or logical_xor",
    "x, y, u": "addcdiv: addcmul: lerp:",
    "m, x, y": "where",
    "x, -1, 1": "clamp:clip",
    "x, 0.5": "clamp_max:minimum clamp_min:maximum lt:less mul:multiply",
    **{f"p, {exponent}": "pow" for exponent in (2, 3, 0.5, -1, 1.7)},
    "i, 7": "floor_divide remainder",
}
ACTIVATIONS = {
    "x": """celu: elu: gelu: hardshrink: hardsigmoid: hardswish: hardtanh: leaky_relu: logsigmoid:
        mish: relu: relu6: selu: sigmoid: silu: softplus: softshrink: softsign: tanh tanhshrink:""",
    "x, approximate='tanh'": "gelu:",
    "x, 0.5, 2.0": "threshold:",
    "x, row": "prelu:",
    "even": "glu:",
}
# The floating dtype, the integer dtype, and the calls to time in them.
DTYPES = {
    ("float64", "int32"): {
        "x": "erf: exp sin tanh",
        "p": "log sqrt",
        "x, y": "add lt:less",
        "p, y": "pow",
        "i, j": "add floor_divide",
        "i, 7": "floor_divide",
    },
    ("float16", "uint8"): {
        "x": "abs exp sigmoid: tanh",
        "x, y": "add lt:less mul:multiply",
        "i, j": "add maximum",
        "i, 7": "floor_divide",
    },
}
LAYOUTS = {
    **{f"x, {other}": "add" for other in ("crossed", "stepped", "row", "column", "i", "half")},
    "crossed": "exp",
    "stepped": "exp",
    "thin, triple": "mul:multiply",
    "x, m": "mul:multiply",
    "i, j": "div:divide",
    "x, y, out=z": "add",
    "z, y, out=z": "maximum",
}


class _Operands:
    """Each method makes the operand of its name."""

    def __init__(self, rng: np.random.Generator, size: str, real: str, whole: str) -> None:
        self.rng, self.real, self.whole = rng, real, whole
        self.shape = odd_shape(rng, size, 1, 1)

    def x(self, *shape: int) -> Any:
        return normal(self.rng, shape or self.shape, self.real)

    def u(self) -> Any:
        return self.rng.uniform(0.01, 0.99, self.shape).astype(self.real)

    def p(self) -> Any:
        return 1 + 9 * self.u()

    def i(self) -> Any:
        top = min(10**6, np.iinfo(self.whole).max)
        return self.rng.integers(1, top, self.shape, self.whole)

    def j(self) -> Any:
        return self.i() // 16 + 1

    def s(self) -> Any:
        return self.i() % 4

    def m(self) -> Any:
        return self.x() > 0

    def half(self) -> Any:
        return self.x().astype(np.float16)

    def crossed(self) -> Any:
        return self.x(*self.shape[::-1]).T

    def stepped(self) -> Any:
        return self.x(self.shape[0], 2 * self.shape[1])[:, ::2]

    def even(self) -> Any:
        return self.x(self.shape[0], self.shape[1] + 1)

    def row(self) -> Any:
        return self.x(self.shape[1])

    def column(self) -> Any:
        return self.x(self.shape[0], 1)

    def thin(self) -> Any:
        return self.x(self.shape[0] * self.shape[1] // 3, 3)

    def triple(self) -> Any:
        return self.x(3)

    y = z = x
    k = m


def _inputs(
    arguments: str, size: str, dtypes: tuple[str, str], rng: np.random.Generator
) -> dict[str, Any]:
    operands = _Operands(rng, size, *dtypes)
    names = dict.fromkeys(arguments.replace("out=", "").split(", "))
    return {name: getattr(operands, name)() for name in names if hasattr(operands, name)}


def _table(
    group: str, table: dict[str, str], dtypes: tuple[str, str] = ("float32", "int64")
) -> Iterator[Case]:
    library = "F" if table is ACTIVATIONS else "lib"
    for size, (arguments, ops) in product(SIZES, table.items()):
        dtype = dtypes[arguments[0] == "i"] if arguments[0] != "m" else "bool"
        inputs = partial(_inputs, arguments, size, dtypes)
        for op, renamed, name in (each.partition(":") for each in ops.split()):
            call = f"{op}({arguments})"
            numpy = f"np.{name or op}({arguments})" if name or not renamed else None
            yield Case(group, f"{call} {dtype}", size, inputs, f"{library}.{call}", numpy)


def cases() -> Iterator[Case]:
    yield from _table("unary", UNARY)
    yield from _table("binary", BINARY)
    yield from _table("activations", ACTIVATIONS)
    for dtypes, table in DTYPES.items():
        yield from _table("pointwise dtypes", table, dtypes)
    yield from _table("pointwise layouts", LAYOUTS)
