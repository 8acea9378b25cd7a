"""Gradients of functions of plain arrays, as a thin layer on the tape."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill import trees
from opmill._tensor import Tensor
from opmill.autograd import graph, undo
from opmill.autograd.accumulate import own_array, own_tensor
from opmill.autograd.backward import Sweep
from opmill.autograd.cotangents import array_of, checked_cotangent
from opmill.autograd.graph import Leaf, Node
from opmill.autograd.handle import (
    Handle,
    is_differentiable,
    is_floating,
    owner,
    read_only,
    unwrap,
    wrap,
)
from opmill.autograd.mode import RECORDING, enable_grad
from opmill.autograd.nested import NestedTape
from opmill.autograd.signature import Argnums, Aux
from opmill.boundary import Boundary
from opmill.deferred.active import deferring, undeferred
from opmill.faces.tensor import TensorFace
from opmill.tracing import Traced, snapshot
from opmill_ops import _ops as ops
from opmill_runtime import dispatch
from opmill_runtime.errors import ArgumentError, DTypeError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array


def checked_primal(name: str, value: Any) -> Any:
    array = array_of(name, value)
    if not is_differentiable(array):
        raise DTypeError(
            f"{name} is {array.dtype}, but only floating and complex arrays have gradients; "
            "convert it, or let the function take it from its closure"
        )
    return array if array.dtype.isnative else ops.astype(array, array.dtype)


def _seeds(
    form: Any, cotangent: Any, results: list[Any], roots: list[Any]
) -> list[tuple[Any, Any]]:
    """The cotangent of each result that has one, with the result's node or None."""
    seeds = []
    for at, (name, value) in enumerate(trees.paired(form, cotangent, "the cotangent")):
        if value is not None and is_differentiable(results[at]):
            seeds.append((roots[at], checked_cotangent(name, value, results[at])))
    return seeds


def _outside(name: str) -> ArgumentError:
    return ArgumentError(
        f"{name} is a transform's value, but is used outside that transform; keep om.detach(x) "
        "for later, and start a thread with contextvars.copy_context().run"
    )


def _traced(name: str, value: Any, is_recording: bool) -> Any:
    """A Tensor to differentiate with respect to. A caller's array is borrowed, not copied."""
    array = checked_primal(name, value)
    if isinstance(array, Traced):
        raise _outside(name)
    if not isinstance(value, Handle):
        return wrap(Tensor, read_only(array), Leaf(array, True))
    undo.close_log(array)
    if is_recording and value._node is not None:
        return wrap(Tensor, array, graph.alias(value._node))
    return wrap(Tensor, array, Leaf(array, True))


class _Pullback:
    def __init__(self, call: Callable[..., Any], primals: dict[str, Any]) -> None:
        was_recording = RECORDING.get()
        self.targets: list[Node] = []
        self.strides: list[Shape] = []
        inputs, has_tensor, has_history = [], False, False
        for argument, tree in primals.items():
            for name, value in trees.leaves(tree, argument):
                inputs.append(tensor := _traced(name, value, was_recording))
                self.targets.append(tensor._node)
                self.strides.append(tensor._array.strides)
                has_tensor |= isinstance(value, Handle)
                has_history |= bool(tensor._node.edges)
        form = tuple(primals.values())
        self.inputs = trees.rebuilt(form, iter(self.targets))
        token = RECORDING.set(True)
        try:
            result = call(*trees.rebuilt(form, iter(inputs)))
        finally:
            RECORDING.reset(token)
            for node in self.targets:
                if type(node) is Leaf:
                    node.is_open = False
        self.results: list[Any] = []
        self.arrays: list[Any] = []
        self.roots: list[Node | None] = []
        for name, value in trees.leaves(result, "the result"):
            self.results.append(value)
            self.arrays.append(array := array_of(name, value))
            if isinstance(array, Traced):
                raise _outside(name)
            self.roots.append(value._node if isinstance(value, Handle) else None)
            undo.close_log(array)
        self.form = trees.rebuilt(result, iter(self.arrays))
        self.sweep = Sweep(filter(None, self.roots), set(self.targets))
        self.is_nested = was_recording and (self.sweep.is_nested or has_history)
        self.gives_tensors = self.is_nested or has_tensor

    def value(self, keeps_graph: bool) -> Any:
        """The function's result. An array that a later pullback will read is read-only."""
        results, self.results = self.results, []
        if self.gives_tensors:
            roots = self.roots if self.is_nested else [None] * len(self.roots)
            return trees.rebuilt(self.form, map(_as_tensor, results, self.arrays, roots))
        saved = _saved_memory(self.sweep.order) if keeps_graph else set()
        own = set(self.sweep.order)  # any other Tensor keeps its memory to itself
        arrays = []
        for result, array in zip(results, self.arrays, strict=True):
            if id(owner(array)) in saved:
                array = read_only(array)
            elif isinstance(result, Handle) and not (result._node in own and array.flags.writeable):
                array = ops.astype(array, array.dtype)
            arrays.append(array)
        return trees.rebuilt(self.form, iter(arrays))

    def pull(self, cotangent: Any, releases: bool = False) -> tuple[Any, ...]:
        seeds, taken = [], set()
        has_tensor = is_traced = False
        records = self.is_nested
        for root, seed in _seeds(self.form, cotangent, self.arrays, self.roots):
            is_tensor = isinstance(seed, Handle)
            has_tensor |= is_tensor
            is_plain = is_tensor or not isinstance(seed, Traced)
            is_traced |= not is_plain
            if root:
                seeds.append((root, seed))
                records |= is_tensor and seed._node is not None
                if is_plain:
                    taken.add(id(owner(unwrap(seed))))
        records = records and RECORDING.get()
        if has_tensor and not records:
            seeds = [(root, unwrap(seed)) for root, seed in seeds]
        releases = releases and not self.sweep.is_nested and not records
        found = self.sweep.run(seeds, Tensor if records else None, releases, is_traced)
        own = (
            functools.partial(own_tensor, Tensor) if self.gives_tensors or has_tensor else own_array
        )
        gradients = [
            gradient._snapshot()
            if isinstance(gradient := found.get(node), Traced)
            else own(gradient, node, strides, taken)
            for node, strides in zip(self.targets, self.strides, strict=True)
        ]
        rebuilt: tuple[Any, ...] = trees.rebuilt(self.inputs, iter(gradients))
        return rebuilt


class _NestedPullback:
    """As `_Pullback`, inside another transform. Its results and gradients are of lower levels."""

    def __init__(self, call: Callable[..., Any], primals: dict[str, Any]) -> None:
        tape, self.inputs = NestedTape(), tuple(primals.values())
        given = [leaf for name, tree in primals.items() for leaf in trees.leaves(tree, name)]
        self.primals = [value for _, value in given]
        self.targets: list[Leaf] = []
        inputs = []
        for name, value in given:
            array = checked_primal(name, value)
            lower = value._snapshot() if isinstance(value, dispatch.Tracer) else read_only(array)
            self.targets.append(Leaf(array, True))
            inputs.append(tape.wrap(TensorFace, lower, self.targets[-1]))
        with tape.entered(), enable_grad():
            result = call(*trees.rebuilt(self.inputs, iter(inputs)))
        self.inputs = trees.rebuilt(self.inputs, iter(self.targets))
        found = list(trees.leaves(result, "the result"))
        self.roots = [value._note if tape.owns(value) else None for _, value in found]
        self.arrays = [
            x._value if tape.owns(x) else x if isinstance(x, Handle) else array_of(name, x)
            for name, x in found
        ]
        self.form = trees.rebuilt(result, iter(self.arrays))
        self.sweep = Sweep(filter(None, self.roots), set(self.targets))

    def value(self, keeps_graph: bool) -> Any:
        return trees.rebuilt(self.form, map(snapshot, self.arrays))

    def pull(self, cotangent: Any, releases: bool = False) -> tuple[Any, ...]:
        seeds = [x for x in _seeds(self.form, cotangent, self.arrays, self.roots) if x[0]]
        found = self.sweep.run(seeds, None, releases, is_traced=True)
        taken = {id(owner(seed)) for _, seed in seeds if type(seed) is np.ndarray}
        gradients = []
        for leaf, primal in zip(self.targets, self.primals, strict=True):
            if isinstance(gradient := found.get(leaf), dispatch.Tracer):
                gradient = gradient._snapshot()
            elif isinstance(primal, Handle):
                gradient = own_tensor(Tensor, gradient, leaf, leaf.strides, taken)
            else:
                gradient = own_array(gradient, leaf, leaf.strides, taken)
            if isinstance(primal, Traced) and not isinstance(gradient, dispatch.Tracer):
                gradient = primal._interpreter.wrap(primal._face, gradient)
            gradients.append(gradient)
        rebuilt: tuple[Any, ...] = trees.rebuilt(self.inputs, iter(gradients))
        return rebuilt


def _pullback(call: Callable[..., Any], primals: dict[str, Any]) -> _Pullback | _NestedPullback:
    """Inside a transform even a plain primal needs a new level, as the closure may be traced."""
    return (_NestedPullback if dispatch.entered() else _Pullback)(call, primals)


def _as_tensor(result: Any, array: Array, root: Node | None) -> Any:
    return wrap(Tensor, array if isinstance(result, Handle) else read_only(array), root)


def _saved_memory(nodes: list[Node]) -> set[int]:
    values = [value for node in nodes for value in node.saved or ()]
    values += [item for value in values if type(value) is tuple for item in value]
    return {id(owner(value)) for value in values if type(value) is np.ndarray}


@undeferred
def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> tuple[Any, ...]:
    boundary, aux = Boundary(), Aux()
    named = {f"argument {at}": boundary.primals(tree) for at, tree in enumerate(primals)}
    inner = boundary.function(deferring(function), primals)
    pullback = _pullback((lambda *traced: aux.split(inner(*traced))) if has_aux else inner, named)

    @undeferred
    def pull(cotangent: Any) -> tuple[Any, ...]:
        cotangent = boundary.lowered((cotangent, None) if has_aux else cotangent)
        gradients: tuple[Any, ...] = boundary.raised(pullback.pull(cotangent))
        return gradients

    value = boundary.raised(pullback.value(keeps_graph=True))
    return (value[0], pull, aux.joined(value[1])) if has_aux else (value, pull)


def _check_loss(result: Any) -> None:
    array = array_of("the function's result", result)
    if array.ndim:
        raise ShapeError(
            f"the function's result has shape {array.shape}, but must be 0-dim; sum it, or use vjp"
        )
    if not is_floating(array):
        raise DTypeError(f"the function's result is {array.dtype}, but must be real and floating")


@undeferred
def _differentiate(
    function: Callable[..., Any],
    chosen: Argnums,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    has_aux: bool,
    gives_value: bool,
) -> tuple[Any, Any]:
    """The function's value, or None unless it `gives_value`, and its gradient."""
    of_primals, primals = chosen.bind(deferring(function), args, kwargs)
    boundary, aux = Boundary(), Aux()
    inner = boundary.function(of_primals, tuple(primals.values()))

    def call(*traced: Any) -> Any:
        result = aux.split(inner(*traced)) if has_aux else inner(*traced)
        _check_loss(result[0] if has_aux else result)
        return result

    pullback = _pullback(call, {name: boundary.primals(x) for name, x in primals.items()})
    one = np.array(1, pullback.arrays[0].dtype)
    gradients = pullback.pull((one, None) if has_aux else one, releases=True)
    value = boundary.raised(pullback.value(keeps_graph=False)) if gives_value else None
    if has_aux:
        value = value[0], aux.joined(value[1])  # type: ignore[index]
    return value, boundary.raised(gradients if chosen.several else gradients[0])


def value_and_grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., tuple[Any, Any]]:
    chosen = Argnums(argnums)

    @functools.wraps(function)
    def both(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
        return _differentiate(function, chosen, args, kwargs, has_aux, gives_value=True)

    return both


def grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., Any]:
    chosen = Argnums(argnums)

    @functools.wraps(function)
    def gradient(*args: Any, **kwargs: Any) -> Any:
        value, gradients = _differentiate(function, chosen, args, kwargs, has_aux, has_aux)
        return (gradients, value[1]) if has_aux else gradients

    return gradient
