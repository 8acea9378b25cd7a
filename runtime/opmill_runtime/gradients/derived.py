"""The private ops behind `grad: auto`: their one planner, and their own gradients.

A first derivative is a compiled loop. Its derivatives are made from its body when a call of it is
first recorded. Each is one op, so the tape never meets a branch that was not selected.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from opmill_runtime import actions, arguments, dtypes, kinds, rules
from opmill_runtime import plan as plans
from opmill_runtime.gradients.declared import (
    GIVEN,
    OWN_SHAPE,
    Formula,
    Gradient,
    Loop,
    cotangent_names,
)

if TYPE_CHECKING:
    from opmill_runtime.library import Library
    from opmill_runtime.reduction import Reduction

# The parameters that follow a loop's own and `T`.
_EXTENTS = {"": (), "shape": (OWN_SHAPE,), "sum": (OWN_SHAPE, "om_mask")}


class Body(Protocol):
    """An expression over elements."""

    @property
    def names(self) -> frozenset[str]:
        """Those that it reads."""

    def tangent(self, name: str, seed: str, is_wide: bool) -> Body | None:
        """Its derivative by `name`, times a new tensor `seed`. None stands for 0."""

    def adjoint(self, name: str, seed: str, dtype: str) -> Body | None:
        """For complex numbers: the gradient of `name`, from a cotangent `seed` of that dtype."""

    def dtype_of(self, name: str) -> str:
        """That in which it reads a tensor, or "T"."""

    def program(self, element: dtypes.DType, switches: dict[str, Any]) -> Callable[..., Any]:
        """Computes it with ops, from a dict of operands, into a new array of a shape and dtype."""


def binder(library: Library, load: Callable[[str], Body]) -> Callable[..., Callable[..., Any]]:
    """Gives a function from a `Loop`'s fields, and the `body` that `load` reads, to its op."""

    def bind(*fields: Any, body: str, **details: Any) -> Callable[..., Any]:
        loop = Loop(*fields, **details)
        return _DerivedOp(library, loop, functools.partial(load, body), is_compiled=True).call

    return bind


class _DerivedOp:
    def __init__(
        self, library: Library, loop: Loop, body: Callable[[], Body], *, is_compiled: bool
    ) -> None:
        self.library, self.loop, self.is_compiled = library, loop, is_compiled
        self._load = body
        self.tensors = loop.tensors.split()
        self.parameters = (*loop.names, "T", *_EXTENTS[loop.extent])
        passed = {*loop.scalars.split()} - {
            n for n, options in loop.switches if GIVEN not in options
        }
        self.kinds = "".join(
            kinds.TENSOR
            if name in self.tensors
            else kinds.PASSED
            if name in passed
            else kinds.KEYED
            for name in self.parameters
        )
        planner = functools.partial(self.plan)
        planner.__name__ = loop.name  # type: ignore[attr-defined]
        body_kind = "reduce" if loop.extent == "sum" else "pointwise"
        self.call = library.bind(
            planner,
            " ".join(self.parameters),
            self.kinds,
            body_kind if is_compiled else "composite",
            body=None if is_compiled else self.run,
        )
        library.derived[loop.name] = lambda: self.gradient

    @functools.cached_property
    def body(self) -> Body:
        return self._load()

    def _switches(self, given: dict[str, Any]) -> dict[str, Any]:
        """The option that each switch has."""
        return {
            name: GIVEN if GIVEN in options and given[name] is not None else given[name]
            for name, options in self.loop.switches
        }

    def _element(self, given: dict[str, Any]) -> dtypes.DType:
        return rules.to_float(arguments.scalar_type("T", given["T"]))

    def plan(self, *args: Any) -> plans.Plan:
        loop, given = self.loop, dict(zip(self.parameters, args, strict=True))
        operands = [arguments.tensor(n, given[n]) for n in self.tensors if given[n] is not None]
        element = self._element(given)
        over = shape = given[OWN_SHAPE] if loop.extent else rules.broadcast(*operands)
        if loop.extent == "sum":
            shape = _kept_shape(over, given["om_mask"])
        results = (plans.result(shape, dtypes.BY_NAME.get(loop.dtype, element), not shape),)
        if shortcut := plans.shortcut(results, element, None):
            return shortcut
        if not self.is_compiled:
            switches = {name: x for name, x in self._switches(given).items() if x != GIVEN}
            values = (self.body.program(element, switches), results[0])
            return plans.Plan(actions.COMPOSITE, results, element, values)
        variant = 0
        for (_, options), option in zip(loop.switches, self._switches(given).values(), strict=True):
            variant = variant * len(options) + options.index(option)
        kernel = loop.symbol(element.compute, variant)
        # C reads only the numbers, and those from each call.
        blanks = (0,) * (len(args) - len(self.tensors))
        if loop.extent == "sum":
            return plans.Plan(
                actions.REDUCE, results, element, blanks, kernel, (over, given["om_mask"])
            )
        model = self.tensors.index(loop.layout) if loop.layout else None
        return plans.Plan(actions.POINTWISE, results, element, blanks, kernel, model)

    def run(self, values: tuple[Any, ...], *args: Any) -> Any:
        program, (shape, dtype, _) = values
        return program(dict(zip(self.parameters, args, strict=True)), shape, dtype)

    @functools.cached_property
    def gradient(self) -> Gradient:
        keyed = [at for at, kind in enumerate(self.kinds) if kind == kinds.KEYED]
        return Gradient(
            tuple([self._formula(name) for name in self.tensors]),
            lambda *args: {self.parameters[at]: args[at] for at in keyed},
            derives=self.loop.derives,
            elementwise=self.loop.extent != "sum",
        )

    def _formula(self, target: str) -> Formula:
        loop, (cotangent,) = self.loop, cotangent_names(("out",), self.parameters)
        seed = f"om_seed{loop.name.count('.')}"
        if target == loop.linear:
            op, seed = self, target
        elif body := (
            self.body.adjoint(target, seed, loop.dtype)
            if loop.is_complex
            else self.body.tangent(target, seed, loop.dtype == "float64")
        ):
            derivative = Loop(
                f"{loop.name}.{target}",
                loop.derives,
                " ".join([seed, *[name for name in self.tensors if name in body.names]]),
                " ".join([name for name in loop.scalars.split() if name in body.names]),
                tuple([switch for switch in loop.switches if switch[0] in body.names]),
                linear="" if loop.is_complex else seed,
                dtype=self.body.dtype_of(target) if loop.is_complex else loop.dtype,
                is_complex=loop.is_complex,
                extent="shape" * bool(loop.extent),
            )
            op = _DerivedOp(self.library, derivative, lambda: body, is_compiled=False)
        else:
            return Formula((target,), lambda: None)
        reads = tuple([cotangent if name == seed else name for name in op.parameters])
        return Formula((target,), op.call, reads=reads)


class Folds:
    """What the derived gradient of a reduction does with whole arrays. `ops` are built in."""

    def __init__(self, ops: Any, reduction: Reduction) -> None:
        self.ops, self.shape, self.mask, self.count = (
            ops,
            reduction.over,
            reduction.mask,
            reduction.count,
        )
        self.order = sorted(range(len(self.shape)), key=lambda axis: self.mask >> axis & 1)

    def kept(self, result: Any) -> Any:
        return self.ops.reshape(result, _kept_shape(self.shape, self.mask))

    def fold(self, kind: str, terms: Any) -> Any:
        axes = [axis for axis in self.order if self.mask >> axis & 1]
        if kind == "prod":  # as the last running product, whose derivatives hold at any zeros
            return self.kept(self.ops.narrow(self.ops.cumprod(self._rows(terms), 1), 1, -1, 1))
        fold = getattr(self.ops, {"max": "amax", "min": "amin"}.get(kind, kind))
        return fold(terms, axes, True) if axes else terms

    def others(self, terms: Any) -> Any:
        """For each term, the product of the rest. It does not divide, so that zeros do no harm."""
        ops, rows = self.ops, self._rows(terms)
        after = ops.flip(self._before(ops.flip(rows, [1])), [1])
        others = ops.reshape(
            ops.mul(self._before(rows), after), [self.shape[a] for a in self.order]
        )
        return ops.permute(others, [self.order.index(axis) for axis in range(len(self.shape))])

    def _rows(self, terms: Any) -> Any:
        return self.ops.reshape(self.ops.permute(terms, self.order), (-1, self.count))

    def _before(self, rows: Any) -> Any:
        shifted = self.ops.cat(
            [np.ones((rows.shape[0], 1)), self.ops.narrow(rows, 1, 0, self.count - 1)], 1
        )
        return self.ops.cumprod(shifted, 1)


def _kept_shape(shape: tuple[int, ...], mask: int) -> tuple[int, ...]:
    return tuple([1 if mask >> axis & 1 else size for axis, size in enumerate(shape)])
