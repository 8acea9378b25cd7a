"""An entry's `grad`, in the form that generated code hands to the runtime."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, Final, NamedTuple


class Formula(NamedTuple):
    """`function` takes what it reads, by the names that the schema uses."""

    targets: tuple[str, ...]
    function: Callable[..., Any]
    outlined: tuple[str, ...] = ()  # tensors whose elements it does not read
    inspected: tuple[str, ...] = ()  # tensors whose attributes it reads, so no numbers
    optional: tuple[str, ...] = ()  # cotangents that it tests for None
    reads: tuple[str, ...] = ()  # what `function` takes, if it does not name that itself
    for_complex: bool | None = None  # whether T must be complex, or must not; None for either

    @property
    def names(self) -> tuple[str, ...]:
        return (
            self.reads or self.function.__code__.co_varnames[: self.function.__code__.co_argcount]
        )


class Gradient(NamedTuple):
    """With no field set, this is `grad: none`."""

    formulas: tuple[Formula, ...] = ()
    values: Callable[..., dict[str, Any]] | None = None  # what the rules compute from the arguments
    follows: bool = False  # the ops of a composite's body record themselves
    ignored: tuple[str, ...] = ()  # tensors whose elements the op does not read
    derives: str = ""  # the op whose fused derivative this one is
    elementwise: bool = False  # each formula only scales its cotangent, whatever that one's shape
    linear: tuple[tuple[str, ...], ...] = ()  # groups of tensors that the op is linear in


OWN_SHAPE: Final = "om_shape"  # the parameter of a `Loop` that has an `extent`
GIVEN: Final = ""  # the option of a switch that stands for any value but None


class Loop(NamedTuple):
    """A private op that `grad: auto` made. It takes its tensors, its scalars, and then `T`."""

    name: str
    derives: str  # the op that it is a derivative of
    tensors: str  # names, with spaces between them
    scalars: str = ""
    switches: tuple[tuple[str, tuple[str | bool | None, ...]], ...] = ()  # each with its options
    linear: str = ""  # a tensor that it multiplies by a real number
    dtype: str = "T"  # of the result
    # With "shape", it also takes its result's shape, which is otherwise that of the tensors. With
    # "sum", it takes a shape and a mask of its axes, and sums along those.
    extent: str = ""
    layout: str = ""  # a tensor whose order in memory the result takes, if not the first
    is_complex: bool = False  # whether it computes with complex numbers

    @property
    def names(self) -> list[str]:
        return [*self.tensors.split(), *self.scalars.split()]

    def symbol(self, suffix: str, variant: int) -> str:
        return f"om_kernel_{self.name}_{suffix}_{variant}"


def cotangent_names(results: tuple[str, ...], parameters: Collection[str]) -> tuple[str, ...]:
    """`grad`, or `grad_NAME` for each of several results. One that a parameter has gains a `_`."""
    names = []
    for result in results:
        name = "grad" if len(results) == 1 else f"grad_{result}"
        while name in parameters or name in results:
            name += "_"
        names.append(name)
    return tuple(names)
