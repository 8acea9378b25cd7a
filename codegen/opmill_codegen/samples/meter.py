"""Runs the Python that is generated from a schema within bounds on its time and memory.

Expressions cannot loop or recurse, so work grows in few ways: by an operator that multiplies, by a
comprehension, by a rule function, or by a chain of names that each double the last. Each of those
is metered. The bounds count steps, not seconds, so the outcome is the same on every machine.
"""

from __future__ import annotations

import ast
import functools
import importlib
import math
import re
import warnings
from collections.abc import Callable
from types import CodeType, SimpleNamespace, TracebackType
from typing import Any

from opmill_codegen.lower.source import Function
from opmill_codegen.translate.python import FUNCTIONS, IMPORTS
from opmill_runtime import rules
from opmill_runtime.rules import promotion, shapes

MAX_ITEMS = 4096  # in one value, through any nesting
MAX_BITS = 256
MAX_COUNT = 1 << 20  # an integer that a rule function may take for a number of items
MAX_STEPS = 200_000  # in one call

_FILE = "<rules>"
_MODULES = {alias: importlib.import_module(module) for alias, module in IMPORTS.items()}
# These give no more than they are given.
_FREE = {*promotion.__all__, *shapes.__all__} | {
    *("abs", "all", "any", "ceil", "float", "floor", "int", "isfinite", "len", "log"),
    *("max", "min", "sqrt", "reversed", "swap", "without"),
}
_COPYING = ("enumerate", "insert", "replace", "sorted", "sum", "zip")  # and take no count
_GROWS = re.compile(r" (?:\*|\*\*|<<|%|for) ")
_ASSIGNMENT = re.compile(r"([\w(), ]+) = (?!(?:None if \w+ is None else )?_args\.)(.*[,+].*)")
_OPERATORS = {ast.Mult: "times", ast.Pow: "power", ast.LShift: "shift", ast.Mod: "modulo"}


class TooCostly(Exception):
    """A call that was given up, because it passed a bound."""


def frames(error: BaseException) -> list[TracebackType]:
    """An error's traceback from the generated function on. Line n + 2 of that is `lines[n]`."""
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
        functions |= {n: self._guard(functions[n], max_count) for n in FUNCTIONS - _FREE}
        functions |= {n: self._guard(getattr(rules, n), math.inf) for n in _COPYING}
        functions |= {"range": self._range, "repeated": self.times, "prod": self._prod}
        functions["random_key"] = int  # with no data, any key will do, and none may be drawn
        self._globals = _MODULES | {"_rules": SimpleNamespace(**functions), "_meter": self}

    def load(self, function: Function, **names: Any) -> Callable[..., Any]:
        """A generated function. `names` are its globals, besides the runtime's modules."""
        namespace: dict[str, Any] = self._globals | names
        exec(_compile(function.parameters, function.lines), namespace)
        loaded: Callable[..., Any] = namespace["_function"]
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
            if any([type(value) is int and abs(value) > max_count for value in given]):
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
        if type(item) is int:
            if item.bit_length() > MAX_BITS:
                _check_bits(item.bit_length())
        elif isinstance(item, (tuple, list)):
            _check_items(len(pending) + len(item))
            pending += item
        elif type(item) is str:
            extra += len(item)
            _check_items(extra)
    return len(pending) + extra


def _metered(method: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(f"_meter.{method}", ast.Load()), list(args), [])


class _Instrument(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        method = _OPERATORS.get(type(node.op))
        return _metered(method, node.left, node.right) if method else node

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        steps = ast.Constant(sum(isinstance(part, ast.expr) for part in ast.walk(node)))
        self.generic_visit(node)
        for loop in node.generators:
            loop.iter = _metered("each", loop.iter, steps)
        return node


def _instrument(line: str) -> str:
    statement = line.lstrip()
    indent = line[: len(line) - len(statement)]
    if statement.startswith(("raise ", "_variant = ")):  # which hold none of a schema's code
        return line
    if _GROWS.search(statement):
        opens = statement.endswith(":")
        tree = _Instrument().visit(ast.parse(statement + " pass" * opens))
        statement = ast.unparse(tree).partition("\n")[0]
    found = _ASSIGNMENT.fullmatch(statement)
    if found and found[1] not in ("T", "_results", "_empty", "_match", "_reduction", "_shape"):
        statement = f"{found[1]} = _meter.held(({found[2]}))"
    return indent + statement


@functools.lru_cache(maxsize=1024)
def _compile(parameters: tuple[str, ...], lines: tuple[str, ...]) -> CodeType:
    body = "".join(f"\n {_instrument(line)}" for line in lines)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # what Python warns of fails when it is run
        return compile(f"def _function({', '.join(parameters)}):{body}", _FILE, "exec")
