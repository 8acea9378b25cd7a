"""Finds activations that a model spells out, in whatever order it does their arithmetic.

A few smooth or piecewise linear ops of one value are known by what they give on a dense grid.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any, Final

import numpy as np

from opmill.rewriting.graph import Graph
from opmill.rewriting.matching import is_like, is_plain, number
from opmill.rewriting.steps import Step, Var, mapped
from opmill.untyped import ops
from opmill_runtime.typing import Array

_CURVES: Final = ("tanh", "erf", "sigmoid", "relu6", "hardtanh", "clamp")
_PARTS: Final = frozenset({*_CURVES, "add", "sub", "mul", "div", "pow", "square", "neg"})
_ACTIVATIONS: Final[tuple[tuple[str, dict[str, Any]], ...]] = (
    ("gelu", {}),
    ("gelu", {"approximate": "tanh"}),
    ("silu", {}),
    ("hardswish", {}),
    ("hardsigmoid", {}),
)
_MOST_STEPS: Final = 12
_TOLERANCE: Final = 2e-7  # for constants that are written to seven digits


def find_activations(graph: Graph) -> None:
    for curve in graph.find(*_CURVES):
        if curve.result.dtype not in (np.float32, np.float64) or curve.result.is_constant:
            continue
        for end in _followers(curve.result):
            steps, x = _chain(end)
            if x and len(steps) > 1 and (found := _activation(graph, steps, x)):
                graph.replace(end, graph.call(found[0], x, **found[1]))
                break


def _followers(x: Var) -> Iterator[Var]:
    for _ in range(_MOST_STEPS):
        yield x
        if not (user := x.only_user) or user.name not in _PARTS:
            return
        x = user.result


def _chain(end: Var) -> tuple[list[Step], Var | None]:
    """The steps from the nearest value that `end` is a function of, and that value."""
    steps: list[Step] = []
    unknown, has_curve = {end}, False
    while unknown and len(steps) < _MOST_STEPS:
        latest = max(unknown, key=lambda x: x.step.position if x.step else -1)
        step = latest.step
        # An affine start belongs to the activation only if nothing else reads it.
        if len(unknown) == 1 and has_curve and not _is_inner(latest):
            return steps[::-1], latest
        if not step or step.name not in _PARTS or not is_plain(step) or not is_like(latest, end):
            break
        steps.append(step)
        has_curve |= step.name in _CURVES
        unknown = unknown - {latest} | {x for x in step.operands if x.ndim or not x.is_constant}
    return [], None


def _is_inner(x: Var) -> bool:
    step = x.step
    return bool(step and x.only_user and step.name in _PARTS and len(step.operands) == 1)


@functools.cache
def _grid() -> Array:
    far = np.logspace(1.1, 38, 40)
    return np.concatenate([np.linspace(-12, 12, 1537), far, -far])


def _activation(graph: Graph, steps: list[Step], x: Var) -> tuple[str, dict[str, Any]] | None:
    if not is_like(x, steps[-1].result):
        return None
    grid = _grid()
    values: dict[Var, Any] = {x: grid}
    for step in steps:
        values |= {c: number(graph, c) for c in step.operands if c.is_constant}
        if not step.op or any([values.get(operand) is None for operand in step.operands]):
            return None
        values[step.result] = step.op.call(*mapped(step.args, values.__getitem__))
    for name, options in _ACTIVATIONS:
        wanted = getattr(ops, name)(grid, **options)
        bound = _TOLERANCE * np.maximum(np.abs(wanted), np.minimum(np.abs(grid), 1))
        if np.all(np.abs(values[steps[-1].result] - wanted) <= bound):
            return name, options
    return None
