"""Which element of an array each point of a loop nest touches.

Views are offsets and strides, so a view of an array that is never stored is undone here: the
positions that it picks become indices, and those pick the positions in the array's own operands.
"""

from __future__ import annotations

import functools
import operator
from typing import NamedTuple

from opmill.fusion.graph import Value, reach
from opmill_runtime.operand import Shape


class Access(NamedTuple):
    """In bytes of the value's own layout. An axis of the loop that has size 1 has stride 0."""

    value: Value
    offset: int
    strides: Shape

    def split(self, axis: int, inner: int) -> Access:
        stride, strides = self.strides[axis], self.strides
        return self._replace(strides=(*strides[:axis], stride * inner, *strides[axis:]))


class IndexMap(NamedTuple):
    """An array's index at the loop's first point, and how it moves along each of its axes."""

    start: Shape
    steps: tuple[Shape, ...]

    def applied(self, value: Value, offset: int, strides: Shape) -> Access:
        """The access to an operand that has these strides along the array's axes."""
        moves = tuple([dot(step, strides) for step in self.steps])
        return Access(value, offset + dot(self.start, strides), moves)

    def own_axes(self, shape: Shape, domain: Shape) -> dict[int, int]:
        """The array's axes that one axis of the loop runs straight through, each with that one."""
        found = {}
        for axis, step in enumerate(self.steps):
            if sum(map(abs, step)) == 1 and 1 in step:
                own = step.index(1)
                if shape[own] == domain[axis]:  # so no other axis can move along it
                    found[own] = axis
        return found


class NotAffine(Exception):
    """The index is no linear function of the loop's. It may be once `axis` is split in two."""

    def __init__(self, axis: int | None = None, inner: int = 0) -> None:
        self.axis, self.inner = axis, inner


def dot(a: Shape, b: Shape) -> int:
    return sum(map(operator.mul, a, b))


def moving(shape: Shape, strides: Shape, ndim: int | None = None) -> Shape:
    """The strides along each axis of a shape of `ndim` axes that this one broadcasts to."""
    own = [0 if size == 1 else stride for size, stride in zip(shape, strides, strict=True)]
    return (*[0] * ((ndim or len(shape)) - len(shape)), *own)


def whole(value: Value) -> Access:
    return Access(value, 0, moving(value.shape, value.strides))


def dense(shape: Shape, order: list[int], itemsize: int) -> Shape:
    """The strides of an array that has only the axes in `order`, the innermost first."""
    strides = [0] * len(shape)
    for axis in order:
        strides[axis], itemsize = itemsize, itemsize * shape[axis]
    return tuple(strides)


def innermost_first(strides: Shape) -> list[int]:
    """The axes that move."""
    axes = [axis for axis in reversed(range(len(strides))) if strides[axis]]
    return sorted(axes, key=lambda axis: abs(strides[axis]))


def split_shape(shape: Shape, axis: int, inner: int) -> Shape:
    return (*shape[:axis], shape[axis] // inner, inner, *shape[axis + 1 :])


@functools.lru_cache(maxsize=1024)
def index_map(shape: Shape, layout: Shape, domain: Shape, offset: int, strides: Shape) -> IndexMap:
    """Of a loop over `domain` into a dense array. Axes whose `layout` is 0 are not the array's."""
    order = innermost_first(layout)[::-1]

    def index(position: int) -> list[int]:
        found = [0] * len(shape)
        for axis in order:
            found[axis], position = divmod(position, layout[axis])
        if position:
            raise NotAffine
        return found

    start = index(offset)
    steps = [tuple(map(operator.sub, index(offset + stride), start)) for stride in strides]
    for axis in order:
        moves = tuple([step[axis] for step in steps])
        low, high = reach(domain, moves)
        if start[axis] + low < 0 or start[axis] + high >= shape[axis]:
            raise _overrun(shape[axis], domain, moves)
    return IndexMap(tuple(start), tuple(steps))


def _overrun(size: int, domain: Shape, moves: Shape) -> NotAffine:
    """A reshape that joins axes runs off the end of one of them at regular intervals."""
    for axis, move in enumerate(moves):
        inner = size // move if move > 0 and not size % move else 0
        if 1 < inner < domain[axis] and not domain[axis] % inner:
            return NotAffine(axis, inner)
    return NotAffine()
