"""One step of each recurrent cell, and a run of steps.

A step gets the product of its input with the input's weight, which is done for all steps at once.
A state is a list: the hidden state and, for an LSTM, the cell state.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd.functional import vjp
from opmill.custom.function import custom_vjp
from opmill.untyped import ops

GATES: Final = {"RNN_TANH": 1, "RNN_RELU": 1, "GRU": 3, "LSTM": 4}
_FEW_STEPS: Final = 3  # which do not repay rearranging the weight


class Weights(NamedTuple):
    weight_ih: Any
    weight_hh: Any
    bias_ih: Any = None
    bias_hh: Any = None
    weight_hr: Any = None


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


def _input_bias(mode: str, weights: Weights) -> Any:
    """Both biases, except that a GRU's reset gate scales its second."""
    bias = weights.bias_ih
    return bias if bias is None or mode == "GRU" else ops.add(bias, weights.bias_hh)


def _from_input(mode: str, input: Any, weights: Weights) -> Any:
    return ops.linear(input, weights.weight_ih, _input_bias(mode, weights))


def step(mode: str, input: Any, state: list[Any], weights: Weights) -> list[Any]:
    return _step(mode, _from_input(mode, input, weights), state, ops.t(weights.weight_hh), weights)


def run(
    mode: str, rows: Any, sizes: Sequence[int], first: list[Any], weights: Weights, reverse: bool
) -> tuple[Any, list[Any]]:
    """The hidden state at each of the rows, and each sequence's last state.

    The rows are those of one step after another. Step `t` has `sizes[t]`, which never grow.
    """
    is_regular = len(sizes) > _FEW_STEPS and sizes[0] == sizes[-1] and weights.weight_hr is None
    operands = [x for x in (rows, *first, *weights) if x is not None]
    if not (mode == "LSTM" and is_regular and all(map(_suits_kernel, operands))):
        return _step_by_step(mode, _from_input(mode, rows, weights), sizes, first, weights, reverse)
    input, bias = ops.unflatten(rows, 0, (len(sizes), sizes[0])), _input_bias(mode, weights)
    hiddens, cell = _whole_lstm(
        not isinstance(rows, Tensor) or rows.requires_grad,
        ops.flip(input, 0) if reverse else input,
        weights.weight_ih,
        ops.zeros(len(weights.weight_ih), dtype=rows.dtype) if bias is None else bias,
        weights.weight_hh,
        *first,
    )
    return ops.flatten(ops.flip(hiddens, 0) if reverse else hiddens, 0, 1), [hiddens[-1], cell]


def _step_by_step(
    mode: str, rows: Any, sizes: Sequence[int], first: list[Any], weights: Weights, reverse: bool
) -> tuple[Any, list[Any]]:
    steps, across = ops.split(rows, list(sizes)), ops.t(weights.weight_hh)
    across = ops.contiguous(across) if len(sizes) > _FEW_STEPS else across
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


# An LSTM has kernels for its values and first gradients. Whatever a transform traces, such as a
# higher derivative, goes step by step instead.


def _suits_kernel(operand: Any) -> bool:
    return isinstance(operand, (Tensor, np.ndarray)) and operand.dtype.char in "fd"


def _are_plain(*values: Any) -> bool:
    return all([type(value) is np.ndarray for value in values])


def _traceable_lstm(input: Any, weight_ih: Any, bias: Any, weight_hh: Any, *first: Any) -> Any:
    steps, batch, _ = input.shape
    given, weights = ops.linear(ops.flatten(input, 0, 1), weight_ih, bias), Weights(None, weight_hh)
    rows, last = _step_by_step("LSTM", given, [batch] * steps, list(first), weights, False)
    return ops.unflatten(rows, 0, (steps, batch)), last[1]


def _lstm_forward(input_has_grad: bool, *operands: Any) -> tuple[Any, Any]:
    if not _are_plain(*operands):
        return _traceable_lstm(*operands), (operands, operands[:3])  # residuals of the same form
    input, weight_ih, bias, weight_hh, *first = operands
    saved = tuple(ops._lstm(ops.linear(input, weight_ih, bias), *first, weight_hh))
    for array in saved:
        array.setflags(write=False)  # so that the tape need not copy it
    return (saved[0], saved[1][-1]), (operands, saved)


def _lstm_backward(input_has_grad: bool, residuals: Any, cotangents: Any) -> Any:
    operands, (hiddens, cells, gates) = residuals
    if not _are_plain(*operands, *cotangents):
        return vjp(_traceable_lstm, *operands)[1](cotangents)
    input, weight_ih, _, weight_hh, hidden, cell = operands
    by_gates, *by_first = ops._lstm_backward(*cotangents, cells, gates, cell, weight_hh)
    over_rows = (0, 1), (0, 1)
    later = ops.tensordot(by_gates[1:], hiddens[:-1], over_rows)
    return (
        ops.matmul(by_gates, weight_ih) if input_has_grad else None,
        ops.tensordot(by_gates, input, over_rows),
        ops.sum(by_gates, (0, 1)),
        ops.addmm(later, by_gates[0].T, hidden),
        *by_first,
    )


@functools.partial(custom_vjp, nondiff_argnums=(0,))
def _whole_lstm(input_has_grad: bool, *operands: Any) -> Any:
    return _lstm_forward(input_has_grad, *operands)[0]


_whole_lstm.defvjp(_lstm_forward, _lstm_backward)
