"""The passes, in their order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from opmill.rewriting import simplify
from opmill.rewriting.graph import Graph

PASSES: Final[tuple[Callable[[Graph], None], ...]] = (
    simplify.drop_identities,
    simplify.merge_repeats,
    # What exporters spell out.
    # Convolutions.
    # Matrix products.
    simplify.merge_permutations,
    simplify.merge_repeats,
)
