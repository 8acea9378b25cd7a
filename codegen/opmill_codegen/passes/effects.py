"""Which ops draw random numbers, in their own bodies or in those of ops that they call."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from opmill_codegen.ir.node import Effect
from opmill_codegen.ir.rules import Callee, Function

Bodies = Callable[[Callee], Iterable[Function]]  # of the composites that a call may mean


def draws(body: Function, bodies: Bodies) -> bool:
    reached, seen = [body], {body}
    for function in reached:
        if function.effects & Effect.DRAWS:
            return True
        called = [each for call in function.nodes if call.op == "op" for each in bodies(call.value)]
        reached += [each for each in dict.fromkeys(called) if each not in seen]
        seen.update(called)
    return False
