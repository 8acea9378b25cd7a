"""The recurrent layers, and their cells."""

from __future__ import annotations

from typing import Any

from opmill.torchlike.nn import init, recurrence
from opmill.torchlike.nn.activation import check_probability
from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.parameter import parameter
from opmill.torchlike.nn.recurrence import GATES, Weights
from opmill.torchlike.nn.utils.rnn import PackedSequence
from opmill.untyped import ops


def _plain_mode(nonlinearity: str) -> str:
    if nonlinearity not in ("tanh", "relu"):
        raise ValueError(f"nonlinearity must be 'tanh' or 'relu', not {nonlinearity!r}")
    return f"RNN_{nonlinearity.upper()}"


class _Recurrent(Module):
    mode: str
    proj_size = 0

    def __init__(self, input_size: int, hidden_size: int, bias: bool) -> None:
        super().__init__()
        self.input_size, self.hidden_size, self.bias = input_size, hidden_size, bias

    def _add_weights(self, suffix: str, inputs: int, **kind: Any) -> None:
        rows = GATES[self.mode] * self.hidden_size
        shapes: dict[str, tuple[int, ...]] = {"weight_ih": (rows, inputs)}
        shapes["weight_hh"] = rows, self.proj_size or self.hidden_size
        if self.bias:
            shapes |= {"bias_ih": (rows,), "bias_hh": (rows,)}
        if self.proj_size:
            shapes["weight_hr"] = self.proj_size, self.hidden_size
        for name, shape in shapes.items():
            self.register_parameter(name + suffix, parameter(*shape, **kind))

    def _weights(self, suffix: str) -> Weights:
        return Weights(*[getattr(self, name + suffix, None) for name in Weights._fields])

    def reset_parameters(self) -> None:
        init._uniform_by_fan(self.hidden_size, *self.parameters())

    def _first_state(self, input: Any, hx: Any, leading: tuple[int, ...], rank: int) -> list[Any]:
        """Checks the input and `hx`. The state has an axis for the batch even if they have none."""
        if input.shape[-1] != self.input_size:
            raise RuntimeError(f"the input has {input.shape[-1]} features, not {self.input_size}")
        sizes = [self.proj_size or self.hidden_size] + [self.hidden_size] * (self.mode == "LSTM")
        shapes = [(*leading, size) for size in sizes]
        if hx is None:
            state = [ops.zeros(shape, dtype=input.dtype) for shape in shapes]
        else:
            state = list(hx) if isinstance(hx, (tuple, list)) else [hx]
        if (given := [x.shape for x in state]) != shapes:
            error = ValueError if any([len(shape) > rank for shape in given]) else RuntimeError
            raise error(f"the hidden state has shapes {given}, but must have {shapes}")
        return state if len(shapes[0]) == rank else [ops.unsqueeze(x, -2) for x in state]

    def _as_given(self, state: list[Any], is_batch: bool) -> Any:
        state = state if is_batch else [ops.squeeze(x, -2) for x in state]
        return tuple(state) if self.mode == "LSTM" else state[0]

    def extra_repr(self) -> str:
        usual = {"proj_size": 0, "num_layers": 1, "bias": True, "batch_first": False}
        usual |= {"dropout": 0, "bidirectional": False}
        changed = [
            f", {x}={vars(self)[x]}" for x in usual if vars(self).get(x, usual[x]) != usual[x]
        ]
        return f"{self.input_size}, {self.hidden_size}{''.join(changed)}"


class RNNCellBase(_Recurrent):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias)
        self._add_weights("", input_size, device=device, dtype=dtype)
        for name in () if bias else ("bias_ih", "bias_hh"):
            self.register_parameter(name, None)
        self.reset_parameters()

    def forward(self, input: Any, hx: Any = None) -> Any:
        if input.ndim not in (1, 2):
            raise ValueError(f"the input has shape {input.shape}, but must have 1 or 2 axes")
        state, is_batch = self._first_state(input, hx, input.shape[:-1], 2), input.ndim == 2
        rows = input if is_batch else ops.unsqueeze(input, 0)
        return self._as_given(recurrence.step(self.mode, rows, state, self._weights("")), is_batch)


class RNNCell(RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: str = "tanh",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        self.mode, self.nonlinearity = _plain_mode(nonlinearity), nonlinearity
        super().__init__(input_size, hidden_size, bias, device, dtype)


class LSTMCell(RNNCellBase):
    mode = "LSTM"


class GRUCell(RNNCellBase):
    mode = "GRU"


class RNNBase(_Recurrent):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias)
        check_probability("dropout", dropout)
        for name, flag in (("bias", bias), ("batch_first", batch_first)):
            if not isinstance(flag, bool):
                raise TypeError(f"{name} must be True or False, not {flag!r}")
        sizes = {"input_size": input_size, "hidden_size": hidden_size, "num_layers": num_layers}
        for name, size in sizes.items():
            if not hasattr(size, "__index__"):
                raise TypeError(f"{name} must be an int, not {size!r}")
            if size <= 0:
                raise ValueError(f"{name} is {size}, but must be positive")
        if not 0 <= proj_size < (hidden_size if self.mode == "LSTM" else 1):
            raise ValueError(f"proj_size is {proj_size}; it needs an LSTM of a larger hidden_size")
        self.num_layers, self.batch_first, self.dropout = num_layers, batch_first, float(dropout)
        self.bidirectional, self.proj_size = bidirectional, proj_size
        outputs = (proj_size or hidden_size) * (1 + bidirectional)
        for layer in range(num_layers):
            for suffix in self._suffixes(layer):
                inputs = outputs if layer else input_size
                self._add_weights(suffix, inputs, device=device, dtype=dtype)
        self.reset_parameters()

    def _suffixes(self, layer: int) -> list[str]:
        return [f"_l{layer}", f"_l{layer}_reverse"][: 1 + self.bidirectional]

    @property
    def all_weights(self) -> list[list[Any]]:
        suffixes = [suffix for layer in range(self.num_layers) for suffix in self._suffixes(layer)]
        return [[x for x in self._weights(suffix) if x is not None] for suffix in suffixes]

    def flatten_parameters(self) -> None:
        """In PyTorch this arranges the weights for a GPU. On a CPU it has nothing to do."""

    def _through_layers(self, rows: Any, sizes: list[int], state: list[Any]) -> tuple[Any, Any]:
        firsts, lasts = zip(*map(ops.unbind, state), strict=True), []
        for layer in range(self.num_layers):
            if layer and self.dropout and self.training:
                rows = ops.dropout(rows, self.dropout)
            outputs = []
            for reverse, suffix in enumerate(self._suffixes(layer)):
                output, last = recurrence.run(
                    self.mode, rows, sizes, list(next(firsts)), self._weights(suffix), bool(reverse)
                )
                outputs.append(output)
                lasts.append(last)
            rows = ops.cat(outputs, 1) if self.bidirectional else outputs[0]
        return rows, [ops.stack(parts) for parts in zip(*lasts, strict=True)]

    def forward(self, input: Any, hx: Any = None) -> tuple[Any, Any]:
        runs = self.num_layers * (1 + self.bidirectional)
        if isinstance(input, PackedSequence):
            sizes = input.batch_sizes.tolist()
            state = self._first_state(input.data, hx, (runs, sizes[0]), 3)
            state = _reordered(state, input.sorted_indices)
            rows, state = self._through_layers(input.data, sizes, state)
            state = _reordered(state, input.unsorted_indices)
            return input._replace(data=rows), self._as_given(state, True)
        if input.ndim not in (2, 3):
            raise ValueError(f"the input has shape {input.shape}, but must have 2 or 3 axes")
        is_batch = input.ndim == 3
        if swaps := is_batch and self.batch_first:
            input = ops.transpose(input, 0, 1)
        if not (steps := input.shape[0]):
            raise RuntimeError("the input has no steps")
        state = self._first_state(input, hx, (runs, *input.shape[1:-1]), 3)
        sizes = [state[0].shape[1]] * steps
        rows, state = self._through_layers(ops.flatten(input, 0, -2), sizes, state)
        output = ops.reshape(rows, (*input.shape[:-1], rows.shape[1]))
        return ops.transpose(output, 0, 1) if swaps else output, self._as_given(state, is_batch)


def _reordered(state: list[Any], order: Any) -> list[Any]:
    return state if order is None else [ops.index_select(x, 1, order) for x in state]


class RNN(RNNBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        nonlinearity: str = "tanh",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        self.mode, self.nonlinearity = _plain_mode(nonlinearity), nonlinearity
        super().__init__(input_size, hidden_size, num_layers, *args, **kwargs)


class LSTM(RNNBase):
    mode = "LSTM"


class GRU(RNNBase):
    mode = "GRU"
