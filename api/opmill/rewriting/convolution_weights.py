"""A convolution's constant weight, of shape (outs, ins, height, width), as its kernels read it."""

from __future__ import annotations

import math
from typing import Final

import numpy as np

from opmill.rewriting.graph import Graph
from opmill.rewriting.steps import Var

PANEL: Final = 16
# Takes the three taps along an axis to the four points of Winograd's F(2, 3).
_SPREAD: Final = np.array([[2, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]], np.float32) / 2
# The kernel's bound on a tile's terms must reach sqrt(ins) / 128. Pruned or masked weights leave
# no margin over that, and their tiles would each be summed twice.
_LEAST_BOUND: Final = 4 / 128


def is_depthwise(weight: Var, groups: int) -> bool:
    """Whether the lanes are best taken across its groups."""
    outs, ins = weight.shape[:2]
    return ins in (1, 2, 4, 8) and outs == groups * ins and outs >= PANEL


def packed(graph: Graph, weight: Var, groups: int) -> Var:
    outs, ins, height, width = weight.shape
    if is_depthwise(weight, groups):
        partners = np.arange(outs)[:, None] % ins ^ np.arange(ins)
        if ins > 1:
            weight = graph.call("take_along_dim", weight, partners[:, :, None, None], 1)
        by_taps = graph.call("contiguous", graph.call("permute", weight, (2, 3, 1, 0)))
        made: Var = graph.call("reshape", by_taps, (height * width * ins, outs))
    else:
        by_taps = graph.call("permute", weight, (0, 2, 3, 1))
        made = graph.call(
            "_pack_linear", graph.call("reshape", by_taps, (groups, outs // groups, -1))
        )
    return made


def winograd_points(graph: Graph, weight: Var, unscaled: Var, groups: int) -> Var | None:
    """None where the method would not win. `unscaled` differs by a factor for each output."""
    outs, ins = weight.shape[0] // groups, weight.shape[1]
    if weight.shape[2:] != (3, 3) or ins < PANEL or outs % PANEL or ins * outs < 2 * PANEL**2:
        return None

    def by_taps(each: Var) -> Var:
        taps: Var = graph.call(
            "transpose", graph.call("reshape", each, (groups, outs * ins, 9)), 1, 2
        )
        return taps

    sizes = graph.call("abs", graph.call("contiguous", by_taps(unscaled)))
    sizes = graph.call("reshape", sizes, (groups, 9, outs, ins))
    largest = graph.call("amax", sizes, (1, 3), True)
    ratios = graph.call("div", graph.call("amin", sizes, (1,), True), largest)
    ratios = graph.call("nan_to_num", ratios, 1.0)  # a filter of zeros has no error
    least = graph.call("amin", graph.call("sum", ratios, (3,)))
    if not graph.value(least) >= _LEAST_BOUND * math.sqrt(ins):
        return None
    points = graph.call("matmul", np.kron(_SPREAD, _SPREAD), by_taps(weight))
    points = graph.call("reshape", points, (groups, 16, outs, ins))
    made: Var = graph.call("_pack_linear", graph.call("cat", (points, ratios), 1))
    return made
