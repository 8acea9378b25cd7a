"""The random keys of a transform that runs several items at once, each with draws of its own."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Final

import numpy as np

from opmill_runtime.dispatch import Interpreter, Tracer
from opmill_runtime.operand import Shape

_ARITHMETIC: Final = ("add", "sub", "mul", "floordiv", "mod", "and", "or", "xor", "rshift")
_IS_INTERPRETED: Final = ContextVar("opmill_interprets_random_op", default=False)


@contextmanager
def interpreted() -> Iterator[None]:
    """Within it, a random op is called by an interpreter and not by the function being traced."""
    token = _IS_INTERPRETED.set(True)
    try:
        yield
    finally:
        _IS_INTERPRETED.reset(token)


def shown(result: Any) -> Any:
    """What a random op gives for plain arrays is an ndarray to its caller, even if it is traced."""
    value = result._unwrapped() if isinstance(result, Tracer) else result
    if not isinstance(value, Tracer) or _IS_INTERPRETED.get():
        return value
    return value._interpreter.as_array(value)


class Keys(Tracer):
    """Stands for the int that `random_key()` gives. Each item's is an int, or an outer `Keys`.

    As a tracer it takes a call to its interpreter, even one that has no tensor.
    """

    __slots__ = ("_interpreter", "items")
    stands_for_int = True  # to the rules, which must run without NumPy and so cannot import this

    def __init__(self, interpreter: Interpreter, items: list[Any]) -> None:
        self._interpreter, self.items = interpreter, items

    @property
    def shape(self) -> Shape:
        return ()

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(np.int64)

    def _snapshot(self) -> Keys:
        return self

    def __bool__(self) -> bool:
        return bool(self._elements())

    def __abs__(self) -> Keys:
        return Keys(self._interpreter, [abs(item) for item in self.items])


def _itemwise(function: Callable[[Any, Any], Any]) -> Callable[[Keys, Any], Keys]:
    def method(keys: Keys, other: Any) -> Keys:
        others = other.items if isinstance(other, Keys) else [other] * len(keys.items)
        return Keys(keys._interpreter, list(map(function, keys.items, others)))

    return method


for _name in _ARITHMETIC:
    _function = getattr(operator, f"__{_name}__")
    setattr(Keys, f"__{_name}__", _itemwise(_function))
    setattr(Keys, f"__r{_name}__", _itemwise(lambda a, b, f=_function: f(b, a)))  # type: ignore[misc]
