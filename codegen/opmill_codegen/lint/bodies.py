"""What a composite's body gives for one call, held against what its entry declares."""

from __future__ import annotations

from typing import Any

from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.calls import span_of_call
from opmill_codegen.lint.cycles import cycle_message
from opmill_codegen.lint.faults import reason
from opmill_codegen.lint.interpreter import Cycle, Interpreter, Refusal, Unknown
from opmill_codegen.model import Composite, Program, Span
from opmill_codegen.samples.call import Args
from opmill_codegen.schema import span_of
from opmill_runtime import arguments
from opmill_runtime.errors import OpError, RuleError
from opmill_runtime.plan import Plan, check_body

# What a schema's expressions can raise, besides the errors of ops.
MISTAKES = (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, NameError)


def span_of_result(program: Program) -> Span:
    return span_of(program.result) if program.result else program.span


def _misfit(program: Program, refusal: Refusal) -> Fault:
    message = f"a call of `{refusal.name}` does not fit: {refusal.reason}"
    span = span_of_call(program, refusal.name) or program.span
    return Fault(span, name_rules.CALL_MISMATCH, message)


def check_composite(op: TypedOp, args: Args, plan: Plan, interpreter: Interpreter) -> None:
    """Raises a `Fault`. A body may leave checks to the ops that it calls: their errors pass."""
    assert isinstance(op.entry.body, Composite)
    program = op.entry.body.program
    interpreter.is_guess = False
    try:
        given = interpreter.run_body(op, args, plan)
    except Cycle as cycle:
        if cycle.names[0] != op.entry.name:
            raise Unknown from None
        raise Fault(program.span, name_rules.CYCLE, cycle_message(cycle.names)) from None
    except Refusal as refusal:
        if refusal.call:
            raise
        raise _misfit(program, refusal) from None
    except OpError:
        raise
    except MISTAKES as error:
        raise Fault(program.span, rules.RULE_FAILS, f"the body fails: {reason(error)}") from None
    try:
        _compare(op, plan, given, interpreter.is_guess)
    except OpError as error:
        help = "correct the body, or the rule that it contradicts"
        raise Fault(span_of_result(program), rules.BODY_MISMATCH, error.args[0], help) from None


def _compare(op: TypedOp, plan: Plan, given: Any, is_guess: bool) -> None:
    declared = op.entry.signature.results
    is_several = len(declared) > 1 or declared[0].type.is_list
    if is_several != isinstance(given, tuple):
        found, wanted = ("one value", "several") if is_several else ("a list", "one tensor")
        raise RuleError(f"the body gives {found}, and the signature says {wanted}")
    tensors = arguments.tensors("the body's result", given if is_several else (given,))
    results = plan.results
    if is_guess and len(tensors) == len(results):  # then only ranks and dtypes are known
        results = tuple(
            (tensor.shape if tensor.ndim == len(shape) else shape, dtype, False)
            for tensor, (shape, dtype, _) in zip(tensors, results, strict=True)
        )
    check_body(results, tensors)
