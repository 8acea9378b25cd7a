"""Measure the worst error, in ULP, of the special functions.

    python benchmarks/accuracy_special.py [--samples 1000] [--torch] [i0 zeta ...]

Prints the third table of docs/accuracy.md. float64 is held against mpmath, which is slow, and
float32 against float64 on 200 times as many arguments. tests/math does the same on fewer.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from mpmath import mp, mpf

import opmill as om
from accuracy import Array, Float, Function, runnable_tiers, ulp_errors

Span = tuple[float, float] | tuple[float, float, str]  # uniform, or else "log" or "whole"
FLOAT32_SHARE = 200


@dataclass(frozen=True)
class Special:
    name: str
    bound: float
    reference: Callable[..., Any]  # in mpmath
    regions: Sequence[Sequence[Span]]  # each has a span for each argument
    floor: Callable[..., Any] = lambda exact, *arguments: 0  # see `ulp_errors`


def _each(*spans: Span) -> list[list[Span]]:
    return [[span] for span in spans]


def _ndtri(p: Any) -> Any:
    least = min(p, 1 - p)
    root = mp.findroot(lambda x: mp.log(mp.ncdf(x) / least), -mp.sqrt(-2 * mp.log(2 * least)))
    return root if p < 0.5 else -root


def _bessel_k(order: int, is_scaled: bool) -> Callable[[Any], Any]:
    """mpmath is slow at whole orders."""
    return lambda x: mp.besselk(order + mpf(2) ** -80, x) * mp.exp(x * is_scaled)


def _bessel_y(order: int) -> Callable[[Any], Any]:
    return lambda x: mp.bessely(order + mpf(2) ** -80, x)


def _incomplete_gamma(a: Any, x: Any, is_upper: bool) -> Any:
    """mpmath's own gives up near a large a."""
    if x > a + 10 * mp.sqrt(a) + 10:
        upper = mp.gammainc(a, x, regularized=True)
        return upper if is_upper else 1 - upper
    with mp.workprec(250):
        weight = mp.exp(a * mp.log(x) - x - mp.loggamma(a + 1))
        lower = weight * mp.hyp1f1(1, a + 1, x, maxterms=10**6)
        return 1 - lower if is_upper else lower


def _zeta(s: Any, q: Any) -> Any:
    """mpmath's error is absolute."""
    with mp.workprec(100 + max(0, int(s * mp.log(q, 2)))):
        return mp.zeta(s, q)


def _polygamma(n: Any, x: Any) -> Any:
    return (-1) ** (int(n) + 1) * mp.factorial(n) * _zeta(n + 1, x)


def _modulus(start: float) -> Callable[[Array, Array], Any]:
    return lambda exact, x: np.where(np.abs(x) > start, np.sqrt(2 / np.pi / np.abs(x)), 0)


def _airy_modulus(power: float) -> Callable[[Array, Array], Any]:
    return lambda exact, x: np.where(x < 0, np.maximum(-x, 1) ** power / np.sqrt(np.pi), 0)


def _exponential_tail(exact: Array, *arguments: Array) -> Any:
    """An exponential magnifies the rounding of its argument."""
    return np.nan_to_num(exact * np.maximum(1, -np.log(exact)))


def _degree(exact: Array, x: Array, n: Array) -> Any:
    return np.maximum(np.abs(exact), 1) * (n + 1)


def _chebyshev(factor: int) -> Callable[[Any, Any], Any]:
    return lambda x, n: mp.chebyu(n, x) + factor * mp.chebyu(n - 1, x)


def _shifted(reference: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda x, n: reference(2 * x - 1, n)


def _chebyshev_modulus(shift: int) -> Callable[[Array, Array, Array], Any]:
    def floor(exact: Array, x: Array, n: Array) -> Any:
        sine = np.sqrt(np.abs(1 - np.square((1 + shift) * x - shift)))
        return np.maximum(np.abs(exact), np.minimum(n + 1, 1 / sine)) * (n + 1)

    return floor


def _hermite_modulus(scale: int) -> Callable[[Array, Array, Array], Any]:
    def floor(exact: Array, x: Array, n: Array) -> Any:
        size = np.exp(0.5 * (om.lgamma(n + 1.0) + n * np.log(scale)) + scale * x * x / 4)
        return np.maximum(np.abs(exact), np.where(scale * x * x < 4 * n, size, 0)) * (n + 1)

    return floor


def _polynomials() -> Iterator[Special]:
    degrees: Span = (1, 60, "whole")
    unit, shifted = ([[span, degrees] for span in ((low, 1), (-3, 3))] for low in (-1, 0))
    kinds = {"t": lambda x, n: mp.chebyt(n, x), "u": _chebyshev(0)}
    for kind, reference in (kinds | {"v": _chebyshev(-1), "w": _chebyshev(1)}).items():
        name = f"chebyshev_polynomial_{kind}"
        floors = [_degree if kind == "t" else _chebyshev_modulus(shift) for shift in (0, 1)]
        yield Special(name, 4, reference, unit, floors[0])
        yield Special(f"shifted_{name}", 4, _shifted(reference), shifted, floors[1])
    yield Special("legendre_polynomial_p", 4, lambda x, n: mp.legendre(n, x), unit, _degree)
    wide = [[(-12, 12), degrees]]
    yield Special(
        "hermite_polynomial_h", 4, lambda x, n: mp.hermite(n, x), wide, _hermite_modulus(2)
    )
    yield Special(
        "hermite_polynomial_he",
        4,
        lambda x, n: mp.hermite(n, x / mp.sqrt(2)) / mp.sqrt(2) ** n,
        wide,
        _hermite_modulus(1),
    )
    yield Special(
        "laguerre_polynomial_l",
        16,
        lambda x, n: mp.laguerre(n, 0, x),
        [[(-5, 30), degrees]],
        lambda exact, x, n: np.maximum(np.abs(exact), np.exp(x / 2) * (x < 4 * n + 2)) * (n + 1),
    )


TINY: Span = (1e-37, 1, "log")
HUGE: Span = (1, 1e37, "log")
FIRST_KIND = _each((-8, 8), (5, 12), (8, 715), TINY, HUGE)
SECOND_KIND = _each((0, 1), (0.7, 4), (1, 745), TINY, HUGE)
WAVES = _each((0, 4), (2, 9), (4, 300), TINY, (1, 1e15, "log"))
AIRY = _each((-2, 1), (-6, 4), (1, 106), (-200, -2), (-1e6, -1, "log"))
NORMAL = _each((-4, 4), (-39, 39), (-1e15, -1, "log"))
GAMMA = (
    [(0, 2), (0, 3)],
    [(0, 25), (0, 40)],
    [(20, 200), (5, 400)],
    [(1e-9, 30, "log"), (1e-9, 600, "log")],
    [(9900, 10100), (9500, 10500)],
)
SPECIALS = (
    Special(
        "erfcx", 4, lambda x: mp.erfc(x) * mp.exp(x * x), _each((-2, 6), (-27, 30), (1, 1e9, "log"))
    ),
    Special("ndtr", 4, mp.ncdf, NORMAL[:2]),
    Special(
        "log_ndtr", 4, lambda x: mp.log1p(-mp.ncdf(-x)) if x > 0 else mp.log(mp.ncdf(x)), NORMAL
    ),
    Special("ndtri", 4, _ndtri, _each((0, 1), (0, 0.02), TINY, (1e-320, 1e-3, "log"))),
    Special("i0", 4, lambda x: mp.besseli(0, x), FIRST_KIND[:4]),
    Special("i1", 4, lambda x: mp.besseli(1, x), FIRST_KIND[:4]),
    Special("i0e", 4, lambda x: mp.besseli(0, x) * mp.exp(-abs(x)), FIRST_KIND),
    Special("i1e", 4, lambda x: mp.besseli(1, x) * mp.exp(-abs(x)), FIRST_KIND),
    Special("modified_bessel_k0", 4, _bessel_k(0, False), SECOND_KIND[:4]),
    Special("modified_bessel_k1", 4, _bessel_k(1, False), SECOND_KIND[:4]),
    Special("scaled_modified_bessel_k0", 4, _bessel_k(0, True), SECOND_KIND),
    Special("scaled_modified_bessel_k1", 4, _bessel_k(1, True), SECOND_KIND),
    Special("bessel_j0", 4, mp.j0, WAVES, _modulus(4)),
    Special("bessel_j1", 4, mp.j1, WAVES, _modulus(4)),
    Special("bessel_y0", 4, _bessel_y(0), WAVES, _modulus(0.5)),
    Special("bessel_y1", 4, _bessel_y(1), WAVES, _modulus(0.5)),
    Special("spherical_bessel_j0", 4, mp.sinc, WAVES),
    Special("airy_ai", 4, mp.airyai, AIRY, _airy_modulus(-0.25)),
    Special("airy_ai_prime", 4, lambda x: mp.airyai(x, 1), AIRY, _airy_modulus(0.25)),
    Special("zeta", 4, _zeta, ([(1, 8), (0, 12)], [(1, 60), (0.1, 99, "log")], [(1, 3), HUGE])),
    Special(
        "polygamma", 8, _polygamma, ([(1, 4, "whole"), (0, 20)], [(1, 40, "whole"), (0.1, 99)])
    ),
    Special("igamma", 16, lambda a, x: _incomplete_gamma(a, x, False), GAMMA, _exponential_tail),
    Special("igammac", 16, lambda a, x: _incomplete_gamma(a, x, True), GAMMA, _exponential_tail),
    *_polynomials(),
)


def _draw(span: Span, count: int, rng: np.random.Generator) -> Array:
    low, high, *kind = span
    if kind == ["log"]:
        least, most = sorted(np.log(np.abs([low, high])))
        return np.asarray(np.sign(low) * np.exp(rng.uniform(least, most, count)))
    return np.floor(rng.uniform(low, high, count)) if kind else rng.uniform(low, high, count)


def evaluate(module: Any, name: str, arguments: Sequence[Array]) -> Array:
    """`module` is opmill's `special`, or one like it that takes arrays."""
    if name != "polygamma":
        return np.asarray(getattr(module, name.replace("igamma", "gammainc"))(*arguments))
    orders, x = arguments
    result = np.empty_like(x)
    for n in np.unique(orders):
        result[orders == n] = module.polygamma(int(n), x[orders == n])
    return result


def _exactly(x: Any) -> Any:
    fraction, exponent = mp.frexp(x)
    parts = np.longdouble(float(fraction)) + float(fraction - float(fraction))
    return np.ldexp(parts, max(min(exponent, 9999), -9999))


@np.errstate(all="ignore")
def problem(special: Special, dtype: Float, count: int) -> tuple[list[Array], Array]:
    """Arguments, and the exact results."""
    rng = np.random.default_rng(0)
    share = count * (FLOAT32_SHARE if dtype is np.float32 else 1) // len(special.regions)
    arguments = [
        np.concatenate([_draw(span, share, rng) for span in spans], dtype=dtype)
        for spans in zip(*special.regions, strict=True)
    ]
    if dtype is np.float32:
        wide = [argument.astype(np.float64) for argument in arguments]
        return arguments, evaluate(om.special, special.name, wide).astype(np.longdouble)
    with mp.workprec(200):
        rows = zip(*arguments, strict=True)
        return arguments, np.array([_exactly(special.reference(*map(mpf, row))) for row in rows])


@np.errstate(all="ignore")
def errors_of(special: Special, arguments: list[Array], exact: Array, module: Any) -> Array:
    """The sign of a zero is not counted."""
    got = evaluate(module, special.name, arguments)
    got = np.where(got == 0, np.copysign(0, exact).astype(got.dtype), got)
    floor = special.floor(exact, *[argument.astype(np.float64) for argument in arguments])
    return ulp_errors(Function(special.name, special.bound, ()), arguments, got, exact, floor)


class _Torch:
    def __getattr__(self, name: str) -> Callable[..., Any]:
        import torch

        function = getattr(torch.special, name)
        return lambda *xs: function(*[x if type(x) is int else torch.from_numpy(x) for x in xs])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure special functions' errors, in ULP.")
    parser.add_argument("names", nargs="*", help="functions to measure (default: all)")
    parser.add_argument("--samples", type=int, default=1000, help="for each function, in float64")
    parser.add_argument("--torch", action="store_true", help="measure PyTorch too")
    parser.add_argument("--where", action="store_true", help="also print the worst arguments")
    parser.add_argument("--tiers", nargs="+", default=runnable_tiers())
    options = parser.parse_args()
    sides, dtypes = options.tiers + ["PyTorch"] * options.torch, (np.float32, np.float64)
    columns = [f"{dtype.__name__}, {side}" for dtype in dtypes for side in sides]
    print("| op | bound |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 2) + "|")
    for special in [x for x in SPECIALS if x.name in options.names or not options.names]:
        cells = []
        for dtype in dtypes:
            arguments, exact = problem(special, dtype, options.samples)
            for side in sides:
                if side != "PyTorch":
                    om.set_instruction_set(side)
                elif special.name == "airy_ai_prime":
                    cells.append("")
                    continue
                module = _Torch() if side == "PyTorch" else om.special
                errors = errors_of(special, arguments, exact, module)
                where = ", ".join(str(argument[errors.argmax()]) for argument in arguments)
                worst = f"{errors.max():.2f}" if errors.max() < 100 else f"{errors.max():.2g}"
                cells.append(worst + (f" at {where}" if options.where else ""))
        print(f"| `{special.name}` | {special.bound} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
