"""The interpreter of values that stand for every item of a batch."""

from __future__ import annotations

from typing import Any

from opmill.batching.call import Call, Place, Rule
from opmill.batching.extended import Mapper, extend
from opmill.batching.kernels import join
from opmill.batching.loop import loop
from opmill.faces.mixing import face_of
from opmill.tracing import Traced, Transform
from opmill_runtime import actions, kinds
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, ShapeError
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array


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

    def _detached_note(self) -> Any:
        return self._note

    def _become(self, other: Traced) -> None:
        if any([self is argument for argument in self._interpreter.arguments]):
            raise ArgumentError("an argument of vmap cannot be written to; write to a clone")
        super()._become(other)


class Vmap(Transform):
    traced = Batched

    def __init__(self, size: int, mapper: Mapper) -> None:
        self.size, self.mapper = size, mapper
        self.arguments: list[Any] = []
        self.is_open = True

    def apply(self, op: Op, args: Args) -> Any:
        if not self.is_open:
            raise op.blame(ArgumentError("a value from inside vmap is used outside it"))
        lowered, batched = self._lower(op, args)
        face = face_of(args)
        if kinds.MUTATED in op.kinds:
            self._refuse_writes(op, args, bool(batched))
        if not batched and not op.mutates:
            return self.wrap_results(op, face, op.call(*lowered))
        notes, key = op.notes(args), (Vmap, *batched)
        size, rule = notes.get(key, (None, None))
        if size != self.size:
            rule = self._rule(Call(op, args, notes[None][0], batched, self.size))
            notes[key] = self.size, rule
        if rule is None:
            return self.follow(op, notes[None][0], args)
        result = rule(lowered)
        if op.results is None:
            return self.wrap(face, result, bool(batched) or None)
        return self.wrap_results(op, face, result, [bool(batched) or None] * len(result))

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
            elif op.kinds[at] == kinds.LIST and arg is not None:
                lowered[at] = tuple([x._value if self.owns(x) else x for x in arg])
                batched += [(at, i) for i, x in enumerate(arg) if self.owns(x) and x._note]
        return tuple(lowered), tuple(batched)

    def _refuse_writes(self, op: Op, args: Args, is_batched: bool) -> None:
        for at in op.written:
            if args[at] is not None and (is_batched or self.owns(args[at])):
                error = ArgumentError("cannot be updated in place under vmap")
                raise op.blame(error.about(op.parameters[at]))

    def _rule(self, call: Call) -> Rule | None:
        """None for a composite, whose body is followed."""
        op, plan = call.op, call.plan
        if plan.action == actions.COMPOSITE:
            return None
        if not call.batched:
            return lambda args: op.call(*args)
        if any([counted for _, _, counted in plan.results]):
            message = "the size of the result depends on the data, so vmap cannot stack the items"
            raise op.blame(ShapeError(message))
        return extend(call, self.mapper) or join(call) or loop(call)
