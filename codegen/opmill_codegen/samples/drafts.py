"""Calls made from nothing but an entry's signature and pattern."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from opmill_codegen.model import AxisKind, Expression, Group, Pattern
from opmill_codegen.samples.call import Args, tensor
from opmill_codegen.samples.space import Space
from opmill_runtime.operand import Shape

_Item = TypeVar("_Item")

MAX_GUESSES = 16
# Each rank with no axis empty, with each one empty, and with all of size 1.
GRID: tuple[Shape, ...] = (
    *((), (1,), (0,), (2,)),
    *((1, 1), (2, 3), (0, 2), (2, 0), (0, 0), (2, 1), (1, 2), (2, 2)),
    *((1, 1, 1), (2, 3, 2), (0, 2, 3), (2, 0, 3), (2, 3, 0)),
)


class Dice:
    """Built on `random()` alone, whose sequence is the same in every version of Python."""

    def __init__(self, random: Callable[[], float]) -> None:
        self.random = random

    def below(self, count: int) -> int:
        return int(self.random() * count)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.random() * len(items))]


def assemble(space: Space, shapes: Sequence[Shape | None], scalars: dict[int, Any]) -> Args:
    args: list[Any] = [None] * len(space.parameters)
    for at, shape in zip(space.tensors, shapes, strict=True):
        if shape is not None:
            item = tensor(shape, space.dtype[at])
            args[at] = (item, item) if space.parameters[at].type.is_list else item
    for at, value in scalars.items():
        args[at] = value
    return tuple(args)


def grid(space: Space, shape: Shape) -> Iterator[Args]:
    """Calls whose tensors all have one shape, with other guesses at the required arguments."""
    shapes = [shape if at in space.required else None for at in space.tensors]
    scalars = {at: values[0] for at, values in space.values.items()}
    if space.pattern and shapes:
        shapes = _following_first(space, space.pattern, shapes)
    lists = [at for at in space.lists if at in space.required]
    numbers = [at for at in sorted(space.required) if type(scalars.get(at)) is int]
    yield assemble(space, shapes, scalars | dict.fromkeys(lists, shape))
    if any(space.parameters[at].type.is_list for at in space.tensors):
        args = assemble(space, shapes, scalars | dict.fromkeys(lists, shape))
        yield tuple(
            [v[:1] if at in space.dtype and type(v) is tuple else v for at, v in enumerate(args)]
        )
    if None in shapes:
        given: list[Shape | None] = [shape] * len(shapes)
        given = _following_first(space, space.pattern, given) if space.pattern else given
        yield assemble(space, given, scalars | dict.fromkeys(lists, shape))
    if lists or numbers:
        zeros = dict.fromkeys(numbers, 0)
        yield assemble(space, shapes, scalars | zeros | dict.fromkeys(lists, (1,) * len(shape)))
        axes = tuple(range(len(shape)))
        yield assemble(space, shapes, scalars | zeros | dict.fromkeys(lists, axes))
    if sum(shape) == len(shape) < 2:  # () and (1,) are what schemas confuse, so more is tried
        choices = [*[(1, 0)] * len(numbers), *[((1,), ())] * len(lists)]
        for guess in itertools.islice(itertools.product(*choices), MAX_GUESSES):
            yield assemble(space, shapes, scalars | dict(zip(numbers + lists, guess, strict=True)))
        changes = ({at: value} for at, values in space.values.items() for value in values[1:4])
        for change in itertools.islice(changes, MAX_GUESSES):
            yield assemble(space, shapes, scalars | change)


def _following_first(
    space: Space, pattern: Pattern, shapes: list[Shape | None]
) -> list[Shape | None]:
    """A tensor whose group is of fixed rank takes its sizes from the first tensor's, by name."""
    first = shapes[0] or ()
    group = pattern.inputs[0]
    is_leading = bool(group) and group[0].kind is AxisKind.SIZE
    pairs = zip(group, first, strict=False)
    if not is_leading:
        pairs = zip(reversed(group), reversed(first), strict=False)
    sizes = {axis.size: size for axis, size in pairs}
    fitted = []
    for own, shape in zip(pattern.inputs, shapes, strict=True):
        if shape is not None and all(axis.dim is None for axis in own):
            fixed = tuple(
                axis.size if isinstance(axis.size, int) else sizes.setdefault(axis.size, 1)
                for axis in own
                if axis.kind is AxisKind.SIZE
            )
            if len(fixed) == len(own):
                shape = fixed
            elif own[0].kind is AxisKind.BATCH and len(fixed) == len(own) - 1:
                shape = first[: max(len(first) - len(group) + 1, 0)] + fixed
        fitted.append(shape)
    return fitted


def draw(space: Space, dice: Dice) -> Args:
    """A call at random. Sizes are often all equal, which meets most conditions between them."""
    sizes = (dice.pick((1, 1, 2, 3)),) if dice.random() < 0.4 else space.sizes
    scalars = {
        at: values[0] if dice.random() < 0.6 else dice.pick(values)
        for at, values in space.values.items()
    }

    def some(rank: int) -> Shape:
        return tuple([dice.pick(sizes) for _ in range(rank)])

    common = some(dice.below(space.rank + 1))
    if space.pattern:
        shapes = _from_pattern(space, space.pattern, scalars, dice, some)
    else:
        shapes = [
            dice.pick((common, common, some(dice.below(space.rank + 1)), common[1:], common[:1]))
            for _ in space.tensors
        ]
        for at in space.lists:
            if at in space.required or dice.random() < 0.3:
                tail = common[dice.below(len(common) + 1) :]
                scalars[at] = dice.pick((common, tail, (1,) * len(tail), scalars[at]))
    given = dice.pick((0.0, 0.5, 1.0))
    absent = [space.parameters[at].type.optional and dice.random() >= given for at in space.tensors]
    return assemble(
        space, [None if no else shape for no, shape in zip(absent, shapes, strict=True)], scalars
    )


def _from_pattern(
    space: Space,
    pattern: Pattern,
    scalars: dict[int, Any],
    dice: Dice,
    some: Callable[[int], Shape],
) -> list[Shape]:
    """Shapes that match. Arguments that the pattern names are changed in `scalars` to suit."""
    position = {space.parameters[at].name: at for at in space.scalars}
    longest = max(map(len, pattern.inputs), default=0)
    batch = some(dice.below(max(space.rank - longest + 1, 1) + 1))
    sizes: dict[str | int | None, Shape] = {None: batch}
    places: dict[str, int] = {}

    def count_of(given: Expression, guess: int) -> int:
        """A count that is more than a number, an argument or its length is left to chance."""
        text = str(given).removeprefix("len(").removesuffix(")")
        value = (
            scalars[position[text]] if text in position else int(text) if text.isdigit() else guess
        )
        return min(len(value) if isinstance(value, tuple) else max(value or 0, 0), space.rank)

    def shape_of(group: Group) -> Shape:
        shape: list[int] = []
        picked = []
        for axis in group:
            if axis.size not in sizes:
                count = 1 if axis.kind is AxisKind.SIZE else dice.below(3)
                count = min(count, 1) if axis.kind is AxisKind.OPTIONAL else count
                count = count_of(axis.count, count) if axis.count else count
                own = (axis.size,) if isinstance(axis.size, int) else some(count)
                sizes[axis.size] = own
                if axis.size in position:
                    at = position[str(axis.size)]
                    scalars[at] = own if space.parameters[at].type.is_list else (*own, 1)[0]
            if axis.dim is None:
                shape += sizes[axis.size]
            else:
                picked.append((axis.dim, sizes[axis.size]))
        for dim, own in picked:
            place = places.setdefault(dim, dice.below(len(shape) + 1))
            shape[place:place] = own
        return tuple(shape)

    shapes = [shape_of(group) for group in pattern.inputs]
    for dim, place in places.items():
        at = position[dim]
        scalars[at] = (place,) if space.parameters[at].type.base == "Dims" else place
    return shapes
