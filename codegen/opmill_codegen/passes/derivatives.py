"""The derivative of each element function and operator.

There is a rule for each argument. It gives that argument's share of the result's tangent, from its
tangent `d`, the result `r` and all the arguments. `times` and `over` are the chain rule's product
and quotient, in which a zero absorbs an infinity or a NaN. Ties and kinks follow PyTorch.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from opmill_codegen.ir.functions import either, is_zero, where
from opmill_codegen.ir.node import Node, call, const

ZERO: Final = const(0)
Rule = Callable[..., Node]
Rules = dict[str, tuple[Rule, ...]]

_BERNOULLI: Final = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6)
_SINC_SLOPE: Final = (
    -3.289868133696453,
    3.2469697011334144,
    -1.1445109447325052,
    0.20918278254123843,
)
_ERFCX_SLOPE: Final = tuple([math.prod(range(1, 2 * k + 2, 2)) / (-2) ** k for k in range(11)])

times, over = partial(call, "chain_mul"), partial(call, "chain_div")
eq, lt, gt, ge, le = (partial(call, op) for op in ("eq", "lt", "gt", "ge", "le"))
size, sqrt, exp, hypot = (partial(call, op) for op in ("abs", "sqrt", "exp", "hypot"))


def _in_squares(x: Node, coefficients: tuple[float, ...]) -> Node:
    total = const(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        total = coefficient + x * x * total
    return total


def _trigamma(x: Node) -> Node:
    """Reflects below 1/2, steps up by 10, and sums the asymptotic series: error under 1e-15."""
    w = where(lt(x, 0.5), 1 - x, x)
    u = 1 / (w + 10)
    total = u + u * u * (0.5 + u * _in_squares(u, _BERNOULLI))
    for step in range(9, -1, -1):
        total = total + 1 / ((w + step) * (w + step))
    pole = math.pi / call("sin", math.pi * (x - call("round", x)))
    return where(lt(x, 0.5), pole * pole - total, total)


def _sinc_slope(x: Node, r: Node) -> Node:
    """Near 0 the closed form cancels, so the series takes over."""
    closed = (call("cos", math.pi * x) - r) / x
    return where(lt(size(x), 0.04), x * _in_squares(x, _SINC_SLOPE), closed)


def _erfcx_slope(x: Node, r: Node) -> Node:
    """For a large x the closed form cancels, so the asymptotic series takes over."""
    series = -0.5641895835477563 / x / x * _in_squares(1 / x, _ERFCX_SLOPE)
    return where(gt(x, 12), series, 2 * x * r - 1.1283791670955126)


def _over_x(x: Node, value: Node, sign: int, scale: Node | float = 1) -> Node:
    """I1(x) / x, or J1(x) / x for a sign of -1. Near 0 a series keeps further derivatives right."""
    series = _in_squares(x, (1 / 2, sign / 16, 1 / 384, sign / 18432))
    return where(lt(size(x), 0.04), series * scale, value / x)


def _sign(x: Node) -> Node:
    return where(gt(x, 0), 1, where(lt(x, 0), -1, 0))


def _extreme(d: Node, x: Node, y: Node, loses: Node) -> Node:
    return where(eq(x, y), d * 0.5, where(loses, 0, d))


def _angle(d: Node, x: Node, y: Node, side: Node) -> Node:
    return where(is_zero(hypot(x, y)), 0, times(d, side / hypot(x, y) / hypot(x, y)))


def _none(*_: Node) -> Node:
    return ZERO


def _same(d: Node, *_: Node) -> Node:
    return d


_PRODUCT: Final[tuple[Rule, ...]] = (
    lambda d, r, x, y, *_: times(d, y),
    lambda d, r, x, y, *_: times(d, x),
)
_QUOTIENT: Final[tuple[Rule, ...]] = (
    lambda d, r, x, y: over(d, y),
    lambda d, r, x, y: -times(d, r / y),
)

_UNARY: Final[dict[str, Rule]] = {
    "pos": _same,
    "real": _same,
    "conj": _same,
    "neg": lambda d, r, x: -d,
    **dict.fromkeys(("floor", "ceil", "trunc", "round", "exponent", "imag", "angle", "sgn"), _none),
    "abs": lambda d, r, x: times(d, _sign(x)),
    "mantissa": lambda d, r, x: call("ldexp", d, -call("exponent", x)),
    "sqrt": lambda d, r, x: over(d, 2 * r),
    "exp": lambda d, r, x: times(d, r),
    "exp2": lambda d, r, x: times(d, r * 0.6931471805599453),
    "expm1": lambda d, r, x: times(d, exp(x)),
    "sigmoid": lambda d, r, x: times(d, r * (1 - r)),
    "log": lambda d, r, x: over(d, x),
    "log2": lambda d, r, x: over(d * 1.4426950408889634, x),
    "log10": lambda d, r, x: over(d * 0.4342944819032518, x),
    "log1p": lambda d, r, x: over(d, 1 + x),
    "log1p_exp": lambda d, r, x: times(d, call("sigmoid", x)),
    "sinh": lambda d, r, x: times(d, call("cosh", x)),
    "cosh": lambda d, r, x: times(d, call("sinh", x)),
    "tanh": lambda d, r, x: times(d, (1 - r) * (1 + r)),
    "asinh": lambda d, r, x: over(d, where(gt(size(x), 1e9), size(x), sqrt(x * x + 1))),
    "acosh": lambda d, r, x: over(d, where(gt(size(x), 1e9), size(x), sqrt((x - 1) * (x + 1)))),
    "atanh": lambda d, r, x: over(d, (1 - x) * (1 + x)),
    "erf": lambda d, r, x: times(d, 1.1283791670955126 * exp(-(x * x))),
    "erfc": lambda d, r, x: times(d, -1.1283791670955126 * exp(-(x * x))),
    "erfinv": lambda d, r, x: times(d, 0.886226925452758 * exp(r * r)),
    "normal_cdf": lambda d, r, x: times(d, 0.3989422804014327 * exp(-0.5 * x * x)),
    "sin": lambda d, r, x: times(d, call("cos", x)),
    "cos": lambda d, r, x: -times(d, call("sin", x)),
    "tan": lambda d, r, x: times(d, 1 + r * r),
    "sinc": lambda d, r, x: times(d, _sinc_slope(x, r)),
    "asin": lambda d, r, x: over(d, sqrt((1 - x) * (1 + x))),
    "acos": lambda d, r, x: -over(d, sqrt((1 - x) * (1 + x))),
    "atan": lambda d, r, x: over(d, 1 + x * x),
    "lgamma": lambda d, r, x: times(d, call("digamma", x)),
    "digamma": lambda d, r, x: times(d, _trigamma(x)),
    "erfcx": lambda d, r, x: times(d, _erfcx_slope(x, r)),
    "ndtri": lambda d, r, x: times(d, 2.5066282746310002 * exp(0.5 * r * r)),
    "i0": lambda d, r, x: times(d, call("i1", x)),
    "i1": lambda d, r, x: times(d, call("i0", x) - where(call("isinf", r), 0, _over_x(x, r, 1))),
    "i0e": lambda d, r, x: times(d, call("i1e", x) - _sign(x) * r),
    "i1e": lambda d, r, x: times(
        d, call("i0e", x) - _sign(x) * r - _over_x(x, r, 1, exp(-size(x)))
    ),
    "modified_bessel_k0": lambda d, r, x: -times(d, call("modified_bessel_k1", x)),
    "modified_bessel_k1": lambda d, r, x: -times(d, call("modified_bessel_k0", x) + r / x),
    "scaled_modified_bessel_k0": lambda d, r, x: times(d, r - call("scaled_modified_bessel_k1", x)),
    "scaled_modified_bessel_k1": lambda d, r, x: times(
        d, r * (1 - 1 / x) - call("scaled_modified_bessel_k0", x)
    ),
    "bessel_j0": lambda d, r, x: -times(d, call("bessel_j1", x)),
    "bessel_j1": lambda d, r, x: times(d, call("bessel_j0", x) - _over_x(x, r, -1)),
    "bessel_y0": lambda d, r, x: -times(d, call("bessel_y1", x)),
    "bessel_y1": lambda d, r, x: times(d, call("bessel_y0", x) - r / x),
    "airy_ai": lambda d, r, x: times(d, call("airy_ai_prime", x)),
    "airy_ai_prime": lambda d, r, x: times(d, call("mul_no_nan", x, call("airy_ai", x))),
}

DERIVATIVES: Final[Rules] = {
    **{name: (rule,) for name, rule in _UNARY.items()},
    "add": (_same, _same),
    "sub": (_same, lambda d, r, x, y: -d),
    "mul": _PRODUCT,
    "chain_mul": _PRODUCT,
    "mul_no_nan": (lambda d, r, x, y: call("mul_no_nan", d, y), _PRODUCT[1]),
    "muladd": (*_PRODUCT, _same),
    "truediv": _QUOTIENT,
    **dict.fromkeys(
        ("chain_div", "xdivy"), (_QUOTIENT[0], lambda d, r, x, y: -times(d, over(r, y)))
    ),
    **dict.fromkeys(("floor_div", "trunc_div"), (_none, _none)),
    "maximum": (
        lambda d, r, x, y: _extreme(d, x, y, lt(x, y)),
        lambda d, r, x, y: _extreme(d, x, y, gt(x, y)),
    ),
    "minimum": (
        lambda d, r, x, y: _extreme(d, x, y, gt(x, y)),
        lambda d, r, x, y: _extreme(d, x, y, lt(x, y)),
    ),
    "fmax": (
        lambda d, r, x, y: where(either(ge(x, y), call("isnan", y)), d, 0),
        lambda d, r, x, y: where(either(ge(x, y), call("isnan", y)), 0, d),
    ),
    "fmin": (
        lambda d, r, x, y: where(either(le(x, y), call("isnan", y)), d, 0),
        lambda d, r, x, y: where(either(le(x, y), call("isnan", y)), 0, d),
    ),
    "copysign": (
        lambda d, r, x, y: where(
            is_zero(x), 0, where(eq(call("signbit", x), call("signbit", y)), d, -d)
        ),
        _none,
    ),
    "nextafter": (_same, _none),
    "ldexp": (lambda d, r, x, y: call("ldexp", d, y), _none),
    "remainder": (_same, lambda d, r, x, y: -times(d, call("floor_div", x, y))),
    "fmod": (_same, lambda d, r, x, y: -times(d, call("trunc_div", x, y))),
    "pow": (
        lambda d, r, x, y: where(is_zero(y), 0, times(d, y * call("pow", x, y - 1))),
        lambda d, r, x, y: where(
            call("logical_and", is_zero(x), ge(y, 0)), 0, times(d, r * call("log", x))
        ),
    ),
    "hypot": (
        lambda d, r, x, y: where(is_zero(r), 0, times(d, x / r)),
        lambda d, r, x, y: where(is_zero(r), 0, times(d, y / r)),
    ),
    "atan2": (lambda d, r, x, y: _angle(d, x, y, y), lambda d, r, x, y: _angle(-d, x, y, x)),
}

real, imag, conj, pair = (partial(call, op) for op in ("real", "imag", "conj", "complex"))


def _if_complex(x: Node, chosen: Node, other: Node) -> Node:
    return where(call("is_complex", x), chosen, other)


def _turn(d: Node, x: Node) -> Node:
    return where(is_zero(x), 0, imag(over(d, x)))


def _root_product(x: Node) -> Node:
    """sqrt(1 - x * x), without overflow, and on the side of the cut that x's zero gives."""
    return sqrt(1 - x) * sqrt(1 + x)


def _asinh_slope(d: Node, r: Node, x: Node) -> Node:
    turned = pair(-imag(x), real(x))
    return _if_complex(x, over(d, _root_product(turned)), _UNARY["asinh"](d, r, x))


def _exponent_slope(d: Node, r: Node, x: Node, y: Node) -> Node:
    logarithm = call("log", _if_complex(r, pair(real(x), imag(x)), x))
    is_flat = call("logical_and", is_zero(x), call("logical_and", ge(real(y), 0), is_zero(imag(y))))
    return where(is_flat, 0, times(d, r * logarithm))


# The tangent of one of these is not a complex multiple of its argument's.
NOT_HOLOMORPHIC: Final[Rules] = {
    "real": (lambda d, r, x: real(d),),
    "imag": (lambda d, r, x: imag(d),),
    "conj": (lambda d, r, x: conj(d),),
    "complex": (lambda d, r, x, y: pair(d, 0), lambda d, r, x, y: pair(0, d)),
    "abs": (lambda d, r, x: real(times(d, conj(call("sgn", x)))),),
    "angle": (lambda d, r, x: _turn(d, x),),
    "sgn": (lambda d, r, x: _if_complex(x, r * pair(0, _turn(d, x)), ZERO),),
}

# For bodies in which any value may be complex.
COMPLEX_DERIVATIVES: Final[Rules] = {
    **DERIVATIVES,
    **NOT_HOLOMORPHIC,
    "asin": (lambda d, r, x: over(d, _root_product(x)),),
    "acos": (lambda d, r, x: -over(d, _root_product(x)),),
    "asinh": (_asinh_slope,),
    "acosh": (lambda d, r, x: over(d, sqrt(x - 1) * sqrt(x + 1)),),
    "pow": (DERIVATIVES["pow"][0], _exponent_slope),
}
