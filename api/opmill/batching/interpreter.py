"""The interpreter of values that stand for every item of a batch."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

import numpy as np

from opmill import trees
from opmill.boundary import Boundary
from opmill.faces.mixing import face_of, faced
from opmill.faces.tensor import TensorFace
from opmill.tracing import Traced, Transform
from opmill.untyped import ops
from opmill_runtime import kinds
from opmill_runtime.dispatch import Interpreter
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, OpError
from opmill_runtime.keys import Keys
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Shape
from opmill_runtime.stack import ENTERED
from opmill_runtime.typing import Array

if TYPE_CHECKING:
    from opmill.batching.call import Place, Rule


@functools.cache
def _rules() -> Any:
    """Imported when first needed, so that only a program that maps pays for them."""
    from opmill.batching import rules

    return rules


class Batched(Traced):
    """Its note is True if its value has the batch as its first axis, and None if it is shared."""

    __slots__ = ()

    _interpreter: Vmap

    @property
    def shape(self) -> Shape:
        shape: Shape = self._value.shape
        return shape[1:] if self._note else shape

    def _elements(self) -> Array:
        if self._note:
            raise ArgumentTypeError(
                "under vmap this tensor has a value for each item, so Python cannot read it or "
                "branch on it; use an op, such as `where`"
            )
        return super()._elements()

    def _stack(self) -> Any:
        return self._value if self._note else None

    def _detached_note(self) -> Any:
        return self._note

    def _become(self, other: Traced) -> None:
        if any([self is argument for argument in self._interpreter.arguments]):
            raise ArgumentError("an argument of vmap cannot be written to; write to a clone")
        super()._become(other)


_OWN: Final = faced(Batched, TensorFace)
_INT: Final = frozenset({int})
_KEYED_BY_VALUE: Final = frozenset({type(None), bool, int, float, complex, str, DType})
_MOST_KNOWN: Final = 1024
# The rules of recent calls, which are found sooner here than by way of a plan.
_KNOWN: Final[dict[tuple[Any, ...], Rule]] = {}


class Vmap(Transform):
    """`keys` has those drawn for all items alike, which an earlier chunk may have begun."""

    traced = Batched
    face = TensorFace

    def __init__(self, size: int, randomness: str, keys: list[Any]) -> None:
        self.size, self.randomness = size, randomness
        self.draws_apart = randomness == "different"
        self.keys, self.draws = keys, 0
        self.arguments: list[Any] = []
        self.is_open = True
        self.stack: tuple[Interpreter, ...] = ()  # those that its function is inside
        self.last: Rule | None = None  # the rule that answered the latest call, if it always will

    def run(self, function: Callable[..., Any], batches: Sequence[Any]) -> Any:
        """What a function gives for one of its values in place of each batch."""
        self.arguments = [self.wrap(TensorFace, batch, True) for batch in batches]
        try:
            with self.entered():
                self.stack = ENTERED.get()
                return function(*self.arguments)
        finally:
            self.is_open, self.arguments, self.stack = False, [], ()

    def stacked(self, value: Any) -> Any:
        """A result on the level below, with the batch first even if the items share it."""
        if self.owns(value):
            if value._note:
                return value._value
            value = value._value
        return ops.clone(ops.expand(value, (self.size, *value.shape)))

    def draw(self, key: Callable[[], Any]) -> Any:
        if self.draws_apart:
            return Keys(self, [key() for _ in range(self.size)])
        if self.randomness == "error":
            raise ArgumentError('draws random numbers, but vmap was given randomness="error"')
        if self.draws == len(self.keys):
            self.keys.append(key())
        self.draws += 1
        return self.keys[self.draws - 1]

    def as_array(self, value: Any) -> Any:
        return Boundary().raised(value)

    def process(self, op: Op, args: Args) -> Any:
        """The short way for a call like an earlier one, on arrays and its own values alone."""
        key: list[Any] = [op, self.size]
        lowered, face = [], None
        for arg in args:
            kind = type(arg)
            if kind is np.ndarray:
                key += arg.shape, arg.dtype
            elif kind in _KEYED_BY_VALUE:
                key += kind, arg
            elif kind is _OWN and arg._interpreter is self and arg._note:
                arg, face = arg._value, TensorFace
                key += arg.dtype, arg.shape
            elif kind is tuple and _INT.issuperset(map(type, arg)):
                key += kind, arg
            else:
                return super().process(op, args)
            lowered.append(arg)
        if face is None or (op.has_out and args[-1] is not None) or not self.is_open:
            return super().process(op, args)
        if (rule := _KNOWN.get(found := tuple(key))) is not None:
            try:
                value = rule(tuple(lowered))
            except OpError:  # which the long way words for an item
                value = None
            if value is not None:
                result = self._wrap_all(op, face, value, True)
                if op.aliases:
                    self._relate(args, result if op.results else (result,))
                return result
        self.last = None
        result = super().process(op, args)
        if self.last is not None:
            if len(_KNOWN) >= _MOST_KNOWN:
                _KNOWN.clear()
            _KNOWN[found] = self.last
        return result

    def apply(self, op: Op, args: Args) -> Any:
        if not self.is_open:
            raise op.blame(ArgumentError("a value from inside vmap is used outside it"))
        if op.draws and self not in ENTERED.get():  # in a thread that the function started
            token = ENTERED.set((*self.stack, *ENTERED.get()))
            try:
                return self.apply(op, args)
            finally:
                ENTERED.reset(token)
        face, (lowered, batched) = face_of(args, TensorFace), self._lower(op, args)
        if op.mutates and op.body is None:
            self._refuse_writes(op, args, bool(batched))
        if not batched and not (op.body and (op.mutates or op.draws)):
            return self.wrap_results(op, face, op.call(*lowered))
        notes, key = op.notes(args), (Vmap, *batched)
        rules = notes.get(key)
        if rules is None or rules.size != self.size:
            made = _rules()
            call = made.Call(op, args, notes[None][0], batched, self.size)
            rules = notes[key] = made.Rules(call, map_items)
        result = rules.run(args, lowered)
        if result is None:
            result, self.last = self.follow(op, notes[None][0], args), None
            return result
        self.last = rules.used
        return self._wrap_all(op, face, result, True if batched else None)

    def _wrap_all(self, op: Op, face: type, result: Any, note: bool | None) -> Any:
        if op.results is None:
            return self.wrap(face, result, note)
        return op.pack(tuple([self.wrap(face, item, note) for item in result]))

    def _lower(self, op: Op, args: Args) -> tuple[Args, tuple[Place, ...]]:
        """The arguments of the level below, and which of them have the batch."""
        lowered = list(args)
        batched: list[Place] = []
        for at, arg in enumerate(args):
            if isinstance(arg, Batched):
                if arg._interpreter is self:
                    lowered[at] = arg._value
                    if arg._note:
                        batched.append((at, None))
            elif op.kinds[at] == kinds.LIST and type(arg) in (list, tuple):
                lowered[at] = tuple([x._value if self.owns(x) else x for x in arg])
                batched += [(at, i) for i, x in enumerate(arg) if self.owns(x) and x._note]
            elif type(arg) is Keys and arg._interpreter is self:
                batched.append((at, None))
        return tuple(lowered), tuple(batched)

    def _refuse_writes(self, op: Op, args: Args, is_batched: bool) -> None:
        for at in op.written:
            if args[at] is not None and (is_batched or self.owns(args[at])):
                error = ArgumentError("cannot be updated in place under vmap")
                raise op.blame(error.about(op.parameters[at]))


def map_items(function: Callable[..., Any], *batches: Any) -> Any:
    """`vmap` along the first axes, for rules: it checks nothing, and every value is a tracer."""
    arrays = [array for _, array in trees.leaves(batches, "")]
    vmap = Vmap(arrays[0].shape[0], "error", [])
    result = vmap.run(lambda *items: function(*trees.rebuilt(batches, iter(items))), arrays)
    return trees.rebuilt(result, iter([vmap.stacked(x) for _, x in trees.leaves(result, "")]))
