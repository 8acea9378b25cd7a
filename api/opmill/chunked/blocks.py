"""Ops whose chunks are independent, once the axes that the op consumes are whole in each."""

from __future__ import annotations

import operator
from functools import partial
from typing import Any

import dask.array as da
import numpy as np

from opmill.chunked.call import Call, Task
from opmill.chunked.errors import refuse_chunks
from opmill_runtime import actions, kinds
from opmill_runtime.errors import ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.rules import broadcast, wrap_dims

# The axes that are not the batch, for each array and then for each result.
Cores = list[Shape]


def declared_cores(call: Call) -> Cores:
    if call.plan.action == actions.POINTWISE:
        return [()] * (len(call.arrays) + len(call.plan.results))
    cores = call.plan.cores
    if cores is None or cores.cropped:
        raise refuse_chunks()
    if not cores.batch and any(array.npartitions > 1 for array in call.arrays):
        raise refuse_chunks()
    tensors = [at for at, kind in enumerate(call.op.kinds) if kinds.is_tensor(kind)]
    inputs = [cores.operands[tensors.index(at)][item or 0] for at, item in call.places]
    results = [core for group in cores.operands[len(tensors) :] for core in group]
    return [core.axes for core in (*inputs, *results)]


def cores_along(call: Call, dims: Shape) -> Cores:
    """Other tensors line up with the first at their last axis. A result may drop the axes."""
    rank = call.arrays[0].ndim
    dims = wrap_dims(dims, rank) if rank else ()
    cores = [tuple(d for dim in dims if (d := dim - rank + a.ndim) >= 0) for a in call.arrays]
    return cores + [dims if len(shape) == rank else () for shape, _, _ in call.plan.results]


def _labels(ndim: int, core: Shape, owner: int) -> tuple[str, ...]:
    """Batch axes are named from the last, as they broadcast. Each core axis has its own name."""
    batch = [d for d in range(ndim) if d not in core][::-1]
    return tuple(f"core{owner}.{d}" if d in core else f"batch{batch.index(d)}" for d in range(ndim))


def whole_along(array: da.Array, core: Shape) -> da.Array:
    """Joining an axis shrinks the chunks along the others, so that none outgrows memory."""
    if all(array.numblocks[d] == 1 for d in core):
        return array
    return array.rechunk({d: -1 if d in core else "auto" for d in range(array.ndim)})


def aligned(arrays: list[da.Array], labels: list[tuple[str, ...]]) -> list[Any]:
    """Each array and its labels in turn, with axes of one label chunked alike."""
    pairs = [part for pair in zip(arrays, labels, strict=True) for part in pair]
    _, unified = da.unify_chunks(*pairs)
    return [part for pair in zip(unified, labels, strict=True) for part in pair]


def mapped(call: Call, cores: Cores) -> list[da.Array]:
    count, results = len(call.arrays), call.plan.results
    shapes = [*(array.shape for array in call.arrays), *(shape for shape, _, _ in results)]
    batches = [
        tuple(n for d, n in enumerate(shape) if d not in core)
        for shape, core in zip(shapes, cores, strict=True)
    ]
    try:
        is_batched = {broadcast(*batches[:count])} == set(batches[count:])
    except ShapeError:
        is_batched = False
    if not is_batched or any(counted for _, _, counted in results):
        raise refuse_chunks()
    labels = [_labels(len(shapes[k]), core, k) for k, core in enumerate(cores)]
    pairs = aligned(list(map(whole_along, call.arrays, cores)), labels[:count])
    batch = _labels(len(batches[count]), (), 0)
    meta = np.empty((0,) * len(batch), object)
    packed = da.blockwise(call.task, batch, *pairs, concatenate=True, meta=meta, token=call.op.name)
    arrays = []
    for r, (shape, dtype, _) in enumerate(results):
        own, core = labels[count + r], cores[count + r]
        pick = operator.itemgetter(r) if call.op.results else np.asarray
        meta = np.empty((0,) * len(shape), dtype.numpy)
        new_axes = {own[d]: shape[d] for d in core}
        arrays.append(
            da.blockwise(pick, own, packed, batch, new_axes=new_axes, meta=meta, token=call.op.name)
        )
    return arrays


def _with_axes(task: Task, ndim: int, *chunks: Any) -> Any:
    return task(*chunks)[(None,) * ndim]


def summed(call: Call) -> da.Array:
    ((shape, dtype, _),) = call.plan.results
    first, *others = call.arrays
    spread, own = _labels(first.ndim, (), 0), _labels(len(shape), tuple(range(len(shape))), 0)
    pairs = [first, spread]
    for k, array in enumerate(others, 1):
        pairs += [array.rechunk(-1), _labels(array.ndim, tuple(range(array.ndim)), k)]
    parts = da.blockwise(
        partial(_with_axes, call.task, first.ndim),
        (*spread, *own),
        *pairs,
        new_axes=dict(zip(own, shape, strict=True)),
        adjust_chunks=dict.fromkeys(spread, 1),
        concatenate=True,
        meta=np.empty((0,) * (first.ndim + len(shape)), dtype.numpy),
        token=call.op.name,
    )
    return parts.sum(tuple(range(first.ndim)), dtype.numpy)
