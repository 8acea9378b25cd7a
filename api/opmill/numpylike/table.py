"""The one table from NumPy's functions to the code that makes them of ops."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, Literal, NamedTuple, TypeVar

from opmill_runtime.errors import ArgumentTypeError

_F = TypeVar("_F", bound=Callable[..., Any])

# What NumPy gives: a scalar for a 0-dim result, an array always, a view of an argument, a view if
# the layout allows one, something that is no array, or the new elements of its first argument.
Gives = Literal["scalar", "array", "view", "alias", "other", "update"]

BY_KEYWORD: Final = 99  # for the position of an `out` that has none


class Entry(NamedTuple):
    """`body` has NumPy's signature without `out`, whose position is `out` if there is one.

    It takes arrays, tracers, numbers and lists of them. Only a view shows an argument's memory,
    and only where NumPy gives the argument itself does it do so too.
    """

    body: Callable[..., Any]
    gives: Gives
    out: int | None


FUNCTIONS: Final[dict[Any, Entry]] = {}


def implements(
    *functions: Any, gives: Gives = "scalar", out: int | None = None
) -> Callable[[_F], _F]:
    """None among the functions stands for one that this version of NumPy lacks."""

    def register(body: _F) -> _F:
        FUNCTIONS.update(dict.fromkeys(filter(None, functions), Entry(body, gives, out)))
        return body

    return register


def name_of(function: Any) -> str:
    module = getattr(function, "__module__", None)
    return f"{module}.{function.__name__}" if module else str(function.__name__)


def supported(name: str, value: Any, *choices: Any) -> None:
    """Refuses an argument that is none of the choices."""
    if not any([value is x or (type(value) is type(x) and value == x) for x in choices]):
        raise ArgumentTypeError(f"{name}={value!r} is not supported on a traced array")
