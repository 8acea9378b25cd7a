"""One call of a `custom_vjp` function, on whichever interpreter its arguments have."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from opmill import trees
from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.cotangents import array_of, checked_cotangent
from opmill.autograd.fitting import zeros
from opmill.autograd.graph import Node, Part
from opmill.autograd.handle import Handle, Kind, is_differentiable, read_only, unwrap, wrap
from opmill.autograd.mode import RECORDING
from opmill.autograd.nested import NestedTape
from opmill.autograd.record import TAPE
from opmill.autograd.vjp_rule import Outline
from opmill.batching.interpreter import Vmap
from opmill.boundary import Boundary
from opmill.custom.levels import PerItem, below, interpreter_of, looped, plainly
from opmill.faces.tensor import TensorFace
from opmill.forward.interpreter import Forward, Undefined
from opmill.numpylike.wrapper import readable
from opmill.tracing import snapshot
from opmill.untyped import ops
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentTypeError, GradientError, OpError, ShapeError

if TYPE_CHECKING:
    from opmill.custom.function import custom_vjp


def call_custom(function: custom_vjp, args: tuple[Any, ...]) -> Any:
    fixed = {at: args[at] for at in sorted(function._nondiff.positions(args))}
    boundary = Boundary()
    primals = boundary.lowered(tuple([x for at, x in enumerate(args) if at not in fixed]))
    values = _leaves(primals)
    if interpreter_of(values) is None:
        return function.fun(*args)
    call = _Call(function, fixed, primals)
    try:
        results = call.apply(values)
    except OpError as error:
        error.op = error.op or function.name
        raise
    return boundary.raised(trees.rebuilt(call.result, iter(results)))


def _leaves(tree: Any) -> list[Any]:
    return [leaf for _, leaf in trees.leaves(tree, "")]


def _form(tree: Any) -> Any:
    """Its lists, tuples and dicts, with none of its arrays kept alive."""
    return trees.rebuilt(tree, iter(int, None))


def _same_form(known: Any, tree: Any) -> Any:
    form = _form(tree)
    if known is not None and form != known:
        raise GradientError("gives lists, tuples or dicts of another form for each item under vmap")
    return form


def _shown(form: Any, values: Sequence[Any]) -> Any:
    """As the user's functions get them: arrays that they cannot spoil, or NumPy-like values."""
    if any([type(x) is PerItem for x in values]):
        raise GradientError("has residuals that are not arrays, so no higher derivative under vmap")
    items = [read_only(x) if type(x) is np.ndarray else x for x in values]
    return Boundary().raised(trees.rebuilt(form, iter(items)))


def _kept(value: Any) -> Any:
    """As it is now, whatever its owner writes later."""
    return guards.snapshot(value) if type(value) is np.ndarray else value


class _Call:
    """One call. Its methods take and give leaves, and it keeps the forms of their trees."""

    def __init__(self, function: custom_vjp, fixed: dict[int, Any], primals: Any) -> None:
        self.function, self.fixed, self.primals = function, fixed, _form(primals)
        self.result: Any = None
        self.residuals: Any = None

    def _arguments(self, values: list[Any]) -> list[Any]:
        args = list(_shown(self.primals, values))
        for at, value in self.fixed.items():
            args.insert(at, value)
        return args

    def _results(self, result: Any) -> list[Any]:
        """Copies, since a result may be an argument, a residual, or a buffer that is used again."""
        result = Boundary().primals(result)
        self.result = _same_form(self.result, result)
        found = trees.leaves(result, "the result")
        return [snapshot(x if isinstance(x, Tracer) else array_of(name, x)) for name, x in found]

    def rules(self) -> tuple[Callable[..., Any], Callable[..., Any]]:
        if self.function._rules is None:
            raise GradientError("has no gradient yet; call its defvjp")
        return self.function._rules

    def forward(self, values: list[Any]) -> list[Any]:
        """The results, and then the residuals."""
        pair = self.rules()[0](*self._arguments(values))
        if not isinstance(pair, (tuple, list)) or len(pair) != 2:
            raise ArgumentTypeError("its forward function must give a pair: (result, residuals)")
        residuals = Boundary().lowered(pair[1])
        self.residuals = _same_form(self.residuals, residuals)
        return self._results(pair[0]) + [_kept(x) for x in _leaves(residuals)]

    def run_forward(self, values: list[Any]) -> tuple[list[Any], list[Any]]:
        both = plainly(self.forward, values)
        count = len(_leaves(self.result))
        return _checked_sizes(both[:count]), both[count:]

    def backward(self, inputs: dict[int, Outline], values: list[Any]) -> list[Any]:
        """The gradients of some inputs, from the residuals and then the cotangents."""
        given = self.rules()[1](
            *self.fixed.values(), *_shown((self.residuals, self.result), values)
        )
        if not isinstance(given, tuple) or len(given) != len(self.primals):
            raise ArgumentTypeError(
                f"its backward function must give a tuple of {len(self.primals)}, with a gradient "
                "or None for each argument"
            )
        given = Boundary().lowered(given)
        pairs = list(trees.paired(self.primals, given, "gradient", "its argument does"))
        gradients = []
        for at, like in inputs.items():
            name, value = pairs[at]
            if value is None:
                value = zeros(like.shape, like.dtype)
            value = checked_cotangent(name, value, like, "its argument")
            known = readable(value)
            gradients.append(value if known is None else ops.clone(known))
        return gradients

    def apply(self, values: list[Any]) -> list[Any]:
        interpreter = interpreter_of(values)
        if interpreter is None:
            return self._results(self.function.fun(*self._arguments(values)))
        if isinstance(interpreter, Vmap):
            return _checked_sizes(looped(interpreter, self.apply, values))
        if interpreter is TAPE:
            return self._on_tape(values)
        if not isinstance(interpreter, (NestedTape, Forward)):
            raise ArgumentTypeError("has a custom gradient, which this transform cannot take")
        notes = {at: x._note for at, x in enumerate(values) if interpreter.owns(x)}
        notes = {at: note for at, note in notes.items() if note is not None}
        lowered = [x._value if interpreter.owns(x) else _frozen(x) for x in values]
        if isinstance(interpreter, Forward):
            results = below(interpreter, self.apply(lowered))
            undefined = Undefined(self._refusal()) if notes else None
            found: list[Any] = [undefined if is_differentiable(x) else None for x in results]
        else:
            results, found = self._recorded(interpreter, lowered, notes)
        return [interpreter.wrap(TensorFace, *x) for x in zip(results, found, strict=True)]

    def _refusal(self) -> GradientError:
        error = GradientError(
            "has a custom gradient for reverse mode only; use grad, vjp, jacrev or hessian"
        )
        error.op = self.function.name
        return error

    def _on_tape(self, values: list[Any]) -> list[Any]:
        edges = {at: x._node for at, x in enumerate(values) if isinstance(x, Handle) and x._node}
        results, nodes = self._recorded(TAPE, [_kept(unwrap(x)) for x in values], edges)
        return [wrap(Tensor, *pair) for pair in zip(results, nodes, strict=True)]

    def _recorded(
        self, tape: Any, lowered: list[Any], edges: dict[int, Node]
    ) -> tuple[list[Any], list[Node | None]]:
        """The results on the level below, and their nodes."""
        if not edges or not RECORDING.get():
            results = _owned(below(tape, self.apply(lowered)))
            return results, [None] * len(results)
        results, residuals = self.run_forward(lowered)
        results = _owned(below(tape, results))
        step = _Step(self, {at: Outline(lowered[at]) for at in edges})
        shapes: Any = tuple([x.shape for x in results])
        saved = _Saved(residuals, lowered, [_kept(x) for x in results] if tape is TAPE else [])
        node = Node(step, tuple(edges.values()), [saved], shapes, [x.dtype for x in results])
        parts = [
            Part(node, r, x.shape, x.dtype) if is_differentiable(x) else None
            for r, x in enumerate(results)
        ]
        return results, list(parts)


def _frozen(value: Any) -> Any:
    return value._snapshot() if isinstance(value, Tracer) else _kept(value)


def _owned(results: list[Any]) -> list[Any]:
    return [x.copy() if type(x) is np.ndarray and not x.flags.writeable else x for x in results]


def _checked_sizes(results: list[Any]) -> list[Any]:
    if any([type(x) is PerItem for x in results]):
        raise ShapeError("its result's shape or dtype differs between items, so vmap cannot stack")
    return results


class _Saved:
    """Nothing here can be written to, so the tape's guards need not look inside."""

    def __init__(self, residuals: list[Any], inputs: list[Any], results: list[Any]) -> None:
        self.residuals, self.inputs, self.results = residuals, inputs, results


class _Step:
    def __init__(self, call: _Call, inputs: dict[int, Outline]) -> None:
        self.call, self.inputs, self.name = call, inputs, call.function.name

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        (saved,) = node.saved
        cotangents = [
            grad[r] if r in grad else zeros(*like)  # type: ignore[arg-type]
            for r, like in enumerate(zip(node.shape, node.dtype, strict=True))
        ]
        try:
            residuals = self._reconnected(node, saved, kind) if kind else saved.residuals
            backward = functools.partial(self.call.backward, self.inputs)
            gradients = plainly(backward, [*residuals, *cotangents])
        except OpError as error:
            error.op = f"the gradient of {self.name}{f', in {error.op}' if error.op else ''}"
            raise
        pairs = enumerate(zip(node.edges, gradients, strict=True))
        return [pair for edge, pair in pairs if wanted is None or wanted[edge]]

    def _reconnected(self, node: Node, saved: _Saved, kind: Kind) -> list[Any]:
        """A higher derivative needs the residuals' own, so the forward function is traced now."""
        inputs = list(saved.inputs)
        for at, edge in zip(self.inputs, node.edges, strict=True):
            inputs[at] = wrap(kind, read_only(inputs[at]), edge)
        results, residuals = self.call.run_forward(inputs)
        for before, after in zip(saved.results, results, strict=True):
            if not _is_close(before, unwrap(after)):
                raise GradientError(
                    "a higher derivative calls the forward function again, and the result changed"
                )
        return residuals


def _is_close(a: Any, b: Any) -> bool:
    if a.shape != b.shape:
        return False
    tolerance = (
        2.0 ** (-3 * a.real.itemsize) if is_differentiable(a) else 0
    )  # under half the digits
    a, b = a.astype(complex), b.astype(complex)
    scale = np.abs(a[np.isfinite(a)]).max(initial=1)
    return bool(np.allclose(a, b, 0, tolerance * scale, equal_nan=True))
