"""What is right for any op: one call for each item."""

from __future__ import annotations

from typing import Any

from opmill.batching.call import Call, Rule, changed, item_at, packed, results_of
from opmill.untyped import ops
from opmill_runtime.keys import Keys
from opmill_runtime.op import Args


def _items(batch: Any) -> Any:
    return batch.items if type(batch) is Keys else ops.unbind(batch)


def loop(call: Call) -> Rule:
    op, batched, size, results = call.op, call.batched, call.size, call.plan.results

    def rule(args: Args) -> Any:
        if not size:
            return packed(op, [ops.zeros((0, *x), dtype=dtype.numpy) for x, dtype, _ in results])
        columns = [_items(item_at(args, place)) for place in batched]
        given = [
            results_of(op, op.call(*changed(args, dict(zip(batched, row, strict=True)))))
            for row in zip(*columns, strict=True)
        ]
        return packed(op, [ops.stack(column) for column in zip(*given, strict=True)])

    return rule
