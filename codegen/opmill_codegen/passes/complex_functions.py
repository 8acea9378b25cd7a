"""Functions of complex numbers, as formulas on their real and imaginary parts.

A formula is branch-free, and holds away from the ends of the range. It comes with the test for
that, and the lanes that fail it call C's own function in long double, which has the special values
of C99's Annex G. The formulas give its signed zeros, and so its side of each branch cut.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from opmill_codegen.ir.c_types import F32, F64, F80, WIDER, CType, held
from opmill_codegen.ir.elements import dtype_constant
from opmill_codegen.ir.functions import either, is_zero, where
from opmill_codegen.ir.node import Node, call


class Parts(NamedTuple):
    """Each is generic, over typed nodes, and has the real type `type`."""

    real: Node
    imag: Node
    type: CType

    def to(self, type_: CType) -> Parts:
        return Parts(cast(self.real, type_), cast(self.imag, type_), type_)

    def scaled(self, factor: Node | float) -> Parts:
        return Parts(self.real * factor, self.imag * factor, self.type)


# From this up, a sum of squares has lost nothing to underflow, and nor have its rounding errors.
_LEAST: Final = {F32: 2.0**-96, F64: 2.0**-900}
_LOG_2_REST: Final = 2.3190468138462996e-17  # what float64 leaves of log(2)
_PI_REST: Final = 1.2246467991473532e-16

size, sqrt, exp, sin, cos = (partial(call, op) for op in ("abs", "sqrt", "exp", "sin", "cos"))
lt, copysign, atan2 = (partial(call, op) for op in ("lt", "copysign", "atan2"))


def cast(x: Node, type_: CType) -> Node:
    return call("cast", x, dtype_constant(type_))


def both(*tests: Node) -> Node:
    return functools.reduce(partial(call, "and"), tests)


def _guarded(quick: Parts, slow: Parts, *tests: Node) -> Parts:
    """Each part of `quick` where it is finite and the tests hold, and elsewhere that of `slow`."""

    def part(x: Node, again: Node) -> Node:
        x = where(both(*tests), x, math.nan) if tests else x
        return call("widening", cast(x, quick.type), again)

    return Parts(part(quick.real, slow.real), part(quick.imag, slow.imag), quick.type)


def _in_c(name: str, *operands: Parts) -> Parts:
    sources = [cast(x, F80) for z in operands for x in (z.real, z.imag)]
    return Parts(call(f"c{name}_real", *sources), call(f"c{name}_imag", *sources), F80)


def _turned(function: Callable[[Parts], Parts], z: Parts) -> Parts:
    """-i f(i z), by which Annex G defines the circular functions."""
    w = function(Parts(-z.imag, z.real, z.type))
    return Parts(w.imag, -w.real, w.type)


def plain_product(z: Parts, w: Parts) -> Parts:
    """With no fused multiply-add, so that it commutes, and z times its conjugate is real."""
    return Parts(z.real * w.real - z.imag * w.imag, z.real * w.imag + z.imag * w.real, z.type)


def product(z: Parts, w: Parts) -> Parts:
    if z.type not in WIDER:
        return plain_product(z, w)
    return _guarded(plain_product(z, w), plain_product(z.to(WIDER[z.type]), w.to(WIDER[z.type])))


def quotient(z: Parts, w: Parts) -> Parts:
    """In float64, whose range holds any product of two float32s."""
    type_, slow = z.type, _in_c("div", z, w)
    if type_ is F80:
        return slow
    z, w = z.to(F64), w.to(F64)
    top, bottom = plain_product(z, w._replace(imag=-w.imag)), w.real * w.real + w.imag * w.imag
    if type_ is F32:
        return _guarded(top.scaled(1 / bottom).to(F32), slow)
    is_whole = either(
        lt(_LEAST[F64], size(top.real) + size(top.imag)), both(is_zero(z.real), is_zero(z.imag))
    )
    quick = Parts(top.real / bottom, top.imag / bottom, F64)
    return _guarded(quick, slow, lt(_LEAST[F64], bottom), lt(bottom, math.inf), is_whole)


def _root(z: Parts) -> tuple[Parts, Node]:
    x, y, length = z.real, z.imag, call("hypot", z.real, z.imag)
    large = sqrt((size(x) + length) * 0.5)
    small = size(y) / where(is_zero(length), 1, large + large)
    root = Parts(where(lt(x, 0), small, large), copysign(where(lt(x, 0), large, small), y), z.type)
    return root, both(either(lt(_LEAST[z.type], length), is_zero(length)), lt(large, math.inf))


def _sqrt(z: Parts) -> Parts:
    root, holds = _root(z)
    return _guarded(root, _in_c("sqrt", z), holds)


def _polar(length: Node, angle: Node, type_: CType) -> Parts:
    return Parts(length * cos(angle), length * sin(angle), type_)


def _exp(z: Parts) -> Parts:
    return _guarded(_polar(exp(z.real), z.imag, z.type), _in_c("exp", z))


def _exp2(z: Parts) -> Parts:
    """What the angle loses to rounding turns the result a little further."""
    high = held(math.log(2), z.type)
    angle, low = z.imag * high, (math.log(2) - high) + _LOG_2_REST
    lost = call("product_error", z.imag, high, angle) + z.imag * low
    c, s = cos(angle), sin(angle)
    quick = Parts(c - s * lost, s + c * lost, z.type).scaled(call("exp2", z.real))
    return _guarded(quick, _in_c("exp2", z), lt(size(angle), 2**10 if z.type is F32 else 2**20))


def _expm1(z: Parts) -> Parts:
    c, s = cos(z.imag), sin(z.imag)
    drop = where(lt(0, c), s * s / (1 + c), 1 - c)
    quick = Parts(call("expm1", z.real) * c - drop, exp(z.real) * s, z.type)
    return _guarded(quick, _in_c("expm1", z))


def _sum_error(a: Node, b: Node) -> Node:
    total = a + b
    share = total - a
    return (a - (total - share)) + (b - share)


def _logarithm(z: Parts, lost: Node | None = None) -> tuple[Parts, Node]:
    """Of z + lost. The rounding of the squares is made good, as near 1 it is all of the result."""
    x, y = z.real, z.imag
    square = x * x + y * y
    error = call("product_error", x, x, x * x) + call("product_error", y, y, y * y)
    error += _sum_error(x * x, y * y)
    if lost:
        error += lost * (x + x + lost)
    is_normal = lt(_LEAST[z.type], square)
    real = (call("log", square) + error / square) * 0.5
    return Parts(real, atan2(y, x), z.type), is_normal


def _log(z: Parts) -> Parts:
    logarithm, holds = _logarithm(z)
    return _guarded(logarithm, _in_c("log", z), holds)


def _log1p(z: Parts) -> Parts:
    logarithm, holds = _logarithm(z._replace(real=z.real + 1), _sum_error(z.real, call("pos", 1)))
    wide = z.to(F80)
    return _guarded(logarithm, _in_c("log", wide._replace(real=wide.real + 1)), holds)


def _pow(z: Parts, w: Parts) -> Parts:
    """In float64. The error there grows with the size of w log(z)."""
    logarithm, holds = _logarithm(z.to(F64))
    power = plain_product(w.to(F64), logarithm)
    quick = _polar(exp(power.real), power.imag, F64).to(z.type)
    is_one = both(is_zero(w.real), is_zero(w.imag))
    is_nothing = both(is_zero(z.real), is_zero(z.imag), lt(0, w.real))
    is_exact = either(is_one, is_nothing)
    quick = Parts(
        where(is_exact, where(is_one, 1, 0), quick.real), where(is_exact, 0, quick.imag), z.type
    )
    return _guarded(quick, _in_c("pow", z, w), either(holds, is_exact))


def _sinh(z: Parts) -> Parts:
    quick = Parts(call("sinh", z.real) * cos(z.imag), call("cosh", z.real) * sin(z.imag), z.type)
    return _guarded(quick, _in_c("sinh", z))


def _cosh(z: Parts) -> Parts:
    quick = Parts(call("cosh", z.real) * cos(z.imag), call("sinh", z.real) * sin(z.imag), z.type)
    return _guarded(quick, _in_c("cosh", z))


def _tanh(z: Parts) -> Parts:
    """(sinh(x) cosh(x) + i sin(y) cos(y)) / (sinh(x)^2 + cos(y)^2), in terms of exp(-2 |x|)."""
    fall, c = -2 * size(z.real), cos(z.imag)
    e, rest = exp(fall), -call("expm1", fall)
    bottom = rest * rest + 4 * e * c * c
    real = copysign(rest * (2 - rest) / bottom, z.real)
    return _guarded(Parts(real, 4 * e * c * sin(z.imag) / bottom, z.type), _in_c("tanh", z))


def _sigmoid(z: Parts) -> Parts:
    """In terms of exp(-|x|) and half the angle, so that nothing overflows or cancels at a pole."""
    fall, half = -size(z.real), z.imag * 0.5
    e, rest, c = exp(fall), -call("expm1", fall), cos(half)
    lift = 2 * e * c * c
    bottom = rest * rest + 2 * lift
    real = where(lt(z.real, 0), lift - e * rest, lift + rest)
    return Parts(real / bottom, 2 * e * c * sin(half) / bottom, z.type)


def _sinc(z: Parts) -> Parts:
    """The nearest integer is taken from the real part, exactly, before it meets pi.
    What the imaginary part loses there is made good, as the hyperbolic functions magnify it."""
    wide = z.to(F64)
    whole = call("round", wide.real)
    sign = where(call("eq", call("round", whole * 0.5) * 2, whole), 1, -1)
    angle, height = (wide.real - whole) * math.pi, wide.imag * math.pi
    lost = call("product_error", wide.imag, math.pi, height) + wide.imag * _PI_REST
    rise, level = call("sinh", height), call("cosh", height)
    sine = Parts(sin(angle) * (level + rise * lost), cos(angle) * (rise + level * lost), F64)
    top = plain_product(sine, wide._replace(imag=-wide.imag))
    square = wide.real * wide.real + wide.imag * wide.imag
    quick, is_one = top.scaled(sign / (math.pi * square)), lt(square, _LEAST[F64])
    quick = Parts(where(is_one, 1, quick.real), where(is_one, 0, quick.imag), F64).to(z.type)
    return _guarded(quick, _in_c("sinc", z), lt(square, 1 / _LEAST[F64]))


def _side_roots(z: Parts) -> tuple[Parts, Parts, Node, Node]:
    """Those of 1 - z and 1 + z, from which Kahan has the inverse sine and cosine without
    cancellation; the imaginary part of the first of those; and the test."""
    below, below_holds = _root(Parts(1 - z.real, -z.imag, z.type))
    above, above_holds = _root(Parts(1 + z.real, z.imag, z.type))
    height = call("asinh", below.real * above.imag - below.imag * above.real)
    return below, above, height, both(below_holds, above_holds)


def _asin(z: Parts) -> Parts:
    below, above, height, holds = _side_roots(z)
    width = plain_product(below, above).real
    quick = Parts(atan2(z.real, width), height, z.type)
    return _guarded(quick, _in_c("asin", z), holds, lt(width, math.inf))


def _acos(z: Parts) -> Parts:
    below, above, height, holds = _side_roots(z)
    quick = Parts(2 * atan2(below.real, above.real), -height, z.type)
    return _guarded(quick, _in_c("acos", z), holds)


def _acosh(z: Parts) -> Parts:
    w = _acos(z)
    return Parts(size(w.imag), copysign(w.real, z.imag), z.type)


def _atanh(z: Parts) -> Parts:
    x, y = size(z.real), z.imag
    square = (1 - x) * (1 - x) + y * y
    real = copysign(0.25 * call("log1p", 4 * x / square), z.real)
    quick = Parts(real, 0.5 * atan2(y + y, (1 - x) * (1 + x) - y * y), z.type)
    least = _LEAST[z.type]
    return _guarded(quick, _in_c("atanh", z), lt(least, square), lt(square, 1 / least))


def _larger(z: Parts) -> Node:
    return call("maximum", size(z.real), size(z.imag))


def _sgn(z: Parts) -> Parts:
    """Scaled first, as the magnitude could overflow, or be subnormal."""
    z = z.scaled(where(lt(_larger(z), 1), 2.0**60, 0.5))
    length = call("hypot", z.real, z.imag)
    length = where(is_zero(length), 1, length)
    return Parts(z.real / length, z.imag / length, z.type)


def _mantissa(z: Parts) -> Parts:
    larger = _larger(z)
    factor = where(is_zero(call("exponent", larger)), 1, call("mantissa", larger) / larger)
    return z.scaled(factor)


COMPLEX_VALUED: Final[dict[str, Callable[..., Parts]]] = {
    "sqrt": _sqrt,
    "exp": _exp,
    "exp2": _exp2,
    "expm1": _expm1,
    "log": _log,
    "log2": lambda z: _log(z).scaled(1 / math.log(2)),
    "log10": lambda z: _log(z).scaled(1 / math.log(10)),
    "log1p": _log1p,
    "pow": _pow,
    "sinh": _sinh,
    "cosh": _cosh,
    "tanh": _tanh,
    "sin": partial(_turned, _sinh),
    "cos": lambda z: _cosh(Parts(-z.imag, z.real, z.type)),
    "tan": partial(_turned, _tanh),
    "asin": _asin,
    "acos": _acos,
    "atan": partial(_turned, _atanh),
    "asinh": partial(_turned, _asin),
    "acosh": _acosh,
    "atanh": _atanh,
    "sigmoid": _sigmoid,
    "sinc": _sinc,
    "sgn": _sgn,
    "mantissa": _mantissa,
}

REAL_VALUED: Final[dict[str, Callable[..., Node]]] = {
    "real": lambda z: z.real,
    "imag": lambda z: z.imag,
    "abs": lambda z: call("hypot", z.real, z.imag),
    "angle": lambda z: atan2(z.imag, z.real),
    "exponent": lambda z: call("exponent", _larger(z)),
    "isnan": lambda z: call("or", call("isnan", z.real), call("isnan", z.imag)),
    "isinf": lambda z: call("or", call("isinf", z.real), call("isinf", z.imag)),
    "isfinite": lambda z: both(call("isfinite", z.real), call("isfinite", z.imag)),
    "eq": lambda z, w: both(call("eq", z.real, w.real), call("eq", z.imag, w.imag)),
    "ne": lambda z, w: call("or", call("ne", z.real, w.real), call("ne", z.imag, w.imag)),
}
