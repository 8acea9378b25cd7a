"""Convolutions by constant weights become `_packed_convolution`, with what stands around them."""

from __future__ import annotations

from typing import Any, Final, NamedTuple

import numpy as np

from opmill.rewriting.convolution_weights import is_depthwise, packed, winograd_points
from opmill.rewriting.epilogues import Epilogue, epilogue
from opmill.rewriting.graph import Graph
from opmill.rewriting.steps import Step, Var, maker, variables
from opmill_runtime.typing import Array

# In the order of the schema's `Activation`.
_ACTIVATIONS: Final = (
    *("none", "relu", "clamp", "leaky_relu", "gelu", "gelu_tanh", "quick_gelu", "silu"),
    *("sigmoid", "tanh", "hardswish", "hardsigmoid"),
)
_CONVOLUTIONS: Final = ("conv1d", "conv2d")
_LARGEST_NUMBER: Final = 2**20 - 1
_FEWEST_WINOGRAD_PIXELS: Final = 100


class Window(NamedTuple):
    taps: int = 1
    stride: int = 1
    dilation: int = 1
    before: int = 0
    after: int = 0


class Layer(NamedTuple):
    """A signal is an image one pixel wide. `weight` is `unscaled` times the factors that follow."""

    input: Var
    windows: tuple[Window, Window]
    groups: int
    weight: Var
    unscaled: Var
    bias: Array
    tail: Epilogue

    @property
    def is_pointwise(self) -> bool:
        return self.windows == (Window(), Window())

    @property
    def is_depthwise(self) -> bool:
        return is_depthwise(self.weight, self.groups)


def pack_convolutions(graph: Graph) -> None:
    for step in graph.find(*_CONVOLUTIONS):
        if first := _layer(graph, step):
            chain = [first]
            while following := _following(graph, chain):
                chain.append(following)
            graph.replace(chain[-1].tail.result, _packed_chain(graph, chain))


def _following(graph: Graph, chain: list[Layer]) -> Layer | None:
    """A depthwise layer does so little with each element that it should never wait for memory."""
    last = chain[-1]
    step = last.tail.result.only_user
    if step and step.name == "pad":
        step = step.result.only_user
    if step is None or step.name not in _CONVOLUTIONS or last.tail.residual:
        return None
    if not (last.is_depthwise or (len(chain) == 1 and step["groups"] != 1)):
        return None
    layer = _layer(graph, step)
    if layer is None or layer.input is not last.tail.result:
        return None
    if last.is_depthwise:
        return layer if layer.is_pointwise and not layer.is_depthwise else None
    return layer if layer.is_depthwise else None


def _layer(graph: Graph, step: Step) -> Layer | None:
    x, weight, bias, groups = step["input"], step["weight"], step["bias"], step["groups"]
    if (
        step.result.dtype != np.float32
        or x.is_constant
        or x.ndim != weight.ndim
        or not all([each.is_constant for each in variables((weight, bias))])
        or any(variables(step.args[3:]))
        or 0 in (*x.shape[1:], *weight.shape)
    ):
        return None
    x, windows = _windows(step)
    if 0 in x.shape[1:] or max(weight.shape[0], *windows[0], *windows[1]) > _LARGEST_NUMBER:
        return None
    unscaled = graph.call("unsqueeze", weight, -1) if weight.ndim == 3 else weight
    shift = np.zeros(weight.shape[0]) if bias is None else graph.value(bias).astype(np.float64)
    result, scale, shift = _folded(graph, step.result, shift)
    factors = scale.astype(np.float32).reshape(-1, 1, 1, 1)
    weight = unscaled if (scale == 1).all() else graph.call("mul", unscaled, factors)
    tail = epilogue(result, _ACTIVATIONS)
    return Layer(x, windows, groups, weight, unscaled, shift.astype(np.float32), tail)


def _windows(step: Step) -> tuple[Var, tuple[Window, Window]]:
    """The input is the one before any padding with zeros, which the windows take over."""
    x, padding, windows = step["input"], step["padding"], []
    rank = x.ndim - 2
    widths = [0] * 2 * rank
    pad = maker(x, "pad")
    if pad and pad["mode"] == "constant" and not pad["value"] and len(pad.operands) == 1:
        given = pad["pad"]
        if len(given) <= len(widths) and min(given, default=0) >= 0:
            x, widths[: len(given)] = pad["input"], given
    for axis, taps in enumerate(step["weight"].shape[2:]):
        stride, dilation = _along(step["stride"], axis), _along(step["dilation"], axis)
        if isinstance(padding, str):
            total = dilation * (taps - 1) if padding == "same" else 0
        else:
            total = 2 * _along(padding, axis)
        before, after = widths[2 * (rank - 1 - axis) :][:2]
        windows.append(
            Window(taps, stride, dilation, before + total // 2, after + total - total // 2)
        )
    return x, (windows[0], windows[1] if rank == 2 else Window())


def _along(numbers: Any, axis: int) -> int:
    """One number stands for a list of it."""
    return int(numbers[axis % len(numbers)] if type(numbers) is tuple else numbers)


def _folded(graph: Graph, result: Var, shift: Array) -> tuple[Var, Array, Array]:
    """Follows the steps that only scale and shift each channel, while those numbers stay usual."""
    scale = np.ones_like(shift)
    while (step := result.only_user) and (affine := _affine(graph, step, result)):
        with np.errstate(all="ignore"):
            scaled, shifted = scale * affine[0], shift * affine[0] + affine[1]
        sizes = np.abs(scaled)
        if not ((sizes < 2.0**30) & (np.abs(shifted) < 2.0**100)).all():
            break
        if ((sizes > 0) & (sizes < 2.0**-60)).all():  # the weights would underflow
            break
        result, scale, shift = step.result, scaled, shifted
    return result, scale, shift


def _affine(graph: Graph, step: Step, x: Var) -> tuple[Any, Any] | None:
    """The factors and the terms, in float64, if that is all that the step does to `x`."""
    others = [each for each in step.operands if each is not x]
    if (step.result.shape, step.result.dtype) != (x.shape, x.dtype):
        return None
    if not all([each.is_constant for each in others]) or step.args.count(x) != 1:
        return None

    def value(arg: Any, default: float = 0) -> Any:
        known = graph.value(arg) if type(arg) is Var else default if arg is None else arg
        return np.asarray(known, np.float64).reshape(-1)

    if step.name == "batch_norm" and not step["training"]:
        with np.errstate(all="ignore"):
            factor = value(step["weight"], 1) / np.sqrt(value(step["running_var"]) + step["eps"])
            return factor, value(step["bias"]) - value(step["running_mean"]) * factor
    if step.name not in ("add", "sub", "mul", "div") or step.get("rounding_mode"):
        return None
    is_first = step.args[0] is x
    other = step.args[is_first]
    sizes = (1,) * x.ndim + getattr(other, "shape", ())
    if {sizes[-x.ndim], *sizes[2 - x.ndim :]} != {1} or step.get("alpha") not in (None, 1):
        return None
    match step.name, is_first:
        case "add", _:
            return 1, value(other)
        case "sub", _:
            return (1, -value(other)) if is_first else (-1, value(other))
        case "mul", _:
            return value(other), 0
    return (1 / value(other), 0) if is_first and value(other).all() else None


def _gated(x: Var) -> tuple[Var, Var | None]:
    """Squeeze-and-excite ends by scaling each image's channels."""
    product = maker(x, "mul")
    if product and x.only_user and len(product.operands) == 2:
        for images, gate in (product.operands, product.operands[::-1]):
            is_whole = images.shape == x.shape and images.dtype == gate.dtype == x.dtype
            if is_whole and gate.shape == (*x.shape[:2], *[1] * (x.ndim - 2)):
                return images, gate
    return x, None


def _packed_chain(graph: Graph, chain: list[Layer]) -> Var:
    first, tail = chain[0], chain[-1].tail
    x, gate, points = first.input, None, None
    if first.is_pointwise and not first.is_depthwise:
        x, gate = _gated(x)
    is_dense = all([each.stride == each.dilation == 1 for each in first.windows])
    pixels = np.prod(tail.result.shape) / tail.result.shape[1]
    if len(chain) == 1 and is_dense and pixels >= _FEWEST_WINOGRAD_PIXELS:
        points = winograd_points(graph, first.weight, first.unscaled, first.groups)

    def as_images(each: Var | None) -> Any:
        if each and each.ndim == 3:
            each = graph.call("unsqueeze", each, -1)
        return each and graph.call("permute", each, (0, 2, 3, 1))

    numbers: list[int] = []
    for layer in chain:
        activation = _ACTIVATIONS.index(layer.tail.activation or "none")
        numbers += [len(layer.bias), layer.groups, activation, *layer.windows[0], *layer.windows[1]]
    bounds = np.array([(*layer.tail.bounds, 0.0, 0.0)[:2] for layer in chain])
    result = graph.call(
        "_packed_convolution",
        as_images(x),
        [packed(graph, layer.weight, layer.groups) for layer in chain],
        [layer.bias for layer in chain],
        graph.call("astype", bounds, np.float32),
        points,
        as_images(gate),
        as_images(tail.residual),
        numbers,
        tail.is_residual_first,
    )
    if x.ndim == 3:
        result = graph.call("squeeze", result, 2)
    made: Var = graph.call("permute", result, (0, x.ndim - 1, *range(1, x.ndim - 1)))
    return made


def join_channels_last(graph: Graph) -> None:
    """`cat` gives a row-major result, so images whose channels are last are joined as they lie.

    Most other ops keep their input's order of axes. A wrong guess here costs only a copy.
    """
    last: set[Var] = set()
    for step in graph.steps():
        rank = step.result.ndim
        order = (0, rank - 1, *range(1, rank - 1))
        if step.name == "permute":
            if rank > 2 and tuple(step.args[1]) == order:
                last.add(step.result)
            continue
        if not any([each in last and each.ndim == rank for each in step.operands]):
            continue
        if step.name not in ("transpose", "reshape", "view", "linear", "matmul"):
            last.update(step.results)
        tensors = step.args[0]
        if step.name == "cat" and type(step["dim"]) is int and {x.ndim for x in tensors} == {rank}:
            parts = [graph.call("permute", x, (0, *range(2, rank), 1)) for x in tensors]
            joined = graph.call("permute", graph.call("cat", parts, order[step["dim"]]), order)
            last.add(joined)
            graph.replace(step.result, joined)
