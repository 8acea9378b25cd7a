"""What an entry's gradient formulas give for one call, held against the tensors they are for."""

from __future__ import annotations

from typing import Any

from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.gradient import Formula
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.ir.rules import Function
from opmill_codegen.lint.bodies import MISTAKES, span_of_result
from opmill_codegen.lint.faults import reason
from opmill_codegen.lint.interpreter import Interpreter, Refusal
from opmill_codegen.samples.call import Args, depends_on_data, results_of, runs_body, show
from opmill_runtime import dtypes
from opmill_runtime.errors import OpError, RuleError
from opmill_runtime.gradients.declared import cotangent_names
from opmill_runtime.gradients.shapes import summed_axes
from opmill_runtime.operand import Operand, flatten
from opmill_runtime.plan import Plan


def functions_of(op: TypedOp) -> list[Function]:
    """The code that the search runs for an entry's gradient. Derived formulas need no check."""
    written = [formula.function for formula in op.gradient.formulas if formula.written]
    return [*written, *filter(None, [op.gradient.values])] if written else []


def _takes_gradient(value: Any) -> bool:
    if type(value) is tuple:
        return any(map(_takes_gradient, value))
    return value is not None and value.size > 0 and value.dtype.kind >= dtypes.FLOATING


def _is_wide(value: Any) -> bool:
    dtype = getattr(value, "dtype", dtypes.float64)
    return dtype.kind < dtypes.FLOATING or dtype.digits == dtypes.float64.digits


class Gradients:
    """Runs each formula where a backward pass would."""

    def __init__(self, op: TypedOp, interpreter: Interpreter) -> None:
        self._op = op
        self._interpreter = interpreter
        written = [formula for formula in op.gradient.formulas if formula.written]
        self._formulas = [(formula, interpreter.load(formula.function)) for formula in written]
        values = op.gradient.values
        self._values = interpreter.load(values) if values and written else None
        self._is_double = False  # whether nothing in the call in hand is a narrower float
        self._results = op.entry.signature.result_names
        self._cotangents = cotangent_names(self._results, op.planner.parameters)

    def check(self, args: Args, plan: Plan) -> list[Fault]:
        if not self._formulas or not runs_body(plan):
            return []
        results = results_of(plan)
        if not _takes_gradient(results):
            return []
        names: dict[str, Any] = dict(zip(self._op.planner.parameters, args, strict=True))
        inputs = dict(names)
        named = (results,) if self._op.entry.signature.results[0].type.is_list else results
        names.update(zip(self._results, named, strict=True), T=plan.element)
        names.update(zip(self._cotangents, named, strict=True))
        names.update(self._values(*args) if self._values else {})
        faults = []
        self._is_double = all([_is_wide(item) for item in flatten((*args, results))])
        for formula, function in self._formulas:
            targets = [inputs[name] for name in formula.targets]
            if not any(map(_takes_gradient, targets)):
                continue
            # A formula that tests a cotangent for None gets that where its result is not used.
            for absent in (None, *formula.optional) if len(named) > 1 else (None,):
                self._interpreter.is_guess = depends_on_data(plan)
                given = [None if n == absent else names[n] for n in formula.function.parameters]
                if problem := self._problem(formula, function, given, targets, results):
                    faults.append(_fault(formula, problem))
                    break
        return faults

    def _problem(
        self,
        formula: Formula,
        function: Any,
        given: list[Any],
        targets: list[Any],
        results: Args,
    ) -> str | None:
        try:
            gradients = function(*given)
        except Refusal as refusal:
            if refusal.call and self._interpreter.is_guess:
                return None
            call = refusal.call or f"`{refusal.name}`"
            return f"the formula calls {call}, which is refused: {refusal.reason}"
        except (OpError, *MISTAKES) as error:
            return f"the formula fails: {reason(error)}"
        try:
            for name, gradient, target in _paired(formula.targets, gradients, targets):
                self._compare(name, gradient, target, results)
        except RuleError as error:
            return str(error)
        return None

    def _compare(self, name: str, gradient: Any, target: Operand, results: Args) -> None:
        if gradient is None or isinstance(gradient, (int, float, complex)):
            return
        if type(gradient) is not Operand:
            raise RuleError(f"the gradient of `{name}` is {show(gradient)}, which is not a tensor")
        is_narrow = self._is_double and not _is_wide(gradient)
        if gradient.dtype.kind < dtypes.FLOATING or is_narrow:
            raise RuleError(f"`{name}` is {target.dtype}, but its gradient is {gradient.dtype}")
        if gradient.shape == target.shape or self._interpreter.is_guess:
            return
        try:
            axes = summed_axes(gradient.shape, target.shape)
            # Spreading a gradient undoes a reduction, and here nothing was reduced.
            spreads = not axes and gradient.size < target.size
            fits = not spreads or any(result.shape != target.shape for result in results)
        except RuleError:
            fits = False
        if not fits:
            raise RuleError(f"`{name}` has shape {target.shape}, but its gradient {gradient.shape}")


def _paired(names: tuple[str, ...], gradients: Any, targets: list[Any]) -> list[tuple[Any, ...]]:
    """Each tensor that takes a gradient, with its name and its gradient."""
    if len(names) == 1:
        gradients = (gradients,)
    elif gradients is None:
        return []
    if not isinstance(gradients, tuple) or len(gradients) != len(names):
        raise RuleError(f"the formula gives {show(gradients)}, not {len(names)} gradients")
    pairs: list[tuple[Any, ...]] = []
    for name, gradient, target in zip(names, gradients, targets, strict=True):
        if type(target) is not tuple:
            pairs.append((name, gradient, target))
        elif isinstance(gradient, tuple) and len(gradient) == len(target):
            pairs += zip(
                [f"{name}[{i}]" for i in range(len(target))], gradient, target, strict=True
            )
        elif gradient is not None:
            raise RuleError(f"`{name}` has {len(target)} tensors, but gets {show(gradient)}")
    return [pair for pair in pairs if _takes_gradient(pair[2])]


def _fault(formula: Formula, message: str) -> Fault:
    assert formula.written is not None
    return Fault(span_of_result(formula.written.program), rules.BAD_GRADIENT, message)
