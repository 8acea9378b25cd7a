"""Rule functions for tensor products, distances and attention.

A product is described by *labels*: a number for each axis of each factor, with -1 after each
factor, and then one for each axis of the result. Axes with the same label are walked together, and
a label that the result lacks is summed over. An axis of size 1 broadcasts, whatever its label.
"""

from __future__ import annotations

import functools
import itertools
import math
import string
from collections import Counter
from collections.abc import Iterable

from opmill_runtime import dtypes
from opmill_runtime.dtypes import FLOATING, DType
from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Operand, Shape, flatten
from opmill_runtime.rules.shapes import broadcast, expands_to, mismatch, wrap_dims

__all__ = [
    "aligned_labels",
    "attention_batch",
    "distance_shape",
    "einsum_labels",
    "exchanged_labels",
    "labelled_shape",
    "labelled_strides",
    "lone_axes",
    "matmul_labels",
    "multiplied_as",
    "product_order",
    "shared_labels",
    "sums_alone",
    "tensordot_labels",
]

MAX_LABELS = 128
MAX_LOOPS = 64
END = -1


def multiplied_as(dtype: DType) -> DType:
    """The dtype to multiply in. Integers wrap, so a wider one gives the same low bits."""
    if dtype.kind == FLOATING:
        return dtypes.join(dtype, dtypes.float32)
    return dtype if dtype is dtypes.bool_ else dtypes.join(dtype, dtypes.int32)


def _join(*groups: Iterable[int]) -> Shape:
    return tuple([label for group in groups for label in (*group, END)][:-1])


def _groups(labels: Shape) -> tuple[Shape, ...]:
    """The labels of each factor, and then those of the result."""
    ends = [-1, *[at for at, label in enumerate(labels) if label == END], len(labels)]
    return tuple([labels[start + 1 : end] for start, end in itertools.pairwise(ends)])


@functools.lru_cache(256)
def exchanged_labels(labels: Shape, factor: int) -> Shape:
    """The labels of the product that gives a factor's gradient, with the cotangent in its place."""
    groups = list(_groups(labels))
    groups[factor], groups[-1] = groups[-1], groups[factor]
    return _join(*groups)


def _sizes(groups: tuple[Shape, ...], tensors: list[Operand]) -> dict[int, int]:
    """The size of each label that has one other than 1."""
    if [len(group) for group in groups] != [tensor.ndim for tensor in tensors]:
        raise ArgumentError(f"the labels {groups} are not one for each axis")
    found: dict[int, tuple[int, Operand, int]] = {}
    for group, tensor in zip(groups, tensors, strict=True):
        for axis, (label, size) in enumerate(zip(group, tensor.shape, strict=True)):
            if not 0 <= label < MAX_LABELS:
                raise ArgumentError(f"a label must be in [0, {MAX_LABELS}), not {label}")
            if size != 1 and found.setdefault(label, (size, tensor, axis))[0] != size:
                raise mismatch(*found[label][1:], tensor, axis)
    if len(found) > MAX_LOOPS:
        raise ShapeError(f"a product over {len(found)} axes is too large")
    return {label: size for label, (size, *_) in found.items()}


def labelled_shape(labels: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """The shape of a product."""
    *groups, result = _groups(labels)
    sizes = _sizes(tuple(groups), flatten(factors))
    return tuple([sizes.get(label, 1) for label in result])


def labelled_strides(labels: Shape, tensor: Operand) -> Shape:
    """Strides that show one tensor with the result's labels, which must include its own."""
    own, result = _groups(labels)
    axes = [axis for axis in zip(own, tensor.shape, tensor.strides, strict=True) if axis[1] != 1]
    return tuple([sum([stride for at, _, stride in axes if at == label]) for label in result])


def shared_labels(labels: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """The labels of size other than 1 that are summed over, if that needs no matrix product.

    It needs none if there is one factor, or two that have the same labels or sum over nothing.
    Otherwise this is `(-1,)`.
    """
    labelled_shape(labels, *factors)
    *groups, result = _groups(labels)
    if len(set(result)) < len(result):
        raise ArgumentError(f"the result's labels, {result}, must differ")
    owned = [
        {label for label, size in zip(group, factor.shape, strict=True) if size != 1}
        for group, factor in zip(groups, flatten(factors), strict=True)
    ]
    summed = set().union(*owned) - set(result)
    is_simple = len(owned) <= 2 and (owned[0] == owned[-1] or not summed)
    return tuple(sorted(summed)) if is_simple else (END,)


def aligned_labels(labels: Shape, summed: Shape) -> tuple[Shape, ...]:
    """For each factor, labels that view it with the result's axes and then the summed ones."""
    *groups, result = _groups(labels)
    return () if END in summed else tuple([_join(group, result + summed) for group in groups])


def lone_axes(labels: Shape, factors: tuple[Operand, ...]) -> tuple[Shape, ...]:
    """The axes of each of several factors that it can sum over alone; `()` if none has any."""
    *groups, result = _groups(labels)
    sized = [
        [END if size == 1 else label for label, size in zip(group, factor.shape, strict=True)]
        for group, factor in zip(groups, factors, strict=True)
    ]
    uses = Counter(itertools.chain(*sized, result, (END, END)))
    axes = [tuple([at for at, label in enumerate(group) if uses[label] == 1]) for group in sized]
    return tuple(axes) if len(factors) > 1 and any(axes) else ()


def sums_alone(labels: Shape, factors: tuple[Operand, ...]) -> bool:
    """Whether a product takes a plain sum of one of its factors."""
    first, *_, result = _groups(labels)
    return bool(set(first) - set(result) if len(factors) == 1 else lone_axes(labels, factors))


def product_order(labels: Shape, shape: Shape, *factors: Operand | tuple[Operand, ...]) -> Shape:
    """Checks a product, and gives the order in which to take its factors.

    Each start is tried, followed by whichever factor leaves the smallest product.
    """
    groups, tensors = _groups(labels), flatten(factors)
    sizes = _sizes(groups, [*tensors, Operand("the result", shape, tensors[0].dtype)])
    owned = [set(group) & sizes.keys() for group in groups]

    def extent(of: set[int]) -> int:
        return math.prod([sizes[label] for label in of])

    def chain(start: int) -> tuple[int, Shape, int]:
        """The multiplications in all, the order, and the terms in the longest sum."""
        order, held, cost, terms = [start], owned[start], 0, 0
        rest = [n for n in range(len(tensors)) if n != start]
        uses = Counter([label for n in (*rest, -1) for label in owned[n]])
        while rest:
            kept = {n: {x for x in held | owned[n] if uses[x] > (x in owned[n])} for n in rest}
            _, work, best = min([(extent(kept[n]), extent(held | owned[n]), n) for n in rest])
            rest.remove(best)
            uses.subtract(owned[best])
            terms = max(terms, extent((held | owned[best]) - kept[best]))
            order, held, cost = [*order, best], kept[best], cost + work
        return cost, tuple(order), terms

    if len(tensors) == 2:
        order: Shape = (0, 1)
        terms = extent((owned[0] | owned[1]) - owned[2])
    else:
        _, order, terms = min([chain(start) for start in range(min(len(tensors), 16))])
    if terms >= 2**63:
        raise ShapeError("the sum has too many terms")
    return order


def matmul_labels(first: Operand, second: Operand) -> Shape:
    """The labels of a matrix product, in which a vector has no row or column axis."""
    if not first.ndim or not second.ndim:
        raise ShapeError(f"needs 1 or more dims, but the shapes are {first.shape}, {second.shape}")
    inner = max(second.ndim - 2, 0)
    if first.shape[-1] != second.shape[inner]:
        raise mismatch(first, first.ndim - 1, second, inner)
    batch = tuple(range(max(first.ndim, second.ndim, 2), 2, -1))
    rows, columns = (1,) * (first.ndim > 1), (2,) * (second.ndim > 1)
    return _join(
        (*batch, *rows, 0)[-first.ndim :],
        (*batch, 0, *columns)[-second.ndim :],
        (*batch, *rows, *columns),
    )


def tensordot_labels(first: Operand, second: Operand, axes: Shape, other_axes: Shape) -> Shape:
    """The labels of a product that sums over pairs of axes, and keeps the others in order."""
    if len(axes) != len(other_axes):
        raise ArgumentError(f"dims must pair the axes, but has {axes} and {other_axes}")
    if axes and not (first.ndim and second.ndim):
        raise ShapeError(f"dims names axes, but the shapes are {first.shape} and {second.shape}")
    axes, other_axes = (
        wrap_dims(axes, first.ndim, "dims"),
        wrap_dims(other_axes, second.ndim, "dims"),
    )
    pairs = dict(zip(other_axes, axes, strict=True))
    own = [pairs.get(axis, first.ndim + axis) for axis in range(second.ndim)]
    everything = (*range(first.ndim), *own)
    return _join(range(first.ndim), own, [label for label in everything if label not in axes])


def _subscripts(term: str, name: str) -> tuple[list[str], list[str] | None]:
    """The letters before an ellipsis, and those after it if there is one."""
    before, ellipsis, after = term.partition("...")
    for letter in before + after:
        if letter not in string.ascii_letters + " ":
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


def distance_shape(first: Operand, second: Operand | None) -> Shape:
    """The shape of the distances between two batches of rows, or between one matrix's rows."""
    if second is None:
        if first.ndim != 2:
            raise ShapeError(f"{first.name} has shape {first.shape}, but needs 2 dims")
        return (math.comb(first.shape[0], 2),)
    if first.ndim < 2 or second.ndim < 2:
        raise ShapeError(f"needs 2 or more dims, but the shapes are {first.shape}, {second.shape}")
    if first.shape[-1] != second.shape[-1]:
        raise mismatch(first, first.ndim - 1, second, second.ndim - 1)
    return (*broadcast(first.shape[:-2], second.shape[:-2]), first.shape[-2], second.shape[-2])


def attention_batch(
    query: Operand, key: Operand, value: Operand, mask: Operand | None, shares_heads: bool
) -> Shape:
    """Checks attention's operands, and gives the axes before the last two of its result."""
    batches = []
    for tensor in (query, key, value):
        if tensor.ndim < 2 + shares_heads:
            least = 2 + shares_heads
            raise ShapeError(
                f"{tensor.name} has shape {tensor.shape}, but needs {least} or more dims"
            )
        batches.append(tensor.shape[:-2])
        if shares_heads and tensor.shape[-3] != query.shape[-3]:
            if not tensor.shape[-3] or query.shape[-3] % tensor.shape[-3]:
                raise ShapeError(
                    f"{tensor.name} has {tensor.shape[-3]} heads, which must divide the "
                    f"{query.shape[-3]} of {query.name}"
                )
            batches[-1] = (*tensor.shape[:-3], query.shape[-3])
    if query.shape[-1] != key.shape[-1]:
        raise mismatch(query, query.ndim - 1, key, key.ndim - 1)
    if key.shape[-2] != value.shape[-2]:
        raise mismatch(key, key.ndim - 2, value, value.ndim - 2)
    batch = broadcast(*batches)
    expands_to((*batch, query.shape[-2], key.shape[-2]), mask)
    return batch
