"""Small changes to a call. One that the rules accept is the best guide to others."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from opmill_codegen.samples.call import Args, tensor
from opmill_codegen.samples.drafts import Dice
from opmill_codegen.samples.space import USUAL_RANK, Space
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Operand, Shape

Reshape = Callable[[Shape], Shape]
MAX_LIST = 4
LARGEST_EDGE = 64  # derived tests make arrays of these sizes


def _with(args: Args, at: int, value: Any) -> Args:
    return (*args[:at], value, *args[at + 1 :])


def _items(value: Any) -> tuple[Operand, ...]:
    return value if type(value) is tuple else () if value is None else (value,)


def _changed(args: Args, places: list[int], change: Callable[[Operand], Operand]) -> Args:
    changed = list(args)
    for at in places:
        value = args[at]
        if value is not None:
            changed[at] = tuple(map(change, value)) if type(value) is tuple else change(value)
    return tuple(changed)


def _reshaped(args: Args, places: list[int], reshape: Reshape) -> Args:
    return _changed(args, places, lambda item: tensor(reshape(item.shape), item.dtype))


def _retyped(args: Args, places: list[int], dtype: DType) -> Args:
    return _changed(args, places, lambda item: tensor(item.shape, dtype))


def _set_axis(axis: int, size: int) -> Reshape:
    def reshape(shape: Shape) -> Shape:
        if not -len(shape) <= axis < len(shape):
            return shape
        return _with(shape, axis % len(shape), size)

    return reshape


def _drop_axis(axis: int) -> Reshape:
    return lambda shape: shape[:axis] + shape[axis:][1:] if axis >= -len(shape) else shape


def _swap_size(old: int, new: int) -> Reshape:
    return lambda shape: tuple([new if size == old else size for size in shape])


def _constant(shape: Shape) -> Reshape:
    return lambda _: shape


class Moves:
    def __init__(self, space: Space, dice: Dice) -> None:
        self.space = space
        self.dice = dice
        moves: list[Callable[[Args], Args]] = []
        if space.tensors:
            moves += [self._resize] * 3 + [self._rerank, self._resize_all, self._retype]
        if len(space.tensors) > 1 or any(space.parameters[at].type.is_list for at in space.tensors):
            moves += [self._resize_all, self._resize_pair, self._rerank, self._replace] * 2
        moves += [self._rescalar] * min(2 * len(space.scalars), 8)
        moves += [self._relist] * min(3 * len(space.lists), 6)
        self._moves = moves

    def retyped(self, args: Args, dtype: DType) -> Args:
        return _retyped(args, self.space.main or self.space.tensors, dtype)

    def first_retyped(self, args: Args, dtype: DType) -> Args:
        return _retyped(args, (self.space.main or self.space.tensors)[:1], dtype)

    def of_scalars(self, args: Args) -> Iterator[Args]:
        """Each other value of each argument that is not a tensor."""
        for at, values in self.space.values.items():
            for value in values:
                yield _with(args, at, value)

    def of_ranks(self, args: Args) -> Iterator[Args]:
        """Each tensor alone as 0-dim, with one more axis, absent, or like the first."""
        space = self.space
        first = next((item.shape for at in space.tensors for item in _items(args[at])), ())
        for at in space.tensors:
            value, type_ = args[at], space.parameters[at].type
            if type_.optional:
                yield _with(args, at, None)
            own = value.shape if type(value) is Operand else first
            for shape in ((), (1, *own), first, own[:1], own[1:2]):
                item = tensor(shape, space.dtype[at])
                if type_.is_list:
                    yield _with(args, at, (item,))
                    yield _with(args, at, (*_items(value)[:1], item))
                else:
                    yield _with(args, at, item)
            if type_.is_list:
                yield _with(args, at, ())

    def of_fewer_axes(self, args: Args) -> Iterator[Args]:
        space = self.space
        for places in (space.tensors, *([at] for at in space.tensors)):
            for reshape in (_constant(()), _drop_axis(0), _drop_axis(-1)):
                yield _reshaped(args, places, reshape)
        for reshape in (_drop_axis(0), _drop_axis(-1)):
            fewer = _reshaped(args, space.tensors, reshape)
            for at in space.lists:
                fewer = _with(fewer, at, args[at] and reshape(args[at]))
            yield fewer
            for at in space.lists:
                yield _with(fewer, at, ())
        yield from (_with(args, at, None) for at in space.tensors if at not in space.required)

    def of_corners(self, args: Args) -> Iterator[Args]:
        """An axis of size 1 added to all tensors or to one, crossed with the shaping arguments."""
        space = self.space
        groups = [space.tensors, *([at] for at in space.tensors if len(space.tensors) > 1)]
        ranked = [_reshaped(args, group, lambda shape: (1, *shape)) for group in groups]
        ranked += [_reshaped(ranked[0], group, lambda shape: (1, *shape)) for group in groups[2:3]]
        yield from ranked
        lower = _reshaped(args, space.tensors[:1], _drop_axis(0))
        for at in space.tensors:
            if args[at] is None and not space.parameters[at].type.is_list:
                given = tensor((1,), space.dtype[at])
                yield from (_with(other, at, given) for other in (args, lower))
        for at in space.shaping:
            takes_all = space.parameters[at].type.base == "Enum" or at in space.lists
            for value in space.values[at][: None if takes_all else 3]:
                yield from (_with(other, at, value) for other in (args, *ranked))

    def of_constants(self, args: Args) -> Iterator[Args]:
        """Sizes and integers at each constant in the rules and just past it, where cases change."""
        space = self.space
        rank = max([item.ndim for at in space.tensors for item in _items(args[at])], default=0)
        for high in range(USUAL_RANK + 1, space.rank + 1):
            yield _reshaped(args, space.tensors, ((1,) * (high - rank)).__add__)
        for number in [
            n + more for n in space.integers if 1 < n <= LARGEST_EDGE for more in (0, 1)
        ]:
            for axis in range(-min(rank, USUAL_RANK), 0):
                yield _reshaped(args, space.tensors, _set_axis(axis, number))
            yield from (_with(args, at, number) for at in space.scalars if type(args[at]) is int)

    def of_empties(self, args: Args) -> Iterator[Args]:
        """Each axis emptied: with all of its size, alone, and in the same place in every tensor."""
        tensors = self.space.tensors
        for at in tensors:
            for item in _items(args[at])[:1]:
                for axis, size in enumerate(item.shape):
                    yield _reshaped(args, [at], _set_axis(axis, 0))
                    yield _reshaped(args, tensors, _set_axis(axis, 0))
                    yield _reshaped(args, tensors, _swap_size(size, 0))

    def of_dtypes(self, args: Args) -> Iterator[Args]:
        space = self.space
        for dtype in space.dtypes[:5] if space.tensors else ():
            yield self.retyped(args, dtype)
        for at in space.tensors if len(space.tensors) > 1 else ():
            for dtype in (space.dtypes[3], space.dtypes[1]):
                yield _retyped(args, [at], dtype)

    def simpler(self, args: Args) -> Iterator[Args]:
        """Candidates for a smaller call. Some are not smaller."""
        space = self.space
        yield from self.of_ranks(args)
        for places in (space.tensors, *([at] for at in space.tensors)):
            shapes = [item.shape for at in places for item in _items(args[at])]
            rank = max(map(len, shapes), default=0)
            reshapes = [_constant(()), *map(_drop_axis, range(-rank, rank))]
            for size in sorted({size for shape in shapes for size in shape}):
                for less in sorted({0, 1, size // 2, size - 1} - {-1, size}):
                    reshapes.append(_swap_size(size, less))
                    reshapes += [_set_axis(axis, less) for axis in range(-rank, rank)]
            for reshape in reshapes:
                smaller = _reshaped(args, places, reshape)
                yield smaller
                for at in space.lists:
                    yield _with(smaller, at, args[at] and reshape(args[at]))
            for axis in range(rank):  # an axis may be dropped only if a dim changes too
                yield from self.of_scalars(_reshaped(args, places, _drop_axis(axis)))
            for dtype in space.dtypes[:4]:
                yield _retyped(args, places, dtype)
        yield from self.of_scalars(args)
        for at, value in enumerate(args):
            for axis in range(len(value)) if type(value) is tuple else ():
                yield _with(args, at, _drop_axis(axis)(value))
                if type(value[axis]) is int:
                    yield from (_with(args, at, _set_axis(axis, n)(value)) for n in (0, 1))

    def any(self, args: Args) -> Args:
        return self.dice.pick(self._moves)(args) if self._moves else args

    def _some_shape(self, args: Args) -> Shape:
        items = _items(args[self.dice.pick(self.space.tensors)]) if self.space.tensors else ()
        return self.dice.pick(items).shape if items else ()

    def _one(self, args: Args, reshape: Reshape) -> Args:
        at = self.dice.pick(self.space.tensors)
        value = args[at]
        if type(value) is tuple and value:
            item = self.dice.below(len(value))
            return _with(args, at, _reshaped(value, [item], reshape))
        return _reshaped(args, [at], reshape)

    def _some_axis(self, size: int) -> Reshape:
        return lambda shape: shape and _with(shape, self.dice.below(len(shape)), size)

    def _resize(self, args: Args) -> Args:
        return self._one(args, self._some_axis(self.dice.pick(self.space.sizes)))

    def _resize_pair(self, args: Args) -> Args:
        reshape = self._some_axis(self.dice.pick(self.space.sizes))
        return self._one(self._one(args, reshape), reshape)

    def _resize_all(self, args: Args) -> Args:
        dice, shape = self.dice, self._some_shape(args) or (1,)
        size = dice.pick(self.space.sizes)
        if dice.random() < 0.5:
            return self._everywhere(args, _swap_size(dice.pick(shape), size))
        return self._everywhere(args, _set_axis(dice.below(2 * len(shape)) - len(shape), size))

    def _everywhere(self, args: Args, reshape: Reshape) -> Args:
        """A list of integers may be a shape too."""
        for at in self.space.lists:
            if args[at] and self.dice.random() < 0.5:
                args = _with(args, at, reshape(args[at]))
        return _reshaped(args, self.space.tensors, reshape)

    def _rerank(self, args: Args) -> Args:
        dice, limit = self.dice, self.space.rank
        size = dice.pick(self.space.sizes)
        reshapes: tuple[Reshape, ...] = (
            lambda shape: (size, *shape) if len(shape) < limit else shape,
            lambda shape: (*shape, size) if len(shape) < limit else shape,
            lambda shape: shape[1:],
            lambda shape: shape[:-1],
        )
        return (self._one if dice.random() < 0.6 else self._everywhere)(args, dice.pick(reshapes))

    def _replace(self, args: Args) -> Args:
        """One tensor is added, removed, or given part of another's shape."""
        dice, space = self.dice, self.space
        at, other = dice.pick(space.tensors), self._some_shape(args)
        value, type_ = args[at], space.parameters[at].type
        if value is not None and type_.optional and dice.random() < 0.3:
            return _with(args, at, None)
        start = dice.below(len(other) + 1)
        shape = dice.pick((other, other[start:], other[:start], other[start : start + 1]))
        items = _items(value) or (_items(args[space.main[0]]) if at in space.main else ())
        item = tensor(shape, items[0].dtype if items else space.dtype[at])
        if type_.is_list:
            return _with(args, at, (*_items(value)[: dice.below(MAX_LIST)], item))
        return _with(args, at, item)

    def _retype(self, args: Args) -> Args:
        dtype = self.dice.pick(self.space.dtypes)
        if self.dice.random() < 0.6:
            return self.retyped(args, dtype)
        return _retyped(args, [self.dice.pick(self.space.tensors)], dtype)

    def _rescalar(self, args: Args) -> Args:
        at = self.dice.pick(self.space.scalars)
        return _with(args, at, self.dice.pick(self.space.values[at]))

    def _relist(self, args: Args) -> Args:
        dice = self.dice
        at, shape = dice.pick(self.space.lists), self._some_shape(args)
        items, size = args[at] or (), dice.pick((*self.space.sizes, -1))
        match dice.below(7):
            case 0:
                items = shape[dice.below(len(shape) + 1) :]
            case 1:
                items = tuple(sorted(range(len(shape)), key=lambda _: dice.random()))
            case 2:
                items = (size, *items)[: 2 * self.space.rank]
            case 3:
                items = (*items, *items[-1:])[: 2 * self.space.rank]
            case 4:
                items = items[1:]
            case _:
                items = self._some_axis(size)(items)
        return _with(args, at, items)
