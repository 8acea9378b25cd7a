"""How the calls with one plan, and one set of inputs with tangents, get their results' tangents.

Each input takes the first of three ways that its op's entry allows:

| the entry is | the tangent is |
|---|---|
| a view, or declared linear in the input | the op, applied to the input's tangent |
| real and pointwise: a diagonal Jacobian | the reverse formula, applied to the input's tangent |
| anything else | the transpose of the reverse formula |
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from opmill.autograd.fitting import zeros
from opmill.autograd.graph import Node
from opmill.autograd.nested import NestedTape
from opmill.autograd.stacks import added, restacked, stack_of
from opmill.autograd.vjp_rule import Place, VjpRule, item_of
from opmill.forward.transpose import transposed
from opmill.untyped import ops
from opmill_runtime import kinds
from opmill_runtime.errors import GradientError, OpError
from opmill_runtime.op import Args

Tangents = dict[Place, Any]  # of the inputs that have one


class JvpRule:
    def __init__(self, reverse: VjpRule, is_real: bool) -> None:
        self.reverse, self.op = reverse, reverse.op
        op, gradient, places = reverse.op, reverse.gradient, reverse.places
        cotangents = set(reverse.row[: len(reverse.fields)])
        # A formula that reads no cotangent gives zeros.
        feeds = {
            places[edge]: (formula.function, pick, target)
            for formula, pick, edges in reverse.formulas
            for edge, target, _ in edges
            if not cotangents.isdisjoint(formula.names)
        }
        self.places = list(feeds)  # of the inputs whose tangents reach a result
        self.linear: list[tuple[list[int], set[Place]]] = []
        for group in self._linear_groups():
            if own := {place for place in feeds if place[0] in group}:
                self.linear.append((group, own))
                feeds = {place: feed for place, feed in feeds.items() if place not in own}
        is_diagonal = op.results is None and (gradient.elementwise or op.body_kind == "pointwise")
        is_diagonal &= is_real
        self.diagonal = [(place, *feed) for place, feed in feeds.items()] if is_diagonal else []
        self.others = [] if is_diagonal else list(feeds)

    def _linear_groups(self) -> list[list[int]]:
        op = self.op
        if op.draws or op.mutates:  # a second call would draw, or write, again
            return []
        if op.body_kind == "view":
            return [[next(at for at, kind in enumerate(op.kinds) if kinds.is_tensor(kind))]]
        return [[op.parameters.index(name) for name in group] for group in op.gradient.linear]

    def push(self, arrays: Args, result: Any, tangents: Tangents) -> list[Any]:
        """The tangent of each result, or None for zeros."""
        reverse, others = self.reverse, self.others
        results = (result,) if self.op.results is None else result
        terms: list[Sequence[Any]] = []
        try:
            for group, places in self.linear:
                terms.append(self._applied(arrays, group, places, tangents))
            if self.diagonal:
                row = (*reverse.read(arrays, result), *reverse.constants)  # type: ignore[misc]
                for place, function, pick, target in self.diagonal:
                    tangent = tangents[place]
                    if not reverse.gradient.elementwise:
                        tangent = _like(tangent, result)
                    stack = stack_of(tangent, row) if reverse.broadcasts else None
                    if stack is not None and stack.ndim == result.ndim + 1:
                        terms.append((restacked(tangent, function(*pick((stack, *row)))),))
                        continue
                    term = item_of(function(*pick((tangent, *row))), target)
                    if term is None or isinstance(term, (int, float)):
                        continue
                    if reverse.gradient.elementwise or term.shape == result.shape:
                        terms.append((term,))
                    else:  # the formula has summed over the axes along which it was broadcast
                        others = [*others, place]
            if others:
                terms.append(self._transposed(arrays, result, others, tangents))
        except OpError as error:
            if isinstance(error, GradientError):
                reason = f"has no forward derivative, as its gradient has none ({error})"
                refusal = GradientError(reason)
                refusal.op = reverse.name
                raise refusal from None
            inner = f", in {error.op}" if error.op and not error.op.startswith("om_") else ""
            error.op = f"the tangent of {reverse.name}{inner}"
            raise
        totals: list[Any] = [None] * len(results)
        for r, is_float in enumerate(reverse.floats):
            total = None
            for each in terms if is_float else ():
                if (term := each[r]) is not None:
                    total = term if total is None else _sum(total, term)
            totals[r] = None if total is None else _like(total, results[r])
        return totals

    def _applied(
        self, arrays: Args, group: list[int], places: set[Place], tangents: Tangents
    ) -> Sequence[Any]:
        args = list(arrays)
        for at in group:
            given = arrays[at]
            if (at, None) in places:
                args[at] = tangents[at, None]
            elif type(given) in (list, tuple):
                own = {i: tangents[at, i] for each, i in places if each == at}
                args[at] = [own[i] if i in own else _zero(x) for i, x in enumerate(given)]
            elif given is not None:
                args[at] = _zero(given)
        try:
            found = self.op.call(*args)
        except OpError:
            if not self.op.aliases:
                raise
            args[group[0]] = ops.contiguous(args[group[0]])  # not every layout has such a view
            found = self.op.call(*args)
        return (found,) if self.op.results is None else found

    def _transposed(
        self, arrays: Args, result: Any, places: list[Place], tangents: Tangents
    ) -> list[Any]:
        reverse, is_lone = self.reverse, self.op.results is None
        results = (result,) if is_lone else result
        inputs = [item_of(arrays[at], i) for at, i in reverse.places]
        edges = [Node(None, (), (), x.shape, x.dtype) for x in inputs]
        shapes: Any = tuple([x.shape for x in results])
        call = Node(
            reverse, tuple(edges), reverse.read(arrays, result), shapes, [x.dtype for x in results]
        )
        chosen, by_edge = set(places), dict(zip(edges, reverse.places, strict=True))
        wanted = tuple([place in chosen for place in reverse.places])

        def pullback(cotangents: list[Any]) -> Iterator[tuple[Any, Any]]:
            grad = cotangents[0] if is_lone else dict(enumerate(cotangents))
            for edge, gradient in reverse.pull(call, grad, wanted, None):
                yield gradient, tangents[by_edge[edge]]

        floats = [
            x if is_float else None for x, is_float in zip(results, reverse.floats, strict=True)
        ]
        return transposed(pullback, floats, NestedTape())


def _sum(a: Any, b: Any) -> Any:
    return added(a, b) if a.dtype == b.dtype and a.shape == b.shape else ops.add(a, b)


def _zero(value: Any) -> Any:
    if isinstance(value, (int, float, complex)):
        return type(value)()
    return zeros(value.shape, value.dtype)


def _like(tangent: Any, result: Any) -> Any:
    if tangent.dtype != result.dtype:
        tangent = ops.astype(tangent, result.dtype)
    return tangent if tangent.shape == result.shape else ops.expand(tangent, result.shape)
