"""Finds the RMS norm that a model spells out."""

from __future__ import annotations

import numpy as np

from opmill.rewriting.graph import Graph
from opmill.rewriting.matching import either_way, is_last_axis, is_like, number, partner
from opmill.rewriting.steps import Step, Var, maker


def find_rms_norms(graph: Graph) -> None:
    """`x * rsqrt(mean(x ** 2, -1, keepdim=True) + eps)`, and then perhaps `* weight`."""
    for root in graph.find("rsqrt"):
        for x, scale in either_way(step := root.result.only_user, "mul"):
            eps = _epsilon(graph, root, x) if scale is root.result else None
            if eps is None or eps < 0 or not step or not is_like(x, step.result):
                continue
            result, weight = step.result, None
            if (found := partner(result, "mul")) and _is_row(found[1], x):
                result, weight = found[0].result, found[1]
            graph.replace(result, graph.call("rms_norm", x, x.shape[-1:], weight, eps))
            break


def _is_row(weight: Var, x: Var) -> bool:
    return type(weight) is Var and weight.shape == x.shape[-1:] and weight.dtype == x.dtype


def _epsilon(graph: Graph, root: Step, x: Var) -> float | None:
    for total, eps in either_way(maker(root.args[0], "add"), "add"):
        mean = maker(total, "mean")
        if mean and mean["keepdim"] and _is_square(mean["input"], x) and total.dtype == x.dtype:
            is_norm = is_last_axis(mean["dim"], x) and x.dtype in (np.float32, np.float64)
            return number(graph, eps) if is_norm else None
    return None


def _is_square(square: Var, x: Var) -> bool:
    step = maker(square, "square", "pow", "mul")
    if step is None or step.args[0] is not x:
        return False
    return step.name == "square" or step.args[1] == (2 if step.name == "pow" else x)
