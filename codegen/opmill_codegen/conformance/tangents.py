"""Holds an op's `linear` against its values, and its tangents against gradients and differences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill import jvp, vjp
from opmill_codegen.conformance.gradients import STEP, TOLERANCE, Call, Input, floats_of
from opmill_codegen.conformance.trial import Nonconformity, Trial, reseed
from opmill_runtime.errors import ArgumentError, GradientError, OpError
from opmill_runtime.typing import Array

_ROUNDING = 1e-9


def tangents(trial: Trial) -> None:
    """Forward mode agrees with reverse mode, and with finite differences."""
    if trial.plain.error or trial.is_in_place:
        return
    args, kwargs = trial.bind(trial.inputs())
    trial.note("in its tangent")
    call = Call(trial.entry, trial.subject.function, tuple(args), kwargs, reseed)
    # A user's formula may call ops that have no gradient, and `jvp` then says so.
    may_refuse = not trial.subject.function.__module__.startswith("opmill_ops.")
    with np.errstate(all="ignore"):
        for group in trial.entry.linear:
            _check_linear(call, group)
        inputs = [each for each in call.inputs() if not call.is_rewritten(each.name)]
        inputs = [each for each in inputs if _check_tangent(call, [each], may_refuse)]
        if len(inputs) > 1:
            _check_tangent(call, inputs, may_refuse)


def _drawn(rng: np.random.Generator, arrays: Sequence[Array]) -> list[Array]:
    return [
        np.asarray(rng.uniform(0.5, 1.5, x.shape) * rng.choice([-1, 1], x.shape)).astype(x.dtype)
        for x in arrays
    ]


def _check_linear(call: Call, group: Sequence[str]) -> None:
    inputs = list(call.inputs(group))
    given = [call.given.get(name) for name in group]
    items = [x for each in given for x in (each if isinstance(each, (list, tuple)) else [each])]
    if not inputs or len(inputs) < sum([item is not None for item in items]):
        return  # the rest cannot be scaled
    rng, function = np.random.default_rng(0), call.of(inputs)
    x, y = (_drawn(rng, [each.array for each in inputs]) for _ in range(2))
    mixed = [np.asarray(2 * a - 3 * b) for a, b in zip(x, y, strict=True)]
    try:
        results = [floats_of(function(*arrays)) for arrays in (x, y, mixed)]
    except OpError as error:
        raise Nonconformity(f"it is not linear in {', '.join(group)}: {error}") from None
    for a, b, found in zip(*results, strict=True):
        if found.dtype != np.float64:
            continue
        if a.shape != found.shape or (np.abs(found - (2 * a - 3 * b)) > _slack(a, b)).any():
            raise Nonconformity(
                f"it is not linear in {', '.join(group)}: f(2x - 3y) is not 2 f(x) - 3 f(y)"
            )


def _slack(*arrays: Array) -> float:
    return _ROUNDING * (1 + sum([float(np.abs(x[np.isfinite(x)]).sum()) for x in arrays]))


def _check_tangent(call: Call, inputs: list[Input], may_refuse: bool) -> bool:
    """Whether these inputs have a tangent to check."""
    of_inputs, rng = call.of(inputs), np.random.default_rng(0)
    primals = [each.array for each in inputs]
    subject = f"the tangent for {', '.join([each.label for each in inputs])}"

    def function(*arrays: Any) -> list[Any]:
        return floats_of(of_inputs(*arrays))

    try:
        results, pullback = vjp(function, *primals)
        cotangents = [
            np.where(np.isfinite(x), u, 0).astype(x.dtype)
            for x, u in zip(results, _drawn(rng, results), strict=True)
        ]
        gradients = pullback(cotangents)
    except OpError:
        return False  # the check of gradients judges that
    directions = _drawn(rng, primals)
    try:
        values, found = jvp(function, tuple(primals), tuple(directions))
    except OpError as error:
        if may_refuse and isinstance(error, GradientError):
            return False
        if isinstance(error, ArgumentError) and {x.name for x in inputs} & {*call.written}:
            return False  # the call writes to it, which no value with a tangent allows
        raise Nonconformity(f"{subject} raises: {error}") from None
    for result, value, tangent in zip(results, values, found, strict=True):
        if (tangent.shape, tangent.dtype) != (result.shape, result.dtype):
            message = f"is {tangent.dtype}{list(tangent.shape)}, unlike its result"
            raise Nonconformity(f"{subject} {message}")
        if not np.array_equal(value, result, equal_nan=True):
            raise Nonconformity(f"{subject} comes with another result than its gradient does")
    if all([x.dtype == np.float64 for x in results]):
        forward = [np.where(u == 0, 0, u * t) for u, t in zip(cotangents, found, strict=True)]
        reverse = [np.asarray(g * t) for g, t in zip(gradients, directions, strict=True)]
        fault = _against_gradients(forward, reverse)
        if fault := fault or _against_differences(function, primals, directions, results, found):
            raise Nonconformity(f"{subject} {fault}")
    return True


def _against_gradients(forward: list[Array], reverse: list[Array]) -> str | None:
    """A cotangent times the tangent is the cotangent's gradient times the direction."""
    found, expected = (sum([float(x.sum()) for x in terms]) for terms in (forward, reverse))
    if not np.isfinite(expected) or abs(found - expected) <= _slack(*forward, *reverse):
        return None
    return f"gives {found:.8g} along a cotangent, but the gradient gives {expected:.8g}"


def _against_differences(
    function: Callable[..., list[Array]],
    primals: list[Array],
    directions: list[Array],
    results: list[Array],
    found: list[Array],
) -> str | None:
    sides = []
    for step in (-STEP, STEP):
        moved = [np.asarray(x + step * t) for x, t in zip(primals, directions, strict=True)]
        try:
            others = function(*moved)
        except OpError:
            return None  # the edge of the domain
        if [x.shape for x in others] != [x.shape for x in results]:
            return None
        sides.append([(a - b) / step for a, b in zip(others, results, strict=True)])
    for result, tangent, left, right in zip(results, found, *sides, strict=True):
        low, high = np.minimum(left, right), np.maximum(left, right)
        slack = TOLERANCE * np.maximum(1, np.abs(low + high) / 2) + 1e-15 * np.abs(result) / STEP
        # Where the two slopes differ there is a kink, and the gradient has settled the matter.
        is_smooth = np.isfinite(low + high) & (high - low <= 1e3 * slack)
        is_wrong = is_smooth & ~((low - slack <= tangent) & (tangent <= high + slack))
        if is_wrong.any():
            at = np.unravel_index(np.argmax(is_wrong), result.shape)
            given = f"finite differences give {(low + high)[at] / 2:.8g}"
            return f"is {tangent[at]:.8g} at {[*map(int, at)]}, but {given}"
    return None
