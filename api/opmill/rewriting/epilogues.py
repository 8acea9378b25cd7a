"""The pointwise ops after a product that its kernel can apply as it stores each result."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import NamedTuple

from opmill.rewriting.matching import either_way, is_like, partner
from opmill.rewriting.steps import Step, Var, maker


class Epilogue(NamedTuple):
    """`result` is `activation(x) + residual`, or `activation(x + residual)` if that is first.

    An activation is the name of a pointwise op, `gelu_tanh`, `quick_gelu` or `clamp`. `bounds` has
    the two of a clamp, or the slope of `leaky_relu` or `quick_gelu`.
    """

    result: Var
    activation: str | None = None
    bounds: tuple[float, ...] = ()
    residual: Var | None = None
    is_residual_first: bool = False


def epilogue(x: Var, activations: Collection[str], adds_first: bool = True) -> Epilogue:
    """The longest one that nothing else reads a part of. Unless the kernel `adds_first`, an
    activation never follows a residual."""
    tail = with_residual(_activated(Epilogue(x), activations))
    if tail.activation or not tail.residual or not adds_first:
        return tail
    tail = _activated(tail, activations)
    return tail._replace(is_residual_first=bool(tail.activation))


def with_residual(tail: Epilogue) -> Epilogue:
    found = partner(tail.result, "add")
    # What does not depend on the elements may only look whole, as it does for a batch of one.
    if found and is_like(found[1], tail.result) and found[1].level == tail.result.level:
        return tail._replace(result=found[0].result, residual=found[1])
    return tail


def _quick_gelu(x: Var) -> tuple[Var, float] | None:
    """The result of `x * sigmoid(slope * x)`, and the slope."""
    for product in x.users if len(x.users) == 2 else ():
        for own, gate in either_way(product, "mul"):
            sigmoid = maker(gate, "sigmoid") if own is x and gate is not x else None
            if sigmoid and gate.only_user and sigmoid.args[0].only_user:
                for same, slope in either_way(maker(sigmoid.args[0], "mul"), "mul"):
                    if same is x and type(slope) is float and 1 <= slope <= 2:
                        return product.result, slope
    return None


def _activated(tail: Epilogue, activations: Collection[str]) -> Epilogue:
    if "quick_gelu" in activations and (found := _quick_gelu(tail.result)):
        return tail._replace(result=found[0], activation="quick_gelu", bounds=found[1:])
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
