"""Decorators that make a generated wrapper into the function that users call: see function.h."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from opmill_runtime.core import core

Function = Callable[..., Any]

_HAS_VARARGS = 4  # inspect.CO_VARARGS, from a module that is slow to import


def calling(
    call: Function, unless: str | None = None, name: str | None = None
) -> Callable[[Function], Function]:
    """For a wrapper that hands its arguments to `call`, unless the flag so named is set.

    `name` is for Python's errors about the arguments, where users do not know it by its own.
    """

    def decorate(wrapper: Function) -> Function:
        code = wrapper.__code__
        count, gathers = code.co_argcount, bool(code.co_flags & _HAS_VARARGS)
        positional = code.co_varnames[:count]
        names = (
            *positional,
            *[None] * gathers,
            *code.co_varnames[count:][: code.co_kwonlyargcount],
        )
        defaults: dict[Any, Any] = {None: (), **(wrapper.__kwdefaults__ or {})}
        defaults.update(zip(positional[::-1], (wrapper.__defaults__ or ())[::-1], strict=False))
        flag = names.index(unless) if unless else -1
        function: Function
        function = core.bind_signature(wrapper, call, names, defaults, count, gathers, flag)
        functools.update_wrapper(function, wrapper)
        wrapper.__qualname__ = name or wrapper.__qualname__  # `function` pickles by the first
        return function

    return decorate


def choosing(choose: Function) -> Callable[[Function], Function]:
    """For a wrapper that calls the overload which `choose(args, kwargs)` gives."""
    return lambda wrapper: functools.update_wrapper(core.bind_overloads(wrapper, choose), wrapper)
