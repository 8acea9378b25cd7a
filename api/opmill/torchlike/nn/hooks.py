"""The callbacks that a Module keeps."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple


class Hook(NamedTuple):
    function: Callable[..., Any]
    with_kwargs: bool = False
    always_call: bool = False


class RemovableHandle:
    """Puts a hook in a table, until `remove` or the end of a `with` block."""

    def __init__(self, table: Hooks, hook: Hook, prepend: bool = False) -> None:
        self._table = table
        entries = {self: hook} | table if prepend else table | {self: hook}
        table.clear()
        table.update(entries)

    def remove(self) -> None:
        self._table.pop(self, None)

    def __enter__(self) -> RemovableHandle:
        return self

    def __exit__(self, *error: object) -> None:
        self.remove()


Hooks = dict[RemovableHandle, Hook]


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
