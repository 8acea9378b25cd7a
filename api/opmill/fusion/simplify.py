"""A program's own copy of its graph, with no dead code and nothing computed twice."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from opmill.fusion.graph import Call, Number, Value, needed_calls, replaced
from opmill_ops._ops import om_library


class Graph(NamedTuple):
    """Only an input or a constant has no `call`. Each number is an input with no axes."""

    inputs: list[Value]
    numbers: dict[Value, Any]  # with an example of each
    calls: list[Call]
    outputs: list[Value]
    writes: dict[Value, Value]


def memory_of(value: Value, inputs: Mapping[Any, Value] = {}) -> Value:
    """The value that it is a view of, or else itself."""
    while value.call is not None and value.call.is_view and value not in inputs:
        value = value.call.base
    return value


def simplified(
    inputs: Sequence[Value | Number], outputs: Sequence[Value], writes: Mapping[Value, Value]
) -> Graph:
    own: dict[Any, Value] = {given: _as_input(given) for given in inputs}
    numbers = {own[given]: given.example for given in inputs if isinstance(given, Number)}

    def find(value: Any) -> Value:
        if value not in own:
            if value.constant is None:
                raise ValueError(f"{value} is neither an input nor made from them")
            own[value] = Value.holding(value.constant)
        return own[value]

    # Two results that the caller gets must not become one array.
    given_out = {memory_of(value, own) for value in outputs}
    calls: dict[Hashable, Call] = {}
    for call in needed_calls(inputs, [*outputs, *writes.values()]):
        args = replaced(call.args, find)
        is_shared = call.op.body_kind in ("pointwise", "reduce", "view")
        key = (call.op, _key(args)) if is_shared and given_out.isdisjoint(call.results) else call
        if key not in calls:
            calls[key] = _with_args(call, args)
        for result, same in zip(call.results, calls[key].results, strict=True):
            own.setdefault(result, same)
    graph = Graph([own[x] for x in inputs], numbers, [*calls.values()], [], {})

    def copied(value: Value) -> Value:
        graph.calls.append(Call(om_library.ops["clone"], (value, None)))
        return graph.calls[-1].results[0]

    for value in map(find, outputs):
        graph.outputs.append(value if memory_of(value).constant is None else copied(value))
    for target, value in writes.items():  # an input that is stored may itself be written first
        is_input = memory_of(find(value)).call is None
        graph.writes[own[target]] = copied(find(value)) if is_input else find(value)
    return graph


def _as_input(given: Value | Number) -> Value:
    if isinstance(given, Number):
        return Value((), np.dtype(np.float64 if type(given.example) is float else np.int64), ())
    return Value(given.shape, given.dtype, given.strides)


def _with_args(call: Call, args: tuple[Any, ...]) -> Call:
    new = object.__new__(Call)
    new.op, new.args, new.origin = call.op, args, call.origin
    new.plan, new.position = call.plan, call.position
    new.results = tuple([Value(x.shape, x.dtype, x.strides, new) for x in call.results])
    return new


def _key(arg: Any) -> Hashable:
    """A number goes by its text, which tells 1 from 1.0 and 0.0 from -0.0."""
    if type(arg) in (list, tuple):
        return tuple(map(_key, arg))
    if type(arg) is Value:
        constant = arg.constant
        return arg if constant is None or constant.ndim else (constant.dtype, constant.tobytes())
    return repr(arg)
