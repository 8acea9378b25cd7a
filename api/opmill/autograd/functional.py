"""Gradients of functions of plain arrays, as a thin layer on the tape."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import graph, undo
from opmill.autograd.accumulate import own_array, own_tensor
from opmill.autograd.backward import Sweep
from opmill.autograd.cotangents import array_of, checked_cotangent
from opmill.autograd.graph import Leaf, Node
from opmill.autograd.handle import (
    Handle,
    is_floating,
    owner,
    read_only,
    unwrap,
    wrap,
)
from opmill.autograd.mode import RECORDING
from opmill_ops import _ops as ops
from opmill_runtime.errors import ArgumentError, DTypeError, ShapeError
from opmill_runtime.typing import Array


def _leaves(tree: Any, name: str) -> Iterator[tuple[str, Any]]:
    """What lists, tuples and dicts hold, each with a name for messages. None holds nothing."""
    if isinstance(tree, (dict, list, tuple)):
        for key, item in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from _leaves(item, f"{name}[{key!r}]")
    elif tree is not None:
        yield name, tree


def _rebuilt(tree: Any, items: Iterator[Any]) -> Any:
    if not isinstance(tree, (dict, list, tuple)):
        return None if tree is None else next(items)
    if isinstance(tree, dict):
        return {key: _rebuilt(item, items) for key, item in tree.items()}
    parts = [_rebuilt(item, items) for item in tree]
    if type(tree) is tuple:
        return tuple(parts)
    return parts if isinstance(tree, list) else getattr(tree, "_make", tuple)(parts)


def _paired(tree: Any, cotangent: Any, name: str) -> Iterator[tuple[str, Any]]:
    """The cotangent of each of the tree's leaves. None stands for zeros."""
    if not isinstance(tree, (dict, list, tuple)):
        if tree is not None:
            yield name, cotangent
        return
    keys = list(tree) if isinstance(tree, dict) else range(len(tree))
    if isinstance(tree, dict):
        fits, form = isinstance(cotangent, dict) and set(cotangent) == set(keys), f"keys {keys}"
    else:
        fits = isinstance(cotangent, (list, tuple)) and len(cotangent) == len(tree)
        form = f"{len(tree)} items"
    if not fits and cotangent is not None:
        raise ArgumentError(f"{name} must have {form}, as the result does")
    for key in keys:
        item = None if cotangent is None else cotangent[key]
        yield from _paired(tree[key], item, f"{name}[{key!r}]")


def _traced(name: str, value: Any, is_recording: bool) -> Any:
    """A Tensor to differentiate with respect to. A caller's array is borrowed, not copied."""
    array = array_of(name, value)
    if not is_floating(array):
        raise DTypeError(
            f"{name} is {array.dtype}, but only floating arrays have gradients; "
            "convert it, or let the function take it from its closure"
        )
    if not array.dtype.isnative:
        array = ops.astype(array, array.dtype)
    if not isinstance(value, Handle):
        return wrap(Tensor, read_only(array), Leaf(array, True))
    undo.close_log(array)
    if is_recording and value._node is not None:
        return wrap(Tensor, array, graph.alias(value._node))
    return wrap(Tensor, array, Leaf(array, True))


class _Pullback:
    def __init__(self, call: Callable[..., Any], primals: dict[str, Any]) -> None:
        was_recording = RECORDING.get()
        given = [leaf for name, tree in primals.items() for leaf in _leaves(tree, name)]
        inputs = [_traced(name, value, was_recording) for name, value in given]
        self.targets: list[Node] = [tensor._node for tensor in inputs]
        self.strides = [tensor._array.strides for tensor in inputs]
        self.inputs = _rebuilt(tuple(primals.values()), iter(inputs))
        token = RECORDING.set(True)
        try:
            result = call(*self.inputs)
        finally:
            RECORDING.reset(token)
            for node in self.targets:
                if type(node) is Leaf:
                    node.is_open = False
        self.inputs = _rebuilt(tuple(primals.values()), iter(self.targets))
        found = list(_leaves(result, "the result"))
        self.arrays = [array_of(name, value) for name, value in found]
        for array in self.arrays:
            undo.close_log(array)
        self.roots = [x._node if isinstance(x, Handle) else None for _, x in found]
        self.form = _rebuilt(result, iter(self.arrays))
        self.sweep = Sweep(filter(None, self.roots), set(self.targets))
        self.is_nested = was_recording and (
            self.sweep.is_nested or any([node.edges for node in self.targets])
        )
        self.gives_tensors = self.is_nested or any([isinstance(x, Handle) for _, x in given])
        self.results = [value for _, value in found]

    def value(self, keeps_graph: bool) -> Any:
        """The function's result. An array that a later pullback will read is read-only."""
        results, self.results = self.results, []
        if self.gives_tensors:
            roots = self.roots if self.is_nested else [None] * len(self.roots)
            return _rebuilt(self.form, map(_as_tensor, results, self.arrays, roots))
        saved = _saved_memory(self.sweep.order) if keeps_graph else set()
        own = set(self.sweep.order)  # any other Tensor keeps its memory to itself
        arrays = []
        for result, array in zip(results, self.arrays, strict=True):
            if id(owner(array)) in saved:
                array = read_only(array)
            elif isinstance(result, Handle) and not (result._node in own and array.flags.writeable):
                array = ops.astype(array, array.dtype)
            arrays.append(array)
        return _rebuilt(self.form, iter(arrays))

    def pull(self, cotangent: Any, releases: bool = False) -> tuple[Any, ...]:
        seeds, has_tensor = [], False
        pairs = _paired(self.form, cotangent, "the cotangent")
        for (name, value), array, root in zip(pairs, self.arrays, self.roots, strict=True):
            if value is not None and is_floating(array):
                value = checked_cotangent(name, value, array)
                has_tensor |= isinstance(value, Handle)
                seeds += [(root, value)] if root else []
        records = RECORDING.get() and (
            self.is_nested or any([getattr(seed, "_node", None) for _, seed in seeds])
        )
        if not records:
            seeds = [(root, unwrap(seed)) for root, seed in seeds]
        found = self.sweep.run(
            seeds,
            Tensor if records else None,
            releases and not self.sweep.is_nested and not records,
        )
        taken = {id(owner(unwrap(seed))) for _, seed in seeds}
        own = (
            functools.partial(own_tensor, Tensor) if self.gives_tensors or has_tensor else own_array
        )
        gradients = [
            own(found.get(node), node, strides, taken)
            for node, strides in zip(self.targets, self.strides, strict=True)
        ]
        rebuilt: tuple[Any, ...] = _rebuilt(self.inputs, iter(gradients))
        return rebuilt


def _as_tensor(result: Any, array: Array, root: Node | None) -> Any:
    return wrap(Tensor, array if isinstance(result, Handle) else read_only(array), root)


def _saved_memory(nodes: list[Node]) -> set[int]:
    values = [value for node in nodes for value in node.saved or ()]
    values += [item for value in values if type(value) is tuple for item in value]
    return {id(owner(value)) for value in values if type(value) is np.ndarray}


def vjp(
    function: Callable[..., Any], *primals: Any
) -> tuple[Any, Callable[[Any], tuple[Any, ...]]]:
    """Calls `function(*primals)`, and gives its result and its pullback.

    `pullback(cotangent)` gives a gradient for each primal, and may be called again. Primals and
    results are arrays, or lists, tuples and dicts of them; a cotangent has the result's form.
    """
    pullback = _Pullback(function, {f"argument {at}": tree for at, tree in enumerate(primals)})
    return pullback.value(keeps_graph=True), lambda cotangent: pullback.pull(cotangent)


def value_and_grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0
) -> Callable[..., tuple[Any, Any]]:
    """A function that gives the 0-dim result of `function`, and its gradient.

    The gradient is for the argument at `argnums`, or is a tuple for several. Each such argument is
    an array, or lists, tuples and dicts of them.
    """
    several = isinstance(argnums, Sequence)
    numbers = [
        operator.index(at) for at in (argnums if isinstance(argnums, Sequence) else [argnums])
    ]

    @functools.wraps(function)
    def both(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
        positions = [at % len(args) for at in numbers if -len(args) <= at < len(args)]
        if len(set(positions)) < len(numbers):
            raise ArgumentError(
                f"argnums is {argnums}, but must pick different ones of {len(args)} arguments"
            )

        def call(*traced: Any) -> Any:
            chosen = dict(zip(positions, traced, strict=True))
            result = function(*[chosen.get(at, arg) for at, arg in enumerate(args)], **kwargs)
            array = array_of("the function's result", result)
            if array.ndim:
                raise ShapeError(
                    f"the function's result has shape {array.shape}, but must be 0-dim; "
                    "sum it, or use vjp"
                )
            if not is_floating(array):
                raise DTypeError(f"the function's result is {array.dtype}, but must be floating")
            return result

        pullback = _Pullback(call, {f"argument {at}": args[at] for at in positions})
        gradients = pullback.pull(np.array(1, pullback.arrays[0].dtype), releases=True)
        return pullback.value(keeps_graph=False), gradients if several else gradients[0]

    return both


def grad(function: Callable[..., Any], argnums: int | Sequence[int] = 0) -> Callable[..., Any]:
    """A function that gives only the gradient; see `value_and_grad`."""
    both = value_and_grad(function, argnums)

    @functools.wraps(function)
    def gradient(*args: Any, **kwargs: Any) -> Any:
        return both(*args, **kwargs)[1]

    return gradient
