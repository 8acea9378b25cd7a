"""The passes, in their order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from opmill.rewriting import (
    activations,
    attention,
    convolutions,
    hoisting,
    masks,
    norms,
    patches,
    products,
    simplify,
)
from opmill.rewriting.graph import Graph

PASSES: Final[tuple[Callable[[Graph], None], ...]] = (
    simplify.drop_identities,
    simplify.merge_repeats,
    # What exporters spell out.
    activations.find_activations,
    norms.find_rms_norms,
    attention.find_rotations,
    attention.find_attention,
    attention.share_heads,
    masks.simplify_masks,
    patches.find_patches,
    hoisting.hoist_epilogues,
    # Convolutions.
    convolutions.pack_convolutions,
    convolutions.join_channels_last,
    # Matrix products.
    products.find_linears,
    products.fold_into_linears,
    products.merge_linears,
    products.pack_linears,
    products.chain_linears,
    simplify.merge_permutations,
    simplify.merge_repeats,
)
