"""`autograd.Function`: code that goes on the tape as one step, with a backward pass of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.fitting import zeros
from opmill.autograd.graph import Node, Part
from opmill.autograd.handle import Kind, is_differentiable, unwrap, wrap
from opmill.autograd.mode import RECORDING, no_grad
from opmill.deferred.active import undeferred
from opmill.torchlike.autograd.hooks import shown
from opmill.torchlike.missing import missing
from opmill.tracing import Traced
from opmill.untyped import ops
from opmill_runtime.errors import ArgumentTypeError, GradientError, ShapeError


class FunctionCtx:
    """What `forward` hands to `backward`. Any other attribute may be set on it."""

    saved_tensors: tuple[Any, ...] = ()

    def __init__(self, needs_input_grad: tuple[bool, ...]) -> None:
        self.needs_input_grad = needs_input_grad
        self._constants: tuple[Any, ...] = ()
        self._materializes = True

    def save_for_backward(self, *tensors: Any) -> None:
        if not all([x is None or isinstance(x, Tensor) for x in tensors]):
            raise ArgumentTypeError("save_for_backward takes Tensors; keep the rest as attributes")
        self.saved_tensors = tensors

    def mark_non_differentiable(self, *tensors: Any) -> None:
        self._constants = tensors

    def set_materialize_grads(self, value: bool) -> None:
        self._materializes = value

    def mark_dirty(self, *tensors: Any) -> None:
        raise missing("ctx", "mark_dirty")


class Function:
    """A subclass has the static methods `forward` and `backward`, and is called by `apply`."""

    @staticmethod
    def forward(*args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError("a Function must define forward")

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> Any:
        """If a subclass defines this, its `forward` takes no `ctx`."""

    @staticmethod
    def backward(ctx: Any, *grad_outputs: Any) -> Any:
        raise NotImplementedError("a Function must define backward to have a gradient")

    @classmethod
    @undeferred
    def apply(cls, *args: Any) -> Any:
        if any([isinstance(x, Traced) for x in args]):
            raise GradientError(f"{cls.__name__} cannot run in this transform; use om.custom_vjp")
        nodes = [x._node if isinstance(x, Tensor) else None for x in args]
        edges = {at: node for at, node in enumerate(nodes) if node}
        ctx = FunctionCtx(tuple(map(bool, nodes)))
        with no_grad():
            if cls.setup_context is Function.setup_context:
                result = cls.forward(ctx, *args)
            else:
                cls.setup_context(ctx, args, result := cls.forward(*args))
        outputs = result if isinstance(result, tuple) else (result,)
        if edges and RECORDING.get():
            made = _Step(cls, ctx, edges, outputs).recorded(outputs)
        else:
            made = tuple([x.detach() if isinstance(x, Tensor) else x for x in outputs])
        return made if isinstance(result, tuple) else made[0]


class _Step:
    """The node holds the saved arrays, so the tape frees them, and sees later writes to them."""

    def __init__(
        self, function: type[Function], ctx: FunctionCtx, edges: dict[int, Node], outputs: Any
    ) -> None:
        self.function, self.name, self.ctx, self.edges = function, function.__name__, ctx, edges
        constants = set(map(id, ctx._constants))
        # Of each saved tensor: its place among the outputs that have gradients, or else its node.
        self.sources: list[Any] = []
        self.differentiable = [
            r
            for r, x in enumerate(outputs)
            if isinstance(x, Tensor) and is_differentiable(x) and id(x) not in constants
        ]
        places = {id(outputs[r]): r for r in self.differentiable}
        for x in ctx.saved_tensors:
            self.sources.append(None if x is None else x._node or places.get(id(x)))

    def recorded(self, outputs: Any) -> tuple[Any, ...]:
        """Copies, since an output may be an input, or a buffer that is used again."""
        saved = tuple(
            [
                x if x is None or guards.is_writable(x) else guards.snapshot(x)
                for x in map(unwrap, self.ctx.saved_tensors)
            ]
        )
        self.ctx.saved_tensors = self.ctx._constants = ()
        arrays = {r: ops.clone(x._array) for r, x in enumerate(outputs) if isinstance(x, Tensor)}
        shapes: Any = [arrays[r].shape if r in arrays else None for r in range(len(outputs))]
        dtypes = {r: array.dtype for r, array in arrays.items()}
        call = Node(self, tuple(self.edges.values()), saved, shapes, dtypes)
        parts = {r: Part(call, r, shapes[r], dtypes[r]) for r in self.differentiable}
        return tuple(
            [
                wrap(Tensor, arrays[r], parts.get(r)) if r in arrays else x
                for r, x in enumerate(outputs)
            ]
        )

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        ctx, cotangents = self.ctx, []
        shapes: Any = node.shape
        for r, shape in enumerate(shapes):
            if r not in grad and shape is not None and ctx._materializes:
                grad[r] = zeros(shape, node.dtype[r])
            cotangents.append(shown(grad[r]) if r in grad else None)
        ctx.saved_tensors = tuple(
            [
                None if array is None else wrap(Tensor, array, _source_node(node, source, array))
                for array, source in zip(node.saved, self.sources, strict=True)
            ]
        )
        try:
            given = self.function.backward(ctx, *cotangents)
        finally:
            ctx.saved_tensors = ()
        given = given if isinstance(given, (tuple, list)) else (given,)
        count = len(ctx.needs_input_grad)
        if len(given) < count or any([extra is not None for extra in given[count:]]):
            raise GradientError(
                f"{self.name}.backward gave {len(given)} gradients, but forward took {count} inputs"
            )
        return [
            (edge, self._fitted(at, given[at] if kind else unwrap(given[at])))
            for k, (at, edge) in enumerate(self.edges.items())
            if given[at] is not None and (wanted is None or wanted[k])
        ]

    def _fitted(self, at: int, gradient: Any) -> Any:
        """A copy in the input's shape and dtype."""
        edge = self.edges[at]
        try:
            return ops.astype(ops.sum_to_size(gradient, edge.shape), edge.dtype)
        except ShapeError:
            raise ShapeError(
                f"{self.name}.backward gave a gradient of shape {gradient.shape} for input {at}, "
                f"which has shape {edge.shape}"
            ) from None


def _source_node(call: Node, source: Any, array: Any) -> Any:
    return Part(call, source, array.shape, array.dtype) if type(source) is int else source
