"""Tensors that wait for their elements.

Such a Tensor has for a while a subclass of its own class, whose state is computed when it is read.
It then takes its own class again, so nothing that holds it can tell that it ever waited.
"""

from __future__ import annotations

import functools
import weakref
from operator import attrgetter
from typing import Any, Final

import numpy as np

from opmill.aliases import relate
from opmill.autograd import guards
from opmill.autograd.handle import Handle, unwrap
from opmill.deferred.lazy import Lazy, new_lazy
from opmill.deferred.symbols import Node, uses_between
from opmill.faces.tensor import TensorFace
from opmill.tracing import Traced

# The classes of the Tensors that wait.
WAITING: Final[set[type]] = set()
# The views that ops have read apart from their place on the tape, by the time of that place.
BYPASSED: Final[weakref.WeakValueDictionary[int, Any]] = weakref.WeakValueDictionary()

_READ: Final = "a Tensor's elements or its history are read"


class Elements(Lazy):
    """What a waiting Tensor holds in the place of its array. `_kind` is its own class."""

    __slots__ = ("_kind", "_tensor")

    _kind: Any
    _tensor: weakref.ref[Any]

    def _settle(self, result: Any) -> None:
        self._real = result
        if self._target is not None:
            guards.note_write(result)
        if (tensor := self._tensor()) is None:
            return
        tensor.__class__ = self._kind
        if self._target is not None:
            tensor._array = result
        elif isinstance(tensor, Handle):
            tensor._array = unwrap(result)
            tensor._node = None if type(result) is np.ndarray else result._node
        elif tensor._interpreter.owns(result):
            tensor._value, tensor._note = result._value, result._note
        else:
            tensor._value, tensor._note = result, None
        if self._view is not None:
            tensor._origin = result._origin
            if result._family is not None:
                relate(tensor, result)  # which gives it that one's lineage too


def views_read(views: list[Any], roots: list[Any]) -> list[Elements]:
    """The traced Tensors among some waiting views that traced roots are computed from."""
    views = [lazy for lazy in views if type(lazy) is Elements and lazy._node.is_traced]
    outputs = [lazy._node for lazy in roots if lazy._node.is_traced] if views else []
    read = {node for use in uses_between((), outputs) for node in use.sources}
    return [lazy for lazy in views if lazy._node in read]


def note_bypassed(views: list[Elements]) -> None:
    """Once they have been taken again, which puts them on the tape apart from their uses."""
    for lazy in views:
        if isinstance(tensor := lazy._tensor(), Handle) and tensor._node is not None:
            BYPASSED[tensor._node.time] = tensor


def _computing(name: str) -> property:
    def get(tensor: Any) -> Any:
        _compute(tensor)
        return getattr(tensor, name)

    def put(tensor: Any, value: Any) -> None:
        _compute(tensor)
        setattr(tensor, name, value)

    return property(get, put)


def _compute(tensor: Any) -> None:
    if type(lazy := getattr(tensor, "_lazy", None)) is Elements:  # unless another thread was first
        lazy._trace.flush(_READ)


def take_view(tensor: Any, basic: Any) -> Any:
    return tensor._view(basic)


def take_detached(tensor: Any) -> Any:
    return tensor._detached()


def _view_of_shape(tensor: Any, *shape: Any) -> Any:
    view = TensorFace.view(tensor, *shape)
    if type(view) in WAITING and view._lazy._view is not None:
        return view
    _compute(tensor)
    return tensor.view(*shape)


def _requires_grad(tensor: Any) -> bool:
    return bool(tensor._lazy._node.is_traced) and tensor._node is not None


@functools.cache
def waiting_class(kind: Any, has_array: bool) -> Any:
    """One that `has_array` has only been written to, and keeps its place on the tape."""
    is_traced = issubclass(kind, Traced)
    members: dict[str, Any] = {
        "__slots__": (),
        "__module__": kind.__module__,
        "_lazy": vars(Traced)["_value"] if is_traced else vars(Handle)["_array"],
        "ndim": property(lambda self: len(self._lazy._node.value.shape)),
        "_view": lambda self, basic: self._lazy._trace.view_of(take_view, (self, basic)),
    }
    for name in ("shape", "dtype", "strides"):
        members[name] = property(attrgetter(f"_lazy._node.value.{name}"))
    if not is_traced:
        members["shape"] = property(lambda self: self._size(self._lazy._node.value.shape))
    computed = ["__reduce_ex__", "__deepcopy__"] * (not is_traced) + ["_assign"]
    if is_traced:
        computed += ["_value", "_note", "_update"]
    else:
        computed += ["_array"] + ["_node"] * (not has_array)
        members["_detached"] = lambda self: self._lazy._trace.view_of(take_detached, (self,))
        members["view"] = _view_of_shape
        if not has_array:
            members["requires_grad"] = property(_requires_grad, kind.requires_grad.fset)
    members |= {name: _computing(name) for name in computed}
    waiting = type(kind.__name__, (kind,), members)
    WAITING.add(waiting)
    return waiting


def new_tensor(trace: Any, like: Any, node: Node) -> tuple[Any, Elements]:
    """A result of the class and the interpreter of the Tensor `like`."""
    tensor = object.__new__(waiting_class(like._kind, False))
    tensor._family = tensor._origin = None
    if isinstance(like, Traced):
        tensor._interpreter = like._interpreter
    tensor._lazy = lazy = new_lazy(Elements, trace, node)
    lazy._kind, lazy._tensor = like._kind, weakref.ref(tensor)
    return tensor, lazy


def await_write(trace: Any, tensor: Any, target: Node) -> Elements:
    """Makes a Tensor that has an array wait for a write to it."""
    lazy: Elements = new_lazy(Elements, trace, target, tensor._array)
    lazy._kind, lazy._tensor = type(tensor), weakref.ref(tensor)
    lazy._waits, lazy._target = True, target
    tensor.__class__ = waiting_class(lazy._kind, True)
    tensor._lazy = lazy
    return lazy
