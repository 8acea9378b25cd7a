"""An entry's `grad` as the Python functions that the tape calls."""

from __future__ import annotations

import ast
import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.lower.derived import DerivedFormula
from opmill_codegen.lower.derived_folds import REDUCTION
from opmill_codegen.lower.interface import Interface, body_names
from opmill_codegen.lower.reads import reads_of
from opmill_codegen.lower.slots import size_names
from opmill_codegen.lower.source import Function, as_tuple, wrap
from opmill_codegen.lower.steps import Planner
from opmill_codegen.model import Composite, Derivative, Entry, Formula, Pattern, Reduce, View
from opmill_codegen.scope import Scope
from opmill_codegen.translate.ops import KEPT_SHAPE, FormulaTranslator
from opmill_runtime import kinds
from opmill_runtime.autograd.declared import cotangent_names

# What a formula under `reduce(...)` may read, from the planner's variables.
_OF_REDUCTION = {
    "count": "_reduction.count",
    REDUCTION: "_reduction",
    KEPT_SHAPE: "(*[1 if _reduction.mask >> _d & 1 else _n"
    " for _d, _n in _rules.enumerate(_reduction.over)],)",
}


@dataclass(frozen=True)
class LoweredFormula:
    """`function` takes what it reads by name: cotangents, tensors, results, `T`, and `values`."""

    targets: tuple[str, ...]
    function: Function
    outlined: tuple[str, ...]
    inspected: tuple[str, ...]
    optional: tuple[str, ...]
    written: Formula | None  # if it is not derived


@dataclass(frozen=True)
class LoweredGradient:
    """The runtime's `Gradient`. `values` takes the op's arguments, and gives a dict of the keyed
    arguments as rules see them and of the other names that the formulas read."""

    formulas: tuple[LoweredFormula, ...] = ()
    values: Function | None = None
    follows: bool = False
    ignored: tuple[str, ...] = ()

    @property
    def functions(self) -> list[Function]:
        return [*filter(None, [self.values]), *(formula.function for formula in self.formulas)]

    def row(self, name: str) -> str | None:
        """Its line in the generated table, unless it has nothing to say."""
        formulas = []
        for f in self.formulas:
            names = _keywords(outlined=f.outlined, inspected=f.inspected, optional=f.optional)
            formulas.append(f"om_Formula({', '.join([repr(f.targets), f.function.name, *names])})")
        fields = [as_tuple(formulas)] if formulas else []
        fields += [f"values={self.values.name}"] if self.values else []
        fields += _keywords(follows=self.follows, ignored=self.ignored)
        return wrap(f"    {name!r}: om_Gradient({', '.join(fields)}),") if fields else None


def _keywords(**fields: object) -> list[str]:
    return [f"{name}={value!r}" for name, value in fields.items() if value]


class GradientWriter:
    def __init__(self, interface: Interface, planner: Planner) -> None:
        self.interface, self.planner = interface, planner
        self.entry = entry = interface.entry
        signature = entry.signature
        self.cotangents = cotangent_names(signature.result_names, planner.parameters)
        self.tensors = [*(tensor.name for tensor in signature.tensors), *signature.result_names]
        names = [parameter.name for parameter in signature.parameters]
        keyed = [n for n, kind in zip(names, interface.kinds, strict=False) if kind == kinds.KEYED]
        bound = [binding.name for binding in entry.shape.where if not binding.is_bound]
        self.values = {name: name for name in (*keyed, *size_names(entry), *bound)}
        if any(step.key == "reduction" for step in planner.steps):
            taken = {*names, *self.tensors, *self.values}
            self.values |= {n: source for n, source in _OF_REDUCTION.items() if n not in taken}
        self.known = [*self.cotangents, *names, *self.tensors, *self.values, "T"]
        self.formulas: list[LoweredFormula] = []

    def add(self, targets: tuple[str, ...], lines: Sequence[str], written: Formula | None) -> None:
        reads = reads_of(lines)
        parameters = tuple([name for name in dict.fromkeys(self.known) if name in reads.names])
        tensors = [name for name in parameters if name in self.tensors]
        name = f"om_grad{len(self.formulas)}_{self.entry.name}"
        self.formulas.append(
            LoweredFormula(
                targets,
                Function(name, parameters, "Any", tuple(lines)),
                tuple([name for name in tensors if name not in reads.whole]),
                tuple([name for name in tensors if name in reads.inspected]),
                tuple([name for name in self.cotangents if name in reads.tested]),
                written,
            )
        )

    def add_written(self, formula: Formula, scope: Scope, report: Report) -> None:
        """A formula with findings is left out, so that the op still builds."""
        counted = self._counted_sizes()
        translator = FormulaTranslator(
            report, scope, [*self.known, *counted], [*self.cotangents, *self.tensors]
        )
        before = report.count
        lines = translator.lines(formula.program)
        if report.count > before:
            return
        read = reads_of(lines).names
        usual = cotangent_names(self.entry.signature.result_names, ())
        taken = [
            (a, b) for a, b in zip(usual, self.cotangents, strict=True) if a != b and a in read
        ]
        if taken and read.keys().isdisjoint(self.cotangents):
            message = f"`{taken[0][0]}` is the parameter here, so this formula reads no cotangent"
            report.add(formula.span, name_rules.UNBOUND_NAME, message, f"that is `{taken[0][1]}`")
        else:
            sizes = [f"{name} = {source}" for name, source in counted.items() if name in read]
            self.add(formula.targets, [*sizes, *lines], formula)

    def add_derived(self, formulas: Iterable[DerivedFormula]) -> None:
        for target, reads, lines in formulas:
            function = Function(
                f"om_grad{len(self.formulas)}_{self.entry.name}", reads, "Any", lines
            )
            self.formulas.append(LoweredFormula((target,), function, (), (), (), None))

    def _counted_sizes(self) -> dict[str, str]:
        """A size that depends on data is read from the axis of a result that has it."""
        shape, results = self.entry.shape, self.entry.signature.result_names
        if isinstance(shape.form, Pattern):
            axes = [[str(axis.size) for axis in group[:1]] for group in shape.form.outputs]
        else:
            axes = [_leading_sizes(form.node) for form in shape.form]
        return {
            binding.name: f"{result}.shape[{names.index(binding.name)}]"
            for binding in shape.where
            for result, names in zip(results, axes, strict=False)
            if binding.is_bound and binding.name in names
        }

    def _values(self) -> Function | None:
        """Those of the planner's lines that the formulas' values come from."""
        read = {name for formula in self.formulas for name in formula.function.parameters}
        wanted = {name: source for name, source in self.values.items() if name in read}
        if not wanted:
            return None
        lines = self.planner.lines
        end = next(at for at, step in enumerate(self.planner.steps) if step.key == "results")
        sizes = [f"{name} = _match.size({name!r})" for name in size_names(self.entry)]
        last = f"return {{{', '.join(f'{name!r}: {source}' for name, source in wanted.items())}}}"
        kept, live = [last], _words(last)
        for line in reversed([*lines[:end], *sizes]):
            sets = re.match(r"(\w+) = |(_match)\.", line)
            if sets and (sets[1] or sets[2]) in live:
                kept.append(line)
                live = (live - {sets[1]}) | _words(line[sets.end(1) if sets[1] else 0 :])
        name = f"om_values_{self.entry.name}"
        # A planner opens with any branch that moves an argument to the parameter it is meant for.
        moves = itertools.takewhile(lambda line: line.startswith(("if ", " ")), lines)
        return Function(name, self.planner.parameters, "dict[str, Any]", (*moves, *reversed(kept)))

    def finish(self, composite: Function | None) -> LoweredGradient:
        entry = self.entry
        follows = entry.grad is Derivative.AUTO and isinstance(entry.body, Composite)
        given = {name for formula in self.formulas for name in formula.targets}
        read = reads_of(composite.lines).whole if composite else _elements_read(entry)
        ignored = [t.name for t in entry.signature.tensors if t.name not in {*read, *given}]
        return LoweredGradient(tuple(self.formulas), self._values(), follows, tuple(ignored))


def _leading_sizes(node: ast.expr) -> list[str]:
    """The sizes that a shape spells out, as far as their axes are certain."""
    items = node.elts if isinstance(node, ast.Tuple) else []
    plain = itertools.takewhile(lambda item: not isinstance(item, ast.Starred), items)
    return [ast.unparse(item) for item in plain]


def _words(source: str) -> set[str]:
    return set(re.findall(r"(?<![\w.'])\w+", source))


def _elements_read(entry: Entry) -> Iterable[str]:
    tensors = [tensor.name for tensor in entry.signature.tensors]
    takes_first = isinstance(entry.body, View) or (
        isinstance(entry.body, Reduce) and not entry.body.each
    )
    return {*body_names(entry), *tensors[:takes_first]}
