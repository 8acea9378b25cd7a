"""A graph, ready to run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opmill.fusion.graph import Number, Value, needed_calls, replaced


class Program:
    """Computes `outputs` from `inputs`, and then stores each of `writes` in an input's array.

    An input may be the result of a call, which is then not made. Every read of an input sees it as
    it was given, but an output that is a view of one is a view of that array.
    """

    def __init__(
        self,
        inputs: Sequence[Value | Number],
        outputs: Sequence[Value],
        writes: Mapping[Value, Value] | None = None,
    ) -> None:
        self._inputs, self._outputs, self._writes = inputs, outputs, dict(writes or {})
        self._calls = needed_calls(inputs, [*outputs, *self._writes.values()])

    def run(self, *given: Any) -> tuple[Any, ...] | None:
        known = dict(zip(self._inputs, given, strict=True))
        for value, x in known.items():
            if isinstance(value, Number):
                if type(x) is not type(value.example):
                    return None
            elif type(x) is not np.ndarray or (x.shape, x.dtype, x.strides) != (
                value.shape,
                value.dtype,
                value.strides,
            ):
                return None

        def find(value: Any) -> Any:
            return known[value] if value in known else value.constant

        for call in self._calls:
            results = call.op.call(*replaced(call.args, find))
            pairs = zip(call.results, results if call.op.results else (results,), strict=True)
            known = dict(pairs) | known
        copies = [find(value).copy() for value in self._writes.values()]
        for target, copy in zip(self._writes, copies, strict=True):
            known[target][...] = copy
        return tuple(map(find, self._outputs))

    def explain(self) -> str:
        return "\n".join([call.op.name for call in self._calls])
