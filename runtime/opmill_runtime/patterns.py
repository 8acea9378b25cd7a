"""Matching tensors against a shape pattern such as `(..., n@dim), (k?) -> (..., k@dim)`."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Final, NamedTuple

from opmill_runtime.cores import Core, Cores
from opmill_runtime.errors import RuleError, ShapeError
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.rules.shapes import broadcast

SIZE: Final = "size"
OPTIONAL: Final = "optional"
FLAT: Final = "flat"
COUNTED: Final = "counted"
_SHORT_LIST: Final = 16  # a longer `Tensor[]` would make too large a key

# An axis of a pattern: its kind; its name, its fixed size, or None if nothing need match it; the
# value after `@`, or its count of axes; and the name after `@`, or "".
Axis = tuple[str, str | int | None, Any, str]
# For each axis of a group, the tensor's axes that it stands for.
Group = tuple[Shape, ...]


def _picks(dim: int | Shape | None, ndim: int) -> Shape:
    """None and the empty list pick every axis."""
    if not ndim or dim is None or dim == ():
        return tuple(range(ndim))
    dims = (dim,) if isinstance(dim, int) else dim
    return tuple(sorted([d + ndim if -ndim <= d < 0 else d for d in dims]))


def _count(count: int | Shape | None) -> int:
    return len(count) if isinstance(count, tuple) else count or 0


@functools.lru_cache(maxsize=1024)
def _cores_of(group: Group, batched: bool) -> tuple[Core]:
    return (Core(tuple(sorted(sum(group, ()))), batched),)


class _Division(NamedTuple):
    group: Group | None  # None if the tensor does not fit
    rest: Shape  # the batch's axes; or the one that was picked twice, if any
    pickers: tuple[str, ...]
    takes: tuple[tuple[str, Any, Callable[[Shape], Shape]], ...] = ()  # a kind, a name, its sizes
    take_batch: Callable[[Shape], Shape] = tuple


def _taker(axes: Shape) -> Callable[[Shape], Shape]:
    """A function from a shape to its sizes on these axes."""
    if len(axes) > 1:
        return itemgetter(*axes)
    return itemgetter(slice(axes[0], axes[0] + 1) if axes else slice(0))


@functools.lru_cache(maxsize=1024)
def _divide(ndim: int, batched: bool, axes: tuple[Axis, ...]) -> _Division:
    """Gives each axis of a group its share of a tensor's, and the batch what is left."""
    rest = list(range(ndim))
    group: list[Shape] = [()] * len(axes)
    pickers = tuple([picker for _, _, _, picker in axes if picker])
    free, needed, pivot, pivot_at = [], 0, 0, len(axes)
    for at, (kind, _, value, picker) in enumerate(axes):
        if not picker:
            free.append(at)
            needed += _count(value) if kind == COUNTED else kind == SIZE
            continue
        group[at] = _picks(value, ndim)
        for d in group[at]:
            if d not in rest:
                return _Division(None, (d,), pickers)
            rest.remove(d)
        pivot, pivot_at = group[at][-1] if group[at] else 0, at
    for at in reversed(free):
        kind, _, value, _ = axes[at]
        spare = len(rest) - needed
        if kind in (SIZE, COUNTED):
            count = 1 if kind == SIZE else _count(value)
            needed -= count
        elif kind == OPTIONAL:
            count = int(spare > 0)
        elif at > pivot_at and (batched or axes[0][0] == FLAT):
            count = sum([d > pivot for d in rest])
        else:
            count = max(spare, 0)
        if not 0 <= count <= len(rest):
            return _Division(None, (), pickers)
        group[at], rest = tuple(rest[len(rest) - count :]), rest[: len(rest) - count]
    if rest and not batched:
        return _Division(None, (), pickers)
    takes = [(axis[0], axis[1], _taker(own)) for axis, own in zip(axes, group, strict=True)]
    return _Division(tuple(group), tuple(rest), pickers, tuple(takes), _taker(tuple(rest)))


def _misfit(tensor: Operand, text: str, axes: tuple[Axis, ...], twice: Shape) -> ShapeError:
    if twice:
        return ShapeError(f"{tensor.name} of shape {tensor.shape} has no free axis {twice[0]}")
    counts = "".join(
        f" with {_count(value)} axes for *{name}"
        for kind, name, value, _ in axes
        if kind == COUNTED and name
    )
    return ShapeError(f"{tensor.name} has shape {tensor.shape}, but must be {text}{counts}")


class Match:
    """The sizes that a call gives a pattern's names, built up one operand at a time."""

    __slots__ = (
        *("_batches", "_cropped", "_fitted", "_model", "_owners", "_sizes", "_sources"),
        *("batch", "groups", "is_empty", "lifted"),
    )

    def __init__(self, /, **known: Any) -> None:
        # A name's axes have one size each: none if it is missing or lifted, several if it is flat.
        self._sizes: dict[str | int, Shape] = {}
        self._sources: dict[str | int, str] = {}
        for name, value in known.items() if known else ():
            if value is not None:
                self._sizes[name] = value if isinstance(value, tuple) else (value,)
        self._batches: list[tuple[Operand, Shape]] = []
        # For each name after `@`, the first operand that has it, and the rank of its batch.
        self._owners: dict[str, tuple[Operand, int]] = {}
        self._fitted: list[
            tuple[Sequence[Group], bool]
        ] = []  # each parameter's, then each result's
        # The first operand's part of the pattern, batch, shape and group, if it gave every size.
        self._model: tuple[bool, tuple[Axis, ...], Shape, Shape, Group] | None = None
        self._cropped = self.lifted = self.is_empty = False
        self.batch: Shape = ()
        self.groups: list[Group] = []  # of each single tensor, for the generated batch loop

    def cores(self) -> Cores:
        operands = [
            tuple([_cores_of(group, batched)[0] for group in groups])
            for groups, batched in self._fitted
        ]
        return Cores(self.batch, tuple(operands), self._cropped)

    def size(self, name: str) -> Any:
        """None for a name that only absent tensors have."""
        sizes = self._sizes.get(name)
        return None if sizes is None else math.prod(sizes)

    def operand(
        self, tensor: Operand | tuple[Operand, ...] | None, text: str, batched: bool, *axes: Axis
    ) -> None:
        if isinstance(tensor, Operand):
            group = self._fit(tensor, text, batched, axes)
            self._fitted.append(((group,), batched))
            self.groups.append(group)
            return
        by_shape: dict[Shape, Group] = {}
        groups = []
        for item in tensor or ():
            if item.shape not in by_shape:
                by_shape[item.shape] = self._fit(item, text, batched, axes)
            groups.append(by_shape[item.shape])
        self._fitted.append((groups, batched))
        self.groups.append(())

    def _fit(self, tensor: Operand, text: str, batched: bool, axes: tuple[Axis, ...]) -> Group:
        group, rest, pickers, takes, take_batch = _divide(tensor.ndim, batched, axes)
        for picker in pickers:
            self._pick(picker, tensor, len(rest))
        if group is None:
            raise _misfit(tensor, text, axes, rest)
        shape = tensor.shape
        is_model = not self._fitted
        for kind, name, take in takes:
            sizes = take(shape)
            if 0 in sizes:
                self.is_empty = True
            if type(name) is str and name not in self._sizes:
                self._sizes[name], self._sources[name] = sizes, tensor.name
                continue
            is_model = False
            if name is None:
                continue
            known = (name,) if isinstance(name, int) else self._sizes[name]
            if sizes != known and (kind in (FLAT, COUNTED) or math.prod(sizes) != math.prod(known)):
                raise self._mismatch(tensor, text, name, known)
        batch = take_batch(shape)
        if batched:
            self._batches.append((tensor, batch))
        if is_model and not self._model:
            self._model = batched, axes, batch, shape, group
        return group

    def _mismatch(self, tensor: Operand, text: str, name: str | int, known: Shape) -> ShapeError:
        message = f"{tensor.name} has shape {tensor.shape}, but must be {text}"
        if isinstance(name, str):
            message += f" with {name} = {known[0] if len(known) == 1 else known}"
        source = self._sources.get(name)
        return ShapeError(f"{message}, as in {source}" if source else message)

    def _pick(self, picker: str, tensor: Operand, batch_rank: int) -> None:
        first, _ = self._owners.setdefault(picker, (tensor, batch_rank))
        if first is not tensor and (first.ndim or 1) != (tensor.ndim or 1):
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
                self._cropped |= batch != self.batch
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

    def result(self, is_scalar: bool, batched: bool, *axes: tuple[str, Any, Any, str]) -> Shape:
        """A result's shape. An axis gives a name of this match, or a value: None drops it."""
        model = self._model
        if (
            model
            and not self.lifted
            and model[:3] == (batched, axes, self.batch if batched else ())
        ):
            shape, group = model[3:]
        else:
            shape, group = self._lay_out(is_scalar, batched, axes)
        self.groups.append(group)
        self._fitted.append(((group,), batched))
        return shape

    def _lay_out(
        self, is_scalar: bool, batched: bool, axes: tuple[tuple[str, Any, Any, str], ...]
    ) -> tuple[Shape, Group]:
        slots = [(-1, size) for size in self.batch] if batched else []
        placed = []
        for at, (kind, value, dim, picker) in enumerate(axes):
            if isinstance(value, str):
                sizes = self._sizes.get(value, ())
                if kind == SIZE and (not picker or len(sizes) < 2):
                    sizes = (math.prod(sizes),)
            else:
                sizes = value if isinstance(value, tuple) else (value,)
            if not picker:
                slots += [(at, size) for size in sizes]
                continue
            rank, shift = 0, 0
            if self._owners:
                owner, batch_rank = self._owners.get(picker) or next(iter(self._owners.values()))
                rank, shift = owner.ndim, len(self.batch) - batch_rank if batched else 0
            dims = (dim,) if isinstance(dim, int) else _picks(dim, rank) or (0,)
            sizes = sizes * len(dims) if len(sizes) == 1 else sizes or (1,)
            placed += [(d + shift, at, size) for d, size in zip(dims, sizes, strict=True)]
        for d, at, size in sorted(placed):
            slots.insert(d, (at, size))
        shape: list[int] = []
        group: list[Shape] = [()] * len(axes)
        for at, size in slots:
            if size is not None:
                if at >= 0:
                    group[at] += (len(shape),)
                shape.append(size)
        if is_scalar and self.lifted and shape == [1]:
            shape, group = [], [()] * len(axes)
        return tuple(shape), tuple(group)


class _Equalities(NamedTuple):
    """Enough for a call to fit. Each getter reads the known sizes and all shapes, end to end."""

    left: Callable[[Shape], Any]
    right: Callable[[Shape], Any]
    batch: Shape  # places among the same sizes
    fixed: (
        Shape  # sizes that the pattern gives as numbers, last; a 0 before them, so that one exists
    )
    operands: tuple[tuple[Core, ...], ...]


@functools.lru_cache(maxsize=1024)
def _equalities(
    known: tuple[Any, ...], crops: bool, inputs: int, *groups: Any
) -> _Equalities | None:
    """For arrays of given ranks, or None if equal sizes would not be enough.

    `known` has each name and then its count of sizes; `groups`, each operand's ranks and then its
    arguments of `Match.operand` from the text on.
    """
    places: dict[str | int, Shape] = {}
    end = 0
    for name, count in zip(known[::2], known[1::2], strict=True):
        places[name], end = tuple(range(end, end + count)), end + count
    fixed = [axis[1] for spec in groups[1::2] for axis in spec[2:] if isinstance(axis[1], int)]
    places |= {size: (at - len(fixed),) for at, size in enumerate(fixed)}
    pairs = [(0, 0)]
    operands: list[tuple[Core, ...]] = []
    batches: tuple[list[Shape], list[Shape]] = ([], [])  # of the inputs, and of the results
    for ranks, (_, batched, *axes) in zip(groups[::2], groups[1::2], strict=True):
        cores: tuple[Core, ...] = ()
        for rank in ranks:
            group, rest = _divide(rank, batched, tuple(axes))[:2]
            if group is None:
                return None
            for (_, name, _, _), own in zip(axes, group, strict=True):
                here = tuple([end + d for d in own])
                first = here if name is None else places.setdefault(name, here)
                if len(first) != len(here):
                    return None
                pairs += zip(first, here, strict=True)
            if batched:
                batches[len(operands) >= inputs].append(tuple([end + d for d in rest]))
            cores, end = cores + _cores_of(group, batched), end + rank
        operands.append(cores)
    batch = max(batches[0], key=len, default=())
    if any(len(own) != len(batch) for own in batches[1] + batches[0] * crops):
        return None
    for own in batches[0] + batches[1]:
        pairs += zip(reversed(batch), reversed(own), strict=False)
    left, right = zip(*pairs, strict=True)
    return _Equalities(itemgetter(*left), itemgetter(*right), batch, (0, *fixed), tuple(operands))


class Declared:
    """A kernel's `axes`. Other rules accepted the call, so a mismatch is the schema's fault."""

    def __init__(self, /, **known: Any) -> None:
        self._known = known

    def hold(
        self,
        inputs: tuple[tuple[Any, ...], ...],
        within: Operand | None,
        outputs: tuple[tuple[Any, ...], ...],
        results: tuple[tuple[Shape, Any, int], ...],
    ) -> Cores:
        """Each input is the arguments of `Match.operand`; so is each output, with a name first.

        Most calls broadcast nothing, and so need only a comparison that their ranks determine.
        """
        sizes: Shape = ()
        known: tuple[Any, ...] = ()
        for name, value in self._known.items():
            if value is not None:
                own = value if isinstance(value, tuple) else (value,)
                sizes += own
                known += (name, len(own))
        groups: list[Any] = []
        for arguments in inputs:
            tensor = arguments[0]
            if type(tensor) is Operand:
                sizes += tensor.shape
                groups += (tensor.ndim,), arguments[1:]
            elif not tensor:
                groups += (), arguments[1:]
            elif len(tensor) <= _SHORT_LIST:
                sizes = sum([item.shape for item in tensor], sizes)
                groups += tuple([item.ndim for item in tensor]), arguments[1:]
            else:
                return _FullMatch(**self._known).hold(inputs, within, outputs, results)
        for at, (shape, _, _) in enumerate(results):
            sizes += shape
            groups += (len(shape),), outputs[at][1:]
        if found := _equalities(known, within is not None, len(inputs), *groups):
            left, right, batch, fixed, operands = found
            sizes += fixed
            if left(sizes) == right(sizes):
                return tuple.__new__(Cores, (tuple([sizes[at] for at in batch]), operands, False))
        return _FullMatch(**self._known).hold(inputs, within, outputs, results)


class _FullMatch(Match):
    """Holds a call of any sizes against `axes`, and says what does not fit."""

    def hold(
        self,
        inputs: tuple[tuple[Any, ...], ...],
        within: Operand | None,
        outputs: tuple[tuple[Any, ...], ...],
        results: tuple[tuple[Shape, Any, int], ...],
    ) -> Cores:
        try:
            for arguments in inputs:
                self.operand(*arguments)
            if self._batches:
                self.join_batches(within)
            given = len(self._batches)
            for at, (shape, dtype, _) in enumerate(results):
                self.operand(Operand(outputs[at][0], shape, dtype, ()), *outputs[at][1:])
            if within:
                self.join_batches(within)
            for tensor, batch in () if within else self._batches[given:]:
                if batch != self.batch:
                    raise ShapeError(f"{tensor.name} has the batch {batch}, not {self.batch}")
        except ShapeError as error:
            raise RuleError(f"axes does not fit the call: {error.args[0]}", "axes") from None
        return self.cores()

    def _pick(self, picker: str, tensor: Operand, batch_rank: int) -> None:
        """Ranks may differ, as no result is placed by them."""
