"""The parts of a graph: calls, and the values that pass between them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Final

import numpy as np

from opmill_ops._ops import om_library
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

# What a value depends on, and so how often it is computed: once, for each shape, or in each call.
CONSTANT, SIZES, ELEMENTS = range(3)

_ZEROS: Final = bytes(16)


class Var:
    """An array, or a number that comes from sizes. One with no `step` is an input or a constant.

    `example` is the number, or an array of the shape and dtype, in the call that was traced.
    """

    __slots__ = ("example", "level", "step", "users")

    def __init__(self, example: Any, level: int, step: Step | None = None) -> None:
        self.example, self.level, self.step = example, level, step
        self.users: list[Step] = []  # each once

    @property
    def shape(self) -> Shape:
        return getattr(self.example, "shape", ())

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def dtype(self) -> Any:
        """None for a number."""
        return getattr(self.example, "dtype", None)

    @property
    def is_constant(self) -> bool:
        return self.level == CONSTANT

    @property
    def only_user(self) -> Step | None:
        return self.users[0] if len(self.users) == 1 and self.users[0].results else None

    def __repr__(self) -> str:
        return f"{self.dtype}{list(self.shape)}" if self.dtype else type(self.example).__name__


class Step:
    """A call of an op, with every argument in the op's order, or of a function of Python's."""

    __slots__ = ("args", "is_live", "name", "op", "position", "results", "work")

    def __init__(self, work: Op | Callable[..., Any], args: Args, position: int) -> None:
        self.work, self.args, self.position, self.is_live = work, args, position, False
        self.op = work if isinstance(work, Op) else None
        # A user's op, or NumPy's function, must not be taken for the built-in op of its name.
        if isinstance(work, Op):
            self.name = "" if work.library is om_library else f"{work.library.module}."
            self.name += work.public_name
        else:
            self.name = f"python.{work.__name__}"
        self.results: Sequence[Var] = ()

    def __getitem__(self, parameter: str) -> Any:
        assert self.op is not None
        return self.args[self.op.parameters.index(parameter)]

    def get(self, parameter: str) -> Any:
        """None if this overload has no such parameter."""
        return self[parameter] if self.op and parameter in self.op.parameters else None

    @property
    def result(self) -> Var:
        return self.results[0]

    @property
    def operands(self) -> list[Var]:
        return list(dict.fromkeys(variables(self.args)))

    def run(self, value: Callable[[Var], Any]) -> Sequence[Any]:
        """Its results, given each operand's value."""
        function: Any = self.op.call if self.op else self.work
        result: Sequence[Any] = function(*mapped(self.args, value))
        return result if self.op and self.op.results else (result,)

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.operands))})"


def maker(value: Any, *names: str) -> Step | None:
    """The step that gives an argument, if it has one of these names."""
    step = value.step if type(value) is Var else None
    return step if step and step.name in names else None


def blank(shape: Shape, dtype: Any) -> Array:
    """Zeros that take no memory."""
    return np.ndarray(shape, dtype, _ZEROS, 0, (0,) * len(shape))


def variables(args: Args) -> Iterator[Var]:
    for arg in args:
        if type(arg) is Var:
            yield arg
        elif type(arg) is tuple:
            yield from variables(arg)


def mapped(args: Args, function: Callable[[Var], Any]) -> Args:
    return tuple(
        [
            function(x) if type(x) is Var else mapped(x, function) if type(x) is tuple else x
            for x in args
        ]
    )


def frozen(args: Args) -> Hashable:
    """Equal only for the same arguments: 1 is not 1.0 or True, nor 0.0 -0.0."""
    return tuple(
        [
            frozen(x)
            if type(x) is tuple
            else repr(x)
            if type(x) in (bool, float, complex, slice)
            else (x,)
            for x in args
        ]
    )
