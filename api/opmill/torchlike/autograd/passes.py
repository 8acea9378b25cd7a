"""Backward passes from several results, and to chosen inputs."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable
from typing import Any

from opmill._tensor import Tensor
from opmill.autograd import accumulate
from opmill.autograd.backward import Sweep
from opmill.autograd.cotangents import seed_for
from opmill.autograd.graph import Node
from opmill.autograd.handle import owner, unwrap
from opmill.deferred.active import undeferred
from opmill.torchlike.autograd import hooks
from opmill.torchlike.autograd.modes import set_grad_enabled
from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, GradientError


def _several(given: Any) -> list[Any]:
    return [given] if hasattr(given, "shape") else list(given)


def _nodes(name: str, tensors: list[Any]) -> list[Node]:
    if not tensors:
        raise ArgumentError(f"{name} is empty")
    for at, tensor in enumerate(tensors):
        if not isinstance(tensor, Tensor):
            raise ArgumentTypeError(f"{name}[{at}] must be a Tensor, not {type(tensor).__name__}")
        if tensor._node is None:
            raise GradientError(f"{name}[{at}] does not require a gradient")
    return [tensor._node for tensor in tensors]


def _seeds(outputs: Any, given: Any, records: bool) -> list[tuple[Node, Any]]:
    outputs = _several(outputs)
    given = [None] * len(outputs) if given is None else _several(given)
    if len(given) != len(outputs):
        raise ArgumentError(f"there are {len(outputs)} outputs, but {len(given)} gradients of them")
    seeds = []
    for node, output, seed in zip(_nodes("outputs", outputs), outputs, given, strict=True):
        if isinstance(seed, Tensor) and seed.is_complex() == output.is_complex():
            seed = seed.to(output.dtype)
        seed = seed_for(output._array, seed)
        seeds.append((node, seed if records else unwrap(seed)))
    return seeds


def _leading_to(targets: set[Node], roots: Iterable[Node]) -> set[Node]:
    """The nodes under the roots that were computed from a target."""
    leading: set[Node] = set()
    for node in reversed(Sweep(roots).order):
        if any([edge in targets or edge in leading for edge in node.edges]):
            leading.add(node)
    return leading


def _gradients(
    seeds: list[tuple[Node, Any]], targets: set[Node], records: bool, releases: bool
) -> dict[Node, Any]:
    """A sweep stops at its targets, so one that was computed from another is watched instead."""
    roots = [root for root, _ in seeds]
    passed = set()
    if len(targets) > 1 and any([target.edges for target in targets]):
        passed = targets & _leading_to(targets, roots)
    watched: dict[Node, Any] = {}
    with contextlib.ExitStack() as stack:
        for node in passed:
            watch = functools.partial(watched.__setitem__, node)
            stack.enter_context(hooks.RemovableHandle(hooks.hooks_of(node).watchers, watch))
        sweep = Sweep(roots, targets - passed)
        found = sweep.run(seeds, Tensor if records else None, releases)
    for node in sweep.targets:
        if node not in found:
            found[node] = ops.zeros(node.shape, dtype=node.dtype)
        elif own := hooks.found_hooks(node):
            found[node] = own(found[node], records)
    return found | watched


def grad(
    outputs: Any,
    inputs: Any,
    grad_outputs: Any = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    only_inputs: bool = True,
    allow_unused: bool | None = None,
    *,
    materialize_grads: bool = False,
) -> tuple[Any, ...]:
    """The gradient of the outputs for each input, which need not be a leaf. No `grad` changes."""
    hooks.expose(inputs := _several(inputs))
    releases = not (create_graph if retain_graph is None else retain_graph)
    return _grad(
        outputs, inputs, grad_outputs, releases, create_graph, allow_unused, materialize_grads
    )


@undeferred
def _grad(
    outputs: Any,
    inputs: list[Any],
    grad_outputs: Any,
    releases: bool,
    create_graph: bool,
    allow_unused: bool | None,
    materialize_grads: bool,
) -> tuple[Any, ...]:
    targets, gradients = _nodes("inputs", inputs), []
    with set_grad_enabled(create_graph):
        seeds = _seeds(outputs, grad_outputs, create_graph)
        found = _gradients(seeds, set(targets), create_graph, releases)
        taken = {id(owner(unwrap(seed))) for _, seed in seeds}
        for at, (node, tensor) in enumerate(zip(targets, inputs, strict=True)):
            if node in found or materialize_grads:
                gradient = found.get(node)
                gradients.append(
                    accumulate.own_tensor(Tensor, gradient, node, tensor.strides, taken)
                )
            elif allow_unused:
                gradients.append(None)
            else:
                raise GradientError(
                    f"inputs[{at}] was not used in the outputs; allow_unused=True gives None"
                )
    return tuple(gradients)


@undeferred
def backward(
    tensors: Any,
    grad_tensors: Any = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    *,
    inputs: Any = None,
) -> None:
    """Adds to the `grad` of every leaf under the tensors, or only to those of `inputs`."""
    seeds = _seeds(tensors, grad_tensors, create_graph)
    releases = not (create_graph if retain_graph is None else retain_graph)
    leaves = None
    if inputs is not None:
        inputs = _several(inputs)
        leaves = set(_nodes("inputs", inputs))
        if not all([tensor.is_leaf for tensor in inputs]):
            raise GradientError(
                "inputs must be leaves; use autograd.grad or retain_grad for others"
            )
    accumulate.backward(Tensor, seeds, create_graph, releases, leaves)


def Variable(data: Any, requires_grad: bool = False) -> Any:
    """The older way to make a leaf of a Tensor's memory."""
    return data.detach().requires_grad_(requires_grad)
