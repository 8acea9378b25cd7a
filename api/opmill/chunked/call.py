"""A call with Dask arrays: planned from their shapes, and made again on each set of chunks."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import dask.array as da
import numpy as np

from opmill_runtime import arguments
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ShapeError

if TYPE_CHECKING:
    from opmill_runtime.op import Args, Op


@dataclass(frozen=True)
class Task:
    """The op with every argument but its arrays. It pickles by the op's name."""

    op: Op
    args: Args
    places: tuple[int, ...]

    def arguments(self, chunks: tuple[Any, ...]) -> Args:
        given = dict(zip(self.places, map(np.asarray, chunks), strict=True))
        return tuple(given.get(at, arg) for at, arg in enumerate(self.args))

    def __call__(self, *chunks: Any) -> Any:
        return self.op.call(*self.arguments(chunks))


class Call:
    def __init__(self, op: Op, args: Args) -> None:
        self.op, self.args = op, args
        self.places = tuple(
            at for at, arg in enumerate(args) if isinstance(arg, (da.Array, np.ndarray))
        )
        for at in self.places:
            if any(map(math.isnan, args[at].shape)):
                message = (
                    f"{op.parameters[at]} has chunks of unknown size; call .compute_chunk_sizes()"
                )
                raise ShapeError(message)
            if isinstance(getattr(args[at], "_meta", None), np.ma.MaskedArray):
                arguments.refuse(op.parameters[at], "an array without a mask", args[at]._meta)
        for name, arg in zip(op.parameters, args, strict=True):
            if isinstance(arg, Tracer):
                arguments.refuse(name, "a plain array, beside a Dask array", arg)
        self.plan = op.rules(args)
        self.arrays = [da.asarray(args[at]) for at in self.places]
        others = tuple(None if at in self.places else arg for at, arg in enumerate(args))
        self.task = Task(op, others, self.places)
