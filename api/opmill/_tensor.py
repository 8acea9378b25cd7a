"""The array that records, with every op as a method."""

from __future__ import annotations

import builtins
import operator
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from opmill.autograd import accumulate, copying, indexing, interop, layout, writing
from opmill.autograd.cotangents import checked_cotangent
from opmill.autograd.graph import Leaf
from opmill.autograd.handle import (
    Handle,
    is_floating,
    owner,
    read_only,
    rebind,
    unwrap,
    wrap,
)
from opmill.autograd.mode import RECORDING
from opmill.autograd.record import TAPE
from opmill_ops import _ops as ops
from opmill_ops._methods import Methods, Operators
from opmill_runtime import arguments
from opmill_runtime.errors import ArgumentTypeError, DimError, DTypeError, GradientError, ShapeError
from opmill_runtime.rules import wrap_dim
from opmill_runtime.typing import Array, DTypeLike

_T = TypeVar("_T", bound="Tensor")


def _check_floating(name: str, array: Array) -> None:
    if not is_floating(array):
        raise DTypeError(f"{name} is {array.dtype}, but only floats have gradients")


class Tensor(Handle, Methods, Operators):  # type: ignore[misc]
    """An array whose ops are recorded if it requires a gradient, or comes from one that does."""

    __slots__ = ()
    __module__ = "opmill"
    _interpreter = TAPE
    _precedence = 2
    __array_priority__ = 1000  # so that the operators of libraries that go by it come here

    def __init__(
        self, data: Any, dtype: DTypeLike | None = None, *, requires_grad: builtins.bool = False
    ) -> None:
        self._array = copying.copy_data(data, dtype)
        self._node = self._family = self._origin = None
        self.requires_grad = requires_grad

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
        view: _T = ops.permute(self, tuple(range(self.ndim))[::-1])
        return view

    @property
    def mT(self: _T) -> _T:
        """A view with the last two axes exchanged."""
        view: _T = ops.transpose(self, -2, -1)
        return view

    def view(self: _T, *shape: Any) -> _T:
        """The same memory in a new shape. Where `reshape` would copy, this raises."""
        view: _T = ops.reshape(self, shape[0] if len(shape) == 1 else shape)
        if view._array.size and owner(view._array) is not owner(self._array):
            raise ShapeError(
                f"a tensor of shape {self.shape} and strides {self.strides} has no view of shape "
                f"{view.shape}; use reshape(), which copies"
            )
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
            if isinstance(self._node, Leaf):
                self._frozen, self._node = self._node, None
                self._frozen.is_frozen = True
        elif self._node is None:
            _check_floating("the tensor", self._array)
            self._node = leaf = self._leaf() or Leaf(self._array)
            leaf.is_frozen = False

    def _leaf(self) -> Leaf | None:
        """What holds `grad`. It outlasts freezing, so graphs from before still reach it."""
        if self._node is None:
            return getattr(self, "_frozen", None)
        return self._node if isinstance(self._node, Leaf) else None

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
        node = self._node
        if type(node) is Leaf:
            return node.grad
        if node is not None:
            raise GradientError(
                "this tensor was computed from others, so backward() keeps no grad for it; "
                "use vjp, or continue from detach().requires_grad_()"
            )
        return leaf.grad if (leaf := self._leaf()) else None

    @grad.setter
    def grad(self, value: Any) -> None:
        leaf = self._node if type(self._node) is Leaf else self._leaf()
        if value is not None:
            if not self.is_leaf:
                raise GradientError("only a leaf has a grad to set")
            if value is self:
                raise GradientError("a tensor cannot be its own grad")
            value = checked_cotangent("grad", value, self._array)
            if not isinstance(value, Handle):
                value = wrap(Tensor, layout.copy_like(value, self.strides))
            if leaf is None:
                leaf = self._frozen = Leaf(self._array)
        if leaf is not None:
            leaf.grad = value

    @grad.deleter
    def grad(self) -> None:
        self.grad = None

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
            seed = np.array(1, self._array.dtype, ndmin=self._array.ndim)
        else:
            seed = checked_cotangent("gradient", gradient, self._array)
        retains = create_graph if retain_graph is None else retain_graph
        accumulate.backward(Tensor, self._node, seed, create_graph, not retains)

    def detach(self: _T) -> _T:
        """A tensor of the same memory, with no history."""
        tensor: _T = wrap(Tensor, self._array, None, self)
        return tensor

    @property
    def data(self: _T) -> _T:
        return self.detach()

    @data.setter
    def data(self, value: Any) -> None:
        """Shows another Tensor's memory from now on, or a copy of an array. Nothing is written."""
        if not isinstance(value, Handle):
            value = wrap(
                Tensor,
                layout.copy_like(checked_cotangent("data", value, self._array), self.strides),
            )
        array, leaf = value._array, self._leaf()
        if array is self._array:  # as it is after `w.data -= step`
            return
        if array.shape != self.shape or array.dtype != self.dtype:
            if not self.is_leaf:
                checked_cotangent("data", value, self._array)  # which its history would not fit
            if self._node is not None:
                _check_floating("data", array)
            if leaf is not None:
                self._frozen = new = Leaf(array)
                new.grad, leaf.grad, leaf.is_replaced = leaf.grad, None, True
                self._node = self._node and new
        elif leaf is not None:
            leaf.strides = array.strides
        rebind(self, value)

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

        __array_ufunc__ = interop.array_ufunc
        __array_function__ = interop.array_function

        def __dlpack__(self, *, copy=None, **options):
            """Exports a copy: consumers ignore the read-only flag, and would write unseen."""
            self._check_may_leave()
            if copy is not None and not copy:
                raise BufferError("a Tensor is exported as a copy; numpy() gives a read-only view")
            if self.dtype.name == "bfloat16":
                raise BufferError("NumPy cannot export bfloat16; convert the tensor with float()")
            return ops.astype(self._array, self.dtype).__dlpack__(**options)

        def __dlpack_device__(self):
            return self._array.__dlpack_device__()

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
        converted: _T = ops.astype(self, wanted)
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
        # NumPy asks this of a subscript first, and would drop the axes of a one-element tensor.
        if self.dtype.kind not in "iu" or self.ndim:
            raise ArgumentTypeError(
                f"an index is a 0-dim integer, not {self.dtype}{list(self.shape)}; use item()"
            )
        return operator.index(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec or not self.ndim else repr(self)

    def __repr__(self) -> str:
        text = np.array2string(self._array, separator=", ", prefix="tensor(")
        details = [f"shape={self.shape}"] * (not self._array.size) + [f"dtype={self.dtype}"]
        return (
            f"tensor({', '.join([text, *details, *['requires_grad=True'] * self.requires_grad])})"
        )

    def _check_may_copy(self) -> None:
        if not self.is_leaf:
            raise GradientError("a tensor's history cannot be copied or pickled; detach() it first")
        if isinstance(self._node, Leaf) and self._node.is_primal and self._node.is_open:
            raise GradientError("a copy of a primal would get no gradient; use clone() or detach()")

    def __reduce__(self) -> tuple[Any, ...]:
        self._check_may_copy()
        state = self.requires_grad if self.grad is None else (self.requires_grad, self.grad._array)
        return type(self), (self._array,), state

    def __setstate__(self, state: Any) -> None:
        self.requires_grad, self.grad = state if isinstance(state, tuple) else (state, None)

    def __deepcopy__(self: _T, memo: dict[Any, Any]) -> _T:
        self._check_may_copy()
        tensor: _T = copying.deep_copy(self, memo)
        return tensor

    # Subscripts and writes

    def __len__(self) -> builtins.int:
        if not self.ndim:
            raise ArgumentTypeError("a 0-dim tensor has no length")
        return len(self._array)

    def __iter__(self: _T) -> Iterator[_T]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, value: Any) -> builtins.bool:
        """Whether any element equals `value`, which is broadcast."""
        return builtins.bool(ops.any(ops.eq(self._array, unwrap(value))))

    def __getitem__(self: _T, key: Any) -> _T:
        basic, points = indexing.parse(key, self._array.shape)
        if points is None:
            part: _T = indexing.view(self, basic)
        else:
            part = points.read(self if indexing.is_whole(basic) else indexing.view(self, basic))
        return part

    def __setitem__(self, key: Any, value: Any) -> None:
        writing.assign(self, key, value)

    def _update(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return writing.update(function, self, *args, **kwargs)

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


Tensor._kind = Tensor


def tensor(data: Any, dtype: DTypeLike | None = None, *, requires_grad: bool = False) -> Tensor:
    """A Tensor that holds a copy of an array, a number or nested lists of numbers."""
    return Tensor(data, dtype, requires_grad=requires_grad)
