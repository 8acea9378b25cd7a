"""Passes that remove calls: repeated ones, those that change nothing, and composites' Python."""

from __future__ import annotations

from collections.abc import Hashable

from opmill.rewriting.graph import Graph
from opmill.rewriting.steps import Step, Var, frozen, maker


def merge_repeats(graph: Graph) -> None:
    first: dict[Hashable, Step] = {}
    for step in graph.steps():
        if step.is_live:
            same = first.setdefault((step.work, frozen(step.args)), step)
            for old, new in zip(step.results, same.results, strict=True):
                if old.users:
                    graph.replace(old, new)


def drop_identities(graph: Graph) -> None:
    """No step writes, and the outputs are laid out afterwards, so no copy matters."""
    for step in graph.find("contiguous", "clone", "astype", "dropout"):
        x = step.args[0]
        if type(x) is Var and x.dtype == step.result.dtype:
            graph.replace(step.result, x)


def axes_of(step: Step | None) -> tuple[int, ...] | None:
    """As `permute` takes them, if the step only reorders axes."""
    if step is None or step.name not in ("permute", "transpose", "t") or len(step.operands) > 1:
        return None
    axes = list(range(step.result.ndim))
    if step.name == "permute":
        return tuple([axes[axis] for axis in step.args[1]])
    if len(axes) > 1:
        a, b = step.args[1:3] if step.name == "transpose" else (0, 1)
        axes[a], axes[b] = axes[b], axes[a]
    return tuple(axes)


def merge_permutations(graph: Graph) -> None:
    for step in graph.find("permute", "transpose", "t"):
        if (axes := axes_of(step)) is None:
            continue
        x = step.args[0]
        inner = maker(x, "permute", "transpose", "t")
        if inner and (before := axes_of(inner)) is not None:
            x, axes = inner.args[0], tuple([before[axis] for axis in axes])
        if axes == tuple(range(len(axes))):
            graph.replace(step.result, x)
        elif x is not step.args[0]:
            graph.replace(step.result, graph.call("permute", x, axes))
