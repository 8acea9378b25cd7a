"""Decorators that make a generated wrapper into the function that users call: see function.h."""

from __future__ import annotations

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
        function: Function = core.bind_signature(
            wrapper,
            call,
            code.co_varnames,
            code.co_argcount,
            code.co_flags & _HAS_VARARGS,
            wrapper.__defaults__ or (),
            wrapper.__kwdefaults__ or {},
            unless,
        )
        if name:
            function.__qualname__ = wrapper.__qualname__  # by which it pickles
            wrapper.__qualname__ = name
        return function

    return decorate


def choosing(choose: Function) -> Callable[[Function], Function]:
    """For a wrapper that calls the overload which `choose(args, kwargs)` gives."""
    return lambda wrapper: core.bind_overloads(wrapper, choose)
