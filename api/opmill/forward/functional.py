"""`jvp`: a function's result, and its derivative in one direction."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from opmill import trees
from opmill._tensor import Tensor
from opmill.autograd.accumulate import own_array, own_tensor
from opmill.autograd.cotangents import array_of, checked_cotangent
from opmill.autograd.functional import checked_primal
from opmill.autograd.graph import Leaf
from opmill.autograd.handle import Handle, is_differentiable, read_only
from opmill.autograd.signature import Aux
from opmill.boundary import Boundary
from opmill.deferred.active import deferring, undeferred
from opmill.faces.tensor import TensorFace
from opmill.forward.interpreter import Forward, Undefined
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, GradientError


def _borrowed(value: Any) -> Any:
    """A caller's array is read-only here, so that no result is left sharing its memory."""
    return value._snapshot() if isinstance(value, Tracer) else read_only(value)


def _dual(forward: Forward, name: str, primal: Any, tangent_name: str, tangent: Any) -> Any:
    array = checked_primal(name, primal)
    if tangent is not None:
        tangent = _borrowed(checked_cotangent(tangent_name, tangent, array, "its primal"))
    value = _borrowed(primal if isinstance(primal, Tracer) else array)
    return forward.wrap(TensorFace, value, tangent)


class _Results:
    """Hands values to the caller: writable, and each with memory of its own."""

    def __init__(self, forward: Forward, gives_tensors: bool) -> None:
        self.forward, self.gives_tensors = forward, gives_tensors
        self.taken: set[int] = set()

    def _own(self, value: Any, like: Any) -> Any:
        if isinstance(value, Tracer):
            return value._snapshot()
        leaf = Leaf(like)
        if self.gives_tensors:
            return own_tensor(Tensor, value, leaf, leaf.strides, self.taken)
        return own_array(value, leaf, leaf.strides, self.taken)

    def value(self, dual: Any) -> Any:
        return self._own(dual._value, dual._value)

    def tangent(self, name: str, dual: Any, strict: bool) -> Any:
        if type(dual._note) is Undefined:
            raise dual._note.error
        if strict and dual._note is None and is_differentiable(dual):
            raise GradientError(f"{name} does not depend on the primals, and strict is set")
        return self._own(dual._note, dual._value)


@undeferred
def jvp(
    func: Callable[..., Any],
    primals: tuple[Any, ...],
    tangents: tuple[Any, ...],
    *,
    strict: bool = False,
    has_aux: bool = False,
) -> tuple[Any, ...]:
    for name, given in (("primals", primals), ("tangents", tangents)):
        if not isinstance(given, (tuple, list)):
            raise ArgumentTypeError(f"{name} must be a tuple, with an item for each argument")
    boundary, forward, aux = Boundary(), Forward(), Aux()
    inner = boundary.function(deferring(func), tuple(primals))
    primals, tangents = boundary.primals(primals), boundary.lowered(tangents)
    found = list(trees.leaves(primals, "primals"))
    pairs = list(trees.paired(primals, tangents, "tangents", "the primals do"))
    if not found:
        raise ArgumentError("primals must hold at least one array")
    duals = [_dual(forward, *x, *t) for x, t in zip(found, pairs, strict=True)]
    with forward.entered():
        result = inner(*trees.rebuilt(primals, iter(duals)))
    result, tracers = aux.split(result) if has_aux else (result, [])
    outputs = [
        (name, forward.lift(TensorFace, x if isinstance(x, Tracer) else array_of(name, x)))
        for name, x in trees.leaves(result, "the result")
    ]
    results = _Results(forward, any([isinstance(x, Handle) for _, x in (*found, *pairs)]))
    pushed = trees.rebuilt(result, iter([results.tangent(*x, strict) for x in outputs]))
    value = trees.rebuilt(result, iter([results.value(x) for _, x in outputs]))
    lowered = [results.value(x) if forward.owns(x) else x for x in tracers]
    value, pushed, lowered = boundary.raised((value, pushed, lowered))
    return (value, pushed, aux.joined(lowered)) if has_aux else (value, pushed)
