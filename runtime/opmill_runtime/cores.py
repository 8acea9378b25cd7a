"""Which axes of a call's arrays a kernel consumes, and which are a batch of independent items."""

from typing import NamedTuple

from opmill_runtime.operand import Shape


class Core(NamedTuple):
    """The core axes of one array, in rising order."""

    axes: Shape
    batched: bool  # whether its group has `...`, which then stands for its other axes, if any


class Cores(NamedTuple):
    batch: Shape
    # For each tensor parameter and then each result, its arrays: none if absent, several in a list.
    operands: tuple[tuple[Core, ...], ...]
    cropped: bool  # whether some array is longer than the batch, as `within` allows


def shared_name(tensor: str) -> str:
    """What an entry's `batch` calls a tensor that is the same for every item."""
    return f"shared_{tensor}"
