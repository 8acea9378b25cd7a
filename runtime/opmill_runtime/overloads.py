"""Choosing among the overloads of an op by the arguments that a call gives."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentTypeError

# Its wrapper, its parameters' letters, and its signature as text.
Overload = tuple[Callable[..., Any], str, str]

_INTEGERS = (int, np.integer)
_NUMBERS = (*_INTEGERS, float, np.floating, np.bool_)
_SEQUENCES = (list, tuple, range)
# By the letters of `overload_kind` in the generator. Only an argument's type, or a bool, is read.
_TAKES: dict[str, Callable[[Any], bool]] = {
    "t": lambda x: isinstance(x, _NUMBERS) or hasattr(x, "__array__") or hasattr(x, "__dlpack__"),
    "i": lambda x: isinstance(x, _INTEGERS) and not isinstance(x, bool),
    "n": lambda x: isinstance(x, _NUMBERS),
    "b": lambda x: isinstance(x, (bool, np.bool_)),
    "1": lambda x: isinstance(x, (bool, np.bool_)) and bool(x),
    "0": lambda x: isinstance(x, (bool, np.bool_)) and not x,
    "l": lambda x: isinstance(x, _SEQUENCES),
    "s": lambda x: isinstance(x, str),
    "d": lambda x: isinstance(x, (str, type, np.dtype, DType)),
    "?": lambda x: x is None,
}


def _accepts(function: Any, kinds: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    import inspect

    signature = inspect.signature(function)
    try:
        given = signature.bind(*args, **kwargs).arguments
    except TypeError:
        return False
    for parameter, letters in zip(signature.parameters.values(), kinds.split(), strict=False):
        if parameter.name in given:
            value = given[parameter.name]
            for item in value if parameter.kind is parameter.VAR_POSITIONAL else (value,):
                if not any(_TAKES[letter](item) for letter in letters):
                    return False
    return True


def chooser(name: str, *overloads: Overload) -> Callable[..., Callable[..., Any]]:
    """A function of a call's (args, kwargs), which gives the overload to call."""
    return functools.partial(_choose, name, overloads)


def _choose(
    name: str, overloads: tuple[Overload, ...], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Callable[..., Any]:
    """The first overload that takes these arguments. overloads.c remembers the answer."""
    for function, kinds, _ in overloads:
        if _accepts(function, kinds, args, kwargs):
            return function
    given = [type(value).__name__ for value in args]
    given += [f"{keyword}={type(value).__name__}" for keyword, value in kwargs.items()]
    forms = "".join(f"\n  {text}" for *_, text in overloads)
    error = ArgumentTypeError(f"got ({', '.join(given)}), but needs one of:{forms}")
    error.op = name
    raise error
