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
from opmill.faces.tensor import TensorFace
from opmill.tracing import Traced, snapshot
from opmill_ops import _ops as ops
from opmill_runtime import dispatch
from opmill_runtime.errors import ArgumentError, DTypeError, ShapeError
from opmill_runtime.typing import Array


def checked_primal(name: str, value: Any) -> Any:
    array = array_of(name, value)
    if not is_floating(array):
        raise DTypeError(
            f"{name} is {array.dtype}, but only floating arrays have gradients; "
            "convert it, or let the function take it from its closure"
        )
    return array if array.dtype.isnative else ops.astype(array, array.dtype)


def _seeds(
    form: Any, cotangent: Any, results: list[Any], roots: list[Any]
) -> list[tuple[Any, Any]]:
    """The cotangent of each floating result that has one, with the result's node or None."""
    pairs = zip(trees.paired(form, cotangent, "the cotangent"), results, roots, strict=True)
    return [
        (root, checked_cotangent(name, value, result))
        for (name, value), result, root in pairs
        if value is not None and is_floating(result)
    ]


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
        given = [leaf for name, tree in primals.items() for leaf in trees.leaves(tree, name)]
        inputs = [_traced(name, value, was_recording) for name, value in given]
        self.targets: list[Node] = [tensor._node for tensor in inputs]
        self.strides = [tensor._array.strides for tensor in inputs]
        self.inputs = trees.rebuilt(tuple(primals.values()), iter(inputs))
        token = RECORDING.set(True)
        try:
            result = call(*self.inputs)
        finally:
            RECORDING.reset(token)
            for node in self.targets:
                if type(node) is Leaf:
                    node.is_open = False
        self.inputs = trees.rebuilt(tuple(primals.values()), iter(self.targets))
        found = list(trees.leaves(result, "the result"))
        self.arrays = [array_of(name, value) for name, value in found]
        for (name, _), array in zip(found, self.arrays, strict=True):
            if isinstance(array, Traced):
                raise _outside(name)
            undo.close_log(array)
        self.roots = [x._node if isinstance(x, Handle) else None for _, x in found]
        self.form = trees.rebuilt(result, iter(self.arrays))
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
        seeds = _seeds(self.form, cotangent, self.arrays, self.roots)
        has_tensor = any([isinstance(seed, Handle) for _, seed in seeds])
        is_traced = any([isinstance(seed, Traced) for _, seed in seeds])
        seeds = [(root, seed) for root, seed in seeds if root]
        records = RECORDING.get() and (
            self.is_nested or any([getattr(seed, "_node", None) for _, seed in seeds])
        )
        if not records:
            seeds = [(root, unwrap(seed)) for root, seed in seeds]
        releases = releases and not self.sweep.is_nested and not records
        found = self.sweep.run(seeds, Tensor if records else None, releases, is_traced)
        taken = {id(owner(unwrap(x))) for _, x in seeds if not isinstance(x, Traced)}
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


def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> tuple[Any, ...]:
    """Calls `function(*primals)`, and gives its result and its pullback.

    `pullback(cotangent)` gives a gradient for each primal, and may be called again. Primals and
    results are arrays, or lists, tuples and dicts of them; a cotangent has the result's form.
    With `has_aux`, `function` gives a pair, whose second item comes third here.
    """
    boundary, aux = Boundary(), Aux()
    named = {f"argument {at}": boundary.primals(tree) for at, tree in enumerate(primals)}
    inner = boundary.function(function, primals)
    pullback = _pullback((lambda *traced: aux.split(inner(*traced))) if has_aux else inner, named)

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
        raise DTypeError(f"the function's result is {array.dtype}, but must be floating")


def value_and_grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., tuple[Any, Any]]:
    """A function that gives the 0-dim result of `function`, and its gradient.

    The gradient is for the argument at `argnums`, or is a tuple for several. Each such argument is
    an array, or lists, tuples and dicts of them. With `has_aux`, `function` gives a pair, of which
    only the first item is differentiated, and this gives `(result, aux), gradient`.
    """
    chosen = Argnums(argnums)

    @functools.wraps(function)
    def both(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
        of_primals, primals = chosen.bind(function, args, kwargs)
        boundary, aux = Boundary(), Aux()
        inner = boundary.function(of_primals, tuple(primals.values()))

        def call(*traced: Any) -> Any:
            result = aux.split(inner(*traced)) if has_aux else inner(*traced)
            _check_loss(result[0] if has_aux else result)
            return result

        pullback = _pullback(call, {name: boundary.primals(x) for name, x in primals.items()})
        one = np.array(1, pullback.arrays[0].dtype)
        gradients = pullback.pull((one, None) if has_aux else one, releases=True)
        value, gradients = boundary.raised((pullback.value(keeps_graph=False), gradients))
        if has_aux:
            value = value[0], aux.joined(value[1])
        return value, gradients if chosen.several else gradients[0]

    return both


def grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., Any]:
    """A function that gives only the gradient, or with `has_aux` that and aux.

    See `value_and_grad`.
    """
    both = value_and_grad(function, argnums, has_aux)

    @functools.wraps(function)
    def gradient(*args: Any, **kwargs: Any) -> Any:
        value, gradients = both(*args, **kwargs)
        return (gradients, value[1]) if has_aux else gradients

    return gradient
