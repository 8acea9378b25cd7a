"""The derivative of each element function and operator.

A rule gives the tangent of the result `r` from the tangent `d` of one argument; the arguments are
`x`, `y` and `z`. `times` and `over` are the chain rule's product and quotient, in which a zero
absorbs an infinity or a NaN. Ties and kinks follow PyTorch.
"""

from __future__ import annotations

from typing import Final

_STEPS = "floor ceil trunc round exponent"
_BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6)


def _trigamma() -> str:
    """Reflects below 1/2, steps up by 10, and sums the asymptotic series: error under 1e-15."""
    w = "(1 - x if x < 0.5 else x)"
    u = f"(1 / ({w} + 10))"
    series = repr(_BERNOULLI[-1])
    for number in _BERNOULLI[-2::-1]:
        series = f"{number!r} + {u} * {u} * ({series})"
    total = f"{u} + {u} * {u} * (0.5 + {u} * ({series}))"
    for step in range(9, -1, -1):
        total = f"{total} + 1 / (({w} + {step}) * ({w} + {step}))"
    return f"(pi / sin(pi * (x - round(x)))) ** 2 - ({total}) if x < 0.5 else {total}"


DERIVATIVES: Final[dict[str, tuple[str, ...]]] = {
    "+": ("d", "d"),
    "-": ("d", "-d"),
    "*": ("times(d, y)", "times(d, x)"),
    "/": ("over(d, y)", "-times(d, r / y)"),
    "neg": ("-d",),
    **dict.fromkeys(_STEPS.split(), ("0",)),
    **dict.fromkeys(("floor_div", "trunc_div", "gcd"), ("0", "0")),
    "abs": ("times(d, 1 if x > 0 else -1 if x < 0 else 0)",),
    "maximum": (
        "d * 0.5 if x == y else 0 if x < y else d",
        "d * 0.5 if x == y else 0 if x > y else d",
    ),
    "minimum": (
        "d * 0.5 if x == y else 0 if x > y else d",
        "d * 0.5 if x == y else 0 if x < y else d",
    ),
    "fmax": ("d if x >= y or isnan(y) else 0", "0 if x >= y or isnan(y) else d"),
    "fmin": ("d if x <= y or isnan(y) else 0", "0 if x <= y or isnan(y) else d"),
    "copysign": ("0 if x == 0 else d if signbit(x) == signbit(y) else -d", "0"),
    "nextafter": ("d", "0"),
    "muladd": ("times(d, y)", "times(d, x)", "d"),
    "mantissa": ("ldexp(d, -exponent(x))",),
    "ldexp": ("ldexp(d, y)", "0"),
    "remainder": ("d", "-times(d, floor_div(x, y))"),
    "fmod": ("d", "-times(d, trunc_div(x, y))"),
    "sqrt": ("over(d, 2 * r)",),
    "pow": (
        "0 if y == 0 else times(d, y * x ** (y - 1))",
        "0 if x == 0 and y >= 0 else times(d, r * log(x))",
    ),
    "hypot": ("0 if r == 0 else times(d, x / r)", "0 if r == 0 else times(d, y / r)"),
    "exp": ("times(d, r)",),
    "exp2": ("times(d, r * 0.6931471805599453)",),
    "expm1": ("times(d, exp(x))",),
    "sigmoid": ("times(d, r * (1 - r))",),
    "log": ("over(d, x)",),
    "log2": ("over(d * 1.4426950408889634, x)",),
    "log10": ("over(d * 0.4342944819032518, x)",),
    "log1p": ("over(d, 1 + x)",),
    "log1p_exp": ("times(d, sigmoid(x))",),
    "sinh": ("times(d, cosh(x))",),
    "cosh": ("times(d, sinh(x))",),
    "tanh": ("times(d, (1 - r) * (1 + r))",),
    "asinh": ("over(d, abs(x) if abs(x) > 1e9 else sqrt(x * x + 1))",),
    "acosh": ("over(d, abs(x) if abs(x) > 1e9 else sqrt((x - 1) * (x + 1)))",),
    "atanh": ("over(d, (1 - x) * (1 + x))",),
    "erf": ("times(d, 1.1283791670955126 * exp(-(x * x)))",),
    "erfc": ("times(d, -1.1283791670955126 * exp(-(x * x)))",),
    "erfinv": ("times(d, 0.886226925452758 * exp(r * r))",),
    "normal_cdf": ("times(d, 0.3989422804014327 * exp(-0.5 * x * x))",),
    "sin": ("times(d, cos(x))",),
    "cos": ("-times(d, sin(x))",),
    "tan": ("times(d, 1 + r * r)",),
    # Near 0 the closed form cancels, so the series takes over.
    "sinc": (
        "times(d, x * (-3.289868133696453 + x * x * (3.2469697011334144 + x * x * "
        "(-1.1445109447325052 + x * x * 0.20918278254123843))) if abs(x) < 0.04 "
        "else (cos(pi * x) - r) / x)",
    ),
    "asin": ("over(d, sqrt((1 - x) * (1 + x)))",),
    "acos": ("-over(d, sqrt((1 - x) * (1 + x)))",),
    "atan": ("over(d, 1 + x * x)",),
    "atan2": (
        "0 if hypot(x, y) == 0 else times(d, y / hypot(x, y) / hypot(x, y))",
        "0 if hypot(x, y) == 0 else -times(d, x / hypot(x, y) / hypot(x, y))",
    ),
    "lgamma": ("times(d, digamma(x))",),
    "digamma": (f"times(d, {_trigamma()})",),
}

# Second derivatives run as built-in ops. An element function is the op of the same name, or this.
EXPANSIONS: Final = {
    "muladd": "x * y + z",
    "trunc_div": "trunc(x / y)",
    "floor_div": "round((x - x % y) / y)",
    "normal_cdf": "0.5 * erfc(-0.7071067811865476 * x)",
    "log1p_exp": "x + log1p(exp(-x)) if x > 0 else log1p(exp(x))",
    "ldexp": "x * exp2(trunc(y))",
    "widening": "x",
}
