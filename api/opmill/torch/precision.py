"""Stores a model's matrices in half precision or in int8, and rewrites the calls that read them."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Protocol

import numpy as np
import torch
from torch.fx import Node

import opmill_ops as ops
from opmill.torch.source import Code, ConversionError, call, variables
from opmill.torch.translation import Statement, Translation, name_of
from opmill_runtime.errors import ArgumentError

FORMATS: Final = ("float16", "bfloat16", "int8")
# A smaller table that no product reads, such as one of positions, costs neither time nor room.
_FEWEST_TABLE_ROWS: Final = 16384

# For each product: where its weight, input and bias are, and whether the weight is (in, out).
_PRODUCTS: Final = {
    "om.linear({}, {})": (1, 0, None, False),
    "om.linear({}, {}, {})": (1, 0, 2, False),
    "om.addmm({}, {}, {})": (2, 1, 0, True),
    "om.matmul({}, {})": (1, 0, None, True),
    "om.mm({}, {})": (1, 0, None, True),
    "om.mv({}, {})": (0, 1, None, False),
    "om.addmv({}, {}, {})": (1, 2, 0, False),
}

# For each placeholder that was changed, what gives its values as they now are, in float32.
Rounded = dict[Node, Callable[[], Any]]


class Tensors(Protocol):
    """The arrays by stored name, each name's stored one, and each placeholder's names."""

    arrays: dict[str, Any]
    stored: dict[str, str]
    names: dict[Node, list[str]]
    buffers: list[str]


@dataclass(frozen=True)
class _Use:
    """A product or a look-up that reads a weight. `input` is the other factor, or the positions."""

    statement: Statement
    weight: Node
    input: Any
    bias: Any = None
    is_transposed: bool = False
    is_lookup: bool = False


def check_options(weights: str | None, group_size: int | None) -> None:
    if weights is not None and not (isinstance(weights, str) and weights in FORMATS):
        raise ArgumentError(f"weights must be one of {', '.join(FORMATS)}, not {weights!r}")
    if group_size is not None and weights != "int8":
        raise ArgumentError("a group size applies only to int8 weights")
    if group_size is not None and (type(group_size) is not int or not 0 < group_size < 2**63):
        raise ArgumentError(f"the group size must be a positive integer, not {group_size!r}")


def reduced(
    translation: Translation, tensors: Tensors, weights: str, group_size: int | None
) -> tuple[Translation, Rounded]:
    """Changes `tensors`. A weight stays as it is if anything but products and look-ups reads it."""
    changed: dict[Node, Code] = {}
    rounded: Rounded = {}
    found = _uses(translation, tensors)
    dtypes = ("float32", "float16", "bfloat16") if weights == "int8" else ("float32",)
    chosen = {
        name: uses
        for name, uses in found.items()
        if tensors.arrays[name].dtype.name in dtypes
        and (len(tensors.arrays[name]) >= _FEWEST_TABLE_ROWS or not all(u.is_lookup for u in uses))
        and (weights != "int8" or len({use.is_transposed for use in uses}) == 1)
    }
    if not chosen:
        raise ConversionError(f"the model has no matrix of weights that can be stored as {weights}")
    for name, uses in chosen.items():
        if weights == "int8":
            scales = _quantize(name, uses[0], tensors, group_size)
            values, factors = tensors.arrays[name], tensors.arrays[_stored(scales, tensors)]
            changed |= {
                use.statement.node: _quantized_call(use, scales, len(values), group_size)
                for use in uses
            }
            restore = functools.partial(
                _restored, values, factors, group_size, uses[0].is_transposed
            )
        else:
            tensors.arrays[name] = _halved(name, tensors.arrays[name], weights)
            lookups = [use.statement for use in uses if use.is_lookup]
            changed |= {s.node: call("om.astype", s.value, "float32") for s in lookups}
            restore = functools.partial(ops.astype, tensors.arrays[name], "float32")
        rounded |= {use.weight: restore for use in uses}
    # A transpose of an int8 weight is left with no reader.
    statements = [Statement(s.node, changed.get(s.node, s.value)) for s in translation.statements]
    read = {v for statement in statements for v in variables(statement.value)}
    read.update(variables(translation.results))
    kept = [s for s in statements if s.node in read or _transposed(s, tensors) is None]
    return dataclasses.replace(translation, statements=kept), rounded


def _stored(node: Node, tensors: Tensors) -> str:
    return tensors.stored[tensors.names[node][0]]


def _transposed(statement: Statement, tensors: Tensors) -> Node | None:
    """The stored matrix of which the statement is the transpose."""
    node, name = statement.node, name_of(statement.node)
    if name not in ("t", "numpy_T", "mT", "transpose", "permute"):
        return None
    source = next(variables(statement.value))
    if source not in tensors.names or node.meta["val"].ndim != 2:
        return None
    keeps_order = (name == "transpose" and node.args[1] % 2 == node.args[2] % 2) or (
        name == "permute" and node.args[1][0] % 2 == 0
    )
    return None if keeps_order else source


def _use(statement: Statement, read: Node, weight: Node) -> _Use | None:
    """`read` is the weight itself, or its transpose."""
    template, parts = statement.value.template, statement.value.parts
    if list(variables(parts)).count(read) > 1:
        return None
    if template.startswith("om.embedding(") and parts[1] is weight:
        return _Use(statement, weight, parts[0], is_lookup=True)
    if template not in _PRODUCTS:
        return None
    at, other, bias, is_transposed = _PRODUCTS[template]
    if parts[at] is not read:
        return None
    added = None if bias is None else parts[bias]
    return _Use(statement, weight, parts[other], added, is_transposed == (read is weight))


def _uses(translation: Translation, tensors: Tensors) -> dict[str, list[_Use]]:
    """By stored name, so that tied weights are decided together."""
    sources = {node: node for node in tensors.names}
    found: dict[str, list[_Use]] = {}
    excluded = set(tensors.buffers)

    def stored(node: Node) -> str:
        return _stored(sources[node], tensors)

    for statement in translation.statements:
        if (source := _transposed(statement, tensors)) is not None:
            sources[statement.node] = source
            continue
        for read in (v for v in variables(statement.value) if v in sources):
            use = _use(statement, read, sources[read])
            if use is None or tensors.arrays[stored(read)].ndim != 2:
                excluded.add(stored(read))
            else:
                found.setdefault(stored(read), []).append(use)
    excluded.update(stored(v) for v in variables(translation.results) if v in sources)
    return {name: uses for name, uses in found.items() if name not in excluded}


def _halved(name: str, array: Any, dtype: str) -> Any:
    half = ops.astype(array, dtype)
    if (lost := ops.isinf(half) & ops.isfinite(array)).any():
        advice = "; bfloat16 has float32's range" * (dtype == "float16")
        largest = np.abs(array[lost]).max()
        raise ConversionError(f"{name!r} holds {largest:g}, which overflows {dtype}{advice}")
    return half


def _quantize(name: str, use: _Use, tensors: Tensors, group_size: int | None) -> Node:
    """Stores the weight as (out, in), among the buffers. Gives a placeholder for its scales."""
    array = tensors.arrays[name]
    if not ops.isfinite(array).all():
        raise ConversionError(f"{name!r} holds NaN or an infinity, which int8 cannot")
    values, factors = ops.quantize_weight(array.T if use.is_transposed else array, group_size)
    aliases, suffix = tensors.names[use.weight], "_scale"
    while any(alias + suffix in tensors.stored for alias in aliases):
        suffix += "_"
    scales = torch.fx.Graph().placeholder("scales")
    tensors.names[scales] = [alias + suffix for alias in aliases]
    tensors.stored |= dict.fromkeys(tensors.names[scales], name + suffix)
    tensors.arrays |= {name: values, name + suffix: factors}
    tensors.buffers += [name, name + suffix]
    return scales


def _restored(values: Any, scales: Any, group_size: int | None, is_transposed: bool) -> Any:
    weight = ops.dequantize_weight(values, scales, group_size)
    return weight.T if is_transposed else weight


def _quantized_call(use: _Use, scales: Node, outputs: int, group_size: int | None) -> Code:
    options = {} if group_size is None else {"group_size": group_size}
    arguments, dtype = (use.input, use.weight, scales), use.weight.meta["val"].dtype
    if use.is_lookup:
        rows = call("om.quantized_embedding", *arguments, **options)
        return rows if dtype == torch.float32 else call("om.astype", rows, dtype)
    sizes: tuple[Any, ...] = () if use.bias is None else use.bias.meta["val"].shape
    if len(sizes) == 1 and isinstance(sizes[0], int) and sizes[0] == outputs:
        return call("om.quantized_linear", *arguments, use.bias, **options)
    product = call("om.quantized_linear", *arguments, **options)
    return product if use.bias is None else call("om.add", product, use.bias)
