"""The Tensors that a Module trains."""

from __future__ import annotations

import copy
from typing import Any

from opmill._tensor import Tensor, tensor
from opmill.autograd.handle import Handle, rebind
from opmill.deferred.active import undeferred
from opmill.torchlike.devices import check_device
from opmill.untyped import ops


class Parameter(Tensor):
    """A leaf that a Module registers when it is assigned. It shares the memory of a Tensor."""

    __module__ = "opmill.torchlike.nn"

    @undeferred
    def __init__(self, data: Any = None, requires_grad: bool = True) -> None:
        if not isinstance(data, Handle):
            data = tensor([] if data is None else data)
        self._node = self._family = self._origin = None
        rebind(self, data)
        self.requires_grad = requires_grad

    def __repr__(self) -> str:
        return f"Parameter containing:\n{super().__repr__()}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.detach(), self.requires_grad), vars(self)

    def __setstate__(self, state: Any) -> None:
        vars(self).update(state)

    def __deepcopy__(self, memo: dict[Any, Any]) -> Parameter:
        """As in PyTorch, the copy has no `grad`."""
        made = super().__deepcopy__(memo)
        made.grad = None
        vars(made).update(copy.deepcopy(vars(self), memo))
        return made


def zeros(*shape: int, device: Any = None, dtype: Any = None) -> Tensor:
    check_device(device)
    return tensor(ops.zeros(shape, dtype=dtype))


def parameter(*shape: int, device: Any = None, dtype: Any = None) -> Parameter:
    """One of this shape, for `reset_parameters` to fill."""
    return Parameter(zeros(*shape, device=device, dtype=dtype))
