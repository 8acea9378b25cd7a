"""The further keywords that PyTorch's functions take: NumPy's names, and `memory_format`."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Final

from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, ShapeError
from opmill_runtime.functions import choosing

Function = Callable[..., Any]

contiguous_format: Final = "torch.contiguous_format"
preserve_format: Final = "torch.preserve_format"
channels_last: Final = "torch.channels_last"
channels_last_3d: Final = "torch.channels_last_3d"

_RANKS: Final = {channels_last: 4, channels_last_3d: 5}
_RENAMED: Final = {"axis": "dim", "keepdims": "keepdim", "split_size": "split_size_or_sections"}
_FURTHER: Final = frozenset({*_RENAMED, "memory_format"})


def in_memory_order(tensor: Any, memory_format: Any) -> Any:
    """A view that is contiguous if the tensor has this format."""
    if memory_format in (None, contiguous_format, preserve_format):
        return tensor
    if memory_format not in _RANKS:
        raise ArgumentError(f"memory_format is {memory_format!r}, which is no format")
    if tensor.ndim != (rank := _RANKS[memory_format]):
        raise ShapeError(f"{memory_format} needs {rank} axes, but the shape is {tensor.shape}")
    return ops.movedim(tensor, 1, -1)


def laid_out(tensor: Any, memory_format: Any) -> Any:
    """The tensor in a format, copied only if it must be."""
    if memory_format in (None, preserve_format):
        return tensor
    dense = ops.contiguous(ordered := in_memory_order(tensor, memory_format))
    return dense if ordered is tensor else ops.movedim(dense, -1, 1)


def parameters(function: Any) -> tuple[str, ...]:
    """Those of a generated wrapper: by position, then gathered, then by keyword."""
    code = function.__wrapped__.__code__
    names, count = code.co_varnames, code.co_argcount
    found: tuple[str, ...] = names[:count] + names[count + code.co_kwonlyargcount :] + names[count:]
    return found


def _taking_further_keywords() -> frozenset[Function]:
    found, names = {ops.clone, ops.contiguous}, set(_RENAMED.values())
    for name, function in vars(ops).items():
        is_public = not name.startswith(("_", "om_")) and hasattr(function, "__wrapped__")
        if is_public and not names.isdisjoint(parameters(function)):
            found.add(getattr(ops, name.partition("__")[0]))
    return frozenset(found)


_TAKE_FURTHER: Final = _taking_further_keywords()


def takes_further(function: Any) -> bool:
    """Of an op, or of a method that is made from one."""
    return function in _TAKE_FURTHER or getattr(function, "__wrapped__", None) in _TAKE_FURTHER


def with_further_keywords(function: Function, module: str, name: str) -> Function:
    """The op under another module's name. A call that has no such keyword still stays in C."""
    if not takes_further(function):
        return function
    copies = function in (ops.clone, ops.contiguous)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        memory_format = kwargs.pop("memory_format", None) if copies else None
        for theirs, ours in _RENAMED.items():
            if theirs in kwargs:
                if ours in kwargs:
                    raise ArgumentTypeError(f"{name} got both {theirs} and {ours}")
                kwargs[ours] = kwargs.pop(theirs)
        if function is ops.contiguous and memory_format in _RANKS:
            return laid_out(*(*args, *kwargs.values(), memory_format))
        return laid_out(function(*args, **kwargs), memory_format)

    call.__module__, call.__qualname__ = module, name  # by which it pickles
    return choosing(lambda _, kwargs: function if _FURTHER.isdisjoint(kwargs) else None)(call)
