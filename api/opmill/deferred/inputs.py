"""The real values that the pending ops read, and the keys by which steps are remembered."""

from __future__ import annotations

import weakref
from collections.abc import Iterator
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import Handle, owner, wrap
from opmill.autograd.mode import RECORDING
from opmill.deferred.arrays import Array, Deferred, Scalar
from opmill.deferred.steps import KNOWN, Operand, new_input
from opmill.deferred.symbols import Node, Unsupported
from opmill.deferred.tensors import WAITING
from opmill.faces.tensor import TensorFace
from opmill.numpylike import face
from opmill.numpylike.wrapper import Wrapper
from opmill.tracing import Traced
from opmill_runtime.dtypes import DType

_BY_VALUE: Final = frozenset({type(None), type(...), bool, int, str, type, DType})
_ARRAY_FACES: Final = (face.Array, face.ArrayView)
_BOUNDS: Final = frozenset({int, type(None)})
_MOST_ITEMS: Final = 64  # of a list among the arguments
_EXACT_INTS: Final = 2**53


class Inputs:
    """An input's position is the order in which it was first read, so a repeat finds its node.

    An array from `outside` can be written to unseen. So can memory that has been `exposed`.
    """

    __slots__ = ("exposed", "held", "outside", "readers", "tensors", "values")

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.readers: list[Deferred] = []  # the real values that have a node
        self.tensors: dict[Any, Node] = {}
        self.outside: list[int] = []  # the positions of those that the current step has read
        self.exposed: weakref.WeakValueDictionary[int, Any] | None = None
        self.held = 0  # bytes, which the plain function might have freed

    def forget(self, count: int) -> None:
        """All but the first so many, which the current step has just read."""
        readers, tensors = self.readers, self.tensors
        while readers and not readers[-1]._waits and readers[-1]._node.position >= count:
            readers.pop()._node = None
        while tensors and tensors[next(reversed(tensors))].position >= count:
            tensors.popitem()
        del self.values[count:]
        self.outside.clear()

    def clear(self) -> None:
        for reader in self.readers:
            reader._node = None
        self.readers, self.values, self.held = [], [], 0
        self.tensors.clear()
        self.outside.clear()

    def add(self, value: Any, is_traced: bool = False, is_guarded: bool = False) -> Node:
        key = len(self.values), value.shape, value.dtype, value.strides, is_traced, is_guarded
        self.values.append(value)
        return KNOWN.get(key) or new_input(key)

    def add_number(self, number: float) -> Node:
        key = (len(self.values),)
        self.values.append(number)
        return KNOWN.get(key) or new_input(key)

    def add_outside(self, array: Any) -> Node:
        if array.dtype.hasobject or not array.dtype.isnative:
            raise Unsupported(f"an operand is of {array.dtype}")
        self.outside.append(len(self.values))
        return self.add(array, False, True)

    def add_wrapped(self, x: Any) -> Node:
        """What stands for an array under a transform."""
        if type(value := x._unwrapped()) in WAITING:
            raise Unsupported("an operand is a transform's array that is no argument")
        return self.add(value, True)

    def copy_outside(self) -> None:
        for at in self.outside:
            self.values[at] = copy = guards.snapshot(self.values[at])
            self.held += copy.nbytes
        self.outside.clear()

    def is_exposed(self, array: Any) -> bool:
        return self.exposed is not None and id(owner(array)) in self.exposed

    def read(self, x: Deferred) -> Node:
        """A value of this trace that has no node."""
        real = x._real
        if type(real) is np.ndarray:
            if self.exposed is not None and self.is_exposed(real):
                return self.add_outside(real)
            node = self.add(real)
        elif isinstance(real, Wrapper):
            node = self.add_wrapped(real)
        else:
            node = self.add(np.asarray(real))
        x._node = node
        self.readers.append(x)
        return node

    def read_tensor(self, x: Any) -> Node:
        """One that does not wait."""
        if isinstance(x, Handle):
            array, history = x._array, x._node if RECORDING.get() else None
            key: Any = id(array) if history is None else (id(array), id(history))
            if (node := self.tensors.get(key)) is not None:
                return node
            if history is not None:
                node = self.add(wrap(x._kind, array, history), True)
            elif array.flags.writeable:
                node = self.add(array, False, True)
            else:
                return self.add_outside(array)
        elif isinstance(x, Traced):
            key = id(x._value), id(x._note), id(x._interpreter)
            if (node := self.tensors.get(key)) is not None:
                return node
            node = self.add(x._snapshot(), True)
        else:
            raise Unsupported(f"an operand is a {type(x).__name__}")
        self.tensors[key] = node
        return node

    def describe(self, trace: Any, x: Any, key: list[Any], varies: bool) -> None:
        """Adds to a key all that a step may depend on in an argument. `outlined` mirrors it."""
        kind = type(x)
        if kind is Array or kind is Scalar:
            if x._trace is not trace:
                real = x._computed("another compiled function reads it")
                if not is_array(real):
                    raise Unsupported("an operand is another compiled function's")
                self.describe(trace, real, key, varies)
                return
            key.append(x._node or self.read(x))
            if kind is Scalar:
                key.append(Scalar)
        elif kind is float:
            key += (self.add_number(x), float) if varies else (float, x.hex())
        elif kind is int and varies and -_EXACT_INTS < x < _EXACT_INTS:
            key += self.add_number(float(x)), int
        elif kind in _BY_VALUE:
            key += kind, x
        elif kind is tuple or kind is list or kind is Tensor._size:
            if len(x) > _MOST_ITEMS:
                raise Unsupported("an argument is a long list")
            key += list if kind is list else tuple, len(x)
            for item in x:
                self.describe(trace, item, key, False)
        elif kind is np.ndarray:
            key.append(self.add_outside(x))
        elif kind is slice and _BOUNDS.issuperset(map(type, (x.start, x.stop, x.step))):
            key += slice, x.start, x.stop, x.step
        elif issubclass(kind, (np.integer, np.bool_, np.dtype)):
            key += kind, x
        elif issubclass(kind, np.inexact):
            key += self.add(np.asarray(x), False, True), Scalar
        elif kind is complex:
            key += complex, repr(x)
        elif kind in _ARRAY_FACES:
            key.append(self.add_wrapped(x))
        elif kind is face.Scalar:
            key += self.add_wrapped(x), Scalar
        elif key[0] is TensorFace and issubclass(kind, TensorFace):
            key.append(x._lazy._node if kind in WAITING else self.read_tensor(x))
        else:
            raise Unsupported(f"an argument is a {kind.__name__}")


def is_array(x: Any) -> bool:
    """Whether it is an operand that is no number."""
    return issubclass(type(x), (Deferred, np.ndarray, np.inexact, Wrapper, TensorFace))


def outlined(x: Any, key: list[Any], places: Iterator[int], varies: bool) -> Any:
    """An argument with an `Operand` for whatever has a node. `places` are those in the key."""
    kind = type(x)
    if kind is tuple or kind is list:
        return kind([outlined(item, key, places, False) for item in x])
    if kind is Tensor._size:
        return tuple(x)
    if varies and (kind is float or (kind is int and -_EXACT_INTS < x < _EXACT_INTS)):
        return Operand(key[next(places)], False, x)
    if not is_array(x):
        return x
    at = next(places)
    return Operand(key[at], at + 1 < len(key) and key[at + 1] is Scalar)


def operands(args: Any) -> Iterator[Any]:
    """The arrays and scalars among some arguments, in the order of their nodes in a key."""
    for x in args:
        if type(x) in (list, tuple):
            yield from operands(x)
        elif is_array(x):
            yield x
