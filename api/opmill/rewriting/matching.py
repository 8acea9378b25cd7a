"""Small tests from which the passes build their patterns."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from opmill.rewriting.graph import Graph
from opmill.rewriting.steps import Step, Var, maker


def is_plain(step: Step) -> bool:
    """Whether an `add`, a `mul` or a `div` is that operator and no more."""
    return step.get("alpha") in (None, 1) and step.get("rounding_mode") is None


def either_way(step: Step | None, name: str) -> Iterator[tuple[Any, Any]]:
    """The operands of an `add` or a `mul` in both orders, or nothing for another step."""
    if step and step.name == name and is_plain(step):
        yield step.args[0], step.args[1]
        yield step.args[1], step.args[0]


def partner(x: Var, name: str) -> tuple[Step, Any] | None:
    """The `add` or `mul` that alone reads `x` and keeps its shape and dtype, and its other side."""
    step = x.only_user
    for own, other in either_way(step, name):
        if step and own is x and other is not x and is_like(step.result, x):
            return step, other
    return None


def is_like(a: Any, b: Var) -> bool:
    return type(a) is Var and a.shape == b.shape and a.dtype is not None and a.dtype == b.dtype


def real(graph: Graph, arg: Any) -> float | None:
    """The value of an argument that is a real number, or such a constant with no axes."""
    if type(arg) is Var and arg.is_constant and arg.dtype and not arg.ndim:
        arg = graph.value(arg).item()
    return float(arg) if type(arg) in (int, float) else None


def number(graph: Graph, arg: Any) -> float | None:
    """The same, if it is finite."""
    value = real(graph, arg)
    return value if value is not None and math.isfinite(value) else None


def scaling(graph: Graph, x: Any) -> tuple[Any, float]:
    """`x` as a value of its dtype that nothing else reads, times a positive number."""
    scale = 1.0
    while (step := maker(x, "mul", "div")) and is_plain(step) and x.only_user:
        factor = number(graph, step.args[1])
        if factor is None or not 1e-6 < factor < 1e6 or not is_like(step.args[0], x):
            break
        x, scale = step.args[0], scale * factor if step.name == "mul" else scale / factor
    return x, scale


def is_last_axis(dim: Any, x: Var) -> bool:
    dims = dim if type(dim) is tuple else (dim,)
    return x.ndim > 0 and dims in ((-1,), (x.ndim - 1,))
