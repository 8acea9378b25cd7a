"""The tape: a node for each recorded value, pointing at the nodes that it was computed from."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any, Final, Protocol

from opmill_runtime.operand import Shape

# Orders nodes and writes alike. A node is younger than all that it points at.
CLOCK: Final = itertools.count(1)


class Step(Protocol):
    """If it has `broadcasts` set, `pull` also takes a `Batch`, and then works on its stacks."""

    name: str

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Any
    ) -> Sequence[tuple[Node, Any]]:
        """The edges that are wanted (all, for None), each with a gradient of its shape and dtype.

        One that is left out has zeros. With a `kind`, the work is recorded, on Tensors of it.
        """


class Node:
    """Nodes hold arrays and never Tensors, so a graph has no cycle and is freed by counting.

    tensors.c makes them too.
    """

    __slots__ = ("dtype", "edges", "saved", "shape", "step", "time")

    def __init__(
        self, step: Step | None, edges: tuple[Node, ...], saved: Any, shape: Shape, dtype: Any
    ) -> None:
        self.step = step
        self.edges = edges
        self.saved = saved  # None once it is released
        self.shape = shape
        self.dtype = dtype
        self.time = next(CLOCK)


class Leaf(Node):
    """A value that gradients are taken with respect to."""

    __slots__ = ("grad", "hooks", "is_frozen", "is_open", "is_primal", "is_replaced", "strides")

    def __init__(self, array: Any, is_primal: bool = False) -> None:
        Node.__init__(self, None, (), (), array.shape, array.dtype)
        self.strides: Shape = array.strides  # which its gradient takes
        self.grad: Any = None
        self.hooks: Any = None  # takes a gradient and whether the pass records, and gives another
        self.is_primal = is_primal  # of a `vjp`
        self.is_open = True  # until the `vjp` that made it has its result
        self.is_frozen = False  # while its Tensor requires no gradient
        self.is_replaced = False  # once its Tensor has another shape or dtype


class Retained(Leaf):
    """Holds the `grad` of a computed Tensor that asked to keep one. It is in no graph."""

    __slots__ = ()


class Part(Node):
    """One of several results. The node of their call gets their gradients as a dict by index.

    If it holds what the call `saved`, a pass frees that for this result alone.
    """

    __slots__ = ("index",)

    def __init__(self, call: Node, index: int, shape: Shape, dtype: Any, saved: Any = ()) -> None:
        super().__init__(None, (call,), saved, shape, dtype)
        self.index = index


def leaves_under(root: Node) -> list[Leaf]:
    found, seen = [root], {root}
    for node in found:
        found += (new := set(node.edges) - seen)
        seen |= new
    return [node for node in found if isinstance(node, Leaf)]


class _Identity:
    name = "identity"

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Any
    ) -> Sequence[tuple[Node, Any]]:
        return ((node.edges[0], grad),)


def alias(node: Node) -> Node:
    """Another node for the same value, so that its uses can be told from the original's."""
    return Node(_Identity(), (node,), (), node.shape, node.dtype)
