"""A convolution that cuts an image into large patches, as a vision transformer's does."""

from __future__ import annotations

from typing import Final

import numpy as np

from opmill.rewriting.graph import Graph

_LEAST_WIDTH: Final = 12  # below it, the copy's runs are too short to repay


def find_patches(graph: Graph) -> None:
    """A copy with a row for each patch costs less than reading the patches where they lie."""
    for step in graph.find("conv2d"):
        x, weight, bias = step.args[:3]
        patch = weight.shape[2:]
        options = [_pair(step[name]) for name in ("stride", "padding", "dilation", "groups")]
        if (
            options != [patch, (0, 0), (1, 1), (1, 1)]
            or patch[1] < _LEAST_WIDTH
            or not weight.is_constant
            or x.dtype != np.float32
            or x.ndim != 4
            or 0 in weight.shape
            or any([size % taps for size, taps in zip(x.shape[2:], patch, strict=True)])
        ):
            continue
        x = graph.call(
            "unflatten", graph.call("unflatten", x, 3, (-1, patch[1])), 2, (-1, patch[0])
        )
        rows = graph.call("flatten", graph.call("permute", x, (0, 2, 4, 1, 3, 5)), 3)
        result = graph.call("linear", rows, graph.call("flatten", weight, 1), bias)
        graph.replace(step.result, graph.call("permute", result, (0, 3, 1, 2)))


def _pair(numbers: object) -> tuple[object, ...]:
    """One number stands for both axes."""
    given = numbers if type(numbers) is tuple else (numbers,)
    return given * 2 if len(given) == 1 else given
