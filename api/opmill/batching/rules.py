"""Which way the calls with one plan, and one set of batched arguments, run on a batch."""

from __future__ import annotations

from typing import Any

from opmill.batching.call import Call, Mapper, Rule
from opmill.batching.declared import declared
from opmill.batching.extended import extend
from opmill.batching.kernels import join
from opmill.batching.loop import loop
from opmill_runtime import actions, kinds
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import GradientError, OpError, RuleError, ShapeError
from opmill_runtime.keys import Keys
from opmill_runtime.op import Args


class Rules:
    """The entry's `batch` comes first, then what its body implies, and last a loop."""

    def __init__(self, call: Call, vmap: Mapper) -> None:
        self.size, self.vmap = call.size, vmap
        self.call = call._replace(args=())  # the notes that hold this must keep no array alive
        self.has_keys = Keys in map(type, call.args)
        self.declared = declared(call) if call.batched and not self.has_keys else None
        # A body that has a `batch` may need it, and that is not run on an empty batch.
        is_idle = not call.size and call.batched and call.op.batch and not call.op.draws
        self.may_follow = call.plan.action == actions.COMPOSITE and not is_idle
        self.derived: Rule | None = None
        self.used: Rule | None = None  # whatever the levels below are

    def run(self, args: Args, lowered: Args) -> Any:
        """The results on the level below, or None if a composite's body is to be followed."""
        try:
            if self.declared and (result := self.declared(lowered)) is not None:
                self.used = self.declared
                return result
            if self.may_follow and not self._keeps_gradient(lowered):
                return None
            if self.derived is None:
                self.derived = self._derive(self.call._replace(args=args))
                self.used = None if self.call.op.body else self.derived
            return self.derived(lowered)
        except OpError as error:
            if not isinstance(error, (RuleError, ShapeError, GradientError)):
                loop(self.call)(lowered)  # a bad value is reported as it is in its item
            self.call.op.blame(error)
            raise

    def _keeps_gradient(self, lowered: Args) -> bool:
        """Whether a level below differentiates a composite by formulas, and so must see it."""
        items = [x for arg in lowered for x in (arg if type(arg) in (list, tuple) else (arg,))]
        if all([not isinstance(x, Tracer) or x._is_constant() for x in items]):
            return False
        op = self.call.op
        if op.gradient.follows:
            return False
        if op.draws or self.has_keys:
            raise GradientError(
                "draws in its body and has gradient formulas, so cannot be differentiated from "
                "outside vmap; put the gradient inside it"
            )
        return bool(self.call.batched)

    def _derive(self, call: Call) -> Rule:
        op, plan = call.op, call.plan
        if not call.batched:
            return lambda args: op.call(*args)
        if any([counted for _, _, counted in plan.results]):
            raise ShapeError("the size of the result depends on the data, so vmap cannot stack it")
        # Each set of batched places makes an op, and a list has too many such sets.
        if self.has_keys or (kinds.LIST in op.kinds and plan.action != actions.COMPOSITE):
            return (None if self.has_keys else join(call)) or loop(call)
        return extend(call, self.vmap) or join(call) or loop(call)
