"""The labels of a contraction: einsum's parser, their sizes, and the order to multiply in.

A product is described by *labels*: a number for each axis of each factor, with -1 after each
factor, and then one for each axis of the result. Axes with the same label are walked together, and
a label that the result lacks is summed over. An axis of size 1 broadcasts, whatever its label.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterable

from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Operand, Shape, flatten
from opmill_runtime.rules.shapes import mismatch

__all__ = [
    "batched_labels",
    "einsum_labels",
    "exchanged_labels",
    "label_groups",
    "labelled_shape",
    "lone_axes",
    "product_order",
    "shared_labels",
]

MAX_LABELS = 128
MAX_LOOPS = 64
END = -1


def _join(*groups: Iterable[int]) -> Shape:
    return tuple([label for group in groups for label in (*group, END)][:-1])


@functools.lru_cache(256)
def label_groups(labels: Shape) -> tuple[Shape, ...]:
    """The labels of each factor, and then those of the result."""
    ends = [-1, *[at for at, label in enumerate(labels) if label == END], len(labels)]
    return tuple([labels[start + 1 : end] for start, end in itertools.pairwise(ends)])


@functools.lru_cache(256)
def exchanged_labels(labels: Shape, factor: int) -> Shape:
    """The labels of the product that gives a factor's gradient, with the cotangent in its place."""
    groups = list(label_groups(labels))
    groups[factor], groups[-1] = groups[-1], groups[factor]
    return _join(*groups)


@functools.lru_cache(256)
def batched_labels(labels: Shape, ranks: Shape) -> Shape:
    """The labels with a new one first in the result, and in each factor with an axis to spare."""
    item, (*factors, result) = max((END, *labels)) + 1, label_groups(labels)
    if len(ranks) != len(factors):
        raise ArgumentError(f"the labels {labels} are not those of {len(ranks)} factors")
    pairs = zip(ranks, factors, strict=True)
    return _join(
        *[(item, *own) if rank > len(own) else own for rank, own in pairs], (item, *result)
    )


def _sizes(groups: tuple[Shape, ...], tensors: list[Operand]) -> dict[int, int]:
    """The size of each label that has one other than 1."""
    if [*map(len, groups)] != [tensor.ndim for tensor in tensors]:
        raise ArgumentError(f"the labels {groups} are not one for each axis")
    found: dict[int, int] = {}
    for at, tensor in enumerate(tensors):
        shape = tensor.shape
        for axis, label in enumerate(groups[at]):
            if not 0 <= label < MAX_LABELS:
                raise ArgumentError(f"a label must be in [0, {MAX_LABELS}), not {label}")
            size = shape[axis]
            if size != 1 and found.setdefault(label, size) != size:
                raise mismatch(*_first_sized(groups, tensors, label), tensor, axis)
    if len(found) > MAX_LOOPS:
        raise ShapeError(f"a product over {len(found)} axes is too large")
    return found


def _first_sized(
    groups: tuple[Shape, ...], tensors: list[Operand], label: int
) -> tuple[Operand, int]:
    """The tensor and the axis that gave a label its size."""
    return next(
        (tensor, axis)
        for group, tensor in zip(groups, tensors, strict=True)
        for axis, own in enumerate(group)
        if own == label and tensor.shape[axis] != 1
    )


def labelled_shape(labels: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """The shape of a product."""
    *groups, result = label_groups(labels)
    sizes = _sizes(tuple(groups), flatten(factors))
    return tuple([sizes.get(label, 1) for label in result])


def shared_labels(labels: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """The labels of size other than 1 that are summed over, if that needs no matrix product.

    It needs none if there is one factor, or two that have the same labels or sum over nothing.
    Otherwise this is `(-1,)`.
    """
    labelled_shape(labels, *factors)
    *groups, result = label_groups(labels)
    if len(set(result)) < len(result):
        raise ArgumentError(f"the result's labels, {result}, must differ")
    owned = [
        {label for label, size in zip(group, factor.shape, strict=True) if size != 1}
        for group, factor in zip(groups, flatten(factors), strict=True)
    ]
    summed = set().union(*owned) - set(result)
    is_simple = len(owned) <= 2 and (owned[0] == owned[-1] or not summed)
    return tuple(sorted(summed)) if is_simple else (END,)


def lone_axes(labels: Shape, factors: tuple[Operand, ...]) -> tuple[Shape, ...]:
    """The axes of each of several factors that it can sum over alone; `()` if none has any."""
    *groups, result = label_groups(labels)
    sized = [
        [END if size == 1 else label for label, size in zip(group, factor.shape, strict=True)]
        for group, factor in zip(groups, factors, strict=True)
    ]
    uses = Counter(itertools.chain(*sized, result, (END, END)))
    axes = [tuple([at for at, label in enumerate(group) if uses[label] == 1]) for group in sized]
    return tuple(axes) if len(factors) > 1 and any(axes) else ()


def product_order(labels: Shape, shape: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """Checks a product, and gives the order in which to take its factors.

    Each start is tried, followed by whichever factor leaves the smallest product.
    """
    groups, tensors = label_groups(labels), flatten(factors)
    sizes = _sizes(groups, [*tensors, Operand("the result", shape, tensors[0].dtype, ())])
    if len(tensors) == 2 and 0 < math.prod(sizes.values()) < 2**63:  # a bound on the terms
        return (0, 1)
    return _cheapest_order(groups, sizes)


def _cheapest_order(groups: tuple[Shape, ...], sizes: dict[int, int]) -> Shape:
    count = len(groups) - 1
    owned = [set(group) & sizes.keys() for group in groups]

    def extent(of: set[int]) -> int:
        return math.prod([sizes[label] for label in of])

    def chain(start: int) -> tuple[int, Shape, int]:
        """The multiplications in all, the order, and the terms in the longest sum."""
        order, held, cost, terms = [start], owned[start], 0, 0
        rest = [n for n in range(count) if n != start]
        uses = Counter([label for n in (*rest, -1) for label in owned[n]])
        while rest:
            kept = {n: {x for x in held | owned[n] if uses[x] > (x in owned[n])} for n in rest}
            _, work, best = min([(extent(kept[n]), extent(held | owned[n]), n) for n in rest])
            rest.remove(best)
            uses.subtract(owned[best])
            terms = max(terms, extent((held | owned[best]) - kept[best]))
            order, held, cost = [*order, best], kept[best], cost + work
        return cost, tuple(order), terms

    if count == 2:
        order: Shape = (0, 1)
        terms = extent((owned[0] | owned[1]) - owned[2])
    else:
        _, order, terms = min([chain(start) for start in range(min(count, 16))])
    if terms >= 2**63:
        raise ShapeError("the sum has too many terms")
    return order


def _subscripts(term: str, name: str) -> tuple[list[str], list[str] | None]:
    """The letters before an ellipsis, and those after it if there is one."""
    before, ellipsis, after = term.partition("...")
    for letter in before + after:
        if not (letter == " " or (letter.isascii() and letter.isalpha())):
            raise ArgumentError(f"{name} is {term!r}, but may have only letters and one '...'")
    return list(before.replace(" ", "")), list(after.replace(" ", "")) if ellipsis else None


def einsum_labels(equation: str, operands: tuple[Operand, ...]) -> Shape:
    """The labels that an equation such as 'bij,bjk->bik' gives."""
    inputs, arrow, output = equation.partition("->")
    terms = inputs.split(",")
    if len(terms) != len(operands):
        raise ArgumentError(f"the equation has {len(terms)} terms, for {len(operands)} operands")
    groups: list[list[str | int]] = []  # an ellipsis's axes are numbered back from its end
    for term, operand in zip(terms, operands, strict=True):
        before, after = _subscripts(term, f"the term for {operand.name}")
        spare = operand.ndim - len(before) - len(after or ())
        if spare < 0 or (spare and after is None):
            raise ShapeError(f"{term!r} does not fit {operand.name} of shape {operand.shape}")
        groups.append([*before, *range(spare, 0, -1), *(after or ())])
        for axis, name in enumerate(groups[-1]):
            if operand.shape[axis] != operand.shape[groups[-1].index(name)]:
                raise mismatch(operand, groups[-1].index(name), operand, axis)
    uses = Counter(itertools.chain(*groups))
    batch = range(max([name for name in uses if isinstance(name, int)], default=0), 0, -1)
    once = sorted([name for name, count in uses.items() if isinstance(name, str) and count == 1])
    before, after = _subscripts(output, "the output") if arrow else ([], once)
    result: list[str | int] = [*before] if after is None else [*before, *batch, *after]
    for name in result:
        if name not in uses or result.count(name) > 1:
            raise ArgumentError(f"the output's {name!r} must be there once, and in some operand")
    numbers = {name: number for number, name in enumerate(uses)}
    return _join(*[[numbers[name] for name in group] for group in (*groups, result)])
