"""A graph of checked calls, whose tensors have a shape, a dtype and strides but no elements."""

from __future__ import annotations

import itertools
import mmap
import sys
from collections.abc import Iterable, Iterator
from typing import Any, Final

import numpy as np

from opmill_runtime import actions, dtypes, kinds
from opmill_runtime.core import core
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Shape
from opmill_runtime.plan import Plan
from opmill_runtime.typing import Array

_POSITIONS: Final = itertools.count()
# Python names it from 3.13. Linux's value is the same on x86-64 and aarch64.
_MAP_NORESERVE: Final = getattr(mmap, "MAP_NORESERVE", 0x4000 if sys.platform == "linux" else 0)


class Value:
    """An array. One with no `call` is an input, or else has the elements of `constant`."""

    __slots__ = ("__weakref__", "call", "constant", "dtype", "shape", "strides")

    def __init__(
        self, shape: Shape, dtype: np.dtype[Any], strides: Shape, call: Call | None = None
    ) -> None:
        self.shape, self.dtype, self.strides, self.call = shape, dtype, strides, call
        self.constant: Array | None = None

    @staticmethod
    def like(array: Array) -> Value:
        return Value(array.shape, array.dtype, array.strides)

    @staticmethod
    def holding(array: Array) -> Value:
        """Nothing may write to the array afterwards."""
        value = Value.like(array)
        value.constant = array
        return value

    @property
    def element(self) -> dtypes.DType:
        """Its dtype, in whichever byte order."""
        return dtypes.from_numpy("an array", self.dtype)

    def __repr__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"


class Number:
    """An input that is a Python number of the type of `example`, and may change between runs.

    It can stand for a tensor, or for a number that no rule reads.
    """

    __slots__ = ("example",)

    def __init__(self, example: Any) -> None:
        self.example = example


class Call:
    """A call of an op that is not a composite, writes to no argument and has no size from data.

    `args` are converted and in the op's order, with None for `out`. An ndarray is a constant.
    `origin` says where the user made the call. Raises what the op's rules raise.
    """

    __slots__ = ("args", "op", "origin", "plan", "position", "results")

    def __init__(self, op: Op, args: Args, origin: str = "") -> None:
        self.args = args = op.map_tensors(_as_value, args)
        self.op, self.origin, self.position = op, origin, next(_POSITIONS)
        examples = replaced(args, _example)
        self.plan: Plan = op.plan_of(examples)
        layouts = core.result_strides(op.call, examples)
        self.results = tuple(
            [
                Value(shape, dtype.numpy, strides, self)
                for (shape, dtype, _), strides in zip(self.plan.results, layouts, strict=True)
            ]
        )
        if self.is_view:  # which keeps its base's byte order
            for result in self.results:
                if result.element is self.base.element:
                    result.dtype = self.base.dtype

    @property
    def is_view(self) -> bool:
        """Whether the results share the memory of `base`."""
        return self.plan.action == actions.VIEW

    @property
    def tensors(self) -> list[Any]:
        """The arguments of the tensor parameters."""
        pairs = zip(self.op.kinds, self.args, strict=True)
        return [arg for kind, arg in pairs if kinds.is_tensor(kind)]

    @property
    def base(self) -> Value:
        base: Value = self.tensors[0]
        return base

    @property
    def may_fail(self) -> bool:
        """Whether some elements can make it raise, so that it must run even if it is not used."""
        if not self.plan.kernel:
            return self.op.body_kind not in ("pointwise", "reduce", "kernel", "view")
        return bool(core.lib.om_is_fallible(self.op.library.kernel(self.plan.kernel)))

    def operands(self) -> Iterator[Value | Number]:
        for arg in self.args:
            for item in arg if type(arg) in (list, tuple) else (arg,):
                if type(item) in (Value, Number):
                    yield item


def _as_value(tensor: Any) -> Any:
    return Value.holding(tensor) if type(tensor) is np.ndarray else tensor


def replaced(args: Args, replace: Any) -> Args:
    """The arguments, with a function applied to each `Value` and `Number`."""
    return tuple(
        [
            replace(arg)
            if type(arg) in (Value, Number)
            else replaced(arg, replace)
            if type(arg) in (list, tuple) and arg and type(arg[0]) is Value
            else arg
            for arg in args
        ]
    )


def needed_calls(inputs: Iterable[Value | Number], outputs: Iterable[Value]) -> list[Call]:
    """Those that lead from the inputs to the outputs, in the order in which they were made."""
    given, found = set(inputs), set[Call]()
    stack: list[Value | Number] = list(outputs)
    while stack:
        value = stack.pop()
        call = value.call if value not in given and isinstance(value, Value) else None
        if call is not None and call not in found:
            found.add(call)
            stack += call.operands()
    return sorted(found, key=lambda call: call.position)


def reach(shape: Shape, strides: Shape) -> tuple[int, int]:
    """The least and the greatest offset of an element."""
    spans = [(size - 1) * stride for size, stride in zip(shape, strides, strict=True) if size]
    return sum([span for span in spans if span < 0]), sum([span for span in spans if span > 0])


def blank(value: Value) -> Array:
    """An array with its layout, for rules to be shown. Nothing touches the elements.

    So it costs only addresses, and may be larger than the machine's memory, as a fused value may.
    """
    low, high = reach(value.shape, value.strides)
    size = high - low + value.dtype.itemsize
    try:
        memory: Any = np.empty(size, np.uint8)
    except MemoryError as error:
        try:
            memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE | _MAP_NORESERVE)
        except OSError:
            raise error from None
    return np.ndarray(value.shape, value.dtype, memory, -low, value.strides)


def _example(value: Value | Number) -> Any:
    return value.example if isinstance(value, Number) else blank(value)
