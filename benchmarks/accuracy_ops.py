"""Measure the worst error, in ULP, of the ops that the schema composes from the vector maths.

    python benchmarks/accuracy_ops.py [--samples 2000000] [gelu silu ...]

Prints the second table of docs/accuracy.md. tests/math runs the same measurement on fewer samples.
"""

import argparse
import functools
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import opmill as om
from accuracy import (
    EXPONENTIAL,
    FORMATS,
    FUNCTIONS,
    Array,
    Float,
    Function,
    Harness,
    runnable_tiers,
    samples,
    ulp_errors,
)

PI = np.arccos(np.longdouble(-1))
SELU_ALPHA = np.longdouble("1.6732632423543772848170429916717")
SELU_SCALE = np.longdouble("1.0507009873554804934193349852946")
NEAR_ZERO = ((-4, 4), (-1.5, 1.5))


@dataclass(frozen=True)
class Op:
    call: str  # in `x`, and `y` if it has two arguments
    bound: float
    reference: Callable[..., Array]  # in long double
    spans: tuple[tuple[float, float], ...] = NEAR_ZERO
    floor: Callable[..., Any] = lambda *arguments: 0  # see `ulp_errors`

    @property
    def function(self) -> Function:
        return Function(self.call, self.bound, self.spans, 1 + (", y" in self.call))


@functools.cache
def _normal_cdf() -> Callable[[Array], Array]:
    function = next(f for f in FUNCTIONS if f.name == "normal_cdf")
    with tempfile.TemporaryDirectory() as directory:
        harness = Harness([function], "baseline", Path(directory), ["cc"])
    return lambda x: harness.run("reference", function, [x.astype(np.float64)])


def _sigmoid(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


def _tanh_gelu(x: Array) -> Any:
    return x * _sigmoid(np.sqrt(8 / PI) * (x + np.longdouble("0.044715") * x**3))


def _logit(x: Array) -> Any:
    return np.where(np.abs(x - 0.5) < 0.25, 2 * np.arctanh(2 * x - 1), np.log(x / (1 - x)))


def _tanhshrink(x: Array) -> Any:
    fraction = np.zeros_like(x)
    for odd in range(41, 1, -2):
        fraction = x * x / (odd + fraction)
    return np.where(np.abs(x) < 2, x * fraction / (1 + fraction), x - np.tanh(x))


def _normal_factor(x: Array) -> Any:
    """x f(x) has no more digits than f(x) does where that is subnormal."""
    return np.minimum(np.abs(x), 1000) * np.finfo(x.dtype).tiny


def _power(exponent: float) -> Op:
    return Op(f"pow(x, {exponent})", 2, lambda x: np.power(x, np.full_like(x, exponent)))


OPS = (
    Op("sqrt(x)", 0.5, np.sqrt),
    Op("reciprocal(x)", 0.5, lambda x: 1 / x),
    Op("square(x)", 0.5, lambda x: x * x),
    Op("rsqrt(x)", 1.5, lambda x: 1 / np.sqrt(x)),
    *map(_power, (3, 4, -0.5, -2)),
    Op("deg2rad(x)", 1.5, lambda x: x * PI / 180),
    Op("rad2deg(x)", 1.5, lambda x: x * 180 / PI),
    Op("logit(x)", 4, _logit, ((0, 1), (0.49, 0.51))),
    Op("xlogy(x, y)", 4, lambda x, y: np.where((x == 0) & ~np.isnan(y), 0, x * np.log(y))),
    Op("logaddexp(x, y)", 4, np.logaddexp, floor=lambda x, y: 1),
    Op("xlog1py(x, y)", 4, lambda x, y: np.where((x == 0) & ~np.isnan(y), 0, x * np.log1p(y))),
    Op("logaddexp2(x, y)", 4, np.logaddexp2, floor=lambda x, y: 1),
    Op("entr(x)", 4, lambda x: np.where(x > 0, -x * np.log(x), np.where(x < 0, -np.inf, 0))),
    Op("elu(x)", 2, lambda x: np.where(x > 0, x, np.expm1(x))),
    Op("celu(x, 0.3)", 4, lambda x: np.where(x > 0, x, 0.3 * np.expm1(x / 0.3))),
    Op("selu(x)", 4, lambda x: SELU_SCALE * np.where(x > 0, x, SELU_ALPHA * np.expm1(x))),
    Op("gelu(x)", 6, lambda x: x * _normal_cdf()(x), ((-4, 4), (-15, 9), (-39, 0)), _normal_factor),
    Op("gelu(x, approximate='tanh')", 6, _tanh_gelu, floor=lambda x: 0.125 * (x < -1)),
    Op("silu(x)", 4, lambda x: x * _sigmoid(x), EXPONENTIAL, _normal_factor),
    Op("mish(x)", 6, lambda x: x * np.tanh(np.logaddexp(x, 0)), EXPONENTIAL, _normal_factor),
    Op("softplus(x)", 2.5, lambda x: np.where(x > 20, x, np.logaddexp(x, 0)), EXPONENTIAL),
    Op("logsigmoid(x)", 2.5, lambda x: -np.logaddexp(-x, 0), EXPONENTIAL),
    Op("softsign(x)", 2, lambda x: x / (1 + np.abs(x))),
    Op("tanhshrink(x)", 6, _tanhshrink),
    Op("hardsigmoid(x)", 2, lambda x: np.clip((x + 3) / 6, 0, 1)),
    Op("hardswish(x)", 4, lambda x: x * np.clip((x + 3) / 6, 0, 1)),
)


@np.errstate(all="ignore")
def worst_errors(op: Op, dtype: Float, count: int, tiers: Sequence[str]) -> list[float]:
    """For each tier, over finite arguments. The sign of a zero is not counted."""
    drawn = samples(op.function, dtype, count)
    arguments = [argument[np.isfinite(drawn).all(0)] for argument in drawn]
    exact = op.reference(*(argument.astype(np.longdouble) for argument in arguments))
    before, worst = om.get_instruction_set(), []
    for tier in tiers:
        om.set_instruction_set(tier)
        got = eval(f"om.{op.call}", {"om": om, **dict(zip("xy", arguments, strict=False))})
        got = np.where(got == 0, np.copysign(0, exact).astype(dtype), got)
        worst.append(ulp_errors(op.function, arguments, got, exact, op.floor(*arguments)).max())
    om.set_instruction_set(before)
    return worst


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure composed ops' worst errors, in ULP.")
    parser.add_argument("names", nargs="*", help="ops to measure (default: all)")
    parser.add_argument("--samples", type=int, default=2_000_000, help="for each op and dtype")
    options = parser.parse_args()
    if np.finfo(np.longdouble).nmant < 63:
        parser.error("the reference needs a long double that is wider than double")
    tiers = runnable_tiers()
    columns = [f"{dtype.__name__}, {tier}" for dtype in FORMATS for tier in tiers]
    print("| op | bound |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 2) + "|")
    for op in OPS:
        if not options.names or op.call.partition("(")[0] in options.names:
            errors = [
                e for dtype in FORMATS for e in worst_errors(op, dtype, options.samples, tiers)
            ]
            print(f"| `{op.call}` | {op.bound} |", " | ".join(f"{e:.2f}" for e in errors), "|")


if __name__ == "__main__":
    main()
