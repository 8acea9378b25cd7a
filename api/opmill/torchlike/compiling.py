"""`torch.compile`, which is `om.compile`."""

from __future__ import annotations

import functools
from typing import Any

from opmill import compiling
from opmill.torchlike.nn import Module


def _call(module: Module, /, *args: Any, **kwargs: Any) -> Any:
    return module(*args, **kwargs)


@functools.cache
def _compiled() -> Any:
    """One for all modules, so that a copy of an OptimizedModule calls its own."""
    return compiling.compile(_call)


class OptimizedModule(Module):
    """As in PyTorch, it has the attributes of the module that it holds as `_orig_mod`."""

    def __init__(self, module: Module) -> None:
        super().__init__()
        self._orig_mod, self.training = module, module.training

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return _compiled()(self._orig_mod, *args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        modules = vars(self).get("_modules", {})
        if name == "_orig_mod" or "_orig_mod" not in modules or name.startswith("__"):
            return super().__getattr__(name)
        return getattr(modules["_orig_mod"], name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "training" or "_orig_mod" not in vars(self).get("_modules", {}):
            super().__setattr__(name, value)
        else:
            setattr(self._orig_mod, name, value)


def compile(model: Any = None, **options: Any) -> Any:
    """A function or a Module that gives what `model` does, with its ops fused.

    The options steer PyTorch's compilers and never change a result, so they are not read.
    """
    if model is None:
        return compile
    return OptimizedModule(model) if isinstance(model, Module) else compiling.compile(model)
