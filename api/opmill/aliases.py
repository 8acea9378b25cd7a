"""Which tracers are views of one another, so that a write to one can reach the rest."""

from __future__ import annotations

import weakref
from typing import Any, Final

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

    def __init__(self, first: Aliased) -> None:
        self.members = [weakref.ref(first)]
        self.limit = 16  # at which the dead are cleared out
        self.is_split = False  # whether they have several lineages


def relate(tensor: Aliased, other: Aliased) -> None:
    """Notes that `tensor` shows the memory of `other`."""
    family = other._family
    if family is None:
        family = other._family = _Family(other)
    elif len(family.members) >= family.limit:
        family.members = [member for member in family.members if member() is not None]
        family.limit = 2 * len(family.members) + 16
    family.members.append(weakref.ref(tensor))
    tensor._family = family
    if family.is_split:
        tensor._lineage = lineage(other)


def relate_apart(tensor: Aliased, other: Aliased, own: object = None) -> None:
    """Notes that `tensor` shows the memory of `other`, but shares none of its history."""
    relate(tensor, other)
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
