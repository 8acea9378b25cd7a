"""Moves an activation or a residual ahead of the views that keep it from joining a product."""

from __future__ import annotations

from typing import Final

from opmill.rewriting.graph import Graph
from opmill.rewriting.matching import either_way, is_like
from opmill.rewriting.simplify import axes_of
from opmill.rewriting.steps import Step, Var, maker

_PERMUTATIONS: Final = ("permute", "transpose", "t")
_VIEWS: Final = (*_PERMUTATIONS, "reshape", "flatten", "unflatten", "squeeze", "unsqueeze")
_ACTIVATIONS: Final = ("relu", "relu6", "gelu", "silu", "sigmoid", "tanh", "hardswish")
# Products, and what may be folded into one.
_SOURCES: Final = ("linear", "matmul", "addmm", "conv1d", "conv2d", "batch_norm", "mul")


def hoist_epilogues(graph: Graph) -> None:
    for step in graph.find(*_ACTIVATIONS, "add"):
        if step.name != "add" and (views := _views(step.args[0], _VIEWS)):
            _replace(graph, step, views, graph.repeat(step, input=views[-1].args[0]))
        for x, other in either_way(step, "add"):
            views = _views(x, _PERMUTATIONS) if is_like(x, step.result) else []
            if views and other is not x and is_like(other, x) and other.level == x.level:
                for axes in map(axes_of, views):
                    assert axes is not None
                    other = graph.call("permute", other, tuple(map(axes.index, range(x.ndim))))
                _replace(graph, step, views, graph.call("add", views[-1].args[0], other))
                break


def _views(x: Var, names: tuple[str, ...]) -> list[Step]:
    """Those that lead from a product to `x`, last first, if nothing else reads any of them."""
    views = []
    while (step := maker(x, *names)) and x.only_user:
        if step.name in _PERMUTATIONS and axes_of(step) is None:
            break
        views.append(step)
        x = step.args[0]
    is_turned = any([step.name in _PERMUTATIONS for step in views])  # a product can take a reshape
    return views if is_turned and maker(x, *_SOURCES, *_ACTIVATIONS) and x.only_user else []


def _replace(graph: Graph, step: Step, views: list[Step], result: Var) -> None:
    for view in reversed(views):
        result = graph.repeat(view, input=result)
    graph.replace(step.result, result)
