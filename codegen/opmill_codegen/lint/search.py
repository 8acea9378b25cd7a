"""The search for small calls on which an entry contradicts itself. It is bounded: not a proof."""

from __future__ import annotations

from collections.abc import Iterator

from opmill_codegen.diagnostics import form_rules, name_rules
from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.bodies import check_composite
from opmill_codegen.lint.faults import failing_step, fault_of
from opmill_codegen.lint.gradients import Gradients
from opmill_codegen.lint.interpreter import CalleeFault, Interpreter, Refusal, Unknown
from opmill_codegen.lint.lifting import Lifting
from opmill_codegen.lint.reducing import keepdim_check
from opmill_codegen.model import Composite, Pattern, Span
from opmill_codegen.samples import Call, Sample, Sampler, TooCostly
from opmill_codegen.samples.binding import Misfit
from opmill_codegen.samples.call import Args
from opmill_codegen.samples.notation import read_example
from opmill_runtime.actions import COMPOSITE
from opmill_runtime.errors import OpError, RuleError

# How many calls are tried after the grid: more for an op with more parameters.
CALLS_PER_PARAMETER = 24
MAX_CALLS = 168
PATIENCE = 20  # times as many, while a composite's body has taken none
MAX_SHRINKS = 400
MAX_STEPS = 2_000_000  # for one entry

_GIVE_AN_EXAMPLE = "if there is such a call, give it as `example: name([2,3], dim=0)`"

_Key = tuple[str, Span]


class Search:
    """`blamed` collects calls on which a callee's rules failed, for that callee's own search."""

    def __init__(self, op: TypedOp, interpreter: Interpreter) -> None:
        self.op = op
        self.blamed: dict[str, Args] = {}
        self.is_complete = True  # false if a callee's faults kept some calls from being checked
        self._interpreter = interpreter
        self._sampler = Sampler(op, interpreter.meter)
        self._gradients = Gradients(op, interpreter)
        self._check_keepdim = keepdim_check(op.entry)
        self._found: dict[_Key, tuple[Call, Fault]] = {}
        self._body_ran = False
        self._body_refused: tuple[Call, str] | None = None
        self._costly: tuple[Call, TooCostly] | None = None

    def run(self, effort: int = 1) -> list[Fault]:
        """Each fault, with the smallest call that was found to show it."""
        faults = self.find(effort)
        return [*self._shrunk(), *faults[len(self._found) :]]

    def find(self, effort: int = 1, first_only: bool = False) -> list[Fault]:
        """The same faults, with calls that are not yet shrunk. Those of `_found` come first."""
        entry, sampler = self.op.entry, self._sampler
        form, lifting = entry.shape.form, None
        if isinstance(form, Pattern) and any(axis.dim for axis in form.input_axes):
            lifting = Lifting(self.op, form, sampler.meter)
        wanted = CALLS_PER_PARAMETER * len(entry.signature.parameters)
        budget = effort * min(wanted, MAX_CALLS)
        tried = steps = 0
        for sample in sampler:
            if lifting and sample.plan:
                lifting.observe(sample.call)
            self._note(sample)
            if first_only and self._found:
                break
            tried += sampler.is_exploring
            steps += sampler.meter.steps
            is_stuck = self._body_refused is not None and not self._body_ran
            if tried >= budget * (PATIENCE if is_stuck else 1) or steps > effort * MAX_STEPS:
                break
        faults = [_on(*found) for found in self._found.values()]
        lifted = min(lifting.faults(), key=lambda f: f[0].size, default=None) if lifting else None
        faults += [_on(*lifted)] if lifted and not faults else []
        return [*faults, *self._of_examples()] or list(self._of_nothing_accepted())

    def run_on(self, args: Args) -> list[Fault]:
        """The faults that one call shows."""
        self._note(self._sampler.judge(args))
        return self._shrunk()

    def _note(self, sample: Sample) -> None:
        for fault in self._examine(sample):
            key = fault.rule.code, fault.span
            if key not in self._found or sample.call.size < self._found[key][0].size:
                self._found[key] = sample.call, fault

    def _examine(self, sample: Sample) -> list[Fault]:
        call, plan, error = sample
        if plan is None:
            meter = self._sampler.meter
            return [fault_of(self.op, error, meter)] if isinstance(error, RuleError) else []
        try:
            if self._check_keepdim:
                self._check_keepdim(call.args, plan)
            if plan.action == COMPOSITE:
                check_composite(self.op, call.args, plan, self._interpreter)
                self._body_ran = True
            return self._gradients.check(call.args, plan)
        except Fault as fault:
            self._body_ran = True
            return [fault]
        except Refusal as refusal:
            self._body_refused = self._body_refused or (call, f"{refusal.call}: {refusal.reason}")
            self._body_ran |= self._interpreter.is_guess
        except OpError as refusal:
            self._body_refused = self._body_refused or (call, str(refusal))
        except TooCostly as costly:
            self._costly = self._costly or (call, costly)
        except CalleeFault as fault:
            self.blamed.setdefault(fault.name, fault.arguments)
            self.is_complete = False
        except Unknown:
            self.is_complete = False
        return []

    def _shrunk(self) -> list[Fault]:
        return [_on(*self._shrink(key, *found)) for key, found in self._found.items()]

    def _shrink(self, key: _Key, call: Call, fault: Fault) -> tuple[Call, Fault]:
        """Takes the smallest neighbour with the same fault, for as long as there is one."""
        sampler, seen = self._sampler, {call.args}
        while True:
            for args in [args for args in sampler.smaller(call) if args not in seen]:
                seen.add(args)
                try:
                    sample = sampler.judge(args)
                except TooCostly:
                    return call, fault
                same = [f for f in self._examine(sample) if (f.rule.code, f.span) == key]
                if same:
                    call, fault = sample.call, same[0]
                if len(seen) > MAX_SHRINKS:
                    return call, fault
                if same:
                    break
            else:
                return call, fault

    def _of_examples(self) -> Iterator[Fault]:
        entry = self.op.entry
        for example in entry.examples:
            try:
                error = self._sampler.judge(read_example(example.text, entry)).error
            except Misfit as misfit:
                message = f"this example does not fit: {misfit}"
                yield Fault(example.span, name_rules.CALL_MISMATCH, message)
            except TooCostly as costly:
                yield Fault(example.span, form_rules.LIMIT, f"this example is too large: {costly}")
            else:
                if error and not isinstance(error, RuleError):
                    message = f"this example is refused: {error.args[0]}"
                    yield Fault(example.span, rules.UNSATISFIABLE, message)

    def _of_nothing_accepted(self) -> Iterator[Fault]:
        entry, sampler = self.op.entry, self._sampler
        has_body = isinstance(entry.body, Composite)
        is_body_idle = has_body and not self._body_ran and self.is_complete
        if sampler.costly and not sampler.accepted:
            yield _too_costly(entry.signature.span, *sampler.costly[0])
        elif self._costly and is_body_idle:
            yield _too_costly(entry.key_spans["composite"], *self._costly)
        elif not sampler.accepted:
            furthest = sampler.refused[max(sampler.refused)]
            call, _, error = min(furthest, key=lambda sample: sample.call.size)
            assert error is not None
            message = f"the search found no call that is accepted; {call}: {error.args[0]}"
            span = failing_step(self.op, error).span
            yield Fault(span, rules.UNSATISFIABLE, message, _GIVE_AN_EXAMPLE)
        elif self._body_refused and is_body_idle:
            call, why = self._body_refused
            message = f"the search found no call that the body takes; {call} leads to {why}"
            yield Fault(
                entry.key_spans["composite"], rules.UNSATISFIABLE, message, _GIVE_AN_EXAMPLE
            )


def _on(call: Call, fault: Fault) -> Fault:
    return Fault(fault.span, fault.rule, f"{call}: {fault.message}", fault.help)


def _too_costly(span: Span, call: Call, costly: TooCostly) -> Fault:
    return Fault(span, form_rules.LIMIT, f"{call} cannot be checked: {costly}")
