"""Holds an op's gradients against finite differences in float64.

A complex input or result counts as its pairs of reals, which is what PyTorch's convention means.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

import opmill
from opmill_codegen.conformance.values import confined
from opmill_codegen.model import Entry
from opmill_runtime.errors import GradientError, OpError
from opmill_runtime.typing import Array

_CHECK = "gradients"
STEP = 1e-6
TOLERANCE = 1e-5
MOST_ELEMENTS = 24  # of one input that are stepped, evenly spread
# An input is also multiplied by each of these, and then fewer of its elements are stepped.
SCALES, MOST_SCALED = (10, 100, 10_000), 4
# For a public op too, since the few elements of a small input may all have one sign.
MIRRORED_SCALES, JOINT_SCALE = (-10, -10_000), -1000


class Input(NamedTuple):
    name: str
    item: int | None  # in a list
    array: Array
    is_complex: bool = False  # and then `array` has its parts along a last axis

    @property
    def label(self) -> str:
        return self.name if self.item is None else f"{self.name}[{self.item}]"


class Call:
    """One accepted call, as a function of any of its inputs."""

    def __init__(
        self,
        entry: Entry,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        reseed: Callable[[], None],
    ) -> None:
        self.entry, self._function, self._reseed = entry, function, reseed
        parameters, self._positional, self._keywords = entry.signature.parameters, len(args), kwargs
        self.given = dict(zip([p.name for p in parameters], args, strict=False)) | kwargs
        mutated = [p.name for p in parameters if p.type.is_mutated]
        self.written = [name for name in mutated if self.given.get(name) is not None]

    def _run(self, values: dict[str, Any]) -> Any:
        self._reseed()
        positional = list(values.values())[: self._positional]
        return self._function(*positional, **{key: values[key] for key in self._keywords})

    def _fresh(self) -> dict[str, Any]:
        return self.given | {name: np.array(self.given[name]) for name in self.written}

    def is_rewritten(self, name: str, scale: float = 1) -> bool:
        """If so, its gradient is for the new values, while differences would step the old."""
        if name not in self.written:
            return False
        before = self.given[name] * scale
        values = self._fresh() | {name: np.array(before)}
        self._run(values)
        return not np.array_equal(values[name], before, equal_nan=True)

    def of(self, inputs: Sequence[Input]) -> Callable[..., Any]:
        def function(*arrays: Any) -> Any:
            values = self._fresh()
            for (name, item, _, is_complex), value in zip(inputs, arrays, strict=True):
                if is_complex:
                    value = opmill.view_as_complex(opmill.contiguous(value))
                if name in self.written:
                    value = value + 0  # a copy, which the op may write to
                if item is not None:
                    value = [value if at == item else x for at, x in enumerate(values[name])]
                values[name] = value
            return self._run(values)

        return function

    def inputs(self, names: Sequence[str] | None = None) -> Iterator[Input]:
        """Those in double precision among these parameters, or among all that are not waived."""
        if names is None:
            named = [name for formula in self.entry.formulas for name in formula.targets]
            read = [x.name for x in self.entry.signature.tensors if not x.type.is_mutated]
            names = [x for x in dict.fromkeys(named + read) if not self.entry.waives(_CHECK, x)]
        for name in names:
            value = self.given.get(name)
            items = enumerate(value) if isinstance(value, (list, tuple)) else [(None, value)]
            for item, array in items:
                if isinstance(array, np.ndarray) and array.dtype == np.float64:
                    yield Input(name, item, array)
                elif isinstance(array, np.ndarray) and array.dtype == np.complex128:
                    yield Input(name, item, opmill.view_as_real(array), is_complex=True)


def check_gradients(
    entry: Entry,
    function: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    reseed: Callable[[], None],
) -> Comparison:
    """Compares every gradient of one accepted call, as far as the first that is wrong."""
    call = Call(entry, function, args, kwargs, reseed)
    agreed: list[float] = []
    for varied in call.inputs():
        if call.is_rewritten(varied.name):
            continue
        of_input = call.of([varied])
        try:
            fault, slopes = compare_with_differences(of_input, varied.array)
            agreed += slopes
            fault = fault or _far_from_zero(call, varied)
        except GradientError as error:
            fault = f"raises: {error}" if _is_owed(entry, varied, of_input) else None
        except OpError as error:
            fault = f"raises: {error}"
        if fault:
            return Comparison(f"the gradient of {varied.label} {fault}", agreed)
    return Comparison(None, agreed)


def _is_owed(entry: Entry, varied: Input, function: Callable[[Any], Any]) -> bool:
    """A gradient is, if the entry claims it, or if a public op's results move with the input."""
    named = [name for formula in entry.formulas for name in formula.targets]
    if varied.name in (named or [tensor.name for tensor in entry.signature.tensors[:1]]):
        return True
    if entry.name.startswith("_"):
        return False
    results = floats_of(function(varied.array))
    try:
        others = floats_of(function(np.asarray(varied.array * (1 - STEP))))
    except OpError:
        return False
    pairs = zip(results, others, strict=False)
    return any([a.shape == b.shape and (np.abs(a - b) > 0).any() for a, b in pairs])


def _far_from_zero(call: Call, varied: Input) -> str | None:
    """The input is scaled alone, and then with the others, which its formula may read."""
    read = [x.name for x in call.entry.signature.tensors if x.name not in call.written]
    others = [x for x in call.inputs(read) if x.label != varied.label]
    turns: list[tuple[int, list[Input]]] = [(scale, []) for scale in SCALES]
    if not call.entry.name.startswith("_"):  # whose inputs may be each other's results
        turns += [(scale, []) for scale in MIRRORED_SCALES]
        turns += [(JOINT_SCALE, others)] if others else []
    for scale, along in turns:
        far, *rest = (
            confined(np.asarray(x.array * scale), call.entry.interval_of(x.name))
            for x in (varied, *along)
        )
        function = functools.partial(call.of([*along, varied]), *rest)
        try:
            function(far)
            if call.is_rewritten(varied.name, scale):
                continue
        except OpError:
            continue  # the op does not take such values
        if fault := compare_with_differences(function, far, MOST_SCALED).fault:
            return fault
    return None


def floats_of(result: Any) -> list[Any]:
    results = result if isinstance(result, (list, tuple)) else [result]
    results = [opmill.view_as_real(each) if each.dtype.kind == "c" else each for each in results]
    return [each for each in results if "float" in each.dtype.name]


class Comparison(NamedTuple):
    """`slopes` are the gradient's elements that were held against differences, and agreed."""

    fault: str | None
    slopes: list[float]


def against_differences(function: Callable[[Any], Any], point: Array) -> str | None:
    """What `compare_with_differences` finds wrong, if anything."""
    return compare_with_differences(function, point).fault


def compare_with_differences(
    function: Callable[[Any], Any], point: Array, most: int = MOST_ELEMENTS
) -> Comparison:
    """Compares the pullback of a random cotangent with differences of `function` at `point`."""
    results, pullback = opmill.vjp(lambda x: floats_of(function(x)), point)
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
    for flat in range(0, point.size, -(-point.size // most) or 1):
        at = tuple(map(int, np.unravel_index(flat, point.shape)))
        found = float(gradient[at])
        if has_nans and not np.isfinite(found):
            continue
        # A long step may pass over a bend, so the gradient is wrong only if shorter ones agree.
        for step in dict.fromkeys([STEP * max(1.0, abs(float(point[at]))), STEP]):
            slopes = [_slope(function, point, at, h, results, cotangents) for h in (-step, step)]
            if not np.isfinite(slopes).all():
                break  # the edge of the domain, or a jump
            # The gradient of a smooth function is between the two slopes, and so is any at a kink.
            low, high = sorted(slopes)
            slack = TOLERANCE * max(1.0, abs(low + high) / 2) + 1e-15 * size / step
            if high - low > 1e3 * slack and np.isfinite(found):
                break  # ties may be shared among several elements
            if low - slack <= found <= high + slack:
                agreed.append(found)
                break
        else:
            given = f"finite differences give {(low + high) / 2:.8g}"
            place = f"{list(at)}, where the input is {point[at]:.6g}"
            return Comparison(f"is {found:.8g} at {place}, but {given}", agreed)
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
        others = floats_of(function(moved))
    except OpError:
        return np.nan
    if [other.shape for other in others] != [result.shape for result in results]:
        return np.nan
    with np.errstate(all="ignore"):
        changes = zip(others, results, cotangents, strict=True)
        return sum(float(((a - b) * w)[w != 0].sum()) for a, b, w in changes) / step
