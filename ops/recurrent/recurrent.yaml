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

- enum: RecurrentCell[tanh|relu|gru|lstm]

- define: _gate_count(kind)
  expression: 4 if kind == 'lstm' else 3 if kind == 'gru' else 1

- func: >-
    _recurrent_layer(Tensor(a!) gates, Tensor sizes, Tensor weight, Tensor? bias, Tensor hidden, Tensor? cell,
    RecurrentCell kind, bool reverse) -> (Tensor outputs, Tensor last_hidden, Tensor last_cell, Tensor before, Tensor kept)
  doc: |
    Every step of a recurrent layer. Step t takes the next sizes[t] rows of `gates`, which come as the
    inputs' share and are left activated. `bias` is a GRU's second. The gradient reads the last two results.
  shape: >
    (r, g), (t), (g, n), (g), (b, n), (b, n) -> (r, n), (b, n), (b, c), (r, n), (r, k)
    where c = n if kind == 'lstm' else 0, k = n if _gate_count(kind) > 1 else 0
  require: g == _gate_count(kind) * n and (cell is None or kind == 'lstm')
  example:
    - _recurrent_layer([4,8], i64[3], [8,2], None, [2,2], [2,2], 'lstm', False)
    - _recurrent_layer([4,6], i64[3], [6,2], [6], [2,2], None, 'gru', True)
  scalar_check: false
  empty: run
  dtype: same(gates, weight, bias, hidden, cell) in float32 | float64; sizes in int64
  kernel:
    whole: true
    include: recurrent.h
    code: |
      recurrence job = {.kind = kind, .reverse = reverse, .steps = t, .batch = b, .size = n, .gate_count = g};
      int64_t strides[2];
      const om_tensor sums = is_run_of(gates, OM_T) ? *gates : stage(call, gates, OM_T, STAGE_INPUT, strides);
      find_starts(call, &job, sizes, r);
      if (om_has_failed(call)) return;
      job.gates = (T *)sums.data, job.bias = bias ? dense(call, bias) : NULL;
      job.hidden = started(call, last_hidden, hidden), job.cell = started(call, last_cell, cell);
      job.outputs = cleared_past(&job, outputs), job.before = cleared_past(&job, before);
      job.kept = cleared_past(&job, kept);
      if (kind == GRU) job.own = scratch(T, b * g);
      run_tasks(call, &job, dense(call, weight), true, forward_task);
      unstage(call, gates, &sums);
  grad: none

- func: >-
    _recurrent_layer_backward(Tensor by_outputs, Tensor by_last_hidden, Tensor? by_last_cell, Tensor gates, Tensor sizes,
    Tensor weight, Tensor before, Tensor kept, RecurrentCell kind, bool reverse)
    -> (Tensor by_gates, Tensor by_own, Tensor by_hidden, Tensor by_cell)
  doc: |
    The gradients of `_recurrent_layer`'s gates and first state. For a GRU, `by_own` has those of the hidden
    state's share of the gates, which for the other cells are `by_gates`.
  shape: >
    (r, n), (b, n), (b, n), (r, g), (t), (g, n), (r, n), (r, k) -> (r, g), (r, o), (b, n), (b, c)
    where c = n if kind == 'lstm' else 0, o = g if kind == 'gru' else 0
  require:
    - g == _gate_count(kind) * n and k == (n if _gate_count(kind) > 1 else 0)
    - by_last_cell is None or kind == 'lstm'
  example:
    - _recurrent_layer_backward([4,2], [2,2], [2,2], [4,8], i64[3], [8,2], [4,2], [4,2], 'lstm', False)
    - _recurrent_layer_backward([4,2], [2,2], None, [4,6], i64[3], [6,2], [4,2], [4,2], 'gru', True)
  scalar_check: false
  empty: run
  dtype: same(by_outputs, by_last_hidden, by_last_cell, gates, weight, before, kept) in float32 | float64; sizes in int64
  kernel:
    whole: true
    include: recurrent.h
    code: |
      recurrence job = {.kind = kind, .reverse = reverse, .steps = t, .batch = b, .size = n, .gate_count = g};
      find_starts(call, &job, sizes, r);
      if (om_has_failed(call)) return;
      job.by_outputs = dense(call, by_outputs), job.gates = dense(call, gates);
      job.before = dense(call, before), job.kept = dense(call, kept);
      job.hidden = started(call, by_hidden, by_last_hidden), job.cell = started(call, by_cell, by_last_cell);
      job.by_gates = cleared_past(&job, by_gates), job.own = cleared_past(&job, by_own);
      run_tasks(call, &job, dense(call, weight), false, backward_task);
  grad: none
