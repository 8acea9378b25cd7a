"""The one list of places where opmill departs from PyTorch on purpose."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from parity import differences


@dataclass(frozen=True)
class Difference:
    ops: tuple[str, ...]  # none for all
    reason: str
    applies: Callable | None
    test: Callable

    def covers(self, case):
        return bool(self.applies and case.op in (self.ops or [case.op]) and self.applies(case))


_DIFFERENCES = []


def difference(ops, reason, applies=None):
    """Declares a difference in `ops`, a string of names, on the test of its right value."""

    def declare(test):
        _DIFFERENCES.append(Difference(tuple(ops.split()), reason, applies, test))
        return test

    return declare


def all_differences():
    for module in pkgutil.iter_modules(differences.__path__):
        importlib.import_module(f"{differences.__name__}.{module.name}")
    return sorted(_DIFFERENCES, key=lambda each: (each.ops, each.reason))
