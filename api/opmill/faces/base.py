"""What every face has: operators, subscripts, and the ways out to Python and NumPy."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Final, TypeVar

import numpy as np

from opmill import subscripts
from opmill.autograd import guards
from opmill.autograd.copying import copy_data
from opmill.autograd.handle import is_floating, read_only
from opmill.faces import interop
from opmill.tracing import Traced, check_level
from opmill.untyped import ops
from opmill_ops._methods import Operators
from opmill_runtime import arguments, conversion, rules, torch_tensors
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, GradientError, ShapeError
from opmill_runtime.typing import Array

_T = TypeVar("_T", bound="Face")

_COMPLEX: Final = (complex, np.complexfloating)
_NUMBERS: Final = (int, float, np.integer, np.floating, *_COMPLEX)


def _takes_any(tensor: Tracer, number: Any) -> bool:
    """Whether every number of this one's kind can be written to the tensor."""
    return tensor.dtype.kind == "c" or (is_floating(tensor) and not isinstance(number, _COMPLEX))


class Face(Tracer, Operators):
    """A subclass that sets `_precedence` is a face. Where two meet, results get the higher."""

    __slots__ = ()
    __array_priority__ = 1000  # so that the operators of libraries that go by it come here

    _face: ClassVar[type]
    _precedence: ClassVar[int]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "_precedence" in vars(cls):
            cls._face = cls

    def __len__(self) -> int:
        if not self.ndim:
            raise ArgumentTypeError("a 0-dim tensor has no length")
        return self.shape[0]

    def __iter__(self: _T) -> Iterator[_T]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, value: Any) -> bool:
        """Whether any element equals `value`, which is broadcast."""
        return bool(ops.any(ops.eq(self, value)))

    def __getitem__(self: _T, key: Any) -> _T:
        basic, points = subscripts.parse(key, self.shape)
        if points is None:
            part: _T = self._view(basic)
        else:
            part = points.read(self if subscripts.is_whole(basic) else self._view(basic))
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        basic, points = subscripts.parse(key, self.shape)
        if isinstance(value, Tracer):
            value = value._unwrapped()
        elif isinstance(value, (list, tuple)):
            value = copy_data(value, self.dtype)
        elif isinstance(value, _NUMBERS) and not _takes_any(self, value):
            dtype = arguments.dtype("the tensor", self)
            if not rules.fits(conversion.to_value(value), dtype):
                raise ArgumentError(f"the value is {value}, which {dtype} cannot hold")
        if points or isinstance(value, Traced):
            check_level(self, (value, points and points.indices))
        self._assign(basic, points, value)

    def _check_may_leave(self) -> None:
        if not self._is_constant():
            raise GradientError(
                "this tensor is being recorded, and its gradient would be lost outside opmill; "
                "use opmill's ops, or take its value with detach() or item()"
            )

    def _to_numpy(self) -> Array:
        self._check_may_leave()
        guards.note_export(array := self._elements())
        return read_only(array)

    # Hidden so that a type checker tells a Tensor from the arrays that give plain results.
    if not TYPE_CHECKING:

        def __array__(self, dtype=None, copy=None):
            return np.array(self._to_numpy(), dtype, copy=copy)

        __array_ufunc__ = interop.array_ufunc
        __array_function__ = interop.array_function

        @classmethod
        def __torch_function__(cls, func, types, args=(), kwargs=None):
            return torch_tensors.call_beside(func, args, kwargs or {})

    def item(self) -> Any:
        """The one element, as a Python number."""
        if math.prod(self.shape) != 1:
            raise ShapeError(f"the tensor has shape {self.shape}, but must have one element")
        return self._elements().item()

    def tolist(self) -> Any:
        return self._elements().tolist()

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        self._check_may_leave()  # or `math.exp(x)` would pass for a constant
        return float(self.item())

    def __complex__(self) -> complex:
        self._check_may_leave()
        return complex(self.item())

    def __index__(self) -> int:
        # NumPy asks this of a subscript first, and would drop the axes of a one-element tensor.
        if self.dtype.kind not in "iu" or self.ndim:
            raise ArgumentTypeError(
                f"an index is a 0-dim integer, not {self.dtype}{list(self.shape)}; use item()"
            )
        return operator.index(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec or not self.ndim else repr(self)
