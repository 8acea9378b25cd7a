"""An entry's `grad`, in the form that generated code hands to the runtime."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, NamedTuple


class Formula(NamedTuple):
    """`function` takes what it reads, by the names that the schema uses."""

    targets: tuple[str, ...]
    function: Callable[..., Any]
    outlined: tuple[str, ...] = ()  # tensors whose elements it does not read
    inspected: tuple[str, ...] = ()  # tensors whose attributes it reads, so no numbers
    optional: tuple[str, ...] = ()  # cotangents that it tests for None


class Gradient(NamedTuple):
    """With no field set, this is `grad: none`."""

    formulas: tuple[Formula, ...] = ()
    values: Callable[..., dict[str, Any]] | None = None  # what the rules compute from the arguments
    follows: bool = False  # the ops of a composite's body record themselves
    ignored: tuple[str, ...] = ()  # tensors whose elements the op does not read
    derives: str = ""  # the op whose fused derivative this one is


def cotangent_names(results: tuple[str, ...], parameters: Collection[str]) -> tuple[str, ...]:
    """`grad`, or `grad_NAME` for each of several results. One that a parameter has gains a `_`."""
    names = []
    for result in results:
        name = "grad" if len(results) == 1 else f"grad_{result}"
        while name in parameters or name in results:
            name += "_"
        names.append(name)
    return tuple(names)
