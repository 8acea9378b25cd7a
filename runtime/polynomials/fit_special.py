"""Write the polynomials of the special functions, which only those functions include.

python runtime/polynomials/fit_special.py [bessel airy ...]    (needs what fit.py does)
"""

import functools
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from fit import F64, HEADER, Fit, definition, mills_fit, relative, split, write_header
from minimax import Function, fit
from mpmath import mp, mpf

TEMME = Path(__file__).parents[2] / "ops/special/temme.yaml"
TOLERANCE = 0.3
NARROW = 2**25  # a sixteenth of a float's rounding error
BESSEL_ZEROS = [mp.besseljzero(order, 1) for order in (0, 1)]


def inverse(x: Any, least: float) -> Any:
    """The a >= least at which 2 least / a - 1 is x."""
    return 2 * least / (1 + x)


def wave_fits(name: str, mapped: str, wave: Function, scale: Function) -> Iterator[Fit]:
    """`wave` is modulus exp(i phase), and the phase is fitted over `scale`, which it falls with."""
    wave = functools.cache(wave)
    formula = f"The modulus of {name} {mapped}"
    yield relative(f"{name}_modulus", formula, lambda x: abs(wave(x)), (-1, 1), TOLERANCE)
    formula = f"The phase of {name}, over its leading power, {mapped}"
    yield Fit(
        f"{name}_phase", formula, lambda x: mp.arg(wave(x)) / scale(x), scale, (-1, 1), TOLERANCE
    )


def regular_part(order: int, z: Any) -> Any:
    """The power series beside the logarithm in K at z = a^2, and in Y at z = -a^2."""
    term, total, digammas = mpf(1), mpf(0), order - 2 * mp.euler
    for k in range(1, 50):
        total += term * (mp.ln2 + digammas / 2)
        digammas += mpf(1) / k + mpf(1) / (k + order)
        term *= z / (4 * k * (k + order))
    return total / 2**order


def bessel_fits(order: int) -> Iterator[Fit]:
    def over_zero(x: Any) -> Any:
        a = mp.sqrt(x + 8)
        return mp.besselj(order, a) / (a**order * (x + 8 - BESSEL_ZEROS[order] ** 2))

    def wave(x: Any) -> Any:
        a = inverse(x, 4)
        return scaled_k(order, mp.mpc(0, -a)) * 2 / mp.pi

    formula = f"J{order}(a) / (a^{order} (a^2 - zero^2)) at x = a^2 - 8"
    yield relative(f"j{order}", formula, over_zero, (-8, 8), TOLERANCE)
    yield Fit(
        f"y{order}",
        f"The regular part of Y{order}(a) / a^{order} at x = a^2 - 8",
        lambda x: -2 / mp.pi * regular_part(order, -x - 8),
        lambda x: 2 * (x + 9) ** (order / 2),
        (-8, 8),
        TOLERANCE,
    )
    yield from wave_fits(f"bessel{order}", "at x = 8 / a - 1", wave, lambda x: 1 / inverse(x, 4))


def scaled_k(order: int, a: Any) -> Any:
    """sqrt(a) exp(a) K(a). mpmath is slow at whole orders, so this one is off by far too little
    to matter."""
    with mp.workprec(300):
        return mp.sqrt(a) * mp.exp(a) * mp.besselk(order + mpf(2) ** -90, a)


def modified_bessel_fits(order: int) -> Iterator[Fit]:
    def series(x: Any) -> Any:
        return mp.hyp0f1(order + 1, x / 4)

    def scaled_i(x: Any) -> Any:
        a = inverse(x, 8)
        return mp.besseli(order, a) * mp.exp(-a) * mp.sqrt(a)

    for name, limit in ((f"i{order}", 64), (f"i{order}_unit", 1)):
        formula = f"(I{order}(a) / (a / 2)^{order} - 1) / a^2 at x = a^2"
        yield Fit(
            name, formula, lambda x: (series(x) - 1) / x, lambda x: x / series(x), (0, limit), 0.1
        )
    formula = f"sqrt(a) exp(-a) I{order}(a) at x = 16 / a - 1"
    yield relative(f"i{order}_far", formula, scaled_i, (-1, 1), TOLERANCE)
    formula = f"The regular part of K{order}(a) / (-a)^{order} at x = a^2"
    yield Fit(f"k{order}", formula, lambda x: regular_part(order, x), lambda x: 2, (0, 1), 0.1)
    formula = f"sqrt(a) exp(a) K{order}(a) at x = 2 / sqrt(a) - 1"
    yield relative(
        f"k{order}_far", formula, lambda x: scaled_k(order, inverse(x, 1) ** 2), (-1, 1), TOLERANCE
    )


def airy_fits(order: int) -> Iterator[Fit]:
    """Of Ai, or of its derivative."""
    name, power = f"airy{order}", mpf(1 - 2 * order) / 4

    def decaying(x: Any) -> Any:
        a = inverse(x, 1) ** 2
        return mp.airyai(a, order) * a**power * mp.exp(2 * a**1.5 / 3)

    def wave(x: Any) -> Any:
        a = inverse(x, 2)
        turn = mp.expj(mp.pi * (1 + 2 * order) / 4 - 2 * a**1.5 / 3)
        return mp.mpc(mp.airyai(-a, order), -mp.airybi(-a, order)) * a**power * turn

    formula = f"Derivative {order} of Ai at x - 1/2"
    yield Fit(name, formula, lambda x: mp.airyai(x - 0.5, order), lambda x: 6, (-1.5, 1.5), 0.3)
    formula = f"a^({power}) exp(2/3 a^1.5) times that at a, for x = 2 / sqrt(a) - 1"
    yield relative(f"{name}_far", formula, decaying, (-1, 1), TOLERANCE)
    yield from wave_fits(name, "at -a, for x = 4 / a - 1", wave, lambda x: inverse(x, 2) ** -1.5)


def normal_fits() -> Iterator[Fit]:
    @functools.cache
    def ratio(w: Any) -> Any:
        """ndtri(p) / (2 p - 1) at w = -log(4 p (1 - p))."""
        y = mp.sqrt(-mp.expm1(-w))
        tail = -w - mp.log(2 + 2 * y)
        root = mp.findroot(lambda a: mp.log(mp.ncdf(-a)) - tail, mp.sqrt(2 * w))
        return root / y

    def far_root(x: Any) -> Any:
        return (4 * (1 + x) / (1 - x)) ** 2

    def less_root(root: Function, x: Any) -> Any:
        return ratio(root(x) ** 2 / 2) - root(x)

    yield mills_fit("erfcx", 1, 3, 3, 1e300, TOLERANCE)
    formula = "ndtri(p) / (2 p - 1) at x = w - 2, where w = -log(4 p (1 - p))"
    yield relative("ndtri", formula, lambda x: ratio(x + 2), (-2, 2), TOLERANCE)
    for name, root, mapped, interval in (
        ("tail", lambda x: x + 4.5, "s - 4.5", (-1.68, 1.5)),
        ("far", far_root, "(sqrt(s) - 4) / (sqrt(s) + 4)", (-0.241, 0.217)),
    ):
        formula = f"The same less s = sqrt(2 w), at x = {mapped}"
        excess = functools.partial(less_root, root)
        yield Fit(f"ndtri_{name}", formula, excess, lambda x: 1 / 2.8, interval, 2 * TOLERANCE)


def for_both_orders(fits: Callable[[int], Iterator[Fit]]) -> Callable[[], Iterator[Fit]]:
    return lambda: (spec for order in (0, 1) for spec in fits(order))


FAMILIES = {
    "airy": for_both_orders(airy_fits),
    "bessel": for_both_orders(bessel_fits),
    "modified_bessel": for_both_orders(modified_bessel_fits),
    "normal": normal_fits,
}


def lines(family: str) -> Iterator[str]:
    yield "// Written by runtime/polynomials/fit_special.py; do not edit."
    yield '#pragma once\n\n#include "opmill/math/bits.h"\n'
    for order, zero in enumerate(BESSEL_ZEROS if family == "bessel" else ()):
        for name, value in split(f"j{order}_zero", zero, 53, 53):
            yield f"static const double om_{name}_f64 = {F64.literal(value)};"
    for spec in FAMILIES[family]():
        target = functools.cache(spec.target)
        yield definition(replace(spec, target=target), F64)
        yield definition(
            replace(spec, name=f"narrow_{spec.name}", target=target, tolerance=NARROW), F64
        )


def temme_series(orders: int, terms: int) -> Iterator[list[Any]]:
    """The Taylor series in eta of each of Temme's C_k, where eta^2 / 2 = mu - log(1 + mu)."""
    mu = [mpf(0), mpf(1)]
    for n in range(2, terms + 2):  # from mu mu' = eta (1 + mu)
        mu.append((mu[n - 1] - sum(j * mu[j] * mu[n + 1 - j] for j in range(2, n))) / (n + 1))
    quotient = [mpf(1)]  # eta / mu
    for n in range(1, terms + 1):
        quotient.append(-sum(mu[j + 1] * quotient[n - j] for j in range(1, n + 1)))
    series = first = quotient[1:]
    for _ in range(orders):
        yield series
        series = [(n + 2) * series[n + 2] - series[1] * first[n] for n in range(len(series) - 2)]


def temme_lines() -> Iterator[str]:
    yield "# Written by runtime/polynomials/fit_special.py; do not edit.\n"
    yield "- define: _temme_sum(eta, inverse)"
    yield "  doc: The sum of C_k(eta) / a^k, for |eta| <= 1 and a = 1 / inverse of at least 20."
    yield "  expression: |"
    for k, series in reversed(list(enumerate(temme_series(11, 70)))):
        target = functools.partial(mp.polyval, series[::-1])
        *rest, last = fit(target, lambda x, k=k: mpf(20) ** -k, -1, 1, 53, 0.5).coefficients  # type: ignore[misc]
        yield f"    p = {last!r}"
        yield from (f"    p = muladd(p, eta, {c!r})" for c in reversed(rest))
        yield "    total = p" if k == 10 else "    total = muladd(total, inverse, p)"
    yield "    total"


def main() -> None:
    for family in sys.argv[1:] or (*FAMILIES, "temme"):
        if family == "temme":
            TEMME.write_text("\n".join(temme_lines()) + "\n")
        else:
            write_header(HEADER.with_name(f"{family}_coefficients.h"), lines(family))


if __name__ == "__main__":
    main()
