"""One step of each recurrent cell, and a run of steps.

A step gets the product of its input with the input's weight, which is done for all steps at once.
A state is a list: the hidden state and, for an LSTM, the cell state.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from opmill.untyped import ops

GATES: Final = {"RNN_TANH": 1, "RNN_RELU": 1, "GRU": 3, "LSTM": 4}


class Weights(NamedTuple):
    weight_ih: Any
    weight_hh: Any
    bias_ih: Any
    bias_hh: Any
    weight_hr: Any


def _step(mode: str, given: Any, state: list[Any], across: Any, weights: Weights) -> list[Any]:
    """`across` is the transpose of `weight_hh`."""
    hidden = state[0]
    if mode == "GRU":
        bias = weights.bias_hh
        own = ops.mm(hidden, across) if bias is None else ops.addmm(bias, hidden, across)
        theirs, ours = ops.tensor_split(given, 3, 1), ops.tensor_split(own, 3, 1)
        candidate = ops._gru_candidate(ops.add(theirs[0], ours[0]), theirs[2], ours[2])
        return [ops._gru_output(ops.add(theirs[1], ours[1]), candidate, hidden)]
    gates = ops.addmm(given, hidden, across)
    if mode != "LSTM":
        return [ops.tanh(gates) if mode == "RNN_TANH" else ops.relu(gates)]
    *updating, output_gate = ops.tensor_split(gates, 4, 1)
    cell = ops._lstm_state(*updating, state[1])
    hidden = ops._lstm_output(output_gate, cell)
    return [hidden if weights.weight_hr is None else ops.linear(hidden, weights.weight_hr), cell]


def _from_input(mode: str, input: Any, weights: Weights) -> Any:
    """With both biases, except that a GRU's reset gate scales its second."""
    bias = weights.bias_ih
    if bias is not None and mode != "GRU":
        bias = ops.add(bias, weights.bias_hh)
    return ops.linear(input, weights.weight_ih, bias)


def step(mode: str, input: Any, state: list[Any], weights: Weights) -> list[Any]:
    return _step(mode, _from_input(mode, input, weights), state, ops.t(weights.weight_hh), weights)


def run(
    mode: str, rows: Any, sizes: Sequence[int], first: list[Any], weights: Weights, reverse: bool
) -> tuple[Any, list[Any]]:
    """The hidden state at each of the rows, and each sequence's last state.

    The rows are those of one step after another. Step `t` has `sizes[t]`, which never grow.
    """
    steps = ops.split(_from_input(mode, rows, weights), list(sizes))
    across = ops.contiguous(ops.t(weights.weight_hh))
    count = sizes[-1 if reverse else 0]
    state, outputs, ended = [x[:count] for x in first] if reverse else first, [], []
    for given in steps[::-1] if reverse else steps:
        size = given.shape[0]
        if size < count:
            ended.append([x[size:] for x in state])
            state = [x[:size] for x in state]
        elif size > count:
            state = [ops.cat([x, start[count:size]]) for x, start in zip(state, first, strict=True)]
        state, count = _step(mode, given, state, across, weights), size
        outputs.append(state[0])
    if ended:
        state = [ops.cat(parts) for parts in zip(state, *ended[::-1], strict=True)]
    return ops.cat(outputs[::-1] if reverse else outputs), state
