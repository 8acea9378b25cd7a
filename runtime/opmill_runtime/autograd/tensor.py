"""What a Tensor does besides ops. The generated package adds every op to it as a method."""

from __future__ import annotations

import builtins
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from opmill_runtime import arguments, conversion, dtypes
from opmill_runtime.autograd import indexing, writing
from opmill_runtime.autograd.backward import Handover, Sweep
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.functional import checked_cotangent
from opmill_runtime.autograd.graph import Leaf
from opmill_runtime.autograd.handle import (
    Handle,
    builtin,
    is_floating,
    read_only,
    unwrap,
    wrap,
)
from opmill_runtime.autograd.mode import RECORDING, no_grad
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DimError, DTypeError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.rules import fits, wrap_dim
from opmill_runtime.typing import Array, DTypeLike

_T = TypeVar("_T", bound="TensorBase")


def _copied(data: Any, dtype: DTypeLike | None) -> Array:
    """Python floats become float32, as they do in ops; arrays keep their dtype."""
    array = conversion.to_tensor("data", unwrap(data))
    are_numbers = type(array) is not np.ndarray
    if are_numbers:
        try:
            array = np.array(data)
        except ValueError as error:
            raise ArgumentError(f"data cannot be read as an array: {error}") from None
        first = data
        while isinstance(first, (list, tuple)) and first:
            first = first[0]
        if dtype is None and array.dtype == np.float64 and not hasattr(first, "dtype"):
            dtype = "float32"
    own = dtypes.from_numpy("data", array.dtype)
    wanted = own if dtype is None else arguments.scalar_type("dtype", dtype)
    if are_numbers and array.size and wanted.kind == dtypes.INTEGER:
        for value in (array.min().item(), array.max().item()):
            if not fits(value, wanted):
                raise ArgumentError(f"data holds {value}, which {wanted} cannot hold")
    copy: Array = builtin.ops.astype(array, wanted)
    return copy


def _for_numpy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _for_numpy(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        items = [_for_numpy(item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return value.numpy() if isinstance(value, TensorBase) else value


class TensorBase(Handle):
    __slots__ = ()
    __array_priority__ = 1000  # so that `array * tensor` comes here

    def __init__(
        self, data: Any, dtype: DTypeLike | None = None, *, requires_grad: builtins.bool = False
    ) -> None:
        self._array = _copied(data, dtype)
        self._node = self._family = self._origin = None
        self.requires_grad = requires_grad

    @property
    def shape(self) -> Shape:
        shape: Shape = self._array.shape
        return shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._array.dtype

    @property
    def ndim(self) -> builtins.int:
        return self._array.ndim

    @property
    def strides(self) -> Shape:
        """In bytes, as NumPy gives them."""
        return self._array.strides

    def size(self, dim: builtins.int | None = None) -> Any:
        """The shape, or the size of one axis."""
        if dim is not None and not self.ndim:
            raise DimError(f"dim is {dim}, but a 0-dim tensor has no axes")
        return self.shape if dim is None else self.shape[wrap_dim(dim, self.ndim)]

    def dim(self) -> builtins.int:
        return self._array.ndim

    def numel(self) -> builtins.int:
        return self._array.size

    def is_floating_point(self) -> builtins.bool:
        return is_floating(self._array)

    def is_contiguous(self) -> builtins.bool:
        return self._array.flags.c_contiguous

    @property
    def T(self: _T) -> _T:
        """A view with the axes in reverse order."""
        view: _T = builtin.ops.permute(self, tuple(range(self.ndim))[::-1])
        return view

    @property
    def mT(self: _T) -> _T:
        """A view with the last two axes exchanged."""
        view: _T = builtin.ops.transpose(self, -2, -1)
        return view

    # The tape

    @property
    def requires_grad(self) -> builtins.bool:
        return self._node is not None

    @requires_grad.setter
    def requires_grad(self, wanted: builtins.bool) -> None:
        if not wanted and not self.is_leaf:
            raise GradientError("this tensor was computed from others; use detach() instead")
        if not wanted:
            self._node = None
        elif self._node is None:
            if not is_floating(self._array):
                raise DTypeError(f"the tensor is {self.dtype}, but only floats have gradients")
            self._node = Leaf(self.shape, self.dtype)

    def requires_grad_(self: _T, requires_grad: builtins.bool = True) -> _T:
        self.requires_grad = requires_grad
        return self

    @property
    def is_leaf(self) -> builtins.bool:
        """Whether it has no history: only such a tensor gets a `grad`."""
        return self._node is None or type(self._node) is Leaf

    @property
    def grad(self) -> Any:
        """The sum of what `backward` has found for it, as a Tensor; None until then."""
        if not self.is_leaf:
            raise GradientError(
                "this tensor was computed from others, so backward() keeps no grad for it; "
                "use vjp, or continue from detach().requires_grad_()"
            )
        return self._node.grad if isinstance(self._node, Leaf) else None

    @grad.setter
    def grad(self, value: Any) -> None:
        if isinstance(self._node, Leaf):
            if value is not None:
                value = checked_cotangent("grad", value, self._array)
                value = value if isinstance(value, Handle) else type(self)(value)
            self._node.grad = value
        elif value is not None:
            raise GradientError("only a leaf that requires a gradient has a grad to set")

    def backward(
        self,
        gradient: Any = None,
        retain_graph: builtins.bool | None = None,
        create_graph: builtins.bool = False,
    ) -> None:
        """Adds to the `grad` of every leaf that this was computed from.

        `gradient` is the cotangent, which a tensor of one element does not need. Saved arrays are
        freed unless `retain_graph`. With `create_graph` the gradients can be differentiated too.
        """
        if self._node is None:
            raise GradientError("this tensor does not depend on any that requires a gradient")
        if gradient is None:
            if self._array.size != 1:
                raise ShapeError(f"backward() needs a gradient for a tensor of shape {self.shape}")
            seed = np.ones(self.shape, self.dtype)
        else:
            seed = checked_cotangent("gradient", gradient, self._array)
        retains = create_graph if retain_graph is None else retain_graph
        sweep = Sweep([self._node])
        found = sweep.run(
            [(self._node, seed if create_graph else unwrap(seed))], create_graph, not retains
        )
        handover, token = Handover([seed]), RECORDING.set(create_graph)
        try:
            for leaf in sweep.targets:
                assert type(leaf) is Leaf
                if leaf.grad is None:
                    leaf.grad = handover.tensor(found.get(leaf), leaf)
                elif leaf in found:
                    leaf.grad = builtin.ops.add(leaf.grad, found[leaf])
        finally:
            RECORDING.reset(token)

    def detach(self: _T) -> _T:
        """A tensor of the same memory, with no history."""
        tensor: _T = wrap(self._array, None, self)
        return tensor

    @property
    def data(self: _T) -> _T:
        return self.detach()

    @data.setter
    def data(self, value: Any) -> None:
        if unwrap(value) is not self._array:  # as it is after `w.data -= step`
            with no_grad():
                self.copy_(checked_cotangent("data", value, self._array))

    # Conversions

    def numpy(self) -> Array:
        """A read-only view of the elements. `np.array(tensor)` gives a copy to write to."""
        self._check_may_leave()
        return read_only(self._array)

    def _check_may_leave(self) -> None:
        if self._node is not None and RECORDING.get():
            raise GradientError(
                "this tensor is being recorded, and its gradient would be lost outside opmill; "
                "use opmill's ops, or take its value with detach() or item()"
            )

    # Hidden so that a type checker tells a Tensor from the arrays that give plain results.
    if not TYPE_CHECKING:

        def __array__(self, dtype=None, copy=None):
            return np.array(self.numpy(), dtype, copy=copy)

        def __array_function__(self, function, types, args, kwargs):
            if function in (np.shape, np.ndim, np.size) and args:  # which read no element
                return function(self._array, *args[1:], **kwargs)
            return function(*_for_numpy(args), **_for_numpy(kwargs))

    def item(self) -> Any:
        """The one element, as a Python number."""
        if self._array.size != 1:
            raise ShapeError(f"the tensor has shape {self.shape}, but must have one element")
        return self._array.item()

    def tolist(self) -> Any:
        return self._array.tolist()

    def to(self: _T, dtype: Any) -> _T:
        """The tensor in a dtype, or in that of another tensor. Itself, if it has that already."""
        wanted = dtype.dtype if isinstance(dtype, (Handle, np.ndarray)) else dtype  # type: ignore[union-attr]
        if arguments.scalar_type("dtype", wanted).numpy == self.dtype:
            return self
        converted: _T = builtin.ops.astype(self, wanted)
        return converted

    type_as = to

    def __bool__(self) -> builtins.bool:
        return builtins.bool(self.item())

    def __int__(self) -> builtins.int:
        return builtins.int(self.item())

    def __float__(self) -> builtins.float:
        self._check_may_leave()  # or `math.exp(x)` would pass for a constant
        return builtins.float(self.item())

    def __index__(self) -> builtins.int:
        if self.dtype.kind not in "iu" or self._array.size != 1:
            raise ArgumentTypeError(f"an index is one integer, not {self.dtype}{list(self.shape)}")
        return operator.index(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec or not self.ndim else repr(self)

    def __repr__(self) -> str:
        text = np.array2string(self._array, separator=", ", prefix="tensor(")
        details = [f"shape={self.shape}"] * (not self._array.size) + [f"dtype={self.dtype}"]
        return (
            f"tensor({', '.join([text, *details, *['requires_grad=True'] * self.requires_grad])})"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        if not self.is_leaf:
            raise GradientError("a tensor's history cannot be copied or pickled; detach() it first")
        return type(self), (self._array,), self.requires_grad

    def __setstate__(self, requires_grad: builtins.bool) -> None:
        self.requires_grad = requires_grad

    # Subscripts and writes

    def __len__(self) -> builtins.int:
        if not self.ndim:
            raise ArgumentTypeError("a 0-dim tensor has no length")
        return len(self._array)

    def __iter__(self: _T) -> Iterator[_T]:
        return (self[at] for at in range(len(self)))

    def __getitem__(self: _T, key: Any) -> _T:
        basic, points = indexing.parse(key, self._array.shape)
        if points is None:
            part: _T = indexing.view(self, basic)
        else:
            part = points.read(self if indexing.is_whole(basic) else indexing.view(self, basic))
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        writing.assign(self, key, value)

    def copy_(self: _T, src: Any) -> _T:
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

    def int(self: _T) -> _T:
        return self.to("int32")

    def long(self: _T) -> _T:
        return self.to("int64")

    def bool(self: _T) -> _T:
        return self.to("bool")
