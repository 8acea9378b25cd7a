"""The worst errors of the complex functions against mpmath, as a table for docs/complex.md.

An error is the larger of the two parts' errors, in units in the last place of the larger part.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

import mpmath
import numpy as np

import opmill as om

DTYPES = ("complex64", "complex128")


class Function(NamedTuple):
    exact: Callable[..., Any]
    bound: float
    arity: int = 1
    reach: float = np.inf  # of the arguments that the bound is for


def _near_zero(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """With enough digits that adding 1 to a part, or to its square, loses none of it."""

    def exact(z: Any) -> Any:
        with mpmath.extraprec(2 * max(abs(int(mpmath.mag(x))) for x in (z.real, z.imag))):
            return function(z)

    return exact


FUNCTIONS = {
    "mul": Function(mpmath.fmul, 2, 2),
    "div": Function(mpmath.fdiv, 4, 2),
    "abs": Function(abs, 1.5),
    "angle": Function(mpmath.arg, 2),
    "sgn": Function(mpmath.sign, 3),
    "sqrt": Function(mpmath.sqrt, 3),
    "rsqrt": Function(lambda z: 1 / mpmath.sqrt(z), 6),
    "exp": Function(mpmath.exp, 4),
    "exp2": Function(lambda z: mpmath.exp(z * mpmath.ln2), 4, reach=2.0**52),
    "expm1": Function(mpmath.expm1, 6),
    "log": Function(mpmath.log, 3),
    "log2": Function(lambda z: mpmath.log(z, 2), 4),
    "log10": Function(mpmath.log10, 4),
    "log1p": Function(_near_zero(lambda z: mpmath.log(1 + z)), 4),
    "sigmoid": Function(lambda z: 1 / (1 + mpmath.exp(-z)), 8),
    "sinc": Function(mpmath.sincpi, 6),
    **{name: Function(getattr(mpmath, name), 5) for name in ("sin", "cos", "sinh", "cosh")},
    **{name: Function(getattr(mpmath, name), 8) for name in ("tan", "tanh")},
    **{
        name: Function(_near_zero(getattr(mpmath, name)), 7)
        for name in ("asin", "acos", "atan", "asinh", "acosh", "atanh")
    },
}


def arguments(dtype: str, count: int, seed: int) -> Any:
    """Ordinary numbers, parts of every size, both parts of one size, and numbers near the unit
    circle, the branch points and the edge of the exponential's range."""
    rng, info = np.random.default_rng(seed), np.finfo(dtype)

    def signed(low: float, high: float) -> Any:
        return rng.choice([-1, 1], count) * 2.0 ** rng.uniform(low, high, count)

    whole = (info.minexp - info.nmant + 1, info.maxexp - 0.01)
    turns = np.exp(1j * rng.uniform(-np.pi, np.pi, count))
    groups = [
        signed(-4, 4) + 1j * signed(-4, 4),
        signed(*whole) + 1j * signed(*whole),
        signed(whole[0] + 8, whole[1]) * turns,
        signed(whole[1] - 1, whole[1]) + 1j * signed(whole[1] - 1, whole[1]),
        turns * (1 + signed(-info.nmant, -3)),
        rng.choice([1, -1, 1j, -1j], count) + turns * signed(-info.nmant, -1),
        (info.maxexp * np.log(2) + signed(-3, 1) + 1j * signed(-3, 3))
        * rng.choice([1, -1, 1j], count),
    ]
    z = np.concatenate(groups).astype(dtype)
    return z[(z.real != 0) & (z.imag != 0)]  # mpmath has no signed zero to choose a side of a cut


def worst_error(name: str, dtype: str, count: int) -> tuple[float, Any]:
    """And where it is. Results that the dtype cannot hold do not count."""
    function, info = FUNCTIONS[name], np.finfo(dtype)
    columns = [arguments(dtype, count, seed) for seed in range(function.arity)]
    columns = [column[: min(map(len, columns))] for column in columns]
    worst: tuple[float, Any] = (0.0, None)
    with mpmath.workprec(160):
        for found, *given in zip(getattr(om, name)(*columns), *columns, strict=True):
            if abs(complex(given[0]) / 2) > function.reach:
                continue
            exact = mpmath.mpc(function.exact(*[mpmath.mpc(complex(z)) for z in given]))
            size = max(abs(exact.real), abs(exact.imag), float(info.smallest_normal))
            if size <= float(info.max):
                gap = mpmath.mpc(complex(found)) - exact
                unit = mpmath.ldexp(1, int(mpmath.floor(mpmath.log(size, 2))) - info.nmant)
                error = max(abs(gap.real), abs(gap.imag)) / unit if np.isfinite(found) else np.inf
                worst = max(worst, (float(error), given), key=lambda pair: pair[0])
    return worst


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="arguments of each of seven kinds")
    parser.add_argument("--where", action="store_true", help="add the worst arguments")
    options = parser.parse_args()
    print("| function | bound | complex64 | complex128 |\n|---|---|---|---|")
    for name, function in FUNCTIONS.items():
        found = [worst_error(name, dtype, options.count) for dtype in DTYPES]
        cells = [f"{error:.1f}" + f" at {where}" * options.where for error, where in found]
        print(f"| `{name}` | {function.bound} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
