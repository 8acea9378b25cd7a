"""The tape's value with PyTorch's face, and PyTorch's ways to use the tape."""

from __future__ import annotations

import builtins
import functools
import warnings
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from opmill.autograd import copying, layout
from opmill.autograd.cotangents import checked_cotangent, seed_for
from opmill.autograd.graph import Leaf, Retained, leaves_under
from opmill.autograd.handle import (
    Handle,
    is_differentiable,
    owner,
    rebind,
    wrap,
)
from opmill.autograd.variable import Variable
from opmill.deferred.active import ACTIVE
from opmill.faces.tensor import TensorFace
from opmill_ops import _ops as ops
from opmill_runtime.errors import DTypeError, GradientError, ShapeError
from opmill_runtime.typing import Array, DTypeLike

_T = TypeVar("_T", bound="Tensor")


def _check_differentiable(name: str, array: Array) -> None:
    if not is_differentiable(array):
        raise DTypeError(
            f"{name} is {array.dtype}, but only floats and complex numbers have gradients"
        )


class Tensor(Variable, TensorFace):
    """An array whose ops are recorded if it requires a gradient, or comes from one that does."""

    __slots__ = ()
    __module__ = "opmill"

    def __init__(
        self, data: Any, dtype: DTypeLike | None = None, *, requires_grad: builtins.bool = False
    ) -> None:
        self._array = copying.copy_data(data, dtype)
        self._node = self._family = self._origin = None
        self.requires_grad = requires_grad

    def is_contiguous(self) -> builtins.bool:
        return self._array.flags.c_contiguous

    def view(self: _T, *shape: Any) -> _T:
        """The same memory in a new shape. Where `reshape` would copy, this raises."""
        view = TensorFace.view(self, *shape)
        if not view._family and view._array.size and owner(view._array) is not owner(self._array):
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
            _check_differentiable("the tensor", self._array)
            self._node = leaf = self._leaf() or Leaf(self._array)
            leaf.is_frozen = False

    def _leaf(self) -> Leaf | None:
        """What holds `grad`. It outlasts freezing, so graphs from before still reach it."""
        if isinstance(self._node, Leaf):
            return self._node
        leaf: Leaf | None = getattr(self, "_frozen", None)
        return leaf if (self._node is None) != (type(leaf) is Retained) else None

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
        leaf = self._leaf()
        if node is not None and leaf is None:
            raise GradientError(
                "this tensor was computed from others, so backward() keeps no grad for it; "
                "use vjp, or continue from detach().requires_grad_()"
            )
        return leaf.grad if leaf else None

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

        `gradient` is the cotangent, which a real tensor of one element does not need. Saved arrays
        are freed unless `retain_graph`. With `create_graph` the gradients can be differentiated.
        """
        if (trace := ACTIVE.get()) is not None:
            trace.eager(
                Tensor.backward,
                (self, gradient, retain_graph, create_graph),
                None,
                "it runs the tape",
            )
            return
        if self._node is None:
            raise GradientError("this tensor does not depend on any that requires a gradient")
        seeds = [(self._node, seed_for(self._array, gradient))]
        retains = create_graph if retain_graph is None else retain_graph
        _accumulate().backward(Tensor, seeds, create_graph, not retains)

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
                _check_differentiable("data", array)
            if leaf is not None:
                self._frozen = new = Leaf(array)
                new.grad, leaf.grad, leaf.is_replaced = leaf.grad, None, True
                new.hooks = leaf.hooks
                self._node = self._node and new
        elif leaf is not None:
            leaf.strides = array.strides
        rebind(self, value)

    def __float__(self) -> builtins.float:
        """Inside a transform, `math.exp(x)` must not pass for a constant. Elsewhere it may."""
        if not self._is_constant():
            assert self._node is not None
            if any([leaf.is_primal and leaf.is_open for leaf in leaves_under(self._node)]):
                self._check_may_leave()
            message = "float() of a tensor that is being recorded has no gradient; use item()"
            warnings.warn(message, stacklevel=2)
        return float(self.item())

    # Hidden so that a type checker tells a Tensor from the arrays that give plain results.
    if not TYPE_CHECKING:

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


Tensor._kind = Tensor


@functools.cache
def _accumulate() -> Any:
    """Imported when first needed, as it brings the backward pass."""
    from opmill.autograd import accumulate

    return accumulate


@functools.cache
def _boundary() -> Any:
    """Imported when first needed, as it brings the transforms' NumPy-like values."""
    from opmill import boundary

    return boundary


def tensor(data: Any, dtype: DTypeLike | None = None, *, requires_grad: bool = False) -> Tensor:
    """A Tensor that holds a copy of an array, a number or nested lists of numbers.

    The copy of what a transform traces in an array's place keeps its derivatives.
    """
    if (trace := ACTIVE.get()) is not None:
        made: Tensor = trace.eager(
            tensor, (data, dtype), {"requires_grad": requires_grad}, "", False
        )
        return made
    if (traced := _boundary().traced_array(data)) is not None:
        if requires_grad:
            raise GradientError("a new leaf would lose what a transform traces; detach the data")
        copy: Tensor = ops.astype(traced, traced.dtype if dtype is None else dtype)
        return copy
    return Tensor(data, dtype, requires_grad=requires_grad)
