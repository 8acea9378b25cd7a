"""Larger calls from small ones, to reach vector bodies, tails and threads."""

from __future__ import annotations

import contextlib
import math
import random
from collections.abc import Iterator
from typing import Any

from opmill_codegen.samples import Sample, Sampler, TooCostly
from opmill_codegen.samples.call import Args, tensor, tensors_of
from opmill_runtime.operand import Operand

# One size in a call: a parameter, an item of its list, and an axis. An integer has item -1.
Place = tuple[int, int, int]
_MOST_PLACES = 10
_NO_BOUND = 1 << 32


def elements(sample: Sample) -> int:
    """Of its largest tensor or result. A bound on a size may be no guide to the size."""
    planned = sample.plan.results if sample.plan else ()
    results = [
        math.prod(s) for s, _, counted in planned if not counted or s[counted - 1] < _NO_BOUND
    ]
    return max([*results, *(item.size for item in tensors_of(sample.call.args))], default=0)


def _sizes(sample: Sample) -> dict[Place, int]:
    sizes: dict[Place, int] = {}
    for at, value in enumerate(sample.call.args):
        may_be_size = sample.call.signature.parameters[at].type.base in ("int", "Scalar")
        items = value if type(value) is tuple else (value,)
        for position, item in enumerate(items):
            if type(item) is Operand:
                sizes |= {(at, position, axis): n for axis, n in enumerate(item.shape)}
            elif type(item) is int and may_be_size:
                sizes[at, -1, position] = item
    return {place: size for place, size in sizes.items() if size > 0}


def _resized(args: Args, places: list[Place], size: int) -> Args:
    changed = list(args)
    for at, position, axis in places:
        items: list[Any] = list(changed[at]) if type(args[at]) is tuple else [changed[at]]
        if position < 0:
            items[axis] = size
        else:
            shape, dtype = items[position].shape, items[position].dtype
            items[position] = tensor((*shape[:axis], size, *shape[axis + 1 :]), dtype)
        changed[at] = tuple(items) if type(args[at]) is tuple else items[0]
    return tuple(changed)


def _ties(sizes: dict[Place, int], place: Place) -> Iterator[list[Place]]:
    """Guesses at which other sizes must change with this one."""

    def from_end(of: Place) -> int:
        return sum(other[:2] == of[:2] and other[2] > of[2] for other in sizes)

    equal = [other for other in sizes if sizes[other] == sizes[place]]
    axes = [other for other in equal if other[1] >= 0 or other == place]
    for among in (axes, equal):
        yield [other for other in among if from_end(other) == from_end(place)]
        yield [other for other in among if other[2] == place[2]]
    yield [place]
    yield from ([place, other] for other in equal if other[:2] != place[:2])
    yield [other for other in axes if other[0] != place[0] or other == place]
    yield from (axes, equal)


def _stretched(sampler: Sampler, sample: Sample, place: Place, factor: float, most: int) -> Sample:
    sizes, before = _sizes(sample), elements(sample)
    for places in dict.fromkeys(map(tuple, _ties(sizes, place))):
        for power in (1, 1 / 2, 1 / 4):  # tied sizes may multiply together
            size = int(sizes[place] * factor**power) | 1
            with contextlib.suppress(TooCostly):
                larger = sampler.judge(_resized(sample.call.args, list(places), size))
                if not larger.has_work or (place[1] < 0 and elements(larger) <= before):
                    break
                if elements(larger) <= most:
                    return larger
    return sample


def grown(sampler: Sampler, sample: Sample, target: int, seed: int) -> Sample:
    """A call of about `target` elements, if the rules allow one. Odd seeds favour one axis."""
    dice = random.Random(seed)
    places = sorted(_sizes(sample), key=lambda place: (place[1] < 0, place[:2], dice.random()))
    leading = sum(place[:2] == places[0][:2] for place in places)
    for step, place in enumerate(places[:_MOST_PLACES]):
        factor = target / max(elements(sample), 1)
        if step < leading - 1:
            factor **= 0.9 if seed % 2 else 1 / (leading - step)
        elif _sizes(sample)[place] < 4 and place[1] >= 0:  # it may not add to the largest tensor
            factor = max(factor, 5)
        if factor > 1.2:
            sample = _stretched(sampler, sample, place, factor, 2 * target)
    return sample
