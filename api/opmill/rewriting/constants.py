"""What depends only on read-only arrays is computed once, for all of a function's programs."""

from __future__ import annotations

import weakref
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final

import numpy as np

from opmill.rewriting.steps import Step, Var, frozen, mapped, variables
from opmill_runtime.core import get_instruction_set
from opmill_runtime.typing import Array

_RELEASED_BYTES: Final = 8 << 20


class Constants:
    """An array lasts as long as a program holds it.

    `release` is called now and then while arrays are made, to give up the pages that were read.
    """

    def __init__(self, release: Callable[[], None] = lambda: None) -> None:
        self._release = release
        self._copies: dict[Hashable, Array] = {}
        self._held: dict[int, Array] = {}  # so that an id is never another array's
        self._numbers: dict[Hashable, int] = {}  # of calls, or a key would hold its whole history
        self._known: weakref.WeakValueDictionary[Hashable, Array] = weakref.WeakValueDictionary()

    def held(self, array: Array) -> Array:
        """The array if it is read-only, and otherwise the one copy of its present elements."""
        if array.flags.writeable:
            data = array.tobytes()
            copy = np.frombuffer(data, array.dtype).reshape(array.shape)
            array = self._copies.setdefault((data, array.dtype, array.shape), copy)
        return self._held.setdefault(id(array), array)

    def computed(self, wanted: Sequence[Var]) -> list[Any]:
        keys = self._keys(wanted)
        values: dict[Var, Any] = {}
        needed, stack = set[Step](), list(wanted)
        while stack:
            var = stack.pop()
            if var.step is None:
                values[var] = var.example
            elif (known := self._known.get(keys[var])) is not None:
                values[var] = known
            elif var.step not in needed:
                needed.add(var.step)
                stack += var.step.operands
        readers = Counter([*wanted, *[x for step in needed for x in step.operands]])
        made = 0
        for step in dict.fromkeys([x.step for x in keys if x.step and x.step in needed]):
            for var, result in zip(step.results, step.run(values.__getitem__), strict=True):
                values[var] = result
                if type(result) is np.ndarray:
                    values[var] = result = self._known.setdefault(keys[var], result.view())
                    result.setflags(write=False)
                    made += result.nbytes
            for var in step.operands:
                readers[var] -= 1
                if not readers[var]:
                    del values[var]
            if made > _RELEASED_BYTES:
                made = 0
                self._release()
        if made:
            self._release()
        return [values[var] for var in wanted]

    def _keys(self, wanted: Sequence[Var]) -> dict[Var, Hashable]:
        """For those and all that they come from, each after its operands."""
        keys: dict[Var, Hashable] = {}
        stack, isa = list(reversed(wanted)), get_instruction_set()
        while stack:
            step = stack[-1].step
            if step is None:
                keys[stack[-1]] = (Var, id(stack[-1].example))
            elif waits := [x for x in variables(step.args) if x not in keys]:
                stack += reversed(waits)
                continue
            else:
                call = isa, step.work, frozen(mapped(step.args, keys.__getitem__))
                number = self._numbers.setdefault(call, len(self._numbers))
                keys |= {x: (Step, number, at) for at, x in enumerate(step.results)}
            stack.pop()
        return keys
