"""The one hook through which a call leaves the C path: to the innermost interpreter of its values.

An interpreter answers a call by making calls on the values that its own stand for. Those come
through the hook again, so interpreters nest, and none knows another.
"""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

import numpy as np

from opmill_runtime.errors import ArgumentTypeError, OpError
from opmill_runtime.operand import Shape, dense_strides
from opmill_runtime.stack import ENTERED
from opmill_runtime.typing import Array

# The levels of the interpreters that last as long as the process. Any that is entered is higher.
TAPE_LEVEL: Final = 0
FOREIGN_LEVEL: Final = 1

_LEVELS: Final = itertools.count(FOREIGN_LEVEL + 1)
_PLAIN: Final = frozenset({np.ndarray, type(None), bool, int, float, complex, str})

# The classes of tracers that only wrap another value. Their interpreter gets a call before any
# other, with arguments that are not yet converted.
WRAPPERS: Final[set[type]] = set()


class Interpreter:
    """Of those that a call's arguments belong to, the one with the highest `level` gets it."""

    level: int
    draws_apart = False  # whether `draw` gives tracers

    def draw(self, key: Callable[[], Any]) -> Any:
        """What `random_key()` gives inside it, where `key()` is what that gives outside."""
        return key()

    def as_array(self, value: Any) -> Any:
        """One of its values, as it stands for an ndarray."""
        return value

    def process(self, op: Any, args: tuple[Any, ...]) -> Any:
        """What the `Op` gives for converted arguments, which are in its order with `out` last."""
        raise NotImplementedError

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Makes this the innermost interpreter, for the call of the function that it transforms."""
        self.level = next(_LEVELS)
        token = ENTERED.set((*ENTERED.get(), self))
        try:
            yield
        finally:
            ENTERED.reset(token)


def entered() -> tuple[Interpreter, ...]:
    """The interpreters whose functions this thread or task is inside, outermost first."""
    return ENTERED.get()


def drawing(interpreter: Interpreter) -> Interpreter:
    """Who gets the call of a random op, which has a hidden argument: the key that it will draw."""
    others = [each for each in ENTERED.get() if each.draws_apart]
    return max([interpreter, *others], key=lambda each: each.level)


class Tracer:
    """An interpreter's value. To rules it is an array of its `shape` and `dtype`."""

    __slots__ = ()

    _interpreter: Interpreter
    _sort = "t"  # as overloads.py has them. One that is no tensor reaches its interpreter as it is

    @property
    def shape(self) -> Shape:
        raise NotImplementedError

    @property
    def dtype(self) -> np.dtype[Any]:
        raise NotImplementedError

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def strides(self) -> Shape:
        """In bytes, as NumPy gives them."""
        return dense_strides(self.shape, self.dtype.itemsize)

    def _elements(self) -> Array:
        """For Python to read, as a branch or a number does."""
        raise ArgumentTypeError("this tensor has no one value here, so Python cannot read it")

    def _is_constant(self) -> bool:
        """Whether no derivative is lost when its elements are read."""
        return True

    def _unwrapped(self) -> Any:
        """The array or tracer that it only lends a face to, as that is now; or else itself."""
        return self

    def _snapshot(self) -> Any:
        """The same value, with its derivatives, which no later write to this one changes."""
        raise NotImplementedError

    def _detached(self) -> Any:
        """The same value, as a constant to every level."""
        raise NotImplementedError

    def _view(self, basic: tuple[Any, ...]) -> Any:
        """Under a subscript of ints, slices, None and one Ellipsis."""
        raise NotImplementedError

    def _assign(self, basic: tuple[Any, ...], points: Any, value: Any) -> None:
        """Writes to such a view, or to some points of it."""
        raise NotImplementedError

    def _update(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Becomes `function(self, ...)`, as for `+=` and `inplace=True`, and gives itself."""
        raise NotImplementedError


def elements(value: Any) -> Any:
    """A tracer's elements, if it has them. Any other value passes through."""
    if isinstance(value, Tracer):
        try:
            return value._elements()
        except OpError:
            return value
    return value


class Foreign(Interpreter):
    """The interpreter of another library's arrays, which it tells without importing the library."""

    level = FOREIGN_LEVEL

    def claim(self, value: Any) -> Any:
        """Its array that `value` is or wraps, or None. Raises for what must not be read whole."""
        raise NotImplementedError

    def refusal(self) -> OpError:
        """For one of its arrays where only a plain one will do."""
        raise NotImplementedError


_foreign: Final[list[Foreign]] = []


def register(interpreter: Foreign) -> None:
    _foreign.append(interpreter)


def claim(value: Any) -> tuple[Foreign, Any] | None:
    """The foreign interpreter that a value belongs to, and the array that it takes it for."""
    for interpreter in _foreign:
        if (array := interpreter.claim(value)) is not None:
            return interpreter, array
    return None


def innermost(args: Iterable[Any]) -> Interpreter | None:
    """Among arguments and the items of their lists."""
    found = None
    for arg in args:
        if type(arg) in _PLAIN:
            continue
        own: Interpreter | None
        if isinstance(arg, Tracer):
            own = arg._interpreter
        elif isinstance(arg, (list, tuple)):
            own = innermost(arg)
        else:
            own = claimed[0] if (claimed := claim(arg)) else None
        if own is not None and (found is None or own.level > found.level):
            found = own
    return found
