"""Runs composites and gradient formulas without data: each op that they call is only planned."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from opmill_codegen.frontend.op import TypedOp, builtin_forms
from opmill_codegen.ir.rules import Function
from opmill_codegen.lint.calls import Callees
from opmill_codegen.model import Entry
from opmill_codegen.samples.binding import Misfit, choose
from opmill_codegen.samples.call import Args, Call, depends_on_data, results_of, tensor
from opmill_codegen.samples.meter import Meter
from opmill_codegen.scope import BUILTIN, OWN, has_out
from opmill_runtime import dtypes, kinds
from opmill_runtime.actions import COMPOSITE
from opmill_runtime.errors import OpError, RuleError, ShapeError
from opmill_runtime.operand import Operand
from opmill_runtime.plan import Plan, evaluate
from opmill_runtime.rules import promote

_STEPS_OF_A_CALL = 50
_MAX_REMEMBERED = 50_000
_MAX_DEPTH = 32


# An op's overload, its arguments, its plan, its results, and whether their sizes depend on data.
_Planned = tuple[Entry, Args, Plan, Any, bool]


class Unknown(Exception):
    """A callee has faults of its own, so nothing follows from calling it."""


class Cycle(Exception):
    def __init__(self, names: list[str]) -> None:
        self.names = names


class CalleeFault(Exception):
    """A callee's rules contradict each other on this call."""

    def __init__(self, name: str, args: Args) -> None:
        self.name, self.arguments = name, args


class Refusal(Exception):
    """A callee does not take this call. With no `call`, the arguments do not fit its signature."""

    def __init__(self, name: str, call: Call | None, reason: str) -> None:
        self.name, self.call, self.reason = name, call, reason


class _Module:
    """Stands for a generated module of ops."""

    def __init__(self, call: Callable[..., Any], module: str) -> None:
        self.__call = functools.partial(call, module)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        function = vars(self)[name] = functools.partial(self.__call, name)
        return function


class Interpreter:
    """`is_guess` is set once a size depends on data, and its bound has been taken in its place."""

    def __init__(self, ops: dict[str, TypedOp], callees: Callees) -> None:
        self.ops = ops
        self.meter = Meter()
        self.is_guess = False
        self._callees = callees
        self._modules = {module: _Module(self._call, module) for module in (OWN, BUILTIN)}
        self._planners: dict[tuple[str, str], tuple[str, Callable[..., Plan]]] = {}
        self._bodies: dict[str, Callable[..., Any]] = {}
        self._planned: dict[tuple[Any, ...], _Planned] = {}
        self._running: list[str] = []

    def load(self, function: Function) -> Callable[..., Any]:
        return self.meter.load(function, **self._modules)

    def run_body(self, op: TypedOp, args: Args, plan: Plan) -> Any:
        """What a composite's body gives, with the arguments that the C call path would pass."""
        name, function = op.entry.name, op.composite
        assert function is not None
        if name in self._running:
            raise Cycle(self._running[self._running.index(name) :])
        if name not in self._bodies:
            self._bodies[name] = self.load(function)
        self._running.append(name)
        try:
            return self._bodies[name](plan.values, *args, *[None] * has_out(op.entry))
        finally:
            self._running.pop()

    def _call(self, module: str, name: str, /, *args: Any, **keywords: Any) -> Any:
        self.meter.spend(_STEPS_OF_A_CALL)
        out = keywords.pop("out", None)
        given = (*args, *keywords.values())
        key = (module, name, *keywords, given, *map(type, given))  # as 1 == 1.0 == True
        if not (planned := self._planned.get(key)):
            if len(self._planned) == _MAX_REMEMBERED:
                self._planned.clear()
            planned = self._planned[key] = self._plan(module, name, self.meter.held(args), keywords)
        entry, bound, plan, results, is_guess = planned
        self.is_guess |= is_guess
        # A cycle through an overload shows only once the overload is chosen.
        is_followed = entry.name != name or len(self._running) > 1
        may_follow = module == OWN and plan.action == COMPOSITE and len(self._running) < _MAX_DEPTH
        if is_followed and may_follow and self._running:
            self._follow(self.ops[entry.name], bound, plan)
        return results if out is None else self._deliver(name, results, out)

    def _follow(self, op: TypedOp, args: Args, plan: Plan) -> None:
        try:
            self.run_body(op, args, plan)
        except Cycle:
            raise
        except Exception:  # that entry's own search reports it
            return

    @staticmethod
    def _deliver(name: str, results: Any, out: Any) -> Any:
        pairs = zip(results, out, strict=True) if type(results) is tuple else [(results, out)]
        for result, target in pairs:
            if result.shape != target.shape:
                raise ShapeError(f"`{name}` gives {result.shape}, but `out` is {target.shape}")
        return out

    def _plan(self, module: str, name: str, args: Args, keywords: dict[str, Any]) -> _Planned:
        binders = self._callees.binders(module, name)
        if not binders:
            raise Unknown
        try:
            entry, args = choose(binders, args, keywords)
        except Misfit as misfit:
            raise Refusal(name, None, str(misfit)) from None
        letters, rules = self._planner(module, entry)
        args = tuple(map(_as_passed, letters, args))
        try:
            plan = evaluate(entry.name, rules, args)
        except RuleError:
            raise CalleeFault(entry.name, args) if module == OWN else Unknown from None
        except OpError as error:
            raise Refusal(name, Call(entry.signature, args), str(error.args[0])) from None
        results = results_of(plan)
        is_lone = len(entry.signature.results) == 1 and not entry.signature.results[0].type.is_list
        return entry, args, plan, results[0] if is_lone else results, depends_on_data(plan)

    def _planner(self, module: str, entry: Entry) -> tuple[str, Callable[..., Plan]]:
        key = module, entry.name
        if key not in self._planners:
            op = builtin_forms(entry.name)[0] if module == BUILTIN else self.ops.get(entry.name)
            if op is None:
                raise Unknown
            self._planners[key] = op.interface.kinds, self.meter.load(op.planner)
        return self._planners[key]


def _as_passed(kind: str, value: Any) -> Any:
    """Where an op needs an array, the call path makes a number into one."""
    if kind == kinds.LIST and value:
        joined = promote(False, *[item for item in value if type(item) is Operand])
        own = [dtypes.OF_NUMBER.get(type(item)) for item in value]
        return tuple(
            [
                tensor((), joined if joined.kind >= dtype.kind else dtype) if dtype else item
                for item, dtype in zip(value, own, strict=True)
            ]
        )
    if kind == kinds.ARRAY and value is not None and type(value) is not Operand:
        return tensor((), dtypes.OF_NUMBER[type(value)])
    return value
