"""The built-in kernels that only put boxes of their operands side by side, as lists of those boxes.

A loop can then store straight into a box, or read a box from where it came, and nothing is copied.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from opmill.fusion.accesses import Access, dot, moving
from opmill.fusion.graph import Call, Value
from opmill.fusion.loops import view_of
from opmill_ops import _ops as ops
from opmill_runtime import actions
from opmill_runtime.errors import OpError
from opmill_runtime.operand import Shape


class Piece(NamedTuple):
    """A box of an array, and where its elements come from."""

    start: Shape
    shape: Shape
    source: Access

    def within(self, start: Shape, shape: Shape) -> Piece:
        """A box inside this one."""
        value, offset, strides = self.source
        offset += dot(strides, start) - dot(strides, self.start)
        return Piece(start, shape, Access(value, offset, moving(shape, strides)))

    def between(self, axis: int, begin: int, end: int) -> Piece:
        return self.within(_with(self.start, axis, begin), _with(self.shape, axis, end - begin))

    def moved(self, axis: int, by: int) -> Piece:
        return self._replace(start=_with(self.start, axis, self.start[axis] + by))


class _Irregular(Exception):
    """This call is left to its kernel."""


def _with(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def _all_of(value: Any, new_axis: int | None = None) -> Piece:
    if type(value) is not Value:
        raise _Irregular
    _, base, offset, _ = view_of(value)
    shape, strides = list(value.shape), list(moving(value.shape, value.strides))
    if new_axis is not None:
        shape.insert(new_axis, 1)
        strides.insert(new_axis, 0)
    return Piece((0,) * len(shape), tuple(shape), Access(base, offset, tuple(strides)))


def _filled(result: Value, number: Any) -> Piece:
    """The op itself says whether a constant fits."""
    if type(number) is Value and (number.constant is None or number.shape):
        source = _all_of(number).source
    else:
        number = number.constant if type(number) is Value else number
        source = Access(Value.holding(ops.full((), number, dtype=result.dtype)), 0, ())
    zeros = (0,) * len(result.shape)
    return Piece(zeros, result.shape, source._replace(strides=zeros))


def _pasted(background: Piece, box: Piece) -> list[Piece]:
    pieces = [box]
    for axis, (begin, size) in enumerate(zip(box.start, box.shape, strict=True)):
        after = background.between(axis, begin + size, background.shape[axis])
        pieces += [background.between(axis, 0, begin), after]
        background = background.between(axis, begin, begin + size)
    return pieces


def _side_by_side(result: Value, parts: list[Piece], axis: int) -> list[Piece]:
    if any([len(part.shape) != len(result.shape) for part in parts]):
        raise _Irregular
    starts = itertools.accumulate([part.shape[axis] for part in parts], initial=0)
    return [part.moved(axis, start) for part, start in zip(parts, starts, strict=False)]


def _cat(result: Value, tensors: Any, dim: int) -> list[Piece]:
    return _side_by_side(result, list(map(_all_of, tensors)), dim % len(result.shape))


def _stack(result: Value, tensors: Any, dim: int) -> list[Piece]:
    axis = dim % len(result.shape)
    return _side_by_side(result, [_all_of(tensor, axis) for tensor in tensors], axis)


def _slice_scatter(result: Value, input: Any, src: Any, dim: int, *key: Any) -> list[Piece]:
    axis = dim % len(result.shape)
    start, _, step = slice(*key).indices(result.shape[axis])
    if step != 1:
        raise _Irregular
    return _pasted(_all_of(input), _all_of(src).moved(axis, start))


def _select_scatter(result: Value, input: Any, src: Any, dim: int, index: int) -> list[Piece]:
    axis = dim % len(result.shape)
    box = _all_of(src, axis).moved(axis, index % result.shape[axis])
    if box.shape != _with(result.shape, axis, 1):
        raise _Irregular
    return _pasted(_all_of(input), box)


def _slice_backward(
    result: Value, src: Any, dim: int, _: int, start: int, step: int
) -> list[Piece]:
    if step != 1:
        raise _Irregular
    return _pasted(_filled(result, 0), _all_of(src).moved(dim % len(result.shape), start))


def _constant_pad(result: Value, input: Any, widths: Any, value: Any) -> list[Piece]:
    box = _all_of(input)
    if min(widths, default=0) < 0:
        raise _Irregular
    for back, width in enumerate(widths[::2], 1):
        box = box.moved(len(box.shape) - back, width)
    return _pasted(_filled(result, value), box)


def _listed(numbers: Any) -> Any:
    return numbers if type(numbers) in (list, tuple) else (numbers,)


def _roll(result: Value, input: Any, shifts: Any, dims: Any) -> list[Piece]:
    shape, pieces, net = result.shape, [_all_of(input)], [0] * len(result.shape)
    if not _listed(dims) and len(shape) != 1:
        raise _Irregular
    for dim, shift in zip(_listed(dims) or (0,), _listed(shifts), strict=True):
        net[dim] = (net[dim] + shift) % shape[dim]
    for axis in [axis for axis, shift in enumerate(net) if shift]:
        kept = shape[axis] - net[axis]
        ends = [x.between(axis, kept, shape[axis]).moved(axis, -kept) for x in pieces]
        pieces = [x.between(axis, 0, kept).moved(axis, net[axis]) for x in pieces] + ends
    return pieces


def _flip(result: Value, input: Any, dims: Any) -> list[Piece]:
    start, shape, (value, offset, strides) = _all_of(input)
    for axis in [dim % len(shape) for dim in _listed(dims) if shape]:
        offset += (shape[axis] - 1) * strides[axis]
        strides = _with(strides, axis, -strides[axis])
    return [Piece(start, shape, Access(value, offset, strides))]


_PIECES: Final[dict[str, Callable[..., list[Piece]]]] = {
    "cat": _cat,
    "hstack": lambda result, tensors: _cat(result, tensors, len(result.shape) > 1),
    "vstack": lambda result, tensors: _cat(result, tensors, 0),
    "stack": _stack,
    "slice_scatter": _slice_scatter,
    "select_scatter": _select_scatter,
    "_slice_backward": _slice_backward,
    "_constant_pad_nd": _constant_pad,
    "roll": _roll,
    "flip": _flip,
    "contiguous": lambda result, input: [_all_of(input)],
    **dict.fromkeys(("zeros", "zeros_like", "empty_like"), lambda out, *_: [_filled(out, 0)]),
    **dict.fromkeys(("ones", "ones_like"), lambda out, *_: [_filled(out, 1)]),
    **dict.fromkeys(("full", "full_like", "fill"), lambda out, _, x, *dtype: [_filled(out, x)]),
}


def pieces_of(call: Call) -> list[Piece] | None:
    """They cover the result, and do not overlap. None unless the call is of that kind."""
    rule = _PIECES.get(call.op.name) if call.op.library is ops.om_library else None
    if rule is None or call.plan.action not in (actions.WHOLE, actions.RESHAPED_COPY):
        return None
    (result,) = call.results
    try:
        pieces = rule(result, *call.args[: len(call.args) - call.op.has_out])
    except (_Irregular, OpError):
        return None
    pieces = [piece for piece in pieces if 0 not in piece.shape]
    is_copy = all([piece.source.value.dtype == result.dtype for piece in pieces])
    return pieces if is_copy else None
