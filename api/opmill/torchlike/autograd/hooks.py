"""Functions that see, and may replace, a Tensor's gradient on its way through a backward pass."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd.cotangents import checked_cotangent
from opmill.autograd.graph import Leaf, Node, Part, Retained, Step
from opmill.autograd.handle import Kind, unwrap, wrap
from opmill.untyped import ops
from opmill_runtime.errors import GradientError


def shown(gradient: Any) -> Any:
    """A copy for a user's code, since the pass shares its arrays and adds to them in place."""
    copy = ops.clone(gradient)
    return wrap(Tensor, copy) if type(copy) is np.ndarray else copy


class RemovableHandle:
    def __init__(self, functions: dict[Any, Any], function: Callable[..., Any]) -> None:
        self._functions, self._key = functions, object()
        functions[self._key] = function

    def remove(self) -> None:
        self._functions.pop(self._key, None)

    def __enter__(self) -> RemovableHandle:
        return self

    def __exit__(self, *error: object) -> None:
        self.remove()


class Hooks:
    """Those of one value. The `watchers` get what the `functions` leave."""

    def __init__(self) -> None:
        self.functions: dict[object, Callable[[Any], Any]] = {}
        self.watchers: dict[object, Callable[[Any], Any]] = {}

    def __call__(self, gradient: Any, records: bool) -> Any:
        if self.functions:
            current = shown(gradient)
            for function in list(self.functions.values()):
                if (result := function(current)) is not None:
                    checked_cotangent("a hook's result", result, current, "the gradient")
                    current = result
            gradient = ops.clone(current if records else unwrap(current))
        for watcher in list(self.watchers.values()):
            watcher(shown(gradient))
        return gradient


class _Hooked:
    """A step that runs its results' hooks first. They are by index, or None for one result."""

    def __init__(self, step: Step) -> None:
        self.step, self.name = step, step.name
        self.hooks: dict[int | None, Hooks] = {}

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        for index, hooks in list(self.hooks.items()):
            if index is None:
                grad = hooks(grad, bool(kind))
            elif index in grad:
                grad[index] = hooks(grad[index], bool(kind))
        return self.step.pull(node, grad, wanted, kind)


def _call_of(node: Node) -> tuple[Node, int | None]:
    return (node.edges[0], node.index) if type(node) is Part else (node, None)


def found_hooks(node: Node) -> Any:
    """The hooks of a node's value, or None if it never had any."""
    if type(node) is Leaf:
        return node.hooks
    call, index = _call_of(node)
    return call.step.hooks.get(index) if isinstance(call.step, _Hooked) else None


def hooks_of(node: Node) -> Hooks:
    hooks: Hooks = found_hooks(node) or Hooks()
    if type(node) is Leaf:
        node.hooks = hooks
        return hooks
    call, index = _call_of(node)
    assert call.step is not None
    if not isinstance(call.step, _Hooked):
        call.step = _Hooked(call.step)
    call.step.hooks[index] = hooks
    return hooks


def expose(tensors: Sequence[Any]) -> None:
    """Readies Tensors that `om.compile` may have made for a look at their own gradients."""
    if "opmill.deferred.compiled" in sys.modules:  # which is slow to import
        from opmill.deferred import watching

        watching.expose(tensors)


def _recorded(tensor: Tensor) -> Node:
    expose([tensor])
    if tensor._node is None:
        raise GradientError("this tensor does not require a gradient, so it will never get one")
    return tensor._node


def register_hook(self: Tensor, hook: Callable[[Any], Any]) -> RemovableHandle:
    """Calls `hook` with each gradient of this tensor. A result other than None replaces it."""
    return RemovableHandle(hooks_of(_recorded(self)).functions, hook)


def retains_grad(self: Tensor) -> bool:
    return type(self._leaf()) is Retained


def retain_grad(self: Tensor) -> None:
    """Gives a `grad` to a tensor that was computed from others."""
    node = _recorded(self)
    if self.is_leaf or retains_grad(self):
        return
    self._frozen = holder = Retained(self._array)

    def add(gradient: Any) -> None:
        holder.grad = gradient if holder.grad is None else holder.grad + gradient

    RemovableHandle(hooks_of(node).watchers, add)
