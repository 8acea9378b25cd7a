"""The gradient of an op on a batch: each of the op's own formulas, under vmap."""

from __future__ import annotations

import functools
from typing import Any

from opmill.autograd.fitting import fit
from opmill.autograd.graph import Leaf
from opmill.autograd.handle import is_differentiable
from opmill.batching.call import Leading, Mapper, changed, item_at
from opmill.untyped import ops
from opmill_runtime import kinds
from opmill_runtime.gradients.declared import Formula, Gradient, cotangent_names
from opmill_runtime.op import Args, Op


def mapped_gradient(op: Op, leading: Leading, vmap: Mapper) -> Gradient:
    own, parameters = op.gradient, op.parameters[: len(op.kinds) - op.has_out]
    keyed = [at for at, kind in enumerate(op.kinds) if kind == kinds.KEYED]
    return own._replace(
        formulas=tuple([_Mapped(op, each, leading, vmap).formula() for each in own.formulas]),
        values=lambda *args: {parameters[at]: args[at] for at in keyed},
        elementwise=False,  # as its formulas have summed over the axes of a broadcast
    )


class _Mapped:
    def __init__(self, op: Op, own: Formula, leading: Leading, vmap: Mapper) -> None:
        self.op, self.own, self.leading, self.vmap = op, own, dict(leading), vmap
        self.parameters = op.parameters[: len(op.kinds) - op.has_out]
        fields = getattr(op.results, "_fields", ("out",))
        results = [name for name in fields if name in own.names and name not in self.parameters]
        self.others = [*cotangent_names(fields, op.parameters), *results]  # which all have a batch

    def formula(self) -> Formula:
        return self.own._replace(
            function=self.pull, outlined=(), reads=(*self.parameters, *self.others)
        )

    def pull(self, *row: Any) -> Any:
        """A tensor that the items share gets a gradient from each, which the tape then sums."""
        args, others = row[: len(self.parameters)], row[len(self.parameters) :]
        batches = []
        for place, count in self.leading.items():
            batch = item_at(args, place)
            shape = (batch.shape[0], *batch.shape[count:])
            batches.append(batch if count == 1 else ops.reshape(batch, shape))
        gradients = self.vmap(functools.partial(self._pull_item, args), batches, others)
        for k, name in enumerate(self.own.targets):
            at = self.parameters.index(name)
            if gradients[k] is not None and self.leading.get((at, None), 1) > 1:
                gradients[k] = ops.reshape(gradients[k], args[at].shape)
        return gradients if len(gradients) > 1 else gradients[0]

    def _pull_item(self, args: Args, items: list[Any], others: Args) -> list[Any]:
        op, own = self.op, self.own
        args = changed(args, dict(zip(self.leading, items, strict=True)))
        notes = op.notes((*args, *[None] * op.has_out))
        if _Mapped not in notes:
            values = op.gradient.values
            notes[_Mapped] = {"T": notes[None][0].element} | (values(*args) if values else {})
        known = dict(zip((*self.parameters, *self.others), (*args, *others), strict=True))
        named = known | notes[_Mapped]
        given = own.function(*[named[name] for name in own.names])
        if len(own.targets) == 1 or given is None:
            given = [given] * len(own.targets)
        return [_fitted(given[k], known[name]) for k, name in enumerate(own.targets)]


def _fitted(gradient: Any, tensor: Any) -> Any:
    if gradient is None or tensor is None or isinstance(tensor, (int, float, complex)):
        return None
    if isinstance(tensor, (list, tuple)):
        return [_fitted(*pair) for pair in zip(gradient, tensor, strict=True)]
    has_gradient = is_differentiable(tensor) and all(tensor.shape)
    return fit(gradient, Leaf(tensor, True)) if has_gradient else None
