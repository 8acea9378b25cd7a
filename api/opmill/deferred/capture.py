"""Runs a pure function once on symbols, for a graph that answers its later calls."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.autograd.layout import may_overlap
from opmill.deferred.active import ACTIVE
from opmill.deferred.forms import (
    ARGUMENT,
    ARRAY,
    COPY,
    NUMBER,
    SCALAR,
    TENSOR,
    Part,
    contents,
    is_static,
    rebuilt,
)
from opmill.deferred.graphs import Graph, node_like
from opmill.deferred.pending import is_deferrable
from opmill.deferred.symbols import (
    Node,
    Symbol,
    Symbolic,
    Unknown,
    Unsupported,
    Use,
    is_inside_library,
    memory_of,
    uses_between,
)
from opmill.faces.tensor import TensorFace
from opmill.fusion.graph import Value
from opmill.numpylike import face
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime import kinds, random_state
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError
from opmill_runtime.keys import Keys
from opmill_runtime.op import Args, Op
from opmill_runtime.typing import Array

_READERS: Final = frozenset({"__bool__", "__int__", "__index__", "__float__", "item"})
_RAISING: Final = frozenset(
    {"div", "floor_divide", "pow", "reciprocal", "remainder", "sqrt", "square"}
)
_SCATTERS: Final = frozenset({"select_scatter", "slice_scatter", "_index_put"})
_CHANGES: Final = "it changes a Tensor that is no argument"


class Captured(NamedTuple):
    """`floats` has the leaves that the graph holds as constants, by position."""

    graph: Graph
    result: Any
    floats: dict[int, float]
    draws: int  # keys, which follow the leaves among the graph's inputs
    constant_bytes: int
    is_retried: bool = False  # whether after an error the function is to run, and raise its own


class Capture(Symbolic):
    """A float stays an input until Python needs its value."""

    def __init__(self, leaves: Sequence[Any], floats: dict[int, float], most_calls: int) -> None:
        super().__init__()
        self.leaves, self.inputs = leaves, list(map(node_like, leaves))
        self.floats, self.most_calls, self.draws = dict(floats), most_calls, 0
        self.places = {node: at for at, node in enumerate(self.inputs)}
        self.shown: list[Any] = []
        self.uses: list[Use] = []  # those that `doubtful_floats` looks at
        self.scatters = 0
        self.held: list[Any] = []  # what the signature knows by address
        self._given: set[int] = set()  # the results that have their own node's memory, by id
        self.has_tracers = any([isinstance(x, Tracer) for x in leaves])

    def _numbers_under(self, node: Node) -> list[Node] | None:
        """The floats that it is computed from, if there is no array among its inputs."""
        read = [node, *[x for use in uses_between((), [node]) for x in use.sources]]
        inputs = list(dict.fromkeys([x for x in read if x in self.places]))
        is_float = [x.is_number and type(x.value.example) is float for x in inputs]
        return inputs if all(is_float) else None

    def doubtful_floats(self) -> dict[int, float]:
        """Those that are exponents, or that Python would divide or raise to a power.

        Python raises where an op gives an infinity, and a constant exponent has a quicker loop.
        """
        found: dict[int, float] = {}
        for use in self.uses:
            if use.op.name in _RAISING and use.sources:
                numbers = self._numbers_under(use.results[0])
                if numbers is None and use.op.name == "pow" and type(use.args[1]) is Node:
                    numbers = self._numbers_under(use.args[1])
                found |= {self.places[x]: self.leaves[self.places[x]] for x in numbers or ()}
        return found

    def apply(self, op: Op, args: Args) -> Any:
        if len(self.calls) > self.most_calls:
            raise Unsupported("it has very many ops")
        self.scatters += op.name in _SCATTERS
        if self.scatters > self.most_calls // 64:  # each of which may copy the whole array
            raise Unsupported("it assigns to many parts of arrays")
        result = super().apply(op, args)
        if (op.name in _RAISING and result.ndim == 0) or op.name == "pow":
            self.uses.append(result._note.use)
        return result

    def draw(self, key: Callable[[], Any]) -> Any:
        """Each key is one more input."""
        if random_state.chosen_generator() is not None:
            raise Unsupported("it draws from a generator of its own")
        self.draws += 1
        self.places[node := node_like(1)] = len(self.inputs)
        self.inputs.append(node)
        return Keys(self, [node])

    def elements(self, node: Node) -> Array:
        if (numbers := self._numbers_under(node)) is None:
            frame: Any = sys._getframe(1)
            while is_inside_library(frame):
                if frame.f_code.co_name == "__array__":  # which would give an array of objects
                    raise Unsupported("it converts an array to a plain one")
                frame = frame.f_back
            return super().elements(node)
        floats = {self.places[x]: self.leaves[self.places[x]] for x in numbers}
        self.floats |= floats
        known: Array = Graph(numbers, [node]).interpret(list(floats.values()))[0]
        return known

    def call_op(self, op: Op, args: Args) -> Any:
        """To an op a float is weaker than the 0-dim array that a transform has in its place."""
        token = ACTIVE.set(None)
        try:
            numbers = {at: x._value for at, x in enumerate(args) if type(x) is face.Number}
            if numbers and all([self._is_number(x) for x in numbers.values()]):
                return self._call_with_numbers(op, args, numbers)
            return op.call(*args)
        finally:
            ACTIVE.reset(token)

    def _is_number(self, x: Any) -> bool:
        return self.owns(x) and self._numbers_under(x._note) is not None

    def _call_with_numbers(self, op: Op, args: Args, numbers: dict[int, Any]) -> Any:
        given = list(args)
        for at, symbol in numbers.items():
            if op.kinds[at] not in (kinds.TENSOR, kinds.COMPARED):
                given[at] = symbol._elements().item()
        operands = {at: x for at, x in numbers.items() if given[at] is args[at]}
        try:
            blanks = [
                1.0
                if at in operands
                else np.empty(x.shape, x.dtype)
                if isinstance(x, Tracer)
                else x
                for at, x in enumerate(given[: len(given) - op.has_out] + [None] * op.has_out)
            ]
            cast = self.weak(op, op._converted(tuple(blanks)), operands)
            has_tensor = any([isinstance(x, TensorFace) for x in args])
            for at in operands:
                given[at] = cast[at] if has_tensor else face.wrap(face.Scalar, cast[at])
        except Unsupported:
            for at, symbol in operands.items():
                given[at] = symbol._elements().item()
        return op.call(*given)

    def call_outside(self, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        """A transform works on symbols as it does on any other's values."""
        return function(*args, **kwargs)

    def update(self, function: Any, tensor: Any, args: Any, kwargs: Any) -> Any:
        raise Unsupported(_CHANGES)

    def eager(self, function: Any, args: Any, kwargs: Any, reason: str, writes: bool = True) -> Any:
        if writes:
            raise Unsupported(_CHANGES)
        token = ACTIVE.set(None)
        try:
            return function(*args, **kwargs)
        finally:
            ACTIVE.reset(token)

    def flush(self, reason: str) -> None:
        """Nothing waits."""

    def _show(self, x: Any) -> Any:
        at = len(self.shown)
        node, kind = self.inputs[at], type(x)
        node.is_traced = isinstance(x, Tracer)
        self.held += [kind, getattr(x, "dtype", None)]
        if kind is np.ndarray and not is_deferrable(x):
            raise Unsupported(f"it takes an array of {x.dtype}")
        if kind is float:
            shown = x if at in self.floats else face.wrap(face.Number, self.number(node))
        elif issubclass(kind, TensorFace):
            shown = self.symbol(node)
        elif kind in (np.ndarray, face.Array, face.ArrayView):
            shown = face.wrap(face.Array, self.symbol(node))
        elif kind is face.Scalar or issubclass(kind, np.generic):
            shown = face.wrap(face.Scalar, self.symbol(node))
        else:
            raise Unsupported(f"it takes a {kind.__name__}")
        self.shown.append(shown)
        return shown

    def run(self, make: Callable[[Any], Any], given: Any) -> Captured:
        """`given` has the arguments, and the values of which `make` gives the function."""
        holders: list[tuple[Any, list[Any]]] = []

        def visit(old: Any, new: Any) -> None:
            self.held.append(old if is_static(old) else type(old))
            holders.append((new, contents(new)))

        with self.entered():
            args, kwargs, values = rebuilt(given, self._show, visit)
            if len(self.shown) != len(self.leaves):
                raise Unsupported("an argument holds values that cannot be replaced")
            function = make(values)
            ACTIVE.set(self)
            result = function(*args, **kwargs)
            ACTIVE.set(None)
            for holder, before in holders:
                now = contents(holder)
                if len(now) != len(before) or any(map(lambda a, b: a is not b, now, before)):
                    raise Unsupported("it changes a list, a dict or an object that it is given")
            return self._finish(result, {id(x) for x, _ in holders if contents(x)})

    def _finish(self, result: Any, holders: set[int]) -> Captured:
        taken = {node.value for node in self.inputs}
        writes = self._writes(taken)
        outputs: list[Node] = []
        parts = {id(x): Part(ARGUMENT, at) for at, x in enumerate(self.shown)}
        for at, x in enumerate(self.shown):
            if type(x) is face.Scalar and type(self.leaves[at]) is np.ndarray:
                del parts[id(x)]  # whose leaf is a 0-dim array
        found: list[Any] = []

        def check(old: Any, new: Any) -> None:
            if callable(old) and not isinstance(old, type):
                raise Unsupported("it gives a function")
            if id(old) in holders:
                raise Unsupported("it gives a list, a dict or an object that it is given")

        rebuilt(result, found.append, check)
        for x in sorted(found, key=lambda x: type(x) is face.ArrayView):  # a view's base first
            if id(x) not in parts and not issubclass(type(x), (float, np.generic)):
                kind, node = self._output(x, taken)
                parts[id(x)] = Part(kind, len(outputs))
                outputs.append(node)
        form = rebuilt(result, lambda x: parts.get(id(x), x), check)
        # A call that can raise is made even if nothing reads its result.
        needed = set(uses_between(self.inputs, [*outputs, *writes.values()]))
        outputs += [node for node in self.fallible if node.use not in needed]
        return Captured(
            Graph(self.inputs, outputs, writes), form, self.floats, self.draws, self.constant_bytes
        )

    def _writes(self, taken: set[Value]) -> dict[int, Node]:
        writes = {}
        for at, x in enumerate(self.shown):
            if type(x) is face.Array and x._history is not None and x._history.version:
                x = x._value
            elif not isinstance(x, Symbol) or x._note is self.inputs[at]:
                continue
            if may_overlap(self.symbol(self.inputs[at])._value):
                raise Unsupported("it writes to an array whose elements overlap")
            writes[at] = self.apart(x, taken)
        return writes

    def _output(self, x: Any, taken: set[Value]) -> tuple[int, Node]:
        if type(x) is face.ArrayView:
            root, node = x._root(), self.node(x._value)
            is_written = root._history is not None and root._history.version
            memory = memory_of(node.value)
            is_alone = memory not in taken and memory.constant is None and not is_written
            is_shown = any([root is y for y in self.shown]) or id(root) in self._given
            if self.has_tracers or is_written or not (is_alone or is_shown):
                raise Unsupported("it gives a view that must follow its base")
            return ARRAY, node
        if isinstance(x, Wrapper):
            kind = ARRAY if type(x) is face.Array else NUMBER if x._is_weak else SCALAR
            node = self.apart(x._value, taken)
            self._given |= {id(x)} if node is self.node(x._value) else set()
            return kind, node
        if type(x) is np.ndarray and not x.dtype.hasobject:
            return COPY, self.apart(x, taken)
        if not isinstance(x, Symbol) or memory_of(x._note.value) in taken:
            raise Unsupported("it gives a view of a Tensor, or a Tensor that is no result of ops")
        return TENSOR, self.apart(x, taken)


def _reader(error: BaseException) -> str | None:
    """The place where the user's own code asked for an array's value, if that is what raised."""
    place, callee = None, ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if not is_inside_library(frame):
            place, callee = f"{frame.f_code.co_filename}:{line}", ""
        elif not callee:
            callee = frame.f_code.co_name
    is_unknown = isinstance(error, Unknown) or callee == "__float__"
    return place if callee in _READERS and is_unknown else None


def capture(
    make: Callable[[Any], Any], leaves: Sequence[Any], given: Any, is_promised: bool
) -> tuple[Captured | str, list[Any]]:
    """A graph, or why there can be none; and the objects that the signature knows by address.

    Unless purity `is_promised`, it has been proved, and the graph must fail just as Python would.
    """
    floats: dict[int, float] = {}
    every = {at: x for at, x in enumerate(leaves) if type(x) is float}
    while True:
        attempt = Capture(leaves, floats, 1 << 13 if is_promised else 1 << 10)
        try:
            captured = attempt.run(make, given)
            doubtful = {} if is_promised else attempt.doubtful_floats()
            if not is_promised and attempt.fallible and (captured.graph.writes or captured.draws):
                return "it has effects, and an op that some elements make raise", attempt.held
            if not doubtful:
                return captured._replace(
                    is_retried=bool(attempt.fallible) and not is_promised
                ), attempt.held
            floats = attempt.floats | doubtful
        except Unsupported as error:
            return str(error), attempt.held
        except Exception as error:
            if (place := _reader(error)) and is_promised:
                raise ArgumentError(
                    f"pure=True, but {place} branches on an array's elements or reads them; "
                    "use np.where or om.where, or leave pure out"
                ) from None
            if place or len(floats) == len(every):
                return "it reads an array's elements" if place else str(error).partition(";")[
                    0
                ], attempt.held
            floats = every
        finally:
            attempt.leaves = ()  # as its symbols and it refer to each other
