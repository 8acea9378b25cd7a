"""Runs the IR of a schema's rules within bounds on its time and memory.

The bounds count steps, not seconds, so the outcome is the same on every machine.
"""

from __future__ import annotations

import functools
import importlib
import math
import warnings
from collections.abc import Callable
from types import CodeType, SimpleNamespace, TracebackType
from typing import Any

from opmill_codegen.frontend.declarations import FUNCTIONS
from opmill_codegen.frontend.steps import WITH_CORES
from opmill_codegen.ir.rules import Function, definitions_of
from opmill_codegen.passes.metering import METER, metered
from opmill_codegen.printers.python import IMPORTS, Printer
from opmill_runtime import rules
from opmill_runtime.operand import Lone
from opmill_runtime.rules import promotion, shapes

MAX_ITEMS = 4096  # in one value, through any nesting
MAX_BITS = 256
MAX_COUNT = 1 << 20  # an integer that a rule function may take for a number of items
MAX_STEPS = 200_000  # in one call

_LARGEST = 2**MAX_BITS - 1
_SEQUENCES = frozenset((tuple, list, Lone))
_FILE = "<rules>"
_MODULES = {alias: importlib.import_module(module) for alias, module in IMPORTS.items()}
# These give no more than they are given.
_FREE = {*promotion.__all__, *shapes.__all__} | {
    *("abs", "all", "any", "ceil", "float", "floor", "int", "isfinite", "len", "log"),
    *("max", "min", "sqrt", "reversed", "swap", "without"),
}
# These copy what they are given, and take no count.
_COPYING = ("enumerate", "insert", "piece_starts", "replace", "sorted", "sum", "zip")


class TooCostly(Exception):
    """A call that was given up, because it passed a bound."""


def frames(error: BaseException) -> list[TracebackType]:
    """An error's traceback from the generated function on. Its line n + 2 is statement n."""
    found: list[TracebackType] = []
    step = (error.__cause__ or error).__traceback__
    while step:
        if found or step.tb_frame.f_code.co_filename == _FILE:
            found.append(step)
        step = step.tb_next
    return found


class Meter:
    """`steps` is what the call in hand has used."""

    def __init__(self, max_count: float = MAX_COUNT) -> None:
        self.steps = 0
        functions = {name: getattr(rules, name) for name in FUNCTIONS}
        drawing = [name for name in FUNCTIONS if getattr(functions[name], "draws", False)]
        functions |= {n: self._guard(functions[n], max_count) for n in FUNCTIONS - _FREE}
        functions |= {n: self._guard(getattr(rules, n), math.inf) for n in _COPYING}
        functions |= {"range": self._range, "repeated": self.times, "prod": self._prod}
        functions |= dict.fromkeys(drawing, int)  # with no data any key will do, and none is drawn
        self._globals = _MODULES | {"_rules": SimpleNamespace(**functions), METER: self}
        self._globals[WITH_CORES.value] = True  # so that every sample is held against `axes`

    def load(self, function: Function, **names: Any) -> Callable[..., Any]:
        """A function of the IR. `names` are its globals, besides the runtime's modules."""
        namespace: dict[str, Any] = self._globals | names
        for each in definitions_of([function]):
            exec(_compile(each), namespace)
            namespace[each.name] = namespace["_"]
        exec(_compile(function), namespace)
        loaded: Callable[..., Any] = namespace["_"]
        return loaded

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooCostly(f"it takes more than {MAX_STEPS} steps")

    def held(self, value: Any) -> Any:
        self.spend(_weight(value))
        return value

    def each(self, items: Any, steps: int) -> Any:
        self.spend(_weight(items) * steps)
        return items

    def times(self, left: Any, right: Any) -> Any:
        if type(left) is type(right) is int and -_LARGEST <= (product := left * right) <= _LARGEST:
            return product
        for items, count in ((left, right), (right, left)):
            if isinstance(items, tuple | list | str) and isinstance(count, int):
                _check_items((_weight(items) - 1) * count)
        return self.held(left * right)

    def power(self, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int):
            _check_bits((abs(left).bit_length() - 1) * right)
        return left**right

    def shift(self, left: Any, right: Any) -> Any:
        _check_bits(right)
        return left << right

    def modulo(self, left: Any, right: Any) -> Any:
        if isinstance(left, str):
            raise TypeError("`%` does not format strings")
        return left % right

    def _range(self, *bounds: int) -> tuple[int, ...]:
        numbers = range(*bounds)
        _check_items(len(numbers[: MAX_ITEMS + 1]))
        self.spend(len(numbers))
        return tuple(numbers)

    def _prod(self, items: Any, start: Any = 1) -> Any:
        return functools.reduce(self.times, items, start)

    def _guard(self, function: Callable[..., Any], max_count: float) -> Callable[..., Any]:
        def guarded(*args: Any, **keywords: Any) -> Any:
            given = (*args, *keywords.values())
            self.spend(_weight(given))
            for value in given:
                if type(value) is int and abs(value) > max_count:
                    raise TooCostly(f"it gives `{function.__name__}` a number past {max_count}")
            return function(*args, **keywords)

        return guarded


def _check_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise TooCostly(f"it makes a list of more than {MAX_ITEMS} items")


def _check_bits(count: int) -> None:
    if count > MAX_BITS:
        raise TooCostly(f"it makes a number of more than {MAX_BITS} bits")


def _weight(value: Any) -> int:
    """How many items a value holds. One that appears twice counts twice, as it does to `==`."""
    pending, extra = [value], 0
    for item in pending:
        kind = type(item)
        if kind is int:
            if not -_LARGEST <= item <= _LARGEST:
                _check_bits(item.bit_length())
        elif kind in _SEQUENCES:
            if len(pending) + len(item) > MAX_ITEMS:
                _check_items(len(pending) + len(item))
            pending += item
        elif kind is str:
            extra += len(item)
            _check_items(extra)
    return len(pending) + extra


@functools.lru_cache(maxsize=2048)
def _compile(function: Function) -> CodeType:
    source = "\n".join(
        Printer().lines(metered(Function("_", function.parameters, function.statements)))
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # what Python warns of fails when it is run
        return compile(source, _FILE, "exec")
