"""What a rule function says of itself, besides the types in its annotations.

A plan is cached by what the op's rules read of a call, so a function must declare all that it does.
"""

from __future__ import annotations

import enum
from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Reads(enum.Flag):
    """Any function may read a tensor's shape, strides and dtype."""

    VALUE = enum.auto()  # of each argument that is not a tensor; this is the default
    DTYPE = enum.auto()  # of its arguments, which for a number is only its type
    MAGNITUDE = enum.auto()  # of a number that is given for a tensor, as far as key.c classes it
    LONE = enum.auto()  # whether a list was given as one number


def reads(what: Reads) -> Callable[[_Function], _Function]:
    def declare(function: _Function) -> _Function:
        vars(function)["reads"] = what
        return function

    return declare


def draws(function: _Function) -> _Function:
    """For a function that takes numbers from the random stream."""
    vars(function)["draws"] = True
    return function
