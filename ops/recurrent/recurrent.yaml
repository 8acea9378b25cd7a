# The cells of the recurrent layers. A gate comes as it is before its activation.

- func: _lstm_state(Tensor input_gate, Tensor forget_gate, Tensor candidate, Tensor cell) -> Tensor
  doc: The next cell state of an LSTM.
  shape: broadcast(input_gate, forget_gate, candidate, cell)
  scalar_check: scalar(input_gate, forget_gate, candidate, cell)
  empty: skip
  dtype: same(input_gate, forget_gate, candidate, cell) in floating
  pointwise: sigmoid(forget_gate) * cell + sigmoid(input_gate) * tanh(candidate)
  grad: auto

- func: _lstm_output(Tensor output_gate, Tensor cell) -> Tensor
  doc: The hidden state of an LSTM, from its new cell state.
  shape: broadcast(output_gate, cell)
  scalar_check: scalar(output_gate, cell)
  empty: skip
  dtype: same(output_gate, cell) in floating
  pointwise: sigmoid(output_gate) * tanh(cell)
  grad: auto

- func: _gru_candidate(Tensor reset_gate, Tensor from_input, Tensor from_hidden) -> Tensor
  doc: The state that a GRU moves towards.
  shape: broadcast(reset_gate, from_input, from_hidden)
  scalar_check: scalar(reset_gate, from_input, from_hidden)
  empty: skip
  dtype: same(reset_gate, from_input, from_hidden) in floating
  pointwise: tanh(from_input + sigmoid(reset_gate) * from_hidden)
  grad: auto

- func: _gru_output(Tensor update_gate, Tensor candidate, Tensor hidden) -> Tensor
  doc: The next hidden state of a GRU.
  shape: broadcast(update_gate, candidate, hidden)
  scalar_check: scalar(update_gate, candidate, hidden)
  empty: skip
  dtype: same(update_gate, candidate, hidden) in floating
  pointwise: candidate + sigmoid(update_gate) * (hidden - candidate)
  grad: auto
