"""Whether a call fits a signature, and which overload it fits first. The linter uses this too.

A parameter's type is some letters, and each takes values of some sorts.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Collection
from typing import Any, Final, NamedTuple

from opmill_runtime.arguments import torch_dtype_name
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.operand import Operand

# Its wrapper, its parameters' letters, and its signature as text.
Overload = tuple[Callable[..., Any], str, str]

# A tensor, a number, an int, a bool, True, False, a list, a string, a dtype, and None.
_SORTS: Final = {"t": "tni10", "n": "ni10", "i": "i", "b": "10", "d": "ds"}
_COMMON: Final = {Operand: "t", int: "i", float: "n", type(None): "?"}


@functools.cache
def sorts_taken(letters: str) -> frozenset[str]:
    return frozenset([sort for letter in letters for sort in _SORTS.get(letter, letter)])


def _sort(value: Any) -> str:
    """It depends only on the value's type, or on a bool, which is what overloads.c remembers."""
    if sort := _COMMON.get(type(value)):
        return sort
    if hasattr(type(value), "_interpreter"):  # a traced scalar passes for a float in isinstance
        return str(getattr(type(value), "_sort", "t"))
    np = sys.modules.get("numpy")  # or the value cannot be one of NumPy's
    if isinstance(value, bool) or (np and isinstance(value, np.bool_)):
        return "1" if value else "0"
    if isinstance(value, int) or (np and isinstance(value, np.integer)):
        return "i"
    if isinstance(value, (float, complex)) or (np and isinstance(value, np.inexact)):
        return "n"
    if isinstance(value, (list, tuple, range)):
        return "l"
    if isinstance(value, str):
        return "s"
    if isinstance(value, (type, DType)) or (np and isinstance(value, np.dtype)):
        return "d"
    if hasattr(value, "__array__") or hasattr(value, "__dlpack__"):
        return "t"
    return "d" if torch_dtype_name(value) else ""


def takes(letters: str, value: Any) -> bool:
    return _sort(value) in sorts_taken(letters)


def _takes_converted(letters: str, value: Any) -> bool:
    """As an op with no overloads does: an array with no axes as a number, or with one as a list."""
    if takes(letters, value):
        return True
    rank = getattr(value, "ndim", None)
    if rank is None:
        return hasattr(value, "__index__") and takes(letters, 0)
    if rank == 1:
        return takes(letters, ())
    return rank == 0 and hasattr(value, "item") and takes(letters, value.item())


class Form(NamedTuple):
    """The names of a signature, of which the first are `positional`."""

    names: tuple[str, ...]
    positional: int
    is_variadic: bool  # whether the last positional one gathers the rest
    required: frozenset[str]

    def misfit(self, count: int, keywords: Collection[str]) -> tuple[str, str] | None:
        """Why so many positional arguments and these keywords do not fit, and for which name."""
        if self.is_variadic:
            count = self.positional if count >= self.positional - 1 else count
        elif count > self.positional:
            return "surplus", ""
        for name in keywords:
            if name in self.names[:count]:
                return "repeated", name
            if name not in self.names:
                return "unknown", name
        for name in self.names[count:]:
            if name in self.required and name not in keywords:
                return "missing", name
        return None


@functools.cache
def _form_of(function: Callable[..., Any]) -> Form:
    import inspect

    parameters = inspect.signature(function).parameters.values()
    return Form(
        tuple([p.name for p in parameters]),
        sum([p.kind is not p.KEYWORD_ONLY for p in parameters]),
        any([p.kind is p.VAR_POSITIONAL for p in parameters]),
        frozenset([p.name for p in parameters if p.default is p.empty]),
    )


def _accepts(
    overload: Overload,
    test: Callable[[str, Any], bool],
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> bool:
    form = _form_of(overload[0])
    if form.misfit(len(args), kwargs):
        return False
    letters = dict(zip(form.names, overload[1].split(), strict=False))  # which leaves out `out`
    given = [(form.names[min(at, form.positional - 1)], value) for at, value in enumerate(args)]
    return all([test(letters[n], value) for n, value in (*given, *kwargs.items()) if n in letters])


def chooser(name: str, *overloads: Overload) -> Callable[..., Callable[..., Any]]:
    """A function of a call's (args, kwargs), which gives the overload to call."""
    return functools.partial(_choose, name, overloads)


def _choose(
    name: str, overloads: tuple[Overload, ...], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Callable[..., Any]:
    """The first overload that takes these arguments as they are, or else once converted."""
    for overload in overloads:
        if _accepts(overload, takes, args, kwargs):
            return overload[0]
    for overload in overloads:
        if _accepts(overload, _takes_converted, args, kwargs):
            return functools.partial(overload[0])  # not the op itself, so it is not remembered
    given = [type(value).__name__ for value in args]
    given += [f"{keyword}={type(value).__name__}" for keyword, value in kwargs.items()]
    forms = "".join(f"\n  {text}" for *_, text in overloads)
    error = ArgumentTypeError(f"got ({', '.join(given)}), but needs one of:{forms}")
    error.op = name
    raise error
