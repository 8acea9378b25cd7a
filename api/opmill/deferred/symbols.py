"""The interpreter whose values have no elements. It notes each call, for a graph to make later."""

from __future__ import annotations

import itertools
import math
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Final

import numpy as np

from opmill.aliases import relate
from opmill.autograd.handle import Handle
from opmill.autograd.layout import dense_order
from opmill.autograd.mode import RECORDING
from opmill.deferred.active import ACTIVE, CHECK_CALL
from opmill.faces.mixing import face_of
from opmill.faces.tensor import TensorFace
from opmill.fusion.graph import Call, Number, Value, blank
from opmill.numpylike import face as numpy_face
from opmill.numpylike.wrapper import Wrapper
from opmill.tracing import Traced, Transform
from opmill.untyped import ops
from opmill_runtime import actions, conversion, dispatch, kinds
from opmill_runtime.errors import ArgumentError
from opmill_runtime.keys import Keys
from opmill_runtime.op import Args, Op
from opmill_runtime.stack import ENTERED
from opmill_runtime.typing import Array

FLOAT64: Final = np.dtype(np.float64)
LARGE_CONSTANT: Final = 4096  # elements

_POSITIONS: Final = itertools.count()
_PACKAGES: Final = ("opmill", "opmill_ops", "opmill_runtime", "numpy", "contextlib")


class Unknown(ArgumentError):
    """Python asked for elements that do not exist yet."""


class Unsupported(BaseException):
    """A graph cannot hold this, for the reason given. The traced function must not catch it."""


class Node:
    """An array or a number in a graph. It has a `use`, or a `constant` value, or is an input.

    It `is_traced` if a derivative or a batch may come with it. The memory of an input that
    `is_guarded` is written to only by Tensors, which tell the tape.
    """

    __slots__ = ("is_guarded", "is_traced", "layout", "position", "use", "value")

    def __init__(self, value: Any, use: Use | None = None, is_traced: bool = False) -> None:
        self.value, self.use, self.is_traced = value, use, is_traced
        self.position = -1  # among a trace's inputs
        self.is_guarded = False
        self.layout = None if type(value) is Number else (value.shape, value.dtype, value.strides)

    @property
    def is_number(self) -> bool:
        return type(self.value) is Number

    @property
    def constant(self) -> Array | None:
        return getattr(self.value, "constant", None) if self.use is None else None


class _Detach:
    """Stands where a use has an op."""

    name, body_kind, results = "detach", "view", None

    @staticmethod
    def call(value: Any) -> Any:
        return value._detached() if isinstance(value, dispatch.Tracer) else value


DETACH: Final[Any] = _Detach()


class Use:
    """A call of an op as a transform must see it. Its results' values have composites followed."""

    __slots__ = ("args", "op", "origin", "position", "records", "results", "sources")

    results: list[Node]

    def __init__(self, op: Op, args: Args) -> None:
        self.op, self.args, self.position, self.origin = op, args, next(_POSITIONS), origin()
        self.records = RECORDING.get()
        items = [x for arg in args for x in (arg if type(arg) is tuple else (arg,))]
        self.sources = [x for x in items if type(x) is Node]


def is_inside_library(frame: Any) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] in _PACKAGES


def origin() -> str:
    """The line of the user's code that is running."""
    frame: Any = sys._getframe(1)
    while frame.f_back and is_inside_library(frame):
        frame = frame.f_back
    return f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"


def uses_between(inputs: Iterable[Node], outputs: Iterable[Node]) -> list[Use]:
    """Those that lead from the inputs to the outputs, in the order in which they were made."""
    given, found, stack = set(inputs), set[Use](), list(outputs)
    while stack:
        node = stack.pop()
        if (use := node.use) is not None and use not in found and node not in given:
            found.add(use)
            stack += use.sources
    return sorted(found, key=lambda use: use.position)


def memory_of(value: Value) -> Value:
    """What it is a view of, or else itself."""
    while value.call is not None and value.call.is_view:
        value = value.call.base
    return value


def mapped(args: Args, kind: Any, function: Callable[[Any], Any]) -> Args:
    """An op's arguments, with a function applied to those of a class, in lists too."""
    return tuple(
        [
            function(arg)
            if isinstance(arg, kind)
            else mapped(tuple(arg), kind, function)
            if type(arg) in (list, tuple)
            else arg
            for arg in args
        ]
    )


class Symbol(Traced):
    """Its note is its node. Its value is memory that is never touched, and only shows a layout."""

    __slots__ = ()

    _interpreter: Symbolic

    @property
    def strides(self) -> tuple[int, ...]:
        strides: tuple[int, ...] = self._value.strides
        return strides

    def __hash__(self) -> int:
        """A signature does not say which Tensors are one object, as a dict or a set would."""
        if not is_inside_library(sys._getframe(1)):
            raise Unsupported("it uses a Tensor as a key")
        return super().__hash__()

    def _elements(self) -> Array:
        return self._interpreter.elements(self._note)

    def _detached(self) -> Any:
        return self._interpreter.detached(self)

    def _become(self, other: Traced) -> None:
        use = self._note.use
        if self._note.is_traced and use is not None and use.records and not RECORDING.get():
            raise Unsupported("it writes under no_grad() to a tensor that may have a history")
        super()._become(other)

    def view(self, *shape: Any) -> Any:
        view = TensorFace.view(self, *shape)  # type: ignore[type-var]
        if memory_of(view._note.value) is not memory_of(self._note.value):
            raise Unsupported("view() would need a copy")
        return view


def _number_in(x: Any, dtype: Any) -> Node | None:
    """The float that a 0-dim double is, so that it can be cast straight to a floating dtype."""
    use = x._note.use if isinstance(x, Symbol) and x.dtype == FLOAT64 else None
    if (
        use is None
        or use.op is not OPS["astype"]
        or not use.sources
        or not use.sources[0].is_number
    ):
        return None
    return use.sources[0] if getattr(dtype, "name", "") in ("float32", "float64") else None


def _node_of(op: Op, args: Args, x: Any) -> Node:
    if type(x) is not Keys:
        node: Node = x._note
        return node
    slots = [kind for kind, arg in zip(op.kinds, args, strict=True) if arg is x]
    if slots != [kinds.PASSED] or type(x.items[0]) is not Node:
        raise Unsupported(f"{op.name} draws random numbers")
    return x.items[0]


def _check_call(function: Any, args: Any, kwargs: Any) -> None:
    """Where the table gives other types than NumPy does, or takes what NumPy refuses."""
    if function in (np.allclose, np.array_equal, np.linalg.matrix_rank):
        raise Unsupported(f"{function.__name__} may give a Python number")
    if function in (np.round, np.around) and args and args[0].dtype == np.float16:
        raise Unsupported("NumPy rounds float16 in float16")
    shapes = [x.shape for x in (*args, *kwargs.values()) if isinstance(x, Wrapper)]
    if shapes and (0 in shapes[0] or not any(shapes)):
        named = zip(kwargs, mapped((*kwargs.values(),), Wrapper, _ones_like), strict=True)
        with np.errstate(all="ignore"):
            model = function(*mapped(args, Wrapper, _ones_like), **dict(named))
        if function is np.polyval and type(model) is np.ndarray:
            raise Unsupported("polyval is given no coefficients")


def _ones_like(x: Wrapper) -> Any:
    return 1.0 if x._is_weak else np.ones(x.shape, x.dtype)


class Symbolic(Transform):
    """For one piece of tracing. It lies under every transform, so that it sees their ops."""

    traced = Symbol
    face = TensorFace
    level = dispatch.FOREIGN_LEVEL

    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.fallible: list[Node] = []  # a result of each call that some data could make raise
        self.largest_constant = self.constant_bytes = 0

    @contextmanager
    def entered(self) -> Iterator[None]:
        entered, active, check = ENTERED.set((self,)), ACTIVE.set(None), CHECK_CALL.set(_check_call)
        try:
            yield
        finally:
            ENTERED.reset(entered)
            ACTIVE.reset(active)
            CHECK_CALL.reset(check)

    def draw(self, key: Callable[[], Any]) -> Any:
        raise Unsupported("it draws random numbers")

    def as_array(self, value: Any) -> Any:
        return numpy_face.wrap(numpy_face.Array, value)

    def elements(self, node: Node) -> Array:
        raise Unknown("Python needs the elements of an array")

    def detached(self, symbol: Symbol) -> Any:
        """The same memory. Its use detaches whatever value it is replayed on."""
        use = Use(DETACH, (symbol._note,))
        use.results = [Node(symbol._note.value, use, symbol._note.is_traced)]
        relate(twin := self.wrap(symbol._face, symbol._value, use.results[0]), symbol)
        return twin

    def symbol(self, node: Node, memory: Array | None = None) -> Any:
        return self.wrap(TensorFace, blank(node.value) if memory is None else memory, node)

    def number(self, node: Node, dtype: Any = FLOAT64) -> Any:
        """A number's node as a 0-dim array."""
        return self.apply(OPS["astype"], (node, dtype, None))

    def lift(self, face: type, value: Any) -> Any:
        if self.owns(value):
            return value
        if isinstance(value, dispatch.Tracer):
            if not isinstance(value, Handle) or value._node is not None:
                raise Unsupported("it reads a tensor that is being recorded, and is no argument")
            value = value._array
        array = conversion.to_array("a value", value)
        if array.size > LARGE_CONSTANT and (filled := self._filled(array)) is not None:
            return filled
        self.largest_constant = max(self.largest_constant, array.size)
        self.constant_bytes += array.nbytes
        array = array.copy("K")
        array.setflags(write=False)
        return self.symbol(Node(Value.holding(array)))

    def _filled(self, array: Array) -> Any:
        """An array of one value, as `zeros_like` gives, is made when it is needed and not kept."""
        once = array[tuple([slice(None if stride else 1) for stride in array.strides])]
        if once.size < array.size:
            return ops.expand(self.lift(TensorFace, once), array.shape)
        order = dense_order(array.shape, array.strides, array.itemsize)
        if order is None or array.itemsize > 8 or array.dtype.hasobject:
            return None
        bits = array.view(f"i{array.itemsize}")
        if bits.min() != bits.max():
            return None
        order = order or tuple(range(array.ndim))
        element = self.lift(TensorFace, array[(0,) * array.ndim + (...,)])
        filled = ops.contiguous(ops.expand(element, [array.shape[axis] for axis in order]))
        return ops.permute(filled, np.argsort(order))

    def node(self, value: Any) -> Node:
        node: Node = self.lift(TensorFace, value)._note
        return node

    def apply(self, op: Op, args: Args) -> Any:
        """A number's node may be among the arguments of an op that is no composite."""
        if op.mutates:
            raise Unsupported(f"{op.name} can write to its arguments")
        face = face_of(args, TensorFace)
        args = mapped(args, (np.ndarray, Handle, Traced), lambda x: self.lift(face, x))
        if op is OPS["astype"] and (number := _number_in(*args[:2])) is not None:
            args = (number, *args[1:])
        use = Use(op, mapped(args, (Symbol, Keys), lambda x: _node_of(op, args, x)))
        if op.body is not None:
            given = self.follow(op, op.plan_of(mapped(args, Symbol, lambda x: x._value)), args)
            if op.draws:  # which would draw again, so its inner ops are kept instead
                if any([x.is_traced for x in use.sources]) and not op.gradient.follows:
                    raise Unsupported(f"{op.name} draws random numbers")
                return given
            made = [(x._note.value, x._value) for x in (given if op.results else (given,))]
        else:
            made = self._call(op, use, args)
        is_traced = any([node.is_traced for node in use.sources])
        use.results = [Node(value, use, is_traced) for value, _ in made]
        if op.body is None and made and made[0][0].call.may_fail:
            self.fallible += use.results[:1]
        results = [self.wrap(face, x[1], node) for x, node in zip(made, use.results, strict=True)]
        return op.pack(tuple(results)) if op.results else results[0]

    def _call(self, op: Op, use: Use, args: Args) -> list[tuple[Value, Array]]:
        blanks = mapped(args, (Symbol, Keys), lambda x: x.items[0] if type(x) is Keys else x._value)
        blanks = mapped(blanks, Node, lambda x: x.value.example)
        if any([counted for _, _, counted in op.plan_of(blanks).results]):
            raise Unsupported(f"the size of {op.name}'s result depends on data")
        self.calls.append(call := Call(op, mapped(use.args, Node, lambda x: x.value), use.origin))
        is_integer_power = op is OPS["pow"] and call.results[0].dtype.kind == "i"
        if is_integer_power and type(use.args[1]) is Node and use.args[1].constant is None:
            raise Unsupported("NumPy refuses a negative power of an integer, which an op does not")
        if call.plan.action != actions.VIEW:
            return [(value, blank(value)) for value in call.results]
        views = op.call(*blanks)
        return list(zip(call.results, views if op.results else (views,), strict=True))

    def apart(self, symbol: Any, taken: set[Value]) -> Node:
        """The node of a result that must show neither a constant nor memory that is `taken`."""
        node = self.node(symbol)
        memory = memory_of(node.value)
        if memory in taken or memory.constant is not None:
            node = self.node(ops.clone(self.lift(TensorFace, symbol)))
        taken.add(memory_of(node.value))
        return node

    def largest(self) -> int:
        """The most elements that one of its calls reads or gives."""
        values = [x for call in self.calls for x in (*call.operands(), *call.results)]
        return max([math.prod(x.shape) for x in values if type(x) is Value], default=0)

    def weak(self, op: Op, args: Args, numbers: dict[int, Any]) -> Args:
        """`args` has floats where `numbers` has 0-dim symbols. Gives arguments with those instead.

        Each is cast so that the call computes what it does for the float, or else this raises.
        """
        blanks = mapped(args, Symbol, lambda x: x._value)
        plan, given, trial = op.plan_of(blanks), list(args), list(blanks)
        if op.body is not None or plan.element.name not in ("float32", "float64"):
            raise Unsupported("a number must be a constant here")
        for at, symbol in numbers.items():
            if op.kinds[at] not in (kinds.TENSOR, kinds.COMPARED):
                raise Unsupported("a number must be a constant here")
            given[at] = ops.astype(symbol, plan.element.numpy)
            trial[at] = given[at]._value
        other = op.plan_of(tuple(trial))
        if (other.results, other.kernel) != (plan.results, plan.kernel):
            raise Unsupported("a number must be a constant here")
        return tuple(given)


OPS: Final[dict[str, Op]] = ops.om_library.ops


def number_node(example: float) -> Node:
    return Node(Number(example))
