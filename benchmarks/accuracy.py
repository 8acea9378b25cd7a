"""Measure the worst error, in ULP, of each function under opmill/math.

    python benchmarks/accuracy.py [--cc clang] [--samples 2000000] [exp log ...]

Prints the first table of docs/accuracy.md. tests/math runs the same measurement on fewer samples.
"""

import argparse
import ctypes
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opmill_runtime import core, isa

Array = NDArray[Any]
Float = type[np.float32] | type[np.float64]

ROOT = Path(__file__).parents[1]
INCLUDE = ROOT / "runtime/opmill_runtime/include"
FLAGS = (
    "-O3 -std=gnu11 -fno-math-errno -fno-trapping-math -ffp-contract=off -fwrapv "
    "-fno-strict-aliasing -fopenmp-simd -Wall -Wextra -Werror"
)
FORMATS: dict[Float, tuple[str, str]] = {
    np.float32: ("f32", "float"),
    np.float64: ("f64", "double"),
}
LANES = 32
DIGAMMA_ROOT = 1.4616321449683623


@dataclass(frozen=True)
class Function:
    name: str
    bound: float  # In ULP.
    spans: tuple[tuple[float, float], ...]  # Sampled uniformly, besides the sweep of exponents.
    arity: int = 1
    has_slow_path: bool = False
    has_negative_zeros: bool = False  # For x < 0, a result below 1 is measured in ULP of 1.


EXPONENTIAL = ((-2, 2), (-20, 20), (-105, 90), (-746, 711))
LOGARITHMIC = ((0, 4), (0.7, 1.42))
PERIODIC = ((-7, 7), (-300, 300), (-4e4, 4e4), (-2e6, 2e6))
UNIT = ((-1, 1), (0.45, 0.6), (0.99, 1))
GAMMA = ((0, 5), (0, 20), (-20, 0))
FUNCTIONS = (
    Function("exp", 1.5, EXPONENTIAL),
    Function("exp2", 1.5, ((-2, 2), (-152, 129), (-1077, 1025))),
    Function("expm1", 2, EXPONENTIAL),
    Function("sigmoid", 2, EXPONENTIAL),
    Function("log", 1.5, LOGARITHMIC),
    Function("log2", 2, LOGARITHMIC),
    Function("log10", 2, LOGARITHMIC),
    Function("log1p", 1.5, ((-1, 3), (-0.3, 0.42))),
    Function("log1p_exp", 2.5, EXPONENTIAL),
    Function("tanh", 2, ((-1.5, 1.5), (-20, 20))),
    Function("sinh", 2, EXPONENTIAL),
    Function("cosh", 2, EXPONENTIAL),
    Function("asinh", 2, ((-2, 2), (-50, 50))),
    Function("acosh", 2, ((1, 1.2), (1, 5))),
    Function("atanh", 2, UNIT),
    Function("erf", 4, ((-1, 1), (-6, 6))),
    Function("erfc", 4, ((-1, 3), (-6, 11), (0, 28))),
    Function("normal_cdf", 4, ((-4, 1), (-15, 9), (-39, 0))),
    Function("erfinv", 4, UNIT),
    Function("sin", 2, PERIODIC, has_slow_path=True),
    Function("cos", 2, PERIODIC, has_slow_path=True),
    Function("tan", 2, PERIODIC, has_slow_path=True),
    Function("sinc", 4, ((-1, 1), (-7, 7), (-4e4, 4e4))),
    Function("asin", 2, UNIT),
    Function("acos", 2, UNIT),
    Function("atan", 2, ((-2, 2), (-20, 20))),
    Function("atan2", 2, ((-2, 2),), arity=2),
    Function("pow", 1, ((0, 4), (0, 150)), arity=2, has_slow_path=True),
    Function("hypot", 1.5, ((-2, 2),), arity=2),
    Function("fmod", 0, ((-100, 100),), arity=2, has_slow_path=True),
    Function("nextafter", 0, ((-2, 2),), arity=2),
    Function("lgamma", 4, GAMMA, has_slow_path=True, has_negative_zeros=True),
    Function("digamma", 4, GAMMA, has_slow_path=True, has_negative_zeros=True),
)
EXP_NONPOSITIVE = Function("exp_nonpositive", 1.5, ((-105, 0), (-746, 0)))


def runnable_tiers() -> list[str]:
    return list(reversed(core.instruction_sets()))


def entry_points(function: Function, dtype: Float) -> Iterator[str]:
    """A `vector` loop shaped like a kernel's, a `scalar` loop, and the `reference`."""
    suffix, ctype = FORMATS[dtype]
    name = f"{function.name}_{suffix}"
    head = f"{name}(long n, {ctype} *restrict out, const {ctype} *x, const {ctype} *y)"
    arguments = ", ".join(["x[i]", "y[i]"][: function.arity])

    def call(variant: str = "") -> str:
        return f"om_{function.name}{variant}_{suffix}({arguments})"

    # A neighbour depends on the format, so its reference cannot be wide.
    reference = function.name + ("l" if function.name != "nextafter" else "f" * (suffix == "f32"))
    lanes = f'_Pragma("omp simd") for (long i = 0; i < n / {LANES} * {LANES}; i++)'
    body = f"{lanes} out[i] = {call()};"
    if function.has_slow_path:
        body = f"""int hard = 0;
            {lanes.replace("simd", "simd reduction(|: hard)")} hard |= {call("_hard")};
            {lanes} out[i] = {call("_quick")};
            for (long i = 0; hard && i < n; i++)
              if ({call("_hard")}) out[i] = one_{name}(x, y, i);"""
    yield f"""static __attribute__((noinline)) {ctype}
        one_{name}(const {ctype} *x, const {ctype} *y, long i) {{ (void)y; return {call()}; }}
        void vector_{head} {{ (void)y; {body} }}
        void scalar_{head} {{ for (long i = 0; i < n; i++) out[i] = one_{name}(x, y, i); }}
        void reference_{name}(long n, long double *out, const {ctype} *x, const {ctype} *y) {{
          (void)y;
          for (long i = 0; i < n; i++) out[i] = {reference}({arguments});
        }}"""


class Harness:
    """The functions compiled for one tier."""

    def __init__(
        self, functions: Sequence[Function], tier: str, directory: Path, cc: Sequence[str]
    ) -> None:
        headers = [*sorted(INCLUDE.glob("opmill/math/*.h")), ROOT / "tests/math/reference.c"]
        parts = [f'#include "{header}"' for header in headers]
        parts += [text for f in functions for dtype in FORMATS for text in entry_points(f, dtype)]
        source, self.assembly, binary = (directory / f"{tier}.{kind}" for kind in ("c", "s", "so"))
        source.write_text("\n".join(parts) + "\n")
        flags = [*FLAGS.split(), *isa.FLAGS[tier], "-Wno-unused-function", "-fPIC"]
        subprocess.run([*cc, *flags, f"-I{INCLUDE}", "-S", source, "-o", self.assembly], check=True)
        subprocess.run([*cc, "-shared", self.assembly, "-o", binary, "-lm"], check=True)
        self.library = ctypes.CDLL(str(binary))

    def run(self, loop: str, function: Function, arguments: Sequence[Array]) -> Array:
        count, dtype = len(arguments[0]), arguments[0].dtype.type
        padded = [np.pad(argument, (0, -count % LANES)) for argument in arguments]
        out = np.empty(len(padded[0]), np.longdouble if loop == "reference" else dtype)
        entry = self.library[f"{loop}_{function.name}_{FORMATS[dtype][0]}"]
        entry(ctypes.c_long(len(out)), out.ctypes, padded[0].ctypes, padded[-1].ctypes)
        return out[:count]


def sweep(dtype: Float, count: int, rng: np.random.Generator) -> Array:
    """A random bit pattern from each of `count` equal ranges: both signs, and every exponent."""
    width = 8 * np.dtype(dtype).itemsize
    stride = 2**width // count
    bits = np.arange(count, dtype=np.uint64) * np.uint64(stride)
    bits += rng.integers(stride, size=count, dtype=np.uint64)
    values = bits.astype(f"uint{width}").view(dtype)
    return np.where(np.isnan(values), dtype(np.nan), values)


def neighbours(points: Array, reach: int) -> Array:
    bits = points.view(f"int{8 * points.itemsize}")
    around: Array = np.add.outer(bits, np.arange(-reach, reach + 1, dtype=bits.dtype))
    return around.view(points.dtype).ravel()


@np.errstate(all="ignore")
def samples(function: Function, dtype: Float, count: int) -> list[Array]:
    """About `count` arguments: a third over all bit patterns, the rest where errors peak."""
    rng = np.random.default_rng(0)
    info, share = np.finfo(dtype), count // 6

    def moderate() -> Array:
        magnitudes: Array = np.exp2(rng.uniform(-info.nmant - 4, 32, share))
        return np.where(rng.random(share) < 0.5, magnitudes, -magnitudes)

    def draw() -> Array:
        parts = [sweep(dtype, 2 * share, rng), moderate(), 1 + moderate()[: share // 2]]
        size = 5 * share // (2 * len(function.spans))
        parts += [rng.uniform(low, high, size) for low, high in function.spans]
        return np.concatenate(parts, dtype=dtype)

    x = draw()
    if function.arity == 1:
        limits = np.log([info.max, info.tiny, info.smallest_subnormal], dtype=np.float64)
        seams = np.array([0.5, 0.75, 0.875, 1, 2, 4, DIGAMMA_ROOT, info.tiny])
        points = [seams, limits, limits + np.log(2)]
        parts = [x, neighbours(np.concatenate(points, dtype=dtype), 50)]
        if function.spans is PERIODIC:
            turns = np.concatenate([np.arange(1, 1000), rng.integers(1, 2**20, share // 8)])
            parts.append(neighbours((turns * np.arccos(np.longdouble(0))).astype(dtype), 1))
        return [np.concatenate(parts)]

    # Independent pairs are mostly far apart, so half of the second arguments follow the first.
    if function.name == "pow":
        related = rng.uniform(info.minexp - info.nmant, info.maxexp + 1, len(x)) / np.log2(
            np.abs(x)
        )
        related = np.where(x < 0, np.rint(related), related)
    else:
        related = x * np.exp2(rng.uniform(-1, 1, len(x)) * rng.choice([3, 60], len(x)))
    return [x, np.where(rng.random(len(x)) < 0.5, related.astype(dtype), rng.permutation(draw()))]


@np.errstate(all="ignore")
def ulp_errors(
    function: Function, arguments: Sequence[Array], got: Array, exact: Array, floor: Any = 0
) -> Array:
    """Infinite where a NaN, or the sign of a zero, is wrong. A result smaller than `floor` is
    measured in ULP of that."""
    info = np.finfo(got.dtype)
    magnitude = np.clip(np.fmax(np.abs(exact), floor), info.tiny, info.max)
    if function.has_negative_zeros:
        magnitude = np.where(arguments[0] < 0, np.maximum(magnitude, 1), magnitude)
    ulp = np.ldexp(np.longdouble(1), np.frexp(magnitude)[1] - 1 - info.nmant)
    overflow = np.ldexp(np.longdouble(1), info.maxexp)
    wide = got.astype(np.longdouble)
    errors = np.abs(np.clip(wide, -overflow, overflow) - np.clip(exact, -overflow, overflow)) / ulp
    errors[np.isnan(errors)] = np.inf
    errors[(got == 0) & (np.signbit(got) != np.signbit(exact))] = np.inf
    errors[np.isnan(got) & np.isnan(exact)] = 0
    return np.asarray(errors, np.float64)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the vector maths' worst errors, in ULP.")
    parser.add_argument("names", nargs="*", help="functions to measure (default: all)")
    parser.add_argument("--cc", default="cc", help="the C compiler")
    parser.add_argument(
        "--samples", type=int, default=2_000_000, help="for each function and dtype"
    )
    parser.add_argument("--where", action="store_true", help="also print the worst arguments")
    options = parser.parse_args()
    if unknown := set(options.names) - {f.name for f in FUNCTIONS}:
        parser.error(f"no such function: {', '.join(sorted(unknown))}")
    if np.finfo(np.longdouble).nmant < 63:
        parser.error("the reference needs a long double that is wider than double")
    functions = [f for f in FUNCTIONS if f.name in options.names or not options.names]
    tiers = runnable_tiers()
    with tempfile.TemporaryDirectory() as directory:
        harnesses = [Harness(functions, t, Path(directory), options.cc.split()) for t in tiers]

    columns = [f"{dtype.__name__}, {tier}" for dtype in FORMATS for tier in tiers]
    print("| function | bound |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 2) + "|")
    for function in functions:
        cells = []
        for dtype in FORMATS:
            arguments = samples(function, dtype, options.samples)
            exact = harnesses[0].run("reference", function, arguments)
            for harness in harnesses:
                got = harness.run("vector", function, arguments)
                errors = ulp_errors(function, arguments, got, exact)
                where = ", ".join(str(argument[errors.argmax()]) for argument in arguments)
                cells.append(f"{errors.max():.2f}" + (f" at {where}" if options.where else ""))
        print(f"| `{function.name}` | {function.bound} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
