"""What every transform's interpreter shares: values that wrap those of the level below.

Such a value has no memory of its own. A write computes a new one with ops, and takes its place.
"""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

from opmill import subscripts
from opmill.aliases import Aliased, base_of, relate, relatives
from opmill.faces.mixing import face_of, faced
from opmill.untyped import ops
from opmill_runtime import arguments, conversion, kinds, outputs
from opmill_runtime import plan as plans
from opmill_runtime.core import core
from opmill_runtime.dispatch import Interpreter, Tracer, innermost
from opmill_runtime.errors import ArgumentError, OpError
from opmill_runtime.op import Args, Op
from opmill_runtime.typing import Array


def snapshot(value: Any) -> Any:
    """An array or a tracer as it is now, whatever is written to it later."""
    return value._snapshot() if isinstance(value, Tracer) else ops.clone(value)


def check_level(target: Tracer, values: Sequence[Any]) -> None:
    """A value of an inner transform must not outlive it in one of an outer."""
    own = innermost(values)
    if isinstance(own, Transform) and own.level > target._interpreter.level:
        raise ArgumentError(
            "is from outside a transform, so cannot be written with a value from inside; "
            "make it from such a value, as zeros_like does"
        ).about("the tensor")


class Traced(Aliased):
    """`_value` is of a lower level. `_note` is the interpreter's: a tangent, a node, an axis.

    The defaults suit a value that stands for all of its `_value`. Neither slot is ever written
    through: they are only replaced.
    """

    __slots__ = ("_interpreter", "_note", "_value")

    _interpreter: Transform
    _face: ClassVar[type]
    _value: Any
    _note: Any

    if not TYPE_CHECKING:  # with no Python frame, as each call reads them through every level
        shape = property(attrgetter("_value.shape"))
        dtype = property(attrgetter("_value.dtype"))

    def _elements(self) -> Array:
        array: Array = self._value._elements() if isinstance(self._value, Tracer) else self._value
        return array

    def _is_constant(self) -> bool:
        return not isinstance(self._value, Tracer) or self._value._is_constant()

    def _snapshot(self) -> Any:
        return self._interpreter.wrap(self._face, self._value, self._note)

    def _detached(self) -> Any:
        value = self._value._detached() if isinstance(self._value, Tracer) else self._value
        twin = self._interpreter.wrap(self._face, value, self._detached_note())
        relate(twin, self)
        return twin

    def _stack(self) -> Any:
        """`_value`, if this stands for each item along its first axis; else None."""
        return None

    def _detached_note(self) -> Any:
        """None, unless the note is no derivative."""
        return None

    def _view(self, basic: subscripts.Basic) -> Any:
        view = subscripts.sliced(self, basic)
        view._origin = weakref.ref(self), basic, True
        return view

    def _assign(self, basic: subscripts.Basic, points: Any, value: Any) -> None:
        self._replace(subscripts.written(self, basic, points, value))

    def _update(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        self._deliver("the tensor", function(self, *args, **kwargs))
        return self

    def _deliver(self, name: str, result: Any) -> None:
        outputs.check_holds(name, self, result.shape, arguments.dtype("the result", result))
        self._replace(result if result.dtype == self.dtype else ops.astype(result, self.dtype))

    def _replace(self, value: Any) -> None:
        """Takes a new value. So do what it is a subscript of, and the other subscripts of that."""
        check_level(self, (value,))
        root = self
        while (base := base_of(root)) is not None:
            root, value = base, subscripts.written(base, root._origin[1], None, value)
        views = [other for other in relatives(root) if other is not root and other is not value]
        if any([base_of(view) is None for view in views]):
            raise ArgumentError(
                "a write cannot be traced while a reshaped, transposed or detached tensor shares "
                "the memory; write `y = y + x` for `y += x`, or clone it first"
            )
        root._become(self._interpreter.lift(self._face, value))
        root._origin = None
        for view in views:  # oldest first, so each one's base is up to date
            view._become(subscripts.sliced(base_of(view), view._origin[1]))

    def _become(self, other: Traced) -> None:
        self._value, self._note = other._value, other._note

    def __repr__(self) -> str:
        return f"{type(self).__name__}(shape={self.shape}, dtype={self.dtype})"


class Transform(Interpreter):
    """A subclass gives `apply`. This deals with `out`, with views and with faces."""

    traced: ClassVar[type[Traced]] = Traced
    face: ClassVar[type | None] = None  # of the results of a call that has no tensor of any face

    def apply(self, op: Op, args: Args) -> Any:
        """The results of a call with no `out`, as this transform's values."""
        raise NotImplementedError

    def owns(self, value: Any) -> bool:
        return isinstance(value, Traced) and value._interpreter is self

    def wrap(self, face: type, value: Any, note: Any = None) -> Any:
        """`value` must be one that nothing else will write to; see `snapshot`."""
        traced = object.__new__(faced(self.traced, face))  # type: ignore[arg-type]
        traced._interpreter, traced._value, traced._note = self, value, note
        traced._family = traced._origin = None
        return traced

    def lift(self, face: type, value: Any) -> Any:
        """One of its own values as it is, or any other as a constant, whose note is None."""
        if self.owns(value):
            return value
        return self.wrap(face, snapshot(conversion.to_array("a value", value)))

    def lower(self, op: Op, args: Args) -> Args:
        """The arguments, with its own values replaced by those that they wrap."""
        return self.split(op, args)[0]

    def split(self, op: Op, args: Args) -> tuple[Args, dict[tuple[int, int | None], Any]]:
        """As `lower`, and the notes that are not None, by position and by position in a list."""
        lowered = list(args)
        notes: dict[tuple[int, int | None], Any] = {}
        for at, arg in enumerate(args):
            if isinstance(arg, Traced):
                if arg._interpreter is self:
                    lowered[at] = arg._value
                    if arg._note is not None:
                        notes[at, None] = arg._note
            elif type(arg) in (list, tuple) and op.kinds[at] == kinds.LIST:
                lowered[at] = tuple([x._value if self.owns(x) else x for x in arg])
                for i, x in enumerate(arg):
                    if self.owns(x) and x._note is not None:
                        notes[at, i] = x._note
        return tuple(lowered), notes

    def wrap_results(self, op: Op, face: type, result: Any, notes: Sequence[Any] = ()) -> Any:
        """What an op gave on the level below, with a note for each result or for none."""
        if op.results is None:
            return self.wrap(face, result, *notes)
        pairs = zip(result, notes or [None] * len(result), strict=True)
        return op.pack(tuple([self.wrap(face, *pair) for pair in pairs]))

    def follow(self, op: Op, plan: plans.Plan, args: Args) -> Any:
        """Runs a composite's body on its own values, so that it gets the inner ops instead."""
        try:
            given, face = op.follow(plan, args), face_of(args, self.face)
            several = op.results is not None and isinstance(given, (tuple, list))
            results = [self.lift(face, item) for item in (given if several else (given,))]
            op.check_body(plan, results)
        except OpError as error:
            op.blame(error)
            raise
        return op.pack(tuple(results)) if several else results[0]

    def process(self, op: Op, args: Args) -> Any:
        if op.has_out and args[-1] is not None:
            return self._fill_out(op, args)
        before = core.count_writes() if op.mutates else 0
        result = self.apply(op, args)
        for at in op.written:
            if self.owns(args[at]) and core.count_writes() != before:
                error = ArgumentError("is traced, so the op cannot write to it in place")
                raise op.blame(error.about(op.parameters[at]))
        if op.aliases:
            self._relate(args, result if op.results else (result,))
        return result

    def _relate(self, args: Args, results: Args) -> None:
        """Several results are views of one argument, or each of its own item of a list."""
        source = args[0]
        if not self.owns(source):
            source = next(arg for arg in args if innermost((arg,)) is self)
        if type(source) in (list, tuple):
            if len(source) == len(results):
                for result, item in zip(results, source, strict=True):
                    if self.owns(item):
                        self._relate((item,), (result,))
                return
            source = next(filter(self.owns, source))
        for result in results:
            if result is not source and result._family is None:
                relate(result, source)

    def _fill_out(self, op: Op, args: Args) -> Any:
        result = op.call(*args[:-1], None)
        try:
            outs: dict[str, Any] = outputs.name_outs(args[-1], getattr(op.results, "_fields", ()))
            pairs = list(zip(outs.items(), result if op.results else (result,), strict=True))
            for (name, out), item in pairs:
                if not self.owns(out):
                    message = "is from outside a transform, so cannot take a result from inside"
                    raise ArgumentError(message).about(name)
                outputs.check_holds(name, out, item.shape, arguments.dtype("the result", item))
            for (name, out), item in pairs:
                out._deliver(name, item)
        except OpError as error:
            op.blame(error)
            raise
        return op.pack(args[-1]) if op.results else args[-1]
