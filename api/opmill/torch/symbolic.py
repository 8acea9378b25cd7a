"""An op's shape rules, run on PyTorch's symbolic sizes.

The planner is the one that every call uses. Most of its branches on a size only refuse the call or
choose a kernel, so it is first run down each of them: if all give the same shapes, those need no
guard. Otherwise each branch is a guard, and whatever needs a true int fixes that size.
"""

from __future__ import annotations

import builtins
import contextlib
import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, Final

from opmill.torch.sizes import ORACLE, Size, Unknown, extreme, on_values
from opmill_runtime import arguments, plan, rules
from opmill_runtime.actions import NOTHING
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import OpError
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand
from opmill_runtime.plan import Plan, Result

_MOST_PATHS: Final = 64
# From a rule function that takes only true ints, or on a path that no sizes lead down.
_FAILURES: Final = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True, eq=False)
class _Counted:
    """As `plan.Bound`."""

    bound: Any


def _kept(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """For a function that leaves an int as it is."""

    def call(value: Any) -> Any:
        value = value.bound if type(value) is _Counted else value
        return value if type(value) in (Size, Unknown) else function(value)

    return call


def _slice_positions(size: Any, start: Any, end: Any, step: Any = 1) -> tuple[Any, ...]:
    if Size not in map(type, (size, start, end)) or step < 1:
        return rules.slice_positions(size, start, end, step)

    def clamped(at: Any) -> Any:
        if type(at) is int and at >= 2**62:
            return size
        return extreme(max, at + size, 0) if at < 0 else extreme(min, at, size)

    first, stop = 0 if start is None else clamped(start), size if end is None else clamped(end)
    return first, (extreme(max, stop - first, 0) + step - 1) // step


def _result(shape: tuple[Any, ...], like: DType | Operand, is_scalar: bool) -> Result:
    counted = [at for at, size in enumerate(shape, 1) if type(size) is _Counted]
    sizes = [size.bound if type(size) is _Counted else size for size in shape]
    return tuple(sizes), like.dtype, counted[0] if counted else 0


def _list_results(shapes: Args, dtype: Any, is_scalar: Any) -> tuple[Result, ...]:
    dtypes = dtype if isinstance(dtype, tuple) else (dtype,) * len(shapes)
    return tuple([_result(shape, own, False) for shape, own in zip(shapes, dtypes, strict=True)])


def _shortcut(results: tuple[Result, ...], element: DType, *rest: Any, **options: Any) -> Plan:
    """Ends the planner, as what follows is for the kernel, and would only add guards."""
    return Plan(NOTHING, results, element)


def _views(base: Operand, results: tuple[Result, ...], *geometry: Any) -> Plan:
    return Plan(NOTHING, results, base.dtype)


def _number(check: Callable[[str, Any], Any]) -> Callable[[str, Any], Any]:
    return lambda name, value: value if type(value) is Size else check(name, value)


# What a planner finds in place of these modules' functions.
_REPLACED: Final[dict[ModuleType, dict[str, Any]]] = {
    arguments: {"scalar": _number(arguments.scalar)},
    plan: {
        "Bound": _Counted,
        "result": _result,
        "list_results": _list_results,
        "shortcut": _shortcut,
        "views": _views,
    },
    rules: {
        **{f.__name__: functools.partial(extreme, f) for f in (builtins.max, builtins.min)},
        **{f.__name__: _kept(f) for f in (builtins.int, math.ceil, math.floor)},
        **{f.__name__: functools.partial(on_values, f) for f in (float, math.sqrt, math.log)},
        "slice_positions": _slice_positions,
    },
}


def _rebound(names: dict[str, Any]) -> dict[str, Any]:
    """A generated module's names, with functions that call the replacements."""
    rebound = dict(names)
    for name, value in names.items():
        if isinstance(value, FunctionType) and value.__globals__ is names:
            rebound[name] = FunctionType(value.__code__, rebound, name, value.__defaults__)
        elif isinstance(value, ModuleType) and value in _REPLACED:
            rebound[name] = SimpleNamespace(**vars(value) | _REPLACED[value])
        elif isinstance(value, ModuleType) and name == "_plans":
            rebound[name] = SimpleNamespace(**_rebound(vars(value)))
    return rebound


@functools.cache
def _planner(op: Op) -> Callable[..., Plan]:
    planner: Callable[..., Plan] = _rebound(op.load_planner().__globals__)[op.name]
    return planner


def _mapped(function: Callable[[Any], Any], value: Any) -> Any:
    """With a function applied to each `Size` in an argument or a result."""
    if type(value) in (list, tuple):
        return tuple([_mapped(function, item) for item in value])
    if type(value) is Operand:
        return Operand(value.name, _mapped(function, value.shape), value.dtype)
    return function(value) if type(value) is Size else value


def _unguarded(op: Op, inputs: Args) -> tuple[Result, ...] | None:
    """The results, if they are the same on every path through the planner that gives any."""
    found: dict[object, tuple[Result, ...]] = {}
    pending: list[list[bool]] = [[]]
    answers: dict[object, bool] = {}

    def answer(question: object) -> bool:
        if question not in answers:
            if is_new := len(answers) >= len(path):
                pending.append([*answers.values(), False])
            answers[question] = is_new or path[len(answers)]
        return answers[question]

    token = ORACLE.set(answer)
    try:
        for _ in range(_MOST_PATHS):
            path = pending.pop()
            answers.clear()
            with contextlib.suppress(OpError):  # which the real call would raise too
                results = _planner(op)(*inputs).results
                if any([isinstance(n, Unknown) for shape, _, _ in results for n in shape]):
                    return None
                found[_mapped(lambda size: size.value.node.expr, results)] = results
            if len(found) > 1:
                return None
            if not pending:
                return next(iter(found.values()), None)
    except _FAILURES:
        pass
    finally:
        ORACLE.reset(token)
    return None


def results(op: Op, args: Args) -> tuple[Result, ...]:
    """As `op.rules(args).results`, where a size or an int may be a `Size`."""
    hints: list[int | None] = []

    def example(size: Size) -> int:
        hints.append(size.value.node.hint)
        return hints[-1] or 0

    examples = _mapped(example, args)
    if not hints:
        return op.rules(args).results
    inputs = args[:-1] if op.has_out else args
    inputs = tuple([_mapped(int, arg) if at in op.dims else arg for at, arg in enumerate(inputs)])
    if None in hints:  # a size depends on data
        return _unguarded(op, inputs) or plan.evaluate(op.public_name, _planner(op), inputs).results
    expected = op.rules(examples).results  # a refusal then shows numbers
    with contextlib.suppress(OpError, *_FAILURES):
        found = _unguarded(op, inputs) or _planner(op)(*inputs).results
        if _mapped(example, found) == expected:
            return found
    return op.rules(_mapped(int, args)).results
