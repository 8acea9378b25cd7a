"""Gives attention the smallest mask that hides the same keys, as the numbers that it adds."""

from __future__ import annotations

import math

import numpy as np

from opmill.rewriting.graph import Graph
from opmill.rewriting.steps import ELEMENTS, Var, maker


def simplify_masks(graph: Graph) -> None:
    narrowed: dict[Var, Var | None] = {}
    for step in graph.find("scaled_dot_product_attention"):
        query, mask = step["query"], step["attn_mask"]
        is_whole = query.shape[:-1] == step.result.shape[:-1]  # so the mask adds no axis
        if type(mask) is not Var or mask.dtype != bool or query.dtype != np.float32 or not is_whole:
            continue
        if mask not in narrowed:
            least = _narrowed(graph, mask)
            if least and (len(mask.users) > 1 or mask.level < ELEMENTS):
                least = graph.call("where", least, np.float32(0), -math.inf)
            narrowed[mask] = least
        graph.replace(step.result, graph.repeat(step, attn_mask=narrowed[mask]))


def _narrowed(graph: Graph, mask: Var) -> Var | None:
    """What broadcasts to it, or None if it hides nothing."""
    if graph.ensures(np.all, mask):
        return None
    if step := maker(mask, "expand", "broadcast_to"):
        return _narrowed(graph, step.args[0])
    step = maker(mask, "bitwise_and", "logical_and")
    if step and all([type(x) is Var and x.dtype == bool for x in step.args[:2]]):
        a, b = (_narrowed(graph, x) for x in step.args[:2])
        return graph.call("logical_and", a, b) if a and b else a or b
    return mask
