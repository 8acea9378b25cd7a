"""How calls with one plan, and one set of recording inputs, are recorded and pulled back.

All that follows from shapes and keyed arguments is worked out once, here, and all but the constants
once for the plans that differ only in sizes. A node then holds only the arrays and numbers that the
formulas of those inputs read.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Final

import numpy as np

from opmill.autograd import guards
from opmill.autograd.fitting import fit, zeros
from opmill.autograd.graph import Node, Part
from opmill.autograd.handle import Kind, wrap
from opmill_runtime import actions, conversion, kinds
from opmill_runtime import plan as plans
from opmill_runtime.dispatch import Tracer
from opmill_runtime.dtypes import COMPLEX, FLOATING, DType
from opmill_runtime.errors import GradientError, OpError, RuleError
from opmill_runtime.gradients.declared import OWN_SHAPE, Formula, cotangent_names

if TYPE_CHECKING:
    from opmill.autograd.batch import Batch
    from opmill_runtime.op import Args, Op

# A recording input: its position among the arguments, and in its list if it is in one.
Place = tuple[int, int | None]

_ARRAYS: Final = (np.ndarray, Tracer)


class Outline:
    """Stands for an array whose elements a formula does not read."""

    __slots__ = ("dtype", "ndim", "shape", "size", "strides")

    def __init__(self, array: Any) -> None:
        self.shape, self.dtype, self.strides = array.shape, array.dtype, array.strides
        self.ndim, self.size = array.ndim, math.prod(array.shape)


def _outline(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return tuple([Outline(item) for item in value])
    return None if value is None else Outline(value)


def _picker(positions: Sequence[int]) -> Callable[[Any], Any]:
    if len(positions) > 1:
        return itemgetter(*positions)
    return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))


class VjpRule:
    """A formula's arguments are picked from one row: cotangents, saved values, then constants."""

    __slots__ = (
        *("constants", "element", "fields", "floats", "formulas", "gradient", "inspected"),
        *("missing", "name", "op", "others", "places", "row", "saved_arguments", "saved_results"),
        *("broadcasts", "saves_nothing", "unguarded"),
    )

    def __init__(
        self,
        op: Op,
        places: tuple[Place, ...],
        matters: tuple[bool, ...],
        numbers: tuple[bool, ...],
        element: DType,
        floats: tuple[bool, ...],
        is_counted: bool,
    ) -> None:
        """`matters` says if each place affects a result; `numbers`, if each argument is one."""
        self.op, self.gradient, self.places = op, op.gradient, places
        self.element, self.floats = element, floats
        self.name = op.library.public_name(self.gradient.derives or op.name)
        self.fields: tuple[str, ...] = getattr(op.results, "_fields", ("out",))
        # Whether its formulas take a cotangent with more axes. Some derived ops hold their shape.
        is_free = op.results is None and OWN_SHAPE not in op.parameters
        self.broadcasts = self.gradient.elementwise and is_free
        self.missing: list[int] = []  # edges with no formula
        chosen = self._choose(matters)
        read = {name for formula in chosen for name in formula.names}
        whole = {n for f in chosen for n in f.names if n not in f.outlined}
        self.inspected = {name for formula in chosen for name in formula.inspected}
        self.saved_arguments = [
            at
            for at, (name, kind) in enumerate(zip(op.parameters, op.kinds, strict=True))
            if name in read
            and kind not in (kinds.KEYED, kinds.OUT)
            and (name in whole or numbers[at])
        ]
        needed = read if is_counted else whole
        self.saved_results = [r for r, name in enumerate(self.fields) if name in needed]
        self.row = [
            *cotangent_names(self.fields, op.parameters),
            *[op.parameters[at] for at in self.saved_arguments],
            *[self.fields[r] for r in self.saved_results],
        ]
        self.others = sorted(read.difference(self.row))
        self.constants: tuple[Any, ...] | None = None  # until a call has given results to outline
        self.saves_nothing = False  # likewise
        # Likewise, where in the arguments and then the result tensors.c finds what `save` would
        # give, for a call whose arrays need no guard. None if only `save` can tell.
        self.unguarded: tuple[int, ...] | None = None
        row = [*self.row, *self.others]
        self.formulas = [
            (f, _picker([row.index(name) for name in f.names]), edges)
            for f, edges in chosen.items()
        ]

    def _choose(
        self, matters: tuple[bool, ...]
    ) -> dict[Formula, list[tuple[int, int | None, int | None]]]:
        """The formulas to run. Each feeds edges, from places in what it gives."""
        chosen: dict[Formula, list[tuple[int, int | None, int | None]]] = {}
        is_complex = self.element.kind == COMPLEX
        formulas = [f for f in self.gradient.formulas if f.for_complex in (None, is_complex)]
        for edge, (at, item) in enumerate(self.places):
            name = self.op.parameters[at]
            formula = next((f for f in formulas if name in f.targets), None)
            if formula is None and not self.gradient.follows:
                self.missing.append(edge)
            elif formula and matters[edge]:
                target = formula.targets.index(name) if len(formula.targets) > 1 else None
                chosen.setdefault(formula, []).append((edge, target, item))
        return chosen

    def _set_constants(self, arrays: Args, result: Any) -> None:
        op, values = self.op, self.gradient.values
        known: dict[str, Any] = {"T": self.element}
        if values and self.others:
            known |= values(*arrays[: len(arrays) - op.has_out])
        tensors = dict(zip(op.parameters, arrays, strict=True))
        tensors |= zip(self.fields, result if len(self.fields) > 1 else (result,), strict=True)
        self.constants = tuple(
            [known[name] if name in known else _outline(tensors[name]) for name in self.others]
        )
        self.saves_nothing = not (self.saved_arguments or self.saved_results)
        if op.results is None and not self.inspected & set(self.row):
            self.unguarded = (*self.saved_arguments, *[len(arrays)] * len(self.saved_results))

    def save(self, args: Args, arrays: Args, result: Any) -> list[Any]:
        if self.constants is None:
            self._set_constants(arrays, result)
        saved = []
        for at in self.saved_arguments:
            value = arrays[at]
            if type(value) is np.ndarray:
                if value is args[at] or not value.flags.writeable:
                    value = guards.snapshot(value)
                elif self.op.mutates:
                    value = self._guarded(at, args[at], value)
            elif type(value) in (list, tuple):
                pairs = zip(args[at], value, strict=True)
                value = tuple([self._guarded(at, *pair) for pair in pairs])
            elif isinstance(value, Tracer):
                value = self._guarded(at, args[at], value)
            elif value is not None and self.op.parameters[at] in self.inspected:
                value = self._as_array(value)
            saved.append(value)
        for r in self.saved_results:
            value = result[r] if len(self.fields) > 1 else result
            if type(value) is not np.ndarray:
                is_list = isinstance(value, (list, tuple))
                value = tuple([_guarded_result(item) for item in value]) if is_list else value
            elif not value.flags.writeable:
                value = guards.snapshot(value)
            saved.append(value)
        return saved

    def read(self, arrays: Args, result: Any) -> list[Any]:
        """As `save`, for formulas that run at once, so that nothing need be copied."""
        if self.constants is None:
            self._set_constants(arrays, result)
        values = []
        for at in self.saved_arguments:
            value = arrays[at]
            is_number = (
                isinstance(value, (int, float, complex))
                and self.op.parameters[at] in self.inspected
            )
            values.append(self._as_array(value) if is_number else value)
        return values + [result[r] if len(self.fields) > 1 else result for r in self.saved_results]

    def _guarded(self, at: int, given: Any, array: Any) -> Any:
        """An argument that the op writes to is copied, as its next call would spoil it."""
        if isinstance(array, Tracer):
            return array._snapshot() if given is array or at in self.op.written else array
        if given is not array and array.flags.writeable and at not in self.op.written:
            return array
        return guards.snapshot(array)

    def _as_array(self, number: complex) -> Any:
        if isinstance(number, (float, complex)) and self.element.digits == 53:
            return np.array(number)
        return conversion.to_array("a number", number)

    def pull(
        self,
        node: Node,
        grad: Any,
        wanted: tuple[bool, ...] | None,
        kind: Kind | None,
        batch: Batch | None = None,
    ) -> Sequence[tuple[Node, Any]]:
        """With a `batch`, `grad` and the gradients are its stacks, and the rule `broadcasts`."""
        if self.missing:
            self.refuse(wanted)
        edges = node.edges
        gradients = []
        saved = self._reconnected(node, kind) if kind else node.saved
        several = self.op.results is not None
        row = () if several else (grad, *saved, *self.constants)  # type: ignore[misc]
        try:
            for formula, pick, feeds in self.formulas:
                if wanted is not None and not _is_wanted(feeds, wanted):
                    continue
                if several:
                    row = (*self._cotangents(node, grad, formula), *saved, *self.constants)  # type: ignore[misc]
                given = formula.function(*pick(row))
                for edge, target, item in feeds:
                    gradient = given if target is None else item_of(given, target)
                    if item is not None:
                        gradient = item_of(gradient, item)
                    if gradient is None or (wanted is not None and not wanted[edge]):
                        continue
                    to = edges[edge]
                    if batch is not None:
                        if gradient.shape[1:] != to.shape or gradient.dtype is not to.dtype:
                            gradient = fit(batch.raised(gradient), to)._stack()
                    elif (
                        not isinstance(gradient, _ARRAYS)
                        or gradient.shape != to.shape
                        or gradient.dtype is not to.dtype
                    ):
                        gradient = self._fit(gradient, to)
                        if gradient is None:
                            continue
                    gradients.append((to, gradient))
        except OpError as error:
            inner = f", in {error.op}" if error.op and not error.op.startswith("om_") else ""
            error.op = f"the gradient of {self.name}{inner}"
            raise
        return gradients

    def _fit(self, gradient: Any, to: Node) -> Any:
        if isinstance(gradient, (list, tuple)):
            raise RuleError("a formula gives a list for one tensor", "gradient")
        return fit(gradient, to)

    def refuse(self, wanted: tuple[bool, ...] | None) -> None:
        for edge in self.missing:
            if wanted is None or wanted[edge]:
                name = self.op.parameters[self.places[edge][0]]
                error = GradientError(
                    "has no second derivative"
                    if self.gradient.derives
                    else f"has no gradient for {name}; if that is a constant here, detach it"
                )
                error.op = self.name
                raise error

    def _cotangents(self, node: Node, parts: dict[int, Any], formula: Formula) -> list[Any]:
        """A result that nothing used has zeros, unless the formula tests for None."""
        is_list = len(self.fields) == 1
        names = self.row  # which starts with them
        cotangents = []
        for r, shape in enumerate(node.shape):
            cotangent = parts.get(r)
            if (
                cotangent is None
                and self.floats[r]
                and names[not is_list and r] not in formula.optional
            ):
                cotangent = zeros(shape, node.dtype[r])  # type: ignore[arg-type]
            cotangents.append(cotangent)
        return [tuple(cotangents)] if is_list else cotangents

    def _reconnected(self, node: Node, kind: Kind) -> list[Any]:
        """The saved arrays as Tensors with their places in the graph, for a second derivative."""
        nodes = dict(zip(self.places, node.edges, strict=True))

        def result(r: int, array: Any) -> Any:
            if not self.floats[r]:
                return wrap(kind, array)
            is_lone = self.op.results is None
            return wrap(kind, array, node if is_lone else Part(node, r, array.shape, array.dtype))

        saved = []
        for at, value in zip(self.saved_arguments, node.saved, strict=False):
            if type(value) is np.ndarray:
                value = wrap(kind, value, nodes.get((at, None)))
            elif type(value) is tuple:
                value = tuple([wrap(kind, x, nodes.get((at, i))) for i, x in enumerate(value)])
            saved.append(value)
        for r, value in zip(self.saved_results, node.saved[len(saved) :], strict=True):
            is_list = type(value) is tuple
            saved.append(
                tuple([result(*x) for x in enumerate(value)]) if is_list else result(r, value)
            )
        return saved


_shared_rule = functools.lru_cache(maxsize=1024)(VjpRule)
_FEW: Final = 64  # more places or results would make too large a key


def rule_for(op: Op, plan: plans.Plan, arrays: Args, places: tuple[Place, ...]) -> VjpRule:
    """The rule for a plan, whose first call gives it its constants."""
    floats, is_counted, has_elements = [], False, False
    for shape, dtype, counted in plan.results:
        floats.append(dtype.kind >= FLOATING)
        is_counted |= counted > 0
        has_elements |= floats[-1] and 0 not in shape
    varies = has_elements and plan.action not in (actions.NOTHING, actions.FILL)
    matters = tuple([varies and 0 not in item_of(arrays[at], item).shape for at, item in places])
    numbers = tuple([isinstance(array, (int, float, complex)) for array in arrays])
    key = (op, places, matters, numbers, plan.element, tuple(floats), is_counted)
    if len(places) + len(floats) > _FEW:
        return VjpRule(*key)
    shared = _shared_rule(*key)
    if shared.others in ([], ["T"]):  # no constant depends on the plan
        return shared
    rule = VjpRule.__new__(VjpRule)
    for name in VjpRule.__slots__:
        setattr(rule, name, getattr(shared, name))
    return rule


def _is_wanted(feeds: Sequence[tuple[Any, ...]], wanted: tuple[bool, ...]) -> bool:
    return any([wanted[feed[0]] for feed in feeds])


def _guarded_result(array: Any) -> Any:
    return array if isinstance(array, Tracer) or array.flags.writeable else guards.snapshot(array)


def item_of(value: Any, at: int | None) -> Any:
    if at is None or value is None:
        return value
    if not isinstance(value, (list, tuple)) or at >= len(value):
        raise RuleError("a formula must give a gradient for each of its tensors", "gradient")
    return value[at]
