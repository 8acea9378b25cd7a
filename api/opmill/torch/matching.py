"""Finds the entry that an ATen call means, by name and signature.

A match counts only if the entry's rules accept the call, and give the shapes and dtypes that
PyTorch recorded.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator
from typing import Any, Final

import torch
from torch.fx import Node
from torch.utils._pytree import tree_leaves

import opmill_ops
from opmill.torch import custom_ops
from opmill.torch.source import Code, call, dtype_name
from opmill_runtime.errors import OpError
from opmill_runtime.op import Op
from opmill_runtime.operand import Operand

# These choose where and how PyTorch computes, and not what.
_IGNORED: Final = frozenset(
    {"device", "layout", "pin_memory", "memory_format", "non_blocking", "implicit"}
    | {"cudnn_enable", "cudnn_enabled"}
)
_REDUCTIONS: Final = ("none", "mean", "sum")
_SYMBOLIC: Final = (torch.SymInt, torch.SymFloat, torch.SymBool)


class _NoExampleError(Exception):
    """A size depends on an array's elements."""


def arguments(node: Node) -> dict[str, Any]:
    """Every argument of an ATen call by name, in the order of its signature."""
    return {
        parameter.name: node.args[at]
        if at < len(node.args)
        else node.kwargs.get(parameter.name, parameter.default_value)
        for at, parameter in enumerate(node.target._schema.arguments)
        if parameter.name not in _IGNORED
    }


def registered(node: Node) -> list[Op]:
    """The forms of the op that `register` defined this call's target for, if it did."""
    if getattr(node.target, "namespace", "aten") == "aten" or not hasattr(node.target, "_schema"):
        return []
    return [
        op
        for op in custom_ops.REGISTERED
        if f"{custom_ops.namespace(op)}::{op.name.partition('__')[0]}" == node.target._schema.name
    ]


def _candidates(node: Node, name: str) -> Iterator[tuple[str, Op]]:
    for op in registered(node):
        package = custom_ops.namespace(op)
        yield f"{'om' if package == 'opmill' else package}.{op.public_name}", op
    if node.target.namespace == "aten":
        space, _, rest = name.partition("_")
        path = f"{space}.{rest}" if space in ("fft", "linalg", "special") else name
        function: Any = opmill_ops
        for part in path.split("."):
            function = getattr(function, part, None)
        for op in custom_ops.overloads(function):
            yield f"om.{path}", op


def match(node: Node, name: str) -> Code | None:
    for path, op in _candidates(node, name):
        function = getattr(sys.modules[f"{op.library.module}._ops"], op.name)
        signature = inspect.signature(function).parameters
        parameters = [signature[name] for name in op.parameters if name != "out"]
        values = _bind(node, parameters)
        if values is not None and _agrees(node, op, values):
            return _written(path, parameters, values)
    return None


def _bind(node: Node, parameters: list[inspect.Parameter]) -> list[Any] | None:
    """Arguments go by name. Those that are left fill the required parameters, in order."""
    given, names = arguments(node), {parameter.name for parameter in parameters}
    if "self" in given and "input" in names:
        given["input"] = given.pop("self")
    if type(given.get("reduction")) is int and node.target.namespace == "aten":
        given["reduction"] = _REDUCTIONS[given["reduction"]]
    spare = [name for name in given if name not in names]
    values = []
    for parameter in parameters:
        if parameter.name in given:
            values.append(given[parameter.name])
        elif parameter.default is not parameter.empty:
            values.append(parameter.default)
        elif spare:
            values.append(given[spare.pop(0)])
        else:
            return None
    defaults = {a.name: a.default_value for a in node.target._schema.arguments}
    return values if all(given[name] == defaults[name] for name in spare) else None


def _example(value: Any) -> Any:
    """An argument as rules take it, at the sizes of the export's example."""
    if isinstance(value, Node):
        return _example(value.meta["val"])
    if isinstance(value, (list, tuple)):
        return tuple(map(_example, value))
    if isinstance(value, torch.Tensor):
        return Operand("", _example(value.shape), custom_ops.DTYPES[value.dtype])
    if isinstance(value, _SYMBOLIC):
        if value.node.hint is None:
            raise _NoExampleError
        return value.node.hint
    return custom_ops.DTYPES[value] if isinstance(value, torch.dtype) else value


def _agrees(node: Node, op: Op, values: list[Any]) -> bool:
    try:
        ours = op.rules((*_example(values), *[None] * op.has_out)).results
        theirs = tree_leaves(node.meta["val"])
        return len(ours) == len(theirs) and all(
            isinstance(tensor, torch.Tensor)
            and dtype.name == dtype_name(tensor.dtype)
            and tuple(shape) == _example(tensor.shape)
            for (shape, dtype, _), tensor in zip(ours, theirs, strict=True)
        )
    except _NoExampleError:
        return True
    except (OpError, KeyError):
        return False


def _written(path: str, parameters: list[inspect.Parameter], values: list[Any]) -> Code:
    """The call as a person would write it: without defaults, and with options by name."""
    args: list[Any] = []
    kwargs = {}
    is_in_order = True
    for parameter, value in zip(parameters, values, strict=True):
        default = parameter.default
        chooses_form = parameter.annotation == "Literal[True]"
        if type(value) is type(default) and value == default and not chooses_form:
            is_in_order = False
        elif parameter.kind is parameter.VAR_POSITIONAL:
            args += value if "Array" in parameter.annotation else [value]
        elif (
            is_in_order
            and parameter.kind is not parameter.KEYWORD_ONLY
            and (default is parameter.empty or isinstance(value, Node))
        ):
            args.append(value)
        else:
            is_in_order = False
            kwargs[parameter.name] = value
    return call(path, *args, **kwargs)
