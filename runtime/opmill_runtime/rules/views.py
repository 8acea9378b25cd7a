"""Rule functions for ops that rearrange axes."""

from __future__ import annotations

import itertools

from opmill_runtime.errors import ArgumentError, BoundsError, DimError, ShapeError
from opmill_runtime.operand import Operand, Shape, dense_strides
from opmill_runtime.rules.sequences import Items
from opmill_runtime.rules.shapes import joined, wrap_dim, wrap_dims

__all__ = [
    "concatenated",
    "diagonal_shape",
    "even_lengths",
    "expanded",
    "expanded_strides",
    "is_contiguous",
    "joined_lengths",
    "lifted",
    "moved_order",
    "narrowed_start",
    "net_shifts",
    "permuted",
    "piece_starts",
    "slice_positions",
    "sliced_pieces",
    "spans",
    "split_lengths",
    "stacked",
    "unpermuted",
    "with_diagonal",
    "wrap_index",
]

MAX_PIECES = 1 << 24


def lifted(shape: Shape, ndim: int) -> Shape:
    """`shape` with leading 1s, up to `ndim` axes."""
    return (1,) * (ndim - len(shape)) + shape


def permuted(items: Shape, order: Shape) -> Shape:
    """The items at the positions in `order`."""
    return tuple([items[d] for d in order])


def unpermuted(order: Shape) -> Shape:
    """The permutation that undoes `order`."""
    return tuple(sorted(range(len(order)), key=order.__getitem__))


def moved_order(ndim: int, source: Shape, destination: Shape) -> Shape:
    """The permutation that takes each source axis to its destination, with the rest in order."""
    if len(source) != len(destination):
        raise ArgumentError(f"source {source} and destination {destination} differ in length")
    sources = wrap_dims(source, ndim, "source")
    placed = dict(zip(wrap_dims(destination, ndim, "destination"), sources, strict=True))
    others = iter([d for d in range(ndim) if d not in sources])
    return tuple([placed[d] if d in placed else next(others) for d in range(ndim)])


def is_contiguous(tensor: Operand) -> bool:
    """Whether a tensor's elements are adjacent in memory, in row-major order."""
    dense = dense_strides(tensor.shape, tensor.dtype.itemsize)
    return all(
        [n == 1 or a == b for n, a, b in zip(tensor.shape, tensor.strides, dense, strict=True)]
    )


def expanded(tensor: Operand, size: Shape) -> Shape:
    """The shape that `size` asks a tensor to broadcast to, where -1 keeps an axis as it is."""
    added = len(size) - tensor.ndim
    if added >= 0:
        pairs = list(zip(size[added:], tensor.shape, strict=True))
        shape = (*size[:added], *[own if n == -1 else n for n, own in pairs])
        if min(shape, default=0) >= 0 and all([own == 1 or n in (own, -1) for n, own in pairs]):
            return shape
    raise ShapeError(f"cannot broadcast {tensor.name} of shape {tensor.shape} to {size}")


def expanded_strides(tensor: Operand, shape: Shape) -> Shape:
    """Strides that show a tensor broadcast to `shape`."""
    added = len(shape) - tensor.ndim
    axes = zip(shape[added:], tensor.shape, tensor.strides, strict=True)
    return (0,) * added + tuple([stride if n == own else 0 for n, own, stride in axes])


def wrap_index(index: int, size: int, name: str = "index") -> int:
    """A position on an axis of this size, counted from 0."""
    if not -size <= index < size:
        raise BoundsError(f"{name} {index} is out of range for an axis of size {size}")
    return index % size


def narrowed_start(start: int, length: int, size: int) -> int:
    """`start` counted from 0, with room for `length` positions from there."""
    if not -size <= start <= size:
        raise BoundsError(f"start {start} is out of range for an axis of size {size}")
    first = start + size if start < 0 else start
    if not 0 <= length <= size - first:
        raise ShapeError(f"length is {length}, but must be in [0, {size - first}] from {start}")
    return first


def slice_positions(size: int, start: int | None, end: int | None, step: int = 1) -> Shape:
    """The first position and the length of `start:end:step` on an axis of this size."""
    positions = range(size)[start:end:step]
    return positions.start, len(positions)


def spans(start: int, length: int, step: int, size: int) -> bool:
    """Whether `length` positions, `step` apart from `start`, are all on an axis of this size."""
    return 0 <= start < size and 0 <= start + (length - 1) * step < size


def net_shifts(tensor: Operand, shifts: Shape, dims: Shape) -> Shape:
    """The shift of each axis modulo its size; with no dims, that of the flattened tensor."""
    if len(shifts) != (len(dims) or 1):
        raise ArgumentError(f"shifts is {shifts}, but needs {len(dims) or 1} for dims {dims}")
    if not dims:
        return (shifts[0] % (tensor.size or 1),)
    if not tensor.ndim:
        raise DimError(f"dims is {dims}, but {tensor.name} is 0-dim")
    totals = [0] * tensor.ndim
    for shift, dim in zip(shifts, dims, strict=True):
        totals[wrap_dim(dim, tensor.ndim, "dims")] += shift
    return tuple([total % (n or 1) for total, n in zip(totals, tensor.shape, strict=True)])


def _check_pieces(count: int) -> None:
    if count > MAX_PIECES:
        raise ArgumentError(f"{count} pieces are past the limit of {MAX_PIECES}")


def even_lengths(size: int, count: int) -> Shape:
    """`size` cut into `count` pieces that differ by at most 1, the longer first."""
    _check_pieces(count)
    length, longer = divmod(size, count)
    return (length + 1,) * longer + (length,) * (count - longer)


def split_lengths(size: int, lengths: Shape, repeats: bool) -> Shape:
    """Lengths that add up to `size`: those given, or the one given and then what is left."""
    if not repeats:
        if min(lengths, default=0) < 0 or sum(lengths) != size:
            raise ShapeError(f"the sizes are {lengths}, but must be at least 0 and total {size}")
        return lengths
    if lengths[0] < min(size, 1):
        raise ArgumentError(f"the size of a piece is {lengths[0]}, but must be positive")
    whole, rest = divmod(size, lengths[0] or 1)
    _check_pieces(whole)
    return lengths[:1] * whole + (rest,) * (rest > 0 or not whole)


def piece_starts(lengths: Shape, stride: int = 1) -> Shape:
    """Where each piece starts, when they are laid end to end with this stride."""
    return tuple([start * stride for start in itertools.accumulate(lengths, initial=0)][:-1])


def sliced_pieces(size: int, cuts: Shape, is_count: bool) -> Items:
    """The start and length of each slice between the cuts, or of a count of even pieces."""
    if not is_count:
        return tuple(
            [slice_positions(size, *ends) for ends in itertools.pairwise((0, *cuts, size))]
        )
    if cuts[0] < 1:
        raise ArgumentError(f"the number of sections is {cuts[0]}, but must be positive")
    lengths = even_lengths(size, cuts[0])
    return tuple(zip(piece_starts(lengths), lengths, strict=True))


def diagonal_shape(shape: Shape, offset: int, dim1: int, dim2: int) -> Shape:
    """The other axes, then the length of a diagonal of `dim1` and `dim2`."""
    if dim1 == dim2:
        raise DimError(f"dim1 and dim2 must differ, but both name axis {dim1}")
    length = min(shape[dim1] + min(offset, 0), shape[dim2] - max(offset, 0))
    return (*[n for d, n in enumerate(shape) if d not in (dim1, dim2)], max(length, 0))


def with_diagonal(shape: Shape, offset: int, dim1: int, dim2: int) -> Shape:
    """The smallest shape, square on `dim1` and `dim2`, whose diagonal has this shape."""
    if dim1 == dim2:
        raise DimError(f"dim1 and dim2 must differ, but both name axis {dim1}")
    sizes = list(shape[:-1])
    for dim in sorted((dim1, dim2)):
        sizes.insert(dim, shape[-1] + abs(offset))
    return tuple(sizes)


def concatenated(tensors: tuple[Operand, ...], dim: int, ndim: int = 0) -> Shape:
    """As `joined`, with each tensor lifted to `ndim` axes, and those of shape (0,) then ignored."""
    parts = [
        t if t.ndim >= ndim else Operand(t.name, lifted(t.shape, ndim), t.dtype) for t in tensors
    ]
    for part in parts:
        if not part.ndim:
            raise ShapeError(f"{part.name} is 0-dim, so has no axis to be joined along")
    parts = [part for part in parts if part.shape != (0,)]
    return joined(tuple(parts), wrap_dim(dim, parts[0].ndim)) if parts else (0,)


def joined_lengths(tensors: tuple[Operand, ...], dim: int, ndim: int) -> Shape:
    """How far along `dim` each tensor reaches in a result of `concatenated` that has elements."""
    return tuple([lifted(t.shape, ndim)[dim] if t.size else 0 for t in tensors])


def stacked(tensors: tuple[Operand, ...], dim: int) -> Shape:
    """The shape of tensors side by side on a new axis. They must all have one shape."""
    first = tensors[0]
    for tensor in tensors:
        if tensor.shape != first.shape:
            raise ShapeError(
                f"{tensor.name} has shape {tensor.shape}, but {first.name} has {first.shape}"
            )
    return (*first.shape[:dim], len(tensors), *first.shape[dim:])
