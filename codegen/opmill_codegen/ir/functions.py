"""The functions of `pointwise` and `reduce` expressions, and where their C is."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from opmill_codegen.ir.node import Node, call, const

Expansion = Callable[..., Node]

SCALAR_HEADER = "opmill/scalar.h"
PARTS_HEADER = "opmill/complex_parts.h"
_COMPLEX_HEADER = "opmill/math/complex.h"


@dataclass(frozen=True)
class Function:
    """C has `om_NAME_SUFFIX` for each floating type.

    `on_integers` says what integer arguments get: "float" converts them, "own" has C for them too,
    and anything else is what to compute instead.
    """

    arity: int = 1
    header: str = SCALAR_HEADER
    cost: float = 0.5  # cycles for a vector
    on_integers: Literal["float", "own"] | Expansion = "float"
    is_predicate: bool = False
    has_slow_path: bool = False  # and so `_quick` and `_hard` forms
    divides: bool = False  # an integer 0 as its second argument is an error
    overlaps: bool = False  # it has several chains of operations, so interleaving only adds code

    @property
    def has_long_double(self) -> bool:
        return self.header in (SCALAR_HEADER, PARTS_HEADER, _COMPLEX_HEADER)


def _family(
    header: str, cost: float, names: str, arity: int = 1, has_slow_path: bool = False
) -> dict[str, Function]:
    function = Function(arity, f"opmill/math/{header}.h", cost, has_slow_path=has_slow_path)
    return dict.fromkeys(names.split(), function)


def _special(
    header: str, cost: float, names: str, has_slow_path: bool = False
) -> dict[str, Function]:
    family = _family(header, cost, names, has_slow_path=has_slow_path)
    return {name: replace(function, overlaps=True) for name, function in family.items()}


_DIVISION = Function(2, "opmill/division.h", 14, "own", has_slow_path=True, divides=True)

FUNCTIONS: dict[str, Function] = {
    "abs": Function(on_integers="own"),
    "maximum": Function(2, cost=1, on_integers="own"),
    "minimum": Function(2, cost=1, on_integers="own"),
    "fmax": Function(2, cost=1, on_integers=lambda x, y: call("maximum", x, y)),
    "fmin": Function(2, cost=1, on_integers=lambda x, y: call("minimum", x, y)),
    **dict.fromkeys(("floor", "ceil", "trunc", "round"), Function(on_integers=lambda x: x)),
    **dict.fromkeys(
        ("isnan", "isinf"), Function(on_integers=lambda _: const(False), is_predicate=True)
    ),
    "isfinite": Function(on_integers=lambda _: const(True), is_predicate=True),
    "signbit": Function(on_integers=lambda x: call("lt", x, 0), is_predicate=True),
    "copysign": Function(2),
    **_family("neighbour", 3, "nextafter", 2),
    "sqrt": Function(cost=5),
    "muladd": Function(3, on_integers=lambda x, y, z: x * y + z),
    "mantissa": Function(cost=2, on_integers=lambda x: x),
    "exponent": Function(cost=2, on_integers=lambda _: const(0)),
    "ldexp": Function(2, cost=5, on_integers=lambda x, y: call("lshift", x, y)),
    "trunc_div": _DIVISION,
    "floor_div": _DIVISION,
    "remainder": _DIVISION,
    "fmod": _DIVISION,
    "pow": Function(2, "opmill/math/power.h", 40, "own", has_slow_path=True),
    **_family("power", 12, "hypot", 2),
    **_family("exp", 8, "exp exp2 expm1 sigmoid"),
    **_family("log", 10, "log log2 log10", has_slow_path=True),
    **_family("log", 10, "log1p"),
    **_family("log1p_exp", 14, "log1p_exp"),
    **_family("hyperbolic", 16, "sinh cosh tanh asinh acosh atanh"),
    **_family("erf", 20, "erf erfc erfinv normal_cdf"),
    **_family("trig", 16, "sin cos tan", has_slow_path=True),
    **_family("trig", 16, "asin acos atan sinc"),
    **_family("trig", 24, "atan2", 2),
    **_family("gamma", 60, "lgamma digamma", has_slow_path=True),
    **_special("normal", 60, "erfcx ndtri"),
    **_special("modified_bessel", 60, "i0 i1 i0e i1e"),
    **_special("modified_bessel", 80, "modified_bessel_k0 modified_bessel_k1"),
    **_special("modified_bessel", 80, "scaled_modified_bessel_k0 scaled_modified_bessel_k1"),
    **_special("bessel", 80, "bessel_j0 bessel_j1 bessel_y0 bessel_y1", has_slow_path=True),
    **_special("airy", 90, "airy_ai airy_ai_prime", has_slow_path=True),
}

# These have C for integers alone, and it does not vectorise.
INTEGER_FUNCTIONS: dict[str, Function] = {"gcd": Function(2, "opmill/division.h", 300, "own")}

# These are for complex numbers, and have a meaning for reals too.
PART_FUNCTIONS: dict[str, Function] = {
    **dict.fromkeys(("real", "imag", "conj", "angle", "sgn"), Function(1, PARTS_HEADER)),
    "complex": Function(2, PARTS_HEADER),
}

# What `passes/complex_functions.py` calls: a part of a complex function, from its arguments' parts.
_OF_PARTS = {
    f"c{name}_{part}": Function(4 if name in ("div", "pow") else 2, _COMPLEX_HEADER, 1000)
    for name in "sqrt exp exp2 expm1 log sinh cosh tanh asin acos atanh sinc div pow".split()  # noqa: SIM905
    for part in ("real", "imag")
}

# Every operation that is a call in C. `one_plus_exp` is a seventh shorter than its parts.
C_FUNCTIONS = {
    **FUNCTIONS,
    **INTEGER_FUNCTIONS,
    **PART_FUNCTIONS,
    **_OF_PARTS,
    "product_error": Function(3),
    "unfused": Function(1, PARTS_HEADER),
    "one_plus_exp": Function(1, "opmill/math/one_plus_exp.h", 7),
}


def where(test: Node, chosen: Node | float, other: Node | float) -> Node:
    return call("select", test, chosen, other)


def is_zero(x: Node) -> Node:
    return call("eq", x, 0)


def either(a: Node, b: Node) -> Node:
    return call("logical_or", a, b)


# Products and quotients in which a zero absorbs an infinity or a NaN. As operations of their own
# they have the derivatives of a product and a quotient, which a branch would lose.
ABSORBING: dict[str, Expansion] = {
    "mul_no_nan": lambda x, y: where(is_zero(y), 0, x * y),
    "xdivy": lambda x, y: where(is_zero(x), 0, x / y),
    "chain_mul": lambda x, y: where(either(is_zero(x), is_zero(y)), 0, x * y),
    "chain_div": lambda x, y: where(either(is_zero(x), call("isinf", y)), 0, x / y),
}

# `x ** y` for the exponents that have a shorter form, each within 2 ULP and with the special values
# of `pow`. A loop is specialised on them.
POWERS: dict[float, Expansion] = {
    2: lambda x: x * x,
    3: lambda x: x * x * x,
    1: lambda x: x,
    0.5: lambda x: where(call("eq", x, -math.inf), math.inf, call("sqrt", x + 0.0)),
    -0.5: lambda x: where(call("eq", x, -math.inf), 0, 1 / call("sqrt", x + 0.0)),
    -1: lambda x: 1 / x,
    -2: lambda x: (1 / x) * (1 / x),
    4: lambda x: (x * x) * (x * x),
}


# Likewise for a complex `x`, whose roots have their own special values.
COMPLEX_POWERS: dict[float, Expansion] = {
    **POWERS,
    0.5: lambda x: call("sqrt", x),
    -0.5: lambda x: 1 / call("sqrt", x),
}

# The functions that take complex numbers.
ON_COMPLEX = frozenset(
    """
    abs sqrt exp exp2 expm1 sigmoid log log2 log10 log1p pow sinc angle sgn
    sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh
    real imag conj isnan isinf isfinite muladd mantissa exponent ldexp
    """.split()  # noqa: SIM905
)


def short_powers(is_floating: bool) -> list[float]:
    return [n for n in POWERS if is_floating or (n > 0 and n == int(n))]
