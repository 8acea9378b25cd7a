"""An entry's own `batch`: a program over ops, on tensors that have the batch as first axis."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

from opmill.batching.call import Call, Rule, changed, item_at, packed, results_of
from opmill.untyped import ops
from opmill_runtime import arguments, conversion, kinds
from opmill_runtime.cores import shared_name
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import RuleError
from opmill_runtime.op import Args
from opmill_runtime.plan import Result


def declared(call: Call) -> Rule | None:
    """The rule gives None where the program does. It is not for a call with nothing to do."""
    op, size, results = call.op, call.size, call.plan.results
    if op.batch is None or op.draws:
        return None
    if not size:
        return _for_no_items(call) if any([counted for _, _, counted in results]) else None
    if all([0 in x for x, _, _ in results]) or not all([x.size for _, x in call.tensors()]):
        return None
    program, code = op.batch, op.batch.__code__
    known: dict[str, Any] = {"T": call.plan.element}
    if op.batch_values:
        known |= op.batch_values(*call.args[: len(call.args) - op.has_out])
    readers = [_reader(call, name, known) for name in code.co_varnames[: code.co_argcount]]

    def rule(args: Args) -> Any:
        given = program(*[read(args) for read in readers])
        if given is None:
            return None
        parts = given if isinstance(given, (list, tuple)) else (given,)
        if len(parts) != len(results):
            raise RuleError(f"batch gives {len(parts)} results, not {len(results)}", "batch")
        return packed(op, [_fitted(size, *pair) for pair in zip(parts, results, strict=True)])

    return rule


def _for_no_items(call: Call) -> Rule | None:
    """A size that depends on what the items share is found with an item of zeros."""
    op, batched, one = call.op, call.batched, declared(call._replace(size=1))
    if one is None:
        return None

    def rule(args: Args) -> Any:
        batches = {place: item_at(args, place) for place in batched}
        blanks = {at: ops.zeros((1, *x.shape[1:]), dtype=x.dtype) for at, x in batches.items()}
        given = one(changed(args, blanks))
        if given is None:
            return None
        return packed(op, [ops.narrow(result, 0, 0, 0) for result in results_of(op, given)])

    return rule


def _reader(call: Call, name: str, known: dict[str, Any]) -> Callable[[Args], Any]:
    """From a call's arguments to the value of one of the program's names."""
    op, batched = call.op, call.batched
    if name in known:
        value = known[name]
        return lambda _: value
    if name not in op.parameters:
        at = [*map(shared_name, op.parameters)].index(name)
        is_shared = all([place[0] != at for place in batched])
        return lambda args: args[at] if is_shared else None
    at = op.parameters.index(name)
    if not kinds.is_tensor(op.kinds[at]) or call.args[at] is None or (at, None) in batched:
        return lambda args: args[at]
    repeated = functools.partial(_repeated, name, call.size, call.plan.element)
    if op.kinds[at] != kinds.LIST:
        return lambda args: repeated(args[at])
    return lambda args: tuple(
        [x if (at, i) in batched else repeated(x) for i, x in enumerate(args[at])]
    )


def _repeated(name: str, size: int, element: DType, shared: Any) -> Any:
    array = conversion.array_of_number(name, shared, element)
    return ops.expand(array, (size, *array.shape))


def _fitted(size: int, given: Any, result: Result) -> Any:
    shape, dtype, counted = result
    if given.shape == (size, *shape) and given.dtype == dtype.numpy:
        return given
    if counted:
        shape = given.shape[1:]
    found = arguments.dtype("the result of batch", given)
    if found is not dtype or math.prod(given.shape) != size * math.prod(shape):
        wanted = f"{dtype} of shape {(size, *shape)}"
        raise RuleError(f"batch gives {found} of shape {given.shape}, not {wanted}", "batch")
    return given if given.shape == (size, *shape) else ops.reshape(given, (size, *shape))
