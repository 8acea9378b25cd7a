"""Writes to a Tensor: in place when nothing is recorded, and as a new node when something is.

A recorded write never changes what earlier nodes saved. Either it is logged, so that `undo` can
bring the old elements back, or it leaves the old array to those nodes. The tensor that the target
is a subscript of, and its other subscripts, then move to a new array with it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill.aliases import UNRECORDED, base_of, lineage, relatives
from opmill.autograd import guards, indexing, undo
from opmill.autograd.fitting import fit
from opmill.autograd.graph import Leaf, Node, alias
from opmill.autograd.handle import (
    Handle,
    Kind,
    is_differentiable,
    owner,
    read_only,
    unwrap,
    wrap,
)
from opmill.autograd.indexing import Patch, Region
from opmill.autograd.mode import RECORDING
from opmill.deferred.active import ACTIVE
from opmill.subscripts import Basic, Points, view_of
from opmill.tracing import Traced, check_level
from opmill_ops import _ops as ops
from opmill_runtime import arguments
from opmill_runtime.errors import ArgumentError, GradientError, OpError
from opmill_runtime.outputs import check_holds, check_target, name_target
from opmill_runtime.typing import Array

_MOST_WORK: Any = 64  # that NumPy spends on telling whether two views overlap


def _is_recorded(*values: Any) -> bool:
    for value in values:
        if isinstance(value, Handle) and value._node is not None:
            return RECORDING.get()
    return False


class _Write:
    name = "an assignment"

    def __init__(self, region: Region, has_base: bool, has_value: bool) -> None:
        self.region, self.has_base, self.has_value = region, has_base, has_value

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        gradients: list[tuple[Node, Any]] = []
        if self.has_base and (wanted is None or wanted[0]):
            if isinstance(grad, Traced):
                rest = self.region.cleared(grad)
            elif kind:
                rest = _cleared(kind, grad, self.region)
            else:
                rest = Patch(grad, cleared=self.region)
            gradients.append((node.edges[0], rest))
        if self.has_value and (wanted is None or wanted[-1]):
            gradients.append((node.edges[-1], fit(self.region.read(grad), node.edges[-1])))
        return gradients


def _write_node(base: Any, region: Region, value: Any) -> Node | None:
    array = unwrap(base)
    written = indexing.recorded(value) if is_differentiable(array) else None
    sources = [indexing.recorded(base), written]
    edges = tuple([source for source in sources if source])
    step = _Write(region, bool(sources[0]), bool(sources[1]))
    return Node(step, edges, (), array.shape, array.dtype) if edges else None


def _written(array: Array, region: Region, value: Any) -> Array:
    copy: Array = ops.astype(array, array.dtype)
    indexing.assign(region.view(copy), region.points, value)
    return copy


def _cleared(kind: Kind, grad: Any, region: Region) -> Any:
    return wrap(kind, _written(unwrap(grad), region, 0), _write_node(grad, region, 0))


def _root(tensor: Handle) -> tuple[Handle, tuple[Basic, ...], list[Any]]:
    """For a recorded write: the tensor that this is a subscript of, how, and its relatives."""
    root, path = tensor, []
    while (base := base_of(root)) is not None:
        if not root._origin[2]:
            raise GradientError(
                "a write cannot be recorded through a subscript that was taken under no_grad()"
            )
        path.append(root._origin[1])
        root = base
    views = [other for other in relatives(root) if other is not root] if root._family else []
    kin = [x for x in views if lineage(x) in (lineage(root), UNRECORDED)]
    if any([type(x._node) is Leaf for x in (root, *kin)]):
        raise GradientError("a leaf that requires a gradient can be written only under no_grad()")
    if not root._array.flags.forc and root._array.flags.writeable:
        check_target("the tensor", root._array)
    return root, tuple(path[::-1]), views


def _has_others(views: list[Any]) -> bool:
    """Whether any of a tensor's relatives is no subscript of it."""
    return bool(views) and any([base_of(other) is None for other in views])


def _follow(views: list[Any]) -> None:
    """Takes subscripts again. They come oldest first, so each one's base is up to date."""
    for view in views:
        base, basic, records = view._origin
        view._array, source = base()._array[basic], base()._node
        view._node = indexing.view_node(source, basic, view._array) if records and source else None


def _write_shared(root: Handle, views: list[Any], array: Array, node: Node | None) -> None:
    from opmill.autograd import overlaps  # which few programs need

    _follow(overlaps.write_shared(root, views, array, node))


def _record_write(tensor: Handle, region: Region, value: Any) -> None:
    root, path, views = _root(tensor)
    points, part = region.points, region.view(tensor._array)
    if points:
        points, value = points.distinct(part, value)
    region = Region((*path, *region.path), points)
    node, log = _write_node(root, region, value), undo.log_of(root)
    if _has_others(views):
        _write_shared(root, views, _written(root._array, region, value), node)
        return
    if log and log.write(part, points, value):
        views = [x for x in views if not x._node or np.may_share_memory(x._array, part, _MOST_WORK)]
    else:
        root._array = _written(root._array, region, value)
        undo.start_log(root)
    root._node, root._origin = node, None
    _follow(views)


def overwritten(old: Any, is_private: bool, region: Region, value: Any) -> Any:
    """An array or a tape's value after a write, which nothing that has read it will notice.

    If it `is_private`, no other value that is still in use shows its memory, so that may be reused.
    """
    if is_private and (trace := ACTIVE.get()) is not None:
        trace.flush("it writes to a transform's array")
    if not isinstance(old, Handle) and not isinstance(value, Handle):
        if not is_private:
            return _written(old, region, value)
        indexing.assign(region.view(old), region.points, value)  # the tape saves only copies of it
        return old
    if not isinstance(old, Handle):
        old = wrap(value._kind, read_only(old))
    elif not is_private:
        old = wrap(old._kind, read_only(old._array), old._node and alias(old._node))
    old._family = None
    _record_write(old, region, value)
    return old


def _replace(tensor: Handle, value: Handle) -> None:
    """A recorded write of a new result over the whole tensor, which keeps its layout."""
    if value is tensor:
        return
    if base_of(tensor) is not None or value._array.strides != tensor._array.strides:
        _record_write(tensor, Region(()), value)
        return
    if _has_others(views := _root(tensor)[2]):
        _write_shared(tensor, views, value._array, value._node)
        return
    tensor._array, tensor._node, tensor._origin = value._array, value._node, None
    _follow(views)


def _check_writable(tensor: Handle) -> None:
    if not tensor._array.flags.writeable:
        raise ArgumentError("the tensor shows memory that is not its own; write to a clone")


def assign(tensor: Handle, basic: Basic, points: Points | None, value: Any) -> None:
    if _is_recorded(tensor, value):
        _record_write(tensor, Region((basic,), points), value)
        return
    _check_writable(tensor)
    part = view_of(tensor._array, basic)
    check_target("the tensor", part)
    indexing.assign(part, points, value)
    guards.note_write(part)


def update(function: Callable[..., Any], tensor: Any, /, *args: Any, **kwargs: Any) -> Any:
    """`tensor` becomes `function(tensor, ...)`, which must have its shape and fit its dtype."""
    if not _is_recorded(tensor, *args, *kwargs.values()):
        _check_writable(tensor)
        try:
            return function(tensor, *args, **kwargs, out=tensor)
        except OpError as error:
            name_target(error, "the tensor", "a write in place")
            raise
    value = function(tensor, *args, **kwargs)
    check_level(tensor, (value,))
    check_holds("the tensor", tensor, value.shape, arguments.dtype("the result", value))
    is_view = value is not tensor and owner(value._array) is owner(tensor._array)
    if is_view or value.dtype != tensor.dtype:
        value = ops.astype(value, tensor.dtype)
    _replace(tensor, value)
    return tensor
