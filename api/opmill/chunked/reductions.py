"""Reductions over chunks: each gives its accumulators, which the entry's `combine` joins."""

from __future__ import annotations

import functools
import math
import operator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import dask.array as da
import numpy as np
from dask.core import flatten

from opmill.chunked.blocks import aligned, whole_along
from opmill.chunked.call import Call, Task
from opmill_runtime import dtypes, kinds
from opmill_runtime import plan as plans
from opmill_runtime.core import core
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

if TYPE_CHECKING:
    from opmill_runtime.op import Op


@dataclass(frozen=True)
class States:
    """A row of bytes for each accumulator, and how many elements are behind each output."""

    rows: Array
    shape: Shape
    count: int


def _types(op: Op, kernel: int, count: int) -> list[DType]:
    """Of a kernel's results."""
    inputs = sum(map(kinds.is_tensor, op.kinds))
    return [dtypes.ALL[core.lib.om_kernel_type(kernel, inputs + r)] for r in range(count)]


@functools.cache
def _partial_op(op: Op) -> Op:
    """The op with its accumulators as its results, and one more argument: the first position."""

    def planner(*args: Any) -> plans.Plan:
        plan = op.planner(*args[:-1])
        symbol = f"{plan.kernel}_partial"
        kernel = op.library.kernel(symbol)
        types = _types(op, kernel, core.lib.om_accumulators(kernel))
        results = tuple((plan.results[0][0], dtype, 0) for dtype in types)
        return plan._replace(results=results, values=(*plan.values, args[-1]), kernel=symbol)

    planner.__name__ = op.name
    count = len(op.kinds) - 1
    names = " ".join([*op.parameters[:count], "position"])
    return type(op)(op.library, planner, names, op.kinds[:count] + kinds.KEYED, "reduce", tuple)


@dataclass(frozen=True)
class _Reducer:
    """`plan` is for the whole arrays. A chunk's own differs only in its shapes."""

    task: Task
    plan: plans.Plan
    axes: Shape

    def _scalars(self) -> tuple[Any, ...]:
        values = [value if type(value) in dtypes.OF_NUMBER else 0 for value in self.plan.values]
        integers = [(x + 2**63) % 2**64 - 2**63 if isinstance(x, int) else 0 for x in values]
        parts = [part for value in values for part in (value.real, value.imag)]
        return self.task.op.library.kernel(self.plan.kernel), integers, parts, len(values)

    def start(self, position: Any, *chunks: Any) -> States:
        over = np.broadcast_shapes(*map(np.shape, chunks))
        shape = tuple(1 if d in self.axes else n for d, n in enumerate(over))
        if 0 in over:
            return States(np.empty((0, 0), np.uint8), shape, 0)
        args = self.task.arguments(chunks)[:-1]
        accumulators = _partial_op(self.task.op).call(*args, int(np.sum(position)))
        rows = np.zeros((len(accumulators), kinds.MAX_ITEMSIZE * math.prod(shape)), np.uint8)
        for row, array in zip(rows, accumulators, strict=True):
            row[: array.nbytes] = array.reshape(-1).view(np.uint8)
        return States(rows, shape, math.prod(over[d] for d in self.axes))

    def _join(self, a: States, b: States) -> States:
        if not (a.count and b.count):
            return a if a.count else b
        rows = a.rows.copy()
        buffers = map(core.ffi.from_buffer, (rows, b.rows))
        core.lib.om_merge_states(*self._scalars(), *buffers, math.prod(a.shape), a.count, b.count)
        return replace(a, rows=rows, count=a.count + b.count)

    def merge(self, parts: Any, **_: Any) -> States:
        states: list[States] = list(flatten([parts]))
        return functools.reduce(self._join, states)

    def finish(self, keepdim: bool, states: States) -> tuple[Array, ...]:
        scalars = self._scalars()
        shape = states.shape if keepdim else tuple(np.delete(states.shape, self.axes))
        types = _types(self.task.op, scalars[0], len(self.plan.results))
        results = [np.empty(shape, dtype.numpy) for dtype in types]
        if states.count:
            buffers = [core.ffi.from_buffer(array.reshape(-1).view(np.uint8)) for array in results]
            rows = core.ffi.from_buffer(states.rows)
            core.lib.om_finish_states(*scalars, rows, math.prod(shape), states.count, buffers)
        with np.errstate(all="ignore"):
            described = zip(results, self.plan.results, strict=True)
            return tuple(
                array.astype(dtype.numpy, copy=False) for array, (_, dtype, _) in described
            )


def _in_rows(array: da.Array, rank: int, axes: Shape) -> da.Array:
    """Whole along each reduced axis but the first, so that a chunk's positions are consecutive."""
    joined = [d for axis in axes[1:] if (d := axis - rank + array.ndim) >= 0]
    return whole_along(array, tuple(joined))


def _keep(states: States, **_: Any) -> States:
    return states


def merged(call: Call) -> list[da.Array]:
    plan, arrays = call.plan, call.arrays
    over, mask = plan.detail
    axes = tuple(d for d in range(len(over)) if mask >> d & 1)
    labels = tuple(f"axis{d}" for d in range(len(over)))
    is_positional = axes and core.lib.om_is_positional(call.op.library.kernel(plan.kernel))
    if is_positional:
        arrays = [_in_rows(array, len(over), axes) for array in arrays]
    pairs = aligned(arrays, [labels[len(over) - array.ndim :] for array in arrays])
    positions: list[Any] = [0, None]
    if is_positional:
        first = labels[axes[0]]
        sizes = da.unify_chunks(*pairs)[0][first]
        starts = np.cumsum([0, *sizes[:-1]]) * math.prod(over[d] for d in axes[1:])
        positions = [da.from_array(starts, 1), (first,)]
    reducer, meta = _Reducer(call.task, plan, axes), np.empty((0,) * len(over), object)
    chunks = da.unify_chunks(*pairs)[0]
    adjusted = {
        label: (1,) * len(chunks[label]) if d in axes else chunks[label]
        for d, label in enumerate(labels)
    }
    name = call.op.name
    states = da.blockwise(
        reducer.start,
        labels,
        *positions,
        *pairs,
        adjust_chunks=adjusted,
        align_arrays=False,
        meta=meta,
        token=name,
    )
    states = da.reduction(
        states, _keep, reducer.merge, axes, True, object, concatenate=False, meta=meta, name=name
    )
    keepdim = len(plan.results[0][0]) == len(over)
    kept = tuple(label for d, label in enumerate(labels) if keepdim or d not in axes)
    meta = np.empty((0,) * len(kept), object)
    finish = functools.partial(_finish, reducer, keepdim)
    packed = da.blockwise(finish, kept, states, labels, meta=meta, token=name)
    return [
        da.blockwise(
            operator.itemgetter(r),
            kept,
            packed,
            kept,
            meta=meta.astype(dtype.numpy) if kept else np.empty((), dtype.numpy),
            token=name,
        )
        for r, (_, dtype, _) in enumerate(plan.results)
    ]


def _finish(reducer: _Reducer, keepdim: bool, nested: Any) -> tuple[Array, ...]:
    return reducer.finish(keepdim, reducer.merge(nested))
