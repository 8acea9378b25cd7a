"""Matching tensors against a shape pattern such as `(..., n@dim), (k?) -> (..., k@dim)`."""

from __future__ import annotations

import functools
import math
from typing import Any, Final, NamedTuple

from opmill_runtime.errors import ShapeError
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.rules.shapes import broadcast

SIZE: Final = "size"
OPTIONAL: Final = "optional"
FLAT: Final = "flat"
ALL: Final = "all"  # what an `@` argument of None picks

# An axis of a pattern: its kind, its name or fixed size, and the dims that it is `@`.
Axis = tuple[str, str | int, int | Shape | str | None]
# For each axis of a group, the tensor's axes that it stands for.
Core = tuple[Shape, ...]


def _picks(dim: int | Shape | str, ndim: int) -> Shape:
    if isinstance(dim, int):
        return (dim,) if ndim else ()
    return tuple(range(ndim)) if isinstance(dim, str) or not dim or not ndim else tuple(sorted(dim))


class _Division(NamedTuple):
    core: Core | None  # None if the tensor does not fit
    rest: Shape  # the batch's axes; or the one that was picked twice, if any
    picks: bool


@functools.lru_cache(maxsize=1024)
def _divide(ndim: int, batched: bool, axes: tuple[Axis, ...]) -> _Division:
    """Gives each axis of a group its share of a tensor's, and the batch what is left."""
    rest = list(range(ndim))
    core: list[Shape] = [()] * len(axes)
    free, needed, pivot, pivot_at = [], 0, 0, len(axes)
    for at, (kind, _, dim) in enumerate(axes):
        if dim is None:
            free.append(at)
            needed += kind == SIZE
            continue
        core[at] = _picks(dim, ndim)
        for d in core[at]:
            if d not in rest:
                return _Division(None, (d,), True)
            rest.remove(d)
        pivot, pivot_at = core[at][-1] if core[at] else 0, at
    picks = len(free) < len(axes)
    for at in reversed(free):
        kind = axes[at][0]
        spare = len(rest) - needed
        if kind == SIZE:
            count, needed = 1, needed - 1
        elif kind == OPTIONAL:
            count = int(spare > 0)
        elif at > pivot_at and (batched or axes[0][0] == FLAT):
            count = sum([d > pivot for d in rest])
        else:
            count = max(spare, 0)
        if count > len(rest):
            return _Division(None, (), picks)
        core[at], rest = tuple(rest[len(rest) - count :]), rest[: len(rest) - count]
    if rest and not batched:
        return _Division(None, (), picks)
    return _Division(tuple(core), tuple(rest), picks)


class Match:
    """The sizes that a call gives a pattern's names, built up one operand at a time."""

    def __init__(self, /, **known: Any) -> None:
        # A name's axes have one size each: none if it is missing or lifted, several if it is flat.
        self._sizes: dict[str | int, Shape] = {}
        self._sources: dict[str | int, str] = {}
        for name, value in known.items():
            if value is not None:
                self._sizes[name] = value if isinstance(value, tuple) else (value,)
        self._batches: list[tuple[Operand, Shape]] = []
        self._picked: Operand | None = None  # the first operand with an `@` axis
        self._picked_batch = 0
        self.batch: Shape = ()
        self.cores: list[Core] = []
        self.lifted = False
        self.is_empty = False

    def size(self, name: str) -> Any:
        """None for a name that only absent tensors have."""
        sizes = self._sizes.get(name)
        return None if sizes is None else math.prod(sizes)

    def operand(self, tensor: Operand | None, text: str, batched: bool, *axes: Axis) -> None:
        if tensor is None:
            self.cores.append(())
            return
        core, rest, picks = _divide(tensor.ndim, batched, axes)
        if picks:
            self._pick(tensor)
        if core is None and rest:
            raise ShapeError(f"{tensor.name} of shape {tensor.shape} has no free axis {rest[0]}")
        if core is None:
            raise ShapeError(f"{tensor.name} has shape {tensor.shape}, but must be {text}")
        shape = tensor.shape
        for (kind, name, _), own in zip(axes, core, strict=True):
            sizes = (shape[own[0]],) if len(own) == 1 else tuple([shape[d] for d in own])
            known = (name,) if isinstance(name, int) else self._sizes.setdefault(name, sizes)
            if sizes != known and (kind == FLAT or math.prod(sizes) != math.prod(known)):
                raise self._mismatch(tensor, text, name, known)
            self._sources.setdefault(name, tensor.name if known is sizes else "")
            self.is_empty |= 0 in sizes
        self.cores.append(core)
        if batched:
            self._batches.append((tensor, tuple([shape[d] for d in rest])))
        if self._picked is tensor:
            self._picked_batch = len(rest)

    def _mismatch(self, tensor: Operand, text: str, name: str | int, known: Shape) -> ShapeError:
        message = f"{tensor.name} has shape {tensor.shape}, but must be {text}"
        if isinstance(name, str):
            message += f" with {name} = {known[0] if len(known) == 1 else known}"
        source = self._sources.get(name)
        return ShapeError(f"{message}, as in {source}" if source else message)

    def _pick(self, tensor: Operand) -> None:
        first = self._picked = self._picked or tensor
        if (first.ndim or 1) != (tensor.ndim or 1):
            raise ShapeError(
                f"{tensor.name} has shape {tensor.shape}, but must have as many dims as "
                f"{first.name} of shape {first.shape}"
            )
        self.lifted |= not tensor.ndim

    def join_batches(self, within: Operand | None = None, *written: Operand | None) -> None:
        """Broadcasts the batch, or takes it from `within`."""
        batches = self._batches
        if len(batches) == 1:
            self.batch = batches[0][1]
        elif within:
            self.batch = next(batch for tensor, batch in batches if tensor is within)
            for tensor, batch in batches:
                if len(batch) != len(self.batch) or any(map(int.__lt__, batch, self.batch)):
                    raise ShapeError(
                        f"{within.name} of shape {within.shape} must be no larger than "
                        f"{tensor.name} of shape {tensor.shape} on each batch axis"
                    )
        else:
            try:
                self.batch = broadcast(*[batch for _, batch in batches])
            except ShapeError:
                found = " and ".join(f"{batch} of {tensor.name}" for tensor, batch in batches)
                raise ShapeError(f"cannot broadcast the batch shapes {found}") from None
        for target in written:
            own = next((batch for tensor, batch in batches if tensor is target), ())
            if target and math.prod(own) < math.prod(self.batch):
                raise ShapeError(f"{target.name} is written to, so needs the whole batch shape")

    def result(self, is_scalar: bool, batched: bool, *axes: tuple[str, Any, Any]) -> Shape:
        """A result's shape. An axis gives a name of this match, or a value: None drops it."""
        slots = [(-1, size) for size in self.batch] if batched else []
        shift = len(slots) - self._picked_batch if batched and self._picked else 0
        placed = []
        for at, (kind, value, dim) in enumerate(axes):
            if isinstance(value, str):
                sizes = self._sizes.get(value, ())
                if kind == SIZE and (dim is None or len(sizes) < 2):
                    sizes = (math.prod(sizes),)
            else:
                sizes = value if isinstance(value, tuple) else (value,)
            if dim is None:
                slots += [(at, size) for size in sizes]
                continue
            dims = (dim,) if isinstance(dim, int) else _picks(dim, self._picked_rank()) or (0,)
            sizes = sizes * len(dims) if len(sizes) == 1 else sizes or (1,)
            placed += [(d + shift, at, size) for d, size in zip(dims, sizes, strict=True)]
        for d, at, size in sorted(placed):
            slots.insert(d, (at, size))
        shape: list[int] = []
        core: list[Shape] = [()] * len(axes)
        for at, size in slots:
            if size is not None:
                if at >= 0:
                    core[at] += (len(shape),)
                shape.append(size)
        if is_scalar and self.lifted and shape == [1]:
            shape, core = [], [()] * len(axes)
        self.cores.append(tuple(core))
        return tuple(shape)

    def _picked_rank(self) -> int:
        return self._picked.ndim if self._picked else 0
