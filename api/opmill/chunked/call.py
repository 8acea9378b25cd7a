"""A call with Dask arrays: planned from their shapes, and made again on each set of chunks."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import dask.array as da
import numpy as np

from opmill_runtime import arguments, kinds
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ShapeError

if TYPE_CHECKING:
    from opmill_runtime.op import Args, Op


# An array's position among the arguments, and in its list if it is in one.
Place = tuple[int, int | None]


def _replaced(args: Args, places: Iterable[Place], values: Iterable[Any]) -> Args:
    new = [list(arg) if type(arg) is list else arg for arg in args]
    for (at, item), value in zip(places, values, strict=True):
        if item is None:
            new[at] = value
        else:
            new[at][item] = value
    return tuple(new)


@dataclass(frozen=True)
class Task:
    """The op with every argument but its arrays. It pickles by the op's name."""

    op: Op
    args: Args
    places: tuple[Place, ...]

    def arguments(self, chunks: tuple[Any, ...]) -> Args:
        return _replaced(self.args, self.places, map(np.asarray, chunks))

    def __call__(self, *chunks: Any) -> Any:
        return self.op.call(*self.arguments(chunks))


class Call:
    def __init__(self, op: Op, args: Args) -> None:
        self.op, self.args = op, args
        found: dict[Place, Any] = {}
        for at, (name, kind, arg) in enumerate(zip(op.parameters, op.kinds, args, strict=True)):
            is_list = kind == kinds.LIST and type(arg) is list
            for i, item in enumerate(arg if is_list else (arg,)):
                if isinstance(item, Tracer):
                    arguments.refuse(name, "a plain array, beside a Dask array", item)
                if isinstance(item, (da.Array, np.ndarray)):
                    _check(name, item)
                    found[at, i if is_list else None] = item
        self.places = tuple(found)
        self.plan = op.rules(args)
        self.arrays = [da.asarray(array) for array in found.values()]
        self.task = Task(op, _replaced(args, found, [None] * len(found)), self.places)


def _check(name: str, array: Any) -> None:
    if any(map(math.isnan, array.shape)):
        raise ShapeError(f"{name} has chunks of unknown size; call .compute_chunk_sizes()")
    if isinstance(getattr(array, "_meta", None), np.ma.MaskedArray):
        arguments.refuse(name, "an array without a mask", array._meta)
