"""The callbacks that a Module keeps."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from opmill._tensor import Tensor
from opmill.autograd.mode import is_grad_enabled
from opmill.torchlike.autograd.function import Function
from opmill.torchlike.autograd.hooks import RemovableHandle


class Hook(NamedTuple):
    function: Callable[..., Any]
    with_kwargs: bool = False
    always_call: bool = False


Hooks = dict[object, Hook]


def register(table: Hooks, hook: Any, prepend: bool) -> RemovableHandle:
    earlier = list(table) if prepend else []
    handle = RemovableHandle(table, hook)
    table.update({key: table.pop(key) for key in earlier})
    return handle


class _Tap(Function):
    """Passes Tensors on, and their gradients back through a function, all at once."""

    @staticmethod
    def forward(ctx: Any, function: Callable[..., Any], *values: Any) -> Any:
        ctx.function = function
        ctx.set_materialize_grads(False)
        ctx.mark_non_differentiable(*[x for x in values if not _records(x)])
        return values

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> Any:
        return None, *ctx.function(gradients)


def _records(value: Any) -> bool:
    return isinstance(value, Tensor) and value.requires_grad


def _tapped(function: Callable[..., Any], values: tuple[Any, ...]) -> list[Any]:
    pairs = zip(_Tap.apply(function, *values), values, strict=True)
    return [tapped if _records(value) else value for tapped, value in pairs]


def _forward_with_taps(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The backward hooks run when the inputs' gradients are known, or at once if they have none."""
    count, has_inputs = len(args), any(map(_records, args))
    arrived: list[Any] = []

    def at_inputs(gradients: Any) -> Any:
        if not arrived:  # a higher derivative can reach the inputs without the outputs
            return gradients
        by_outputs = arrived.pop()
        for hook in list(module._backward_hooks.values()):
            changed = hook.function(module, gradients, by_outputs)
            if changed is not None and len(changed) != count:
                raise RuntimeError(f"a backward hook gave {len(changed)} gradients, not {count}")
            gradients = gradients if changed is None else tuple(changed)
        return gradients

    def at_outputs(gradients: Any) -> Any:
        arrived[:] = [gradients]
        if not has_inputs:
            at_inputs((None,) * count)
        return gradients

    result = module.forward(*_tapped(at_inputs, args), **kwargs)
    if not isinstance(result, tuple):
        return _tapped(at_outputs, (result,))[0]
    return getattr(type(result), "_make", tuple)(_tapped(at_outputs, result))


def call_with_hooks(module: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    result, waiting = None, list(module._forward_hooks.values())

    def after(hook: Hook) -> Any:
        return hook.function(module, args, *[kwargs] * hook.with_kwargs, result)

    try:
        for hook in list(module._forward_pre_hooks.values()):
            changed = hook.function(module, args, *[kwargs] * hook.with_kwargs)
            if changed is None:
                continue
            if not hook.with_kwargs:
                args = changed if isinstance(changed, tuple) else (changed,)
            elif isinstance(changed, tuple) and len(changed) == 2:
                args, kwargs = changed
            else:
                raise RuntimeError(f"a pre-hook must give None or (args, kwargs), not {changed!r}")
        if module._backward_hooks and is_grad_enabled():
            result = _forward_with_taps(module, args, kwargs)
        else:
            result = module.forward(*args, **kwargs)
        while waiting:
            if (changed := after(waiting.pop(0))) is not None:
                result = changed
    except Exception:
        for hook in waiting:
            if hook.always_call:
                after(hook)
        raise
    return result
