"""Write opmill/math/coefficients.h: every polynomial and split constant of the vector maths.

python runtime/polynomials/fit.py     (needs mpmath, NumPy and clang-format)
"""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from minimax import Function, fit
from mpmath import mp, mpf

mp.prec = 200

DIGAMMA_ROOT = mp.findroot(mp.digamma, 1.46)
STIRLING_CONSTANT = (mp.log(2 * mp.pi) - 1) / 2
HEADER = Path(__file__).parents[1] / "opmill_runtime/include/opmill/math/coefficients.h"


@dataclass(frozen=True)
class Format:
    suffix: str
    ctype: str
    precision: int

    def literal(self, value: Any) -> str:
        with mp.workprec(self.precision):
            mantissa, exponent = float(+mpf(value)).hex().split("p")
        return f"{mantissa.rstrip('0').rstrip('.')}p{exponent}{'f' if self is F32 else ''}"


F32 = Format("f32", "float", 24)
F64 = Format("f64", "double", 53)


@dataclass(frozen=True)
class Fit:
    """`weight` turns an error in `target` into the relative error of the function it serves."""

    name: str
    formula: str
    target: Function
    weight: Function
    interval: tuple[float, float]
    tolerance: float  # In units of 2^-precision of the format.


def relative(
    name: str, formula: str, target: Function, interval: tuple[float, float], tolerance: float
) -> Fit:
    return Fit(name, formula, target, lambda x: 1 / target(x), interval, tolerance)


def odd(name: str, function: Function, limit: float, tolerance: float) -> Fit:
    """The p of f(r) = r + r^3 p(r^2), for |r| <= limit."""
    return Fit(
        name,
        f"({name}(r) - r) / r^3 at x = r^2",
        lambda x: (function(mp.sqrt(x)) / mp.sqrt(x) - 1) / x,
        lambda x: x * mp.sqrt(x) / function(mp.sqrt(x)),
        (0, limit**2),
        tolerance,
    )


def even(name: str, function: Function, limit: float, tolerance: float) -> Fit:
    """The p of f(r) = 1 + r^2 p(r^2), for |r| <= limit."""
    return Fit(
        name,
        f"({name}(r) - 1) / r^2 at x = r^2",
        lambda x: (function(mp.sqrt(x)) - 1) / x,
        lambda x: x / function(mp.sqrt(x)),
        (0, limit**2),
        tolerance,
    )


def exp2_fit(name: str, tolerance: float) -> Fit:
    return Fit(
        name, "(2^x - 1) / x", lambda x: (2**x - 1) / x, lambda x: x / 2**x, (-0.5, 0.5), tolerance
    )


def exponential_fits(form: Format) -> Iterator[Fit]:
    def tail(x: Any) -> Any:
        return (mp.expm1(x) - x) / x**2

    formula, reduced = "(exp(x) - 1 - x) / x^2", (-0.347, 0.347)
    yield Fit("exp", formula, tail, lambda x: x**2 / mp.exp(x), reduced, 0.2)
    yield Fit("expm1", formula, tail, lambda x: x**2 / mp.expm1(x), reduced, 0.3)
    yield exp2_fit("exp2", 0.2)
    yield exp2_fit("tanh_exp2", 1.6 if form is F32 else 4)
    yield odd("tanh", mp.tanh, 0.875, 0.6)
    yield odd("sinh", mp.sinh, 0.347, 0.3)
    yield even("cosh", mp.cosh, 0.347, 0.1)


def logarithm_fits(form: Format) -> Iterator[Fit]:
    def series(x: Any) -> Any:
        return 2 * (mp.atanh(mp.sqrt(x)) / mp.sqrt(x) - 1) / x

    formula = "2 (atanh(s) - s) / s^3 at x = s^2"
    yield Fit("log1p_unit", formula, series, lambda x: x / 2, (0, 0.1112), 0.2)
    if form is F32:
        yield Fit(
            "log",
            "(log1p(x) - x) / x^2",
            lambda x: (mp.log1p(x) - x) / x**2,
            lambda x: x**2 / mp.log1p(x),
            (-0.293, 0.4143),
            0.2,
        )
        return
    squares = (0, 0.02944)
    yield Fit("log", formula, series, lambda x: x / 2, squares, 0.1)
    yield Fit(
        "pow_log",
        "(2 (atanh(s) - s) / s^3 - 2/3) / s^2 at x = s^2",
        lambda x: (series(x) - mpf(2) / 3) / x,
        lambda x: x**2 / 2,
        squares,
        2**-13,
    )
    yield relative(
        "narrow_log2",
        "2 atanh(s) / (s log 2) at x = s^2",
        lambda x: (2 + x * series(x)) / mp.ln2,
        squares,
        2**19,
    )
    yield exp2_fit("narrow_exp2", 2**25)


def mills_fit(
    name: str, scale: Any, shift: float, pole: float, limit: float, tolerance: float
) -> Fit:
    """The p of erfc(scale a) = exp(-(scale a)^2) / (1 + a + a p), for 0 <= a <= limit."""

    def argument(x: Any) -> Any:
        return (shift + pole * x) / (1 - x)

    def divisor(x: Any) -> Any:
        a = scale * argument(x)
        return mp.exp(-a * a) / mp.erfc(a)

    return Fit(
        name,
        f"(d - 1 - a) / a at x = (a - {shift}) / (a + {pole}), for the divisor d of {name}",
        lambda x: (divisor(x) - 1) / argument(x) - 1,
        lambda x: argument(x) / divisor(x),
        (-shift / pole, (limit - shift) / (limit + pole)),
        tolerance,
    )


def erfinv_fits(form: Format) -> Iterator[Fit]:
    def ratio(w: Any) -> Any:
        y = mp.sqrt(-mp.expm1(-w))
        return mp.erfinv(y) / y

    def outer(name: str, centre: float, low: float, high: float) -> Fit:
        formula = f"erfinv(y) / y - s at x = s - {centre}, s^2 = -log(1 - y^2)"
        return Fit(
            name,
            formula,
            lambda x: ratio((x + centre) ** 2) - (x + centre),
            lambda x: 1 / (x + centre),
            (low - centre, high - centre),
            0.4,
        )

    formula = "erfinv(y) / y at x = -log(1 - y^2) - 2"
    yield relative("erfinv_centre", formula, lambda x: ratio(x + 2), (-2, 2), 0.4)
    yield outer("erfinv_tail", 3, 2, 4)
    if form is F64:
        yield outer("erfinv_far", 5, 4, 6.01)


def error_function_fits(form: Format) -> Iterator[Fit]:
    def erf_ratio(x: Any) -> Any:
        return mp.erf(mp.sqrt(x)) / mp.sqrt(x)

    if form is F32:

        def complement(x: Any) -> Any:
            return 1 - mp.erf(mp.sqrt(x)) ** 2

        yield Fit(
            "erf",
            "erf(a) / (a sqrt(1 - erf(a)^2)) - 1 at x = a^2",
            lambda x: erf_ratio(x) / mp.sqrt(complement(x)) - 1,
            lambda x: complement(x) ** 1.5 / erf_ratio(x),
            (0, 16),
            0.5,
        )
        yield mills_fit("erfc", 1, 2, 2, 10.1, 0.4)
        yield mills_fit("normal_cdf", mp.sqrt(0.5), 0, 4, 14.3, 0.75)
    else:
        formula = "erf(a) / a - 1 at x = a^2"
        yield Fit("erf", formula, lambda x: erf_ratio(x) - 1, lambda x: 1, (0, 1), 0.5)
        yield Fit(
            "erf_tail",
            "log(erfc(x + 1))",
            lambda x: mp.log(mp.erfc(x + 1)),
            lambda x: mp.erfc(x + 1),
            (0, 5),
            0.5,
        )
        yield mills_fit("erfc", 1, 3, 3, 27.3, 0.4)
        yield mills_fit("normal_cdf", mp.sqrt(0.5), 4, 4, 38.6, 0.4)
    yield from erfinv_fits(form)


def trigonometric_fits(form: Format) -> Iterator[Fit]:
    def cot_fit(name: str, tolerance: float) -> Fit:
        return Fit(
            name,
            "(1 - r cot(r)) / r^2 at x = r^2",
            lambda x: (1 - mp.sqrt(x) * mp.cot(mp.sqrt(x))) / x,
            lambda x: x * 1.3,
            (0, 0.625),
            tolerance,
        )

    yield odd("asin", mp.asin, 0.5, 0.2)
    yield odd("atan", mp.atan, 1, 0.3 if form is F32 else 0.1)
    yield odd("sin", mp.sin, 0.79, 0.2)
    yield even("cos", mp.cos, 0.79, 0.2)
    yield even("sinc", mp.sincpi, 0.5, 0.4)
    if form is F64:
        yield cot_fit("cot", 0.1)
        yield cot_fit("narrow_cot", 2**28)


def gamma_fits(form: Format) -> Iterator[Fit]:
    def argument(x: Any) -> Any:
        return 2 * (1 + x) / (1 - x)

    def lgamma(x: Any) -> Any:
        u = argument(x)
        return mp.loggamma(u) / ((u - 1) * (u - 2))

    def digamma(x: Any) -> Any:
        u = argument(x)
        return u * mp.digamma(u) / (u - DIGAMMA_ROOT)

    def stirling(x: Any) -> Any:
        u = 1 / mp.sqrt(x)
        return u * (mp.loggamma(u) - (u - 0.5) * (mp.log(u) - 1) - STIRLING_CONSTANT)

    def series(x: Any) -> Any:
        u = 1 / mp.sqrt(x)
        return (mp.log(u) - 0.5 / u - mp.digamma(u)) / x

    if form is F32:
        return
    middle, mapped = (-0.455, 0.334), "at x = (u - 2) / (u + 2)"
    large, inverted = (0, 1 / 16), "at x = 1 / u^2"
    for prefix, tolerance in (("", 0.2), ("narrow_", 2**27)):
        formula = f"lgamma(u) / ((u - 1) (u - 2)) {mapped}"
        yield relative(f"{prefix}lgamma", formula, lgamma, middle, tolerance)
        formula = f"u digamma(u) / (u - root) {mapped}"
        yield relative(f"{prefix}digamma", formula, digamma, middle, tolerance)
        formula = f"u (lgamma(u) - (u - 1/2) (log(u) - 1) - stirling_constant) {inverted}"
        yield Fit(f"{prefix}stirling", formula, stirling, lambda x: 1 / 4, large, tolerance)
        formula = f"u^2 (log(u) - 1 / (2 u) - digamma(u)) {inverted}"
        yield Fit(f"{prefix}digamma_series", formula, series, lambda x: x, large, tolerance)


def split(name: str, value: Any, *widths: int) -> Iterator[tuple[str, Any]]:
    """Parts of the given widths in bits."""
    for index, width in enumerate(widths, 1):
        with mp.workprec(width):
            part = +value
        yield f"{name}_{index}", part
        value = value - part


def constants(form: Format) -> Iterator[tuple[str, Any]]:
    def parts(name: str, value: Any, *widths: int) -> Iterator[tuple[str, Any]]:
        return split(name, value, *widths, form.precision)

    short = 15 if form is F32 else 41  # The product with any exponent is exact.
    yield "ln2", mp.ln2
    yield from parts("ln2", mp.ln2, short)
    yield from parts("log10_2", mp.log10(2), short)
    yield from parts("log2_e", 1 / mp.ln2, form.precision)
    yield from parts("log10_e", 1 / mp.ln10, form.precision)
    yield "inverse_pi", 1 / mp.pi
    yield from parts("pi", mp.pi, form.precision, form.precision)
    if form is F64:
        yield from parts("half_pi", mp.pi / 2, 33, 33, 33)
        yield from parts("two_thirds", mpf(2) / 3, 53)
        yield from parts("digamma_root", DIGAMMA_ROOT, 53)
        yield "stirling_constant", STIRLING_CONSTANT


def evaluation(coefficients: list[str], form: Format) -> Iterator[str]:
    """Horner's rule. A long polynomial's high terms run as two chains, to halve the latency."""
    muladd = f"om_muladd_{form.suffix}"
    rest = list(coefficients)
    if len(rest) > 11:
        yield f"{form.ctype} square = x * x, p = {rest.pop()}, q = {rest.pop()};"
        while len(rest) > 7:
            yield f"p = {muladd}(p, square, {rest.pop()});"
            yield f"q = {muladd}(q, square, {rest.pop()});"
        yield f"p = {muladd}(p, x, q);"
    else:
        yield f"{form.ctype} p = {rest.pop()};"
    while len(rest) > 1:
        yield f"p = {muladd}(p, x, {rest.pop()});"
    yield f"return {muladd}(p, x, {rest.pop()});"


def definition(spec: Fit, form: Format) -> str:
    low, high = spec.interval
    result = fit(spec.target, spec.weight, low, high, form.precision, spec.tolerance)
    name = f"om_poly_{spec.name}_{form.suffix}"
    print(f"{name}: {len(result.coefficients)} terms, error {result.error:.3g}")
    return "\n".join(
        [
            f"\n// {spec.formula}, on [{low:.4g}, {high:.4g}].",
            f"// Weighted error {result.error:.2g} * 2^-{form.precision}.",
            f"OM_MATH {form.ctype} {name}({form.ctype} x) {{",
            *evaluation([form.literal(c) for c in result.coefficients], form),
            "}",
        ]
    )


FAMILIES = (exponential_fits, logarithm_fits, error_function_fits, trigonometric_fits, gamma_fits)


def lines() -> Iterator[str]:
    yield "// Written by runtime/polynomials/fit.py; do not edit."
    yield "// Constants numbered _1, _2, ... sum to the value they name. Polynomials named `narrow`"
    yield "// are evaluated in double for a float result."
    yield '#pragma once\n\n#include "opmill/math/bits.h"'
    for form in (F32, F64):
        yield ""
        for name, value in constants(form):
            yield f"static const {form.ctype} om_{name}_{form.suffix} = {form.literal(value)};"
        for family in FAMILIES:
            yield from (definition(spec, form) for spec in family(form))


def write_header(path: Path, text: Iterator[str]) -> None:
    path.write_text("\n".join(text) + "\n")
    subprocess.run([Path(sys.executable).with_name("clang-format"), "-i", path], check=True)


if __name__ == "__main__":
    write_header(HEADER, lines())
