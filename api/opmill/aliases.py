"""Which tracers are views of one another, so that a write to one can reach the rest."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from typing import Any, Final

from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

# The lineage of the subscripts that were taken under no_grad(), and of their views.
UNRECORDED: Final = "unrecorded"


class Aliased(Tracer):
    __slots__ = ("__weakref__", "_family", "_lineage", "_origin")

    _family: _Family | None
    _lineage: object  # see `lineage`; unset on most values
    # For a subscript: a weak reference to its base, the subscript, and whether recording was on.
    _origin: Any


class _Family:
    """The values that show one memory, oldest first."""

    __slots__ = ("is_split", "limit", "members")

    members: list[weakref.ref[Aliased]]
    limit: int  # at which the dead are cleared out
    is_split: bool  # whether they have several lineages


# Notes that its first argument shows the memory of its second. It is in aliases.c.
relate: Final[Callable[[Aliased, Aliased], None]] = core.admit_aliases(Aliased, _Family)


def relate_apart(tensor: Aliased, other: Aliased, own: object = None) -> None:
    """Notes that `tensor` shows the memory of `other`, but shares none of its history."""
    relate(tensor, other)
    set_apart(tensor, own)


def set_apart(tensor: Aliased, own: object = None) -> None:
    assert tensor._family is not None
    tensor._family.is_split, tensor._lineage = True, own or object()


def lineage(tensor: Aliased) -> object:
    """It is the same for two relatives unless one was detached from the other."""
    return getattr(tensor, "_lineage", None)


def relatives(tensor: Aliased) -> list[Any]:
    members = [member() for member in tensor._family.members] if tensor._family else []
    return [member for member in members if member is not None]


def base_of(tensor: Aliased) -> Any:
    """What it is a subscript of, if that is still alive."""
    return tensor._origin[0]() if tensor._origin else None
