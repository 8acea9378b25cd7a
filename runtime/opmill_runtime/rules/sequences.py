"""Rule functions on numbers and tuples: Python's own, bounded and giving tuples."""

from __future__ import annotations

import builtins
import itertools
from builtins import abs, all, any, float, int, len, max, min, sum  # noqa: UP029
from collections.abc import Iterable
from math import ceil, floor, isfinite, log, prod, sqrt
from typing import Any, TypeVar

from opmill_runtime.declarations import Reads, reads
from opmill_runtime.errors import ArgumentError
from opmill_runtime.operand import Lone

__all__ = [
    "abs",
    "all",
    "any",
    "ceil",
    "enumerate",
    "float",
    "floor",
    "insert",
    "int",
    "is_lone",
    "isfinite",
    "len",
    "log",
    "max",
    "min",
    "piece_starts",
    "prod",
    "range",
    "repeated",
    "replace",
    "reversed",
    "sorted",
    "sqrt",
    "sum",
    "swap",
    "without",
    "zip",
]

MAX_ITEMS = 1 << 24

Items = tuple[Any, ...]
_Item = TypeVar("_Item")


def _check_length(length: int) -> None:
    if length > MAX_ITEMS:
        raise ArgumentError(f"a list of {length} items is past the limit of {MAX_ITEMS}")


def range(*bounds: int) -> tuple[int, ...]:
    numbers = builtins.range(*bounds)
    _check_length(len(numbers))
    return tuple(numbers)


def repeated(items: tuple[_Item, ...], times: int) -> tuple[_Item, ...]:
    """What `items * times` means."""
    _check_length(len(items) * times)
    return items * times


@reads(Reads.VALUE | Reads.LONE)
def is_lone(items: Items) -> bool:
    """Whether a list parameter was given one bare number, rather than a list."""
    return type(items) is Lone


def enumerate(items: Iterable[_Item]) -> tuple[tuple[int, _Item], ...]:
    return tuple(builtins.enumerate(items))


def zip(*lists: Iterable[Any]) -> Items:
    return tuple(builtins.zip(*lists, strict=False))


def reversed(items: tuple[_Item, ...]) -> tuple[_Item, ...]:
    return items[::-1]


def sorted(items: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple(builtins.sorted(items))  # type: ignore[type-var]


def insert(items: tuple[_Item, ...], at: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:at], item, *items[at:])


def replace(items: tuple[_Item, ...], at: int, *others: _Item) -> tuple[_Item, ...]:
    """`items` with the one at `at` replaced by any number of others."""
    return (*items[:at], *others, *items[at + 1 :])


def without(items: tuple[_Item, ...], at: int | tuple[int, ...]) -> tuple[_Item, ...]:
    """`items` less the one at `at`, or those at several positions."""
    dropped = at if isinstance(at, tuple) else (at,)
    return tuple([item for i, item in builtins.enumerate(items) if i not in dropped])


def swap(items: tuple[_Item, ...], first: int, second: int) -> tuple[_Item, ...]:
    if first == second:
        return items
    swapped = list(items)
    swapped[first], swapped[second] = items[second], items[first]
    return tuple(swapped)


def piece_starts(lengths: tuple[int, ...], stride: int = 1) -> tuple[int, ...]:
    """Where each piece starts, when they are laid end to end with this stride."""
    return tuple([start * stride for start in itertools.accumulate(lengths, initial=0)][:-1])
