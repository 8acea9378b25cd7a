"""PyTorch's face: its methods, with its meanings."""

from __future__ import annotations

import builtins
import functools
import math
from typing import Any, ClassVar, TypeVar

import numpy as np

from opmill.autograd.handle import is_floating
from opmill.faces.base import Face
from opmill.untyped import ops
from opmill_ops._methods import Methods
from opmill_runtime import arguments
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import DimError, ShapeError
from opmill_runtime.rules import wrap_dim
from opmill_runtime.typing import Array

_T = TypeVar("_T", bound="TensorFace")


@functools.cache
def _reversed_axes(ndim: int) -> tuple[int, ...]:
    return tuple(reversed(range(ndim)))


class TensorFace(Face, Methods):
    __slots__ = ()
    _precedence = 2
    _size: ClassVar[type[Any]] = tuple  # the class of a shape, which torchlike replaces

    def size(self, dim: builtins.int | None = None) -> Any:
        """The shape, or the size of one axis."""
        if dim is not None and not self.ndim:
            raise DimError(f"dim is {dim}, but a 0-dim tensor has no axes")
        return self._size(self.shape) if dim is None else self.shape[wrap_dim(dim, self.ndim)]

    def dim(self) -> builtins.int:
        return self.ndim

    def numel(self) -> builtins.int:
        return math.prod(self.shape)

    def is_floating_point(self) -> builtins.bool:
        return is_floating(self)

    def is_complex(self) -> builtins.bool:
        return self.dtype.kind == "c"

    @property
    def real(self) -> Any:
        """A view of the real parts."""
        return ops.real(self)

    @real.setter
    def real(self, value: Any) -> None:
        self[...] = ops.complex(self._as_part(value), self.imag) if self.is_complex() else value

    @property
    def imag(self) -> Any:
        """A view of the imaginary parts."""
        return ops.imag(self)

    @imag.setter
    def imag(self, value: Any) -> None:
        ops.imag(self)  # which refuses a real tensor
        self[...] = ops.complex(self.real, self._as_part(value))

    def _as_part(self, value: Any) -> Any:
        return ops.astype(value, np.finfo(self.dtype).dtype)

    @property
    def T(self: _T) -> _T:
        """A view with the axes in reverse order."""
        view: _T = ops.permute(self, _reversed_axes(self.ndim))
        return view

    @property
    def mT(self: _T) -> _T:
        """A view with the last two axes exchanged."""
        view: _T = ops.transpose(self, -2, -1)
        return view

    @property
    def H(self: _T) -> _T:
        """The conjugate of a matrix's transpose."""
        if self.ndim not in (0, 2):
            raise ShapeError(f"the tensor has shape {self.shape}, but H needs a matrix; use mH")
        conjugate: _T = ops.conj(self.T)
        return conjugate

    @property
    def mH(self: _T) -> _T:
        """The conjugate of `mT`."""
        conjugate: _T = ops.conj(self.mT)
        return conjugate

    def view(self: _T, *shape: Any) -> _T:
        view: _T = ops.reshape(self, shape[0] if len(shape) == 1 else shape)
        return view

    def detach(self: _T) -> _T:
        """A tensor of the same memory, with no history."""
        tensor: _T = self._detached()
        return tensor

    def numpy(self) -> Array:
        """A read-only view of the elements. `np.array(tensor)` gives a copy to write to."""
        return self._to_numpy()

    def to(self: _T, dtype: Any) -> _T:
        """The tensor in a dtype, or in that of another tensor. Itself, if it has that already."""
        wanted = dtype.dtype if isinstance(dtype, (Tracer, np.ndarray)) else dtype
        if arguments.scalar_type("dtype", wanted).numpy == self.dtype:
            return self
        converted: _T = ops.astype(self, wanted)
        return converted

    type_as = to

    def copy_(self: _T, src: Any, non_blocking: builtins.bool = False) -> _T:
        """Writes `src` over the elements, broadcast and converted."""
        self[...] = src
        return self

    def fill_(self: _T, value: Any) -> _T:
        return self.copy_(value)

    def zero_(self: _T) -> _T:
        return self.copy_(0)

    def half(self: _T) -> _T:
        return self.to("float16")

    def bfloat16(self: _T) -> _T:
        return self.to("bfloat16")

    def float(self: _T) -> _T:
        return self.to("float32")

    def double(self: _T) -> _T:
        return self.to("float64")

    def cfloat(self: _T) -> _T:
        return self.to("complex64")

    def cdouble(self: _T) -> _T:
        return self.to("complex128")

    def int(self: _T) -> _T:
        return self.to("int32")

    def long(self: _T) -> _T:
        return self.to("int64")

    def bool(self: _T) -> _T:
        return self.to("bool")
