"""The pointwise ops after a product that its kernel can apply as it stores each result."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import NamedTuple

from opmill.rewriting.steps import Step, Var


class Epilogue(NamedTuple):
    """`result` is `activation(x) + residual`, or `activation(x + residual)` if that is first.

    An activation is the name of a pointwise op, `gelu_tanh`, or `clamp`. `bounds` has the two of a
    clamp, or the slope of `leaky_relu`.
    """

    result: Var
    activation: str | None = None
    bounds: tuple[float, ...] = ()
    residual: Var | None = None
    is_residual_first: bool = False


def epilogue(x: Var, activations: Collection[str], adds_first: bool = True) -> Epilogue:
    """The longest one that nothing else reads a part of. Unless the kernel `adds_first`, an
    activation never follows a residual."""
    tail = _activated(Epilogue(x), activations)
    add = tail.result.only_user
    if add is None or add.name != "add" or add.get("alpha") not in (None, 1):
        return tail
    other = add["other"] if add["input"] is tail.result else add["input"]
    if (
        type(other) is not Var
        or other is tail.result
        or (other.shape, other.dtype) != (x.shape, x.dtype)
        or other.level < x.level  # which a batch of one would make look like a whole residual
    ):
        return tail
    tail = tail._replace(result=add.result, residual=other)
    if tail.activation or not adds_first:
        return tail
    tail = _activated(tail, activations)
    return tail._replace(is_residual_first=bool(tail.activation))


def _activated(tail: Epilogue, activations: Collection[str]) -> Epilogue:
    step = tail.result.only_user
    if step is None or step.operands != [tail.result] or step.result.dtype != tail.result.dtype:
        return tail
    name, bounds = _activation(step)
    if name not in activations or any(map(math.isnan, bounds)):
        return tail
    return tail._replace(result=step.result, activation=name, bounds=bounds)


def _activation(step: Step) -> tuple[str, tuple[float, ...]]:
    match step.name:
        case "gelu" if step["approximate"] == "tanh":
            return "gelu_tanh", ()
        case "relu6":
            return "clamp", (0.0, 6.0)
        case "hardtanh":
            return "clamp", (float(step["min_val"]), float(step["max_val"]))
        case "clamp" | "clamp_min" | "clamp_max":
            low, high = step.get("min"), step.get("max")
            return "clamp", (
                -math.inf if low is None else float(low),
                math.inf if high is None else float(high),
            )
        case "leaky_relu":
            return step.name, (float(step["negative_slope"]),)
    return step.name.removeprefix("_"), ()
