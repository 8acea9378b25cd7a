"""A graph of public calls that holds for any sizes. A trace fills it, and passes rewrite it."""

from __future__ import annotations

import itertools
import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NoReturn

import numpy as np

from opmill.rewriting.constants import Constants
from opmill.rewriting.steps import (
    CONSTANT,
    ELEMENTS,
    SIZES,
    Step,
    Var,
    blank,
    frozen,
    mapped,
    variables,
)
from opmill.rewriting.symbols import (
    ArraySymbol,
    IntegerSymbol,
    NumberSymbol,
    Symbol,
    Untraceable,
    expect,
)
from opmill.untyped import ops
from opmill_runtime import actions
from opmill_runtime.dispatch import Interpreter
from opmill_runtime.op import Args, Op
from opmill_runtime.plan import Plan
from opmill_runtime.typing import Array


def size(array: Array, axis: int) -> int:
    return int(array.shape[axis])


def _passing(test: Callable[[Array], Any], array: Array) -> Any:
    return expect(bool(test(array)), True)


def output(*values: Any) -> None:
    """Stands for the caller, and for the conditions, as a user of values."""


class Graph(Interpreter):
    """A step is live, and is among its operands' users, only while an output depends on it."""

    def __init__(self, constants: Constants) -> None:
        self.constants = constants
        self.inputs: list[Var] = []
        self.conditions: list[Var] = []
        self.end = Step(output, (), 1 << 62)
        self._positions = itertools.count()
        self._live: defaultdict[str, dict[Step, None]] = defaultdict(dict)
        self._plans: dict[Hashable, Plan] = {}
        self._held: dict[int, Var] = {}

    # For passes.

    def find(self, *names: str) -> Iterable[Step]:
        """The steps of these names, in order, but for those that have died by their turn."""
        found = [step for name in names for step in self._live[name]]
        return (x for x in sorted(found, key=lambda step: step.position) if x.is_live)

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        """The result of a built-in op, or a tuple of them. It counts once `replace` uses it."""
        named = dict(zip(kwargs, self.shown(tuple(kwargs.values())), strict=True))
        (result,) = self.lifted((getattr(ops, name)(*self.shown(args), **named),))
        return result

    def repeat(self, step: Step, **changes: Any) -> Var:
        """The result of the same op, with other arguments for some parameters."""
        assert step.op is not None
        args = tuple(
            [changes.get(x, y) for x, y in zip(step.op.parameters, step.args, strict=True)]
        )
        result: Var = self.process(step.op, args)._var
        return result

    def replace(self, old: Var, new: Var) -> None:
        """`new` may be computed from `old`, and may have other strides."""
        assert (old.shape, old.dtype) == (new.shape, new.dtype), (old, new)
        if new is old:
            return
        users, old.users = old.users, []
        self._attach([new], old.step.position if old.step else -1)
        for user in users:
            user.args = mapped(user.args, lambda x: new if x is old else x)
            if user not in new.users:
                new.users.append(user)
        self._detach(old)

    def value(self, constant: Var) -> Array:
        array: Array = self.constants.computed([constant])[0]
        return array

    def ensures(self, test: Callable[[Array], Any], var: Var) -> bool:
        """Whether sizes alone decide `var`, and it passes. That then becomes a condition."""
        if var.level == ELEMENTS or not test(self._present(var, {})):
            return False
        if not var.is_constant:
            self.conditions.append(self._add(_passing, (test, var), [True])[0]._var)
            self.finish(self.outputs)
        return True

    def _present(self, var: Var, known: dict[Var, Any]) -> Any:
        """Its value at the sizes that were traced."""
        if var.step is None or not var.dtype:
            return var.example
        if var.is_constant:
            return self.value(var)
        if var not in known:
            results = var.step.run(lambda x: self._present(x, known))
            known.update(zip(var.step.results, results, strict=True))
        return known[var]

    @property
    def outputs(self) -> Sequence[Var]:
        outputs: Sequence[Var] = self.end.args[1]
        return outputs

    def steps(self) -> list[Step]:
        """In an order that they can run in, which is the function's own where it can be."""
        order: dict[Step, None] = {}
        live = [step for steps in self._live.values() for step in steps]
        stack = sorted(live, key=lambda step: -step.position)
        while stack:
            step = stack[-1]
            if waits := [x.step for x in variables(step.args) if x.step and x.step not in order]:
                stack += reversed(waits)
            elif stack.pop() not in order:
                order[step], level = None, _level(step)
                for result in step.results:
                    result.level = level
        return list(order)

    def finish(self, outputs: Sequence[Var]) -> None:
        before = self.end.operands
        self.end.args = (tuple(self.conditions), tuple(outputs))
        for var in before:
            var.users.remove(self.end)
        for var in self.end.operands:
            var.users.append(self.end)
        self._attach(self.end.operands, None)
        for var in before:
            self._detach(var)

    def _attach(self, values: list[Var], position: int | None) -> None:
        while values:
            step = values.pop().step
            if step and not step.is_live:
                step.is_live, self._live[step.name][step] = True, None
                step.position = step.position if position is None else position
                values += (operands := step.operands)
                for operand in operands:
                    operand.users.append(step)

    def _detach(self, value: Var) -> None:
        values = [value]
        while values:
            step = values.pop().step
            if step and step.is_live and not any([x.users for x in step.results]):
                step.is_live = False
                del self._live[step.name][step]
                values += (operands := step.operands)
                for operand in operands:
                    operand.users.remove(step)

    # For the trace.

    def input(self, value: Any) -> Any:
        """A symbol for an array or an int. Anything else must be the same in each call."""
        is_array = type(value) is np.ndarray
        var = Var(blank(value.shape, value.dtype), ELEMENTS) if is_array else Var(value, SIZES)
        self.inputs.append(var)
        return self.symbol(var) if is_array or type(value) is int else value

    def constant(self, array: Array) -> Var:
        """A read-only array must never change. Any other is copied."""
        array = self.constants.held(array)
        if id(array) not in self._held:
            self._held[id(array)] = Var(array, CONSTANT)
        return self._held[id(array)]

    def symbol(self, var: Var) -> Symbol:
        kind = (
            ArraySymbol
            if var.dtype
            else IntegerSymbol
            if type(var.example) is int
            else NumberSymbol
        )
        return kind(self, var)

    def shown(self, args: Args) -> Args:
        return mapped(self.lifted(args), self.symbol)

    def lifted(self, args: Sequence[Any]) -> Args:
        """With a variable for each symbol and array, and a tuple for each list."""
        return tuple(map(self._lift, args))

    def _lift(self, arg: Any) -> Any:
        if isinstance(arg, Symbol) and arg._interpreter is self:
            return arg._var
        if isinstance(arg, (list, tuple)):
            return self.lifted(arg)
        if type(arg) is slice:
            bounds = (arg.start, arg.stop, arg.step)
            return self.run(slice, *bounds)._var if any(variables(self.lifted(bounds))) else arg
        if isinstance(arg, (np.ndarray, np.generic)):
            return self.constant(np.asarray(arg))
        if hasattr(arg, "_interpreter"):
            raise Untraceable("it reads a tensor that is no argument")
        return arg

    def _add(self, work: Any, args: Args, examples: Sequence[Any]) -> list[Symbol]:
        step = Step(work, args, next(self._positions))
        level = _level(step)
        step.results = [Var(example, level, step) for example in examples]
        return list(map(self.symbol, step.results))

    def size(self, array: Var, axis: int) -> Symbol:
        return self._add(size, (array, axis), [array.shape[axis]])[0]

    def pin(self, number: Var) -> Any:
        """Its value in this call, for which alone the program then holds."""
        self.conditions.append(self.run(expect, number, number.example)._var)
        return number.example

    def run(self, function: Callable[..., Any], *given: Any) -> Symbol:
        """Notes a call of a function of Python's or NumPy's, which is tried on zeros."""
        has_list = list in map(type, given[1] if function is operator.getitem else given)
        if has_list:  # which would be taken for a tuple
            raise Untraceable("it uses a list as an array")
        args = self.lifted(given)
        with np.errstate(all="ignore"):
            example = function(*mapped(args, lambda x: x.example))
        if isinstance(example, (np.ndarray, np.generic)):
            example = blank(example.shape, example.dtype)
        elif type(example) not in (bool, int, float, slice):
            raise Untraceable(f"it makes a {type(example).__name__} of sizes")
        return self._add(function, args, [example])[0]

    def draw(self, key: Callable[[], Any]) -> NoReturn:
        raise Untraceable("it draws random numbers")

    def plan(self, op: Op, args: Args) -> Plan:
        key = op, frozen(mapped(args, lambda x: (Var, x.shape, x.dtype) if x.dtype else x.example))
        if key not in self._plans:
            self._plans[key] = op.rules(mapped(args, lambda x: x.example))
        return self._plans[key]

    def process(self, op: Op, args: Args) -> Any:
        args = self.lifted(args)
        plan = self.plan(op, args)
        if op.has_out and args[-1] is not None:
            raise Untraceable("it writes to an array")
        if plan.action == actions.COMPOSITE and (op.mutates or op.draws):  # its inner ops say more
            op.follow(plan, self.shown(args))
        elif op.mutates and any([_is_written(args[at], plan) for at in op.written]):
            raise Untraceable(f"{op.public_name} writes to an argument")
        if any([is_counted for _, _, is_counted in plan.results]):
            raise Untraceable(f"the size of {op.public_name}'s result depends on data")
        results = self._add(op, args, [blank(x, dtype.numpy) for x, dtype, _ in plan.results])
        return op.pack(tuple(results)) if op.results else results[0]


def _is_written(arg: Any, plan: Plan) -> bool:
    """An empty call writes nothing. At other sizes a constant, being read-only, refuses."""
    is_spared = plan.action == actions.NOTHING and type(arg) is Var and arg.is_constant
    return arg is not None and not is_spared


def _level(step: Step) -> int:
    level = max([x.level for x in variables(step.args)], default=CONSTANT)
    return min(level, SIZES) if step.work is size and step.args[0].step is None else level
