"""Holds an op's gradients against finite differences in float64."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from opmill import vjp
from opmill_codegen.model import Derivative, Entry
from opmill_runtime.errors import GradientError, OpError
from opmill_runtime.typing import Array

STEP = 1e-6
TOLERANCE = 1e-5
MOST_ELEMENTS = 24  # of one input that are stepped, evenly spread


def check_gradients(
    entry: Entry,
    function: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    reseed: Callable[[], None],
) -> Comparison:
    """Compares every gradient of one accepted call, as far as the first that is wrong."""
    parameters = entry.signature.parameters
    given = dict(zip([p.name for p in parameters], args, strict=False)) | kwargs
    written = [p.name for p in parameters if p.type.is_mutated and given.get(p.name) is not None]

    def run(values: dict[str, Any]) -> Any:
        reseed()
        positional = list(values.values())[: len(args)]
        return function(*positional, **{key: values[key] for key in kwargs})

    def fresh() -> dict[str, Any]:
        return given | {name: np.array(given[name]) for name in written}

    def is_rewritten(name: str) -> bool:
        values = fresh()
        run(values)
        return not np.array_equal(values[name], given[name], equal_nan=True)

    def call(name: str, item: int | None, value: Any) -> Any:
        if name in written:
            value = value + 0  # a copy, which the op may write to
        if item is not None:
            value = [value if at == item else other for at, other in enumerate(given[name])]
        return run(fresh() | {name: value})

    agreed: list[float] = []
    for at, (name, item, array) in enumerate(_inputs(entry, given)):
        if name in written and is_rewritten(name):
            continue  # its gradient is for the new values, while differences would step the old
        label = name if item is None else f"{name}[{item}]"
        try:
            fault, slopes = compare_with_differences(partial(call, name, item), array)
            agreed += slopes
        except GradientError as error:
            # A composite's later inputs may reach ops that take them as constants.
            fault = None if at and entry.grad is Derivative.AUTO else f"raises: {error}"
        except OpError as error:
            fault = f"raises: {error}"
        if fault:
            return Comparison(f"the gradient of {label} {fault}", agreed)
    return Comparison(None, agreed)


def _inputs(entry: Entry, given: dict[str, Any]) -> Iterator[tuple[str, int | None, Array]]:
    if isinstance(entry.grad, tuple):
        names = [name for formula in entry.grad for name in formula.targets]
    else:
        names = [tensor.name for tensor in entry.signature.tensors if not tensor.type.is_mutated]
    for name in names:
        value = given.get(name)
        items = enumerate(value) if isinstance(value, (list, tuple)) else [(None, value)]
        for item, array in items:
            if isinstance(array, np.ndarray) and array.dtype == np.float64:
                yield name, item, array


def _floats(result: Any) -> list[Any]:
    results = result if isinstance(result, (list, tuple)) else [result]
    return [each for each in results if "float" in each.dtype.name]


class Comparison(NamedTuple):
    """`slopes` are the gradient's elements that were held against differences, and agreed."""

    fault: str | None
    slopes: list[float]


def against_differences(function: Callable[[Any], Any], point: Array) -> str | None:
    """What `compare_with_differences` finds wrong, if anything."""
    return compare_with_differences(function, point).fault


def compare_with_differences(function: Callable[[Any], Any], point: Array) -> Comparison:
    """Compares the pullback of a random cotangent with differences of `function` at `point`."""
    results, pullback = vjp(lambda x: _floats(function(x)), point)
    rng = np.random.default_rng(0)
    finite = [np.isfinite(result) for result in results]
    cotangents = [
        np.asarray(
            rng.uniform(0.5, 1.5, mask.shape) * rng.choice([-1, 1], mask.shape) * mask
        ).astype(result.dtype)
        for result, mask in zip(results, finite, strict=True)
    ]
    (gradient,) = pullback(cotangents)
    if (gradient.shape, gradient.dtype) != (point.shape, point.dtype):
        return Comparison(f"is {gradient.dtype}{list(gradient.shape)}, unlike its input", [])
    if any(result.dtype != np.float64 for result in results):
        return Comparison(None, [])  # too coarse for differences
    size = sum(float(np.abs(x[mask]).sum()) for x, mask in zip(results, finite, strict=True))
    has_nans = not all(mask.all() for mask in finite)
    agreed: list[float] = []
    for flat in range(0, point.size, -(-point.size // MOST_ELEMENTS) or 1):
        at = tuple(map(int, np.unravel_index(flat, point.shape)))
        found = float(gradient[at])
        if has_nans and not np.isfinite(found):
            continue
        step = STEP * max(1.0, abs(float(point[at])))
        slopes = [_slope(function, point, at, h, results, cotangents) for h in (-step, step)]
        if not np.isfinite(slopes).all():
            continue  # the edge of the domain, or a jump
        # The gradient of a smooth function is between the two slopes, and so is any at a kink.
        low, high = sorted(slopes)
        slack = TOLERANCE * max(1.0, abs(low + high) / 2) + 1e-15 * size / step
        if high - low > 1e3 * slack and np.isfinite(found):
            continue  # ties may be shared among several elements
        if not low - slack <= found <= high + slack:
            given = f"finite differences give {(low + high) / 2:.8g}"
            return Comparison(f"is {found:.8g} at {list(at)}, but {given}", agreed)
        agreed.append(found)
    return Comparison(None, agreed)


def _slope(
    function: Callable[[Any], Any],
    point: Array,
    at: tuple[int, ...],
    step: float,
    results: Sequence[Array],
    cotangents: Sequence[Array],
) -> float:
    moved = np.array(point)
    moved[at] += step
    try:
        others = _floats(function(moved))
    except OpError:
        return np.nan
    if [other.shape for other in others] != [result.shape for result in results]:
        return np.nan
    with np.errstate(all="ignore"):
        changes = zip(others, results, cotangents, strict=True)
        return sum(float(((a - b) * w)[w != 0].sum()) for a, b, w in changes) / step
