"""A tangent from a reverse rule. A pullback is linear, so its own pullback is its transpose."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from opmill.autograd.backward import Sweep
from opmill.autograd.graph import Leaf, Node
from opmill.autograd.mode import enable_grad
from opmill.autograd.nested import NestedTape
from opmill.faces.tensor import TensorFace


def transposed(
    pullback: Callable[[list[Any]], Iterable[tuple[Any, Any]]],
    results: Sequence[Any],
    tape: NestedTape,
) -> list[Any]:
    """The tangent of each of the results, or None for zeros. A result that is None has none.

    `pullback` takes their cotangents, and gives pairs of an input's gradient and its tangent.
    """
    # Any cotangent would do. Ones keep clear of the branches that formulas take at zero.
    ones = [None if x is None else np.ones(x.shape, x.dtype) for x in results]
    leaves = [None if x is None else Leaf(x, True) for x in ones]
    with tape.entered(), enable_grad():
        cotangents = [x and tape.wrap(TensorFace, y, x) for x, y in zip(leaves, ones, strict=True)]
        seeds: list[tuple[Node, Any]] = [
            (gradient._note, tangent)
            for gradient, tangent in pullback(cotangents)
            if tape.owns(gradient) and gradient._note
        ]
    sweep = Sweep([root for root, _ in seeds], set(filter(None, leaves)))
    found = sweep.run(seeds, None, True, is_traced=True)
    return [leaf and found.get(leaf) for leaf in leaves]
