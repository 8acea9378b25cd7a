"""One step of each recurrent cell, and a run of steps.

A step gets the product of its input with the input's weight, which is done for all steps at once.
A state is a list: the hidden state and, for an LSTM, the cell state.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.backward import Sweep
from opmill.autograd.fitting import zeros
from opmill.autograd.graph import Node, Part, alias
from opmill.autograd.handle import Kind, unwrap, wrap
from opmill.autograd.indexing import recorded
from opmill.autograd.mode import enable_grad
from opmill.deferred.active import undeferred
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
    operands = [x for x in (rows, *first, *weights) if x is not None]
    suits_kernel = all([isinstance(x, (Tensor, np.ndarray)) for x in operands])
    suits_kernel &= isinstance(rows, Tensor) and rows.dtype.char in "fd"
    if len(sizes) <= _FEW_STEPS or weights.weight_hr is not None or not suits_kernel:
        return _step_by_step(mode, rows, sizes, first, weights, reverse)
    outputs, *last = _Run(mode, sizes, reverse)(rows, *weights[:4], *first)
    return outputs, last


def _step_by_step(
    mode: str, rows: Any, sizes: Sequence[int], first: list[Any], weights: Weights, reverse: bool
) -> tuple[Any, list[Any]]:
    steps = ops.split(_from_input(mode, rows, weights), list(sizes))
    across = ops.t(weights.weight_hh)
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


class _Run:
    """All the steps as one on the tape, with kernels for their values and first gradients.

    Its operands are the rows, the first four of the weights, and the first state.
    """

    name = "a recurrent layer"

    def __init__(self, mode: str, sizes: Sequence[int], reverse: bool) -> None:
        self.mode, self.sizes, self.reverse = mode, np.array(sizes, np.int64), reverse
        self.cell = mode.removeprefix("RNN_").lower()

    @undeferred
    def __call__(self, *operands: Any) -> list[Any]:
        arrays = list(map(unwrap, operands))
        rows, weights, hidden = arrays[0], Weights(*arrays[1:5]), arrays[5]
        gates, cell = _from_input(self.mode, rows, weights), arrays[6] if arrays[6:] else None
        bias = weights.bias_hh if self.mode == "GRU" else None
        *results, before, kept = ops._recurrent_layer(
            gates, self.sizes, weights.weight_hh, bias, hidden, cell, self.cell, self.reverse
        )
        del results[len(operands) - 4 :]
        edges = {at: node for at, node in enumerate(map(recorded, operands)) if node}
        if not edges:
            return [wrap(Tensor, x) for x in results]
        self.places = list(edges)
        # The biases and the state are small, and are copied so that a caller may write to them.
        saved = [
            x if x is None or (at < 3 and x.flags.writeable) else guards.snapshot(x)
            for at, x in enumerate(arrays)
        ]
        call = Node(self, tuple(edges.values()), (*saved, gates, before, kept), (), None)
        return [wrap(Tensor, x, Part(call, r, x.shape, x.dtype)) for r, x in enumerate(results)]

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        edges = dict(zip(self.places, node.edges, strict=True))
        if wanted is not None:
            edges = dict(itertools.compress(edges.items(), wanted))
        *operands, gates, before, kept = node.saved
        if kind or any([type(x) is not np.ndarray for x in grad.values()]):
            return self._pull_step_by_step(node, operands, edges, grad, kind)
        rows, weight_ih, weight_hh, _, _, hidden, *_ = operands
        seeds = [
            grad[r] if r in grad else zeros(x.shape, x.dtype)
            for r, x in enumerate((before, hidden))
        ]
        by_gates, by_own, *by_first = ops._recurrent_layer_backward(
            *seeds, grad.get(2), gates, self.sizes, weight_hh, before, kept, self.cell, self.reverse
        )
        by_own = by_own if self.mode == "GRU" else by_gates
        by_bias = ops.sum(by_gates, 0) if 3 in edges or 4 in edges else None
        formulas = (
            lambda: ops.mm(by_gates, weight_ih),
            lambda: ops.mm(by_gates.T, rows),
            lambda: ops.mm(by_own.T, before),
            lambda: by_bias,
            lambda: by_bias if by_own is by_gates else ops.sum(by_own, 0),
        )
        return [
            (edge, formulas[at]() if at < 5 else by_first[at - 5]) for at, edge in edges.items()
        ]

    def _pull_step_by_step(
        self, node: Node, arrays: list[Any], edges: dict[int, Node], grad: Any, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        """For a pass that is recorded or transformed, the steps are made again as ops."""
        stops = {at: alias(edge) for at, edge in zip(self.places, node.edges, strict=True)}
        given = [x if x is None else wrap(Tensor, x, stops.get(at)) for at, x in enumerate(arrays)]
        with enable_grad():
            outputs, last = _step_by_step(
                self.mode,
                given[0],
                self.sizes.tolist(),
                given[5:],
                Weights(*given[1:5]),
                self.reverse,
            )
        seeds = [(x._node, grad[r]) for r, x in enumerate([outputs, *last]) if r in grad]
        sweep = Sweep([root for root, _ in seeds], set(stops.values()))
        found = sweep.run(seeds, kind, False, is_traced=True)
        return [(edge, found[stops[at]]) for at, edge in edges.items() if stops[at] in found]
