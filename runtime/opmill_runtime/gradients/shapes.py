"""Which shapes a formula may give for a gradient, and how each becomes its input's."""

from __future__ import annotations

import functools

from opmill_runtime.errors import RuleError
from opmill_runtime.operand import Shape


@functools.lru_cache(maxsize=1024)
def summed_axes(given: Shape, wanted: Shape) -> Shape:
    """The axes of a gradient to sum over; none if it only has to be reshaped or broadcast.

    Either shape may broadcast to the other, leading axes of size 1 aside. Shapes that would each
    have to grow, like (3, 1) and (1, 3), are a mistake in the formula.
    """
    rank = max(len(given), len(wanted))
    pairs = zip(*[(1,) * (rank - len(shape)) + shape for shape in (given, wanted)], strict=True)
    differing = [(axis, have, want) for axis, (have, want) in enumerate(pairs) if have != want]
    if all([have == 1 for _, have, _ in differing]):
        return ()
    if all([want == 1 for _, _, want in differing]):
        return tuple([axis - (rank - len(given)) for axis, _, _ in differing])
    raise RuleError(f"a gradient has shape {given}, but its input has shape {wanted}", "gradient")
