"""Products with constant weights: packed once, with the next ops applied as they are stored."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import Any, Final

import numpy as np

from opmill.rewriting.epilogues import Epilogue, epilogue, with_residual
from opmill.rewriting.graph import Graph
from opmill.rewriting.matching import is_like, number, partner
from opmill.rewriting.steps import Step, Var, maker

_ACTIVATIONS: Final = frozenset(
    {"relu", "clamp", "leaky_relu", "gelu", "gelu_tanh", "quick_gelu", "silu", "sigmoid", "tanh"}
    | {"hardswish", "hardsigmoid"}
)
_MOST_MERGED: Final = 3  # more are several layers' own, and would leave the cache before their turn
_MOST_CHAINED_WEIGHTS: Final = 2 << 20  # since each band of rows reads them all again


def _is_weight(x: Any, ndim: int) -> bool:
    return type(x) is Var and x.is_constant and x.dtype == np.float32 and x.ndim == ndim


def _is_packable(step: Step) -> bool:
    x, weight, bias = step.args[:3]
    return (
        _is_weight(weight, 2)
        and 0 not in weight.shape
        and (bias is None or (bias.shape == weight.shape[:1] and bias.dtype == np.float32))
        and x.dtype == np.float32
        and not x.is_constant
    )


def find_linears(graph: Graph) -> None:
    for step in graph.find("matmul", "mm", "addmm"):
        operands: Any = step.args[:3] if step.name == "addmm" else (None, *step.args[:2])
        bias, x, matrix = operands
        is_scaled = step.name == "addmm" and (step["alpha"], step["beta"]) != (1, 1)
        is_row = bias is None or (_is_weight(bias, 1) and bias.shape == matrix.shape[1:])
        if _is_weight(matrix, 2) and is_row and not is_scaled:
            graph.replace(step.result, graph.call("linear", x, graph.call("t", matrix), bias))


def fold_into_linears(graph: Graph) -> None:
    """A constant shift or scale of each feature goes into the bias and the weight."""
    for step in filter(_is_packable, graph.find("linear")):
        x, weight, bias = step.args[:3]
        result = step.result
        while (bias is None or bias.is_constant) and (
            found := partner(result, "add") or partner(result, "mul")
        ):
            user, other = found
            is_row = _is_weight(other, 1) and other.shape == weight.shape[:1]
            if user.name == "add" and is_row:
                bias = other if bias is None else graph.call("add", bias, other)
            elif user.name == "mul" and _is_moderate(graph, other, is_row):
                rows = graph.call("unsqueeze", other, 1) if is_row else other
                weight = graph.call("mul", weight, rows)
                bias = bias and graph.call("mul", bias, other)
            else:
                break
            result = user.result
        if result is not step.result:
            graph.replace(result, graph.call("linear", x, weight, bias))


def _is_moderate(graph: Graph, scale: Any, is_row: bool) -> bool:
    """Whether it can take no weight out of float32's range."""
    sizes = np.abs(graph.value(scale) if is_row else number(graph, scale) or 0)
    return bool(np.all((sizes > 1e-12) & (sizes < 1e12)))


def merge_linears(graph: Graph) -> None:
    """Those of one input with nothing to fuse, as for queries, keys and values, become one."""
    groups: defaultdict[Var, list[Step]] = defaultdict(list)
    for step in filter(_is_packable, graph.find("linear")):
        x, _, bias = step.args[:3]
        is_viewed = all([user.op and user.op.aliases for user in step.result.users])
        if is_viewed and (bias is None or bias.is_constant):
            groups[x].append(step)
    for steps in groups.values():
        if 1 < len(steps) <= _MOST_MERGED:
            weight = graph.call("cat", [step["weight"] for step in steps])
            sizes = [step["weight"].shape[0] for step in steps]
            biases = [x["bias"] or np.zeros(n, "f4") for x, n in zip(steps, sizes, strict=True)]
            bias = graph.call("cat", biases) if any([x["bias"] for x in steps]) else None
            merged = graph.call("linear", steps[0]["input"], weight, bias)
            parts = graph.call("split", merged, sizes, -1)
            for step, part in zip(steps, parts, strict=True):
                graph.replace(step.result, part)


def pack_linears(graph: Graph) -> None:
    for step in filter(_is_packable, graph.find("linear")):
        x, weight, bias = step.args[:3]
        features, result = weight.shape[0], step.result
        # Some models multiply a matrix of rows, and then give it its axes again.
        view = result.only_user if result.ndim == 2 else None
        if view and view.name == "reshape" and view.result.shape[-1:] == (features,):
            result = view.result
        tail, factor = _tail(result)
        others = [tail.residual, factor]
        if result is not step.result:
            others = [y and graph.call("reshape", y, (-1, features)) for y in others]
        low, high = (*tail.bounds, 0.0, 0.0)[:2]
        given = x, graph.call("_pack_linear", weight), bias, others[0], features
        options = tail.activation or "none", low, high, tail.is_residual_first, others[1]
        new = graph.call("_packed_linear", *given, *options)
        if view and result is view.result:
            new = graph.repeat(view, input=new)
        graph.replace(tail.result, new)


def _tail(x: Var) -> tuple[Epilogue, Var | None]:
    """With the other factor of a gated unit."""
    tail = epilogue(x, _ACTIVATIONS)
    found = None if tail.residual else partner(tail.result, "mul")
    if found and is_like(found[1], x) and found[1].level == x.level:
        return with_residual(tail._replace(result=found[0].result)), found[1]
    return tail, None


def chain_linears(graph: Graph) -> None:
    """The hidden layer of a narrow feed-forward block is kept in cache."""
    for second in graph.find("_packed_linear"):
        x = second["input"]
        first = maker(x, "_packed_linear")
        if (
            first
            and x.only_user
            and not any([first["residual"], first["factor"], second["factor"]])
            and second["activation"] == "none"
            and second["residual"] is not x
            and sum([math.prod(y["packed"].shape) for y in (first, second)])
            <= _MOST_CHAINED_WEIGHTS
        ):
            given = (
                *first.args[:3],
                *second.args[1:5],
                first["activation"],
                first["low"],
                first["high"],
            )
            graph.replace(second.result, graph.call("_packed_feed_forward", *given))
