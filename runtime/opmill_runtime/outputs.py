"""Checks on the arrays that a call writes to: `out` and mutated arguments."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill_runtime import arguments
from opmill_runtime.dispatch import Tracer
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DTypeError, OpError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.plan import Result
from opmill_runtime.typing import Array


def _overlaps_itself(array: Array) -> bool:
    if array.flags.forc or not array.size:
        return False
    axes = sorted((abs(s), n) for n, s in zip(array.shape, array.strides, strict=True) if n > 1)
    reach = array.itemsize
    for stride, size in axes:
        if stride < reach:
            break
        reach += stride * (size - 1)
    else:
        return False
    if array.nbytes > array.itemsize + sum(stride * (size - 1) for stride, size in axes):
        return True
    # The axes interleave, and there is room for them to: only the addresses can tell.
    offsets = sum(np.ix_(*[np.arange(size) * stride for stride, size in axes]))
    return bool((np.diff(np.sort(offsets, axis=None)) < array.itemsize).any())


def check_target(name: str, array: Any) -> None:
    if type(array) is not np.ndarray:
        found = "None" if array is None else type(array).__name__
        message = f"must be a NumPy array, since it is written to, not {found}"
        raise ArgumentTypeError(message).about(name)
    if not array.flags.writeable:
        raise ArgumentError("is read-only, but must be writable").about(name)
    if _overlaps_itself(array):
        message = f"overlaps itself (strides {array.strides}), so cannot be written"
        raise ArgumentError(message).about(name)


def name_outs(out: Any, fields: tuple[str, ...]) -> dict[str, Array]:
    """`fields` names an op's results, if it has several."""
    if not fields:
        return {"out": out}
    if not isinstance(out, (tuple, list)) or len(out) != len(fields):
        raise ArgumentError(f"out must be a tuple with an array for each of {', '.join(fields)}")
    return {f"out[{i}]": array for i, array in enumerate(out)}


def check_holds(name: str, target: Any, shape: Shape, dtype: DType) -> None:
    """That a result of this shape and dtype may be written to an array or a tracer."""
    own = arguments.tensor(name, target).dtype
    if own.kind < dtype.kind:
        raise DTypeError(f"is {own}, which cannot hold a result of {dtype}").about(name)
    if target.shape != shape:
        raise ShapeError(f"has shape {target.shape}, but the result has shape {shape}").about(name)


def check_outs(outs: dict[str, Array], results: tuple[Result, ...]) -> bool:
    """Whether the arrays can be written without a conversion. Raises if they cannot be at all."""
    exact = True
    for (name, array), (shape, dtype, counted) in zip(outs.items(), results, strict=True):
        check_target(name, array)
        own = arguments.tensor(name, array).dtype
        check_holds(name, array, array.shape if counted else shape, dtype)
        exact &= own is dtype and array.dtype.isnative and array.flags.aligned and not counted
    return exact


def check_disjoint(targets: dict[str, Array]) -> None:
    for (name, array), (other_name, other) in itertools.combinations(targets.items(), 2):
        if np.shares_memory(array, other):
            raise ArgumentError(f"{name} and {other_name} overlap, but both are written to")


def deliver(outs: dict[str, Array], results: tuple[Array, ...]) -> None:
    """Copies results into their `out` arrays, or into none if one does not fit."""
    described = [arguments.tensor("result", array) for array in results]
    check_outs(outs, tuple((tensor.shape, tensor.dtype, 0) for tensor in described))
    with np.errstate(all="ignore"):
        for array, result in zip(outs.values(), results, strict=True):
            np.copyto(array, result, casting="unsafe")


def name_target(error: OpError, target: str, request: str) -> None:
    """An error about an `out` that the user did not pass names what stood in for it."""
    if error.subject in ("out", "out="):
        error.about(target if error.subject == "out" else request)


def in_place(call: Callable[..., Any], flag: Any, first: Any, *args: Any) -> Any:
    """An op's call with `inplace=True`, which makes its first tensor `out`."""
    if flag is not True and flag is not np.True_:
        return call(first, *args)  # which refuses it, unless it is NumPy's False
    *others, out = args
    if out is not None:
        raise ArgumentError("inplace and out both say where the result goes; give one of them")
    if isinstance(first, Tracer):
        return first._update(lambda tensor, out=None: call(tensor, *others, out))
    try:
        return call(first, *others, first)
    except OpError as error:
        name_target(error, "the input", "inplace=True")
        raise
