"""Hands the gradients of a backward pass to the caller, or adds them to each leaf's `grad`."""

from __future__ import annotations

import os
import threading
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from opmill.autograd import guards
from opmill.autograd.backward import Sweep
from opmill.autograd.graph import Leaf, Node
from opmill.autograd.handle import Handle, Kind, owner, unwrap, wrap
from opmill.autograd.layout import copy_like, has_layout
from opmill.autograd.mode import enable_grad, no_grad
from opmill_ops import _ops as ops
from opmill_runtime.errors import GradientError
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

# One for all leaves, since their `grad`s may be views of one buffer.
_lock = threading.RLock()


def _renew_lock() -> None:
    """The thread that holds it does not exist in a forked child."""
    global _lock
    _lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


def own_array(gradient: Any, node: Node, strides: Shape, taken: set[int]) -> Array:
    """The gradient in its primal's layout, writable, and sharing no memory with anything.

    `taken` holds the ids of the memory that is someone's already, and gains this one's.
    """
    if gradient is None:
        gradient = np.zeros(node.shape, node.dtype)
    array: Array = unwrap(gradient)
    memory = owner(array)
    if (
        id(memory) not in taken
        and array.nbytes == memory.nbytes
        and has_layout(array, strides)
        and array.flags.writeable
    ):
        taken.add(id(memory))
        return array
    copy: Array = copy_like(array, strides)
    return copy


def own_tensor(kind: Kind, gradient: Any, node: Node, strides: Shape, taken: set[int]) -> Any:
    if isinstance(gradient, Handle) and gradient._node is not None:
        return copy_like(gradient, strides)  # a later node may have saved this very array
    return wrap(kind, own_array(gradient, node, strides, taken))


def backward(
    kind: Kind,
    seeds: Sequence[tuple[Node, Any]],
    records: bool,
    releases: bool,
    targets: Collection[Node] | None = None,
) -> None:
    """Adds the seeds' pullback to the `grad` of each leaf under their nodes, or of `targets`."""
    sweep = Sweep([root for root, _ in seeds], targets)
    taken = {id(owner(unwrap(seed))) for _, seed in seeds}
    if not records:
        seeds = [(root, unwrap(seed)) for root, seed in seeds]
    leaves: Sequence[Leaf] = sweep.targets  # type: ignore[assignment]
    for leaf in leaves:
        if leaf.is_replaced:
            raise GradientError(
                f"a leaf of {leaf.dtype}{list(leaf.shape)} was given data of another shape or "
                "dtype after it was used; compute the result again"
            )
        if (grad := leaf.grad) is not None:
            array = grad._array
            if array.shape != leaf.shape or array.dtype != leaf.dtype:
                raise GradientError(
                    f"a leaf is {leaf.dtype}{list(leaf.shape)}, but its grad is "
                    f"{array.dtype}{list(array.shape)}; set the grad to None"
                )
            if not records and id(owner(array)) in taken:  # which is about to change
                seeds = [(root, ops.astype(seed, seed.dtype)) for root, seed in seeds]
    found = sweep.run(seeds, kind if records else None, releases)
    for leaf in leaves:
        if leaf.hooks is not None and leaf in found and not leaf.is_frozen:
            with enable_grad() if records else no_grad():
                found[leaf] = leaf.hooks(found[leaf], records)
    if not records:
        _add_to_grads(kind, leaves, found, taken, records)
        return
    with enable_grad():
        _add_to_grads(kind, leaves, found, taken, records)


def _add_to_grads(
    kind: Kind, leaves: Sequence[Leaf], found: dict[Node, Any], taken: set[int], records: bool
) -> None:
    """In place, unless the sum is itself to be differentiated."""
    add = ops.add
    with _lock:
        for leaf in leaves:
            if leaf.is_frozen:
                continue
            grad, gradient = leaf.grad, found.get(leaf)
            if grad is None:
                leaf.grad = own_tensor(kind, gradient, leaf, leaf.strides, taken)
            elif gradient is None:
                pass
            elif records or not (array := grad._array).flags.writeable:
                total = add(grad if records else array, gradient)
                leaf.grad = own_tensor(kind, total, leaf, leaf.strides, taken)
            else:
                guards.note_write(add(array, gradient, out=array))
