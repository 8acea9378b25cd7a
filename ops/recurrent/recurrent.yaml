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

- func: _lstm(Tensor given, Tensor hidden, Tensor cell, Tensor weight) -> (Tensor hiddens, Tensor cells, Tensor gates)
  doc: Every step of an LSTM, from the inputs' share of its gates. The gates come back activated.
  shape: (t, b, g), (b, n), (b, n), (g, n) -> (t, b, n), (t, b, n), (t, b, g)
  require: g == 4 * n
  example: _lstm([3,2,8], [2,2], [2,2], [8,2])
  scalar_check: false
  empty: skip
  dtype: same(given, hidden, cell, weight) in float32 | float64
  kernel:
    whole: true
    include: lstm.h
    code: |
      lstm job = {.steps = t, .batch = b, .size = n, .given = dense(call, given)};
      job.first_hidden = dense(call, hidden), job.first_cell = dense(call, cell);
      job.hiddens = (T *)hiddens->data, job.cells = (T *)cells->data, job.gates = (T *)gates->data;
      run_tasks(call, &job, dense(call, weight), true, forward_task);
  grad: none

- func: _lstm_backward(Tensor by_hiddens, Tensor by_last_cell, Tensor cells, Tensor gates, Tensor cell, Tensor weight) -> (Tensor by_given, Tensor by_hidden, Tensor by_cell)
  doc: The gradients of the first three inputs of `_lstm`, from its results.
  shape: (t, b, n), (b, n), (t, b, n), (t, b, g), (b, n), (g, n) -> (t, b, g), (b, n), (b, n)
  require: g == 4 * n
  example: _lstm_backward([3,2,2], [2,2], [3,2,2], [3,2,8], [2,2], [8,2])
  scalar_check: false
  empty: run
  dtype: same(by_hiddens, by_last_cell, cells, gates, cell, weight) in float32 | float64
  kernel:
    whole: true
    include: lstm.h
    code: |
      lstm job = {.steps = t, .batch = b, .size = n, .given = dense(call, by_hiddens)};
      job.last_cell = dense(call, by_last_cell), job.first_cell = dense(call, cell);
      job.saved_cells = dense(call, cells), job.saved_gates = dense(call, gates);
      job.gates = (T *)by_given->data;
      job.by_hidden = (T *)by_hidden->data, job.by_cell = (T *)by_cell->data;
      run_tasks(call, &job, dense(call, weight), false, backward_task);
  grad: none
