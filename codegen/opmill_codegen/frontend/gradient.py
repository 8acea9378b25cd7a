"""An entry's written `grad` as the functions that the tape calls."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from opmill_codegen import model
from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend import derived_folds
from opmill_codegen.frontend.expressions import SHAPE
from opmill_codegen.frontend.interface import Interface, body_names
from opmill_codegen.frontend.patterns import MATCH
from opmill_codegen.frontend.planner import REDUCTION, item
from opmill_codegen.frontend.programs import KEPT_SHAPE, ProgramChecker
from opmill_codegen.frontend.slots import size_names
from opmill_codegen.frontend.steps import Planner
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, node, var
from opmill_codegen.ir.rules import Function, Statement, holds_tensors
from opmill_codegen.ir.types import Type
from opmill_codegen.model import Composite, Derivative, Entry, Pattern, Pointwise, Reduce, View
from opmill_codegen.passes.slicing import slice_for
from opmill_codegen.passes.uses import ATTRIBUTE, PRESENCE, VALUE, Uses, uses_of
from opmill_runtime import kinds
from opmill_runtime.gradients.declared import cotangent_names

# What a formula under `reduce(...)` may read, from the planner's variables.
_OF_REDUCTION = {
    "count": ir.attribute(REDUCTION, "count", types.INT),
    derived_folds.REDUCTION: REDUCTION,
    KEPT_SHAPE: ir.attribute(REDUCTION, "kept_shape", SHAPE),
}


@dataclass(frozen=True)
class Formula:
    """`function` takes what it reads by name: cotangents, tensors, results, `T`, and `values`."""

    targets: tuple[str, ...]
    function: Function
    outlined: tuple[str, ...]
    inspected: tuple[str, ...]
    optional: tuple[str, ...]
    written: model.Formula | None  # if it is not derived
    for_complex: bool | None = None


@dataclass(frozen=True)
class Gradient:
    """The runtime's `Gradient`. `values` takes the op's arguments, and gives a dict of the keyed
    arguments as rules see them and of the other names that the formulas read."""

    formulas: tuple[Formula, ...] = ()
    values: Function | None = None
    follows: bool = False
    ignored: tuple[str, ...] = ()
    elementwise: bool = False
    linear: tuple[tuple[str, ...], ...] = ()

    @property
    def functions(self) -> list[Function]:
        return [*filter(None, [self.values]), *(formula.function for formula in self.formulas)]


class GradientChecker:
    """`given` has the type of each parameter, axis and `where` name."""

    def __init__(self, interface: Interface, planner: Planner, given: dict[str, Type]) -> None:
        self.entry = entry = interface.entry
        self._planner = planner
        signature = entry.signature
        result = ir.list_of(types.TENSOR) if signature.results[0].type.is_list else types.TENSOR
        self.cotangents = cotangent_names(signature.result_names, planner.parameters)
        self.types = dict.fromkeys(self.cotangents, result) | given
        self.types |= dict.fromkeys(signature.result_names, result)

        letters = zip(planner.parameters, interface.kinds, strict=False)
        names = [name for name, kind in letters if kind == kinds.KEYED]
        names += [binding.name for binding in entry.shape.where if not binding.is_bound]
        self._values = {name: var(name, given[name]) for name in names}
        self._values |= {name: ir.method(MATCH, "size", name) for name in size_names(entry)}
        if any(step.key == "reduction" for step in planner.steps):
            for name in [name for name in _OF_REDUCTION if name not in self.types]:
                self._values[name] = _OF_REDUCTION[name]
                self.types[name] = _OF_REDUCTION[name].type
        self._formulas: list[Formula] = []

    def add(
        self,
        targets: tuple[str, ...],
        statements: Sequence[Statement],
        written: model.Formula | None = None,
        for_complex: bool | None = None,
    ) -> None:
        uses = uses_of(statements)
        parameters = tuple([name for name in self.types if name in uses])
        tensors = [n for n in parameters if holds_tensors(self.types[n]) and n not in self._values]
        tensors = [name for name in tensors if name not in self.cotangents]
        name = f"om_grad{len(self._formulas)}_{self.entry.name}"
        self._formulas.append(
            Formula(
                targets,
                Function(name, parameters, tuple(statements)),
                tuple([name for name in tensors if not uses[name] & VALUE]),
                tuple([name for name in tensors if uses[name] & ATTRIBUTE]),
                tuple([name for name in self.cotangents if uses.get(name, 0) & PRESENCE]),
                written,
                for_complex,
            )
        )

    def add_written(
        self, formula: model.Formula, new_checker: Callable[[dict[str, Type]], ProgramChecker]
    ) -> None:
        """A formula with findings is left out, so that the op still builds."""
        counted = self._counted_sizes()
        unknown = {b.name for b in self.entry.shape.where if b.is_bound} - counted.keys()
        checker = new_checker({n: type_ for n, type_ in self.types.items() if n not in unknown})
        before = checker.report.count
        statements = checker.program(formula.program)
        read = uses_of(statements)
        if checker.report.count == before and self._reads_cotangent(formula, read, checker.report):
            sizes = [
                Statement("assign", counted[n], var(n, types.INT)) for n in counted if n in read
            ]
            self.add(formula.targets, [*sizes, *statements], formula)

    def _reads_cotangent(self, formula: model.Formula, read: Uses, report: Report) -> bool:
        """Reports a formula that takes a parameter called `grad` for its cotangent."""
        usual = cotangent_names(self.entry.signature.result_names, ())
        for name, own in zip(usual, self.cotangents, strict=True):
            if name != own and name in read and read.keys().isdisjoint(self.cotangents):
                message = f"`{name}` is the parameter here, so this formula reads no cotangent"
                report.add(formula.span, name_rules.UNBOUND_NAME, message, f"that is `{own}`")
                return False
        return True

    def _counted_sizes(self) -> dict[str, Node]:
        """A size that depends on data is read from the axis of a result that has it."""
        shape, results = self.entry.shape, self.entry.signature.result_names
        if isinstance(shape.form, Pattern):
            axes = [[str(axis.size) for axis in group[:1]] for group in shape.form.outputs]
        else:
            axes = [_leading_sizes(form.node) for form in shape.form]
        return {
            binding.name: item(
                ir.attribute(var(result, types.TENSOR), "shape", SHAPE), names.index(binding.name)
            )
            for binding in shape.where
            for result, names in zip(results, axes, strict=False)
            if binding.is_bound and binding.name in names
        }

    def values_function(self, function: str, read: Collection[str]) -> Function | None:
        """The part of the planner that gives the values which a program reads."""
        wanted = {name: value for name, value in self._values.items() if name in read}
        if not wanted:
            return None
        end = next(at for at, step in enumerate(self._planner.steps) if step.key == "results")
        result = node("dict", types.OBJECT, *wanted.values(), value=tuple(wanted))
        statements = slice_for(result, self._planner.statements[:end])
        return Function(function, self._planner.parameters, statements)

    def finish(self, body: Uses) -> Gradient:
        """`body` says how a composite's body uses each name."""
        entry = self.entry
        follows = entry.grad is Derivative.AUTO and isinstance(entry.body, Composite)
        given = {name for formula in self._formulas for name in formula.targets}
        given.update(_elements_read(entry, body))
        ignored = tuple([t.name for t in entry.signature.tensors if t.name not in given])
        elementwise = entry.grad is Derivative.AUTO and isinstance(entry.body, Pointwise)
        read = {name for formula in self._formulas for name in formula.function.parameters}
        values = self.values_function(f"om_values_{entry.name}", read)
        return Gradient(tuple(self._formulas), values, follows, ignored, elementwise, entry.linear)


def _leading_sizes(tree: ast.expr) -> list[str]:
    """The names that a shape spells out, as far as their axes are certain."""
    items = tree.elts if isinstance(tree, ast.Tuple) else []
    plain = itertools.takewhile(lambda each: not isinstance(each, ast.Starred), items)
    return [each.id if isinstance(each, ast.Name) else "" for each in plain]


def _elements_read(entry: Entry, composite: Uses) -> Iterable[str]:
    body = entry.body
    if isinstance(body, Composite):
        return [name for name, use in composite.items() if use & VALUE]
    takes_first = isinstance(body, View) or (isinstance(body, Reduce) and not body.each)
    return {*body_names(entry), *[tensor.name for tensor in entry.signature.tensors[:takes_first]]}
