"""Ops on Dask arrays. The plan for the whole arrays says how the op goes chunk by chunk."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import dask.array as da

from opmill.chunked import blocks, reductions
from opmill.chunked.call import Call
from opmill.chunked.errors import refuse_chunks
from opmill_runtime import actions
from opmill_runtime.errors import ArgumentTypeError, OpError
from opmill_runtime.rules.chunks import Along, Summed

if TYPE_CHECKING:
    from opmill_runtime.op import Args, Op


def call_on_chunks(op: Op, args: Args) -> Any:
    """Checks the call at once, and gives Dask arrays that have computed nothing yet."""
    try:
        if op.has_out and args[-1] is not None:
            raise ArgumentTypeError("cannot be used with a Dask array").about("out=")
        results = _answer(Call(op, args))
    except OpError as error:
        op.blame(error)
        raise
    return op.pack(tuple(results)) if op.results else results[0]


def _answer(call: Call) -> Any:
    op, plan = call.op, call.plan
    if plan.action in (actions.NOTHING, actions.FILL):
        fills = plan.detail or (0,) * len(plan.results)
        described = zip(plan.results, fills, strict=True)
        return [
            da.full(shape, fill or 0, dtype=dtype.numpy) for (shape, dtype, _), fill in described
        ]
    # A `chunks` program that gives None leaves the call to the body.
    given = (
        op.chunks(*call.args[: len(call.args) - op.has_out], plan.element) if op.chunks else None
    )
    if given is None:
        if plan.action != actions.COMPOSITE:
            return _by_body(call)
        given = op.follow(plan, call.args)
    if isinstance(given, Along):
        return blocks.mapped(call, blocks.cores_along(call, given.dims))
    if isinstance(given, Summed):
        return [blocks.summed(call)]
    return given if op.results else [given]


def _by_body(call: Call) -> Any:
    if call.op.mutates:
        raise refuse_chunks()
    if call.plan.action == actions.REDUCE:
        return reductions.merged(call)
    return blocks.mapped(call, blocks.declared_cores(call))
